// The Old Orchard: a warren under the apple trees, where everyone is asleep but the Firefly.
import { owl, toad } from '../../../../src/objects/maze/guises';
import { GLASS } from '../../../../src/objects/trigame/glass';
import { DOOR } from '../../night/buildings';
import { bush, clump, FIREFLY, SMOKE, tree, tuft } from '../../night/nature';
import { copies, DEEP, glow, prop, SHADE, tones, WOOD } from '../../night/paints';
import { FENCE } from '../../night/things';
import { sparkles, WHITE } from '../../pieces';
import { clipped, shadow, symbol, type Land } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { dots } from '../../taquin/map/paint';
import { asleep, FLYING, hedgehog, LANTERN_POLE, ORANGE_LANTERN, SNORE } from './folk';
import { coinsAlong, RUSSET, scene, WALL } from './grounds';
import { AQUA, BLOOM, FAR_TREES, fern, GOLD, SCARLET, toadstool } from './plants';

const EARTH = tones('#b88458', '#84543e', '#54343a');
const MOSS = tones('#b4c45c', '#7c9844', '#46643c');
const APPLE = symbol(disc(0, 0, 5.5, SCARLET.face), dots('-2,-2', SCARLET.light, 3.4));

const BUNNY = symbol(
  oval(-2, -9, 16, 10, '#e4d4d8') + dots('-18,-6', WHITE, 9),
  line('M9-16-6-23M11-17 1-28', '#fff6f0', 5.5) + oval(12, -9, 10, 8, '#fff6f0'),
  line('M11-10q2 2 5 0', DEEP, 1.3) + dots('21,-8', BLOOM.face, 3),
);

const den = (sleepers: string): string =>
  shape('M-36 0Q-42-40 0-40T36 0Z', EARTH.dark, 4) +
  shape('M-34 0Q-38-37 0-37T34 0Z', '#f0a858') +
  glow(0, -20, 46) +
  line('M-30-1H30', GOLD.face, 5) +
  sleepers;

const MOUND = 'M-136 0Q-116-140-10-146 112-146 138 0 0 16-136 0Z';
/** Cut open, to show who is at home. */
const WARREN = prop(
  270,
  170,
  shadow(146, SHADE) + shape(MOUND, EARTH.face),
  dots('-112,-18 -84,-84 70,-96 116,-24 -6,-56 44,-66', EARTH.light, 6),
  line('M-70-20Q-60-76-10-84T74-24M-60-12H60', EARTH.dark, 17),
  line('M-134-6Q-114-140-10-144 110-144 136-6', MOSS.dark, 20) +
    line('M-134-10Q-114-144-10-148 110-148 136-10', MOSS.face, 17, '0 11'),
  line('M-112-80Q-80-148-10-152', MOSS.light, 5, '8 12'),
  put(-72, -6, den(copies(BUNNY, '-12,-2,.85 16,-1,-.6'))) +
    put(74, -6, den(copies(APPLE, '-18,-7 -6,-7 6,-7 18,-7 -12,-17 0,-17 12,-17 -5,-27'))),
  put(
    -2,
    -76,
    den(put(-4, -2, BUNNY) + box(-24, -15, 26, 14, 5, AQUA.dark) + put(10, -28, SNORE, { scale: 0.6 })),
    { scale: 1.15 },
  ),
  put(0, 6, DOOR, { scale: 1.25 }) +
    box(52, -166, 13, 30, 2, WALL.face) +
    put(58, -168, SMOKE, { scale: 0.7 }),
  copies(toadstool(SCARLET), '-62,-138,.4 -80,-124,.28'),
);

const OLD_TREE = prop(
  190,
  190,
  shadow(66, SHADE),
  shape('M-40 2Q-18-14-24-62L-62-104-8-86 10-110 22-84 62-108 26-58Q20-14 42 2Z', WOOD.dark) +
    line('M-22-6Q-12-36-17-64M20-10Q12-30 17-52', WOOD.face, 4),
  copies(
    clump(RUSSET),
    '-24,-138,1.4 28,-140,1.35 -58,-110,1.3 58,-112,1.3 0,-112,1.5 -66,-90,.9 64,-90,.95',
  ),
  copies(APPLE, '-72,-112 -44,-134 -10,-158 30,-146 72,-120 20,-114 -52,4 56,6'),
  put(0, 2, DOOR) + put(0, -52, asleep(owl).art, { scale: 0.85 }),
  line('M54 0 38-92M70-2 52-94M52-16H67M49-34H64M46-52H60M43-70H57', WOOD.light, 3) +
    put(-66, -92, ORANGE_LANTERN),
);

const HOLE = symbol(
  oval(0, -6, 34, 14, EARTH.face),
  oval(-2, -9, 30, 11, EARTH.light),
  oval(0, -8, 22, 8, DEEP),
  dots('-36,2 34,3 40,-4', EARTH.light, 5),
);
const LIP = line('M-22-4Q0 6 22-4', EARTH.light, 7);

/** The chapter's idea: in at one burrow, and out at the other. */
const BURROWS = prop(
  190,
  56,
  line('M-40-2Q0 16 40-2', EARTH.face, 13, '0 12'),
  copies(HOLE, '-62,0 62,0') +
    oval(-62, -13, 10, 11, '#c9662a') +
    glow(-60, -32, 36, 'lime') +
    oval(-60, -31, 10, 12, '#e4ff5a') +
    oval(-61, -34, 6, 7, '#fcffd8'),
  shape('M-68-10C-96-14-90-36-80-30Z', '#d5f0ffd0') +
    line('M-54-14l12-10 4 3M-54-9l15-5 3 4', '#ffa35c', 2.4) +
    put(-62, 0, LIP),
  clipped('M20-70H110V-3H20Z', put(56, 10, FLYING.art, { turn: -18 })) +
    put(62, 0, LIP) +
    sparkles(GOLD.light, [90, -40, 0.6]),
);

