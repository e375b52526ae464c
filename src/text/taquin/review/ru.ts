import { counted, moves } from '../../grammar/ru';
import type { ReviewWords, Slide } from './en';

const WAYS = { up: 'вверх', down: 'вниз', left: 'влево', right: 'вправо' };
const slide = ({ tile, direction }: Slide): string => `${tile ?? 'плитку'} ${WAYS[direction]}`;

export const ru: ReviewWords = {
  studying: 'Изучаем ваши ходы…',
  accuracy: 'точность',
  titles: {
    perfect: 'Идеальное решение',
    sharp: 'Точное решение',
    steady: 'Уверенное решение',
    scenic: 'Окольным путём',
    helped: 'Не без помощи',
    unsolved: 'Не собрано',
  },
  closer: (closer, all) => `Ходов, ведущих к цели: ${closer} из ${all}.`,
  withUndone: (closer, all) => `Ходов, ведущих к цели: ${closer} из ${all}, считая отменённые.`,
  noMoves: 'Ни одна плитка не сдвинута.',
  fewest: (count) => `Минимум ${count}`,
  fewestEstimate: (count) => `Минимум около ${count}`,
  chart: 'Ходов до цели',
  nextSlip: 'К ошибке',
  nextBigSlip: 'К грубой ошибке',
  start: 'Начало',
  move: (count) => `Ход ${count}`,
  likelyBest: 'Лучше?',
  slip: (place, all, cost) => `Ошибка ${place} из ${all} стоила ${moves(cost)}`,
  slipEstimate: (place, all, cost) => `Ошибка ${place} из ${all}: примерно ${moves(cost)}`,
  slipUndone: (place, all) => `Ошибка ${place} из ${all}, отменена`,
  onlySlip: (cost) => `Одна ошибка стоила ${moves(cost)}`,
  onlySlipUndone: 'Одна ошибка, и та отменена',
  youSlid: (played) => `Вы сдвинули ${slide(played)}.`,
  shorter: (best) => `Короче было сдвинуть ${slide(best)}.`,
  looksShorter: (best) => `Похоже, короче было сдвинуть ${slide(best)}.`,
  tooFar: (tiles) => `Вы сдвинули сразу ${counted('# плитку', '# плитки', '# плиток')(tiles)}.`,
  left: (count) => `До цели ${moves(count)}`,
  leftEstimate: (count) => `До цели примерно ${moves(count)}`,
  good: (played) => `Вы сдвинули ${slide(played)}: лучше хода не было.`,
  looksGood: (played) => `Вы сдвинули ${slide(played)}: похоже, верно.`,
  next: {
    undo: 'Здесь вы отменили ход.',
    hint: 'Здесь вы попросили помощи.',
    shuffle: 'Сначала плитки перемешиваются.',
    giveUp: 'Здесь вы сдались.',
  },
  wayOn: (best) => `Дальше нужно было сдвинуть ${slide(best)}.`,
  solved: (count) => `Собрано за ${moves(count)}`,
  noSlips: 'Ни одного лишнего хода.',
  worst: (place, cost) => `Дороже всех ошибка ${place}: ${moves(cost)}.`,
};
