// Mosaic Bazaar: a tiled street passes the palace, the fountain and the stalls, which are kept by twins.
import { clipped, shadow, type Land } from '../../scenery';
import { disc, line, put, shape } from '../../svg';
import { backToFront, border, scatter, stand, type Standing } from '../../terrain';
import { paired } from '../catHead';
import {
  DOMED_HOUSE,
  FLOWERY_HOUSE,
  FOUNTAIN,
  FRUIT,
  LANTERNS,
  ORANGE_TREE,
  PALACE,
  PALM,
  POTTERY,
  rug,
  SPICES,
  stall,
  TALL_HOUSE,
  URNS,
} from './bazaarProps';
import { cat, GINGER, SNOWY, SOOTY, strayTile, TABBY } from './folk';
import {
  belowSky,
  birds,
  clouds,
  dapples,
  farHills,
  field,
  hills,
  moss,
  nearHills,
  sand,
  SKY,
} from './ground';
import {
  arch,
  band,
  BARK,
  BLUE,
  CREAM,
  dots,
  flat,
  garland,
  GOLD,
  INK,
  PINK,
  prop,
  RED,
  solid,
  TEAL,
  VIOLET,
  WOOD,
} from './paint';
import { BUSH, PINE, ROCK } from './plants';
import { lane, mosaicStreet } from './roads';

const FEZ = shape('M-6 1-5-9H5L6 1Z', RED[1], 1) + line('M0-10q8 0 8 8', GOLD[1], 1.5);
const TWIN = cat(SNOWY, TEAL, '', FEZ).art;
const TWINS = prop(84, 62, paired(put(-19, 0, TWIN)));
const SPICE_STALL = stall(RED, cat(GINGER, CREAM).art, SPICES);
const FRUIT_STALL = stall(TEAL, cat(GINGER, CREAM).art, FRUIT);
const POT_STALL = stall(VIOLET, cat(TABBY, GOLD).art, POTTERY);

const CAMEL = prop(
  110,
  104,
  shadow(44),
  line('M-20-36-15-1M18-36 23-1M-35-54q-8 8-6 22', WOOD[2], 5.5),
  line('M-28-40-30-18-28 1M11-38V1', WOOD[1], 6.5),
  solid(
    'M-36-46Q-38-66-22-72-8-94 8-70 20-56 26-66L28-88Q32-102 46-96L58-90Q60-80 42-80 44-44 20-34-30-22-36-46Z',
    WOOD,
    3,
  ),
  line('M31-96l-3-5', WOOD[2], 4),
  dots('42,-91', INK, 3.4),
  shape('M-24-72Q-8-92 9-71L8-44H-24Z', RED[1], 1),
  line('M-24-50H8', GOLD[1], 3),
  line('M-23-41H9', TEAL[1], 5, '0 7.5'),
  shape('M-8-72-2-64-8-56-14-64Z', CREAM[0]),
  line('M49-93 47-81Q36-60 9-62', RED[2], 1.5),
);

const FLYING_CARPET = prop(
  110,
  96,
  shadow(34),
  shape('M-52-30Q-34-52-10-44T56-54Q44-24 14-24T-52-30Z', VIOLET[2], 2),
  shape('M-42-33Q-30-47-10-41T46-48Q36-29 14-28T-42-33Z', PINK[1]),
  line('M-54-30l-6 4M58-55l5-5', GOLD[1], 4),
  put(-14, -32, cat(SOOTY, GOLD, '', FEZ).art, { scale: 0.85 }),
  strayTile(2, 20, -48, 8),
);

const RUG_RACK = prop(
  110,
  72,
  shadow(54),
  line('M-50 0V-68M50 0V-68M-54-64H54', BARK[1], 4.5),
  put(-23, -38, rug(RED)),
  put(22, -38, rug(BLUE)),
);
const LAID_RUG = prop(70, 26, put(0, -12, flat(-0.3, put(0, 0, rug(VIOLET), { turn: 90, scale: 1.15 }))));
const LAMP_POSTS = prop(
  130,
  84,
  line('M-60 0V-80M60 0V-80', BARK[1], 4),
  dots('-60,-82 60,-82', GOLD[1], 8),
  put(-60, -78, garland(120, 0, LANTERNS)),
);
const AGAVE = prop(
  36,
  28,
  shadow(14),
  shape('M0 0-17-12-6-8-10-24-2-11 1-28 4-11 12-23 7-7 18-11Z', '#4a9e7c', 1),
  shape('M0 0-5-15 1-7 6-15Z', '#8fd4a0', 1),
);
const PAVING = prop(
  60,
  24,
  line('M-22-16h12m10 0h16M-14-6H4m10 0h8', '#e2a868', 7),
  line('M-22-17.5h12m10 0h16M-14-7.5H4m10 0h8', '#ffe7b4', 6),
);

