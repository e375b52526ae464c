import { Ticker } from '../../logic/core/Ticker';
import type { Clock } from '../../platform/time/Clock';

/** `idle` is unpaused time in which the game's own clock stands still. It is counted, but needs no frames. */
type Pace = 'stopped' | 'idle' | 'running';

/** Longer than any frame that a player could follow, so a longer one counts as only this. */
export const LONGEST_FRAME_MILLISECONDS = 500;
/** After so long without a frame, the player is no longer ready. */
const STALL_MILLISECONDS = 3000;

interface ClockListener {
  onTicks(ticks: number): void;
  onFrame(): void;
  onStall(): void;
}

/** Feeds real time to a game as whole ticks, but never time in which the player could not see it. */
export class PlayClock {
  private pace: Pace = 'stopped';
  private ticker: Ticker | undefined;
  private seenAt = 0;
  private frames = new AbortController();

  constructor(
    private readonly clock: Clock,
    private readonly listener: ClockListener,
  ) {}

  get fraction(): number {
    return this.pace === 'running' ? (this.ticker?.fraction ?? 1) : 1;
  }

  set(pace: Pace): void {
    if (pace === this.pace) return;
    if (this.pace === 'idle' && pace === 'stopped') this.catchUp();
    this.pace = pace;
    this.seenAt = this.clock.now();
    this.ticker = pace === 'stopped' ? undefined : new Ticker(this.seenAt);
    this.frames.abort();
    if (pace !== 'running') return;
    this.frames = new AbortController();
    this.clock.eachFrame((now) => {
      this.catchUp(now);
      this.listener.onFrame();
    }, this.frames.signal);
  }

  /** Called before each move too, so that it lands on the same tick whatever the display's rate. */
  catchUp(now = this.clock.now()): void {
    const unseen = this.pace === 'running' ? now - this.seenAt : 0;
    this.seenAt = Math.max(this.seenAt, now);
    const hasStalled = unseen >= STALL_MILLISECONDS;
    this.ticker?.skip(hasStalled ? unseen : Math.max(0, unseen - LONGEST_FRAME_MILLISECONDS));
    const ticks = this.ticker?.take(now);
    if (ticks) this.listener.onTicks(ticks);
    if (hasStalled) this.listener.onStall();
  }
}
