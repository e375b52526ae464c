import { centreOf, type Area } from '../logic/geometry/Area';
import { URGENT_SECONDS, type Countdown } from '../logic/core/Countdown';
import { palette, tones } from '../palette';
import type { Board } from './Board';
import { animateOnly } from './motion';
import { lettering, ring, type Context } from './paint';
import { LiveDrawing } from './LiveDrawing';

/** Half a degree: finer steps would cost frames that nobody could see. */
const STEPS = 720;

/** Shows a Countdown as a shrinking ring round its seconds. */
export class Pie extends LiveDrawing {
  private shown = { step: -1, seconds: -1 };

  constructor(
    board: Board,
    area: Area,
    colour: string,
    private readonly countdown: Countdown,
  ) {
    super(board, 'pie', (context) => this.paintRing(context, Math.min(area.width, area.height) / 2, colour));
    this.copyPosition(centreOf(area)).follow();
  }

  /** Catches up with the countdown. Returns whether it looks any different now. */
  follow(): boolean {
    const { fractionLeft, secondsLeft: seconds } = this.countdown;
    const step = Math.ceil(fractionLeft * STEPS);
    if (step === this.shown.step && seconds === this.shown.seconds) return false;
    if (seconds <= URGENT_SECONDS && seconds < this.shown.seconds)
      animateOnly(this, { scale: { from: 1.16, to: 1 }, duration: 400 });
    this.shown = { step, seconds };
    return true;
  }

  private paintRing(context: Context, reach: number, colour: string): void {
    const { step, seconds } = this.shown;
    const radius = reach * 0.8;
    ring(context, 0, 0, radius, reach * 0.38, palette.well);
    context.strokeStyle = seconds <= URGENT_SECONDS ? tones.red.face : colour;
    context.beginPath();
    context.arc(0, 0, radius, -Math.PI / 2, ((step / STEPS) * 2 - 0.5) * Math.PI);
    context.stroke();
    const style = { x: 0, y: 0, size: reach * 0.68, maxWidth: reach * 1.02, colour: palette.text };
    lettering(context, String(seconds), style);
  }
}
