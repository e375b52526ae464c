// A deal that follows the player's history names its changes in `diffs`, so that a link or a replay needs no history.
import { goesWith } from './chooseChanges';
import type { Change } from './picture';
import { problem } from './problems';

/** A change's letter is its place in the picture's list. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

export const nameChanges = (chosen: readonly Change[], changes: readonly Change[]): string =>
  chosen.map((change) => LETTERS.charAt(changes.indexOf(change))).join('');

/** Throws a Problem unless the letters name `count` changes that go together. */
export function namedChanges(letters: string, changes: readonly Change[], count: number): Change[] {
  const chosen: Change[] = [];
  for (const letter of letters) {
    const change = changes[LETTERS.indexOf(letter)];
    if (!change || !goesWith(chosen, change, count)) throw problem('badDiffs', {});
    chosen.push(change);
  }
  if (chosen.length !== count) throw problem('badDiffs', {});
  return chosen;
}
