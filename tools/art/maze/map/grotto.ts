// The Echo Grotto: a cave of coins in a shaft of moonlight, among toadstools that glow.
import { at } from '../../../../src/logic/helpers/at';
import { bat, toad } from '../../../../src/objects/maze/guises';
import { GLASS } from '../../../../src/objects/trigame/glass';
import { pair } from '../../anagram/rabbit';
import { DOOR, WINDOW } from '../../night/buildings';
import { MIST, MOON, NOTES } from '../../night/lights';
import { boulder, crystals, mesa, pebbles, pool } from '../../night/nature';
import { copies, COPPER, DEEP, glow, METAL, prop, SHADE, tones } from '../../night/paints';
import { boat } from '../../night/things';
import { sparkles, WHITE } from '../../pieces';
import { clipped, gradient, shadow, type Land } from '../../scenery';
import { faded, line, oval, put, shape } from '../../svg';
import { band, dots } from '../../taquin/map/paint';
import { awake, COIN, FLYING, HOARD, LAMPLIGHTER, ORANGE_LANTERN, SNAIL } from './folk';
import { CAVE, coinsAlong, scene } from './grounds';
import { AQUA, BLOOM, fern, SPARK, toadstool } from './plants';

const MOUTH = 'M-84 0Q-92-70-54-112-4-150 52-114 94-70 86 0Z';

const CAVERN = prop(
  300,
  210,
  shadow(160, SHADE),
  shape('M-150 0-138-74-108-100-92-156-40-178-8-206 54-190 88-150 122-128 134-64 154 0Z', CAVE.face, 3),
  shape('M54-190 88-150 122-128 134-64 154 0H84L72-110 40-150Z', CAVE.dark, 2),
  shape('M-138-74-108-100-92-156-40-178-8-206 20-198-26-160-74-140-96-84Z', CAVE.light, 2),
  line('M-124-50l14 12-4 18M104-96l8 26M-6-172l18 8', DEEP, 2),
  shape(MOUTH, '#150f42', 4),
  clipped(
    MOUTH,
    ...[0.78, 0.56, 0.36].map((scale, index) =>
      put(0, -8, shape(MOUTH, at(['#1e2a70', '#2656a0', '#4cb4dc'], index)), { scale }),
    ),
    oval(0, 0, 90, 18, '#2a8cc8') + glow(0, -40, 100, 'cyan'),
    shape(
      'M-90-140V-70q14-6 18 22 2-50 14-44l5 22q2-50 26-46l5 14q4-22 40-18l6 30q4-36 18-24l8 52q4-44 14-34l6 14 20-70Z',
      CAVE.dark,
    ),
  ),
  put(0, -4, HOARD.art, { scale: 1.25 }) +
    put(0, -58, COIN, { scale: 1.7 }) +
    sparkles(WHITE, [-32, -66, 0.8], [34, -48, 0.6]),
  line('M-88-152Q-60-176-36-176M10-200 52-188 78-160', COPPER.face, 12, '0 9'),
  line('M-80-150v34M-66-160v22M60-178v40M74-164v24', COPPER.light, 3.4, '0 6'),
  copies(crystals(GLASS.cyan, 'cyan'), '-108,6,1.1 116,-112,.6') +
    copies(crystals(GLASS.violet, 'violet'), '112,8,1.2'),
);

/** The chapter's idea: the Firefly's own flight comes after it. */
const ECHO = prop(
  190,
  70,
  line('M-100-14Q-60-50-20-24T60-30', AQUA.light, 2.4, '0 9'),
  ...[0.3, 0.45, 0.65].map((opacity, index) =>
    put(index * 46 - 72, at([-12, -4, 6], index), glow(4, -26, 40, 'cyan') + faded(opacity, FLYING.art)),
  ),
  put(70, -12, FLYING.art, { scale: 1.15 }),
);

const SINGER = prop(
  130,
  84,
  boulder(CAVE).art + put(-2, -36, awake(toad).art) + oval(0, -50, 5, 4, '#8a3a14'),
  ...[0, 1, 2].map((ring) =>
    put(22 + ring * 14, -56, line('M0-10q8 10 0 20', AQUA.light, 2.4), {
      scale: 1 + ring * 0.6,
      opacity: 0.9 - ring / 4,
    }),
  ),
  put(-42, -70, NOTES, { scale: 0.8 }),
);

const BELL_ARCH = prop(
  120,
  124,
  shadow(62, SHADE) + glow(0, -60, 80, 'moon'),
  pair(
    shape('M26 0 30-92H48L54 0Z', CAVE.face, 2) +
      line('M34-8 36-86', CAVE.light, 4) +
      line('M42-66l4 6-5 6 5 6M43-30v8', AQUA.face, 2),
  ),
  shape('M-58-94-54-114 56-118 60-96Z', CAVE.light, 2) + line('M-50-116H-10', COPPER.face, 9, '0 7'),
  line('M0-94v14', METAL.dark, 3) +
    dots('0,-46', METAL.dark, 8) +
    shape('M-18-50Q-12-56-12-68 0-90 12-68 12-56 18-50Z', METAL.face, 1) +
    line('M-7-58Q-8-70-3-74', METAL.light, 2.4),
  put(26, -110, awake(bat).art, { scale: 0.85 }),
);

