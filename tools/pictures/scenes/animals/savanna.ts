import {
  alpha,
  blob,
  bush,
  circle,
  clip,
  count,
  darker,
  dice,
  ellipse,
  flock,
  gone,
  grass,
  hill,
  lighter,
  line,
  linear,
  mirrored,
  mix,
  pairs,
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
  type Area,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';

const BARK = tones('#5c3830');
const INK = '#3a1e2c';
const CAST = alpha('#6a2838', 0.24);
const GIRAFFE = { '#ffb305': '#f8b430', '#d57657': '#84381c', '#fa821b': '#b85c20' };
const STRAW = ['#c8862c', '#f4cc68', '#a8742c'];
const ALOFT = { shadow: false };
const SHORE = [
  290, 470, 350, 440, 430, 430, 500, 404, 620, 396, 740, 404, 840, 396, 960, 410, 960, 640, 520, 640, 440,
  580, 350, 556, 344, 510,
];

/** A thin bar of evening cloud, lit from below. */
function streak(x: number, y: number, width: number): Art {
  const bar = 'M-50 0Q-34-5-22-4Q-12-11 2-7Q14-11 24-5Q38-5 50 0Q0 4-50 0Z';
  return place(x, y, [place(1, 1.6, path(bar, '#ffd894')), path(bar, '#e8886c')], { scale: width / 100 });
}

function heatHaze(): Art {
  const peak = path(
    'M170 276Q300 236 366 172Q376 162 396 165L440 162Q456 166 470 182Q540 246 690 276Z',
    linear(['#a86888', '#eca078']),
  );
  return [
    sky(['#b85c78', '#f08858', '#ffbc5c', '#ffe08c'], 280),
    sun(640, 140, 44, '#fff0a8'),
    streak(570, 56, 200),
    streak(820, 40, 130),
    streak(570, 190, 110),
    streak(70, 214, 170),
    peak,
    clip(peak, [
      path(
        'M330 150H500V196L474 190L470 206L450 190L440 212L424 190L408 206L398 188L376 204L376 190L340 200Z',
        '#ffe8d4',
      ),
      path('M400 160L392 190L404 206L372 240L380 280H160V160Z', alpha('#744878', 0.22)),
    ]),
    prop('eagle', 742, 104, 52, { ...ALOFT, flip: mirrored('eagle') }),
    flock(470, 112, count('storks', 4, 2), '#6a3048'),
    hill([0, 256, 120, 250, 300, 268, 600, 266, 780, 248, 900, 252], '#dc9068'),
  ];
}

/** The flat, layered crown of an umbrella thorn. */
function canopy(x: number, y: number, width: number, colour: Colour): Art {
  const random = dice('canopy', x, y);
  const layer = (rise: number, share: number, fill: Colour): Art =>
    times(22, (index) => {
      const across = (index / 21 - 0.5) * share;
      const top = rise + across ** 2 * 22 + random.between(-1.6, 1.6);
      return ellipse(
        across * 90 + (1 - share) * 16,
        top,
        random.between(5, 10),
        random.between(2.4, 4.4),
        fill,
      );
    });
  const sprigs = times(Math.floor(width / 4), () =>
    ellipse(
      random.between(-38, 42),
      random.between(-8, 2),
      330 / width,
      130 / width,
      mix(colour, '#f0d060', random.between(0.1, 0.45)),
    ),
  );
  const layers = [
    ellipse(0, 1, 46, 5, darker(colour)),
    layer(-1, 1, darker(colour)),
    layer(-5, 0.86, colour),
    layer(-9, 0.56, mix(colour, '#ffd060', 0.3)),
  ];
  return place(x, y, [layers, sprigs], { scale: width / 100 });
}

function thornTree(x: number, y: number, height: number, colour: Colour): Art {
  const limbs = stroke('M0 0Q3-30-2-44L-34-84M-2-44L6-86M1-32Q20-56 40-82', darker(colour, 0.3), 5);
  return [place(x, y, limbs, { scale: height / 100 }), canopy(x, y - height * 0.88, height * 1.4, colour)];
}

function plain(): Art {
  const farAway = { tint: ['#a85c50', 0.85], shadow: false } as const;
  return [
    hill([0, 278, 450, 274, 900, 278], '#fcd074', '#c07830'),
    thornTree(560, 280, 30, '#bc8854'),
    gone('far-tree', thornTree(40, 292, 52, '#7c6c38')),
    thornTree(410, 282, resized('thorn-tree', 36, 52), '#a8804c'),
    [200, 226, 256].map((x, index) => prop('water-buffalo', x, 290 + (index % 2) * 4, 22, farAway)),
    scatter('swathes', 46, [0, 294, 900, 290], (x, y, random) =>
      ellipse(
        x,
        y,
        random.between(30, 80),
        random.between(2, 6),
        random.pick(['#ffe69040', '#b0602c28', '#98902c30']),
      ),
    ),
    grass([0, 296, 900, 300], 280, 19, STRAW),
  ];
}

function baobab(): Art {
  const trunk = path(
    'M-26 0Q-16-30-18-62L-44-86L-40-90L-12-74L-14-102H-8L2-76L22-100L26-96L16-72L46-84L48-79L18-58Q16-28 27 0Z',
    '#a8644c',
  );
  return place(636, 300, [
    polygon([-26, 0, 26, 0, -50, 22, -110, 20], CAST),
    trunk,
    clip(trunk, [
      path('M-50-110H-8Q-2-50-8 0H-50Z', CAST),
      stroke('M16-60Q12-28 22 0', '#e8a060', 5),
      stroke('M2-52Q0-30 4-8', '#8c5044', 1.5),
    ]),
    part('baobab-crown', canopy(-44, -88, 54, '#747430'), false),
    canopy(48, -84, 42, '#8c8438'),
    canopy(-10, -104, 46, '#8c8438'),
    canopy(26, -100, 40, '#988c3c'),
  ]);
}

function jeep(): Art {
  const paint = recoloured('jeep', '#4c7050', '#fff0d0');
  const wheel = (x: number): Art => [
    circle(x, -11, 12, INK),
    circle(x, -11, 6, '#d8b890'),
    circle(x, -11, 2, INK),
  ];
  return place(512, 346, [
    scatter('dust', 9, [-100, -20, 44, 16], (x, y, random) =>
      circle(x, y, random.between(6, 12), '#ffe8b070'),
    ),
    polygon([-46, -1, 50, -1, 20, 10, -84, 10], CAST),
    person(-28, -27, 52, { pose: 'sit', top: '#fff6e0', hairstyle: 'ponytail' }),
    person(2, -26, 52, { pose: 'sit', top: '#d8503c', skin: SKINS.deep, hair: INK }),
    stroke('M-46-34V-70M-13-34V-70M26-36L18-70', INK, 2.2),
    rect(-51, -75, 76, 7, '#fff0d0', 3),
    part('luggage', [rect(-42, -89, 30, 14, '#8c3030', 3), rect(-9, -86, 22, 11, '#34506c', 5)], false),
    part('spare-wheel', rect(-60, -42, 12, 26, INK, 5), false),
    path('M-49-12V-36H48Q54-36 54-28V-12Z', paint),
    rect(-49, -36, 100, 4, lighter(paint, 0.3), 2),
    stroke('M-13-32V-17H13V-32', darker(paint), 1.3),
    circle(52, -28, 3.5, '#ffe890'),
    rect(-52, -15, 110, 4, INK, 2),
    [-30, 32].map(wheel),
  ]);
}

/** A weathered block, whose outline runs clockwise from its lower left corner. */
function boulder(outline: readonly number[]): Art {
  const corners = pairs(outline);
  const mean = (axis: 0 | 1): number =>
    corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  const [x, y] = [mean(0), mean(1)];
  const body = polygon(outline, linear(['#c48460', '#8c5450']));
  const faces = [
    polygon(
      [x - 120, y - 120, x - 22, y - 120, x - 10, y - 14, x - 20, y + 10, x - 6, y + 120, x - 120, y + 120],
      alpha('#5c3048', 0.3),
    ),
    polygon(
      [x - 120, y - 40, x - 10, y - 14, x + 24, y - 20, x + 120, y - 4, x + 120, y - 120, x - 120, y - 120],
      alpha('#ffc880', 0.42),
    ),
    scatter('pits', 12, [x - 50, y - 10, 100, 60], (left, top, random) =>
      line([left, top, left + random.between(4, 14), top + 1], alpha('#5c3048', 0.3), 1.6),
    ),
  ];
  return [place(-2, 3, polygon(outline, CAST)), body, clip(body, faces)];
}

function lion(): Art {
  const coat = tones('#eca830');
  const tip = part('lion-tail', -44, 18);
  return place(786, 196, [
    stroke(`M52-10Q76-8 70 ${tip}`, coat.dark, 5),
    ellipse(70, tip, 5, 8, '#6a4030'),
    path('M-20 0V-36Q14-40 36-34Q60-30 58 0Z', coat.base),
    path('M20 0Q16-26 38-26Q56-22 56 0Z', coat.dark),
    stroke('M40-4H16M-14-5H-44', coat.dark, 10),
    stroke('M0-4H-30', coat.light, 10),
    prop('lion', -18, -10, 56, ALOFT),
  ]);
}

function kopje(): Art {
  return [
    polygon([720, 366, 900, 370, 900, 390, 650, 388], CAST),
    thornTree(892, 210, 112, '#6c6c30'),
    boulder([790, 330, 784, 250, 812, 212, 880, 204, 920, 230, 920, 350]),
    boulder([764, 234, 716, 208, 722, 196, 846, 195, 872, 212, 858, 240, 812, 246]),
    boulder([732, 358, 728, 304, 756, 278, 802, 278, 828, 304, 830, 364]),
    bush(862, 306, 46, '#74782c'),
    boulder([816, 372, 820, 326, 852, 298, 910, 304, 920, 372]),
    boulder([694, 370, 698, 346, 718, 332, 746, 340, 760, 372]),
    lion(),
    prop('monkey', 778, 279, 44, { ...ALOFT, flip: mirrored('monkey') }),
    gone('lizard', prop('lizard', 858, 356, 34, { ...ALOFT, turn: 20, tint: ['#d8f070', 0.5] })),
    bush(796, 378, 46, '#7c8434'),
    [684, 760, 836, 880].map((x) => tuft(x, 378, 22, '#c8922c')),
  ];
}

function weaverNest(x: number, y: number, drop: number): Art {
  return place(x, y + drop, [
    line([0, -drop, 0, 0], BARK.dark, 1.6),
    path('M0-4C4 6 14 10 13 22C11 36-13 36-13 22C-13 10-4 6 0-4Z', '#8c5c2c'),
    stroke('M-7 11Q0 15 8 11M-11 18Q0 22 11 17', '#d8a04c', 1.4),
    circle(2, 25, 4.6, INK),
  ]);
}

function acacia(): Art {
  const leaves = '#566428';
  return [
    path('M96 452H150Q80 480 0 486V462Z', CAST),
    gone('lone-nest', weaverNest(152, 90, 22)),
    count('nests', weaverNest(398, 84, 30), false),
    weaverNest(352, 90, 14),
    stroke(
      'M88 198Q126 150 124 70M170 170Q200 120 190 70M270 116Q280 90 270 60M60 164Q84 120 70 60',
      BARK.dark,
      6,
    ),
    path(
      'M88 454Q112 400 104 320Q98 240 50 170L-4 126V110L62 156Q96 196 118 246Q140 180 196 142L330 82L334 88L204 154Q150 200 140 290Q134 400 162 454Q126 462 88 454Z',
      BARK.base,
    ),
    stroke('M156 448Q130 390 136 290Q146 198 202 151L300 103', '#b86c3c', 4),
    stroke('M112 440Q122 390 116 340M124 320V280M104 250L88 214', BARK.dark, 2.5),
    path('M138 256Q190 230 272 236V242Q200 244 136 276Z', BARK.base),
    canopy(268, 238, 46, leaves),
    prop('leopard', 200, 243, 76, { ...ALOFT, tint: ['#84381c', 0.25], flip: mirrored('leopard', true) }),
    gone('parrot', prop('parrot', 36, 142, 40, { ...ALOFT, flip: true })),
    canopy(30, 64, 240, darker(leaves, 0.1)),
    canopy(310, 78, 220, leaves),
    canopy(180, 88, 170, darker(leaves, 0.1)),
    canopy(170, 42, 300, leaves),
    [92, 124, 160].map((x) => tuft(x, 460, 28, '#a8742c')),
  ];
}

function grazers(): Art {
  return [
    polygon([300, 392, 350, 392, 250, 424, 200, 420], CAST),
    prop('giraffe', 326, 388, 206, { flip: true, colours: GIRAFFE }),
    gone('oxpecker', prop('black-bird', 300, 279, 26, { ...ALOFT, flip: true })),
    prop('giraffe', 206, 418, 104, { colours: GIRAFFE, flip: mirrored('calf', true) }),
    prop('rhinoceros', 52, 392, 78, { tint: ['#7c6474', 0.35], flip: mirrored('rhino', true) }),
    prop('zebra', 468, 400, 56, { flip: mirrored('foal') }),
    prop('zebra', 392, 422, 78, { flip: mirrored('zebra', true) }),
  ];
}

function waterhole(): Art {
  const water = blob(SHORE, linear(['#ffdc94', [0.22, '#8cc4b4'], [0.55, '#3c98a4'], '#24648c']));
  return [
    stroke(smooth(SHORE, true), '#e4ac68', 44),
    stroke(smooth(SHORE, true), '#9c6040', 14),
    water,
    clip(water, [
      scatter('glitter', 34, [580, 404, 100, 150], (x, y, random) =>
        ellipse(x, y, random.between(8, 26), 1.5, '#fff0b090'),
      ),
      ripples([340, 430, 560, 160], 30, '#fff0d0'),
    ]),
    stroke('M270 480l14 6l-4 10l16 6M284 486l10-8M318 526l10 10l-6 12l14 8M328 536l8-4', '#b07844', 1.4),
  ];
}

function elephants(): Art {
  const dusty = { tint: ['#6c5468', 0.3], sunk: 0.08 } as const;
  return [
    swimmer('elephant', 650, 440, 138, dusty),
    gone('egret', prop('goose', 677, 363, 36, ALOFT)),
    swimmer('elephant', 762, 442, 66, { ...dusty, flip: mirrored('elephant-calf') }),
  ];
}

function crocodile(): Art {
  const hide = tones('#4c7c38');
  const jaw = part('jaws', -24, 0);
  return place(496, 552, [
    ellipse(0, 3, 76, 6, '#1c5c5c50'),
    rings(0, 0, 150),
    times(6, (index) =>
      polygon(
        [index * 12 - 6, -8 + index, index * 12 + 1, -23 + index * 2, index * 12 + 8, -6 + index],
        hide.dark,
      ),
    ),
    path('M-34 0Q-32-20-14-14Q40-16 84 0Z', hide.base),
    path('M-30 1H-74Q-78-5-70-5H-30Z', '#c8c878'),
    place(
      -28,
      -4,
      [
        path('M4 0H-46Q-52-12-40-10Q-16-8 0-14Z', hide.base),
        path('M-42 0l3 5l3-5l3 5l3-5l3 5l3-5l3 5l3-5Z', '#fffaf0'),
      ],
      { turn: -jaw },
    ),
    circle(-22, -18, 7, hide.base),
    circle(-23, -19, 4, '#ffe890'),
    ellipse(-24, -19, 1.3, 3, INK),
    path('M-32 0Q-10-8 84 0Z', hide.dark),
    stroke('M0-8h8m8 1h8m8 1h8', hide.light, 2),
  ]);
}

function bathers(): Art {
  const wading = { sunk: 0.08, tint: ['#ffd8e0', 0.3] } as const;
  return [
    swimmer('hippopotamus', 470, 486, 96, { sunk: 0.26, flip: mirrored('hippo', true) }),
    count('hippos', swimmer('hippopotamus', 556, 488, 48, { sunk: 0.28 }), false),
    crocodile(),
    swimmer('flamingo', 846, 474, 72, { sunk: 0.08 }),
    swimmer('flamingo', 790, 540, 92, { ...wading, flip: mirrored('flamingo') }),
    count('flamingos', swimmer('flamingo', 712, 532, 74, { ...wading, flip: true }), false),
    rings(636, 566, 80),
    rock(636, 568, 62, '#8c6858'),
    prop(swapped('basker', 'turtle', 'snake'), 634, 538, 42, ALOFT),
    reeds(372, 520, 58, count('reeds', 5, 2), '#7c8c34'),
  ];
}

function meerkat(x: number, y: number, height: number, flip: boolean): Art {
  const body = [
    stroke('M6-3Q20-2 24-12', '#7c5038', 3),
    path('M-9 0Q-13-18-6-38H6Q13-16 10 0Z', '#a87c54'),
    ellipse(-2.5, -17, 5.5, 14, '#f8e4bc'),
    stroke('M-7-31L-10-22M3-31L-1-21M-12 0h7M1 0h7', '#7c5038', 3),
    circle(7, -46, 3, INK),
    path('M-15-42Q-8-53 1-52Q10-50 8-41Q4-34-4-36Z', '#e8cca0'),
    ellipse(-3, -45, 3.2, 2.6, '#54342c'),
    circle(-3.6, -45.6, 0.9, '#ffffff'),
    circle(-14.5, -42, 1.8, INK),
  ];
  return [shadow(x, y, height * 0.6), place(x, y, body, { scale: height / 52, flip })];
}

function termiteMound(): Art {
  const spire = part('spire', 'L22-74Q30-92 36-70', 'L24-38');
  const mound = path(
    `M-50 0Q-36-24-32-62Q-26-80-19-58L-12-108Q-2-130 6-104L16-46${spire}Q38-24 54 0Q0 10-50 0Z`,
    '#c46438',
  );
  return place(56, 548, [
    mound,
    clip(mound, [
      path('M-60-130H-4Q-8-50 4 10H-60Z', CAST),
      stroke('M4-104L14-44M35-68Q36-24 50 0', '#ec9850', 5),
    ]),
    ellipse(-2, -18, 7, 9, INK),
    ellipse(-4, -70, 3, 4, INK),
  ]);
}

function foreground(): Art {
  return [
    termiteMound(),
    blob([120, 556, 150, 530, 210, 522, 262, 538, 286, 560, 200, 568], linear(['#e8a45c', '#b86c38'])),
    ellipse(232, 549, 17, 7, INK),
    meerkat(188, 534, 70, mirrored('sentry', true)),
    meerkat(148, 548, 54, true),
    count('meerkats', meerkat(234, 551, 44, false), false),
    bush(236, 466, 50, '#84882f'),
    prop('scorpion', 286, 528, resized('scorpion', 28, 40), { tint: [INK, 0.75] }),
    shadow(346, 584, 26),
    part('dung-ball', circle(346, 573, 11, '#5c3c28'), false),
    prop('beetle', 312, 574, 26, { ...ALOFT, turn: 84, tint: [INK, 0.5] }),
  ];
}

function frame(): Art {
  const stems = (area: Area, total: number): Art =>
    scatter('stems', total, area, (x, y, random) => {
      const [lean, height] = [random.between(-24, 24), random.between(60, 120)];
      return [
        stroke(`M${x} ${y}q0 ${-height / 2} ${lean} ${-height}`, INK, 1.6),
        ellipse(x + lean, y - height - 5, 2.6, 9, '#54302c'),
        tuft(x, y, height * 0.7, random.pick([INK, '#54342c'])),
      ];
    });
  return [
    stems([-10, 608, 70, 10], 6),
    stems([846, 608, 60, 10], 8),
    grass([0, 606, 470, 6], 46, 30, ['#54342c', '#6c4428']),
  ];
}

export default {
  light: '#ffb860',
  lightShare: 0.12,
  shade: '#5c2030',
  draw: () => [
    heatHaze(),
    plain(),
    baobab(),
    jeep(),
    waterhole(),
    kopje(),
    acacia(),
    grazers(),
    elephants(),
    bathers(),
    foreground(),
    frame(),
  ],
} satisfies Picture;
