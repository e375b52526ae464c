import coin from 'uisfx/sounds/rubber/hover.mp3';
import click from 'uisfx/sounds/rubber/press.mp3';
import move from 'uisfx/sounds/rubber/progress-step.mp3';
import pick from 'uisfx/sounds/rubber/snap.mp3';

export type Cue =
  | 'click'
  | 'move'
  | 'refuse'
  | 'coin'
  | 'pick'
  | 'unpick'
  | 'shuffle'
  | 'join'
  | 'bigJoin'
  | 'good'
  | 'bad'
  | 'token'
  | 'eat'
  | 'death'
  | 'level'
  | 'tick'
  | 'hint'
  | 'win'
  | 'lose'
  | 'record';

/** What a first move can sound like: small enough to load before play. */
export const FIRST_CUES: Partial<Record<Cue, string>> = { click, move, coin, pick };
