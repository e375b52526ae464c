import type { Art } from '../Art';
import { paintDrawing, type Drawing } from './drawing';

/** Art with room for `span` cells across. The drawing is asked for only if it has to be painted. */
export function cellArt(name: string, cell: number, span: number, draw: () => Drawing): Art {
  // A margin of whole pixels keeps it sharp in the middle of a cell.
  const size = cell + 2 * Math.ceil((cell * (span - 1)) / 2);
  return {
    name,
    width: size,
    height: size,
    paint: (context) => {
      context.translate(size / 2, size / 2);
      context.scale(cell, cell);
      paintDrawing(context, draw());
    },
  };
}
