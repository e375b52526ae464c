import type { Maze } from '../../logic/maze/Maze';
import type { Context } from '../paint';

/** How the maze and its things are painted. Each paints in cells; the small things round (0, 0). */
export interface MazeLook {
  id: 'classic' | 'lantern';
  floor: string;
  gate: string;
  paintWalls: (context: Context, maze: Maze) => void;
  paintCoin: (context: Context) => void;
  paintToken: (context: Context) => void;
  paintBonus: (context: Context) => void;
  /** Facing right. `stride` swings from 0 to 1 as he moves, and `death` runs from 0 to 1. */
  paintHero: (context: Context, stride: number, death: number) => void;
}
