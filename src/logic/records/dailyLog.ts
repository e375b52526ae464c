import * as v from 'valibot';
import { between, Flag, IsoDate, type Schema } from '../core/schemas';
import { MOST_STARS } from '../journey/stars';
import { ResultSchema } from './Rankings';

const DailyResultSchema = v.object({
  ...v.pick(ResultSchema, ['outcome', 'score', 'ticks', 'endedAt']).entries,
  offset: v.number(),
  helped: v.boolean(),
  /** Absent for a game that release 1 dealt. */
  stars: v.optional(between(0, MOST_STARS)),
  /** It was dealt from the archive, and so does nothing for the streak. */
  late: Flag,
});
export type DailyResult = v.InferOutput<typeof DailyResultSchema>;

/** First attempts, by date (YYYY-MM-DD) and then by game. */
export type DailyLog = Record<string, Record<string, DailyResult>>;

/** With a month, it holds only that month's days. */
export const dailyLogSchema = (month = ''): Schema<DailyLog> =>
  v.record(v.pipe(IsoDate, v.startsWith(month)), v.record(v.string(), DailyResultSchema));

export const attemptName = (date: string, game: string): string => `${date}/${game}`;

export function attemptsIn(log: DailyLog): string[] {
  return Object.entries(log).flatMap(([date, day]) =>
    Object.keys(day).map((game) => attemptName(date, game)),
  );
}

/** An attempt that is already here stays, unless it is from the archive and the other came before it, on the day. */
function mergeDays(mine: DailyLog[string] = {}, theirs: DailyLog[string] = {}): DailyLog[string] {
  const kept = Object.entries(mine).filter(([game, { late, endedAt }]) => {
    const other = theirs[game];
    return !(late && other && !other.late && other.endedAt < endedAt);
  });
  return { ...theirs, ...Object.fromEntries(kept) };
}

export function mergeDailyLogs(mine: DailyLog = {}, theirs: DailyLog): DailyLog {
  const dates = Object.keys({ ...mine, ...theirs });
  return Object.fromEntries(dates.map((date) => [date, mergeDays(mine[date], theirs[date])]));
}

/** How one day stands, and the streak as it is now. */
export interface DailyStatus {
  date: string;
  streak: number;
  results: Partial<Record<string, DailyResult>>;
}

/** Undefined where no game of the day could earn any. */
export function starsOfDay(results: DailyStatus['results']): number | undefined {
  const earned = Object.values(results).flatMap((result) => result?.stars ?? []);
  return earned.length > 0 ? earned.reduce((sum, stars) => sum + stars) : undefined;
}

/** Whether any of the day's games came from the archive. */
export const isPlayedLate = (results: DailyStatus['results']): boolean =>
  Object.values(results).some((result) => result?.late);

export function nextChallenge<Game extends { id: string }>(
  games: readonly Game[],
  { results }: DailyStatus,
): Game | undefined {
  return games.find(({ id }) => !results[id]);
}
