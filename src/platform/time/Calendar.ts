import type { Moment } from '../../logic/records/dailyLog';

/** The player's own date and time. */
export class Calendar {
  now(): Moment {
    return { time: Date.now(), offset: -new Date().getTimezoneOffset() };
  }

  /** As YYYY-MM-DD. */
  today(): string {
    const { time, offset } = this.now();
    return new Date(time + offset * 60_000).toISOString().slice(0, 10);
  }
}
