import { TICKS_PER_SECOND } from '../core/Countdown';
import type { Deal } from '../core/Deal';
import { Random } from '../core/Random';
import type { Outcome } from '../core/Rules';
import { at } from '../helpers/at';
import type { PictureChanges } from './picture';
import { differencesOf, opening, POINTS_EACH, Spot, type SpotAnswer, type SpotEvent } from './Spot';
import type { Difference, Run, SpotMove, SpotState } from './state';
import { legOf, planTour, readPlan } from './tour';

const SECONDS = 60;
export const MOST_MULTIPLIER = 5;
/** So long without a find costs one step of the multiplier. */
export const STREAK_TICKS = 6 * TICKS_PER_SECOND;

export function dealMarathon({ seed, parameters }: Deal, tour: readonly PictureChanges[]): SpotState {
  const plan = parameters.diffs ?? planTour(tour, seed);
  const first = opening(at(tour, 0).id, at(readPlan(plan, tour), 0), Random.stream(seed, 'copies'), SECONDS);
  return { ...first, run: { plan, stage: 0, score: 0, multiplier: 1, streakLeft: 0 } };
}

/** One clock over picture after picture. It stands still between them, so a download costs no time. */
export class Marathon extends Spot {
  constructor(
    state: SpotState,
    readonly run: Run,
    private readonly tour: readonly PictureChanges[],
  ) {
    super(state);
  }

  /** The picture that follows, so that it can be made ready. Undefined on the last. */
  get next(): Pick<SpotState, 'picture' | 'differences' | 'random'> | undefined {
    const { run, tour, state } = this;
    const [picture, changes] = [tour[run.stage + 1]?.id, readPlan(run.plan, tour)[run.stage + 1]];
    if (!picture || !changes) return undefined;
    const random = new Random([...state.random]);
    return { picture, differences: differencesOf(changes, random), random: random.state };
  }

  get isBetweenPictures(): boolean {
    return this.found === this.total && !this.outcome;
  }

  get picturesCleared(): number {
    return this.run.stage + Number(this.found === this.total);
  }

  override get outcome(): Outcome | undefined {
    if (this.state.gaveUp || this.countdown?.expired) return 'lost';
    return this.picturesCleared === this.tour.length ? 'won' : undefined;
  }

  override get clockRuns(): boolean {
    return !this.outcome && !this.isBetweenPictures;
  }

  override get score(): number {
    return this.run.score + this.bonus;
  }

  override play(move: SpotMove): SpotAnswer {
    if (!this.isBetweenPictures || move.type === 'giveUp') return super.play(move);
    if (move.type !== 'next') return { refused: 'notNow' };
    Object.assign(this.state, this.next);
    this.run.stage++;
    return [{ type: 'nextPicture' }];
  }

  override tick(): SpotEvent[] {
    const { run } = this;
    if (!this.clockRuns) return [];
    const events = super.tick();
    if (run.multiplier === 1 || --run.streakLeft > 0) return events;
    this.setMultiplier(run.multiplier - 1);
    return [...events, { type: 'streakLapsed' }];
  }

  protected override reward(difference: Difference): SpotEvent {
    const { run, state } = this;
    const [points, { seconds }] = [POINTS_EACH * run.multiplier, legOf(run.stage)];
    run.score += points;
    this.setMultiplier(Math.min(MOST_MULTIPLIER, run.multiplier + 1));
    if (state.countdown) {
      const left = state.countdown.left + seconds * TICKS_PER_SECOND;
      state.countdown = { left, total: Math.max(left, state.countdown.total) };
    }
    return { type: 'found', difference, points, seconds };
  }

  protected override punishMiss(): void {
    super.punishMiss();
    this.setMultiplier(1);
  }

  private setMultiplier(multiplier: number): void {
    Object.assign(this.run, { multiplier, streakLeft: multiplier > 1 ? STREAK_TICKS : 0 });
  }
}
