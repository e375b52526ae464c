// Records that only spare work, so that it does not grow with the years. A missing one is made again.
import * as v from 'valibot';
import { ResultSchema, type Result } from './Rankings';
import type { RecordShape } from './Slot';
import { RunSchema, type Run } from './streak';

/** For each of the last few months, the run of days that led up to it. */
export const RUNS: RecordShape<Record<string, Run>> = {
  key: 'runs',
  schema: v.record(v.string(), RunSchema),
};

/** The first result of each long ranking, by that ranking's key. */
export const BESTS: RecordShape<Record<string, Result>> = {
  key: 'bests',
  schema: v.record(v.string(), ResultSchema),
};

/** The keys of the endings that are still to be filed. While it is empty, a visit need not list every key. */
export const PENDING: RecordShape<string[]> = { key: 'pending', schema: v.array(v.string()) };
