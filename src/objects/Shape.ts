import { STEP, type Direction, type Point } from '../logic/geometry/direction';
import type { Art } from './Art';
import { ArtImage } from './ArtImage';
import type { Board } from './Board';
import { animate, animateOnly } from './motion';

/** One tile of a sliding board. Every effect starts from where the rules have it. */
export class Shape extends ArtImage {
  constructor(
    board: Board,
    private home: Point,
    art: Art,
  ) {
    super(board, home.x, home.y, art);
  }

  slideTo(home: Point, duration?: number, onComplete?: () => void): void {
    this.home = home;
    const ease = duration ? 'Back.easeInOut' : 'Quad.easeOut';
    animateOnly(this, { ...home, scale: 1, angle: 0, ease, onComplete, ...(duration && { duration }) });
  }

  grow(delay: number): void {
    this.setScale(0);
    animateOnly(this, { scale: 1, delay, duration: 180, ease: 'Back.easeOut' });
  }

  pop(delay: number): void {
    this.setScale(0);
    animateOnly(this, { scale: { from: 1.28, to: 1, start: 0 }, delay, duration: 220 });
  }

  /** A small push that comes back, for a move that cannot be made. */
  bump(direction: Direction): void {
    const { x, y } = STEP[direction];
    this.setPosition(this.home.x, this.home.y).setScale(1).setAngle(0);
    animateOnly(this, { x: this.x + x * 5, y: this.y + y * 5, yoyo: true, duration: 60 });
  }

  cheer(delay: number): void {
    const sway = { scale: { from: 1, to: 1.1 }, angle: { from: 0, to: 6 } };
    animate(this, { ...sway, yoyo: true, delay, duration: 190, ease: 'Sine.easeInOut' });
  }
}
