// The player and the rival pick a rack's letters in turn, from offers that always leave room for a long word.
import type { Random } from '../../core/Random';
import { RACK_SIZE } from '../state';
import { BY_USE, SPARE_LETTERS, type Lexicon } from './dealRack';
import { ALPHABET, lacking } from './rack';

/** The letters that are there before the first pick. */
export const OPENING_LETTERS = 3;
export const OFFERED = 3;

/** Up to three letters, after any of which the rack can still be finished to hold a long everyday word. */
export function offerAfter(letters: string, random: Random, { words, vocabulary }: Lexicon): string {
  const room = RACK_SIZE - letters.length;
  const inReach = vocabulary.longWords.filter((word) => lacking(word, letters) <= room);
  const safe = [...new Set([...random.shuffled(SPARE_LETTERS), ...ALPHABET])].filter((letter) =>
    inReach.some((word) => lacking(word, letters + letter) < room),
  );
  let offer = '';
  for (const letter of safe) {
    const offends = [letters, offer].some((before) => words.spellsOffence(before + letter));
    if (offer.length < OFFERED && !offends) offer += letter;
  }
  // The promise of a long word comes first, in the rare rack that only one letter can finish.
  return offer || random.pick(safe);
}

export function openingLetters(random: Random, lexicon: Lexicon): string {
  let letters = '';
  while (letters.length < OPENING_LETTERS) letters += offerAfter(letters, random, lexicon).charAt(0);
  return letters;
}

/** The rival takes the most awkward letter on offer. */
export function rivalsPick(offer: string): string {
  return offer.split('').reduce((one, other) => (BY_USE.indexOf(other) > BY_USE.indexOf(one) ? other : one));
}
