// The arcade cabinet, behind the classic look: its painted glass and its control deck. The marquee and the bezel
// have to line up with the HUD, so the styles draw those.
import { sparkles, STAR } from '../pieces';
import { box, disc, faded, line, oval, put, shape, svg } from '../svg';
import {
  anchored,
  backdrop,
  define,
  gradient,
  only,
  panorama,
  SHINE,
  starPattern,
  starrySky,
  use,
  wash,
} from './backdrop';

const [PINK, CYAN, YELLOW, MINT, RED] = ['#ff5fd0', '#45e0ff', '#ffd23f', '#4be0a0', '#ff4466'];
const DARK = '#12082e';
const OWN = 'currentColor';

function neon(outline: string, colour: string): string {
  const haze = faded(0.14, line(outline, colour, 18)) + faded(0.25, line(outline, colour, 10));
  return haze + line(outline, colour, 4.5) + faded(0.8, line(outline, '#fff', 1.5));
}

const coin = define(
  'coin',
  use('shine', 0, 0, 0.7, 0, YELLOW),
  disc(2, 2, 16, '#c8781a'),
  disc(0, 0, 16, YELLOW),
  disc(0, 0, 12, '#eea622'),
  shape(STAR, '#fff6c8'),
);

const star = define('star', neon('M0-30 8-10 30-8 13 6 19 27 0 16-19 27-13 6-30-8-8-10Z', OWN));
const bolt = define('bolt', neon('M8-34-18 6H-2L-8 34 18-8H2Z', OWN));

const planet = [
  use('shine', 0, 0, 1.2, 0, CYAN),
  disc(0, 0, 26, '#2a7de0'),
  disc(-4, -4, 20, CYAN),
  neon('M-27-7C-74 12 74 26 27-5', PINK),
].join('');

/** A coin as the setting sun, cut by the sky's stripes. */
const sun = [
  use('shine', 0, 0, 4, 0, '#ff7ab0'),
  disc(0, 0, 112, 'url(#sun)'),
  faded(0.45, line('M0-92a92 92 0 1 0 .1 0', '#fff6c8', 5)),
  put(0, -10, shape(STAR, '#fff6c8', 0.6), { scale: 5.6 }),
  ...[0, 1, 2, 3].map((index) =>
    box(-110 + index * index * 2.6, 26 + index * 19, 220 - index * index * 5.2, 3 + index * 2, 3, '#a3237e'),
  ),
].join('');

const peaks = define(
  'peaks',
  shape('M0 0 60-52 96-28 160-92 230-24 270-44 330-8 370-30 430 0Z', '#2c0f62'),
  shape('M60-52 72 0H96V-28M160-92 184 0H230V-24M270-44 282 0H330V-8', '#1c0a48'),
  line('M0 0 60-52 96-28 160-92 230-24 270-44 330-8 370-30 430 0', CYAN, 2),
);

const rays = Array.from({ length: 41 }, (_, index) => `M${(index - 20) * 64} 0L${(index - 20) * 130} 130`);

/** With the horizon at y = 0. */
const plain = define(
  'plain',
  ...[-3, -2, -1, 0, 1, 2].map((index) => use('peaks', index * 430 + 100, 0)),
  box(-1280, 0, 2560, 500, 0, '#1c0a48'),
  faded(0.7, line(rays.join('') + [10, 26, 48, 78].map((y) => `M-1280 ${y}H1280`).join(''), PINK, 1.5)),
  neon('M-1280 0H1280', PINK),
);

/** Its back edge is at y = 0. */
const deck = (depth: number): string =>
  [
    box(-1280, -10, 2560, 14, 0, DARK),
    box(-1280, 0, 2560, depth, 0, 'url(#deck)'),
    ...[YELLOW, '#ff9142', PINK].map((colour, index) =>
      box(-1280, depth - 46 + index * 11, 2560, 7, 0, colour),
    ),
    neon('M-1280 0H1280', CYAN),
    box(-1280, depth, 2560, 40, 0, DARK),
    neon(`M-1280 ${depth}H1280`, CYAN),
  ].join('');

