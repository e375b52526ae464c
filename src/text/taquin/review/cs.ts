import { moves } from '../../grammar/cs';
import type { ReviewWords, Slide } from './en';

const WAYS = { up: 'nahoru', down: 'dolů', left: 'doleva', right: 'doprava' };
const slide = ({ tile, direction }: Slide): string => `${tile ?? 'dílek'} ${WAYS[direction]}`;

export const cs: ReviewWords = {
  studying: 'Procházím tvé tahy…',
  accuracy: 'přesnost',
  titles: {
    perfect: 'Dokonalé řešení',
    sharp: 'Bystré řešení',
    steady: 'Jisté řešení',
    scenic: 'Vyhlídkovou trasou',
    helped: 'Vyřešeno s\u00a0pomocí',
    unsolved: 'Nevyřešeno',
  },
  closer: (closer, all) => `Tahy blíž k\u00a0cíli: ${closer} z\u00a0${all}.`,
  withUndone: (closer, all) => `Tahy blíž k\u00a0cíli: ${closer} z\u00a0${all}, včetně vrácených.`,
  noMoves: 'Žádný dílek se nepohnul.',
  fewest: (count) => `Minimum ${count}`,
  fewestEstimate: (count) => `Minimum asi ${count}`,
  chart: 'Tahy do vyřešení',
  nextSlip: 'Další chyba',
  nextBigSlip: 'Velká chyba',
  start: 'Začátek',
  move: (count) => `Tah ${count}`,
  likelyBest: 'Nejlepší?',
  slip: (place, all, cost) => `Chyba ${place} z\u00a0${all} stála ${moves(cost)}`,
  slipEstimate: (place, all, cost) => `Chyba ${place} z\u00a0${all}: asi ${moves(cost)}`,
  slipUndone: (place, all) => `Chyba ${place} z\u00a0${all} byla vrácena`,
  onlySlip: (cost) => `Jediná chyba stála ${moves(cost)}`,
  onlySlipUndone: 'Jediná chyba byla vrácena',
  youSlid: (played) => `Tvůj tah: ${slide(played)}.`,
  shorter: (best) => `Kratší bylo posunout ${slide(best)}.`,
  looksShorter: (best) => `Kratší se zdá posunout ${slide(best)} (odhad).`,
  tooFar: (tiles) => `Tvůj tah: ${tiles} dílky naráz.`,
  left: (count) => `${moves(count)} do vyřešení`,
  leftEstimate: (count) => `Ještě asi ${moves(count)} (odhad)`,
  good: (played) => `Tvůj tah: ${slide(played)}. Lepší nebyl.`,
  looksGood: (played) => `Tvůj tah: ${slide(played)}. Vypadá správně.`,
  next: {
    undo: 'Tady vracíš tah.',
    hint: 'Tady si říkáš o\u00a0pomoc.',
    shuffle: 'Nejdřív se míchá.',
    giveUp: 'Tady to vzdáváš.',
  },
  wayOn: (best) => `Dál se dalo posunout ${slide(best)}.`,
  solved: (count) => `Vyřešeno na ${moves(count)}`,
  noSlips: 'Žádný tah nepřišel nazmar.',
  worst: (place, cost) => `Nejvíc stála chyba ${place}: ${moves(cost)}.`,
};
