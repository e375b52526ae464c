import type { Place } from '../../logic/core/Problem';
import { formatFor } from './format';

// The player is „ти“, in forms that have no gender.
export const format = formatFor('mk');
export const { plural, list } = format;

export const quote = (input: string): string => `„${format.excerpt(input)}“`;
export const at = ({ line, column }: Place): string => `Ред ${line}, колона ${column}`;
export const points = (count: number): string => plural(count, { one: '# поен', other: '# поени' });
export const moves = (count: number): string => plural(count, { one: '# потег', other: '# потези' });
