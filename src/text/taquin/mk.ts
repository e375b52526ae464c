import type { Sentences } from '../../logic/core/Problem';
import type { TaquinProblems } from '../../logic/taquin/problems';
import { moves } from '../grammar/mk';
import type { TaquinWords } from './en';

const problems: Sentences<TaquinProblems> = {
  boardRepeats: ({ value }) => `Плочката ${value} се појавува двапати на таблата.`,
  boardUnsolvable: () => 'Оваа табла нема решение. Ќе има ако кои било две плочки си ги заменат местата.',
};

export const words: TaquinWords = {
  problems,
  prompt: 'Допри плочка до празното поле',
  par: 'Минимум',
  goal: 'Цел',
  goalIs: 'Целта: плочките подредени ред по ред, со празното поле на крајот.',
  solution: 'Решение',
  stop: 'Стоп',
  thinking: 'Размислувам…',
  tapToShuffle: 'Допри каде било за мешање',
  tapToRestart: 'Допри за нова игра',
  shuffled: 'Измешано. Со среќа!',
  impossible: 'Тој потег не е можен',
  gap: 'празно поле',
  slid: (tile, row, column) =>
    `Плочката ${tile} е поместена. Празното поле е во ред ${row}, колона ${column}.`,
  slide: (tile) => `Помести ја плочката ${tile}.`,
  rows: 'Редови',
  columns: 'Колони',
  shuffleMoves: 'Потези за мешање',
  won: 'Честитки!',
  shown: 'Ова е решението',
  yourTurn: 'Следната реши ја ти',
  perfect: (count) => `${moves(count)}: совршена игра`,
  summary: (count, par) => (par === undefined ? moves(count) : `${moves(count)}; минимумот е ${par}`),
};
