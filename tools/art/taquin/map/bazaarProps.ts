// Mosaic Bazaar's buildings and plants.
import { pattern, shadow, symbol } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import type { Prop } from '../../terrain';
import { paired } from '../catHead';
import { napper, SOOTY } from './folk';
import {
  arch,
  band,
  BARK,
  BLUE,
  CREAM,
  dots,
  flat,
  footing,
  GOLD,
  LEAF,
  prop,
  RED,
  SHADE,
  solid,
  TEAL,
  VIOLET,
  WHITE,
  WOOD,
  type Tones,
} from './paint';

export const CLAY: Tones = ['#ffc79a', '#f2a070', '#cc7452'];
const ROSE: Tones = ['#ffdcd0', '#f8b4a8', '#d8888c'];
const DOORWAY = '#54305c';

const DIAMONDS = pattern(16, 16, shape('M8 1 15 8 8 15 1 8Z', '#ffffff55') + dots('8,8', GOLD[0], 4));
export const TILEWORK = pattern(
  12,
  12,
  box(0, 0, 12, 12, 0, BLUE[2]) + shape('M6 0 12 6 6 12 0 6Z', TEAL[1]) + dots('6,6', WHITE, 3.5),
);

const ONION = 'M-36 0C-70-46-22-66 0-92 22-66 70-46 36 0Z';
function dome(tones: Tones): string {
  return symbol(
    line('M0-88V-112', GOLD[2], 3),
    dots('0,-100', GOLD[1], 10),
    solid(ONION, tones, 11, shape(ONION, DIAMONDS)),
    line('M-37 0H37', GOLD[1], 7),
  );
}

/** A pointed arch, standing on `x, y`. */
function ogee(x: number, y: number, width: number, height: number): string {
  const half = width / 2;
  return `M${x - half} ${y}v${width * 0.7 - height}q0 ${-half * 0.8} ${half} ${-width * 0.7}q${half} ${width * 0.3} ${half} ${width * 0.7}V${y}Z`;
}

const TOWER = symbol(
  solid('M-15 0-11-150H11L15 0Z', CREAM, 7, band('M-16-40H16M-16-84H16', TILEWORK, 12)),
  shape(ogee(-1, -122, 9, 20), DOORWAY),
  shape('M-19-118H19L12-106H-12Z', CLAY[1], 1),
  put(0, -150, dome(GOLD), { scale: 0.38 }),
);

export const PALACE = prop(
  270,
  230,
  footing(132),
  put(-70, -78, dome(VIOLET), { scale: 0.5 }),
  put(70, -78, dome(VIOLET), { scale: 0.5 }),
  box(-38, -126, 76, 40, 0, CREAM[2]),
  put(0, -124, dome(TEAL), { scale: 1.05 }),
  band('M-104-80H106', CREAM[0], 10, '8 5'),
  box(-106, -76, 212, 76, 0, CREAM[1]),
  box(44, -76, 14, 76, 0, CREAM[2]),
  band('M-106-66H106', TILEWORK, 12),
  band('M-106-5H106', CLAY[1], 10),
  ...[-88, -62, 62, 88].map(
    (x) => shape(ogee(x, -16, 17, 36), CLAY[1], 2.5) + shape(ogee(x, -16, 15, 34), DOORWAY),
  ),
  box(-45, -110, 90, 110, 2, CREAM[0]),
  box(-38, -103, 76, 103, 0, TILEWORK),
  shape(ogee(0, 0, 46, 84), GOLD[1], 3.5),
  shape(ogee(0, 0, 44, 82), DOORWAY),
  shape(ogee(0, 0, 28, 52), TEAL[2]),
  line('M0-50V0', DOORWAY, 2),
  dots('-5,-20 5,-20 0,-64', GOLD[1], 5),
  box(-42, 0, 84, 7, 2, CREAM[0]),
  box(-50, 6, 100, 7, 2, CREAM[2]),
  shape('M-13 0H13L18 20H-18Z', RED[1]),
  put(-118, 3, TOWER),
  put(118, 3, TOWER),
);

export function rug([light, mid, dark]: Tones): string {
  return symbol(
    band('M-17 0H18', CREAM[0], 56, '2 2'),
    box(-18, -24, 36, 48, 1, dark),
    box(-14, -20, 28, 40, 0, mid),
    shape('M0-15 11 0 0 15-11 0Z', GOLD[1]),
    shape('M0-7 5 0 0 7-5 0Z', dark),
    dots('-9,-15 9,-15 -9,15 9,15', light, 4),
  );
}

function house([light, mid, dark]: Tones, height: number, roof: string, front: string): Prop {
  return prop(
    104,
    height + 40,
    shape('M-50 5H36L72-14H0Z', SHADE),
    shape(`M32 0 52-14V${-height - 14}L32 ${-height}Z`, dark),
    shape(`M-46 ${-height}l20-14H52l-20 14Z`, light),
    put(2, -height - 6, roof),
    box(-46, -height, 78, height, 0, mid),
    band(`M-46 ${-height - 2}H33`, mid, 8, '8 6'),
    line(`M-38 ${10 - height}H28`, BARK[1], 4, '0 12'),
    line('M18-12h8m-4-7h6M-40-40h6', dark, 3),
    shape(ogee(-20, 0, 20, 36), CREAM[0], 3),
    shape(ogee(-20, 0, 19, 35), BLUE[2]),
    front,
  );
}

