import type { Sentences } from '../../logic/core/Problem';
import type { MazeProblems, Place } from '../../logic/maze/problems';
import { plural, quote } from '../grammar/cs';
import type { MazeWords } from './en';

const at = ({ line, column }: Place): string => `Řádek ${line}, sloupec ${column}`;

const problems: Sentences<MazeProblems> = {
  mazeEmpty: () => 'Bludiště je prázdné.',
  mazeTooBig: ({ limit, ...place }) => `${at(place)}: bludiště je větší než ${limit} × ${limit} políček.`,
  mazeCharacter: ({ character, ...place }) =>
    `${at(place)}: neznámý znak ${quote(character)}. Použij B, C, T, P, G nebo mezeru.`,
  mazeUnreachableCoin: (place) => `${at(place)}: k\u00a0této minci se nedá dostat.`,
  mazeNoCoins: (place) => `${at(place)}: v\u00a0bludišti nejsou žádné mince. Označ nějaké písmenem C.`,
  mazeRepeatedMark: ({ character, ...place }) => `${at(place)}: ${character} smí být jen jedno.`,
  mazeNoRoom: (place) => `${at(place)}: tady není kam se pohnout.`,
};

export const words: MazeWords = {
  problems,
  prompt: 'Začni tahem nebo šipkou doleva či doprava',
  left: 'Zbývá',
  level: 'Úroveň',
  lives: 'Životy',
  speed: 'Rychlost',
  yourMaze: 'Tvoje bludiště',
  mazeAdvice:
    'Uprav, vlož nebo sem přetáhni bludiště. B je zeď, C mince, T žeton, P tvůj start a G domek pronásledovatelů.',
  openFile: 'Otevřít soubor',
  mazeReady: (width, height, coins) =>
    `${width} × ${height}, ${plural(coins, { one: '# mince', few: '# mince', other: '# mincí' })}.`,
  powered: 'Teď je můžeš chytit.',
  caught: (lives) =>
    `Mají tě. ${plural(lives, { one: 'Zbývá # život', few: 'Zbývají # životy', other: 'Zbývá # životů' })}.`,
  cleared: 'Bludiště vysbíráno!',
  gameOver: 'Konec hry',
  reached: (level) => `Dosažená úroveň: ${level}.`,
  gathered: (gathered, all) => `Sebráno: ${gathered} z\u00a0${all}.`,
};
