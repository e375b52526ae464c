// Mosaic Bazaar: a tiled street passes the palace, the fountain and the stalls, which are kept by twins.
import { clipped, pattern, shadow, type Land } from '../../scenery';
import { faded, line, shape } from '../../svg';
import { backToFront, blob, border, scatter, stand, type Standing } from '../../terrain';
import {
  AGAVE,
  DOMED_HOUSE,
  FLOWERY_HOUSE,
  ORANGE_TREE,
  PALACE,
  PALM,
  SQUARE,
  TALL_HOUSE,
} from './bazaarProps';
import {
  belowSky,
  birds,
  clouds,
  farHills,
  field,
  hills,
  knolls,
  moss,
  nearHills,
  sand,
  SKY,
} from './ground';
import {
  CAMEL,
  FLYING_CARPET,
  FRUIT_STALL,
  LAID_RUG,
  LAMP_POSTS,
  POT_STALL,
  RUG_RACK,
  SPICE_STALL,
  TWINS,
  URNS,
  WOOL_BASKET,
} from './market';
import { arch, openGround, prop, SHADE, spaced } from './paint';
import { BUSH, PINE, ROCK, TOADSTOOLS } from './plants';
import { lane, mosaicStreet } from './roads';
import { FERN } from './wildlife';

const TALL: Standing[] = [
  stand(PALACE, 160, 456, 1.02),
  stand(SQUARE, 408, 744, 0.95),
  stand(SPICE_STALL, 540, 640, 0.9),
  stand(FRUIT_STALL, 66, 612, 0.9),
  stand(TWINS, 360, 456, 0.9),
  openGround(160, 490, 90, 30),
  stand(WOOL_BASKET, 356, 360, 0.9),
  stand(LAID_RUG, 236, 862),
  stand(CAMEL, 110, 868, 0.9),
  stand(RUG_RACK, 548, 790, 0.8),
  stand(FLYING_CARPET, 72, 240),
  stand(prop(70, 10, shadow(34, SHADE)), 76, 244),
  stand(LAMP_POSTS, 258, 690, 0.75),
  stand(DOMED_HOUSE, 350, 128, 0.9),
  stand(PALM, 268, 118, 0.8),
  stand(TALL_HOUSE, 446, 144),
  stand(FLOWERY_HOUSE, 546, 176, 0.95),
  stand(POT_STALL, 530, 296, 0.9),
  stand(PALM, 572, 500, 0.9),
  stand(PALM, 26, 800, 0.9),
  stand(FLOWERY_HOUSE, 52, 116, 0.9),
  stand(PINE, 566, 994, 0.75),
  stand(PINE, 16, 992, 0.7),
  stand(BUSH, 366, 988, 0.7),
  stand(FERN, 110, 996, 0.8),
  stand(TOADSTOOLS, 240, 994, 0.7),
  stand(FERN, 504, 980, 0.8),
];

const WIDE: Standing[] = [
  stand(PALACE, 252, 410, 1.08),
  stand(SQUARE, 596, 636, 1.15),
  stand(SPICE_STALL, 850, 440, 0.95),
  stand(FRUIT_STALL, 968, 452, 0.95),
  stand(POT_STALL, 396, 740, 1.1),
  stand(TWINS, 596, 452),
  openGround(252, 460, 90, 40),
  stand(WOOL_BASKET, 738, 650),
  stand(ORANGE_TREE, 204, 462, 0.85),
  stand(ORANGE_TREE, 300, 462, 0.85),
  stand(LAID_RUG, 1074, 340),
  stand(CAMEL, 1090, 660, -1.15),
  stand(RUG_RACK, 256, 716),
  stand(LAMP_POSTS, 860, 760, 1.1),
  stand(FLYING_CARPET, 1070, 200),
  stand(DOMED_HOUSE, 800, 290, 0.8),
  stand(TALL_HOUSE, 884, 304, 0.9),
  stand(FLOWERY_HOUSE, 976, 310, 0.9),
  stand(FLOWERY_HOUSE, 620, 268, 0.55),
  stand(DOMED_HOUSE, 470, 266, 0.5),
  stand(PALM, 726, 280, 0.6),
  stand(PALM, 990, 830, 1.25),
  stand(PALM, 1136, 830, 1.1),
  stand(PALM, 150, 830, 1.2),
  stand(TALL_HOUSE, 560, 850, 1.2),
  stand(DOMED_HOUSE, 690, 846, 1.3),
  stand(DOMED_HOUSE, 1130, 276, 0.55),
  stand(PALM, 420, 276, 0.55),
  stand(BUSH, 22, 540, 0.6),
  stand(PINE, 34, 300, 0.75),
  stand(PINE, 78, 268, 0.5),
  stand(PINE, 48, 790, 1.1),
  stand(ROCK, 40, 620, 0.9),
];

