import type { VNode } from 'preact';
import type { Direction } from '../../logic/geometry/direction';
import type { ButtonModel } from '../controls/Button';
import type { IconName } from '../controls/Icon';
import type { GameInfo } from '../core/GameInfo';

export interface Stat {
  /** Its `data-part` for the world's styles, and its name for `hud.area`. */
  name: string;
  label: string;
  value: string;
  /** Shown in place of the label. */
  icon?: IconName;
  /** The one big number of the screen. */
  big?: boolean;
  /** Shown in place of the value: hearts, or dots for rounds. */
  pips?: { shape: 'heart' | 'dot'; filled: number; of: number };
  /** Leaves room for the scene to draw the value. */
  drawn?: boolean;
  /** How many things are drawn there, as `--holds` for the world's styles. */
  holds?: number;
  urgent?: boolean;
  /** Changes all the time, so a change does not pop. */
  steady?: boolean;
}

/** A place beside the board for the scene to draw in. */
export interface Room {
  /** As a stat's. */
  name: string;
  /** What it shows, in words. Without one it is scenery, which goes first where room is short. */
  label?: string;
  caption?: string;
}

export interface HudButton extends ButtonModel {
  /** A capital letter that presses it. */
  letter?: string;
  icon: IconName;
  /** Stands out as the thing to press now. */
  urged?: boolean;
  /** What pressing it would put out of reach. */
  cost?: 'ranking' | 'star' | undefined;
}

/** What a level asks for this many stars. */
export interface Mark {
  stars: number;
  /** A few characters, for the HUD. */
  short: string;
  /** In its place, where there is room for a word too. */
  worded: string;
  label: string;
  /** Goes before the short and the worded form. */
  icon?: IconName;
  /** For a goal that earns its own star, whatever the others do. */
  missed?: boolean;
}

/** A cell of the board's text copy. With `run` it is a button, for screen readers on touch screens. */
export interface TextCell {
  label: string;
  run?: () => void;
}

/** What a scene wants round its board at this moment. */
export interface HudModel {
  /** The board's width over its height, or `wide` for one that needs the whole width. */
  shape: number | 'wide';
  stats: Stat[];
  buttons: HudButton[];
  /** A line that fills or shrinks, from 0 to 1. */
  meter?: number | undefined;
  rooms?: Room[];
  /** Direction buttons: for everyone on a touch screen, or for screen readers alone. */
  pad?: 'touch' | 'unseen' | undefined;
  /** One short line on the board. */
  prompt?: string | undefined;
  textCopy?: TextCell[][];
}

/** What the play adds, in the same way for every game. */
export interface HudFrame {
  game: GameInfo;
  subtitle: string;
  /** In a level or a day's deal, these take the place of the game's name. `stars` are those still in reach. */
  level: { marks: Mark[]; stars: number; toMap: (() => void) | undefined } | undefined;
  /** In a race: how far each player has come. */
  marker?: VNode | undefined;
  /** `covered` also hides the board, so that a pause gives no time to think. */
  paused: 'no' | 'shown' | 'covered';
  /** While the results are open, the board moves aside for them. */
  ending: 'won' | 'lost' | undefined;
  /** In a replay, this takes the place of the header and the buttons. */
  review?: VNode;
  /** In place of the way home. */
  back?: { label: string; run: () => void } | undefined;
  quit: () => void;
  pause: () => void;
  steer: (direction: Direction) => void;
}
