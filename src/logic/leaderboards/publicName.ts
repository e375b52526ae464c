import { firstCharacters } from '../records/names';

const SHOWN = 24;

/** A bound on marks stacked without end. */
const CODE_UNIT_LIMIT = 200;

/** A stranger's name, fit for a row of a table. It is blank if nothing of it could be seen. */
export function publicName(given: string): string {
  const name = given
    .slice(0, CODE_UNIT_LIMIT)
    .replace(/\p{Bidi_Control}/gu, '')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim();
  if (/^[\s\p{Default_Ignorable_Code_Point}]*$/u.test(name)) return '';
  const start = firstCharacters(name, SHOWN);
  return start === name ? name : `${start.trim()}…`;
}
