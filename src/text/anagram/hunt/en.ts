import type { JourneyWords } from '../../GameText';
import { plural } from '../../grammar/en';

const count = (words: number): string => plural(words, { one: '# word', other: '# words' });

export const hunt = {
  prompt: 'Slide through the letters, or type!',
  enter: 'Enter',
  finish: 'Finish',
  leaveRack: 'Next rack',
  nextRack: 'Next',
  giveUp: {
    title: 'Give up',
    level: 'You have no star yet. The missed words will be shown.',
    timed: 'Without a seven-letter word, this ends the game.',
  },
  words: 'Words',
  bonus: 'Bonus',
  rack: 'Rack',
  count,
  withLongest: (mark: string): string => `${mark} + longest`,
  withLongestWord: (mark: string): string => `${mark}, with a longest word`,
  share: (found: number, all: number): string => `${found} of ${count(all)}`,
  nameBlank: 'Which letter is the blank?',
  /** The Rabbit's lines. The first are for words of three letters, four, and so on. */
  praise: ['Nice!', 'Ta-da!', 'Bravo!', 'Marvellous!'],
  longest: 'The longest word! Pure magic!',
  golden: 'Golden! It counts double.',
  bonusWord: (more: number): string => `A bonus word! ${more} more for a free letter.`,
  gift: 'Bonus! Here is a free letter.',
  hinted: (length: number, start: string): string => `${length} letters, starting with ${start}.`,
  tooShort: (least: number): string => `Use ${least} letters or more.`,
  lacksLetter: (letter: string): string => `Every word needs the ${letter}.`,
  repeated: (word: string): string => `You already have ${word}.`,
  invalid: 'That is not in my book.',
  stars: [
    'A star! Finish now, or go for more.',
    'Two stars! Keep going!',
    'Three stars! Finish, or find them all.',
  ],
  needsLongest: 'The third star needs a longest word.',
  seekLongest: 'A seven-letter word earns the next rack.',
  rackEarned: 'Next rack earned! Score more, or move on.',
  allFound: 'Every word! Take a bow!',
  timeBonus: (seconds: number): string => `Every word! +${seconds} for the time left.`,
  tapForMeaning: 'Choose any word for its meaning.',
  slide: (letters: string): string => `Slide through ${letters}, and let go.`,
  type: (word: string): string => `Type ${word} and press Enter, or drag through it.`,
  bestWord: (word: string): string => `The best word: ${word}`,
  lost: 'The words got away',
  over: 'The curtain falls',
  /** For a screen reader. */
  specials: { required: 'needed in every word', golden: 'golden', blank: 'blank tile' },
  open: (length: number): string => `${length} letters`,
  goldAt: (place: number): string => `letter ${place} is golden`,
  missed: (word: string): string => `${word}, missed`,
};

export type HuntWords = typeof hunt;

export const journey: JourneyWords = {
  goal: 'Make words from the letters, to fill every blank or to outscore a rival.',
  chapters: [
    { name: 'The Village Fair', idea: 'From four letters to seven' },
    { name: 'The Riverboat', idea: 'A letter that every word needs' },
    { name: 'The Golden Big Top', idea: 'A golden letter counts double' },
    { name: 'The Ghost Theatre', idea: 'A blank tile can be any letter' },
    { name: 'The Grand Opera', idea: 'Every trick, and letters picked in turn' },
  ],
  lessons: {
    2: 'Now find the rest. Stuck? Press Hint.',
    3: 'Shuffle helps. Tap a found word for its meaning.',
    5: 'The third star needs the longest word.',
    6: 'Rare words are a bonus. Three earn a free letter!',
    7: 'Seven letters! The blanks go from A to Z.',
    9: 'Every word needs the letter with the key: W.',
    17: 'Words with the golden G count double!',
    18: 'A gold square shows where the golden letter goes.',
    23: 'Every word needs the O, and the G doubles.',
    25: 'The ? is any letter you like. Four letters a word!',
    27: 'Five letters a word. Not all of them rhyme!',
    30: 'Four letters or more. The ? can be a vowel too.',
    31: 'Five letters or more. Try SH at the start!',
    33: 'Every word needs the C, and the T doubles.',
    39: 'Every trick at once! Four letters or more.',
  },
};
