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
  flock,
  foliage,
  glow,
  gone,
  grass,
  hill,
  leaf,
  lighter,
  line,
  linear,
  mirrored,
  part,
  path,
  person,
  place,
  polygon,
  prop,
  recoloured,
  rect,
  resized,
  scatter,
  shadow,
  sky,
  smooth,
  stroke,
  sun,
  swapped,
  times,
  tones,
  tree,
  tuft,
  type Art,
  type Colour,
  type Picture,
  type Point,
} from '../../kit';

const WOOD = tones('#a8713f');
const HAY = tones('#ecbc48');
const TRIM = '#fff3dc';
const GLOOM = '#3a2230';
const CAST = alpha('#3c3048', 0.22);
const ALOFT = { shadow: false };

function balloon(): Art {
  const envelope = path('M-8 26C-40 0-30-34 0-34C30-34 40 0 8 26Z', '#3c8494');
  const stripe = recoloured('balloon', '#fff0cc', '#b83038');
  return place(318, 72, [
    stroke('M-7 26L-5 38M7 26L5 38', WOOD.dark, 1.2),
    rect(-7, 36, 14, 10, WOOD.dark, 2),
    envelope,
    clip(envelope, [
      ellipse(0, -4, 19, 34, stripe),
      ellipse(0, -4, 7, 34, '#e8783c'),
      path('M10-36Q34-4 2 28H40V-36Z', CAST),
    ]),
  ]);
}

function morningSky(): Art {
  const warm = { colour: '#fff4dc', shade: '#f8c8a0' };
  return [
    sky(['#78b4d8', '#d6dcc4', '#ffdc94', '#ffbe6c'], 230),
    glow(150, 170, 380, '#ffdc80', 0.75),
    times(9, (index) =>
      place(150, 168, polygon([0, 0, -46, -620, 46, -620], linear(['#fff6cf00', '#fff6cf48'])), {
        turn: index * 22 - 84,
      }),
    ),
    sun(150, 168, 30),
    cloud(66, 112, 110, warm),
    cloud(500, 62, 124, warm),
    cloud(730, 70, 84, warm),
    cloud(372, 160, 70, warm),
    flock(140, 44, count('swallows', 4, 2), '#5c4a62'),
    balloon(),
  ];
}

/** A field whose furrows fan out from a point beyond its far edge. */
function field(outline: string, colour: Colour, [x, y]: Point): Art {
  const ground = path(outline, linear([lighter(colour, 0.25), colour]));
  const furrows = times(30, (index) => {
    const reach = (index - 15) * 46;
    return `M${x} ${y}q${reach * 0.7} 50 ${reach} 150h16q${-reach * 0.3 - 8} -100 ${-reach - 16} -150`;
  });
  return [ground, clip(ground, path(furrows.join(''), alpha(darker(colour, 0.4), 0.2)))];
}

function hedge(x: number, y: number, length: number, slope: number, colour: Colour): Art {
  return times(length, (index) =>
    foliage(x + index * 17, y + index * slope, 14, 6 + ((index * index * 3) % 7), colour),
  );
}

function countryside(): Art {
  return [
    hill([0, 186, 130, 198, 300, 178, 480, 168, 700, 190, 900, 170], '#dcb49c', '#f8dc9c'),
    hill([0, 212, 150, 206, 330, 204, 520, 190, 900, 210], '#c6c088', '#e8d890'),
    hedge(150, 208, 5, -0.6, '#bcb884'),
    hedge(850, 206, 4, 1, '#a0ac7c'),
    field('M200 236Q400 196 620 214L900 226V330H200Z', '#a6bc5c', [600, 180]),
    field('M400 262Q480 228 620 236L900 250V340H380Z', '#c48c58', [640, 200]),
    hedge(430, 246, 7, -2, '#74984e'),
    field('M0 226Q150 212 300 240L400 266V330H0Z', '#f0bc44', [60, 180]),
    hill([0, 300, 130, 290, 290, 262, 420, 272, 560, 300, 900, 290], '#bcd05c', '#58923c'),
    scatter('dapples', 30, [0, 320, 900, 260], (x, y, random) =>
      ellipse(x, y, random.between(24, 60), random.between(3, 6), alpha('#ffe98a', 0.2)),
    ),
    grass([0, 300, 900, 290], 170, 14, ['#78a440', '#c6d868', '#5c923c']),
  ];
}

