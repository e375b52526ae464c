import { at } from '../helpers/at';
import { exitTable, faceOf, goalTiles } from './layout';
import type { Opening } from './level';
import { GAP } from './tiles';

/** A level as a search sees it. A `board` is a position in which twins share one number, their face. */
export class Puzzle {
  readonly exits: number[][];
  readonly goal: number[];
  /** By tile. */
  private readonly faces: number[];
  /** Between any two cells, round the pins. */
  private readonly steps: number[][];
  /** By face: its cells in the goal, with a bit for each. */
  private readonly homes: number[];
  /** By face: what `travel` has worked out. */
  private readonly known: Map<number, number>[];

  constructor({ layout, columns, tiles: { length: cells } }: Opening) {
    const names = Array.from({ length: cells + 1 }, (_, tile) =>
      layout.pins.includes(tile - 1) ? `pin ${tile}` : faceOf(layout, tile),
    );
    this.faces = names.map((name) => names.indexOf(name));
    this.exits = exitTable(layout, columns, cells);
    this.goal = this.boardOf(goalTiles(layout, cells));
    this.steps = this.goal.map((_, cell) => stepsFrom(cell, this.exits));
    this.homes = names.map((_, face) => this.cellsWith(this.goal, face));
    this.known = this.homes.map((homes) => new Map([[homes, 0]]));
  }

  boardOf(tiles: readonly number[]): number[] {
    return tiles.map((tile) => at(this.faces, tile));
  }

  /** The moves needed if tiles could pass through each other, though not through pins. It is 0 only at the goal. */
  bound(board: readonly number[]): number {
    const faces = [...new Set(board)].filter((face) => face !== GAP);
    return faces.reduce((sum, face) => sum + this.travel(face, this.cellsWith(board, face)), 0);
  }

  /** What `bound` gains when the tile in one cell slides into the gap. The board may be part of a longer list. */
  change(boards: ArrayLike<number>, from: number, gap: number, offset = 0): number {
    const face = boards[offset + from] ?? GAP;
    // A tile with no twin needs no look at the board.
    const homes = at(this.homes, face);
    const cells = homes & (homes - 1) ? this.cellsWith(boards, face, offset) : 1 << from;
    return this.travel(face, cells ^ (1 << from) ^ (1 << gap)) - this.travel(face, cells);
  }

  /** The faces that can move, with those whose home is farthest from the gap's first. */
  farthestFirst(): number[] {
    const steps = at(this.steps, this.goal.indexOf(GAP));
    const cells = [...steps.keys()].filter((cell) => at(steps, cell) > 0 && at(steps, cell) < Infinity);
    cells.sort((one, other) => at(steps, other) - at(steps, one));
    return [...new Set(cells.map((cell) => at(this.goal, cell)))];
  }

  private cellsWith(boards: ArrayLike<number>, face: number, offset = 0): number {
    let cells = 0;
    for (let cell = this.exits.length - 1; cell >= 0; cell--)
      if (boards[offset + cell] === face) cells |= 1 << cell;
    return cells;
  }

  /** The fewest steps that take the twins in these cells home. One that is home already may as well stay. */
  private travel(face: number, cells: number): number {
    const known = at(this.known, face);
    let least = known.get(cells);
    if (least !== undefined) return least;
    const homes = at(this.homes, face);
    const stray = highest(cells & ~homes);
    least = Infinity;
    for (let vacant = homes & ~cells; vacant; vacant ^= 1 << highest(vacant)) {
      const home = highest(vacant);
      const others = this.travel(face, cells ^ (1 << stray) ^ (1 << home));
      least = Math.min(least, at(at(this.steps, stray), home) + others);
    }
    known.set(cells, least);
    return least;
  }
}

const highest = (cells: number): number => 31 - Math.clz32(cells);

function stepsFrom(start: number, exits: readonly number[][]): number[] {
  const steps = exits.map((_, cell) => (cell === start ? 0 : Infinity));
  const queue = [start];
  for (const cell of queue)
    for (const next of at(exits, cell)) {
      if (steps[next] !== Infinity) continue;
      steps[next] = at(steps, cell) + 1;
      queue.push(next);
    }
  return steps;
}
