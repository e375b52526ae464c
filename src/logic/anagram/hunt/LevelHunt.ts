import * as v from 'valibot';
import { Random } from '../../core/Random';
import type { Outcome } from '../../core/Rules';
import { MOST_STARS } from '../../journey/stars';
import type { Words } from '../Words';
import { Hunt } from './Hunt';
import { MarksSchema, type HuntLevel } from './level';
import { RackFields, worthOf } from './rack';
import { roundOf, RoundSchema } from './round';

export const LevelHuntSchema = v.object({ hunt: RoundSchema, marks: MarksSchema });
type LevelHuntState = v.InferOutput<typeof LevelHuntSchema>;

/** A hunt in the Journey: one rack and no clock. It ends with the last word, or when the player finishes. */
export class LevelHunt extends Hunt<LevelHuntState> {
  readonly clockRuns = false;

  /** The seed decides only the order of the tiles. */
  static deal(level: HuntLevel, seed: string, words: Words): LevelHuntState {
    const hunt = roundOf(v.parse(RackFields, level), Random.stream(seed, 'hunt shuffles'), words);
    return { hunt, marks: [...level.marks] };
  }

  get score(): number {
    return worthOf(this.rack, this.round.found);
  }

  /** The score for every word. */
  get most(): number {
    return worthOf(this.rack, this.rack.words);
  }

  /** The stars that finishing now would give, before any hint is counted. */
  get earned(): number {
    const reached = this.state.marks.filter((mark) => this.score >= mark).length;
    return this.longestFound ? reached : Math.min(reached, MOST_STARS - 1);
  }

  /** Until the end, all three are in reach. */
  get stars(): number {
    return this.round.isClosed ? this.earned : MOST_STARS;
  }

  get outcome(): Outcome | undefined {
    if (!this.round.isClosed) return undefined;
    return this.earned > 0 ? 'won' : 'lost';
  }
}
