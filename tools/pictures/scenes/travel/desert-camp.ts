import {
  alpha,
  bird,
  blob,
  bush,
  circle,
  clip,
  count,
  curve,
  darker,
  ellipse,
  flock,
  glow,
  gone,
  grass,
  hill,
  leaf,
  lighter,
  line,
  linear,
  mirrored,
  mix,
  part,
  path,
  person,
  place,
  polygon,
  prop,
  recoloured,
  rect,
  reeds,
  resized,
  rings,
  ripples,
  rock,
  scatter,
  shadow,
  SKINS,
  sky,
  smooth,
  stroke,
  sun,
  swapped,
  swimmer,
  times,
  tones,
  tuft,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';
import { archway } from '../../kit/skopje';
import { ALOFT, banner, barrel, pennant, rounded, suitcase } from '../../kit/travel';

const CREAM = '#fff0d0';
const RED = '#b82838';
const INDIGO = '#2c3878';
const GOLD = '#ffc848';
const TEAL = '#1c9090';
const DARK = '#48243c';
const CLIFF = tones('#d8744c');

/** The low sun stands on the left. */
const longShadow = (x: number, y: number, length: number): Art =>
  path(
    `M${x - 12} ${y - 3}q${length / 2} -4 ${length} 7q${-length / 2} 9 ${-length} -1Z`,
    alpha('#8c3850', 0.24),
  );

function balloon(x: number, y: number, size: number, colour: Colour, gore: Colour | false): Art {
  const art = [
    stroke('M-7 26L-5 38M7 26L5 38', DARK, 1),
    rect(-6, 37, 12, 9, '#7c4830', 2),
    path('M-8 28C-46-6-26-36 0-36S46-6 8 28Z', rounded(colour)),
    gore && path('M-3 28C-20-6-12-36 0-36S20-6 3 28Z', gore),
  ];
  return place(x, y, art, { scale: size / 80 });
}

function heavens(): Art {
  return [
    sky(['#2c8ca8', '#84c8c0', '#fce0a0', '#ffb870'], 270),
    sun(196, 178, 30, '#fff4c8'),
    [
      [300, 140, 1.2],
      [110, 70, 0.9],
      [560, 164, 0.7],
      [720, 34, 1],
    ].map(([x = 0, y = 0, scale = 1]) =>
      place(
        x,
        y,
        path('M-80 0Q-40-4-24-10Q0-16 20-7Q50-6 80 0Q40 5 10 3Q30 8 56 9Q-20 12-80 0Z', alpha(CREAM, 0.55)),
        { scale },
      ),
    ),
    balloon(420, 84, 92, RED, part('balloon-gore', GOLD, false)),
    count('balloons', balloon(520, 124, 48, TEAL, CREAM), false),
    gone('moon', place(62, 40, path('M4-17A18 18 0 1 0 16 9A15 15 0 0 1 4-17Z', CREAM))),
    flock(230, 62, count('birds', 4, 2), '#4c4468'),
    path('M300 250L318 200H350L356 214H384L404 250ZM420 250L436 186H470L476 176H520L548 250Z', '#e8a48c'),
    path('M498 176H520L548 250H490L504 206ZM338 200H350L356 214H384L404 250H346Z', '#d48c88'),
    stroke('M434 204H494M428 222H492M316 216H338', '#f4bc98', 3),
  ];
}

/** A dune whose crest winds down from its summit, with the lee side in shade. */
function dune(x: number, y: number, width: number, height: number, colour: Colour): Art {
  const [half, foot] = [width / 2, height];
  return place(x, y, [
    path(
      `M${-half} ${foot}Q${-half * 0.4} ${foot * 0.1} 0 0Q${half * 0.35} ${foot * 0.3} ${half} ${foot}V${foot + 90}H${-half}Z`,
      linear([lighter(colour, 0.35), colour]),
    ),
    path(
      `M0 0Q${half * 0.35} ${foot * 0.3} ${half} ${foot}Q${half * 0.5} ${foot * 1.3} ${-half * 0.1} ${foot * 1.2}C${half * 0.4} ${foot * 0.7} ${-half * 0.14} ${foot * 0.45} 0 0Z`,
      linear([mix(colour, '#a04060', 0.5), mix(colour, '#a04060', 0.15)]),
    ),
  ]);
}

function jeep(): Art {
  const wheel = (x: number): Art => [circle(x, -7, 8, DARK), circle(x, -7, 3.5, CREAM)];
  const body = [
    shadow(2, 0, 76),
    [circle(-42, -6, 7, '#fce0b0'), circle(-54, -8, 9, '#fce0b0'), circle(-68, -5, 5, '#fce0b0')],
    part('roof-load', [rect(-26, -50, 20, 11, RED, 3), rect(-5, -47, 14, 8, INDIGO, 3)], false),
    path('M-32-8V-38H10L18-25L34-22V-8Z', rounded(recoloured('jeep', CREAM, '#1c7480'))),
    path('M-27-34h14v10h-14ZM-9-34H8l6 10H-9Z', '#5c7ca0'),
    rect(-34, -40, 46, 3, DARK, 1.5),
    wheel(-18),
    wheel(20),
  ];
  return place(462, 308, body, { turn: 6 });
}

function dunes(): Art {
  const walker = (x: number, y: number, rider: boolean): Art => [
    prop('camel', x, y, 40, { tint: ['#70304c', 0.8] }),
    rider &&
      place(x + 6, y - 30, [
        path('M-7 4L-5-12H5L8 4L0 6L-3 14H-7Z', INDIGO),
        circle(0, -15, 4.5, SKINS.brown),
        path('M-6-16a6 6 0 0 1 12 0l1 7l-5-7Z', '#ffffff'),
      ]),
  ];
  return [
    dune(120, 226, 520, 50, '#f8c488'),
    dune(520, 222, 520, 56, '#f8bc80'),
    dune(330, 252, 760, 70, '#f4a860'),
    walker(236, 267, true),
    walker(284, 259, part('far-rider', true, false)),
    count('caravan', walker(332, 254, false), false),
    jeep(),
    hill([0, 318, 200, 330, 420, 336, 640, 340, 900, 330], '#fcc878', '#dc7c4c'),
    scatter('sand', 34, [0, 350, 900, 250], (x, y, random) =>
      stroke(`M${x} ${y}q14-5 28 0t${random.between(16, 34)} 0`, alpha('#c0603c', 0.3), 1.6),
    ),
  ];
}

function temple(): Art {
  const stone = tones('#f4a474');
  const column = (x: number, y: number, height: number): Art => [
    rect(x - 5, y - height, 10, height, rounded(stone.base)),
    rect(x - 7, y - height, 14, 5, stone.light),
    rect(x - 7, y - 4, 14, 4, stone.light),
  ];
  return place(738, 334, [
    path('M-86 0V-206Q0-226 86-206V0Z', linear(['#7c3844', '#a85448'])),
    rect(-72, -100, 144, 100, '#b05c48'),
    rect(-15, -62, 30, 56, DARK),
    [-64, -26, 26, 64].map((x) => column(x, -6, 78)),
    column(-45, -6, 78),
    count('columns', column(45, -6, 78), false),
    rect(-76, -98, 152, 14, stone.base),
    rect(-72, -114, 144, 16, stone.dark),
    polygon([-54, -96, 0, -122, 54, -96], stone.light),
    polygon([-36, -100, 0, -116, 36, -100], stone.dark),
    [-64, -42, 42, 64].map((x) => column(x, -114, 52)),
    path('M-74-166V-174L-34-190V-166ZM74-166V-174L34-190V-166Z', stone.light),
    rect(-21, -168, 42, 48, rounded(stone.base)),
    part('niche', archway(0, -126, 18, 34, DARK), false),
    path('M-26-166V-174Q-8-178 0-190Q8-178 26-174V-166Z', stone.light),
    part('urn', [circle(0, -197, 8.5, stone.light), rect(-5, -210, 10, 6, stone.light, 2)], false),
    rect(-82, -7, 164, 5, stone.light),
    rect(-90, -2, 180, 6, stone.base),
  ]);
}

function cliff(): Art {
  const face = path(
    'M556 342L580 280L590 208L612 190L618 116L650 92L700 84L724 62L800 56L900 30V342Z',
    linear([CLIFF.light, CLIFF.base, '#a84c48'], [1, 0.3]),
  );
  return [
    face,
    clip(face, [
      times(8, (index) =>
        curve(
          [550, 110 + index * 32, 660, 100 + index * 32, 780, 108 + index * 30, 900, 84 + index * 33],
          alpha(index % 2 ? CREAM : DARK, 0.13),
          7 + (index % 3) * 4,
        ),
      ),
      path(
        'M650 92L636 190L622 216L616 342H640L646 210ZM850 40L836 150L848 230L838 342H900V30Z',
        alpha(DARK, 0.2),
      ),
    ]),
    stroke('M592 208L612 192L618 118L650 94L700 86L724 64L800 58L900 32', '#ffc088', 3),
    stroke('M596 262l16-4M604 232h14M856 120l18-4l20 6M850 290l22-6M730 84l26-4l18 5', alpha(DARK, 0.3), 2),
    [
      [868, 180],
      [862, 256],
    ].map(
      ([x = 0, y = 0], index) =>
        index < count('caves', 2, 1) && [archway(x, y, 22, 30, DARK), rect(x - 16, y, 32, 4, CLIFF.light, 2)],
    ),
    gone('shrub', tuft(790, 62, 30, '#3c6c44')),
    temple(),
    prop('goat', 676, 89, 44, { flip: mirrored('ibex'), tint: [DARK, 0.25] }),
    gone('eagle', bird(600, 62, 52, { colour: DARK, turn: -12 })),
    rock(572, 348, 48, CLIFF.base),
    rock(880, 350, 56, CLIFF.dark),
    gone('visitor', person(528, 362, 50, { pose: 'point', top: TEAL, hat: 'sun', hatColour: CREAM })),
  ];
}

function palm(x: number, y: number, lean: number, height: number, colour: Colour, dates = false): Art {
  const frond = (turn: number, order: number): Art => {
    const tone = order < 4 ? darker(colour, 0.2) : lighter(colour, (order - 4) * 0.04);
    const blades = times(9, (index) =>
      [-1, 1].map((side) =>
        leaf(
          8 + index * 6.4,
          -index * 3.4 + index ** 2 * 0.52,
          21 - index * 1.1,
          90 + side * 42 + index * 6,
          tone,
        ),
      ),
    );
    return place(0, 0, place(0, 0, blades, { turn: Math.abs(turn) - 90 }), { flip: turn < 0 });
  };
  const trunk = `M${x} ${y}Q${x + lean * 0.1} ${y - height * 0.6} ${x + lean} ${y - height}`;
  return [
    longShadow(x, y, height * 0.6),
    stroke(trunk, '#7c4838', height / 15),
    place(-height / 70, 0, stroke(trunk, '#b87848', height / 36)),
    place(
      x + lean,
      y - height,
      [
        [-118, 118, -20, 24, -86, 88, -54, 56].map(frond),
        circle(0, 0, 10, colour),
        dates &&
          [
            [-8, 12],
            [-2, 17],
            [6, 12],
            [-9, 21],
            [7, 21],
            [0, 26],
          ].map(([right = 0, down = 0]) => circle(right, down, 4.6, '#a82c20')),
      ],
      { scale: height / 170 },
    ),
  ];
}

function oasis(): Art {
  const shore = [
    -20, 386, 60, 378, 120, 364, 200, 366, 250, 380, 222, 398, 204, 420, 130, 430, 70, 416, -20, 424,
  ];
  return [
    stroke(smooth(shore, true), '#a8b058', 16),
    blob(shore, linear(['#a0e4d0', '#189ca8'])),
    ripples([60, 378, 180, 36], 8),
    palm(150, 358, 16, 116, '#4c9454'),
    bush(76, 372, 44, '#5c9c50'),
    palm(46, 370, 34, 196, '#34844c', part('dates', true, false)),
    reeds(216, 366, 44, count('reeds', 3, 0)),
    grass([10, 360, 150, 12], 8, 20, ['#4c8444', '#74a048']),
    rings(104, 402, 34),
    prop('flamingo', 104, 406, 64, { ...ALOFT, flip: mirrored('flamingo', true) }),
    gone('duck', swimmer('duck', 170, 400, 30)),
    grass([20, 422, 240, 12], 9, 20, ['#5c8c40', '#84a848']),
  ];
}

const diamond = (x: number, y: number, size: number, colour: Colour): Art =>
  polygon([x, y - size, x + size, y, x, y + size, x - size, y], colour);

function lantern(x: number, y: number, glass: Colour): Art {
  return place(x, y, [
    line([0, -8, 0, 2], DARK, 1.5),
    path('M-9 10L0 0L9 10L11 24L5 32H-5L-11 24Z', '#8c5828'),
    path('M-7 11H7L8.5 24L4 29H-4L-8.5 24Z', glass),
  ]);
}

function tent(): Art {
  const roof = path(
    'M-176-70Q-120-92-84-138Q-40-116 0-152Q40-116 84-138Q120-92 176-70Q90-92 0-84Q-90-92-176-70Z',
    '#54303c',
  );
  const cushion = (x: number, colour: Colour): Art => [
    rect(x - 19, -28, 38, 26, colour, 9),
    diamond(x, -15, 7, CREAM),
  ];
  return place(690, 474, [
    longShadow(60, 2, 190),
    stroke('M-176-70L-204 6M176-70L204 6', CREAM, 1.6),
    polygon([-160, -76, -116, -86, 116, -86, 160, -76, 170, 0, -170, 0], linear(['#3c1c34', '#8c3c3c'])),
    rect(-116, -92, 232, 16, '#3c1c34'),
    glow(0, -40, 90, GOLD, 0.4),
    rect(-96, -78, 64, 44, RED),
    times(count('hanging', 3, 2), (index) => diamond(-84 + index * 20, -54, 10, GOLD)),
    polygon([-140, -10, 140, -10, 164, 6, -164, 6], INDIGO),
    cushion(-78, TEAL),
    cushion(-36, recoloured('cushion', GOLD, '#5c48a8')),
    count('cushions', cushion(88, '#e87c48'), false),
    person(32, -14, 76, {
      pose: 'sit',
      flip: true,
      top: CREAM,
      bottom: CREAM,
      skin: SKINS.brown,
      hair: '#e4e0dc',
      holding: part('book', prop('open-book', 4, 6, 34, ALOFT), false),
    }),
    rect(22, -14, 34, 16, RED, 6),
    [-1, 1].map((side) =>
      place(
        0,
        0,
        [
          path('M104-88Q116-40 150-30L146 2H174L166-76Z', '#e8c8a0'),
          stroke('M126-82Q134-48 156-34L158 0', RED, 6),
        ],
        { flip: side < 0 },
      ),
    ),
    roof,
    clip(
      roof,
      [0, 1, 2].map((row) =>
        place(
          0,
          row * 17,
          stroke(
            'M-176-76Q-120-90-84-122Q-40-106 0-132Q40-106 84-122Q120-90 176-76',
            row === 1 ? RED : '#e8c8a0',
            5,
          ),
        ),
      ),
    ),
    times(15, (index) =>
      place(
        -154 + index * 22,
        -88 + Math.max(0, Math.abs(index - 7) - 3.5) ** 2,
        pennant(10, index % 2 ? GOLD : TEAL),
      ),
    ),
    gone('lantern', lantern(-4, -76, '#fff0a0')),
    lantern(82, -76, recoloured('lantern-glass', '#a0f0e0', '#c83050')),
    banner(-84, -136, 30, part('tent-flag', CREAM, false)),
  ]);
}

function camels(): Art {
  const saddle = (cloth: Colour, tassels: boolean): Art => [
    path('M66 40Q86 26 108 42L110 72H64Z', cloth),
    stroke('M66 66H108', GOLD, 4),
    diamond(87, 51, 8, CREAM),
    tassels && [68, 81, 94, 107].map((x) => [line([x, 72, x, 80], INDIGO, 2), circle(x, 83, 5, INDIGO)]),
    stroke('M17 26V44M17 36L44 38', GOLD, 2.6),
  ];
  const coat = { '#f6b03e': '#a05c34', '#df9047': '#74402c', '#e09147': '#74402c', '#ba8859': '#542c24' };
  return [
    longShadow(330, 428, 130),
    prop('camel', 328, 430, 118, {
      colours: coat,
      over: saddle(recoloured('saddle', '#78e0d0', RED), part('tassels', true, false)),
    }),
    longShadow(436, 416, 70),
    prop('camel', 432, 418, 62, { flip: mirrored('calf'), colours: { '#f6b03e': '#fff8e8' } }),
    longShadow(234, 476, 70),
    stroke('M254 430Q280 420 280 352', DARK, 1.4),
    person(230, 478, 90, {
      pose: 'hold',
      dress: true,
      top: recoloured('robe', INDIGO, CREAM),
      skin: SKINS.brown,
      hair: '#201820',
    }),
    part(
      'turban',
      place(230, 397, [
        path('M-16 4Q-19-14 0-14T16 2Q0-4-11 6L-14 24L-21 20Z', CREAM),
        stroke('M-14-2Q0-10 12-8', '#d8b898', 1.5),
      ]),
      false,
    ),
  ];
}

function fireside(): Art {
  const drum = [
    path('M-10-6H18Q18 10 8 14L12 28H-4L0 14Q-10 10-10-6Z', rounded(TEAL)),
    ellipse(4, -6, 14, 4, CREAM),
  ];
  const pouffe = (x: number, y: number, colour: Colour): Art => [
    longShadow(x, y + 14, 70),
    rect(x - 22, y - 2, 44, 19, rounded(colour), 9),
  ];
  return [
    polygon([560, 516, 742, 516, 776, 574, 548, 574], INDIGO),
    polygon([568, 521, 738, 521, 764, 569, 559, 569], RED),
    times(count('rug-pattern', 4, 3), (index) => [
      diamond(592 + index * 46, 554, 13, GOLD),
      diamond(592 + index * 46, 554, 5, INDIGO),
    ]),
    ellipse(660, 530, 46, 10, '#c88c30'),
    ellipse(660, 528, 44, 8, '#ffdc80'),
    prop('teapot', 644, 530, 40, { ...ALOFT, flip: true, tint: ['#0c6c90', 0.85] }),
    prop(swapped('fruit', 'grapes', 'watermelon'), 686, 531, 30, ALOFT),
    glow(430, 536, 90, '#fff0a0', 0.6),
    stroke('M408 552L450 540M412 540L452 552', DARK, 7),
    place(430, 544, [
      path('M-18 0Q-28-18-12-32Q-10-22-4-22Q-8-40 6-50Q6-32 16-26Q28-10 16 0Z', '#f05828'),
      path('M-9 0Q-15-12-2-26Q0-16 8-14Q14-6 8 0Z', GOLD),
    ]),
    [-32, -14, 8, 30].map((right) => rock(430 + right, 562 - Math.abs(right) / 6, 20, '#9c7078')),
    stroke('M392 552L430 452L468 552', '#6c3c30', 3.5),
    part(
      'pot',
      [
        line([430, 456, 430, 480], DARK, 1.5),
        path('M414 480H446Q450 502 430 502T414 480Z', rounded('#484060')),
      ],
      false,
    ),
    pouffe(338, 552, RED),
    person(338, 552, 96, {
      pose: 'sit',
      top: CREAM,
      bottom: INDIGO,
      skin: SKINS.tan,
      hair: '#201820',
      hairstyle: 'curly',
      holding: part('drum', drum, false),
    }),
    pouffe(518, 544, TEAL),
    person(518, 544, 92, {
      pose: 'sit',
      flip: true,
      top: recoloured('blouse', '#7c3c98', '#a0f0e0'),
      hairstyle: part('hair', 'long', 'short'),
      hair: '#6c3018',
    }),
    longShadow(816, 524, 60),
    prop('amphora', 812, 524, resized('jar', 50, 66), { tint: [INDIGO, 0.55] }),
  ];
}

function fennec(x: number, y: number, flip: boolean): Art {
  const fur = tones('#fce0b0');
  const body = [
    path('M6 0Q40 4 38-24Q26-10 8-12Z', fur.base),
    path('M38-24Q39-12 34-7L28-15Z', DARK),
    path('M-12 0Q-14-24-2-28Q16-22 16 0Z', fur.base),
    [-1, 1].map((side) =>
      place(
        -4,
        -36,
        [path('M2-4Q6-26 22-28Q26-10 12 2Z', fur.base), path('M7-4Q10-19 19-22Q20-10 12-2Z', '#e8907c')],
        { flip: side < 0 },
      ),
    ),
    path('M-20-34Q-4-52 12-34Q6-22-4-20Q-14-22-20-34Z', fur.light),
    [circle(-10, -33, 2, DARK), circle(2, -33, 2, DARK), circle(-4, -25, 2, DARK)],
    stroke('M-4-12V0M4-10V0', fur.dark, 1.2),
  ];
  return [shadow(x, y, 40), place(x, y, body, { flip })];
}

function foreground(): Art {
  const agave = (x: number, y: number, size: number): Art =>
    [-70, 70, -45, 45, -20, 22, 0].map((turn, order) =>
      place(x, y, path('M-7 0Q-10-50 0-100Q10-50 7 0Z', lighter('#24484c', order * 0.025)), {
        turn,
        scale: size / 100,
      }),
    );
  return [
    path('M0 500Q50 492 84 524Q150 530 196 570Q240 576 262 600H0Z', linear(['#a04c48', '#54283c'])),
    stroke('M0 500Q50 492 84 524Q150 530 196 570Q240 576 262 600', '#d87c54', 4),
    fennec(124, 540, mirrored('fennec')),
    gone('lizard', prop('lizard', 136, 588, 46, { ...ALOFT, turn: 50 })),
    agave(26, 606, 104),
    path('M900 540Q850 536 826 574Q790 580 776 600H900Z', linear(['#8c4044', '#54283c'])),
    agave(884, 606, 84),
    gone('scorpion', prop('scorpion', 266, 556, 42, { tint: [DARK, 0.75] })),
    longShadow(150, 476, 70),
    barrel(140, 476, 40),
    count('bundles', suitcase(174, 480, 36, TEAL), false),
    times(6, (index) =>
      ellipse(470 + index * 9 + (index % 2) * 12, 440 - index * 15, 4, 2, alpha(DARK, 0.2)),
    ),
    line([52, 490, 52, 440], '#6c3c30', 5),
    place(
      52,
      452,
      [polygon([-16, -11, 28, -11, 42, 0, 28, 11, -16, 11], CREAM), path('M-4-8Q6 4 0 7T-4-8Z', TEAL)],
      { flip: mirrored('signpost') },
    ),
  ];
}

export default {
  square: { x: 250, y: 50, side: 540 },
  bytes: 115_000,
  light: '#ffd898',
  lightShare: 0.12,
  shade: '#58244c',
  draw: () => [heavens(), dunes(), cliff(), oasis(), tent(), camels(), fireside(), foreground()],
} satisfies Picture;
