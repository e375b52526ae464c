// Glassblowers' Lane: a kiln, crooked shops and strings of lights, along warm cobbles.
import { GLASS } from '../../../../src/objects/trigame/glass';
import { FAR_ROOFS, FOUNTAIN, HOME_FRONT, house } from '../../night/buildings';
import { bellflowers, bush, FIREFLY, pool, REEDS, tree, tuft } from '../../night/nature';
import {
  BRICK,
  copies,
  COPPER,
  FLAME,
  flipped,
  glow,
  LAMPLIGHT,
  LEAF,
  METAL,
  prop,
  SHADE,
  STONE,
  tones,
  WOOD,
} from '../../night/paints';
import { BARREL, boat, FENCE, LAMP } from '../../night/things';
import { sparkles, WHITE } from '../../pieces';
import { pattern, type Land } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { BOTTLES, CRATE, LANTERN_BEARER, mouse, pane, porter } from './folk';
import { scene } from './grounds';
import { BOTTLE_HOUSE, KILN, SHOP_FRONT, STALL } from './houses';

const { cyan, violet, yellow, red, green } = GLASS;

const SHOP = house(tones('#fbe3c0', '#e6bd9c', '#a8809a'), COPPER, SHOP_FRONT);
const PINK_HOUSE = house(
  tones('#f2b3b8', '#d98ea4', '#965c8e'),
  tones('#9c86ea', '#6650bc', '#463490'),
  HOME_FRONT,
);
const BLUE_HOUSE = house(tones('#bcd4f5', '#93aee0', '#6272b4'), BRICK, HOME_FRONT);

const BLOWER = mouse(
  cyan,
  line('M14-27 46-36', METAL.face, 2.4) + glow(57, -39, 38),
  disc(57, -39, 13, FLAME) + disc(55, -41, 10, LAMPLIGHT) + line('M50-42q1-5 6-5', WHITE, 2.2),
);

/** The chapter's idea: two halves are about to make a square. */
const JOINERS = prop(
  120,
  56,
  glow(0, -22, 44, 'cyan'),
  put(-36, 0, porter(red, cyan).art) + put(42, 0, flipped(mouse(yellow).art)),
  put(14, -32, pane(cyan), { turn: 180, scale: 0.9 }),
  sparkles(WHITE, [-10, -34, 0.7], [14, -4, 0.45]),
);

const HANDCART = prop(
  100,
  52,
  oval(0, 0, 40, 7, SHADE) + put(46, 0, mouse(green).art),
  put(-8, -28, BOTTLES.art) + line('M14-20 44-16', WOOD.light, 3),
  box(-37, -31, 58, 17, 2, WOOD.face) + line('M-36-30H20M-36-22H20', WOOD.light, 2),
  disc(-10, -11, 12, WOOD.dark) + line('M-19-11H-1M-10-20V-2M-16-17-4-5M-16-5-4-17', METAL.face, 1.6),
);

const bulb = (colour: string): string => glow(0, 5, 13) + oval(0, 5, 3.6, 4.6, colour);
const FESTOON = prop(
  150,
  20,
  line('M-72 0V-76M72 0V-76', WOOD.dark, 4) + line('M-72-74Q0-34 72-74', WOOD.light, 1.4),
  copies(bulb(yellow.pale), '-56,-66 0,-54 56,-66'),
  copies(bulb(red.pale), '-37,-59 19,-55') + copies(bulb(cyan.pale), '-19,-55 37,-59'),
);

const PLOT = 'M-120-30Q-124-70-60-74 0-96 66-72 130-66 118-26 100 6 30 0-30 12-74-2-112-4-120-30Z';

const LAWN = prop(
  0,
  0,
  shape(PLOT, '#1c6474', 4),
  copies(tuft(LEAF.face), '-96,-22 -50,-56 -30,-6 20,-66,.8 44,-18 90,-40,.8 -4,-36,.7'),
);

const YARD = prop(
  190,
  70,
  shape(PLOT, '#4c5ca8', 3),
  shape(PLOT, pattern(44, 22, line('M5 5h13M28 5h11M-3 16H7M17 16h14M41 16h6', '#5b6cb8', 7))),
);

