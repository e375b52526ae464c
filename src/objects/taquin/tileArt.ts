import type { Art } from '../Art';
import { disc, lettering, type Context } from '../paint';
import { BRASS, INK, MAPLE, markOf } from './marks';
import { enamel, fill, grain, slab, stroke, sunlit } from './materials';

/** Below this size a number could not be read. */
const SMALLEST_NUMBERED = 30;
const LEAST_TYPE_SIZE = 11;

type Place = 'home' | 'away' | 'photograph';

// A tile is painted as if it were 100 wide.
const BLOCK = { x: 0, y: 0, width: 100, height: 100 };
const TOP = { ...BLOCK, height: 91 };
const FACE = { x: 3, y: 3, width: 94, height: 85 };

function paintBlock(context: Context, cut: number): void {
  fill(context, slab({ ...BLOCK, y: 20, height: 80 }, 11), sunlit(context, BLOCK, '#f0c080', MAPLE.dark));
  fill(context, slab(TOP, 11), sunlit(context, { ...TOP, width: 0 }, '#fffaea', MAPLE.face, '#e8bd7c'));
  const face = slab(FACE, 8.5);
  fill(context, face, sunlit(context, FACE, MAPLE.light, MAPLE.face));
  context.save();
  context.clip(face);
  grain(context, BLOCK, 13, cut, '#c9863a38');
  context.restore();
}

function paintNumber(context: Context, tile: number, size: number, isHome: boolean): void {
  const type = Math.max(17, (LEAST_TYPE_SIZE * 100) / size);
  const radius = type * 0.72;
  const [x, y] = [radius + 4.5, radius + 4];
  disc(context, x, y + 0.5, radius + 1.2, isHome ? BRASS.dark : '#c58a4899');
  disc(context, x, y, radius, isHome ? '#ffd54f' : '#fffcf4');
  lettering(context, String(tile), { x, y, size: type, colour: INK, maxWidth: radius * 1.6 });
}

/** A maple block with an enamel mark let into it. At home it gains a brass line and a brass number plate. */
export function tileArt(tile: number, columns: number, size: number, place: Place): Art {
  const paint = (context: Context): void => {
    const isHome = place === 'home';
    const numbered = place !== 'photograph' && size >= SMALLEST_NUMBERED;
    const mark = markOf(tile, columns);
    context.scale(size / 100, size / 100);
    paintBlock(context, tile);
    if (isHome) stroke(context, slab({ x: 6, y: 6, width: 88, height: 79 }, 6), 1.8, '#dc9a1c');
    context.save();
    if (numbered) context.translate(53, 49);
    else context.transform(1.15, 0, 0, 1.15, 50, 46);
    const hollow = new Path2D(mark.outline);
    stroke(
      context,
      hollow,
      6.5,
      sunlit(context, { ...FACE, x: -30, y: -50 }, '#b87838', '#dfb072', '#fffaea'),
    );
    enamel(context, mark);
    context.restore();
    if (numbered) paintNumber(context, tile, size, isHome);
  };
  return { name: `tile ${tile} ${place}`, width: size, height: size, paint };
}
