import { TICKS_PER_SECOND } from './Countdown';

/** Turns real time into whole ticks, so that a game's speed does not follow the display's. */
export class Ticker {
  private given = 0;
  private due = 0;

  constructor(private startMilliseconds: number) {}

  /** How far time has gone into the next tick, from 0 to 1, for drawing between two ticks. */
  get fraction(): number {
    return this.due - this.given;
  }

  /** Leaves this much time uncounted. */
  skip(milliseconds: number): void {
    this.startMilliseconds += milliseconds;
  }

  /** The ticks that have come due since the last call. */
  take(nowMilliseconds: number): number {
    this.due = Math.max(this.due, ((nowMilliseconds - this.startMilliseconds) * TICKS_PER_SECOND) / 1000);
    const ticks = Math.floor(this.due) - this.given;
    this.given += ticks;
    return ticks;
  }
}
