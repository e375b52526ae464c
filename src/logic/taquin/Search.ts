import { at } from '../helpers/at';
import { boundOf, type Patterns } from './patterns';
import { GAP, neighbourTable } from './tiles';

/** More than the longest solution on any board that the game deals. */
const MAX_DEPTH = 256;
/** Room for a cell's four neighbours and the mark that ends them. */
const EXITS = 5;
const NO_CELL = -1;

/** A lower bound on the moves left, kept so that a move changes only its tile's group. */
interface Estimate {
  view: Int32Array;
  groupOf: Int32Array;
  weightOf: Int32Array;
  /** For each group, where it stands in the table and the bound found there. */
  entries: Int32Array;
  bounds: Int32Array;
  /** The sum of the bounds, at each depth of the current path. */
  totals: Int32Array;
}

/** `view` maps the cells onto themselves in a way that changes no distance, and so renames the tiles. */
function estimate(
  tiles: readonly number[],
  { groups, table }: Patterns,
  view: (cell: number) => number,
): Estimate {
  const groupOf = new Int32Array(tiles.length);
  const weightOf = new Int32Array(tiles.length);
  const entries = Int32Array.from(groups, ({ tiles: members, weights, offset }, group) =>
    members.reduce((entry, member, place) => {
      const tile = view(member - 1) + 1;
      groupOf[tile] = group;
      weightOf[tile] = at(weights, place);
      return entry + view(tiles.indexOf(tile)) * at(weights, place);
    }, offset),
  );
  const bounds = entries.map((entry) => boundOf(at(table, entry), view(tiles.indexOf(GAP))));
  const totals = new Int32Array(MAX_DEPTH);
  totals[0] = bounds.reduce((sum, bound) => sum + bound);
  return { view: Int32Array.from(tiles.keys(), view), groupOf, weightOf, entries, bounds, totals };
}

/** IDA* for a shortest solution of a solvable position. It keeps its own stack, so it can stop and go on. */
export class Search {
  private readonly tiles: Uint8Array;
  /** The cells beside each cell, in a list for each cell that the gap may have come from, less that one. */
  private readonly exits: Int8Array;
  private readonly table: Int32Array;
  private readonly direct: Estimate;
  private readonly mirrored: Estimate;
  /** For each depth of the current path: the gap's cell, its next exit to try, and the tile that moved. */
  private readonly gaps = new Uint8Array(MAX_DEPTH);
  private readonly cursors = new Uint16Array(MAX_DEPTH);
  private readonly path = new Uint8Array(MAX_DEPTH);
  private depth = 0;
  private limit: number;

  /** `least` spares the shorter searches. It must be odd or even as the position's solutions are. */
  constructor(tiles: readonly number[], columns: number, patterns: Patterns, least = 0) {
    const cells = tiles.length;
    const gap = tiles.indexOf(GAP);
    const same = (cell: number): number => cell;
    const mirror = (cell: number): number => (cell % columns) * columns + Math.floor(cell / columns);
    this.tiles = Uint8Array.from(tiles);
    this.exits = new Int8Array(cells * cells * EXITS).fill(NO_CELL);
    neighbourTable(columns, cells).forEach((beside, cell) => {
      for (const previous of [cell, ...beside]) {
        const onward = beside.filter((next) => next !== previous);
        this.exits.set(onward, this.firstExit(cell, previous));
      }
    });
    this.table = patterns.table;
    this.direct = estimate(tiles, patterns, same);
    // A square board is as far from solved as its mirror image in the diagonal: a second bound for free.
    this.mirrored = estimate(tiles, patterns, columns * columns === cells ? mirror : same);
    this.limit = Math.max(least, at(this.direct.totals, 0), at(this.mirrored.totals, 0));
    this.gaps[0] = gap;
    this.cursors[0] = this.firstExit(gap, gap);
  }

  /** It has ruled out any shorter solution. */
  get leastMoves(): number {
    return this.limit;
  }

