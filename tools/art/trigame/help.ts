import { palette, tones } from '../../../src/palette';
import { lettering } from '../borrowed';
import { arrow, cardBoard, chunky, grid, points, SOCKET, sparkles, STAR, tile, WHITE } from '../pieces';
import { disc, put, shape, svg } from '../svg';

const TL = SOCKET + chunky('M-16-16H16L-16 13Z', tones.cyan);
const BR = SOCKET + chunky('M16-16V13H-16Z', tones.cyan);
const TR = SOCKET + chunky('M-16-16H16V13Z', tones.violet);
const BL = SOCKET + chunky('M-16-16 16 13H-16Z', tones.violet);
const YELLOW = tile(tones.yellow, disc(0, 0, 4.5, tones.yellow.edge));
const RED = tile(tones.red, shape(STAR, '#ffdade', 1.2));

export const card = svg(
  200,
  200,
  cardBoard(
    grid([
      [TL, BR, SOCKET],
      [YELLOW, SOCKET, TR],
      [RED, YELLOW, BL],
    ]),
    -5,
  ),
  sparkles(WHITE, [72, 45, 1.3], [183, 20, 1], [13, 176, 0.7]),
);

function joining(y: number, left: string, right: string, result: string, score: string): string {
  const slide = SOCKET + put(0, 0, arrow(palette.text), { turn: 180, scale: 0.9 });
  return [
    put(118, y, grid([[left, slide, right]]), { scale: 1.5 }),
    put(258, y, lettering('=', 56, palette.quiet)),
    put(332, y, result, { scale: 1.5 }),
    sparkles(WHITE, [362, y - 25, 1], [299, y + 20, 0.6]),
    put(416, y, score, { scale: 1.2 }),
  ].join('');
}

export const help = svg(
  480,
  150,
  joining(38, TL, BR, YELLOW, points(2, tones.yellow.face)),
  joining(112, YELLOW, YELLOW, RED, points(8, tones.red.face)),
);
