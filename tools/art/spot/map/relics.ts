// What the night guards look after.
import { glow } from '../../night/paints';
import { shadow, symbol } from '../../scenery';
import { box, disc, line, oval, shape } from '../../svg';
import { band, BLUE, dots, footing, INK, prop, solid, TEAL, type Tones } from '../../taquin/map/paint';
import { GEM, showcase } from './furniture';
import { GILDING } from './materials';

const BONE = '#f4ecd8';
const STEEL: Tones = ['#e0e8ff', '#98a4d8', '#5c649c'];

export const DINOSAUR = prop(
  300,
  190,
  footing(130),
  box(-132, -26, 264, 26, 4, '#484090') +
    box(-132, -36, 264, 18, 6, '#7068b8') +
    box(-16, -14, 32, 9, 1, GILDING[1]),
  line('M-20-30V-100M56-30V-120', '#20204c', 3),
  line('M-18-100 4-72-12-48-4-32h16', '#b8b0c8', 8),
  line('M-146-70Q-80-70-34-104T54-124Q70-132 76-150', BONE, 6),
  band('M-130-71Q-80-72-34-104T54-124Q70-132 76-150', BONE, 17, '4 7'),
  line(
    'M-4-118q-8 20 2 36M10-122q-8 24 3 44M24-123q-6 24 4 42M38-122q-4 20 4 34M56-116l8 18 14-2m-6 0 4 7',
    BONE,
    4.5,
  ),
  oval(-32, -102, 17, 12, BONE) + line('M-32-98-18-68-42-50-36-30h18', BONE, 9),
  shape('M66-166Q76-186 102-180L138-168Q146-158 140-150H94L132-132 126-124 80-134Q64-144 66-166Z', BONE),
  shape('M102-151l4 9 4-9 4 9 4-9 4 9 4-9 4 9 4-9Z', '#fff') +
    dots('88,-166', '#2c2c6c', 13) +
    dots('108,-165 131,-162', '#2c2c6c', 6),
);

export const SARCOPHAGUS = prop(
  64,
  130,
  shadow(34),
  solid(
    'M-16 0-28-80Q-30-128 0-128T28-80L16 0Z',
    GILDING,
    6,
    band('M0-128V-84', BLUE[2], 60, '5 5'),
    band('M0-50V0', TEAL[2], 22, '6 5'),
  ),
  oval(0, -100, 13, 15, GILDING[0]) +
    line('M-9-102h5M4-102h5M-3-92h6', INK, 2) +
    line('M-18-74 14-58M18-74-14-58', GILDING[2], 6),
);

export const MUMMY = prop(
  56,
  76,
  shadow(18),
  line('M-5-20-8-2M5-20 9-3M4-38H28M0-22V-40', BONE, 11) + disc(1, -58, 15, BONE),
  line('M-12-66 14-62M-13-52 14-55M-6-36 6-30M-6-24 6-20M18-43v10', '#b8b0c8', 1.6) +
    line('M-8-30Q-26-30-24-14T-40-4', BONE, 4),
  line('M-6-58H12', INK, 6) + dots('-1,-58 8,-58', '#ffe14d', 4),
);

export const ARMOUR = prop(
  56,
  112,
  shadow(26),
  line('M24 0V-108', '#99592c', 3) + shape('M24-116 29-102Q42-106 38-88 30-94 24-92Z', STEEL[0]),
  line('M-7-36V-3h-4M7-36V-3h4M-14-66-19-44M14-66 23-52', STEEL[1], 9),
  solid('M-16-72H16L10-46 15-32H-15L-10-46Z', STEEL, 5),
  line('M0-96q-4-14-16-8', '#f0487c', 7) +
    solid('M-11-72V-88a11 11 0 0 1 22 0V-72Z', STEEL, 4) +
    line('M-6-85H7', INK, 3),
);

export const ALARMED = prop(
  170,
  110,
  glow(0, -66, 84, 'cyan'),
  showcase(GEM).art,
  line('M-76 0V-64M76 0V-64', STEEL[2], 6),
  line('M-76-60 76-10M-76-10 76-60M-76-34H76', '#ff407040', 7) +
    line('M-76-60 76-10M-76-10 76-60M-76-34H76', '#ff6890', 1.8),
);

export const STONE_HEAD = prop(
  80,
  130,
  shadow(46),
  solid('M-36 0Q-34-24-24-28L-27-112Q0-130 27-112L24-28Q34-24 36 0Z', STEEL, 8),
  shape('M-26-96H26L22-82H8L6-92H-6L-8-82H-22Z', STEEL[2]),
  shape('M-5-96H5L11-60H-11Z', STEEL[0], 1),
  line('M-10-57H11M-12-45H12M-22-28Q0-20 22-28', STEEL[2], 3.5),
  dots('-15,-87 15,-87', '#fff8a0', 5),
);

export const MAMMOTH = prop(
  160,
  120,
  footing(70),
  box(-74, -14, 148, 14, 4, '#484090') + box(-74, -22, 148, 13, 6, '#7068b8'),
  line('M-24-50V-26M30-50V-26', '#5c3444', 17),
  solid(
    'M-52-18Q-68-92-10-102 20-128 46-106 58-90 48-66L26-50 22-18H4L0-42H-30L-34-18Z',
    ['#c08860', '#94583c', '#6c3c40'],
    7,
  ),
  line('M48-84Q62-60 52-40q2 10 12 4', '#94583c', 11) + line('M38-68Q56-44 80-72', BONE, 6),
  oval(18, -88, 9, 14, '#6c3c40') + dots('39,-93', INK, 4),
  line('M-42-66v12M-28-74v14M-14-64v12M-2-72v10', '#6c3c40', 2.5),
);

export const NEST = prop(
  70,
  56,
  glow(0, -24, 54, 'green'),
  oval(0, -8, 34, 11, '#84502b'),
  oval(-16, -22, 11, 15, BONE) + dots('-19,-27 -12,-19', '#58b890', 5),
  line('M10-20V-42h9', '#78e0a0', 13) + dots('13,-44', INK, 3.5),
  shape('M-3-26 4-20 10-27 16-20 23-26Q24-6 10-6T-3-26Z', BONE),
  line('M-30-8Q0 4 30-8', '#a9703f', 6),
);

/** It hangs from the top of a wide picture. */
export const PTEROSAUR = symbol(
  line('M-50 0V62M50 0V62', '#6860b0', 1.5),
  shape('M0 78-50 60-104 88Q-50 76 0 96 50 76 104 88L50 60Z', '#f4ecd833'),
  line('M-104 88-50 60 0 78 50 60 104 88M0 66V98l-9 10m9-10 9 10M-9 84H9M-7 91H7', BONE, 3.5),
  shape('M-20 46 4 54 34 66-2 68Z', BONE, 1) + disc(2, 60, 3, '#2c2c6c'),
);