function scarecrow(): Art {
  return place(84, 272, [
    polygon([0, 0, 44, 5, 30, 9], CAST),
    stroke('M0 0V-50M-27-38H27', WOOD.dark, 3),
    path(
      'M-22-43H22V-33H9L11-14L4-18L0-13L-5-18L-11-14L-9-33H-22Z',
      recoloured('coat', '#3e5c9c', '#f6ead0'),
    ),
    rect(1, -29, 6, 6, '#e0583c'),
    tuft(0, 1, 10, '#c8922c'),
    circle(0, -50, 8.5, '#f0d09a'),
    [-3, 3].map((x) => circle(x, -50, 1.2, GLOOM)),
    stroke('M-3-46q3 2 6 0', GLOOM, 1),
    part('scarecrow-hat', path('M-17-53L-8-58L-5-70H6L9-58L17-54Z', '#6a4030'), false),
    gone('crow', prop('black-bird', 23, -42, 23, ALOFT)),
  ]);
}

function farmhouse(): Art {
  const pane = (x: number, y: number): Art => [
    rect(x - 4, y, 19, 13, '#3c7466'),
    rect(x, y, 11, 13, '#54506e'),
    line([x + 5.5, y, x + 5.5, y + 13], TRIM, 1),
  ];
  return [
    tree(240, 272, 74, '#7ca44a'),
    tree(366, 268, 62, '#90ac48'),
    place(300, 274, [
      polygon([-40, 0, 50, -4, 92, 6, -20, 7], CAST),
      [0, 1, 2].map((puff) => circle(-17 + puff * puff * 4, -88 - puff * 10, 4 + puff * 2, '#fff8ecb0')),
      rect(-22, -82, 10, 20, '#a85840'),
      rect(-42, -44, 66, 44, '#fff2d4'),
      polygon([24, 0, 24, -44, 38, -68, 52, -44, 52, -2], '#d8b8a0'),
      polygon([-48, -42, -33, -70, 39, -70, 25, -42], '#c85c3c'),
      stroke('M-43-50H28M-38-60H33', '#a84834', 1.3),
      line([39, -69, 55, -43], '#8c3c34', 4),
      rect(-42, -42, 66, 4, CAST),
      pane(-34, -30),
      part('house-window', pane(5, -30), false),
      rect(-15, -24, 12, 24, '#8c4c34', 2),
      circle(38, -42, 4.5, '#54506e'),
    ]),
    bush(260, 279, 24, '#6c9c44'),
  ];
}

function yard(): Art {
  const earth = path(
    'M284 274H298C330 290 410 290 424 322C432 350 470 366 540 368L900 372V440C800 440 720 456 690 500Q670 550 700 600H470C500 540 470 490 390 466C300 440 300 404 340 378C410 330 360 306 284 274Z',
    linear(['#f8dc9c', '#e8bc78', '#c89058']),
  );
  return [
    earth,
    clip(earth, [
      curve([330, 290, 394, 322, 384, 380, 420, 432, 520, 500, 540, 600], alpha('#a86c40', 0.22), 6),
      curve([340, 290, 408, 322, 430, 376, 500, 424, 600, 500, 630, 600], alpha('#a86c40', 0.22), 6),
      scatter('grit', 90, [320, 376, 580, 224], (x, y, random) =>
        ellipse(x, y, random.between(2, 5), 1.6, random.pick(['#bc8854', '#fbe4b0'])),
      ),
    ]),
    polygon([526, 378, 720, 378, 900, 340, 900, 418, 690, 408], CAST),
  ];
}

function windPump(): Art {
  const steel = '#6a6078';
  const vanes = count('vanes', 12, 6);
  return place(462, 322, [
    polygon([-20, 0, 20, 0, 90, 14, 60, 16], CAST),
    stroke('M-20 0L-3-160H3L20 0', steel, 3),
    stroke('M-19-8L15-44H-15L11-80H-11L8-112H-8L5-138M19-8L-15-44M15-44L-11-80M11-80L-8-112', steel, 1.5),
    line([0, -164, 46, -164], steel, 2.5),
    part('tail-fin', polygon([36, -168, 62, -178, 57, -164, 62, -150, 36, -160], '#c8443a'), false),
    place(0, -164, [
      stroke('M-22 0a22 22 0 1 0 0-.1', steel, 1.5),
      times(vanes, (index) =>
        place(0, 0, polygon([-1, -6, -6, -34, 6, -34, 1, -6], '#5c6c8c'), { turn: (index * 360) / vanes }),
      ),
      circle(0, 0, 6, '#c8443a'),
    ]),
    bush(-14, 4, 36, '#6c9c44'),
    bush(34, 10, 48, '#5c9444'),
  ]);
}

