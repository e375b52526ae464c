import { at } from '../helpers/at';
import { DIRECTIONS, STEP, type Direction, type Point } from '../geometry/direction';
import { BURROWS } from './pieces';

/** Any narrower, and a tunnel would join a cell to itself or to its neighbour. */
const SHORTEST_WRAP = 3;

/** Engines may round `**` as they please, and a replay must not depend on which one plays it. */
export const squared = (value: number): number => value * value;

export function squaredDistance(from: Point, to: Point): number {
  return squared(from.x - to.x) + squared(from.y - to.y);
}

/** The first of the items that cost least. */
export function cheapest<Item>(items: readonly Item[], cost: (item: Item) => number): Item {
  return items.reduce((best, item) => (cost(item) < cost(best) ? item : best), at(items, 0));
}

/** The geometry of equally long rows of `board.txt`. A cell is its index in reading order. */
export class Grid {
  readonly width: number;
  readonly height: number;
  /** One character a cell. */
  readonly cells: string;
  private readonly links = new Map<number, readonly number[]>();

  constructor(readonly rows: readonly string[]) {
    this.width = at(rows, 0).length;
    this.height = rows.length;
    this.cells = rows.join('');
  }

  point(cell: number): Point {
    return { x: cell % this.width, y: Math.floor(cell / this.width) };
  }

  cellsWith(...characters: string[]): number[] {
    return [...Array(this.cells.length).keys()].filter((cell) =>
      characters.includes(this.cells.charAt(cell)),
    );
  }

  /** The other end, if the cell is a burrow. */
  twin(cell: number): number | undefined {
    const digit = this.cells.charAt(cell);
    if (!BURROWS.includes(digit)) return undefined;
    const first = this.cells.indexOf(digit);
    return first === cell ? this.cells.lastIndexOf(digit) : first;
  }

  /** The cell one step on, brick or not, wrapping round the edges. */
  beside(cell: number, direction: Direction): number {
    const { width, height } = this;
    const { x, y } = this.point(cell);
    return ((y + STEP[direction].y + height) % height) * width + ((x + STEP[direction].x + width) % width);
  }

  /** A gap in the border is a tunnel if the far side has one too. Otherwise the edge is a wall. */
  isOpen(cell: number, direction: Direction): boolean {
    const { x, y } = this.point(cell);
    const [along, size] = STEP[direction].x
      ? [x + STEP[direction].x, this.width]
      : [y + STEP[direction].y, this.height];
    if (size < SHORTEST_WRAP && (along < 0 || along >= size)) return false;
    return this.cells[this.beside(cell, direction)] !== 'B';
  }

  /** In the order that breaks ties. */
  ways(cell: number): Direction[] {
    return DIRECTIONS.filter((direction) => this.isOpen(cell, direction));
  }

  /** Remembered, because the search for a house floods the same cells hundreds of times. */
  neighbours(cell: number): readonly number[] {
    const known = this.links.get(cell);
    if (known) return known;
    const links = this.ways(cell).map((direction) => this.beside(cell, direction));
    const twin = this.twin(cell);
    if (twin !== undefined) links.push(twin);
    this.links.set(cell, links);
    return links;
  }

  /** The fewest steps to each reachable cell, nearest first, stopping soon after `limit` cells. */
  stepsFrom(origin: number, closed: readonly number[] = [], limit = Infinity): Map<number, number> {
    const steps = new Map([[origin, 0]]);
    for (const [cell, count] of steps) {
      if (steps.size > limit) break;
      for (const next of this.neighbours(cell)) {
        if (!closed.includes(next) && !steps.has(next)) steps.set(next, count + 1);
      }
    }
    return steps;
  }
}
