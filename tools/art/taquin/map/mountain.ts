// Rainbow Summit's ground: crags that stand in a sea of cloud.
import { clipped, gradient, pattern, symbol, type Land } from '../../scenery';
import { box, line, put, shape } from '../../svg';
import { crag } from './crag';
import { clouds, farHills, grass, HORIZON, knolls, nearHills, peak, SKY, WATER } from './ground';
import { band, dots, SHADE, WHITE, type Tones } from './paint';
import { rainbow } from './summitProps';

const CLIFF: Tones = ['#c9b6e6', '#a48ed2', '#7e6cb6'];
const CLOUD_SEA = '#e6e2fa';

function terrace(corners: string, height: number, rim: string, cover: (top: string) => string): string {
  const { cliff, top, brink } = crag(corners, height, CLIFF);
  const overhang = (colour: string): string => line(brink, colour, 10) + line(brink, colour, 17, '0 15');
  return cliff + put(0, 10, overhang(SHADE)) + put(0, 4, overhang(rim)) + cover(top);
}

function pasture(land: Land, corners: string, height: number): string {
  return terrace(corners, height, '#5cb04c', (top) => grass(land, top));
}

const DRIFTS = pattern(
  150,
  90,
  line('M10 24q16-9 36-2M84 68q18-9 40-1', '#d6defa', 4) + dots('100,20 40,66', '#c4d0f6', 4),
);

function snowfield(corners: string, height: number): string {
  return terrace(
    corners,
    height,
    '#d2dcf8',
    (top) => put(0, -3, shape(top, '#cfd6f6')) + shape(top, '#fbfcff') + shape(top, DRIFTS),
  );
}

const BILLOWS =
  'M-130 30q0-30 32-28 8-34 44-22 20-36 58-12 18-6 28 14 36-14 48 18 40-6 50 30Q100 62 0 62T-130 30Z';
const BANK = symbol(
  shape(BILLOWS, gradient(-30, 60, WHITE, '#fbf4ff', CLOUD_SEA)),
  line('M-70 26q10-18 32-10 14-18 36-4M30 26q14-14 32-2', '#dcd4f6', 3),
);

function banks(...places: [x: number, y: number, scale: number][]): string {
  return places.map(([x, y, scale]) => put(x, y, BANK, { scale })).join('');
}

/** It springs from a pool at `x, y`. */
function waterfall(x: number, y: number, height: number): string {
  return put(
    x,
    y,
    shape('M-34-24C-30-44 40-42 36-22 32-12 14-14 14-2H-14C-14-12-36-10-34-24Z', WATER, 2) +
      line('M-16-26h14m8 5h10', WHITE, 2) +
      band(`M0-4V${height}`, '#8fe2f6', 31) +
      line(`M-9 0V${height}M0 18V${height}M9 6V${height}`, WHITE, 3, '22 16') +
      put(0, height, dots('-20,2 -8,-4 6,0 19,0', WHITE, 21)),
  );
}

const FOOTHILLS = 'M-9 730Q80 700 190 716T400 668Q480 636 540 680T609 716V1009H-9Z';

export function tallMountain(land: Land): string {
  return (
    box(0, 0, 600, 800, 0, gradient(0, 300, '#4aa4ee', '#a4dcf8', '#ffe6dc')) +
    put(430, 290, rainbow(280, 11)) +
    peak(70, 170, 170) +
    box(0, 290, 600, 520, 0, CLOUD_SEA) +
    banks([40, 290, 0.9], [200, 262, 0.7], [600, 262, 0.9]) +
    snowfield('270,170 320,140 560,150 620,190 596,232 530,250 460,244 400,238 340,226 290,204', 150) +
    banks([570, 366, 0.9]) +
    snowfield(
      '40,330 110,280 240,262 330,284 440,300 490,330 460,372 380,378 310,402 240,396 170,426 100,422 48,386',
      130,
    ) +
    banks([550, 440, 0.9], [0, 470, 0.9]) +
    pasture(
      land,
      '30,540 110,484 300,486 480,490 590,510 596,560 540,596 480,590 410,616 330,604 250,624 170,600 90,612 36,584',
      130,
    ) +
    knolls('#c8ec74', [420, 500, 0.8]) +
    waterfall(86, 612, 110) +
    banks([610, 690, 0.8], [50, 716, 0.7]) +
    put(0, -5, shape(FOOTHILLS, '#b8e474')) +
    grass(land, FOOTHILLS) +
    knolls('#c8ec74', [470, 790, 1.1], [120, 760, 0.8])
  );
}

export function wideMountain(land: Land): string {
  return (
    SKY +
    clouds([130, 110, 0.8]) +
    put(1020, 320, rainbow(276, 13)) +
    peak(300, 70, 220) +
    peak(720, 96, 190) +
    peak(440, 150, 130) +
    clipped('M-9 0H480V800H-9Z', farHills(196, 260, 260, 260), nearHills(216, 280, 280, 280)) +
    box(300, 250, 900, 550, 0, CLOUD_SEA) +
    banks(
      [460, 250, 0.8],
      [590, 246, 0.6],
      [720, 250, 0.7],
      [870, 250, 0.9],
      [1170, 256, 0.9],
      [540, 330, 0.7],
    ) +
    snowfield('924,372 970,330 1140,326 1192,372 1186,450 1140,488 1070,504 1000,480 950,436', 220) +
    pasture(land, '566,356 630,296 760,268 850,290 880,340 846,400 780,432 710,440 650,462 586,430', 170) +
    waterfall(748, 436, 170) +
    snowfield('832,478 870,444 936,448 966,490 940,536 886,548 844,522', 170) +
    banks(
      [530, 420, 0.6],
      [780, 610, 1],
      [1170, 660, 1],
      [1020, 690, 0.9],
      [870, 680, 0.9],
      [1090, 740, 0.8],
    ) +
    grass(land, `M-9 ${HORIZON}H140V809H-9Z`) +
    pasture(
      land,
      '110,240 220,230 400,262 470,320 486,400 540,470 616,520 606,590 550,640 470,660 410,716 320,740 260,820 110,820',
      130,
    ) +
    knolls('#dcf486', [270, 290, 0.9]) +
    banks([690, 660, 0.8], [640, 740, 1.1], [450, 806, 0.9], [1140, 790, 1.2], [880, 800, 1.2])
  );
}
