// The letters of a hunt or a duel, and the tiles that have a rule of their own.
import * as v from 'valibot';

export const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');
/** The tile that stands for any letter. */
export const BLANK = '?';
export const SHORTEST_WORD = 3;

export const Letter = v.pipe(v.string(), v.regex(/^[A-Z]$/));

export const SpecialLetters = v.object({
  /** Every word must have this letter. */
  required: v.optional(Letter),
  /** A word with this letter counts double. */
  golden: v.optional(Letter),
});
type Specials = v.InferOutput<typeof SpecialLetters>;

export type Special = 'required' | 'golden' | 'blank';

export function specialOf({ required, golden }: Specials, letter: string): Special | undefined {
  if (letter === BLANK) return 'blank';
  return letter === required ? 'required' : letter === golden ? 'golden' : undefined;
}

export const isGolden = ({ golden }: Specials, word: string): boolean =>
  golden !== undefined && word.includes(golden);
