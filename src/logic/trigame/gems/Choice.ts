import { STEP, type Direction } from '../../geometry/direction';
import { at } from '../../helpers/at';
import type { Turn } from '../moves';

/** A rescue that is being chosen: first a triangle, and then its turn. Nothing is played until it is kept. */
export class Choice {
  /** Those with a triangle that may be turned. */
  readonly cells: number[];
  cursor: number;
  /** The turn on show, once a triangle is picked. */
  turn: Turn | undefined;

  /** There must be a turn to choose. */
  constructor(
    private readonly turns: readonly Turn[],
    private readonly side: number,
  ) {
    this.cells = [...new Set(turns.map(({ cell }) => cell))];
    this.cursor = at(this.cells, 0);
  }

  /** Shows a cell's first turn, or with `step` its next one or the one before. Returns whether it has any. */
  pick(cell: number, step = 1): boolean {
    const own = this.turns.filter((turn) => turn.cell === cell);
    if (own.length === 0) return false;
    const shown = own.findIndex((turn) => turn === this.turn);
    this.cursor = cell;
    this.turn = at(own, shown < 0 ? 0 : (shown + step + own.length) % own.length);
    return true;
  }

  /** Moves the cursor or, once a triangle is picked, turns it: right and down are clockwise. */
  steer(direction: Direction): void {
    const { x, y } = STEP[direction];
    if (this.turn) this.pick(this.cursor, x + y);
    // In reading order, which unlike a search for the nearest can leave no triangle out of reach.
    else if (x) this.cursor = this.cells[this.cells.indexOf(this.cursor) + x] ?? this.cursor;
    else this.cursor = this.nearestTowards(y) ?? this.cursor;
  }

  /** The nearest triangle in a row below, for 1, or above, for -1. */
  private nearestTowards(y: number): number | undefined {
    const { side, cursor } = this;
    const rowsOn = (cell: number): number => (Math.floor(cell / side) - Math.floor(cursor / side)) * y;
    const distance = (cell: number): number => rowsOn(cell) + 1.5 * Math.abs((cell % side) - (cursor % side));
    return this.cells
      .filter((cell) => rowsOn(cell) > 0)
      .sort((one, other) => distance(one) - distance(other))[0];
  }
}
