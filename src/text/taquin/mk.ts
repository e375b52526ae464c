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
  photoStays: 'Останува на овој уред.',
  photoMissing: 'Фотографијата од оваа игра ја нема на овој уред, па ја заменува една од нашите слики.',
  photoNotKept: 'Можеш да играш со фотографијата сега, но не можеше да се зачува за следниот пат.',
  won: 'Честитки!',
  shown: 'Ова е решението',
  yourTurn: 'Следната реши ја ти',
  perfect: (count) => `${moves(count)}: совршена игра`,
  summary: (count, par) => (par === undefined ? moves(count) : `${moves(count)}; минимумот е ${par}`),
  goalRows: (rows) => `Целта, ред по ред: ${rows}.`,
  restOnGap: 'Застани со глувчето на празното поле, па води го',
  isPinned: 'Оваа плочка е закована. Заобиколи ја.',
  undoFirst: 'Оттука нема краток пат. Врати неколку потези.',
  kinds: { R: 'црвен ромб', G: 'зелен квадрат', B: 'син триаголник', Y: 'жолт круг', V: 'виолетова ѕвезда' },
  pinned: (tile) => `${tile}, закована плочка`,
  inPlace: (tile) => `${tile}, на свое место`,
  insteadOf: (tile, wanted) => `${tile}, на местото за: ${wanted}`,
  slideTowards: {
    up: 'Помести ја нагоре плочката под празното поле.',
    down: 'Помести ја надолу плочката над празното поле.',
    left: 'Помести ја налево плочката десно од празното поле.',
    right: 'Помести ја надесно плочката лево од празното поле.',
  },
  onPar: 'Со помалку не може',
  overPar: (over, par) => `${over} над минимумот од ${par}`,
  journey: {
    chapters: [
      { name: 'Ливада за пикник', idea: 'Мали табли' },
      { name: 'Пристанишен свиок', idea: 'Вртење зад аголот' },
      { name: 'Камп меѓу борови', idea: 'Заковани плочки' },
      { name: 'Чаршија со мозаици', idea: 'Плочки близначки' },
      { name: 'Врв на виножитото', idea: 'Големи табли, со сè по малку' },
    ],
    lessons: {
      1: 'Допри ја плочката и состави ми ја сликата!',
      2: 'Штиклираната плочка е на свое место.',
      3: 'За три ѕвезди, реши со најмалку потези.',
      9: 'Тргни ги 1 и 2 назад, за да ја земат 3.',
      17: 'Закованите плочки не мрдаат. Заобиколи ги!',
      25: 'Секоја плочка на својата боја. Сеедно која близначка.',
      33: 'И заковани и близначки. Смисли го патот!',
    },
  },
};
