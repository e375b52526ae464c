import { points, moves } from '../grammar/fr';
import type { TriGameWords } from './en';

export const words: TriGameWords = {
  prompt: 'Balayez ou utilisez les flèches',
  next: 'Suivant',
  outOf: 'sur',
  shapes: {
    TL: 'triangle supérieur gauche',
    TR: 'triangle supérieur droit',
    BR: 'triangle inférieur droit',
    BL: 'triangle inférieur gauche',
    Y: 'carré jaune',
    R: 'carré rouge',
  },
  appeared: (shape, row, column) => `Nouveau ${shape}, ligne ${row}, colonne ${column}.`,
  joinAdvice: 'Joignez deux triangles de même couleur par leur grand côté',
  stuck: 'Rien ne bouge dans ce sens.',
  won: 'Cent points\u00a0!',
  full: 'Plus aucun coup possible',
  summary: (score, count) => `${points(score)} en ${moves(count)}`,
};
