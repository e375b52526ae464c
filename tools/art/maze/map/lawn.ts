// Lantern Lawn: a thatched cottage, a tea party under the lanterns, and a first small maze.
import { bat, moth, owl, toad } from '../../../../src/objects/maze/guises';
import { GLASS } from '../../../../src/objects/trigame/glass';
import { DOOR, WINDOW } from '../../night/buildings';
import { MOON, strung } from '../../night/lights';
import { bush, clump, SMOKE, tree, tuft } from '../../night/nature';
import { copies, DEEP, flipped, glow, METAL, prop, SHADE, STONE, tones, WOOD } from '../../night/paints';
import { FENCE } from '../../night/things';
import { WHITE } from '../../pieces';
import { pattern, shadow, type Land } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { dots } from '../../taquin/map/paint';
import {
  awake,
  FLYING,
  glowfly,
  hedgehog,
  HOARD,
  LAMPLIGHTER,
  LANTERN_POLE,
  ORANGE_LANTERN,
  PINK_LANTERN,
  SNAIL,
} from './folk';
import { coinsAlong, scene, WALL } from './grounds';
import {
  AQUA,
  BLOOM,
  CYPRESS,
  DAISIES,
  FAR_TREES,
  fern,
  foxgloves,
  GOLD,
  HEDGE,
  hedgerow,
  LILAC,
  ROSES,
  SCARLET,
  SHRUB,
  SPARK,
  toadstool,
} from './plants';

const STRAW = tones('#f0c878', '#cc9a52', '#94643c');
const THATCH = 'M-104-58Q-98-112-66-138H62Q98-112 104-58 76-50 42-58 34-92 0-92T-42-58Q-76-50-104-58Z';

const COTTAGE = prop(
  210,
  160,
  shadow(112, SHADE) + glow(0, 8, 120, 'warm', 36),
  box(36, -166, 22, 40, 2, WALL.face) +
    box(50, -166, 8, 40, 1, WALL.dark) +
    line('M35-166H59', WALL.light, 6),
  put(47, -172, SMOKE),
  box(-88, -96, 176, 97, 4, '#f0dcc0') +
    box(66, -70, 22, 71, 3, '#bca0a8') +
    box(-88, -10, 176, 11, 2, STONE.face),
  put(0, 8, shape(THATCH, SHADE)) +
    put(0, 2, shape(THATCH, STRAW.dark, 2)) +
    put(0, -3, shape(THATCH, STRAW.face, 1)),
  line(
    'M-90-70l6-22M-70-66l4-18M-72-100l7-16M-48-84l5-22M-24-104l2-12M10-104v-10M46-86l-4-20M70-68l-4-20M76-96l-7-16',
    STRAW.light,
    2.4,
  ),
  line('M-64-138H60', STRAW.dark, 13) +
    line('M-60-131H60', STRAW.dark, 13, '0 13') +
    line('M-62-141H58', STRAW.light, 3),
  put(0, 0, DOOR, { scale: 1.5 }) + copies(WINDOW, '-54,-22,1.25 48,-22,1.25 0,-62'),
  line('M-24 0Q-32-44-14-52M-84-4Q-92-30-82-52', HEDGE.face, 9, '0 6') +
    dots('-26,-12 -27,-30 -18,-49 -86,-18 -84,-44', BLOOM.face, 6),
  copies(ROSES, '-62,8,.7 74,8,-.75') + put(96, -58, ORANGE_LANTERN),
);

const LANTERN_TREE = prop(
  200,
  200,
  shadow(70, SHADE) + glow(0, 0, 120, 'warm', 34),
  shape('M-26 2Q-10-16-13-66L-58-106-4-88 56-110 14-64Q10-16 28 2Z', WOOD.dark) +
    line('M-9-6Q-3-36-6-68', WOOD.face, 5),
  copies(clump(HEDGE), '-26,-142,1.5 30,-144,1.4 -62,-112,1.4 62,-112,1.4 0,-116,1.6 -72,-88,1 68,-88,1.1'),
  copies(ORANGE_LANTERN, '-86,-84 34,-138,.9 -44,-146,.8 92,-92,.9') +
    copies(PINK_LANTERN, '-46,-96 -2,-176,.8 70,-150,.8'),
  line('M42-92V-20M68-86V-20', STRAW.light, 1.5) +
    put(54, -14, glowfly().art, { scale: 0.8 }) +
    line('M38-19H72', WOOD.light, 4),
  put(-2, -80, awake(owl).art, { scale: 0.85 }),
);

const TEA_PARTY = prop(
  150,
  70,
  put(-52, -4, awake(toad).art) + put(56, -14, flipped(awake(moth).art)),
  shadow(36, SHADE) + line('M-18-16-22 0M18-16 22 0', WOOD.face, 4),
  shape('M-33-30V-16Q0-4 33-16V-30Z', BLOOM.face) +
    line('M-30-15Q0-4 30-15', BLOOM.light, 6, '0 7.6') +
    oval(0, -30, 33, 10, '#fff6e0'),
  disc(-10, -39, 8, AQUA.face) + line('M-16-38l-7-6M-3-43q8 2 0 8M-11-48h2', AQUA.dark, 2.6),
  box(7, -40, 18, 11, 3, WOOD.light) + line('M9-40H23', WHITE, 4) + dots('16,-44', SCARLET.face, 5),
);

