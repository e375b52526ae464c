import { Ticker } from '../../logic/core/Ticker';
import type { Clock } from '../../platform/time/Clock';

/** `idle` is unpaused time in which the game's own clock stands still. It is counted, but needs no frames. */
type Pace = 'stopped' | 'idle' | 'running';

/** Feeds real time to a game as whole ticks. */
export class PlayClock {
  private pace: Pace = 'stopped';
  private ticker: Ticker | undefined;
  private frames = new AbortController();

  constructor(
    private readonly clock: Clock,
    private readonly onTicks: (ticks: number) => void,
    private readonly onFrame: () => void,
  ) {}

  get fraction(): number {
    return this.pace === 'running' ? (this.ticker?.fraction ?? 1) : 1;
  }

  set(pace: Pace): void {
    if (pace === this.pace) return;
    if (this.pace === 'idle' && pace === 'stopped') this.catchUp();
    this.pace = pace;
    this.ticker = pace === 'stopped' ? undefined : new Ticker(this.clock.now());
    this.frames.abort();
    if (pace !== 'running') return;
    this.frames = new AbortController();
    this.clock.eachFrame((now) => {
      this.catchUp(now);
      this.onFrame();
    }, this.frames.signal);
  }

  /** Called before each move too, so that it lands on the same tick whatever the display's rate. */
  catchUp(now = this.clock.now()): void {
    const ticks = this.ticker?.take(now);
    if (ticks) this.onTicks(ticks);
  }
}
