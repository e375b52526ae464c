// The Village Fair: a puppet stage, a roundabout and a maypole on the green.
import { GLASS } from '../../../../src/objects/trigame/glass';
import { awning, FAR_ROOFS, HOME_FRONT, house } from '../../night/buildings';
import { bellflowers, bush, FIREFLY, tree, tuft } from '../../night/nature';
import {
  copies,
  DEEP,
  flipped,
  glow,
  LAMPLIGHT,
  prop,
  SHADE,
  tones,
  WOOD,
  type Tones,
} from '../../night/paints';
import { LAMP } from '../../night/things';
import { sparkles, STAR, WHITE } from '../../pieces';
import { shadow, type Land } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { band, dots } from '../../taquin/map/paint';
import { toad } from '../rivals/toad';
import {
  AZURE,
  bulbs,
  BUNTING,
  canopy,
  FELT,
  GILT,
  IVORY,
  MINT,
  pennant,
  proscenium,
  tent,
  VELVET,
} from './cloths';
import { AUDIENCE, BALLOON_SELLER, bunny, CARAVAN, challenger, FIDDLER, spelled, TOP_HAT } from './folk';
import { BALE, GREEN, scene } from './grounds';

const puppet = (coat: Tones): string =>
  shape('M-10 0-5-20H5L10 0Z', coat.face) +
  disc(0, -27, 8, '#ffd0b0') +
  shape('M-8-31Q-4-48-14-48 6-52 8-31Z', coat.dark) +
  dots('3,-28', DEEP, 2.4) +
  dots('8,-25', VELVET.light, 5);

const PUPPET_STAGE = prop(
  124,
  176,
  shadow(70, SHADE) + glow(0, -84, 120),
  box(-58, -134, 116, 135, 3, IVORY.light) +
    band('M-58-26H58', VELVET.face, 54, '12.9 12.9') +
    box(44, -54, 14, 55, 0, SHADE),
  put(
    0,
    -56,
    proscenium(
      VELVET,
      '#0d4d5c',
      put(-15, 0, puppet(GILT), { turn: 8 }) + put(17, 0, flipped(puppet(MINT)), { turn: -6 }),
    ),
  ),
  line('M-62-54H62', WOOD.light, 7) +
    shape('M-64-132Q-30-136 0-166 30-136 64-132Z', FELT.face, 4) +
    bulbs('M-60-131H61'),
  put(0, -149, shape(STAR, GILT.face, 1)) + put(0, -168, pennant(MINT.face), { scale: 0.8 }),
);

const pony = (coat: string): string =>
  line('M0 14V-62', GILT.face, 2.6) +
  line('M-10-12-17-2M9-12l7 2-1 7', coat, 3.4) +
  line('M-8-16H6L11-28 17-25', coat, 9) +
  line('M-13-18q-7 0-7 8M3-22 8-33', VELVET.light, 3.4) +
  line('M-2-20v5', FELT.face, 7);

const ROUNDABOUT = prop(
  190,
  190,
  shadow(102, SHADE) + glow(0, -54, 140),
  shape('M-88-20V-8Q0 22 88-8V-20Z', VELVET.dark) +
    oval(0, -20, 88, 17, WOOD.light) +
    bulbs('M-82-9Q0 17 83-9', 15),
  box(-15, -100, 30, 82, 4, GILT.dark) + box(-10, -86, 14, 54, 7, LAMPLIGHT),
  copies(pony(WHITE), '-62,-34 26,-26,1.05') + copies(pony(AZURE.light), '-22,-22,1.05 66,-38,.95'),
  put(0, -100, canopy(MINT, IVORY), { scale: 0.96 }) +
    bulbs('M-92-100Q0-78 93-100', 14) +
    put(0, -174, pennant(VELVET.face)),
);

const MAYPOLE = prop(
  150,
  136,
  oval(0, -6, 78, 20, '#e8c88c40') +
    line('M0-10V-128', IVORY.light, 5) +
    band('M0-10V-128', VELVET.face, 5, '7 7'),
  line('M0-122Q-14-60-44-28', GILT.face, 2.6) +
    line('M0-122Q16-64 46-32', AZURE.face, 2.6) +
    line('M0-122Q4-50 2-12', VELVET.light, 2.6),
  oval(0, -122, 16, 5, GREEN.light) + dots('-12,-122 0,-119 12,-122 0,-132', VELVET.light, 6),
  copies(bunny(GILT), '-58,-8,.9') + copies(bunny(AZURE), '60,-12,-.9') + copies(bunny(VELVET), '-12,8,.9'),
);

