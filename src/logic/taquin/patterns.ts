import { distance, GAP } from './tiles';

/**
 * Lower bounds on the moves still needed, one for each group of tiles. A group counts only the moves of its
 * own tiles, so the bounds add up. Its entry in `table` is `offset` plus each tile's cell times its weight.
 */
export interface Patterns {
  groups: { tiles: number[]; weights: number[]; offset: number }[];
  table: Int32Array;
}

const MOVES_BITS = 7;

/**
 * An entry holds the fewest moves, and above them a bit for each cell. The bit is set where the group walls
 * the gap off from its best routes, which costs at least one move out of the way and one back.
 */
export function boundOf(entry: number, gap: number): number {
  return (entry & ((1 << MOVES_BITS) - 1)) + 2 * ((entry >> (MOVES_BITS + gap)) & 1);
}

const CELL_BITS = 4;
const CELL_MASK = 15;
const GROUP_SIZE = 5;
const STEPS_PER_SLICE = 20_000;

/** Any split is correct, but some search three times as long as this one. */
const GROUPS_4X4 = [
  [1, 5, 6, 9, 13],
  [2, 3, 4, 7, 8],
  [10, 11, 12, 14, 15],
];

/** The Manhattan distance: each tile is a group. Weak, but ready at once for any size. */
export function singleTiles(columns: number, cells: number): Patterns {
  return {
    groups: everyTile(cells).map((tile) => ({ tiles: [tile], weights: [1], offset: (tile - 1) * cells })),
    table: new Int32Array((cells - 1) * cells).map((_, entry) =>
      distance(entry % cells, Math.floor(entry / cells), columns),
    ),
  };
}

/** Pattern databases for a board of up to 16 cells. Yields between slices of the work. */
export function* buildPatterns(columns: number, cells: number): Generator<void, Patterns> {
  let size = 0;
  const groups = partition(columns, cells).map((tiles) => {
    const offset = size;
    size += 1 << (CELL_BITS * tiles.length);
    return { tiles, weights: tiles.map((_, place) => 1 << (CELL_BITS * place)), offset };
  });
  const table = new Int32Array(size);
  for (const { tiles, offset } of groups) {
    const builder = new TableBuilder(tiles, columns, cells, table.subarray(offset));
    while (builder.advance()) yield;
  }
  return { groups, table };
}

function everyTile(cells: number): number[] {
  return [...Array(cells).keys()].filter((tile) => tile !== GAP);
}

function partition(columns: number, cells: number): number[][] {
  if (cells === 16) return GROUPS_4X4;
  const tiles = everyTile(cells);
  // Cutting across the long side keeps a group's tiles near each other.
  if (columns * columns > cells) tiles.sort((one, other) => ((one - 1) % columns) - ((other - 1) % columns));
  const groups = [];
  while (tiles.length > 0) groups.push(tiles.splice(0, GROUP_SIZE));
  return groups;
}

/**
 * A breadth-first search back from the goal, over the placings of one group. The other tiles move for free,
 * so the gap is not a cell but the set of cells that it can reach, with a bit for each.
 */
class TableBuilder {
  private readonly seen: Uint16Array;
  private frontier: Uint16Array;
  private following: Uint16Array;
  private readonly allCells: number;
  private readonly notFirstColumn: number;
  private depth = 0;
  private placing = 0;
  private grew = false;

  constructor(
    private readonly tiles: readonly number[],
    private readonly columns: number,
    cells: number,
    private readonly table: Int32Array,
  ) {
    const placings = 1 << (CELL_BITS * tiles.length);
    this.seen = new Uint16Array(placings);
    this.frontier = new Uint16Array(placings);
    this.following = new Uint16Array(placings);
    this.allCells = (1 << cells) - 1;
    this.notFirstColumn = everyTile(cells).reduce(
      (set, cell) => (cell % columns ? set | (1 << cell) : set),
      0,
    );
    const goal = tiles.reduce((placing, tile, place) => placing | ((tile - 1) << (CELL_BITS * place)), 0);
    this.frontier[goal] = 1 << (cells - 1);
  }

  /** Does one slice, and tells whether work remains. */
  advance(): boolean {
    const { frontier, seen } = this;
    let { placing } = this;
    for (let steps = 0; placing < frontier.length && steps < STEPS_PER_SLICE; placing++) {
      const gaps = (frontier[placing] ?? 0) & ~(seen[placing] ?? 0);
      if (gaps === 0) continue;
      this.expand(placing, gaps);
      steps++;
    }
    this.placing = placing % frontier.length;
    if (this.placing > 0) return true;
    [this.frontier, this.following] = [this.following, frontier.fill(0)];
    this.depth++;
    const { grew } = this;
    this.grew = false;
    return grew;
  }

  private expand(placing: number, gaps: number): void {
    const { seen, following } = this;
    const bits = CELL_BITS * this.tiles.length;
    let free = this.allCells;
    for (let shift = 0; shift < bits; shift += CELL_BITS) free ^= 1 << ((placing >> shift) & CELL_MASK);
    let reach = 0;
    for (let wider = gaps; wider !== reach; wider |= this.beside(wider) & free) reach = wider;

    if (seen[placing] === 0) this.table[placing] = this.depth | ((free & ~reach) << MOVES_BITS);
    seen[placing] = (seen[placing] ?? 0) | reach;
    this.grew = true;
    for (let shift = 0; shift < bits; shift += CELL_BITS) {
      const from = (placing >> shift) & CELL_MASK;
      for (let targets = this.beside(1 << from) & reach; targets; targets &= targets - 1) {
        const to = 31 - Math.clz32(targets & -targets);
        const next = placing + ((to - from) << shift);
        following[next] = (following[next] ?? 0) | (1 << from);
      }
    }
  }

  private beside(set: number): number {
    const { columns, notFirstColumn } = this;
    return (
      (set << columns) | (set >> columns) | ((set << 1) & notFirstColumn) | ((set & notFirstColumn) >> 1)
    );
  }
}
