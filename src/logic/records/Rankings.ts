import * as v from 'valibot';
import { OUTCOMES } from '../core/Rules';
import { Count } from '../core/schemas';
import { compareKeys } from '../helpers/compareKeys';
import { cleanName } from './names';

export const RANKINGS_KEPT = 200;

export const ResultSchema = v.object({
  id: v.string(),
  name: v.string(),
  outcome: v.picklist(OUTCOMES),
  score: Count,
  ticks: Count,
  /** One more column of the game's own, such as the longest word. */
  detail: v.optional(v.string()),
  /** Milliseconds since 1970. */
  endedAt: v.pipe(Count, v.maxValue(8.64e15)),
});
export type Result = v.InferOutput<typeof ResultSchema>;
export const RankingsSchema = v.array(ResultSchema);

/** Each gives a result's sort key. */
const ORDERS = {
  score: ({ score, ticks }) => [-score, ticks],
  /** The score is then a count of moves. */
  time: ({ score, ticks }) => [ticks, score],
  /** Wins by time used, then losses by score. */
  race: ({ outcome, score, ticks }) => (outcome === 'won' ? [0, ticks] : [1, -score]),
} satisfies Record<string, (result: Result) => number[]>;
export type RankOrder = keyof typeof ORDERS;

export const rankKey = (order: RankOrder, result: Result): number[] => ORDERS[order](result);

/** Whether a result's time, rather than its score, is what ranks it. */
export function ranksByTime(order: RankOrder | undefined, result: Pick<Result, 'outcome'>): boolean {
  return order === 'time' || (order === 'race' && result.outcome === 'won');
}

/** The best results of one game and mode, best first. */
export class Rankings {
  constructor(
    readonly order: RankOrder,
    readonly results: readonly Result[] = [],
  ) {}

  /** A result that is already here stays as it is, so adding twice equals adding once. */
  with(additions: readonly Result[]): Rankings {
    const byId = new Map([...additions, ...this.results].map((result) => [result.id, result]));
    const keyOf = ORDERS[this.order];
    const sorted = [...byId.values()].sort(
      (a, b) => compareKeys(keyOf(a), keyOf(b)) || a.endedAt - b.endedAt,
    );
    return new Rankings(this.order, sorted.slice(0, RANKINGS_KEPT));
  }

  /** A first loss has beaten nothing. */
  isRecord({ id, score }: Result): boolean {
    return this.placeOf(id) === 1 && score > 0 && this.results.length > 1;
  }

  /** From 1; undefined for a result that was not kept. */
  placeOf(id: string): number | undefined {
    return this.results.findIndex((result) => result.id === id) + 1 || undefined;
  }
}

/** Their names are cut to what could have been typed. */
export function mergeResults(mine: Result[], theirs: Result[], order: RankOrder): Result[] {
  const best = new Rankings(order).with(theirs).results;
  const named = best.map((result) => ({ ...result, name: cleanName(result.name) }));
  return [...new Rankings(order, mine).with(named).results];
}
