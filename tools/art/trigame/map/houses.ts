// The buildings of Glassblowers' Lane.
import { GLASS } from '../../../../src/objects/trigame/glass';
import { awning, DOOR, WINDOW } from '../../night/buildings';
import { SMOKE } from '../../night/nature';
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
} from '../../night/paints';
import { LANTERN } from '../../night/things';
import { WHITE } from '../../pieces';
import { clipped, pattern, shadow, symbol } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { BOTTLES, mouse } from './folk';

const { cyan, violet, yellow, red, green } = GLASS;

export const SHOP_FRONT = symbol(
  glow(0, 4, 60, 'warm', 22),
  box(-30, -38, 60, 32, 2, WOOD.dark) + box(-27, -36, 54, 27, 1, LAMPLIGHT),
  put(0, -10, BOTTLES.art, { scale: 0.85 }) + line('M-31-7H31', WOOD.light, 4),
  put(0, -39, awning(red.face)),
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
