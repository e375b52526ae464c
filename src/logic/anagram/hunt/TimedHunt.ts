import * as v from 'valibot';
import { Countdown, CountdownSchema } from '../../core/Countdown';
import { Random } from '../../core/Random';
import type { Outcome } from '../../core/Rules';
import { Count } from '../../core/schemas';
import type { Words } from '../Words';
import { Hunt } from './Hunt';
import type { HuntAnswer, HuntEvent, HuntMove } from './moves';
import { rackFor } from './racks';
import type { Rack } from './rack';
import { roundOf, RoundSchema } from './round';

export const HUNT = 'hunt';
const RACK_SECONDS = 120;

export const TimedHuntSchema = v.object({
  hunt: RoundSchema,
  seed: v.string(),
  /** The racks before this one. */
  passed: Count,
  /** Their points. */
  banked: Count,
  countdown: CountdownSchema,
});
type TimedHuntState = v.InferOutput<typeof TimedHuntSchema>;

/** The mode `hunt`: two minutes for each rack, and a word that uses every tile earns another. */
export class TimedHunt extends Hunt<TimedHuntState> {
  constructor(
    state: TimedHuntState,
    words: Words,
    private readonly racks: readonly Rack[],
  ) {
    super(state, words);
  }

  static deal(seed: string, words: Words, racks: readonly Rack[], passed = 0, banked = 0): TimedHuntState {
    const hunt = roundOf(rackFor(racks, seed, passed), Random.stream(seed, `hunt shuffles ${passed}`), words);
    return { hunt, seed, passed, banked, countdown: Countdown.of(RACK_SECONDS) };
  }

  get countdown(): Countdown {
    return new Countdown(this.state.countdown);
  }

  get secondsLeft(): number {
    return this.countdown.secondsLeft;
  }

  get clockRuns(): boolean {
    return !this.round.isClosed;
  }

  /** For filling every blank: a point for each second left. */
  get timeBonus(): number {
    return this.round.isClosed && this.missing.length === 0 ? this.countdown.wholeSecondsLeft : 0;
  }

  /** An asked word scores its length squared, and a bonus word its length. */
  get score(): number {
    const { found, bonus } = this.round;
    const points = found.reduce((sum, { length }) => sum + length * length, bonus.join('').length);
    return this.state.banked + points + this.timeBonus;
  }

  /** It ends on the first rack whose longest word stays hidden. That is a loss only on the very first. */
  get outcome(): Outcome | undefined {
    if (!this.round.isClosed || this.longestFound) return undefined;
    return this.state.passed > 0 ? 'won' : 'lost';
  }

  override play(move: HuntMove): HuntAnswer {
    if (move.type !== 'next' || this.outcome || !this.round.isClosed) return super.play(move);
    const { seed, passed } = this.state;
    Object.assign(this.state, TimedHunt.deal(seed, this.words, this.racks, passed + 1, this.score));
    return [{ type: 'dealt' }];
  }

  tick(): HuntEvent[] {
    const { countdown } = this;
    if (!this.clockRuns) return [];
    countdown.spend();
    return countdown.expired ? this.close() : [];
  }
}
