import * as v from 'valibot';
import { DealSchema } from './Deal';
import { PackedLogSchema } from './Replay';
import { Count, Flag, IsoDate } from './schemas';

/** Why a game is being played. Each kind has its class in `app/origins`. */
const OriginTagSchema = v.variant('kind', [
  v.object({ kind: v.literal('free') }),
  v.object({ kind: v.literal('link') }),
  /** `late` was dealt from the archive, and `again` is practice after the first attempt. */
  v.object({ kind: v.literal('daily'), date: IsoDate, late: Flag, again: Flag }),
  /** `seed` is a link's, which every try at the level then keeps. */
  v.object({ kind: v.literal('level'), seed: v.optional(v.string()) }),
  /** `code` is the route's `race`. */
  v.object({ kind: v.literal('race'), code: v.string() }),
]);
export type OriginTag = v.InferOutput<typeof OriginTagSchema>;
export type DailyTag = Extract<OriginTag, { kind: 'daily' }>;

export const SaveSchema = v.object({
  /** Given with the deal, and passed on to the result, so that a game finished twice is ranked once. */
  id: v.string(),
  origin: OriginTagSchema,
  deal: DealSchema,
  /** The game's own schema checks it, once its code has loaded. */
  state: v.unknown(),
  /** A damaged one is dropped, since the game can go on without it. */
  log: v.fallback(v.optional(PackedLogSchema), undefined),
  /** Only in a save without a log, such as one of format 1: the states that undo leads back to. */
  history: v.optional(v.array(v.unknown())),
  /** The time that the game's own clock has run, which is what ranks it. */
  ticks: Count,
  /** The time that it has been in play and not paused. */
  elapsed: Count,
  moved: v.boolean(),
  /** A hint or an undo was used. */
  helped: v.boolean(),
  /** A hint was used, which in a level costs a star. */
  hinted: v.optional(v.literal(true)),
  /** Grows with each change, in whichever tab, so that an older position never replaces a newer. */
  revision: v.optional(Count),
});
export type Save = v.InferOutput<typeof SaveSchema>;

export const hasBegun = (save: Save): boolean => save.moved || save.ticks > 0;

/** A hint before the first move begins nothing, but dealing the game again must not wipe it out. */
export const isUntouched = (save: Save): boolean => !hasBegun(save) && !save.helped;

const revisionOf = (data: unknown): number | undefined =>
  (data as Partial<Save> | null | undefined)?.revision;

/** Whether both are saves, and the first is from before the second. */
export const isOlderSave = (data: unknown, other: unknown): boolean =>
  data !== undefined && (revisionOf(data) ?? 0) < (revisionOf(other) ?? 0);

/** A save that this release cannot play. */
export class DamagedSave extends Error {}
