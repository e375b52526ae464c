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
  dice,
  ellipse,
  fade,
  flock,
  glow,
  gone,
  hill,
  leaf,
  lettering,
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
  reflection,
  resized,
  rings,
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
  type Point,
} from '../../kit';

const HORIZON = 268;
const SUN_X = 392;
const DUSK = '#38204c';
const WOOD = tones('#9c5c48');
const SAND = tones('#e8a468');
const CREAM = '#fff0d4';
const TIDE = [
  -10, 492, 90, 476, 190, 480, 290, 444, 400, 436, 490, 398, 570, 380, 620, 346, 720, 322, 910, 300,
];
const ALOFT = { shadow: false };

/** The low sun throws every shadow towards the eye and away from itself. */
function longShadow(x: number, y: number, width: number, length: number): Art {
  const drift = ((x - SUN_X) / (y - HORIZON)) * length * 0.6;
  return polygon(
    [
      x - width / 2,
      y - 2,
      x + width / 2,
      y - 2,
      x + drift + width * 0.5,
      y + length,
      x + drift - width * 0.5,
      y + length,
    ],
    linear([alpha('#5c2860', 0.32), alpha('#5c2860', 0)]),
  );
}

function streak(x: number, y: number, width: number, colour: Colour, lit: Colour): Art {
  const random = dice('streak', x, y);
  const puffs = times(9, (index) => {
    const swell = Math.sin(((index + 0.6) * Math.PI) / 9.2);
    return [
      x + (index / 8 - 0.5) * width * 0.8,
      y - swell * random.between(0, width * 0.05),
      width * 0.13,
      2 + swell * width * 0.04,
    ] as const;
  });
  return [
    ellipse(x, y + 5, width * 0.6, 4, lit),
    puffs.map(([left, top, wide, high]) => ellipse(left, top + 4, wide, high, lit)),
    puffs.map(([left, top, wide, high]) => ellipse(left, top - 1, wide, high, colour)),
  ];
}

function heavens(): Art {
  return [
    sky(['#4c3c98', '#b0509c', '#fc7c78', '#ffc468'], HORIZON),
    glow(SUN_X, 240, 300, '#ffe088', 0.85),
    circle(SUN_X, 238, 70, alpha('#fff0b0', 0.35)),
    circle(SUN_X, 238, 54, linear(['#fffce0', '#ffe080'])),
    streak(150, 62, 260, '#8848a0', '#f88898'),
    streak(500, 84, 230, '#b05498', '#ffac88'),
    streak(290, 160, 150, '#ec7484', '#ffd090'),
    streak(600, 186, 190, '#ec7484', '#ffd090'),
    streak(470, 226, 90, '#ff9c70', '#ffe4a0'),
    gone('gull', bird(300, 104, 52, { colour: CREAM, turn: -12 })),
    flock(424, 138, count('flock', 4, 2), DUSK),
    path('M500 269Q540 246 570 252Q620 222 680 238Q760 200 900 214V269Z', '#c8648c'),
    path('M580 269Q640 250 700 256Q800 226 900 244V269Z', '#a05488'),
  ];
}

function sea(): Art {
  return [
    rect(0, HORIZON, 900, 240, linear(['#f89884', [0.22, '#a868a4'], [0.55, '#4878b0'], '#38b0b8'])),
    scatter('swell', 70, [0, 278, 700, 180], (x, y, random) =>
      ellipse(
        x,
        y,
        random.between(12, 30) * (y / 260),
        1.6,
        random.pick([alpha('#ffb4a8', 0.5), alpha('#403c90', 0.3)]),
      ),
    ),
    times(22, (row) => {
      const random = dice('glitter', row);
      return ellipse(
        SUN_X + random.between(-1, 1) * (6 + row * 1.6),
        HORIZON + 2 + row * 4 + row * row * 0.15,
        random.between(24, 56),
        1.6 + row * 0.05,
        alpha('#ffe8a0', 0.95 - row * 0.02),
      );
    }),
  ];
}

function foam(): Art {
  return pairs(TIDE).map(([x, y], index, points) => {
    const [nextX, nextY] = points[index + 1] ?? [x, y];
    const random = dice('foam', index);
    return times(12, () => {
      const along = random.fraction();
      return ellipse(
        x + (nextX - x) * along,
        y + (nextY - y) * along + random.between(-7, 4),
        random.between(4, 13),
        random.between(1.5, 3.6),
        '#fff0e0',
      );
    });
  });
}

