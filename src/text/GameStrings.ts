/** The words that every game has, which the menu and the dialogs show. */
export interface GameStrings {
  title: string;
  /** The title on a game portal, where the usual one is taken or does not fit the look. */
  portalTitle?: string;
  tagline: string;
  /** One short line on the board, for a first-time player. */
  prompt: string;
  help: string[];
  keys: string;
  modes: Partial<Record<string, { name: string; about: string }>>;
  looks?: Partial<Record<string, { name: string; words?: Partial<Omit<GameStrings, 'looks'>> }>>;
  /** The headings of the rankings' columns. */
  score: string;
  detail?: string;
  /** A game's own words in place of the usual ones. */
  modeLabel?: string;
  rankings?: string;
  playAgain?: string;
  newGame?: string;
}
