import {
  alpha,
  circle,
  clip,
  cloud,
  count,
  curve,
  darker,
  dice,
  ellipse,
  foliage,
  glow,
  gone,
  lettering,
  lighter,
  line,
  linear,
  mirrored,
  part,
  path,
  place,
  polygon,
  prop,
  recoloured,
  rect,
  resized,
  shadow,
  stroke,
  swapped,
  times,
  tones,
  type Art,
  type Colour,
  type Paint,
  type Picture,
} from '../../kit';
import { perspective, type Triple } from '../../kit/space';
import { mug, note, rubberDuck } from '../../kit/study';

const SHOP = perspective([560, 150], 565, 800);
const BACK = 200;
const STEEL = tones('#a4b4c8');
const BEECH = tones('#dca866');
const IRON = '#363c58';
const CHROME = '#d4e0ec';
const CREAM = '#fff6e0';
const SHADE = '#38243c';
const SIGNAL = '#7cf4e0';
const HUNG = { shadow: false };

const rounded = (colour: Colour): Paint => linear([lighter(colour, 0.35), colour, darker(colour)], [1, 0]);

function block(x: number, foot: number, size: Triple, colour: Colour): Art {
  return SHOP.box([x, 565 - foot, 0], size, colour);
}

function room(): Art {
  const bricks = times(22, (row) =>
    times(16, (index) =>
      rect(
        110 + index * 52 - (row % 2) * 26,
        row * 22,
        49,
        19,
        dice('brick', row, index).pick(['#c86a4c', '#bc5e48', '#d07854']),
        2,
      ),
    ),
  );
  return [
    rect(0, 0, 900, 490, '#a4584a'),
    bricks,
    rect(144, 0, 756, 490, linear([alpha('#ffd890', 0.25), alpha(SHADE, 0.3)], [1, 0])),
    SHOP.level([-200, 0, -100], 1400, BACK + 100, linear(['#5c6880', '#98a4ac'])),
    times(13, (index) =>
      SHOP.edge(
        [
          [index * 80, 0, -100],
          [index * 80, 0, BACK],
        ],
        alpha(SHADE, 0.2),
        1.4,
      ),
    ),
    [-30, 40, 120].map((z) =>
      SHOP.edge(
        [
          [0, 0, z],
          [1000, 0, z],
        ],
        alpha(SHADE, 0.2),
        1.4,
      ),
    ),
    SHOP.side([40, 0, -100], BACK + 100, 700, linear(['#b8c0c0', '#dcdccc'], [1, 0])),
    SHOP.side([40, 0, -100], BACK + 100, 150, '#4c8484'),
  ];
}

function sideWindow(): Art {
  const glass = SHOP.side([40, 268, -30], 190, 250, linear(['#8cd0f4', '#fff8d0']));
  return [
    SHOP.side([40, 258, -42], 214, 270, IRON),
    glass,
    clip(glass, [
      gone('cloud', cloud(44, 104, 50)),
      foliage(40, 280, 60, 70, '#8cc860'),
      foliage(116, 280, 40, 50, '#6cb058'),
    ]),
    SHOP.side([40, 268, 56], 7, 250, IRON),
    [350, 434].map((y) => SHOP.side([40, y, -30], 190, 5, IRON)),
    SHOP.box([40, 248, -46], [20, 10, 222], CREAM),
  ];
}

function pliers(x: number, y: number, grips: Colour): Art {
  const half = [path('M0-34Q9-24 8-6L-4 8L-7 0L1-10Z', CHROME), stroke('M-4 6Q-18 24-11 48', grips, 8)];
  return place(x, y, [
    half,
    place(0, 0, half, { flip: true }),
    circle(0, 0, 6, STEEL.base),
    circle(0, 0, 2, IRON),
  ]);
}

const spanner = (length: number): Art => [
  rect(-4, 6, 8, length, CHROME, 4),
  path('M-4-11A12 12 0 1 0 4-11V0H-4Z', CHROME),
  line([-1, 14, -1, length - 4], STEEL.dark, 1.6),
  stroke(`M-6 ${length + 8}a6 6 0 1 0 0-.1`, CHROME, 5),
];

