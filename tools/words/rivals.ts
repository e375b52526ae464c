// Writes the rivals' vocabulary: the dictionary's familiar words that film subtitles use most, a line for each band.
// Duels are dealt from it, so a change shifts what every seed deals.
import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { SHORTEST_WORD } from '../../src/logic/anagram/letters';
import { ownList } from './lists';
import { familiarList, meaningOf } from './meanings/committed';
import { readUsage } from './subtitles';

/** How many words each rival knows. */
const KNOWN = [2000, 3500, 5500, 8000, 11000];

const familiar = new Set(familiarList());
const unsaid = new Set([...ownList('unsaid'), ...ownList('not-words')]);
// A word that mostly has a capital owes its count to a name.
const ranked = [...readUsage()]
  .filter(([word, { capitalised }]) => !capitalised && word.length >= SHORTEST_WORD && !unsaid.has(word))
  .map(([word]) => word)
  .filter((word) => familiar.has(word) && meaningOf(word));

const text = KNOWN.map(
  (end, band) =>
    `${ranked
      .slice(KNOWN[band - 1], end)
      .sort()
      .join(' ')}\n`,
).join('');
writeFileSync(new URL('../../assets/anagram/rivals.txt', import.meta.url), text);
console.log(`${text.length} bytes, ${gzipSync(text).length} with gzip`);
