import { cuss } from 'cuss';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { ROLE_SIGNS, type Role } from '../../src/logic/anagram/wordFile';

type ListName =
  | 'added'
  | 'junk'
  | 'refused'
  | 'hidden'
  | 'harmless'
  | 'everyday'
  | 'unfamiliar'
  | 'not-words'
  | `frozen/${Role}`;

/** One of the text files beside this one: words separated by white space, and comment lines. */
export function ownList(name: ListName): string[] {
  const text = readFileSync(new URL(`${name}.txt`, import.meta.url), 'utf8');
  return text.replace(/^#.*/gm, '').toUpperCase().match(/\S+/g) ?? [];
}

/** All that dealing reads. It comes from no source that could change. */
export function frozenRoles(): Map<string, Role> {
  const roles = Object.keys(ROLE_SIGNS) as Role[];
  return new Map(roles.flatMap((role) => ownList(`frozen/${role}`).map((word) => [word, role] as const)));
}

/** Generous on purpose: a form that is no word matches nothing, and harmless.txt undoes a false match. */
function withInflections(word: string): string[] {
  const stems = [word.replace(/E$/, ''), word.replace(/Y$/, 'I')];
  if (/[^AEIOU][AEIOU][^AEIOUWXY]$/.test(word)) stems.push(word + word.slice(-1));
  const endings = ['ES', 'ED', 'ING', 'INGS', 'ER', 'ERS', 'EST'];
  return [word, `${word}S`, `${word}LY`, ...stems.flatMap((stem) => endings.map((ending) => stem + ending))];
}

/** The entries of all the block lists that are one word of plain letters. */
function listedAsOffensive(): string[] {
  const naughty = createRequire(import.meta.url)('naughty-words/en.json') as string[];
  const rated = Object.entries(cuss).flatMap(([word, rating]) => (rating > 0 ? [word] : []));
  return [...rated, ...naughty, ...ownList('hidden'), ...ownList('refused')]
    .map((word) => word.toUpperCase())
    .filter((word) => /^[A-Z]+$/.test(word));
}

export function neverShown(): Set<string> {
  const harmless = new Set(ownList('harmless'));
  return new Set(
    listedAsOffensive()
      .flatMap(withInflections)
      .filter((word) => !harmless.has(word)),
  );
}
