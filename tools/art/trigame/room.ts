// The workshop itself: its wall and its bench.
import { BRASS } from '../../../src/objects/trigame/glass';
import { box, disc, faded, line, put, svg, tag } from '../svg';

/** A course of bricks to a line: `o` catches the light, `x` is in shade, and `-` is barely there. */
const COURSES = ['-o-x-', 'o--o-', '-xo-o', 'x--o-', '-o--x', '-xo--'];
const BRICK = { width: 84, height: 44 };
const BRICK_COLOURS: Record<string, string> = { o: '#4a94d426', x: '#0a1c4826', '-': '#4a94d40b' };

const bricks = COURSES.flatMap((course, row) =>
  // The last brick of a shifted course comes round again at its start.
  Array.from(course.slice(-1) + course, (brick, column) => {
    const x = (column - 1 + (row % 2) / 2) * BRICK.width;
    return box(x, row * BRICK.height, BRICK.width - 6, BRICK.height - 6, 6, BRICK_COLOURS[brick] ?? 'none');
  }),
);

const stop = (offset: number, colour: string): string => tag('stop', { offset, 'stop-color': colour });
const cover = (id: string): string => tag('rect', { width: '100%', height: '100%', fill: `url(#${id})` });

/** It has no viewBox, so that the bricks keep their size in any window. */
export const wall = tag(
  'svg',
  { xmlns: 'http://www.w3.org/2000/svg' },
  tag(
    'linearGradient',
    { id: 'a', x2: 0, y2: 1 },
    stop(0, '#12295c'),
    stop(0.5, '#1a4a86'),
    stop(1, '#1c5c94'),
  ),
  tag(
    'pattern',
    {
      id: 'b',
      width: BRICK.width * 5,
      height: BRICK.height * COURSES.length,
      patternUnits: 'userSpaceOnUse',
    },
    ...bricks,
  ),
  cover('a'),
  cover('b'),
);

const DRAWER = [
  box(0, 3, 126, 70, 7, '#3f201e'),
  box(0, 0, 126, 70, 7, '#7a4430'),
  line('M8 2H118', '#96583a', 2),
  line('M14 16h26M84 42h30M20 46h14', '#6a3a2a', 2),
  disc(63, 30, 8, '#4a2618') + disc(63, 27, 8, BRASS.face) + disc(61, 25, 2.6, BRASS.light),
].join('');

/** Two drawers' worth, to be repeated along the wall. */
export const bench = svg(
  284,
  114,
  box(-1, 0, 286, 114, 0, '#5a3026'),
  box(-1, 0, 286, 47, 0, '#351a1c'),
  box(-1, 0, 286, 40, 0, '#8f5330'),
  box(-1, 0, 286, 26, 0, '#c4814a'),
  box(-1, 0, 286, 5, 0, '#a4643a'),
  line('M0 26H284M22 13h96M170 18h64', '#dca068', 2),
  faded(0.5, line('M140 10h50M60 20h40M30 34h70M190 33h44', '#7a4430', 1.5)),
  put(8, 56, DRAWER),
  put(150, 56, DRAWER),
);
