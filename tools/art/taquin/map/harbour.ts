// Harbour Bend: a boardwalk winds over the bay, from the meadow's beach to the pinewood's shore.
import { clipped, gradient, pattern, symbol, type Land } from '../../scenery';
import { line, oval, put, shape } from '../../svg';
import { backToFront, border, scatter, stand, type Standing } from '../../terrain';
import { BATHER, BUOY, FLYING_GULL, SHOAL, SKERRY, STEAMER, WAVE, WHALE, yacht } from './boats';
import { face, GINGER } from './folk';
import {
  belowSky,
  birds,
  clouds,
  dapples,
  farHills,
  field,
  grass,
  HORIZON,
  moss,
  nearHills,
  SKY,
} from './ground';
import { CRAB, LIGHTHOUSE, PARASOL, SANDCASTLE, STARFISH, VILLAGE } from './harbourProps';
import { band, BARK, BLUE, GOLD, openGround, RED, spaced, WOOD } from './paint';
import { BUSH, BUTTERCUPS, DAISIES, OAK, PINE, POPPIES, ROCK, THICKET, TOADSTOOLS, TUFT } from './plants';
import { lane } from './roads';

const YELLOW_YACHT = yacht(BLUE, GOLD, face(GINGER));
const RED_YACHT = yacht(WOOD, RED);
const GLINTS = pattern(170, 130, line('M10 20h22M96 48h14m8 0h6M48 96h26M140 112h12', '#ffffff30', 3));

const PILE = symbol(
  oval(0, 20, 10, 3.5, '#ffffff88'),
  line('M0 0V17', BARK[2], 9),
  line('M-1.5 0V17', BARK[1], 4),
  oval(0, -2, 5, 3.5, WOOD[0]),
);

function boardwalk(land: Land): string {
  const isOverWater = ({ x, y }: { x: number; y: number }): boolean =>
    land.shape === 'tall' ? y > 60 && y < 900 : x > 110 && x < 1130;
  const piles = land
    .along(52)
    .filter(isOverWater)
    .flatMap(({ x, y, turn }) =>
      [-26, 26].map((side) => {
        const angle = (turn * Math.PI) / 180;
        return put(Math.round(x - Math.sin(angle) * side), Math.round(y + Math.cos(angle) * side), PILE);
      }),
    );
  return (
    put(0, 14, band(land.path, '#0e5f8c33', 48)) +
    piles.join('') +
    put(0, 5, line(land.path, BARK[1], 50)) +
    line(land.path, WOOD[2], 50) +
    band(land.path, WOOD[0], 50, '11 2') +
    band(land.path, '#dda25e', 50, '11 28 11 54') +
    band(land.path, '#f8d398', 50, '0 26 11 41')
  );
}

function shores(land: Land): string {
  const isTall = land.shape === 'tall';
  const beach = isTall ? [170, 200, 110, 90, 130, 100] : [200, 220, 170, 90, 70, 150, 120, 230, 250];
  const lawn = isTall ? [90, 120, 50, 40, 70, 50] : [160, 170, 120, 50, 30, 70, 40, 110, 120];
  const wood = isTall ? [110, 80, 40, 30, 70, 100] : [150, 150, 130, 40, 20, 60, 40, 130, 150];
  const strand = (outline: string, width: number): string =>
    shape(outline, '#8fe6e655', width + 42) +
    shape(outline, '#a8f0e688', width + 20) +
    shape(outline, '#fff', width + 8) +
    shape(outline, '#e8c88c', width + 4) +
    shape(outline, '#fbe6b0', width);
  return belowSky(
    land,
    strand(border(land, 'in', beach), 1),
    strand(border(land, 'out', wood), 18),
    boardwalk(land),
    shape(border(land, 'in', lawn), '#58a844', 4),
    grass(land, border(land, 'in', lawn)),
    shape(border(land, 'out', wood), '#357f4c', 4),
    moss(land, border(land, 'out', wood)),
    clipped(border(land, 'in', lawn) + border(land, 'out', wood), lane(land)),
  );
}

