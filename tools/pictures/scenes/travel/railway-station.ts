import {
  alpha,
  bird,
  circle,
  clip,
  count,
  darker,
  ellipse,
  fern,
  foliage,
  glow,
  gone,
  hill,
  leaf,
  lettering,
  line,
  linear,
  mirrored,
  mix,
  mountain,
  part,
  path,
  person,
  pines,
  place,
  polygon,
  prop,
  recoloured,
  rect,
  shadow,
  SKINS,
  stroke,
  swapped,
  times,
  tones,
  type Art,
  type Colour,
  type Picture,
  type Point,
} from '../../kit';
import { archway, pigeon } from '../../kit/skopje';
import { perspective } from '../../kit/space';
import { wallClock } from '../../kit/study';
import { ALOFT, awning, banner, cycle, garland, pennant, rounded, suitcase } from '../../kit/travel';

const HALL = perspective([520, 300], 600, 520);
const IRON = tones('#24504c');
const BRASS = tones('#eab040');
const BRICK = tones('#c87450');
const GREEN = tones('#2c8458');
const CREAM = '#fff0d0';
const SOOT = '#2a2838';
const RED = '#c8302c';
/** The height of the platform, and the depth of the hall. */
const [FLOOR, END] = [30, 1100];

/** Draws on an upright plane across the hall, in the picture's own coordinates. */
const across = (depth: number, art: Art): Art => HALL.stand([0, 600, depth], art);

function farEnd(): Art {
  return [
    rect(0, 0, 900, 600, linear(['#78b4c0', [0.35, '#f4e0a8'], '#f8d898'])),
    glow(470, 200, 300, '#fffbe0', 0.9),
    mountain(560, 350, 260, 120, '#a8b0d0', { snow: 0.4, haze: '#fff0cc' }),
    mountain(440, 350, 200, 86, '#b4b8d0', { snow: 0.35, haze: '#fff0cc' }),
    hill([300, 340, 460, 330, 560, 338, 720, 324], '#b4c890'),
    pines([480, 346, 190, 10], 22, 26, '#84ac8c'),
    rect(0, 356, 900, 244, linear(['#d8c09c', [0.3, '#6c5860'], '#3c3444'])),
  ];
}

function vault(): Art {
  const arch = (grow: number): string =>
    `M${-60 - grow} 230A${530 + grow} ${400 + grow} 0 0 1 ${1000 + grow} 230`;
  const onArch = (angle: number, grow = 0): Point => [
    470 - Math.cos(angle) * (530 + grow),
    230 - Math.sin(angle) * (400 + grow),
  ];
  const haze = (depth: number): Colour => mix(IRON.base, '#e8d8a8', (depth / END) * 0.6);
  return [
    across(END, [
      times(11, (index) =>
        line([470, 100, ...onArch((((index + 1) * Math.PI) / 12) * 0.84 + 0.25)], haze(END), 5),
      ),
      stroke('M-30 100H970M330 100a140 130 0 0 1 280 0', haze(END), 10),
    ]),
    times(15, (index) => {
      const [x, y] = onArch((index * Math.PI) / 14);
      return HALL.edge(
        [
          [x, 600 - y, -60],
          [x, 600 - y, END],
        ],
        alpha(IRON.base, 0.45),
        2,
      );
    }),
    [END, 780, 530, 330, 170].map((depth) =>
      across(depth, [
        stroke(arch(0), haze(depth), 11),
        stroke(arch(34), haze(depth), 7),
        line(times(41, (index) => onArch((index * Math.PI) / 40, index % 2 ? 34 : 0)).flat(), haze(depth), 4),
      ]),
    ),
  ];
}

function walls(): Art {
  const wall = (x: number, brick: Colour): Art => [
    HALL.side(
      [x, 0, -100],
      END + 100,
      380,
      linear(x > 500 ? ['#f0d0a0', brick] : [brick, '#e8c49c'], [1, 0]),
    ),
    HALL.side([x, 356, -100], END + 100, 24, CREAM),
    HALL.side([x, 0, -100], END + 100, 90, alpha(SOOT, 0.2)),
    [90, 250, 430, 655, 940].map((depth) =>
      HALL.decal([x, 150, depth], x > 500 ? 'right' : 'left', [
        archway(0, 6, 96, 186, CREAM),
        archway(0, 0, 76, 170, linear(['#9cc8d0', '#fff0b8'])),
        stroke('M0 0V-168M-38-60H38M-38-120H38', IRON.base, 4),
      ]),
    ),
    [170, 330, 530, 780, END].map((depth) =>
      HALL.box([x - 14, 0, depth], [28, 384, 16], mix(IRON.base, '#e8d8a8', depth / 1900)),
    ),
  ];
  return [wall(-60, BRICK.dark), wall(1000, BRICK.base)];
}