const screwdriver = (colour: Colour): Art => [
  rect(-2, 30, 4, 42, CHROME, 1),
  rect(-7.5, 0, 15, 38, rounded(colour), 6),
  stroke('M-2 8V28M3 8V28', darker(colour, 0.3), 1.4),
];

function cog(x: number, y: number, radius: number, colour: Colour): Art {
  const wheel = [
    times(9, (tooth) => place(0, 0, rect(-4, -21, 8, 9, darker(colour, 0.12), 1.5), { turn: tooth * 40 })),
    stroke('M-11 0a11 11 0 1 0 0-.1', colour, 10),
  ];
  return place(x, y, wheel, { scale: radius / 21 });
}

function pegboard(): Art {
  const peg = (x: number, y: number): Art => circle(x, y, 2.6, IRON);
  const handles = ['#f0604c', '#8cd0f8', '#ffc040', '#e8c0f8'].slice(0, count('screwdrivers', 4, 3));
  return [
    rect(266, 62, 464, 252, alpha(SHADE, 0.3), 6),
    rect(258, 54, 464, 252, BEECH.dark, 6),
    rect(266, 62, 448, 236, linear(['#4c9c98', '#2c6474'], [1, 0])),
    times(11, (row) => times(21, (column) => circle(280 + column * 21, 75 + row * 21, 1.6, '#28586c'))),
    times(count('spanners', 4, 3), (index) => [
      place(290 + index * 28, 88, spanner(66 - index * 9)),
      peg(290 + index * 28, 84),
    ]),
    prop('hammer', 394, 140, 66, { ...HUNG, turn: 42 }),
    handles.map((colour, index) => place(588 + index * 22, 74, screwdriver(colour))),
    rect(574, 110, 96, 7, BEECH.dark, 2),
    gone('scissors', prop('scissors', 690, 136, 52, HUNG)),
    peg(678, 92),
    pliers(606, 196, recoloured('pliers', '#ffd860', '#d8382c')),
    gone('clamp', prop('clamp', 676, 216, 60, HUNG)),
    peg(674, 165),
    cog(516, 96, resized('cog', 25, 17), '#f8bc4c'),
    cog(550, 122, 16, CHROME),
    peg(516, 93),
    peg(550, 120),
    gone('tape', stroke('M281 204a15 15 0 1 0 0-.1', '#ffb0a0', 10)),
    peg(296, 196),
    gone('ruler', prop('triangular-ruler', 460, 142, 38, { ...HUNG, tint: ['#ffe070', 0.7] })),
    path('M468 298V264H474C458 250 456 196 484 194H546C574 196 574 250 552 264H562V298Z', alpha(SHADE, 0.25)),
  ];
}

function blueprint(): Art {
  const outline =
    'M-9-13H9V-2H-9ZM-11 1H11V13H-11ZM-11 4L-16 10M11 4L16 10M-5 13V17M5 13V17M0-13V-17M-4-8h.1M4-8h.1';
  return [
    note(200, 112, 84, '#2f62b4', stroke(outline, CREAM, 1.1)),
    [172, 232].map((x) => circle(x, 79, 3, '#ffd23f')),
    rect(158, 14, 92, 32, IRON, 6),
    lettering('ФИНКИ', 204, 38, 21, '#ffd23f'),
  ];
}

function shelves(): Art {
  const bins = ['#ffd23f', '#58b0e0', '#f4ecd8'];
  const shelf = (y: number): Art => [
    rect(742, y + 8, 160, 9, alpha(SHADE, 0.3)),
    rect(736, y, 170, 9, BEECH.base, 2),
  ];
  return [
    shelf(92),
    shelf(186),
    prop('trophy', 784, 92, 54),
    prop(swapped('model', 'satellite-antenna', 'microscope'), 852, 92, 58),
    rect(744, 112, 148, 74, IRON, 4),
    times(12, (index) => {
      const drawer = place(748 + (index % 4) * 36, 116 + Math.floor(index / 4) * 23, [
        rect(0, 0, 32, 20, dice('bin', index).pick(bins), 2),
        rect(9, 11, 14, 4, alpha(IRON, 0.6), 2),
      ]);
      return index === 5 ? count('drawers', drawer, false) : drawer;
    }),
  ];
}

