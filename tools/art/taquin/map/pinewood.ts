// Pinewood Camp: a trail of log rounds leads through the forest, by the tents and over the brook.
import { symbol, type Land } from '../../scenery';
import { line, oval, put } from '../../svg';
import { backToFront, scatter, stand, type Standing } from '../../terrain';
import { clouds, dapples, farHills, field, knolls, moss, nearHills, peak, pond, SKY, WATER } from './ground';
import { BARK, openGround, spaced, WOOD } from './paint';
import { CABIN, CAMP, CANOE, FOOTBRIDGE, LOOKOUT } from './pinewoodProps';
import { bush, LILY, LUPINS, pine, PINE, REEDS, ROCK, TOADSTOOLS, TUFT } from './plants';
import { lane } from './roads';
import { BEAR, BIRCH, DEER, FALLEN_LOG, FERN, FOX, SQUIRREL } from './wildlife';

const DARK_PINE = pine(['#2f9068', '#1a6f58', '#114e48']);
const YOUNG_PINE = pine(['#93d66a', '#56b05a', '#2e8652']);
const FAR_PINE = pine(['#7cc4a4', '#62b096', '#4f9c8c']);
const BRAMBLE = bush(['#6cc46a', '#37964f', '#1f7046'], '#6a5ae0');
const LOG_ROUND = symbol(
  oval(0, 4, 18, 13, BARK[2]),
  oval(0, 0, 18, 13, BARK[0]),
  oval(0, 0, 15, 10.5, WOOD[0]),
  line('M0-6a9 6 0 1 0 .1 0M-1 0h2', WOOD[1], 1.8),
);

const BANK = '#b9b672';

function waters(land: Land): { water: string; bridge: string } {
  const isTall = land.shape === 'tall';
  const course = isTall
    ? 'M-20 300C50 290 70 340 150 328S230 330 290 350'
    : 'M1000 262C940 280 990 300 982 345S1030 430 990 480 1010 560 1020 610';
  const lake = isTall ? put(306, 356, pond(land, 82, 46, BANK)) : put(1010, 650, pond(land, 160, 78, BANK));
  return {
    water: line(course, BANK, 44) + lake + line(course, WATER, 30) + line(course, '#ffffffaa', 2.5, '16 30'),
    bridge: isTall ? put(152, 328, FOOTBRIDGE, { turn: -80 }) : put(980, 333, FOOTBRIDGE, { turn: 3 }),
  };
}

const TALL: Standing[] = [
  stand(CAMP, 196, 696, 1.05),
  stand(CABIN, 496, 456, 0.92),
  stand(LOOKOUT, 70, 226),
  openGround(316, 410, 190, 110),
  openGround(120, 345, 260, 50),
  stand(CANOE, 312, 376, 0.9),
  stand(REEDS, 246, 384),
  stand(BEAR, 536, 872),
  stand(DEER, 340, 292, -0.9),
  stand(SQUIRREL, 356, 874),
  stand(FOX, 396, 640),
  stand(DARK_PINE, 590, 720, 1.2),
  stand(PINE, 572, 600, 0.7),
  stand(PINE, 36, 440, 0.62),
  stand(BRAMBLE, 250, 992, 0.7),
  stand(DARK_PINE, 14, 560, 1.2),
  stand(PINE, 28, 830, 1.05),
  stand(DARK_PINE, 40, 990, 1.1),
  stand(PINE, 588, 986, 0.95),
];

const WIDE: Standing[] = [
  stand(CAMP, 278, 716, 1.15),
  stand(CABIN, 596, 446, 1.1),
  stand(LOOKOUT, 782, 372, 0.95),
  openGround(1010, 740, 350, 180),
  openGround(995, 590, 80, 330),
  openGround(596, 480, 60, 20),
  stand(CANOE, 1020, 668, 1.15),
  stand(REEDS, 874, 680, 1.2),
  stand(REEDS, 1140, 630),
  stand({ art: LILY, width: 26, height: 12 }, 940, 690),
  stand(ROCK, 986, 268, 1.1),
  stand(ROCK, 1030, 282, 0.7),
  stand(ROCK, 930, 738, 0.9),
  stand(BEAR, 790, 680, 1.1),
  stand(DEER, 912, 540, 1.05),
  stand(SQUIRREL, 290, 480, 1.1),
  stand(FOX, 506, 690, 1.1),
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
  const placed = spaced(isTall ? TALL : WIDE);
  const where = ({ y }: { y: number }): boolean => isTall || y > 262;
  scatter(land, placed, [PINE, PINE, DARK_PINE, YOUNG_PINE, PINE, YOUNG_PINE, BIRCH], {
    count: 40,
    scale: [0.55, 1],
    where,
    crowding: 0.6,
  });
  scatter(land, placed, [FALLEN_LOG, BRAMBLE, ROCK], { count: 8, scale: [0.6, 0.9], where });
  scatter(land, placed, [FERN, FERN, FERN, TOADSTOOLS, TUFT, TUFT, LUPINS], {
    count: 44,
    scale: [0.6, 0.95],
    where,
  });
  const { water, bridge } = waters(land);
  const steps = land
    .along(38)
    .slice(1, -1)
    .map(({ x, y }) =>
      put(x + land.random.below(5) - 2, y + land.random.below(9) - 6, LOG_ROUND, {
        scale: 0.8 + land.random.below(3) / 10,
      }),
    );
  return (
    (isTall ? '' : distance(land)) +
    moss(land, field(land, 230, 246, 234, 244)) +
    dapples(land, '#14573f18', 8) +
    (isTall
      ? knolls('#8ccc68', [200, 110, 1.2], [470, 300, 1], [170, 520, 1.2], [440, 790, 1.1])
      : knolls('#a4d670', [280, 390, 1.1], [620, 340, 1.3]) + knolls('#6cb85c', [620, 630, 1.5])) +
    water +
    lane(land) +
    steps.join('') +
    bridge +
    backToFront(placed)
  );
}
