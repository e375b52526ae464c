import type { Place } from '../../logic/core/Problem';
import { formatFor } from './format';

// The player is «вы», whose past tense has no gender. A friend's name takes the present tense, which has none either.
export const format = formatFor('ru');
export const { list } = format;

/** From the forms for 1, 2 and 5, with `#` standing for the number. A fraction takes the form for 2. */
export const counted =
  (one: string, few: string, many: string) =>
  (count: number): string =>
    format.plural(count, { one, few, many, other: few });
/** After «из» or «больше», where 2 and 5 are alike. */
export const genitive = (one: string, many: string): ((count: number) => string) => counted(one, many, many);

export const quote = (input: string): string => `«${format.excerpt(input)}»`;
export const at = ({ line, column }: Place): string => `Строка ${line}, столбец ${column}`;
export const points = counted('# очко', '# очка', '# очков');
export const moves = counted('# ход', '# хода', '# ходов');
export const letters = counted('# буква', '# буквы', '# букв');
export const ofLetters = genitive('# буквы', '# букв');
/** In the accusative, as after «на» or «за». */
export const forSeconds = counted('# секунду', '# секунды', '# секунд');