function shore(): Art {
  const wash = pairs(TIDE).flatMap(([x, y]) => [x + 6, y + (y - HORIZON) * 0.14]);
  return [
    place(-26, -15, fade(0.3, foam())),
    place(0, -6, curve(TIDE, alpha('#88e8d8', 0.4), 18)),
    hill(TIDE, '#c87888', '#e8949c'),
    hill(wash, '#ffc888', '#d8846c'),
    curve(TIDE, '#fff0e0', 7),
    foam(),
    scatter('sand', 44, [300, 490, 600, 104], (x, y, random) =>
      stroke(`M${x} ${y}q12-4 ${random.between(20, 36)} 0`, random.pick(['#ffcc98', '#cc7c68']), 1.5),
    ),
    times(9, (index) => ellipse(548 + index * 14, 452 - index * 4 + (index % 2) * 7, 5, 2.2, '#d08468')),
  ];
}

function headland(): Art {
  const crag = path(
    'M0 312V176L60 170L150 186L186 204L222 212L240 250L250 302H212Q212 250 192 250Q168 252 166 306Z',
    '#64407c',
  );
  return [
    ellipse(110, 316, 150, 16, alpha(DUSK, 0.25)),
    crag,
    clip(crag, [
      scatter('ledges', 34, [0, 190, 240, 100], (x, y, random) =>
        polygon(
          [x, y, x + 16, y - 4, x + 20, y + 26, x + 4, y + 34],
          random.pick(['#54346c', '#7c4884', '#905488']),
        ),
      ),
      line([150, 186, 186, 204, 222, 212, 240, 250, 250, 302], '#f09080', 9),
    ]),
    blob([-10, 172, 60, 164, 150, 180, 184, 202, 130, 196, 70, 188, -10, 196], '#4c6870'),
    bush(26, 184, 44, '#3c5c68'),
    bush(160, 200, 28, '#4c6c68'),
    rock(40, 318, 56, '#54346c'),
    rock(132, 314, 40, '#744884'),
    scatter('surf', 26, [0, 313, 170, 5], (x, y, random) => ellipse(x, y, random.between(5, 12), 1.8, CREAM)),
    stroke('M208 303H256M260 307H294', CREAM, 2),
    rock(276, 306, 30, '#744884'),
  ];
}

function lighthouse(): Art {
  const tower = polygon([-20, 0, -12, -92, 12, -92, 20, 0], '#ffe8d8');
  return place(118, 188, [
    polygon([0, -106, 230, -138, 230, -84], linear([alpha('#fff4c0', 0.7), alpha('#fff4c0', 0)], [1, 0])),
    rect(-72, -32, 56, 28, '#ecc4c4'),
    polygon([-78, -30, -66, -50, -14, -50, -14, -30], recoloured('cottage-roof', '#44285c', '#ffb070')),
    times(count('cottage-windows', 2, 0), (index) => rect(-64 + index * 21, -25, 12, 13, '#6c3860', 1)),
    tower,
    clip(tower, [
      times(count('bands', 2, 1), (index) => rect(-22, -78 + index * 38, 44, 20, '#d03048')),
      polygon([-22, 0, -14, -92, -4, -92, -6, 0], alpha(DUSK, 0.22)),
    ]),
    path('M-2 0V-11a5 5 0 0 1 10 0V0Z', DUSK),
    rect(-10, -116, 20, 22, '#fff4a8'),
    stroke('M-10-116V-94M10-116V-94M-17-102H17M-17-102V-93M17-102V-93', DUSK, 1.5),
    rect(-19, -95, 38, 5, DUSK, 2),
    path('M-14-115Q0-138 14-115Z', '#d03048'),
  ]);
}

function atSea(): Art {
  const yacht = [
    line([0, -6, 0, -84], DUSK, 2),
    path('M3-82Q30-50 36-14H3Z', CREAM),
    part('sail-stripe', polygon([3, -44, 27, -44, 33, -28, 3, -28], '#d03048'), false),
    part('jib', path('M-3-74Q-14-40-34-14H-3Z', '#54306c'), false),
    path('M-38-11H40L30 0H-26Z', DUSK),
  ];
  return [
    place(528, 304, [reflection(0, yacht, 0.2), yacht]),
    rings(300, 372, 60),
    prop('dolphin', 300, 372, 56, { ...ALOFT, flip: mirrored('dolphin'), tint: ['#e0f8ff', 0.4] }),
    place(
      58,
      376,
      gone('buoy', [
        rings(0, 0, 40),
        polygon([-13, -4, -6, -36, 6, -36, 13, -4], '#ffd060'),
        rect(-9, -24, 18, 8, '#d03048'),
        rect(-17, -7, 34, 8, '#d03048', 3),
        circle(0, -40, 5, CREAM),
      ]),
    ),
    path(
      'M96 440Q130 432 146 400Q160 376 184 388Q166 396 178 416Q196 436 262 432Q190 452 96 440Z',
      linear(['#78e8d8', [0.6, '#48b0c0'], alpha('#40a0b8', 0)]),
    ),
    stroke('M126 432Q146 422 154 404M146 434Q160 424 162 406', alpha(CREAM, 0.6), 1.5),
    times(13, (index) =>
      circle(136 + index * 4.2, 385 + (index - 8) ** 2 * 0.44, 3.5 + (index % 3) * 1.6, CREAM),
    ),
    place(
      214,
      426,
      [
        ellipse(0, 1, 44, 7, recoloured('surfboard', '#ffe070', '#88204c')),
        person(0, 0, 66, {
          pose: 'cheer',
          skin: SKINS.brown,
          top: '#f04c68',
          bottom: DUSK,
          hairstyle: 'curly',
          hair: '#2c2028',
        }),
      ],
      { turn: 6 },
    ),
  ];
}

