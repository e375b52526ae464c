import type { About, InEachLanguage } from '../GameText';

export const about: InEachLanguage<About> = {
  en: {
    title: 'TriGame',
    tagline: 'Slide triangles into squares and reach 100.',
    help: [
      'Each move slides every piece as far as it goes, and brings a new triangle.',
      'Two triangles whose long edges meet make a yellow square, +2. Two yellows make a red, +8.',
      'Reach 100 before the clock runs out or the board fills up.',
      'In the Journey nothing is random: leave nothing to join, in few moves. Drag slowly to see a move first.',
    ],
    keys: 'The arrows or WASD slide, H gives a hint, U undoes outside Classic, and R opens a rescue in Gems.',
    modes: {
      easy: { name: 'Easy', about: '250 seconds.' },
      medium: { name: 'Medium', about: '100 seconds.' },
      hard: { name: 'Hard', about: '60 seconds.' },
      gems: { name: 'Gems', about: 'No clock. Join equal squares into ever finer gems.', detail: 'Best gem' },
      endless: { name: 'Endless', about: 'No clock and no goal. Four reds in a block clear for +20.' },
    },
    score: 'Score',
    modeLabel: 'Difficulty',
    modeGroup: 'Classic',
  },
  mk: {
    title: 'TriGame',
    tagline: 'Спојувај триаголници во квадрати и стигни до 100.',
    help: [
      'Секој потег ги лизга сите фигури до крај и носи нов триаголник.',
      'Два триаголника споени по долгата страна даваат жолт квадрат, +2. Два жолти даваат црвен, +8.',
      'Стигни до 100 пред да истече времето или да се наполни таблата.',
      'Во Патувањето ништо не е случајно: спој сè, во малку потези. Влечи полека за прво да го видиш потегот.',
    ],
    keys: 'Стрелките или WASD лизгаат, H дава помош, U враќа потег надвор од класичната игра, а R отвора спас во режимот „Скапоцености“.',
    modes: {
      easy: { name: 'Лесно', about: '250 секунди.' },
      medium: { name: 'Средно', about: '100 секунди.' },
      hard: { name: 'Тешко', about: '60 секунди.' },
      gems: {
        name: 'Скапоцености',
        about: 'Без часовник. Спојувај исти квадрати во сѐ поубави камења.',
        detail: 'Камен',
      },
      endless: {
        name: 'Бескрајно',
        about: 'Без часовник и без цел. Блок од четири црвени исчезнува за +20.',
      },
    },
    score: 'Поени',
    modeLabel: 'Тежина',
    modeGroup: 'Класично',
  },
  cs: {
    title: 'TriGame',
    tagline: 'Spojuj trojúhelníky do čtverců a získej 100 bodů.',
    help: [
      'Každý tah posune všechny dílky až na doraz a přidá nový trojúhelník.',
      'Dva trojúhelníky spojené dlouhou stranou dají žlutý čtverec, +2. Dva žluté dají červený, +8.',
      'Získej 100 bodů, než vyprší čas nebo se deska zaplní.',
      'Na Cestě není nic náhodné: spoj všechno na co nejméně tahů. Pomalým tažením si tah předem prohlédneš.',
    ],
    keys: 'Šipky nebo WASD posouvají, H napoví, U mimo Klasiku vrátí tah a R v\u00a0Drahokamech otevře záchranu.',
    modes: {
      easy: { name: 'Lehká', about: '250 sekund.' },
      medium: { name: 'Střední', about: '100 sekund.' },
      hard: { name: 'Těžká', about: '60 sekund.' },
      gems: {
        name: 'Drahokamy',
        about: 'Bez časomíry. Spojuj stejné čtverce ve stále vzácnější kameny.',
        detail: 'Kámen',
      },
      endless: { name: 'Bez konce', about: 'Bez časomíry a bez cíle. Blok čtyř červených zmizí za +20.' },
    },
    score: 'Skóre',
    modeLabel: 'Obtížnost',
    modeGroup: 'Klasika',
  },
  fr: {
    title: 'TriGame',
    tagline: 'Assemblez les triangles en carrés et atteignez 100.',
    help: [
      'Chaque coup fait glisser toutes les pièces jusqu’au bout et amène un nouveau triangle.',
      'Deux triangles réunis par leur grand côté font un carré jaune, +2. Deux jaunes font un rouge, +8.',
      'Atteignez 100 avant la fin du chrono, sans laisser le plateau se remplir.',
      'Dans le Voyage, pas de hasard\u00a0: assemblez tout en peu de coups. Glissez lentement pour voir un coup d’avance.',
    ],
    keys: 'Les flèches ou ZQSD (WASD en QWERTY) font glisser, H donne un indice, U annule hors du mode Classique, et R ouvre un secours en mode Gemmes.',
    modes: {
      easy: { name: 'Facile', about: '250 secondes.' },
      medium: { name: 'Moyen', about: '100 secondes.' },
      hard: { name: 'Difficile', about: '60 secondes.' },
      gems: {
        name: 'Gemmes',
        about: 'Sans chrono. Deux carrés pareils font une gemme plus belle.',
        detail: 'Gemme',
      },
      endless: {
        name: 'Sans fin',
        about: 'Ni chrono ni objectif. Un bloc de quatre rouges disparaît pour +20.',
      },
    },
    score: 'Score',
    modeLabel: 'Difficulté',
    modeGroup: 'Classique',
  },
};
