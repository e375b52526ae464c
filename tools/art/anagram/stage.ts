// The backdrop. It has no size of its own: it fills any window, and has a wide and a tall arrangement.
import { tones } from '../../../src/palette';
import { sparkle, STAR } from '../pieces';
import { box, disc, faded, line, oval, put, shape, tag } from '../svg';

const { face: GOLD, edge: BRASS } = tones.yellow;
const HEIGHT = 720;
const FLOOR = 590;
/** Further than any window reaches to either side. */
const FAR = 1800;

const count = (length: number): number[] => [...Array(length).keys()];
const use = (id: string, transform?: string): string => tag('use', { href: `#${id}`, transform });

/** Scaled to the window's height, with its origin at the top of the left edge, the middle or the right edge. */
function anchored(side: 'Min' | 'Mid' | 'Max', ...parts: string[]): string {
  const fit = { viewBox: `0 0 1 ${HEIGHT}`, preserveAspectRatio: `x${side}YMin`, overflow: 'visible' };
  return tag('svg', fit, ...parts);
}

function fade(id: string, colour: string, from: number, to: number): string {
  const stop = (offset: number, opacity: number): string =>
    tag('stop', { offset, 'stop-color': colour, 'stop-opacity': opacity });
  return tag('linearGradient', { id, x2: 0, y2: 1 }, stop(0, from), stop(1, to));
}

/** From the opening to the wings: each fold's share of the curtain's width, and its colour. */
const FOLDS: [share: number, colour: string][] = [
  [1, '#e2476d'],
  [0.95, '#b82a55'],
  [0.8, '#8f1c48'],
  [0.74, '#cc365e'],
  [0.68, '#a82450'],
  [0.53, '#7f1842'],
  [0.46, '#b82a55'],
  [0.41, '#98204a'],
  [0.26, '#70153c'],
  [0.2, '#a02250'],
  [0.14, '#861b45'],
];

/** The left one, tied back. */
function curtain(foot: number): string {
  const fold = (share: number, colour: string, index: number): string => {
    const [top, bulge, tie, hem] = [270, 189, 52, 96].map((x) => Math.round(x * share));
    const drop = `Q${hem} 440 ${hem} ${foot + (index % 3) * 4}`;
    return shape(`M-9 0H${top}C${top} 130 ${bulge} 230 ${tie} 300${drop}H-9Z`, colour);
  };
  const rope = 'M-4 305Q28 309 54 293';
  return [
    put(12, 4, fold(1, '#04141f', 0), { opacity: 0.3 }),
    ...FOLDS.map(([share, colour], index) => fold(share, colour, index)),
    put(0, 3, line(rope, BRASS, 12)) + line(rope, GOLD, 7),
  ].join('');
}

const WALL = line(`M${-FAR} 0H${FAR}`, '#0a3340', HEIGHT * 2, '26 46');

const BOARDS = [
  box(-FAR, FLOOR, FAR * 2, HEIGHT, 0, '#6b3426'),
  line(
    count(31)
      .map((index) => `M${(index - 15) * 84} ${FLOOR}l${(index - 15) * 48} 150`)
      .join(''),
    '#54261f',
    2.5,
  ),
  box(-FAR, FLOOR, FAR * 2, 50, 0, 'url(#shade)'),
].join('');

/** A beam from above that is `spread` wide at the floor, with rings of light on the wall and glitter in the air. */
function spotlight(middle: number, radius: number, spread: number): string {
  const rings = [1, 0.8, 0.6].map((share) => faded(0.11, disc(0, middle, radius * share, '#3ad6a0')));
  const glitter = count(17).map((index) =>
    put(Math.round(radius * (index / 8 - 1)), 105 + ((index * 53) % 120), use('glint'), {
      scale: 0.35 + ((index * 3) % 5) / 8,
    }),
  );
  return [
    ...rings,
    faded(0.45, glitter.join('')),
    BOARDS,
    shape(`M${-spread / 8} 0H${spread / 8}L${spread} 640H${-spread}Z`, 'url(#beam)'),
    faded(0.2, oval(0, 640, spread, 44, '#ffc47a')),
  ].join('');
}

const hangingStar = (x: number, y: number, scale: number): string =>
  line(`M${x} 0V${y}`, BRASS, 1.5) +
  put(x, y, put(0, 1.2, shape(STAR, BRASS, 1)) + shape(STAR, GOLD, 1), { scale, turn: x % 17 });

const WIDE = [
  anchored(
    'Mid',
    spotlight(330, 440, 470),
    tag(
      'g',
      { class: 'trimmings' },
      hangingStar(196, 136, 1.4) + hangingStar(262, 166, 2) + hangingStar(326, 124, 1.1),
    ),
  ),
  anchored('Min', tag('g', { id: 'wide' }, curtain(612))),
  anchored('Max', use('wide', 'matrix(-1 0 0 1 1 0)')),
];

const TALL = [
  anchored('Mid', spotlight(180, 165, 200)),
  tag(
    'svg',
    { viewBox: '0 0 1000 1500', preserveAspectRatio: 'none' },
    tag('g', { id: 'tall' }, curtain(1250)),
    use('tall', 'matrix(-1 0 0 1 1000 0)'),
  ),
];

/** In a low window, the trimmings would lie behind the tiles. */
const RULES = [
  '.tall{display:none}',
  '@media(orientation:portrait){.tall{display:inline}.wide{display:none}}',
  '@media(max-height:511px){.trimmings{display:none}}',
];

export const stage = tag(
  'svg',
  { xmlns: 'http://www.w3.org/2000/svg', width: '100%', height: '100%' },
  tag('style', {}, ...RULES),
  tag(
    'defs',
    {},
    fade('beam', '#8dffd0', 0.46, 0.04),
    fade('shade', '#1a1226', 0.55, 0),
    tag('g', { id: 'glint' }, sparkle('#9af5cd')),
  ),
  anchored('Mid', WALL),
  tag('g', { class: 'wide', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }, ...WIDE),
  tag('g', { class: 'tall', 'stroke-linecap': 'round' }, ...TALL),
);
