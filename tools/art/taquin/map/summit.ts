// Rainbow Summit: the road becomes a rainbow, and climbs from crag to crag above the clouds to the Cat's castle.
import type { Point } from '../../../../src/logic/geometry/direction';
import { sparkles } from '../../pieces';
import { clipped, gradient, type Land } from '../../scenery';
import { box, line, put, shape } from '../../svg';
import { backToFront, border, scatter, stand, type Standing } from '../../terrain';
import { PALM } from './bazaarProps';
import { belowSky, birds, clouds, crag, farHills, field, grass, nearHills, peak, sand, SKY } from './ground';
import { band, dots, GOLD, NEEDLES, RED, TEAL, CREAM, WHITE, type Tones } from './paint';
import { BUTTERCUPS, CHERRY_TREE, DAISIES, LUPINS, pine, PINE, ROCK, TUFT } from './plants';
import { mosaicStreet } from './roads';
import {
  balloon,
  CASTLE,
  CHALET,
  FLAG_LINE,
  GOAT,
  GOLD_POT,
  HIKER,
  rainbow,
  SLEDGE,
  SNOW_CAT,
  SPECTRUM,
} from './summitProps';

const CLIFF: Tones = ['#c4b4e4', '#a08ed0', '#7c6cb4'];
const SNOWY_PINE = pine(
  NEEDLES,
  shape('M0-58Q10-36 22-22 14-16 8-22 0-12-8-22-14-15-22-22-10-36 0-58Z', WHITE) +
    line('M-38-6-24-9M22-6 36-6', WHITE, 4),
);

function terrace(corners: string, height: number, [light, mid, dark]: Tones): string {
  const [cliff, top] = crag(corners, height, CLIFF);
  return (
    put(8, height + 8, shape(top, '#3a2f7a26', 8)) +
    cliff +
    put(0, 6, shape(top, dark, 7)) +
    shape(top, light, 7) +
    put(0, -4, shape(top, mid, 3))
  );
}

const PASTURE: Tones = ['#c8ee8c', '#a6de78', '#5fae5c'];
const SNOW: Tones = [WHITE, '#f2f5ff', '#c8d2f4'];

function waterfall(x: number, y: number, height: number): string {
  const fall =
    band(`M0 0V${height}`, '#7fdcf4', 30) + line(`M-8 4V${height}M8 14V${height}`, WHITE, 3, '20 14');
  const spring = line('M0 0q-4-14 14-22', '#7fdcf4', 30);
  return put(
    x,
    y,
    spring +
      fall +
      put(
        0,
        height,
        shape('M-46 6C-50-10 50-10 46 6S-42 24-46 6Z', '#5cc8ec', 4) +
          dots('-16,0 -5,-3 7,0 17,-1', WHITE, 16),
      ),
  );
}

/** Each stripe follows the road at its own distance from the middle. */
function rainbowRoad(land: Land): string {
  const places = land.along(20);
  const stripes = SPECTRUM.map((colour, index) => {
    const side = (index - 2.5) * 7.5;
    const points = places.map(({ x, y, turn }) => {
      const angle = (turn * Math.PI) / 180;
      return `${(x - Math.sin(angle) * side).toFixed(1)} ${(y + Math.cos(angle) * side).toFixed(1)}`;
    });
    return line(`M${points.join(' ')}`, colour, 8.2);
  });
  const glitter = land
    .along(70)
    .map(({ x, y }): [number, number, number] => [
      x + land.random.below(24) - 12,
      y + land.random.below(24) - 12,
      0.6,
    ]);
  return (
    put(0, 9, line(land.path, '#3a2f7a33', 54)) +
    line(land.path, WHITE, 54) +
    stripes.join('') +
    sparkles(WHITE, ...glitter)
  );
}

interface Scene {
  backdrop: string;
  placed: Standing[];
  mist: string;
  isGreen: (point: Point) => boolean;
}

