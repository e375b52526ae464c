// The Ghost Theatre: an old town in the mist, where the players have never left.
import { FAR_ROOFS, HOME_FRONT, house } from '../../night/buildings';
import { MIST, MOON, NOTES, paperLantern } from '../../night/lights';
import { bush, pebbles, tuft } from '../../night/nature';
import { arch, copies, COPPER, glow, prop, SHADE, tones } from '../../night/paints';
import { BARREL } from '../../night/things';
import { pattern, shadow, symbol, type Land } from '../../scenery';
import { box, disc, line, oval, put, shape } from '../../svg';
import { band, dots } from '../../taquin/map/paint';
import type { Prop } from '../../terrain';
import { pair } from '../rabbit';
import { bat } from '../rivals/bat';
import { GILT, IVORY, MINT, proscenium, VELVET } from './cloths';
import { challenger, letterTile } from './folk';
import { RAILINGS, scene, SLATE } from './grounds';

const SOOT = '#1a2448';
const PLUM = tones('#9474c8', '#64489c', '#40306c');
const SHEET = '#e4fff4';

const ghost = (...has: string[]): Prop =>
  prop(
    44,
    64,
    glow(0, -36, 46, 'green'),
    shape('M-15-42C-15-66 16-66 16-42 16-28 12-14 4-14L0-19-6-11-11-17-24-10Q-14-24-15-42Z', SHEET) +
      line('M12-34l9-5', SHEET, 6),
    dots('-1,-46 9,-46', SOOT, 4.4) + oval(4, -37, 2.6, 3.6, SOOT),
    ...has,
  );

const GHOST = ghost();
const GENTLEMAN = ghost(
  box(-8, -76, 16, 16, 2, SOOT),
  line('M-13-59H13', SOOT, 3.4),
  line('M-7-63H7', VELVET.face, 3),
);

const PANE = symbol(
  glow(0, -10, 24, 'green'),
  shape(arch(0, 0, 6, 22), MINT.light),
  line('M0 0V-22M-6-10H6', SOOT, 1.6),
);
const TURRET =
  box(-20, -128, 40, 129, 0, SLATE.face) +
  box(10, -128, 10, 129, 0, SLATE.dark) +
  shape('M-28-126Q-6-150 6-196 8-150 28-126Z', PLUM.face, 2) +
  line('M-26-126Q-6-150 5-192', PLUM.light, 2.4) +
  copies(PANE, '-3,-86 -3,-36') +
  line('M-16-66h9M2-14h9M-14-116h8', SLATE.light, 3);

const THEATRE = prop(
  260,
  210,
  shadow(140, SHADE) + glow(0, -70, 190, 'green', 130),
  box(-84, -132, 168, 132, 0, SLATE.light) +
    box(-84, -132, 168, 12, 0, SHADE) +
    pair(put(-102, 0, TURRET, { turn: -2 })),
  shape('M-90-130 0-186 90-130Z', PLUM.dark, 4) + line('M-90-130 0-186 90-130Z', SLATE.light, 5),
  put(
    -13,
    -150,
    shape('M-11-12H11Q13 12 0 14-13 12-11-12Z', IVORY.light) + line('M-6-4h2M4-4h2M-5 4q5 6 10 0', SOOT, 2.2),
    { turn: -14 },
  ),
  put(
    13,
    -148,
    shape('M-11-12H11Q13 12 0 14-13 12-11-12Z', MINT.face) + line('M-6-4h2M4-4h2M-5 8q5-6 10 0', SOOT, 2.2),
    { turn: 14 },
  ),
  box(-72, -118, 144, 104, 4, SOOT) +
    put(0, -18, proscenium(PLUM, '#14505c', copies(GHOST, '-13,4,.72') + copies(GENTLEMAN, '16,4,-.68')), {
      scale: 1.32,
    }),
  box(-80, -18, 160, 10, 2, SLATE.face) +
    box(-90, -8, 180, 10, 2, SLATE.light) +
    line('M-60-19H61', MINT.light, 6, '0 20'),
);

const CLOCK_TOWER = prop(
  70,
  200,
  shadow(40, SHADE) + put(0, 0, TURRET) + box(-26, -138, 52, 46, 4, SLATE.light),
  glow(0, -115, 50, 'moon') +
    disc(0, -115, 19, SOOT) +
    disc(0, -115, 16, '#fff6d8') +
    line('M0-128v13l-4-9', SOOT, 2.4),
);

const BARE_TREE = prop(
  80,
  110,
  shadow(26, SHADE) + shape('M-12 1Q2-30-6-62H5Q12-30 12 1Z', SOOT),
  line(
    'M0-56Q-6-80-28-84q-12-4-8-14M0-58Q8-84 4-108M4-44Q28-52 32-76q2-10 10-8M-16-80l2-20M6-88l14-10',
    SOOT,
    4.5,
  ),
  line('M-28-84v10', SOOT, 1.4) + put(-28, -78, paperLantern(MINT.face), { scale: 0.8 }),
);

