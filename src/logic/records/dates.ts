// Dates are YYYY-MM-DD and months YYYY-MM, so that they sort as text.
const DAY = 86_400_000;
const MINUTE = 60_000;

/** An instant, with the minutes by which the player's clock was then ahead of UTC. */
export interface LocalTime {
  time: number;
  offset: number;
}

export const monthOf = (date: string): string => date.slice(0, 7);

export function addMonths(month: string, count: number): string {
  const [year = 0, number = 1] = month.split('-').map(Number);
  const months = year * 12 + number - 1 + count;
  return `${Math.floor(months / 12)}-${String((months % 12) + 1).padStart(2, '0')}`;
}

/** Days since 1970-01-01. Years start in March here, which puts the leap day last. */
export function epochDay(date: string): number {
  const [year = 0, month = 1, day = 1] = date.split('-').map(Number);
  const years = month < 3 ? year - 1 : year;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return years * 365 + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day - 719_469;
}

/** As `epochDay` counts. */
export const dayOf = ({ time, offset }: LocalTime): number => Math.floor((time + offset * MINUTE) / DAY);

export const untilMidnight = (now: LocalTime): number =>
  (dayOf(now) + 1) * DAY - now.offset * MINUTE - now.time;

/** The inverse of `epochDay`. */
function dateOfDay(day: number): string {
  let month = `${1969 + Math.floor(day / 365.2425)}-12`;
  while (epochDay(addMonths(month, 1)) <= day) month = addMonths(month, 1);
  return `${month}-${String(day - epochDay(month) + 1).padStart(2, '0')}`;
}

export const addDays = (date: string, count: number): string => dateOfDay(epochDay(date) + count);

/** Whether it is written as YYYY-MM-DD, and exists. */
export const isDate = (text: string): boolean =>
  /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && addDays(text, 0) === text;
