// The gallery's wall and furniture. They are separate files, so that the styles can fit each to the layout.
import { box, disc, faded, line, oval, put, shape, svg, tag } from '../svg';
import { GILT } from '../../../src/objects/spot/colours';

const CREAM = '#fff6ee';
const SHADOW = '#3a1030';

const flower = [0, 90]
  .map((turn) => put(0, 0, shape('M0-7Q4-4 0 0T0 7Q4 4 0 0T0-7Z', '#ffc6d5'), { turn }))
  .join('');

export const wallpaper = svg(
  64,
  72,
  box(0, 0, 32, 72, 0, '#ffd6df'),
  put(16, 18, flower),
  faded(0.6, put(48, 54, flower)),
);

const panel = (x: number, width: number): string =>
  box(x, 24, width, 72, 5, '#b8447f') +
  box(x, 21, width, 73, 5, '#7c2254') +
  box(x, 24, width, 70, 5, '#8d2860');
const sidePanels = Array.from({ length: 16 }, (_, index) => 216 + index * 132);

/** The middle is left plain, for the buttons. */
export const panelling = svg(
  4600,
  108,
  box(0, 0, 4600, 108, 0, '#9e2f6c'),
  box(0, 0, 4600, 13, 0, '#7c2254'),
  box(0, 0, 4600, 9, 0, '#ecc9cf'),
  box(0, 0, 4600, 6.5, 0, CREAM),
  put(2300, 0, sidePanels.map((x) => panel(x, 116) + panel(-x - 116, 116)).join('')),
);

export const floor = svg(
  180,
  30,
  box(0, 0, 180, 30, 0, '#e8ad70'),
  shape('M44 7h90l-5 10H39ZM92 17h88v13H85ZM0 17h8L1 30H0Z', '#efbb82'),
  line('M0 17H180M44 7l-5 10M134 7l-5 10M92 17l-7 13M8 17 1 30', '#cf8f58', 1.4),
  box(0, 0, 180, 9, 0, '#c98650'),
  box(0, 0, 180, 7, 0, CREAM),
);

const fadingLight = tag(
  'linearGradient',
  { id: 'light', x2: 0, y2: 1 },
  tag('stop', { 'stop-color': '#fff', 'stop-opacity': 0.95 }),
  tag('stop', { offset: 1, 'stop-color': '#fff', 'stop-opacity': 0 }),
);

export const lamp = svg(
  360,
  200,
  fadingLight,
  put(
    180,
    22,
    [
      shape('M-60 14H60L180 178H-180Z', 'url(#light)'),
      line('M-26 8V-14M26 8V-14', GILT.dark, 4),
      box(-36, -21, 72, 10, 5, GILT.shade) + box(-31, -19, 62, 3, 2, GILT.face),
      oval(0, 17, 56, 6, '#fffbe0'),
      disc(-70, 8, 5, GILT.dark) + disc(70, 8, 5, GILT.dark),
      box(-68, 0, 136, 17, 8, GILT.shade) + box(-68, 0, 136, 12, 6, GILT.face),
      box(-60, 2.5, 120, 3.5, 2, GILT.light),
    ].join(''),
  ),
);

function leaf(turn: number, scale: number, [light, dark]: [string, string]): string {
  const blade =
    shape('M0 0C-26-30-22-78 0-112 22-78 26-30 0 0Z', light) + shape('M0 0C26-30 22-78 0-112Z', dark);
  return put(0, -52, blade, { turn, scale });
}
const FAR: [string, string] = ['#1f8f68', '#14704f'];
const NEAR: [string, string] = ['#3fbf86', '#259a6c'];

export const plant = svg(
  160,
  180,
  put(
    80,
    172,
    [
      leaf(-52, 0.8, FAR) +
        leaf(48, 0.85, FAR) +
        leaf(-26, 1.05, NEAR) +
        leaf(22, 1.1, NEAR) +
        leaf(-2, 0.85, FAR),
      faded(0.3, oval(0, 0, 42, 6, SHADOW)),
      shape('M-32-54H32L24 0H-24Z', CREAM) + shape('M12-54H32L24 0H9Z', '#ecd0d0'),
      box(-36, -62, 72, 13, 5, '#fff'),
      line('M-26-30H26', '#2fa9b8', 6),
    ].join(''),
  ),
);

const post = [
  faded(0.3, oval(0, 2, 24, 5, SHADOW)),
  oval(0, 0, 19, 5, GILT.shade) + oval(0, -2, 15, 3.5, GILT.face),
  box(-4, -62, 8, 60, 2, GILT.face) + box(1, -62, 3, 60, 1, GILT.shade),
  disc(0, -67, 9, '#ffd23f') + disc(-3, -70, 3, CREAM),
].join('');

export const rope = svg(
  210,
  86,
  line('M25 25Q105 74 185 25', '#5c1440', 9) + line('M25 23Q105 70 185 23', '#ff8cc6', 6),
  put(25, 78, post) + put(185, 78, post),
);

const frameBand = (inset: number, width: number, stroke: string): string =>
  tag('rect', {
    x: inset,
    y: inset,
    width: 60 - 2 * inset,
    height: 60 - 2 * inset,
    fill: 'none',
    stroke,
    'stroke-width': width,
  });
const boss =
  disc(0, 0, 9, GILT.dark) +
  disc(0, -0.5, 7.5, GILT.face) +
  disc(0, 0, 4, GILT.shade) +
  disc(-0.6, -0.8, 2.6, GILT.light);

/** For `border-image`, in slices of 20. */
export const frame = svg(
  60,
  60,
  frameBand(11, 18, GILT.shade) + frameBand(8.5, 10, GILT.face) + frameBand(6, 2.5, GILT.light),
  frameBand(16.5, 2, GILT.face) + frameBand(19, 2, GILT.dark),
  ...[9, 51].flatMap((x) => [put(x, 9, boss), put(x, 51, boss)]),
);
