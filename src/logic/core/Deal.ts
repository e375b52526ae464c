import * as v from 'valibot';

export const DealSchema = v.object({
  mode: v.string(),
  seed: v.string(),
  /** The game's own route parameters, as text. */
  parameters: v.record(v.string(), v.string()),
  /** Play begins without any first step that the game has, such as a tap to shuffle. */
  atOnce: v.boolean(),
});

/** All that decides how a game starts. A challenge link is a deal written as a route. */
export type Deal = v.InferOutput<typeof DealSchema>;