function drawers(x: number): Art {
  return [
    block(x, 565, [170, 132, 170], '#b83c38'),
    times(3, (row) => {
      const y = 440 + row * 40;
      const handle = rect(x + 45, y + 13, 80, 8, '#f0f0f0', 4);
      return [
        rect(x + 7, y + 2, 156, 35, '#8c2c34', 4),
        rect(x + 7, y, 156, 34, '#dc5444', 4),
        row === 1 ? part('handle', handle, false) : handle,
      ];
    }),
  ];
}

function storage(): Art {
  const spareHead = [
    rect(-24, -36, 48, 38, rounded('#8cc8e8'), 10),
    [-10, 10].map((x) => [circle(x, -20, 7, CREAM), circle(x + 2, -20, 3, IRON)]),
    line([0, -36, 4, -46], STEEL.base, 3),
  ];
  return [
    SHOP.front([190, 0, BACK], 800, 150, alpha(SHADE, 0.65)),
    SHOP.level([190, 0, -8], 800, BACK + 8, alpha(SHADE, 0.35)),
    drawers(200),
    SHOP.box([370, 26, 4], [660, 9, 170], '#9c6c44', linear(['#4c3440', '#946848'])),
    part('spare-head', place(434, 486, spareHead, { turn: -12 }), false),
    cog(486, 478, 19, '#f0b542'),
    rect(392, 480, 120, 46, '#c8945c', 2),
    rect(392, 480, 120, 8, '#dcb078'),
    lettering(part('crate-word', 'ДЕЛОВИ', 'ЖИЦИ'), 452, 514, 21, '#5a3428'),
    prop('toolbox', 556, 520, 64),
    ['#e8503f', '#58c878', '#ffd23f']
      .slice(0, count('reels', 3, 2))
      .map((colour, index) =>
        place(632 + index * 50, 490, [
          shadow(0, 23, 46),
          circle(0, 0, 23, '#d8dce8'),
          circle(0, 0, 18, colour),
          circle(0, 0, 8, '#d8dce8'),
          circle(0, 0, 4, IRON),
        ]),
      ),
    block(834, 526, [70, 50, 60], '#c8945c'),
    rect(862, 476, 14, 24, '#f0dcb0'),
    block(800, 565, [18, 132, 20], BEECH.dark),
  ];
}

function bench(): Art {
  return [
    SHOP.box([182, 130, -6], [800, 20, BACK + 6], '#b87c44', '#ecc284'),
    [45, 95, 148].map((z) =>
      SHOP.edge(
        [
          [182, 150, z],
          [980, 150, z],
        ],
        '#d4a468',
        1.2,
      ),
    ),
    SHOP.level([400, 150, 12], 230, 130, '#2f8874'),
    times(8, (index) =>
      SHOP.edge(
        [
          [414 + index * 29, 150, 16],
          [414 + index * 29, 150, 138],
        ],
        '#58ac90',
        1,
      ),
    ),
  ];
}

function joint(x: number, y: number, radius: number): Art {
  return [
    circle(x, y, radius, IRON),
    circle(x, y, radius * 0.55, STEEL.light),
    circle(x, y, radius * 0.2, IRON),
  ];
}

function robotArm(): Art {
  const { light, base, dark } = tones('#ff9a2c');
  const limb = (ends: number[], width: number): Art => [
    line(ends, dark, width),
    place(-2, -2, line(ends, base, width - 6)),
    place(-4, -3, line(ends, light, 3)),
  ];
  return [
    shadow(300, 394, 110),
    ellipse(296, 388, 44, 10, IRON),
    path('M264 386Q266 350 296 350Q326 350 328 386Q296 396 264 386Z', rounded(base)),
    curve([274, 372, 250, 320, 262, 264, 310, 232, 366, 206], IRON, 3),
    limb([296, 354, 276, 274], 28),
    limb([276, 274, 372, 222], 22),
    joint(296, 354, 15),
    joint(276, 274, 17),
    line([372, 222, 378, 250], IRON, 10),
    joint(372, 222, 13),
    prop(swapped('load', 'light-bulb', 'battery'), 379, 312, 50, HUNG),
    stroke('M362 280L356 264L368 250H388L402 264L396 280', IRON, 6),
  ];
}

