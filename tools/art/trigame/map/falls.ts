// Frozen Falls: a waterfall stopped in mid-air, skaters and an igloo, along a ribbon of ice.
import { GLASS } from '../../../../src/objects/trigame/glass';
import { HOME_FRONT, house } from '../../night/buildings';
import { boulder, crystals, mesa, pine, pool } from '../../night/nature';
import {
  arch,
  copies,
  DEEP,
  FLAME,
  glow,
  ICE,
  LAMPLIGHT,
  prop,
  SHADE,
  SNOW,
  tones,
  WOOD,
  type Tones,
} from '../../night/paints';
import { CAMPFIRE, FENCE, LAMP } from '../../night/things';
import { sparkles, WHITE } from '../../pieces';
import { clipped, gradient, shadow, symbol, type Land } from '../../scenery';
import { box, disc, faded, line, oval, put, shape } from '../../svg';
import { LANTERN_BEARER, mouse, pane } from './folk';
import { FIR, scene } from './grounds';

const { cyan, violet, yellow, red, green } = GLASS;

const SLATE = tones('#7c8fd6', '#5566b4', '#3c468e');
const TOP = tones(WHITE, '#e4f0fd', SNOW.dark);
const [CRAG, BLUFF] = [mesa(300, 92, SLATE, TOP), mesa(190, 64, SLATE, TOP)];
const PINE = pine(FIR, SNOW);
const LAKE = pool(
  tones(WHITE, SNOW.light, SNOW.dark),
  tones(WHITE, '#6cc8ee', '#4aa0de'),
  tones(WHITE, SLATE.light, SLATE.face),
);
const SHARDS = crystals(cyan, 'cyan');

const ICICLES =
  shape('M-20 0-16 18-12 2-7 28-2 2 3 14 7 2 13 22 18 0Z', ICE.light) +
  shape('M-7 28-2 2H-6ZM13 22 18 0H13Z', ICE.face);

/** 100 high, from its lip at the origin. */
const CASCADE = symbol(
  shape(
    'M-34-12Q0-20 34-12 42 0 42 30L46 100H-46L-42 30Q-42 0-34-12Z',
    gradient(-10, 100, ICE.light, ICE.face, ICE.dark),
  ),
  shape(
    'M-30-6-36 30-32 92-25 30ZM-12-8-16 30-10 74-5 30ZM10-8 6 30 13 96 18 30ZM28-6 27 26 35 66 36 26Z',
    '#e8fcff',
  ),
  line('M-21 24V96M0 40V98M24 50V96', '#3d9ad699', 2.5),
  shape(
    'M-37-12Q0-22 37-12L41 6 35 0 31 20 25 2 18 12 12 2 4 26-2 2-10 14-16 2-24 22-29 2-35 10-41 4Z',
    WHITE,
  ),
);
const SPRAY =
  shape(
    'M-62 6Q-66-10-50-10-46-26-30-16-20-30-6-16 8-28 20-14 36-26 44-10 64-12 62 6 0 18-62 6Z',
    SNOW.face,
  ) +
  shape(
    'M-58-2Q-58-10-48-8-44-24-30-13-20-28-6-13 8-26 19-11 36-24 42-8 20 2 4-4-14 4-28-4-42 4-58-2Z',
    WHITE,
  );

const FALLS = prop(
  300,
  250,
  CRAG.art + put(-6, -122, BLUFF.art),
  copies(PINE, '-102,-120,.7 98,-118,.8 -56,-206,.55 46,-204,.5'),
  copies(ICICLES, '-70,-99 -104,-110,.7 66,-98,-1.1 104,-108,.7 -56,-193,.7 44,-192,-.7'),
  glow(0, -80, 150, 'cyan'),
  shape('M-32-197Q-30-212-6-214 8-216 2-224H16Q24-212 14-208 20-202 20-197Z', ICE.face),
  put(-6, -190, CASCADE, { scale: 0.72 }) +
    shape('M-40-120H28L38-100H-38Z', ICE.face) +
    copies(SPRAY, '-6,-118,.62'),
  put(0, -92, CASCADE, { scale: 1.04 }) + copies(SPRAY, '0,12,1.05'),
  // A fish was caught in mid-leap.
  put(10, -44, shape('M-12 0Q0-10 10-1L17-7V6L10 2Q0 9-12 0Z', FLAME) + disc(-6, -1, 1.3, DEEP), {
    turn: 50,
  }),
  sparkles(WHITE, [-28, -58, 0.8], [30, -150, 0.6], [52, -26, 0.55]),
);

