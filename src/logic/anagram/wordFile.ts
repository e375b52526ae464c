/** What the dictionary thinks of a word, which a release may change. docs/dictionary.md describes the format. */
export const STANDING_SIGNS = {
  /** Scores, and the game may show it. */
  familiar: '+',
  /** Scores, but is too rare or too offensive to show. */
  unshown: '',
  /** Does not score. It is in the file only for its role. */
  refused: '-',
} as const;
export type Standing = keyof typeof STANDING_SIGNS;

/** A word's part in dealing. Roles never change, so that a seed always deals the same racks. */
export const ROLE_SIGNS = {
  /** May be the last round's word. */
  finale: '*',
  /** An anagram of such a word, and so no order to show its letters in. */
  solution: '=',
  /** No rack may spell it by chance. */
  avoided: '!',
} as const;
export type Role = keyof typeof ROLE_SIGNS;

/** The first line: how many entries follow, and how many letters they hold. */
export const HEADER = /^(\d+) (\d+)\r?\n/;

/** How many letters to drop from the word before, the letters to add, the standing and any role. */
export const ENTRY = /(\d)([A-Z]+)([+-]?)([*=!]?)/y;
