// Pinewood Camp's animals and undergrowth.
import { shadow } from '../../scenery';
import { line, oval, put, shape } from '../../svg';
import { GINGER, strayTile } from './folk';
import { band, BARK, CREAM, dots, GOLD, INK, LEAF, NEEDLES, prop, solid, TEAL, WHITE, WOOD } from './paint';
import { LOG_END } from './pinewoodProps';
import { TOADSTOOLS } from './plants';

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
  76,
  130,
  shadow(26),
  line('M0 0Q3-40 0-70M1-40 16-62M1-34-14-56', CREAM[0], 6),
  line('M-2-8h3M1-18h3M-1-28h3', INK, 2),
  dots('-22,-66 -6,-70 12,-66 25,-76 -24,-84 20,-96 0,-88 -14,-104 8,-112', '#d9812a', 27),
  dots('-25,-71 -8,-78 14,-80 -23,-89 12,-100 -13,-107 2,-116 -4,-94', '#f7b236', 22),
  line('M-28-74l3-3M-26-92l3-3M-16-108l3-3M-3-119l3-3M-10-92l3-3M-10-78l3-3M8-102l3-3', GOLD[0], 6),
  line('M-20 4h4M18 2h4M26-40l2 3', '#f7b236', 4),
);
