// Harbour Bend's landmarks, boats and creatures.
import { shadow, symbol } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import type { Prop } from '../../terrain';
import { brimmedHat, cat, face, GINGER, napper, SNOWY, SOOTY, strayTile, TABBY } from './folk';
import { crag, ripple } from './ground';
import {
  arch,
  band,
  BARK,
  BLUE,
  CREAM,
  dots,
  FLAGS,
  garland,
  GOLD,
  INK,
  PINK,
  prop,
  RED,
  SHADE,
  solid,
  STONE,
  TEAL,
  WHITE,
  WOOD,
  type Tones,
} from './paint';
import { BUSH, DAISIES, ROCK } from './plants';

const WINDOW = symbol(
  box(-7, -9, 14, 18, 2, WHITE),
  box(-5, -7, 10, 14, 1, BLUE[2]),
  line('M0-7V7M-5 0H5', WHITE, 1.4),
);

function house([light, mid, dark]: Tones, roof: Tones, height: number): string {
  const storeys = height > 60 ? [-46, -20] : [-22];
  return (
    shape(`M24 0 42-9V${-height - 9}H24Z`, dark) +
    shape(`M-26 0V${-height}l25-28 25 28V0Z`, mid) +
    line(`M-24-2V${-height}`, light, 4) +
    put(
      0,
      -height,
      shape('M-1-30 18-38 46-8 27 2Z', roof[1], 1.5) +
        line('M8-21 25-29M17-10 35-19', roof[2], 1.5) +
        box(20, -44, 8, 17, 1, roof[2]) +
        line('M-29 2-1-30 27 2', roof[0], 4.5) +
        disc(-1, -8, 6, WHITE) +
        disc(-1, -8, 4, BLUE[2]),
    ) +
    storeys.map((y) => put(-12, y, WINDOW) + (y < -30 ? put(11, y, WINDOW) : '')).join('') +
    shape(arch(11, 0, 15, 27), BARK[1])
  );
}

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

const BARREL = symbol(
  solid('M-9 0Q-14-12-9-23H9Q14-12 9 0Z', WOOD, 4),
  line('M-10-6H10M-10-17H10', BARK[2], 1.8),
);
const ROD = line('M-4 4 30-26', BARK[1], 2.2) + line('M30-26V52', WHITE, 1) + dots('30,52', RED[1], 7);

function island(corners: string, height: number, top: string): string {
  const [cliff, outline] = crag(corners, height, STONE);
  return (
    put(0, height, shape(outline, '#8fe6e688', 26) + shape(outline, '#ffffffcc', 10)) +
    cliff +
    shape(outline, top, 5)
  );
}

export const VILLAGE = prop(
  300,
  200,
  island(
    '-138,-62 -90,-100 90,-104 140,-70 132,-44 92,-34 60,-24 14,-28 -30,-22 -78,-32 -116,-36',
    22,
    '#f3dfb6',
  ),
  line('M-110-48h12m14 6h10M-30-36h14m12-5h10M60-40h12m26-10h12', '#d9bd90', 5),
  put(-42, -82, house(CREAM, BLUE, 74)),
  put(26, -80, house(PINK, RED, 80)),
  put(-98, -62, house(GOLD, RED, 50)),
  put(88, -62, house(TEAL, RED, 62)),
  put(-10, -52, house(RED, BLUE, 44), { scale: 0.95 }),
  put(-72, -116, garland(134, -6, FLAGS)),
  put(-58, -44, BARREL),
  put(-58, -67, GULL),
  put(46, -42, BARREL, { scale: 0.9 }),
  put(44, -62, napper(SNOWY), { scale: 0.7 }),
  put(116, -42, cat(TABBY, GOLD, ROD, brimmedHat(GOLD)).art, { scale: 0.85 }),
);

export const LIGHTHOUSE = prop(
  190,
  250,
  island('-84,-52 -44,-76 48,-76 88,-54 74,-36 40,-30 10,-22 -26,-30 -62,-32', 26, '#8fd055'),
  put(-16, -46, shadow(44)),
  shape('M-16-200 96-232V-178ZM-16-200-110-226V-182Z', '#fff6b855'),
  put(44, -48, house(CREAM, RED, 36), { scale: 0.75 }),
  put(
    -16,
    -44,
    solid(
      'M-32-2-20-134H20L32-2Q0 8-32-2Z',
      CREAM,
      10,
      band('M-40-40Q0-26 40-40M-40-94Q0-82 40-94', RED[1], 26),
      shape('M12-134H22L34 4H20Z', SHADE),
    ) +
      shape(arch(-2, 3, 16, 22), BLUE[2]) +
      shape(arch(-2, -54, 9, 14) + arch(-2, -108, 9, 14), BLUE[2]) +
      box(-15, -170, 30, 34, 2, GOLD[1]) +
      disc(-2, -156, 10, '#fffbe0') +
      line('M-26-147H26M-26-147v10M-13-147v10M0-147v10M13-147v10M26-147v10', BLUE[2], 2) +
      box(-29, -138, 58, 8, 3, BLUE[2]) +
      solid('M-22-168Q-16-188 0-192 16-188 22-168Z', RED, 6) +
      dots('0,-195', GOLD[1], 8),
  ),
  put(-62, -42, BUSH.art, { scale: 0.55 }),
  put(20, -32, DAISIES.art, { scale: 0.7 }),
  put(78, -6, ROCK.art, { scale: 0.7 }),
  put(76, -26, GULL),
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
  dots('-22,-108 -38,-118 -50,-120 -72,-126', '#ffffffdd', 19),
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

export const CRAB = prop(
  36,
  24,
  shadow(15),
  line('M-8-5-14 0M8-5 14 0M-7-8-13-15M7-8 13-15M-3-10v-5M3-10v-5', RED[2], 2),
  oval(0, -7, 10, 6, RED[1]),
  dots('-14,-17 14,-17', RED[1], 7),
  dots('-3,-16 3,-16', WHITE, 5),
  dots('-3,-16 3,-16', INK, 2),
);
export const STARFISH = prop(22, 14, line('M0-6v-7M0-6l8-2M0-6l5 5M0-6l-5 5M0-6l-8-2', '#ff8f5a', 4));
export const PARASOL = prop(
  84,
  76,
  shadow(36),
  shape('M-22-8H26L18 8H-32Z', TEAL[1], 2),
  put(-2, 2, napper(TABBY), { scale: 0.8 }),
  put(
    22,
    -4,
    line('M0 0V-66', CREAM[0], 3) +
      solid('M-42-44Q0-92 42-44Z', RED, 5, shape('M0-70Q-22-60-26-44H-10ZM0-70Q22-60 26-44H10Z', CREAM[0])),
    { turn: -14 },
  ),
);
