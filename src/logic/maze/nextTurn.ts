// The tutorial's advice. It knows nothing of switches.
import { DIRECTIONS, type Direction } from '../geometry/direction';
import type { CoinChase } from './CoinChase';
import { cheapest } from './Grid';
import type { Maze } from './Maze';
import { nearestCell } from './mover';
import type { CoinChaseState } from './state';

/** In steps: how wide a berth a chaser is given. */
const BERTH = 2;

interface Turn {
  cell: number;
  way: Direction;
}

/** The first step of the shortest way to something to eat. Straight on wins a tie. */
function wayToMeal(
  maze: Maze,
  cells: string[],
  { cell: from, way: straight }: Turn,
  shunned: number[],
): Direction | undefined {
  const firstSteps = new Map<number, Direction | undefined>([[from, undefined]]);
  for (const [cell, first] of firstSteps) {
    if (first && cells[cell] !== ' ') return first;
    for (const way of [straight, ...DIRECTIONS]) {
      const next = maze.landing(cell, way);
      if (maze.leadsOn(cell, way) && !firstSteps.has(next) && !shunned.includes(next))
        firstSteps.set(next, first ?? way);
    }
  }
  return undefined;
}

/** The step that leads farthest from the nearest chaser. */
function wayToRoom(maze: Maze, from: number, { ghosts }: CoinChaseState): Direction {
  const room = (way: Direction): number =>
    Math.min(
      ...ghosts.map((ghost) => maze.stepsTo(nearestCell(maze, ghost)).get(maze.landing(from, way)) ?? 0),
    );
  return cheapest(maze.ways(from), (way) => -room(way));
}

/** Where the hero should next be steered, clear of the chasers. Undefined if he need only fly straight on. */
export function nextTurn({ maze, state, hero: { moving } }: CoinChase): Turn | undefined {
  const { facing } = state.hero;
  const cells = state.cells.split('');
  const shunned = state.ghosts
    .filter((ghost) => ghost.state === 'chase')
    .flatMap((ghost) => [...maze.stepsTo(nearestCell(maze, ghost))])
    .flatMap(([cell, steps]) => (steps <= BERTH ? [cell] : []));
  let cell = moving ? maze.beside(state.hero.cell, facing) : nearestCell(maze, state.hero);
  for (let steps = maze.width + maze.height; steps > 0; steps--) {
    cells[cell] = ' ';
    if (!cells.includes('C')) break;
    const way = wayToMeal(maze, cells, { cell, way: facing }, shunned) ?? wayToRoom(maze, cell, state);
    if (way !== facing || !moving) return { cell, way };
    cell = maze.landing(cell, way);
  }
  return undefined;
}
