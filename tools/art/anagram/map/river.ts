// The Riverboat: a paddle steamer with a stage on its deck, and a public that comes by boat.
import { CANDLE, ISLAND, PADS, SWAN, WILLOW } from '../../maze/map/waterside';
import { FAR_ROOFS, HOME_FRONT, house, WINDOW } from '../../night/buildings';
import { NOTES } from '../../night/lights';
import { bush, FIREFLY, REEDS, SMOKE } from '../../night/nature';
import { copies, glow, LAMPLIGHT, prop, radiating, WOOD } from '../../night/paints';
import { boat } from '../../night/things';
import { STAR, WHITE } from '../../pieces';
import type { Land } from '../../scenery';
import { box, disc, line, put, shape } from '../../svg';
import { band } from '../../taquin/map/paint';
import { fox } from '../rivals/fox';
import { AZURE, bulbs, FELT, GILT, IVORY, MINT, pennant, proscenium, tent, VELVET } from './cloths';
import { BALLOON_SELLER, bunny, challenger, FIDDLER, letterTile, spelled } from './folk';
import { firework, GREEN, scene } from './grounds';

const WAKE = '#c6f7ff';
const FUNNEL =
  box(-7, -60, 14, 60, 0, FELT.dark) +
  shape('M-7-56-13-72-4-66 0-74 4-66 13-72 7-56Z', GILT.face) +
  line('M-6-36H6', GILT.face, 3) +
  put(0, -74, SMOKE, { scale: 0.7 });

const STEAMER = prop(
  310,
  200,
  glow(0, -60, 190, 'warm', 110) + line('M-90 16H-40m20 0H60M-60 27H-10m24 0h30M-30 37H10', '#ffdf7e70', 4),
  copies(FUNNEL, '62,-112 92,-108,.9') + put(-84, -116, pennant(MINT.face)),
  box(-110, -72, 222, 48, 2, IVORY.face) + box(-98, -114, 200, 42, 2, IVORY.light),
  copies(WINDOW, '-86,-40,.9 84,-40,.9 -80,-84,.8 80,-84,.8'),
  line('M-104-116H108M-118-73H120', VELVET.face, 7) + bulbs('M-116-73H120') + bulbs('M-102-116H108'),
  box(-62, -124, 124, 98, 6, GILT.dark) +
    shape('M-64-120Q0-176 64-120Z', VELVET.face, 3) +
    bulbs('M-62-122Q0-174 63-122'),
  put(
    0,
    -32,
    proscenium(
      VELVET,
      FELT.dark,
      put(-4, -1, bunny(MINT, put(22, -36, NOTES, { scale: 0.55 })).art, { scale: 0.85 }),
    ),
    { scale: 1.16 },
  ),
  put(0, -132, shape(STAR, GILT.face, 1), { scale: 1.1 }),
  shape('M-124-30H124Q146-32 160-42 150-4 120 2H-116Z', FELT.face, 2) +
    line('M-124-29H124Q146-31 160-41', GILT.face, 4) +
    line('M-80-13H120', LAMPLIGHT, 7, '0 24'),
  put(
    -124,
    -32,
    disc(0, 0, 34, VELVET.dark) +
      radiating(10, line('M0 0V-38', VELVET.light, 4) + line('M-4-38H4', IVORY.light, 4)) +
      line('M0-25a25 25 0 1 0 .1 0', GILT.face, 3) +
      disc(0, 0, 8, GILT.face),
  ),
  line('M-158 2H-96', WHITE, 13, '0 10') + line('M-90 4H130m8-3h16', WAKE, 3, '30 9'),
);

const STILT_HOUSE = prop(
  130,
  160,
  line('M-50 3H-20M10 0H70', WAKE, 2) + line('M-44 0V-24M-8 2V-24M30 2V-24M62-6V-30', WOOD.dark, 6),
  shape('M-56-20H40L74-36H-30Z', WOOD.light, 3) +
    put(0, -26, house(AZURE, VELVET, HOME_FRONT).art, { scale: 0.9 }),
);

