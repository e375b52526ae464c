import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { palette, tones } from '../../../src/palette';
import { HAND, ring, WHITE } from '../pieces';
import { box, disc, line, put, shape, svg } from '../svg';

const CARD = { width: 360, height: 420 };
/** The deer, the fox and the squirrel, with a ring round the birdhouse; in the picture's own 900 by 600. */
const CROP = { left: 496, top: 44, width: 288, height: 336 };
const RINGED = { x: 668, y: 204, radius: 43 };

/** At the best quality that fits the budget. */
export async function card(picture: Buffer, budget: number): Promise<Buffer> {
  const scale = CARD.height / CROP.height;
  const mark = put((RINGED.x - CROP.left) * scale, (RINGED.y - CROP.top) * scale, ring(RINGED.radius, 13), {
    scale,
  });
  const whole = await sharp(picture)
    .resize(900 * scale, 600 * scale)
    .png()
    .toBuffer();
  const ringed = sharp(whole)
    .extract({ left: CROP.left * scale, top: CROP.top * scale, ...CARD })
    .composite([{ input: Buffer.from(svg(CARD.width, CARD.height, mark)) }]);
  const plain = await ringed.png().toBuffer();
  for (let quality = 42; ; quality -= 2) {
    const file = await sharp(plain)
      .removeAlpha()
      .avif({ quality, effort: 6, chromaSubsampling: '4:2:0' })
      .toBuffer();
    if (gzipSync(file).length <= budget) return file;
  }
}

const balloon = [
  line('M-7 8-3 18M7 8 3 18', palette.ground, 1),
  shape('M-6 11C-24-6-10-17 0-17S24-6 6 11Z', tones.red.face),
  shape('M-2 11C-9-6-4-17 0-17S9-6 2 11Z', palette.text),
  box(-4, 16, 8, 6, 2, tones.orange.edge),
].join('');

function landscape(extra: string): string {
  return [
    box(0, 0, 216, 142, 14, '#8fd8f7'),
    disc(30, 28, 14, tones.yellow.face),
    line('M66 36h34M78 28h10', WHITE, 13),
    shape('M0 104 46 60 84 92 122 70 176 110V120H0Z', '#8fa9e0'),
    shape('M0 100Q50 84 110 104T216 94V128H0Z', '#7ed37a'),
    shape('M0 122Q110 102 216 120v8q0 14-14 14H14q-14 0-14-14Z', '#4cb565'),
    box(88, 90, 44, 32, 2, palette.text),
    shape('M84 91 110 70 136 91Z', tones.red.face, 2),
    box(95, 102, 11, 20, 2, tones.orange.edge),
    box(113, 100, 12, 11, 2, tones.cyan.edge),
    line('M40 126V100', '#8a5a36', 6),
    disc(31, 96, 13, tones.mint.edge) + disc(49, 96, 13, tones.mint.edge) + disc(40, 83, 14, '#2fb37a'),
    put(170, 44, extra + ring(31, 8)),
  ].join('');
}

export const help = svg(
  480,
  150,
  put(16, 4, landscape(put(0, -2, balloon))),
  put(248, 4, landscape('')),
  put(420, 50, HAND, { turn: -20, scale: 1.25 }),
);
