import { onAbort } from '../../logic/helpers/signals';

/** Real time, in milliseconds. The flow gets it from here, so that a test can put its own in its place. */
export class Clock {
  now(): number {
    return performance.now();
  }

  /** Never resolves if the signal aborts first. */
  wait(milliseconds: number, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      if (signal) onAbort(signal, () => clearTimeout(timer));
    });
  }

  /** Animation frames apart from Phaser's, so that its loop can sleep. */
  eachFrame(listener: (now: number) => void, signal: AbortSignal): void {
    const run = (now: number): void => {
      frame = requestAnimationFrame(run);
      listener(now);
    };
    let frame = requestAnimationFrame(run);
    onAbort(signal, () => cancelAnimationFrame(frame));
  }
}
