// What floats, swims and flies in Harbour Bend.
import { symbol } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import type { Prop } from '../../terrain';
import { brimmedHat, cat, face, GINGER, SOOTY, strayTile } from './folk';
import { ripple } from './ground';
import {
  band,
  BARK,
  BLUE,
  CREAM,
  dots,
  GOLD,
  INK,
  PINK,
  prop,
  RED,
  SMOKE,
  solid,
  STONE,
  TEAL,
  WHITE,
  type Tones,
} from './paint';
import { ROCK } from './plants';

export const GULL = symbol(
  line('M-1 0v-6M3 0v-6', GOLD[2], 1.4),
  shape('M-14-14 4-15Q11-6 1-5-8-5-14-14Z', WHITE),
  shape('M-15-14 2-14Q0-6-15-14Z', STONE[1], 1),
  disc(6, -18, 4.5, WHITE),
  line('M10-18l4 1', GOLD[2], 2.2),
  dots('7,-19', INK, 1.8),
);

export const FLYING_GULL = prop(
  44,
  20,
  line('M-20-10Q-9-22 0-8 9-22 21-14', WHITE, 4),
  dots('-20,-10 21,-14', STONE[2], 4),
  oval(0, -7, 4, 4, WHITE),
);

function hull(tones: Tones): string {
  return (
    solid(
      'M-46-22Q0-14 52-26 44-2 28 2H-30Q-42-4-46-22Z',
      tones,
      5,
      line('M-46-21Q0-13 52-25', CREAM[0], 6),
    ) + line('M-36 2q8 4 16 0t16 0 16 0 16 0h8', WHITE, 2.5)
  );
}

export function yacht(paint: Tones, sail: Tones, crew = ''): Prop {
  return prop(
    104,
    122,
    ripple(60),
    line('M4-20V-116', BARK[1], 3.5),
    solid('M0-110Q-34-76-40-34H0Z', CREAM, 5, band('M-40-52H0M-40-76H0', sail[1], 10)),
    solid('M9-102Q42-70 46-32L9-34Q18-66 9-102Z', sail, 5),
    shape('M5-120 22-115 5-110Z', RED[1]),
    crew && put(-20, -27, crew, { scale: 0.75 }),
    hull(paint),
  );
}

export const STEAMER = prop(
  160,
  130,
  ripple(92),
  put(-14, -98, SMOKE),
  solid('M-26-56-24-96H-4L-2-56Z', GOLD, 5, band('M-30-90H0', BLUE[2], 12)),
  box(-46, -60, 58, 36, 3, CREAM[2]),
  box(-46, -60, 50, 36, 3, CREAM[0]),
  box(-52, -66, 70, 8, 4, TEAL[2]),
  dots('-33,-46 -12,-46', BLUE[1], 12),
  put(40, -14, cat(SOOTY, CREAM, '', brimmedHat(BLUE)).art, { scale: 0.85 }),
  put(0, 0, hull(RED), { scale: 1.5 }),
  line('M-10-20a7 7 0 1 0 .1 0', WHITE, 5),
  band('M-10-20a7 7 0 1 0 .1 0', GOLD[2], 5, '4 7'),
  dots('22,-14 40,-16', GOLD[0], 7),
);

export const WHALE = prop(
  150,
  120,
  ripple(84),
  line('M-24-54V-84M-24-62q-4-30-22-16M-24-62q4-30 22-16', '#d8f8ff', 5),
  dots('-52,-68 4,-68 -44,-58 -24,-88', WHITE, 6),
  strayTile(3, -24, -104, -14),
  solid(
    'M-66 2C-74-66 6-66 28-22Q44-8 50-34 32-40 34-58 48-56 55-46 62-58 78-56 78-38 62-33 62-2 40 2Z',
    BLUE,
    7,
    shape('M-70-16Q-40-4-16-14-6-8-4 4H-70Z', '#dff2ff'),
  ),
  dots('-30,-26', INK, 6),
  dots('-31,-27', WHITE, 2),
  dots('-20,-19', PINK[1], 7),
  dots('-12,-42 -2,-36 -4,-46', BLUE[0], 4),
  line('M-68 2q9 5 18 0t18 0 18 0 18 0 18 0 18 0h8', WHITE, 3),
);

export const BATHER = prop(
  56,
  44,
  ripple(34),
  oval(0, -6, 24, 10, PINK[2]),
  oval(-1, -8, 22, 8, PINK[0]),
  put(0, -22, face(GINGER), { scale: 0.9 }),
  dots('-14,-8 14,-8', GINGER[1], 7),
);

export const BUOY = prop(
  34,
  50,
  ripple(22),
  put(
    0,
    0,
    solid('M-13 0-5-30H5L13 0Q0 5-13 0Z', RED, 4, band('M-14-15H14', WHITE, 8)) +
      put(0, -29, GULL, { scale: 0.85 }),
    { turn: 7 },
  ),
);

export const SKERRY = prop(70, 36, oval(3, 0, 40, 10, '#ffffff99'), ROCK.art);

const FISH = symbol(shape('M-8 0Q2-7 10 0 2 7-8 0L-14 5V-5Z', '#126d9e66'));

export const SHOAL = prop(
  70,
  36,
  put(-18, -24, FISH),
  put(14, -28, FISH, { scale: 0.8 }),
  put(0, -10, FISH),
  put(26, -12, FISH, { scale: 0.7 }),
);

export const WAVE = prop(46, 14, line('M-20-4q6 2 10-5 5 8 12 0 4 7 12 5', '#e6fdffaa', 2.5));
