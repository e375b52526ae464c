// The picnic that gives the meadow its name, and the ants that are making off with a tile.
import { WALNUT } from '../../../../src/objects/taquin/marks';
import { pattern, shadow, symbol } from '../../scenery';
import { box, line, oval, put, shape } from '../../svg';
import { brimmedHat, cat, SNOWY, strayTile, TABBY, tile } from './folk';
import {
  BARK,
  CREAM,
  dots,
  flat,
  GOLD,
  INK,
  LEAF,
  PINK,
  prop,
  RED,
  solid,
  VIOLET,
  WHITE,
  WOOD,
} from './paint';

const GINGHAM = pattern(28, 28, box(0, 0, 14, 28, 0, '#e9503f77') + box(0, 0, 28, 14, 0, '#e9503f77'));

const TOY =
  box(-47, -38, 94, 96, 9, WALNUT.dark) +
  box(-47, -47, 94, 94, 9, WALNUT.light) +
  box(-41, -41, 82, 82, 4, WALNUT.dark) +
  [1, 2, 3, 4, 0, 5, 7, 8, 6]
    .map((number, cell) =>
      number ? put((cell % 3) * 27 - 27, Math.floor(cell / 3) * 27 - 27, tile(number), { scale: 0.27 }) : '',
    )
    .join('');

const BASKET =
  line('M-19-24C-20-60 20-60 19-24', WOOD[2], 4.5) +
  line('M-8-24-18-48', GOLD[2], 10) +
  dots('4,-28 15,-27', LEAF[0], 13) +
  solid('M-27-26H27L21 0Q0 5-21 0Z', WOOD, 5, line('M-26-17H26M-22-10H26M-24-3H26', WOOD[2], 2, '5 5')) +
  shape('M-27-26H0L-14-12Z', WHITE, 1.5);

const CAKE =
  oval(0, 0, 25, 9, WHITE) +
  shape('M-17-16V-2Q0 8 17-2V-16Z', WOOD[0]) +
  line('M-16-7Q0 1 16-7', RED[1], 2.5) +
  oval(0, -17, 18, 7, PINK[0]) +
  dots('-10,-19 0,-22 10,-19 0,-16', RED[1], 6);

const MELON =
  shape('M-15-12A15 14 0 0 0 15-12Z', LEAF[2], 1) +
  shape('M-12-13A12 11 0 0 0 12-13Z', RED[0]) +
  dots('-5,-9 1,-6 6,-10', INK, 2);

const TEACUP = line('M4-7q8 1 0 6', WHITE, 2) + shape('M-6-10H6Q6 2 0 2T-6-10Z', WHITE);

export const PICNIC = prop(
  270,
  140,
  put(
    0,
    -48,
    flat(
      -0.25,
      box(-110, -76, 228, 168, 10, '#1c5a3040'),
      box(-112, -84, 224, 168, 8, CREAM[0]),
      box(-112, -84, 224, 168, 8, GINGHAM),
      put(0, 18, TOY, { turn: -6 }),
    ),
  ),
  put(-50, -72, cat(TABBY, GOLD, TEACUP).art),
  put(16, -78, BASKET),
  put(80, -58, cat(SNOWY, VIOLET, put(0, 2, MELON, { scale: 0.8 }), brimmedHat(GOLD)).art),
  put(-86, -22, CAKE),
  put(72, -14, MELON),
  put(-78, -52, TEACUP),
);

const ANT = symbol(dots('-6,-5 0,-5 6,-7', BARK[2], 5.5), line('M-5 0 0-5V0M5 0 0-5M7-9l3-4', BARK[2], 1.2));

export const ANTS = prop(
  90,
  40,
  shadow(20),
  ...[-38, -9, 9, 36].map((x) => put(x, x / 12, ANT)),
  strayTile(9, 0, -23, 8),
  dots('36,-11', RED[1], 9),
);
