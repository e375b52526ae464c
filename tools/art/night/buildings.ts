// Houses and their parts, for more than one map.
import { GLASS } from '../../../src/objects/trigame/glass';
import { shadow, symbol } from '../scenery';
import { box, disc, faded, line, oval, put, shape } from '../svg';
import type { Prop } from '../terrain';
import { arch, BRICK, copies, glow, LAMPLIGHT, METAL, prop, SHADE, STONE, WOOD, type Tones } from './paints';

const { cyan } = GLASS;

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

export const awning = (colour: string): string =>
  shape('M-30-14H30L36 0H-36Z', '#fff1dc') +
  line('M-31 0H32', '#fff1dc', 10, '0 10.3') +
  line('M-31 0H32', colour, 10, '0 20.6') +
  shape('M-30-14h8L-26 0H-36ZM-13-14h9L-5 0H-15ZM4-14h9L15 0H5ZM22-14h8L36 0H26Z', colour);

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
