import type { Sentences } from '../../logic/core/Problem';
import type { MazeProblems } from '../../logic/maze/problems';
import { at, plural, quote } from '../grammar/mk';
import type { MazeWords } from './en';

const problems: Sentences<MazeProblems> = {
  mazeEmpty: () => 'Лавиринтот е празен.',
  mazeCutShort: () => 'Линкот е нецелосен или изменет.',
  mazeTooBig: ({ limit, ...place }) => `${at(place)}: лавиринтот е поголем од ${limit} × ${limit} полиња.`,
  mazeCharacter: ({ character, ...place }) =>
    `${at(place)}: ${quote(character)} не значи ништо во лавиринтот.`,
  mazeUnreachableCoin: (place) => `${at(place)}: до оваа паричка не може да се стигне.`,
  mazeNoCoins: (place) => `${at(place)}: во лавиринтот нема парички. Означи неколку со латинично C.`,
  mazeTwoStarts: (place) => `${at(place)}: може да има само еден старт.`,
  mazeNoRoom: (place) => `${at(place)}: тука нема простор за движење.`,
};

export const words: MazeWords = {
  problems,
  prompt: 'За почеток повлечи или притисни лево или десно',
  left: 'Уште',
  level: 'Ниво',
  lives: 'Животи',
  speed: 'Брзина',
  yourMaze: 'Твојот лавиринт',
  mazeAdvice:
    'Уреди, залепи или довлечи лавиринт, на латиница. B е ѕид, C паричка, T жетон, P твојот старт, а G куќата на гонителите.',
  readAs: 'Прочитано како:',
  marks: { B: 'ѕид', C: 'паричка', T: 'жетон', P: 'старт', G: 'гонители', ' ': 'празно' },
  openFile: 'Отвори датотека',
  mazeReady: (width, height, coins) =>
    `${width} × ${height}, со ${plural(coins, { one: '# паричка', other: '# парички' })}.`,
  powered: 'Сега можеш да ги фатиш.',
  caught: (lives) =>
    `Те фатија. ${plural(lives, { one: 'Ти останува # живот', other: 'Ти остануваат # животи' })}.`,
  cleared: 'Лавиринтот е исчистен!',
  gameOver: 'Крај на играта',
  reached: (level) => `Стигна до ниво ${level}.`,
  gathered: (gathered, all) => `${plural(gathered, { one: 'Собрана #', other: 'Собрани #' })} од ${all}.`,
};
