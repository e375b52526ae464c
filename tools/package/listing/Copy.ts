/** Figures that the copy quotes, counted from the games. */
export interface Counts {
  /** In one game's Journey. */
  levels: number;
  allLevels: number;
  pictures: number;
  rivals: number;
}

interface Pitch {
  short: string;
  /** The description's first paragraph. */
  opening: string;
  /** The controls for touch and the mouse. */
  pointer: string;
}

/** What a store page says in one language, besides the games' own text. */
export interface Copy {
  collection: Pitch & { features: string[]; rules: string; keys: string };
  games: Partial<Record<string, Pitch & { inBrief: string; journey: string }>>;
  /** True of every package. */
  features: string[];
  modes: string;
  devices: { pointer: string; keys: string; gamepad: string };
  gamepad: string;
  pause: string;
  /** For a search engine. */
  summary: (title: string, short: string) => string;
}