const GASLIGHT = prop(
  30,
  86,
  glow(0, 0, 50, 'green', 18) + line('M0-2V-62M-6-1H6M-8-54H8', SOOT, 4) + glow(0, -70, 42, 'green'),
  shape('M-8-78H8L5-62H-5Z', MINT.light) + shape('M-11-78 0-88 11-78Z', SOOT, 1),
);

const PIANIST = prop(
  120,
  84,
  shadow(46, SHADE) +
    line('M-14-24V0M42-24V0', SOOT, 5) +
    shape('M-8-42 44-76 46-70 8-42Z', PLUM.light, 1) +
    line('M38-42V-66', GILT.face, 1.6),
  box(-16, -44, 66, 22, 5, SOOT) + box(-26, -33, 34, 8, 1, IVORY.light) + band('M-23-31H8', SOOT, 4, '2.4 3'),
  put(-44, 4, GENTLEMAN.art) + put(-6, -66, NOTES, { scale: 0.8 }),
);

/** The chapter's idea: a ghost has made off with a letter, and left a blank. */
const HAUNTED_WORD = prop(
  130,
  90,
  shadow(56, SHADE) + put(-36, -17, letterTile('B'), { turn: -6 }) + put(0, -17, letterTile('O')),
  glow(36, -18, 40, 'moon') + put(36, -18, letterTile(''), { turn: 8 }),
  put(20, -28, ghost(put(34, -44, letterTile('O', MINT), { scale: 0.75, turn: 20 })).art),
);

const CAT = prop(
  36,
  70,
  BARREL.art +
    line('M-6-32q-16 0-12-18', SOOT, 3.4) +
    shape('M-9-29Q-9-46-5-50L-7-66 0-60H5L12-66 11-50Q11-40 10-29Z', SOOT, 1) +
    dots('-1,-55 7,-55', GILT.face, 3.4),
);

const FLITTER = shape('M0 4Q-5-3-9 2-12-3-18-1-12-12-2-4L0-7 2-4Q12-12 18-1 12-3 9 2 5-3 0 4Z', SOOT);
const [GREY_HOUSE, PLUM_HOUSE] = [house(SLATE, PLUM, HOME_FRONT), house(PLUM, COPPER, HOME_FRONT)];
const SETTS = pattern(30, 22, line('M4 5h8M20 5h6M-3 16H4M12 16h7M27 16h6', '#b4c8e4', 8));

const street = ({ path }: Land): string =>
  put(0, 5, line(path, SHADE, 60)) +
  line(path, SLATE.light, 54) +
  line(path, '#6c84b4', 47) +
  line(path, SETTS, 44);

export const town = (land: Land): string =>
  scene(land, 3, {
    heavens:
      glow(600, 210, 590, 'cyan', 150) +
      put(260, 120, MOON, { scale: 1.6 }) +
      copies(FLITTER, '240,110 310,84,.7 350,130,.6 880,110,.8'),
    distance: copies(
      FAR_ROOFS,
      '80,240 190,246,-.9 400,240,1.1 520,250,-.8 680,246 800,240,-1.1 1000,244 1120,246,-.9',
    ),
    fringe: [BARE_TREE, RAILINGS],
    flat: [],
    road: street(land),
    standing: [
      [THEATRE, '190,465,1.12', '592,680,1.08'],
      [challenger(bat), '80,215,.95', '1085,615,1.05'],
      [CLOCK_TOWER, '545,745,.95', '905,440,1.1'],
      [GREY_HOUSE, '430,740,.92 520,215,.85', '170,440,1.05 985,335,.7 100,790'],
      [PLUM_HOUSE, '420,165,.75', '295,455,.95 815,330,.65'],
      [PIANIST, '290,705,.9', '280,735,1.25'],
      [HAUNTED_WORD, '150,885,.95', '935,745,1.15'],
      [GHOST, '365,370,-.9 555,545,-.8', '610,440 790,680,-1'],
      [GENTLEMAN, '50,590', '420,740,1.1'],
      [CAT, '545,850,.85', '120,455,.8 835,770,1.1'],
      [GASLIGHT, '300,130,.9 375,470,.9 40,720', '405,670 755,720 1010,420,.9 440,330,.8'],
      [BARE_TREE, '565,430,-1 30,850,.9 580,950,.9', '85,400,.9 1100,810,-1.2'],
    ],
    wild: [
      [
        [RAILINGS, bush(tones('#4c8ca0', '#30607c', '#204060'), MINT.light), BARREL],
        { count: 9, scale: [0.6, 0.85] },
      ],
      [
        [
          tuft('#4c7c94'),
          pebbles(SLATE),
          prop(14, 14, glow(0, -7, 16, 'green'), dots('0,-7', MINT.light, 4)),
        ],
        { count: 26 },
      ],
    ],
    air: copies(
      MIST,
      land.shape === 'tall'
        ? '110,480,1.1 480,755 480,230,-1 90,770,-.9 500,600,.8'
        : '230,465,1.2 900,450,-1 500,680,1.3 780,770,-1.3 200,770 420,275,1.4 1000,345,-.9',
    ),
  });
