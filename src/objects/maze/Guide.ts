import type { Area } from '../../logic/geometry/Area';
import { STEP, type Direction, type Point } from '../../logic/geometry/direction';
import { clamp } from '../../logic/helpers/clamp';
import { Arrow } from '../Arrow';
import type { Board } from '../Board';
import { Hand } from '../Hand';

/** In the tutorial: an arrow shows the way on from the hero's next corner, and the hand may swipe it. */
export class Guide {
  private readonly hand: Hand;
  private arrow: Arrow | undefined;
  private shown = '';

  constructor(
    private readonly board: Board,
    private readonly cell: number,
    private readonly area: Area,
  ) {
    this.hand = new Hand(board, cell * 1.3);
  }

  hide(): void {
    this.shown = '';
    this.hand.hide();
    if (this.arrow) this.board.scene.tweens.killTweensOf(this.arrow);
    this.arrow?.destroy();
    this.arrow = undefined;
  }

  /** The hand is for a hero who waits: in the chase it would hide the chasers. */
  point(corner: Point, way: Direction, withHand: boolean): void {
    const { board, cell, area } = this;
    const name = `${way} ${corner.x} ${corner.y} ${withHand}`;
    if (this.shown === name) return;
    this.hide();
    this.shown = name;
    const { x, y } = STEP[way];
    this.arrow = new Arrow(board, { x: corner.x + x * cell, y: corner.y + y * cell }, cell * 0.8, way);
    if (!withHand) return;
    // To one side of the way, where there is room, so that it hides neither the hero nor the arrow.
    const side = corner.x < area.x + area.width / 2 ? 1 : -1.4;
    const along = (cells: number): Point => ({
      x: clamp(
        corner.x + (x * cells + Math.abs(y) * side) * cell,
        area.x + cell / 2,
        area.x + area.width - cell,
      ),
      y: clamp(corner.y + (y * cells + Math.abs(x) / 2) * cell, area.y, area.y + area.height - cell * 1.3),
    });
    this.hand.swipe(along(0), along(2.5));
  }
}
