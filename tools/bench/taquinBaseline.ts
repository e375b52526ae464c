import { distance, GAP, neighbourTable } from '../../src/logic/taquin/tiles';
import { cpuMs } from './cpuTime';

const NODES_PER_CLOCK_CHECK = 1 << 18;

/**
 * Textbook IDA* on an incrementally updated Manhattan distance, with no move undoing the one before.
 * Gives the fewest moves, or undefined if the time runs out.
 */
export function manhattanIdaStar(
  start: readonly number[],
  columns: number,
  capMs: number,
): number | undefined {
  const cells = start.length;
  const tiles = Uint8Array.from(start);
  const neighbours = neighbourTable(columns, cells);
  const away = new Uint8Array(cells * cells).map((_, entry) =>
    entry < cells ? 0 : distance(entry % cells, Math.floor(entry / cells) - 1, columns),
  );
  const deadline = cpuMs() + capMs;
  const run = { nodes: 0, late: false };

  /** True ends the search, whether solved or late. */
  function search(gap: number, previous: number, estimate: number, left: number): boolean {
    if (estimate === 0) return true;
    if (++run.nodes % NODES_PER_CLOCK_CHECK === 0 && cpuMs() > deadline) return (run.late = true);
    for (const from of neighbours[gap] ?? []) {
      if (from === previous) continue;
      const tile = tiles[from] ?? GAP;
      const next = estimate + (away[tile * cells + gap] ?? 0) - (away[tile * cells + from] ?? 0);
      if (next >= left) continue;
      tiles[gap] = tile;
      if (search(from, gap, next, left - 1)) return true;
      tiles[from] = tile;
    }
    return false;
  }

  const estimate = start.reduce((sum, tile, cell) => sum + (away[tile * cells + cell] ?? 0), 0);
  let bound = estimate;
  while (!search(start.indexOf(GAP), -1, estimate, bound)) bound += 2;
  return run.late ? undefined : bound;
}
