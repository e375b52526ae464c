// Clockwork Mill: a water mill under a clock, glass sails and ripe wheat, along riveted brass.
import { GLASS } from '../../../../src/objects/trigame/glass';
import { bellflowers, bush, FIREFLY, pine, pool, REEDS, tree, tuft } from '../../night/nature';
import { copies, COPPER, METAL, prop, SHADE, STONE, tones, WOOD } from '../../night/paints';
import { BARREL, boat, FENCE, LAMP } from '../../night/things';
import { shadow, symbol, type Land } from '../../scenery';
import { box, line, oval, put, shape } from '../../svg';
import { BOILER, gear, MILL, sunkenGear, TURNTABLE, WIND_UP_MOUSE, WINDMILL } from './clockwork';
import { CRATE, LANTERN_BEARER, mouse, porter } from './folk';
import { MEADOW, scene } from './grounds';

const { cyan, violet, yellow, red, green } = GLASS;

const AUTUMN = tones('#ffc85a', '#e08a3a', '#9c4c3c');
const LIME = tones('#a8dc7c', '#5cb070', '#2c7c60');
const POND = pool(tones('#63c084', '#2f8f72', '#12484e'), tones('#9fe4ff', '#2a94c8', '#1c6cac'), STONE);

const STALKS =
  line('M-9 0-12-20M0 2V-24M9 0 13-19M-4 1-6-14M5 1 7-13', '#b98a34', 1.8) +
  line('M-12-20-13-28M0-24V-33M13-19 15-27', '#ffd76a', 4.5) +
  line('M-6-14-7-21M7-13 8-20', '#e8ae44', 4.5);
const WHEAT = prop(
  150,
  64,
  shape('M-78-8Q-70-40-20-40 60-46 78-16 70 6 0 6-60 8-78-8Z', '#7c7038'),
  copies(
    STALKS,
    '-42,-28,.9 -16,-32 10,-30,.9 38,-30 -60,-14 -32,-14,-1 -4,-16,1.1 26,-14,-1 58,-14 -50,2,-1 -20,3 10,4,-1.1 42,2',
  ),
);

const SACK =
  shape('M-13 0Q-18-16-6-24L-9-31H8L5-24Q18-16 13 0Z', '#ecd2a8', 1) +
  shape('M5-24Q18-16 13 0H4Q10-12 5-24Z', '#bc9888') +
  line('M-6-24H6', WOOD.dark, 2.4) +
  shape('M-7-6H3L-7-16Z', cyan.shade);
const SACKS = prop(56, 36, shadow(32, SHADE), copies(SACK, '10,-3 -12,1,.9'));

const MECHANIC = mouse(
  red,
  line('M11-14 25-36', STONE.light, 3.5),
  line('M21-42a6 6 0 1 0 10 4', STONE.light, 3.5),
);
const GEAR_ROLLER = prop(
  84,
  50,
  oval(22, 0, 24, 5, SHADE),
  copies(gear(METAL), '22,-24,.6'),
  put(-16, 0, mouse(yellow).art, { turn: 8 }),
);

const LILY = prop(
  24,
  10,
  shape('M0 0 11-3Q6-8-4-6-14-4-11 2-2 7 10 3Z', MEADOW.light),
  shape('M-8-8-4-5-2-11 1-5 5-8Q3-1-2-1T-8-8Z', red.light),
);

const FAR_MILL =
  shape('M-10 20-6-30H6L10 20Z', '#2a3278') +
  line('M-20-48 20-12M18-50-18-10', '#2a3278', 5) +
  line('M0-8v3', '#ffdf7e', 3);
const FAR_WOOD = shape('M-60 20Q-62-8-42-8-36-26-18-16-4-34 12-16 32-24 38-6 60-8 60 20Z', '#27487e');

function brassWay(land: Land): string {
  const joint = symbol(
    line('M0-20V20', METAL.dark, 2) + line('M2-20V20', METAL.light, 1.4),
    line('M-6-14h0M-6 14h0M8-14h0M8 14h0', METAL.dark, 3.6),
    box(13, -4, 9, 8, 2, '#cf9230'),
  );
  return [
    put(0, 7, line(land.path, SHADE, 62)),
    put(0, 3, line(land.path, '#6b4020', 54)) + line(land.path, METAL.dark, 52),
    line(land.path, METAL.light, 45) + line(land.path, METAL.face, 40),
    ...land.along(36).map(({ x, y, turn }) => put(x, y, joint, { turn })),
  ].join('');
}

export const mill = (land: Land): string =>
  scene(land, 2, {
    peaks: '330,230,.7 880,226,.9 1030,226,1.05',
    distance:
      copies(FAR_MILL, '130,228 820,236,.8 1000,232') +
      copies(FAR_WOOD, '70,250 260,246,-1 380,252,.8 900,248 1110,246,-1'),
    fringe: [pine(LIME), tree(MEADOW, yellow), tree(AUTUMN, red)],
    flat: [
      [POND, '335,715,.56', '708,472,.47'],
      [POND, '', '330,790,-1'],
    ],
    road: brassWay(land),
    standing: [
      [MILL, '195,690,.84', '600,436,.9'],
      [WINDMILL, '490,440,1.05', '1000,660,1.2'],
      [TURNTABLE, '320,400,.95', '290,540,1.1'],
      [MECHANIC, '245,372,.9', '195,560'],
      [BOILER, '90,190', '385,660,.95'],
      [porter(green, violet), '400,445,-.85', '560,492,.9'],
      [WIND_UP_MOUSE, '250,118,.9', '815,640'],
      [mouse(violet), '190,128,.9', '750,650'],
      [GEAR_ROLLER, '370,868', '140,665'],
      [WHEAT, '520,880,.9 560,240,.8', '900,740,1.1 1060,770,1.2 1030,295,.6'],
      [SACKS, '90,706,.8 555,455,.8', '515,452,.8 935,660'],
      [boat(LANTERN_BEARER), '', '320,755'],
      [LILY, '372,680', '235,745 420,735 400,765,.8 740,440,.7'],
      [REEDS, '405,680,.8', '180,770 480,760 760,425,.7'],
      [sunkenGear(METAL), '340,275,.9 40,790,.9', '460,300,.7 1120,640,.8'],
      [sunkenGear(COPPER), '388,285,.55 560,690,.7', '85,345,.8 825,575,.7'],
      [FENCE, '470,890,.8', '975,785 1120,690,.9'],
      [LAMP, '70,400,.9 400,625,-.8 215,872,.8', '270,440,.9 690,660 880,560,.9'],
      [CRATE, '150,200,.8', '455,660,.85'],
      [BARREL, '30,200,.9', '1068,662'],
      [tree(AUTUMN, red), '45,620 20,330,.9 540,130,.9', '790,310,.7 90,810,1.2'],
      [tree(MEADOW, yellow), '20,540,.85 585,160,.8', '130,300,.6 560,830,1.1 760,820'],
    ],
    wild: [
      [
        [tree(MEADOW, yellow), tree(AUTUMN, red), pine(LIME)],
        { count: 4, scale: [0.65, 0.9], crowding: 0.4 },
      ],
      [[bush(MEADOW, yellow.pale), bush(AUTUMN, red.face)], { count: 7, scale: [0.55, 0.85], crowding: 0.4 }],
      [[bellflowers(red, MEADOW.light), bellflowers(cyan, MEADOW.light), tuft(MEADOW.face)], { count: 24 }],
      [[FIREFLY], { count: 12 }],
    ],
  });
