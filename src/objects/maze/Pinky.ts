import { tones, type Tone } from '../../palette';
import { corners, oval, polygon, type Context } from '../paint';
import { Ghost } from './Ghost';

/** The pink ghost, or Hoot the owl. */
export class Pinky extends Ghost {
  readonly tone = tones.pink;

  protected paintCreature(context: Context, { face, edge }: Tone, flap: number): void {
    for (const side of [-1, 1]) {
      oval(context, side * 0.44, 0.14, 0.14, 0.32, edge, -side * (0.35 + flap * 0.3));
      polygon(
        context,
        [
          { x: side * 0.08, y: -0.42 },
          { x: side * 0.46, y: -0.62 },
          { x: side * 0.4, y: -0.2 },
        ],
        0.03,
        edge,
      );
    }
    oval(context, 0, 0.03, 0.45, 0.53, face);
    oval(context, 0, 0.33, 0.25, 0.2, '#ffffff55');
    polygon(context, corners({ x: 0, y: 0.13 }, 4, 0.09, 0.05), 0.02, tones.yellow.face);
  }
}
