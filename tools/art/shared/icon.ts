import { palette, tones } from '../../../src/palette';
import { chunky, sparkle, STAR, WHITE } from '../pieces';
import { box, put, svg } from '../svg';

export const spark = svg(64, 64, put(32, 32, sparkle(WHITE), { scale: 3.2 }));

const FIVE_SHAPES = [
  put(0, 0, chunky(STAR, tones.yellow, 2.6), { scale: 1.12 }),
  chunky('M0-8a8 8 0 1 0 .1 0Z', tones.pink),
  chunky('M0-9 9 0 0 9-9 0Z', tones.orange),
  chunky('M-7-7H7V7H-7Z', tones.mint),
  chunky('M0-8 9 7H-9Z', tones.cyan),
];

export const icon = svg(
  96,
  96,
  box(0, 0, 96, 96, 22, palette.ground),
  ...FIVE_SHAPES.map((piece, index) => {
    const angle = (index * 2 * Math.PI) / FIVE_SHAPES.length;
    return put(48 + 27 * Math.sin(angle), 49 - 27 * Math.cos(angle), piece, { scale: 1.2 });
  }),
);
