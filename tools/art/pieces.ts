// What the games' pictures share. A piece fits a cell of 40 by 40 round the origin.
import { palette, tones, type Tone } from '../../src/palette';
import { lettering } from './borrowed';
import { box, line, put, shape, tag } from './svg';

export const WHITE = '#fff';
const CELL = 44;

export const SOCKET = box(-20, -20, 40, 40, 8, palette.socket);
export const STAR = 'M0-10 2.8-3.4 10-2.8 4.5 2 6.2 9 0 5.2-6.2 9-4.5 2-10-2.8-2.8-3.4Z';

export function tile({ face, edge }: Tone, mark = ''): string {
  return box(-20, -16, 40, 36, 8, edge) + box(-20, -20, 40, 36, 8, face) + (mark && put(0, -2, mark));
}

/** Any outline, with rounded corners and a darker lower edge. */
export function chunky(outline: string, { face, edge }: Tone, rounding = 3): string {
  return put(0, 4, shape(outline, edge, rounding)) + shape(outline, face, rounding);
}

export function sparkle(fill: string): string {
  return shape('M0-10Q1.6-1.6 10 0 1.6 1.6 0 10-1.6 1.6-10 0-1.6-1.6 0-10Z', fill);
}

export function sparkles(fill: string, ...places: [x: number, y: number, scale: number][]): string {
  return places.map(([x, y, scale]) => put(x, y, sparkle(fill), { scale })).join('');
}

/** Rows of cells, centred on the origin. */
export function grid(rows: string[][]): string {
  const offset = (index: number, count: number): number => (index - (count - 1) / 2) * CELL;
  return rows
    .flatMap((row, y) =>
      row.map((piece, x) => piece && put(offset(x, row.length), offset(y, rows.length), piece)),
    )
    .join('');
}

/** Points right. */
export function arrow(colour: string = palette.quiet): string {
  return line('M-12 0H12M3-9 12 0 3 9', colour, 5);
}

export function points(count: number, colour: string): string {
  return lettering(`+${count}`, 38, colour);
}

export const DONE =
  chunky('M0-17a15 15 0 1 0 .1 0Z', tones.mint) + line('M-8-2-2 4 8-8', palette.ground, 4.5);

/** Its fingertip is at the origin. */
export const HAND = tag('path', {
  d: 'M-4 3a4.5 4.5 0 0 1 9 0v10q6-3 8 2 6-2 7 3 7-1 7 6v6q0 12-12 12h-6q-6 0-10-6l-11-13q2-7 8-2Z',
  fill: WHITE,
  stroke: palette.ground,
  'stroke-width': 2.5,
});

export function ring(r: number, width: number): string {
  const circle = (stroke: string, across: number): string =>
    tag('circle', { r, fill: 'none', stroke, 'stroke-width': across });
  return circle(tones.pink.face, width) + circle(WHITE, width * 0.4);
}
