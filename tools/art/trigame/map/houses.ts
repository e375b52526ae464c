// The buildings of Glassblowers' Lane.
import { GLASS } from '../../../../src/objects/trigame/glass';
import { WHITE } from '../../pieces';
import { clipped, pattern, shadow, symbol } from '../../scenery';
import { box, disc, faded, line, oval, put, shape } from '../../svg';
import type { Prop } from '../../terrain';
import { BOTTLES, LANTERN, mouse } from './folk';
import { SMOKE } from './nature';
import {
  arch,
  BRICK,
  copies,
  FLAME,
  glow,
  LAMPLIGHT,
  METAL,
  prop,
  SHADE,
  STONE,
  WOOD,
  type Tones,
} from './paints';

const { cyan, violet, yellow, red, green } = GLASS;

export const WINDOW = symbol(
  glow(0, -9, 24),
  shape(arch(0, 0, 7, 19), WOOD.dark, 2) + shape(arch(0, 0, 7, 19), LAMPLIGHT),
  line('M0 0V-19M-7-9H7', WOOD.face, 1.5) + line('M-9 2H9', WOOD.light, 3),
);

export const DOOR = symbol(
  glow(0, 6, 36, 'warm', 14),
  shape(arch(0, 0, 10, 30), STONE.light, 2.5) + shape(arch(0, 1, 10, 31), WOOD.face),
  line('M-4 0V-12M4 0V-12', WOOD.dark, 1.2) + disc(0, -19, 4.5, LAMPLIGHT),
);

const awning = (colour: string): string =>
  shape('M-30-14H30L36 0H-36Z', '#fff1dc') +
  line('M-31 0H32', '#fff1dc', 10, '0 10.3') +
  line('M-31 0H32', colour, 10, '0 20.6') +
  shape('M-30-14h8L-26 0H-36ZM-13-14h9L-5 0H-15ZM4-14h9L15 0H5ZM22-14h8L36 0H26Z', colour);

export const SHOP_FRONT = symbol(
  glow(0, 4, 60, 'warm', 22),
  box(-30, -38, 60, 32, 2, WOOD.dark) + box(-27, -36, 54, 27, 1, LAMPLIGHT),
  put(0, -10, BOTTLES.art, { scale: 0.85 }) + line('M-31-7H31', WOOD.light, 4),
  put(0, -39, awning(red.face)),
);
export const HOME_FRONT = put(-15, 0, DOOR) + put(17, -14, WINDOW);

/** Gable to the front. Its upper floor juts out. */
export const house = (wall: Tones, roof: Tones, front: string): Prop =>
  prop(
    124,
    140,
    shape('M-42 4H44L92-14 60-22Z', SHADE),
    shape('M34 0 66-14V-90L34-78Z', wall.dark) + box(-36, -50, 72, 50, 0, wall.face),
    shape('M-40-48V-84L0-128 40-84V-48Z', wall.light) + box(-36, -48, 72, 6, 0, SHADE),
    line(
      'M-39-49H39M-38-84H38M-37-50V-84M37-50V-84M0-112V-124M-37-50-28-84M37-50 28-84M39-49 65-60',
      WOOD.dark,
      3,
    ),
    shape('M46-20V-36L56-40V-24Z', LAMPLIGHT),
    shape('M0-131 32-143Q50-112 77-92L46-77Q18-100 0-131Z', roof.face, 1.5),
    line('M12-117 40-129M23-104 52-116M35-91 64-103', roof.dark, 2.4, '7 4'),
    box(42, -142, 13, 28, 1, BRICK.face) +
      box(50, -142, 5, 30, 1, BRICK.dark) +
      box(40, -146, 17, 6, 2, BRICK.light),
    line('M-46-78Q-18-100 0-130 18-100 46-78', roof.light, 6),
    copies(WINDOW, '-13,-56 13,-56') + disc(0, -99, 8, WOOD.dark) + disc(0, -99, 5.5, cyan.pale),
    front,
  );

const CONE = 'M-78-8Q-84-76-44-122-22-148-21-196H21Q22-148 44-122 84-76 78-8 0 12-78-8Z';

