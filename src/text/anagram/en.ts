import type { Sentences } from '../../logic/core/Problem';
import type { AnagramProblems } from '../../logic/anagram/problems';
import { excerpt, points } from '../grammar/en';
import { hunt, journey } from './hunt/en';
import { duel } from './duel/en';
import { meanings } from './meanings/en';

const problems: Sentences<AnagramProblems> = {
  badLetters: ({ value }) => `“${excerpt(value)}” is not nine letters from A to Z.`,
};

export const words = {
  problems,
  meanings,
  duel,
  hunt,
  journey,
  daily: 'Make the longest word you can. There is always one that uses every tile.',
  modeGoals: { hunt: 'Make words from the letters to fill every blank.' },
  dailyRacks: {
    everyTile: 'Every tile!',
    noneCracked: 'Each round hid a word that uses every tile.',
    allCracked: 'You used every tile in every round!',
    cracked: (full: number, racks: number): string =>
      `You used every tile in ${full} of the ${racks} rounds.`,
  },
  prompt: 'Type or tap letters to make a word',
  longestWord: 'Longest word',
  pickLetters: 'Pick nine letters for the first round',
  vowel: 'Vowel',
  consonant: 'Consonant',
  randomLetters: '9 Random Letters',
  shortOf: {
    vowels: 'No vowels: there may be no word at all.',
    consonants: 'Too few consonants for a long word.',
  },
  round: 'Round',
  shuffle: 'Shuffle',
  clear: 'Clear',
  done: 'I am done',
  nextRound: 'Next Round',
  finalRound: 'Find the nine-letter word',
  /** Five capitals, one for each star. */
  stars: 'VALID',
  verdicts: { valid: 'Valid', invalid: 'Not a word', empty: 'No answer', tooShort: 'Not nine letters' },
  /** The Rabbit's lines: one for each round, and three for how a round went. */
  patter: {
    rounds: [
      'Pick a letter, any letter!',
      'Nothing up my sleeve!',
      'The longer, the better!',
      'Abracadabra!',
      'I can see a nine!',
    ],
    scored: 'Ta-da!',
    best: 'Pure magic!',
    nothing: 'Poof! No points.',
  },
  outOf: (scored: number, best: number): string => `${points(scored)} out of a possible ${best}`,
  bestWords: 'Longest familiar words',
  rareBest: (best: number): string => `Longest familiar words (${best} takes a rare one)`,
  lastWord: (word: string): string => `The last round’s word was ${word}.`,
  yourBest: (word: string): string => `Your longest word: ${word}`,
  wordWas: 'The word was',
  letters: (letters: string): string => `Letters: ${letters}.`,
  answer: (answer: string): string => (answer ? `Answer: ${answer}.` : 'The answer is empty.'),
  used: (letter: string): string => `${letter}, used`,
  noSuchLetter: 'There is no tile for that letter.',
  finished: 'That’s the game!',
  total: (best: number): string => `The best possible was ${best}.`,
};

export type AnagramWords = typeof words;
