// The Grand Opera: a red carpet up a starry hill, past the orchestra, to the last night of the tour.
import { GLASS } from '../../../../src/objects/trigame/glass';
import { FAR_ROOFS, FOUNTAIN, WINDOW } from '../../night/buildings';
import { bellflowers, bush, mesa, pine, tree } from '../../night/nature';
import { copies, DEEP, glow, LAMPLIGHT, prop, SHADE, tones, WOOD } from '../../night/paints';
import { sparkles, STAR, WHITE } from '../../pieces';
import { gradient, shadow, symbol, type Land } from '../../scenery';
import { box, line, oval, put, shape } from '../../svg';
import { band, dots } from '../../taquin/map/paint';
import { pair } from '../rabbit';
import { owl } from '../rivals/owl';
import { AZURE, bulbs, FELT, GILT, IVORY, MINT, proscenium, VELVET } from './cloths';
import { bunny, challenger, FIDDLER, letterTile, spelled, TOP_HAT, wheel } from './folk';
import { carpeted, firework, scene, YEW } from './grounds';

const MARBLE = tones('#fff4f0', '#e4d0e8', '#ac94cc');

const DOME = symbol(
  shape('M-50 0C-54-66 54-66 50 0Z', GILT.face) + shape('M0-50Q52-48 50 0H24Q26-36 0-50Z', '#e8a428'),
  line('M0-48Q-26-36-26 0M0-48V0', GILT.light, 2) + line('M-52 0H52', MARBLE.light, 6),
  line('M0-50v-10', GILT.face, 4) + glow(0, -70, 30) + put(0, -70, shape(STAR, GILT.light, 1)),
);

const BEAM = shape('M-4 0-44-300H44L4 0Z', gradient(-300, 0, '#fff6c800', '#fff6c860'));

const OPERA_HOUSE = prop(
  290,
  240,
  pair(put(-100, -60, BEAM, { turn: -14 })) + shadow(154, SHADE) + glow(0, -80, 210, 'warm', 150),
  pair(
    put(-106, -106, DOME, { scale: 0.56 }) +
      box(-138, -104, 70, 96, 0, MARBLE.face) +
      line('M-140-102H-70M-138-58H-70', MARBLE.light, 5) +
      copies(WINDOW, '-120,-68 -94,-68 -120,-22,1.2 -94,-22,1.2'),
  ),
  box(-50, -166, 100, 40, 0, MARBLE.dark) + band('M-43-154H46', LAMPLIGHT, 12, '8 7.6') + put(0, -166, DOME),
  box(-76, -112, 152, 100, 0, MARBLE.dark) +
    put(
      0,
      -16,
      proscenium(
        VELVET,
        LAMPLIGHT,
        put(0, -36, line('M0-30V0M-14-6q14 16 28 0', GILT.dark, 2) + dots('-14,-9 0,-6 14,-9', WHITE, 6)),
      ),
      { scale: 1.1 },
    ),
  pair(line('M-72-18V-104M-56-18V-104', MARBLE.light, 9) + line('M-76-104H-52M-76-18H-52', GILT.face, 4)),
  put(0, -84, spelled('OPERA'), { scale: 0.6 }),
  shape('M-84-112 0-150 84-112Z', MARBLE.light, 3) +
    shape('M-52-117 0-140 52-117Z', VELVET.dark) +
    put(0, -126, shape(STAR, GILT.face), { scale: 0.8 }) +
    bulbs('M-84-112 0-151 85-112'),
  box(-142, -14, 284, 8, 2, MARBLE.light) +
    box(-150, -6, 300, 9, 2, MARBLE.dark) +
    shape('M-26-16H26L36 4H-36Z', VELVET.face),
);

const SHELL = 'M-92-14C-104-150 104-150 92-14Z';
const ORCHESTRA = prop(
  200,
  130,
  shadow(104, SHADE) + glow(0, -50, 140),
  shape(SHELL, MARBLE.light, 2) +
    ['#861844', '#b82a55', '#e8607c']
      .map((fill, index) => put(0, -2 - index * 2, shape(SHELL, fill), { scale: 0.9 - index * 0.19 }))
      .join(''),
  bulbs('M-88-18C-98-143 98-143 88-18', 15) +
    shape('M-98-16V-4Q0 14 98-4V-16Z', VELVET.dark) +
    oval(0, -16, 98, 10, WOOD.light),
  copies(FIDDLER, '-58,-16,.85 -24,-20,.8'),
  copies(
    bunny(
      VELVET,
      line('M22-2 16-52Q30-40 44-48Z', GILT.dark, 3.4),
      line('M24-10V-46M29-18V-44M34-26V-45', WHITE, 1),
    ),
    '64,-15,-.85',
  ),
  copies(bunny(AZURE, line('M15-21 24-36', WHITE, 1.6)), '8,-6,-.95'),
);

const COACH = prop(
  130,
  104,
  shadow(60, SHADE) + glow(0, -50, 70) + line('M-46-26H44L72-14', GILT.dark, 4),
  shape('M-38-78Q-52-24 0-22T38-78Z', VELVET.face, 2) +
    shape('M-44-78Q0-102 44-78Z', GILT.face, 2) +
    put(0, -98, shape(STAR, GILT.light), { scale: 0.8 }),
  box(-16, -72, 32, 28, 9, LAMPLIGHT) +
    oval(0, -52, 9, 8, WHITE) +
    line('M-4-58-5-69M4-58 5-69', WHITE, 4.5) +
    dots('-3,-53 3,-53', DEEP, 2.4),
  line('M-30-68v16M30-68v16', GILT.face, 3) + wheel(-34, 21) + wheel(36, 16),
);