/** The Toad's marrow has taken first prize. */
const PRIZE_STALL = prop(
  100,
  92,
  shadow(54, SHADE) +
    box(-40, -72, 80, 50, 0, '#f0b060') +
    glow(0, -40, 66) +
    line('M-40-2V-72M40-2V-72', WOOD.dark, 4),
  box(-44, -24, 88, 24, 2, IVORY.light) + line('M-38-3H39', VELVET.face, 8, '0 9.5'),
  line('M-24-35H8', GREEN.dark, 21) +
    line('M-26-39H10M-26-31H10', GREEN.light, 2.4) +
    line('M8-28l-3 12M12-28l3 12', AZURE.dark, 3) +
    dots('10,-31', AZURE.face, 11) +
    dots('10,-31', GILT.face, 5),
  dots('29,-30', '#ff9a3c', 13) + put(0, -74, awning(MINT.dark), { scale: 1.4 }),
);

const CONJURING = prop(
  150,
  70,
  glow(10, -40, 80, 'green', 44) + put(-62, 0, bunny(FELT, line('M14-20 28-38', WHITE, 3)).art),
  put(-26, 2, TOP_HAT) +
    put(36, -20, spelled('FAIR'), { scale: 0.8, turn: -12 }) +
    sparkles(GILT.face, [-22, -50, 0.7], [60, -14, 0.6]),
);

const INN = house(IVORY, VELVET, HOME_FRONT);
const COTTAGE = house(tones('#ffe0a8', '#e8bc88', '#b08478'), FELT, HOME_FRONT);
const OAK = tree(GREEN, GLASS.yellow);

const lane = ({ path }: Land): string =>
  put(0, 5, line(path, SHADE, 58)) +
  line(path, '#c09060', 54) +
  line(path, '#f0d49c', 46) +
  put(-8, -9, line(path, VELVET.light, 4, '0 53 0 31')) +
  put(7, 9, line(path, MINT.dark, 4, '0 37 0 64')) +
  put(2, -2, line(path, '#d8b47c', 6, '3 29 0 18'));

export const fair = (land: Land): string =>
  scene(land, 0, {
    heavens:
      glow(300, 210, 880, 'pink', 190) + glow(250, 210, 420, 'warm', 190) + disc(250, 196, 50, '#ffd08c'),
    distance: copies(FAR_ROOFS, '70,246 430,250,-.8 720,250,-.8 1040,248,.9'),
    fringe: [OAK, bush(GREEN, GILT.light)],
    flat: [],
    road: lane(land),
    standing: [
      [PUPPET_STAGE, '250,685,.8', '530,580,1.08'],
      [AUDIENCE, '245,732,.8', '470,650 595,655,-1'],
      [ROUNDABOUT, '450,450,1.05', '860,440,1.1'],
      [challenger(toad), '515,205', '1085,590,1.1'],
      [MAYPOLE, '90,690,.95', '235,735,1.15'],
      [PRIZE_STALL, '280,410,.9', '820,715,1.05'],
      [CARAVAN, '535,880,.85', '190,470,1.1'],
      [CONJURING, '400,890,.82', '965,690,1.1'],
      [INN, '70,205,.9', '70,420,.95 1000,320,.65'],
      [COTTAGE, '175,160,.78', '215,335,.75 715,325,.65'],
      [BUNTING, '410,872,.8', '535,775,1'],
      [BALLOON_SELLER, '545,650,-1', '695,665,1.1'],
      [FIDDLER, '285,125,.9', '90,700,1.1'],
      [tent(VELVET), '345,330,.7', '1090,785,.85'],
      [BALE, '570,500,.8 365,660,.8', '375,690 950,765,.8'],
      [LAMP, '195,375,.9 40,850', '20,515 300,420,-.8 1000,415,.9'],
      [OAK, '20,520,.9 585,300,.9 30,990 575,1000,1.1', '40,830,1.3 400,850,1.2 370,290,.6'],
    ],
    wild: [
      [
        [bush(GREEN, VELVET.light), bush(GREEN, GILT.light)],
        { count: 10, scale: [0.55, 0.9], crowding: 0.4 },
      ],
      [
        [bellflowers(GLASS.red, GREEN.light), bellflowers(GLASS.yellow, GREEN.light), tuft(GREEN.face)],
        { count: 24 },
      ],
      [[FIREFLY], { count: 8 }],
    ],
  });
