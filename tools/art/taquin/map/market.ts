// Mosaic Bazaar's stalls, with their keepers, wares and visitors.
import { shadow, symbol } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import type { Prop } from '../../terrain';
import { paired } from '../catHead';
import { CLAY, rug, TILEWORK } from './bazaarProps';
import { cat, GINGER, SNOWY, SOOTY, strayTile, TABBY } from './folk';
import {
  BARK,
  BLUE,
  CREAM,
  dots,
  flat,
  footing,
  garland,
  GOLD,
  INK,
  LEAF,
  PINK,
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

function urn(tones: Tones): string {
  return symbol(
    solid(
      'M-7 0C-22-16-14-26-6-29L-8-36H8L6-29C14-26 22-16 7 0Z',
      tones,
      4,
      line('M-16-19H16', CREAM[0], 3, '0 5'),
    ),
    oval(0, -36, 8, 2.5, tones[2]),
  );
}

export const URNS = prop(
  54,
  40,
  shadow(26, SHADE),
  put(-10, -2, urn(CLAY)),
  put(13, 2, urn(BLUE), { scale: 0.75 }),
);

const LANTERNS = [RED, GOLD, TEAL, PINK, VIOLET].map(
  ([light, mid]) =>
    line('M0 0V20', GOLD[2], 3) + shape('M0 4 7 11 0 18-7 11Z', mid, 1.5) + dots('-1,10', light, 5),
);

function stall([light, mid, dark]: Tones, keeper: string, wares: string): Prop {
  return prop(
    120,
    116,
    footing(52),
    box(-48, -84, 96, 60, 0, dark),
    box(-48, -84, 96, 60, 0, SHADE),
    put(0, -14, keeper, { scale: 0.9 }),
    line('M-50 0V-86M50 0V-86', WOOD[2], 5),
    box(-52, -28, 104, 28, 2, WOOD[1]),
    shape('M-40-28H40V-8L0-2-40-8Z', mid),
    line('M-32-15H33', light, 6, '0 10.6'),
    line('M-54-28H54', WOOD[0], 6),
    put(0, -30, wares),
    line('M-52-84H54', CREAM[2], 15, '0 15'),
    line('M-52-84H54', mid, 15, '0 30'),
    shape('M-44-114H46L60-84H-60Z', CREAM[0]),
    shape('M-44-114h11l-12 30h-15ZM-22-114h11l-4 30h-15ZM0-114h12l3 30H0ZM23-114h11l11 30H30Z', light),
    shape('M-52-99h13l-6 15h-15ZM-26-99h13l-2 15h-15ZM0-99h13l2 15H0ZM26-99h13l6 15H30Z', mid),
  );
}

function heap([light, mid]: Tones): string {
  return (
    shape('M-10-5 0-20 10-5Z', mid, 1) +
    shape('M-10-5 0-20-3-5Z', light) +
    shape('M-12-6H12Q10 2 0 2T-12-6Z', BARK[1])
  );
}

const SPICES =
  put(-38, 0, heap(RED)) +
  put(38, 0, heap(GOLD)) +
  put(20, 3, heap(LEAF), { scale: 0.7 }) +
  put(-20, 3, heap(VIOLET), { scale: 0.7 });

const FRUIT =
  dots('-42,-4 -32,-4 -22,-4 -37,-12 -27,-12', '#ff9a2c', 10) +
  dots('-43,-6 -38,-14 -28,-14', GOLD[0], 3) +
  oval(34, -8, 14, 10, LEAF[2]) +
  line('M24-11q10-5 20 0M24-5q10 3 20 0', LEAF[0], 2);

const POTTERY =
  put(-36, 0, urn(TEAL), { scale: 0.7 }) + disc(34, -12, 12, WHITE) + disc(34, -12, 9, TILEWORK);

const FEZ = shape('M-6 1-5-9H5L6 1Z', RED[1], 1) + line('M0-10q8 0 8 8', GOLD[1], 1.5);

const TWIN = cat(SNOWY, TEAL, '', FEZ).art;

export const TWINS = prop(84, 62, paired(put(-19, 0, TWIN)));

export const SPICE_STALL = stall(RED, cat(GINGER, CREAM).art, SPICES);

export const FRUIT_STALL = stall(TEAL, cat(GINGER, CREAM).art, FRUIT);

export const POT_STALL = stall(VIOLET, cat(TABBY, GOLD).art, POTTERY);

export const CAMEL = prop(
  110,
  104,
  shadow(42, SHADE),
  line('M-20-36-15-1M18-36 23-1M-35-54q-8 8-6 22', WOOD[2], 5.5),
  line('M-28-40-30-18-28 1M11-38V1', WOOD[1], 6.5),
  solid(
    'M-36-46Q-38-66-22-72-8-94 8-70 20-56 26-66L28-88Q32-102 46-96L58-90Q60-80 42-80 44-44 20-34-30-22-36-46Z',
    WOOD,
    3,
  ),
  line('M31-96l-3-5', WOOD[2], 4),
  dots('42,-91', INK, 3.4),
  shape('M-24-72Q-8-92 9-71L8-44H-24Z', RED[1], 1),
  line('M-24-50H8', GOLD[1], 3),
  line('M-23-41H9', TEAL[1], 5, '0 7.5'),
  shape('M-8-72-2-64-8-56-14-64Z', CREAM[0]),
  line('M49-93 47-81Q36-60 9-62', RED[2], 1.5),
);

export const FLYING_CARPET = prop(
  110,
  96,

  shape('M-52-30Q-34-52-10-44T56-54Q44-24 14-24T-52-30Z', VIOLET[2], 2),
  shape('M-42-33Q-30-47-10-41T46-48Q36-29 14-28T-42-33Z', PINK[1]),
  line('M-54-30l-6 4M58-55l5-5', GOLD[1], 4),
  put(-14, -32, cat(SOOTY, GOLD, '', FEZ).art, { scale: 0.85 }),
  strayTile(2, 20, -48, 8),
);

export const RUG_RACK = prop(
  110,
  72,
  footing(48),
  line('M-50 0V-68M50 0V-68M-54-64H54', BARK[1], 4.5),
  put(-23, -38, rug(RED)),
  put(22, -38, rug(BLUE)),
);

export const LAID_RUG = prop(
  70,
  26,
  put(0, -12, flat(-0.3, put(0, 0, rug(VIOLET), { turn: 90, scale: 1.15 }))),
);

export const LAMP_POSTS = prop(
  130,
  84,
  line('M-60 0V-80M60 0V-80', BARK[1], 4),
  dots('-60,-82 60,-82', GOLD[1], 8),
  put(-60, -78, garland(120, 0, LANTERNS)),
);

function wool([light, mid, dark]: Tones): string {
  return symbol(disc(0, 0, 9, dark), disc(-1, -1, 8, mid), line('M-7-2Q0-8 6-5M-6 3Q1-3 7 0', light, 1.5));
}

export const WOOL_BASKET = prop(
  64,
  42,
  shadow(24, SHADE),
  put(0, -32, wool(GOLD)),
  put(-9, -23, wool(PINK)),
  put(9, -23, wool(TEAL)),
  solid('M-20-20H20L15 0Q0 4-15 0Z', WOOD, 4, line('M-20-13H20M-17-6H20', WOOD[2], 2, '4 4')),
  line('M12-22Q28-14 16 3T32 4', RED[1], 1.5),
  put(32, -3, wool(RED), { scale: 0.85 }),
);
