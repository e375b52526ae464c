import { idOf } from './parameters';

export const LANGUAGES = ['en', 'mk', 'cs', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

const OTHER_NAMES: Record<Language, string[]> = {
  en: ['english'],
  mk: ['macedonian', 'македонски'],
  cs: ['czech', 'cestina', 'cz'],
  fr: ['french', 'francais'],
};

/** From a browser's or a system's tag, such as `fr-CA` or `cs_CZ.UTF-8`, or from the language's name. */
export function languageOf(tag: string): Language | undefined {
  const name = idOf(tag.replace(/[-_,;].*/s, ''));
  return LANGUAGES.find((code) => code === name || OTHER_NAMES[code].includes(name));
}
