import {
  alpha,
  blob,
  bush,
  circle,
  clip,
  cloud,
  count,
  curve,
  darker,
  ellipse,
  fern,
  flock,
  flower,
  foliage,
  gone,
  grass,
  hill,
  leaf,
  lettering,
  line,
  linear,
  mirrored,
  mountain,
  part,
  path,
  person,
  pine,
  pines,
  place,
  polygon,
  prop,
  recoloured,
  rect,
  reeds,
  reflection,
  resized,
  rings,
  ripples,
  rock,
  scatter,
  shadow,
  sky,
  smooth,
  stroke,
  sun,
  swapped,
  swimmer,
  times,
  tones,
  tree,
  tuft,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';

const WOOD = tones('#a8713f');
const BARK = tones('#7b5036');
const SHORE = [
  196, 392, 262, 364, 370, 354, 470, 362, 560, 372, 640, 376, 690, 420, 668, 476, 590, 498, 520, 528, 410,
  520, 310, 526, 236, 488, 156, 466, 150, 420,
];
const ALOFT = { shadow: false };

function distance(): Art {
  return [
    sky(['#58b0e6', '#b5e2ee', '#fff0c4'], 300),
    sun(232, 118, 26),
    cloud(395, 84, 120, { flip: mirrored('cloud') }),
    cloud(300, 160, 70),
    gone('far-cloud', cloud(560, 62, 74)),
    mountain(400, 290, 400, 135, '#a3b5dc', { haze: '#e2ecdc' }),
    mountain(560, 290, 420, 185, '#8ea2d2', { snow: 0.28, haze: '#dbe9dc' }),
    flock(410, 122, count('flock', 4, 1)),
    hill([0, 230, 160, 216, 340, 246, 520, 254, 720, 230, 900, 220], '#9ccab0'),
    pines([0, 262, 900, 22], 90, 44, '#8fc2ac'),
    times(19, (index) => foliage(index * 50, 294 - ((index * 7) % 10), 36, 26, '#72b088')),
    pines([0, 312, 900, 8], 24, 78, '#4c9878'),
    hill([0, 296, 200, 304, 440, 310, 680, 298, 900, 304], '#b4d96c', '#3f9048'),
    hill([0, 400, 160, 372, 480, 420, 740, 372, 900, 360], '#94ca5a', '#489a48'),
    scatter('dapples', 22, [0, 400, 900, 190], (x, y, random) =>
      ellipse(x, y, random.between(24, 60), random.between(3, 7), alpha('#e6f08a', 0.16)),
    ),
    grass([0, 318, 900, 270], 200, 15, ['#5fa548', '#a5d468', '#3f8c44']),
  ];
}

function millWindow(x: number, y: number, shutters: boolean): Art {
  return place(x, y, [
    shutters && [-19, 10].map((left) => rect(left, -11, 9, 22, '#2c6f7a', 1.5)),
    rect(-10, -11, 20, 22, BARK.dark, 2),
    rect(-8, -9, 16, 18, '#ffdf7e'),
    stroke('M0-9V9M-8 0H8', BARK.dark, 1.6),
  ]);
}

function millWheel(spokes: number): Art {
  return [
    times(14, (index) => place(0, 0, rect(-3, -42, 6, 12, BARK.base, 1), { turn: (index * 360) / 14 })),
    times(spokes, (index) =>
      place(0, 0, line([0, 0, 0, -31], BARK.dark, 4), { turn: 20 + (index * 360) / spokes }),
    ),
    stroke('M-32 0a32 32 0 1 0 0-.1', BARK.dark, 8),
    stroke('M-33 0a33 33 0 1 0 0-.1', WOOD.base, 3.5),
    circle(0, 0, 7, WOOD.base),
    circle(0, 0, 3, BARK.dark),
  ];
}

function mill(): Art {
  const roof = polygon([-22, -132, 72, -132, 104, -76, 18, -76], '#cf5a3e');
  return place(232, 352, [
    shadow(10, 0, 210),
    part('chimney', [rect(44, -156, 17, 30, '#8a7c80'), rect(41, -160, 23, 7, '#655c6c', 2)], false),
    polygon([-68, 0, -68, -78, -22, -128, 22, -78, 22, 0], '#fbeccb'),
    rect(22, -80, 72, 80, '#e2c9a2'),
    rect(22, -78, 72, 9, alpha(BARK.dark, 0.25)),
    rect(-68, -24, 162, 24, '#a7a09c'),
    scatter('stones', 30, [-67, -23, 148, 16], (x, y, random) =>
      rect(x, y, 12, 6, random.pick(['#c4bdb2', '#8c878c']), 3),
    ),
    stroke('M-67-25V-76H21V-25M-67-25H93', BARK.base, 3.5),
    roof,
    clip(
      roof,
      times(5, (row) =>
        times(10, (column) =>
          stroke(`M${-24 + column * 13 + row * 6.5} ${-126 + row * 11}q6.5 8 13 0`, '#a84434', 1.4),
        ),
      ),
    ),
    line([-76, -72, -22, -132, 22, -76], '#8f3a2e', 7),
    part('attic', [circle(-23, -97, 10, BARK.dark), circle(-23, -97, 6.5, '#6d8fb0')], false),
    millWindow(-6, -52, part('shutters', true, false)),
    path('M-56 0V-36a13 13 0 0 1 26 0V0Z', recoloured('door', '#2c6f7a', '#f2b93c')),
    circle(-35, -20, 1.8, '#fff2c0'),
    place(66, -20, millWheel(count('spokes', 8, 4))),
  ]);
}

function farBank(): Art {
  const posts = count('fence', 6, 4);
  return [
    pine(108, 330, 150),
    tree(366, 330, 112, '#6db04c'),
    tree(664, 328, 88, '#e59a36'),
    tree(748, 322, 104, '#7ab850'),
    pine(612, 326, resized('pine', 74, 104)),
    times(posts, (index) => rect(418 + index * 15, 302, 6, 27, '#fff6e0', 3)),
    [309, 319].map((y) => rect(413, y, posts * 15 + 1, 3.5, '#f0e0c0')),
    bush(408, 336, 40, '#58a84c'),
    bush(512, 334, 30, '#58a84c'),
    prop('deer', 562, 354, 92, { flip: mirrored('deer') }),
    tuft(548, 356, 11, '#6fb04c'),
    blob([176, 350, 204, 350, 160, 372, 110, 400, 60, 450, -10, 470, -10, 430, 70, 394, 140, 366], '#e6d096'),
  ];
}

function pond(): Art {
  const water = blob(SHORE, linear(['#9adfdc', '#48aec8', '#2a80ae']));
  return [
    place(-4, 4, stroke(smooth(SHORE, true), '#c2b078', 14)),
    stroke(smooth(SHORE, true), '#dcc88e', 11),
    water,
    clip(water, [
      reflection(
        356,
        [foliage(372, 326, 40, 40, '#1f6a50'), pines([440, 360, 240, 2], 14, 100, '#1f6a60')],
        0.16,
      ),
      place(0, 3, stroke(smooth(SHORE, true), alpha('#1f6a80', 0.22), 8)),
    ]),
    ripples([220, 380, 400, 120], 26),
  ];
}

function lilyPad(x: number, y: number, width: number): Art {
  const pad = 'M0 0L17 5A20 8 0 1 1 20 0Z';
  return place(
    x,
    y,
    [
      place(0, 2, path(pad, '#1f6e6a')),
      path(pad, '#6cbc54'),
      stroke('M0 0L-12-3M0 0L-9 4M0 0L3-5', '#9ad672', 0.8),
    ],
    { scale: width / 40 },
  );
}

function pondLife(): Art {
  return [
    rings(298, 372, 70),
    scatter('foam', 12, [272, 364, 54, 8], (x, y, random) => circle(x, y, random.between(2, 5), '#f2fcff')),
    swimmer('swan', 425, 428, 72, { flip: mirrored('swan', true) }),
    swimmer('duck', 250, 436, 52, { sunk: 0.26, flip: mirrored('duck') }),
    times(count('ducklings', 3, 2), (index) =>
      swimmer('baby-chick', 296 + index * 29, 444 + index * 4, 24, { sunk: 0.22 }),
    ),
    lilyPad(420, 496, 70),
    prop(swapped('turtle', 'turtle', 'crab'), 420, 497, 46, ALOFT),
    lilyPad(330, 497, 50),
    part('lotus', prop('lotus', 328, 499, 40, ALOFT), false),
    lilyPad(500, 506, 40),
    lilyPad(472, 482, 26),
    reeds(168, 462, 76, count('reeds', 5, 3)),
    rock(214, 498, 46),
    rock(250, 512, 28, '#c2c0bc'),
    rock(494, 368, 30),
    rock(514, 372, 18),
    tuft(188, 494, 20, '#3f8c44'),
    tuft(380, 534, 20, '#3f8c44'),
    tuft(556, 526, 22, '#3f8c44'),
    reeds(640, 384, 52, 3),
  ];
}

function jetty(): Art {
  const rod = [line([-10, 5, 62, -44], BARK.dark, 2.4), line([62, -44, 66, 46], alpha('#ffffff', 0.85), 1)];
  return [
    polygon([566, 468, 680, 468, 670, 480, 572, 480], alpha('#12507a', 0.3)),
    [572, 628].map((x) => [rings(x + 4, 476, 24), rect(x, 446, 9, 31, BARK.base, 3)]),
    polygon([572, 428, 712, 428, 722, 452, 560, 452], WOOD.light),
    times(10, (index) => line([585 + index * 13.5, 429, 575 + index * 15.5, 451], WOOD.base, 1.3)),
    rect(560, 451, 162, 7, WOOD.dark, 2),
    rings(498, 464, 30),
    circle(498, 460, 5, '#e0382c'),
    rect(493, 458, 10, 2.5, '#ffffff'),
    person(580, 441, 88, {
      pose: 'sit',
      flip: true,
      top: recoloured('shirt', '#ffd04a', '#c23a50'),
      hat: part('hat', 'sun', false),
      hatColour: '#f0d48a',
      hair: '#8a4522',
      holding: rod,
    }),
    prop(swapped('bucket', 'bucket', 'basket'), 640, 444, 32),
    prop('beaver', 700, 446, 58, { flip: mirrored('beaver') }),
  ];
}

function birdhouse(): Art {
  return place(668, 178, [
    line([0, -16, 0, 8], BARK.dark, 1.6),
    polygon([-16, 22, 0, 6, 16, 22, 13, 50, -13, 50], recoloured('birdhouse', '#ffd45c', '#3a62b0')),
    polygon([8, 14, 16, 22, 13, 50, 7, 50], alpha(BARK.dark, 0.16)),
    line([-21, 25, 0, 5, 21, 25], '#c8463a', 5.5),
    circle(0, 30, 6, BARK.dark),
    rect(-16, 48, 32, 4, WOOD.dark, 2),
  ]);
}

function oak(): Art {
  const trunk = path(
    'M748 506Q792 480 794 400Q800 280 780 200L768 80H910V520Q880 512 858 492Q846 514 822 518Q822 504 816 494Q786 510 748 506Z',
    BARK.base,
  );
  return [
    shadow(830, 508, 220),
    birdhouse(),
    path('M800 230Q760 184 700 176Q650 172 606 150L609 143Q654 160 704 158Q756 160 796 180Z', BARK.base),
    curve([612, 146, 660, 160, 710, 161, 770, 172], BARK.light, 3),
    trunk,
    clip(trunk, [
      curve([768, 90, 786, 220, 798, 340, 788, 450, 750, 504], BARK.light, 16),
      curve([890, 100, 884, 300, 890, 430, 910, 520], BARK.dark, 44),
      scatter('bark', 26, [806, 170, 66, 290], (x, y, random) =>
        curve([x, y, x + random.between(-3, 3), y + 16, x, y + random.between(26, 44)], BARK.dark, 2.2),
      ),
    ]),
    ellipse(836, 276, 31, 40, BARK.light),
    ellipse(836, 277, 25, 34, '#33201f'),
    gone('owl', prop('owl', 836, 308, 56, ALOFT)),
    stroke('M815 302Q836 322 857 302', BARK.light, 7),
    gone('ladybird', prop('lady-beetle', 826, 400, 30, { ...ALOFT, turn: 20 })),
    prop('chipmunk', 730, 164, 50, { ...ALOFT, flip: mirrored('chipmunk') }),
    foliage(600, 146, 26, 17, '#4a9a48'),
    foliage(786, 98, 52, 32, '#2c7048'),
    foliage(880, 110, 96, 70, '#2c7048'),
    foliage(690, 16, 84, 50, '#357f48'),
    foliage(795, 46, 100, 66, '#3f8f48'),
    prop('red-apple', 700, 50, 22, ALOFT),
    prop('red-apple', 872, 138, 23, ALOFT),
    prop('red-apple', 764, 82, 26, ALOFT),
    count('apples', prop('red-apple', 836, 90, 28, { ...ALOFT, tint: ['#ffe070', 0.4] }), false),
  ];
}

function birches(): Art {
  const birch = (x: number, foot: number, lean: number, width: number): Art => {
    const trunk = polygon(
      [x - width * 0.6, foot, x + lean - width * 0.4, 0, x + lean + width * 0.4, 0, x + width * 0.6, foot],
      linear(['#fffaf0', '#efe8dc', '#b9bcc4'], [1, 0]),
    );
    const marks = scatter('marks', 26, [x - width, 80, width * 2, foot - 90], (left, y, random) =>
      ellipse(left, y, random.between(5, 10), 1.8, '#4d4a56'),
    );
    return [
      shadow(x, foot, width * 3),
      trunk,
      clip(trunk, marks),
      tuft(x - 4, foot + 3, 22, '#4c9844'),
      tuft(x + 10, foot + 4, 16, '#6fb04c'),
    ];
  };
  return [
    curve([62, 190, 100, 168, 156, 160], '#7a6a62', 5.5),
    leaf(154, 161, 18, 60, '#5fa548'),
    leaf(148, 161, 16, 130, '#4c9844'),
    birch(66, 392, -8, 19),
    birch(22, 496, 8, 28),
    prop('nest-with-eggs', 116, 170, resized('nest', 38, 52), ALOFT),
    foliage(10, 76, 74, 56, '#3f8f48'),
    foliage(168, 4, 72, 38, '#5aa548'),
    foliage(78, 26, 80, 52, '#6db04c'),
    line([150, 36, 150, 58], BARK.dark, 2),
    gone('hive', [
      [11, 16, 18, 15, 9].map((half, row) =>
        rect(150 - half, 56 + row * 7, half * 2, 8.5, row % 2 ? '#c98420' : '#e6a632', 4),
      ),
      circle(150, 79, 4, BARK.dark),
    ]),
  ];
}

function signpost(): Art {
  const board = polygon([-28, -11, 22, -11, 34, 0, 22, 11, -28, 11], WOOD.dark);
  return [
    shadow(104, 452, 34),
    rect(100, 388, 8, 64, BARK.base, 2),
    place(104, 406, board),
    lettering(part('sign-word', 'POND', 'MILL'), 104, 411.5, 15, '#fff6e0'),
    tuft(104, 455, 14, '#4c9844'),
  ];
}

function toadstool(x: number, y: number, size: number, cap: Colour, spots: boolean): Art {
  const body = [
    path('M-6 0Q-3-10-4-20H4Q3-10 7 0Q0 3-6 0Z', '#f8ecd2'),
    ellipse(0, -18, 19, 4, darker(cap, 0.35)),
    path('M-20-19Q-17-38 0-38Q17-38 20-19Q0-15-20-19Z', cap),
    spots && [
      circle(-10, -25, 3.8, '#fff6e0'),
      circle(1, -32, 3.6, '#fff6e0'),
      circle(11, -24, 3.8, '#fff6e0'),
      circle(1, -22, 2.5, '#fff6e0'),
    ],
  ];
  return [shadow(x, y, size * 0.8), place(x, y, body, { scale: size / 40 })];
}

function nearBank(): Art {
  return [
    foliage(742, 334, 42, 34, '#2f7d4b'),
    prop(swapped('fox', 'fox', 'bear'), 740, 356, 46, ALOFT),
    bush(716, 374, 50),
    bush(766, 376, 54),
    signpost(),
    fern(672, 506, 46, '#2f8046'),
    fern(70, 520, 50, '#2f8046'),
    fern(800, 530, 44, '#2f8046'),
    scatter('daisies', 44, [40, 536, 820, 50], (x, y, random) =>
      circle(x, y, 1.8, random.pick(['#fff6e0', '#ffd84a'])),
    ),
    prop('rabbit', 142, 552, 70, { flip: mirrored('rabbit', true) }),
    tuft(122, 555, 15, '#4c9844'),
    flower(246, 578, 42, '#ffffff'),
    flower(278, 568, 36, '#ff9cc2'),
    flower(312, 584, 44, '#ffffff'),
    prop('snail', 392, 574, resized('snail', 36, 50)),
    flower(470, 580, 38, '#c3a0ff'),
    flower(502, 586, 44, '#ffe46a'),
    prop('hedgehog', 610, 578, 66, {
      over: part('hedgehog-apple', prop('green-apple', 84, 50, 44, ALOFT), false),
    }),
    tuft(632, 581, 14, '#4c9844'),
    toadstool(722, 548, 52, '#dc4034', part('spots', true, false)),
    count('toadstools', toadstool(758, 558, 30, '#ee7a34', true), false),
    gone('butterfly', prop('butterfly', 366, 200, 36, { ...ALOFT, turn: -18 })),
    prop('honeybee', 192, 88, 26, ALOFT),
  ];
}

function frame(): Art {
  return [
    fern(20, 612, 120, '#1c5a44', { turn: 14 }),
    fern(872, 618, 126, '#1c5a44', { turn: -12 }),
    grass([0, 604, 900, 6], 70, 24, ['#22633f', '#2b7343']),
  ];
}

export default {
  square: { x: 140, y: 100, side: 500 },
  light: '#ffeeb8',
  shade: '#143c44',
  draw: () => [
    distance(),
    farBank(),
    pond(),
    mill(),
    pondLife(),
    birches(),
    oak(),
    jetty(),
    nearBank(),
    frame(),
  ],
} satisfies Picture;
