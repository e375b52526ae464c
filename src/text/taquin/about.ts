import type { About, InEachLanguage } from '../GameText';

export const about: InEachLanguage<About> = {
  en: {
    title: 'Taquin',
    tagline: 'Slide every shape back to its place.',
    help: [
      'Slide the tiles until they match the goal: in order, with the gap at the bottom right.',
      'Tap a tile beside the gap, or swipe. Outside Classic, a tap further along slides the whole row.',
      'Par is the fewest moves that can solve the board.',
    ],
    keys: 'The arrows or WASD slide a tile, H gives a hint, and U undoes.',
    modes: {
      classic: { name: 'Classic', about: '3 × 3, shuffled by nine moves.' },
      '3x3': { name: '3 × 3', about: 'Eight tiles, fully shuffled.' },
      '4x4': { name: '4 × 4', about: 'The famous fifteen puzzle.' },
      '5x5': { name: '5 × 5', about: 'Twenty-four tiles, for a long sitting.' },
      custom: { name: 'Custom', about: 'Choose the size and the shuffle.' },
      picture: { name: 'Picture', about: 'One of our pictures, or your own photo.' },
    },
    score: 'Moves',
  },
  mk: {
    title: 'Taquin',
    tagline: 'Врати ја секоја форма на своето место.',
    help: [
      'Лизгај ги плочките додека не ја добиеш целта: по ред, со празното поле долу десно.',
      'Допри плочка до празното поле или повлечи. Освен во „Класично“, допир подалеку го лизга целиот ред.',
      'Минимум е најмалиот број потези со кои може да се реши таблата.',
    ],
    keys: 'Стрелките или WASD лизгаат плочка, H дава помош, а U враќа потег.',
    modes: {
      classic: { name: 'Класично', about: '3 × 3, измешано со девет потези.' },
      '3x3': { name: '3 × 3', about: 'Осум плочки, целосно измешани.' },
      '4x4': { name: '4 × 4', about: 'Познатата сложувалка со петнаесет плочки.' },
      '5x5': { name: '5 × 5', about: 'Дваесет и четири плочки, за долга игра.' },
      custom: { name: 'По желба', about: 'Избери големина и колку да се измеша.' },
      picture: { name: 'Слика', about: 'Една од нашите слики или твоја фотографија.' },
    },
    score: 'Потези',
  },
  cs: {
    title: 'Taquin',
    tagline: 'Posuň každý tvar zpátky na jeho místo.',
    help: [
      'Posouvej dílky, dokud nebudou jako v\u00a0cíli: popořadě, s\u00a0mezerou vpravo dole.',
      'Klepni na dílek vedle mezery nebo táhni prstem. Mimo Klasiku posune klepnutí na vzdálenější dílek celou řadu.',
      'Minimum je nejmenší počet tahů, kterým se dá deska vyřešit.',
    ],
    keys: 'Šipky nebo WASD posunou dílek, H napoví a U vrátí tah.',
    modes: {
      classic: { name: 'Klasika', about: '3 × 3, zamícháno devíti tahy.' },
      '3x3': { name: '3 × 3', about: 'Osm důkladně zamíchaných dílků.' },
      '4x4': { name: '4 × 4', about: 'Slavná patnáctka.' },
      '5x5': { name: '5 × 5', about: 'Dvacet čtyři dílků na dlouhé večery.' },
      custom: { name: 'Vlastní', about: 'Zvol si velikost a míru zamíchání.' },
      picture: { name: 'Obrázek', about: 'Jeden z\u00a0našich obrázků, nebo tvoje fotka.' },
    },
    score: 'Tahy',
  },
  fr: {
    title: 'Taquin',
    tagline: 'Faites glisser chaque forme jusqu’à sa place.',
    help: [
      'Faites glisser les tuiles pour reproduire le modèle\u00a0: dans l’ordre, la case vide en bas à droite.',
      'Touchez une tuile voisine de la case vide, ou balayez. Hors mode Classique, toucher plus loin déplace toute la rangée.',
      'Le minimum est le plus petit nombre de coups qui résout le plateau.',
    ],
    keys: 'Les flèches ou ZQSD (WASD en QWERTY) déplacent une tuile, H donne un indice, et U annule.',
    modes: {
      classic: { name: 'Classique', about: '3 × 3, mélangé en neuf coups.' },
      '3x3': { name: '3 × 3', about: 'Huit tuiles, entièrement mélangées.' },
      '4x4': { name: '4 × 4', about: 'Le célèbre taquin à quinze tuiles.' },
      '5x5': { name: '5 × 5', about: 'Vingt-quatre tuiles, pour une longue partie.' },
      custom: { name: 'Sur mesure', about: 'Choisissez la taille et le mélange.' },
      picture: { name: 'Image', about: 'Une de nos images, ou votre propre photo.' },
    },
    score: 'Coups',
  },
};
