import { at } from '../helpers/at';
import type { Puzzle } from './Puzzle';
import { GAP } from './tiles';

/**
 * A depth-first search for a solution of at most `limit` moves, on any board: pins, twins and all. It needs no tables,
 * and keeps its own stack, so it can stop and go on. With a `horizon`, it is content with that many moves after which
 * the puzzle's bound still allows such a solution.
 */
export class Probe {
  private readonly board: number[];
  /** For each depth of the current path: the gap's cell, its next exit to try, and the bound. */
  private readonly gaps: number[];
  private readonly cursors = [0];
  private readonly bounds: number[];
  private depth = 0;

  constructor(
    private readonly puzzle: Puzzle,
    tiles: readonly number[],
    private readonly limit: number,
    private readonly horizon = limit,
  ) {
    this.board = puzzle.boardOf(tiles);
    this.gaps = [tiles.indexOf(GAP)];
    this.bounds = [puzzle.bound(this.board)];
  }

  /** Takes up to this many steps. Gives the cells that the gap visits, or `none` once it is sure of that. */
  advance(steps: number): number[] | 'none' | undefined {
    const { puzzle, board, gaps, cursors, bounds, limit, horizon } = this;
    if (at(bounds, 0) > limit) return 'none';
    let { depth } = this;
    for (; steps > 0; steps--) {
      const bound = bounds[depth] ?? 0;
      if (bound === 0 || depth === horizon) return gaps.slice(1, depth + 1);
      const gap = gaps[depth] ?? 0;
      const previous = depth > 0 ? gaps[depth - 1] : undefined;
      const cursor = cursors[depth] ?? 0;
      const from = puzzle.exits[gap]?.[cursor];
      cursors[depth] = cursor + 1;
      if (from === undefined) {
        if (previous === undefined) return 'none';
        this.slide(previous, gap);
        depth--;
      } else if (from !== previous) {
        const after = bound + puzzle.change(board, from, gap);
        if (depth + after >= limit) continue;
        this.slide(from, gap);
        gaps[++depth] = from;
        bounds[depth] = after;
        cursors[depth] = 0;
      }
    }
    this.depth = depth;
    return undefined;
  }

  private slide(from: number, gap: number): void {
    this.board[gap] = this.board[from] ?? GAP;
    this.board[from] = GAP;
  }
}
