import { clamp } from '../helpers/clamp';
import type { Point } from '../geometry/direction';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from './picture';

const MOST_ZOOM = 3;

/** The part of the picture that both copies show, in picture pixels. It never leaves the picture. */
export class Lens {
  zoom = 1;
  left = 0;
  top = 0;

  /** The point stays where it is on the screen. */
  zoomAbout({ x, y }: Point, factor: number): void {
    const before = this.zoom;
    this.zoom = clamp(before * factor, 1, MOST_ZOOM);
    const kept = 1 - before / this.zoom;
    this.pan({ x: (x - this.left) * kept, y: (y - this.top) * kept });
  }

  pan({ x, y }: Point): void {
    this.left = clamp(this.left + x, 0, PICTURE_WIDTH * (1 - 1 / this.zoom));
    this.top = clamp(this.top + y, 0, PICTURE_HEIGHT * (1 - 1 / this.zoom));
  }

  /** Pans as little as brings the point into view, a margin away from the edge. */
  reveal({ x, y }: Point, margin: number): void {
    const beyond = (value: number, start: number, length: number): number =>
      value - clamp(value, start + margin, start + length / this.zoom - margin);
    this.pan({ x: beyond(x, this.left, PICTURE_WIDTH), y: beyond(y, this.top, PICTURE_HEIGHT) });
  }

  reset(): void {
    this.zoomAbout({ x: 0, y: 0 }, 0);
  }
}