const COBBLES = pattern(
  44,
  28,
  line('M6 7h10M28 7h10M-5 21H5M17 21h10M39 21h10', '#ffe6b4', 11) + line('M28 7h10', '#fad6a4', 11),
);

/** Patches of cobbles, where the sand has been swept away. */
function courts(land: Land, ...places: [x: number, y: number, across: number, down: number][]): string {
  const outline = places.map((place) => blob(land, ...place)).join('');
  return faded(0.45, shape(outline, COBBLES, 16)) + shape(outline, '#f0c488') + shape(outline, COBBLES);
}

function distance(): string {
  const town = [430, 500, 560, 680, 760, 930].map((x, index) =>
    shape(
      arch(x, 244, 26, 40 + (index % 3) * 9) +
        `M${x + 8} 244v-${18 + (index % 2) * 8}h34v26ZM${x - 22} 244v-${44 + (index % 4) * 7}l3-9 3 9V244Z`,
      '#e6b99c',
    ),
  );
  return (
    SKY +
    clouds([110, 120, 0.7], [900, 110, 0.9]) +
    birds(450, 80) +
    farHills(204, 190, 206, 170) +
    nearHills(250, 250, 250, 250) +
    shape(hills(244, 206, 226, 200, 222, 204, 244), '#f6d6a4') +
    town.join('')
  );
}

export function bazaar(land: Land): string {
  const isTall = land.shape === 'tall';
  const placed = spaced(isTall ? TALL : WIDE);
  const where = ({ x, y }: { x: number; y: number }): boolean =>
    isTall ? y < 900 && x > 30 && x < 570 : y > 270 && x > 130;
  scatter(land, placed, [PALM], { count: 3, scale: [0.6, 0.8], where });
  scatter(land, placed, [ORANGE_TREE], { count: 4, scale: [0.75, 1], where });
  scatter(land, placed, [URNS], { count: 3, scale: [0.7, 0.9], where });
  scatter(land, placed, [AGAVE], { count: 7, scale: [0.65, 1], where });
  const wood = border(
    land,
    'in',
    isTall ? [120, 70, 110, 40, 30, 110, 100] : [150, 160, 110, 40, 20, 50, 110, 70, 150],
  );
  return (
    (isTall ? '' : distance()) +
    sand(land, field(land, 232, 244, 234, 242)) +
    (isTall
      ? knolls('#ffe8b0', [110, 790, 1], [420, 30, 1.1])
      : knolls('#fff2c4', [600, 256, 1], [1050, 690, 0.75])) +
    (isTall
      ? courts(land, [170, 440, 190, 80], [470, 200, 170, 110], [440, 690, 190, 110])
      : courts(land, [262, 420, 170, 70], [900, 390, 170, 100], [560, 640, 340, 130])) +
    belowSky(land, shape(wood, '#d8cc7488', 22), shape(wood, '#a4bc62', 8)) +
    mosaicStreet(land) +
    belowSky(land, moss(land, wood), clipped(wood, lane(land))) +
    backToFront(placed)
  );
}
