import type { Direction } from '../../logic/geometry/direction';
import type { ButtonModel } from '../controls/Button';
import type { GameInfo } from '../core/GameInfo';

export interface Stat {
  label: string;
  value: string;
  /** Shows this many hearts in place of the value. */
  hearts?: number;
  /** Leaves room for the scene to draw the value, at `hud.area('stat')`. */
  drawn?: boolean;
  urgent?: boolean;
  /** Changes all the time, so a change does not pop. */
  steady?: boolean;
}

export interface HudButton extends ButtonModel {
  /** A capital letter that presses it. */
  letter?: string;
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
  /** Room for the scene to draw in, at `hud.area('aside')`, with what it shows in words. */
  aside?: { label: string; caption?: string } | undefined;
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
  /** `covered` also hides the board, so that a pause gives no time to think. */
  paused: 'no' | 'shown' | 'covered';
  quit: () => void;
  pause: () => void;
  steer: (direction: Direction) => void;
}
