import type { Grid } from '../../logic/maze/Grid';
import type { Tone } from '../../palette';
import type { Context } from '../paint';
import type { Drawing } from './drawing';

/** Paints a small drawing once, and returns a function that copies it round any point, which is far quicker. */
export type MakeStamp = (name: string, drawing: Drawing) => (x: number, y: number) => void;

/** How the maze and its things look. */
export interface MazeLook {
  id: 'classic' | 'lantern';
  floor: string;
  /** In cells. Nothing may reach more than a fifth of a cell into a path, or eating a coin would rub it out. */
  paintWalls: (context: Context, maze: Grid, makeStamp: MakeStamp) => void;
  /** One cell of the house's door, from left to right. */
  gate: Drawing;
  /** A stream and its bank, and the mound round a burrow. */
  water: Tone;
  earth: Tone;
  coin: Drawing;
  token: Drawing;
  bonus: Drawing;
  /** Facing right. `stride` swings from 0 to 1 as he moves, and `death` runs from 0 to 1. */
  hero: (stride: number, death: number) => Drawing;
  /** In degrees: how far he turns to go up or down, and as he is caught. */
  climb: number;
  tumble: number;
  /** The colour of the light that he sheds, if any. */
  glow?: string;
  /** What springs up along the walls of a cleared maze. */
  garlands: Drawing[];
  /** What rises from a win, and what drifts down on a loss. */
  rising: Drawing;
  falling: Drawing;
}
