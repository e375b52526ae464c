import { createHash } from 'node:crypto';
import { SIGNS, type WordKind } from '../../src/logic/anagram/wordFile';

export function pack(kinds: ReadonlyMap<string, WordKind>): string {
  let previous = '';
  let letters = 0;
  const entries = [...kinds]
    .sort(([first], [second]) => (first < second ? -1 : 1))
    .map(([word, kind]) => {
      if (!/^[A-Z]{1,9}$/.test(word)) throw new Error(`"${word}" is not 1 to 9 capital letters`);
      let shared = 0;
      while (shared < previous.length && word[shared] === previous[shared]) shared++;
      const entry = `${previous.length - shared}${word.slice(shared)}${SIGNS[kind]}`;
      letters += word.length - shared;
      previous = word;
      return entry;
    });
  return `${entries.length} ${letters}\n${entries.join('')}\n`;
}

export type Fingerprint = Record<string, { count: number; sha256: string }>;

/** Taken before packing, so that a test can tell without SCOWL that packing lost nothing. */
export function fingerprint(kinds: ReadonlyMap<string, WordKind>): Fingerprint {
  return Object.fromEntries(
    Object.keys(SIGNS).map((kind) => {
      const words = [...kinds.keys()].filter((word) => kinds.get(word) === kind).sort();
      return [
        kind,
        { count: words.length, sha256: createHash('sha256').update(words.join('\n')).digest('hex') },
      ];
    }),
  );
}
