import type { Place } from '../../logic/core/Problem';
import { formatFor } from './format';

// The player is « vous ». Punctuation takes the full no-break space, as Nunito has no narrow one.
export const format = formatFor('fr');
export const { plural, list } = format;

export const quote = (input: string): string => `«\u00a0${format.excerpt(input)}\u00a0»`;
export const at = ({ line, column }: Place): string => `Ligne ${line}, colonne ${column}`;
export const points = (count: number): string =>
  plural(count, { one: '# point', many: '# de points', other: '# points' });
export const moves = (count: number): string =>
  plural(count, { one: '# coup', many: '# de coups', other: '# coups' });
