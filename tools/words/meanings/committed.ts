// The committed words and meanings, for tools and tests.
import { readFileSync } from 'node:fs';
import { pieceOf, readPiece, type Meaning } from '../../../src/logic/anagram/meanings';
import { ENTRY, HEADER, STANDING_SIGNS } from '../../../src/logic/anagram/wordFile';

export const MEANINGS = new URL('../../../assets/anagram/meanings/', import.meta.url);
const pieces = new Map<string, Map<string, Meaning>>();

export function meaningOf(word: string): Meaning | undefined {
  const name = pieceOf(word);
  if (!pieces.has(name)) pieces.set(name, readPiece(readFileSync(new URL(`${name}.txt`, MEANINGS), 'utf8')));
  return pieces.get(name)?.get(word);
}

/** Every word that the game may show. */
export function familiarList(): string[] {
  const file = readFileSync(new URL('../words.txt', MEANINGS), 'utf8').replace(HEADER, '');
  let word = '';
  return [...file.matchAll(new RegExp(ENTRY, 'g'))].flatMap(([, dropped, added = '', standing]) => {
    word = word.slice(0, word.length - Number(dropped)) + added;
    return standing === STANDING_SIGNS.familiar ? [word] : [];
  });
}
