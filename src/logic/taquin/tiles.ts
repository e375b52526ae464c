import { at } from '../helpers/at';
import { DIRECTIONS, STEP, type Direction } from '../geometry/direction';
import { boardCells } from '../core/boardCells';
import { problem, type Problem } from '../core/Problem';
import type { Random } from '../core/Random';
import { taquinProblem } from './problems';

// A position is the tile in each cell, row by row. Tile n belongs in cell n - 1, and the gap in the last.
export const GAP = 0;
export const SIDES: readonly number[] = [2, 3, 4, 5];

export function solvedTiles(cells: number): number[] {
  return Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);
}

export function isSolved(tiles: readonly number[]): boolean {
  return tiles.every((tile, cell) => tile === GAP || tile === cell + 1);
}

/** The number of steps between two cells. */
export function distance(from: number, to: number, columns: number): number {
  const down = Math.floor(from / columns) - Math.floor(to / columns);
  return Math.abs(down) + Math.abs((from % columns) - (to % columns));
}

export function neighbour(
  cell: number,
  direction: Direction,
  columns: number,
  cells: number,
): number | undefined {
  const next = cell + STEP[direction].x + STEP[direction].y * columns;
  return next >= 0 && next < cells && distance(cell, next, columns) === 1 ? next : undefined;
}

/** For each cell, the cells beside it. */
export function neighbourTable(columns: number, cells: number): number[][] {
  return Array.from({ length: cells }, (_, cell) =>
    DIRECTIONS.flatMap((direction) => neighbour(cell, direction, columns, cells) ?? []),
  );
}

/** Moves a tile into the gap, in place. The caller knows it to be beside the gap. */
export function slide(tiles: number[], tile: number): void {
  const from = tiles.indexOf(tile);
  tiles[tiles.indexOf(GAP)] = tile;
  tiles[from] = GAP;
}

/** The start, and the position after each move of a route: the cells that the gap visits. */
export function positionsOn(route: readonly number[], start: readonly number[]): number[][] {
  const tiles = [...start];
  const after = route.map((cell) => {
    slide(tiles, at(tiles, cell));
    return [...tiles];
  });
  return [[...start], ...after];
}

/**
 * A move is one swap, and takes the gap one step nearer to its corner or one step further.
 * So in every position that can be reached, the swaps and that distance are both odd or both even.
 */
export function isSolvable(tiles: readonly number[], columns: number): boolean {
  const homes = tiles.map((tile) => (tile === GAP ? tiles.length : tile));
  let swaps = 0;
  for (const [cell, home] of homes.entries())
    swaps += homes.slice(cell).filter((later) => later < home).length;
  return (swaps + distance(tiles.indexOf(GAP), tiles.length - 1, columns)) % 2 === 0;
}

/** The first reason why these tiles are no position of the game, if there is one. */
export function problemWith(tiles: readonly number[], columns: number): Problem | undefined {
  const cells = tiles.length;
  if (!SIDES.includes(columns) || !SIDES.includes(cells / columns)) {
    return problem('boardSize', { cells, sizes: SIDES });
  }
  for (const [cell, tile] of tiles.entries()) {
    const value = String(tile);
    if (!Number.isInteger(tile) || tile < 0 || tile >= cells) return problem('boardCell', { value });
    if (tiles.indexOf(tile) < cell) return taquinProblem('boardRepeats', { value });
  }
  return isSolvable(tiles, columns) ? undefined : taquinProblem('boardUnsolvable', {});
}

export function checkPosition(tiles: readonly number[], columns: number): void {
  const found = problemWith(tiles, columns);
  if (found) throw found;
}

/** The tiles of a `board` parameter. Where there is no 0, the gap is an empty cell, an X or the last number. */
export function readTiles(board: string): number[] {
  const cells = boardCells(board, SIDES);
  const gap = cells.includes('0')
    ? -1
    : cells.findIndex((cell) => ['.', 'X', `${cells.length}`].includes(cell));
  return cells.map((value, cell) => {
    if (cell === gap) return GAP;
    if (!/^\d\d?$/.test(value)) throw problem('boardCell', { value });
    return Number(value);
  });
}

/** Any position that can be solved and is not solved yet, each as likely as another. */
export function shuffledFully(columns: number, rows: number, random: Random): number[] {
  for (;;) {
    const tiles = random.shuffled(solvedTiles(columns * rows));
    if (isSolvable(tiles, columns) && !isSolved(tiles)) return tiles;
  }
}

/** Random moves that never undo the one before, and one more if they lead back to the start. */
export function shuffledByMoves(columns: number, rows: number, moves: number, random: Random): number[] {
  const tiles = solvedTiles(columns * rows);
  const neighbours = neighbourTable(columns, tiles.length);
  let last = GAP;
  for (let move = 0; move < moves || isSolved(tiles); move++) {
    const beside = at(neighbours, tiles.indexOf(GAP)).map((cell) => at(tiles, cell));
    last = random.pick(beside.filter((tile) => tile !== last));
    slide(tiles, last);
  }
  return tiles;
}

/** Whether the solver finds the fewest moves at this size, which is then the game's par. */
export function solvesOptimally(columns: number, rows: number): boolean {
  return Math.max(columns, rows) <= 4 || Math.min(columns, rows) === 2;
}
