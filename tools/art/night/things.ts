// What stands by the road on more than one map.
import { GLASS } from '../../../src/objects/trigame/glass';
import { WHITE } from '../pieces';
import { shadow, symbol } from '../scenery';
import { faded, line, oval, put, shape } from '../svg';
import type { Prop } from '../terrain';
import { copies, glow, LAMPLIGHT, METAL, prop, SHADE, WOOD } from './paints';

export const LANTERN = symbol(
  glow(0, 0, 40),
  shape('M-7-8H7L5 8H-5Z', LAMPLIGHT) + oval(0, 1, 2.6, 4.5, WHITE),
  shape('M-9-8 0-15 9-8ZM-5 8H5L0 12Z', METAL.face, 1),
);

export const LAMP = prop(
  36,
  80,
  glow(8, 0, 52, 'warm', 22) + shadow(10, SHADE),
  line('M0-2V-66Q0-80 10-79T17-72', METAL.dark, 4) + line('M-1-12V-64', METAL.face, 1.5),
  shape('M-6 0-3-12H3L6 0Z', METAL.dark, 1),
  put(17, -57, LANTERN),
);

export const BARREL = prop(
  28,
  34,
  shadow(17, SHADE),
  shape('M-11-28Q-16-14-11-1 0 4 11-1 16-14 11-28Z', WOOD.face),
  shape('M4-28Q8-14 4 1L11-1Q16-14 11-28Z', WOOD.dark),
  line('M-13-20Q0-15 13-20M-13-9Q0-4 13-9', METAL.face, 2),
  oval(0, -28, 11, 4, WOOD.light) + oval(0, -28, 8, 2.4, WOOD.dark),
);

export const FENCE = prop(
  74,
  28,
  line('M-34 1 36 4', SHADE, 6),
  line('M-36-18 36-15M-36-8 36-6', WOOD.face, 3.5),
  copies(line('M0-1V-24', WOOD.dark, 6) + line('M-1-2V-24', WOOD.light, 3), '-29,0 -2,2,.92 28,3'),
);

export const CAMPFIRE = prop(
  40,
  40,
  glow(0, -8, 70, 'warm', 52),
  line('M-14 0 13-6M-13-6 14 0', WOOD.dark, 6),
  shape('M-9-5Q-15-16-5-26-4-20-1-20-3-30 4-37 4-26 10-19 14-9 7-4Z', '#ff7a2e'),
  shape('M-4-4Q-8-12 1-21 2-14 6-11 7-5 2-3Z', LAMPLIGHT),
  faded(0.8, line('M-7-36h0M9-44h0M1-52h0', LAMPLIGHT, 2.2)),
);

export const boat = (passenger: Prop): Prop =>
  prop(
    84,
    56,
    faded(0.5, line('M-46 0q16 6 34 5M4 6q26 0 42-6', GLASS.cyan.light, 2)),
    oval(0, -15, 35, 6, WOOD.dark) + put(-8, -7, passenger.art, { scale: 0.9 }),
    shape('M-42-22Q0-4 44-24 36 2 0 2T-42-22Z', WOOD.face),
    line('M-42-22Q0-4 44-24', WOOD.light, 3.5) + line('M-29-7Q0 2 29-8', WOOD.dark, 1.6),
  );
