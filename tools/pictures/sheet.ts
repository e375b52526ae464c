// Puts every generated picture on one sheet, a row for each category.
import path from 'node:path';
import sharp from 'sharp';
import { generatedPictures, PICTURES, ROOT, write } from './generator/files';

const [WIDTH, HEIGHT, GAP] = [390, 260, 8];

const pictures = generatedPictures();
const rows = [...new Set(pictures.map(({ category }) => category))].map((category) =>
  pictures.filter((picture) => picture.category === category),
);
const tiles = rows.flatMap((row, rowIndex) =>
  row.map(async ({ category, id }, column) => ({
    input: await sharp(path.join(PICTURES, category, id, 'picture.avif'))
      .resize(WIDTH, HEIGHT)
      .png()
      .toBuffer(),
    left: GAP + column * (WIDTH + GAP),
    top: GAP + rowIndex * (HEIGHT + GAP),
  })),
);
const width = GAP + Math.max(...rows.map((row) => row.length)) * (WIDTH + GAP);
const height = GAP + rows.length * (HEIGHT + GAP);
const sheet = sharp({ create: { width, height, channels: 3, background: '#1b1740' } }).composite(
  await Promise.all(tiles),
);
write(path.join(ROOT, 'docs/images/pictures.webp'), await sheet.webp({ quality: 80 }).toBuffer());
