// Boulder Quarry: sandstone terraces, a mine, a crane and a geode, along the rails of the ore carts.
import { GLASS } from '../../../../src/objects/trigame/glass';
import { boulder, crystals, mesa, pebbles, pool, prism, tuft } from '../../night/nature';
import { copies, DEEP, glow, LAMPLIGHT, METAL, prop, SHADE, STONE, tones, WOOD } from '../../night/paints';
import { BARREL, CAMPFIRE, LAMP, LANTERN } from '../../night/things';
import { sparkles, WHITE } from '../../pieces';
import { shadow, symbol, type Land } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { CRATE, mouse } from './folk';
import { SANDSTONE, scene } from './grounds';

const { cyan, violet, yellow, red, green } = GLASS;

const LEDGE = tones('#f5c08e', '#b87880', '#8c5470');
const [CRAG, BLUFF, STACK] = [
  mesa(280, 84, SANDSTONE, LEDGE),
  mesa(180, 52, SANDSTONE, LEDGE),
  mesa(92, 46, SANDSTONE, LEDGE),
];
const ROCK = boulder(STONE);
const [QUARTZ, AMETHYST, RUBY] = [crystals(cyan, 'cyan'), crystals(violet, 'violet'), crystals(red, 'warm')];

const HELMET = shape('M-3-40Q4-50 12-38Z', yellow.face, 1.5) + glow(13, -42, 14) + disc(12, -42, 2.4, WHITE);
const MINER = mouse(
  cyan,
  HELMET,
  line('M9-12 27-40', WOOD.light, 2.6),
  shape('M16-47Q32-48 39-31 29-41 16-47Z', STONE.light, 1),
);

const LADDER =
  line('M-7 0-3-76M7 0 10-76', WOOD.dark, 3) +
  line('M-6-8H7M-6-20H8M-5-32H8M-4-44H9M-4-56H9M-3-68H10', WOOD.light, 2.4);

const MINE = prop(
  280,
  200,
  CRAG.art + put(-24, -112, BLUFF.art) + copies(AMETHYST, '80,-108,.7') + copies(ROCK, '-96,-110,.5'),
  copies(
    line('M0 0 8-6 15-3 24-10', cyan.pale, 3) + sparkles(WHITE, [24, -10, 0.5]),
    '-104,-50 -62,-136,.8 10,-128,.7',
  ),
  put(70, -6, LADDER, { scale: 1.15 }),
  shape('M-46 0-42-62H22L26 0Z', DEEP) + glow(-10, -24, 44),
  copies(prism(yellow), '-24,-14,.4 -15,-16,.55 4,-16,.35'),
  line('M-30 16-20-12M12 16 2-12', STONE.light, 2.5) + line('M-32 11H14M-28 2H10M-24-6H6', WOOD.face, 3),
  line('M-46 0-42-64M26 0 22-64M-42-46-28-62M22-46 8-62', WOOD.dark, 8) +
    line('M-48 0-44-62M24 0 20-62', WOOD.face, 4),
  box(-56, -74, 92, 13, 3, WOOD.face) + line('M-53-72H33', WOOD.light, 3),
  copies(LANTERN, '-60,-46,.8 40,-46,.8'),
);

/** The quarry's pride: a mouse's head, half cut from the living rock. */
const MONUMENT = prop(
  190,
  190,
  BLUFF.art,
  copies(
    disc(0, 0, 33, SANDSTONE.face) + disc(-2, -2, 30, '#f5c08e') + disc(1, 2, 20, SANDSTONE.face),
    '-44,-160',
  ),
  shape('M14-150 22-188 56-196 82-176 78-138 46-122Z', SANDSTONE.light) +
    shape('M56-196 82-176 78-138 46-122 58-164Z', SANDSTONE.face),
  shape('M-46-66-36-92H38L52-68 6-58Z', SANDSTONE.dark),
  shape('M-50-112Q-50-160 0-160T50-112Q44-80 0-72-44-80-50-112Z', SANDSTONE.light),
  shape('M-50-112Q-50-160 0-160 22-160 28-146 36-100 0-78-42-84-50-112Z', '#f5c08e'),
  copies(oval(0, 0, 6, 8, cyan.dark) + disc(-1.5, -3, 2.6, WHITE), '-20,-120 17,-120'),
  shape('M-9-102H7L-1-94Z', SANDSTONE.dark, 2),
  line('M-1-94Q-5-84-13-89M-1-94Q3-84 11-89M-26-100-44-104M-25-94-40-90M24-100 42-104', SANDSTONE.face, 2),
  line('M60-4V-128M106-8V-128M60-14 106-62M106-66 60-116M56-64H110', WOOD.dark, 5) +
    line('M59-4V-128M105-8V-128M56-65H110', WOOD.light, 2) +
    line('M52-120H114', WOOD.light, 5),
  copies(MINER, '100,-122,-.8'),
);