function silo(): Art {
  const metal = linear(['#fff0d0', '#c8c4c8', '#82829c'], [1, 0]);
  return place(818, 340, [
    tree(78, -6, 130, '#6c9844'),
    rect(-42, -236, 84, 236, metal),
    times(8, (index) => stroke(`M-41 ${-208 + index * 26}q41-9 82 0`, alpha('#5c5878', 0.4), 1.5)),
    part('silo-band', path('M-42-208q42-9 84 0v18q-42-9-84 0Z', '#b83c38'), false),
    path('M-46-232C-44-292 44-292 46-232Q0-242-46-232Z', linear(['#8cb8bc', '#3c6478'], [1, 0])),
    stroke('M0-276Q-24-262-24-237M0-276Q20-262 20-237', '#345468', 1.3),
    part(
      'silo-vent',
      [rect(-6, -288, 12, 13, '#4c6c80'), polygon([-13, -287, 0, -298, 13, -287], '#345468')],
      false,
    ),
    bush(46, 8, 56, '#4c8440'),
    stroke(
      `M14-234V-90M26-234V-90${times(14, (rung) => `M14 ${-226 + rung * 10}h12`).join('')}`,
      '#5c5878',
      1.6,
    ),
  ]);
}

function bale(x: number, y: number, width: number): Art {
  const straw = [
    polygon([-22, -22, -14, -29, 28, -29, 20, -22], HAY.light),
    polygon([20, -22, 28, -29, 28, -6, 20, 0], HAY.dark),
    rect(-22, -22, 42, 22, HAY.base, 2),
    stroke('M-18-16h12M2-12h14M-14-6h16M4-18h9', '#c8922c', 1.2),
    stroke('M-10 0V-22l7-7M9 0V-22l7-7', '#9c5c2c', 1.4),
  ];
  return place(x, y, straw, { scale: width / 50 });
}

function barnSide(): Art {
  const roof = polygon([0, -250, 150, -214, 196, -186, 222, -118, 102, -134, 68, -212], '#544c6c');
  return [
    polygon([94, 0, 94, -140, 212, -124, 212, -20], '#86303a'),
    times(10, (index) =>
      line([104 + index * 11.5, -130, 104 + index * 11.5, -3 - index * 2], '#70283a', 1.3),
    ),
    polygon([94, -134, 212, -120, 212, -108, 94, -118], CAST),
    polygon([94, 0, 94, -14, 212, -31, 212, -19], '#7c7078'),
    polygon([108, -100, 160, -98, 160, -11, 108, -2], '#e0c8c0'),
    polygon([113, -95, 155, -93, 155, -52, 113, -48], GLOOM),
    gone('horse', prop('horse-face', 130, -47, 48, ALOFT)),
    polygon([113, -46, 155, -51, 155, -14, 113, -7], '#86303a'),
    stroke('M110-48L158-53L112-6M112-46L157-13', '#e0c8c0', 3.5),
    part(
      'side-window',
      [
        polygon([174, -96, 200, -95, 200, -66, 174, -63], '#e0c8c0'),
        path('M177-92h9v11h-9ZM188-92h9v11h-9ZM177-79h9v11l-9 1ZM188-79h9v10l-9 1Z', GLOOM),
      ],
      false,
    ),
    roof,
    polygon([0, -250, 150, -214, 196, -186, 68, -212], '#7c7490'),
    times(8, (index) =>
      line(
        [
          14 + index * 18,
          -246 + index * 4.3,
          82 + index * 15,
          -209 + index * 3,
          115 + index * 14,
          -134 + index * 2,
        ],
        '#443e5c',
        1.3,
      ),
    ),
  ];
}

