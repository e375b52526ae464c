import { tones, type Tone } from '../../palette';
import { oval, polygon, type Context } from '../paint';
import { Ghost } from './Ghost';

/** The red ghost, or Flit the bat. */
export class Blinky extends Ghost {
  readonly tone = tones.red;

  protected paintCreature(context: Context, { face, edge }: Tone, flap: number): void {
    for (const side of [-1, 1]) {
      const tip = -0.25 + flap * 0.22;
      const wing = [
        [0.25, -0.15],
        [0.55, tip - 0.15],
        [0.78, tip + 0.2],
        [0.6, 0.14],
        [0.5, 0.3],
        [0.25, 0.25],
      ];
      const ear = [
        [0.1, -0.35],
        [0.32, -0.62],
        [0.36, -0.2],
      ];
      const mirrored = (points: number[][]): { x: number; y: number }[] =>
        points.map(([x = 0, y = 0]) => ({ x: side * x, y }));
      polygon(context, mirrored(wing), 0.03, edge);
      polygon(context, mirrored(ear), 0.03, face);
    }
    oval(context, 0, 0, 0.4, 0.43, face);
    for (const side of [-1, 1]) oval(context, side * 0.09, 0.22, 0.035, 0.07, '#fff');
  }
}
