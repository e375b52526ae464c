import type { Direction } from '../../logic/geometry/direction';

/** A flick is over by then, so a finger that is still down is leading the gap. */
const FLICK_MILLISECONDS = 280;

export interface StrokeMoves {
  swipe(direction: Direction): void;
  /** Slides the tile in this cell, if it is in line with the gap. */
  slideFrom(cell: number): void;
}

/**
 * A finger that sets out from the gap. That is how a drag through the tiles begins, but a swipe may begin there too,
 * and means the opposite. So nothing moves until it turns a corner or lingers, as a drag does, or lifts.
 */
export class Stroke {
  /** The cells that it has entered, and whose tiles have yet to slide. */
  private readonly passed: number[] = [];
  private direction: Direction | undefined;
  private isDrag = false;
  private step: number | undefined;
  private hasTurned = false;
  private hasLeftLine = false;
  private hasLingered = false;
  private readonly timer: ReturnType<typeof setTimeout>;

  constructor(
    private cell: number,
    private readonly moves: StrokeMoves,
  ) {
    this.timer = setTimeout(() => {
      this.hasLingered = true;
      this.catchUp();
    }, FLICK_MILLISECONDS);
  }

  reach(cell: number | undefined): void {
    if (cell === undefined || cell === this.cell) return;
    this.step ??= cell - this.cell;
    this.hasLeftLine ||= cell - this.cell !== this.step;
    this.cell = cell;
    this.passed.push(cell);
    this.catchUp();
  }

  head(direction: Direction): void {
    this.direction ??= direction;
    this.hasTurned ||= direction !== this.direction;
    this.catchUp();
  }

  lift(): void {
    this.cancel();
    if (!this.isDrag && this.direction) this.moves.swipe(this.direction);
  }

  cancel(): void {
    clearTimeout(this.timer);
  }

  private catchUp(): void {
    // A swipe may end in a hook, or stray into the next row. A corner is both at once.
    const hasCornered = this.hasTurned && this.hasLeftLine;
    this.isDrag ||= hasCornered || (this.hasLingered && this.passed.length > 0);
    if (this.isDrag) for (const cell of this.passed.splice(0)) this.moves.slideFrom(cell);
  }
}
