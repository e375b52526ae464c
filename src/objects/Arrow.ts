import { STEP, type Direction, type Point } from '../logic/geometry/direction';
import { palette, tones } from '../palette';
import { ArtImage } from './ArtImage';
import type { Board } from './Board';
import { animate } from './motion';
import { disc, polyline, type Context } from './paint';

/** A hint: a badge that points the way to move. */
export class Arrow extends ArtImage {
  constructor(board: Board, { x, y }: Point, size: number, direction: Direction) {
    const at = (across: number, down: number): Point => ({ x: across * size, y: down * size });
    const paint = (context: Context): void => {
      disc(context, size / 2, size / 2, size / 2, palette.well);
      disc(context, size / 2, size / 2, size * 0.44, tones.mint.face);
      polyline(context, [at(0.28, 0.5), at(0.7, 0.5)], size * 0.1, palette.well);
      polyline(context, [at(0.52, 0.3), at(0.72, 0.5), at(0.52, 0.7)], size * 0.1, palette.well);
    };
    super(board, x, y, { name: 'arrow', width: size, height: size, paint });
    const step = STEP[direction];
    this.setDepth(5).setRotation(Math.atan2(step.y, step.x));
    animate(this, {
      x: x + step.x * size * 0.3,
      y: y + step.y * size * 0.3,
      yoyo: true,
      repeat: 2,
      duration: 240,
    });
  }
}
