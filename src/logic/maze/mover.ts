import { at } from '../helpers/at';
import { DIRECTIONS, OPPOSITE, STEP, type Direction, type Point } from '../geometry/direction';
import { squared, type Grid } from './Grid';

/** Progress across one cell. A speed in percent is progress a tick, so 100% takes nine ticks: 150 ms. */
export const CELL = 900;
/** Figures are about a cell wide, so at this distance between centres they plainly overlap. */
const TOUCH = 540;

/** Someone `progress` of the way from the centre of `cell` to that of the next cell. */
export interface Mover {
  cell: number;
  facing: Direction;
  progress: number;
}

/** The same spot, described from the other end, so that nothing jumps. */
export function turnBack(grid: Grid, mover: Mover): void {
  mover.cell = grid.beside(mover.cell, mover.facing);
  mover.facing = OPPOSITE[mover.facing];
  mover.progress = CELL - mover.progress;
}

/** Moves on, and tells whether that reached the next centre. What is left over counts towards the next. */
export function advance(grid: Grid, mover: Mover, speed: number): boolean {
  mover.progress += speed;
  if (mover.progress < CELL) return false;
  mover.cell = grid.beside(mover.cell, mover.facing);
  mover.progress -= CELL;
  return true;
}

export function nearestCell(grid: Grid, { cell, facing, progress }: Mover): number {
  return progress > CELL / 2 ? grid.beside(cell, facing) : cell;
}

/** In units of progress, and never more than half a cell beyond the outermost centres. */
function spot(grid: Grid, mover: Mover): Point {
  const { x, y } = grid.point(nearestCell(grid, mover));
  const offset = mover.progress > CELL / 2 ? mover.progress - CELL : mover.progress;
  return { x: x * CELL + STEP[mover.facing].x * offset, y: y * CELL + STEP[mover.facing].y * offset };
}

export function position(grid: Grid, mover: Mover): Point {
  const { x, y } = spot(grid, mover);
  return { x: x / CELL, y: y / CELL };
}

export function touches(grid: Grid, one: Mover, other: Mover): boolean {
  const [from, to] = [spot(grid, one), spot(grid, other)];
  const gap = (straight: number, cells: number): number =>
    Math.min(Math.abs(straight), cells * CELL - Math.abs(straight));
  return squared(gap(from.x - to.x, grid.width)) + squared(gap(from.y - to.y, grid.height)) < squared(TOUCH);
}

/** A mover as one number, because Echo's trail has one for every tick and is saved. */
export const footprint = ({ cell, facing, progress }: Mover): number =>
  (cell * DIRECTIONS.length + DIRECTIONS.indexOf(facing)) * CELL + progress;

export function fromFootprint(print: number): Mover {
  const heading = Math.floor(print / CELL);
  return {
    cell: Math.floor(heading / DIRECTIONS.length),
    facing: at(DIRECTIONS, heading % DIRECTIONS.length),
    progress: print % CELL,
  };
}
