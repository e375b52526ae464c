// The wooden toy, for the pictures that show it outside play. A tile is 100 wide, round the origin.
import { MAPLE, markOf } from '../../../src/objects/taquin/marks';
import { box, faded, line, oval, put, shape, svg } from '../svg';

/** The most rows or columns that a board can have. */
const MOST = 5;

export function block(tile: number, columns: number): string {
  const { outline, light, face, dark } = markOf(tile, columns);
  const mark =
    shape(outline, dark, 1) +
    put(0, -1, shape(outline, face), { scale: 0.92 }) +
    put(0, -1, shape(outline, light), { scale: 0.6, opacity: 0.45 }) +
    faded(0.9, oval(-5, -11, 5, 3, '#fff'));
  return (
    box(-48, -30, 96, 78, 11, MAPLE.dark) +
    box(-48, -48, 96, 87, 11, MAPLE.light) +
    box(-45, -43, 90, 80, 9, '#fae2b4') +
    line('M-42-28q40-8 84 0M-42-4q40 8 84 0M-42 24q40-6 84 0', MAPLE.face, 2) +
    put(3, -2, mark)
  );
}

/** Every mark in its row and column, for the set-up's preview. */
export const tileSheet = svg(
  MOST * 100,
  MOST * 100,
  ...Array.from({ length: MOST * MOST }, (_, cell) =>
    put((cell % MOST) * 100 + 50, Math.floor(cell / MOST) * 100 + 50, block(cell + 1, MOST)),
  ),
);
