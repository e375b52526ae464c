import { centreOf, type Area } from '../../logic/geometry/Area';
import type { Art } from '../Art';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { animate, isCalm } from '../motion';
import { corners, disc, polygon, star } from '../paint';
import { GILT, PINK } from './colours';

/** It is painted at the size at which it is shown off, and pinned up smaller. */
const PINNED_SCALE = 0.4;
const MIDDLE = { x: 0, y: 0 };

function rosetteArt(width: number): Art {
  const paint: Art['paint'] = (context) => {
    context.transform(width / 100, 0, 0, width / 100, width / 2, width / 2);
    for (const [side, colour] of [
      [-1, '#1d8496'],
      [1, '#2fa9b8'],
    ] as const) {
      const tail = [
        [-2, 20],
        [24, 14],
        [42, 80],
        [25, 73],
        [14, 88],
      ] as const;
      polygon(
        context,
        tail.map(([x, y]) => ({ x: side * x, y })),
        1.5,
        colour,
      );
    }
    polygon(context, corners(MIDDLE, 32, 46, 40), 3.5, '#fff');
    polygon(context, corners(MIDDLE, 32, 44, 38), 2.5, PINK);
    polygon(context, corners(MIDDLE, 32, 31, 36), 1.5, '#c22a7c');
    disc(context, 0, 1.5, 28, GILT.dark);
    disc(context, 0, 0, 28, GILT.light);
    disc(context, 0, 0, 24, GILT.face);
    star(context, { x: 0, y: 2.5 }, 20, GILT.dark);
    star(context, { x: 0, y: 0.5 }, 20, '#fff');
  };
  return { name: 'rosette', width, height: Math.round(width * 1.4), paint };
}

/** The prize that is pinned to the corner of a solved picture. */
export class Rosette extends ArtImage {
  constructor(
    board: Board,
    private readonly opening: Area,
  ) {
    const width = Math.round(Math.min(opening.width, opening.height) * 0.5);
    const inset = width * PINNED_SCALE * 0.45;
    super(board, opening.x + opening.width - inset, opening.y + inset * 0.8, rosetteArt(width));
    this.setOrigin(0.5, 0.36).setScale(PINNED_SCALE).setAngle(10).setDepth(7);
  }

  /** Shows it off in the middle first. */
  award(): void {
    if (isCalm(this.scene)) return;
    const { x, y, scale, angle } = this;
    const pin = (): void =>
      animate(this, { x, y, scale, angle, delay: 480, duration: 320, ease: 'Cubic.easeInOut' });
    this.copyPosition(centreOf(this.opening)).setScale(0).setAngle(-70);
    animate(this, { scale: 1, angle: 0, delay: 350, duration: 420, ease: 'Back.easeOut', onComplete: pin });
  }
}
