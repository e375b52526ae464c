import type { Clock } from '../../time/Clock';

/** Yandex's five minutes, and a margin for a call that is slow to arrive. */
export const PERIOD = 310_000;

/** Counts the calls of one method, of which Yandex allows so many in any five minutes. */
export class RateLimit {
  private times: number[] = [];

  constructor(
    private readonly most: number,
    private readonly clock: Pick<Clock, 'now'>,
  ) {}

  /** Whether a call may be made now. If so, it is counted. */
  take(): boolean {
    const now = this.clock.now();
    this.times = this.times.filter((time) => now - time < PERIOD);
    if (this.times.length >= this.most) return false;
    this.times.push(now);
    return true;
  }
}
