// Sculpture Garden: the visit starts at the ticket booth, and winds past the fountain to the museum's door.
import { copies } from '../../night/paints';
import { clipped, gradient, shadow, symbol, type Land } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { birds, clouds, dapples, farHills, grass, nearHills } from '../../taquin/map/ground';
import {
  arch,
  band,
  BLUE,
  dots,
  footing,
  GOLD,
  LEAF,
  PINK,
  prop,
  RED,
  SHADE,
  solid,
  TEAL,
  VIOLET,
} from '../../taquin/map/paint';
import { CHERRY_TREE, DAISIES, LUPINS, ROSE_BUSH, THICKET, TUFT } from '../../taquin/map/plants';
import { bench, easel, plinth, vase } from './furniture';
import { GILDING, GLAZE, MARBLE, VELVET } from './materials';
import { alps, framed } from './paintings';
import { layOut } from './room';
import { BALLOON, BERET, BRUSH, carving, MAGNIFIER, raccoon } from './visitors';

const FOUNTAIN = prop(
  240,
  210,
  oval(0, -36, 128, 50, '#fbe8d8') + oval(4, -30, 108, 38, SHADE),
  oval(0, -34, 104, 36, MARBLE[2]) + oval(0, -46, 104, 36, MARBLE[0]),
  oval(0, -46, 92, 28, '#38a8d8') + oval(0, -42, 86, 23, '#68d4ec'),
  line('M-70-40h22M40-34h26M-20-26h30', '#fff', 2),
  shape('M-20-44Q-6-56-9-88H9Q6-56 20-44Z', MARBLE[1]),
  solid('M-46-104H46Q36-80 0-80T-46-104Z', MARBLE, 5) +
    oval(0, -104, 46, 9, MARBLE[0]) +
    oval(0, -104, 39, 6, '#68d4ec'),
  put(0, -104, carving(MAGNIFIER)),
  line(
    'M-44-104Q-68-104-70-50M44-104Q68-104 70-50M-26-96Q-38-84-38-38M26-96Q38-84 38-38',
    '#e8fcffcc',
    3.5,
    '16 6',
  ),
  dots('-70,-48 70,-48 -38,-36 38,-36', '#fff', 9),
);

const BOOTH = prop(
  120,
  160,
  footing(48),
  box(-46, -92, 92, 92, 0, '#ffe0e4') + box(30, -92, 16, 92, 0, SHADE),
  shape(arch(-4, -36, 54, 50), VELVET[2]),
  put(-4, -16, raccoon(TEAL).art, { scale: 0.9 }),
  box(-46, -36, 92, 36, 0, VELVET[1]) + box(-52, -40, 104, 7, 3, GILDING[1]),
  box(-22, -26, 36, 18, 3, '#fff6e0') + line('M4-24v14', VELVET[1], 2, '1 4'),
  shape('M-62-92Q-16-108 0-142 16-108 62-92Z', '#e0478f'),
  shape('M-38-92Q-8-112 0-142-2-112-13-92ZM38-92Q8-112 0-142 2-112 13-92Z', '#fff'),
  line('M-56-91H58', '#a82a68', 12, '0 14') +
    line('M0-142v-18', GILDING[2], 2) +
    shape('M0-161 20-155 0-149Z', GOLD[1]),
);

const MOBILE = prop(
  130,
  140,
  shadow(50),
  shape('M-40 0Q-10-40 0-104 8-44 42 0H24Q2-50-22 0Z', RED[1]) +
    shape('M0-104Q8-44 42 0H32Q6-40 0-104Z', RED[2]),
  line('M-52-96Q0-112 44-124M-52-96v18M44-124v22M24-96l40-10', '#3d2748', 2),
  disc(-52, -66, 15, BLUE[1]) + shape('M14-96H34L24-74Z', GOLD[1], 2) + disc(64, -104, 9, '#fff'),
);

const HOOP = solid('M-24-4C-46-50-6-78 18-58S34-4 16 0ZM-6-22C14-16 16-48 0-46S-14-28-6-22Z', TEAL, 5);
const STACK =
  solid('M-18 0V-26H18V0Z', VIOLET, 5) +
  solid('M0-54a14 14 0 1 0 .1 0', GOLD, 4) +
  solid('M-16-54 0-80 16-54Z', PINK, 4);

const TOPIARY = prop(
  46,
  100,
  shadow(22),
  line('M0-16V-80', '#84502b', 4),
  copies(solid('M0-20a20 20 0 1 0 .1 0', LEAF, 5), '0,-42 0,-72,.72 0,-93,.45'),
  solid('M-15-18H15L11 0H-11Z', MARBLE, 4),
);

const ROSE_ARCH = prop(
  120,
  120,
  shadow(58),
  line('M-44-2V-70a44 44 0 0 1 88 0V-2M-34-2V-70a34 34 0 0 1 68 0V-2', MARBLE[0], 4),
  line('M-41-20V-70a40 40 0 0 1 81 0v30', LEAF[2], 19, '0 14') +
    line('M-43-23V-72a40 40 0 0 1 81 0v30', LEAF[1], 13, '0 14'),
  line('M-38-30V-70a40 42 0 0 1 80 0v26', '#ff5c9c', 9, '0 21'),
  put(0, -2, bench(raccoon(PINK).art).art, { scale: 0.66 }),
);

