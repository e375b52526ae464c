import type { Place } from '../../logic/core/Problem';
import { formatFor } from './format';

export const format = formatFor('en');
export const { plural, list, excerpt } = format;

export const at = ({ line, column }: Place): string => `Line ${line}, column ${column}`;
export const points = (count: number): string => plural(count, { one: '# point', other: '# points' });
export const moves = (count: number): string => plural(count, { one: '# move', other: '# moves' });
