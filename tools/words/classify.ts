import type { Standing } from '../../src/logic/anagram/wordFile';
import { familiarWords } from './familiar';
import { neverShown, ownList } from './lists';

/** Every word that scores, from SCOWL's words and their levels. */
export function classify(levels: ReadonlyMap<string, number>): Map<string, Standing> {
  const valid = new Set(['A', 'I', ...levels.keys(), ...ownList('added')]);
  for (const word of [...ownList('junk'), ...ownList('refused')]) valid.delete(word);
  const [familiar, hidden] = [familiarWords(levels), neverShown()];
  return new Map(
    [...valid].map((word) => [word, familiar.has(word) && !hidden.has(word) ? 'familiar' : 'unshown']),
  );
}
