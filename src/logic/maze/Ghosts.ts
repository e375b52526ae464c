import { at } from '../helpers/at';
import { OPPOSITE, type Direction, type Point } from '../geometry/direction';
import { Random } from '../core/Random';
import { TICKS_PER_SECOND } from '../core/Countdown';
import { moveEchoes, silence, wayAhead } from './echoes';
import { cheapest, squaredDistance } from './Grid';
import type { Maze } from './Maze';
import { advance, CELL, nearestCell, turnBack } from './mover';
import type { GhostPlan } from './sights';
import type { CoinChaseState, Ghost } from './state';
import { clockwise, waysBut } from './startingGhosts';
import { PERSONALITIES } from './targeting';

const LONGEST_PATH = 12;
/** Without a room to revive in, eyes wait until the hero is farther than this from home. */
const SAFE_REVIVAL = 2;
/** A sleeper stirs for this long, harmless, before it gives chase. */
const STIR_TICKS = TICKS_PER_SECOND;

/** The ways that a ghost may take from a cell, and what it heads for. One way left means no dice, and none a wait. */
interface Plan {
  ways: Direction[];
  target?: Point;
}

export const isStirring = ({ name, wait }: Ghost): boolean => name === 'sleeper' && Boolean(wait);

/** How the chasers of a state move through its maze. */
export class Ghosts {
  constructor(
    private readonly maze: Maze,
    private readonly state: CoinChaseState,
  ) {}

  /** Returns the sleepers that began to stir, and the Echoes that appeared. */
  move(speed: number, inStream: number): Ghost[] {
    const { maze, state } = this;
    const isStill = (ghost: Ghost): boolean => ghost.state === 'asleep' && !isStirring(ghost);
    const still = state.ghosts.filter(isStill);
    moveEchoes(maze, state);
    for (const ghost of state.ghosts) {
      if (ghost.name === 'echo') continue;
      if (ghost.state === 'asleep') this.doze(ghost);
      else if (ghost.progress === 0 && !this.mayStep(ghost, ghost.facing)) this.turn(ghost);
      else if (advance(maze, ghost, maze.flow(nearestCell(maze, ghost)) ? inStream : speed))
        this.arrive(ghost);
    }
    return still.filter((ghost) => !isStill(ghost));
  }

  frighten(): void {
    for (const ghost of this.state.ghosts) {
      if (ghost.state !== 'chase') continue;
      ghost.state = 'frightened';
      const ahead = { ...ghost, cell: this.maze.beside(ghost.cell, ghost.facing) };
      const mayTurn = this.mayStep(ghost, ghost.facing) && this.mayStep(ahead, OPPOSITE[ghost.facing]);
      if (mayTurn && ghost.name !== 'echo' && !this.maze.isIndoors(ghost.cell)) turnBack(this.maze, ghost);
    }
  }

  calm(): void {
    for (const ghost of this.state.ghosts) if (ghost.state === 'frightened') ghost.state = 'chase';
  }

  sendHome(ghost: Ghost): void {
    if (ghost.name === 'echo') {
      silence(ghost);
      return;
    }
    const steps = (cell: number): number => this.stepsHome(ghost, cell) * CELL;
    const onward = CELL - ghost.progress + steps(this.maze.beside(ghost.cell, ghost.facing));
    ghost.state = 'eaten';
    if (ghost.progress + steps(ghost.cell) < onward) turnBack(this.maze, ghost);
  }

  isLoitering({ name, state, nest }: Ghost): boolean {
    return (
      nest === undefined && state !== 'eaten' && this.state.coinsEaten < PERSONALITIES[name].startsAfterCoins
    );
  }

  /** The target at its next choice, and its cells from there on if the hero stays, until chance decides. */
  forecast(ghost: Ghost): GhostPlan {
    const { maze } = this;
    if (ghost.name === 'echo') return { target: undefined, path: wayAhead(maze, this.state, ghost) };
    if (ghost.state === 'asleep') return { target: undefined, path: [] };
    const scout = { ...ghost, cell: maze.landing(ghost.cell, ghost.facing) };
    const { target } = this.plan(scout);
    const cells = new Set<number>();
    while (cells.size < LONGEST_PATH && !cells.has(scout.cell)) {
      cells.add(scout.cell);
      const { ways } = this.plan(scout);
      if (ways.length !== 1 || (target && squaredDistance(maze.point(scout.cell), target) === 0)) break;
      scout.facing = at(ways, 0);
      scout.cell = maze.landing(scout.cell, scout.facing);
    }
    return { target, path: [...cells].map((cell) => maze.point(cell)) };
  }

