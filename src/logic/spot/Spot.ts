import { Countdown, TICKS_PER_SECOND } from '../core/Countdown';
import type { Point } from '../geometry/direction';
import { oneOf } from '../core/parameters';
import { Random } from '../core/Random';
import type { Deal } from '../core/Deal';
import type { Outcome, Refusal, Rules } from '../core/Rules';
import { distance } from '../geometry/distance';
import { chooseChanges, DIFFERENCES } from './chooseChanges';
import { namedChanges } from './namedChanges';
import type { Change } from './picture';
import { isInRing } from './ring';
import { HEAT, type Difference, type PickMove, type SpotMove, type SpotState } from './state';

const SECONDS = 80;
export const MISS_SECONDS = 5;
export const POINTS_EACH = 100;
const POINTS_A_SECOND = 10;
const LEAST_RADIUS = 20;
export const HINT_RADIUS = 125;

export type SpotEvent =
  /** A marathon adds what the find has earned. */
  | { type: 'found'; difference: Difference; points?: number; seconds?: number }
  | ({ type: 'missed' } & Point)
  | { type: 'hinted' | 'gaveUp' | 'unblocked' | 'nextPicture' | 'streakLapsed' };

export type SpotAnswer = SpotEvent[] | Refusal<'over' | 'blocked' | 'alreadyFound' | 'notNow'>;

export const differencesOf = (changes: readonly Change[], random: Random): Difference[] =>
  changes.map(({ id, x, y, radius }) => ({
    change: id,
    x,
    y,
    radius,
    copy: random.pick([0, 1] as const),
    found: false,
  }));

/** Without `seconds` there is no clock. */
export function opening(
  picture: string,
  changes: readonly Change[],
  random: Random,
  seconds?: number,
): SpotState {
  return {
    picture,
    differences: differencesOf(changes, random),
    countdown: seconds === undefined ? null : Countdown.of(seconds),
    gaveUp: false,
    heat: 0,
    blockedTicks: 0,
    hint: null,
    random: random.state,
  };
}

/** One picture. `SpotLevel` and `Marathon` build on it. */
export class Spot implements Rules<SpotState, SpotMove, SpotEvent> {
  constructor(readonly state: SpotState) {}

  static deal(
    { mode, seed, parameters: { diffs } }: Deal,
    picture: string,
    changes: readonly Change[],
  ): SpotState {
    const kind = oneOf('mode', mode, ['classic', 'relaxed', 'expert']);
    const random = Random.stream(seed, `differences ${picture}`);
    const chosen =
      diffs === undefined
        ? chooseChanges(changes, kind === 'expert', random)
        : namedChanges(diffs, changes, DIFFERENCES);
    return opening(picture, chosen, random, kind === 'relaxed' ? undefined : SECONDS);
  }

  get countdown(): Countdown | undefined {
    return this.state.countdown ? new Countdown(this.state.countdown) : undefined;
  }

  /** A win stops the clock on the whole seconds that it is paid for. */
  get secondsLeft(): number | undefined {
    const { countdown } = this;
    return this.outcome === 'won' ? countdown?.wholeSecondsLeft : countdown?.secondsLeft;
  }

  get found(): number {
    return this.state.differences.filter(({ found }) => found).length;
  }

  get total(): number {
    return this.state.differences.length;
  }

  get blocked(): boolean {
    return this.state.blockedTicks > 0;
  }

  get outcome(): Outcome | undefined {
    if (this.found === this.total) return 'won';
    return this.state.gaveUp || this.countdown?.expired ? 'lost' : undefined;
  }

  /** Time counts in `relaxed` too, where it breaks ties. */
  get clockRuns(): boolean {
    return !this.outcome;
  }

  get bonus(): number {
    return this.outcome === 'won' ? (this.secondsLeft ?? 0) * POINTS_A_SECOND : 0;
  }

  get score(): number {
    return this.found * POINTS_EACH + this.bonus;
  }

  get board(): string[] {
    return [this.state.picture, `${this.found}/${this.total}`];
  }

  play(move: SpotMove): SpotAnswer {
    if (this.outcome) return { refused: 'over' };
    if (move.type === 'pick') return this.blocked ? { refused: 'blocked' } : this.pick(move);
    if (move.type === 'hint') return this.hint();
    if (move.type === 'next') return { refused: 'notNow' };
    this.state.gaveUp = true;
    return [{ type: 'gaveUp' }];
  }

  tick(): SpotEvent[] {
    const { state } = this;
    if (this.outcome) return [];
    this.countdown?.spend();
    state.heat = Math.max(0, state.heat - 1);
    return this.blocked && --state.blockedTicks === 0 ? [{ type: 'unblocked' }] : [];
  }

  private pick({ x, y, reach = 0, pen = 0 }: PickMove): SpotAnswer {
    const { state } = this;
    const away = (difference: Difference): number => distance(difference, { x, y });
    const [difference] = state.differences
      .filter((each) => away(each) <= Math.max(LEAST_RADIUS, each.radius, reach))
      .sort((a, b) => away(a) - away(b));
    const inRing = state.differences.some((each) => each.found && isInRing(each, pen, { x, y }));
    if (difference ? difference.found : inRing) return { refused: 'alreadyFound' };
    if (!difference) {
      this.punishMiss();
      return [{ type: 'missed', x, y }];
    }
    difference.found = true;
    if (state.hint?.index === state.differences.indexOf(difference)) state.hint = null;
    return [this.reward(difference)];
  }

  protected reward(difference: Difference): SpotEvent {
    return { type: 'found', difference };
  }

  protected punishMiss(): void {
    const { state, countdown } = this;
    if (countdown) countdown.spend(MISS_SECONDS * TICKS_PER_SECOND);
    else if ((state.heat += HEAT.ofMiss) > HEAT.limit) state.blockedTicks = HEAT.block;
  }

  /** The ring is off centre, so that there is still something to find. */
  private hint(): SpotEvent[] {
    const { state } = this;
    const random = new Random(state.random);
    if (!state.hint) {
      const difference = random.pick(state.differences.filter(({ found }) => !found));
      const shift = (): number => Math.round((random.fraction() - 0.5) * (HINT_RADIUS - difference.radius));
      state.hint = {
        x: difference.x + shift(),
        y: difference.y + shift(),
        index: state.differences.indexOf(difference),
      };
    }
    return [{ type: 'hinted' }];
  }
}
