// The Walled Garden: brick walls with gates and their levers, a glasshouse, and clipped beds.
import { bat, owl } from '../../../../src/objects/maze/guises';
import { pair } from '../../anagram/rabbit';
import { FOUNTAIN } from '../../night/buildings';
import { bush, tuft } from '../../night/nature';
import { arch, copies, COPPER, glow, METAL, prop, SHADE, STONE, WOOD, type Tones } from '../../night/paints';
import { WHITE } from '../../pieces';
import { shadow, symbol, type Land } from '../../scenery';
import { box, disc, line, oval, put, shape, tag } from '../../svg';
import { band, dots } from '../../taquin/map/paint';
import { GLASSHOUSE } from '../glasshouse';
import { awake, glowfly, LANTERN_POLE } from './folk';
import { LEVER, OPEN_GATE, SHUT_GATE, WALLS } from './gates';
import { coinsAlong, scene, TURF, WALL } from './grounds';
import {
  AQUA,
  BLOOM,
  CYPRESS,
  FAR_TREES,
  foxgloves,
  GOLD,
  HEDGE,
  hedgerow,
  LILAC,
  ROSES,
  SCARLET,
  SPARK,
} from './plants';

const CONSERVATORY = prop(230, 144, shadow(120, SHADE), glow(0, -40, 160, 'warm', 100), GLASSHOUSE);

const BED = 'M16-14H88L78-44H44Q36-22 16-22Z';
const bed = (flower: Tones): string =>
  shape(BED, flower.dark) +
  dots('36,-21 50,-26 64,-22 76,-24 56,-36 70,-36', flower.face, 8) +
  hedgerow(BED, 7);
const PARTERRE = prop(
  210,
  100,
  shape('M-104 0-80-100H80L104 0Z', '#a890b4', 5),
  tag('g', { transform: 'matrix(.9 0 0 .9 0 -48)' }, pair(bed(GOLD))) + pair(put(4, 2, bed(BLOOM))),
  put(0, -30, FOUNTAIN.art, { scale: 0.62 }),
);

const POT = symbol(
  shadow(16, SHADE),
  shape('M-12-18H12L8 0H-8Z', WALL.face, 1),
  line('M-13-18H13', WALL.light, 5),
);
const ball = (y: number, size: number): string =>
  disc(0, y, size, HEDGE.dark) +
  disc(-2, y - 2, size - 3, HEDGE.face) +
  disc(-size / 3, y - size / 3, size / 4, HEDGE.light);
const TOPIARY = prop(40, 84, line('M0-18V-70', WOOD.face, 3.5), POT, ball(-40, 17), ball(-70, 12));

const PEACOCK = prop(
  90,
  70,
  shadow(30, SHADE),
  ...[-78, -52, -26, 0, 26, 52, 78].map((turn) =>
    put(
      0,
      -14,
      symbol(
        shape('M0 0-11-38Q0-58 11-38Z', COPPER.face),
        dots('0,-39', GOLD.face, 11),
        dots('0,-39', '#2a39b8', 6),
      ),
      { turn },
    ),
  ),
  line('M-3-8V0M3-8V0', GOLD.dark, 2) +
    oval(0, -17, 9, 12, '#3a50ea') +
    line('M0-22Q-2-36 3-39', '#3a50ea', 7),
  shape('M6-42l7 3-7 2Z', GOLD.face) + dots('3,-40 -1,-47 3,-48', WHITE, 2.4),
);

const SUNDIAL = prop(
  44,
  56,
  shadow(22, SHADE),
  shape('M-15 0Q-2-10-8-32H8Q2-10 15 0Z', STONE.face, 1) +
    oval(0, -34, 21, 8, STONE.light) +
    oval(0, -35, 16, 5, METAL.face),
  shape('M-8-35 7-52V-35Z', METAL.light),
);

const GARDENER = glowfly(
  box(14, -24, 15, 13, 3, AQUA.face) +
    line('M28-15 38-25', AQUA.face, 3) +
    line('M42-22q5 4 6 14M44-26q9 4 11 16', AQUA.light, 1.6, '2 4'),
);

const DOVECOTE = prop(
  60,
  128,
  shadow(18, SHADE) + line('M0-2V-66M0-46-16-66M0-46 16-66', WOOD.face, 5) + glow(0, -84, 50),
  box(-22, -102, 44, 38, 2, '#f0dcc0') +
    box(12, -102, 10, 38, 1, '#bca0a8') +
    line('M-28-65H28', WOOD.light, 4),
  shape(arch(-11, -70, 6, 18) + arch(6, -70, 6, 18), '#e08a3a') +
    shape('M-30-100Q-8-108 0-128 8-108 30-100Z', COPPER.face, 2),
);

