// Rainbow Summit's castle, where the outing ends, and what is met on the climb.
import { BRASS_STAR } from '../../../../src/objects/taquin/marks';
import { sparkles } from '../../pieces';
import { shadow, symbol } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import type { Prop } from '../../terrain';
import { FUR, paired } from '../catHead';
import { cat, face, GINGER, SNOWY, strayTile, TABBY, tile } from './folk';
import {
  arch,
  band,
  BARK,
  BLUE,
  CREAM,
  dots,
  FLAGS,
  footing,
  garland,
  GOLD,
  INK,
  PINK,
  prop,
  RED,
  SHADE,
  solid,
  STONE,
  TEAL,
  VIOLET,
  WHITE,
  WOOD,
  type Tones,
} from './paint';

export const SPECTRUM = ['#f9606c', '#ffa444', '#ffe05a', '#6fd672', '#54b4f6', '#a07cf0'];

/** A half circle on the origin. */
export function rainbow(radius: number, stripe: number): string {
  return SPECTRUM.map((colour, index) => {
    const r = radius - index * stripe;
    return band(`M${-r} 0a${r} ${r} 0 0 1 ${2 * r} 0`, colour, stripe + 0.6);
  }).join('');
}

function turret(roof: Tones, height: number): string {
  return (
    solid(`M-19 0V${-height}H19V0Q0 6-19 0Z`, CREAM, 8) +
    put(
      0,
      -height,
      shape(arch(-1, 34, 11, 20), VIOLET[2]) +
        line('M0-46V-66', BARK[1], 2) +
        shape('M1-67 20-61 1-55Z', GOLD[1]) +
        solid('M-26 2Q-8-20 0-50 8-20 26 2 0 10-26 2Z', roof, 7),
    )
  );
}

const STAR =
  shape(BRASS_STAR.outline, GOLD[2], 3) +
  put(-1, -2, shape(BRASS_STAR.outline, GOLD[1])) +
  put(-2, -3, shape(BRASS_STAR.outline, GOLD[0]), { scale: 0.55 });

/** Its keep is the Cat's head, and its battlements are the toy's tiles, in order at last. */
export const CASTLE = prop(
  240,
  230,
  footing(112),
  put(-62, -30, turret(TEAL, 84), { scale: 0.85 }),
  put(62, -30, turret(TEAL, 84), { scale: 0.85 }),
  paired(shape('M-45-140-42-186-10-160Z', FUR.shade, 4) + shape('M-38-152-37-175-20-160Z', FUR.pink, 1)),
  solid(
    'M-50-60V-128C-50-178 50-178 50-128V-60Z',
    ['#d9d6f4', FUR.light, FUR.mid],
    9,
    shape('M-4-166H4L0-146ZM-18-164-10-166-11-151ZM18-164 10-166 11-151Z', FUR.stripe, 1),
    oval(0, -104, 30, 17, FUR.cream),
  ),
  paired(
    line('M-33-126q10-14 20 0', INK, 3.6) +
      line('M-32-110l-28-4M-32-104l-26 5', WHITE, 2) +
      oval(-35, -116, 7, 4, FUR.pink),
  ),
  shape('M-4-118H4L0-113Z', '#f9739f', 2),
  line('M-12-108q7 7 12-3 5 10 12 3', FUR.deep, 2.2),
  disc(0, -192, 32, '#fff6b866'),
  put(0, -190, STAR, { scale: 0.72 }),
  sparkles(WHITE, [-30, -208, 0.8], [32, -200, 0.6]),
  box(-90, -66, 180, 66, 0, CREAM[1]),
  band('M-90-62H90', CREAM[2], 8),
  line('M-68-40h12m-6 10h10M44-44h12m-4 26h12M-66-14h10', CREAM[2], 4),
  ...[1, 2, 3, 4, 5, 6].map((number) => put(number * 26 - 91, -76, tile(number), { scale: 0.25 })),
  shape(arch(0, 0, 58, 56), GOLD[1]),
  shape(arch(0, 0, 46, 50), VIOLET[2]),
  shape(arch(0, 0, 32, 42), GOLD[0]),
  put(-98, 3, turret(RED, 84)),
  put(98, 3, turret(RED, 84)),
);

