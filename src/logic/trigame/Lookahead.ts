import { DIRECTIONS } from '../geometry/direction';
import { lines, type Piece } from './Grid';
import { EVERY_SHAPE, FINEST, isTriangle, joined, POINTS, pointsFor, type ShapeName } from './shapes';

// The hint tries tens of thousands of moves, so it plays on bytes, without ids or events.
export type Board = Uint8Array;
export const EMPTY = 0;
export const UNCHANGED = -1;

export function codeOf(shape: ShapeName | undefined): number {
  return shape ? EVERY_SHAPE.indexOf(shape) + 1 : EMPTY;
}

export function boardOf(cells: readonly (Piece | null)[]): Board {
  return Uint8Array.from(cells, (piece) => codeOf(piece?.shape));
}

export function countEmpty(board: Board): number {
  let count = 0;
  for (let cell = 0; cell < board.length; cell++) if (board[cell] === EMPTY) count++;
  return count;
}

const RED = codeOf('R');

/** What two codes join into, at `direction * 1024 + ahead * 32 + behind`, were the whole ladder in play. */
const JOINS = new Uint8Array(DIRECTIONS.length * 1024).map((_, entry) => {
  const direction = DIRECTIONS[entry >> 10];
  const ahead = EVERY_SHAPE[((entry >> 5) & 31) - 1];
  const behind = EVERY_SHAPE[(entry & 31) - 1];
  return codeOf(direction && ahead && behind && joined(ahead, behind, direction, FINEST));
});

const POINTS_BY_CODE = [0, ...EVERY_SHAPE.map((shape) => (isTriangle(shape) ? 0 : pointsFor(shape)))];

/** The moves of `Grid`, made fast. A direction is its index in `DIRECTIONS`. */
export class Lookahead {
  private readonly order: Uint8Array;
  private readonly finest: number;

  constructor(
    private readonly side: number,
    private readonly clearsBlocks: boolean,
    finest: ShapeName = 'R',
  ) {
    this.finest = codeOf(finest);
    this.order = Uint8Array.from(DIRECTIONS.flatMap((direction) => lines(side, direction).flat()));
  }

  /** Writes the board after a move, before its new triangle. Gives the points, or `UNCHANGED`. */
  move(before: Board, direction: number, after: Board): number {
    const { order, side, finest } = this;
    const cells = side * side;
    let points = 0;
    let changed = false;
    for (let wall = direction * cells; wall < (direction + 1) * cells; wall += side) {
      let filled = wall;
      let ahead = EMPTY;
      for (let place = wall; place < wall + side; place++) {
        const code = before[order[place] ?? 0] ?? EMPTY;
        if (code === EMPTY) continue;
        const square = code === finest ? EMPTY : (JOINS[direction * 1024 + ahead * 32 + code] ?? EMPTY);
        if (square) points += POINTS_BY_CODE[square] ?? 0;
        else filled++;
        after[order[filled - 1] ?? 0] = square || code;
        if (filled - 1 !== place) changed = true;
        ahead = square ? EMPTY : code;
      }
      while (filled < wall + side) after[order[filled++] ?? 0] = EMPTY;
    }
    if (!changed) return UNCHANGED;
    return this.clearsBlocks ? points + this.clearBlocks(after) : points;
  }

  private clearBlocks(board: Board): number {
    const { side } = this;
    let points = 0;
    for (let top = 0, bottom = side; bottom < board.length; top++, bottom++) {
      if (board[top] !== RED || board[top + 1] !== RED || top % side === side - 1) continue;
      if (board[bottom] !== RED || board[bottom + 1] !== RED) continue;
      board[top] = board[top + 1] = board[bottom] = board[bottom + 1] = EMPTY;
      points += POINTS.block;
    }
    return points;
  }
}