const SPIRE =
  shape('M-14 0Q-6-30-2-66 2-70 4-60 8-26 16 0Z', CAVE.face) +
  shape('M-14 0Q-6-30-2-66 0-30-3 1Z', CAVE.light);
const STALAGMITES = prop(56, 68, shadow(28, SHADE), copies(SPIRE, '0,-2 -17,2,.55 17,3,.7'));

const MOON_POOL = prop(
  300,
  116,
  pool(CAVE, tones('#c6f7ff', '#2a9cd4', '#1c64b0'), CAVE).art,
  oval(20, -54, 30, 13, '#fff6d8') + line('M-16-52H4M26-47H58M10-60H30', '#5cc0e8', 2),
);

const BEAM = shape(
  'M-150-420H-90L70 0H-70Z',
  gradient(-420, 0, '#c4dcff00', '#c4dcff28', '#c4dcff28', '#c4dcff00'),
);

const moonstones = (land: Land): string =>
  line(land.path, '#45d6f022', 72) +
  put(0, 4, line(land.path, '#1c1858', 52)) +
  line(land.path, '#58c8ec', 50) +
  band(land.path, '#a8a4ec', 46, '30 3 21 3') +
  band(land.path, '#c4c4fa', 46, '30 84') +
  coinsAlong(land);

const [BLUE_CAP, PINK_CAP] = [toadstool(AQUA, 'cyan'), toadstool(BLOOM, 'pink')];
const TOADSTOOL_HOUSE = prop(
  150,
  140,
  put(0, 0, PINK_CAP.art, { scale: 2.15 }) +
    shape('M-24-66H24Q34-24 36-2 0 10-36-2-34-24-24-66Z', '#f6e7cc') +
    shape('M-24-66H24Q34-24 36-2L22 2Q22-44-26-56Z', '#cbb0ac'),
  put(-6, 3, DOOR, { scale: 1.1 }) + copies(WINDOW, '18,-32,.7 -4,-92,.9') + put(-62, -76, ORANGE_LANTERN),
);

const LEDGE = prop(
  170,
  110,
  mesa(170, 46, CAVE, COPPER).art,
  copies(BLUE_CAP, '-34,-64,.7 2,-56,.4'),
  copies(SNAIL, '42,-60,.8'),
);

const CRAG = shape('M-90 30-70-30-48-20-30-76-8-50 10-96 36-34 56-48 90 30Z', '#2c3484');

export const grotto = (land: Land): string =>
  scene(land, 4, {
    heavens: glow(400, 150, 380, 'green', 70) + put(900, 100, MOON, { scale: 1.5 }),
    distance: copies(CRAG, '130,240 300,250,-.7 470,250,.6 800,246,-.8 1110,230,1.2'),
    fringe: [STALAGMITES, BLUE_CAP],
    flat: [[MOON_POOL, '200,715,.9', '760,745,1.15']],
    road: moonstones(land),
    standing: [
      [CAVERN, '170,218,1', '1045,385,1.02'],
      [BELL_ARCH, '470,470,1.1', '430,450,1.15'],
      [ECHO, '440,868,.95', '745,560,.95'],
      [SINGER, '290,445,.9', '230,680,1.2'],
      [boat(LAMPLIGHTER), '140,680,.9', '690,700'],
      [TOADSTOOL_HOUSE, '525,310,.9', '1045,720,1.15'],
      [LEDGE, '490,110,.95', '420,760,1.1 620,300,.7'],
      [PINK_CAP, '30,640,.9 575,860,.8', '110,660,1.2 320,335,.8'],
      [BLUE_CAP, '440,325,.6 550,630,1.1 40,790,.7', '1150,770,1.1 960,770,.9 260,320,.6'],
      [HOARD, '535,170,.8', '1130,510,.9'],
      [STALAGMITES, '590,150 350,70,.9 30,480,1.1', '1165,600,1.2 100,790,1.5 560,790,1.2'],
      [crystals(GLASS.violet, 'violet'), '570,500 60,280,.8', '530,425,.8 960,610 300,790,1.2'],
    ],
    wild: [
      [[STALAGMITES, boulder(CAVE), crystals(GLASS.cyan, 'cyan')], { count: 9, scale: [0.5, 0.85] }],
      [[BLUE_CAP, PINK_CAP], { count: 9, scale: [0.25, 0.45] }],
      [[fern(COPPER.face), pebbles(CAVE)], { count: 14, scale: [0.6, 0.9] }],
      [[SPARK], { count: 12 }],
    ],
    air:
      land.shape === 'tall'
        ? put(220, 690, BEAM) + copies(MIST, '330,610 460,770')
        : put(790, 700, BEAM) + copies(MIST, '470,650 1000,560'),
  });