function shack(): Art {
  const roof = path('M-104-88L-58-152H56L104-88Z', '#dc9c54');
  return place(744, 404, [
    shadow(6, 0, 220),
    rect(-78, -96, 156, 96, '#349ca4'),
    times(13, (index) => rect(-78 + index * 12, -96, 1.5, 96, '#28748c')),
    rect(-78, -96, 6, 96, '#98d8b8'),
    rect(-64, -84, 96, 46, linear(['#ffb050', '#ffe8a0'])),
    person(4, -14, 70, { flip: true, skin: SKINS.tan, top: '#d03048', hairstyle: 'bun', hair: '#2c2028' }),
    rect(-68, -40, 104, 40, WOOD.base),
    times(10, (index) => rect(-66 + index * 10.2, -38, 7, 38, index % 2 ? '#d89860' : '#c88454', 3)),
    rect(-74, -43, 116, 7, WOOD.dark, 3),
    prop(swapped('fruit', 'pineapple', 'watermelon'), -44, -42, 36, ALOFT),
    part(
      'lifebuoy',
      place(56, -56, [
        stroke('M-13 0a13 13 0 1 0 0-.1', CREAM, 8),
        stroke('M-4-12H4M-4 12H4M-13-3V3M13-3V3', '#e03848', 7),
      ]),
      false,
    ),
    roof,
    times(3, (row) =>
      times(17, (index) =>
        leaf(
          (index - 8) * (11.6 - row * 2.2),
          -106 - row * 22,
          30,
          180 - (index - 8) * 4,
          mix(index % 2 ? '#f0b464' : '#dc9c54', '#8c4860', index / 36 + (2 - row) * 0.06),
        ),
      ),
    ),
    rect(-38, -136, 76, 26, DUSK, 6),
    lettering(part('sign', 'JUICE', 'SURF'), 0, -116, 19, CREAM),
  ]);
}

function surfboard(x: number, y: number, turn: number, colour: Colour, stripe: Colour | false): Art {
  const board = path('M-11 0Q-22-60 0-100Q22-60 11 0Z', colour);
  return [
    longShadow(x, y, 24, 30),
    place(
      x,
      y,
      [
        board,
        clip(board, [stripe && rect(-4, -100, 8, 100, stripe), rect(8, -100, 12, 100, alpha(DUSK, 0.18))]),
      ],
      { turn },
    ),
    ellipse(x, y, 17, 4, SAND.base),
  ];
}

function frond(length: number, turn: number, colour: Colour): Art {
  const leaflets = times(17, (index) => {
    const along = 0.1 + index * 0.055;
    const [x, y, long] = [along * 100, along * along * 46 - along * 30, 9 + Math.sin(along * 2.8) * 17];
    return [
      path(`M${x - 4} ${y}q5 ${long * 0.6} ${7 + along * 4} ${long}q2 ${-long * 0.5} 1 ${-long}Z`, colour),
      path(
        `M${x - 4} ${y}q6 ${-long * 0.4} ${14 + along * 6} ${-long * (0.6 - along * 0.6)}L${x + 5} ${y + 2}Z`,
        mix(colour, '#68c878', 0.3),
      ),
    ];
  });
  return place(
    0,
    0,
    place(0, 0, [leaflets, stroke('M0 0Q50-15 100 16', mix(colour, '#e8a060', 0.3), 1.6)], {
      turn: Math.abs(turn) - 90,
    }),
    { scale: length / 100, flip: turn < 0 },
  );
}

