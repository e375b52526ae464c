// The Water Garden: a boardwalk over a lake of lilies, with a pavilion, a cascade and quick streams.
import { moth, toad } from '../../../../src/objects/maze/guises';
import { MOON } from '../../night/lights';
import { boulder, bush, REEDS } from '../../night/nature';
import {
  copies,
  COPPER,
  DEEP,
  glow,
  LAMPLIGHT,
  prop,
  SHADE,
  STONE,
  WOOD,
  type Tones,
} from '../../night/paints';
import { boat } from '../../night/things';
import { WHITE } from '../../pieces';
import type { Land } from '../../scenery';
import { box, disc, line, oval, put, shape, tag } from '../../svg';
import { band, dots } from '../../taquin/map/paint';
import type { Prop } from '../../terrain';
import { awake, glowfly, LAMPLIGHTER, LANTERN_POLE, ORANGE_LANTERN } from './folk';
import { coinsAlong, scene } from './grounds';
import { BLOOM, FAR_TREES, fern, foxgloves, GOLD, HEDGE, LILAC, SCARLET, SHRUB, SPARK } from './plants';
import { CANDLE, ISLAND, PAD, PADS, SWAN, WILLOW } from './waterside';

const FOAM = '#c6f0ff';

const EAVES =
  shape('M-72-8Q-30-10-12-42H12Q30-10 72-8 56 6 0 4T-72-8Z', COPPER.face) +
  shape('M12-42Q30-10 72-8 58 4 26 4Z', COPPER.dark) +
  line('M-72-8Q-56 6 0 4T72-8M-8-38Q-14-12-34 0M0-38V0', COPPER.light, 2.6);

const PAVILION = prop(
  150,
  180,
  glow(0, -44, 110),
  box(-56, -12, 112, 13, 3, STONE.face) + line('M-54-12H54M-16-3H16', STONE.light, 4),
  box(-42, -76, 84, 62, 0, '#ffcf87') +
    disc(0, -46, 24, '#fff6d8') +
    put(0, -16, awake(moth).art, { scale: 0.9 }),
  line('M-43-16V-76M43-16V-76M-43-30H-28M43-30H28M-28-16V-76M28-16V-76', SCARLET.dark, 5),
  box(-22, -130, 44, 24, 0, SCARLET.dark) + band('M-17-119H17', LAMPLIGHT, 10, '9 3.5'),
  copies(EAVES, '0,-74 0,-132,.66') + line('M0-160v-18', GOLD.face, 3) + dots('0,-164', GOLD.face, 9),
  copies(ORANGE_LANTERN, '-68,-80 68,-80'),
);

const MOON_BRIDGE = prop(
  150,
  70,
  line('M-52 6Q0 50 52 6', '#f0435c30', 12),
  shape('M-72 0Q0-84 72 0H50Q0-54-50 0Z', SCARLET.dark, 1),
  band('M-68-12Q0-92 68-12', SCARLET.face, 20, '3.5 14'),
  line('M-72-2Q0-84 72-2M-74-20Q0-104 74-20', SCARLET.face, 4.5) + dots('-74,-23 74,-23', GOLD.face, 8),
  put(-6, -60, LAMPLIGHTER.art, { scale: 0.8 }),
);

const FALL =
  box(-15, 0, 30, 40, 5, '#6cc8f4') +
  line('M-9 4V26M0 10V34M9 3V20', FOAM, 2.4) +
  dots('-16,40 -5,42 7,41 17,40', WHITE, 11);
const CASCADE = prop(
  150,
  116,
  glow(0, -20, 100, 'cyan', 60) + oval(4, 2, 56, 12, '#9fe4ff60'),
  copies(boulder(STONE), '-6,-52,1.4 -42,-14,1.2 44,-10,1.25 0,-6,1.2'),
  copies(FALL, '-6,-98,.95 6,-50,1.2'),
  copies(fern(HEDGE.light), '-42,-56,.8 44,-54,.7 -66,0,.7'),
);

const lotus = ({ light, face, dark }: Tones): Prop =>
  prop(
    48,
    32,
    PAD + glow(0, -10, 36, 'pink'),
    shape('M0 0Q-18 0-21-13-8-14 0-4 8-14 21-13 18 0 0 0Z', dark),
    shape('M0 0Q-15-6-13-22-3-18 0-8 3-18 13-22 15-6 0 0Z', face) +
      shape('M0 0Q-12-12 0-27 12-12 0 0Z', light),
  );

const KOI = prop(
  70,
  30,
  copies(
    shape('M14 0Q4-10-12-2L-21-7-18 0-21 6-12 2Q4 8 14 0Z', '#ffe8d8') + line('M7-1h1M-5 0h3', '#ff7a3c', 6),
    '-12,-20 14,-6,-.85',
  ),
);

