// Enchanted Attic: a stroke of wet paint leads under the rafters, past pictures that have come alive.
import { MOON, paperLantern } from '../../night/lights';
import { copies } from '../../night/paints';
import { sparkles } from '../../pieces';
import { gradient, pattern, symbol, type Land } from '../../scenery';
import { box, disc, line, put, shape } from '../../svg';
import {
  band,
  BARK,
  BLUE,
  dots,
  flat,
  garland,
  GOLD,
  PINK,
  prop,
  RED,
  SHADE,
  TEAL,
  VIOLET,
} from '../../taquin/map/paint';
import {
  BOOKS,
  CLOCK,
  DUST_SHEET,
  ESCAPING_STARS,
  FLOATING_CANDLE,
  GROWING_TREE,
  LAST_PICTURE,
  paintPot,
  ROCKING_HORSE,
  SPILLING_SEA,
  TRUNK,
} from './atticProps';
import { GILDING, VELVET } from './materials';
import { blocks, framed, portrait, sunflowers } from './paintings';
import { everywhere, layOut, panelledWall } from './room';
import { BERET, BRUSH, MAGNIFIER, raccoon } from './visitors';

const BOARDS = pattern(
  240,
  84,
  box(0, 0, 240, 84, 0, '#74405c') +
    shape('M0 0H150V28H0ZM60 56H240V84H60Z', '#7e4860') +
    line('M0 0H240M0 28H240M0 56H240M0 84H240M150 0V28M210 28V56M60 56V84', '#542c50', 2) +
    line('M30 14h50M110 42h60M150 72h40', '#8c5468', 1.5) +
    dots('143,8 143,20 203,36 203,48 67,64 67,76', '#542c50', 2.5),
);
const PLANKS = pattern(36, 10, box(0, 0, 36, 10, 0, '#4c2868') + box(0, 0, 2, 10, 0, '#3c1c58'));

const ROUND_WINDOW = symbol(
  disc(0, 0, 58, BARK[1]) + disc(0, 0, 49, gradient(-50, 50, '#202878', '#8868d0')),
  put(12, -12, MOON, { scale: 0.5 }) + dots('-26,-14 -14,24 28,22', '#fff', 3),
  line('M-50 0H50M0-50V50', BARK[1], 5),
);

const COBWEB = line(
  'M0 0H60M0 0 50 30M0 0 28 52M0 0V60M48 0Q36 10 40 24 24 26 22 42 10 38 0 48M26 0Q20 6 22 13 13 14 12 23 6 20 0 26',
  '#e8d8ff77',
  1.2,
);
const LANTERNS = [PINK, GOLD, TEAL, VIOLET, RED].map(([, mid]) => paperLantern(mid));

const RUG = prop(
  200,
  100,
  put(
    0,
    -50,
    flat(
      0,
      disc(0, 0, 100, VELVET[1]),
      disc(0, 0, 86, GILDING[2]),
      disc(0, 0, 80, TEAL[2]),
      line('M0-62a62 62 0 1 0 .1 0', '#ffe0e4', 10, '0 19.5'),
      disc(0, 0, 42, VELVET[0]),
    ),
  ),
);

function rafters({ shape: frame }: Land): string {
  if (frame === 'tall')
    return (
      band('M-20 92 90-10M620 92 510-10M0 6H600', BARK[2], 16) +
      put(200, 48, ROUND_WINDOW, { scale: 0.6 }) +
      put(100, 50, framed(sunflowers), { scale: 0.5, turn: -10 }) +
      put(0, 92, COBWEB)
    );
  const beams = 'M0 30H1200M20 210 200 30 380 210M820 210 1000 30 1180 210M420 30V210M780 30V210';
  return [
    band(beams, BARK[2], 22) + put(-2, -4, band(beams, BARK[1], 12)),
    put(200, 146, ROUND_WINDOW, { scale: 0.9 }),
    put(350, 92, framed(sunflowers), { scale: 0.7, turn: 12 }),
    put(850, 90, framed(blocks), { scale: 0.65, turn: -14 }),
    put(1000, 146, framed(portrait), { scale: 0.9, turn: 5 }),
    put(430, 40, garland(340, 0, LANTERNS)),
    copies(COBWEB, '30,40 1200,40,-1.2'),
    shape('M160 256H250L400 440H220Z', gradient(256, 440, '#d8c8ff40', '#d8c8ff00')),
  ].join('');
}

/** Each colour is narrower than the last, so that it shows on both sides. */
const wetPaint = ({ path }: Land): string =>
  line(path, '#ff90e022', 84) +
  line(path, SHADE, 62) +
  line(path, '#a870f0', 56) +
  line(path, '#ff78b8', 45) +
  line(path, '#ffb860', 33) +
  line(path, '#ffec98', 21) +
  line(path, '#fff', 4, '30 26 2 26');

export const attic = (land: Land): string =>
  layOut(land, {
    floor: everywhere(land, BOARDS),
    wall: panelledWall(land, PLANKS, [BARK[1], '#5c3058', '#482450']) + rafters(land),
    gloom: '#1c0838',
    flat: [[RUG, '490,890,.9', '440,470,.9 1010,760,1.1']],
    road: wetPaint(land),
    standing: [
      [LAST_PICTURE, '430,150,.9', '1070,400'],
      [SPILLING_SEA, '160,740,.85', '740,730,1.15'],
      [GROWING_TREE, '470,490,.95', '150,690,1.15'],
      [ESCAPING_STARS, '90,270,.9', '450,420'],
      [raccoon(BLUE, BRUSH, BERET), '310,440', '370,420'],
      [raccoon(GOLD, MAGNIFIER), '330,690,-.9', '910,720,-1.1'],
      [ROCKING_HORSE, '490,856,.9', '1030,716,1.1'],
      [CLOCK, '560,330,.9', '680,300,.62 1150,680'],
      [DUST_SHEET, '220,200,.85 560,640,.85', '900,310,.8 500,760,1.1'],
      [TRUNK, '44,520,.85 380,880,.8', '270,310,.8 370,770,1.1'],
      [BOOKS, '480,290,.9 30,900 570,790', '560,300,.8 80,490 580,700 1110,780,1.1'],
    ],
    strewn: [
      [[RED, TEAL, GOLD].map(paintPot), { count: 6 }],
      [[FLOATING_CANDLE], { count: 9 }],
      [[prop(20, 20, sparkles('#ffe8a0', [0, -10, 0.8], [10, -20, 0.35]))], { count: 22, scale: [0.6, 1.1] }],
    ],
  });
