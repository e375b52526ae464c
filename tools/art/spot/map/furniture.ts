// What stands in more than one of the museum's rooms.
import { copies } from '../../night/paints';
import { shadow, symbol } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { dots, footing, NEEDLES, prop, SHADE, solid, WOOD, type Tones } from '../../taquin/map/paint';
import type { Prop } from '../../terrain';
import { GILDING, MARBLE, VELVET } from './materials';

/** What it bears is drawn from the middle of its top. */
export const plinth = (bearing: string, height = 90): Prop =>
  prop(
    56,
    height,
    symbol(
      shadow(30),
      box(-18, -36, 36, 34, 0, MARBLE[1]) + box(8, -36, 10, 34, 0, MARBLE[2]),
      box(-24, -7, 48, 9, 2, MARBLE[2]) + box(-24, -8, 42, 7, 2, MARBLE[0]),
      box(-23, -41, 46, 9, 2, MARBLE[2]) + box(-23, -43, 44, 7, 2, MARBLE[0]),
      box(-11, -25, 15, 8, 1, GILDING[1]),
    ),
    put(0, -41, bearing),
  );

export const vase = (glaze: Tones): string =>
  line('M-8-38q-14 0-7 12M8-38q14 0 7 12', glaze[2], 3) +
  solid(
    'M-8 0Q-26-26-7-34L-10-44H10L7-34Q26-26 8 0Z',
    glaze,
    4,
    line('M-18-18l6-6 6 6 6-6 6 6 6-6 6 6', '#fff6e0', 2.5),
  );

export const COLUMN = prop(
  44,
  124,
  shadow(28),
  box(-14, -112, 28, 108, 0, MARBLE[1]) + box(6, -112, 8, 108, 0, MARBLE[2]),
  line('M-8-104V-14M0-104V-14', MARBLE[0], 3),
  box(-21, -10, 42, 12, 3, MARBLE[2]) + box(-21, -12, 39, 9, 3, MARBLE[0]),
  box(-20, -122, 40, 12, 3, GILDING[1]) +
    dots('-18,-110 18,-110', GILDING[2], 13) +
    dots('-18,-110 18,-110', GILDING[0], 6),
  box(-24, -127, 48, 7, 2, MARBLE[0]),
);

const POST =
  oval(0, 0, 9, 3.5, GILDING[2]) +
  line('M0-1V-28', GILDING[1], 4) +
  disc(0, -31, 5, GILDING[1]) +
  dots('-1,-32', GILDING[0], 4);

export const ROPE = prop(
  150,
  36,
  line('M-70-26Q-47-4-24-20 0 2 24-20 47-4 70-26', '#d82c64', 4),
  copies(POST, '-70,0 -24,7 24,7 70,0'),
);

const FROND = symbol(
  shape('M0 0C-16-18-14-44 0-64Z', NEEDLES[0]),
  shape('M0 0C16-18 14-44 0-64Z', NEEDLES[1]),
);

export const PALM = prop(
  70,
  92,
  shadow(24),
  ...[-56, 54, -27, 25, 0].map((turn) => put(0, -26, FROND, { turn, scale: 1 - Math.abs(turn) / 220 })),
  solid('M-19-30H19L13 0H-13Z', MARBLE, 5, line('M-18-16H18', '#2fa9b8', 4)),
);

/** Somebody may sit on it. */
export const bench = (sitter = ''): Prop =>
  prop(
    100,
    sitter ? 76 : 34,
    shadow(52),
    line('M-38-12V-1M38-12V-1', GILDING[2], 6),
    box(-48, -30, 96, 22, 8, VELVET[2]) + box(-48, -33, 96, 18, 8, VELVET[0]),
    dots('-30,-24 -10,-24 10,-24 30,-24', VELVET[1], 4),
    sitter && put(-10, -12, sitter),
  );

export const easel = (picture: string): Prop =>
  prop(
    70,
    100,
    shadow(32),
    line('M0-90 8-6', WOOD[2], 4) + line('M-24 0-2-98M24 0 2-98', WOOD[1], 5),
    put(0, -58, picture, { scale: 0.66 }),
    line('M-33-30H33', WOOD[2], 5),
  );

/** A free-standing wall, whose `hanging` is drawn round the middle of its paper. */
export const partition = (paper: string, [light, mid, dark]: Tones, hanging: string): Prop =>
  prop(
    260,
    146,
    footing(128),
    box(-126, -138, 252, 138, 0, paper) + box(-126, -138, 252, 10, 0, SHADE),
    box(-126, -32, 252, 32, 0, mid) + box(-126, -34, 252, 4, 0, MARBLE[0]) + box(-128, -5, 256, 6, 1, light),
    copies(box(-24, -25, 48, 15, 2, dark), '-90,0 -30,0 30,0 90,0'),
    box(-132, -146, 264, 12, 3, MARBLE[2]) + box(-132, -149, 264, 10, 3, MARBLE[0]),
    put(0, -82, hanging),
  );

/** A glass case, whose `treasure` stands at its origin. */
export const showcase = (treasure: string): Prop =>
  prop(
    70,
    92,
    shadow(38),
    box(-30, -34, 60, 35, 2, VELVET[1]) +
      box(16, -34, 14, 35, 2, VELVET[2]) +
      box(-16, -22, 22, 9, 1, GILDING[1]),
    box(-29, -90, 58, 54, 3, '#c8f2ff55'),
    oval(0, -40, 20, 5, '#d82c64'),
    put(0, -42, treasure),
    line('M-29-38V-90H29V-38M-22-68-10-82M-22-58-2-82', '#ffffffaa', 2),
    line('M-31-36H31', GILDING[1], 5),
  );

export const CROWN =
  shape('M-15 0-18-24-8-13 0-28 8-13 18-24 15 0Z', GILDING[1], 1) +
  dots('-9,-5 0,-6 9,-5', '#e0306c', 5) +
  dots('-18,-25 0,-29 18,-25', '#fff', 5);

export const GEM =
  shape('M-18-22-10-33H10L18-22 0 0Z', '#58d8f8') +
  shape('M-7-22 0-33 7-22 0 0Z', '#e0fcff') +
  shape('M7-22H18L0 0Z', '#2ca0e0');

export const CANDLE = symbol(line('M0 0V-12', '#fff6e0', 4), shape('M0-26Q7-16 0-15-7-16 0-26Z', '#ffc030'));

/** It hangs from the top of a wide picture. */
export const CHANDELIER = symbol(
  line('M0 0V84M-42 72Q-36 96 0 84 36 96 42 72M-20 70Q-16 88 0 84 16 88 20 70', GILDING[2], 3.5),
  oval(0, 84, 8, 11, GILDING[1]) + dots('0,56', GILDING[1], 10),
  copies(CANDLE, '-42,70 -20,68 20,68 42,70'),
  copies(shape('M0 0 4 7 0 14-4 7Z', '#fff'), '-38,86 -20,91 0,98 20,91 38,86'),
);
