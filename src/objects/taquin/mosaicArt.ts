// A mosaic is painted on the tray's floor, and shows round every tile that is not yet in a place of its kind.
import type { Context } from '../paint';
import type { Mark } from './marks';
import { enamel, fill, slab, stroke, sunlit } from './materials';

const CELL = { x: 0, y: 0, width: 100, height: 100 };
/** The share of its cell that a tile takes until it is in its place. */
export const LOOSE = 0.74;

function inCorners(context: Context, { outline }: Mark, inset: number, scale: number, colour: string): void {
  for (const x of [inset, 100 - inset])
    for (const y of [inset, 100 - inset]) {
      context.save();
      context.transform(scale, 0, 0, scale, x, y);
      fill(context, new Path2D(outline), colour);
      context.restore();
    }
}

/** A socket in the colour of the tile that it wants, with its shape in the corners, which a loose tile leaves bare. */
export function paintInlay(context: Context, mark: Mark): void {
  const floor = slab({ x: 2.5, y: 2.5, width: 95, height: 95 }, 7);
  fill(context, floor, mark.dark);
  fill(context, floor, sunlit(context, CELL, '#1c0a04c0', '#1c0a0460'));
  stroke(context, floor, 4, mark.face);
  inCorners(context, mark, 13, 0.21, mark.light);
  // Only the gap shows its middle, which must look like a hole and not like one more tile.
  const hole = slab({ x: 16, y: 16, width: 68, height: 68 }, 20);
  fill(context, hole, sunlit(context, { ...CELL, width: 0 }, '#0d0401', '#2a1006', '#5a2a10'));
}

/** A tile in its place is glazed in its own colour, so that the mosaic grows as it is solved. */
export function paintGlazed(context: Context, mark: Mark): void {
  fill(context, slab(CELL, 11), mark.dark);
  fill(context, slab({ ...CELL, height: 94 }, 11), sunlit(context, CELL, mark.light, mark.face, mark.face));
  stroke(context, slab({ x: 6, y: 6, width: 88, height: 82 }, 7), 1.6, '#fffaea88');
  context.save();
  context.translate(50, 47);
  context.lineJoin = 'round';
  stroke(context, new Path2D(mark.outline), 11, '#fffaea');
  enamel(context, mark);
  context.restore();
}
