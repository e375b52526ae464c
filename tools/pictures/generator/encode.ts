import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { at } from '../../../src/logic/helpers/at';
import { SUBTLE_PIXELS, type Change, type ChangeList } from '../../../src/logic/spot/picture';
import { clearPixels, type Accepted, type Dropped } from './judge';
import { packPatches } from './patches';
import { crop, SCALE, scaled, toSharp, type Raster } from './render';
import { PICTURE_BYTES } from './standard';

const BEST_QUALITY = 46;
const WORST_QUALITY = 24;
const EFFORT = 3;

export interface Encoded {
  files: Record<'picture.avif' | 'patches.avif' | 'changes.json', Buffer>;
  changes: Change[];
  dropped: Dropped[];
  quality: number;
  bytes: number;
}

async function decode(file: Buffer): Promise<Raster> {
  const { data, info } = await sharp(file).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** Counts a change's pixels again as the player will see them, after compression. */
function remeasure(change: Change, picture: Raster, sheet: Raster): Change {
  const [x, y, width, height, left, top] = change.patch;
  const before = crop(picture, scaled({ x, y, width, height }, SCALE));
  const after = crop(sheet, scaled({ x: left, y: top, width, height }, SCALE));
  after.data.forEach((value, index) => {
    if (index % 4 === 3) return;
    const opacity = at(after.data, index | 3) / 255;
    after.data[index] = Math.round(value * opacity + at(before.data, index) * (1 - opacity));
  });
  return { ...change, pixels: clearPixels(before, after) };
}

/** An expert's deal ranks changes by their pixels, so a count that compression moves by one stays as it was. */
function steadied(change: Change, earlier: readonly Change[]): Change {
  const pixels = earlier.find(({ id }) => id === change.id)?.pixels ?? change.pixels;
  return Math.abs(pixels - change.pixels) <= 1 ? { ...change, pixels } : change;
}

/** A picture's three files, with the quality stepped down until they fit the budget. */
export async function encodePicture(
  scene: Raster,
  accepted: readonly Accepted[],
  earlier: readonly Change[],
  budget = PICTURE_BYTES,
): Promise<Encoded> {
  const packed = packPatches(accepted);
  for (let quality = BEST_QUALITY; quality >= WORST_QUALITY;) {
    const options = { quality, effort: EFFORT, chromaSubsampling: '4:4:4' };
    const picture = await toSharp(scene).removeAlpha().avif(options).toBuffer();
    const patches = await toSharp(packed.sheet).avif(options).toBuffer();
    const [shown, sheet] = await Promise.all([decode(picture), decode(patches)]);
    const measured = packed.changes.map((change) => steadied(remeasure(change, shown, sheet), earlier));
    const changes = measured.filter(({ pixels }) => pixels >= SUBTLE_PIXELS);
    const list: ChangeList = { scale: SCALE, changes };
    const files = {
      'picture.avif': picture,
      'patches.avif': patches,
      'changes.json': Buffer.from(JSON.stringify(list)),
    };
    const bytes = Object.values(files).reduce((sum, file) => sum + gzipSync(file).length, 0);
    if (bytes <= budget) {
      const faded = measured.filter((change) => !changes.includes(change));
      const dropped = faded.map(({ id, pixels }) => ({
        id,
        reason: `changes ${pixels} pixels once compressed`,
      }));
      return { files, changes, dropped, quality, bytes };
    }
    // A point of quality is about 3% of the size, so the next try usually fits.
    quality -= Math.ceil(Math.log(bytes / budget) / 0.03);
  }
  throw new Error(`The picture does not fit ${budget} bytes. Use less fine texture, or fewer large changes.`);
}
