import type { LateContent } from '../../games/GameCode';
import { Listeners } from '../../logic/helpers/Listeners';
import { within } from '../../logic/helpers/signals';
import type { Progress } from '../../platform/files/download';
import { withLoadingBar } from '../loading';
import type { Services } from '../Services';

/** The clock stands still meanwhile, so the board may not stay in view for long. */
const GRACE_MILLISECONDS = 4000;

/** Loads a game's `LateContent` behind its board, and keeps back the moves that cannot do without it. */
export class LateArrival {
  private readonly onNeeded = new Listeners();
  private readonly held: unknown[] = [];
  private progress: Progress | undefined;
  private attempt: Promise<void> | undefined;
  private hasAllBytes = false;

  constructor(
    private readonly services: Services,
    private readonly late: LateContent,
  ) {
    this.attempt = late.load((fraction) => {
      this.hasAllBytes = fraction === 1;
      this.progress?.(fraction);
    });
    // `arrive` meets the failure.
    this.attempt.catch(() => undefined);
  }

  /** Where the connection has outrun the drawing of the board, play does not begin by halves. */
  get isAllButThere(): boolean {
    return this.hasAllBytes;
  }

  /** Returns whether the move has to wait. Those that follow it do too, so that their order stays. */
  holds(move: unknown): boolean {
    if (this.held.length === 0 && !this.late.isNeededFor(move)) return false;
    this.held.push(move);
    this.onNeeded.tell();
    return true;
  }

  /** Resolves to the moves that have waited. The loading bar comes up only if the player is kept waiting. */
  async arrive(outer: AbortSignal): Promise<unknown[]> {
    const { services, late } = this;
    await within(outer, (signal) =>
      Promise.race([
        this.attempt?.catch(() => undefined),
        this.onNeeded.next(signal),
        services.clock.wait(GRACE_MILLISECONDS, signal),
      ]),
    );
    await withLoadingBar(services, outer, 'toMenu', (progress) => {
      const { attempt = late.load(progress) } = this;
      this.progress = progress;
      this.attempt = undefined;
      return attempt;
    });
    services.loading.hide();
    return this.held;
  }
}
