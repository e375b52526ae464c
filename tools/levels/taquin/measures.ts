import { at } from '../../../src/logic/helpers/at';
import { belongsIn } from '../../../src/logic/taquin/layout';
import type { Opening } from '../../../src/logic/taquin/level';
import { Puzzle } from '../../../src/logic/taquin/Puzzle';
import { GAP, isSolved, slide } from '../../../src/logic/taquin/tiles';

export interface Measures {
  par: number;
  /** The number of shortest solutions. */
  ways: number;
  /** The tiles that start out of place. */
  astray: number;
  /** The moves of a shortest solution that take a tile further from home. */
  detours: number;
  /** The detours made while another tile could have gone nearer, in the solution that has the fewest. */
  traps: number;
  needsPins: boolean;
  needsTwins: boolean;
}

/** `routes` are all the shortest ones. */
export function measure(opening: Opening, routes: readonly number[][]): Measures {
  const { tiles, layout } = opening;
  const puzzle = new Puzzle(opening);
  const par = at(routes, 0).length;
  return {
    par,
    ways: routes.length,
    astray: tiles.filter((tile, cell) => tile !== GAP && !belongsIn(layout, tile, cell)).length,
    detours: (par - puzzle.bound(puzzle.boardOf(tiles))) / 2,
    traps: Math.min(...routes.map((route) => trapsOn(route, puzzle, tiles))),
    needsPins: layout.pins.length > 0 && isShorterUnpinned(opening, par),
    needsTwins: layout.kinds !== undefined && routes.every((route) => swapsTwins(opening, route)),
  };
}

function trapsOn(route: readonly number[], puzzle: Puzzle, tiles: readonly number[]): number {
  const board = puzzle.boardOf(tiles);
  let previous: number | undefined;
  return route.filter((from) => {
    const gap = board.indexOf(GAP);
    const nearer = at(puzzle.exits, gap).filter(
      (cell) => cell !== previous && puzzle.change(board, cell, gap) < 0,
    );
    [board[gap], board[from], previous] = [at(board, from), GAP, gap];
    return nearer.length > 0 && !nearer.includes(from);
  }).length;
}

/** Iterative deepening, since a board without its pins has too many positions for the `Prover`. */
function isShorterUnpinned(opening: Opening, par: number): boolean {
  const puzzle = new Puzzle({ ...opening, layout: { ...opening.layout, pins: [] } });
  const board = puzzle.boardOf(opening.tiles);
  const solves = (gap: number, previous: number, bound: number, moves: number): boolean =>
    bound === 0 ||
    at(puzzle.exits, gap).some((from) => {
      if (from === previous) return false;
      const after = bound + puzzle.change(board, from, gap);
      if (after >= moves) return false;
      [board[gap], board[from]] = [at(board, from), GAP];
      const isSolution = solves(from, gap, after, moves - 1);
      [board[from], board[gap]] = [at(board, gap), GAP];
      return isSolution;
    });
  const [gap, bound] = [board.indexOf(GAP), puzzle.bound(board)];
  // The solutions of a position are all odd or all even, as its bound is.
  for (let moves = bound; moves < par; moves += 2) if (solves(gap, gap, bound, moves)) return true;
  return false;
}

/**
 * Whether the route would fail if each twin had one home, in both of the ways that a player might give them out:
 * in reading order, or with those that start in place keeping it.
 */
function swapsTwins({ tiles: start, layout }: Opening, route: readonly number[]): boolean {
  const tiles = [...start];
  for (const cell of route) slide(tiles, at(tiles, cell));
  const placed = start.filter(
    (tile, cell) => tile !== GAP && !layout.pins.includes(cell) && belongsIn(layout, tile, cell),
  );
  const keepTheirs = placed.length > 0 && placed.every((tile) => tiles.indexOf(tile) === start.indexOf(tile));
  return !isSolved(tiles) && !keepTheirs;
}
