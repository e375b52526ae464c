import { readFileSync } from 'node:fs';
import { Words } from '../../../src/logic/anagram/Words';
import { pack } from '../../../tools/words/pack';

export const text = readFileSync(new URL('../../../assets/anagram/words.txt', import.meta.url), 'utf8');
export const words = Words.readAll(text);

const STANDINGS = { finale: 'familiar', familiar: 'familiar', rare: 'unshown', offensive: 'unshown' };
const ROLES = { finale: 'finale', offensive: 'avoided', refused: 'avoided' };

/** A small dictionary, from `{ WORD: kind }`. A kind is finale, familiar, rare, offensive or refused. */
export function wordsOf(kinds) {
  const [standings, roles] = [new Map(), new Map()];
  for (const [word, kind] of Object.entries(kinds)) {
    if (kind in STANDINGS) standings.set(word, STANDINGS[kind]);
    if (kind in ROLES) roles.set(word, ROLES[kind]);
    else if (word.length === 9) roles.set(word, 'solution');
  }
  return Words.readAll(pack(standings, roles));
}

export const sorted = (letters) => [...letters].sort().join('');
