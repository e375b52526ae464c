// Hall of Mirrors: a floor so bright that everything stands on its own image, a swans' pool, and trick glasses.
import { copies, flipped, glow } from '../../night/paints';
import { sparkles } from '../../pieces';
import { clipped, gradient, pattern, shadow, symbol, type Land } from '../../scenery';
import { box, line, oval, put, shape, tag } from '../../svg';
import {
  arch,
  band,
  BLUE,
  dots,
  GOLD,
  INK,
  PINK,
  prop,
  RED,
  SHADE,
  solid,
  TEAL,
  VIOLET,
} from '../../taquin/map/paint';
import { LILY } from '../../taquin/map/plants';
import type { Prop } from '../../terrain';
import { CANDLE, CHANDELIER, GEM, PALM, plinth, vase } from './furniture';
import { GILDING, GLAZE, MARBLE } from './materials';
import { everywhere, layOut, panelledWall } from './room';
import { BALLOON, BERET, carving, raccoon } from './visitors';

const CHEQUER = pattern(
  100,
  56,
  box(0, 0, 100, 56, 0, '#a8dcec') +
    shape('M50 0 100 28 50 56 0 28Z', '#c8ecf4') +
    dots('50,0 50,56 0,28 100,28', '#88b8e0', 6),
);

/** A looking glass with a round top, 76 by 124, with `image` standing in it. */
function glass(image = ''): string {
  const pane = arch(0, -6, 64, 112);
  return symbol(
    shape(arch(0, 0, 76, 124), GILDING[2]) + shape(arch(-1, -2, 72, 121), GILDING[1]),
    shape(pane, gradient(-118, 0, '#f0fcff', '#90c8f4', '#b8a8f0')),
    clipped(pane, put(0, -10, image), band('M-40-50 30-130M-40-26 40-116', '#ffffff66', 9)),
    dots('-11,-123 11,-123 0,-128', GILDING[1], 12) + dots('0,-129', GILDING[0], 6),
  );
}

const VISITOR = raccoon(RED);

const trickGlass = (across: number, up: number): Prop =>
  prop(
    84,
    140,
    shadow(44),
    line('M-28-8-36 0M28-8 36 0', GILDING[2], 6),
    put(0, -6, glass(tag('g', { transform: `scale(${-across} ${up})` }, VISITOR.art))),
  );

const SWAN = symbol(
  oval(0, 1, 28, 5, '#ffffff66'),
  shape('M-26-18Q-10-12 8-12 22-8 16 2H-12Q-24-2-26-18Z', '#fff'),
  line('M14-6Q20-16 13-26T22-34', '#fff', 6) + line('M-14-9q8 8 18 1', '#c8d4f0', 2.5),
  shape('M24-37 32-30 23-31Z', '#f88a2a') + dots('21,-35', INK, 2),
);

const POOL = prop(
  310,
  150,
  oval(4, -62, 156, 66, SHADE) + oval(0, -64, 152, 64, MARBLE[2]) + oval(0, -72, 152, 64, MARBLE[0]),
  oval(0, -72, 142, 56, GILDING[1]) +
    oval(0, -72, 138, 53, '#2c6cc0') +
    oval(0, -67, 134, 48, gradient(-120, -20, '#48a0e8', '#78dcf0')),
  copies(SWAN, '-36,-62,1.1 36,-62,-1.1'),
  tag('g', { transform: 'matrix(1 0 0 -.7 0 -102)', opacity: 0.3 }, copies(SWAN, '-36,-62,1.1 36,-62,-1.1')),
  copies(LILY, '-100,-70 100,-70,-1 -70,-40,.8 70,-40,-.8'),
  line('M-70-98h30M40-98h30M-14-28h28', '#ffffffaa', 2),
);

const CANDELABRUM = prop(
  50,
  110,
  glow(0, -92, 44),
  shadow(18),
  shape('M-14 0Q-2-6-2-20H2Q2-6 14 0Z', GILDING[2]),
  line('M0-10V-84M-18-78Q-18-60 0-62 18-60 18-78', GILDING[1], 4) + dots('0,-30 0,-50', GILDING[1], 9),
  copies(CANDLE, '-18,-80 0,-87 18,-80'),
);

