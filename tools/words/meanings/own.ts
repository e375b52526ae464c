import { readFileSync } from 'node:fs';
import type { Meaning, PartOfSpeech } from '../../../src/logic/anagram/meanings';

const lines = readFileSync(new URL('own.txt', import.meta.url), 'utf8').match(/^[a-z].*/gm) ?? [];
const OWN = new Map<string, Meaning>(
  lines.flatMap((line) => {
    const [words = '', part, text = ''] = line.split('|');
    return words.split(' ').map((base) => [base, { base, part: part as PartOfSpeech, text }]);
  }),
);

/** Our own meaning comes before WordNet's, for the word itself and for its inflections. */
export function corrected(word: string, chosen: Meaning | undefined): Meaning | undefined {
  const ofBase = OWN.get(chosen?.base ?? word.replace(/s$/, ''));
  const takesS = word.endsWith('s') && (ofBase?.part === 'n' || ofBase?.part === 'v');
  return OWN.get(word) ?? (takesS || ofBase?.part === chosen?.part ? ofBase : undefined) ?? chosen;
}
