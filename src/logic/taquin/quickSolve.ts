import { at } from '../helpers/at';
import { singleTiles } from './patterns';
import { Search } from './Search';
import { checkPosition, GAP, neighbourTable, slide } from './tiles';

/** Enough to finish a position that is twenty moves or so from solved. */
const FINISH_STEPS = 20_000;

/**
 * A solution for any size in a few milliseconds, though seldom the shortest. It brings tiles home two at a
 * time, as a person would, and takes the shortest way for the rest as soon as a brief search finds it.
 */
export function quickSolve(start: readonly number[], columns: number): number[] {
  checkPosition(start, columns);
  const tiles = [...start];
  const manhattan = singleTiles(columns, tiles.length);
  const remaining = stages(columns, tiles.length / columns);
  let exits = neighbourTable(columns, tiles.length);
  const solution: number[] = [];
  const play = (tile: number): void => {
    slide(tiles, tile);
    if (solution.at(-1) === tile) solution.pop();
    else solution.push(tile);
  };
  for (;;) {
    const finish = new Search(tiles, columns, manhattan).advance(FINISH_STEPS);
    if (finish) {
      finish.forEach(play);
      return solution;
    }
    // The stages leave a 2×2 corner, which is six moves from solved at most, so they never run out.
    const homes = at(remaining.splice(0, 1), 0);
    for (const cell of routeOfGap(tiles, homes, exits)) play(at(tiles, cell));
    exits = exits.map((cells) => cells.filter((cell) => !homes.includes(cell)));
  }
}

/** The cells to fill, in order: the top row or left column of what is left, whichever is shorter. */
function stages(columns: number, rows: number): number[][] {
  const result: number[][] = [];
  for (let width = columns, height = rows; width > 2 || height > 2;) {
    const corner = (rows - height) * columns + columns - width;
    const isRow = height >= width;
    const line = Array.from({ length: isRow ? width : height }, (_, n) => corner + (isRow ? n : n * columns));
    // The last two of a line must go in together: the last alone could not pass its neighbour.
    while (line.length > 0) result.push(line.splice(0, 2 - (line.length % 2)));
    if (isRow) height--;
    else width--;
  }
  return result;
}

/** The shortest walk of the gap that fills one or two cells with their own tiles, found breadth first. */
function routeOfGap(tiles: readonly number[], homes: readonly number[], exits: number[][]): number[] {
  // A state packs three cells of five bits: the gap's and two tiles'. A lone tile stands for both.
  const pack = (gap: number, one: number, other: number): number => gap | (one << 5) | (other << 10);
  const [home, otherHome] = [at(homes, 0), at(homes, homes.length - 1)];
  const start = pack(tiles.indexOf(GAP), tiles.indexOf(home + 1), tiles.indexOf(otherHome + 1));
  const cameFrom = new Uint16Array(1 << 15);
  cameFrom[start] = start;
  const queue = [start];
  for (const state of queue) {
    const gap = state & 31;
    const one = (state >> 5) & 31;
    const other = state >> 10;
    if (one === home && other === otherHome) {
      const route = [];
      for (let step = state; step !== start; step = at(cameFrom, step)) route.unshift(step & 31);
      return route;
    }
    for (const cell of exits[gap] ?? []) {
      const next = pack(cell, one === cell ? gap : one, other === cell ? gap : other);
      if (cameFrom[next]) continue;
      cameFrom[next] = state;
      queue.push(next);
    }
  }
  throw new Error(`No way to fill cells ${homes.join()}`);
}