const BED = 'M0-66 88-34 0-2-88-34Z';
const PARTERRE = prop(
  190,
  80,
  shape(BED, '#a86848') + line(BED, LEAF[2], 18),
  put(0, -5, line(BED, LEAF[1], 14) + line(BED, LEAF[0], 5, '0 11')),
  copies(
    dots('0,0 10,-4 -10,-4 0,-8', '#ff5c9c', 9) + dots('0,-1 10,-5 -10,-5 0,-9', '#ffe0e4', 3),
    '-42,-31 42,-31 0,-45 0,-16',
  ),
  copies(dots('0,0 9,0 -9,0', GOLD[1], 8), '-18,-35 18,-35'),
);

const WINDOW = symbol(
  shape(arch(0, 0, 28, 50), MARBLE[0]),
  shape(arch(0, -3, 20, 43), '#78b8e8'),
  line('M0-4V-45M-9-28H9', MARBLE[0], 2),
);

const MUSEUM = symbol(
  solid('M-50-116C-50-184 50-184 50-116Z', TEAL, 9) +
    line('M0-168v-16', GILDING[1], 5) +
    box(-56, -120, 112, 24, 2, MARBLE[1]),
  box(-190, -76, 380, 76, 0, '#ffc6d5') +
    box(-194, -84, 388, 10, 2, MARBLE[0]) +
    band('M-188-89H190', MARBLE[0], 10, '4 6'),
  copies(WINDOW, '-164,-14 -126,-14 -90,-14 90,-14 126,-14 164,-14'),
  box(-68, -84, 136, 84, 0, VELVET[1]) + shape(arch(0, 0, 30, 54), GILDING[1]),
  band('M-66-42H70', MARBLE[0], 84, '11 19.5'),
  shape('M-80-82 0-120 80-82Z', MARBLE[0], 2) +
    shape('M-52-87 0-111 52-87Z', MARBLE[2]) +
    disc(0, -96, 7, GILDING[1]),
  box(-84, -6, 168, 9, 2, MARBLE[1]),
);

const HEDGE =
  band('M0 246H1200', LEAF[2], 26) +
  line('M0 234H1200', LEAF[1], 22, '0 17') +
  line('M4 229H1200', LEAF[0], 7, '0 17');

const distance = (): string =>
  clipped(
    'M0 0H1200V250H0Z',
    box(0, 0, 1200, 250, 0, gradient(0, 220, '#68b8f0', '#c0dcf8', '#ffe0e4')) +
      disc(150, 110, 56, '#fffbd055') +
      disc(150, 110, 34, '#fff8c4') +
      clouds([260, 140, 0.8], [480, 80, 0.7], [790, 110, 0.6]) +
      birds(340, 60) +
      farHills(170, 196, 160, 190) +
      nearHills(200, 190, 216, 204),
  ) +
  copies(CHERRY_TREE, '60,232,.5 130,236,.6 330,232,.45 400,236,.55 770,236,.55') +
  HEDGE +
  put(990, 264, MUSEUM, { scale: 1.02 });

const FACADE =
  box(0, 0, 600, 92, 0, '#ffc6d5') +
  box(0, 78, 600, 15, 0, MARBLE[1]) +
  box(0, 93, 600, 8, 0, SHADE) +
  copies(WINDOW, '36,72 146,72 256,72 560,72') +
  copies(
    shape('M-13 12H13V68L0 58-13 68Z', VELVET[1]) + disc(0, 34, 8, GILDING[1]) + disc(0, 34, 5, GLAZE),
    '91,0 201,0 320,0',
  );

const flagstones = ({ path }: Land): string =>
  line(path, '#2f7f3c33', 64) +
  line(path, '#d8a8a8', 54) +
  band(path, '#fff4ec', 48, '25 3') +
  band(path, '#ffd6d8', 48, '25 59') +
  line(path, '#d8a8a8', 2, '28 28');

export const garden = (land: Land): string =>
  layOut(land, {
    floor: grass(land, 'M0 0H1200V1000H0Z') + dapples(land, '#3f9f4420', 6) + dapples(land, '#f0ffa028', 5),
    wall: land.shape === 'tall' ? FACADE : distance(),
    isFirst: true,
    gloom: '#1c7048',
    flat: [[PARTERRE, '130,690', '850,400 300,740,1.1']],
    road: flagstones(land),
    standing: [
      [FOUNTAIN, '430,450', '510,660,1.1'],
      [BOOTH, '510,890,.95', '150,396,.95'],
      [ROSE_ARCH, '290,350,.75', '700,690,.9'],
      [MOBILE, '80,250,.9', '1060,680,1.05'],
      [plinth(HOOP, 110), '290,690', '260,370,.9'],
      [plinth(STACK, 120), '550,620', '720,340,.9'],
      [plinth(carving(disc(2, -8, 10, GILDING[1])), 130), '545,270,-.85', '910,750,1.1'],
      [plinth(vase(BLUE)), '40,480,.9', '970,380,.8'],
      [easel(framed(alps)), '130,575,.85', '160,720'],
      [raccoon(BLUE, BRUSH, BERET), '72,590', '96,730,1.1'],
      [raccoon(GOLD, BALLOON), '410,880,.85', '850,470,.85'],
      [raccoon(VIOLET, MAGNIFIER), '356,668,-1', '1000,750,-1.1'],
      [TOPIARY, '190,150,.8 566,510,.9 40,770', '360,650 1130,350,.8 46,380,.8 440,470,.7'],
      [CHERRY_TREE, '40,990 580,790,.8', '800,800 1140,540,.75'],
      [THICKET, '', '40,822,1.8 430,826,1.4 560,826,1.2 1100,822,1.7'],
    ],
    strewn: [
      [[ROSE_BUSH], { count: 7, scale: [0.6, 0.9] }],
      [[DAISIES, LUPINS, TUFT], { count: 46, scale: [0.6, 0.9], crowding: 0.3 }],
    ],
  });
