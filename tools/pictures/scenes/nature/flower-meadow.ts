import {
  alpha,
  blob,
  circle,
  clip,
  cloud,
  count,
  curve,
  darker,
  ellipse,
  flower,
  gone,
  grass,
  hill,
  leaf,
  lighter,
  line,
  linear,
  markup,
  mirrored,
  mix,
  pairs,
  part,
  path,
  place,
  polygon,
  prop,
  radial,
  recoloured,
  rect,
  resized,
  rock,
  scatter,
  shadow,
  sky,
  stroke,
  sun,
  swapped,
  times,
  tones,
  tree,
  tuft,
  type Area,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';
import { mushroom } from '../../kit/woodland';

const GREEN = tones('#4c9c3c');
const POPPY = tones('#f0382c');
const LEATHER = tones('#b06c38');
const INK = '#34243c';
const BLUE_WINGS = '#4bdaff #3ed4ff #11bfff #00b7ff #11a3fc #46d8ff #3ad2ff #25c8ff #07baff #2fc0fd #0ca1fb';
const ORANGE_WINGS = Object.fromEntries(
  BLUE_WINGS.split(' ').map((blue, index) => [blue, index % 5 < 2 ? '#ffb030' : '#ff8420']),
);
const ALOFT = { shadow: false };

const around = (copies: number, draw: (index: number) => Art, shown = copies): Art =>
  times(shown, (index) => place(0, 0, draw(index), { turn: (index * 360) / copies }));

/** Tilts a flower's face away from the eye. */
const tilted = (share: number, art: Art): Art => `<g transform="scale(1 ${share})">${markup(art)}</g>`;

function stem(points: number[], width = 7): Art {
  return [curve(points, GREEN.dark, width), place(-width * 0.18, 0, curve(points, GREEN.light, width * 0.4))];
}

function blade(x: number, y: number, height: number, lean: number, colour: Colour): Art {
  const [half, tip] = [2 + height * 0.032, `${lean} ${-height}`];
  return place(x, y, [
    path(
      `M${-half} 0Q${-half * 1.4} ${-height * 0.65} ${tip}Q${half * 1.6} ${-height * 0.6} ${half} 0Z`,
      colour,
    ),
    height > 90 &&
      path(`M0 0Q0 ${-height * 0.63} ${tip}Q${half * 1.6} ${-height * 0.6} ${half} 0Z`, darker(colour, 0.12)),
  ]);
}

const sward = (area: Area, blades: number, height: number, colours: readonly Colour[]): Art =>
  scatter('sward', blades, area, (x, y, random) =>
    blade(x, y, height * random.between(0.5, 1), height * random.between(-0.35, 0.35), random.pick(colours)),
  );

function broadLeaf(x: number, y: number, length: number, turn: number, colour: Colour = GREEN.base): Art {
  return place(
    x,
    y,
    [
      path('M0 0C-30-24-24-70 0-100C24-70 30-24 0 0Z', lighter(colour, 0.12)),
      path('M0-100C24-70 30-24 0 0Z', darker(colour, 0.12)),
      stroke('M0 0V-88M-14-36L0-20L14-36M-14-56L0-40L14-56M-9-73L0-60L9-73', lighter(colour, 0.36), 1.3),
    ],
    { scale: length / 100, turn },
  );
}

function daisy(
  x: number,
  y: number,
  radius: number,
  turn: number,
  { petals = 16, colour = '#ffffff', heart = '#ffc428' } = {},
): Art {
  const petal = (fill: Colour): Art => [
    path('M-2-10C-10-34-8-50 0-50C8-50 10-34 2-10Z', fill),
    line([0, -14, 0, -32], darker(fill, 0.12), 1),
  ];
  return place(
    x,
    y,
    tilted(0.8, [
      place(
        0,
        2,
        around(16, () => petal(mix(colour, '#7c88c8', 0.3)), petals),
        { turn: 11 },
      ),
      around(16, () => petal(colour), petals),
      circle(0, 1, 15, mix(heart, '#b04810', 0.4)),
      circle(-1, -2, 13, heart),
      around(7, () => circle(0, -7, 1.3, lighter(heart, 0.6))),
    ]),
    { scale: radius / 50, turn },
  );
}

function poppy(x: number, y: number, radius: number, turn: number, stamens = true): Art {
  const petal = (fill: Colour): Art => [
    blob(
      [0, 4, -30, -14, -38, -36, -20, -48, -4, -47, 14, -52, 36, -38, 30, -14],
      linear([lighter(fill, 0.12), fill, darker(fill, 0.3)]),
    ),
    stroke('M-6-14Q-14-26-18-38M2-16V-40M9-14Q18-24 22-36', darker(fill, 0.13), 1),
  ];
  return place(
    x,
    y,
    tilted(0.86, [
      place(
        0,
        0,
        around(3, () => petal('#dc2430')),
        { turn: 60, scale: 1.06 },
      ),
      place(
        0,
        0,
        around(3, (index) => petal(index === 0 ? '#ff5c3c' : POPPY.base)),
        { scale: 0.84 },
      ),
      circle(0, 0, 24, radial(['#6c1030', [0.5, '#8c1430'], alpha('#8c1430', 0)])),
      stamens &&
        around(14, (index) => [
          line([0, -6, 0, -15], INK, 0.9),
          circle(0, -16 - (index % 2) * 3, 2.1, '#ffe8a0'),
        ]),
      circle(0, 0, 8.5, '#9cc060'),
      around(7, () => line([0, 0, 0, -7], '#4c6c3c', 1.2)),
    ]),
    { scale: radius / 50, turn },
  );
}

function cornflower(x: number, y: number, radius: number, colour: Colour = '#3c64e8'): Art {
  const floret = (fill: Colour): Art =>
    polygon([0, 0, -5, -26, -15, -42, -7, -40, -5, -50, 0, -42, 6, -50, 7, -40, 15, -42, 5, -26], fill);
  return place(
    x,
    y,
    [
      around(9, () => floret(colour)),
      place(
        0,
        0,
        around(9, () => floret(lighter(colour, 0.25))),
        { scale: 0.62, turn: 20 },
      ),
      circle(0, 0, 11, '#4c2c94'),
      around(6, () => circle(0, -6, 1.8, '#e0c8ff')),
    ],
    { scale: radius / 50 },
  );
}

function lupin(x: number, top: number, length: number, lean: number, colour: Colour): Art {
  const whorls = times(11, (row) => {
    const [y, half, tone] = [
      length * (1 - row / 11) ** 1.15,
      length * (0.15 - row * 0.012),
      lighter(colour, row * 0.035),
    ];
    return [
      [-1, 1].map((side) =>
        ellipse(side * half * 0.8, y - 2, half * 0.55, half * 0.42 + 1.5, darker(tone, 0.1)),
      ),
      ellipse(row % 2 ? 2 : -2, y, half * 0.55, half * 0.46 + 1.5, lighter(tone, 0.18)),
    ];
  });
  return place(x, top, [line([0, 0, 0, 480 - top], '#78b860', 4), whorls], { turn: lean });
}

function barley(x: number, top: number, lean: number): Art {
  const ear = times(6, (row) =>
    [-1, 1].map((side) => [
      line([0, 12 + row * 11, side * 15, row * 11 - 22], '#e8cc70', 0.9),
      leaf(
        0,
        14 + row * 11,
        14 + row,
        side * 42,
        mix(side < 0 ? '#ffe488' : '#e8c058', '#b88830', (row % 2) * 0.35),
      ),
    ]),
  );
  return place(x, top, [line([0, 60, 0, 480 - top], '#b8c458', 3), ear], { turn: lean });
}

/** The flowers a few steps off, paler than those at hand. */
function thicket(): Art {
  const greens = ['#80c46c', '#6cb868', '#94d070'];
  return [
    sward([-10, 470, 340, 10], 34, 300, greens),
    sward([640, 470, 270, 10], 60, 340, ['#58ac68', '#489c64', '#6cb868']),
    lupin(20, 110, 110, -3, '#b498ec'),
    lupin(214, 226, 90, 4, '#b498ec'),
    lupin(604, 236, 104, -5, '#f490c0'),
    lupin(724, 140, 96, 3, '#f490c0'),
    lupin(416, 286, 64, 5, '#b498ec'),
    barley(346, 130, 9),
    barley(770, 130, 4),
    barley(100, 206, -5),
    pairs([322, 318, 262, 306, 566, 350, 676, 392, 96, 398, 860, 392]).map(([x, y]) => [
      line([x, y, x + 6, 480], '#68ac50', 3),
      place(
        x,
        y,
        tilted(0.8, [
          around(5, () => circle(0, -10, 9.5, '#ffd834')),
          circle(0, 0, 9, '#f8b828'),
          circle(0, 0, 4, '#90b040'),
        ]),
        { turn: (x % 50) - 25 },
      ),
    ]),
  ];
}

function windmill(): Art {
  const sail = [
    line([0, 0, 0, -46], '#5c4050', 2.5),
    rect(1, -46, 12, 35, '#6c5468'),
    stroke('M7-45V-12M2-37H12M2-29H12M2-20H12', '#fff6e0', 0.9),
  ];
  return place(508, 306, [
    polygon([-20, 0, -12, -58, 12, -58, 20, 0], '#fff6e8'),
    polygon([8, 0, 4, -58, 12, -58, 20, 0], '#d8d0dc'),
    path('M-15-57Q0-86 15-57Z', '#d8604c'),
    path('M-8 0V-12a5 5 0 0 1 10 0V0Z', '#7c5c60'),
    place(0, -60, [around(4, () => sail, count('sails', 4, 3)), circle(0, 0, 3.5, '#5c4050')], { turn: 38 }),
  ]);
}

function distance(): Art {
  return [
    sky(['#38a8e0', '#98dcf0', '#f4fce0'], 340),
    sun(452, 96, 26, '#fffce0'),
    cloud(450, 262, 130),
    cloud(590, 270, 90),
    hill([0, 300, 200, 276, 420, 304, 680, 274, 900, 296], '#a8d4c4'),
    hill([0, 330, 300, 322, 510, 300, 760, 322, 900, 316], '#c0e084', '#8cc860'),
    tree(430, 312, 44, '#78b870'),
    tree(572, 308, 36, '#78b870'),
    tree(598, 312, 28, '#88c074'),
    windmill(),
    hill([0, 336, 300, 340, 600, 352, 900, 334], '#b4d860', '#2c7840'),
    scatter('far-flowers', 170, [0, 342, 900, 60], (x, y, random) =>
      ellipse(
        x,
        y,
        1.6 + (y - 340) * 0.06,
        1.2 + (y - 340) * 0.04,
        random.pick(['#f86850', '#ffffff', '#ffe060', '#f86850']),
      ),
    ),
    thicket(),
    sward([0, 430, 900, 30], 110, 84, ['#9cd060', '#88c45c', '#b0dc6c']),
    scatter('mid-flowers', 30, [0, 376, 900, 56], (x, y, random) =>
      flower(x, y + 34, random.between(36, 48), random.pick(['#ffe880', '#f8b0d0', '#f4fce8', '#b8b0f8']), {
        stem: '#70b454',
      }),
    ),
    sward([0, 500, 900, 30], 100, 110, ['#58a848', '#6cb850', '#489848']),
    hill([0, 520, 240, 512, 520, 506, 900, 520], '#e0b878', '#8c6040'),
    scatter('grit', 60, [0, 524, 900, 70], (x, y, random) =>
      ellipse(x, y, random.between(2, 7), 2, random.pick(['#d8b47c', '#7c5438'])),
    ),
    grass([0, 514, 900, 10], 40, 30, ['#489848', '#38843c']),
  ];
}

function poppies(): Art {
  return [
    stem([96, 600, 108, 400, 146, 130], 9),
    stem([60, 600, 52, 420, 54, 290]),
    stem([150, 540, 210, 300, 250, 110, 278, 66, 302, 84], 5),
    gone(
      'bud',
      place(
        306,
        102,
        [
          ellipse(0, 0, 14, 21, GREEN.dark),
          ellipse(-3, -1, 9, 18, GREEN.base),
          path('M3-2Q10 10 3 21Q-3 12 3-2Z', POPPY.base),
        ],
        { turn: -14 },
      ),
    ),
    broadLeaf(112, 366, 120, 62),
    poppy(142, 122, 98, -14, part('stamens', true, false)),
    poppy(52, 280, 58, -30),
    prop('bug', 172, 340, 58, {
      ...ALOFT,
      turn: -20,
      flip: mirrored('caterpillar', true),
      colours: { '#b7d019': '#ffd83c', '#70853c': '#7c4020' },
    }),
    part(
      'dewdrop',
      [circle(94, 104, 10, '#ffd4d0'), circle(96, 106, 7, '#ff9c90'), circle(91, 100, 3, '#ffffff')],
      false,
    ),
  ];
}

function daisies(): Art {
  return [
    stem([270, 516, 284, 380, 292, 226]),
    stem([240, 540, 236, 440, 226, 384], 5),
    stem([330, 520, 356, 420, 372, 340], 5),
    broadLeaf(278, 450, 70, 48),
    daisy(294, 220, 70, 12, { petals: count('petals', 16, 14) }),
    gone('ladybird', prop('lady-beetle', 330, 252, 42, { ...ALOFT, turn: -20 })),
    daisy(226, 392, 42, -18, { colour: '#ffc0dc', heart: recoloured('daisy-heart', '#ffd840', '#7c2c5c') }),
    cornflower(372, 334, 34, recoloured('cornflower', '#3c54d8', '#ff9cc8')),
  ];
}

function dandelion(): Art {
  const seed = (length: number): Art => [
    line([0, -6, 0, -length], alpha('#ffffff', 0.85), 1),
    stroke(
      `M-7 ${-length - 5}L0 ${-length}L7 ${-length - 5}M-3 ${-length - 8}L0 ${-length}L3 ${-length - 8}`,
      '#ffffff',
      1.3,
    ),
  ];
  const drifting = (x: number, y: number, turn: number): Art =>
    place(
      x,
      y,
      [
        line([0, 0, 0, -22], '#ffffff', 1.8),
        path('M0-20L-15-29Q0-42 15-29Z', alpha('#ffffff', 0.7)),
        stroke('M-15-29L0-20L15-29M-8-34L0-20L8-34M0-20V-36', '#ffffff', 1.5),
        ellipse(0, 3, 2.6, 6, '#7c5030'),
      ],
      { turn },
    );
  return [
    stem([650, 520, 640, 340, 656, 140], 6),
    place(656, 128, [
      circle(0, 0, 64, radial([alpha('#ffffff', 0.15), [0.8, alpha('#ffffff', 0.5)], alpha('#ffffff', 0.1)])),
      around(26, () => seed(54)),
      place(
        0,
        0,
        around(17, () => seed(38)),
        { turn: 8 },
      ),
      around(10, () => seed(22)),
      circle(0, 0, 10, '#a08050'),
      circle(-2, -2, 6, '#d0b478'),
    ]),
    drifting(566, 96, -24),
    count('seeds', drifting(548, 50, -36), false),
    drifting(612, 48, -10),
  ];
}

function bellflowers(): Art {
  const bell = (x: number, y: number, turn: number, colour: Colour): Art =>
    place(
      x,
      y,
      [
        line([0, -2, 0, 10], GREEN.dark, 3),
        ellipse(0, 52, 21, 6, darker(colour, 0.45)),
        line([0, 50, 0, 62], '#fff0a0', 3),
        path('M0 8C-22 8-12 40-27 53Q-17 55-11 47Q-6 55 0 56Q6 55 11 47Q17 55 27 53C12 40 22 8 0 8Z', colour),
        path('M0 8Q12 20 11 47Q17 55 27 53C12 40 22 8 0 8Z', darker(colour, 0.18)),
        stroke('M-7 16Q-11 26-11 38', lighter(colour, 0.45), 3),
        polygon([-9, 15, 0, 5, 9, 15, 0, 11], GREEN.dark),
      ],
      { turn },
    );
  return [
    stem([872, 600, 880, 300, 858, 120, 816, 56, 766, 44]),
    bell(766, 44, 14, '#8454dc'),
    bell(824, 64, 8, recoloured('bell', '#8454dc', '#fff0f8')),
    count('bells', bell(858, 126, 34, '#7444cc'), false),
    bell(874, 196, -12, '#8454dc'),
  ];
}

function web(): Art {
  const ends = pairs([644, 236, 740, 196, 868, 190, 878, 290, 876, 386, 760, 384, 643, 372, 641, 300]);
  const [hubX, hubY] = [762, 284];
  const thread = alpha('#ffffff', 0.85);
  return [
    ends.map(([x, y]) => line([hubX, hubY, x, y], thread, 1.2)),
    [0.2, 0.36, 0.52, 0.68].map((share) =>
      line(
        [...ends, ...ends.slice(0, 1)].flatMap(([x, y]) => [
          hubX + (x - hubX) * share,
          hubY + (y - hubY) * share,
        ]),
        thread,
        1.1,
      ),
    ),
    line([644, 236, 740, 196, 868, 190], thread, 1.2),
    line([643, 372, 760, 384, 876, 386], thread, 1.2),
    prop('spider', hubX, 306, resized('spider', 44, 62), { ...ALOFT, tint: ['#2c1440', 0.6] }),
  ];
}

function boot(): Art {
  const upper = path('M-92-10Q-100-60-88-146H-6Q-10-92 16-74Q60-72 88-54Q104-38 98-10Z', LEATHER.base);
  return place(478, 548, [
    shadow(6, 0, 250),
    part('chimney', [rect(-32, -196, 14, 40, '#6c7088'), rect(-36, -201, 22, 8, '#484c68', 2)], false),
    upper,
    clip(upper, [
      stroke('M-88-140Q-98-60-90-14', LEATHER.light, 16),
      path('M-24-146Q-26-80 6-58L24-74L0-150Z', LEATHER.dark),
      path('M62-70Q44-44 52-8H110V-70Z', LEATHER.dark),
      stroke('M68-56Q86-50 91-36', LEATHER.light, 4),
      times(16, (index) => line([-88 + index * 12, -17, -83 + index * 12, -17], '#f4d8a0', 1.4)),
    ]),
    times(count('laces', 4, 2), (index) =>
      place(-13 + index * index * 1.9, -128 + index * 18, [stroke('M-9-5L9 5M-9 5L9-5', '#fff0d0', 3.5)], {
        turn: -index * 14,
      }),
    ),
    path('M-96-12H102Q104 0 92 0H-20L-26-5H-44V0H-96Z', '#4c3030'),
    path('M-108-138Q-84-184-46-186Q-8-182 12-138Q-48-150-108-138Z', '#e8b840'),
    stroke(
      'M-94-144L-74-172M-76-147L-62-176M-57-149L-52-178M-38-149L-42-178M-20-147L-32-175M-4-144L-20-168',
      '#b88428',
      2,
    ),
    circle(-56, -108, 17, '#5c3828'),
    circle(-56, -108, 13, recoloured('window', '#fff0a0', '#34486c')),
    stroke('M-56-121V-95M-69-108H-43', '#5c3828', 2.4),
    path('M-78-12V-50a22 22 0 0 1 44 0V-12Z', '#5c3828'),
    path('M-74-12V-50a18 18 0 0 1 36 0V-12Z', '#2c8c9c'),
    stroke('M-62-65V-13M-50-65V-13', '#206878', 1.4),
    circle(-44, -36, 2.6, '#ffe070'),
    part(
      'patch',
      place(
        16,
        -40,
        [
          rect(-16, -12, 32, 24, '#f8dca0', 3),
          stroke('M-9-15V-9M0-15V-9M9-15V-9M-9 9V15M0 9V15M9 9V15', '#5c3828', 1.5),
        ],
        { turn: -8 },
      ),
      false,
    ),
    prop('cricket', 62, -64, 58, { ...ALOFT, turn: 14, flip: mirrored('cricket'), tint: ['#401c10', 0.5] }),
  ]);
}

function strawberry(x: number, y: number, size: number, turn: number, colour: Colour = '#e82838'): Art {
  return place(
    x,
    y,
    [
      path('M0 0C-26-4-20 30 0 42C20 30 26-4 0 0Z', darker(colour, 0.16)),
      path('M0 0C-26-4-20 30 0 42C10 26 16 0 0 0Z', colour),
      pairs([-10, 13, 0, 14, 10, 13, -6, 23, 5, 23, 0, 32]).map(([left, top]) =>
        ellipse(left, top, 1.1, 1.7, '#ffe8a0'),
      ),
      [-105, -150, 150, 105].map((angle) => leaf(0, -1, 15, angle, '#2c7c38')),
    ],
    { scale: size / 42, turn },
  );
}

function strawberries(): Art {
  return [
    stem([790, 560, 770, 450, 730, 418, 700, 438], 4),
    stem([790, 560, 790, 460, 770, 448, 756, 470], 4),
    stem([800, 560, 816, 420], 4),
    [-58, 58, 0].map((turn) => broadLeaf(816, 440, 62, turn, '#2c8440')),
    strawberry(700, 438, 48, 8, recoloured('berry', '#d82034', '#e8f4b0')),
    count('berries', strawberry(756, 470, 42, -4), false),
    place(800, 462, [around(5, () => circle(0, -12, 9.5, '#ffffff')), circle(0, 0, 7, '#ffc428')]),
  ];
}

function groundLife(): Art {
  return [
    rock(170, 546, 120, '#a8a4b4'),
    prop('snail', 168, 484, 70, { ...ALOFT, flip: mirrored('snail', true) }),
    mushroom(282, 540, 62, '#e87828', { spots: part('spots', true, false) }),
    gone('small-mushroom', mushroom(240, 556, 38, '#f8b040', { turn: -8 })),
    prop('mouse', 346, 578, 78, {
      flip: mirrored('mouse', true),
      colours: { '#dfdfdf': '#f4dcbc', '#a8a8a8': '#c09468', '#a9a9a9': '#c09468' },
    }),
    times(count('ants', 3, 2), (index) =>
      prop('ant', 612 + index * 52, 574 - index * 4, 44, { tint: ['#28101c', 0.55] }),
    ),
    part('ant-leaf', broadLeaf(594, 542, 48, 74, '#a8e058'), false),
    part('ant-berry', [circle(674, 538, 12, '#3c44a0'), circle(670, 534, 4, '#98a4e8')], false),
    gone('chestnut', prop('chestnut', 470, 588, 32)),
    tuft(650, 524, 24, GREEN.dark),
    tuft(796, 562, 30, GREEN.dark),
    tuft(326, 526, 26, GREEN.dark),
    tuft(216, 552, 22, GREEN.dark),
    prop(swapped('beetle', 'beetle', 'lady-beetle'), 786, 580, 46, { turn: -30, shadow: false }),
  ];
}

function fliers(): Art {
  return [
    prop('butterfly', 420, 196, 66, { ...ALOFT, turn: mirrored('butterfly') ? 24 : -24 }),
    gone('orange-butterfly', prop('butterfly', 572, 410, 48, { ...ALOFT, turn: 20, colours: ORANGE_WINGS })),
    prop('honeybee', 556, 200, 52, { ...ALOFT, flip: mirrored('bee') }),
    gone('small-bee', prop('honeybee', 368, 70, 44, ALOFT)),
    prop('honeybee', 170, 270, 42, { ...ALOFT, flip: mirrored('poppy-bee') }),
  ];
}

function frame(): Art {
  const dark = ['#1c5840', '#246844', '#144838'];
  return [
    blade(10, 610, 470, -20, '#1c5840'),
    blade(896, 610, 420, 10, '#1c5840'),
    sward([-10, 606, 110, 6], 13, 210, dark),
    sward([836, 606, 70, 6], 9, 190, dark),
    sward([90, 606, 760, 6], 70, 30, dark),
  ];
}

export default {
  square: { x: 20, y: 10, side: 580 },
  light: '#fffce0',
  shade: '#14443c',
  draw: () => [
    distance(),
    web(),
    dandelion(),
    bellflowers(),
    poppies(),
    daisies(),
    strawberries(),
    boot(),
    groundLife(),
    fliers(),
    frame(),
  ],
} satisfies Picture;
