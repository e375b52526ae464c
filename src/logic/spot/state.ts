import * as v from 'valibot';
import { CountdownSchema, TICKS_PER_SECOND } from '../core/Countdown';
import { RandomSchema } from '../core/Random';
import { Count, upTo } from '../core/schemas';
import { DIFFERENCES, MOST_DIFFERENCES } from './chooseChanges';
import { LARGEST_RADIUS, PICTURE_HEIGHT, PICTURE_WIDTH } from './picture';

/** Without a clock, each miss adds heat that cools with time. Too much blocks input for a moment. */
export const HEAT = {
  ofMiss: 2 * TICKS_PER_SECOND,
  limit: 4 * TICKS_PER_SECOND,
  block: 3 * TICKS_PER_SECOND,
};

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

const RunSchema = v.object({
  /** The changes of every picture, as `nameChanges` writes them. */
  plan: v.string(),
  /** The picture in play, from 0. */
  stage: Count,
  score: Count,
  /** What the next find's points are multiplied by. */
  multiplier: v.pipe(Count, v.minValue(1)),
  /** The ticks until the multiplier drops. */
  streakLeft: Count,
});
export type Run = v.InferOutput<typeof RunSchema>;

const StateSchema = v.object({
  picture: v.string(),
  differences: v.pipe(v.array(DifferenceSchema), v.minLength(1), v.maxLength(MOST_DIFFERENCES)),
  /** Null in `relaxed` and in the tutorial. */
  countdown: v.nullable(CountdownSchema),
  gaveUp: v.boolean(),
  heat: Count,
  blockedTicks: v.pipe(Count, v.maxValue(HEAT.block)),
  /** The middle of a ring that holds the difference with this index. */
  hint: v.nullable(v.object({ x: v.number(), y: v.number(), index: Count })),
  random: RandomSchema,
  /** Only in a level. */
  misses: v.optional(Count),
  /** Only in a marathon. */
  run: v.optional(RunSchema),
});

export const SpotSchema = v.pipe(
  StateSchema,
  v.check(
    ({ differences, misses, run }) => (misses ?? run) !== undefined || differences.length === DIFFERENCES,
  ),
);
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

export type PickMove = v.InferOutput<typeof PickSchema>;

export const SpotMoveSchema = v.variant('type', [
  PickSchema,
  v.object({ type: v.picklist(['hint', 'giveUp']) }),
  /** In a marathon: the next picture is ready to be shown. */
  v.object({ type: v.literal('next') }),
]);
export type SpotMove = v.InferOutput<typeof SpotMoveSchema>;
