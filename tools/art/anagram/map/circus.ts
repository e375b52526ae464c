// The Big Top: a golden tent, a great wheel, and the acts at their practice.
import { GLASS } from '../../../../src/objects/trigame/glass';
import { awning } from '../../night/buildings';
import { bush, tree, tuft } from '../../night/nature';
import { arch, copies, glow, LAMPLIGHT, prop, radiating, SHADE, tones, type Tones } from '../../night/paints';
import { BARREL } from '../../night/things';
import { STAR, WHITE } from '../../pieces';
import { shadow, symbol, type Land } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { band, dots } from '../../taquin/map/paint';
import { pair } from '../rabbit';
import { lion } from '../rivals/lion';
import { CANNON, ELEPHANT, GOLDEN, JUGGLER, SEAL, TIGHTROPE } from './acts';
import { AZURE, bulbs, canopy, FELT, GILT, IVORY, MINT, pennant, tent, VELVET } from './cloths';
import { BALLOON_SELLER, challenger, wheel } from './folk';
import { BALE, carpeted, firework, GREEN, scene, starsAlong } from './grounds';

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