const ARBOUR = prop(
  100,
  96,
  shadow(50, SHADE) + glow(0, -40, 60, 'pink') + line('M-40 0V-50a40 38 0 0 1 80 0V0', HEDGE.dark, 16),
  line('M-41-4V-52a40 38 0 0 1 80 0V-4', HEDGE.face, 13, '0 10') +
    line('M-42-10V-52a40 38 0 0 1 80 0V-4', BLOOM.face, 7, '0 19 0 13'),
  line('M-28-34H28M-28-26H28M-30-14H30M-24-34V0M24-34V0', '#fff6e0', 3.4),
  copies(glowfly(), '-14,-10,.75 16,-10,-.75') + shape('M1-56-7-65Q-3-72 1-66 5-72 9-65Z', SCARLET.face, 1),
);

const PLOT = prop(
  0,
  0,
  shape('M-100 0-88-60H88L100 0Z', '#a890b4', 9),
  shape('M-100 0-88-60H88L100 0Z', TURF.face, 5),
);

const flagstones = (land: Land): string =>
  put(0, 5, line(land.path, SHADE, 60)) +
  line(land.path, WALL.dark, 56) +
  band(land.path, WALL.light, 55, '9 2') +
  line(land.path, '#8c7ca8', 41) +
  band(land.path, '#e0d4e4', 38, '27 3') +
  band(land.path, '#c8b8d8', 38, '27 63') +
  coinsAlong(land);

export const walled = (land: Land): string =>
  scene(land, 2, {
    heavens: glow(600, 240, 420, 'pink', 130),
    distance:
      copies(FAR_TREES, '120,232 420,236,-1 800,234 1080,236,-1') +
      copies(
        WALLS,
        Array.from({ length: 14 }, (_, index) => `${80 + index * 80},268,${index % 3 ? '' : '-'}.8`).join(
          ' ',
        ),
      ),
    fringe: [CYPRESS, ROSES],
    flat: [
      [PLOT, '420,420,1.4 475,888,1.15 110,185,1.15', '635,455,1.25 1010,745,1.25 190,745,1.2'],
      [PARTERRE, '175,700,1.1', '285,600,1.05'],
    ],
    road: flagstones(land),
    standing: [
      [CONSERVATORY, '425,395,1.2', '640,425,1.15'],
      [WALLS, '18,160,.9 188,160,.9', '890,670 1080,670,-1 560,765 740,765,-1'],
      [SHUT_GATE, '105,162', '985,672,1.15'],
      [WALLS, '388,872,.75 548,872,-.9', '985,500,.8'],
      [OPEN_GATE, '465,872,.95', '650,768,1.1 1060,502,.85'],
      [awake(owl), '195,113,.8', '1085,620,.9'],
      [awake(bat), '555,824,.8', '560,712,.9'],
      [LEVER, '300,885', '960,738,1.2'],
      [PEACOCK, '60,560,.95', '190,730,1.2'],
      [SUNDIAL, '405,630,.9', '410,745'],
      [ARBOUR, '350,700,.95', '285,465,1.05'],
      [DOVECOTE, '300,355,.85', '765,335,.75'],
      [GARDENER, '470,455', '585,470'],
      [ROSES, '540,455,.7', '1085,738,.8 1030,732,.7 660,475,.7'],
      [TOPIARY, '265,410,.9 575,420,.9 30,720 560,660', '95,730 285,740 490,300,.7 430,650'],
      [LANTERN_POLE, '60,380 305,120,.9', '780,640 140,600,-1 930,470,.8'],
      [
        CYPRESS,
        '560,230,1.1 515,200,.8 20,330 25,800',
        '100,370,.9 42,272,.8 1158,272,.8 345,830,1.3 830,830,1.2',
      ],
    ],
    wild: [
      [[ROSES, TOPIARY, bush(HEDGE, GOLD.light)], { count: 9, scale: [0.6, 0.85] }],
      [[foxgloves(BLOOM), foxgloves(LILAC), tuft(HEDGE.face)], { count: 14, scale: [0.6, 0.9] }],
      [[SPARK], { count: 10 }],
    ],
  });
