import * as v from 'valibot';
import type { Refusal } from '../core/Rules';
import { Count } from '../core/schemas';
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

export const AnagramMoveSchema = v.variant('type', [
  v.object({ type: v.literal('pick'), tile: Count }),
  v.object({ type: v.literal('letter'), letter: v.string() }),
  v.object({ type: v.picklist(['takeBack', 'shuffle', 'submit', 'next']) }),
]);
export type AnagramMove = v.InferOutput<typeof AnagramMoveSchema>;

export type AnagramEvent =
  | { type: 'picked' | 'takenBack'; tile: number }
  | { type: 'shuffled' | 'dealt' }
  | { type: 'submitted'; result: RoundResult };

export type AnagramAnswer =
  AnagramEvent[] | Refusal<'noSuchTile' | 'tileUsed' | 'answerEmpty' | 'submitted' | 'notSubmitted' | 'over'>;
