import type { Refusal } from '../Rules';
import type { RoundScore } from './state';

export interface Tile {
  /** From 0 to 8, the same all through a round. */
  id: number;
  letter: string;
  /** Whether it is in the answer. */
  used: boolean;
}

export interface RoundResult extends RoundScore {
  /** The longest familiar words of the rack. They are shorter than `best` where only a rare word reaches it. */
  bestWords: string[];
  /** The scrambled word of round 5; otherwise null. */
  word: string | null;
}

export type AnagramMove =
  | { type: 'pick'; tile: number }
  | { type: 'letter'; letter: string }
  | { type: 'takeBack' | 'shuffle' | 'submit' | 'next' };

export type AnagramEvent =
  | { type: 'picked' | 'takenBack'; tile: number }
  | { type: 'shuffled' | 'dealt' }
  | { type: 'submitted'; result: RoundResult };

export type AnagramAnswer =
  AnagramEvent[] | Refusal<'noSuchTile' | 'tileUsed' | 'answerEmpty' | 'submitted' | 'notSubmitted' | 'over'>;