function palm(footX: number, footY: number, topX: number, topY: number, span: number): Art {
  const joints = times(22, (index) => {
    const up = index / 21;
    return place(
      footX + (topX - footX) * up ** 2,
      footY + (topY - footY) * up,
      [
        rect(-15, -14, 30, 28, '#543050', 5),
        rect(-15, -14, 7, 26, '#b86858', 3),
        rect(-15, 11, 30, 3, DUSK, 1.5),
      ],
      { scale: 1.08 - up * 0.36, turn: (Math.atan2(2 * up * (topX - footX), footY - topY) * 180) / Math.PI },
    );
  });
  return [
    joints,
    place(
      topX,
      topY,
      [-20, 30, -56, 70, 110, -92, 146, -128].map((turn, index) =>
        frond(span * (index > 5 ? 0.8 : 1), turn, index % 2 ? '#24485c' : '#2c5c60'),
      ),
    ),
  ];
}

function palms(): Art {
  return [
    palm(890, 580, 790, 84, 150),
    times(count('coconuts', 3, 1), (index) => [
      circle(794 - index * 17, 104 - (index % 2) * 9, 12, '#d88c58'),
      circle(790 - index * 17, 101 - (index % 2) * 9, 5, '#f8c080'),
    ]),
    gone('parrot', prop('parrot', 700, 254, 48, ALOFT)),
  ];
}

function lanterns(): Art {
  const bulbs = times(9, (index): Point => [
    654 + index * 22.5,
    312 + Math.sin(((index % 4) * Math.PI) / 4) * 6,
  ]);
  return [
    curve(bulbs.flat(), DUSK, 1),
    bulbs.map(([x, y]) => [glow(x, y + 3, 11, '#ffe8a0'), circle(x, y + 3, 2.8, '#fffce0')]),
  ];
}

function kiteFlier(): Art {
  return [
    stroke('M538 388Q600 290 588 124', alpha(CREAM, 0.8), 1),
    place(
      588,
      124,
      [
        curve([0, 26, 10, 46, -2, 64, 12, 84], CREAM, 1.4),
        part(
          'kite-bows',
          pairs([10, 46, -1, 64, 12, 84]).map(([x, y]) =>
            place(x, y, polygon([-9, -6, 9, 6, 9, -6, -9, 6], DUSK)),
          ),
          false,
        ),
        polygon([0, -30, 22, -6, 0, 28, -22, -6], recoloured('kite', '#ffe468', '#2c3880')),
        polygon([0, -30, 22, -6, -22, -6, 0, 28], '#28a8b0'),
      ],
      { turn: 14 },
    ),
    longShadow(518, 444, 22, 44),
    person(518, 444, 74, {
      pose: 'wave',
      dress: true,
      top: recoloured('dress', '#24689c', CREAM),
      hairstyle: 'ponytail',
      hair: '#542818',
    }),
  ];
}

function sandcastle(): Art {
  const tower = (x: number, width: number, height: number, foot = 0): Art =>
    place(x, foot, [
      polygon([-width / 2 - 3, 0, -width / 2, -height, width / 2, -height, width / 2 + 3, 0], '#c4784c'),
      polygon([-width / 2 - 3, 0, -width / 2, -height, -width / 5, -height, -width / 5, 0], '#ffd490'),
      polygon([width / 4, 0, width / 4, -height, width / 2, -height, width / 2 + 3, 0], '#ac6858'),
      rect(-width / 2 - 2, -height - 2, width + 4, 6, '#ffdc9c', 1),
      times(3, (index) => rect(-width / 2 - 2 + (index * (width - 3)) / 2, -height - 9, 7, 8, '#ffdc9c', 1)),
      rect(-3, -height + 12, 6, 11, '#74404c', 3),
    ]);
  return [
    longShadow(400, 556, 130, 44),
    place(400, 556, [
      ellipse(0, 0, 82, 11, '#9c5858'),
      line([0, -84, 0, -122], DUSK, 2),
      place(0, -122, polygon([0, 0, 34, 10, 0, 21], '#a81c44'), { flip: mirrored('pennant') }),
      tower(0, 32, 62, -20),
      rect(-44, -34, 88, 34, '#b86c4c'),
      times(6, (index) => rect(-38 + index * 14, -40, 8, 8, '#ffdc9c', 1)),
      tower(-50, 26, 48),
      tower(50, 26, resized('turret', 48, 74)),
      part('gate', path('M-13 0V-14a13 13 0 0 1 26 0V0Z', '#643450'), false),
    ]),
  ];
}