export const KILN = prop(
  176,
  206,
  shadow(96, SHADE) + glow(0, -204, 56) + put(0, -204, SMOKE, { scale: 1.1 }),
  shape(CONE, BRICK.face),
  clipped(
    CONE,
    shape('M-90 0V-200H-10Q-12-140-32-112-62-70-56 0Z', BRICK.light),
    shape('M90 10V-200H8Q10-140 28-112 52-70 44 10Z', BRICK.dark),
    shape(CONE, pattern(36, 20, line('M0 1H36M0 11H36M6 1V11M24 1V11M15 11V20M33 11V20', '#5c203c44', 1.3))),
    line('M-80-88Q0-66 80-88M-50-150Q0-134 50-150', METAL.dark, 7),
    line('M-80-90Q0-68 80-90M-50-152Q0-136 50-152', METAL.face, 4),
  ),
  box(-27, -204, 54, 13, 4, BRICK.dark) +
    oval(0, -203, 26, 6, BRICK.light) +
    oval(0, -203, 19, 3.6, LAMPLIGHT),
  line('M-8-218h0M6-230h0M-2-244h0M15-214h0', LAMPLIGHT, 3),
  disc(0, -108, 15, METAL.face) + shape('M0-108H-12A12 12 0 0 1 0-120ZH12A12 12 0 0 1 0-96Z', cyan.face),
  shape('M0-108V-120A12 12 0 0 1 12-108ZV-96A12 12 0 0 1-12-108Z', violet.shade),
  line('M-31-1V-30a31 31 0 0 1 62 0V-1', STONE.light, 11) +
    line('M-31-1V-30a31 31 0 0 1 62 0V-1', STONE.dark, 2, '0 11'),
  shape(arch(0, 2, 27, 59), '#c4342e'),
  shape('M-24 2Q-30-22-16-36-14-26-8-26-10-44 3-52 2-36 11-30 15-33 16-40 30-20 24 2Z', FLAME),
  shape('M-15 2Q-19-12-9-20-6-14-3-15-3-26 3-32 5-18 13-14 18-6 14 2Z', LAMPLIGHT),
  oval(0, -4, 7, 6, WHITE) + glow(0, -8, 110, 'warm', 70),
);

const BELLY = 'M-52-10Q-66-70-34-98-13-112-13-132V-160H13V-132Q13-112 34-98 66-70 52-10 0 10-52-10Z';

/** Somebody's masterpiece, too large to sell. */
export const BOTTLE_HOUSE = prop(
  124,
  176,
  shadow(66, SHADE) + glow(0, -56, 110, 'green'),
  box(-11, -178, 22, 20, 3, WOOD.light) + box(4, -178, 7, 20, 2, WOOD.face),
  shape(BELLY, green.shade),
  clipped(
    BELLY,
    shape('M4-170Q2-112 24-92 50-60 30 10H80V-170Z', green.dark),
    oval(-8, -56, 36, 40, green.face),
  ),
  box(-17, -164, 34, 9, 4, green.pale),
  line('M-46-48Q-46-78-26-92M-7-126V-146', green.light, 5),
  put(-8, 0, DOOR, { scale: 1.15 }) + copies(WINDOW, '28,-22 0,-66,1.1'),
  shape('M-28-36-8-50 12-36Z', red.shade, 2),
  line('M40-88 60-94V-116', METAL.dark, 6) + shape('M52-116 60-125 68-116Z', METAL.face, 1),
  line('M-52-60H-70V-54', METAL.face, 2.5) + put(-70, -44, LANTERN, { scale: 0.7 }),
);

export const STALL = prop(
  96,
  88,
  shadow(52, SHADE) + glow(0, -36, 66),
  line('M-38-2V-70M38-2V-70', WOOD.dark, 4),
  put(-20, -14, mouse(yellow).art),
  box(-42, -24, 84, 24, 2, WOOD.face) + line('M-40-15H40M-40-7H40', WOOD.dark, 1.4),
  line('M-43-24H43', WOOD.light, 5) + put(17, -26, BOTTLES.art, { scale: 0.8 }),
  put(0, -72, awning(violet.dark), { scale: 1.35 }),
);

export const FOUNTAIN = prop(
  116,
  92,
  shadow(62, SHADE) + glow(0, -36, 80, 'cyan'),
  shape('M-54-26V-12C-44 8 44 8 54-12V-26Z', STONE.face) +
    line('M-36-12V-3M-12-8V2M14-8V1M38-12V-3', STONE.dark, 1.6),
  oval(0, -26, 55, 18, STONE.light) + oval(0, -26, 46, 13, cyan.dark) + oval(0, -24, 42, 10, cyan.shade),
  shape('M-9-24-4-52H4L9-24Z', METAL.dark, 1) + shape('M-22-58Q0-38 22-58Z', METAL.face, 1.5),
  faded(0.8, line('M-20-58Q-32-52-33-28M20-58Q32-52 33-28M-40-25h14M26-25h14', cyan.light, 2.4)),
  shape('M0-94-13-76 0-58Z', cyan.light) + shape('M0-94 13-76 0-58Z', cyan.face),
);

export const FAR_ROOFS = prop(
  110,
  60,
  shape('M-54 20V-22L-40-38-26-22V-14H-16V-34L-8-62 0-34V-18L20-36 30-27V-38H36V-21L54-8V20Z', '#2a3278'),
  line('M-40-18v4M-8-30v5M16-14v4M26-14v4M-20-4v3', LAMPLIGHT, 3.4),
);
