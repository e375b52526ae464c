// What a hunt is played on: its letters, its rules and the words that it asks for.
import * as v from 'valibot';
import { Count } from '../../core/schemas';
import { BLANK, isGolden, SHORTEST_WORD, SpecialLetters } from '../letters';

export const Word = v.pipe(v.string(), v.regex(/^[A-Z]{3,7}$/));

export const RackFields = v.object({
  /** A tile's id is its index here. */
  letters: v.pipe(v.string(), v.regex(/^(?=.{4,7}$)[A-Z]*\??[A-Z]*$/)),
  ...SpecialLetters.entries,
  /** A blank makes too many short words to ask for, so its racks allow only longer ones. */
  shortest: v.optional(v.pipe(Count, v.minValue(SHORTEST_WORD))),
  /** Shortest first, and then in alphabetical order. */
  words: v.pipe(v.array(Word), v.minLength(1)),
});
export type Rack = v.InferOutput<typeof RackFields>;
export type RackRules = Omit<Rack, 'words'>;

/** The tiles that spell a word, with the blank only where it is needed. Undefined if they cannot. */
export function tilesFor(letters: string, word: string): number[] | undefined {
  const free = letters.split('');
  const tiles = Array.from(word, (letter) => {
    const tile = free.indexOf(free.includes(letter) ? letter : BLANK);
    if (tile >= 0) free[tile] = '';
    return tile;
  });
  return tiles.includes(-1) ? undefined : tiles;
}

/** The rule of the rack that a word breaks, if any. */
export function breach(rack: RackRules, word: string): 'tooShort' | 'lacksLetter' | undefined {
  if (word.length < (rack.shortest ?? SHORTEST_WORD)) return 'tooShort';
  return word.includes(rack.required ?? '') ? undefined : 'lacksLetter';
}

export const allows = (rack: RackRules, word: string): boolean =>
  !breach(rack, word) && tilesFor(rack.letters, word) !== undefined;

/** What words count towards a level's stars. */
export const worthOf = (rack: RackRules, words: readonly string[]): number =>
  words.length + words.filter((word) => isGolden(rack, word)).length;

export const byLength = (one: string, other: string): number =>
  one.length - other.length || (one < other ? -1 : 1);

/** Each word can be made and is there once, and the last uses every tile. */
export function isFair(rack: Rack): boolean {
  const { words, letters } = rack;
  const ordered = [...new Set(words)].sort(byLength);
  return (
    words.every((word, index) => word === ordered[index] && allows(rack, word)) &&
    words.at(-1)?.length === letters.length
  );
}
