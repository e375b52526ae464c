import * as v from 'valibot';

/** Checks anything, and gives a `Value`. */
export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** A whole number from 0 up. */
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** YYYY-MM-DD. */
export const IsoDate = v.pipe(v.string(), v.isoDate());