function barnFront(): Art {
  const wall = polygon(
    [-94, 0, -94, -138, -64, -208, 0, -244, 64, -208, 94, -138, 94, 0],
    linear(['#ec6844', '#c43c38'], [1, 0.4]),
  );
  const door = (left: number, braced: boolean): Art =>
    place(left, -96, [
      rect(0, 0, 38, 94, '#b03434'),
      stroke(`M0 0H38V94H0ZM0 47H38${braced ? 'M0 0L38 47L0 94M38 0L0 47L38 94' : ''}`, TRIM, 4),
    ]);
  return [
    wall,
    clip(wall, [
      times(16, (index) => rect(-86 + index * 12, -250, 1.4, 250, alpha('#86303a', 0.4))),
      line([-98, -126, -64, -202, 0, -238, 64, -202, 98, -126], CAST, 18),
      rect(-94, -14, 188, 14, '#b0a094'),
    ]),
    stroke('M-92-14V-138M92-14V-138M-92-116H92', TRIM, 4),
    line([-103, -130, -68, -212, 0, -250, 68, -212, 103, -130], TRIM, 8),
    line([-107, -132, -71, -216, 0, -255, 71, -216, 107, -132], '#544c6c', 4),
    rect(-44, -98, 88, 98, linear([GLOOM, '#6a4038'])),
    path('M-44 0V-30Q-10-40 10-14L44-8V0Z', '#a87834'),
    prop('goat', 6, 2, 62, { flip: mirrored('goat') }),
    door(-82, part('door-braces', true, false)),
    door(44, true),
    rect(-88, -103, 176, 5, '#544c6c', 2),
    rect(-30, -186, 60, 60, TRIM, 2),
    rect(-25, -181, 50, 52, GLOOM),
    prop(swapped('loft', 'owl', 'cat'), 0, -134, 42, ALOFT),
    path('M-27-128L-24-140Q0-134 25-140L28-126L20-119L15-125L6-115L0-124L-10-117L-14-125L-22-119Z', HAY.base),
    part(
      'gable-window',
      [circle(0, -211, 13, TRIM), circle(0, -211, 9.5, GLOOM), stroke('M-10-211H10M0-221V-201', TRIM, 2)],
      false,
    ),
  ];
}

function barn(): Art {
  return place(622, 380, [
    stroke('M0-254V-284M-14-268H14', GLOOM, 2),
    prop('rooster', 0, -280, 40, { ...ALOFT, tint: [GLOOM, 0.95], flip: mirrored('weathercock') }),
    barnSide(),
    barnFront(),
  ]);
}

function fence(from: Point, to: Point, posts: number, height: number, colour: Colour): Art {
  const rail = (share: number): Art =>
    line(
      [from[0], from[1] - height * share, to[0], to[1] - height * share],
      darker(colour, 0.1),
      height * 0.12,
    );
  const width = height * 0.18;
  return [
    [0.35, 0.74].map(rail),
    times(posts, (index) => {
      const along = index / (posts - 1);
      return place(from[0] + (to[0] - from[0]) * along, from[1] + (to[1] - from[1]) * along, [
        line([0, 0, height * 0.7, height * 0.2], CAST, width * 0.7),
        rect(-width / 2, -height, width, height, colour, width / 3),
        rect(-width / 2, -height, width / 3, height, lighter(colour, 0.35), width / 6),
      ]);
    }),
  ];
}

function paddock(): Art {
  return [
    fence([-6, 312], [170, 300], 7, 22, TRIM),
    fence([170, 300], [340, 312], 7, 22, TRIM),
    prop('ewe', 222, 330, 42, { flip: mirrored('ewe') }),
    count('sheep', prop('ewe', 314, 338, 40), false),
    prop('ram', 262, 362, 52),
    prop('cow', 138, 380, 100, { flip: mirrored('cow', true) }),
    prop('ox', 44, 354, 62, { flip: true }),
    fence([-6, 402], [270, 390], 8, 30, TRIM),
    fence([270, 390], [352, 332], 4, 27, TRIM),
  ];
}

function wheel(x: number, radius: number, hub: Colour): Art {
  return place(x, -radius, [
    times(16, (index) => place(0, 0, rect(-3, -radius - 1, 6, 8, '#2c2838', 1), { turn: index * 22.5 })),
    circle(0, 0, radius - 2, '#403a4c'),
    circle(0, 0, radius * 0.58, darker(hub)),
    circle(-1, -1, radius * 0.48, hub),
    circle(0, 0, radius * 0.17, '#403a4c'),
  ]);
}

