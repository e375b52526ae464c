import type { Moment } from '../../replay/Moment';

/** `wrong` is an answer that did not score, and `best` one of the best familiar words. The last three are a hunt's. */
export type Role = 'own' | 'wrong' | 'rival' | 'best' | 'found' | 'bonus' | 'missed';

export interface ReviewedWord {
  /** Empty for a side that had none. */
  word: string;
  role: Role;
  points: number;
  /** In a hunt: when it lay on the shelf, about to be entered. */
  at?: Moment;
}

export interface RackAnalysis {
  letters: string;
  /** Points, or in a hunt words. */
  scored: number;
  possible: number;
  /** The most that a familiar word scores. */
  familiar: number;
  /** The player's come first, and a hunt's in the order of their finding. */
  words: ReviewedWord[];
}

export interface RackReview extends RackAnalysis {
  dealt: Moment;
  /** The last instant before its reveal. */
  last: Moment;
  /** The last instant with nothing on the shelf, which leaves it free to show another word. */
  bare: Moment;
}
