import { at } from '../helpers/at';
import type { Direction } from '../geometry/direction';
import type { Maze } from './Maze';
import { NESTS } from './pieces';
import type { Ghost } from './state';
import { CHASER_NAMES, GHOST_NAMES } from './targeting';

const ON_THE_LEFT: Record<Direction, Direction> = { up: 'left', left: 'down', down: 'right', right: 'up' };

export function waysBut(maze: Maze, cell: number, closed: readonly number[]): Direction[] {
  return maze.ways(cell).filter((way) => !closed.includes(maze.beside(cell, way)));
}

/** The way round a room with its wall on the left. Ghosts that all keep to it never walk through each other. */
export function clockwise(maze: Maze, cell: number): Direction | undefined {
  const ways = waysBut(maze, cell, maze.house.doors);
  return maze.isIndoors(cell) && !maze.house.doors.includes(cell)
    ? ways.find((way) => !ways.includes(ON_THE_LEFT[way]))
    : undefined;
}

/** Blinky on the porch, the others indoors. */
function household(maze: Maze): Ghost[] {
  const { home, room, doors, porch } = maze.house;
  const places = room.filter((cell) => !doors.includes(cell));
  return GHOST_NAMES.map((name, index) => {
    const cell = index === 0 ? porch : (places[index - 1] ?? home);
    const ways = waysBut(maze, cell, doors);
    return {
      name,
      cell,
      facing: clockwise(maze, cell) ?? ways[index % ways.length] ?? at(maze.ways(cell), 0),
      progress: 0,
      state: 'chase',
    };
  });
}

/** The chasers that the maze marks. A house adds the usual four, unless some of those are marked. */
export function startingGhosts(maze: Maze): Ghost[] {
  const nested = CHASER_NAMES.flatMap((name) =>
    maze.cellsWith(NESTS[name]).map((cell): Ghost => {
      const ways = maze.ways(cell);
      const facing = ways.find((way) => maze.allows(cell, way)) ?? at(ways, 0);
      const state = name === 'sleeper' || name === 'echo' ? 'asleep' : 'chase';
      return { name, cell, facing, progress: 0, state, nest: cell };
    }),
  );
  const hasHouse = nested.length === 0 || maze.cells.includes('G');
  return hasHouse && nested.every(({ state }) => state === 'asleep')
    ? [...household(maze), ...nested]
    : nested;
}