  /** A sleeper stirs when the hero is on its cell or the next. */
  private doze(sleeper: Ghost): void {
    if (sleeper.wait) {
      if (--sleeper.wait > 0) return;
      sleeper.state = this.state.frightLeft > 0 ? 'frightened' : 'chase';
      this.turn(sleeper, true);
    } else if (this.stepsHome(sleeper, nearestCell(this.maze, this.state.hero)) <= 1) {
      sleeper.wait = STIR_TICKS;
    }
  }

  private arrive(ghost: Ghost): void {
    const twin = this.maze.twin(ghost.cell);
    const isEyes = ghost.state === 'eaten';
    // Eyes take a burrow only where it is the way home.
    if (twin !== undefined && (!isEyes || this.stepsHome(ghost, twin) < this.stepsHome(ghost, ghost.cell)))
      ghost.cell = twin;
    if (isEyes && this.mayRevive(ghost)) ghost.state = ghost.name === 'sleeper' ? 'asleep' : 'chase';
    this.turn(ghost);
  }

  /** One that is shut in, or asleep, stands in the middle of its cell. */
  private turn(ghost: Ghost, mayGoBack = false): void {
    const { ways } = this.plan(ghost, mayGoBack);
    if (ways.length === 0 || ghost.state === 'asleep') ghost.progress = 0;
    const way = ways.length > 1 ? new Random(this.state.random).pick(ways) : ways[0];
    ghost.facing = way ?? at(this.maze.ways(ghost.cell), 0);
  }

  private mayStep({ cell, state }: Ghost, way: Direction): boolean {
    return state === 'eaten' ? this.maze.isOpen(cell, way) : this.maze.allows(cell, way, this.state.swapped);
  }

  private stepsHome({ nest = this.maze.house.home }: Ghost, from: number): number {
    return this.maze.stepsTo(nest).get(from) ?? 0;
  }

  private mayRevive(ghost: Ghost): boolean {
    if (this.stepsHome(ghost, ghost.cell) > 0) return false;
    return this.maze.isIndoors(ghost.cell) || this.stepsHome(ghost, this.state.hero.cell) > SAFE_REVIVAL;
  }

  private plan(ghost: Ghost, mayGoBack = false): Plan {
    const { maze } = this;
    const { home, doors, porch } = maze.house;
    const loitering = this.isLoitering(ghost);
    if (ghost.state === 'eaten') return this.shortestWay(ghost, ghost.nest ?? home);
    if (maze.isIndoors(ghost.cell) && !loitering) return this.shortestWay(ghost, porch);

    // Shutting the doors keeps loiterers in, and keeps hunters from circling the room for ever.
    const ways = this.waysOn(ghost, doors, mayGoBack);
    const round = ways.find((way) => way === clockwise(maze, ghost.cell));
    if (round) return { ways: [round] };
    if (ghost.state === 'frightened' || ways.length === 0) return { ways };
    const { hero } = this.state;
    const heroCell = maze.point(nearestCell(maze, hero));
    const target = loitering
      ? maze.point(home)
      : PERSONALITIES[ghost.name].target(heroCell, hero.facing, maze.point(ghost.cell));
    if (!target) return { ways };
    const distance = (way: Direction): number =>
      squaredDistance(maze.point(maze.landing(ghost.cell, way)), target);
    return { ways: [cheapest(ways, distance)], target };
  }

  private shortestWay(ghost: Ghost, goal: number): Plan {
    const steps = this.maze.stepsTo(goal);
    const ways = this.waysOn(ghost);
    const distance = (way: Direction): number => steps.get(this.maze.beside(ghost.cell, way)) ?? 0;
    return { ways: ways.length > 0 ? [cheapest(ways, distance)] : [], target: this.maze.point(goal) };
  }

  /** Every way but back, or back if there is no other. Out of a burrow, no way is back. */
  private waysOn(ghost: Ghost, closed: readonly number[] = [], mayGoBack = false): Direction[] {
    const back = OPPOSITE[ghost.facing];
    const isFree = mayGoBack || this.maze.twin(ghost.cell) !== undefined;
    const ways = waysBut(this.maze, ghost.cell, closed).filter(
      (way) => (isFree || way !== back) && this.mayStep(ghost, way),
    );
    return ways.length > 0 || !this.mayStep(ghost, back) ? ways : [back];
  }
}
