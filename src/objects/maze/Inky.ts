import { tones, type Tone } from '../../palette';
import { disc, oval, polyline, type Context } from '../paint';
import { Ghost } from './Ghost';

/** The cyan ghost, or Dusty the moth. */
export class Inky extends Ghost {
  readonly tone = tones.cyan;

  protected paintCreature(context: Context, { face, edge }: Tone, flap: number): void {
    const spread = 1 + flap * 0.14;
    for (const side of [-1, 1]) {
      oval(context, side * 0.33 * spread, 0.3, 0.25, 0.19, edge, side * 0.7);
      oval(context, side * 0.42 * spread, -0.14, 0.34 * spread, 0.26, edge, -side * 0.55);
      disc(context, side * 0.54 * spread, -0.22, 0.09, '#ffffffaa');
      polyline(
        context,
        [
          { x: side * 0.08, y: -0.35 },
          { x: side * 0.14, y: -0.58 },
          { x: side * 0.3, y: -0.66 },
        ],
        0.06,
        face,
      );
    }
    oval(context, 0, 0.22, 0.17, 0.34, face);
    oval(context, 0, -0.08, 0.37, 0.32, face);
  }
}
