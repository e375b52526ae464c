import * as v from 'valibot';
import { between, Count } from '../../core/schemas';
import { RACK_SIZE } from '../state';

/** By chapter. Each knows one more band of the `Vocabulary` than the last. */
export const RIVALS = ['toad', 'fox', 'lion', 'bat', 'owl'] as const;
export type RivalId = (typeof RIVALS)[number];

/** Every rack holds a common word of this length or more. */
export const LONG_WORD = 7;
/** A golden letter is in a common word of this length or more. */
export const GOLDEN_WORD = 6;

const TWISTS = ['required', 'golden', 'blank', 'picked'] as const;

const RoundPlanSchema = v.pipe(
  v.strictObject({
    tiles: between(LONG_WORD, RACK_SIZE),
    twists: v.optional(v.array(v.picklist(TWISTS)), []),
  }),
  // The other twists need a rack that is dealt to suit them, and picking needs tiles to spare.
  v.check(({ tiles, twists }) => !twists.includes('picked') || (twists.length === 1 && tiles === RACK_SIZE)),
);
export type RoundPlan = v.InferOutput<typeof RoundPlanSchema>;

export const DuelLevelSchema = v.strictObject({
  kind: v.literal('duel'),
  rival: v.picklist(RIVALS),
  /** In percent: the rival's chance of seeing a word, taken once for each letter past the third. */
  eye: between(1, 100),
  /** For each round. */
  seconds: between(10, 120),
  rounds: v.pipe(v.array(RoundPlanSchema), v.minLength(1), v.maxLength(5)),
  /** The points with which a win earns two stars, and three. */
  marks: v.strictObject({ two: Count, three: Count }),
});
export type DuelLevel = v.InferOutput<typeof DuelLevelSchema>;
