import { TICKS_PER_SECOND } from '../core/Countdown';
import { CoinChase } from './CoinChase';
import type { Pace } from './levels';
import type { CoinChaseEvent } from './sights';
import { LIVES, type CoinChaseState, type LevelState } from './state';

const FRIGHT_TICKS = 7 * TICKS_PER_SECOND;

/** A level of the Journey, or a daily. Clearing it, losing no life and beating its time each earn a star. */
export class LevelChase extends CoinChase {
  constructor(
    state: CoinChaseState,
    readonly journey: LevelState,
  ) {
    super(state);
  }

  override get pace(): Pace {
    return { hero: this.state.speed, ghosts: this.journey.chaserSpeed, fright: FRIGHT_TICKS };
  }

  override get showsPlans(): boolean {
    return this.journey.plans;
  }

  get isUnscathed(): boolean {
    return this.state.lives === LIVES;
  }

  get ticksUsed(): number {
    return this.journey.ticks;
  }

  get isInTime(): boolean {
    return this.journey.ticks <= this.journey.mark;
  }

  get stars(): number {
    return 1 + Number(this.isUnscathed) + Number(this.isInTime);
  }

  /** Its time stands still while the hero is caught, or waits to start. */
  override tick(): CoinChaseEvent[] {
    if (this.phase === 'playing') this.journey.ticks++;
    return super.tick();
  }

  protected override payForCatch(): void {
    if (this.state.lives > 1 || !this.journey.keepsLastLife) super.payForCatch();
  }
}
