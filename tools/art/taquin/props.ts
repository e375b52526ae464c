// What lies on the table and must line up with the layout: the tea things, the wool, and the tag that counts the moves.
import { box, disc, faded, line, oval, put, shape, svg, tag } from '../svg';
import { SHADOW } from './table';

const PAPER = '#fffaf0';
const ring = (r: number, stroke: string, width: number, dashes?: string): string =>
  tag('circle', { r, fill: 'none', stroke, 'stroke-width': width, 'stroke-dasharray': dashes });

/** A thick dashed line is a row of stripes. */
const STRIPES = tag('path', {
  d: 'M-150 0H160',
  stroke: '#e2574c',
  'stroke-width': 320,
  'stroke-dasharray': 20,
  'stroke-linecap': 'butt',
  opacity: 0.42,
});
const CLOTH =
  faded(0.22, box(-154, -152, 320, 320, 8, SHADOW)) +
  box(-160, -160, 320, 320, 6, '#fff6e6') +
  STRIPES +
  put(0, 0, STRIPES, { turn: 90 }) +
  line('M-155-155H155V155', '#c9443c', 1.2, '4 5');

const LEMON =
  disc(0, 0, 16, '#ffd23f') +
  disc(0, 0, 13.5, '#fff3b8') +
  disc(0, 0, 12, '#ffd84f') +
  line('M-13 0H13M-6-11 6 11M6-11-6 11', '#fff3b8', 1.6);
const SPOON =
  line('M0 0V62', '#a86a10', 6) +
  line('M-1 0V61', '#f7bd2e', 4) +
  oval(0, -6, 9, 14, '#d99a20') +
  oval(-1, -7, 6, 11, '#ffe07a');
const CUP =
  faded(0.26, disc(7, 10, 72, SHADOW)) +
  disc(0, 0, 72, '#e5d5bd') +
  disc(-1, -2, 70, PAPER) +
  ring(65, '#2f8fa8', 2) +
  ring(58, '#7cc8d8', 4, '0 10.12') +
  faded(0.18, disc(6, 8, 48, SHADOW)) +
  put(-52, -22, SPOON, { turn: -8 }) +
  put(0, 0, box(40, -9, 36, 18, 9, '#1f7890') + line('M50-3H68', '#5cc0d4', 3), { turn: 35 }) +
  disc(0, 0, 46, '#2f9fb8') +
  disc(0, 0, 41, PAPER) +
  disc(0, 0, 36, '#8f3f16') +
  disc(3, 3, 32, '#c2621e') +
  put(8, 6, LEMON) +
  faded(0.55, line('M-26-8q4-15 18-19', '#fff', 3));

const BISCUIT =
  put(3, 5, disc(0, 0, 27, SHADOW), { opacity: 0.26 }) +
  put(0, 2, ring(22, '#d9a45e', 11, '0 9.87')) +
  ring(22, '#f9dca4', 11, '0 9.87') +
  disc(0, 0, 23, '#f9dca4') +
  ring(17, '#e2b672', 2, '0 10.68') +
  disc(0, 0, 12, '#d9a45e') +
  disc(0, 0, 10, '#d3304f') +
  oval(-3, -4, 4, 2.4, '#ff9aa4');

/** For the window's bottom left corner, where the cloth runs out of sight. */
export const tea = svg(
  290,
  270,
  put(44, 236, CLOTH, { turn: 18 }),
  put(106, 152, CUP),
  put(226, 220, BISCUIT, { turn: 10 }),
  put(212, 120, BISCUIT, { scale: 0.9 }),
  line('M250 158h.1M262 176h.1M243 172h.1M270 246h.1', '#f9dca4', 4.5),
);

const CARD =
  'M104 8H294Q306 8 306 20V158Q306 170 294 170H104Q99 170 96 166L62 118Q60 115 60 111V67Q60 63 62 60L96 12Q99 8 104 8Z';
const STRING = 'M84 89C52 96 34 70 28 44S10 6 4 22 22 100 50 100 76 94 84 89';

/** The card is 246 by 162, and its string lies to the left. */
export const paperTag = svg(
  316,
  180,
  put(5, 7, shape(CARD, SHADOW), { opacity: 0.24 }),
  put(0, 2.5, shape(CARD, '#e5d5bd')),
  shape(CARD, PAPER),
  line('M106 17H292Q297 17 297 22V156Q297 161 292 161H106', '#ecd9bc', 1.6, '5 5'),
  disc(84, 89, 12, '#e2574c'),
  disc(84, 89, 6, '#c9843f'),
  put(1, 3, line(STRING, SHADOW, 3), { opacity: 0.24 }),
  line(STRING, '#d8402f', 3.2),
  line(STRING, '#ffe9dc', 2, '2 7'),
);

const WOOL = { light: '#6fd6e6', mid: '#33aac4', dark: '#1c7c98' };
const THREAD = 'M50 80C74 100 108 92 112 70S84 52 92 74 134 92 156 78';
const WINDINGS =
  'M-33-10Q-4-30 27-22M-35 2Q0-20 33-10M-32 14Q-18 2-4-2M-20 28Q-14 2 4-8M-8 34Q-2 8 16-8M5 34Q10 12 27-4M19 28Q22 16 33 6M-24-24Q-6-36 12-32';

export const wool = svg(
  160,
  100,
  faded(0.24, disc(47, 53, 38, SHADOW) + put(2, 3, line(THREAD, SHADOW, 4))),
  line(THREAD, WOOL.mid, 4),
  put(42, 46, disc(0, 0, 38, WOOL.dark) + disc(-2, -2, 35, WOOL.mid) + line(WINDINGS, WOOL.dark, 2.5)),
  put(41, 42, line(WINDINGS, WOOL.light, 2.5), { scale: 0.94 }),
);
