import { at } from '../../../src/logic/helpers/at';
import { palette, tones } from '../../../src/palette';
import { arrow, DONE, grid, HAND, sparkles, tile } from '../pieces';
import { box, put, shape, svg } from '../svg';

const ROW_SHAPES = ['M0-11 11 0 0 11-11 0Z', 'M-8-8H8V8H-8Z', 'M0-9 10 8H-10Z'];
const COLUMN_COLOURS = ['#ee4457', '#20ad6b', '#3478f0'];

/** Numbered from 1 in solved order; 0 is the gap. */
function numbered(number: number): string {
  if (number === 0) return '';
  const outline = at(ROW_SHAPES, Math.floor((number - 1) / 3));
  return tile(tones.cream, shape(outline, at(COLUMN_COLOURS, (number - 1) % 3), 1.5));
}

function board(...rows: number[][]): string {
  return grid(rows.map((row) => row.map(numbered)));
}

const TRAY = box(-71, -71, 142, 142, 14, palette.socket);

export const help = svg(
  480,
  150,
  put(112, 75, TRAY + board([1, 2, 3], [4, 5, 6], [7, 0, 8])),
  put(113, 118, arrow(tones.orange.face), { turn: 180, scale: 1.1 }),
  put(167, 116, HAND, { turn: -40, scale: 0.85 }),
  put(236, 75, arrow(), { scale: 1.5 }),
  put(356, 75, TRAY + board([1, 2, 3], [4, 5, 6], [7, 8, 0])),
  put(430, 118, DONE, { scale: 1.2 }),
  sparkles(tones.yellow.face, [448, 34, 1.2], [462, 66, 0.7], [268, 20, 0.8]),
);