const button = define(
  'button',
  use('shine', 0, 0, 0.9),
  oval(0, 7, 31, 19, DARK),
  oval(0, 4, 24, 15, OWN),
  faded(0.35, oval(0, 4, 24, 15, DARK)),
  oval(0, -3, 24, 14, OWN),
  faded(0.7, line('M-15-5q3-7 14-7', '#fff', 3)),
);

const joystick = [
  oval(0, 4, 46, 24, '#8f9be0'),
  oval(0, 2, 42, 21, DARK),
  oval(0, 0, 20, 10, '#33287c'),
  line('M0-2-10-70', '#9aa6d8', 13),
  line('M-3-3-12-66', '#f0f4ff', 4),
  disc(-12, -84, 31, '#b81c48'),
  disc(-15, -88, 26, RED),
  line('M-31-92q3-13 15-15', '#ffd6dc', 6),
].join('');

const slot = define(
  'slot',
  use('shine', 0, 0, 1, 0, '#ff9142'),
  box(-21, -27, 42, 54, 7, DARK),
  box(-16, -22, 32, 44, 4, 'url(#sun)'),
  line('M-7-13V13', DARK, 5),
  shape('M3 0 11-7V7Z', DARK),
);

const wide = only(
  'wide',
  anchored(73, 27, '0 0 346 720', 'xMidYMid', put(176, 372, sun), put(272, 160, planet, { turn: -18 })),
  panorama(use('plain', 0, 480), put(0, 584, deck(122))),
  anchored(
    73,
    27,
    '0 0 346 720',
    'xMidYMid',
    use('star', 76, 156, 0.9, -12, YELLOW),
    use('coin', 150, 196, 0.7),
    use('coin', 44, 250, 0.9),
    sparkles('#fff', [180, 130, 0.9], [310, 260, 1.1]),
  ),
  only(
    'high',
    anchored(
      73,
      27,
      '0 0 346 720',
      'xMidYMax',
      put(96, 644, joystick),
      use('button', 196, 650, 1, 0, YELLOW),
      use('button', 238, 616, 0.9, 0, MINT),
      use('button', 284, 650, 1, 0, RED),
    ),
    anchored(
      0,
      27,
      '0 0 346 720',
      'xMidYMin',
      use('bolt', 70, 150, 0.9, 10, CYAN),
      use('coin', 160, 140),
      use('star', 256, 152, 0.75, 14, PINK),
    ),
  ),
  anchored(
    0,
    27,
    '0 0 346 720',
    'xMidYMax',
    use('slot', 52, 634),
    use('coin', 290, 634, 0.9),
    use('coin', 268, 650, 0.9),
  ),
);

const tall = only(
  'tall',
  panorama(put(0, 250, sun), use('plain', 0, 350), put(0, 470, deck(238))),
  anchored(
    50,
    50,
    '-195 0 195 844',
    'xMaxYMax',
    only('high', use('slot', -46, 700, 0.85)),
    use('coin', -60, 764, 0.8),
    use('coin', -28, 776, 0.9),
    use('coin', -50, 796),
  ),
);

/** For the ends of the marquee. */
export const ornament = svg(
  100,
  70,
  put(36, 36, shape(STAR, '#b81c5c', 2) + shape(STAR, '#fff6e0', 0.6), { scale: 2.3, turn: -14 }),
  put(78, 20, shape(STAR, '#6a2fd0', 1), { scale: 1.1, turn: 16 }),
  sparkles('#b81c5c', [76, 54, 0.9], [8, 10, 0.6]),
);

export const cabinet = backdrop(
  [
    gradient('sky', DARK, '#2a0f62', '#a3237e', '#ff7a6a'),
    gradient('sun', '#fff07a', '#ffb03a', '#ff4f9a'),
    gradient('deck', '#1c1670', '#3a34c0'),
    starPattern(),
    SHINE,
    ...[coin, star, bolt, peaks, plain, button, slot],
  ],
  wash('sky'),
  starrySky,
  wide,
  tall,
);