const raft = (load: string): string =>
  line('M-60 6H-20M10 9H58', WAKE, 2) +
  line('M-48-1H48', WOOD.dark, 9) +
  line('M-48-5H48M-44-12H46', WOOD.light, 6.5) +
  load;

const BAND = prop(
  116,
  74,
  raft(
    copies(FIDDLER, '-28,-8,.95') +
      copies(bunny(VELVET, shape('M8-31 26-34 34-44V-22L26-30Z', GILT.face, 1)), '20,-8,.95'),
  ),
);

/** The chapter's idea: the one letter that has to be landed. */
const ANGLER = prop(
  130,
  90,
  boat(bunny(GILT)).art + line('M6-26Q30-84 62-80', WOOD.light, 2.4) + line('M62-80v24', WAKE, 1),
  glow(62, -42, 36, 'green') +
    put(62, -42, letterTile('E', MINT), { turn: 14, scale: 0.9 }) +
    line('M58-20v4M68-16v5M48 0H78', WAKE, 2.4),
);

const FLOTSAM = prop(
  130,
  40,
  spelled('BOAT'),
  line('M-70-1q9 5 18 0t18 0 18 0 18 0 18 0 18 0 18 0 14 0', '#6cd0d8', 6),
);

const BUOY = prop(
  30,
  52,
  glow(0, -42, 30) +
    line('M-18 2H18', WAKE, 2) +
    shape('M-12 0-5-34H5L12 0Z', VELVET.face, 1) +
    line('M-7-17H7', IVORY.light, 7) +
    disc(0, -41, 6, LAMPLIGHT),
);

const pontoon = ({ path }: Land): string =>
  put(0, 10, line(path, '#6cd0d838', 70)) +
  put(0, 5, line(path, WOOD.dark, 54)) +
  line(path, VELVET.face, 55) +
  band(path, IVORY.light, 55, '18 18') +
  line(path, WOOD.face, 43) +
  band(path, '#e8bc80', 43, '10 2');

export const river = (land: Land): string =>
  scene(land, 1, {
    heavens:
      copies(firework(VELVET.light, 'pink'), '900,110,.8') +
      copies(firework(GILT.face, 'warm'), '990,150,.5'),
    distance: copies(FAR_ROOFS, '130,248,.8 520,252,-.7 880,246 1000,250,-.8'),
    fringe: [REEDS, bush(GREEN, GILT.light)],
    flat: [[ISLAND, '545,165,.8 30,860,.6', '140,745,.95 1020,335,.75']],
    road: pontoon(land),
    standing: [
      [STEAMER, '190,405,.98', '685,618,1.02'],
      [prop(116, 130, raft(put(0, -6, challenger(fox).art))), '100,200,.9', '1060,735,1.05'],
      [STILT_HOUSE, '520,690,.95', '300,440,1.1'],
      [STILT_HOUSE, '', '1070,465,.8'],
      [BAND, '370,690', '870,735,1.1'],
      [ANGLER, '250,640,.9', '340,735,1.15'],
      [FLOTSAM, '205,865,.9', '690,745'],
      [
        boat(prop(0, 0, copies(bunny(VELVET), '-10,2') + copies(bunny(AZURE), '20,2,.8'))),
        '60,490,.85',
        '520,700,1.1',
      ],
      [boat(BALLOON_SELLER), '385,135,-.85', '420,370,-.8'],
      [WILLOW, '550,150,.85 20,848,.7', '130,720,1.05 1000,315,.7'],
      [tent(MINT), '', '1060,322,.45'],
      [SWAN, '530,520,-.9', '170,320,.8 960,650,-.8'],
      [BUOY, '560,330 345,880', '455,690 790,290,.7 105,530 965,460,.9'],
    ],
    wild: [
      [[CANDLE], { count: 11, scale: [0.6, 0.95] }],
      [[PADS, REEDS], { count: 13, scale: [0.6, 1] }],
      [[FIREFLY], { count: 10 }],
    ],
  });
