// Picnic Meadow's landmarks and creatures.
import { at } from '../../../../src/logic/helpers/at';
import { shadow, symbol } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { cat, GINGER, napper } from './folk';
import {
  arch,
  band,
  BARK,
  BLUE,
  CREAM,
  dots,
  GOLD,
  INK,
  LEAF,
  PINK,
  prop,
  RED,
  SMOKE,
  solid,
  STONE,
  TEAL,
  WHITE,
  WOOD,
  type Tones,
} from './paint';
import { DAISIES, POPPIES, ROSE_BUSH } from './plants';

const PORTHOLE = symbol(
  disc(0, 0, 18, CREAM[0]),
  disc(0, 0, 14, GOLD[2]),
  disc(1, 2, 12, GOLD[0]),
  line('M-14 0H14M0-14V14', CREAM[0], 3),
  dots('-13,15 -4,13 5,14 13,15', LEAF[2], 11),
  dots('-12,12 -2,11 10,12', RED[0], 6),
  box(-18, 17, 36, 8, 2, WOOD[2]),
);

export const TEAPOT_COTTAGE = prop(
  260,
  200,
  put(0, -6, shadow(104)),
  line('M80-108C146-134 146-44 84-40', TEAL[2], 17),
  line('M82-112C138-134 142-60 104-47', TEAL[1], 7),
  solid('M-78-26C-128-34-112-92-142-120L-120-128C-96-110-104-82-76-82Z', TEAL, 6),
  put(-131, -124, oval(0, 0, 14, 6, CREAM[0]) + oval(0, 0, 9, 3, TEAL[2]), { turn: -20 }),
  put(-132, -134, SMOKE),
  solid(
    'M-66-4C-110-34-104-112-54-134H54C104-112 110-34 66-4Q0 10-66-4Z',
    TEAL,
    15,
    dots('-70,-106 -30,-106 8,-98 46,-108 82,-92 -86,-44 84,-42 -44,-28 46,-26', '#effcf6', 12),
    band('M-90-16Q0 10 90-16', STONE[2], 18),
    line('M-70-11Q0 7 80-13', STONE[0], 10, '10 14'),
  ),
  line('M-62-131Q0-112 62-131', RED[2], 15, '0 14.2'),
  solid(
    'M-68-134C-50-186 50-186 68-134Q0-114-68-134Z',
    RED,
    10,
    line('M-54-148Q0-132 54-148M-36-161Q0-152 36-161', RED[2], 2.5, '9 6'),
  ),
  put(4, -170, napper(GINGER), { scale: 1.1 }),
  shape(arch(0, 2, 52, 76), CREAM[0]),
  solid(arch(0, 2, 40, 69), WOOD, 4, line('M-7-66V0M7-66V0', WOOD[2], 1.5)),
  disc(0, -46, 7, GOLD[0]),
  dots('12,-26', BARK[2], 5),
  put(-56, -70, PORTHOLE),
  put(56, -70, PORTHOLE),
  oval(0, 7, 30, 7, STONE[0]),
  put(-70, 8, ROSE_BUSH.art, { scale: 0.8 }),
  put(78, 4, ROSE_BUSH.art, { scale: 0.9 }),
  put(44, 12, DAISIES.art),
);

const SAIL = symbol(
  box(2, -78, 21, 58, 2, CREAM[0]),
  line('M2-78H23V-20H2M12-78V-20M2-63H23M2-49H23M2-35H23', WOOD[1], 1.8),
  line('M0 0V-82', BARK[1], 4.5),
);

export const WINDMILL = prop(
  130,
  190,
  put(0, -2, shadow(52)),
  solid(
    'M-42-2-26-108H26L42-2Q0 10-42-2Z',
    CREAM,
    14,
    line('M-31-22h9m-4 8h9M18-60h8M22-24h9', '#d2ae86', 4),
  ),
  solid('M-34-104Q-26-138 0-148 26-138 34-104 0-96-34-104Z', RED, 9),
  shape(arch(0, 4, 22, 34), BLUE[2]),
  shape(arch(0, -56, 13, 19), BLUE[1]),
  ...[24, 114, 204, 294].map((turn) => put(-2, -112, SAIL, { turn })),
  disc(-2, -112, 7, GOLD[1]),
  put(-38, 6, POPPIES.art),
);