function tracksAndPlatform(): Art {
  return [
    times(30, (index) => HALL.level([90, 0, index * 44 - 40], 250, 18, '#84604c')),
    [140, 290].map((x) => HALL.box([x, 0, -60], [10, 8, 2400], '#787088', '#e0dce4')),
    HALL.box([-200, 0, -60], [250, FLOOR, END + 60], '#a08070', '#c8a888'),
    HALL.level([362, FLOOR, -80], 640, END + 500, linear(['#fce8bc', '#d8ac84'])),
    times(14, (row) =>
      times(
        8,
        (column) =>
          (row + column) % 2 === 0 &&
          HALL.level([410 + column * 74, FLOOR, row * 80 - 80], 74, 80, alpha('#a8644c', 0.17)),
      ),
    ),
    HALL.level([362, FLOOR, -80], 22, END + 500, CREAM),
    HALL.level([392, FLOOR, -80], 8, END + 500, BRASS.base),
  ];
}

function carriage(depth: number, colour: Colour): Art {
  return [
    HALL.box([110, 20, depth], [220, 50, 330], SOOT),
    HALL.box([100, 56, depth], [240, 196, 330], colour),
    HALL.side([340, 140, depth], 330, 100, CREAM),
    times(4, (index) => HALL.side([340, 156, depth + 24 + index * 76], 52, 68, '#5c6c8c')),
    HALL.box([96, 252, depth], [248, 16, 330], '#5c5c70'),
  ];
}

function steam(): Art {
  const puffs = [
    [256, 186, 20],
    [240, 158, 28],
    [268, 140, 26],
    [206, 128, 36],
    [244, 108, 34],
    [156, 104, 38],
    [192, 78, 36],
    [104, 78, 36],
    [140, 56, 32],
    [58, 56, 26],
  ] as const;
  return [
    puffs.map(([x, y, radius]) => circle(x, y, radius, '#dcd0dc')),
    puffs.map(([x, y, radius]) => circle(x + 3, y - 5, radius * 0.86, '#fffaf0')),
    stroke('M150 92q12-22 38-14M204 124q14-20 38-10M84 70q10-16 28-12M232 160q10-10 22-4', '#e4d8e0', 3),
  ];
}

function engineFront(): Art {
  const lamp = (x: number, y: number, glass: Colour): Art => [
    rect(x - 13, y - 14, 26, 30, BRASS.dark, 6),
    circle(x, y, 12, BRASS.light),
    circle(x, y, 9, glass),
  ];
  return [
    path('M198 280L192 214H184V198H256V214H248L242 280Z', rounded('#3c3c50')),
    part('chimney-band', rect(191, 220, 58, 12, rounded(BRASS.base)), false),
    rect(180, 192, 80, 10, rounded(BRASS.base), 5),
    rect(160, 420, 120, 70, SOOT),
    [112, 328].map((x) => [
      circle(x, 470, 27, GREEN.dark),
      circle(x, 470, 17, x < 200 ? recoloured('cylinder', BRASS.base, SOOT) : BRASS.base),
    ]),
    circle(220, 358, 90, BRASS.base),
    circle(220, 358, 84, SOOT),
    circle(220, 358, 68, linear(['#6c6c84', '#30304c'], [1, 1])),
    stroke('M166 336A58 58 0 0 1 214 300', alpha(CREAM, 0.4), 4),
    stroke('M256 346H292M256 380H292', '#9c9cb0', 5),
    times(20, (index) => place(220, 358, circle(0, -76, 2.2, '#84849c'), { turn: index * 18 })),
    circle(220, 364, 9, BRASS.base),
    line([220, 364, ...part('door-handle', [190, 384], [220, 402])], BRASS.light, 6),
    rect(192, 314, 56, 28, RED, 7),
    lettering(part('engine-number', '527', '841'), 220, 336, 23, CREAM),
    lamp(220, 268, '#fffbe0'),
    rect(92, 484, 256, 40, linear(['#e8503f', '#a02430']), 4),
    rect(88, 480, 264, 7, SOOT, 3),
    lamp(160, 464, '#fffbe0'),
    count('engine-lamps', lamp(280, 464, '#fffbe0'), false),
    polygon([130, 524, 310, 524, 336, 574, 220, 592, 104, 574], SOOT),
    times(count('guard-bars', 7, 6), (index) =>
      line([142 + index * 26, 528, 116 + index * 34.6, 586 - Math.abs(index - 3) * 5], '#e8503f', 8),
    ),
    [126, 314].map((x) => [
      circle(x, 506, 20, SOOT),
      circle(x - 2, 505, 17, linear(['#f0f0f8', '#8888a0'], [1, 1])),
    ]),
    part('coupling', stroke('M220 492v8a8 10 0 1 0 .1 0', CREAM, 4.5), false),
  ];
}

