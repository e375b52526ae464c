import type { GameSpec } from '../logic/route';
import type { Settings } from '../logic/settings';
import type { Tone } from '../palette';
import type { Strings } from '../text/en';
import type { GameStrings } from '../text/GameStrings';

/** One way that a game can look, with the addresses of its pictures. */
export interface Look {
  id: string;
  card: string;
  help: string;
}

/** What the menu and the dialogs need to know of a game. */
export interface GameInfo extends GameSpec {
  id: keyof Strings['games'];
  tone: Tone;
  /** The repository that its rules come from, for the credits. */
  original?: string;
  dailyMode: string;
  looks: readonly [Look, ...Look[]];
}

export function lookOf(game: GameInfo, settings: Settings): Look {
  return game.looks.find(({ id }) => id === settings.looks[game.id]) ?? game.looks[0];
}

/** The mode last used. */
export function modeOf(game: GameInfo, settings: Settings): string {
  return (game.modes.find(({ id }) => id === settings.modes[game.id]) ?? game.modes[0]).id;
}

/** A game's words, with those that its look replaces. */
export function wordsOf(game: GameInfo, text: Strings, settings: Settings): GameStrings {
  const words: GameStrings = text.games[game.id];
  return { ...words, ...words.looks?.[lookOf(game, settings).id]?.words };
}

export function modeName(words: GameStrings, mode: string): string {
  return words.modes[mode]?.name ?? mode;
}