function tractor(): Art {
  const paint = tones('#2c7cb8');
  return place(420, 440, [
    polygon([-70, -2, 66, -4, 116, 12, -30, 12], CAST),
    part('exhaust', [rect(38, -92, 5, 34, '#403a4c'), rect(35, -84, 11, 18, '#403a4c', 3)], false),
    rect(-30, -34, 90, 14, '#403a4c', 3),
    person(-30, -56, 72, {
      pose: 'sit',
      top: '#d8483c',
      hat: part('farmer-hat', 'sun', false),
      hatColour: '#8c5438',
    }),
    stroke('M0-58L-8-70M-13-66L-4-76', GLOOM, 3),
    path('M-20-30V-42H-4L0-62H56Q68-62 68-50V-30Z', paint.base),
    path('M0-62H56Q65-62 67-55H-1Z', paint.light),
    rect(-10, -36, 78, 6, paint.dark),
    part('grille', stroke('M24-50v10m8-10v10m8-10v10m8-10v10', TRIM, 4.4), false),
    circle(67, -50, 5, '#ffe890'),
    rect(-50, -78, 8, 24, GLOOM, 3),
    wheel(-38, 31, recoloured('hub', '#ffcc3c', '#b83038')),
    stroke('M-73-40A36 36 0 0 1-3-36', paint.base, 7),
    wheel(48, 19, '#ffcc3c'),
  ]);
}

function pigsty(): Art {
  const mud = [
    134, 492, 170, 468, 226, 472, 290, 464, 340, 484, 346, 502, 372, 520, 326, 538, 250, 528, 190, 532, 164,
    512,
  ];
  return [
    fence([-6, 460], [316, 452], 8, 36, WOOD.base),
    fence([316, 452], [392, 520], 3, 39, WOOD.base),
    stroke(smooth(mud, true), '#b89454', 16),
    [ellipse(140, 522, 11, 4, '#7c5034'), ellipse(344, 548, 9, 3, '#7c5034')],
    blob(mud, linear(['#8c5c3c', '#6c442e'])),
    stroke('M186 522h24M250 506h22M250 478h14M152 494h14', '#b88c64', 2.5),
    prop('pig', 208, 512, 82, { flip: mirrored('sow', true) }),
    prop('pig', 290, 496, 42),
    count('piglets', prop('pig', 330, 522, 42), false),
    place(262, 546, [
      shadow(4, 0, 76),
      [-18, 0, 17].map((x) => prop('red-apple', x, -12, 17, ALOFT)),
      polygon([-34, -18, 34, -18, 27, 0, -27, 0], WOOD.base),
      rect(-36, -20, 72, 5, WOOD.light, 2),
      line([-29, -7, 29, -7], WOOD.dark, 1.2),
    ]),
  ];
}

function hen(x: number, y: number, colour: Colour, flip: boolean): Art {
  const body = [
    stroke('M-3-8V0h-5M5-8V0H0', '#e8982c', 2),
    [-19, -14, -10].map((left) => circle(left, -41, 3.4, '#e0382c')),
    polygon([-21, -36, -29, -32, -21, -30], '#f8b030'),
    ellipse(-20, -27, 2.4, 4, '#e0382c'),
    path('M-22-32C-23-43-8-43-6-32Q2-24 12-32L22-41L22-35L27-34L23-28C24 0-24 0-20-24Z', colour),
    path('M-7-23Q4-26 15-24Q10-10-2-14Q-8-17-7-23Z', darker(colour, 0.18)),
    circle(-16, -34, 1.5, GLOOM),
  ];
  return [shadow(x + 4, y, 42), place(x, y, body, { flip })];
}

function henhouse(): Art {
  return place(770, 500, [
    polygon([-44, -2, 56, -6, 120, 12, -10, 14], CAST),
    stroke('M-36 0V-30M20 2V-30M54-6V-30', WOOD.dark, 6),
    polygon([26, -24, 26, -80, 60, -82, 60, -30], '#3c7c80'),
    polygon([-42, -24, -42, -78, -8, -108, 26, -78, 26, -24], '#74bcac'),
    times(5, (row) => line([-41, -34 - row * 10, 25, -34 - row * 10], '#509c94', 1.2)),
    polygon([-8, -112, 34, -112, 68, -80, 30, -74], '#8c5438'),
    line([-49, -74, -8, -111, 31, -75], TRIM, 5),
    path('M-26-26V-54a17 17 0 0 1 34 0V-26Z', GLOOM),
    gone('broody-hen', prop('chicken', -9, -26, 34, ALOFT)),
    part('coop-vent', polygon([-8, -98, 2, -88, -8, -78, -18, -88], GLOOM), false),
    polygon([-26, -27, 8, -27, -34, 12, -70, 10], WOOD.light),
    times(4, (step) =>
      line([-32 - step * 9.5, -20 + step * 8, -2 - step * 9.5, -19 + step * 8], WOOD.dark, 2),
    ),
  ]);
}

