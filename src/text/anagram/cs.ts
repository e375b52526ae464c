import type { Sentences } from '../../logic/core/Problem';
import type { AnagramProblems } from '../../logic/anagram/problems';
import { quote, points } from '../grammar/cs';
import type { AnagramWords } from './en';
import { hunt, journey } from './hunt/cs';
import { duel } from './duel/cs';
import { meanings } from './meanings/cs';

const problems: Sentences<AnagramProblems> = {
  badLetters: ({ value }) => `${quote(value)} není devět písmen od A do Z bez diakritiky.`,
};

export const words: AnagramWords = {
  problems,
  meanings,
  duel,
  hunt,
  journey,
  daily: 'Slož co nejdelší anglické slovo. Vždy existuje slovo ze všech písmen.',
  modeGoals: { hunt: 'Skládej z\u00a0písmen anglická slova a\u00a0vyplň všechna políčka.' },
  dailyRacks: {
    everyTile: 'Všechna písmena!',
    noneCracked: 'Každé kolo skrývalo slovo ze všech písmen.',
    allCracked: 'Všechna písmena v\u00a0každém kole!',
    cracked: (full, racks) => `Kola se všemi písmeny: ${full} ze ${racks}.`,
  },
  prompt: 'Napiš nebo naťukej anglické slovo',
  longestWord: 'Nejdelší',
  pickLetters: 'Vyber devět písmen pro první kolo',
  vowel: 'Samohláska',
  consonant: 'Souhláska',
  randomLetters: '9 náhodných písmen',
  shortOf: {
    vowels: 'Bez samohlásky možná nesložíš nic.',
    consonants: 'Na dlouhé slovo je tu málo souhlásek.',
  },
  round: 'Kolo',
  shuffle: 'Zamíchat',
  clear: 'Smazat',
  done: 'Hotovo',
  nextRound: 'Další kolo',
  finalRound: 'Najdi slovo z\u00a0devíti písmen',
  stars: 'PLATÍ',
  verdicts: {
    valid: 'Platí',
    invalid: 'To není slovo',
    empty: 'Bez odpovědi',
    tooShort: 'Nemá devět písmen',
  },
  patter: {
    rounds: [
      'Vyber si písmeno!',
      'V rukávu nic nemám!',
      'Čím delší, tím lepší!',
      'Abrakadabra!',
      'Vidím jich všech devět!',
    ],
    scored: 'Tadá!',
    best: 'Hotové kouzlo!',
    nothing: 'Puf! A body nikde.',
  },
  outOf: (scored, best) => `${points(scored)}, maximum bylo ${best}`,
  bestWords: 'Nejdelší běžná slova',
  rareBest: (best: number): string => `Nejdelší běžná slova (na ${best} je třeba vzácné)`,
  lastWord: (word: string): string => `V posledním kole se hledalo ${word}.`,
  yourBest: (word) => `Tvoje nejdelší slovo: ${word}`,
  wordWas: 'Hledané slovo bylo',
  letters: (letters) => `Písmena: ${letters}.`,
  answer: (answer) => (answer ? `Odpověď: ${answer}.` : 'Odpověď je prázdná.'),
  used: (letter) => `${letter}, použito`,
  noSuchLetter: 'Toto písmeno není volné.',
  finished: 'A je dohráno!',
  total: (best) => `Nejlepší možný výsledek byl ${best}.`,
};
