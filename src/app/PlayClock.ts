import { Ticker } from '../logic/Ticker';

/** Feeds real time to a game as whole ticks, in animation frames of its own so that Phaser's loop can sleep. */
export class PlayClock {
  private ticker: Ticker | undefined;
  private frame = 0;

  constructor(
    private readonly onTicks: (ticks: number) => void,
    private readonly onFrame: () => void,
  ) {}

  get fraction(): number {
    return this.ticker?.fraction ?? 1;
  }

  setRunning(running: boolean): void {
    if (running === (this.ticker !== undefined)) return;
    cancelAnimationFrame(this.frame);
    this.ticker = running ? new Ticker(performance.now()) : undefined;
    if (running) this.requestFrame();
  }

  /** Called before each move too, so that it lands on the same tick whatever the display's rate. */
  catchUp(now = performance.now()): void {
    const ticks = this.ticker?.take(now);
    if (ticks) this.onTicks(ticks);
  }

  private requestFrame(): void {
    this.frame = requestAnimationFrame((now) => {
      this.requestFrame();
      this.catchUp(now);
      this.onFrame();
    });
  }
}