function train(): Art {
  const boiler = times(48, (index) => {
    const banded = index % 12 === 6;
    const paint = linear([GREEN.light, [0.3, '#58b47c'], [0.55, GREEN.base], darker(GREEN.dark)]);
    return across(300 - index * 5, circle(220, 358, 86, banded ? BRASS.base : paint));
  });
  return [
    carriage(1180, '#c8847c'),
    carriage(830, '#b85458'),
    carriage(480, '#a02c3c'),
    HALL.box([100, 40, 300], [250, 300, 150], GREEN.base),
    HALL.side([350, 220, 322], 100, 90, '#ffd890'),
    across(300, [
      path('M88 266Q225 214 364 266V278H88Z', SOOT),
      rect(100, 400, 250, 90, linear([alpha(SOOT, 0), SOOT])),
      rect(282, 284, 62, 66, BRASS.base, 14),
      rect(287, 289, 52, 56, '#fff0b8', 11),
      gone(
        'driver',
        clip(
          rect(287, 289, 52, 56, SOOT, 11),
          person(314, 408, 112, { flip: true, top: '#2c4a8c', hat: 'cap', hatColour: '#2c4a8c' }),
        ),
      ),
    ]),
    boiler,
    part(
      'dome',
      across(190, path('M190 280Q196 270 196 246Q220 212 244 246Q244 270 250 280Z', rounded(BRASS.base))),
      false,
    ),
    HALL.side([330, 20, 70], 380, 100, SOOT),
    [380, 270, 160].map((depth) =>
      HALL.decal([346, 66, depth], 'left', [
        circle(0, 0, 54, '#c8c8d4'),
        circle(0, 0, 47, RED),
        times(10, (index) => leaf(0, 0, 44, index * 36, SOOT)),
        circle(0, 0, 12, BRASS.base),
      ]),
    ),
    HALL.edge(
      [
        [350, 52, 130],
        [350, 52, 380],
      ],
      '#e0dce4',
      4,
    ),
    HALL.box([300, 116, 64], [52, 8, 236], RED),
    steam(),
    across(60, engineFront()),
  ];
}

function hangings(): Art {
  const departures = [
    ['9:15', 'PARIS'],
    [part('time', '9:40', '7:05'), 'PRAHA'],
    ['9:55', part('destination', 'OSLO', 'ROMA')],
  ] as const;
  const lamp = (x: number, y: number): Art => [
    line([x, 0, x, y], IRON.dark, 2),
    circle(x, y + 16, 11, '#fffbe0'),
    path(`M${x - 22} ${y + 15}q4-18 22-18t22 18Z`, IRON.base),
  ];
  return [
    lamp(372, part('lamp-cord', 54, 96)),
    count('lamps', lamp(606, 44), false),
    stroke('M464 0V84M516 0V84', IRON.dark, 3),
    stroke('M446 86H534M446 86q-14 0-12-12t12-2M534 86q14 0 12-12t-12-2', IRON.base, 5),
    circle(490, 130, 48, IRON.base),
    wallClock(490, 130, 42, BRASS.base, part('clock', 9, 3.5)),
    part('finial', path('M478 176H502L490 200Z', IRON.base), false),
    gone('clock-pigeon', pigeon(490, 84, 36, true)),
    stroke('M680 0V96M816 0V96', IRON.dark, 3),
    rect(654, 92, 188, 112, BRASS.dark, 8),
    rect(659, 97, 178, 102, SOOT, 5),
    departures.map(([time, town], row) => [
      rect(665, 104 + row * 31, 166, 26, '#40405c', 3),
      lettering(time, 670, 124 + row * 31, 19, '#ffd860', { align: 'left' }),
      lettering(town, 722, 124 + row * 31, 19, CREAM, { align: 'left' }),
    ]),
    times(count('signals', 3, 2), (row) =>
      circle(816, 117 + row * 31, 8.5, row === 1 ? '#ff8464' : '#78e898'),
    ),
    pigeon(716, 93, 36, mirrored('board-pigeon')),
    count('board-pigeons', pigeon(778, 93, 36, true, '#66709a'), false),
    garland(
      [0, 96],
      [330, -4],
      24,
      times(
        9,
        (index) =>
          index !== count('pennants', -1, 6) && pennant(22, cycle([RED, BRASS.base, '#2c6ab0'], index)),
      ),
      IRON.dark,
    ),
    gone('flier', bird(372, 176, 48, { colour: '#5c6488', turn: -14 })),
  ];
}

