import * as v from 'valibot';
import { OUTCOMES } from '../core/Rules';
import { Count } from '../core/schemas';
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

type Comparison = (a: Result, b: Result) => number;
const byScore: Comparison = (a, b) => b.score - a.score || a.ticks - b.ticks;
const winsFirst: Comparison = (a, b) => Number(b.outcome === 'won') - Number(a.outcome === 'won');

const ORDERS = {
  score: byScore,
  /** The score is then a count of moves. */
  time: (a, b) => a.ticks - b.ticks || a.score - b.score,
  /** Wins by time used, then losses by score. */
  race: (a, b) => winsFirst(a, b) || (a.outcome === 'won' ? a.ticks - b.ticks : b.score - a.score),
} satisfies Record<string, Comparison>;
export type RankOrder = keyof typeof ORDERS;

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
    const sorted = [...byId.values()].sort((a, b) => ORDERS[this.order](a, b) || a.endedAt - b.endedAt);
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
