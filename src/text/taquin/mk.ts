import type { Sentences } from '../../logic/core/Problem';
import type { TaquinProblems } from '../../logic/taquin/problems';
import { moves, quote } from '../grammar/mk';
import { pictureNames } from '../pictures/mk';
import type { TaquinWords } from './en';

const problems: Sentences<TaquinProblems> = {
  boardRepeats: ({ value }) => `Плочката ${value} се појавува двапати на таблата.`,
  boardUnsolvable: () => 'Оваа табла нема решение. Ќе има ако кои било две плочки си ги заменат местата.',
  photoTooBig: ({ limit }) => `Фотографијата е преголема. Границата е ${limit}\u00a0MB.`,
  photoUnreadable: ({ file }) =>
    `Датотеката ${quote(file)} е оштетена или не е слика што овој прелистувач може да ја прочита. Употреби JPEG, PNG или WebP.`,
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
  pictures: { ...pictureNames, photo: 'Твојата фотографија' },
  pickPicture: 'Избери слика',
  size: 'Големина',
  choosePhoto: 'Моја слика',
  photoStays: 'Фотографијата останува на овој уред.',
  photoMissing: 'Фотографијата од оваа игра ја нема на овој уред, па ја заменува една од нашите слики.',
  photoNotKept: 'Можеш да играш со фотографијата сега, но не можеше да се зачува за следниот пат.',
  won: 'Честитки!',
  shown: 'Ова е решението',
  yourTurn: 'Следната реши ја ти',
  perfect: (count) => `${moves(count)}: совршена игра`,
  summary: (count, par) => (par === undefined ? moves(count) : `${moves(count)}; минимумот е ${par}`),
};
