/**
 * What kind of build this is. webpack puts the values in place, so a branch not taken ships no code.
 * Only main.ts reads them; the rest of the game gets what follows from them as services.
 */
declare const BUILD: {
  portal: 'itch' | 'poki' | 'crazygames' | undefined;
  /** The id of the only game in the catalogue, in a single-game package. */
  game: string | undefined;
  /** Whether every file is inside the page. */
  inline: boolean;
};
