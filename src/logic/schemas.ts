import * as v from 'valibot';

/** A whole number from 0 up. */
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
