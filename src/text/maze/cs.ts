import type { Sentences } from '../../logic/core/Problem';
import type { MazeProblems } from '../../logic/maze/problems';
import { at, plural, quote } from '../grammar/cs';
import type { MazeWords } from './en';

const problems: Sentences<MazeProblems> = {
  mazeEmpty: () => 'Bludiště je prázdné.',
  mazeCutShort: () => 'Odkaz je neúplný nebo změněný.',
  mazeTooBig: ({ limit, ...place }) => `${at(place)}: bludiště je větší než ${limit} × ${limit} políček.`,
  mazeCharacter: ({ character, ...place }) =>
    `${at(place)}: ${quote(character)} v\u00a0tomto bludišti nic neznamená.`,
  mazeUnreachableCoin: (place) => `${at(place)}: k\u00a0této minci se nedá dostat.`,
  mazeNoCoins: (place) => `${at(place)}: v\u00a0bludišti nejsou žádné mince. Označ nějaké písmenem C.`,
  mazeTwoStarts: (place) => `${at(place)}: start smí být jen jeden.`,
  mazeNoRoom: (place) => `${at(place)}: tady není kam se pohnout.`,
  mazeLoneBurrow: (place) => `${at(place)}: tato nora nemá druhý konec. Označ ho stejnou číslicí.`,
  mazeThirdBurrow: (place) => `${at(place)}: nora má jen dva konce. Pro další dvojici použij jinou číslici.`,
  mazeNoSwitch: (place) => `${at(place)}: tato branka nemá spínač. Označ ho písmenem S.`,
  mazeNoGate: (place) => `${at(place)}: tento spínač nemá branku. Zavřenou označ písmenem K, otevřenou O.`,
  mazeTooManyChasers: ({ limit, ...place }) =>
    `${at(place)}: v\u00a0bludišti lze označit nejvýše ${limit} pronásledovatelů.`,
  mazeTooManyEchoes: ({ limit, ...place }) =>
    `${at(place)}: v\u00a0bludišti mohou být nejvýše ${limit} Ozvěny.`,
  mazeCutOffCoin: (place) => `${at(place)}: k\u00a0této minci tě nepustí potoky, branky nebo nory.`,
  mazeTrap: (place) => `${at(place)}: odtud už nevede cesta ke všem mincím.`,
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
  readAs: 'Přečteno jako:',
  marks: { B: 'zeď', C: 'mince', T: 'žeton', P: 'tvůj start', G: 'pronásledovatelé', ' ': 'prázdno' },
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