export const SHEEP = prop(
  54,
  40,
  shadow(24),
  line('M-12-10V0M-4-10V1M10-10V0', INK, 3.5),
  dots('-14,-18 -2,-16 10,-18 -8,-26 5,-27', '#dcd6e6', 19),
  dots('-15,-22 -3,-22 -8,-29 4,-29 8,-23', WHITE, 16),
  line('M12-26h-3M26-27h3', '#5d4c6e', 4),
  oval(19, -22, 7, 9, '#5d4c6e'),
  dots('16,-30 21,-30', WHITE, 8),
  dots('16.5,-22 22,-22', WHITE, 2.4),
);

export const HIVE = prop(
  48,
  64,
  shadow(22),
  line('M-13-12V0M13-12V0M-19-13H19', WOOD[2], 5),
  solid('M-19-15C-24-60 24-60 19-15Z', GOLD, 6, line('M-20-24H20M-20-32H20M-20-40H20', GOLD[2], 1.8)),
  shape(arch(0, -15, 9, 9), BARK[2]),
  dots('-24,-55 20,-63', WHITE, 5),
  line('M-26-51h4M18-59h4', GOLD[1], 5),
  line('M-24-53v4M20-61v4', INK, 1.5),
);

const SUNFLOWER = symbol(
  line('M0 0Q3-24 0-48', LEAF[2], 3),
  shape('M1-14Q-4-30-16-24-10-12 1-14ZM2-22Q6-36 17-31 12-20 2-22Z', LEAF[1]),
  line('M0-63a11 11 0 1 0 .1 0', GOLD[1], 8, '0 6.9'),
  disc(0, -52, 8, BARK[1]),
  dots('-2,-54', BARK[0], 6),
);
export const SUNFLOWERS = prop(
  60,
  70,
  shadow(26),
  SUNFLOWER,
  put(-20, 3, SUNFLOWER, { scale: 0.78, turn: -8 }),
  put(20, 4, SUNFLOWER, { scale: 0.86, turn: 9 }),
);

const PALES = 'M-48-2v-24M-29 2v-27M-10 4v-25M10 4v-28M29 2v-25M48-2v-26';
export const FENCE = prop(
  104,
  32,
  line('M-50 2Q0 12 54 2', '#1c5a3030', 8),
  line('M-52-20Q0-10 52-20M-52-9Q0 1 52-9', CREAM[2], 4),
  put(1.5, 0, line(PALES, CREAM[2], 7)),
  line(PALES, CREAM[0], 5.5),
);

export const HAYSTACK = prop(
  58,
  46,
  shadow(30),
  solid('M-27 0C-30-56 30-56 27 0Q0 7-27 0Z', GOLD, 8),
  line('M-14-22l-3 9M0-32v8M6-16l1 9M-8-8v6', GOLD[2], 2),
);

const KITE =
  line('M0 0Q40-24 52-84', WHITE, 1.2) +
  line('M52-82q18 6 12 18t14 16', RED[1], 2.5, '5 4') +
  shape('M52-82 38-108 60-122 74-100Z', RED[1], 1) +
  shape('M52-82 57-104 38-108ZM60-122 57-104 74-100Z', GOLD[0]);
export const KITE_FLIER = cat(GINGER, BLUE, KITE);

const WING = 'M0 0Q-12-14-11-2-10 7 0 0 12-14 11-2 10 7 0 0Z';
export const BUTTERFLIES = prop(
  40,
  44,
  put(-9, -36, shape(WING, '#ff9a3c'), { turn: -20 }),
  put(12, -20, shape(WING, WHITE), { turn: 24, scale: 0.8 }),
);

function tulip([light, mid]: Tones): string {
  return symbol(
    shape('M0 0Q-10-4-9-15-2-10 0-3 2-12 9-16 9-4 0 0Z', LEAF[2]),
    line('M0 0V-20', LEAF[1], 2),
    shape('M-6-31-3-27 0-32 3-27 6-31C9-14-9-14-6-31Z', mid, 0.5),
    line('M-3-25v3', light, 2),
  );
}

const TULIP_PLACES = [
  [-22, -22],
  [-4, -25],
  [16, -22],
  [-40, -13],
  [33, -14],
  [-14, -10],
  [6, -11],
  [48, -5],
  [-52, -3],
  [-30, 0],
  [22, -1],
  [-4, 3],
] as const;
export const TULIPS = prop(
  124,
  56,
  dots('-44,-4 -24,-12 0,-14 22,-12 42,-6 -14,-2 12,-2', '#3f9f4455', 24),
  ...TULIP_PLACES.map(([x, y], index) =>
    put(x, y, tulip(at([RED, GOLD, PINK, RED, CREAM], index % 5)), { turn: x / 6 }),
  ),
);