const RIDER = prop(56, 54, line('M-48-4h20M-42 4h14', FOAM, 2), copies(PAD, '0,0,1.4'), glowfly().art);

const ARROW = tag(
  'marker',
  { id: 'flow', orient: 'auto', overflow: 'visible' },
  line('M-4-7 4 0-4 7', FOAM, 3.4),
);

/** The chapter's idea: a stream that runs one way, with an arrow at each bend of `d`. */
const stream = (d: string): Prop =>
  prop(
    0,
    0,
    line(d, '#45b8f030', 62) + line(d, '#4cc0f468', 42),
    put(-7, -12, line(d, FOAM, 1.6, '26 44')) + put(7, 12, line(d, FOAM, 1.6, '14 50')),
    ARROW + tag('path', { d, fill: 'none', 'marker-mid': 'url(#flow)' }),
  );

const TALL_STREAM =
  'M524 180Q560 240 556 300T548 400 480 490 380 540 280 570 220 640 230 740 200 830 110 860-40 880';
const WIDE_STREAM =
  'M1054 440Q1040 480 1020 530T990 620 940 710 840 750 730 740 620 735 510 735 400 700 290 720 220 840';

const HERON = prop(
  44,
  84,
  line('M-14 2H12', FOAM, 2) + line('M-2 0V-30M4-30 10-18 0-14', GOLD.dark, 2),
  shape('M-22-26Q-10-52 12-44 14-26-22-26Z', STONE.light) + line('M-16-29Q-2-30 2-40', STONE.dark, 2.4),
  line('M10-44Q16-54 8-62T12-76', WHITE, 5.5) +
    line('M15-76 31-71', GOLD.face, 3) +
    line('M12-79 0-80M13-76h0', DEEP, 2),
);

const boardwalk = (land: Land): string =>
  put(0, 14, line(land.path, SHADE, 54) + band(land.path, '#4a2a2c', 54, '8 37')) +
  put(0, 4, line(land.path, WOOD.dark, 52)) +
  band(land.path, WOOD.face, 52, '13 2') +
  band(land.path, WOOD.light, 52, '13 17 13 2') +
  coinsAlong(land);

const MOONLIGHT = prop(
  0,
  0,
  glow(0, 30, 90, 'moon', 56),
  line('M-34 0H34M-22 11H26M-30 22H14M-10 33H20M-12 44H6M0 55h8', '#e8f0e0b0', 3.4),
);

export const water = (land: Land): string =>
  scene(land, 1, {
    heavens: put(960, 120, MOON),
    distance: copies(FAR_TREES, '110,250,.8 330,250,-.9 560,256,.6 780,252,.8 1100,250,-.8'),
    fringe: [REEDS, bush(SHRUB, BLOOM.face)],
    flat: [
      [stream(TALL_STREAM), '0,0', ''],
      [stream(WIDE_STREAM), '', '0,0'],
      [MOONLIGHT, '70,90', '960,272'],
      [
        ISLAND,
        '180,400,1.1 490,670,.85 530,190,.8 20,800,.55',
        '320,465,1.05 600,650,.7 830,690,.8 130,720,.85 1050,440,.8',
      ],
      [ISLAND, '300,680,-.42', '170,310,-.7'],
    ],
    road: boardwalk(land),
    standing: [
      [PAVILION, '200,375,1.02', '320,440,1.05'],
      [WILLOW, '520,645,.95 20,785,.7', '125,700,1.05 835,672,.85'],
      [CASCADE, '520,175,.95', '1050,430'],
      [MOON_BRIDGE, '372,664,.85', '705,645,1.1'],
      [boat(awake(toad)), '70,220,1.05', '690,500,1.25'],
      [RIDER, '170,852,-1', '560,742,-1.1 965,680,-.9'],
      [HERON, '305,895,.8', '185,298,.9'],
      [SWAN, '350,355', '470,320,.8 1085,680,-1'],
      [SWAN, '', '425,325,.45 1130,700,-.55'],
      [KOI, '540,530 380,110,-.9', '510,590 320,660,-1'],
      [lotus(BLOOM), '45,470,1.1 560,790 300,110,.8', '420,780,1.4 790,480,.8 95,520,.9'],
      [lotus(LILAC), '555,300 45,640', '1030,775,1.3 770,290,.7'],
      [LANTERN_POLE, '105,378,-.85', '575,625,.9'],
      [REEDS, '285,400 445,672,.9 90,395', '230,465 405,462 160,725,1.2 905,690 110,800,1.5'],
      [foxgloves(LILAC), '570,660,.8', '70,705 615,625,.8'],
    ],
    wild: [
      [[lotus(BLOOM), CANDLE, CANDLE], { count: 10, scale: [0.65, 1] }],
      [[PADS, PADS, REEDS], { count: 16, scale: [0.6, 1] }],
      [[SPARK], { count: 12 }],
    ],
  });
