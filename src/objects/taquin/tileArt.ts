import { at } from '../../logic/helpers/at';
import type { Art } from '../Art';
import { lettering, type Context } from '../paint';
import type { Design } from './Design';
import { paintBadge, paintPin, paintTick } from './fittings';
import { MAPLE, markOf, mosaicMark, type Mark } from './marks';
import { enamel, fill, grain, slab, stroke, sunlit } from './materials';
import { LOOSE, paintGlazed } from './mosaicArt';
import { paintPiece } from './pictureArt';

/** Below this size a number could not be read. */
const SMALLEST_NUMBERED = 22;

type Place = 'home' | 'away' | 'photograph';

// A tile is painted as if it were 100 wide.
const BLOCK = { x: 0, y: 0, width: 100, height: 100 };
const TOP = { ...BLOCK, height: 91 };
const FACE = { x: 3, y: 3, width: 94, height: 85 };

function paintSide(context: Context, radius: number): void {
  fill(context, slab({ ...BLOCK, y: 20, height: 80 }, radius), sunlit(context, BLOCK, '#f0c080', MAPLE.dark));
}

/** A maple block with an enamel mark let into it. */
function paintShape(context: Context, mark: Mark, cut: number, radius: number): void {
  const face = slab(FACE, radius - 2.5);
  paintSide(context, radius);
  fill(context, slab(TOP, radius), sunlit(context, { ...TOP, width: 0 }, '#fffaea', MAPLE.face, '#e8bd7c'));
  fill(context, face, sunlit(context, FACE, MAPLE.light, MAPLE.face));
  context.save();
  context.clip(face);
  grain(context, BLOCK, 13, cut, '#c9863a38');
  context.transform(1.15, 0, 0, 1.15, 50, 46);
  const hollow = sunlit(context, { ...FACE, x: -30, y: -50 }, '#b87838', '#dfb072', '#fffaea');
  stroke(context, new Path2D(mark.outline), 6.5, hollow);
  enamel(context, mark);
  context.restore();
}

function paintNumber(context: Context, tile: number, { dark, middle }: Mark): void {
  const style = { x: 50, y: 46 + middle, size: 38, maxWidth: 43, colour: '#fff', outline: dark };
  lettering(context, String(tile), style);
}

function paintPictured(context: Context, picture: ImageBitmap, design: Design, tile: number): void {
  const top = slab({ ...BLOCK, height: 94.5 }, 9);
  paintSide(context, 9);
  context.save();
  context.clip(top);
  paintPiece(context, picture, design, tile);
  stroke(context, top, 2.6, sunlit(context, { ...TOP, width: 0 }, '#fffb', '#fff5'));
  context.restore();
}

function paintTwin(context: Context, mark: Mark, place: Place): void {
  if (place !== 'away') {
    paintGlazed(context, mark);
    return;
  }
  context.transform(LOOSE, 0, 0, LOOSE, 50 - LOOSE * 50, 50 - LOOSE * 50);
  fill(context, slab({ x: -1, y: 2, width: 104, height: 103 }, 30), '#2a100677');
  paintShape(context, mark, 1, 28);
}

export function tileArt(design: Design, tile: number, size: number, place: Place): Art {
  const { picture, kinds, columns } = design;
  const isPinned = place !== 'photograph' && design.pins.includes(tile - 1);
  const numbered = place !== 'photograph' && size >= SMALLEST_NUMBERED;
  const paint = (context: Context): void => {
    context.scale(size / 100, size / 100);
    if (kinds) paintTwin(context, mosaicMark(at(kinds, tile - 1)), place);
    else if (picture) paintPictured(context, picture, design, tile);
    else {
      paintShape(context, markOf(tile, columns), tile, 11);
      if (numbered) paintNumber(context, tile, markOf(tile, columns));
    }
    if (isPinned) paintPin(context);
    // A mosaic's tile shows that it is in its place by its glaze and its size.
    else if (place === 'home' && !kinds) paintTick(context, size);
    if (picture && design.badges && numbered) paintBadge(context, tile, size);
  };
  return { name: `tile ${tile} ${isPinned ? 'pinned' : place}`, width: size, height: size, paint };
}
