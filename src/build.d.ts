/**
 * What kind of build this is. webpack puts the values in place, so a branch not taken ships no code.
 * Only main.ts reads them; the rest of the game gets what follows from them as services.
 */
declare const BUILD: {
  portal: 'itch' | 'poki' | 'crazygames' | 'yandex' | undefined;
  /** Whether this is a package of one game. */
  single: boolean;
  /** Whether every file is inside the page. */
  inline: boolean;
};

interface ImportMeta {
  /**
   * For a game's manifest and its `about`, which on a portal must not even hold the other title or look.
   * It is here and not in `BUILD` so that Node, where it is undefined, can load them too.
   */
  readonly onPortal?: boolean;
  /** On a portal or in a single page, for files that only the open web's build should hold. */
  readonly inPackage?: boolean;
}
