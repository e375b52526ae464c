import {
  alpha,
  bush,
  circle,
  clip,
  count,
  curve,
  darker,
  dice,
  ellipse,
  fern,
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
  stroke,
  swapped,
  swimmer,
  times,
  tones,
  tuft,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';
import { log, mushroom, stump } from '../../kit/woodland';

const BARK = tones('#64392c');
const PLANK = tones('#c08a50');
const STONE = tones('#a4949a');
const MIST = '#ffe9b0';
const FALLEN = ['#d8482a', '#f08a28', '#ffc844', '#a83c28'];
const ALOFT = { shadow: false };

const mapleLeaf = (x: number, y: number, size: number, turn: number, colour: Colour): Art =>
  place(
    x,
    y,
    [
      polygon(
        [0, -10, 3, -4, 8, -7, 7, -1, 11, 1, 5, 4, 5, 7, 0, 5, -5, 7, -5, 4, -11, 1, -7, -1, -8, -7, -3, -4],
        colour,
      ),
      line([0, -3, 0, 11], darker(colour, 0.25), 0.9),
    ],
    { scale: size / 20, turn },
  );

/** A crown whose rim is made of single leaves, so that it looks ready to fall. */
function crown(x: number, y: number, radiusX: number, radiusY: number, colour: Colour): Art {
  const random = dice('crown', x, y);
  const layer = (share: number, fill: Colour): Art => {
    const leaves = Math.round(((radiusX + radiusY) * share) / 3.6);
    return place(x + radiusX * (1 - share) * 0.25, y - radiusY * (1 - share) * 0.5, [
      ellipse(0, 0, radiusX * share * 0.92, radiusY * share * 0.92, fill),
      times(leaves, (index) => {
        const [angle, reach] = [(index / leaves) * Math.PI * 2, share * random.between(0.7, 0.96)];
        return leaf(
          Math.cos(angle) * radiusX * reach,
          Math.sin(angle) * radiusY * reach,
          random.between(17, 26),
          90 + (angle * 180) / Math.PI + random.between(-65, 65),
          fill,
        );
      }),
    ]);
  };
  const sunlit = scatter(
    'sunlit',
    Math.round(radiusX / 3),
    [x - radiusX * 0.6, y - radiusY * 0.6, radiusX * 1.3, radiusY * 1.1],
    (left, top, own) =>
      leaf(
        left,
        top,
        own.between(11, 19),
        own.between(130, 230),
        mix(colour, '#ffe070', own.between(0.15, 0.45)),
      ),
  );
  return [layer(1, mix(colour, '#5c1c30', 0.26)), layer(0.76, colour), sunlit];
}

function trunk(x: number, foot: number, width: number, lean: number, colour: Colour): Art {
  const side = lean < 0 ? 1 : -1;
  return place(x, foot, [
    path(
      `M${-width} 0Q${-width / 2} -8 ${-width / 2} -40L${lean - width / 3} ${-foot}h${width * 0.66}L${width / 2} -40Q${width / 2} -8 ${width} 0Z`,
      colour,
    ),
    curve(
      [lean * 0.4, -foot * 0.42, lean * 0.4 + side * 26, -foot * 0.56, lean * 0.4 + side * 40, -foot * 0.85],
      colour,
      width * 0.36,
    ),
    line([width * 0.36, -24, lean + width * 0.22, -foot], lighter(colour, 0.2), width * 0.18),
  ]);
}

function depths(): Art {
  const stand = (name: string, trees: number, foot: number, width: number, haze: number): Art =>
    times(trees, (index) => {
      const random = dice(name, index);
      const x = ((index + random.between(0.1, 0.9)) * 900) / trees;
      return (
        Math.abs(x - 590) > width * 4 &&
        trunk(
          x,
          foot + random.between(0, 12),
          width * random.between(0.7, 1.2),
          random.between(-22, 22),
          mix('#80402e', MIST, haze),
        )
      );
    });
  return [
    sky(['#f6b860', '#ffdc94', '#fbd088'], 320),
    stand('farthest', 30, 274, 7, 0.74),
    times(16, (index) => foliage(index * 60, 120 + ((index * 37) % 60), 52, 40, mix('#ffb040', MIST, 0.5))),
    hill([0, 268, 300, 278, 590, 282, 900, 264], '#f6c878', '#e89840'),
    stand('far', 15, 292, 12, 0.48),
    glow(590, 210, 260, '#fffbe0', 0.95),
    hill([0, 300, 250, 308, 590, 304, 900, 296], '#f0ac48', '#8c3c26'),
    stand('near', 8, 326, 20, 0.2),
    crown(440, 104, 70, 44, '#f8b030'),
    crown(730, 84, 76, 40, '#f89c30'),
    crown(590, 44, 96, 46, '#ffc840'),
    crown(50, 190, 66, 44, '#e88428'),
    crown(830, 104, 60, 38, '#f0b030'),
    [
      [20, 330, 90],
      [456, 334, 70],
      [290, 334, 50],
      [690, 332, 50],
    ].map(([x = 0, y = 0, width = 0], index) => bush(x, y, width, index % 2 ? '#b0a038' : '#d8702c')),
    scatter('dapples', 26, [0, 340, 900, 240], (x, y, random) =>
      ellipse(
        x,
        y,
        random.between(24, 66),
        random.between(3, 8),
        random.pick([alpha('#ffd870', 0.26), alpha('#6c2c28', 0.16)]),
      ),
    ),
    path(
      'M520 372Q420 376 372 420Q330 470 380 520Q410 560 380 600H200Q290 550 270 490Q270 400 400 366Q470 352 520 354Z',
      linear(['#fbdc9c', '#d09c64']),
    ),
    path('M690 356Q780 346 900 352V380Q790 366 690 376Z', '#f6d090'),
    grass([0, 350, 270, 220], 30, 17, ['#8c8430', '#a89c38']),
    grass([690, 390, 160, 160], 14, 17, ['#8c8430', '#a89c38']),
    scatter('litter', 420, [0, 330, 900, 270], (x, y, random) =>
      leaf(x, y, 5 + (y - 320) * 0.036, random.pick([70, 100, 250, 290]), random.pick(FALLEN)),
    ),
  ];
}

function brook(): Art {
  const course =
    'M584 304Q620 318 580 340Q550 380 560 420Q560 450 520 490Q480 540 500 604H740Q690 560 680 510Q676 460 656 420Q630 370 626 342Q640 316 598 304Z';
  const water = path(course, linear(['#fff4c8', [0.35, '#78bcb8'], '#23647c']));
  return [
    stroke(course, alpha('#5c3428', 0.45), 9),
    water,
    clip(water, [
      ripples([520, 410, 170, 180], 22),
      scatter('gold', 12, [540, 420, 120, 130], (x, y) => ellipse(x, y, 16, 1.6, alpha('#ffd070', 0.55))),
    ]),
    reeds(512, 496, 58, 3, '#6c7c2c'),
    reeds(692, 500, 50, 3, '#6c7c2c'),
    tuft(486, 592, 30, '#6c7c2c'),
    rock(540, 456, 40, STONE.base),
    rock(672, 452, 34, STONE.base),
    rock(492, 540, 44, STONE.base),
    rock(704, 548, 50, STONE.base),
    swimmer('duck', 604, 474, 52, { sunk: 0.26, flip: mirrored('duck') }),
    place(584, 552, [
      rings(0, 0, 56),
      polygon([-26, -14, 26, -14, 15, 0, -15, 0], '#fff6e0'),
      polygon([0, -14, 26, -14, 15, 0], '#d4ccd0'),
      part(
        'paper-sail',
        [polygon([-14, -14, 0, -38, 14, -14], '#ffffff'), polygon([0, -14, 0, -38, 14, -14], '#dcd8e0')],
        false,
      ),
    ]),
    gone('floating-leaf', mapleLeaf(654, 572, 28, 60, '#ffc844')),
  ];
}

function bridge(): Art {
  const wall = path('M-116 8V-24Q0-92 116-24V8H44A44 44 0 0 0-44 8Z', STONE.base);
  const umbrella = [
    line([0, 4, -6, -58], BARK.dark, 2),
    place(
      -6,
      -52,
      [
        path(
          'M-38 0A38 28 0 0 1 38 0Q28-7 19 0Q10-7 0 0Q-10-7-19 0Q-28-7-38 0Z',
          recoloured('umbrella', '#22688c', '#ff9c9c'),
        ),
        stroke('M-19 0Q-16-20 0-28Q16-20 19 0', alpha('#ffffff', 0.4), 1.5),
      ],
      { turn: -10 },
    ),
  ];
  return place(604, 398, [
    person(-22, -48, 72, { pose: 'hold', top: '#c82c3c', hairstyle: 'long', holding: umbrella }),
    person(36, -46, 54, {
      pose: 'wave',
      top: '#2c8478',
      skin: SKINS.brown,
      hat: 'beanie',
      hatColour: '#2c4488',
    }),
    ellipse(0, 14, 54, 9, alpha('#1c3c50', 0.3)),
    path('M-46 8A46 46 0 0 1 46 8L34 0A34 26 0 0 0-34 0Z', '#54404c'),
    wall,
    clip(wall, [
      scatter('masonry', 64, [-120, -54, 230, 58], (x, y, random) =>
        rect(x, y, random.between(11, 18), 7, random.pick([STONE.light, '#8c7c88']), 3),
      ),
    ]),
    times(11, (index) => place(0, 8, rect(-6, -57, 12, 14, '#e4d4c0', 2), { turn: index * 16.5 - 82.5 })),
    stroke('M-116-25Q0-93 116-25', '#ecdcc4', 7),
    [-124, 108].map((x) => [
      rect(x, -36, 17, 46, STONE.dark, 2),
      rect(x, -36, 11, 46, STONE.light, 2),
      rect(x - 2, -40, 21, 6, '#ecdcc4', 2),
    ]),
    part(
      'lamp',
      [
        line([116, -40, 116, -82], '#3c2c3c', 4),
        polygon([105, -104, 127, -104, 123, -82, 109, -82], '#3c2c3c'),
        polygon([109, -101, 123, -101, 121, -86, 111, -86], '#fff0a0'),
        polygon([102, -103, 116, -115, 130, -103], '#3c2c3c'),
      ],
      false,
    ),
    gone('blackbird', prop('black-bird', -116, -39, 36, { ...ALOFT, flip: true })),
    bush(-104, 18, 44, '#8c9838'),
    bush(100, 18, 48, '#b84428'),
  ]);
}

function oak(): Art {
  const body = path(
    'M96 462Q150 440 156 370Q164 290 140 230Q100 150 40 90L70 60Q150 130 180 170L190 40H230L226 170Q290 110 400 84L404 102Q290 140 244 230Q226 300 236 380Q244 440 290 462Q250 468 226 452Q206 476 176 456Q140 470 96 462Z',
    BARK.base,
  );
  return [
    polygon([110, 460, 270, 460, 130, 600, -90, 600], alpha('#4c2030', 0.2)),
    shadow(194, 462, 240),
    body,
    clip(body, [
      curve([400, 102, 290, 144, 240, 240, 232, 360, 282, 460], '#9c6038', 16),
      curve([140, 230, 158, 350, 110, 460], BARK.dark, 30),
      scatter('bark', 20, [170, 250, 52, 170], (x, y) =>
        curve([x, y, x + 2, y + 14, x, y + 32], BARK.dark, 2),
      ),
    ]),
    path('M168 460V420a25 28 0 0 1 50 0V456Z', '#2c1820'),
    prop(swapped('lodger', 'rabbit', 'skunk'), 194, 460, 52, { flip: true }),
  ];
}

function treehouse(): Art {
  const gable = polygon([-56, 0, -56, -66, -4, -108, 48, -66, 48, 0], PLANK.base);
  return place(190, 250, [
    stroke('M-70 6L-30 56M84 6L40 56', PLANK.dark, 7),
    polygon([48, 0, 80, -6, 80, -70, 48, -66], PLANK.dark),
    gable,
    clip(
      gable,
      times(11, (row) => rect(-56, -105 + row * 10, 104, 1.6, PLANK.dark)),
    ),
    polygon([-4, -114, 36, -114, 94, -66, 58, -60], '#3c8c88'),
    part(
      'stovepipe',
      [
        rect(48, -122, 13, 36, '#c4b8b8', 2),
        rect(56, -122, 5, 36, '#8c7c88'),
        polygon([42, -121, 54, -133, 67, -121], '#3c2c3c'),
      ],
      false,
    ),
    line([-68, -60, -4, -112, 58, -61], '#24606c', 8),
    part('gable-window', [circle(-4, -80, 11, '#fff0d0'), circle(-4, -80, 7.5, '#3c2430')], false),
    rect(-44, -56, 36, 32, '#3c2430', 3),
    gone('cat', prop('cat-face', -26, -23, 31, ALOFT)),
    rect(-48, -26, 44, 5, '#fff0d0', 2),
    path('M8 0V-42a15 14 0 0 1 30 0V0Z', recoloured('door', '#24606c', '#ffd860')),
    circle(32, -24, 2, '#fff0d0'),
    rect(-88, -2, 190, 10, PLANK.dark, 3),
    rect(-88, -3, 190, 4, PLANK.light, 2),
    times(count('balusters', 5, 3), (index) => rect(-86 + index * 17, -20, 6, 18, BARK.base, 2)),
    rect(-88, -22, 78, 4, BARK.base, 2),
    stroke('M66 6Q70 100 64 190M94 6Q98 100 92 190', '#7c4c30', 3),
    times(
      8,
      (index) => (index !== 4 || part('rung', true, false)) && rect(62, 24 + index * 22, 38, 6, '#54302c', 3),
    ),
    stroke('M-80 8V44L-93 60M-80 44L-67 60', BARK.dark, 1.6),
    prop(swapped('hoist', 'basket', 'bucket'), -80, 96, 44, { ...ALOFT, tint: ['#54301c', 0.35] }),
  ]);
}

function swing(): Art {
  return [
    shadow(372, 356, 50),
    stroke('M344 108L352 306M384 98L394 306', '#6c4028', 2.2),
    rect(344, 304, 58, 7, BARK.base, 3),
    person(370, 303, 76, {
      pose: 'sit',
      top: recoloured('jersey', '#284c94', '#fff0d0'),
      bottom: '#3c3450',
      hairstyle: 'ponytail',
      hair: '#5c2818',
      hat: part('swing-hat', 'beanie', false),
      hatColour: '#a82040',
    }),
  ];
}

function nestBox(): Art {
  return place(424, 208, [
    polygon([-15, -6, 0, -22, 15, -6, 12, 22, -12, 22], recoloured('nest-box', '#fff0d0', '#28707c')),
    line([-20, -3, 0, -23, 20, -3], '#a82c30', 5),
    circle(0, 1, 6, '#3c2430'),
    rect(-16, 20, 32, 4, BARK.base, 2),
  ]);
}

function leafPile(): Art {
  return [
    person(410, 480, 88, {
      pose: 'cheer',
      top: '#2c8478',
      stripes: '#fff0d0',
      skin: SKINS.tan,
      hairstyle: 'curly',
      hair: '#2c2028',
    }),
    shadow(416, 494, 140),
    path('M356 494Q376 452 414 456Q456 452 476 494Z', '#a83c28'),
    scatter('pile', 70, [-50, 0, 100, 1], (x, depth, random) =>
      mapleLeaf(416 + x, 490 - depth * (36 - (x * x) / 80), 19, random.between(0, 360), random.pick(FALLEN)),
    ),
    times(count('tossed', 4, 2), (index) =>
      mapleLeaf(376 + index * 23, 392 - Math.sin(index + 0.1) * 18, 20, index * 70, '#b02c28'),
    ),
    gone(
      'dog',
      prop('dog', 314, 520, 58, { flip: true, colours: { '#ffd2b1': '#70442c', '#865b52': '#3c2420' } }),
    ),
  ];
}

function fox(x: number, y: number): Art {
  const coat = tones('#f8681c');
  return [
    shadow(x, y, 66),
    place(
      x,
      y,
      [
        path('M10-2Q52 2 48-44Q26-38 22-18Z', coat.base),
        path('M48-44Q34-40 28-30L38-31L39-23L47-27Z', '#fff0d8'),
        path('M-16 0Q-20-30-12-46H10Q28-24 22 0Z', coat.dark),
        path('M-16 0Q-20-30-12-46H8Q14-24 8 0Z', coat.base),
        path('M-13-42H8Q6-24-3-16Q-12-24-13-42Z', '#fff0d8'),
        stroke('M-10-10V-1M4-10V-1', '#3c2830', 6),
        prop('fox', -2, -33, 44, ALOFT),
      ],
      { flip: mirrored('fox') },
    ),
  ];
}

function woodpecker(): Art {
  return place(832, 250, [
    polygon([2, 10, 18, 40, 20, 8], '#2c2434'),
    place(
      4,
      0,
      [
        ellipse(0, 0, 11, 21, '#fff6e0'),
        ellipse(-4, 1, 8, 20, '#2c2434'),
        stroke('M-9-4H-2M-9 4H-2', '#fff6e0', 2),
      ],
      { turn: -16 },
    ),
    circle(-2, -24, 9.5, '#fff6e0'),
    path('M-17-27Q-6-40 7-29Q-4-30-9-18Z', '#d82030'),
    polygon([6, -27, 21, -23, 6, -20], '#2c2434'),
    circle(2, -25, 1.7, '#2c2434'),
  ]);
}

function beech(): Art {
  const body = path('M796 530Q846 500 846 400Q850 240 836 60H910V540Q860 520 796 530Z', '#4c2c2c');
  return [
    shadow(850, 530, 160),
    curve([860, 190, 780, 178, 700, 190, 650, 178], '#4c2c2c', 11),
    body,
    clip(body, [
      curve([836, 60, 848, 300, 842, 450, 796, 528], '#8c5434', 14),
      scatter('bark', 16, [862, 160, 36, 320], (x, y) => line([x, y, x + 1, y + 34], '#341c28', 2.2)),
    ]),
    times(count('brackets', 3, 1), (index) =>
      place(866 - (index % 2) * 12, 352 + index * 19, [
        path('M-20 0Q0-18 20 0Z', '#ffd890'),
        path('M-20 0Q0 8 20 0Z', '#c08448'),
      ]),
    ),
    gone('woodpecker', woodpecker()),
    gone('owl', prop('owl', 780, 177, 54, ALOFT)),
    prop('chipmunk', 700, 187, 50, { ...ALOFT, flip: mirrored('squirrel'), tint: ['#a03810', 0.35] }),
    mapleLeaf(644, 180, 24, -100, '#c83828'),
    mapleLeaf(664, 196, 22, 200, '#e86828'),
  ];
}

function canopy(): Art {
  return [
    crown(410, 58, 76, 44, '#ec7424'),
    crown(290, 36, 96, 58, '#dc5424'),
    crown(30, 66, 90, 70, '#b83428'),
    crown(150, 30, 92, 62, '#cc4426'),
    crown(730, 20, 86, 50, '#e06424'),
    crown(864, 50, 96, 74, '#b83428'),
  ];
}

function barrow(): Art {
  const pumpkin = (x: number, y: number, scale: number): Art =>
    place(
      x,
      y,
      [
        stroke('M0-14Q0-22 6-23', '#4c6c2c', 4),
        ellipse(0, 0, 21, 16, '#e0701c'),
        ellipse(0, 0, 14, 16, '#ff9828'),
        ellipse(0, 0, 5.5, 16, '#ffb848'),
      ],
      { scale },
    );
  return place(116, 560, [
    shadow(0, 0, 130),
    stroke('M-74-50L44-16M-28-34L-34 0', '#3c2428', 5),
    pumpkin(-18, -62, 0.95),
    count('pumpkins', pumpkin(22, -66, 1.15), false),
    polygon([-46, -56, 54, -56, 32, -22, -32, -28], '#3c9c94'),
    polygon([-37, -38, 42, -36, 32, -22, -32, -28], '#28707c'),
    line([-48, -56, 56, -56], '#84ccb8', 5),
    circle(44, -16, 17, '#3c2428'),
    circle(44, -16, 10, recoloured('wheel', '#ffe8b0', '#a82c30')),
    circle(44, -16, 3, '#3c2428'),
  ]);
}

function creatures(): Art {
  return [
    prop('deer', 772, 346, 92, {
      flip: mirrored('deer'),
      colours: { '#d17856': '#9c4824', '#8a5b51': '#64301c', '#bd9178': '#54301c' },
    }),
    prop('badger', 790, 414, 64, { flip: mirrored('badger') }),
    fox(746, 504),
    stump(52, 420, 52),
    count('stump-mushroom', mushroom(52, 395, 34, '#7c3c28'), false),
    prop('hedgehog', 286, 584, 62, {
      flip: true,
      over: part('hedgehog-load', prop('green-apple', 82, 52, 48, ALOFT), false),
    }),
    mushroom(430, 582, 56, '#d82c2c', { spots: part('spots', true, false) }),
    mushroom(462, 590, resized('toadstool', 30, 44), '#d82c2c', { spots: true, turn: 10 }),
    log(780, 590, 84, 19, '#b0844c'),
    prop('snail', 786, 555, 40, { ...ALOFT, flip: mirrored('snail') }),
  ];
}

function air(): Art {
  const ray = (from: number, to: number): Art =>
    polygon([600, 110, 612, 110, to, 480, from, 480], linear([alpha('#fffbe0', 0.3), alpha('#fffbe0', 0)]));
  return [
    ray(330, 410),
    ray(470, 520),
    ray(690, 770),
    gone('falling-leaf', mapleLeaf(540, 168, 38, 30, '#c02c28')),
    mapleLeaf(516, 246, resized('small-leaf', 20, 32), -40, '#a83420'),
    mapleLeaf(622, 122, 18, 120, '#e06424'),
    mapleLeaf(660, 246, 20, 200, '#d8482a'),
    mapleLeaf(310, 190, 18, 80, '#d8482a'),
    fern(6, 620, 110, '#4c2428', { turn: 16 }),
    fern(904, 622, 104, '#4c2428', { turn: -14 }),
    grass([0, 606, 490, 5], 34, 24, ['#4c2c28', '#64382c']),
  ];
}

export default {
  square: { x: 100, y: 60, side: 540 },
  light: '#ffd890',
  shade: '#3c1428',
  draw: () => [
    depths(),
    brook(),
    bridge(),
    nestBox(),
    oak(),
    swing(),
    beech(),
    canopy(),
    treehouse(),
    leafPile(),
    barrow(),
    creatures(),
    air(),
  ],
} satisfies Picture;
