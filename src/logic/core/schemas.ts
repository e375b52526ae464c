import * as v from 'valibot';

/** Checks anything, and gives a `Value`. */
export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** A whole number from 0 up. */
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** True, or left out. */
export const Flag = v.optional(v.literal(true));

export const between = (least: number, most: number): Schema<number> =>
  v.pipe(Count, v.minValue(least), v.maxValue(most));

/** Any number from 0 to this. A save can come from a file, so whatever sizes a drawing or a wait needs a bound. */
export const upTo = (most: number): Schema<number> => v.pipe(v.number(), v.minValue(0), v.maxValue(most));

/** YYYY-MM-DD. */
export const IsoDate = v.pipe(v.string(), v.isoDate());
