import type { About } from '../../GameText';

export const about: About = {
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
};
