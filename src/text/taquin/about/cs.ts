import type { About } from '../../GameText';

export const about: About = {
  title: 'Taquin',
  tagline: 'Posuň každý tvar zpátky na jeho místo.',
  help: [
    'Posouvej dílky, dokud nebudou jako v\u00a0cíli. Dílek na svém místě má fajfku.',
    'Klepni na dílek vedle mezery nebo táhni prstem. Mimo Klasiku posune klepnutí na vzdálenější dílek celou řadu a tažení od mezery každý dílek po cestě.',
    'Připíchnutý dílek se nehne. V\u00a0mozaice patří každý dílek na pole své barvy a tvaru.',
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
  switches: { numbers: 'Čísla na dílcích obrázku', hover: 'Posouvat najetím myši' },
  score: 'Tahy',
};
