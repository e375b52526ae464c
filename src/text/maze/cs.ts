import type { Sentences } from '../../logic/core/Problem';
import type { MazeProblems } from '../../logic/maze/problems';
import { at, plural, quote } from '../grammar/cs';
import type { MazeWords } from './en';
import { rush } from './rush/cs';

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
  steering: 'Táhni prstem nebo použij šipky',
  daily: 'Posbírej všechny jiskry a\u00a0nenech se chytit!',
  left: 'Zbývá',
  level: 'Úroveň',
  lives: 'Životy',
  speed: 'Rychlost',
  rush,
  powered: 'Teď je můžeš chytit.',
  caught: (lives) =>
    `Mají tě. ${plural(lives, { one: 'Zbývá # život', few: 'Zbývají # životy', other: 'Zbývá # životů' })}.`,
  cleared: 'Bludiště vysbíráno!',
  gameOver: 'Konec hry',
  reached: (level) => `Dosažená úroveň: ${level}.`,
  gathered: (gathered, all) => `Sebráno: ${gathered} z\u00a0${all}.`,
  anyWay: 'Vyleť tahem kamkoli',
  anyArrow: 'Vyleť kteroukoli šipkou',
  goals: { clear: 'Vysbírej bludiště', unscathed: 'Neztrať život', within: (time) => `Do ${time}` },
  news: {
    switch: 'Branky se přepnuly.',
    burrow: 'Skrz noru.',
    stir: 'Spáč se probouzí.',
    echo: 'Ozvěna jde za tebou.',
  },
  journey: {
    chapters: [
      { name: 'Lucernový palouk', idea: 'Poznej čtyři pronásledovatele' },
      { name: 'Vodní zahrada', idea: 'Potoky tečou jedním směrem' },
      { name: 'Zahrada za zdí', idea: 'Spínače přepínají branky' },
      { name: 'Starý sad', idea: 'Nory a\u00a0spáči' },
      { name: 'Jeskyně ozvěn', idea: 'Ozvěna jde po tvé stopě' },
    ],
    lessons: {
      1: 'Posbírej všechny jiskry a\u00a0vyhni se ropuše!',
      2: 'Netopýr Mihotek letí po tečkách k\u00a0tobě. Nezastavuj!',
      3: 'Seber lucernu a\u00a0můžeš je chytit!',
      4: 'Sova Houkalka míří před tebe. Otoč se a\u00a0zmateš ji.',
      5: 'Můra Prášilka tě najde z\u00a0dálky, ale zblízka bloudí.',
      7: 'Na jednu lucernu jsou za 10, 20, 40 a\u00a080.',
      9: 'Potoky tečou rychle a\u00a0jedním směrem.',
      11: 'Z\u00a0potoka můžeš odbočit i\u00a0do strany.',
      17: 'Šlápni na spínač a\u00a0branky se přepnou.',
      19: 'Branky zastaví i\u00a0pronásledovatele. Zavřeš je?',
      25: 'Vklouzni do nory a\u00a0vyletíš z\u00a0jejího dvojčete.',
      27: 'Ježci se budí, když je míjíš. Nech si je na konec.',
      30: 'Vzbuď je všechny a\u00a0pak seber lucernu!',
      33: 'Ozvěna jde po tvé stopě. Nestůj a\u00a0nevracej se!',
      35: 'Krátká slepá ulička nevadí, když si pospíšíš.',
      37: 'Dvě Ozvěny znamenají delší ocas.',
    },
  },
};