const COBBLES = pattern(
  40,
  30,
  line('M4 5h9M25 5h9M-4 15H3M15 15h8M36 15h7M7 25h5M24 25h10', '#e6b98a', 8) +
    line('M25 5h9M7 25h5', '#f7d8a8', 8) +
    line('M15 15h8', '#d69f7c', 8),
);

const cobbled = ({ path }: Land): string =>
  put(0, 6, line(path, SHADE, 60)) +
  put(0, 3, line(path, STONE.dark, 56)) +
  line(path, STONE.light, 54) +
  line(path, '#b07c6c', 46) +
  line(path, COBBLES, 44);

const MOON =
  glow(0, 0, 110, 'cyan') + disc(0, 0, 32, '#fff4d0') + line('M-11-8h0M9 12h0M12-12h0', '#eedcae', 10);

export const lane = (land: Land): string =>
  scene(land, 0, {
    heavens: put(350, 106, MOON),
    peaks: '960,230,.8 1090,226,.6',
    distance: copies(
      FAR_ROOFS,
      '70,240 190,246,-.9 330,244 430,250,-.8 560,254,.7 700,250,-.8 800,246 1040,248,-.9',
    ),
    fringe: [bush(LEAF, yellow.pale), tree(LEAF, yellow)],
    flat: [
      [
        LAWN,
        '40,290 540,900,1.1 90,750 560,620,.7 230,130',
        '130,790,1.4 330,790,1.4 690,330,.8 1010,330,.8 800,790',
      ],
      [
        YARD,
        '420,490,1.15 215,735 130,215,.9',
        '865,480,1.25 170,490,1.15 500,560,.95 520,665,1.1 1010,720,1.2',
      ],
      [pool(STONE, tones('#9fe4ff', '#2a8cc8', '#1c66ac'), STONE), '', '310,770,.85'],
    ],
    road: cobbled(land),
    standing: [
      [KILN, '430,440', '860,425,1.15'],
      [BLOWER, '305,448,1.1', '752,450,1.1'],
      [BOTTLE_HOUSE, '78,690,.95', '1085,700,1.05'],
      [SHOP, '205,700,.95 175,165,.8', '190,455,1.1 965,775,.95'],
      [PINK_HOUSE, '70,200,.9 530,375,.85', '75,420,1 715,335,.7'],
      [BLUE_HOUSE, '500,880,.85 320,335,.72', '255,335,.75 985,320,.7 60,770'],
      [STALL, '330,690,.85', '410,615'],
      [FOUNTAIN, '', '520,520,1.15'],
      [FESTOON, '', '810,705,.95'],
      [JOINERS, '370,872,.95', '570,620,1.1'],
      [HANDCART, '520,505,.9', '170,665'],
      [boat(LANTERN_BEARER), '', '320,738'],
      [LANTERN_BEARER, '290,135,-.9', '300,410,-.9 868,742,-.9'],
      [LAMP, '205,385 545,690,-1 40,850 320,112,.9', '30,515 440,455,-.9 700,640 1000,415,.9 620,310,-.8'],
      [CRATE, '525,455 150,730,.8', '965,445 470,630,.85 268,462,.8'],
      [BARREL, '560,440 278,700,.8 440,895,.8', '748,385 728,394,.85 120,468 1040,730'],
      [BOTTLES, '450,468,.8', '915,452,.9'],
      [FENCE, '555,600,.9 40,300,.8', '690,780'],
      [REEDS, '', '190,735 425,755 440,740,.8'],
      [tree(LEAF, red), '575,250 20,560,.9 585,830,.9 20,110,.9', '15,330,.9 150,300,.7 165,850,1.2 760,810'],
      [tree(LEAF, yellow), '505,215,.8 30,960 570,985,1.1', '400,285,.6 500,835,1.1 1130,330,.7'],
    ],
    wild: [
      [[tree(LEAF, yellow), tree(LEAF, cyan)], { count: 4, scale: [0.65, 0.9], crowding: 0.4 }],
      [[bush(LEAF, red.pale), bush(LEAF, yellow.pale)], { count: 10, scale: [0.55, 0.9], crowding: 0.4 }],
      [[bellflowers(violet, LEAF.light), bellflowers(yellow, LEAF.light), tuft(LEAF.face)], { count: 24 }],
      [[FIREFLY], { count: 12 }],
    ],
  });
