import { Listeners } from '../logic/Listeners';
import type { Language } from '../logic/settings';
import { en, type Strings } from '../text/en';
import { loadFonts } from './fonts';

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  mk: 'Македонски',
  cs: 'Čeština',
  fr: 'Français',
};

const LOADERS: Record<Language, () => Promise<Strings>> = {
  en: () => Promise.resolve(en),
  mk: async () => (await import(/* webpackChunkName: "mk" */ '../text/mk')).mk,
  cs: async () => (await import(/* webpackChunkName: "cs" */ '../text/cs')).cs,
  fr: async () => (await import(/* webpackChunkName: "fr" */ '../text/fr')).fr,
};

/** The first of the browser's languages that the games speak. */
export function preferredLanguage(tags: readonly string[]): Language {
  const codes = tags.map((tag) => tag.toLowerCase().replace(/-.*/, ''));
  return codes.find((code): code is Language => Object.hasOwn(LOADERS, code)) ?? 'en';
}

/** The language in use. Read `text` when drawing, rather than keeping it, since it can change in mid-game. */
export class Locale {
  readonly onChange = new Listeners();
  /** Settles once the first language is in use. */
  readonly ready = new Promise<void>((resolve) => this.onChange.add(resolve));
  language: Language = 'en';
  text: Strings = en;
  private wanted: Language | undefined;
  private arrival: Promise<void> = Promise.resolve();

  use(language: Language): Promise<void> {
    if (language !== this.wanted) {
      this.wanted = language;
      this.arrival = this.load(language);
    }
    return this.arrival;
  }

  private async load(language: Language): Promise<void> {
    try {
      const [text] = await Promise.all([LOADERS[language](), loadFonts(`A${LANGUAGE_NAMES[language]}`)]);
      if (language !== this.wanted) return;
      this.language = language;
      this.text = text;
    } catch (error) {
      if (language === this.wanted) this.wanted = undefined;
      throw error;
    } finally {
      this.onChange.tell();
    }
  }
}
