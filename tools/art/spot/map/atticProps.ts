// The attic's lumber, and its pictures, which will not stay in their frames.
import { copies, glow, radiating } from '../../night/paints';
import { sparkles } from '../../pieces';
import { gradient, shadow } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { duck } from '../../taquin/map/folk';
import {
  band,
  BLUE,
  dots,
  GOLD,
  INK,
  LEAF,
  prop,
  RED,
  solid,
  TEAL,
  VIOLET,
  WOOD,
  type Tones,
} from '../../taquin/map/paint';
import { CHERRY_TREE, DAISIES, LILY } from '../../taquin/map/plants';
import type { Prop } from '../../terrain';
import { CANDLE, easel } from './furniture';
import { GILDING, VELVET } from './materials';
import { alps, canvas, framed, sailing, starry } from './paintings';

export const SPILLING_SEA = prop(
  250,
  200,
  glow(0, -90, 150, 'cyan'),
  put(-20, -44, easel(framed(sailing)).art, { scale: 1.6 }),
  shape('M-110-26Q-116-52-60-52T60-56Q126-50 112-24T20-4Q-104 4-110-26Z', '#48b0e8', 4),
  shape('M-58-122H18Q30-100 28-40H-46Q-44-100-58-122Z', gradient(-122, -40, '#3c78c8', '#88e4f8')),
  line('M-40-112Q-32-90-32-56M-14-104v44M8-112Q16-90 15-62', '#ffffffaa', 3, '18 9'),
  dots('-46,-40 -30,-36 -12,-39 6,-35 24,-40', '#fff', 16),
  put(70, -26, duck(GOLD)) + put(-78, -22, LILY) + line('M-30-14h30M20-18h14', '#ffffffaa', 2),
  put(66, -92, shape('M-16 0Q0-16 14 0 0 12-16 0ZM12 0 24-9V9Z', '#ff9040') + dots('-8,-2', INK, 3), {
    turn: 130,
  }),
);

const BUTTERFLY = shape('M0 0Q-14-16-13-2-11 8 0 0 14-16 13-2 11 8 0 0Z', '#ffd23f');

export const GROWING_TREE = prop(
  170,
  190,
  glow(0, -100, 120, 'pink'),
  shadow(70),
  put(0, -48, framed(alps), { scale: 1.25, turn: -4 }),
  put(0, -34, CHERRY_TREE.art, { scale: 1.25 }),
  line('M-44-20Q-70-16-76 2M44-24Q62-10 80-6', LEAF[1], 4) + copies(DAISIES, '-70,6 -36,10 66,4'),
  copies(BUTTERFLY, '-80,-120 84,-90,.8 74,-170,.7'),
);

export const ESCAPING_STARS = prop(
  130,
  170,
  glow(10, -110, 90, 'violet'),
  put(0, 0, easel(framed(starry)).art, { scale: 1.2 }),
  line('M0-76Q60-80 44-120T-10-136Q-30-160 20-166', '#a8d8ff', 3, '12 7'),
  shape('M40-176a16 16 0 1 0 18 22 14 14 0 0 1-18-22Z', '#ffe868'),
  sparkles('#ffe868', [50, -96, 0.9], [20, -134, 1.1], [-24, -146, 0.8], [-44, -116, 0.5]),
);

const sunrise = (): string =>
  canvas('#ffb8dc', '#fff4b0') +
  put(0, 14, radiating(12, shape('M0 0-6-60H6Z', '#ffffff70'))) +
  disc(0, 14, 13, '#fff') +
  shape('M-40 16Q-20 8 0 20 20 6 40 14V30H-40Z', '#78d078');

/** Where the road ends: a picture to walk into. */
export const LAST_PICTURE = prop(
  200,
  150,
  glow(0, -70, 170),
  put(0, -70, framed(sunrise), { scale: 1.7 }),
  sparkles('#fff', [-96, -120, 1.2], [100, -40, 1], [92, -136, 0.7], [-100, -30, 0.6]),
);

export const TRUNK = prop(
  84,
  60,
  shadow(46),
  solid(
    'M-38 0V-34Q-38-54-18-54H18Q38-54 38-34V0Z',
    TEAL,
    6,
    band('M-22 0V-56M22 0V-56', GILDING[2], 7),
    line('M-38-30H38', TEAL[2], 3),
  ),
  box(-6, -36, 12, 14, 3, GILDING[1]),
);

const book = ([, mid]: Tones): string => box(-22, -11, 44, 11, 2, mid) + box(-16, -8, 38, 5, 0, '#fff0d8');
export const BOOKS = prop(
  50,
  60,
  shadow(26),
  book(RED),
  put(3, -11, book(BLUE)),
  put(-2, -22, book(GOLD)),
  glow(0, -52, 34),
  put(0, -34, CANDLE),
);

export const DUST_SHEET = prop(
  70,
  92,
  shadow(36),
  solid(
    'M-32 0Q-24-30-24-62C-24-98 24-98 24-62Q24-30 34 0 22-8 12 2 0-8-10 2-22-8-32 0Z',
    ['#fff', '#ece0fc', '#b8a0dc'],
    6,
  ),
  dots('-9,-64 7,-64', INK, 6) + oval(-1, -52, 3, 4, INK),
);

export const CLOCK = prop(
  56,
  150,
  shadow(32),
  solid('M-24 0V-22H-18V-96H-25V-124a25 25 0 0 1 50 0V-96H18V-22H24V0Z', WOOD, 6),
  box(-10, -88, 20, 58, 8, VELVET[2]) + line('M0-86 3-46', GILDING[1], 2) + disc(3, -44, 7, GILDING[1]),
  disc(0, -121, 18, GILDING[2]) + disc(0, -121, 15, '#fff6e0') + line('M0-132v11l7 4', INK, 2),
);

export const ROCKING_HORSE = prop(
  90,
  84,
  shadow(44),
  line('M-18-34-28-8M18-34 28-8M-18-38H16L24-64 38-56', '#fff0e0', 11) + oval(0, -40, 25, 12, '#fff0e0'),
  line('M-44-14Q0 10 44-14', RED[1], 6) + line('M-26-44q-12 2-12 18M20-72Q10-62 10-52', VIOLET[1], 7),
  box(-12, -53, 18, 16, 5, RED[1]) + dots('29,-63', INK, 3),
);

export const paintPot = ([light, mid]: Tones): Prop =>
  prop(
    50,
    28,
    oval(12, 0, 22, 6, mid) + dots('40,2', mid, 5),
    box(-16, -22, 22, 22, 3, '#d8d0ec') + oval(-5, -22, 11, 4, light),
    line('M2-20v9M-6-19v5', mid, 4),
  );

export const FLOATING_CANDLE = prop(
  24,
  50,
  glow(0, -38, 30),
  put(0, -16, CANDLE, { scale: 1.2 }),
  oval(0, 0, 7, 2, '#20103040'),
);
