import * as v from 'valibot';
import { IsoDate, type Schema } from '../core/schemas';
import { ResultSchema } from './Rankings';

const DailyResultSchema = v.object({
  ...v.pick(ResultSchema, ['outcome', 'score', 'ticks', 'endedAt']).entries,
  offset: v.number(),
  helped: v.boolean(),
});
export type DailyResult = v.InferOutput<typeof DailyResultSchema>;

/** First attempts, by date (YYYY-MM-DD) and then by game. */
export type DailyLog = Record<string, Record<string, DailyResult>>;

/** With a month, it holds only that month's days. */
export const dailyLogSchema = (month = ''): Schema<DailyLog> =>
  v.record(v.pipe(IsoDate, v.startsWith(month)), v.record(v.string(), DailyResultSchema));

export const dailySeed = (date: string): string => `daily-${date}`;

export const attemptName = (date: string, game: string): string => `${date}/${game}`;

export function attemptsIn(log: DailyLog): string[] {
  return Object.entries(log).flatMap(([date, day]) =>
    Object.keys(day).map((game) => attemptName(date, game)),
  );
}

/** An attempt that is already here is the first, and stays. */
export function mergeDailyLogs(mine: DailyLog = {}, theirs: DailyLog): DailyLog {
  const dates = Object.keys({ ...mine, ...theirs });
  return Object.fromEntries(dates.map((date) => [date, { ...theirs[date], ...mine[date] }]));
}

/** How one day stands, and the streak as it is now. */
export interface DailyStatus {
  date: string;
  streak: number;
  results: Partial<Record<string, DailyResult>>;
}

export function nextChallenge<Game extends { id: string }>(
  games: readonly Game[],
  { results }: DailyStatus,
): Game | undefined {
  return games.find(({ id }) => !results[id]);
}
