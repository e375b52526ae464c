import { idOf } from './parameters';

export const LANGUAGES = ['en', 'mk', 'cs', 'fr', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

/** How each language's name begins, in English and in itself. */
const NAMES: Record<Language, RegExp> = {
  en: /^eng/,
  mk: /^(mac|мак)/,
  cs: /^(cz|ces)/,
  fr: /^fr[ae]/,
  ru: /^(russ|rus$|рус)/,
};

/** From a browser's or a system's tag, such as `fr-CA` or `cs_CZ.UTF-8`, or from the language's name. */
export function languageOf(tag: string): Language | undefined {
  const name = idOf(tag.replace(/[-_,;].*/s, ''));
  return LANGUAGES.find((code) => code === name || NAMES[code].test(name));
}
