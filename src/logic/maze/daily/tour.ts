import { cellOf, spotOf, spotsAfter } from '../checkPieces';
import type { Maze } from '../Maze';

/** How many steps it takes to clear a maze with nobody in it, by always going for the nearest coin. */
export function tourSteps(maze: Maze): number {
  const left = new Set(maze.cellsWith('C'));
  let [here, total] = [spotOf(maze.start, false), 0];
  for (let coins = left.size; coins > 0; coins--) {
    const reached = new Map([[here, 0]]);
    for (const [spot, steps] of reached) {
      if (left.delete(cellOf(spot))) {
        [here, total] = [spot, total + steps];
        break;
      }
      for (const next of spotsAfter(maze, spot)) if (!reached.has(next)) reached.set(next, steps + 1);
    }
  }
  return total;
}
