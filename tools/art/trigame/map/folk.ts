// The mice who live along the road, and the things that they leave about.
import { GLASS, type Glass } from '../../../../src/objects/trigame/glass';
import { WHITE } from '../../pieces';
import { shadow, symbol } from '../../scenery';
import { box, disc, faded, line, oval, put, shape } from '../../svg';
import type { Prop } from '../../terrain';
import { FUR, PINK } from '../face';
import { copies, DEEP, glow, LAMPLIGHT, METAL, prop, SHADE, WOOD, type Tones } from './paints';

const { cyan, violet, yellow, red, green } = GLASS;

const HEAD = symbol(
  disc(6, -43, 6.5, FUR.dark) + disc(6.5, -43, 4, PINK.dark),
  shape('M-9-32Q-8-42 2-41 10-40 17-31 12-24 1-24-8-24-9-32Z', FUR.light),
  disc(-7, -41, 8, FUR.middle) + disc(-6.5, -41, 5.2, PINK.light),
  disc(17, -31, 2.2, PINK.dark) + oval(6, -33.5, 1.5, 2, DEEP) + oval(2, -28.5, 2.6, 1.7, PINK.light),
);
const TAIL_AND_FEET = symbol(
  shadow(14, SHADE),
  line('M-8-6Q-22-2-21-13T-26-22', PINK.dark, 2),
  line('M-6-1h4M4-1h5', PINK.light, 3.6),
);

/** Faces right, with its paw at 13,-18. What it has is drawn over its head and under its arm. */
export const mouse = (coat: Tones, ...has: string[]): Prop =>
  prop(
    44,
    50,
    TAIL_AND_FEET,
    shape('M-10-4Q-11-26 0-27 11-26 10-4 0 0-10-4Z', coat.face),
    shape('M-10-4Q-11-22-4-26-6-14-3-2Z', coat.dark),
    HEAD,
    ...has,
    line('M1-20Q6-15 11-18', coat.light, 4.5) + disc(13, -18, 2.6, PINK.light),
  );

/** One of the game's triangles, resting on the origin. */
export const pane = ({ light, pale, face, dark }: Glass): string =>
  symbol(
    shape('M-14 0H14L-14-28Z', dark, 1),
    shape('M-14 0V-28L-9-16V-5Z', light),
    shape('M-14-28 14 0 2-5-9-16Z', face),
    shape('M-9-5H2L-9-16Z', pale),
  );

export const porter = (coat: Tones, glass: Glass): Prop =>
  mouse(coat, put(27, -1, pane(glass), { scale: 0.9 }));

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

export const LANTERN_BEARER = mouse(
  red,
  line('M11-12 26-48', WOOD.face, 2),
  put(28, -38, LANTERN, { scale: 0.6 }),
);

const bottle = ({ light, face, shade }: Glass): string =>
  shape('M-2-20H2V-14Q6-12 6-8V0H-6V-8Q-6-12-2-14Z', face) +
  box(2, -11, 4, 11, 1, shade) +
  line('M-3-9V-3', light, 1.5);
const flask = ({ light, face, shade }: Glass): string =>
  box(-2, -18, 4, 7, 1, light) + disc(0, -7, 7, shade) + disc(-1, -8, 5.5, face) + disc(-3, -10, 1.6, WHITE);

export const BOTTLES = prop(
  52,
  22,
  put(-20, 0, bottle(green)) + put(6, 0, bottle(cyan), { scale: 1.15 }),
  put(-7, 1, flask(red)) + put(19, 1, flask(yellow), { scale: 0.85 }),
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

export const CRATE = prop(
  44,
  42,
  shadow(26, SHADE),
  shape('M-19-20-10-27H23L14-20Z', DEEP),
  put(-2, -14, pane(violet), { scale: 0.9, turn: 14 }) + put(11, -14, pane(cyan), { scale: 0.75, turn: 24 }),
  box(-19, -20, 33, 21, 1, WOOD.face) + shape('M14-20 23-27V-6L14 1Z', WOOD.dark),
  line('M-17-18H12V-1H-17ZM-17-1 12-18', WOOD.light, 2.6),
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
    faded(0.5, line('M-46 0q16 6 34 5M4 6q26 0 42-6', cyan.light, 2)),
    oval(0, -15, 35, 6, WOOD.dark) + put(-8, -7, passenger.art, { scale: 0.9 }),
    shape('M-42-22Q0-4 44-24 36 2 0 2T-42-22Z', WOOD.face),
    line('M-42-22Q0-4 44-24', WOOD.light, 3.5) + line('M-29-7Q0 2 29-8', WOOD.dark, 1.6),
  );
