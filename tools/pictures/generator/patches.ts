import { at } from '../../../src/logic/helpers/at';
import type { Change } from '../../../src/logic/spot/picture';
import { FEATHER, isAltered, type Accepted } from './judge';
import { SCALE, type Raster } from './render';

// In picture pixels.
const SHEET_WIDTH = 640;
const GAP = 4;
/** Image pixels of true colour kept round the alterations, so that compression has no edge to smear inwards. */
const BLEED = 9;

/** Each pixel's distance from the nearest altered one, by a two-pass chamfer. */
function distances({ before, after }: Accepted): Float32Array {
  const { width, height } = after;
  const field = Float32Array.from({ length: width * height }, (_, pixel) =>
    isAltered(before, after, pixel) ? 0 : Infinity,
  );
  const read = (x: number, y: number): number =>
    x < 0 || x >= width ? Infinity : (field[y * width + x] ?? Infinity);
  for (const step of [1, -1]) {
    for (let visited = 0; visited < field.length; visited++) {
      const pixel = step > 0 ? visited : field.length - 1 - visited;
      const [x, y] = [pixel % width, Math.floor(pixel / width)];
      const straight = Math.min(read(x - step, y), read(x, y - step)) + 1;
      const diagonal = Math.min(read(x - 1, y - step), read(x + 1, y - step)) + Math.SQRT2;
      field[pixel] = Math.min(read(x, y), straight, diagonal);
    }
  }
  return field;
}

/** Paints a patch: opaque over its alterations, then feathered. Further out it is one flat, invisible colour. */
function paint(sheet: Raster, change: Accepted, left: number, top: number): void {
  const { data, width } = change.after;
  const field = distances(change);
  const far = [...field.keys()].filter((pixel) => at(field, pixel) > BLEED);
  const flat = [0, 1, 2].map(
    (channel) => far.reduce((sum, pixel) => sum + at(data, pixel * 4 + channel), 0) / far.length,
  );
  const reach = FEATHER * SCALE;
  field.forEach((distance, pixel) => {
    const target = ((top + Math.floor(pixel / width)) * sheet.width + left + (pixel % width)) * 4;
    const flatShare = Math.max(0, Math.min(1, distance / BLEED - 1));
    for (let channel = 0; channel < 3; channel++) {
      const own = at(data, pixel * 4 + channel);
      sheet.data[target + channel] = flatShare > 0 ? own + (at(flat, channel) - own) * flatShare : own;
    }
    sheet.data[target + 3] = 255 * Math.max(0, Math.min(1, (reach - distance) / (reach - 1.5)));
  });
}

/** Fills each gap from the pixel above or beside it, because an edge costs bytes even where it is invisible. */
function fillGaps({ data, width }: Raster): void {
  for (let index = 4; index < data.length; index += 4) {
    if (data.readUInt32LE(index) !== 0) continue;
    const source = index < width * 4 ? index - 4 : index - width * 4;
    data.writeUInt32LE(data.readUInt32LE(source) & 0xffffff, index);
  }
}

/** Packs the patches on shelves, tallest first. */
export function packPatches(accepted: readonly Accepted[]): { sheet: Raster; changes: Change[] } {
  let [left, top, bottom] = [GAP, GAP, GAP];
  const placed = accepted
    .toSorted((a, b) => b.box.height - a.box.height)
    .map((change) => {
      if (left + change.box.width + GAP > SHEET_WIDTH) [left, top] = [GAP, bottom];
      const spot = { change, left, top };
      left += change.box.width + GAP;
      bottom = Math.max(bottom, top + change.box.height + GAP);
      return spot;
    });
  const [width, height] = [SHEET_WIDTH * SCALE, bottom * SCALE];
  const sheet = { data: Buffer.alloc(width * height * 4), width, height };
  const changes = placed.map(({ change, left, top }): Change => {
    paint(sheet, change, left * SCALE, top * SCALE);
    const { id, kind, x, y, radius, pixels, box } = change;
    return { id, kind, x, y, radius, pixels, patch: [box.x, box.y, box.width, box.height, left, top] };
  });
  fillGaps(sheet);
  return { sheet, changes };
}
