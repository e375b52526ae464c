import { at } from '../../../src/logic/helpers/at';
import { beamSearch } from '../../../src/logic/taquin/beamSearch';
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

/** Any shorter route shows it, so it need not be the shortest. */
function isShorterUnpinned(opening: Opening, par: number): boolean {
  const puzzle = new Puzzle({ ...opening, layout: { ...opening.layout, pins: [] } });
  return beamSearch(puzzle, puzzle.boardOf(opening.tiles), par) !== undefined;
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
