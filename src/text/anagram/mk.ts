import type { Sentences } from '../../logic/core/Problem';
import type { AnagramProblems } from '../../logic/anagram/problems';
import { quote, points } from '../grammar/mk';
import type { AnagramWords } from './en';

const problems: Sentences<AnagramProblems> = {
  badLetters: ({ value }) => `${quote(value)} не се состои од девет латинични букви од A до Z.`,
};

export const words: AnagramWords = {
  problems,
  prompt: 'Пишувај или допирај букви за англиски збор',
  longestWord: 'Најдолг збор',
  pickLetters: 'Избери девет букви за првата рунда',
  vowel: 'Самогласка',
  consonant: 'Согласка',
  randomLetters: '9 случајни букви',
  shortOf: { vowels: 'Без самогласки може да нема збор.', consonants: 'Премалку согласки за долг збор.' },
  round: 'Рунда',
  shuffle: 'Измешај',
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
  outOf: (scored, best) => `${points(scored)} од можни ${best}`,
  bestWords: 'Најдолги познати зборови',
  rareBest: (best: number): string => `Најдолги познати (за ${best} треба редок збор)`,
  lastWord: (word: string): string => `Зборот во последната рунда беше ${word}.`,
  wordWas: 'Зборот беше',
  letters: (letters) => `Букви: ${letters}.`,
  answer: (answer) => (answer ? `Одговор: ${answer}.` : 'Одговорот е празен.'),
  used: (letter) => `${letter}, искористена`,
  noSuchLetter: 'Таа буква не е слободна.',
  finished: 'Тоа беше сè!',
  total: (best) => `Најдобриот можен резултат беше ${best}.`,
};
