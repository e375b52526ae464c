// The Cat, asleep on a tablecloth beside the wooden puzzle.
import { at } from '../../../src/logic/helpers/at';
import { band, cardOf, stripes } from '../card';
import { grid, tile } from '../pieces';
import { box, disc, faded, line, put, shape } from '../svg';
import { cat } from './host';

const THREADS = faded(0.42, stripes(0, 1200, '#f5924a', '22'));
const CLOTH = band('#fff4e2') + put(0, 0, THREADS, { turn: 12 }) + put(0, 0, THREADS, { turn: 102 });

const ROW_SHAPES = ['M0-11 11 0 0 11-11 0Z', 'M-8-8H8V8H-8Z', 'M0-9 10 8H-10Z'];
const COLUMN_COLOURS = ['#e5404f', '#1fa065', '#3478f0'];

/** By its place on the solved board, with its shape sunk into the wood. */
function block(row: number, column: number): string {
  const outline = at(ROW_SHAPES, row);
  const inlay = put(0, -1.5, shape(outline, '#7a4a22', 2)) + shape(outline, at(COLUMN_COLOURS, column), 2);
  return tile({ face: '#ffe9bf', edge: '#d19a55' }, line('M-15-7v-3q0-3 4-3h7', '#fffaf0', 2) + inlay);
}

const PUZZLE = [
  faded(0.22, box(-76, -68, 160, 160, 16, '#5a2a0a')),
  box(-79, -73, 158, 158, 15, '#5a2c12'),
  box(-79, -79, 158, 158, 15, '#8f4c24'),
  line('M-74 40V-64q0-10 10-10H50', '#b8713a', 2.5),
  box(-68, -68, 136, 136, 9, '#3a1a0a'),
  grid([
    [block(0, 0), block(0, 1), block(0, 2)],
    [block(1, 0), '', block(1, 2)],
    [block(2, 0), block(1, 1), block(2, 1)],
  ]),
].join('');

const TEA = [
  faded(0.2, disc(2, 4, 32, '#5a2a0a')),
  disc(0, 0, 32, '#fff') + disc(0, 0, 27, '#5bb6cf') + disc(0, 0, 25, '#eef4f6'),
  line('M18 8 30 14', '#2f8fae', 7),
  disc(0, 0, 20, '#fff') + disc(0, 0, 16, '#b8591e') + disc(3, 2, 7, '#ffe27a'),
].join('');

export const card = cardOf({
  tall: CLOTH + put(-2, -178, PUZZLE, { turn: -7, scale: 0.88 }) + put(16, 2, cat('rest'), { scale: 0.6 }),
  wide:
    CLOTH +
    put(-156, -36, TEA, { scale: 0.9 }) +
    put(-44, -84, PUZZLE, { turn: -7, scale: 0.86 }) +
    put(74, -4, cat('rest'), { scale: 0.6 }),
});
