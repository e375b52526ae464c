import { cleanName } from '../records/names';

/** A stranger's name, without what could reorder the words round it. Blank if nothing of it would be seen. */
export function shownName(sent: string): string {
  const name = cleanName(sent.replace(/[\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, ''));
  return /[^\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]/u.test(name) ? name : '';
}