const MAZE = prop(
  200,
  110,
  box(-92, -100, 184, 100, 8, '#0f3040'),
  dots(
    '-74,-22 -74,-42 -74,-62 -74,-76 -52,-76 -30,-76 -8,-76 72,-76 72,-56 72,-36 50,-18 28,-18',
    GOLD.face,
    6,
  ),
  hedgerow('M-20-4H-94V-102H94V-4H22M-54-8V-58H-22M14-100V-70H50V-42H20', 14),
  copies(FLYING, '-8,-18,.7') + copies(awake(bat), '-50,-96,.8'),
);

const PUMPKIN =
  oval(0, -9, 14, 10, '#d86a24') + oval(0, -9, 7, 10, '#ff9a3c') + line('M0-19l3-5', HEDGE.light, 3);
const CABBAGE = dots('-6,-4 6,-4', HEDGE.face, 11) + dots('0,-7', '#a4e4a0', 12);
const ALLOTMENT = prop(
  150,
  62,
  shape('M-72-2-58-52H62L74-2Z', '#4a3440', 6) + line('M-60-38H62M-66-8H68', '#63444a', 9),
  copies(CABBAGE, '-46,-36 -18,-37,.9 12,-36 44,-36,1.1') + copies(PUMPKIN, '-44,-6 -8,-5,.8 40,-4,1.3'),
);

const WELL = prop(
  70,
  92,
  shadow(38, SHADE) + line('M-24-24V-70M24-24V-70M-24-56H32v8', WOOD.face, 4),
  shape('M-28-28V-6Q0 8 28-6V-28Z', STONE.face) +
    line('M-26-15Q0-4 26-15M-12-19v7M8-10v8M16-20v7', STONE.dark, 1.6),
  oval(0, -28, 29, 9, STONE.light) +
    oval(0, -28, 21, 5, DEEP) +
    line('M0-56v10', STRAW.light, 1.5) +
    box(-6, -47, 12, 11, 2, METAL.face),
  shape('M-38-64-24-90H24L38-64Z', WALL.face, 1) + line('M-34-66H34M-28-78H28', WALL.light, 3, '7 4'),
);

const BARROW = prop(
  96,
  52,
  oval(4, 0, 46, 6, SHADE) + put(-32, 0, glowfly().art) + put(16, -22, HOARD.art, { scale: 0.62 }),
  line('M-17-17 34-9M2-12V0', WOOD.dark, 3.4) +
    shape('M-8-24H42L32-10H0Z', AQUA.dark, 1.5) +
    disc(34, -7, 8, WOOD.light) +
    dots('34,-7', WOOD.dark, 5),
);

const MOWN = pattern(
  150,
  100,
  shape('M0 100 75 0h38L38 100ZM75 100 150 0V50L113 100ZM0 0H38L0 50Z', '#a0ffc00b'),
);

const gravel = (land: Land): string =>
  put(0, 5, line(land.path, SHADE, 58)) +
  line(land.path, '#b08c6c', 52) +
  line(land.path, '#d8bc94', 57, '0 15 0 22') +
  line(land.path, '#ecd4a4', 44) +
  coinsAlong(land);

export const lawn = (land: Land): string =>
  scene(land, 0, {
    heavens: put(330, 110, MOON),
    distance: copies(FAR_TREES, '90,246 300,250,-1 500,254,.7 720,248 1000,246,-1'),
    fringe: [CYPRESS, tree(SHRUB, GLASS.yellow), ROSES],
    flat: [[prop(0, 0, oval(0, 0, 520, 260, MOWN)), '260,380,.9 300,860,.9', '560,560']],
    road: gravel(land),
    standing: [
      [COTTAGE, '440,430,1.15', '860,425,1.2'],
      [LANTERN_TREE, '110,205,.9', '150,465,1.1'],
      [MAZE, '205,705,1.15', '525,640,1.2'],
      [
        strung([ORANGE_LANTERN, PINK_LANTERN, ORANGE_LANTERN, PINK_LANTERN]),
        '485,868,.95',
        '985,715,1.15 530,480,.8',
      ],
      [TEA_PARTY, '485,884,.95', '985,735,1.15'],
      [ALLOTMENT, '', '200,720,1.15'],
      [WELL, '265,330,.85', '1080,610,1'],
      [BARROW, '345,888,.85', '790,705,1.1'],
      [SNAIL, '540,505', '330,690'],
      [LAMPLIGHTER, '255,440,1.05', '520,490,1.1'],
      [hedgehog(), '290,110,.9', '880,480,.9'],
      [LANTERN_POLE, '190,400,.9 560,680,-1 40,850', '30,515 710,650 1010,420,.9 640,310,-.8'],
      [FENCE, '555,470,.8', '110,745 290,755 745,415,.7'],
      [toadstool(SCARLET), '45,730,.6 70,742,.35 535,600,.5', '1120,760,.7 1090,772,.4 690,770,.6'],
      [foxgloves(BLOOM), '310,440 40,640,1.1 440,985,1.2', '740,395 40,700,1.3 850,790,1.4 290,330,.8'],
      [foxgloves(LILAC), '575,430 25,500,1.1 70,960,1.3', '985,440 20,790,1.6 400,780,1.3'],
      [CYPRESS, '560,280 520,240,.8 20,420,.9', '1010,330,.8 715,340,.8'],
      [tree(SHRUB, GLASS.yellow), '560,170 20,1000,1.1 570,1010,1.1', '110,860,1.3 770,860,1.2'],
    ],
    wild: [
      [[ROSES, ROSES, bush(SHRUB, LILAC.light)], { count: 11, scale: [0.6, 0.95], crowding: 0.4 }],
      [[DAISIES, tuft(HEDGE.face), fern(HEDGE.face)], { count: 24, scale: [0.7, 1] }],
      [[SPARK], { count: 14 }],
    ],
  });