const BLOCK = symbol(
  shape('M-18-22-8-30H26L16-22Z', STONE.light, 1) + box(-19, -22, 36, 23, 1, STONE.face),
  shape('M17-22 27-30V-7L17 1Z', STONE.dark) + line('M-12-14h7M2-7h8', STONE.dark, 1.5),
);
const BLOCKS = prop(88, 56, shadow(52, SHADE), copies(BLOCK, '-22,0 17,3 -3,-22'));

const CRANE = prop(
  150,
  170,
  shadow(52, SHADE),
  line('M-34 0-4-110 28 0M-24-38H18M-24-38 10-72H-14', WOOD.dark, 8) +
    line('M-35-2-5-110 27-2', WOOD.light, 3.5),
  line('M-44-84 84-164', WOOD.face, 8) + line('M-44-87 84-167', WOOD.light, 2.5),
  line('M-4-110V-146L-42-88M-4-146 82-166M84-160V-104L66-80M84-104 106-84', '#f5d9ac', 1.6),
  disc(84, -163, 7, METAL.face) +
    disc(-4, -109, 6, METAL.face) +
    put(82, -56, BLOCK) +
    copies(ROCK, '-44,-62,.5'),
  // A treadwheel drives it.
  disc(-6, -32, 31, '#3a2246') + glow(-6, -30, 34) + put(-6, -7, mouse(red).art, { scale: 0.85 }),
  line('M-6-63a31 31 0 1 0 .1 0', WOOD.face, 7) + line('M-6-63a31 31 0 1 0 .1 0', METAL.light, 3, '0 12.2'),
);

const GEODE = prop(
  124,
  100,
  shadow(68, SHADE) + glow(0, -44, 110, 'violet', 90),
  shape('M-52-4-62-46-40-86 4-100 46-84 64-44 52-2 0 4Z', STONE.dark, 2),
  shape('M-52-4-62-46-40-86 4-100 34-82 50-44 40-4 0 4Z', STONE.face, 1),
  shape('M-44-12-52-46-34-78 2-89 28-75 41-44 33-11-2-5Z', violet.light, 1),
  shape('M-38-16-45-46-30-72 1-82 24-70 34-44 28-15-2-11Z', '#43248e'),
  glow(-5, -44, 40, 'violet'),
  line('M-38-22-42-46-28-69 1-78 22-67 31-44 26-20', violet.shade, 9, '0 9'),
  put(-14, -77, prism(violet), { turn: 168, scale: 0.42 }) +
    put(12, -73, prism(violet), { turn: 200, scale: 0.32 }),
  copies(AMETHYST, '-22,-15,.62 14,-15,.55') + copies(QUARTZ, '-4,-11,.95'),
  sparkles(WHITE, [4, -54, 0.8], [-30, -70, 0.5]),
);

const ORE_CART = prop(
  60,
  56,
  shadow(32, SHADE) + copies(QUARTZ, '-8,-24,.65') + copies(RUBY, '12,-26,.5'),
  shape('M-27-32H27L21-8H-21Z', '#3a8fa0', 1) + shape('M12-32H27L21-8H9Z', '#22607a', 1),
  line('M-29-32H29', METAL.face, 4) + line('M-18-24h0M0-24h0M18-24h0', METAL.light, 2.5),
  copies(disc(0, 0, 7.5, DEEP) + disc(0, 0, 3.5, METAL.face), '-14,-6 14,-6'),
);

/** The chapter's idea: a rock does not move. */
const HEAVERS = prop(
  130,
  62,
  copies(ROCK, '28,0,1.35'),
  put(-30, 1, mouse(red, HELMET).art, { turn: 16 }) + put(-58, 3, mouse(green).art, { turn: 20 }),
  line('M-32-56-35-61M-24-58V-64M-16-57-13-62', cyan.light, 2),
);

