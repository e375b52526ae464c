import * as v from 'valibot';
import { Count } from './schemas';

export const TICKS_PER_SECOND = 60;
/** The last seconds, in which a clock pulses and ticks. */
export const URGENT_SECONDS = 5;

/** No game's clock is near a day. */
const LONGEST_TICKS = 86_400 * TICKS_PER_SECOND;

export const CountdownSchema = v.pipe(
  v.object({ total: v.pipe(Count, v.minValue(1), v.maxValue(LONGEST_TICKS)), left: Count }),
  v.check(({ total, left }) => left <= total),
);
export type CountdownState = v.InferOutput<typeof CountdownSchema>;

/** A time limit in whole ticks, over a state that it changes in place. */
export class Countdown {
  constructor(private readonly state: CountdownState) {}

  static of(seconds: number): CountdownState {
    return { total: seconds * TICKS_PER_SECOND, left: seconds * TICKS_PER_SECOND };
  }

  get expired(): boolean {
    return this.state.left === 0;
  }

  /** Rounded up, so that a clock shows 0 only when time is out. */
  get secondsLeft(): number {
    return Math.ceil(this.state.left / TICKS_PER_SECOND);
  }

  get wholeSecondsLeft(): number {
    return Math.floor(this.state.left / TICKS_PER_SECOND);
  }

  get fractionLeft(): number {
    return this.state.left / this.state.total;
  }

  spend(ticks = 1): void {
    this.state.left = Math.max(0, this.state.left - ticks);
  }
}
