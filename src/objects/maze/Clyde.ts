import { tones, type Tone } from '../../palette';
import { disc, oval, polyline, type Context } from '../paint';
import { Ghost } from './Ghost';

/** The orange ghost, or Burble the toad. */
export class Clyde extends Ghost {
  readonly tone = tones.orange;

  protected paintCreature(context: Context, { face, edge }: Tone, flap: number): void {
    for (const side of [-1, 1]) {
      oval(context, side * 0.48, 0.3, 0.18, 0.23, edge, side * 0.5);
      oval(context, side * (0.5 + flap * 0.06), 0.5, 0.19, 0.07, edge);
      disc(context, side * 0.21, -0.14, 0.26, face);
    }
    oval(context, 0, 0.2, 0.52, 0.33 + flap * 0.02, face);
    oval(context, 0, 0.39, 0.28, 0.12 + flap * 0.03, '#ffffff66');
    polyline(
      context,
      [
        { x: -0.3, y: 0.16 },
        { x: -0.12, y: 0.23 },
        { x: 0.12, y: 0.23 },
        { x: 0.3, y: 0.16 },
      ],
      0.05,
      edge,
    );
  }
}
