import { moves } from '../../grammar/fr';
import type { ReviewWords, Slide } from './en';

const WAYS = { up: 'vers le haut', down: 'vers le bas', left: 'à gauche', right: 'à droite' };
const slide = ({ tile, direction }: Slide): string =>
  `${tile ? `le ${tile}` : 'une tuile'} ${WAYS[direction]}`;

export const fr: ReviewWords = {
  studying: 'Analyse de vos coups…',
  accuracy: 'précision',
  titles: {
    perfect: 'Un sans-faute',
    sharp: 'Finement joué',
    steady: 'Bien mené',
    scenic: 'Par le chemin des écoliers',
    helped: 'Résolu avec de l’aide',
    unsolved: 'Non résolu',
  },
  closer: (closer, all) => `${moves(closer)} sur ${all} dans le bon sens.`,
  withUndone: (closer, all) => `${moves(closer)} sur ${all} dans le bon sens, coups annulés compris.`,
  noMoves: 'Aucune tuile n’a bougé.',
  fewest: (count) => `Minimum ${count}`,
  fewestEstimate: (count) => `Minimum\u00a0: environ ${count}`,
  chart: 'Coups restants',
  nextSlip: 'Écart suivant',
  nextBigSlip: 'Gros écart',
  start: 'Début',
  move: (count) => `Coup ${count}`,
  likelyBest: 'Meilleur\u00a0?',
  slip: (place, all, cost) => `L’écart ${place} sur ${all} a coûté ${moves(cost)}`,
  slipEstimate: (place, all, cost) => `Écart ${place} sur ${all}\u00a0: environ ${moves(cost)}`,
  slipUndone: (place, all) => `L’écart ${place} sur ${all} a été annulé`,
  onlySlip: (cost) => `Le seul écart a coûté ${moves(cost)}`,
  onlySlipUndone: 'Le seul écart a été annulé',
  youSlid: (played) => `Joué\u00a0: ${slide(played)}.`,
  shorter: (best) => `Plus court\u00a0: ${slide(best)}.`,
  looksShorter: (best) => `Plus court (estimation)\u00a0: ${slide(best)}.`,
  tooFar: (tiles) => `Joué\u00a0: ${tiles} tuiles à la fois.`,
  left: (count) => `À ${moves(count)} du but`,
  leftEstimate: (count) => `À ${moves(count)} du but (estimation)`,
  good: (played) => `Vous avez glissé ${slide(played)}\u00a0: rien de mieux.`,
  looksGood: (played) => `Vous avez glissé ${slide(played)}, ce qui semble juste.`,
  next: {
    undo: 'Ici, vous avez annulé un coup.',
    hint: 'Ici, vous avez demandé de l’aide.',
    shuffle: 'D’abord, le mélange.',
    giveUp: 'Ici, vous avez abandonné.',
  },
  wayOn: (best) => `Il fallait glisser ${slide(best)}.`,
  solved: (count) => `Résolu en ${moves(count)}`,
  noSlips: 'Aucun coup de perdu.',
  worst: (place, cost) => `L’écart ${place} a coûté le plus\u00a0: ${moves(cost)}.`,
};
