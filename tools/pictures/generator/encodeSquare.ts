import type { Sharp } from 'sharp';
import type { Picture } from '../kit/picture';
import { FRAME, render, toSharp } from './render';
import { RENDITIONS } from './standard';

const BEST_QUALITY = 44;
const WORST_QUALITY = 24;
const EFFORT = 6;
/** A whole number, so that the square's edges fall on pixels. */
const SCALE = 2;

/** With the quality stepped down until it fits. */
async function within(bytes: number, image: Sharp): Promise<Buffer> {
  for (let quality = BEST_QUALITY; quality >= WORST_QUALITY;) {
    const file = await image.avif({ quality, effort: EFFORT }).toBuffer();
    if (file.length <= bytes) return file;
    quality -= Math.ceil(Math.log(file.length / bytes) / 0.035);
  }
  throw new Error(`The square does not fit ${bytes} bytes. Choose a smaller or plainer part.`);
}

/** A picture's square in each rendition, by file name. */
export async function encodeSquare(body: string, square: Picture['square']): Promise<Record<string, Buffer>> {
  const { x, y, side } = square;
  const scene = render(body, FRAME, SCALE);
  const part = { left: x * SCALE, top: y * SCALE, width: side * SCALE, height: side * SCALE };
  const files: Record<string, Buffer> = {};
  for (const [name, { pixels, bytes }] of Object.entries(RENDITIONS))
    files[name] = await within(bytes, toSharp(scene).extract(part).resize(pixels).removeAlpha());
  return files;
}
