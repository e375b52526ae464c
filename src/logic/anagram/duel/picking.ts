// The player and the rival pick a rack's letters in turn, from offers that always leave room for a long word.
import type { Random } from '../../core/Random';
import { RACK_SIZE } from '../state';
import { BY_USE, SPARE_LETTERS, type Lexicon } from './dealRack';
import { lacking } from './rack';

/** The letters that are there before the first pick. */
const OPENING_LETTERS = 3;
/** Each side picks so many. */
export const PICKS = (RACK_SIZE - OPENING_LETTERS) / 2;
const OFFERED = 3;
const VOWELS = 'AEIOU';
/** So many of the most useful letters are welcome twice. */
const BEAR_REPEATING = 8;

/** Up to three letters, after any of which the rack can still be finished to hold a long everyday word. */
export function offerAfter(letters: string, random: Random, { words, vocabulary }: Lexicon): string {
  const room = RACK_SIZE - letters.length;
  const inReach = vocabulary.longWords.filter((word) => lacking(word, letters) <= room);
  const spares = random.shuffled(SPARE_LETTERS);
  // One vowel is on offer wherever it can be, and an awkward letter comes twice only if it must.
  const wanted = [
    ...spares.filter((letter) => VOWELS.includes(letter)).slice(0, 1),
    ...spares.filter((letter) => !VOWELS.includes(letter)),
  ].filter((letter) => !letters.includes(letter) || BY_USE.indexOf(letter) < BEAR_REPEATING);
  const keepsWord = (letter: string): boolean =>
    inReach.some((word) => lacking(word, letters + letter) < room);
  const choices = [...new Set([...wanted, ...BY_USE.split('')])];
  let offer = '';
  for (const letter of choices) {
    const offends = [letters, offer].some((before) => words.spellsOffence(before + letter));
    if (offer.length < OFFERED && !offends && keepsWord(letter)) offer += letter;
  }
  // The promise of a long word comes first, in the rare rack that only one letter can finish.
  return offer || random.pick(choices.filter(keepsWord));
}

export function openingLetters(random: Random, lexicon: Lexicon): string {
  let letters = '';
  while (letters.length < OPENING_LETTERS) letters += random.pick(offerAfter(letters, random, lexicon));
  return letters;
}

/** The rival takes the most awkward letter on offer. */
export function rivalsPick(offer: string): string {
  return offer.split('').reduce((one, other) => (BY_USE.indexOf(other) > BY_USE.indexOf(one) ? other : one));
}
