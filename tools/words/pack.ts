import { createHash } from 'node:crypto';
import { ROLE_SIGNS, STANDING_SIGNS, type Role, type Standing } from '../../src/logic/anagram/wordFile';

/** A word that has a role but no standing is refused. */
export function pack(standings: ReadonlyMap<string, Standing>, roles: ReadonlyMap<string, Role>): string {
  let previous = '';
  let letters = 0;
  const entries = [...new Set([...standings.keys(), ...roles.keys()])].sort().map((word) => {
    if (!/^[A-Z]{1,9}$/.test(word)) throw new Error(`"${word}" is not 1 to 9 capital letters`);
    let shared = 0;
    while (shared < previous.length && word[shared] === previous[shared]) shared++;
    const role = roles.get(word);
    const signs = STANDING_SIGNS[standings.get(word) ?? 'refused'] + (role ? ROLE_SIGNS[role] : '');
    const entry = `${previous.length - shared}${word.slice(shared)}${signs}`;
    letters += word.length - shared;
    previous = word;
    return entry;
  });
  return `${entries.length} ${letters}\n${entries.join('')}\n`;
}

/** All that dealing reads and the game may show. A game starts on these while the whole file follows. */
export const packCommon = (
  standings: ReadonlyMap<string, Standing>,
  roles: ReadonlyMap<string, Role>,
): string =>
  pack(
    new Map([...standings].filter(([word, standing]) => standing === 'familiar' || roles.has(word))),
    roles,
  );

export type Fingerprint = Record<string, { count: number; sha256: string }>;

/** Taken before packing, so that a test can tell without SCOWL that packing lost nothing. */
export function fingerprint(standings: ReadonlyMap<string, Standing>): Fingerprint {
  return Object.fromEntries(
    ['familiar', 'unshown'].map((standing) => {
      const words = [...standings.keys()].filter((word) => standings.get(word) === standing).sort();
      return [
        standing,
        { count: words.length, sha256: createHash('sha256').update(words.join('\n')).digest('hex') },
      ];
    }),
  );
}