const lattice = (x: number, y: number): string =>
  shape(arch(x, y, 13, 20), DOORWAY) + line(`M${x - 8} ${y}h16`, CREAM[0], 3);
const CREEPER =
  dots('24,-62 30,-50 14,-66 28,-38', LEAF[2], 15) + dots('22,-64 30,-54 12,-66 27,-40 31,-64', '#f0569c', 8);
export const DOMED_HOUSE = house(CLAY, 60, put(0, 0, dome(BLUE), { scale: 0.48 }), lattice(12, -22));
export const TALL_HOUSE = house(
  ROSE,
  88,
  put(0, -2, napper(SOOTY), { scale: 0.9 }),
  lattice(-22, -50) + put(11, -42, rug(TEAL), { scale: 0.8 }),
);
export const FLOWERY_HOUSE = house(
  CREAM,
  68,
  solid('M-22 0C-22-34 22-34 22 0Z', CLAY, 6),
  lattice(8, -26) + CREEPER,
);

const FOUNTAIN = prop(
  130,
  110,

  solid('M-60-26V-8C-50 16 50 16 60-8V-26Z', CREAM, 8, band('M-60-17C-50 6 50 6 60-17', TILEWORK, 12)),
  oval(0, -26, 61, 21, CREAM[0]),
  oval(0, -26, 52, 16, TEAL[2]),
  oval(0, -23, 49, 13, '#62d4ea'),
  solid('M-12-24Q-3-36-6-52-26-54-28-66H28Q26-54 6-52 3-36 12-24 0-19-12-24Z', CREAM, 5),
  oval(0, -66, 28, 8, CREAM[0]),
  oval(0, -66, 23, 5, '#62d4ea'),
  line('M0-68V-102M0-78q-6-34-19 8M0-78q6-34 19 8M-27-64q-10 8-11 36M27-64q10 8 11 36', '#d8f8ff', 3.5),
  dots('-38,-26 38,-26 -10,-104 12,-100', WHITE, 6),
);

const FROND = symbol(
  shape('M0 0Q28-26 56 6L46 0 44 8 36-2 32 6 25-3 20 4Z', LEAF[2]),
  shape('M0 0Q28-26 56 6 30-12 0 0Z', LEAF[1]),
  line('M8-5Q26-16 42-6', LEAF[0], 2),
);
const FRONDS = [-58, -14, 28]
  .map((turn) => put(0, 0, FROND, { turn, scale: turn === -14 ? 1 : 0.85 }))
  .join('');
export const PALM = prop(
  96,
  140,
  shadow(30, SHADE),
  line('M-4-2Q-8-56 6-100', WOOD[2], 12),
  band('M-6 0Q-10-56 4-100', WOOD[1], 8, '8 3'),
  put(6, -102, paired(FRONDS)),
  dots('0,-96 11,-95 6,-90', GOLD[2], 9),
  line('M-8 0-16-10M0 1 7-10M-4 2V-9', LEAF[1], 3),
);

export const ORANGE_TREE = prop(
  44,
  66,
  shadow(16),
  line('M0-14V-34', BARK[1], 4),
  solid('M-12-17H12L8 0H-8Z', TEAL, 4),
  dots('-8,-42 8,-42 0,-52', LEAF[2], 26),
  dots('-10,-45 -1,-54 3,-46', LEAF[1], 18),
  dots('-11,-42 1,-55 10,-42 0,-38', '#ff9a2c', 6.5),
);

export const AGAVE = prop(
  36,
  28,
  shadow(14),
  shape('M0 0-17-12-6-8-10-24-2-11 1-28 4-11 12-23 7-7 18-11Z', '#4a9e7c', 1),
  shape('M0 0-5-15 1-7 6-15Z', '#8fd4a0', 1),
);

/** The round mosaic on which the fountain stands. */
function plaza(radius: number): string {
  const ring = (share: number, colour: string, width: number, dashes: string): string =>
    band(`M0 ${-100 * share}a${100 * share} ${100 * share} 0 1 0 .1 0`, colour, width, dashes);
  const rings =
    ring(0.93, BLUE[1], 9, '9 2') +
    ring(0.8, RED[0], 12, '10 2') +
    ring(0.8, GOLD[1], 12, '10 14') +
    ring(0.66, TEAL[1], 11, '9 2');
  return put(0, 0, flat(0, disc(0, 5, 102, '#d99a5c'), disc(0, 0, 101, CREAM[0]), rings), {
    scale: radius / 100,
  });
}

export const SQUARE = prop(220, 150, put(0, -56, plaza(110)), put(0, -44, FOUNTAIN.art, { scale: 0.95 }));
