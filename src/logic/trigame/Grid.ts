import * as v from 'valibot';
import { at } from '../helpers/at';
import { DIRECTIONS, STEP, type Direction } from '../geometry/direction';
import { Count } from '../core/schemas';
import { EVERY_SHAPE, joined, POINTS, pointsFor, type ShapeName } from './shapes';

export const GRID_SIDES: readonly number[] = [3, 4, 5, 6];

const PieceSchema = v.object({ id: Count, shape: v.picklist(EVERY_SHAPE) });
export type Piece = v.InferOutput<typeof PieceSchema>;

export const GridSchema = v.object({
  /** Row by row. */
  cells: v.pipe(
    v.array(v.nullable(PieceSchema)),
    v.check((cells) => GRID_SIDES.includes(Math.sqrt(cells.length))),
  ),
  nextId: Count,
  /** The square that joins no further. Without it, red. */
  finest: v.optional(v.picklist(EVERY_SHAPE)),
  /** Cells that no piece can enter or cross. */
  rocks: v.optional(v.array(Count)),
  /** Cells whose piece is held still, until another slides into it and joins it. */
  ice: v.optional(v.array(Count)),
});
export type GridState = v.InferOutput<typeof GridSchema>;

/**
 * Cells are counted row by row. A piece that joins has a `slid` first, unless it stood still.
 * A `thawed` follows the join that breaks the ice.
 */
export type GridEvent =
  | { type: 'slid'; id: number; from: number; to: number }
  | { type: 'joined'; ids: [number, number]; piece: Piece; cell: number; points: number }
  | { type: 'thawed'; cell: number }
  | { type: 'cleared'; ids: number[]; cells: number[]; points: number }
  | { type: 'appeared'; piece: Piece; cell: number };

/** The cells of two pieces that a move would join, the upper or left one first. */
type Pair = [number, number];

/** The rows or columns that slide in a direction, each as its cells from the wall moved towards. */
export function lines(side: number, direction: Direction): number[][] {
  const { x, y } = STEP[direction];
  const indexes = [...Array(side).keys()];
  const fromWall = x + y < 0 ? indexes : [...indexes].reverse();
  return indexes.map((line) => fromWall.map((place) => (x ? line * side + place : place * side + line)));
}

/** The square board of pieces, over a state that it changes in place. */
export class Grid {
  constructor(private readonly state: GridState) {}

  static of(shapes: readonly (ShapeName | undefined)[]): GridState {
    return { cells: shapes.map((shape, id) => (shape ? { id, shape } : null)), nextId: shapes.length };
  }

  get side(): number {
    return Math.sqrt(this.state.cells.length);
  }

  get cells(): readonly (Piece | null)[] {
    return this.state.cells;
  }

  get rocks(): readonly number[] {
    return this.state.rocks ?? [];
  }

  get ice(): readonly number[] {
    return this.state.ice ?? [];
  }

  /** As `snapshot().board` gives them. */
  get rows(): string[] {
    const { side, cells, rocks } = this;
    const nameOf = (cell: number): string => cells[cell]?.shape ?? (rocks.includes(cell) ? 'X' : '.');
    return lines(side, 'left').map((row) => row.map(nameOf).join(' '));
  }

  get emptyCells(): number[] {
    return this.cells.flatMap((piece, cell) => (piece || this.rocks.includes(cell) ? [] : cell));
  }

  get canMove(): boolean {
    return DIRECTIONS.some((direction) => this.preview(direction).length > 0);
  }

  /** Every pair that some move would join. */
  get pairs(): Pair[] {
    const pairs = new Map<string, Pair>();
    const cellOf = (id: number): number => this.cells.findIndex((piece) => piece?.id === id);
    for (const direction of DIRECTIONS) {
      for (const event of this.preview(direction)) {
        if (event.type !== 'joined') continue;
        const pair: Pair = [cellOf(event.ids[0]), cellOf(event.ids[1])];
        pair.sort((one, other) => one - other);
        pairs.set(pair.join(), pair);
      }
    }
    return [...pairs.values()];
  }

  /** Slides every piece as far as it goes. No events means that nothing changed. */
  slide(direction: Direction): GridEvent[] {
    return lines(this.side, direction).flatMap((line) => this.slideLine(line, direction));
  }

  /** Removes each 2×2 block of reds. Where blocks overlap, the first in reading order goes. */
  clearBlocks(): GridEvent[] {
    const { side } = this;
    const events: GridEvent[] = [];
    for (const corner of this.cells.keys()) {
      const cells = [corner, corner + 1, corner + side, corner + side + 1];
      const reds = cells
        .map((cell) => this.cells[cell])
        .filter((piece): piece is Piece => piece?.shape === 'R');
      if (reds.length < cells.length || corner % side === side - 1) continue;
      for (const cell of cells) this.state.cells[cell] = null;
      events.push({ type: 'cleared', ids: reds.map(({ id }) => id), cells, points: POINTS.block });
    }
    return events;
  }

  /** Puts a new piece in a cell, in place of whatever was there. */
  put(shape: ShapeName, cell: number): Piece {
    const piece = { id: this.state.nextId++, shape };
    this.state.cells[cell] = piece;
    return piece;
  }

  /** The events that a slide would give, without making it. */
  preview(direction: Direction): GridEvent[] {
    return new Grid({ ...this.state, cells: [...this.cells] }).slide(direction);
  }

  private slideLine(line: readonly number[], direction: Direction): GridEvent[] {
    const { cells, finest } = this.state;
    const { rocks, ice } = this;
    const events: GridEvent[] = [];
    let filled = 0;
    // The last piece to stop, unless a join made it: a piece joins at most once a move.
    let ahead: Piece | undefined;
    for (const [place, from] of line.entries()) {
      const piece = cells[from];
      if (rocks.includes(from) || ice.includes(from)) {
        filled = place + 1;
        ahead = piece ?? undefined;
        continue;
      }
      if (!piece) continue;
      const shape = ahead && joined(ahead.shape, piece.shape, direction, finest);
      const to = at(line, shape ? filled - 1 : filled++);
      cells[from] = null;
      cells[to] = piece;
      if (to !== from) events.push({ type: 'slid', id: piece.id, from, to });
      if (ahead && shape) {
        const square = this.put(shape, to);
        events.push({
          type: 'joined',
          ids: [ahead.id, piece.id],
          piece: square,
          cell: to,
          points: pointsFor(shape),
        });
        if (ice.includes(to)) {
          this.state.ice = this.ice.filter((cell) => cell !== to);
          events.push({ type: 'thawed', cell: to });
        }
      }
      ahead = shape ? undefined : piece;
    }
    return events;
  }
}
