// What the styles place about the stage.
import { tones } from '../../../src/palette';
import { sparkles, STAR, WHITE } from '../pieces';
import { box, disc, faded, line, oval, put, shape, svg } from '../svg';
import { SHADE } from './rabbit';

const { face: GOLD, edge: BRASS } = tones.yellow;

const swag = (depth: number, fill: string): string => shape(`M0 0H160V${depth}q-80 46-160 0Z`, fill);
const tassel = (x: number): string =>
  put(
    x,
    72,
    shape('M-4 4h8l3 19h-14Z', '#e8ad24') + line('M-2 10l-1 12M2 10l1 12', BRASS, 1) + disc(0, 0, 6, GOLD),
  );

/** One swag, which repeats along the top. It is plain down to 66, to be a ground for the title. */
export const valance = svg(
  160,
  110,
  faded(0.35, swag(81, '#061f2b')),
  swag(73, GOLD),
  swag(66, '#b02852'),
  swag(54, '#931c4a'),
  line('M0 32q80 46 160 0M0 12q80 36 160 0', '#861844', 7),
  box(0, 0, 160, 7, 0, '#70153c'),
  tassel(0),
  tassel(160),
);

/** A pedestal. What stands on it has its feet at a height of 124. */
export const drum = svg(
  200,
  144,
  faded(0.3, oval(100, 128, 100, 16, '#1a0a14')),
  shape('M14 18H186V116q-86 30-172 0Z', '#2f2482'),
  shape('M144 18H186V116q-20 7-42 11Z', '#241a68'),
  shape('M24 18H36V122L24 119Z', '#4434a8'),
  line('M14 116q86 30 172 0', GOLD, 7),
  oval(100, 22, 90, 17, '#e8ad24'),
  oval(100, 16, 88, 15, '#5f50c8'),
);

/** It perches on the placard. */
export const dove = svg(
  140,
  92,
  line('M48 76v14h-6M60 76v14h-6', '#ff8a5c', 3),
  shape('M74 52 112 30q5 7-1 12 8 5 0 11 4 7-5 10L74 74Z', SHADE),
  shape('M21 24 8 30l13 5Z', tones.orange.face, 1),
  shape('M20 28C20 6 50 6 52 30q3 16 36 18C88 90 14 94 20 44Z', SHADE),
  shape('M20 28C20 6 49 6 50 30q3 16 36 18C80 84 16 86 20 44Z', WHITE),
  shape('M44 54C48 28 70 10 92 6q3 9-5 16 8 5-2 14 6 7-5 13C76 66 50 72 44 54Z', SHADE),
  shape('M44 52C48 28 70 10 92 6 84 22 74 58 44 52Z', WHITE),
  disc(31, 26, 3.4, '#2a1f52') + disc(32, 25, 1.1, WHITE) + oval(35, 36, 5, 3.2, '#ffc4d6'),
  line('M21 47q12 5 26-3', tones.mint.face, 4),
  sparkles(GOLD, [126, 16, 1]),
);

const CRESCENT = 'M52 5A44 44 0 1 0 92 64 35 35 0 0 1 52 5Z';

/** It sleeps in the watch's place when there is no clock. */
export const moon = svg(
  100,
  100,
  put(0, 4, shape(CRESCENT, BRASS, 2)),
  shape(CRESCENT, GOLD, 2),
  line('M17 48q6 8 14 2M32 71q8 7 17 1', '#8a5410', 3),
  oval(22, 63, 6, 4, tones.orange.face),
  sparkles('#fff6c8', [72, 34, 1.3], [90, 16, 0.7]),
);

/** For the front of a drum. */
export const badge = svg(
  110,
  60,
  put(55, 30, put(0, 1.5, shape(STAR, BRASS, 1)) + shape(STAR, GOLD, 1), { scale: 2.3 }),
  sparkles('#9af5cd', [12, 24, 0.9], [98, 24, 0.9]),
);
