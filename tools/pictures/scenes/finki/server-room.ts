import {
  alpha,
  circle,
  clip,
  cloud,
  count,
  curve,
  darker,
  dice,
  ellipse,
  glow,
  gone,
  lettering,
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
  radial,
  recoloured,
  rect,
  resized,
  shadow,
  SKINS,
  stroke,
  swapped,
  times,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';
import { perspective } from '../../kit/space';
import { bookRow, code, mug, note, sleepingCat, wallClock } from '../../kit/study';

const HALL = perspective([450, 270], 530, 520);
const RACK_HEIGHT = 390;
const CEILING = 530;
const FAR_WALL = 680;
const DEEP = '#0e1438';
const ICE = '#7fe8ff';
const AMBER = '#ffc65c';
const PAPER = '#f2f8ff';
const LAMPS = ['#6cffb0', ICE, '#6cffb0', AMBER, '#ff7ab0'];
const CABLES = ['#ffc63c', '#ff6a8c', '#4cd8f0', '#7ce890', '#ff9a4c'];
const PERCHED = { shadow: false };

function shell(): Art {
  return [
    rect(0, 0, 900, 400, linear(['#1a2258', '#2c4c94', '#24488c'])),
    HALL.level([-700, CEILING, 0], 2300, FAR_WALL, linear(['#171d50', '#284488'])),
    times(7, (index) => HALL.box([-700, CEILING - 16, 620 - index * 100], [2300, 16, 14], '#2c3c80')),
    HALL.level([-700, 0, -130], 2300, FAR_WALL + 130, linear(['#6cc4e4', '#3c78bc', '#253c88'])),
    times(15, (index) =>
      HALL.edge(
        [
          [-197 + index * 86.5, 0, -130],
          [-197 + index * 86.5, 0, FAR_WALL],
        ],
        alpha(DEEP, 0.3),
        1.3,
      ),
    ),
    times(10, (index) =>
      HALL.edge(
        [
          [-700, 0, index * 80 - 80],
          [1600, 0, index * 80 - 80],
        ],
        alpha(DEEP, 0.3),
        1.3,
      ),
    ),
    [236, 656].map((x) => HALL.level([x, 0, -130], 8, FAR_WALL + 130, alpha(AMBER, 0.7))),
    ellipse(450, 470, 230, 70, radial([alpha('#d8faff', 0.5), alpha(ICE, 0)])),
  ];
}

function statusWall(): Art {
  const pulse = part('pulse', 'M372 222h14l7-22 9 34 8-26 6 14h10l6-12 6 12h10', 'M372 222h76');
  return [
    glow(450, 230, 190, ICE, 0.6),
    rect(358, 180, 184, 72, DEEP, 4),
    rect(362, 184, 94, 64, '#17407c', 2),
    rect(460, 184, 78, 64, '#17407c', 2),
    stroke(pulse, '#8cffc0', 3.5),
    times(count('load-bars', 4, 2), (index) =>
      rect(466 + index * 17, 226 - index * 11, 14, 17 + index * 11, index < 3 ? ICE : AMBER, 2),
    ),
  ];
}

function doorway(): Art {
  return [
    polygon([416, 383, 484, 383, 540, 500, 372, 500], linear([alpha('#ffe4a0', 0.9), alpha(AMBER, 0)])),
    glow(450, 330, 100, AMBER, 0.6),
    rect(410, 268, 80, 115, DEEP, 2),
    rect(416, 274, 68, 109, linear(['#fff2c0', '#ffc468'])),
    polygon([484, 274, 504, 266, 504, 394, 484, 383], '#4668b0'),
    polygon([489, 288, 499, 285, 499, 320, 489, 320], '#ffe4a0'),
    person(448, 384, 84, {
      pose: 'hold',
      top: '#d9484c',
      hairstyle: 'bun',
      flip: mirrored('visitor'),
      holding: prop('pizza', 0, 2, 26, PERCHED),
    }),
    gone('extinguisher', prop('fire-extinguisher', 384, 388, 44)),
    wallClock(382, 288, 17, '#4668b0', 2),
  ];
}

/** One cabinet in a row whose doors face the aisle at x. */
function aisleRack(x: number, z: number): Art {
  const haze = (colour: Colour): Colour => mix(colour, '#4c9cd8', z / 1000);
  const units = times(10, (row) => {
    const random = dice('unit', x, z, row);
    const y = 18 + row * 36;
    return [
      HALL.side([x, y, z + 9], 80, 30, haze(random.pick(['#34488c', '#2a3a78', '#4c68ac']))),
      HALL.side([x, y + 9, z + 54], 30, 12, haze('#18204c')),
      times(3, (lamp) => HALL.side([x, y + 12, z + 15 + lamp * 12], 7, 7, random.pick(LAMPS))),
    ];
  });
  return [
    HALL.level([x < 450 ? x : x - 34, 0, z], 34, 98, alpha(DEEP, 0.25)),
    HALL.side([x, 0, z], 98, RACK_HEIGHT, haze('#141b48')),
    units,
    HALL.side([x, 0, z], 10, RACK_HEIGHT, alpha(ICE, 0.2)),
    HALL.side([x, 0, z + 3], 3, RACK_HEIGHT, '#a8f4ff'),
    HALL.side([x, -90, z], 7, 90, linear([alpha(ICE, 0.6), alpha(ICE, 0)])),
    HALL.side([x, RACK_HEIGHT - 6, z], 98, 6, haze('#5c7cc8')),
  ];
}

function overhead(): Art {
  const tray = (x: number): Art => [
    CABLES.map((colour, index) =>
      HALL.edge(
        [
          [x + 10 + index * 11, 462, -160],
          [x + 10 + index * 11, 462, FAR_WALL],
        ],
        darker(colour, 0.15),
        4,
      ),
    ),
    times(14, (rung) => HALL.level([x, 458, rung * 60 - 130], 64, 8, '#4c64a8')),
    [x, x + 64].map((rail) => HALL.side([rail, 456, -160], FAR_WALL + 160, 9, '#6c88cc')),
  ];
  const light = (z: number): Art => [
    glow(...HALL.point(450, 500, z + 25), 130 - z / 7, ICE, 0.45),
    HALL.box([384, 500, z], [132, 18, 52], '#5c7cc8'),
    HALL.level([390, 500, z + 4], 120, 44, '#eaffff'),
  ];
  return [[520, 320, 140].map(light), tray(214), tray(622)];
}

function airDucts(): Art {
  return [-40, 850].map((x) => [
    HALL.box([x, 456, -60], [90, 60, FAR_WALL + 60], '#4c6cb4'),
    times(9, (joint) =>
      HALL.edge(
        [
          [x, 516, joint * 80],
          [x, 456, joint * 80],
          [x + 90, 456, joint * 80],
          [x + 90, 516, joint * 80],
        ],
        '#243474',
        2,
      ),
    ),
  ]);
}

function securityCamera(): Art {
  const camera = [
    rect(-22, -10, 42, 20, PAPER, 5),
    rect(18, -7, 9, 14, '#8ca8dc', 2),
    rect(-22, 4, 42, 6, '#b4c8ec', 3),
    circle(-12, -2, 3, '#ff4c60'),
  ];
  return [
    line([322, 0, 322, 44], '#8ca4e0', 4),
    place(322, 50, place(0, 0, camera, { turn: 24 }), { flip: mirrored('camera') }),
  ];
}

function hangingSign(): Art {
  return [
    stroke('M384 0V20M516 0V20', '#8ca4e0', 2),
    rect(364, 16, 172, 42, ICE, 9),
    rect(367, 19, 166, 36, '#1c2c74', 7),
    lettering('ФИНКИ', 376, 46, 25, PAPER, { align: 'left' }),
    part('sign-cloud', cloud(504, 46, 48, { shade: ICE }), false),
  ];
}

function chassis(y: number, height: number, colour: Colour, fittings: Art): Art {
  return place(0, y, [
    rect(0, 0, 148, height, colour, 3),
    rect(0, 0, 148, 3, mix(colour, ICE, 0.4), 1.5),
    [4, 144].map((x) => circle(x, height / 2, 1.6, PAPER)),
    fittings,
  ]);
}

const drives = (bays: number): Art => [
  rect(9, 7, 130, 36, DEEP, 2),
  times(bays, (bay) => [
    rect(11 + bay * 21.3, 9, 19, 32, '#8ca8dc', 2),
    rect(14 + bay * 21.3, 13, 13, 14, '#4c64a8', 1),
    circle(20.5 + bay * 21.3, 34, 2.6, '#8cffc0'),
  ]),
];

const fan = (x: number, blades: number, colour: Colour): Art =>
  place(x, 27, [
    circle(0, 0, 22, colour),
    circle(0, 0, 19.5, DEEP),
    times(blades, (blade) =>
      place(0, 0, path('M0 0Q-13-10-3-18Q8-17 0 0Z', colour), { turn: (blade * 360) / blades }),
    ),
    circle(0, 0, 4.5, PAPER),
  ]);

const ports = (): Art =>
  times(10, (port) => [rect(11 + port * 13, 11, 9, 9, DEEP, 1), rect(13 + port * 13, 6, 5, 2.5, '#8cffc0')]);

const lamps = (lit: number, colour: Colour): Art =>
  times(6, (index) => circle(22 + index * 21, 14, 7.5, index < lit ? colour : DEEP));

function cabinet(x: number, units: Art): Art {
  return [
    rect(x, 530, 176, 50, linear([alpha(DEEP, 0.55), alpha(DEEP, 0)])),
    rect(x, 140, 176, RACK_HEIGHT, '#1f2a62', 4),
    rect(x, 140, 176, 7, '#6c88cc', 3),
    rect(x + 10, 154, 156, 364, DEEP, 3),
    place(x + 14, 158, units),
  ];
}

function networkRack(): Art {
  const patch = (colour: Colour, from: number, to: number, sag: number): Art => [
    stroke(
      `M${15 + from * 13} 70C${(from > to ? 34 : -4) + from * 13} ${180 + sag} ${15 + to * 13} ${180 + sag} ${15 + to * 13} 132`,
      colour,
      4.5,
    ),
    rect(11 + from * 13, 65, 9, 10, colour, 1),
    rect(11 + to * 13, 127, 9, 10, colour, 1),
  ];
  return cabinet(12, [
    chassis(0, 50, '#3c5098', drives(count('drives', 6, 4))),
    chassis(54, 28, '#5068b0', ports()),
    chassis(
      86,
      26,
      '#2a3a78',
      times(16, (slot) => rect(12 + slot * 8, 7, 3, 14, DEEP)),
    ),
    chassis(116, 28, '#5068b0', ports()),
    chassis(148, 40, '#2a3a78', false),
    chassis(192, 54, '#3c5098', [
      fan(30, 5, ICE),
      fan(74, count('fan-blades', 5, 2), ICE),
      fan(118, 5, recoloured('fan', ICE, '#c83c78')),
    ]),
    chassis(250, 28, '#2a3a78', lamps(count('green-lamps', 5, 3), '#8cffc0')),
    chassis(282, 72, '#3c5098', place(0, 10, drives(6))),
    patch('#ff6a8c', 0, 2, 0),
    patch('#4cd8f0', 3, 1, 14),
    patch('#7ce890', 4, 6, 14),
    part('patch-lead', patch('#ffd84c', 9, 7, 14), false),
    patch('#ff9a4c', 6, 4, 0),
  ]);
}

function storageRack(): Art {
  const reel = (x: number, colour: Colour): Art => [
    circle(x, 36, 28, colour),
    circle(x, 36, 6, DEEP),
    times(3, (hole) => place(x, 36, ellipse(0, -16, 7, 6, '#2a3a78'), { turn: hole * 120 + x })),
  ];
  const face = [
    rect(10, 8, 84, 58, '#0c3c48', 6),
    [38, 66].map((x) => rect(x - 5, 18, 10, 16, '#8cffc0', 4)),
    stroke(part('smile', 'M32 44Q52 64 72 44', 'M32 56Q52 36 72 56'), '#8cffc0', 5),
  ];
  return cabinet(712, [
    chassis(0, 74, '#3c5098', [
      reel(40, '#c8dcf8'),
      gone('reel', [line([40, 65, 108, 65], AMBER, 2), reel(108, '#c8dcf8')]),
    ]),
    chassis(78, 28, '#2a3a78', lamps(count('amber-lamps', 4, 6), AMBER)),
    chassis(110, 74, '#5068b0', [
      face,
      circle(118, 24, 11, '#ff6a8c'),
      circle(118, 52, 9, PAPER),
      line([118, 52, 123, 46], DEEP, 2),
    ]),
    chassis(188, 50, '#3c5098', drives(6)),
    chassis(242, 28, '#5068b0', ports()),
    chassis(274, 80, '#2a3a78', [
      rect(12, 12, 66, 30, DEEP, 3),
      lettering(part('temperature', '18°', '42°'), 45, 36, 26, ICE),
      times(4, (slot) => rect(12, 50 + slot * 7, 124, 3, DEEP)),
    ]),
    gone('note', note(114, 304, 36, '#ffe566', lettering('!', 0, 15, 34, '#c8383c'))),
  ]);
}

function rackTops(): Art {
  return [
    glow(100, 110, 110, '#ffb070', 0.35),
    sleepingCat(84, 141, 112, '#e8e4f0', {
      stripes: part('cat-stripes', true, false),
      awake: part('cat-eyes', false, true),
    }),
    gone('mug', mug(164, 141, 32, AMBER)),
    glow(790, 110, 110, ICE, 0.25),
    [0, 1, 2]
      .slice(0, count('aerials', 3, 2))
      .map((index) => line([738 + index * 24, 124, 728 + index * 34, 80], PAPER, 5)),
    rect(724, 120, 76, 20, '#d8e4f8', 6),
    times(5, (index) => circle(738 + index * 12, 131, 2.4, '#20b070')),
    prop('snowman-without-snow', 846, 142, resized('snowman', 66, 48)),
    stroke('M566 0V72', alpha(PAPER, 0.6), 1),
    gone('spider', prop('spider', 566, 100, 36, { ...PERCHED, tint: ['#ffd8f0', 0.65] })),
  ];
}

function technician(): Art {
  const lead = [stroke('M0 0Q-4 30 12 34Q26 30 30-16', AMBER, 3), rect(26, -23, 9, 9, PAPER, 2)];
  return [
    shadow(566, 460, 90),
    line([572, 356, 598, 452], '#b8682c', 5),
    stroke('M554 356L534 462M578 356L566 464', '#ffa83c', 5),
    times(4, (step) =>
      line([550 - step * 4.4, 378 + step * 23, 575 - step * 2.6, 379 + step * 23], '#ffc878', 4),
    ),
    rect(546, 351, 40, 7, '#ffc878', 2),
    person(566, 352, 112, {
      pose: 'point',
      top: recoloured('shirt', '#ffe08c', '#c8385c'),
      bottom: '#6c9ce0',
      skin: SKINS.tan,
      hat: part('cap', 'cap', false),
      hatColour: PAPER,
      holding: lead,
    }),
  ];
}

function trolley(): Art {
  const steel = '#9cb4e4';
  return [
    HALL.level([232, 0, 110], 130, 70, alpha(DEEP, 0.3)),
    [240, 346].map((x) =>
      [170, 112].map((z) => [
        HALL.box([x, 12, z], [5, 100, 5], steel),
        circle(...HALL.point(x + 2, 7, z), 6, DEEP),
      ]),
    ),
    HALL.box([236, 24, 110], [118, 7, 66], steel),
    gone('manuals', bookRow(286, 457, 6, 42)),
    HALL.box([236, 104, 110], [118, 7, 66], steel),
    HALL.box([252, 111, 122], [84, 76, 50], '#ece0c4'),
    HALL.decal([259, 180, 122], 'front', [
      rect(0, 0, 70, 52, '#12303c', 7),
      code(6, 7, 62, count('terminal', 5, 2), 8.4),
      rect(44, 59, 24, 4, '#8c8478'),
    ]),
  ];
}

function hatch(): Art {
  const hole = HALL.level([408, 0, -80], 130, 84, linear(['#a048a0', '#2a1450']));
  return [
    glow(480, 548, 120, '#ff8cd0', 0.4),
    hole,
    clip(hole, [
      HALL.front([408, -20, 4], 130, 20, '#241850'),
      CABLES.map((colour, index) =>
        curve(
          [396, 548 + index * 6, 450, 554 + index * 5, 500, 544 + index * 7, 560, 550 + index * 6],
          colour,
          4,
        ),
      ),
    ]),
    HALL.edge(
      [
        [408, 0, -80],
        [408, 0, 4],
        [538, 0, 4],
        [538, 0, -80],
        [408, 0, -80],
      ],
      '#a8c8f0',
      3,
    ),
    curve([430, 556, 402, 526, 360, 540, 330, 560, 280, 556, 240, 566], AMBER, 4.5),
    gone('mouse', prop('mouse', 378, 580, 48, { flip: true })),
    prop(swapped('snack', 'cheese-wedge', 'cookie'), 326, 586, 34),
  ];
}

function spool(): Art {
  const wire = recoloured('spool', AMBER, '#3a58c8');
  return [
    shadow(216, 582, 110),
    ellipse(214, 576, 44, 13, '#8a5c48'),
    ellipse(214, 572, 44, 13, '#c8946c'),
    times(6, (turn) => [
      ellipse(214, 568 - turn * 6, 31, 10, darker(wire, 0.3)),
      ellipse(214, 566 - turn * 6, 31, 10, wire),
    ]),
    ellipse(214, 532, 44, 13, '#8a5c48'),
    ellipse(214, 528, 44, 13, '#dcac80'),
    ellipse(214, 528, 9, 3, DEEP),
  ];
}

function penguins(): Art {
  const scarf = [stroke('M34 52Q58 64 82 46', '#ff4c60', 13), stroke('M76 52L92 82', '#ff4c60', 12)];
  return [
    prop('penguin', 414, 494, 72, { flip: mirrored('penguin'), over: scarf }),
    times(count('chicks', 2, 1), (index) =>
      prop('penguin', 462 + index * 36, 486 - index * 8, 44 - index * 4),
    ),
  ];
}

function supplies(): Art {
  return [
    HALL.level([598, 0, -72], 100, 62, alpha(DEEP, 0.45)),
    HALL.box([604, 0, -64], [80, 58, 52], '#d09c64'),
    HALL.level([636, 58, -64], 16, 52, '#f4e0b8'),
    part(
      'arrows',
      [653, 689].map((x) => path(`M${x} 516l12 16h-7v20h-10v-20h-7Z`, '#6a3c34')),
      false,
    ),
    prop('toolbox', 664, 495, resized('toolbox', 54, 40)),
    gone('cone', [
      shadow(586, 574, 56),
      rect(562, 566, 48, 8, '#d8582c', 3),
      polygon([569, 567, 582, 514, 590, 514, 603, 567], linear(['#ffa04c', '#f0682c'], [1, 0])),
      polygon([574, 546, 577.5, 532, 594.5, 532, 598, 546], PAPER),
    ]),
    gone(
      'disk',
      HALL.decal([742, 0, -66], 'level', prop('floppy-disk', 0, 0, 44, { ...PERCHED, tint: [PAPER, 0.35] })),
    ),
  ];
}

function frame(): Art {
  const dark = '#0a0e2c';
  return [
    ['M-10 70Q90 80 170-10', 'M-10 30Q120 70 240-10', 'M910 64Q800 70 740-10', 'M910 26Q790 60 680-10'].map(
      (sag) => [stroke(sag, dark, 9), place(0, 2, stroke(sag, '#2c3c80', 2))],
    ),
    [
      'M-10 560Q70 530 130 610',
      'M-10 584Q50 552 96 610',
      'M910 550Q830 540 800 610',
      'M910 576Q850 566 834 610',
    ].map((loop) => [place(0, -2, stroke(loop, '#3c58a8', 13)), stroke(loop, dark, 13)]),
  ];
}

export default {
  square: { x: 330, y: 20, side: 560 },
  light: '#b0e8ff',
  lightShare: 0.12,
  shade: DEEP,
  draw: () => [
    shell(),
    statusWall(),
    doorway(),
    airDucts(),
    overhead(),
    securityCamera(),
    times(6, (index) => [188, 712].map((x) => aisleRack(x, 500 - index * 100))),
    hangingSign(),
    networkRack(),
    storageRack(),
    rackTops(),
    technician(),
    trolley(),
    penguins(),
    hatch(),
    spool(),
    supplies(),
    frame(),
  ],
} satisfies Picture;
