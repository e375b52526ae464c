import { at } from '../helpers/at';
import { OPPOSITE, type Direction, type Point } from '../geometry/direction';
import { Random } from '../core/Random';
import { cheapest, squaredDistance } from './Grid';
import type { Maze } from './Maze';
import { advance, CELL, nearestCell, turnBack } from './mover';
import type { GhostPlan } from './sights';
import type { CoinChaseState, Ghost } from './state';
import { GHOST_NAMES, PERSONALITIES } from './targeting';

const LONGEST_PATH = 12;
/** Without a room to revive in, eyes wait until the hero is farther than this from home. */
const SAFE_REVIVAL = 2;

/** The ways that a ghost may take from a cell, and what it heads for. One way left means no dice. */
interface Plan {
  ways: Direction[];
  target?: Point;
}

const ON_THE_LEFT: Record<Direction, Direction> = { up: 'left', left: 'down', down: 'right', right: 'up' };

function waysBut(maze: Maze, cell: number, closed: readonly number[]): Direction[] {
  return maze.ways(cell).filter((way) => !closed.includes(maze.beside(cell, way)));
}

/** The way round a room with its wall on the left. Ghosts that all keep to it never walk through each other. */
function clockwise(maze: Maze, cell: number): Direction | undefined {
  const ways = waysBut(maze, cell, maze.house.doors);
  return maze.isIndoors(cell) && !maze.house.doors.includes(cell)
    ? ways.find((way) => !ways.includes(ON_THE_LEFT[way]))
    : undefined;
}

/** Blinky on the porch, the others indoors. */
export function startingGhosts(maze: Maze): Ghost[] {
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

/** How the four ghosts of a state move through its maze. */
export class Ghosts {
  constructor(
    private readonly maze: Maze,
    private readonly state: CoinChaseState,
  ) {}

  move(speed: number): void {
    for (const ghost of this.state.ghosts) {
      if (!advance(this.maze, ghost, speed)) continue;
      if (ghost.state === 'eaten' && this.mayRevive(ghost)) ghost.state = 'chase';
      const { ways } = this.plan(ghost);
      ghost.facing = ways.length > 1 ? new Random(this.state.random).pick(ways) : at(ways, 0);
    }
  }

  frighten(): void {
    for (const ghost of this.state.ghosts) {
      if (ghost.state !== 'chase') continue;
      ghost.state = 'frightened';
      if (!this.maze.isIndoors(ghost.cell)) turnBack(this.maze, ghost);
    }
  }

  calm(): void {
    for (const ghost of this.state.ghosts) if (ghost.state === 'frightened') ghost.state = 'chase';
  }

  sendHome(ghost: Ghost): void {
    const steps = (cell: number): number => (this.maze.stepsHome.get(cell) ?? 0) * CELL;
    const onward = CELL - ghost.progress + steps(this.maze.beside(ghost.cell, ghost.facing));
    ghost.state = 'eaten';
    if (ghost.progress + steps(ghost.cell) < onward) turnBack(this.maze, ghost);
  }

  isLoitering({ name, state }: Ghost): boolean {
    return state !== 'eaten' && this.state.coinsEaten < PERSONALITIES[name].startsAfterCoins;
  }

  /** The target at its next choice, and its cells from there on if the hero stays, until chance decides. */
  forecast(ghost: Ghost): GhostPlan {
    const { maze } = this;
    const scout = { ...ghost, cell: maze.beside(ghost.cell, ghost.facing) };
    const { target } = this.plan(scout);
    const cells = new Set<number>();
    while (cells.size < LONGEST_PATH && !cells.has(scout.cell)) {
      cells.add(scout.cell);
      const { ways } = this.plan(scout);
      if (ways.length > 1 || (target && squaredDistance(maze.point(scout.cell), target) === 0)) break;
      scout.facing = at(ways, 0);
      scout.cell = maze.beside(scout.cell, scout.facing);
    }
    return { target, path: [...cells].map((cell) => maze.point(cell)) };
  }

  private mayRevive(ghost: Ghost): boolean {
    const { house, stepsHome } = this.maze;
    if (ghost.cell !== house.home) return false;
    return house.room.length > 0 || (stepsHome.get(this.state.hero.cell) ?? 0) > SAFE_REVIVAL;
  }

  private plan(ghost: Ghost): Plan {
    const { maze } = this;
    const { home, doors, porch } = maze.house;
    const loitering = this.isLoitering(ghost);
    if (ghost.state === 'eaten') return this.shortestWay(ghost, home, maze.stepsHome);
    if (maze.isIndoors(ghost.cell) && !loitering) return this.shortestWay(ghost, porch, maze.stepsToPorch);

    // Shutting the doors keeps loiterers in, and keeps hunters from circling the room for ever.
    const ways = this.waysOn(ghost, doors);
    const round = ways.find((way) => way === clockwise(maze, ghost.cell));
    if (round) return { ways: [round] };
    if (ghost.state === 'frightened') return { ways };
    const { hero } = this.state;
    const heroCell = maze.point(nearestCell(maze, hero));
    const target = loitering
      ? maze.point(home)
      : PERSONALITIES[ghost.name].target(heroCell, hero.facing, maze.point(ghost.cell));
    if (!target) return { ways };
    const distance = (way: Direction): number =>
      squaredDistance(maze.point(maze.beside(ghost.cell, way)), target);
    return { ways: [cheapest(ways, distance)], target };
  }

  private shortestWay(ghost: Ghost, goal: number, steps: ReadonlyMap<number, number>): Plan {
    const distance = (way: Direction): number => steps.get(this.maze.beside(ghost.cell, way)) ?? 0;
    return { ways: [cheapest(this.waysOn(ghost), distance)], target: this.maze.point(goal) };
  }

  /** Every way but back, or back if there is no other. */
  private waysOn({ cell, facing }: Ghost, closed: readonly number[] = []): Direction[] {
    const back = OPPOSITE[facing];
    const ways = waysBut(this.maze, cell, closed).filter((way) => way !== back);
    return ways.length > 0 ? ways : [back];
  }
}
