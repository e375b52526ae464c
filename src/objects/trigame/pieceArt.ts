import type { Point } from '../../logic/geometry/direction';
import { isGem, type ShapeName } from '../../logic/trigame/shapes';
import type { Art } from '../Art';
import { glow, polygon, polyline, type Context } from '../paint';
import { facetsOf, outlineOf } from './facets';
import { paintGem } from './gems/paintGem';
import { GLASS_OF } from './glass';

const CRACK: Point[] = [-1, -0.55, -0.2, 0.1, 0.5, 1].map((y, index) => ({
  x: y * 0.5 + (index % 2) * 0.3,
  y,
}));

function paintPiece(context: Context, shape: ShapeName, size: number): void {
  const { light, dark } = GLASS_OF[shape];
  context.translate(size / 2, size / 2);
  context.scale(size * 0.475, size * 0.475);
  if (isGem(shape)) paintGem(context, shape);
  else {
    polygon(context, outlineOf(shape), 0.05, dark);
    for (const { points, colour } of facetsOf(shape)) polygon(context, points, 0.003, colour);
  }
  // All that follows stays on the glass.
  context.globalCompositeOperation = 'source-atop';
  context.globalAlpha = 0.55;
  if (!isGem(shape)) glow(context, 0.45, 0.45, 0.7, light);
}

export function pieceArt(shape: ShapeName, size: number): Art {
  return { name: shape, width: size, height: size, paint: (context) => paintPiece(context, shape, size) };
}

/** A piece that has cooled, clouded and cracked, for a loss. */
export function crackedArt(shape: ShapeName, size: number): Art {
  const paint = (context: Context): void => {
    paintPiece(context, shape, size);
    context.fillStyle = '#50689c';
    context.fillRect(-2, -2, 4, 4);
    if (shape === 'TL' || shape === 'BR') context.translate(shape === 'TL' ? -0.4 : 0.2, 0);
    else context.scale(-1, 1);
    polyline(context, CRACK, 0.05, '#fff');
  };
  return { ...pieceArt(shape, size), name: `${shape} cracked`, paint };
}
