import type { Direction, Point } from '../geometry/direction';
import type { Maze } from './Maze';
import { nearestCell } from './mover';
import { NESTS, OPEN_GATE, SHUT_GATE, TERRAIN } from './pieces';
import type { CoinChaseState, Ghost } from './state';
import type { ChaserName } from './targeting';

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
  name: ChaserName;
  state: Ghost['state'];
  loitering: boolean;
  /** A sleeper that is about to wake. */
  stirring: boolean;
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

/** The hero enters a stream, presses a switch or comes out of a burrow; a sleeper stirs; an Echo appears. */
export type PieceEvent = 'stream' | 'switch' | 'burrow' | 'stir' | 'echo';

export type CoinChaseEvent = { cell: Point; points: number } & (
  | { type: 'coin' | 'token' | 'bonusShown' | 'bonus' | 'levelCleared' | PieceEvent }
  | { type: 'ghostEaten' | 'death'; ghost: ChaserName }
);

/** Where figures share a cell, the hero shows, or else the ghost with the lowest number. */
export function boardRows(maze: Maze, { cells, hero, ghosts, swapped }: CoinChaseState): string[] {
  const marks = cells.split('');
  for (const cell of maze.cellsWith(...TERRAIN)) marks[cell] = maze.cells.charAt(cell);
  for (const cell of maze.cellsWith(SHUT_GATE, OPEN_GATE))
    marks[cell] = maze.isShut(cell, swapped) ? SHUT_GATE : OPEN_GATE;
  for (const ghost of ghosts.toReversed()) marks[nearestCell(maze, ghost)] = NESTS[ghost.name];
  marks[nearestCell(maze, hero)] = 'P';
  return maze.rows.map((_, y) => marks.slice(y * maze.width, (y + 1) * maze.width).join(''));
}
