import * as v from 'valibot';
import { Count } from '../../core/schemas';

const COINS_A_STEP = 15;
const HIGHEST_MULTIPLIER = 10;
const MOST_HEAT = COINS_A_STEP * HIGHEST_MULTIPLIER - 1;
/** Long enough to cross the middle, or to dodge round one wall. */
const GRACE_TICKS = 60;
const TICKS_TO_LOSE_A_COIN = 5;

/** `heat` counts coins eaten without a break, and `hunger` the ticks since the last. */
export const StreakSchema = v.object({ heat: v.pipe(Count, v.maxValue(MOST_HEAT)), hunger: Count });

/** Rises with unbroken eating, and drains without it. It changes its state in place. */
export class Multiplier {
  constructor(private readonly state: v.InferOutput<typeof StreakSchema>) {}

  get value(): number {
    return 1 + Math.floor(this.state.heat / COINS_A_STEP);
  }

  /** How far it is towards the next value, from 0 to 1. */
  get progress(): number {
    return (this.state.heat % COINS_A_STEP) / (COINS_A_STEP - 1);
  }

  get isDraining(): boolean {
    return this.state.hunger > GRACE_TICKS && this.state.heat > 0;
  }

  feed(): void {
    this.state.heat = Math.min(MOST_HEAT, this.state.heat + 1);
    this.state.hunger = 0;
  }

  tick(): void {
    if (++this.state.hunger % TICKS_TO_LOSE_A_COIN === 0 && this.isDraining) this.state.heat--;
  }

  reset(): void {
    Object.assign(this.state, { heat: 0, hunger: 0 });
  }
}