function newRobot(): Art {
  const shell = '#f4f0e8';
  const trim = '#2f9cb4';
  const hose = (data: string): Art => [stroke(data, IRON, 14), stroke(data, STEEL.base, 9)];
  const hand = (x: number, y: number, turn: number): Art =>
    place(x, y, stroke('M-9-14Q-16 2 0 3Q16 2 9-14', '#f0683c', 8), { turn });
  const eye = (x: number): Art => [ellipse(x, -180, 10, 13, SIGNAL), circle(x - 3, -185, 3.5, '#ffffff')];
  return place(496, 398, [
    shadow(6, 0, 160),
    line([0, -214, 0, -238], IRON, 4),
    part('aerial', circle(0, -242, 10, '#ffe070'), false),
    hose('M-44-112Q-76-100-74-66'),
    hand(-74, -62, 180),
    hose('M44-112Q80-104 82-134'),
    hand(82, -136, 0),
    rect(-24, -48, 48, 16, IRON),
    rect(-58, -36, 116, 36, IRON, 18),
    [-39, -13, 13, 39].map((x) => [circle(x, -18, 11, STEEL.base), circle(x, -18, 4, IRON)]),
    rect(-13, -142, 26, 16, IRON),
    rect(-48, -130, 96, 86, rounded(shell), 24),
    rect(-31, -116, 62, 44, trim, 9),
    rect(-27, -112, 54, 36, '#1c2848', 6),
    part('heart', path('M0-79C-30-96-14-118 0-103C14-118 30-96 0-79Z', '#ff7c94'), false),
    times(count('buttons', 3, 1), (index) =>
      circle(-20 + index * 20, -59, 7, index === 1 ? '#e0382c' : '#2f78b4'),
    ),
    [-68, 52].map((x) => rect(x, -194, 16, 36, '#f0683c', 7)),
    rect(-58, -218, 116, 80, rounded(shell), 28),
    rect(-46, -206, 92, 56, '#1c2848', 20),
    eye(-21),
    part('wink', eye(21), stroke('M11-179Q21-188 31-179', SIGNAL, 3)),
    stroke('M-10-163Q0-154 10-163', SIGNAL, 3.5),
    [-34, 34].map((x) => ellipse(x, -164, 5, 3, '#ff7c94')),
  ]);
}

function oscilloscope(): Art {
  const trace = part('trace', 'M630 322q8-36 16 0t16 0t16 0t16 0', 'M630 336h10v-28h20v28h20v-28h14');
  return [
    shadow(676, 372, 140),
    block(616, 370, [122, 80, 60], '#6c84a8'),
    rect(623, 298, 78, 50, '#143840', 5),
    stroke(trace, '#9cffb0', 3.5),
    [308, 334].map((y) => joint(719, y, 10)),
    times(5, (index) => rect(626 + index * 15, 355, 11, 8, index ? CREAM : '#ff7c60', 2)),
    curve([719, 358, 716, 384, 660, 380, 610, 384, 552, 376], '#d9382c', 3),
    gone('mug', mug(690, 286, 38, '#2c4c9c', { motif: cog(0, 0, 12, CREAM) })),
  ];
}

function printer(): Art {
  return [
    shadow(826, 392, 160),
    block(766, 390, [124, 26, 100], IRON),
    rect(776, 370, 40, 14, SIGNAL, 2),
    joint(870, 377, 8),
    rect(758, 226, 114, 124, alpha('#fff0c0', 0.3)),
    stroke('M758 352V226H874V352', IRON, 9),
    line([758, 268, 874, 268], STEEL.light, 5),
    polygon([768, 348, 860, 348, 874, 360, 776, 360], STEEL.light),
    rubberDuck(816, 356, 60, { flip: mirrored('duck') }),
    curve([806, 260, 812, 236, 840, 216], '#ffd23f', 2.5),
    rect(792, 256, 28, 26, '#2f9cb4', 4),
    polygon([800, 282, 812, 282, 806, 298], '#ffd23f'),
    circle(850, 222, 19, IRON),
    circle(850, 222, 15, '#ffd23f'),
    joint(850, 222, 6),
  ];
}

