import { directionTowards, STEP, type Direction, type Point } from '../../logic/geometry/direction';

/** CSS pixels. A flick is short, whereas a finger that has gone far needs a wide place to come back to. */
const LEAST = 20;
const FAR = 70;
const HOME = 36;
/** How much further a finger must go along the other axis to change its mind, so that a diagonal does not flicker. */
const LOYALTY = 1.25;

/** A move that is being tried, and how far the finger has gone that way. */
export interface Pull {
  direction: Direction;
  length: number;
}

/** One finger's way from where it landed, read as the move that lifting it would make. */
export class Drag {
  private hasGoneFar = false;
  private direction: Direction | undefined;

  constructor(readonly start: Point) {}

  /** Undefined near the start, where lifting makes no move. */
  reach(point: Point): Pull | undefined {
    const [x, y] = [point.x - this.start.x, point.y - this.start.y];
    const along = (direction: Direction): number => x * STEP[direction].x + y * STEP[direction].y;
    const distance = Math.hypot(x, y);
    const nearest = directionTowards(this.start, point);
    this.hasGoneFar ||= distance > FAR;
    if (distance < (this.hasGoneFar ? HOME : LEAST)) this.direction = undefined;
    else if (!this.direction || along(nearest) > along(this.direction) * LOYALTY) this.direction = nearest;
    return this.direction && { direction: this.direction, length: along(this.direction) };
  }
}
