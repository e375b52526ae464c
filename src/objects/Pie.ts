import type Phaser from 'phaser';
import { centreOf, type Area } from '../logic/Area';
import { URGENT_SECONDS, type Countdown } from '../logic/Countdown';
import { palette, tones } from '../palette';
import { Baked } from './Baked';
import { animateOnly } from './motion';
import { lettering, ring } from './paint';

/** Half a degree: finer steps would cost frames that nobody could see. */
const STEPS = 720;

/** Shows a Countdown as a shrinking ring round its seconds. */
export class Pie extends Baked {
  private shown = { step: -1, seconds: -1 };

  constructor(
    scene: Phaser.Scene,
    area: Area,
    private readonly colour: string,
  ) {
    const size = Math.floor(Math.min(area.width, area.height));
    const { x, y } = centreOf(area);
    super(scene, x, y, { name: 'pie', width: size, height: size, paint: () => undefined });
    scene.add.existing(this);
  }

  /** Returns whether it looks any different now. */
  show({ fractionLeft, secondsLeft: seconds }: Countdown): boolean {
    const step = Math.ceil(fractionLeft * STEPS);
    if (step === this.shown.step && seconds === this.shown.seconds) return false;
    const urgent = seconds <= URGENT_SECONDS;
    if (urgent && seconds < this.shown.seconds)
      animateOnly(this, { scale: { from: 1.16, to: 1 }, duration: 400 });
    this.shown = { step, seconds };

    const middle = this.width / 2;
    const radius = middle * 0.8;
    this.repaint((context) => {
      ring(context, middle, middle, radius, middle * 0.38, palette.well);
      context.strokeStyle = urgent ? tones.red.face : this.colour;
      context.beginPath();
      context.arc(middle, middle, radius, -Math.PI / 2, (fractionLeft * 2 - 0.5) * Math.PI);
      context.stroke();
      const size = middle * 0.68;
      lettering(context, String(seconds), {
        x: middle,
        y: middle,
        size,
        maxWidth: middle * 1.02,
        colour: palette.text,
      });
    });
    return true;
  }
}
