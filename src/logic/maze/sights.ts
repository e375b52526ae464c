import type { Direction, Point } from '../geometry/direction';
import type { Maze } from './Maze';
import { nearestCell } from './mover';
import type { CoinChaseState, Ghost } from './state';
import type { GhostName } from './targeting';

/**
 * Where to draw someone, in cells, with whole numbers at the centres. In a tunnel `x` runs out to -0.5 and
 * goes on from `width - 0.5` (and `y` likewise).
 */
interface Figure extends Point {
  facing: Direction;
}

export interface HeroSight extends Figure {
  moving: boolean;
}

export interface GhostSight extends Figure {
  name: GhostName;
  state: Ghost['state'];
  loitering: boolean;
}

export interface GhostPlan {
  /** May lie outside the maze. Undefined while the ghost moves at random. */
  target: Point | undefined;
  /** From the cell that it is entering. Two cells far apart in a row are the ends of a tunnel. */
  path: Point[];
}

/** It lies where the hero starts. */
export interface BonusSight {
  points: number;
  fractionLeft: number;
}

export type CoinChaseEvent = { cell: Point; points: number } & (
  | { type: 'coin' | 'token' | 'bonusShown' | 'bonus' | 'levelCleared' }
  | { type: 'ghostEaten' | 'death'; ghost: GhostName }
);

/** Where figures share a cell, the hero shows, or else the ghost with the lowest number. */
export function boardRows(maze: Maze, { cells, hero, ghosts }: CoinChaseState): string[] {
  const marks = cells.split('');
  for (const [index, ghost] of [...ghosts.entries()].reverse())
    marks[nearestCell(maze, ghost)] = String(index + 1);
  marks[nearestCell(maze, hero)] = 'P';
  return maze.rows.map((_, y) => marks.slice(y * maze.width, (y + 1) * maze.width).join(''));
}
