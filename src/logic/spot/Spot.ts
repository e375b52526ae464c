import * as v from 'valibot';
import { Countdown, CountdownSchema, TICKS_PER_SECOND } from '../core/Countdown';
import type { Point } from '../geometry/direction';
import { oneOf } from '../core/parameters';
import { Random, RandomSchema } from '../core/Random';
import type { Deal } from '../core/Deal';
import type { Outcome, Refusal, Rules } from '../core/Rules';
import { Count, upTo } from '../core/schemas';
import { chooseChanges, DIFFERENCES } from './chooseChanges';
import { LARGEST_RADIUS, PICTURE_HEIGHT, PICTURE_WIDTH, type Change } from './picture';
import { isInRing } from './ring';

const SECONDS = 80;
export const MISS_SECONDS = 5;
export const POINTS_EACH = 100;
const POINTS_A_SECOND = 10;
const LEAST_RADIUS = 20;
export const HINT_RADIUS = 125;

/** Without a clock, each miss adds heat that cools with time. Too much blocks input for a moment. */
const HEAT = { ofMiss: 2 * TICKS_PER_SECOND, limit: 4 * TICKS_PER_SECOND, block: 3 * TICKS_PER_SECOND };

const DifferenceSchema = v.object({
  /** The id of the picture's change. */
  change: v.string(),
  x: upTo(PICTURE_WIDTH),
  y: upTo(PICTURE_HEIGHT),
  radius: upTo(LARGEST_RADIUS),
  /** The copy that shows the change. */
  copy: v.picklist([0, 1]),
  found: v.boolean(),
});
export type Difference = v.InferOutput<typeof DifferenceSchema>;

export const SpotSchema = v.object({
  picture: v.string(),
  differences: v.pipe(v.array(DifferenceSchema), v.length(DIFFERENCES)),
  /** Null in `relaxed`. */
  countdown: v.nullable(CountdownSchema),
  gaveUp: v.boolean(),
  heat: Count,
  blockedTicks: v.pipe(Count, v.maxValue(HEAT.block)),
  /** The middle of a ring that holds the difference with this index. */
  hint: v.nullable(v.object({ x: v.number(), y: v.number(), index: Count })),
  random: RandomSchema,
});
export type SpotState = v.InferOutput<typeof SpotSchema>;

/** All in picture pixels. */
const PickSchema = v.object({
  type: v.literal('pick'),
  x: v.number(),
  y: v.number(),
  /** The least hit radius that the device needs, such as a fingertip's. */
  reach: v.optional(v.number()),
  /** The width of a ring's line, as the player sees it. */
  pen: v.optional(v.number()),
});

export const SpotMoveSchema = v.variant('type', [
  PickSchema,
  v.object({ type: v.picklist(['hint', 'giveUp']) }),
]);
type SpotMove = v.InferOutput<typeof SpotMoveSchema>;

export type SpotEvent =
  | { type: 'found'; difference: Difference }
  | ({ type: 'missed' } & Point)
  | { type: 'hinted' | 'gaveUp' | 'unblocked' };

export class Spot implements Rules<SpotState, SpotMove, SpotEvent> {
  constructor(readonly state: SpotState) {}

  static deal({ mode, seed }: Deal, picture: string, changes: readonly Change[]): SpotState {
    const kind = oneOf('mode', mode, ['classic', 'relaxed', 'expert']);
    const random = Random.stream(seed, `differences ${picture}`);
    const differences = chooseChanges(changes, kind === 'expert', random).map(
      ({ id, x, y, radius }): Difference => ({
        change: id,
        x,
        y,
        radius,
        copy: random.pick([0, 1] as const),
        found: false,
      }),
    );
    const countdown = kind === 'relaxed' ? null : Countdown.of(SECONDS);
    return {
      picture,
      differences,
      countdown,
      gaveUp: false,
      heat: 0,
      blockedTicks: 0,
      hint: null,
      random: random.state,
    };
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

  get blocked(): boolean {
    return this.state.blockedTicks > 0;
  }

  get outcome(): Outcome | undefined {
    if (this.found === DIFFERENCES) return 'won';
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
    return [this.state.picture, `${this.found}/${DIFFERENCES}`];
  }

  play(move: SpotMove): SpotEvent[] | Refusal<'over' | 'blocked' | 'alreadyFound'> {
    if (this.outcome) return { refused: 'over' };
    if (move.type === 'pick') return this.blocked ? { refused: 'blocked' } : this.pick(move);
    if (move.type === 'hint') return this.hint();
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

  private pick({
    x,
    y,
    reach = 0,
    pen = 0,
  }: v.InferOutput<typeof PickSchema>): SpotEvent[] | Refusal<'alreadyFound'> {
    const { state } = this;
    const distance = (difference: Difference): number => Math.hypot(difference.x - x, difference.y - y);
    const [difference] = state.differences
      .filter((each) => distance(each) <= Math.max(LEAST_RADIUS, each.radius, reach))
      .sort((a, b) => distance(a) - distance(b));
    const inRing = state.differences.some((each) => each.found && isInRing(each, pen, { x, y }));
    if (difference ? difference.found : inRing) return { refused: 'alreadyFound' };
    if (!difference) {
      this.punishMiss();
      return [{ type: 'missed', x, y }];
    }
    difference.found = true;
    if (state.hint?.index === state.differences.indexOf(difference)) state.hint = null;
    return [{ type: 'found', difference }];
  }

  private punishMiss(): void {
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
