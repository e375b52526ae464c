import * as v from 'valibot';
import { isGolden, SpecialLetters } from '../letters';

export const RackSchema = v.object({
  /** A tile's id is its index here. */
  letters: v.pipe(v.string(), v.regex(/^[A-Z?]{1,9}$/)),
  ...SpecialLetters.entries,
});
export type Rack = v.InferOutput<typeof RackSchema>;

/** How many of the word's letters are not among these. */
export function lacking(word: string, letters: string): number {
  let [count, used] = [0, 0];
  for (const letter of word) {
    let place = letters.indexOf(letter);
    while (place >= 0 && used & (1 << place)) place = letters.indexOf(letter, place + 1);
    if (place < 0) count++;
    else used |= 1 << place;
  }
  return count;
}

export function pointsOf(word: string, rack: Rack): number {
  return isGolden(rack, word) ? 2 * word.length : word.length;
}

/** The first of those with the most points; empty if there are none. */
export function bestOf(words: readonly string[], rack: Rack): string {
  return words.reduce((best, word) => (pointsOf(word, rack) > pointsOf(best, rack) ? word : best), '');
}
