// Each chapter's ground, and the night that they share.
import { bush, REEDS } from '../../night/nature';
import { glow, LAMPLIGHT, prop, SHADE, STONE, tones, WOOD, type Tones } from '../../night/paints';
import { scenesOf } from '../../night/scene';
import type { Ground } from '../../night/step';
import { shadow, type Land } from '../../scenery';
import { box, disc, line, put } from '../../svg';
import { band, dots } from '../../taquin/map/paint';
import type { Prop } from '../../terrain';
import { LANTERN_POLE, ORANGE_LANTERN } from './folk';
import { AQUA, GOLD, hedgerow, ROSES, SCARLET, toadstool } from './plants';

const WATER = tones('#3a80cc', '#1d5aa6', '#174a90');
export const TURF = tones('#278462', '#155c4e', '#0f4846');
export const WALL = tones('#e09a78', '#b8685c', '#80445a');
export const RUSSET = tones('#f0b04c', '#cc7a36', '#8a4638');
export const CAVE = tones('#948ce8', '#655cc0', '#48409e');

const BLADES = 'M-5 0-8-6M0 0V-8M5 0 8-5';

const pier = (stone: Tones, top: string): Prop =>
  prop(
    26,
    66,
    shadow(16, SHADE),
    box(-10, -38, 20, 39, 2, stone.face) + box(3, -38, 7, 39, 1, stone.dark),
    line('M-11-38H11', stone.light, 6) + top,
  );

const GROUNDS: Ground[] = [
  { soil: TURF, grain: line(BLADES, '#1f745a', 2), hedge: ROSES, gatepost: LANTERN_POLE },
  {
    soil: WATER,
    grain: line('M-18 0H6m8 0h8M-4 8h16', '#3474c0', 2.4),
    hedge: REEDS,
    gatepost: pier(WOOD, put(0, -64, ORANGE_LANTERN)),
    brim: (shore) =>
      line(shore, '#5aa6e050', 34) + line(shore, '#0f4448', 17) + put(-2, 2, line(shore, TURF.light, 12)),
    threshold: box(-22, -30, 44, 60, 4, WOOD.dark) + band('M-21 0H21', WOOD.light, 56, '9 2'),
  },
  {
    soil: tones('#7a62a0', '#5a4884', '#483872'),
    rock: WALL,
    grain: dots('-12,0 -3,4 14,-3', '#6e5a98', 3.4) + dots('4,-5 20,6', '#4a3a74', 3),
    hedge: ROSES,
    gatepost: pier(WALL, glow(0, -50, 34) + disc(0, -50, 9, LAMPLIGHT)),
  },
  {
    soil: tones('#64783e', '#3e5238', '#2e4034'),
    grain: line(BLADES, '#556a3c', 2) + line('M18 8l4-2', RUSSET.face, 3.4),
    hedge: bush(RUSSET, SCARLET.face),
    gatepost: pier(WOOD, put(0, -64, ORANGE_LANTERN)),
    brim: (edge) => hedgerow(edge, 24),
    threshold: box(-24, -29, 48, 58, 8, STONE.dark) + band('M-22-2H23', STONE.light, 50, '13 3'),
  },
  {
    soil: tones('#4a44a4', '#302a80', '#24206a'),
    rock: CAVE,
    grain: line('M-14 0-4 2 2-2 12 0', '#25206a', 2) + dots('18,9', '#6ad0f0', 2.4),
    hedge: toadstool(AQUA, 'cyan'),
    gatepost: pier(CAVE, glow(0, -50, 34, 'cyan') + disc(0, -50, 9, AQUA.light)),
  },
];

export const scene = scenesOf(GROUNDS, {
  air: ['#10103c', '#1a2064', '#27368c', '#4a80c4'],
  hills: ['#2f559c', '#234680'],
  haze: '#4a90c4',
  dusk: '#061a38',
});

/** A coin on the road every so often, as in the mazes. */
export const coinsAlong = ({ path }: Land): string =>
  put(0, 2, line(path, '#7a4a14', 11, '0 30')) +
  line(path, GOLD.face, 10, '0 30') +
  put(-1, -1, line(path, GOLD.light, 4, '0 30'));
