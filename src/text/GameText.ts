import type { Language } from '../logic/core/languages';

export type InEachLanguage<Text> = Record<Language, Text>;

/** What the menu and the dialogs say of a game. It is always loaded, so it holds nothing that only play needs. */
export interface About {
  title: string;
  tagline: string;
  help: string[];
  keys: string;
  /** A mode's `detail` heads the last column of its own rankings alone. */
  modes: Partial<
    Record<
      string,
      { name: string; about: string; detail?: string; buttons?: Pick<About, 'playAgain' | 'newGame'> }
    >
  >;
  /** The name of the modes that share a row in the Modes sheet. */
  modeGroup?: string;
  /** Each look's name, and whatever it says differently. */
  looks?: Partial<Record<string, { name: string; about?: Partial<Omit<About, 'looks'>> }>>;
  switches?: Partial<Record<string, string>>;
  /** The headings of the rankings' columns. */
  score: string;
  detail?: string;
  /** A game's own words in place of the usual ones. */
  modeLabel?: string;
  rankings?: string;
  playAgain?: string;
  newGame?: string;
}

/** English is always there. Each other language's comes in that language's chunk. */
export type Abouts = { en: About } & Record<Exclude<Language, 'en'>, () => Promise<{ about: About }>>;

export interface JourneyWords {
  /** What any level asks for, where that is not what the daily does. */
  goal?: string;
  /** Each chapter's place on the map, and its idea in a few words. */
  chapters: { name: string; idea: string }[];
  /** By level: the host's one line, in the tutorial and wherever a level brings something new. */
  lessons: Partial<Record<number, string>>;
}

/** What a game says in play. These load with it, in one language, and it adds whatever else it needs. */
export interface GameWords {
  /** One short line on the board, for a first-time player. */
  prompt: string;
  /** How to move, where the prompt makes sense only on the board. */
  steering?: string;
  /** What to do in the day's deal, in one short line that a newcomer can follow. */
  daily?: string;
  /** By mode: what it asks for, where the first line of the help is not true of it. */
  modeGoals?: Partial<Record<string, string>>;
  journey?: JourneyWords;
  problems?: Partial<Record<string, (details: never) => string>>;
}

export type WordLoaders = InEachLanguage<() => Promise<{ words: GameWords }>>;