const DANCER = raccoon(PINK, '', BERET).art;
const WALTZ = prop(100, 70, put(-22, 0, DANCER), put(22, 0, flipped(DANCER)));
const ORB = solid(
  'M0-40a20 20 0 1 0 .1 0',
  ['#fff', '#b8c8f8', '#7878d0'],
  6,
  line('M-20-20H20M-16-31H16M-16-9H16M0-40V0M-8-39Q-18-20-8-1M8-39Q18-20 8-1', '#ffffff99', 1.2),
);

const PIANO = prop(
  130,
  110,
  shadow(64),
  line('M-48-30V-2M48-34V-6M6-26V2', '#cdb4cc', 7),
  shape('M-52-58 40-108Q66-84 56-60Z', MARBLE[1], 2) + line('M34-58V-98', GILDING[2], 3),
  box(-58, -60, 118, 32, 9, MARBLE[0]) + oval(6, -58, 48, 6, GILDING[1]),
  box(-54, -40, 76, 12, 2, VIOLET[2]) + band('M-52-33H20', '#fff', 8, '5 1'),
);

const tiles = ({ path }: Land): string =>
  line(path, SHADE, 62) +
  line(path, GILDING[2], 55) +
  line(path, GILDING[0], 51) +
  band(path, '#9070d8', 45, '26 2') +
  band(path, '#b498f0', 45, '26 30') +
  line(path, GLAZE, 7, '0 28');

function hangings({ shape: frame }: Land): string {
  if (frame === 'tall')
    return copies(glass(), '40,84,.54 110,84,.54 180,84,.54 250,84,.54 320,84,.54 550,84,.54');
  const lit = glass(put(0, -124, CHANDELIER, { scale: 0.55 }));
  return (
    copies(lit, '110,240,1.4 250,240,1.4 390,240,1.4 810,240,-1.4 950,240,-1.4 1090,240,-1.4') +
    copies(CHANDELIER, '510,-4 690,-4') +
    copies(glow(0, -18, 30) + line('M0 0v14', GILDING[1], 5) + CANDLE, '180,140 320,140 880,140 1020,140')
  );
}

export const mirrors = (land: Land): string =>
  layOut(land, {
    floor:
      everywhere(land, CHEQUER) + band('M-100 700 700-100M100 1000 1100 0M700 900 1300 300', '#ffffff30', 70),
    wall:
      panelledWall(land, gradient(0, 256, '#8878d8', '#c8b8f4'), [GILDING[0], VIOLET[1], VIOLET[2]]) +
      hangings(land),
    gloom: '#5858c0',
    isPolished: true,
    flat: [[POOL, '415,425,.95', '260,740,1.1']],
    road: tiles(land),
    standing: [
      [trickGlass(0.6, 1.55), '70,680', '900,640,1.1'],
      [trickGlass(1.35, 0.6), '170,664', '1000,620,1.1'],
      [trickGlass(-1, 1), '270,680', '1100,640,1.1'],
      [VISITOR, '350,670,-1', '990,710,1.1'],
      [PIANO, '490,870', '620,410'],
      [raccoon(BLUE), '396,880', '530,420,.95'],
      [WALTZ, '90,200', '780,664'],
      [raccoon(GOLD, BALLOON), '50,520,.8', '280,520,.85'],
      [plinth(carving(GEM), 150), '530,270,-.85 50,340,.8', '200,590,.9 360,590,-.9'],
      [plinth(ORB), '555,480,.8 200,170,.7', '530,750 730,370,.8'],
      [plinth(vase(TEAL)), '565,700,.85 40,790,.85', '830,760 1130,780'],
      [
        CANDELABRUM,
        '370,290,.8 570,980 30,970',
        '70,350,.8 480,300,.8 780,300,.8 980,470,.85 70,720 470,690',
      ],
      [PALM, '570,150,.7', '1130,310,.8 600,810,1.1 940,810'],
    ],
    strewn: [
      [[prop(24, 24, sparkles('#fff', [0, -12, 1], [12, -24, 0.45]))], { count: 18, scale: [0.6, 1.1] }],
    ],
  });