function builder(): Art {
  return [
    longShadow(300, 546, 26, 44),
    person(300, 546, 84, {
      pose: 'hold',
      skin: SKINS.tan,
      top: CREAM,
      stripes: '#24689c',
      bottom: '#d03048',
      hat: part('sun-hat', 'sun', false),
      hatColour: '#ffe468',
      holding: [line([0, -8, 8, 24], '#24689c', 4), path('M-2 24L16 20L20 38L12 46L2 42Z', '#28a8b0')],
    }),
    gone('bucket', prop('bucket', 502, 566, 38, { tint: ['#203070', 0.3] })),
  ];
}

function lounge(): Art {
  const canopy = path('M-80 0Q-60-50 0-52Q60-50 80 0Q60-10 46 4Q24-8 0 6Q-24-8-46 4Q-60-10-80 0Z', '#e8485c');
  return [
    ellipse(712, 562, 96, 16, alpha('#5c2860', 0.22)),
    polygon([606, 536, 730, 528, 762, 566, 622, 578], '#2c7ca4'),
    times(count('towel-stripes', 4, 2), (index) =>
      line([620 + index * 31, 538 - index * 2, 636 + index * 35, 573 - index * 3], CREAM, 7),
    ),
    line([744, 540, 716, 452], CREAM, 4),
    place(
      718,
      462,
      [
        canopy,
        clip(canopy, [
          path('M0-52Q-36-34-46 6H0ZM0-52Q36-34 46 6H90V-52Z', CREAM),
          part(
            'parasol-spots',
            [circle(20, -12, 6.5, CREAM), circle(12, -30, 5, CREAM), circle(-54, -14, 6, CREAM)],
            false,
          ),
        ]),
        circle(0, -54, 4, DUSK),
      ],
      { turn: -16 },
    ),
    prop('dog', 668, 556, 58, { flip: mirrored('dog'), colours: { '#ffd2b1': '#fff4e4' } }),
    prop(swapped('drink', 'coconut', 'watermelon'), 784, 562, 40),
    shadow(580, 512, 40),
    place(
      578,
      494,
      [
        circle(0, 0, 19, CREAM),
        path(
          'M0-19A19 19 0 0 0-16 10Q-12-8 0-19ZM0-19Q-2 4 6 18A19 19 0 0 0 17 8Q12-8 0-19Z',
          recoloured('ball', '#2858a8', '#ffc030'),
        ),
      ],
      { turn: 20 },
    ),
  ];
}

function starfish(x: number, y: number, size: number, colour: Colour): Art {
  return place(
    x,
    y,
    times(5, (index) =>
      place(
        0,
        0,
        [
          path('M-6 0Q-3-20 0-20Q3-20 6 0Z', colour),
          circle(0, -8, 1.2, darker(colour)),
          circle(0, -14, 1, darker(colour)),
        ],
        { turn: index * 72 + 14 },
      ),
    ),
    { scale: size / 40 },
  );
}

function rockPool(): Art {
  return [
    rock(40, 560, 130, '#5c3c6c'),
    rock(128, 556, 60, '#744880'),
    ellipse(120, 580, 96, 22, '#8c5474'),
    ellipse(120, 580, 86, 16, linear(['#ffc0a0', '#48a0b8'])),
    gone('starfish', starfish(52, 526, 48, '#ffb860')),
    prop('crab', 128, 528, resized('crab', 44, 60), ALOFT),
    swimmer('tropical-fish', 112, 584, 28, { sunk: 0.2 }),
    rock(208, 598, 56, '#5c3c6c'),
    rock(20, 612, 120, '#40284c'),
    prop('turtle', 226, 540, 46, { flip: mirrored('turtle'), tint: ['#184030', 0.25] }),
    gone('shell', prop('spiral-shell', 290, 588, 30)),
    gone('small-starfish', starfish(566, 574, 30, '#981c48')),
  ];
}

const marram = (): Art => [
  tuft(872, 604, 130, '#3c3058'),
  tuft(900, 610, 130, DUSK),
  tuft(846, 610, 76, DUSK),
  tuft(800, 608, 36, '#3c3058'),
];

export default {
  square: { x: 350, y: 40, side: 550 },
  light: '#ffb888',
  lightShare: 0.12,
  shade: '#34184c',
  draw: () => [
    heavens(),
    sea(),
    shore(),
    headland(),
    lighthouse(),
    atSea(),
    shack(),
    surfboard(646, 412, -8, '#f04c68', part('board-stripe', CREAM, false)),
    count('boards', surfboard(836, 420, 6, '#ffe070', '#24689c'), false),
    palms(),
    lanterns(),
    kiteFlier(),
    sandcastle(),
    builder(),
    lounge(),
    rockPool(),
    marram(),
  ],
} satisfies Picture;
