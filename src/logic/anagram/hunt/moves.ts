import * as v from 'valibot';
import type { Refusal } from '../../core/Rules';
import { Count } from '../../core/schemas';

export const HuntMoveSchema = v.variant('type', [
  v.object({ type: v.literal('pick'), tile: Count }),
  /** `name` says what a picked blank stands for. A typed `letter` that no free tile has takes the blank. */
  v.object({ type: v.picklist(['letter', 'name']), letter: v.string() }),
  v.object({ type: v.picklist(['takeBack', 'clear', 'shuffle', 'submit', 'hint', 'finish', 'next']) }),
]);
export type HuntMove = v.InferOutput<typeof HuntMoveSchema>;

export type Miss = 'tooShort' | 'lacksLetter' | 'repeated' | 'invalid';

export type HuntEvent =
  | { type: 'picked' | 'takenBack' | 'named' | 'cleared' | 'shuffled' | 'closed' | 'dealt' }
  | { type: 'found' | 'bonus'; word: string; points: number }
  | { type: 'missed'; word: string; why: Miss }
  /** One more letter of a missing word shows: for a hint, or as a gift for bonus words. */
  | { type: 'hinted' | 'gifted'; word: string };

export type HuntAnswer =
  | HuntEvent[]
  | Refusal<'noSuchTile' | 'answerEmpty' | 'unnamed' | 'noBlank' | 'noHint' | 'closed' | 'open' | 'over'>;
