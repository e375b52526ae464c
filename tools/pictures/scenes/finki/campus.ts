import {
  alpha,
  bush,
  circle,
  clip,
  cloud,
  count,
  curve,
  darker,
  dice,
  ellipse,
  flock,
  foliage,
  gone,
  grass,
  hill,
  leaf,
  lettering,
  lighter,
  line,
  linear,
  mirrored,
  pairs,
  part,
  path,
  person,
  pines,
  place,
  polygon,
  prop,
  recoloured,
  rect,
  resized,
  rings,
  scatter,
  shadow,
  SKINS,
  sky,
  stroke,
  sun,
  swapped,
  swimmer,
  times,
  tones,
  tree,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';
import { perspective } from '../../kit/space';
import { mug, sleepingCat, summitCross, wallClock } from '../../kit/study';

const GROUNDS = perspective([700, 290], 384, 700);
const WOOD = tones('#b07844');
const IRON = '#39405e';
const CREAM = '#fff8e6';
const BLUE = '#2f5cb4';
const DOORLIGHT = '#ffdc94';
const PAVING = '#f0dcb8';
const SHADE = '#1c4048';
const ALOFT = { shadow: false };

function cableCar(x: number, y: number, colour: Colour): Art {
  return place(x, y, [
    line([0, 0, 0, 8], IRON, 1.5),
    rect(-10, 7, 20, 19, colour, 5),
    rect(-7, 10, 14, 7, '#e0f4ff', 2),
  ]);
}

function paraglider(): Art {
  const wing = path('M-32 4Q0-30 32 4Q0-10-32 4Z', '#e8503f');
  return gone(
    'paraglider',
    place(
      394,
      62,
      [
        stroke('M-31 4L0 34L31 4M-12-2L0 34L12-2', alpha(IRON, 0.7), 0.7),
        wing,
        clip(wing, rect(-7, -20, 14, 24, CREAM)),
        circle(0, 33, 3, SKINS.fair),
        line([0, 38, 1, 42, 7, 43], IRON, 4.5),
      ],
      { turn: -12 },
    ),
  );
}

function overhang(): Art {
  return [
    stroke('M-10 96Q50 84 118 40M40 80Q70 96 96 112', '#5a3a34', 6),
    blossom(96, 112, 26),
    blossom(116, 22, 50),
    blossom(20, 30, 66),
  ];
}

function vodno(): Art {
  const ridge = [-10, 190, 130, 150, 300, 112, 440, 84, 540, 92, 680, 140, 910, 196];
  return [
    sky(['#62b4ec', '#bce4f4', '#fff0dc'], 280),
    sun(176, 84, 22),
    cloud(226, 110, 96),
    gone('cloud', cloud(590, 56, 76)),
    hill([400, 200, 640, 128, 780, 112, 910, 140], '#b4cce0'),
    hill(ridge, '#7cb0a4', '#d4ecc0'),
    path('M470 84Q430 140 500 190T560 300H910V196L680 140Q560 88 470 84Z', alpha('#3c7088', 0.16)),
    [
      'M440 86Q380 120 330 190H372Q396 130 440 86Z',
      'M300 114Q230 150 170 200H230Q256 150 300 114Z',
      'M560 100Q580 170 660 220H700Q610 170 560 100Z',
    ].map((spur) => path(spur, alpha('#e4f4b8', 0.25))),
    pines([300, 132, 300, 50], 44, 15, '#689f98'),
    pines([0, 196, 900, 50], 70, 22, '#6ca894'),
    summitCross(456, 84, resized('cross', 62, 42), '#ffffff'),
    line([482, 84, 790, 230], alpha(IRON, 0.7), 1),
    pairs([540, 111, 664, 170]).map(([x, y]) => stroke(`M${x - 5} ${y}h10m-5 0v26`, '#5c7488', 2)),
    count('cable-cars', cableCar(574, 128, '#c82c30'), false),
    cableCar(630, 154, '#c82c30'),
    paraglider(),
    flock(236, 30, count('flock', 4, 1)),
  ];
}

function town(): Art {
  const flats = times(9, (index) => {
    const random = dice('flats', index);
    return place(500 + index * 46, random.between(214, 246), [
      rect(0, 0, 32, 90, random.pick(['#f0e4d8', '#e4d0c8', '#d4dce4'])),
      rect(32, 0, 8, 90, '#b4bccc'),
      times(15, (pane) => rect(4 + (pane % 3) * 9, 6 + Math.floor(pane / 3) * 11, 6, 5, '#9cb4cc')),
    ]);
  });
  return [
    flats,
    times(20, (index) =>
      foliage(index * 48, 298 - ((index * 7) % 16), 36, 28, index % 4 === 2 ? '#98cc78' : '#6cb07c'),
    ),
  ];
}

function lawn(): Art {
  const walk =
    'M-10 392L560 380Q700 352 910 366V392Q720 384 650 410Q590 440 620 490Q650 550 720 604H330Q400 520 370 470Q340 424-10 428Z';
  return [
    hill([0, 312, 450, 316, 900, 312], '#b8dc70', '#4ca04c'),
    grass([0, 330, 900, 270], 150, 13, ['#68ac4c', '#acd86c', '#4c9848']),
    stroke(walk, '#cdb88c', 7),
    path(walk, linear([PAVING, '#e4c8a0'])),
    clip(
      path(walk, PAVING),
      scatter('flags', 110, [0, 372, 900, 228], (x, y, random) =>
        rect(x, y, (y - 290) / 8, (y - 290) / 32, random.pick(['#dcc098', '#f8e8cc']), 3),
      ),
    ),
    scatter('dapples', 16, [620, 490, 240, 100], (x, y, random) =>
      ellipse(x, y, random.between(14, 34), random.between(3, 6), alpha(SHADE, 0.1)),
    ),
    scatter('daisies', 50, [0, 440, 340, 150], (x, y) => circle(x, y, 1.7, CREAM)),
  ];
}

function facultyWindows(left: number, columns: number): Art {
  const accents = ['#f0a03c', '#3fa8a0', '#e0604c'];
  return times(3, (storey) =>
    times(columns, (column) =>
      place(left + column * 38, 200 + storey * 54, [
        rect(0, 0, 26, 36, linear(['#4c84c0', '#a8dcf0'])),
        rect(0, 0, 26, 4, '#38588c'),
        polygon([0, 26, 20, 4, 26, 4, 0, 33], alpha('#ffffff', 0.25)),
        rect(26, 0, 8, 36, dice('panel', left, storey, column).pick(accents)),
        rect(-2, 36, 38, 3, '#c8bcb0'),
      ]),
    ),
  );
}

function faculty(): Art {
  return [
    polygon([70, 384, 500, 384, 620, 366, 560, 352], alpha(SHADE, 0.2)),
    GROUNDS.box([70, 0, 0], [430, 200, 260], '#f8eedc'),
    times(3, (storey) =>
      times(4, (bay) => GROUNDS.side([500, 40 + storey * 54, 24 + bay * 58], 40, 36, '#5c84b4')),
    ),
    rect(70, 360, 430, 24, '#b8aca8'),
    rect(64, 178, 442, 10, '#d9705a', 2),
    rect(70, 188, 430, 5, alpha(SHADE, 0.15)),
    facultyWindows(82, 4),
    facultyWindows(380, 3),
    part(
      'open-window',
      clip(rect(418, 254, 26, 36, IRON), [
        rect(418, 254, 26, 36, '#2c3458'),
        person(428, 310, 48, { pose: 'wave' }),
      ]),
      false,
    ),
    part('blind', rect(120, 200, 26, 36, '#fff0b8'), false),
    times(count('solar-panels', 3, 2), (index) =>
      place(92 + index * 44, 178, [
        line([32, 0, 36, -20], IRON, 2),
        polygon([0, 0, 8, -24, 42, -24, 34, 0], '#2c4890'),
        stroke('M4-12H38M11 0l8-24M23 0l8-24', '#8cb4e8', 1),
      ]),
    ),
    prop('satellite-antenna', 452, 179, 46, { flip: mirrored('dish'), tint: [IRON, 0.25] }),
  ];
}

function entrance(): Art {
  return [
    polygon([368, 188, 380, 194, 380, 384, 368, 384], alpha(SHADE, 0.15)),
    GROUNDS.box([240, 0, -14], [130, 236, 14], BLUE),
    lettering('ФИНКИ', 298, 181, 29, CREAM),
    rect(244, 194, 106, 112, linear(['#7cbce8', '#d4f0f8'])),
    stroke('M279 194V306M315 194V306M244 231H350M244 268H350', BLUE, 3),
    wallClock(297, 232, 25, '#f0a03c', part('clock', 3, 8.5)),
    rect(256, 326, 82, 56, '#20386c'),
    rect(260, 330, 35, 52, recoloured('door', DOORLIGHT, '#4c84c0')),
    rect(299, 330, 35, 52, DOORLIGHT),
    GROUNDS.box([250, 62, -40], [128, 9, 26], '#f0a03c'),
    times(3, (step) => rect(240 - step * 8, 381 + step * 6, 114 + step * 16, 6, linear([CREAM, '#b8aca8']))),
    person(316, 388, 54, { pose: 'wave', top: '#b8444e', hair: '#c8c8d4', glasses: true }),
    [104, 150, 196, 414, 462].map((x, index) => bush(x, 391, 52, index % 2 ? '#e8c83c' : '#4c9c50')),
  ];
}

function flagpole(): Art {
  const cloth = path('M0 0Q14-5 28 0T54 0V30Q42 35 28 30T0 30Z', '#d8282c');
  const rays = times(8, (ray) =>
    place(27, 15, polygon([0, 0, -5, -36, 5, -36], '#ffe040'), { turn: ray * 45 }),
  );
  return [
    shadow(566, 378, 24),
    line([566, 378, 566, 196], '#eef0f4', 3),
    place(
      566,
      199,
      [cloth, clip(cloth, rays), circle(27, 15, 7, '#d8282c'), circle(27, 15, 5.5, '#ffe040')],
      { flip: mirrored('flag') },
    ),
  ];
}

/** A cloud of cherry blossom, centred on (x, y). */
function blossom(x: number, y: number, radius: number): Art {
  const puff = Math.min(15, radius * 0.3);
  return ['#d8789c', '#f4a4c0', '#ffd4e0', '#fff4f4'].map((colour, layer) =>
    times(layer === 3 ? 14 : Math.round((radius / puff) ** 2 * (2.4 - layer * 0.7)), (index) => {
      const random = dice('blossom', x, y, layer, index);
      const reach = Math.sqrt(random.fraction()) * radius * (layer === 3 ? 0.8 : 1 - layer * 0.16);
      const angle = index * 2.4;
      return circle(
        x + Math.cos(angle) * reach - layer * 2,
        y + Math.sin(angle) * reach * 0.66 - layer * radius * 0.07,
        puff * (layer === 3 ? 0.18 : 1 - layer * 0.18),
        colour,
      );
    }),
  );
}

function kiosk(): Art {
  const stripe = recoloured('awning', '#d8403c', '#ffd860');
  return place(700, 372, [
    shadow(8, 0, 140),
    rect(-50, -74, 100, 74, '#3f9c94'),
    rect(-42, -62, 84, 36, '#4a3442'),
    person(14, -4, 58, { top: CREAM, hair: '#2c2438', skin: SKINS.tan }),
    rect(-50, -26, 100, 26, '#3f9c94'),
    times(8, (plank) => rect(-45 + plank * 12.5, -22, 2, 22, '#2f7c7c')),
    rect(-55, -29, 110, 5, WOOD.light, 2),
    [-30, -12].map((x) => [ellipse(x, -32, 8, 4, '#d8903c'), ellipse(x, -34, 7, 3, '#f8c868')]),
    times(7, (index) =>
      path(`M${-52 + index * 15}-84h15l${index - 2} 18q-8 9-16 0Z`, index % 2 ? CREAM : stripe),
    ),
    rect(-40, -106, 80, 23, '#6a4030', 5),
    lettering(part('menu', 'БУРЕК', 'КАФЕ'), 0, -88, 19, '#ffe8a8'),
  ]);
}

function fountain(): Art {
  const jets = [-34, 34, -18, 18].map((reach) =>
    stroke(`M0-52Q${reach * 0.8}-84 ${reach * 1.25}-10`, alpha('#ffffff', 0.8), 2.2),
  );
  return place(492, 470, [
    shadow(8, 18, 170),
    path('M-72-6V8A72 21 0 0 0 72 8V-6Z', linear(['#d8d0c8', '#9c98a8'], [1, 0])),
    ellipse(0, -6, 72, 21, '#f4ece4'),
    ellipse(0, -6, 62, 16, linear(['#3898c4', '#84d8e8'])),
    [-42, 42].map((x) => rings(x, -8, 24)),
    path('M-11-6Q-3-14-4-34H4Q3-14 11-6Q0-2-11-6Z', '#c4bcbc'),
    path('M-24-42Q0-20 24-42Z', '#b4acb4'),
    ellipse(0, -42, 24, 5, '#a8e4f0'),
    line([0, -42, 0, -66], '#ffffff', 4),
    jets,
    gone(
      'duck',
      clip(path('M-62-60H62V-6A62 16 0 0 1-62-6Z', IRON), swimmer('duck', -28, 0, 40, { sunk: 0.26 })),
    ),
  ]);
}

function bicycle(x: number, y: number, colour: Colour, basket: boolean, flip = false): Art {
  return place(
    x,
    y,
    [
      shadow(0, 0, 84),
      [-24, 24].map((hub) => [
        stroke(`M${hub - 15}-16a15 15 0 1 0 0-.1`, IRON, 3),
        stroke(`M${hub - 13}-16h26m-13-13v26`, '#9ca4b8', 0.8),
      ]),
      stroke('M-24-16H-2L-10-38L-24-16M-2-16L17-38H-10M24-16L15-46', colour, 3.5),
      stroke('M-16-43H-5M15-46L8-49', IRON, 4),
      basket && [
        polygon([19, -50, 40, -50, 37, -35, 21, -35], '#9c5c2c'),
        [24, 31, 37].map((left) => circle(left, -53, 4, '#d8306c')),
      ],
    ],
    { flip },
  );
}

function lamppost(x: number, y: number): Art {
  return place(x, y, [
    shadow(0, 0, 30),
    path('M-6 0L-2.5-20V-140H2.5V-20L6 0Z', IRON),
    polygon([-11, -162, 11, -162, 7, -140, -7, -140], '#fff0b8'),
    polygon([-15, -161, 0, -173, 15, -161], IRON),
    part(
      'banner',
      [
        line([0, -128, 32, -128], IRON, 2),
        polygon([4, -127, 32, -127, 32, -82, 18, -90, 4, -82], '#7a40a8'),
        lettering('{ }', 18, -102, 17, CREAM),
      ],
      false,
    ),
  ]);
}

function picnic(): Art {
  const blanket = polygon([112, 490, 268, 484, 300, 544, 92, 554], '#e0584c');
  const laptop = [
    polygon([-12, 6, 14, 6, 22, -16, 18, -17, 11, 2, -12, 2], IRON),
    polygon([11, 2, 18, -17, 2, -20, -2, 0], '#a8e4f8'),
  ];
  return [
    blanket,
    clip(blanket, [
      times(7, (index) => line([122 + index * 23, 484, 104 + index * 31, 554], alpha(CREAM, 0.4), 9)),
      times(4, (index) => line([90, 497 + index * 16, 300, 490 + index * 15], alpha(CREAM, 0.4), 6)),
    ]),
    rect(128, 498, 40, 17, BLUE, 8),
    person(146, 501, 92, {
      pose: 'sit',
      hairstyle: 'long',
      hair: '#8a4522',
      top: recoloured('jumper', '#ffd860', '#38489c'),
      holding: laptop,
    }),
    rect(232, 496, 40, 17, '#f0a03c', 8),
    person(254, 499, 92, {
      pose: 'sit',
      flip: true,
      skin: SKINS.brown,
      hair: '#2c2438',
      top: '#3fa8a0',
      hat: part('cap', 'cap', false),
      hatColour: BLUE,
      holding: prop('guitar', -14, 20, 52, { ...ALOFT, turn: 24 }),
    }),
    prop(swapped('lunch', 'basket', 'watermelon'), 198, 546, 38),
    gone('backpack', prop('backpack', 318, 528, 40, { tint: ['#40288c', 0.55] })),
  ];
}

function graduates(): Art {
  const mortarboard = (x: number, y: number, turn: number): Art =>
    place(
      x,
      y,
      [
        rect(-9, 0, 18, 9, IRON, 2),
        polygon([-20, 0, 0, -8, 20, 0, 0, 6], '#20244c'),
        stroke('M0-1L15 2V13', '#ffd23f', 1.6),
      ],
      { turn },
    );
  const gown = { pose: 'cheer', dress: true, top: '#2c3870' } as const;
  return [
    person(668, 478, 88, { ...gown, hairstyle: 'curly', hair: '#2c2438', skin: SKINS.deep }),
    person(724, 486, 92, {
      ...gown,
      flip: true,
      hairstyle: 'ponytail',
      hair: '#e0a840',
      holding: prop('scroll', 0, 6, 22, ALOFT),
    }),
    mortarboard(640, 384, -22),
    count('mortarboards', mortarboard(764, 384, 26), false),
  ];
}

function strollers(): Art {
  return [
    bicycle(70, 424, '#d8403c', false, mirrored('bicycle')),
    count('bicycles', bicycle(166, 426, '#2f8ca8', true), false),
    person(388, 440, 76, {
      pose: 'walk',
      flip: mirrored('walker', true),
      top: '#e0608c',
      hairstyle: 'bun',
      bag: BLUE,
    }),
    person(420, 590, 104, {
      pose: 'walk',
      top: '#e8703c',
      stripes: part('stripes', CREAM, false),
      bag: '#3f9c94',
      glasses: true,
      holding: prop('books', 4, 4, 30, ALOFT),
    }),
    prop('dog', 530, 574, 56, { flip: mirrored('dog') }),
    gone('skateboard', [
      shadow(660, 590, 60),
      [642, 678].map((x) => circle(x, 585, 4.5, '#f0a03c')),
      stroke('M630 573q4 6 12 6h36q8 0 12-6', '#58308c', 6),
    ]),
    gone('football', prop('soccer-ball', 594, 560, 32)),
  ];
}

function parkBench(): Art {
  return place(764, 556, [
    shadow(0, 0, 140),
    stroke('M-46 0V-56M46 0V-56M-52 4V-22M40 4V-22', IRON, 4),
    [-58, -45].map((y) => rect(-56, y, 112, 10, WOOD.light, 2)),
    polygon([-56, -30, 56, -30, 50, -20, -62, -20], WOOD.light),
    rect(-62, -21, 112, 5, WOOD.dark, 2),
    sleepingCat(-18, -24, 62, recoloured('cat', '#f8f0e4', '#4a4a62')),
    mug(32, -23, 17, BLUE),
  ]);
}

function cherryTree(): Art {
  const bark = tones('#6a4438');
  return [
    ellipse(820, 524, 130, 20, alpha(SHADE, 0.16)),
    path(
      'M826 522Q850 490 850 400Q854 300 832 230Q790 170 706 132L712 122Q790 146 846 192Q850 120 830 60H900V250Q888 400 904 524Q866 514 826 522Z',
      bark.base,
    ),
    curve([838, 514, 856, 440, 858, 320, 840, 232, 790, 170, 716, 128], bark.light, 5),
    curve([898, 90, 894, 260, 890, 400, 900, 518], bark.dark, 16),
    times(9, (index) =>
      line([862 + (index % 3) * 5, 240 + index * 28, 876 + (index % 3) * 5, 241 + index * 28], bark.dark, 2),
    ),
    blossom(870, 110, 76),
    blossom(700, 96, 42),
    blossom(810, 34, 96),
    blossom(700, 6, 56),
    prop('chipmunk', 806, 486, 48, { flip: mirrored('chipmunk') }),
    prop('bird', 784, 155, 50, { ...ALOFT, flip: mirrored('bird'), tint: [BLUE, 0.5] }),
    gone(
      'nest-box',
      place(866, 290, [
        polygon([-16, 0, 0, -16, 16, 0, 13, 28, -13, 28], '#ffd860'),
        line([-20, 3, 0, -17, 20, 3], '#c8463a', 5),
        circle(0, 8, 6, bark.dark),
      ]),
    ),
    scatter('petals', 44, [600, 150, 290, 430], (x, y, random) =>
      leaf(x, y, 7, random.between(0, 360), '#ffd4e0'),
    ),
  ];
}

function tulips(): Art {
  const tulip = (x: number, y: number, colour: Colour): Art =>
    place(x, y, [
      line([0, 0, 0, 60], '#2c7044', 3),
      leaf(0, 54, 36, 22, '#2c7848'),
      path(
        'M-11-20L-4-13L0-22L4-13L11-20C16 8-16 8-11-20Z',
        linear([lighter(colour), darker(colour, 0.12)], [1, 0]),
      ),
    ]);
  return [
    foliage(10, 580, 80, 56, '#1f5c44'),
    foliage(890, 600, 80, 44, '#1f5c44'),
    tulip(30, 540, '#e8404c'),
    tulip(66, 562, '#ffd84a'),
    tulip(112, 580, '#ff9cc2'),
    tulip(250, 582, '#e8404c'),
    count('tulips', tulip(290, 574, '#fff0b8'), false),
    tulip(842, 578, '#ffd84a'),
    grass([0, 604, 330, 6], 26, 26, ['#22633f', '#2b7343']),
    grass([720, 604, 180, 6], 14, 26, ['#22633f', '#2b7343']),
    prop(swapped('hedgehog', 'hedgehog', 'rabbit'), 186, 594, 44),
    gone('butterfly', prop('butterfly', 54, 488, 34, { ...ALOFT, turn: -18, tint: [BLUE, 0.3] })),
  ];
}

export default {
  light: '#fff0cc',
  shade: SHADE,
  draw: () => [
    vodno(),
    town(),
    lawn(),
    tree(612, 346, 96, '#7cbc50'),
    tree(800, 350, 110, '#68b050'),
    faculty(),
    entrance(),
    tree(26, 388, 170, '#58a84c'),
    flagpole(),
    kiosk(),
    lamppost(596, 430),
    fountain(),
    strollers(),
    graduates(),
    picnic(),
    cherryTree(),
    overhang(),
    parkBench(),
    tulips(),
  ],
} satisfies Picture;
