import { tones } from '../../../src/palette';
import { cardBoard, chunky, grid, SOCKET, sparkles, STAR, tile, WHITE } from '../pieces';
import { disc, shape, svg } from '../svg';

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
