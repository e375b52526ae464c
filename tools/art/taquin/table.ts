// The sunny table. It has no viewBox: each layer is pinned to a side of the window, and shown for one orientation.
import { box, disc, faded, line, put, shape, tag } from '../svg';

export const SHADOW = '#7a3510';
const PLANKS = ['#e6a560', '#df9a54', '#eaae6a'];
const PLANK = { length: 900, width: 150 };

const use = (id: string): string => tag('use', { href: `#${id}` });
const named = (id: string, ...parts: string[]): string => tag('g', { id }, ...parts);
const cover = (fill: string): string => tag('rect', { width: '100%', height: '100%', fill });

function grainLine(_: unknown, index: number): string {
  const sway = Math.round(14 * Math.sin(index * 0.55));
  return `M${(index * 370) % 450} ${Math.round(index * 18.5 + 12 + 5 * Math.sin(index * 2.3))}q110 ${sway} 220 0t230 0`;
}

const KNOT = line('M-70 0Q0-38 70 0 0 34-70 0M-38 0Q0-20 38 0 0 18-38 0M-9 0H9', '#c07a38', 2);
const WOOD = tag(
  'pattern',
  { id: 'wood', width: PLANK.length, height: PLANK.width * PLANKS.length, patternUnits: 'userSpaceOnUse' },
  ...PLANKS.map((fill, index) => box(0, index * PLANK.width, PLANK.length, PLANK.width, 0, fill)),
  faded(0.4, line(Array.from({ length: 24 }, grainLine).join(''), '#c07a38', 1.8)),
  faded(0.45, put(430, 84, KNOT) + put(110, 372, KNOT, { scale: 0.8 })),
  line('M0 1H900M0 151H900M0 301H900', '#c47e3c', 2.5),
  line('M0 4H900M0 154H900M0 304H900', '#f5c488', 2),
);

const WARMTH = tag(
  'radialGradient',
  { id: 'warmth', cx: 0.3, cy: 0.25, r: 1 },
  tag('stop', { 'stop-color': '#ffe9b0', 'stop-opacity': 0.3 }),
  tag('stop', { offset: 0.5, 'stop-color': '#e09040', 'stop-opacity': 0 }),
  tag('stop', { offset: 1, 'stop-color': '#b04c18', 'stop-opacity': 0.32 }),
);

const PANES = [0, 1].flatMap((row) =>
  [0, 1].map((column) => `M${column * 250 + row * 110} ${row * 330}h226l102 306h-226Z`),
);
const SUNLIGHT = named('sun', faded(0.26, shape(PANES.join(''), '#fff3c4')));

function rosette(leaves: number, turn: number, scale: number, light: string, dark: string): string {
  const leaf =
    shape('M0 0C-28-30-24-78 0-112 24-78 28-30 0 0Z', light) + shape('M0 0C28-30 24-78 0-112Z', dark);
  const round = (_: unknown, index: number): string =>
    put(0, 0, leaf, { turn: turn + (index * 360) / leaves, scale: scale + (index % 2) * 0.12 });
  return Array.from({ length: leaves }, round).join('');
}

const PLANT = named(
  'plant',
  put(10, 14, rosette(10, 0, 1, SHADOW, SHADOW), { opacity: 0.22 }),
  disc(0, 0, 66, '#c9552e'),
  disc(0, 0, 56, '#5a2c1a'),
  rosette(10, 0, 1, '#259a6c', '#187a56'),
  rosette(8, 18, 0.68, '#4fc98a', '#35ad74'),
  rosette(5, 0, 0.36, '#9ae6a8', '#74d494'),
);

/** Its origin is the corner that `align` names. A wide window is 720 high to it, and a tall one 390 wide. */
function layer(window: 'wide' | 'tall', align: string, ...parts: string[]): string {
  const viewBox = window === 'wide' ? '0 0 1 720' : '0 0 390 1';
  return tag('svg', { class: window, viewBox, preserveAspectRatio: align, overflow: 'visible' }, ...parts);
}

const PLANKING = box(0, 0, 5000, 2400, 0, 'url(#wood)');

export const table = tag(
  'svg',
  { xmlns: 'http://www.w3.org/2000/svg', width: '100%', height: '100%', 'stroke-linecap': 'round' },
  tag(
    'style',
    {},
    '.tall{display:none}@media(max-aspect-ratio:1/1){.tall{display:inline}.wide{display:none}}',
  ),
  tag('defs', {}, WOOD, WARMTH, SUNLIGHT, PLANT),
  layer('wide', 'xMinYMin', put(0, -70, PLANKING), put(-130, -40, use('sun'), { scale: 1.2 })),
  layer(
    'tall',
    'xMinYMin',
    put(0, -46, PLANKING, { scale: 0.75 }),
    put(-130, -30, use('sun'), { scale: 0.8 }),
  ),
  cover('url(#warmth)'),
  layer('wide', 'xMaxYMin', put(-214, -36, use('plant'), { scale: 0.85, turn: 8 })),
);
