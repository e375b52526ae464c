// Writes the rivals' vocabulary: the dictionary's familiar words that film subtitles use most, a line for each band.
// Duels are dealt from it, so a change shifts what every seed deals.
import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { SHORTEST_WORD } from '../../src/logic/anagram/duel/rack';
import { Words } from '../../src/logic/anagram/Words';
import { ownList } from './lists';
import { readUsage } from './subtitles';

/** How many words each rival knows. */
const KNOWN = [2000, 3500, 5500, 8000, 11000];
const ASSETS = new URL('../../assets/anagram/', import.meta.url);

const words = Words.readAll(readFileSync(new URL('words.txt', ASSETS), 'utf8'));
const unsaid = new Set([...ownList('unsaid'), ...ownList('not-words')]);
const isFamiliar = (word: string): boolean => words.has(word) && words.longestFamiliar(word).includes(word);
// A word that mostly has a capital owes its count to a name.
const ranked = [...readUsage()]
  .filter(([word, { capitalised }]) => !capitalised && word.length >= SHORTEST_WORD && !unsaid.has(word))
  .map(([word]) => word)
  .filter(isFamiliar);

const text = KNOWN.map(
  (end, band) =>
    `${ranked
      .slice(KNOWN[band - 1], end)
      .sort()
      .join(' ')}\n`,
).join('');
writeFileSync(new URL('rivals.txt', ASSETS), text);
console.log(`${text.length} bytes, ${gzipSync(text).length} with gzip`);
