// Harbour Bend's islands, and what is on its beach.
import { shadow, symbol } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { backToFront, stand } from '../../terrain';
import { GULL } from './boats';
import { crag } from './crag';
import { brimmedHat, cat, napper, SNOWY, TABBY } from './folk';
import {
  arch,
  band,
  BARK,
  BLUE,
  CREAM,
  dots,
  footing,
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

const BARREL = symbol(
  solid('M-9 0Q-14-12-9-23H9Q14-12 9 0Z', WOOD, 4),
  line('M-10-6H10M-10-17H10', BARK[2], 1.8),
);
const ROD = line('M-4 4 30-26', BARK[1], 2.2) + line('M30-26V52', WHITE, 1) + dots('30,52', RED[1], 7);

function island(corners: string, height: number, ground: string): string {
  const { cliff, top, brink } = crag(corners, height, STONE);
  const surf = shape(top, '#8fe6e688', 24) + line(brink, WHITE, 17) + line(brink, WHITE, 24, '0 19');
  return put(0, height, surf) + cliff + shape(top, ground, 4);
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

  put(-62, -38, BARREL, { scale: 0.9 }),
  put(112, -42, line('M0 0V-14', BARK[1], 8) + put(0, -17, GULL)),
  put(46, -42, BARREL, { scale: 0.9 }),
  put(44, -62, napper(SNOWY), { scale: 0.7 }),
  backToFront([stand(cat(TABBY, BLUE, ROD, brimmedHat(GOLD)), -116, -38, -0.85)]),
);

export const LIGHTHOUSE = prop(
  190,
  250,
  island('-84,-52 -44,-76 48,-76 88,-54 74,-36 40,-30 10,-22 -26,-30 -62,-32', 26, '#8fd055'),
  put(-16, -46, shadow(40)),
  disc(-16, -200, 44, '#fff6b833'),
  disc(-16, -200, 31, '#fff6b866'),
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

export const SANDCASTLE = prop(
  56,
  56,
  footing(24),
  line('M0-36V-54', BARK[1], 1.5),
  shape('M1-55 13-50 1-45Z', RED[1]),
  shape('M-25 0l2-26h4v4h4v-4h4v10h2l1-22h5v4h6v-4h5l1 22h2v-10h4v4h4v-4h4l2 26Z', '#eab868', 1),
  shape('M5-36h3l1 20H5ZM19-26h4l2 26h-6ZM-14-24h3V0h-3Z', '#cf9448'),
  shape(arch(0, 1, 10, 13), WOOD[2]),
);
