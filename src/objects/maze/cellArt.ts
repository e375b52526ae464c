import type { Art } from '../Art';
import type { Context } from '../paint';

/** Art that is painted in cells round its own middle, with room for `span` cells across. */
export function cellArt(name: string, cell: number, span: number, paint: (context: Context) => void): Art {
  const size = Math.ceil(cell * span);
  return {
    name,
    width: size,
    height: size,
    paint: (context) => {
      context.translate(size / 2, size / 2);
      context.scale(cell, cell);
      paint(context);
    },
  };
}
