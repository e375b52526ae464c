// The tutorial's advice. It heeds no chaser and no switch.
import { DIRECTIONS, type Direction } from '../geometry/direction';
import type { CoinChase } from './CoinChase';
import type { Maze } from './Maze';
import { nearestCell } from './mover';

export interface Turn {
  cell: number;
  way: Direction;
}

/** The first step of the shortest way to something to eat. Straight on wins a tie. */
function wayToMeal(maze: Maze, cells: string[], { cell: from, way: straight }: Turn): Direction | undefined {
  const firstSteps = new Map<number, Direction | undefined>([[from, undefined]]);
  for (const [cell, first] of firstSteps) {
    if (first && cells[cell] !== ' ') return first;
    for (const way of [straight, ...DIRECTIONS]) {
      const next = maze.landing(cell, way);
      if (maze.leadsOn(cell, way) && !firstSteps.has(next)) firstSteps.set(next, first ?? way);
    }
  }
  return undefined;
}

/** Where the hero should next be steered. Undefined if flying straight on clears the maze. */
export function nextTurn({ maze, state, hero: { moving } }: CoinChase): Turn | undefined {
  const { facing } = state.hero;
  const cells = state.cells.split('');
  let cell = moving ? maze.beside(state.hero.cell, facing) : nearestCell(maze, state.hero);
  for (;;) {
    cells[cell] = ' ';
    const way = wayToMeal(maze, cells, { cell, way: facing });
    if (way !== facing || !moving) return way && { cell, way };
    cell = maze.landing(cell, way);
  }
}