function tall(land: Land): Scene {
  return {
    backdrop:
      box(0, 0, 600, 700, 0, gradient(0, 460, '#4aa4ee', '#a4dcf8', '#ffe6dc')) +
      put(400, 236, rainbow(226, 11)) +
      peak(60, 170, 220) +
      peak(570, 220, 220) +
      clouds([40, 340, 1.3], [570, 380, 1.4], [590, 470, 1.4], [20, 470, 1.2]) +
      grass(land, 'M-9 560H609V1009H-9Z') +
      terrace(
        '-20,440 300,400 620,480 620,570 550,596 490,590 420,622 330,606 250,626 170,600 90,618 -20,590',
        66,
        PASTURE,
      ) +
      waterfall(84, 620, 74) +
      terrace(
        '40,330 110,270 240,230 500,240 560,300 540,360 480,392 410,384 340,412 260,398 180,424 100,420 44,384',
        58,
        SNOW,
      ) +
      terrace('250,150 320,116 490,116 560,156 548,196 490,222 420,232 350,222 280,198', 50, SNOW),
    mist: clouds([200, 250, 0.7], [590, 262, 0.8], [10, 420, 0.7]) + birds(170, 60),
    placed: [
      stand(CASTLE, 404, 160, 0.72),
      stand(balloon(RED, CREAM[0]), 100, 200, 0.85),
      stand(SNOW_CAT, 400, 368, 0.9),
      stand(SLEDGE, 478, 352, 0.85),
      stand(SNOWY_PINE, 532, 326, 0.55),
      stand(SNOWY_PINE, 90, 300, 0.5),
      stand(SNOWY_PINE, 282, 186, 0.45),
      stand(GOLD_POT, 520, 200, 0.8),
      stand(CHALET, 516, 560, 0.95),
      stand(GOAT, 56, 560),
      stand(FLAG_LINE, 236, 716, 0.9),
      stand(HIKER, 400, 850),
      stand(GOAT, 546, 800, -0.9),
      stand(CHERRY_TREE, 30, 812, 0.8),
      stand(PALM, 40, 986, 0.8),
    ],
    isGreen: ({ y }) => (y > 720 && y < 890) || (y > 500 && y < 590),
  };
}

function wide(land: Land): Scene {
  return {
    backdrop:
      SKY +
      clouds([150, 120, 0.9]) +
      peak(300, 96, 190) +
      peak(720, 60, 220) +
      peak(520, 120, 160) +
      farHills(200, 190, 210) +
      nearHills(204, 222, 230) +
      grass(land, field(land)) +
      put(1010, 330, rainbow(270, 13)) +
      terrace(
        '340,300 420,250 800,240 1220,260 1220,560 1120,600 1020,590 930,618 840,590 770,540 720,470 630,470 560,440 470,400 380,370',
        70,
        PASTURE,
      ) +
      waterfall(436, 392, 78) +
      terrace(
        '850,330 920,280 1130,280 1220,320 1220,450 1150,490 1070,504 990,484 950,430 880,390',
        54,
        SNOW,
      ),
    mist: clouds([1130, 760, 1.8], [960, 810, 1.7], [1190, 830, 1.6], [800, 830, 1.2]),
    placed: [
      stand(CASTLE, 1060, 386, 1.05),
      stand(balloon(RED, CREAM[0]), 400, 200, 0.75),
      stand(balloon(TEAL, GOLD[0]), 840, 150, 0.45),
      stand(CHALET, 500, 336),
      stand(SNOW_CAT, 1160, 462),
      stand(SLEDGE, 900, 350, 0.85),
      stand(GOLD_POT, 984, 450, 0.9),
      stand(SNOWY_PINE, 1196, 420, 0.7),
      stand(GOAT, 780, 470),
      stand(GOAT, 670, 660, -1.1),
      stand(FLAG_LINE, 240, 670, 1.1),
      stand(HIKER, 250, 350),
      stand(CHERRY_TREE, 400, 790, 1.1),
      stand(PALM, 60, 720, 1.1),
      stand(PALM, 50, 290, 0.6),
    ],
    isGreen: ({ x, y }) => x > 170 && (x < 330 ? y > 260 : x < 720 && y > 610),
  };
}

export function summit(land: Land): string {
  const isTall = land.shape === 'tall';
  const { backdrop, placed, mist, isGreen } = isTall ? tall(land) : wide(land);
  scatter(land, placed, [PINE], { count: 9, scale: [0.45, 0.8], where: isGreen, crowding: 0.5 });
  scatter(land, placed, [ROCK], { count: 4, scale: [0.6, 1], where: isGreen });
  scatter(land, placed, [LUPINS, DAISIES, BUTTERCUPS, TUFT], {
    count: 40,
    scale: [0.6, 0.9],
    where: isGreen,
  });
  const desert = border(
    land,
    'in',
    isTall ? [110, 100, 40, 60, 110, 70, 110] : [150, 150, 130, 50, 40, 120, 170, 110, 170],
  );
  return (
    backdrop +
    mist +
    belowSky(land, shape(desert, '#d8dc7c99', 20), shape(desert, '#ecd688', 7)) +
    rainbowRoad(land) +
    belowSky(land, sand(land, desert), clipped(desert, mosaicStreet(land))) +
    backToFront(placed)
  );
}