function benchClutter(): Art {
  const crab = [
    shadow(0, 0, 62),
    [-1, 1].map((side) =>
      stroke(
        `M${side * 12}-14l${side * 14}-6l${side * 6} 20M${side * 8}-10l${side * 10} 0l${side * 3} 11`,
        IRON,
        3,
      ),
    ),
    stroke('M-7-26V-36M7-26V-36', IRON, 2.5),
    path('M-20-10C-20-36 20-36 20-10Q0-4-20-10Z', rounded(recoloured('crab', '#7a40b0', '#b8f070'))),
    [-8, 8].map((x) => [circle(x, -39, 6.5, CREAM), circle(x + 1.5, -39, 3, IRON)]),
  ];
  return [
    place(366, 406, crab),
    gone('oil', [
      shadow(232, 408, 44),
      stroke('M244 386q20-2 14 14h-10', IRON, 3),
      line([232, 382, 228, 366, 208, 356], IRON, 4),
      rect(225, 374, 14, 6, '#ffd23f', 2),
      path('M214 406Q214 380 232 378Q250 380 250 406Q232 411 214 406Z', rounded('#2f68c0')),
    ]),
    SHOP.box([610, 150, 8], [90, 4, 62], '#1f7848', '#38a060'),
    times(count('chips', 3, 2), (index) => SHOP.box([618 + index * 27, 154, 22], [20, 6, 32], IRON, IRON)),
    gone('bolt', prop('nut-and-bolt', 732, 410, 28, { tint: [IRON, 0.4] })),
    prop('magnet', 578, 411, 26),
  ];
}

function tallRobot(): Art {
  const { base, dark } = tones('#ffc83c');
  return place(104, 566, [
    shadow(10, 0, 140),
    circle(0, -36, 36, IRON),
    circle(0, -36, 23, STEEL.base),
    times(count('spokes', 6, 3), (index) =>
      place(0, -36, line([0, 0, 0, -20], IRON, 6), { turn: index * 120 + Math.floor(index / 3) * 60 }),
    ),
    line([0, -36, 0, -84], STEEL.dark, 12),
    joint(0, -36, 9),
    stroke('M34-158Q66-150 72-184', IRON, 9),
    gone('spanner', place(84, -238, spanner(48), { turn: 12 })),
    circle(72, -188, 10, base),
    line([0, -176, 0, -214], STEEL.dark, 10),
    times(3, (ring) => rect(-10, -206 + ring * 9, 20, 5, IRON, 2.5)),
    path('M-42-164Q-42-180-26-180H26Q42-180 42-164L32-90Q30-78 18-78H-18Q-30-78-32-90Z', rounded(base)),
    part(
      'bow-tie',
      [polygon([-22, -186, 22, -162, 22, -186, -22, -162], '#c82c3c'), circle(0, -174, 5, '#9c2030')],
      false,
    ),
    rect(-22, -150, 44, 26, IRON, 5),
    times(count('charge', 4, 1), (index) => rect(-18 + index * 9.4, -146, 7.6, 18, '#8cf490', 1.5)),
    stroke('M-14-110H14M-12-101H12M-10-92H10', dark, 3),
    stroke('M-40-160Q-70-130-40-108', IRON, 9),
    circle(-38, -108, 9, base),
    path('M-40-212C-46-286 46-286 40-212Q0-204-40-212Z', rounded(base)),
    circle(8, -238, 20, IRON),
    circle(8, -238, 16, CREAM),
    place(8, -238, [circle(7, 0, 8.5, '#2458a8'), circle(5, -3, 2.5, '#ffffff')], {
      flip: mirrored('glance'),
    }),
    stroke('M-12-266L-18-282M10-266L16-282', IRON, 3),
    [-18, 16].map((x) => circle(x, -284, 4.5, '#e0382c')),
  ]);
}

