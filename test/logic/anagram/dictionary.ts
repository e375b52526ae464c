import { readFileSync } from 'node:fs';
import { Words } from '../../../src/logic/anagram/Words';
import { pack } from '../../../tools/words/pack';

export const text = readFileSync(new URL('../../../assets/anagram/words.txt', import.meta.url), 'utf8');
export const words = Words.readAll(text);

/** A small dictionary, from `{ WORD: kind }`. */
export const wordsOf = (kinds) => Words.readAll(pack(new Map(Object.entries(kinds))));

export const sorted = (letters) => [...letters].sort().join('');
