import { RACK_SIZE } from '../../src/logic/anagram/state';
import type { WordKind } from '../../src/logic/anagram/wordFile';
import { listedAsOffensive, neverShown, ownList } from './lists';

const FAMILIAR_LEVEL = 35;
const FINALE_LEVEL = 20;
const INFLECTED = /([^SU]S|ED|ING|LY)$/;
/** Offensive strings that are no words are kept up to this length. A rack hardly ever spells a longer one. */
const LONGEST_BY_CHANCE = 5;

/** The whole dictionary, from SCOWL's words and their levels. */
export function classify(levels: ReadonlyMap<string, number>): Map<string, WordKind> {
  const hidden = neverShown();
  const notFinale = new Set(ownList('not-round-five'));
  const kindOf = (word: string): WordKind => {
    const level = levels.get(word) ?? Infinity;
    if (hidden.has(word)) return 'offensive';
    if (level > FAMILIAR_LEVEL) return 'rare';
    const isBaseWord = word.length === RACK_SIZE && !INFLECTED.test(word);
    return isBaseWord && level <= FINALE_LEVEL && !notFinale.has(word) ? 'finale' : 'familiar';
  };

  const kinds = new Map([...levels.keys(), ...ownList('added')].map((word) => [word, kindOf(word)]));
  kinds.set('A', 'familiar').set('I', 'familiar');
  for (const word of ownList('junk')) kinds.delete(word);
  for (const word of ownList('refused')) kinds.set(word, 'refused');
  for (const word of listedAsOffensive()) {
    if (!kinds.has(word) && word.length <= LONGEST_BY_CHANCE) kinds.set(word, 'refused');
  }
  return kinds;
}