function kiosk(): Art {
  return [
    shadow(810, 486, 190),
    polygon([716, 340, 736, 334, 736, 486, 716, 464], IRON.dark),
    rect(736, 334, 164, 152, IRON.base),
    rect(746, 346, 150, 82, linear(['#8c5438', '#ffd890'])),
    rect(838, 384, 60, 3, IRON.base),
    times(count('cups', 3, 2), (index) => rect(878 - index * 19, 368, 14, 16, CREAM, 4)),
    person(798, 460, 92, {
      pose: 'hold',
      flip: true,
      top: CREAM,
      hairstyle: part('barista-hair', 'curly', 'short'),
      hair: '#2c2430',
      skin: SKINS.brown,
    }),
    rect(736, 430, 164, 56, IRON.base),
    rect(730, 426, 170, 9, BRASS.base, 3),
    [746, 798, 850].map((x) => rect(x, 444, 44, 32, IRON.light, 3)),
    prop(swapped('pastry', 'croissant', 'shortcake'), 850, 427, 34, ALOFT),
    gone('coffee', prop('hot-beverage', 756, 427, 26, ALOFT)),
    awning([712, 318, 200, 26], 9, [RED, CREAM]),
    rect(756, 282, 116, 36, IRON.dark, 10),
    lettering('CAFÉ', 814, 310, 24, recoloured('cafe-sign', '#ffd860', '#e8503f')),
  ];
}

function signpost(): Art {
  return [
    shadow(612, 452, 40),
    line([612, 450, 612, 250], IRON.base, 6),
    path('M601 452L606 424H618L623 452Z', IRON.base),
    stroke('M612 270H574M612 262Q640 246 652 268', IRON.base, 3),
    rect(566, 272, 38, 40, recoloured('platform-sign', '#2c4a8c', '#e8903c'), 6),
    lettering('2', 585, 304, 32, CREAM),
    circle(612, 240, 13, '#fffbe0'),
    path('M599 234Q612 216 625 234Z', IRON.base),
    gone('basket', [
      stroke('M652 268L638 298M652 268L666 298', IRON.dark, 1.2),
      path('M635 298H669Q666 316 652 316T635 298Z', '#8c5438'),
      foliage(652, 297, 21, 11, '#3f8f48'),
      [-12, -3, 6, 13].map((left, index) => circle(652 + left, 291 + (index % 2) * 6, 4, '#f85870')),
    ]),
  ];
}

