import type { Point } from '../../logic/geometry/direction';
import type { ShapeName, Triangle } from '../../logic/trigame/shapes';
import { tones, type Tone } from '../../palette';
import type { Art } from '../Art';
import { chunkyTile, disc, EDGE, polygon, star, type Context } from '../paint';

/** Partners share a colour. */
export const PIECE_TONES: Record<ShapeName, Tone> = {
  TL: tones.cyan,
  BR: tones.cyan,
  TR: tones.violet,
  BL: tones.violet,
  Y: tones.yellow,
  R: tones.red,
};

function paintTriangle(context: Context, triangle: Triangle, size: number): void {
  const rounding = size * 0.07;
  const near = rounding + size * 0.02;
  const [left, right, top, bottom] = [near, size - near, near, size * (1 - EDGE) - near];
  const [x, otherX] = triangle.endsWith('L') ? [left, right] : [right, left];
  const [y, otherY] = triangle.startsWith('T') ? [top, bottom] : [bottom, top];
  const points = (drop: number): Point[] => [
    { x, y: y + drop },
    { x: otherX, y: y + drop },
    { x, y: otherY + drop },
  ];
  const { face, edge } = PIECE_TONES[triangle];
  for (const share of [1, 0.66, 0.33]) polygon(context, points(size * EDGE * share), rounding, edge);
  polygon(context, points(0), rounding, face);
}

/** The squares carry a dot and a star, so that colour alone tells nothing. */
export function pieceArt(shape: ShapeName, size: number): Art {
  const paint = (context: Context): void => {
    if (shape !== 'Y' && shape !== 'R') {
      paintTriangle(context, shape, size);
      return;
    }
    const centre = chunkyTile(context, size, size, PIECE_TONES[shape]);
    if (shape === 'Y') disc(context, centre.x, centre.y, size * 0.11, tones.yellow.edge);
    else star(context, { ...centre, y: centre.y + size * 0.02 }, size * 0.32, '#ffdde0');
  };
  return { name: shape, width: size, height: size, paint };
}
