const NAME_LIMIT = 15;

/** Generous for fifteen of the longest emoji, yet a bound on marks stacked without end. */
const CODE_UNIT_LIMIT = 300;

/** The start of a text, counted as a person counts: an emoji or an accented letter is one character. */
export function firstCharacters(text: string, limit: number): string {
  // Spares the first start of a Segmenter, which is slow.
  if (text.length <= limit) return text;
  const segments = new Intl.Segmenter().segment(text);
  let count = 0;
  for (const { index } of segments) if (count++ === limit) return text.slice(0, index);
  return text;
}

export function limitName(typed: string): string {
  return firstCharacters(typed.slice(0, CODE_UNIT_LIMIT).replace(/\p{Cc}/gu, ' '), NAME_LIMIT);
}

/** Blank stays blank, so that each language can show its own word for "Player". */
export const cleanName = (typed: string): string => limitName(typed.trim()).trim();
