// Pinewood Camp's landmarks.
import { shadow, symbol } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { brimmedHat, cat, face, GINGER, SNOWY, SOOTY, TABBY } from './folk';
import { ripple } from './ground';
import {
  arch,
  band,
  BARK,
  BLUE,
  CREAM,
  dots,
  FLAGS,
  garland,
  GOLD,
  NEEDLES,
  prop,
  RED,
  SHADE,
  SMOKE,
  solid,
  STONE,
  TEAL,
  WHITE,
  WOOD,
  type Tones,
} from './paint';
import { BUSH, TUFT } from './plants';

export const LOG_END = symbol(disc(0, 0, 7, BARK[1]), disc(0, 0, 5.2, WOOD[0]), disc(0, 0, 2, WOOD[1]));
const LIT_WINDOW = symbol(
  box(-18, -11, 36, 22, 2, NEEDLES[1]),
  box(-11, -12, 22, 24, 2, CREAM[1]),
  box(-9, -10, 18, 20, 1, GOLD[1]),
  line('M0-10V10M-9 0H9', CREAM[1], 2),
);
const COURSES = [-6, -18, -30, -42, -54];

export const CABIN = prop(
  200,
  170,
  shape('M-84 6H48L116-22H0Z', SHADE),
  shape('M40 0 92-20V-78L40-60Z', BARK[1]),
  line(COURSES.map((y) => `M40 ${y + 5}l52-20`).join(''), BARK[2], 2.5),
  put(70, -42, shape('M-10-8 10-16V6L-10 14Z', GOLD[2], 1)),
  shape('M-72 0V-62L-16-116 40-62V0Z', BARK[1]),
  line(
    `${COURSES.map((y) => `M-76 ${y}H44`).join('')}M-66-66H34M-54-78H22M-42-90H10M-30-102H-2`,
    WOOD[1],
    10,
  ),
  line(COURSES.map((y) => `M-72 ${y - 3}H40`).join(''), WOOD[0], 2.5),
  ...COURSES.flatMap((y) => [put(-70, y, LOG_END, { scale: 0.9 }), put(40, y, LOG_END, { scale: 0.9 })]),
  shape('M-16-122 40-140 106-74 52-54Z', RED[1], 3),
  line('M2-106 54-123M18-90 70-107M34-73 86-91', RED[2], 2.5, '11 5'),
  line('M-84-54-16-120 52-54', RED[2], 11),
  line('M-85-57-16-123 52-57', RED[0], 5),
  solid('M46-108V-150H66V-102Z', STONE, 5, line('M48-138h8m-2 12h10M48-116h8', STONE[2], 2.5)),
  line('M45-151H67', STONE[0], 6),
  put(56, -154, SMOKE),
  disc(-16, -82, 12, CREAM[1]),
  disc(-16, -82, 9, GOLD[1]),
  put(-42, -32, LIT_WINDOW),
  solid(arch(8, 0, 30, 50), TEAL, 4),
  dots('16,-22', GOLD[0], 4),
  oval(8, 5, 22, 5, STONE[1]),
  ...[
    put(-92, 2, LOG_END),
    put(-78, 4, LOG_END),
    put(-64, 4, LOG_END),
    put(-85, -9, LOG_END),
    put(-71, -8, LOG_END),
  ],
  put(84, -6, BUSH.art, { scale: 0.65 }),
);

export const LOOKOUT = prop(
  96,
  200,
  shadow(44),
  line('M-16-8-12-110M20-8 14-110', BARK[2], 5),
  line('M-29-14 25-60-21-104M29-14-25-60 21-104M-25-60H25', WOOD[2], 4),
  line('M-31 0-21-110M31 0 21-110', WOOD[1], 7),
  line('M-7 4V-110M7 4V-110', WOOD[0], 2.5),
  band('M0 0V-110', WOOD[0], 14, '2.5 9'),
  line('M-28-112V-164M28-112V-164', BARK[1], 4),
  put(-2, -112, cat(SNOWY, BLUE, line('M-8-12 8-17', GOLD[2], 5) + line('M6-16 16-20', GOLD[1], 8)).art, {
    scale: 0.8,
  }),
  band('M-34-120H36', WOOD[1], 20, '5 4'),
  line('M-36-131H36', WOOD[0], 4),
  line('M-38-109H38', WOOD[2], 7),
  line('M0-190V-212', BARK[2], 2),
  shape('M1-213 20-207 1-201Z', GOLD[1]),
  solid('M-46-160Q-16-172 0-194 16-172 46-160 0-154-46-160Z', RED, 9),
  put(-30, 3, TUFT.art),
);

