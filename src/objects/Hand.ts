import type { Point } from '../logic/geometry/direction';
import type { Art } from './Art';
import { ArtImage } from './ArtImage';
import type { Board } from './Board';
import { animate, isCalm } from './motion';

/** In a box of 100 by 120, with the fingertip at `TIP`. */
const GLOVE =
  'M27 66V16a11 11 0 0 1 22 0v28c4-7 15-6 17 2c5-6 14-3 15 5c6-3 13 1 13 9v20c0 11-4 17-9 23H39C29 95 19 85 8 69c-7-11 7-19 15-9Z';
const CREASES = 'M49 44v17M66 46v16M81 51v13';
const TIP = { x: 0.38, y: 0.05 };
/** Then it rests, so that a still board draws no frames. */
const TIMES = 4;

function handArt(width: number): Art {
  const paint: Art['paint'] = (context) => {
    const glove = new Path2D(GLOVE);
    const cuff = new Path2D();
    cuff.roundRect(34, 100, 56, 16, 6);
    context.scale(width / 100, width / 100);
    Object.assign(context, { lineWidth: 5, lineJoin: 'round', lineCap: 'round', strokeStyle: '#241b5c' });
    for (const [part, colour] of [
      [glove, '#fff'],
      [cuff, '#ffd23f'],
    ] as const) {
      context.fillStyle = colour;
      context.fill(part);
      context.stroke(part);
    }
    context.lineWidth = 3.5;
    context.stroke(new Path2D(CREASES));
  };
  return { name: 'hand', width, height: width * 1.2, paint };
}

/** The tutorial's pointing hand. */
export class Hand extends ArtImage {
  constructor(board: Board, width: number) {
    super(board, 0, 0, handArt(width));
    this.setOrigin(TIP.x, TIP.y).setDepth(9).setVisible(false);
  }

  tap(point: Point): void {
    this.appear(point);
    animate(this, {
      scale: 0.82,
      duration: 260,
      delay: 250,
      repeatDelay: 380,
      yoyo: true,
      repeat: TIMES - 1,
    });
  }

  /** It rests at the swipe's end. A still hand shows no direction, so draw an arrow too. */
  swipe(from: Point, to: Point): void {
    this.appear(isCalm(this.scene) ? to : from);
    animate(this, {
      ...to,
      duration: 620,
      delay: 250,
      hold: 380,
      repeatDelay: 160,
      repeat: TIMES - 1,
      ease: 'Cubic.easeInOut',
    });
  }

  hide(): void {
    this.scene.tweens.killTweensOf(this);
    this.setVisible(false);
  }

  private appear({ x, y }: Point): void {
    this.hide();
    this.setPosition(x, y).setScale(1).setVisible(true);
  }
}
