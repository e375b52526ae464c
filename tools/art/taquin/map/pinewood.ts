// Pinewood Camp: a trail of log steps leads through the forest, by the tents and over the brook.
import { symbol, type Land } from '../../scenery';
import { line, put } from '../../svg';
import { backToFront, scatter, stand, type Prop, type Standing } from '../../terrain';
import { clouds, dapples, farHills, field, moss, nearHills, peak, pond, SKY } from './ground';
import { BARK, prop, WOOD } from './paint';
import {
  BEAR,
  BIRCH,
  CABIN,
  CAMP,
  CANOE,
  DEER,
  FALLEN_LOG,
  FERN,
  FOOTBRIDGE,
  FOX,
  LOOKOUT,
  SQUIRREL,
} from './pinewoodProps';
import { bush, LILY, LUPINS, pine, PINE, REEDS, ROCK, TOADSTOOLS, TUFT } from './plants';
import { lane } from './roads';

const DARK_PINE = pine(['#2f9068', '#1a6f58', '#114e48']);
const YOUNG_PINE = pine(['#93d66a', '#56b05a', '#2e8652']);
const FAR_PINE = pine(['#7cc4a4', '#62b096', '#4f9c8c']);
const BRAMBLE = bush(['#6cc46a', '#37964f', '#1f7046'], '#6a5ae0');
const STEP = symbol(
  line('M0-21V21', BARK[1], 10),
  line('M-1-21V20', WOOD[1], 6),
  line('M-2-16V4', WOOD[0], 2),
);
const BANK = '#b9b672';

/** Holds ground open for the water, which is painted beneath every prop. */
const openWater = (width: number, height: number): Prop => prop(width, height, '');

function waters(land: Land): { water: string; bridge: string } {
  const isTall = land.shape === 'tall';
  const course = isTall
    ? 'M-20 300C50 290 70 340 150 328S230 330 290 350'
    : 'M1000 262C940 280 990 300 982 345S1030 430 990 480 1010 560 1020 610';
  const lake = isTall ? put(316, 356, pond(land, 88, 46, BANK)) : put(1010, 650, pond(land, 160, 78, BANK));
  return {
    water:
      line(course, BANK, 44) + lake + line(course, '#62cde6', 30) + line(course, '#ffffffaa', 2.5, '16 30'),
    bridge: isTall ? put(152, 328, FOOTBRIDGE, { turn: -80 }) : put(980, 336, FOOTBRIDGE, { turn: 3 }),
  };
}

const TALL: Standing[] = [
  stand(CAMP, 196, 696, 1.05),
  stand(CABIN, 488, 440, 0.95),
  stand(LOOKOUT, 70, 226),
  stand(openWater(190, 110), 316, 410),
  stand(openWater(130, 50), 60, 340),
  stand(CANOE, 318, 376, 0.9),
  stand(REEDS, 246, 384),
  stand(BEAR, 536, 872),
  stand(DEER, 340, 292, -0.9),
  stand(SQUIRREL, 330, 868),
  stand(FOX, 396, 640),
  stand(DARK_PINE, 590, 700, 1.2),
  stand(DARK_PINE, 14, 560, 1.2),
  stand(PINE, 28, 830, 1.05),
  stand(DARK_PINE, 40, 990, 1.1),
  stand(PINE, 588, 986, 0.95),
];

const WIDE: Standing[] = [
  stand(CAMP, 266, 694, 1.15),
  stand(CABIN, 596, 446, 1.1),
  stand(LOOKOUT, 782, 372, 0.95),
  stand(openWater(350, 180), 1010, 740),
  stand(openWater(80, 330), 995, 590),
  stand(CANOE, 1020, 668, 1.15),
  stand(REEDS, 874, 680, 1.2),
  stand(REEDS, 1140, 630),
  stand({ art: LILY, width: 26, height: 12 }, 940, 690),
  stand(ROCK, 1002, 272, 1.1),
  stand(BEAR, 790, 680, 1.1),
  stand(DEER, 912, 540, 1.05),
  stand(SQUIRREL, 290, 480, 1.1),
  stand(FOX, 494, 672, 1.1),
  stand(DARK_PINE, 62, 830, 1.45),
  stand(DARK_PINE, 150, 880, 1.2),
  stand(DARK_PINE, 1146, 850, 1.25),
  stand(DARK_PINE, 850, 890, 1.2),
];

function distance(land: Land): string {
  const treeline = Array.from({ length: 46 }, (_, index) =>
    stand(
      FAR_PINE,
      30 + index * 25 + land.random.below(14),
      238 + land.random.below(12),
      0.25 + land.random.below(5) / 20,
    ),
  );
  return (
    SKY +
    clouds([130, 110, 0.8], [700, 80, 0.9]) +
    peak(330, 110, 170) +
    peak(1060, 116, 130) +
    peak(900, 70, 200) +
    farHills(200, 176, 196, 180) +
    nearHills(200, 212, 196) +
    backToFront(treeline)
  );
}

export function pinewood(land: Land): string {
  const isTall = land.shape === 'tall';
  const placed = [...(isTall ? TALL : WIDE)];
  const where = ({ y }: { y: number }): boolean => isTall || y > 262;
  scatter(land, placed, [PINE, PINE, DARK_PINE, YOUNG_PINE, PINE, BIRCH], {
    count: 40,
    scale: [0.55, 1],
    where,
    crowding: 0.6,
  });
  scatter(land, placed, [FALLEN_LOG, BRAMBLE, ROCK], { count: 8, scale: [0.6, 0.9], where });
  scatter(land, placed, [FERN, FERN, TOADSTOOLS, TUFT, LUPINS], { count: 44, scale: [0.6, 0.95], where });
  const { water, bridge } = waters(land);
  const steps = land
    .along(24)
    .slice(1, -1)
    .map(({ x, y, turn }) => put(x, y, STEP, { turn: turn + land.random.below(15) - 7 }));
  return (
    (isTall ? '' : distance(land)) +
    moss(land, field(land)) +
    dapples(land, '#d6ea7a33', 9) +
    dapples(land, '#14573f22', 8) +
    water +
    lane(land) +
    steps.join('') +
    bridge +
    backToFront(placed)
  );
}