  /** Takes up to this many steps, and gives the tiles to slide once it has found them. */
  advance(steps: number): number[] | undefined {
    this.walk(steps);
    return this.depth === this.limit ? [...this.path.subarray(0, this.depth)] : undefined;
  }

  /**
   * The hot loop. It spells out both estimates on local arrays, the mirrored one's names ending in M,
   * because method calls here slow the search. Reads say `?? 0` for the same reason.
   */
  private walk(steps: number): void {
    const { tiles, exits, table, gaps, cursors, path } = this;
    const { groupOf, weightOf, entries, bounds, totals } = this.direct;
    const { view, groupOf: groupOfM, weightOf: weightOfM } = this.mirrored;
    const { entries: entriesM, bounds: boundsM, totals: totalsM } = this.mirrored;
    let { depth, limit } = this;
    let gap = gaps[depth] ?? 0;
    let cursor = cursors[depth] ?? 0;
    // A path reaches the limit only when no move is left to make, which is the goal.
    for (; steps > 0 && depth < limit; steps--) {
      const from = exits[cursor++] ?? 0;
      if (from !== NO_CELL) {
        const tile = tiles[from] ?? 0;
        const group = groupOf[tile] ?? 0;
        const entry = (entries[group] ?? 0) + Math.imul(gap - from, weightOf[tile] ?? 0);
        const bound = boundOf(table[entry] ?? 0, from);
        const total = (totals[depth] ?? 0) + bound - (bounds[group] ?? 0);
        if (depth + total >= limit) continue;

        const groupM = groupOfM[tile] ?? 0;
        const fromM = view[from] ?? 0;
        const entryM = (entriesM[groupM] ?? 0) + Math.imul((view[gap] ?? 0) - fromM, weightOfM[tile] ?? 0);
        const boundM = boundOf(table[entryM] ?? 0, fromM);
        const totalM = (totalsM[depth] ?? 0) + boundM - (boundsM[groupM] ?? 0);
        if (depth + totalM >= limit || this.circles(depth, from)) continue;

        tiles[gap] = path[depth] = tile;
        cursors[depth++] = cursor;
        entries[group] = entry;
        bounds[group] = bound;
        totals[depth] = total;
        entriesM[groupM] = entryM;
        boundsM[groupM] = boundM;
        totalsM[depth] = totalM;
        cursor = this.firstExit(from, gap);
        gap = gaps[depth] = from;
      } else if (depth > 0) {
        const previous = gaps[--depth] ?? 0;
        const tile = (tiles[gap] = path[depth] ?? 0);
        const group = groupOf[tile] ?? 0;
        entries[group] = (entries[group] ?? 0) + Math.imul(gap - previous, weightOf[tile] ?? 0);
        bounds[group] = (bounds[group] ?? 0) + (totals[depth] ?? 0) - (totals[depth + 1] ?? 0);

        const groupM = groupOfM[tile] ?? 0;
        const stepM = (view[gap] ?? 0) - (view[previous] ?? 0);
        entriesM[groupM] = (entriesM[groupM] ?? 0) + Math.imul(stepM, weightOfM[tile] ?? 0);
        boundsM[groupM] = (boundsM[groupM] ?? 0) + (totalsM[depth] ?? 0) - (totalsM[depth + 1] ?? 0);
        cursor = cursors[depth] ?? 0;
        gap = previous;
      } else {
        // All the solutions of a position are odd, or all are even.
        limit += 2;
        cursor = this.firstExit(gap, gap);
      }
    }
    cursors[depth] = cursor;
    this.depth = depth;
    this.limit = limit;
  }

  /** Six moves round a 2×2 block end the same in either direction, so only one of the two is searched. */
  private circles(depth: number, next: number): boolean {
    const { gaps } = this;
    if (depth < 5 || next !== gaps[depth - 3]) return false;
    const gap = gaps[depth] ?? 0;
    return gap === gaps[depth - 4] && gaps[depth - 1] === gaps[depth - 5] && gap > (gaps[depth - 2] ?? 0);
  }

  private firstExit(gap: number, previous: number): number {
    return (gap * this.tiles.length + previous) * EXITS;
  }
}
