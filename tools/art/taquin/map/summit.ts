// Rainbow Summit: the road becomes a rainbow, and climbs from crag to crag above the clouds to the Cat's castle.
import type { Point } from '../../../../src/logic/geometry/direction';
import { sparkles } from '../../pieces';
import { clipped, type Land } from '../../scenery';
import { line, put, shape } from '../../svg';
import { backToFront, border, scatter, stand, type Standing } from '../../terrain';
import { AGAVE, PALM } from './bazaarProps';
import { belowSky, birds, sand } from './ground';
import { URNS } from './market';
import { tallMountain, wideMountain } from './mountain';
import { CREAM, GOLD, NEEDLES, openGround, RED, spaced, TEAL, WHITE } from './paint';
import { BUSH, BUTTERCUPS, CHERRY_TREE, DAISIES, LUPINS, pine, PINE, ROCK, TUFT } from './plants';
import { mosaicStreet } from './roads';
import {
  balloon,
  CASTLE,
  CHALET,
  FLAG_LINE,
  GOAT,
  GOLD_POT,
  HIKER,
  SLEDGE,
  SNOW_CAT,
  SPECTRUM,
} from './summitProps';

const SNOWY_PINE = pine(
  NEEDLES,
  shape('M0-58Q10-36 22-22 14-16 8-22 0-12-8-22-14-15-22-22-10-36 0-58Z', WHITE) +
    line('M-38-6-24-9M22-6 36-6', WHITE, 4),
);

/** Each stripe follows the road at its own distance from the middle. */
function rainbowRoad(land: Land): string {
  const places = land.along(15);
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

const TALL: Standing[] = [
  stand(CASTLE, 504, 214, 0.76),
  stand(balloon(RED, CREAM[0]), 130, 200, 0.85),
  stand(SNOW_CAT, 356, 372, 0.85),
  stand(SLEDGE, 436, 350, 0.85),
  stand(SNOWY_PINE, 140, 290, 0.55),
  stand(SNOWY_PINE, 104, 302, 0.42),
  stand(SNOWY_PINE, 196, 404, 0.4),
  stand(SNOWY_PINE, 300, 190, 0.45),
  stand(SNOWY_PINE, 330, 162, 0.55),
  stand(GOLD_POT, 186, 288, 0.75),
  stand(CHALET, 510, 552, 0.95),
  stand(GOAT, 84, 548, 0.9),
  stand(PINE, 290, 500, 0.5),
  stand(PINE, 322, 498, 0.38),
  stand(BUTTERCUPS, 420, 512, 0.7),
  stand(DAISIES, 236, 606, 0.7),
  stand(AGAVE, 240, 986, 0.9),
  stand(LUPINS, 270, 604, 0.8),
  stand(DAISIES, 510, 582, 0.8),
  stand(FLAG_LINE, 206, 756, 0.85),
  openGround(80, 740, 90, 100),
  stand(HIKER, 400, 850),
  stand(GOAT, 546, 800, -0.9),
  stand(CHERRY_TREE, 30, 836, 0.8),
  stand(PALM, 40, 986, 0.8),
];

const WIDE: Standing[] = [
  stand(CASTLE, 1060, 384, 1.02),
  stand(balloon(RED, CREAM[0]), 1010, 690, 0.95),
  stand(balloon(TEAL, GOLD[0]), 850, 170, 0.5),
  stand(CHALET, 356, 366, 1.1),
  stand(SNOW_CAT, 1150, 456),
  stand(SLEDGE, 986, 420, 0.7),
  stand(GOLD_POT, 1126, 486, 0.7),
  stand(PINE, 660, 310, 0.55),
  stand(PINE, 622, 322, 0.42),

  stand(GOAT, 694, 424, 0.7),
  stand(GOAT, 446, 470, -1),
  stand(FLAG_LINE, 250, 640, 1.05),
  stand(PINE, 330, 712, 0.66),
  stand(PINE, 376, 690, 0.5),
  stand(ROCK, 470, 644, 0.6),
  stand(BUSH, 444, 330, 0.7),
  stand(ROCK, 462, 392, 0.6),
  stand(HIKER, 232, 350),
  stand(CHERRY_TREE, 206, 790, 0.95),
  stand(AGAVE, 40, 520),
  stand(URNS, 70, 790, 0.9),
  stand(PALM, 60, 720, 1.1),
  stand(PALM, 50, 290, 0.6),
];

export function summit(land: Land): string {
  const isTall = land.shape === 'tall';
  const placed = spaced(isTall ? TALL : WIDE);
  const where = ({ x, y }: Point): boolean =>
    isTall ? y > 740 && y < 890 : x > 160 && y > 256 && x < Math.min(y + 40, 410 + y / 10, 1020 - y);
  scatter(land, placed, [PINE], { count: 9, scale: [0.45, 0.8], where, crowding: 0.5 });
  scatter(land, placed, [ROCK], { count: 3, scale: [0.6, 0.9], where });
  scatter(land, placed, [LUPINS, DAISIES, BUTTERCUPS, TUFT], { count: 30, scale: [0.6, 0.9], where });
  const desert = border(
    land,
    'in',
    isTall ? [110, 100, 40, 60, 110, 70, 110] : [150, 150, 130, 50, 40, 120, 170, 110, 170],
  );
  return (
    (isTall ? tallMountain(land) : wideMountain(land)) +
    (isTall ? birds(180, 50) : birds(510, 350)) +
    belowSky(land, shape(desert, '#d8dc7c99', 20), shape(desert, '#ecd688', 7)) +
    rainbowRoad(land) +
    belowSky(land, sand(land, desert), clipped(desert, mosaicStreet(land))) +
    backToFront(placed)
  );
}
