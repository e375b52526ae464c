import type { Sentences } from '../../logic/core/Problem';
import type { AnagramProblems } from '../../logic/anagram/problems';
import { quote, points } from '../grammar/mk';
import type { AnagramWords } from './en';
import { hunt, journey } from './hunt/mk';
import { duel } from './duel/mk';
import { meanings } from './meanings/mk';

const problems: Sentences<AnagramProblems> = {
  badLetters: ({ value }) => `${quote(value)} не се состои од девет латинични букви од A до Z.`,
};

export const words: AnagramWords = {
  problems,
  meanings,
  duel,
  hunt,
  journey,
  daily: 'Состави што подолг англиски збор. Секогаш има збор со сите букви.',
  modeGoals: { hunt: 'Составувај англиски зборови од буквите и пополни ги сите полиња.' },
  dailyRacks: {
    everyTile: 'Сите букви!',
    noneCracked: 'Секоја рунда криеше збор со сите букви.',
    allCracked: 'Сите букви во секоја рунда!',
    cracked: (full, racks) => `Рунди со сите букви: ${full} од ${racks}.`,
  },
  prompt: 'Пишувај или допирај букви за англиски збор',
  longestWord: 'Најдолг збор',
  pickLetters: 'Избери девет букви за првата рунда',
  vowel: 'Самогласка',
  consonant: 'Согласка',
  randomLetters: '9 случајни букви',
  shortOf: { vowels: 'Без самогласки може да нема збор.', consonants: 'Премалку согласки за долг збор.' },
  round: 'Рунда',
  shuffle: 'Измешај',
  clear: 'Избриши',
  done: 'Готово',
  nextRound: 'Нова рунда',
  finalRound: 'Најди го зборот од девет букви',
  stars: 'ТОЧНО',
  verdicts: {
    valid: 'Важи',
    invalid: 'Нема таков збор',
    empty: 'Нема одговор',
    tooShort: 'Нема девет букви',
  },
  patter: {
    rounds: [
      'Избери која било буква!',
      'Немам ништо во ракавот!',
      'Што подолг, тоа подобар!',
      'Абракадабра!',
      'Гледам збор од девет!',
    ],
    scored: 'Та-да!',
    best: 'Вистинска магија!',
    nothing: 'Пуф! Нема поени.',
  },
  outOf: (scored, best) => `${points(scored)} од можни ${best}`,
  bestWords: 'Најдолги познати зборови',
  rareBest: (best: number): string => `Најдолги познати (за ${best} треба редок збор)`,
  lastWord: (word: string): string => `Зборот во последната рунда беше ${word}.`,
  yourBest: (word) => `Твојот најдолг збор: ${word}`,
  wordWas: 'Зборот беше',
  letters: (letters) => `Букви: ${letters}.`,
  answer: (answer) => (answer ? `Одговор: ${answer}.` : 'Одговорот е празен.'),
  used: (letter) => `${letter}, искористена`,
  noSuchLetter: 'Таа буква не е слободна.',
  finished: 'Тоа беше сѐ!',
  total: (best) => `Најдобриот можен резултат беше ${best}.`,
};