function tent([light, mid, dark]: Tones, inside: string): string {
  return (
    shape('M-46 4H48L100-14H0Z', SHADE) +
    shape('M0-70 48-80 84-14 42 0Z', dark, 2) +
    shape('M16-73 30-76 69-9 56-5Z', mid) +
    shape('M0-70 42 0H-42Z', mid, 2) +
    shape('M0-58 22 1H-22Z', '#4a2840') +
    inside +
    shape('M0-62Q-8-26-32-14L-22 1Q-6-20 0-62ZM0-62Q8-26 32-14L22 1Q6-20 0-62Z', light) +
    line('M0-70-58 4M48-80 96-8', CREAM[0], 1.2) +
    line('M0-68v-12M-58 6v-6', BARK[1], 3)
  );
}

const FIRE =
  oval(0, 0, 58, 22, '#ffd86b55') +
  oval(0, 0, 36, 14, '#ffe89a88') +
  dots('-22,-3 -12,-8 12,-8 22,-3', STONE[2], 11) +
  line('M-14 2 12-7M14 2-12-7', BARK[2], 7) +
  shape('M0-2C-26-4-16-26-11-32L-7-24Q-8-42 4-52 2-38 11-30L14-35C24-18 20-2 0-2Z', '#f8762c') +
  shape('M0-3C-16-6-8-20 1-32 4-20 18-6 0-3Z', GOLD[1]) +
  shape('M0-3Q-8-8 1-17 8-6 0-3Z', CREAM[0]) +
  dots('-21,5 -8,9 7,9 20,5', STONE[1], 12) +
  dots('-22,3 -9,7 6,7 19,3', STONE[0], 6) +
  dots('-10,-52 12,-60 0,-70', GOLD[0], 3);
const MARSHMALLOW = line('M-4 2 28-10', BARK[1], 2) + line('M24-9l5-2', WHITE, 8);
const GUITAR = put(
  -18,
  10,
  line('M0 0 24-12', BARK[2], 4) +
    dots('-3,2', WOOD[1], 17) +
    dots('5,-2', WOOD[1], 12) +
    dots('2,-1', BARK[2], 5),
);

const CLEARING =
  'M-146-70Q-120-104-50-98T110-100Q156-86 136-56 146-20 100-12 70 6 20 0T-70-4Q-134-4-130-40-152-52-146-70Z';

export const CAMP = prop(
  300,
  170,
  shape(CLEARING, '#b4bc6677', 8),
  shape(CLEARING, '#d6c07c'),
  dots('-120,-50 -84,-8 -30,-60 30,-8 112,-46 24,-66', '#b89c5c', 4),
  ...[-134, -70, 20, 120].map((x) => put(x, Math.round(8 - x ** 2 / 600), TUFT.art, { scale: 0.8 })),
  put(-96, -156, garland(160, 6, FLAGS)),
  put(-96, -76, tent(GOLD, put(0, -13, face(SOOTY), { scale: 0.75 }))),
  put(64, -76, tent(TEAL, dots('-4,-16 4,-16', GOLD[0], 4)), { scale: 0.9 }),
  put(0, -30, FIRE),
  put(-62, -22, cat(GINGER, NEEDLES, MARSHMALLOW, brimmedHat(WOOD)).art),
  line('M52-22H104', BARK[1], 16),
  line('M54-26H100', BARK[0], 4),
  put(104, -22, LOG_END, { scale: 1.15 }),
  put(70, -18, cat(TABBY, RED).art + put(18, -27, GUITAR)),
  put(-112, -26, solid(arch(0, 0, 22, 28), RED, 4) + box(-7, -13, 14, 10, 2, GOLD[1])),
);

export const CANOE = prop(
  110,
  60,
  ripple(58),
  put(-4, 4, cat(SOOTY, GOLD, '', brimmedHat(RED)).art, { scale: 0.9 }),
  solid(
    'M-52-26Q-40-12 0-13T52-26Q56 2 24 3H-24Q-56 2-52-26Z',
    RED,
    4,
    line('M-46-8Q0 0 46-8', CREAM[1], 3, '0 8'),
  ),
  line('M16-28-2-4', WOOD[0], 3),
  line('M-2-4-8 5', WOOD[0], 7),
);

/** Runs along the x axis. */
export const FOOTBRIDGE =
  box(-44, -22, 88, 54, 4, SHADE) +
  box(-44, -27, 88, 54, 3, BARK[1]) +
  band('M-43 0H44', WOOD[0], 52, '9 2') +
  line('M-46-27H46M-46 27H46', WOOD[2], 6) +
  dots('-44,-27 0,-27 44,-27 -44,27 0,27 44,27', WOOD[1], 10);