const PEEPER = prop(
  70,
  50,
  HOLE + line('M-5-22-9-44M5-22 10-43', '#fff6f0', 7) + line('M-6-28-8-42M6-28 9-41', BLOOM.face, 2.4),
  oval(0, -14, 13, 12, '#fff6f0') + dots('-5,-16 5,-16', DEEP, 3) + dots('0,-11', BLOOM.face, 3.4) + LIP,
);

const FOX = prop(
  84,
  50,
  oval(0, 0, 46, 9, RUSSET.dark) + shape('M-24 0C-30-46 42-46 38-2Z', '#f07f2e'),
  line('M32-8Q26 4-4 0', '#c85a24', 15) + line('M-2 0h-8', '#fff6e0', 13),
  shape('M-36-18-37-40-24-29H-17L-5-39-5-17-22-6Z', '#ff9a48', 2) +
    shape('M-39-18Q-26-20-22-9-16-20-2-17-12-4-22-5-34-6-39-18Z', '#fff6e0'),
  line('M-33-21q3 3 6 1M-16-20q3 2 6-1', DEEP, 1.5) + dots('-22,-7', DEEP, 4) + put(4, -50, SNORE),
);

const HAMMOCK = prop(
  130,
  64,
  oval(0, 0, 50, 6, SHADE) + line('M-58 0-62-60M58 0 62-60', WOOD.face, 6),
  put(0, -16, asleep(toad).art, { turn: -14 }),
  shape('M-60-52Q0-8 60-52 36-10 0-10T-60-52Z', BLOOM.face) + line('M-44-34Q0-2 44-34', BLOOM.light, 2.4),
);

const BASKET = prop(
  44,
  34,
  shadow(24, SHADE) + copies(APPLE, '-11,-21 0,-22 11,-21 -5,-29 6,-29 28,-3'),
  shape('M-19-18H19L14 0H-14Z', WOOD.light, 1) + line('M-17-11H17M-15-5H15', WOOD.face, 2, '5 3'),
);

const BADGER = prop(
  110,
  48,
  shadow(56, SHADE) +
    shape('M-50 0Q-58-20-48-40H30V0Z', EARTH.face) +
    line('M-44-12H-8M-34-26H8', EARTH.dark, 2),
  line('M-46-40H20', MOSS.face, 10, '0 8') + oval(32, -20, 19, 22, EARTH.light) + oval(33, -19, 14, 17, DEEP),
  shape('M22-4Q18-28 36-27 46-22 58-5 40 2 22-4Z', '#f0ecf4') +
    line('M27-23Q38-18 48-7', '#4a4460', 6) +
    line('M35-17q1 4 6 3', WHITE, 1.3) +
    dots('58,-6', DEEP, 5),
  put(52, -44, SNORE, { scale: 0.8 }) + copies(toadstool(SCARLET), '-24,-42,.35'),
);

const track = (land: Land): string =>
  line(land.path, MOSS.dark, 64, '0 19') +
  line(land.path, EARTH.face, 52) +
  line(land.path, '#c89c68', 44) +
  line(land.path, '#b08458', 26) +
  line(land.path, '#c89c68', 17) +
  coinsAlong(land);

const [GREEN_TREE, RUSSET_TREE] = [tree(MOSS, GLASS.red), tree(RUSSET, GLASS.red)];

export const warren = (land: Land): string =>
  scene(land, 3, {
    heavens:
      glow(270, 190, 300, 'warm', 170) +
      put(270, 165, disc(0, 0, 58, '#ffd894') + dots('-20,-16 18,8 14,-30', '#f4c078', 18)),
    distance: copies(FAR_TREES, '100,252,.8 460,252,-.8 760,250 1060,250,-1'),
    fringe: [GREEN_TREE, RUSSET_TREE],
    flat: [],
    road: track(land),
    standing: [
      [WARREN, '185,450,1.1', '585,670,1.2'],
      [OLD_TREE, '470,755,.98', '245,465,1.1'],
      [BURROWS, '480,185,.95', '915,455,1.05'],
      [FOX, '300,700', '215,725,1.25'],
      [HAMMOCK, '125,865', '965,720,1.2'],
      [BADGER, '420,95,.85', '905,345,.9'],
      [PEEPER, '365,410,.9 60,570,.9', '600,455 810,700'],
      [hedgehog(put(-4, -32, APPLE), put(22, -36, SNORE)), '545,560,-.9', '370,745,1.1'],
      [BASKET, '560,770 385,742,.8', '340,455,.9 1070,730'],
      [LANTERN_POLE, '285,135,.9 555,480,-.9', '375,650 1005,385,.8 420,330,.8'],
      [FENCE, '45,640,.8', '110,745 930,785'],
      [GREEN_TREE, '40,230,1.05 565,310 20,790,.9', '115,690,1.1 760,850,1.2'],
      [RUSSET_TREE, '85,180,.8 575,930', '1085,660 120,380,.8 290,860,1.2 1075,310,.6'],
    ],
    wild: [
      [[GREEN_TREE, RUSSET_TREE], { count: 3, scale: [0.65, 0.85] }],
      [[bush(MOSS, SCARLET.face), toadstool(SCARLET), fern(RUSSET.face)], { count: 13, scale: [0.45, 0.75] }],
      [[tuft(MOSS.face), prop(12, 12, put(0, -5, APPLE))], { count: 18, scale: [0.8, 1] }],
      [[FIREFLY], { count: 12 }],
    ],
  });