/** The chapter's idea: two players take letters from one hat, in turn. */
const PICKERS = prop(
  130,
  90,
  put(0, 0, TOP_HAT, { scale: 1.3 }) + glow(0, -50, 56, 'green'),
  put(-46, 0, bunny(MINT).art) + copies(bunny(VELVET), '46,0,-1'),
  put(-18, -56, letterTile('A'), { scale: 0.75, turn: -16 }) +
    put(16, -68, letterTile('R'), { scale: 0.75, turn: 14 }) +
    sparkles(GILT.face, [2, -42, 0.5], [-12, -84, 0.6]),
);

const STARGAZER = bunny(
  AZURE,
  line('M32-34 22 0M32-34 42 0', WOOD.light, 2.4) +
    line('M16-33 34-41', GILT.dark, 5) +
    line('M34-41 52-49', GILT.face, 9),
);

const STAR_LAMP = prop(
  30,
  84,
  glow(0, 0, 44, 'warm', 16) +
    line('M0-2V-62M-6-1H6', GILT.dark, 3.4) +
    glow(0, -72, 42) +
    put(0, -72, shape(STAR, GILT.light, 1), { scale: 1.25 }),
);

const BALUSTRADE = prop(
  110,
  50,
  shadow(58, SHADE) +
    line('M-33-10H34', MARBLE.dark, 8, '0 11') +
    band('M-35-14H37', MARBLE.dark, 22, '4 7') +
    line('M-46-25H46M-46-2H46', MARBLE.face, 5),
  pair(box(40, -30, 16, 32, 2, MARBLE.light) + put(48, -30, bush(YEW, VELVET.light).art, { scale: 0.5 })),
);

const GUESTS = prop(
  84,
  66,
  put(
    -20,
    0,
    bunny(FELT, dots('17,-34 24,-31 22,-39', VELVET.light, 7), line('M15-20 21-32', MINT.dark, 2)).art,
  ),
  copies(
    bunny(GILT, shape('M-8-16-18 0H18L8-16Z', GILT.face, 1), line('M-6-24Q1-19 7-24', WHITE, 3, '0 3.4')),
    '24,0,-1',
  ),
);

const ENVELOPE = 'M-10-34C-70-90-34-128 0-128S70-90 10-34Z';
const BALLOON = prop(
  90,
  130,
  glow(0, -60, 80) +
    shape(ENVELOPE, MINT.face) +
    shape('M-5-34C-34-90-18-128 0-128S34-90 5-34Z', IVORY.light) +
    put(0, -90, shape(STAR, VELVET.face), { scale: 1.3 }),
  line('M-10-34-12-14M10-34 12-14', IVORY.light, 1.4) +
    put(0, 0, bunny(VELVET).art, { scale: 0.55 }) +
    box(-14, -14, 28, 15, 4, WOOD.light),
);

const TREE = tree(YEW, GLASS.yellow);
const TWINKLE = prop(16, 16, glow(0, -8, 16), sparkles(GILT.light, [0, -8, 0.6]));
const [ROSE_BURST, MINT_BURST] = [firework(VELVET.light, 'pink'), firework(MINT.face, 'green')];

export const opera = (land: Land): string =>
  scene(land, 4, {
    heavens:
      glow(700, 120, 500, 'violet', 130) +
      copies(ROSE_BURST, '350,100 860,70,.6') +
      copies(MINT_BURST, '250,160,.6 800,140,.7') +
      line('M420 40 500 70', '#fff6c880', 2) +
      sparkles(WHITE, [502, 71, 0.8]),
    distance: copies(FAR_ROOFS, '280,252,.6 600,254,-.6'),
    fringe: [TREE, pine(YEW)],
    flat: [[prop(0, 0, mesa(330, 22, MARBLE, FELT).art), '170,268,.95', '1035,392']],
    road: carpeted(land, MARBLE, VELVET),
    standing: [
      [OPERA_HOUSE, '170,222,.86', '1035,345,.98'],
      [challenger(owl), '520,255', '1115,645,1.1'],
      [ORCHESTRA, '435,480,1.05', '755,650,1.15'],
      [COACH, '120,715,1.05', '190,640,1.15'],
      [FOUNTAIN, '295,690', '440,445,1.1'],
      [PICKERS, '400,880,.95', '960,720,1.2'],
      [STARGAZER, '245,440,.95', '310,705,1.15'],
      [GUESTS, '70,590,.9', '735,475,.9'],
      [BALUSTRADE, '530,880,.9', '300,745 396,745'],
      [STAR_LAMP, '30,470 545,660 235,905,.8', '100,520 510,720 560,370,.9 1020,590'],
      [
        TREE,
        '570,370,.8 10,560,.8 580,810,.9',
        '110,790,1.2 560,840,1.2 1130,830,1.2 320,335,.75 630,305,.6',
      ],
    ],
    wild: [
      [
        [pine(YEW), bush(YEW, VELVET.light), bush(YEW, GILT.light)],
        { count: 10, scale: [0.55, 0.85], crowding: 0.3 },
      ],
      [[TWINKLE, bellflowers(GLASS.yellow, YEW.light)], { count: 26 }],
    ],
    air:
      land.shape === 'tall'
        ? copies(ROSE_BURST, '370,50,.7') + copies(BALLOON, '500,112,.8')
        : copies(BALLOON, '130,200,.8'),
  });
