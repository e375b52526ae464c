// What grows or lies about in more than one chapter.
import { shadow, symbol } from '../../scenery';
import { disc, line, oval, put, shape } from '../../svg';
import type { Prop } from '../../terrain';
import {
  BARK,
  CREAM,
  dots,
  GOLD,
  LEAF,
  NEEDLES,
  PINK,
  prop,
  RED,
  STONE,
  VIOLET,
  WHITE,
  type Tones,
} from './paint';

const BLADES = symbol(
  shape('M-8 1Q-8-7-13-11-5-9-3-3-4-12 0-17 3-10 3-3 6-10 13-11 8-6 8 1Z', '#3f9c44'),
  shape('M-3 1Q-4-8 0-14 2-6 3 1Z', LEAF[0]),
);
export const TUFT = prop(26, 17, BLADES);

function tree([light, mid, dark]: Tones, fruit = ''): Prop {
  return prop(
    112,
    126,
    shadow(46),
    shape('M-14 1Q-6-8-7-50H8Q6-8 15 1 0 5-14 1Z', BARK[1]),
    shape('M2 3Q4-20-7-32V-50H8Q6-8 15 1Z', BARK[2]),
    dots('-32,-62 -4,-58 30,-62 34,-80 -30,-86 14,-100 -10,-102', dark, 46),
    dots('-35,-70 -8,-72 22,-78 -28,-90 12,-103 -10,-105', mid, 40),
    dots('-34,-92 -14,-111 -18,-96 4,-112', light, 22),
    dots('-44,-74 2,-92 -24,-76 20,-108', light, 8),
    line('M4-70q6 6 13 1M-30-60q5 5 11 1M22-88q5 5 11 0', dark, 2.5),
    fruit,
    put(-11, 3, BLADES, { scale: 0.7 }),
  );
}

export const OAK = tree(LEAF);
export const APPLE_TREE = tree(
  ['#b5e25c', '#72bd42', '#3f9440'],
  dots('-34,-68 -8,-84 24,-66 30,-92 4,-108 -8,-54 26,4', RED[1], 10) +
    dots('-36,-70 -10,-86 22,-68 28,-94 2,-110 -10,-56', '#ffc4b0', 3),
);
export const CHERRY_TREE = tree(
  PINK,
  dots('-30,-70 -6,-86 26,-68 30,-90 -24,4 28,2 38,-30 16,8', '#fff0f4', 5),
);

export function pine([light, mid, dark]: Tones, cap = ''): Prop {
  const tier = symbol(
    shape('M0-58Q16-24 42-4 32 3 22-1 12 7 0 2-12 7-22-1-32 3-42-4-16-24 0-58Z', dark),
    shape('M0-58Q6-28 16-8 8 0 0-4-12 2-22-5-32 0-42-4-16-24 0-58Z', mid),
    shape('M0-58Q-5-30-16-14L-20-19Q-28-8-38-7-16-26 0-58Z', light),
    cap,
  );
  return prop(
    84,
    142,
    shadow(38),
    line('M0-2V-24', BARK[2], 12),
    line('M-2-2V-24', BARK[1], 6),
    put(0, -18, tier),
    put(1, -50, tier, { scale: 0.82 }),
    put(0, -80, tier, { scale: 0.63 }),
    put(1, -108, tier, { scale: 0.42 }),
  );
}

export const PINE = pine(NEEDLES);

export function bush([light, mid, dark]: Tones, blooms = ''): Prop {
  return prop(
    66,
    42,
    shadow(32),
    dots('-19,-12 0,-14 19,-11 8,-25 -8,-26', dark, 28),
    dots('-21,-16 -2,-19 12,-22 -8,-29', mid, 22),
    dots('-22,-21 -11,-32 -2,-33', light, 10),
    blooms &&
      dots('-18,-12 -4,-26 6,-12 18,-21', blooms, 7) + dots('-18,-12 -4,-26 6,-12 18,-21', GOLD[0], 2.5),
  );
}

export const BUSH = bush(LEAF);
export const ROSE_BUSH = bush(LEAF, '#ff7fa6');
/** For the front edge of a wide picture. */
export const THICKET = bush(['#3c9a58', '#257a4c', '#175c42']);

export const ROCK = prop(
  58,
  34,
  shadow(30),
  shape('M-24-1-19-20-3-30 15-24 22-10 25-1Z', STONE[2], 3),
  shape('M-24-1-19-20-3-30 8-17 3-1Z', STONE[1], 3),
  shape('M-18-20-3-30 13-24 4-17Z', STONE[0], 2),
  shape('M17 3 21-6 30-5 33 3Z', STONE[1], 2),
);

function flowers(petals: string, heart: string): Prop {
  const head = symbol(dots('0,-4 4,-1 2.5,3.5 -2.5,3.5 -4,-1', petals, 5.5), disc(0, 0, 2.4, heart));
  return prop(
    34,
    28,
    line('M-3 0-11-13M0 0V-21M3 0 12-11', LEAF[2], 1.8),
    put(0, 1, BLADES, { scale: 0.7 }),
    put(-11, -14, head, { scale: 0.85 }),
    put(0, -22, head),
    put(12, -12, head, { scale: 0.8 }),
  );
}

export const DAISIES = flowers(WHITE, GOLD[1]);
export const POPPIES = flowers(RED[1], BARK[2]);
export const BUTTERCUPS = flowers('#ffe14d', GOLD[2]);
export const LUPINS = prop(
  28,
  38,
  line('M-8-8-9-24M1-10V-34M9-6 11-20', VIOLET[1], 7),
  line('M-10-12-10-25M0-14V-35M8-10 10-21', VIOLET[0], 3.5, '0 5'),
  BLADES,
);

const toadstool = symbol(
  line('M0-2V-12', CREAM[1], 7),
  shape('M-13-11C-12-28 12-28 13-11Q0-7-13-11Z', RED[2]),
  shape('M-13-12C-12-27 8-27 9-13Z', RED[1]),
  dots('-6,-16 1,-20 6,-14', WHITE, 3.6),
);
export const TOADSTOOLS = prop(36, 26, shadow(16), toadstool, put(15, 3, toadstool, { scale: 0.6 }));

export const REEDS = prop(
  30,
  50,
  line('M-3 0Q-4-20-9-36M2 0V-44M5 0Q8-16 16-24M-6 0Q-9-12-16-18', LEAF[2], 2.5),
  line('M-8-32-11-42M2-38V-50', BARK[1], 6),
);

export const LILY = oval(0, 0, 13, 6, LEAF[1]) + shape('M0 0-7-8-2-6 0-12 3-6 8-8Z', PINK[0], 1.5);
