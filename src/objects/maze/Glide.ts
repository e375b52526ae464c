import type { Point } from '../../logic/geometry/direction';

/** No figure covers this many cells in one tick, so it is a tunnel or a new life. */
const JUMP = 0.4;

/** Places a figure between two ticks, so that it moves evenly on a display of any rate. */
export class Glide {
  private last: (Point & { ticks: number }) | undefined;
  private velocity: Point = { x: 0, y: 0 };

  /** After a jump in time, the way that it came says nothing of its speed. */
  forget(): void {
    this.last = undefined;
    this.velocity = { x: 0, y: 0 };
  }

  at({ x, y }: Point, ticks: number, fraction: number): Point {
    const { last } = this;
    if (last && ticks > last.ticks) {
      const velocity = { x: (x - last.x) / (ticks - last.ticks), y: (y - last.y) / (ticks - last.ticks) };
      this.velocity = Math.hypot(velocity.x, velocity.y) < JUMP ? velocity : { x: 0, y: 0 };
    }
    this.last = { x, y, ticks };
    return { x: x - this.velocity.x * (1 - fraction), y: y - this.velocity.y * (1 - fraction) };
  }
}