const DOME = 'M-54-4Q-54-68 0-68T54-4Q0 12-54-4Z';
const IGLOO = prop(
  116,
  72,
  shadow(62, SHADE) + shape(DOME, '#7fa6e4'),
  clipped(
    DOME,
    oval(-12, -34, 52, 46, SNOW.light),
    line(
      'M-54-22Q0-6 54-22M-46-42Q0-28 46-42M-30-58Q0-50 30-58M-34-16V0M-24-36-28-16M4-35V-14M32-38 36-18M-12-54-14-35M18-55 20-36M22-15V2',
      SNOW.dark,
      1.8,
    ),
  ),
  shape(arch(-8, 8, 23, 42), SNOW.dark) +
    shape(arch(-11, 9, 21, 40), WHITE) +
    shape(arch(-11, 9, 13, 30), FLAME),
  shape(arch(-11, 9, 9, 23), LAMPLIGHT) + glow(-11, 8, 56, 'warm', 34),
);

const SNOW_MOUSE = prop(
  56,
  84,
  shadow(28, SHADE) + line('M-16-32-34-44M16-32 32-46l1-6m-1 6 6 1', WOOD.dark, 2.4),
  copies(disc(0, 0, 21, SNOW.dark) + disc(-2, -2, 18.5, WHITE), '0,-19 -15,-68,.52 15,-68,.52 0,-52,.78'),
  line('M-16-70h0M14-70h0', '#ffb3cb', 11) +
    line('M-8-48-22-51M-8-46-21-43M6-48 20-51M6-46 19-43', WOOD.dark, 1),
  line('M-13-39Q0-33 13-39M8-36 12-22', red.face, 5.5),
  line('M-6-55h0M5-55h0M-2-24h0M-2-14h0', DEEP, 3.4) + disc(-1, -48, 3, FLAME),
);

const SCARF = line('M-6-25H7M-5-25Q-14-30-22-25', yellow.face, 4);
const skater = (coat: Tones): string =>
  put(0, 0, mouse(coat, SCARF).art + line('M-9 3H12l2-2', WHITE, 1.6), { turn: 12 });
const SKATERS = prop(
  130,
  54,
  faded(0.8, line('M-46 2Q-90 0-76-14T-30-6 34 10', WHITE, 1.6)),
  put(-30, 0, skater(red)) + put(40, 8, skater(violet), { scale: 0.8 }),
);

const ANGLER = prop(
  90,
  56,
  oval(32, -2, 17, 7, WHITE) + oval(32, -1, 13, 4.5, '#1c569c'),
  put(-14, 0, mouse(green, SCARF, line('M10-15 44-48', WOOD.face, 2)).art),
  line('M30-48 32-3', WHITE, 1) + disc(32, -6, 2.6, red.face),
);

/** The chapter's idea: glass that is frozen in. */
const ICE_BLOCK = prop(
  60,
  58,
  shadow(34, SHADE) + box(-26, -44, 44, 45, 3, ICE.dark) + put(-3, -7, pane(red), { scale: 1.1 }),
  box(-26, -44, 44, 45, 3, '#c6f7ff44') + shape('M18-44 30-54V-10L18 1Z', '#3a84c8'),
  shape('M-25-44-13-54H29L18-44Z', WHITE, 1.5) + line('M-2-38 12-24M7-38 12-33', '#fffc', 2.4),
);

const SLEDGE = prop(
  76,
  56,
  line('M-70-6-34 2M-66 2-40 7', SNOW.light, 3) + put(-2, -9, mouse(red, SCARF).art, { turn: -8 }),
  line('M-28 0H26Q38-2 34-13M-16 0V-8M14 0V-8', WOOD.dark, 3) + line('M-26-9H24', WOOD.light, 5),
);

