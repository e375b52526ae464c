import type { Deal } from '../core/Deal';
import { epochDay, isDate } from '../records/dates';

/** The mode of a day's deal. No route names it, and no manifest lists it. */
export const DAILY = 'daily';

/** Day 1, a Monday. The archive begins here. */
export const FIRST_DAY = '2026-11-30';

export const dailyDeal = (date: string): Deal => ({ mode: DAILY, seed: date, parameters: {}, atOnce: true });

/** It needs a date that exists, since a deal can come from a file or a link. */
export const isDailyDeal = ({ mode, seed }: Deal): boolean => mode === DAILY && isDate(seed);

/** Today, and the archive. */
export const isOpenDay = (date: string, today: string): boolean =>
  date === today || (date >= FIRST_DAY && date < today);

/** It is 0 or less on a clock that is set before day 1, where today's games must still deal. */
export const dayNumber = (date: string): number => epochDay(date) - epochDay(FIRST_DAY) + 1;

/** From 0 on a Monday to 6 on a Sunday. */
export const hardness = (date: string): number => (((dayNumber(date) - 1) % 7) + 7) % 7;
