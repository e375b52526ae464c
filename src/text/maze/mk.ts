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
  mazeLoneBurrow: (place) => `${at(place)}: оваа дупка нема пар. Означи уште една со истата цифра.`,
  mazeThirdBurrow: (place) => `${at(place)}: дупката има само два краја. За друг пар земи друга цифра.`,
  mazeNoSwitch: (place) => `${at(place)}: оваа порта нема прекинувач. Означи го со S.`,
  mazeNoGate: (place) => `${at(place)}: овој прекинувач нема порта. Означи затворена со K или отворена со O.`,
  mazeTooManyChasers: ({ limit, ...place }) =>
    `${at(place)}: во лавиринтот може да се означат најмногу ${limit} гонители.`,
  mazeTooManyEchoes: ({ limit, ...place }) =>
    `${at(place)}: во лавиринтот може да има најмногу ${limit} Еха.`,
  mazeCutOffCoin: (place) => `${at(place)}: потоци, порти или дупки го попречуваат патот до оваа паричка.`,
  mazeTrap: (place) => `${at(place)}: одовде нема пат назад до сите парички.`,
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
