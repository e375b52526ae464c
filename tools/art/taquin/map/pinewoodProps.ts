// Pinewood Camp's landmarks and creatures.
import { shadow, symbol } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { brimmedHat, cat, face, GINGER, SNOWY, SOOTY, strayTile, TABBY } from './folk';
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
  INK,
  LEAF,
  NEEDLES,
  prop,
  RED,
  SHADE,
  solid,
  STONE,
  TEAL,
  WHITE,
  WOOD,
  type Tones,
} from './paint';
import { BUSH, TOADSTOOLS, TUFT } from './plants';

const SMOKE = '#ffffffb0';
const LOG_END = symbol(disc(0, 0, 7, BARK[1]), disc(0, 0, 5.2, WOOD[0]), disc(0, 0, 2, WOOD[1]));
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
  put(14, -6, shadow(104)),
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
  dots('58,-166 68,-178 78,-182 96,-190', SMOKE, 16),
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
    put(16, -4, shadow(66)) +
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

export const CAMP = prop(
  300,
  170,
  shape('M-146-50Q-150-100-60-104T110-104Q156-90 146-46 130-4 40 4T-110-14Q-142-26-146-50Z', '#c2b26a'),
  shape('M-130-50Q-130-90-50-94T104-92Q140-80 130-46 116-14 36-6T-100-22Q-128-32-130-50Z', '#dcc582'),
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

export const BEAR = prop(
  66,
  76,
  shadow(32),
  solid('M-24 0C-38-62 38-62 24 0Z', BARK, 5),
  dots('-15,-68 15,-68', BARK[1], 14),
  dots('-15,-68 15,-68', WOOD[1], 6),
  oval(0, -54, 20, 17, BARK[0]),
  oval(0, -48, 9, 7, WOOD[0]),
  dots('-8,-58 8,-58', INK, 3.6),
  line('M-2-51h4', INK, 4),
  solid('M-9-31C-24-8-8-4 0-4S24-8 9-31Z', TEAL, 4),
  line('M-9-31H9M-4-30v7M4-30v3', GOLD[1], 5),
  line('M-23-32-13-20M23-32 13-20', BARK[0], 11),
  dots('-23,-5 23,-5', BARK[0], 18),
  dots('-23,-4 23,-4', WOOD[0], 8),
);

export const DEER = prop(
  64,
  84,
  shadow(26),
  line('M-13-24-10 0M13-24 15-1', WOOD[2], 3.5),
  line('M-18-26-20-12-18 1M8-24V1', WOOD[1], 4),
  line('M-23-36l-4-4', WHITE, 6),
  line('M-12-32H6', WOOD[1], 21),
  line('M10-34 16-52', WOOD[1], 11),
  line('M16-33 20-46', CREAM[1], 4),
  line('M15-62 9-80m3 9-9-3M20-62 26-80m-3 9 8-2', BARK[1], 2.4),
  line('M11-59 4-63', WOOD[2], 5),
  shape('M10-57Q16-70 31-54 16-44 10-57Z', WOOD[1]),
  dots('20,-57 30,-54', INK, 3.4),
  dots('-15,-36 -8,-32 -3,-38 3,-33', CREAM[0], 3.4),
);

export const FOX = prop(
  56,
  52,
  shadow(22),
  solid('M-4 0C-36 2-36-22-28-34-22-20-12-16-4-12Z', GINGER, 2, dots('-30,-33', WHITE, 20)),
  shape('M-8 0Q-8-22 0-28H10Q17-14 14 0Z', '#f07f2e'),
  shape('M1-24H12L7-8Z', WHITE),
  line('M3-5v4M11-5v4', BARK[2], 4),
  shape('M-6-36-5-52 3-42H9L17-52 18-36 6-24Z', '#f07f2e', 1.5),
  shape('M-9-35Q2-36 6-26 10-36 21-35 14-22 6-23-2-22-9-35Z', WHITE),
  dots('1,-36 11,-36 6,-26', INK, 3.2),
);

const STUMP =
  shadow(24) +
  solid('M-23 1Q-15-6-16-22H16Q15-6 23 1 0 7-23 1Z', BARK, 6) +
  oval(0, -22, 16, 6, WOOD[0]) +
  oval(0, -22, 8, 2.6, WOOD[1]);

/** It has taken the tile for a nut. */
export const SQUIRREL = prop(
  64,
  70,
  STUMP,
  line('M-8-27C-24-30-10-52-22-56', '#c25a26', 13),
  line('M-11-30C-22-34-10-50-22-57', '#ec8640', 5),
  oval(-1, -33, 9, 11, '#e0722f'),
  shape('M-4-52-3-62 3-53Z', '#c25a26', 1),
  oval(2, -48, 9, 7, '#ec8640'),
  dots('4,-50 11,-47', INK, 2.6),
  strayTile(4, 21, -38, 12),
  line('M1-37h8', '#ec8640', 4),
);

export const FALLEN_LOG = prop(
  84,
  34,
  shadow(42),
  line('M-30-10 28-12', BARK[1], 20),
  line('M-28-16 8-18', LEAF[1], 7),
  line('M-24-6h20m8-4h14', BARK[2], 2),
  put(30, -12, LOG_END, { scale: 1.45 }),
  put(-22, 5, TOADSTOOLS.art, { scale: 0.7 }),
);

const FRONDS = 'M0 0Q-6-16-20-16M0 0Q-2-20-9-28M0 0Q2-20 10-27M0 0Q8-14 21-13';
export const FERN = prop(44, 30, band(FRONDS, '#9adb6c', 8, '2 1.6'), line(FRONDS, NEEDLES[1], 1.4));

export const BIRCH = prop(
  70,
  130,
  shadow(26),
  line('M0 0Q3-40 0-70M1-44 14-66', CREAM[0], 7),
  line('M-2-10h3M1-22h3M-1-34h3', INK, 2),
  dots('-14,-72 14,-76 -10,-98 12,-96 0,-112', '#d9962a', 36),
  dots('-16,-77 8,-82 -11,-101 6,-100 -2,-115', GOLD[1], 29),
  dots('-20,-82 -14,-104 -6,-119', GOLD[0], 13),
);

/** Runs along the x axis. */
export const FOOTBRIDGE =
  box(-44, -22, 88, 54, 4, SHADE) +
  box(-44, -27, 88, 54, 3, BARK[1]) +
  band('M-43 0H44', WOOD[0], 52, '9 2') +
  line('M-46-27H46M-46 27H46', WOOD[2], 6) +
  dots('-44,-27 0,-27 44,-27 -44,27 0,27 44,27', WOOD[1], 10);
