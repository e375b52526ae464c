import { at } from '../at';
import type { Patterns } from './patterns';
import { GAP, neighbourTable } from './tiles';

/** More than the longest solution on any board that the game deals. */
const MAX_DEPTH = 256;
/** Room for a cell's four neighbours and the mark that ends them. */
const EXITS = 5;
const NO_CELL = -1;

/** A lower bound that follows the search move by move. Reads say `?? 0`, as `at` is too slow here. */
class Estimate {
  /** The estimate at each depth of the current path. */
  readonly byDepth = new Int32Array(MAX_DEPTH);
  private readonly moves: Uint8Array;
  private readonly entries: Int32Array;
  private readonly groupOf: Int32Array;
  /** What a tile in a cell adds to its group's entry. */
  private readonly shares: Int32Array;
  private readonly cells: number;

  /** `view` maps the cells onto themselves in a way that changes no distance, and so renames the tiles. */
  constructor(tiles: readonly number[], { groups, moves }: Patterns, view: (cell: number) => number) {
    const cells = (this.cells = tiles.length);
    this.moves = moves;
    this.groupOf = new Int32Array(cells);
    this.shares = new Int32Array(cells * cells);
    this.entries = Int32Array.from(groups, ({ tiles: members, weights, offset }, group) =>
      members.reduce((entry, member, place) => {
        const tile = view(member - 1) + 1;
        const weight = at(weights, place);
        this.groupOf[tile] = group;
        for (let cell = 0; cell < cells; cell++) this.shares[tile * cells + cell] = view(cell) * weight;
        return entry + view(tiles.indexOf(tile)) * weight;
      }, offset),
    );
    this.byDepth[0] = this.entries.reduce((sum, entry) => sum + at(moves, entry), 0);
  }

  /** The estimate one move on from this depth, which is noted for the next. */
  after(depth: number, tile: number, from: number, to: number): number {
    const entry = this.entries[this.groupOf[tile] ?? 0] ?? 0;
    const change = (this.moves[entry + this.shift(tile, from, to)] ?? 0) - (this.moves[entry] ?? 0);
    return (this.byDepth[depth + 1] = (this.byDepth[depth] ?? 0) + change);
  }

  move(tile: number, from: number, to: number): void {
    const group = this.groupOf[tile] ?? 0;
    this.entries[group] = (this.entries[group] ?? 0) + this.shift(tile, from, to);
  }

  private shift(tile: number, from: number, to: number): number {
    const row = tile * this.cells;
    return (this.shares[row + to] ?? 0) - (this.shares[row + from] ?? 0);
  }
}

/** IDA* for a shortest solution of a solvable position. It keeps its own stack, so it can stop and go on. */
export class Search {
  private readonly tiles: Uint8Array;
  private readonly exits: Int8Array;
  private readonly direct: Estimate;
  private readonly mirrored: Estimate;
  /** For each depth of the current path: the gap's cell, its next exit to try, and the tile that moved. */
  private readonly gaps = new Int8Array(MAX_DEPTH);
  private readonly cursors = new Uint8Array(MAX_DEPTH);
  private readonly path = new Uint8Array(MAX_DEPTH);
  private depth = 0;
  private bound: number;

  constructor(tiles: readonly number[], columns: number, patterns: Patterns) {
    const same = (cell: number): number => cell;
    const mirror = (cell: number): number => (cell % columns) * columns + Math.floor(cell / columns);
    this.tiles = Uint8Array.from(tiles);
    this.exits = new Int8Array(tiles.length * EXITS).fill(NO_CELL);
    neighbourTable(columns, tiles.length).forEach((cells, cell) => this.exits.set(cells, cell * EXITS));
    this.direct = new Estimate(tiles, patterns, same);
    // A square board is as far from solved as its mirror image in the diagonal: a second bound for free.
    this.mirrored = new Estimate(tiles, patterns, columns * columns === tiles.length ? mirror : same);
    this.bound = Math.max(at(this.direct.byDepth, 0), at(this.mirrored.byDepth, 0));
    this.gaps[0] = tiles.indexOf(GAP);
  }

  /** Takes up to this many steps, and gives the tiles to slide once it has found them. */
  advance(steps: number): number[] | undefined {
    const { tiles, exits, direct, mirrored, gaps, cursors, path } = this;
    let { depth, bound } = this;
    for (; steps > 0 && direct.byDepth[depth] !== 0; steps--) {
      const gap = gaps[depth] ?? 0;
      const previous = depth > 0 ? (gaps[depth - 1] ?? 0) : NO_CELL;
      const cursor = cursors[depth] ?? 0;
      const from = exits[gap * EXITS + cursor] ?? 0;
      cursors[depth] = cursor + 1;
      if (from === NO_CELL) {
        cursors[depth] = 0;
        // All the solutions of a position are odd, or all are even.
        if (depth === 0) bound += 2;
        else this.move(path[--depth] ?? 0, previous, gap);
      } else if (from !== previous) {
        const tile = tiles[from] ?? 0;
        const left = bound - depth - 1;
        if (direct.after(depth, tile, from, gap) > left) continue;
        if (mirrored.after(depth, tile, from, gap) > left) continue;
        this.move(tile, from, gap);
        path[depth++] = tile;
        gaps[depth] = from;
      }
    }
    this.depth = depth;
    this.bound = bound;
    return direct.byDepth[depth] === 0 ? [...path.subarray(0, depth)] : undefined;
  }

  private move(tile: number, from: number, to: number): void {
    this.tiles[to] = tile;
    this.direct.move(tile, from, to);
    this.mirrored.move(tile, from, to);
  }
}
