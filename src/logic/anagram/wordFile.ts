/** The sign that follows each kind of word in the file. docs/dictionary.md describes the format. */
export const SIGNS = {
  /** Scores, and the game may show it. */
  familiar: '+',
  /** Familiar, and may be the last round's word. */
  finale: '*',
  /** Scores, but is too rare to show. */
  rare: '',
  /** Scores, but is never shown, not even by chance within a rack. */
  offensive: '!',
  /** Offensive, and does not score. */
  refused: '-',
} as const;
export type WordKind = keyof typeof SIGNS;

/** The first line: how many entries follow, and how many letters they hold. */
export const HEADER = /^(\d+) (\d+)\r?\n/;

/** How many letters to drop from the word before, the letters to add, and the sign. */
export const ENTRY = /(\d)([A-Z]+)([+*!-]?)/y;
