// The Big Top: a golden tent, a great wheel, and the acts at their practice.
import { GLASS } from '../../../../src/objects/trigame/glass';
import { awning } from '../../night/buildings';
import { bush, tree, tuft } from '../../night/nature';
import {
  arch,
  copies,
  DEEP,
  glow,
  LAMPLIGHT,
  prop,
  radiating,
  SHADE,
  tones,
  type Tones,
} from '../../night/paints';
import { BARREL } from '../../night/things';
import { sparkles, STAR, WHITE } from '../../pieces';
import { shadow, symbol, type Land } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { band, dots } from '../../taquin/map/paint';
import { pair } from '../rabbit';
import { lion } from '../rivals/lion';
import { AZURE, bulbs, canopy, FELT, GILT, IVORY, MINT, pennant, tent, VELVET } from './cloths';
import { BALLOON_SELLER, bunny, challenger, letterTile, wheel } from './folk';
import { BALE, carpeted, firework, GREEN, scene, starsAlong } from './grounds';

const GOLDEN = tones('#ffe070', '#f4b830', '#c8801a');

const BIG_TOP = prop(
  290,
  214,
  shadow(150, SHADE) + glow(0, -90, 200, 'warm', 150),
  line('M-126-74-150 2M126-74 150 2', IVORY.light, 1.5) +
    copies(canopy(VELVET, GOLDEN), '-76,-112,.55 76,-112,.55') +
    copies(pennant(MINT.face), '-76,-154 76,-154'),
  shape('M-118-80-124-4Q0 16 124-4L118-80Z', GOLDEN.light) +
    band('M-121-40Q0-24 121-40', VELVET.face, 72, '18.7 18.7') +
    shape('M84-80H118L124-4 88 2Z', '#50104030'),
  put(0, -84, canopy(VELVET, GOLDEN), { scale: 1.34 }) +
    bulbs('M-130-84Q0-54 131-84', 14) +
    bulbs('M0-188Q-24-118-76-76M0-188Q24-118 76-76', 14) +
    put(0, -188, pennant(FELT.light)),
  shape(arch(0, 7, 40, 84), FELT.dark) +
    bulbs('M-35 2V-37a35 35 0 0 1 70 0V3', 11) +
    shape(arch(0, 7, 28, 70), LAMPLIGHT),
  pair(shape('M0-63Q-28-62-28-34V7H-22Q-22-26 0-63Z', VELVET.dark)) +
    glow(0, 6, 80, 'warm', 24) +
    put(0, -88, shape(STAR, GILT.light, 1), { scale: 1.6 }),
);

const gondola = ({ face, dark }: Tones): string =>
  symbol(
    line('M0 0-8 14M0 0 8 14', IVORY.light, 1.4),
    shape('M-12 12H12Q12 26 0 26T-12 12Z', face),
    shape('M-10 5Q0-7 10 5Z', dark),
  );

const GREAT_WHEEL = prop(
  170,
  190,
  shadow(58, SHADE) + glow(0, -112, 120, 'pink'),
  put(
    0,
    -112,
    radiating(
      8,
      line('M0 0V-72L51-51M0-40 28-28', IVORY.light, 2.4) + dots('0,-40 0,-56 26,-62', GILT.light, 5),
    ),
  ),
  line('M-40-2 0-112 40-2M-26-38H26', FELT.dark, 7) +
    line('M-50-2H50', FELT.face, 8) +
    disc(0, -112, 11, VELVET.face) +
    dots('0,-112', GILT.face, 9),
  copies(gondola(MINT), '0,-184 72,-112 -51,-61') +
    copies(gondola(VELVET), '51,-163 0,-40 -72,-112') +
    copies(gondola(AZURE), '-51,-163 51,-61'),
);

const RING = prop(
  190,
  60,
  oval(0, -24, 94, 33, VELVET.dark) +
    oval(0, -31, 94, 33, IVORY.light) +
    band('M0-60a88 29 0 1 0 .1 0', VELVET.face, 10, '16 16') +
    oval(0, -30, 81, 24, '#f8d488'),
);

const HIDE = tones('#c0c4ec', '#989cd4', '#6c6cb0');
const ELEPHANT = prop(
  110,
  130,
  shadow(28, SHADE) + disc(0, -22, 23, AZURE.face) + put(0, -22, shape(STAR, GILT.light), { scale: 1.7 }),
  line('M-18-66-9-48M20-70 34-62', HIDE.dark, 13) +
    line('M-34-78q-10 2-9 14', HIDE.dark, 2.6) +
    oval(-4, -78, 32, 24, HIDE.face) +
    line('M-4-64 6-49', HIDE.face, 14),
  shape('M-22-99Q-8-106 6-101V-78Q-8-70-22-78Z', VELVET.face) + line('M-22-78Q-8-70 6-78', GILT.face, 3),
  disc(27, -96, 18, HIDE.face) +
    line('M38-92Q58-88 55-114', HIDE.face, 9) +
    oval(13, -95, 12, 16, HIDE.light) +
    oval(13, -94, 7, 10, '#f0b4d0'),
  dots('33,-100', DEEP, 3.6) +
    line('M36-85q5 4 10 2', WHITE, 3) +
    shape('M19-112 24-128 34-112Z', GILT.face, 1),
);

/** The chapter's idea: one of its letters is gold. */
const JUGGLER = prop(
  100,
  120,
  line('M-3-10V-26', IVORY.light, 3) + wheel(-3, 11) + put(-3, -22, bunny(AZURE).art),
  put(-36, -72, letterTile('T'), { scale: 0.7, turn: -24 }) +
    put(38, -70, letterTile('P'), { scale: 0.7, turn: 20 }),
  glow(0, -106, 44) +
    put(0, -106, letterTile('O', GOLDEN), { turn: 6 }) +
    sparkles(WHITE, [20, -122, 0.7], [-22, -104, 0.5]),
);

