import type { Place } from '../../logic/core/Problem';
import { formatFor } from './format';

// The player is „ty“, in forms that have no gender. A one-letter preposition never ends a line.
// Counts are whole, so the plural category `many`, which is for fractions, never arises.
export const format = formatFor('cs');
export const { plural, list } = format;

export const quote = (input: string): string => `„${format.excerpt(input)}“`;
export const at = ({ line, column }: Place): string => `Řádek ${line}, sloupec ${column}`;
export const points = (count: number): string =>
  plural(count, { one: '# bod', few: '# body', other: '# bodů' });
export const moves = (count: number): string =>
  plural(count, { one: '# tah', few: '# tahy', other: '# tahů' });