/** The round mosaic on which the fountain stands. */
function plaza(radius: number): string {
  const ring = (share: number, colour: string, width: number, dashes: string): string =>
    band(`M0 ${-100 * share}a${100 * share} ${100 * share} 0 1 0 .1 0`, colour, width, dashes);
  const rings =
    ring(0.93, BLUE[1], 9, '9 2') +
    ring(0.8, RED[0], 12, '10 2') +
    ring(0.8, GOLD[1], 12, '10 14') +
    ring(0.66, TEAL[1], 11, '9 2');
  return put(0, 0, flat(0, disc(0, 5, 102, '#d99a5c'), disc(0, 0, 101, CREAM[0]), rings), {
    scale: radius / 100,
  });
}
const SQUARE = prop(220, 150, put(0, -56, plaza(110)), put(0, -44, FOUNTAIN.art, { scale: 0.95 }));

const TALL: Standing[] = [
  stand(PALACE, 168, 462, 1.02),
  stand(SQUARE, 408, 744, 0.95),
  stand(SPICE_STALL, 540, 640, 0.9),
  stand(FRUIT_STALL, 66, 612, 0.9),
  stand(TWINS, 352, 450, 0.9),
  stand(CAMEL, 110, 868, 0.9),
  stand(RUG_RACK, 548, 790, 0.8),
  stand(FLYING_CARPET, 66, 226, 0.9),
  stand(DOMED_HOUSE, 346, 128, 0.9),
  stand(TALL_HOUSE, 446, 144),
  stand(FLOWERY_HOUSE, 546, 176),
  stand(POT_STALL, 530, 296, 0.9),
  stand(PALM, 572, 500, 0.9),
  stand(PALM, 26, 800, 0.9),
  stand(PALM, 50, 124, 0.85),
  stand(PINE, 566, 994, 0.75),
  stand(PINE, 16, 992, 0.7),
  stand(BUSH, 366, 988, 0.7),
];

const WIDE: Standing[] = [
  stand(PALACE, 270, 420, 1.12),
  stand(SQUARE, 596, 636, 1.15),
  stand(SPICE_STALL, 850, 440, 0.95),
  stand(FRUIT_STALL, 968, 452, 0.95),
  stand(POT_STALL, 420, 720, 1.1),
  stand(TWINS, 600, 470),
  stand(CAMEL, 1090, 660, -1.15),
  stand(RUG_RACK, 270, 740, 1.1),
  stand(LAMP_POSTS, 820, 720, 1.1),
  stand(FLYING_CARPET, 1090, 290, 1),
  stand(DOMED_HOUSE, 800, 290, 0.8),
  stand(TALL_HOUSE, 884, 304, 0.9),
  stand(FLOWERY_HOUSE, 976, 310, 0.9),
  stand(FLOWERY_HOUSE, 620, 268, 0.55),
  stand(DOMED_HOUSE, 470, 266, 0.5),
  stand(PALM, 726, 280, 0.6),
  stand(PALM, 960, 800, 1.25),
  stand(PALM, 1136, 830, 1.1),
  stand(PALM, 160, 800, 1.2),
  stand(PINE, 34, 300, 0.75),
  stand(PINE, 78, 268, 0.5),
  stand(PINE, 48, 790, 1.1),
  stand(ROCK, 40, 620, 0.9),
];

function distance(): string {
  const town = [430, 500, 560, 680, 760, 930, 1030].map((x, index) =>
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
  const placed = [...(isTall ? TALL : WIDE)];
  const where = ({ x, y }: { x: number; y: number }): boolean => (isTall ? y < 900 : y > 270 && x > 130);
  scatter(land, placed, [PALM], { count: 3, scale: [0.6, 0.8], where });
  scatter(land, placed, [URNS, ORANGE_TREE, URNS, ORANGE_TREE, LAID_RUG], {
    count: 11,
    scale: [0.75, 1],
    where,
  });
  scatter(land, placed, [AGAVE, PAVING, PAVING], { count: 30, scale: [0.65, 1], where });
  const wood = border(
    land,
    'in',
    isTall ? [120, 70, 110, 40, 30, 110, 100] : [150, 160, 110, 40, 20, 50, 110, 70, 150],
  );
  return (
    (isTall ? '' : distance()) +
    sand(land, field(land)) +
    dapples(land, '#fff3cc55', 8) +
    dapples(land, '#e0904a22', 6) +
    belowSky(land, shape(wood, '#d8cc7488', 22), shape(wood, '#a4bc62', 8)) +
    mosaicStreet(land) +
    belowSky(land, moss(land, wood), clipped(wood, lane(land))) +
    backToFront(placed)
  );
}