export function balloon(tones: Tones, stripe: string): Prop {
  const envelope = 'M-11-40C-24-58-46-72-46-98-46-156 46-156 46-98 46-72 24-58 11-40Z';
  return prop(
    92,
    142,
    line('M-11-40-12-14M11-40 12-14', BARK[1], 1.5),
    put(0, -21, face(GINGER), { scale: 0.62 }),
    solid('M-14-15H14L11 0H-11Z', WOOD, 4),
    solid(
      envelope,
      tones,
      8,
      shape(
        'M0-142C-44-130-34-80-7-40-16-80-22-124 0-142ZM0-142C44-130 34-80 7-40 16-80 22-124 0-142Z',
        stripe,
      ),
    ),
    line('M-11-41H11', tones[2], 5),
  );
}

export const GOAT = prop(
  56,
  62,
  shadow(22),
  line('M-10-16V-1M12-16V-1', STONE[1], 4),
  line('M-15-16V0M6-16V0M-20-30l-4-5', WHITE, 4.5),
  line('M-10-22H5', STONE[0], 20),
  line('M-10-25H5', WHITE, 16),
  line('M14-47Q10-62 0-54', WOOD[2], 3.5),
  line('M9-28 15-41 22-38', WHITE, 11),
  line('M22-33v6M10-43 4-41', STONE[1], 3.5),
  line('M6-33 16-29', RED[1], 2.5),
  dots('15,-25', GOLD[1], 6),
  dots('18,-42', INK, 2.6),
);

export const SNOW_CAT = prop(
  54,
  70,
  shadow(24, '#5a5ac030'),
  solid('M-16 0C-36-44 36-44 16 0Z', [WHITE, WHITE, '#c8d2f4'], 5),
  line('M-18-24-30-34M18-24 30-36', BARK[1], 2.5),
  put(0, -44, face([WHITE, WHITE, '#b8c4ee'])),
  line('M-12-32Q0-27 12-32M8-30l3 13', RED[1], 5),
  dots('-1,-20 -1,-11', INK, 3.5),
);

const BOBBLE_HAT = shape('M-9 1Q0-18 9 1Z', RED[1], 1) + dots('0,-10', WHITE, 7);
export const HIKER = cat(TABBY, TEAL, line('M0-12 3 27', BARK[1], 2.5), BOBBLE_HAT);
export const SLEDGE = prop(
  70,
  60,
  line('M-52-6-28-2M-50 2-30 4', '#c8d2f4', 3),
  put(
    0,
    0,
    line('M-26 0H24q10-2 6-12M-14 0v-7M14 0v-7', RED[2], 3) +
      put(-8, -4, cat(SNOWY, PINK, '', BOBBLE_HAT).art, { scale: 0.8 }) +
      strayTile(7, 16, -22, 0) +
      line('M-24-8H24', WOOD[1], 6),
    { turn: 8 },
  ),
);

export const CHALET = prop(
  130,
  110,
  footing(46),
  box(-46, -30, 92, 30, 0, CREAM[1]),
  shape('M-46-30V-56L0-90 46-56V-30Z', WOOD[1]),
  line('M-46-48H46M-40-58H40M-26-68H26', WOOD[2], 1.5),
  box(34, -56, 12, 56, 0, SHADE),
  box(22, -102, 13, 28, 1, STONE[2]),
  line('M-58-48 0-90 58-48', BARK[1], 9),
  line('M-58-54 0-96 58-54M22-103H35', WHITE, 9),
  shape(arch(-14, -44, 13, 20) + arch(14, -44, 13, 20) + arch(18, -9, 16, 16), GOLD[1]),
  band('M-38-36H40', BARK[1], 12, '3 3'),
  line('M-40-30H40', BARK[1], 3),
  line('M-36-43H38', RED[1], 6, '0 8'),
  shape(arch(-18, 0, 17, 25), BLUE[2]),
);

const CAIRN = symbol(
  shadow(16),
  oval(0, -5, 15, 7, STONE[2]),
  oval(-1, -14, 11, 6, STONE[1]),
  oval(1, -22, 7, 4, STONE[0]),
);
export const FLAG_LINE = prop(
  130,
  70,
  line('M-56-10V-66M56-10V-58', BARK[1], 3),
  put(-56, 0, CAIRN),
  put(56, 0, CAIRN),
  put(-56, -64, garland(112, 8, FLAGS)),
);

export const GOLD_POT = prop(
  50,
  46,
  shadow(24),
  dots('-10,-31 0,-35 10,-31 24,-1 -24,0', GOLD[1], 12),
  dots('-11,-33 -1,-38', GOLD[0], 6),
  solid('M-16-27C-34 8 34 8 16-27Z', ['#8a80b8', '#5d5490', '#40386c'], 5),
  line('M-18-27H18', '#8a80b8', 5),
  sparkles(WHITE, [16, -44, 0.7]),
);