function churn(x: number, y: number): Art {
  const tin = linear(['#fff8ec', '#b8bcc8', '#747894'], [1, 0]);
  return place(x, y, [
    shadow(5, 0, 34),
    path('M-12 0V-24L-7-32V-38H7V-32L12-24V0Q0 3-12 0Z', tin),
    stroke('M-8-39H8M-12-23H12M-12-4H12', '#62668a', 2.4),
  ]);
}

function feedingTime(): Art {
  return [
    bale(846, 410, 56),
    bale(800, 418, 56),
    bale(826, 390, 54),
    prop('black-cat', 830, 363, 42, { ...ALOFT, tint: ['#f0e0d0', 0.1], flip: mirrored('cat') }),
    churn(520, 390),
    count('churns', churn(548, 400), false),
    prop('dog', 672, 440, 50, { flip: mirrored('dog') }),
    henhouse(),
    person(562, 500, 100, {
      pose: 'hold',
      dress: true,
      hairstyle: 'ponytail',
      hair: '#a04c24',
      top: recoloured('dress', '#7c4ca8', '#fff0d0'),
      holding: part('pail', prop('bucket', 2, 28, 30, ALOFT), false),
    }),
    scatter('corn', 26, [580, 500, 70, 40], (x, y) => circle(x, y, 1.5, '#fff0a0')),
    hen(640, 496, '#fffaf0', mirrored('white-hen')),
    hen(660, 552, '#a84c28', false),
    times(count('chicks', 3, 2), (index) =>
      prop('baby-chick', 610 - index * 28, 552 + (index % 2) * 9, 24, {
        flip: true,
        tint: ['#fff6b0', 0.28],
      }),
    ),
    prop(swapped('goose', 'goose', 'turkey'), 470, 530, 66, { flip: true }),
    prop('hatching-chick', 742, 556, resized('hatchling', 30, 42)),
  ];
}

function pumpkin(x: number, y: number, width: number): Art {
  const { light, base, dark } = tones('#f08428');
  const body = [
    line([0, -26, 4, -36], '#3c6430', 4),
    ellipse(0, -14, 22, 15, dark),
    ellipse(-3, -14, 17, 15, base),
    ellipse(-2, -14, 8, 15, light),
  ];
  return [shadow(x + 4, y, width * 1.2), place(x, y, body, { scale: width / 44 })];
}

function sunflower(x: number, y: number, radius: number): Art {
  const petals = (colour: Colour, offset: number): Art =>
    times(14, (index) =>
      place(0, 0, leaf(0, -radius * 0.36, radius * 0.68, 0, colour), { turn: offset + index * 25.7 }),
    );
  return place(x, y, [
    petals('#e8981c', 13),
    petals('#ffd238', 0),
    circle(0, 0, radius * 0.46, '#54301f'),
    times(26, (seed) =>
      place(0, 0, circle(0, Math.sqrt(seed) * radius * 0.075, 1.2, '#9c6830'), { turn: seed * 137.5 }),
    ),
  ]);
}

function stalk(x: number, top: number): Art {
  return [
    curve([x, top, x + 7, (top + 600) / 2, x + 4, 610], '#2c5c34', 5),
    times(Math.floor((600 - top) / 30), (index) =>
      leaf(x + 6, top + 56 + index * 30, 44, index % 2 ? 66 : -66, index % 3 ? '#2c6438' : '#3f7c3c'),
    ),
  ];
}

function frame(): Art {
  return [
    foliage(380, 596, 70, 28, '#38743c'),
    pumpkin(366, 586, 52),
    pumpkin(420, 590, 36),
    foliage(20, 590, 80, 50, '#2c5c38'),
    fence([-60, 640], [200, 668], 3, 116, '#54382e'),
    prop('rooster', 66, 541, 100, { ...ALOFT, flip: mirrored('rooster', true) }),
    gone('mouse', prop('mouse', 146, 576, 34, ALOFT)),
    stalk(880, 440),
    stalk(836, 500),
    stalk(800, 562),
    sunflower(880, 440, 36),
    sunflower(836, 500, 32),
    sunflower(886, 540, 26),
    sunflower(800, 562, 27),
    grass([0, 606, 900, 6], 80, 34, ['#2c5430', '#386836']),
  ];
}

export default {
  square: { x: 340, y: 50, side: 540 },
  light: '#ffd488',
  lightShare: 0.1,
  shade: '#5c3020',
  draw: () => [
    morningSky(),
    countryside(),
    yard(),
    scarecrow(),
    farmhouse(),
    windPump(),
    silo(),
    barn(),
    paddock(),
    tractor(),
    pigsty(),
    feedingTime(),
    frame(),
  ],
} satisfies Picture;
