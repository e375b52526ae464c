// Grand Gallery: a red carpet across the parquet, between pictures that hang in pairs.
import { copies, glow, radiating } from '../../night/paints';
import { pattern, shadow, symbol, type Land } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { BLUE, dots, flat, GOLD, LEAF, PINK, prop, RED, TEAL, VIOLET } from '../../taquin/map/paint';
import {
  bench,
  CHANDELIER,
  CROWN,
  easel,
  GEM,
  PALM,
  partition,
  plinth,
  ROPE,
  showcase,
  vase,
} from './furniture';
import { GILDING, MARBLE, VELVET } from './materials';
import { alps, blocks, framed, portrait, sailing, starry, sunflowers, twins } from './paintings';
import { everywhere, layOut, panelledWall, runner } from './room';
import { BALLOON, BERET, BRUSH, carving, MAGNIFIER, PEAKED_CAP, raccoon } from './visitors';

const PARQUET = pattern(
  80,
  40,
  box(0, 0, 80, 40, 0, '#e8ad70') +
    shape('M0 0 40 20V40L0 20Z', '#efbb82') +
    shape('M40 20 80 0V20L40 40Z', '#e0a264') +
    line('M0 0 40 20 80 0M0 20 40 40 80 20M40 0V40M0 0V40M80 0V40', '#cf8f58', 1.2),
);
const PAPER = pattern(
  40,
  40,
  box(0, 0, 40, 40, 0, '#ffe0e4') + box(0, 0, 20, 40, 0, '#ffd0dc') + dots('30,10 10,30', '#ffb4cc', 5),
);

const ROSETTE = prop(
  270,
  150,
  put(
    0,
    -72,
    flat(
      0,
      disc(0, 0, 134, '#b87848') + disc(0, 0, 128, MARBLE[0]) + disc(0, 0, 116, '#2fa9b8'),
      radiating(12, shape('M0-114 20-70H-20Z', MARBLE[0])),
      disc(0, 0, 74, VELVET[1]),
    ),
  ),
);

const MONUMENT = prop(
  130,
  190,
  shadow(60),
  oval(0, -6, 54, 17, MARBLE[2]) + oval(0, -14, 54, 16, MARBLE[0]),
  put(0, -12, plinth(carving(MAGNIFIER, GILDING)).art, { scale: 1.3 }),
);

const SPOTLIT = symbol(shape('M-14-50H14L56 44H-56Z', '#ffffff70'), line('M-14-52H14', GILDING[2], 6));
const PENNANT = line('M0 6V-36', '#99592c', 2) + shape('M0-37 22-29 0-21Z', RED[1]);

function hangings({ shape: frame }: Land): string {
  if (frame === 'tall')
    return (
      put(56, 42, framed(alps), { scale: 0.62 }) +
      put(320, 42, twins(starry), { scale: 0.62 }) +
      put(500, 42, twins(sunflowers), { scale: 0.62 })
    );
  return [
    copies(SPOTLIT, '112,138 228,138 972,138 1088,138'),
    put(170, 146, twins(sailing)),
    put(1030, 146, twins(starry)),
    put(370, 156, framed(alps), { scale: 0.85 }),
    put(830, 156, framed(alps, true), { scale: 0.85 }),
    shape(
      'M450 0H750Q740 90 760 210H716Q720 110 690 40 600 110 510 40 480 110 484 210H440Q460 90 450 0Z',
      VELVET[0],
    ),
    line(
      'M510 40Q600 110 690 40M540 16Q600 60 660 16M470 30Q474 120 460 206M730 30Q726 120 740 206',
      VELVET[1],
      5,
    ),
    copies(CHANDELIER, '340,-4 860,-4'),
  ].join('');
}

export const grandGallery = (land: Land): string =>
  layOut(land, {
    floor: everywhere(land, PARQUET) + copies(glow(0, 0, 260, 'warm', 130), '220,400 420,660 1000,480'),
    wall: panelledWall(land, PAPER, [MARBLE[0], VELVET[1], VELVET[2]]) + hangings(land),
    gloom: '#8c3c48',
    flat: [[ROSETTE, '400,705,.95', '690,690,1.05']],
    road: runner(land, ['#f0587c', '#d02c58', '#901c48']),
    standing: [
      [partition(PAPER, VELVET, twins(portrait)), '190,352', '320,424,.9'],
      [partition('#bfe8e4', TEAL, twins(blocks)), '96,880,.66', '1040,770,.9'],
      [partition('#e0d4fc', VIOLET, twins(sunflowers)), '', '190,776,.9'],
      [MONUMENT, '400,650,.85', '690,624'],
      [ROPE, '190,384 400,682,.9', '690,664,1.1 320,456,.9'],
      [raccoon(TEAL, MAGNIFIER), '70,430', '560,690,1.1'],
      [raccoon(BLUE, '', PEAKED_CAP), '356,350,-1', '1130,330,-.9'],
      [raccoon(RED, PENNANT), '270,650', '990,330,.9'],
      [raccoon(GOLD, BALLOON), '530,690,-.75', '820,700,-.85'],
      [raccoon(LEAF), '226,636,.65', '940,326,.6 900,316,.6'],
      [raccoon(VIOLET, BRUSH, BERET), '216,890', '380,760,1.1'],
      [easel(framed(sailing)), '280,886,.85', '446,750'],
      [bench(raccoon(PINK).art), '', '1040,450'],
      [bench(), '150,446,.8 540,560,.8', '610,780'],
      [showcase(CROWN), '540,200', '130,330,.85'],
      [showcase(GEM), '56,196,.9', '860,790'],
      [plinth(vase(BLUE)), '560,330,.9 40,660,.9', '480,316,.75 70,600'],
      [plinth(vase(RED)), '440,136,.7 565,790,.9', '780,290,.7 1130,660,.9'],
      [PALM, '30,540,.9 570,980 20,990 570,470,.8', '60,290,.8 530,800,1.1 770,810,1.1 930,430,.8'],
    ],
    strewn: [],
  });