const CANNON = prop(
  140,
  90,
  put(
    -40,
    0,
    shadow(34, SHADE) +
      put(
        0,
        -24,
        box(-30, -13, 66, 26, 12, FELT.face) +
          line('M-14-12V12M34-13V13', GILT.face, 5) +
          line('M-6-7H26', FELT.light, 3),
        { turn: -30 },
      ) +
      wheel(-4, 15),
  ),
  dots('0,-46 12,-44 6,-58 18,-54', IVORY.light, 14) +
    put(26, -58, bunny(VELVET).art, { turn: 62, scale: 0.85 }) +
    sparkles(GILT.light, [30, -38, 0.6]),
);

const SEAL = prop(
  60,
  96,
  shadow(28, SHADE) +
    shape('M-22 0-17-22H17L22 0Z', MINT.dark, 1) +
    line('M-19-2-10-20 0-2 10-20 19-2', GILT.face, 2) +
    line('M-19-23H19', IVORY.light, 4),
  shape('M-26-38-14-32Q0-38 0-56 2-68 12-72 18-62 15-50 22-26 4-25H-16Z', '#46508c', 1) +
    line('M8-38l12 8', '#2c3468', 5) +
    dots('8,-61', WHITE, 3),
  disc(13, -84, 11, VELVET.light) + line('M13-93q-6 9 0 18', IVORY.light, 4),
);

const POPCORN = prop(
  70,
  86,
  shadow(34, SHADE) +
    glow(0, -48, 50) +
    box(-24, -64, 48, 28, 1, '#fff0b890') +
    dots('-16,-41 -7,-45 2,-42 10,-47 17,-41 0,-50', WHITE, 9),
  box(-26, -38, 52, 26, 3, VELVET.face) +
    line('M-24-38V-64M24-38V-64M26-30h12', GILT.face, 2.6) +
    put(0, -68, awning(FELT.face), { scale: 0.85 }) +
    wheel(-12, 12) +
    wheel(16, 9),
);

const TIGHTROPE = prop(
  170,
  130,
  line('M-80 0V-66M80 0V-66M-88-66h16M72-66h16', IVORY.light, 4) +
    band('M-80 0V-62M80 0V-62', VELVET.face, 4, '7 7') +
    line('M-80-66 0-56 80-66', GILT.light, 1.6),
  put(
    0,
    -56,
    bunny(
      MINT,
      line('M15-21 26-58', IVORY.light, 1.5),
      put(26, -56, canopy(VELVET, IVORY), { scale: 0.2, turn: 16 }),
    ).art,
    { turn: -7 },
  ),
);

const FLOOR = 'M-112-4Q-116-38-56-40 0-54 62-38 120-34 110 0 90 26 26 22-30 32-72 20-106 18-112-4Z';
const SAWDUST = prop(
  0,
  0,
  glow(0, -6, 190, 'warm', 90),
  shape(FLOOR, '#e8a44c'),
  line(FLOOR, '#e8a44c', 7, '0 9 0 14'),
  put(-4, -3, shape(FLOOR, '#f4c068'), { scale: 0.76 }),
);

const FAR_TENT = shape('M-50 20V-8Q-14-16 0-44 14-16 50-8V20Z', '#6c3c70') + bulbs('M-44-6H45');
const TREE = tree(tones('#f8788c', '#c4426c', '#802858'), GLASS.yellow);

export const circus = (land: Land): string =>
  scene(land, 2, {
    heavens: glow(620, 230, 520, 'warm', 210) + copies(firework(GILT.face, 'warm'), '240,110,.7'),
    distance: copies(FAR_TENT, '130,236 420,240,.8 850,238 1040,236,1.1'),
    fringe: [TREE, tent(FELT)],
    flat: [
      [
        SAWDUST,
        '425,410,1.35 210,690,1.2 100,200,.8 420,875,1.15',
        '640,430,1.3 290,565,1.1 1010,750,1.1 430,735,1.1 800,735,.7 150,745,.8',
      ],
      [RING, '205,725', '290,600,1.05'],
    ],
    road: carpeted(land, IVORY, FELT) + starsAlong(land),
    standing: [
      [BIG_TOP, '425,420,1.02', '635,432,.98'],
      [GREAT_WHEEL, '100,205,.92', '1010,770,1.15'],
      [challenger(lion), '510,205,.95', '1020,530'],
      [ELEPHANT, '200,700', '285,570,1.15'],
      [JUGGLER, '370,690', '800,740,1.2'],
      [CANNON, '350,880', '430,755,1.2'],
      [SEAL, '50,680,.95', '425,660,.9'],
      [POPCORN, '520,880', '870,600'],
      [tent(MINT), '245,125,.7', '150,750,1.15'],
      [tent(FELT), '', '90,345,.7'],
      [BALLOON_SELLER, '45,480', '275,745,1.1'],
      [TIGHTROPE, '', '635,755'],
      [BALE, '575,690,.9', '900,770 195,620,.8'],
      [TREE, '20,360,.85 590,800,.8', '60,800'],
    ],
    wild: [
      [[BALE, BARREL, bush(GREEN, GILT.light)], { count: 8, scale: [0.6, 0.85] }],
      [
        [tuft(GREEN.dark), prop(16, 16, put(0, -6, shape(STAR, GOLDEN.light), { scale: 0.6 }))],
        { count: 20 },
      ],
    ],
  });
