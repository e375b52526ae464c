import { centreOf, type Area } from '../logic/geometry/Area';
import { URGENT_SECONDS, type Countdown } from '../logic/core/Countdown';
import { palette, tones } from '../palette';
import { blankArt, type Art } from './Art';
import { Backcloth } from './Backcloth';
import type { Board } from './Board';
import { animateOnly } from './motion';
import { corners, disc, lettering, polyline, ring, roundedBox, type Context } from './paint';

/** Half a degree: finer steps would cost frames that nobody could see. */
const STEPS = 720;
/** In hundredths of the watch's size, from its middle: the dial lies low, to leave room for the crown. */
const DIAL = { x: 0, y: 3, radius: 37 };

function inHundredths(context: Context, size: number): void {
  context.translate(size / 2, size / 2);
  context.scale(size / 100, size / 100);
  context.translate(DIAL.x, DIAL.y);
}

/** All that never changes. It is clear in the middle, and goes over the dial. */
function caseArt(size: number): Art {
  const { face: gold, edge: brass } = tones.yellow;
  const paint = (context: Context): void => {
    inHundredths(context, size);
    roundedBox(context, { x: -8, y: -53, width: 16, height: 11 }, 3, brass);
    roundedBox(context, { x: -8, y: -53, width: 16, height: 5 }, 2.5, gold);
    ring(context, 0, 2.5, 41.5, 6, brass);
    ring(context, 0, 0, 41.5, 6, gold);
    ring(context, 0, 0, 37.5, 3, '#b9770e');
    for (const { x, y } of corners({ x: 0, y: 0 }, 12, 33.5))
      polyline(
        context,
        [
          { x, y },
          { x: x * 0.89, y: y * 0.89 },
        ],
        1.6,
        `${palette.ground}70`,
      );
    polyline(context, corners({ x: 0, y: 0 }, 48, 41.7).slice(38, 45), 2, '#fff6c8');
  };
  return { name: 'watch', width: size, height: size, paint };
}

/**
 * Shows a Countdown as a pocket watch, with a shrinking slice of its dial behind the seconds. As a backcloth it has a
 * small canvas of its own, so time passes without the whole stage being drawn.
 */
export class Pie extends Backcloth {
  private readonly watchCase: HTMLCanvasElement;
  private shown = { step: -1, seconds: -1 };

  constructor(
    board: Board,
    area: Area,
    private readonly colour: string,
    private readonly countdown: Countdown,
  ) {
    const size = Math.floor(Math.min(area.width, area.height));
    const { x, y } = centreOf(area);
    super(board, x - size / 2, y - size / 2, blankArt('pie', { width: size, height: size }));
    this.watchCase = board.art.canvasOf(caseArt(size));
    this.setVisible(size > 0).follow();
  }

  /** Catches up with the countdown. Returns whether it has begun a beat, which needs the stage's frames. */
  follow(): boolean {
    const { fractionLeft, secondsLeft: seconds } = this.countdown;
    const step = Math.ceil(fractionLeft * STEPS);
    if (step === this.shown.step && seconds === this.shown.seconds) return false;
    const beats = seconds <= URGENT_SECONDS && seconds < this.shown.seconds;
    if (beats) animateOnly(this, { scale: { from: 1.16, to: 1 }, duration: 400 });
    this.shown = { step, seconds };
    this.repaint((context) => {
      context.save();
      inHundredths(context, this.width);
      this.paintDial(context);
      context.restore();
      context.resetTransform();
      context.drawImage(this.watchCase, 0, 0);
    });
    return beats;
  }

  private paintDial(context: Context): void {
    const { step, seconds } = this.shown;
    disc(context, 0, 0, DIAL.radius, palette.text);
    context.fillStyle = seconds <= URGENT_SECONDS ? tones.red.face : this.colour;
    context.beginPath();
    context.moveTo(0, 0);
    context.arc(0, 0, DIAL.radius, (1.5 - (step / STEPS) * 2) * Math.PI, 1.5 * Math.PI);
    context.fill();
    lettering(context, String(seconds), { x: 0, y: 0, size: 39, maxWidth: 54, colour: palette.ground });
  }
}