function robotDog(): Art {
  const coat = '#e8eef4';
  const leg = (x: number, colour: Colour): Art => [
    stroke(`M${x}-40l9 20l-8 17`, colour, 7),
    ellipse(x - 2, -2, 8, 4, IRON),
  ];
  return place(660, 594, [
    shadow(0, -1, 120),
    leg(-14, STEEL.dark),
    leg(32, STEEL.dark),
    part('tail', [stroke('M38-52l10-4l-3-7l10-3l-2-8', CREAM, 3.5), circle(54, -78, 8, '#ffd23f')], false),
    rect(-36, -62, 78, 32, linear([coat, STEEL.base]), 14),
    rect(-6, -62, 20, 32, '#f0683c'),
    leg(-26, coat),
    leg(24, coat),
    joint(-24, -42, 7),
    joint(26, -42, 7),
    rect(-62, -88, 42, 34, coat, 12),
    rect(-78, -72, 28, 18, coat, 8),
    circle(-77, -67, 5, IRON),
    circle(-49, -75, 4.5, IRON),
    circle(-50, -76.5, 1.5, '#ffffff'),
    path('M-34-90Q-14-94-16-64Q-30-62-34-90Z', '#f0683c'),
  ]);
}

function floorPlay(): Art {
  const rover = [
    shadow(0, 0, 84),
    line([22, -30, 28, -58], CREAM, 2),
    part('flag', polygon([28, -60, 56, -52, 30, -40], '#ffe070'), false),
    rect(-36, -32, 68, 20, rounded('#48b878'), 7),
    rect(-30, -48, 30, 17, '#2f68c0', 5),
    [-23, -8].map((x) => [circle(x, -40, 6.5, CREAM), circle(x - 1, -40, 3, IRON)]),
    [-20, 18].map((x) => joint(x, -12, 13)),
  ];
  return [
    ellipse(340, 612, 170, 38, '#d8dcdc'),
    stroke('M200 612a140 24 0 0 1 280 0', IRON, 5),
    place(330, 592, rover),
    gone('ball', prop('soccer-ball', 520, 590, 44)),
    robotDog(),
    gone('battery', prop('battery', 752, 586, 38)),
  ];
}

function drone(): Art {
  const rotor = (x: number): Art => [
    line([0, 0, x, -4, x, -12], IRON, 3.5),
    ellipse(x, -14, 17, 3, alpha(CREAM, 0.85)),
  ];
  const parcel = [
    stroke('M0 8L-9 24M0 8L9 24', IRON, 1.2),
    rect(-14, 22, 28, 22, '#fff0c8', 2),
    rect(-3, 22, 6, 22, '#d9483c'),
  ];
  const body = [
    part('parcel', parcel, false),
    [-26, 26].map(rotor),
    ellipse(0, 0, 17, 11, rounded('#3f8ce0')),
    circle(4, 0, 6, CREAM),
    circle(5, 0, 3, IRON),
  ];
  return place(196, 206, body, { turn: 8 });
}

function pendant(x: number): Art {
  return [
    polygon(
      [x - 30, 36, x + 30, 36, x + 130, 400, x - 130, 400],
      linear([alpha('#fff4c0', 0.24), alpha('#fff4c0', 0)]),
    ),
    glow(x, 40, 70, '#fff0b0', 0.7),
    circle(x, 36, 11, '#fffce8'),
    rect(x - 7, 0, 14, 12, '#1c3c44'),
    path(`M${x - 40} 37c4-40 76-40 80 0Z`, linear(['#3c7474', '#1c3c44'], [1, 0])),
  ];
}

function frame(): Art {
  return [cog(4, 604, 62, '#2c2440'), cog(886, 586, 74, '#2c2440'), cog(812, 622, 38, '#3a3050')];
}

export default {
  square: { x: 220, y: 20, side: 510 },
  light: '#ffe8b8',
  shade: SHADE,
  draw: () => [
    room(),
    sideWindow(),
    pegboard(),
    blueprint(),
    shelves(),
    storage(),
    bench(),
    polygon(
      [132, 64, 560, 410, 200, 410, 132, 280],
      linear([alpha('#fff4c0', 0.2), alpha('#fff4c0', 0)], [1, 0]),
    ),
    pendant(340),
    pendant(630),
    oscilloscope(),
    printer(),
    robotArm(),
    newRobot(),
    benchClutter(),
    drone(),
    tallRobot(),
    floorPlay(),
    frame(),
  ],
} satisfies Picture;
