import { languageOf, type Language } from '../../logic/core/languages';
import type { Problem } from '../../logic/core/Problem';
import { Listeners } from '../../logic/helpers/Listeners';
import { onAbort } from '../../logic/helpers/signals';
import { en, type Strings } from '../../text/en';
import type { About, Abouts, GameWords, WordLoaders } from '../../text/GameText';

export const LANGUAGE_NAMES: Record<Language, string> = {
  en: 'English',
  mk: 'Македонски',
  cs: 'Čeština',
  fr: 'Français',
  ru: 'Русский',
};

/** A letter from each face of the font that a language is written in. */
export const FONT_SAMPLES: Record<Language, string> = { en: 'A', mk: 'AЖ', cs: 'Aéč', fr: 'Aé', ru: 'AЖ' };

const LOADERS: Record<Language, () => Promise<Strings>> = {
  en: () => Promise.resolve(en),
  mk: async () => (await import(/* webpackChunkName: "mk" */ '../../text/mk')).mk,
  cs: async () => (await import(/* webpackChunkName: "cs" */ '../../text/cs')).cs,
  fr: async () => (await import(/* webpackChunkName: "fr" */ '../../text/fr')).fr,
  ru: async () => (await import(/* webpackChunkName: "ru" */ '../../text/ru')).ru,
};

/** The first of the browser's languages that the games speak. */
export function preferredLanguage(tags: readonly string[]): Language {
  return tags.map(languageOf).find(Boolean) ?? 'en';
}

/** The language in use. Read `text` when drawing, rather than keeping it, since it can change in mid-game. */
export class Locale {
  readonly onChange = new Listeners();
  /** Settles once the first language is in use. */
  readonly ready = new Promise<void>((resolve) => this.onChange.add(resolve));
  language: Language = 'en';
  text: Strings = en;
  /** By game, in any language but English. */
  abouts: Partial<Record<string, About>> = {};
  /** Those of the game last entered. They outlast it, because its problems are explained on the menu. */
  words: GameWords = { prompt: '' };
  private wordLoaders: WordLoaders | undefined;
  private wanted: Language | undefined;
  private arrival: Promise<void> = Promise.resolve();

  constructor(
    private readonly games: readonly { id: string; about: Abouts }[],
    private readonly loadFonts: (letters: string) => Promise<void>,
  ) {}

  use(language: Language): Promise<void> {
    if (language !== this.wanted) {
      this.wanted = language;
      this.arrival = this.load(language);
    }
    return this.arrival;
  }

  /** Loads a game's own words, which follow the language until the signal aborts. */
  async useWords(loaders: WordLoaders, signal: AbortSignal): Promise<void> {
    const { language } = this;
    const { words } = await loaders[language]();
    signal.throwIfAborted();
    if (language !== this.language) return this.useWords(loaders, signal);
    this.words = words;
    this.wordLoaders = loaders;
    onAbort(signal, () => (this.wordLoaders = undefined));
  }

  /** The sentence that names a Problem's cause. */
  explain({ kind, details, message }: Problem): string {
    const sentences: GameWords['problems'] = { ...this.text.problems, ...this.words.problems };
    return sentences[kind]?.(details as never) ?? message;
  }

  private async loadAbouts(language: Language): Promise<Locale['abouts']> {
    if (language === 'en') return {};
    const loading = this.games.map(async ({ id, about }) => [id, (await about[language]()).about] as const);
    return Object.fromEntries(await Promise.all(loading));
  }

  private async load(language: Language): Promise<void> {
    const { wordLoaders } = this;
    try {
      const [text, abouts, game] = await Promise.all([
        LOADERS[language](),
        this.loadAbouts(language),
        wordLoaders?.[language](),
        this.loadFonts(FONT_SAMPLES[language]),
      ]);
      if (language !== this.wanted) return;
      // A game may have been entered or left meanwhile.
      if (wordLoaders !== this.wordLoaders) await this.load(language);
      else Object.assign(this, { language, text, abouts, words: game?.words ?? this.words });
    } catch (error) {
      if (language === this.wanted) this.wanted = undefined;
      throw error;
    } finally {
      this.onChange.tell();
    }
  }
}
