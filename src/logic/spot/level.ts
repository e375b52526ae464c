import * as v from 'valibot';
import { TICKS_PER_SECOND } from '../core/Countdown';
import { between } from '../core/schemas';
import { clamp } from '../helpers/clamp';
import { MOST_DIFFERENCES } from './chooseChanges';
import { SUBTLETIES, type Subtlety } from './freshChanges';

const LevelSchema = v.strictObject({
  picture: v.string(),
  differences: between(3, MOST_DIFFERENCES),
  subtlety: v.picklist(Object.keys(SUBTLETIES) as Subtlety[]),
  /** The clock, in fours so that the marks are whole. The tutorial has none. */
  seconds: v.optional(v.pipe(between(20, 180), v.multipleOf(4))),
  /** The second copy is mirrored. */
  mirror: v.optional(v.literal(true)),
  /** It is dark but for a torch with this radius, in picture pixels. */
  torch: v.optional(between(100, 300)),
  /** There is one copy, which takes this many seconds to turn into the other. Any quicker could be a flash. */
  turn: v.optional(between(3, 12)),
});
export type Level = v.InferOutput<typeof LevelSchema>;

/** For a level of one of these pictures. */
export const levelSchema = (pictures: readonly string[]): v.GenericSchema<unknown, Level> =>
  v.strictObject({ ...LevelSchema.entries, picture: v.picklist(pictures) });

/** The share of each turn for which the picture rests, as the one copy or as the other. */
const REST = 0.2;

/** How far a turning picture has become its second copy, from 0 to 1. It goes at an even pace, which draws the eye least. */
export function blendAt(ticks: number, turnSeconds: number): number {
  const turns = ticks / TICKS_PER_SECOND / turnSeconds;
  const there = 1 - Math.abs((turns % 2) - 1);
  return clamp((there - REST / 2) / (1 - REST), 0, 1);
}
