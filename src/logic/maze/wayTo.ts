import type { Direction } from '../geometry/direction';
import type { Maze } from './Maze';

/** The first step of the shortest way to a cell that is wanted. It heeds no chaser and no switch. */
export function wayTo(maze: Maze, from: number, isWanted: (cell: number) => boolean): Direction | undefined {
  const firstSteps = new Map<number, Direction | undefined>([[from, undefined]]);
  for (const [cell, first] of firstSteps) {
    if (first && isWanted(cell)) return first;
    for (const way of maze.ways(cell)) {
      const next = maze.landing(cell, way);
      if (maze.leadsOn(cell, way) && !firstSteps.has(next)) firstSteps.set(next, first ?? way);
    }
  }
  return undefined;
}
