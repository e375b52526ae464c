import { moves } from '../../grammar/mk';
import type { ReviewWords, Slide } from './en';

const WAYS = { up: 'нагоре', down: 'надолу', left: 'налево', right: 'надесно' };
const slide = ({ tile, direction }: Slide): string => `${tile ?? 'плочка'} ${WAYS[direction]}`;

export const mk: ReviewWords = {
  studying: 'Ги разгледувам потезите…',
  accuracy: 'точност',
  titles: {
    perfect: 'Совршено решено',
    sharp: 'Вешто решено',
    steady: 'Сигурно решено',
    scenic: 'По подолгиот пат',
    helped: 'Решено со помош',
    unsolved: 'Не е решено',
  },
  closer: (closer, all) => `Потези кон целта: ${closer} од ${all}.`,
  withUndone: (closer, all) => `Потези кон целта: ${closer} од ${all}, заедно со вратените.`,
  noMoves: 'Не е поместена ниту една плочка.',
  fewest: (count) => `Минимум ${count}`,
  fewestEstimate: (count) => `Минимум околу ${count}`,
  chart: 'Потези до решението',
  nextSlip: 'Следна грешка',
  nextBigSlip: 'Голема грешка',
  start: 'Почеток',
  move: (count) => `Потег ${count}`,
  likelyBest: 'Најдобро?',
  slip: (place, all, cost) => `Грешка ${place} од ${all} чинеше ${moves(cost)}`,
  slipEstimate: (place, all, cost) => `Грешка ${place} од ${all}: околу ${moves(cost)}`,
  slipUndone: (place, all) => `Грешка ${place} од ${all} е вратена`,
  onlySlip: (cost) => `Единствената грешка: ${moves(cost)}`,
  onlySlipUndone: 'Единствената грешка е вратена',
  youSlid: (played) => `Одиграно: ${slide(played)}.`,
  shorter: (best) => `Пократко беше со ${slide(best)}.`,
  looksShorter: (best) => `Изгледа пократко со ${slide(best)} (процена).`,
  tooFar: (tiles) => `Поместени се ${tiles} плочки одеднаш.`,
  left: (count) => `${moves(count)} до решението`,
  leftEstimate: (count) => `Уште околу ${moves(count)} (процена)`,
  good: (played) => `Одиграно: ${slide(played)}. Немаше подобар потег.`,
  looksGood: (played) => `Одиграно: ${slide(played)}. Изгледа добро.`,
  next: {
    undo: 'Тука врати еден потег.',
    hint: 'Тука побара помош.',
    shuffle: 'Прво доаѓа мешањето.',
    giveUp: 'Тука се откажа.',
  },
  wayOn: (best) => `Патот продолжуваше со ${slide(best)}.`,
  solved: (count) => `Решено во ${moves(count)}`,
  noSlips: 'Ниту еден потег не е изгубен.',
  worst: (place, cost) => `Грешка ${place} чинеше најмногу: ${moves(cost)}.`,
};
