// The tiles that have a rule of their own. Each has a badge as well as a colour.
import type { Point } from '../../logic/geometry/direction';
import { palette, tones, type Tone } from '../../palette';
import { disc, lettering, polyline, ring, star, type Context } from '../paint';

export const SPECIAL_TONES = {
  required: { face: '#d5c4ff', edge: tones.violet.edge },
  golden: tones.yellow,
  blank: { face: '#b9f3ff', edge: tones.cyan.edge },
} satisfies Record<string, Tone>;

/** A key for the letter that every word needs, ×2 for the golden one, and a star for the blank. */
export function paintBadge(
  context: Context,
  special: keyof typeof SPECIAL_TONES,
  centre: Point,
  radius: number,
): void {
  const { face } = SPECIAL_TONES[special];
  const from = (x: number, y: number): Point => ({ x: centre.x + x * radius, y: centre.y + y * radius });
  disc(context, centre.x, centre.y, radius, face);
  disc(context, centre.x, centre.y, radius * 0.86, palette.ground);
  if (special === 'blank') star(context, centre, radius * 0.66, face);
  else if (special === 'golden') lettering(context, '×2', { ...centre, size: radius * 1.15, colour: face });
  else {
    const bow = from(-0.24, -0.24);
    ring(context, bow.x, bow.y, radius * 0.24, radius * 0.17, face);
    polyline(
      context,
      [from(-0.05, -0.05), from(0.46, 0.46), from(0.3, 0.3), from(0.1, 0.5)],
      radius * 0.17,
      face,
    );
  }
}
