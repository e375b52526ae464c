import * as v from 'valibot';

/** A finished game on its way into the records. It is stored first, so that a killed tab loses nothing. */
export const EndingSchema = v.object({
  /** The game's id, and the key of the save that is to go. */
  id: v.string(),
  saveKey: v.string(),
  /** What to merge into which slots. */
  records: v.record(v.string(), v.unknown()),
});
export type Ending = v.InferOutput<typeof EndingSchema>;

export const ENDINGS = 'ending/';