const TENT = prop(
  100,
  64,
  shadow(56, SHADE) +
    shape('M-10-58 28-64 58-10 26 0Z', '#2f8a96', 1) +
    shape('M-46 0-10-58 26 0Z', '#5cc4bc', 1),
  shape('M-26 0Q-13-18-10-42-7-18 6 0Z', LAMPLIGHT) + glow(-10, -8, 40),
  line('M-10-58V-76M-46 0-56 4', WOOD.light, 2) + shape('M-9-76 8-71-9-66Z', red.face),
);

const SAND_HEAP = prop(
  84,
  44,
  line('M14-26 26-56M22-58l8 3', WOOD.light, 3),
  shape('M-44 0Q-22-12-8-36 0-44 8-34 22-10 46-2 0 10-44 0Z', '#f5cf9a'),
  shape('M2-39Q18-14 46-2 28 3 8 4 16-14 2-39Z', '#d09a80') + line('M-18-8h0M-6-18h0M-4-4h0', WHITE, 2),
);

const MESAS =
  shape('M-110 30-90-20H-64L-54-58H10L20-30H62L74-4H96L110 30Z', '#6a4a90') +
  shape('M-8-58H10L20-30H62L74-4H96L110 30H30L8-16Z', '#543c84');

function railway(land: Land): string {
  const sleeper = symbol(line('M0-21V21', WOOD.dark, 9), line('M-1-21V20', WOOD.face, 5.5));
  const [places, sleepers] = [land.along(9), land.along(19)];
  const rail = (side: number): string => {
    const points = places.map(({ x, y, turn }) => {
      const angle = (turn * Math.PI) / 180;
      return `${(x - side * Math.sin(angle)).toFixed(0)} ${(y + side * Math.cos(angle)).toFixed(0)}`;
    });
    return `M${points.filter((_, index) => index % 2).join(' ')}`;
  };
  const rails = rail(12) + rail(-12);
  return [
    put(0, 5, line(land.path, SHADE, 62)) + line(land.path, '#c48a7c', 60) + line(land.path, '#e6b48c', 50),
    ...sleepers.map(({ x, y, turn }) => put(x, y, sleeper, { turn })),
    put(0, 2, line(rails, '#4a4478', 5)) + line(rails, '#dfe4ff', 3),
  ].join('');
}

export const quarry = (land: Land): string =>
  scene(land, 1, {
    peaks: '200,226,.7 860,226,.9 1010,230,.75',
    distance: copies(MESAS, '130,244 470,248,-.9 620,250,.7 800,244,1.1 1085,246,-1'),
    fringe: [ROCK, boulder(SANDSTONE)],
    flat: [[pool(SANDSTONE, tones('#c6f7ff', '#22b4c4', '#167c9c'), STONE), '70,880,.62', '340,745,.9']],
    road: railway(land),
    standing: [
      [MINE, '135,415', '325,425,1.05'],
      [MONUMENT, '478,705,.98', '1020,440,1.1'],
      [CRANE, '255,680,.88', '590,650,1.05'],
      [GEODE, '345,385,.85', '830,735,1.1'],
      [CRAG, '560,175,.75', '170,880,.9'],
      [BLUFF, '10,200,.8', '860,312,.75 1060,840'],
      [STACK, '585,320,.8 15,660,.9', '150,315,.8 490,305,.7'],
      [BLOCKS, '335,716,.7', '680,660,.85'],
      [ORE_CART, '80,462,.9', '340,485 935,470,.9'],
      [MINER, '285,408,.85', '745,745 410,470,.9'],
      [HEAVERS, '240,868,.9', '695,452,.9'],
      [TENT, '330,108,.85', '985,690'],
      [CAMPFIRE, '395,128,.8', '1050,722'],
      [mouse(yellow), '430,122,-.85', '1095,716,-1'],
      [SAND_HEAP, '565,790,.9', '95,590 520,690,.8'],
      [LAMP, '400,915,.85 545,500,-.9', '490,628,.85 870,650,-.8'],
      [CRATE, '', '245,462,.85'],
      [BARREL, '30,440,.9', '930,665 210,445,.9'],
      [QUARTZ, '140,862,.8 560,112,.7', '215,700 490,775,1.1 870,255,.6'],
      [AMETHYST, '60,770', '905,770,.8 130,690,1.1'],
    ],
    wild: [
      [[ROCK, boulder(SANDSTONE)], { count: 9, scale: [0.5, 1.1], crowding: 0.4 }],
      [[QUARTZ, RUBY, AMETHYST], { count: 5, scale: [0.5, 0.8] }],
      [[pebbles(STONE), pebbles(SANDSTONE), tuft('#d09a70')], { count: 30 }],
    ],
  });
