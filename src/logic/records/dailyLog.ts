import * as v from 'valibot';
import { IsoDate, type Schema } from '../core/schemas';
import { ResultSchema } from './Rankings';

const DAY = 86_400_000;
const MINUTE = 60_000;

/** An instant, with the minutes by which the player's clock was then ahead of UTC. */
export interface Moment {
  time: number;
  offset: number;
}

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

/** As YYYY-MM. */
export const monthOf = (date: string): string => date.slice(0, 7);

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

/** How today stands. */
export interface DailyStatus {
  date: string;
  streak: number;
  results: Partial<Record<string, DailyResult>>;
  /** Of any day, the oldest first. */
  unfinished: { date: string; game: string }[];
}

export function nextChallenge<Game extends { id: string }>(
  games: readonly Game[],
  { results }: DailyStatus,
): Game | undefined {
  return games.find(({ id }) => !results[id]);
}

/** Days since 1970-01-01. Years start in March here, which puts the leap day last. */
export function dayNumber(date: string): number {
  const [year = 0, month = 1, day = 1] = date.split('-').map(Number);
  const years = month < 3 ? year - 1 : year;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return years * 365 + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day - 719_469;
}

const localDay = (time: number, offset: number): number => Math.floor((time + offset * MINUTE) / DAY);

/**
 * Days in a row with a finished challenge, up to today or yesterday.
 * A flight east can skip a date, so a day also follows on if it does so in the earlier day's time zone.
 */
export function streak(log: DailyLog, now: Moment): number {
  let later = { day: localDay(now.time, now.offset), time: now.time };
  let days = 0;
  for (const date of Object.keys(log).sort().reverse()) {
    const results = Object.values(log[date] ?? {});
    const day = dayNumber(date);
    const followsOn = ({ offset }: DailyResult): boolean =>
      later.day <= day + 1 || localDay(later.time, offset) <= day + 1;
    if (!results.some(followsOn)) break;
    days++;
    later = { day, time: Math.min(...results.map((result) => result.endedAt)) };
  }
  return days;
}
