import * as v from 'valibot';
import { Count } from '../core/schemas';
import type { DailyLog } from './dailyLog';
import { epochDay, dayOf, type LocalTime } from './dates';

/** Days in a row with a finished challenge that was dealt on its day: all that later days need to know of them. */
export const RunSchema = v.object({
  days: Count,
  lastDay: v.number(),
  /** The time zones in which the last day was played. */
  offsets: v.array(v.number()),
});
export type Run = v.InferOutput<typeof RunSchema>;

/** A flight east can skip a date, so a day also follows on if it does so in the earlier day's time zone. */
function reaches({ lastDay, offsets }: Run, day: number, time: number): boolean {
  return day <= lastDay + 1 || offsets.some((offset) => dayOf({ time, offset }) <= lastDay + 1);
}

/** The run that ends on the log's last day, given the one that came before its first. */
export function runThrough(log: DailyLog, before?: Run): Run | undefined {
  let run = before;
  for (const date of Object.keys(log).sort()) {
    const results = Object.values(log[date] ?? {}).filter(({ late }) => !late);
    if (results.length === 0) continue;
    const lastDay = epochDay(date);
    const time = Math.min(...results.map(({ endedAt }) => endedAt));
    const days = run && reaches(run, lastDay, time) ? run.days + 1 : 1;
    run = { days, lastDay, offsets: [...new Set(results.map(({ offset }) => offset))] };
  }
  return run;
}

/** The run that reaches today or yesterday. A day that has not yet come was played on a wrong clock, and waits. */
export function streak(log: DailyLog, now: LocalTime, before?: Run): number {
  const hasCome = ([date, day]: [string, DailyLog[string]]): boolean =>
    [now, ...Object.values(day)].some(({ offset }) => epochDay(date) <= dayOf({ time: now.time, offset }));
  const run = runThrough(Object.fromEntries(Object.entries(log).filter(hasCome)), before);
  return run && reaches(run, dayOf(now), now.time) ? run.days : 0;
}
