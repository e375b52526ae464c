// What grows by still water or floats on it. Anagram's river has them too.
import { boulder, clump } from '../../night/nature';
import { copies, DEEP, glow, LAMPLIGHT, prop, SHADE, STONE, WOOD } from '../../night/paints';
import { WHITE } from '../../pieces';
import { shadow, symbol } from '../../scenery';
import { box, line, oval, put, shape } from '../../svg';
import { dots } from '../../taquin/map/paint';
import { TURF } from './grounds';
import { HEDGE, SCARLET, SHRUB } from './plants';

const ISLE = 'M-96-22Q-100-54-48-56 0-72 54-54 104-50 96-20 80 4 24 0-24 10-60-2-90-4-96-22Z';

export const ISLAND = prop(
  200,
  64,
  put(0, 8, shape(ISLE, '#5aa6e050', 11)) + put(0, 8, shape(ISLE, '#3c3450', 1)) + shape(ISLE, TURF.light, 2),
  put(2, -3, shape(ISLE, TURF.face), { scale: 0.9 }),
  copies(boulder(STONE), '-76,6,.36 62,8,.3'),
);

const FRONDS =
  'M-50-100q-12 20-12 62M-36-96q-6 30-5 72M-20-96q-3 20-2 46M50-100q12 20 12 56M36-96q6 30 5 66M18-96q3 20 2 40M0-96v26';

export const WILLOW = prop(
  140,
  140,
  shadow(40, SHADE) + shape('M-56-96H56L60-56Q0-76-60-52Z', SHRUB.dark),
  shape('M-14 2Q2-40-8-100H8Q10-40 14 2Z', WOOD.dark),
  copies(clump(HEDGE), '0,-106,1.2 -30,-88,1.1 30,-88,1.1'),
  line(FRONDS, HEDGE.dark, 14) +
    put(-1, -3, line(FRONDS, HEDGE.face, 9) + line(FRONDS, HEDGE.light, 3.4, '4 8')),
);

export const PAD = symbol(
  oval(1, 2, 21, 8, SHADE) + shape('M0 0 18-5Q8-12-8-9-24-6-20 3-4 13 19 4Z', HEDGE.face),
  line('M-16-2Q-12-7-2-7', HEDGE.light, 2),
);

export const PADS = prop(60, 20, copies(PAD, '-10,-8 20,0,-.6'));

export const SWAN = prop(
  60,
  50,
  line('M-32 3H20m8 0h8', '#9fe4ff80', 2.4),
  shape('M-28-22Q-12-12 12-14 24-4 14 2H-12Q-26-4-28-22Z', '#c8d4f8') +
    shape('M-22-26Q0-26 8-8-14 0-22-26Z', WHITE),
  line('M14-6Q22-14 14-28T20-41', WHITE, 6.5) +
    shape('M23-44 32-37 22-38Z', '#ff9142', 1) +
    dots('20,-42', DEEP, 2.2),
);

export const CANDLE = prop(
  26,
  24,
  glow(0, -8, 34) + line('M-9 6H9M-5 11H5', '#ffcf8780', 2),
  box(-7, -16, 14, 15, 2, LAMPLIGHT) + line('M-9 0H9', SCARLET.face, 4),
);