const DRIFT = prop(
  70,
  18,
  shape('M-38 0Q-18-20 2-14 20-16 38 0 0 6-38 0Z', SNOW.face),
  shape('M-30-4Q-16-20 2-14 14-15 22-10-6-12-30-4Z', WHITE),
);
const TRACKS = prop(50, 16, line('M-22-2h3M-14-8h3M-6-3h3M2-10h3M10-6h3M18-13h3', '#7096d8', 3));

const CURTAIN = symbol(
  ...Array.from({ length: 24 }, (_, fold) => {
    const [x, y] = [fold * 19, Math.round(Math.sin(fold / 2.6) * 20 - fold)];
    return put(
      x,
      y,
      glow(0, -((fold * 7) % 16), 22 + (fold % 3) * 9, fold > 17 ? 'cyan' : 'green', 40 + ((fold * 11) % 30)),
    );
  }),
);
const AURORA = faded(0.7, copies(CURTAIN, '70,84 560,70,.7 1130,96,-.8')) + glow(600, 70, 520, 'violet', 60);

const ribbonOfIce = ({ path }: Land): string =>
  put(0, 5, line(path, '#6c90d6', 62)) +
  line(path, SNOW.light, 60) +
  line(path, '#2f84cc', 46) +
  put(0, 2, line(path, '#48b4e8', 40)) +
  put(0, 3, line(path, '#6cd0f4', 20)) +
  put(-6, -7, line(path, ICE.light, 2.4, '36 14 6 60')) +
  put(7, 11, line(path, ICE.light, 2, '18 70 44 30'));

function snowfall({ random, width, height }: Land): string {
  const flakes = (count: number): string =>
    Array.from(
      { length: count },
      () => `M${20 + random.below(width - 40)} ${20 + random.below(height - 90)}h0`,
    ).join('');
  return line(flakes(60), '#fffb', 2.6) + line(flakes(24), '#fffd', 4.4);
}

export const falls = (land: Land): string =>
  scene(land, 3, {
    heavens: AURORA,
    peaks: '170,226,1.05 420,230,.8 640,232,.7 800,226,1.1 1000,228,1.2',
    distance: copies(DRIFT, '130,262,2.6 520,264,-3 720,262,2.2 1050,264,-3.2'),
    fringe: [PINE],
    flat: [
      [LAKE, '190,492,.85', '265,488,.7'],
      [LAKE, '440,745,.9', '595,640,-1'],
    ],
    road: ribbonOfIce(land),
    standing: [
      [FALLS, '160,420,.9', '270,410,1.08'],
      [SKATERS, '430,700', '545,590,1.05'],
      [ANGLER, '225,472,.8', '655,606,.8'],
      [IGLOO, '490,165', '905,455'],
      [house(tones('#d4975a', '#a3643a', '#6b3a2c'), TOP, HOME_FRONT), '530,625,.8', '960,355,.85'],
      [SNOW_MOUSE, '360,125,.9', '810,385,.9'],
      [LANTERN_BEARER, '310,125,.85', '1010,700,-1'],
      [CAMPFIRE, '405,175,.8', '955,705'],
      [mouse(cyan, SCARF), '', '905,700'],
      [ICE_BLOCK, '375,412 338,428,.65', '595,480 645,490,.7'],
      [SLEDGE, '175,860', '220,700,1.1'],
      [SHARDS, '40,470,.9 300,690,.7 565,770,.8', '440,630,.9 130,430,.8 760,640,.7'],
      [FENCE, '460,625,.7', '1050,345,.7'],
      [LAMP, '70,620,.9 545,330,-.9 370,915,.85', '130,660,.9 835,665 1090,600,.9'],
      [
        PINE,
        '25,800,1.2 70,830 20,230 55,200,.8 580,470,1.1 575,230',
        '100,800,1.4 160,820,1.1 380,810,1.3 1090,790,1.4 1030,820,1.1 820,815,1.2',
      ],
    ],
    wild: [
      [[PINE], { count: 12, scale: [0.55, 1], crowding: 0.55 }],
      [[boulder(tones(WHITE, SLATE.light, SLATE.face))], { count: 5, scale: [0.45, 0.8] }],
      [[DRIFT, DRIFT, TRACKS], { count: 16, scale: [0.6, 1.1] }],
    ],
    air: snowfall(land),
  });
