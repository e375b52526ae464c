import type { About } from '../../GameText';

export const about: About = {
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
};