function travellers(): Art {
  const balloon = [
    stroke('M0 0Q8-30 4-58', SOOT, 1),
    ellipse(4, -78, 18, 22, recoloured('balloon', RED, '#58c8f0')),
    ellipse(-2, -86, 4, 7, alpha(CREAM, 0.6)),
  ];
  const flag = banner(0, 8, 46, part('guard-flag', '#28a858', false));
  return [
    person(538, 378, 34, { top: '#8c7ca8', dress: true }),
    gone('far-traveller', person(574, 392, 46, { pose: 'walk', flip: true, top: '#4c6ca0' })),
    person(506, 420, 60, {
      pose: 'wave',
      flip: mirrored('waver', true),
      top: '#d8607c',
      dress: true,
      hairstyle: 'bun',
    }),
    rect(640, 408, 66, 16, '#8c5438', 3),
    stroke('M646 424V446M700 424V446', IRON.dark, 4),
    rect(636, 428, 74, 6, '#b0744c', 3),
    person(678, 430, 68, {
      pose: 'sit',
      flip: true,
      top: '#5a6a58',
      hair: '#e4e0dc',
      glasses: true,
      holding: part('newspaper', prop('newspaper', 4, 12, 38, ALOFT), false),
    }),
    person(548, 490, 84, {
      pose: 'walk',
      flip: true,
      top: recoloured('jumper', '#f2a33c', '#a02048'),
      skin: SKINS.deep,
      hair: '#201820',
      bag: '#2c6ab0',
    }),
    person(430, 520, 104, {
      pose: 'wave',
      top: '#2c3c74',
      bottom: '#242c54',
      hat: 'cap',
      hatColour: recoloured('guard-cap', RED, CREAM),
      holding: flag,
    }),
    person(676, 574, 112, {
      pose: 'hold',
      flip: true,
      dress: true,
      top: recoloured('coat', '#7a3c88', '#ffc850'),
      hairstyle: 'long',
      hair: '#8a4522',
      hat: part('sun-hat', 'sun', false),
      hatColour: '#ffe08a',
    }),
    person(610, 574, 72, { pose: 'wave', flip: true, top: '#2fa08a', stripes: CREAM, holding: balloon }),
    gone('lost-teddy', prop('teddy-bear', 520, 540, 36, { turn: -14 })),
    pigeon(440, 584, 46, mirrored('floor-pigeon')),
    count('floor-pigeons', pigeon(512, 580, 44, true, '#66709a'), false),
  ];
}

function trolley(): Art {
  return [
    shadow(806, 584, 150),
    stroke('M740 564H876V486H888', BRASS.dark, 6),
    [762, 854].map((x) => [circle(x, 574, 12, SOOT), circle(x, 574, 5, BRASS.light)]),
    suitcase(780, 560, 72, '#c8783c', { label: part('trunk-label', true, false) }),
    suitcase(844, 560, 54, '#6cb4d0', { straps: part('straps', true, false) }),
    suitcase(842, 524, 46, recoloured('top-case', RED, '#f8e0a0')),
    prop('black-cat', 778, 514, 46, { ...ALOFT, flip: mirrored('cat') }),
  ];
}

function signal(): Art {
  return [
    shadow(30, 530, 44),
    path('M28 530L34 496H46L52 530Z', IRON.dark),
    rect(34, 170, 12, 330, rounded(IRON.base)),
    path('M30 172L40 146L50 172Z', IRON.dark),
    place(40, 204, [rect(0, -9, 70, 18, RED, 2), rect(48, -9, 10, 18, CREAM)], {
      turn: part('signal-arm', -28, 6),
    }),
    circle(40, 204, 8, BRASS.base),
    rect(22, 250, 36, 66, SOOT, 16),
    circle(40, 268, 11, recoloured('signal-lamp', '#5c3844', '#ff9468')),
    circle(40, 298, 11, '#78e898'),
    prop('mouse', 106, 446, 32, { flip: mirrored('mouse', true) }),
    gone(
      'churn',
      place(72, 492, [
        shadow(0, 0, 36),
        path('M-14 0V-28L-7-38V-46H7V-38L14-28V0Z', rounded('#b8c0d8')),
        rect(-10, -50, 20, 5, '#6c7494', 2),
        rect(-14, -24, 28, 4, '#6c7494'),
      ]),
    ),
    fern(14, 590, 74, '#24583e'),
    path('M-14 580H56L50 604H-10Z', rounded('#84402c')),
  ];
}

const sunbeams = (): Art =>
  [0, 150, 270].map((shift) =>
    polygon(
      [640 + shift, 0, 710 + shift, 0, 450 + shift, 560, 320 + shift, 560],
      linear([alpha('#fff8d0', 0.34), alpha('#fff8d0', 0.03)]),
    ),
  );

export default {
  square: { x: 130, y: 60, side: 540 },
  bytes: 115_000,
  light: '#ffe4a8',
  shade: '#38283c',
  draw: () => [
    farEnd(),
    vault(),
    walls(),
    tracksAndPlatform(),
    train(),
    sunbeams(),
    hangings(),
    signpost(),
    kiosk(),
    travellers(),
    trolley(),
    signal(),
  ],
} satisfies Picture;
