// Writes the meanings of all familiar words into assets/anagram/meanings/, and WordNet's notice beside them.
import { mkdirSync, writeFileSync } from 'node:fs';
import { pieceOf } from '../../../src/logic/anagram/meanings';
import { chooseMeaning } from './choose';
import { familiarList, MEANINGS } from './committed';
import { corrected } from './own';
import { WordNet } from './WordNet';

const wordNet = new WordNet(process.argv[2] ?? '/usr/share/wordnet');

/** By piece, then by meaning: the words that share it. */
const pieces = new Map<string, Map<string, string[]>>();
const missing: string[] = [];
for (const word of familiarList().map((each) => each.toLowerCase())) {
  const chosen = corrected(word, chooseMeaning(wordNet, word));
  if (!chosen) {
    missing.push(word);
    continue;
  }
  const { part, base, text } = chosen;
  const piece = pieces.get(pieceOf(word)) ?? new Map<string, string[]>();
  const meaning = `${part} ${base}|${text}`;
  pieces.set(pieceOf(word), piece.set(meaning, [...(piece.get(meaning) ?? []), word]));
}

mkdirSync(MEANINGS, { recursive: true });
for (const [name, piece] of pieces) {
  const lines = [...piece].map(([meaning, words]) => `${words.join(' ')}|${meaning}`);
  writeFileSync(new URL(`${name}.txt`, MEANINGS), `${lines.join('\n')}\n`);
}
writeFileSync(new URL('../WORDNET-LICENSE.txt', MEANINGS), wordNet.licence);
console.log(`${missing.length} words have no meaning: ${missing.join(' ')}`);
