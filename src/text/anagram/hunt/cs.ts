import type { JourneyWords } from '../../GameText';
import { plural } from '../../grammar/cs';
import type { HuntWords } from './en';

const count = (words: number): string => plural(words, { one: '# slovo', few: '# slova', other: '# slov' });
const letters = (length: number): string =>
  plural(length, { one: '# písmeno', few: '# písmena', other: '# písmen' });

export const hunt: HuntWords = {
  prompt: 'Táhni přes písmena, nebo piš anglicky!',
  enter: 'Zadat',
  finish: 'Dokončit',
  leaveRack: 'Další kolo',
  nextRack: 'Další',
  giveUp: {
    title: 'Vzdát',
    level: 'Ještě nemáš hvězdu. Ukážou se chybějící slova.',
    timed: 'Bez slova ze sedmi písmen tím hra skončí.',
  },
  words: 'Slova',
  bonus: 'Navíc',
  rack: 'Kolo',
  count,
  withLongest: (mark) => `${mark} + nejdelší`,
  withLongestWord: (mark) => `${mark} a\u00a0nejdelší slovo`,
  share: (found, all) => `${count(found)} z\u00a0${all}`,
  nameBlank: 'Kterým písmenem je žolík?',
  praise: ['Pěkné!', 'Tadá!', 'Výborně!', 'Nádhera!'],
  longest: 'Nejdelší slovo! Čirá magie!',
  golden: 'Zlaté! Počítá se dvakrát.',
  bonusWord: (more) => `Bonusové slovo! Ještě ${more} a\u00a0máš písmeno.`,
  gift: 'Bonus! Tady máš písmeno zdarma.',
  hinted: (length, start) => `${letters(length)}, začíná na ${start}.`,
  tooShort: (least) => `Použij aspoň ${letters(least)}.`,
  lacksLetter: (letter) => `V\u00a0každém slově musí být ${letter}.`,
  repeated: (word) => `${word} už máš.`,
  invalid: 'To ve své knize nemám.',
  stars: [
    'Hvězda! Dokonči, nebo hledej dál.',
    'Dvě hvězdy! Jen tak dál!',
    'Tři hvězdy! Dokonči, nebo najdi vše.',
  ],
  needsLongest: 'Třetí hvězda chce nejdelší slovo.',
  seekLongest: 'Slovo ze sedmi písmen otevře další kolo.',
  rackEarned: 'Další kolo je tvé! Boduj dál, nebo pokračuj.',
  allFound: 'Všechna slova! Ukloň se!',
  timeBonus: (seconds) => `Všechna slova! +${seconds} za zbylý čas.`,
  tapForMeaning: 'Vyber slovo a\u00a0uvidíš jeho význam.',
  slide: (spelled) => `Táhni přes ${spelled} a\u00a0pusť.`,
  type: (word) => `Napiš ${word} a\u00a0stiskni Enter, nebo táhni myší.`,
  bestWord: (word) => `Nejlepší slovo: ${word}`,
  lost: 'Slova utekla',
  over: 'Opona padá',
  specials: { required: 'nutné v\u00a0každém slově', golden: 'zlaté', blank: 'žolík' },
  open: letters,
  goldAt: (place) => `${place}. písmeno je zlaté`,
  missed: (word) => `${word}, nenalezeno`,
};

export const journey: JourneyWords = {
  goal: 'Skládej z\u00a0písmen anglická slova, ať zaplníš všechna políčka nebo přehraješ soupeře.',
  chapters: [
    { name: 'Vesnická pouť', idea: 'Od čtyř písmen k\u00a0sedmi' },
    { name: 'Říční parník', idea: 'Písmeno, které nesmí chybět' },
    { name: 'Zlaté šapitó', idea: 'Zlaté písmeno platí dvakrát' },
    { name: 'Divadlo duchů', idea: 'Žolík je libovolné písmeno' },
    { name: 'Velká opera', idea: 'Všechny triky a\u00a0střídavý výběr písmen' },
  ],
  lessons: {
    2: 'Teď najdi zbytek. Nejde to? Zkus nápovědu.',
    3: 'Míchání pomáhá. Klepni na slovo pro význam.',
    5: 'Třetí hvězda chce nejdelší slovo.',
    6: 'Vzácná slova jsou bonus. Za tři máš písmeno!',
    7: 'Sedm písmen! Políčka jdou podle abecedy.',
    9: 'Každé slovo potřebuje písmeno s\u00a0klíčem: W.',
    17: 'Slova se zlatým G platí dvakrát!',
    18: 'Zlaté políčko ukazuje, kam zlaté písmeno patří.',
    23: 'Každé slovo potřebuje O, zlaté G zdvojuje.',
    25: 'Otazník je libovolné písmeno. Slova mají čtyři!',
    27: 'Slova z\u00a0pěti písmen. Ne všechna se rýmují!',
    30: 'Aspoň čtyři písmena. Žolík umí i\u00a0samohlásku.',
    31: 'Aspoň pět písmen. Zkus začít na SH!',
    33: 'Každé slovo potřebuje C, zlaté T zdvojuje.',
    39: 'Všechny triky naráz! Aspoň čtyři písmena.',
  },
};
