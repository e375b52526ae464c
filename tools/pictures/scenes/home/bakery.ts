// The corner bakery at sunrise, from across the street, with the first queue of the day.
import {
  alpha,
  circle,
  clip,
  cloud,
  count,
  darker,
  dice,
  ellipse,
  flock,
  foliage,
  glow,
  gone,
  hill,
  leaf,
  lettering,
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
  shadow,
  SKINS,
  sky,
  stroke,
  sun,
  swapped,
  times,
  tones,
  tree,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';
import {
  aloft,
  aproned,
  CAST,
  CREAM,
  jar,
  panel,
  pennant,
  rounded,
  shelf,
  stool,
  sunbeam,
  swag,
} from '../../kit/indoors';
import { archway, pigeon, streetLamp } from '../../kit/skopje';
import { broadLeaves, mug } from '../../kit/study';
import { star } from '../../kit/toys';
import { logEnd } from '../../kit/woodland';

const GREEN = tones('#1f5c54');
const CRUST = tones('#d88838');
const BERRY = '#b82c50';
const GOLD = '#ffd070';
const PLASTER = '#f0b4a4';
const DARK = '#3c2840';
const PAVEMENT = 462;

function lane(): Art {
  const house = (x: number, foot: number, width: number, height: number, wall: Colour, lit = true): Art => [
    rect(x + width * 0.6, foot - height - width * 0.5, width * 0.14, width * 0.4, darker(wall, 0.25)),
    rect(x, foot - height, width, height, wall),
    polygon(
      [x - 4, foot - height, x + width / 2, foot - height - width * 0.5, x + width + 4, foot - height],
      darker(wall, 0.25),
    ),
    times(4, (index) =>
      rect(
        x + width * (0.18 + (index % 2) * 0.42),
        foot - height + width * (0.16 + Math.floor(index / 2) * 0.44),
        width * 0.22,
        width * 0.28,
        lit && index !== 1 ? '#fff0b0' : darker(wall, 0.35),
        2,
      ),
    ),
    height > 100 && archway(x + width * 0.4, foot, width * 0.3, width * 0.5, darker(wall, 0.4)),
  ];
  return [
    sky(['#7c84d0', '#f4a0b4', '#ffe0a0'], 330),
    sun(742, 268, 22),
    gone('cloud', cloud(820, 84, 104, { colour: '#ffe8e0', shade: '#f8bcc0' })),
    flock(760, 138, count('swifts', 4, 2), '#5c3c6c'),
    hill([620, 300, 720, 296, 820, 274, 900, 284], '#d0a4c8'),
    path('M790 330V226L804 176L818 226V330Z', '#b488bc'),
    part(
      'tower-clock',
      [circle(804, 238, 10.5, '#fff4dc'), stroke('M804 231V238L801 244', DARK, 1.6)],
      false,
    ),
    house(650, 372, 50, 66, '#d4a0c0'),
    house(702, 368, 42, 52, '#e4b0bc'),
    house(748, 372, 48, 58, '#c498c4'),
    rect(0, 366, 900, 234, linear(['#f0c4b4', '#a8849c', '#7c6488'])),
    house(796, 396, 60, 104, '#e8b488', part('lane-lights', true, false)),
    house(852, 424, 76, 170, '#98a0c8'),
    tree(668, 404, 104, '#e888a8'),
    gone('passer-by', person(744, 410, 54, { pose: 'walk', top: '#3c5ca0', flip: true })),
  ];
}

function street(): Art {
  const setts = times(7, (row) =>
    times(20, (column) => {
      const [width, random] = [40 + row * 5, dice('sett', row, column)];
      return (
        random.fraction() < 0.6 &&
        rect(
          column * (width + 6) - (row % 2) * 24,
          514 + row * (11 + row * 0.6),
          width,
          8 + row,
          alpha('#e8c4c4', random.between(0.12, 0.3)),
          6,
        )
      );
    }),
  );
  return [
    setts,
    times(6, (row) =>
      times(4, (column) =>
        rect(
          720 - row * 4 + column * (24 + row * 5) + (row % 2) * 12,
          410 + row * 17,
          18 + row * 4,
          5 + row * 0.6,
          '#ffe4d040',
          4,
        ),
      ),
    ),
    path(`M0 ${PAVEMENT}H640L664 440H690L730 500Q730 512 700 512H0Z`, '#8c6c88'),
    path(`M0 ${PAVEMENT - 4}H640L664 434H690L730 494Q730 504 700 504H0Z`, '#dcbcb8'),
    times(9, (index) => line([30 + index * 76, PAVEMENT, 6 + index * 82, 503], '#bc98a4', 1.5)),
    [
      [30, 250],
      [384, 616],
    ].map(([left = 0, right = 0]) =>
      sunbeam([left, PAVEMENT, right, PAVEMENT, right + 40, 590, left - 50, 590], '#ffd880', 0.5),
    ),
  ];
}

function upstairs(): Art {
  const window = (x: number, inside: Art, shutter: Colour, lit: boolean): Art => [
    rect(x - 36, 14, 72, 88, CREAM, 3),
    rect(x - 30, 20, 60, 78, lit ? linear(['#ffc860', '#fff0b8']) : linear(['#4c548c', '#a890c0'])),
    clip(rect(x - 30, 20, 60, 78, '#000'), inside),
    [-60, 37].map((left) => [
      rect(x + left, 16, 23, 84, shutter, 2),
      times(6, (slat) => rect(x + left + 4, 24 + slat * 12, 15, 4, darker(shutter, 0.25))),
    ]),
    rect(x - 42, 98, 84, 7, CREAM, 2),
  ];
  const bars = (x: number): Art => stroke(`M${x} 20V98M${x - 30} 50H${x + 30}`, CREAM, 3);
  const blooms = (x: number, heads: number): Art => [
    times(heads, (index) => [
      foliage(x - 26 + index * 17, 86, 12, 12, '#3c8850'),
      circle(x - 26 + index * 17, 78 + (index % 2) * 5, 6, '#f04860'),
    ]),
    rect(x - 38, 92, 76, 17, '#b8603c', 3),
  ];
  return [
    rect(0, 0, 640, PAVEMENT, linear([darker(PLASTER, 0.16), PLASTER, lighter(PLASTER, 0.3)], [1, 0])),
    times(5, (index) => rect(index % 2 ? 620 : 608, index * 26, index % 2 ? 22 : 34, 23, '#ffe4d0', 2)),
    [
      [18, 60],
      [186, 84],
      [396, 26],
      [430, 52],
      [586, 96],
    ].map(([x = 0, y = 0]) =>
      path(`M${x} ${y}h18v7h-18Zm20 0h16v7h-16Zm-11 9h18v7h-18Z`, alpha(BERRY, 0.16)),
    ),
    window(96, bars(96), '#5c9c94', part('bedroom-light', false, true)),
    blooms(96, 4),
    window(
      310,
      gone(
        'neighbour',
        person(306, 142, 104, {
          pose: 'wave',
          hairstyle: 'bun',
          hair: '#e8e4ec',
          glasses: true,
          top: '#7c54a8',
        }),
      ),
      '#5c9c94',
      true,
    ),
    window(520, bars(520), recoloured('shutters', '#5c9c94', '#f8e8c0'), true),
    blooms(520, count('geraniums', 4, 2)),
    swag([158, 34], [248, 34], 6, 3, (index) =>
      index === 1
        ? gone('towel', rect(-13, 0, 26, 40, '#3c5ca0', 2))
        : stroke('M0 3V22H7', index ? BERRY : CREAM, 8),
    ),
    aloft('black-cat', 414, 121, 52, { flip: mirrored('cat') }),
    pigeon(200, 121, 34, mirrored('ledge-pigeon')),
  ];
}

function loaf(x: number, y: number, width: number, crust: Colour = CRUST.base): Art {
  const bread = [
    path('M-24 0C-32-32 32-32 24 0Z', linear([lighter(crust, 0.25), darker(crust, 0.18)])),
    stroke('M-14-9L-9-18M-2-9L3-20M10-8L14-16', '#fff0cc', 3.6),
  ];
  return place(x, y, bread, { scale: width / 50 });
}

const baguette = (x: number, y: number, length: number, turn: number): Art =>
  place(
    x,
    y,
    [
      rect(-6.5, -70, 13, 70, rounded(CRUST.base), 6.5),
      stroke('M-3-56L3-61M-3-42L3-47M-3-28L3-33', '#fff0cc', 2.4),
    ],
    { turn, scale: length / 70 },
  );

function bakehouse(): Art {
  const peel = [
    line([-34, 6, 34, -4], '#8c5430', 3.5),
    ellipse(46, -5, 17, 3, '#8c5430'),
    gone('peel-loaf', loaf(46, -7, 30)),
  ];
  return [
    rect(30, 206, 220, 214, linear(['#e8984c', '#ffdc98'])),
    path('M36 420V300Q36 252 78 244V206H120V244Q162 252 162 300V420Z', '#b85438'),
    times(9, (row) =>
      times(4, (column) =>
        rect(
          40 + column * 28 + (row % 2) * 8,
          280 + row * 15,
          24,
          11,
          (row + column) % 3 ? '#cc6c44' : '#a44834',
          2,
        ),
      ),
    ),
    archway(99, 352, 96, 70, '#f0cc98'),
    archway(99, 352, 78, 60, '#4c1c20'),
    glow(99, 340, 38, '#ff9030', 0.9),
    part(
      'flames',
      [
        path(
          'M68 352Q62 330 76 318Q78 330 86 328Q86 310 100 302Q102 322 112 324Q118 320 120 314Q136 334 130 352Z',
          '#ff8c28',
        ),
        path('M82 352Q84 336 98 326Q102 338 114 338L116 352Z', '#ffe880'),
      ],
      false,
    ),
    rect(44, 352, 110, 7, '#f0cc98', 2),
    archway(99, 420, 70, 44, '#5c2824'),
    [
      [82, 410],
      [100, 410],
      [117, 410],
      [91, 394],
      [109, 394],
    ]
      .slice(0, count('logs', 5, 3))
      .map(([x = 0, y = 0]) => logEnd(x, y, 9)),
    shelf(172, 268, 74, '#8c5430'),
    jar(190, 268, 28, '#f4ecdc'),
    gone('rye-loaf', loaf(224, 268, 38, '#8c4c28')),
    aproned(208, 424, 116, CREAM, {
      flip: true,
      pose: 'point',
      toque: part('toque', true, false),
      top: '#3c68b0',
      skin: SKINS.brown,
      hair: '#2c2030',
      holding: peel,
    }),
  ];
}

function display(): Art {
  const tier = (y: number, half: number, colour: Colour): Art => [
    rect(-half, y, half * 2, 22, rounded(colour), 3),
    times(half / 6, (index) => path(`M${-half + index * 12} ${y}v5a6 6 0 0 0 12 0v-5Z`, CREAM)),
  ];
  const cake = [
    path('M-16 0L-5-10H5L16 0ZM-42-14H42V-9H-42Z', '#8890b8'),
    tier(-36, 36, recoloured('icing', '#6c3428', '#f890b0')),
    tier(-58, 24, '#e8507c'),
    part('top-tier', [tier(-80, 12, '#6c3428'), circle(0, -85, 6, BERRY)], circle(0, -63, 6, BERRY)),
  ];
  return [
    rect(384, 206, 232, 214, linear(['#f8bc68', '#fff4cc'])),
    times(10, (index) => rect(390 + index * 24, 206, 10, 204, '#e8984c22')),
    [276, 342].map((y) => [
      rect(384, y + 5, y > 300 ? 140 : 232, 6, CAST),
      rect(384, y, y > 300 ? 140 : 232, 6, '#8c5430'),
    ]),
    loaf(414, 276, 48, '#a05828'),
    loaf(466, 276, 46),
    aloft(swapped('shelf-bread', 'bread', 'bagel'), 520, 276, 38, { tint: ['#8c4820', 0.25] }),
    loaf(578, 276, resized('cottage-loaf', 54, 32), '#b86830'),
    times(count('cupcakes', 3, 2), (index) =>
      aloft('cupcake', 406 + index * 32, 342, 36, { tint: [BERRY, 0.28] }),
    ),
    aloft('shortcake', 504, 342, 32, { tint: [BERRY, 0.15] }),
    swag([530, 288], [616, 288], 6, 5, (index) =>
      place(0, 0, pennant(index % 2 ? GREEN.light : BERRY), { scale: 0.5 }),
    ),
    place(568, 412, cake),
    rect(384, 410, 232, 10, '#8c5430'),
    [408, 448].map((x) =>
      aloft('croissant', x, 410, 36, { tint: ['#a05020', 0.25], flip: x > 420 && mirrored('croissant') }),
    ),
    gone('doughnut', aloft('doughnut', 494, 410, 36)),
  ];
}

function shopfront(): Art {
  const stripes = times(20, (index) => {
    const [top, hem] = [16 + index * 30.6, 2 + index * 32.2];
    const colour = index % 2 ? CREAM : BERRY;
    const shade = index === 8 ? recoloured('awning-stripe', colour, GOLD) : colour;
    return [
      polygon([top, 176, top + 30.6, 176, hem + 32.2, 208, hem, 208], shade),
      path(`M${hem} 208v7a16.1 12 0 0 0 32.2 0v-7Z`, darker(shade, 0.14)),
    ];
  });
  const ear = (x: number, flip: boolean): Art =>
    place(
      x,
      150,
      [
        line([-34, 0, 24, 0], GOLD, 2),
        times(4, (index) => [50, 130].map((turn) => leaf(-16 + index * 11, 0, 17, turn, GOLD))),
        leaf(22, 0, 16, 90, GOLD),
      ],
      { flip },
    );
  return [
    rect(10, 124, 624, PAVEMENT - 124, GREEN.base),
    rect(4, 120, 636, 8, GREEN.light, 2),
    rect(100, 131, 444, 40, GREEN.dark, 8),
    lettering('BAKERY', 324, 165, 39, GOLD, { spacing: 7 }),
    ear(170, true),
    gone('wheat', ear(474, false)),
    times(count('stars', 3, 1), (index) => star(566 + index * 22, 151, 11, GOLD)),
    lettering(swapped('year', '1926', '1874'), 56, 159, 25, CREAM),
    bakehouse(),
    display(),
    [
      [30, 220],
      [384, 232],
    ].map(([x = 0, width = 0]) => [
      polygon([x + 120, 206, x + 150, 206, x + 60, 420, x + 30, 420], '#ffffff18'),
      rect(x - 6, 418, width + 12, 7, GREEN.light, 2),
      times(3, (index) => panel([x + (index * width) / 3, 429, width / 3 - 4, 29], GREEN.base)),
    ]),
    rect(266, 232, 102, 230, GREEN.dark),
    rect(274, 240, 86, 216, BERRY, 3),
    rect(284, 252, 66, 120, linear(['#ffc870', '#fff0c0']), 20),
    [346, 370].map((y) => [
      times(3, (index) => path(`M${290 + index * 19} ${y - 4}c-2-15 18-15 16 0Z`, '#eeb068')),
      rect(286, y - 4, 62, 3, '#e0a058'),
    ]),
    panel([284, 386, 66, 58], BERRY),
    stroke('M300 300L317 280L334 300', DARK, 1.5),
    part(
      'open-sign',
      [rect(290, 298, 54, 22, GREEN.base, 4), lettering('OPEN', 317, 314.5, 15, CREAM)],
      false,
    ),
    circle(352, 380, 4.5, GOLD),
    rect(262, 454, 110, 10, '#f0dcd0', 2),
    rect(10, 206, 624, 32, linear([alpha(DARK, 0.4), alpha(DARK, 0)])),
    stripes,
    stroke('M640 128H722M640 156Q668 154 676 128M676 128V146M708 128V146', DARK, 3.5),
    aloft('pretzel', 692, 196, 62, { tint: ['#8c4010', 0.2] }),
    gone('sparrow', aloft('bird', 700, 127, 32, { tint: ['#7c3818', 0.85] })),
  ];
}

function deliveryBike(): Art {
  const wheel = (x: number): Art => [
    stroke(`M${x}-54a26 26 0 1 0 .1 0`, DARK, 5),
    times(4, (index) => place(x, -28, line([-24, 0, 24, 0], '#e8dce8', 1), { turn: index * 45 })),
  ];
  return [
    shadow(766, 562, 170),
    place(766, 562, [
      wheel(-48),
      wheel(48),
      stroke(
        'M-48-28L-22-68H32L-6-28ZM-6-28L-26-78M48-28L28-88H14',
        recoloured('frame', '#1c6c8c', '#ffe070'),
        5,
      ),
      line([-36, -80, -18, -80], DARK, 7),
      circle(-6, -28, 7, DARK),
      times(count('baguettes', 4, 2), (index) => baguette(48 + index * 9, -74, 62, index * 11 - 14)),
      path('M36-92H88L82-60H42Z', rounded('#b87840')),
      stroke('M39-82H85M41-71H83', '#7c4828', 2),
      stroke('M38-59H82M72-59L48-28M30-84H38', DARK, 2.5),
      gone('crate', [
        loaf(-62, -80, 36),
        rect(-84, -82, 44, 22, CREAM, 2),
        line([-80, -71, -44, -71], BERRY, 4),
      ]),
      line([-84, -58, -34, -58], DARK, 3),
    ]),
  ];
}

function customers(): Art {
  const board = [
    stroke('M-24 0L-16-74H16L24 0', '#8c5430', 5),
    polygon([-17, -70, 17, -70, 22, -16, -22, -16], '#2c3440'),
    aloft(swapped('special', 'hot-beverage', 'cookie'), 0, -38, 26),
    stroke('M-12-30H12M-14-23H6', CREAM, 2.4),
  ];
  return [
    place(646, 494, [shadow(0, 0, 60), board]),
    person(296, 494, 112, {
      flip: true,
      pose: 'hold',
      dress: true,
      top: recoloured('coat', '#ffc840', '#4c4ca0'),
      hairstyle: 'long',
      hair: '#6c3020',
      holding: gone('bought-baguette', baguette(-2, 14, 62, 14)),
    }),
    person(372, 506, 114, {
      flip: true,
      top: '#5c6cb8',
      bottom: DARK,
      hair: '#dcd8e0',
      glasses: true,
      hat: part('hat', 'sun', false),
      hatColour: '#5c3c34',
      skin: SKINS.tan,
    }),
    stroke('M388 464Q410 510 444 506', BERRY, 1.8),
    prop('poodle', 460, 540, 58, { tint: ['#ffffff', 0.3] }),
    person(520, 492, 76, {
      pose: 'point',
      top: '#f07840',
      bag: GOLD,
      hat: part('cap', false, 'cap'),
      hatColour: GOLD,
      skin: SKINS.deep,
      hair: '#241c2c',
      hairstyle: 'curly',
    }),
    [
      [40, 490, 54],
      [82, 496, 46],
    ].map(([x = 0, y = 0, height = 0], index) => {
      const sack = [
        shadow(x, y, height),
        place(
          x,
          y,
          [
            path('M-20 0Q-28-26-10-42L-16-52H16L10-42Q28-26 20 0Z', rounded('#f4e8d4')),
            line([-10, -42, 10, -42], BERRY, 3),
            leaf(0, -8, 24, 0, CRUST.base),
          ],
          { scale: height / 52 },
        ),
      ];
      return index ? gone('sack', sack) : sack;
    }),
    prop('mouse', 196, 490, 34, { tint: ['#5c4c60', 0.5], flip: mirrored('mouse') }),
  ];
}

function terrace(): Art {
  return [
    stool(130, 590, 32, GREEN.light),
    person(132, 556, 112, {
      pose: 'sit',
      top: CREAM,
      stripes: part('jersey', '#24488c', false),
      hat: 'beanie',
      hatColour: BERRY,
      holding: aloft('croissant', 6, 4, 22),
    }),
    place(12, 8, [
      shadow(198, 586, 80),
      stroke('M198 540V574M178 586Q198 566 218 586', DARK, 5),
      ellipse(198, 539, 46, 10, darker(CREAM, 0.3)),
      ellipse(198, 535, 46, 10, CREAM),
      mug(184, 536, 18, BERRY),
      gone('coffee-pot', prop('teapot', 216, 537, 36, { tint: ['#24488c', 0.7] })),
    ]),
    loaf(566, 574, 30),
    [
      [548, 580],
      [588, 582],
      [574, 586],
      [540, 572],
    ].map(([x = 0, y = 0]) => circle(x, y, 2, '#ffe4b0')),
    pigeon(524, 584, 42, true, '#d8d8ec'),
    pigeon(612, 578, 44, mirrored('pigeon'), '#4c5078'),
    gone('late-pigeon', pigeon(340, 574, 42, true, '#4c5078')),
  ];
}

function foreground(): Art {
  const gloom = '#342444';
  return [
    streetLamp(880, 596, 250),
    broadLeaves(896, 640, 110, gloom),
    broadLeaves(14, 636, 150, gloom),
    stroke('M910 10Q860 14 800 0M880 12Q884 40 868 62', gloom, 5),
    [
      [886, 14, 34],
      [840, 4, 28],
      [894, 56, 22],
    ].map(([x = 0, y = 0, radius = 0]) => foliage(x, y, radius * 1.2, radius, '#c85c90')),
  ];
}

export default {
  square: { x: 90, y: 20, side: 570 },
  bytes: 115_000,
  light: '#ffd8c0',
  shade: '#341c48',
  draw: () => [
    lane(),
    street(),
    upstairs(),
    shopfront(),
    customers(),
    deliveryBike(),
    terrace(),
    foreground(),
  ],
} satisfies Picture;
