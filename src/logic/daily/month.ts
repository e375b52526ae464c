import { addDays, addMonths, epochDay } from '../records/dates';
import { hardness } from './day';

const WEEK = 7;
/** The most that a month can need. With as many in each, turning the page moves no button. */
const ROWS = 6;

/** A month's dates in rows of seven, with gaps before the first and after the last. Weekday 0 is Monday. */
export function weeksOf(month: string, firstWeekday: number): (string | undefined)[][] {
  const first = `${month}-01`;
  const days = epochDay(addMonths(month, 1)) - epochDay(first);
  const gaps = (hardness(first) - firstWeekday + WEEK) % WEEK;
  return Array.from({ length: ROWS }, (_, week) =>
    Array.from({ length: WEEK }, (_, place) => {
      const day = week * WEEK + place - gaps;
      return day >= 0 && day < days ? addDays(first, day) : undefined;
    }),
  );
}
