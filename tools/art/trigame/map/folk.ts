// The mice who live along the road, and the things that they leave about.
import { GLASS, type Glass } from '../../../../src/objects/trigame/glass';
import { DEEP, prop, SHADE, WOOD, type Tones } from '../../night/paints';
import { LANTERN } from '../../night/things';
import { WHITE } from '../../pieces';
import { shadow, symbol } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import type { Prop } from '../../terrain';
import { FUR, PINK } from '../face';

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

export const CRATE = prop(
  44,
  42,
  shadow(26, SHADE),
  shape('M-19-20-10-27H23L14-20Z', DEEP),
  put(-2, -14, pane(violet), { scale: 0.9, turn: 14 }) + put(11, -14, pane(cyan), { scale: 0.75, turn: 24 }),
  box(-19, -20, 33, 21, 1, WOOD.face) + shape('M14-20 23-27V-6L14 1Z', WOOD.dark),
  line('M-17-18H12V-1H-17ZM-17-1 12-18', WOOD.light, 2.6),
);