const TALL: Standing[] = [
  stand(VILLAGE, 418, 712),
  stand(LIGHTHOUSE, 112, 452),
  stand(WHALE, 306, 372, 0.9),
  stand(YELLOW_YACHT, 536, 262, 0.9),
  stand(BUSH, 290, 30, 0.6),
  stand(DAISIES, 400, 26, 0.8),
  stand(RED_YACHT, 44, 690, -0.68),
  openGround(262, 690, 40, 100),
  stand(BUOY, 560, 480),
  stand(BATHER, 228, 846, 0.9),
  stand(PARASOL, 56, 866, 0.9),
  stand(CRAB, 372, 926),
  stand(SANDCASTLE, 126, 884, 0.8),
  stand(STARFISH, 566, 916),
  stand(BUSH, 560, 984),
  stand(POPPIES, 376, 990),
  stand(DAISIES, 24, 976),
  stand(TUFT, 130, 994),
  stand(BUTTERCUPS, 250, 996, 0.8),
  stand(PINE, 34, 84, 0.6),
  stand(PINE, 84, 70, 0.5),
  stand(PINE, 566, 76, 0.55),
  stand(ROCK, 506, 74, 0.8),
  stand(STEAMER, 410, 146, 0.62),
];

const WIDE: Standing[] = [
  stand(VILLAGE, 324, 420),
  stand(LIGHTHOUSE, 1002, 438, 1.15),
  stand(STEAMER, 690, 590, 1.1),
  stand(WHALE, 930, 748, 1.05),
  stand(YELLOW_YACHT, 372, 752),
  stand(RED_YACHT, 800, 280, -0.5),
  stand(RED_YACHT, 540, 268, 0.32),
  stand(BUOY, 536, 640),
  stand(BATHER, 256, 668),
  stand(PARASOL, 136, 744, 1.05),
  stand(CRAB, 92, 570),
  stand(STARFISH, 104, 640),
  stand(OAK, 42, 280, 0.66),
  stand(BUSH, 76, 252, 0.6),
  stand(POPPIES, 24, 500),
  stand(TUFT, 40, 700),
  stand(TOADSTOOLS, 1180, 620, 0.8),
  stand(BUSH, 1176, 440, 0.6),
  stand(DAISIES, 24, 640),
  stand(THICKET, 62, 822, 1.7),
  stand(PINE, 1164, 286, 0.7),
  stand(PINE, 1134, 256, 0.45),
  stand(PINE, 1148, 812, 1.15),
  stand(ROCK, 1090, 780),
  stand(SANDCASTLE, 196, 786),
];

export function harbour(land: Land): string {
  const isTall = land.shape === 'tall';
  const placed = spaced(isTall ? TALL : WIDE);
  const isAtSea = ({ x, y }: { x: number; y: number }): boolean =>
    isTall ? y > 150 && y < 820 : y > 280 && x > 250 && x < 1040;
  scatter(land, placed, [SKERRY], { count: 3, scale: [0.6, 0.9], where: isAtSea });
  scatter(land, placed, [SHOAL], { count: 4, where: isAtSea });
  scatter(land, placed, [FLYING_GULL], { count: 3, scale: [0.7, 1], where: isAtSea });
  scatter(land, placed, [WAVE], { count: 28, scale: [0.6, 1.1], where: isAtSea });
  const distance =
    SKY +
    clouds([240, 130, 1.1], [860, 160, 0.7], [620, 80, 0.7], [1120, 100, 0.8]) +
    birds(400, 110) +
    farHills(215, 260, 260, 222, 260, 200) +
    nearHills(244, 260, 260, 260, 244);
  const sea = isTall
    ? gradient(0, 1000, '#3cbcdc', '#249fd6', '#3cc4dc')
    : gradient(HORIZON, 800, '#7ad8ea', '#2fb0dc', '#1f8fcc');
  return (
    (isTall ? '' : distance) +
    shape(field(land), sea) +
    dapples(land, '#1478c012', 8) +
    shape(field(land), GLINTS) +
    shores(land) +
    backToFront(placed)
  );
}
