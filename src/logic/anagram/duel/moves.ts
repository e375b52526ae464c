import * as v from 'valibot';
import type { Refusal } from '../../core/Rules';
import { Count } from '../../core/schemas';

export const DuelMoveSchema = v.variant('type', [
  /** While the rack is being picked, `tile` is a place in the offer. */
  v.object({ type: v.literal('pick'), tile: Count }),
  v.object({ type: v.literal('letter'), letter: v.string() }),
  v.object({ type: v.picklist(['takeBack', 'clear', 'shuffle', 'bank', 'hint', 'done', 'next']) }),
]);
export type DuelMove = v.InferOutput<typeof DuelMoveSchema>;

/** Why a word cannot be banked. `guessing` is a non-word that has cost time. */
export type Fault = 'tooShort' | 'lacksLetter' | 'notAWord' | 'noBetter' | 'guessing';

export type DuelEvent =
  | { type: 'picked' | 'takenBack' | 'shuffled' | 'hinted' | 'dealt' | 'rivalReady' | 'revealed' }
  /** A letter for the rack from each side. */
  | { type: 'chosen'; player: string; rival: string }
  | { type: 'banked'; word: string; points: number }
  | { type: 'rejected'; fault: Fault };

export type DuelAnswer =
  DuelEvent[] | Refusal<'noSuchTile' | 'answerEmpty' | 'noMoreHints' | 'notNow' | 'over'>;
