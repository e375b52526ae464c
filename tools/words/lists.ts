import { cuss } from 'cuss';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { ROLE_SIGNS, type Role } from '../../src/logic/anagram/wordFile';

type ListName =
  | 'unsaid'
  | 'unfit'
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

/** The outside lists' words from this rating of `cuss` up, and our own, with their inflections. */
function blocked(leastRating: number, own: string[]): Set<string> {
  const naughty = createRequire(import.meta.url)('naughty-words/en.json') as string[];
  const rated = Object.entries(cuss).flatMap(([word, rating]) => (rating >= leastRating ? [word] : []));
  const harmless = new Set(ownList('harmless'));
  return new Set(
    [...rated, ...naughty, ...own, ...ownList('refused')]
      .map((word) => word.toUpperCase())
      .filter((word) => /^[A-Z]+$/.test(word))
      .flatMap(withInflections)
      .filter((word) => !harmless.has(word)),
  );
}

export const neverShown = (): Set<string> => blocked(1, ownList('hidden'));

/** Fewer: a word such as DEATH is no prize to show, but a meaning may need it. */
export const neverInMeanings = (): Set<string> => blocked(2, []);
