import sharp from 'sharp';
import type { Files } from './build';

const SQUARE = /\/square\.\w+\.avif$/;
const QUALITY = 38;

/** With Taquin's pictures at this many pixels a side. Spot's stay as they are, since it zooms into them. */
export async function withSmallerSquares(files: Files, pixels: number): Promise<Files> {
  const smaller = { ...files };
  for (const [name, content] of Object.entries(files)) {
    if (SQUARE.test(name))
      smaller[name] = await sharp(content).resize(pixels).avif({ quality: QUALITY, effort: 2 }).toBuffer();
  }
  return smaller;
}
