import type { Sentences } from '../../logic/core/Problem';
import type { TaquinProblems } from '../../logic/taquin/problems';
import { moves, quote } from '../grammar/cs';
import { pictureNames } from '../pictures/cs';
import type { TaquinWords } from './en';

const problems: Sentences<TaquinProblems> = {
  boardRepeats: ({ value }) => `Dílek ${value} je na desce dvakrát.`,
  boardUnsolvable: () => 'Tato deska nemá řešení. Stačilo by prohodit libovolné dva dílky.',
  photoTooBig: ({ limit }) => `Fotka je příliš velká. Limit je ${limit}\u00a0MB.`,
  photoUnreadable: ({ file }) =>
    `Soubor ${quote(file)} je poškozený, nebo to není obrázek, který tento prohlížeč přečte. Použij JPEG, PNG nebo WebP.`,
};

export const words: TaquinWords = {
  problems,
  prompt: 'Klepni na dílek vedle mezery',
  par: 'Minimum',
  goal: 'Cíl',
  goalIs: 'Cíl: dílky popořadě, řádek po řádku, s\u00a0mezerou na konci.',
  solution: 'Řešení',
  stop: 'Zastavit',
  thinking: 'Přemýšlím…',
  tapToShuffle: 'Klepni kamkoli a zamíchej',
  tapToRestart: 'Klepni a hraj znovu',
  shuffled: 'Zamícháno. Hodně štěstí!',
  impossible: 'Takový tah nejde',
  gap: 'mezera',
  slid: (tile, row, column) => `Dílek ${tile} posunut. Mezera je v\u00a0řádku ${row}, sloupci ${column}.`,
  slide: (tile) => `Posuň dílek ${tile}.`,
  rows: 'Řádky',
  columns: 'Sloupce',
  shuffleMoves: 'Tahy při míchání',
  pictures: { ...pictureNames, photo: 'Tvoje fotka' },
  pickPicture: 'Vyber obrázek',
  size: 'Velikost',
  choosePhoto: 'Moje fotka',
  photoStays: 'Zůstane v\u00a0tomto zařízení.',
  photoMissing: 'Fotka z\u00a0této hry v\u00a0tomto zařízení není, a tak ji nahradil náš obrázek.',
  photoNotKept: 'S\u00a0fotkou teď můžeš hrát, ale nepodařilo se ji uložit na příště.',
  won: 'Gratulujeme!',
  shown: 'Tohle je řešení',
  yourTurn: 'Další už je na tobě',
  perfect: (count) => `${moves(count)}: dokonalá hra`,
  summary: (count, par) => (par === undefined ? moves(count) : `${moves(count)}; minimum je ${par}`),
  goalRows: (rows) => `Cíl, řádek po řádku: ${rows}.`,
  restOnGap: 'Zastav myš na mezeře a pak ji veď',
  isPinned: 'Tenhle dílek je připíchnutý. Obejdi ho.',
  undoFirst: 'Odtud krátká cesta nevede. Vrať pár tahů.',
  kinds: {
    R: 'červený kosočtverec',
    G: 'zelený čtverec',
    B: 'modrý trojúhelník',
    Y: 'žlutý kruh',
    V: 'fialová hvězda',
  },
  pinned: (tile) => `${tile}, připíchnuto`,
  inPlace: (tile) => `${tile}, na svém místě`,
  insteadOf: (tile, wanted) => `${tile}, sem patří: ${wanted}`,
  slideTowards: {
    up: 'Posuň dílek pod mezerou nahoru.',
    down: 'Posuň dílek nad mezerou dolů.',
    left: 'Posuň dílek vpravo od mezery doleva.',
    right: 'Posuň dílek vlevo od mezery doprava.',
  },
  onPar: 'Kratší řešení není',
  overPar: (over, par) => `O\u00a0${over} víc než minimum ${par}`,
  journey: {
    chapters: [
      { name: 'Pikniková louka', idea: 'Malé desky' },
      { name: 'Přístavní zákruta', idea: 'Zatáčení za roh' },
      { name: 'Tábor v\u00a0borovicích', idea: 'Připíchnuté dílky' },
      { name: 'Mozaikový bazar', idea: 'Dílky dvojčata' },
      { name: 'Duhový vrchol', idea: 'Velké desky se vším všudy' },
    ],
    lessons: {
      1: 'Klepni na dílek a sprav mi obrázek!',
      2: 'Dílek s\u00a0fajfkou je na svém místě.',
      3: 'Tři hvězdy jsou za nejméně tahů.',
      9: 'Couvni s\u00a0dílky 1 a 2, ať naberou 3.',
      17: 'Připíchnuté dílky se nehnou. Obejdi je!',
      25: 'Každý dílek na svou barvu. Dvojčata lze zaměnit.',
      33: 'Špendlíky i dvojčata. Rozmysli si cestu!',
    },
  },
};
