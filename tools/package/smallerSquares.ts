import sharp from 'sharp';
import type { Files } from './build';

const SQUARE = /\/square\.\w+\.avif$/;
/** At effort 3 this is as faithful as 38 at effort 2, in fewer bytes. Effort 4 takes three times as long. */
const QUALITY = 34;

/** With Taquin's pictures at this many pixels a side. Spot's stay as they are, since it zooms into them. */
export async function withSmallerSquares(files: Files, pixels: number): Promise<Files> {
  const smaller = { ...files };
  for (const [name, content] of Object.entries(files)) {
    if (SQUARE.test(name))
      smaller[name] = await sharp(content).resize(pixels).avif({ quality: QUALITY, effort: 3 }).toBuffer();
  }
  return smaller;
}
