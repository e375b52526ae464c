import { DIRECTIONS } from '../../geometry/direction';
import { lines } from '../Grid';
import { joined, TRIANGLES, type ShapeName } from '../shapes';
import type { PuzzleState } from './Puzzle';

/** A character for each cell, and then one for the length of the queue. A string can be a Map's key as it is. */
export type Position = string;

// A cell's code is its shape's place in this list, counted from 1. The triangles are in clockwise order.
const CODED: readonly ShapeName[] = [...TRIANGLES, 'Y', 'R'];
const EMPTY = 0;
const YELLOW = 5;
/** Added to the code of a piece in ice. Alone, it is a rock. */
const FIXED = 8;

const codeOf = (shape: ShapeName | undefined): number => (shape ? CODED.indexOf(shape) + 1 : EMPTY);

/** What two codes join into, at `direction * 64 + ahead * 8 + behind`. */
const JOINS = new Uint8Array(DIRECTIONS.length * 64).map((_, entry) => {
  const [direction, ahead, behind] = [
    DIRECTIONS[entry >> 6],
    CODED[((entry >> 3) & 7) - 1],
    CODED[(entry & 7) - 1],
  ];
  return codeOf(direction && ahead && behind && joined(ahead, behind, direction));
});

/** The moves of `Puzzle` without ids or events, for searches. A direction is its index in `DIRECTIONS`. */
export class Positions {
  readonly start: Position;
  private readonly side: number;
  private readonly size: number;
  private readonly order: Uint8Array;
  private readonly isTurntable: boolean[];
  private readonly entry: number;
  /** The next triangle last, so that the queue's length finds it. */
  private readonly queue: number[];
  private readonly codes: number[];

  constructor({ grid: { cells, rocks = [], ice = [] }, turntables, entry, queue }: PuzzleState) {
    this.size = cells.length;
    this.side = Math.sqrt(this.size);
    this.order = Uint8Array.from(DIRECTIONS.flatMap((direction) => lines(this.side, direction).flat()));
    this.isTurntable = cells.map((_, cell) => turntables.includes(cell));
    this.entry = entry ?? 0;
    this.queue = queue.map(codeOf).reverse();
    const fixed = [...rocks, ...ice];
    this.codes = cells.map((piece, cell) => codeOf(piece?.shape) + (fixed.includes(cell) ? FIXED : 0));
    this.codes.push(queue.length);
    this.start = String.fromCharCode(...this.codes);
  }

  isWon(position: Position): boolean {
    let yellows = 0;
    for (let cell = 0; cell < this.size; cell++) {
      const code = position.charCodeAt(cell) % FIXED;
      if (code === YELLOW) yellows++;
      else if (code !== EMPTY && code < YELLOW) return false;
    }
    return yellows <= 1 && position.charCodeAt(this.size) === 0;
  }

  /** On the board and in the queue. */
  piecesLeft(position: Position): number {
    let pieces = position.charCodeAt(this.size);
    for (let cell = 0; cell < this.size; cell++) if (position.charCodeAt(cell) % FIXED !== EMPTY) pieces++;
    return pieces;
  }

  /** Undefined if nothing moves that way. */
  after(position: Position, direction: number): Position | undefined {
    const { codes, size, side, entry } = this;
    let changed = false;
    for (let wall = direction * size; wall < (direction + 1) * size; wall += side)
      if (this.slideLine(position, direction, wall)) changed = true;
    if (!changed) return undefined;
    let waiting = position.charCodeAt(size);
    if (waiting > 0 && codes[entry] === EMPTY) codes[entry] = this.queue[--waiting] ?? EMPTY;
    codes[size] = waiting;
    return String.fromCharCode(...codes);
  }

  /** Writes one line into `codes`, and gives whether anything moved. */
  private slideLine(position: Position, direction: number, wall: number): boolean {
    const { codes, order } = this;
    let changed = false;
    let filled = wall;
    let ahead = EMPTY;
    for (let place = wall; place < wall + this.side; place++) {
      const from = order[place] ?? 0;
      const code = position.charCodeAt(from);
      codes[from] = code >= FIXED ? code : EMPTY;
      if (code >= FIXED) {
        filled = place + 1;
        ahead = code - FIXED;
      } else if (code !== EMPTY) {
        const square = JOINS[direction * 64 + ahead * 8 + code] ?? EMPTY;
        const to = order[square ? filled - 1 : filled++] ?? 0;
        const turns = to !== from && code < YELLOW && this.isTurntable[to];
        codes[to] = square || (turns ? (code % TRIANGLES.length) + 1 : code);
        // A triangle turns once the slide is over, so it joins in its old shape.
        ahead = square ? EMPTY : code;
        if (to !== from) changed = true;
      }
    }
    return changed;
  }
}
