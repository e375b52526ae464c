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
  glow,
  gone,
  grass,
  hill,
  leaf,
  lettering,
  lighter,
  line,
  linear,
  mirrored,
  mix,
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
  scatter,
  shadow,
  SKINS,
  sky,
  stroke,
  swapped,
  times,
  tones,
  tree,
  type Art,
  type Colour,
  type PersonOptions,
  type Picture,
} from '../../kit';
import { pigeon } from '../../kit/skopje';
import { Space, type Triple } from '../../kit/space';
import { mug, sleepingCat, summitCross, wallClock } from '../../kit/study';

const HORIZON = 300;
/** Two-point perspective from the annex's near corner: x runs along its front, z along its end wall. */
const GROUNDS = new Space((x, y, z) => {
  const scale = 620 / (232 + x * 0.74 + z * 0.67);
  return [450 + (x * 0.67 - z * 0.74 - 56) * scale, HORIZON + (45 - y) * scale];
});
const WOOD = tones('#b07844');
const IRON = '#39405e';
const CREAM = '#fff8e6';
const BLUE = '#2f5cb4';
const LAMPLIGHT = '#ffdc94';
const SHADE = '#24386c';
const CAST = alpha(SHADE, 0.27);
const ALOFT = { shadow: false };

/** The low sun is on the left, so end walls are warm and fronts are cool. */
function solid([x, y, z]: Triple, [width, height, depth]: Triple, colour: Colour): Art {
  return [
    y + height < 45 && GROUNDS.level([x, y + height, z], width, depth, lighter(colour, 0.15)),
    y > 45 && GROUNDS.level([x, y, z], width, depth, darker(colour, 0.5)),
    GROUNDS.side([x, y, z], depth, height, lighter(colour, 0.25)),
    GROUNDS.front([x, y, z], width, height, mix(colour, '#3c5098', 0.34)),
  ];
}

/** Letters set one at a time along an end wall, so that they shrink with distance. */
const wallWord = (word: string, [x, y, z]: Triple, size: number, colour: Colour): Art =>
  Array.from(word, (letter, index) =>
    GROUNDS.decal([x, y, z - index * size * 0.88], 'right', lettering(letter, 0, 0, size, colour)),
  );

const longShadow = (x: number, y: number, length: number): Art =>
  place(x, y, ellipse(length * 0.45, 0, length * 0.55, length * 0.055, CAST), { turn: 4 });

const student = (x: number, y: number, options: PersonOptions): Art => {
  const height = (y - HORIZON) * 0.33 + 20;
  return [longShadow(x, y, height), person(x, y, height, options)];
};

function cableCar(x: number, y: number, colour: Colour): Art {
  return place(x, y, [
    line([0, 0, 0, 8], IRON, 1.5),
    rect(-10, 7, 20, 19, colour, 5),
    rect(-7, 10, 14, 7, '#e0f4ff', 2),
  ]);
}

function vodno(): Art {
  return [
    sky(['#3884d8', '#94ccf0', '#fff0d4'], 300),
    glow(0, 130, 320, '#fff4c8', 0.9),
    cloud(520, 92, 100),
    gone('cloud', cloud(570, 36, 76)),
    flock(210, 34, count('flock', 4, 1), '#24386c'),
    hill([380, 260, 520, 204, 660, 170, 760, 186, 910, 230], '#80a8c0', '#d8ecc8'),
    path('M670 170Q650 220 720 260T760 320H910V230L760 186Z', alpha('#3c6098', 0.18)),
    ['M640 174Q590 210 570 270H606Q612 210 640 174Z', 'M700 176Q730 230 800 270H830Q750 226 700 176Z'].map(
      (spur) => path(spur, alpha('#e4f4b8', 0.25)),
    ),
    pines([590, 232, 280, 50], 60, 17, '#6ca4a0'),
    summitCross(656, 171, resized('cross', 56, 34), '#ffffff'),
    line([676, 174, 850, 280], alpha(IRON, 0.7), 1),
    count('cable-cars', cableCar(716, 198, '#c82c30'), false),
    cableCar(770, 231, '#c82c30'),
    times(11, (index) =>
      foliage(570 + index * 34, 312 - ((index * 7) % 22), 32, 34, index % 3 ? '#6cac84' : '#98c880'),
    ),
  ];
}

function grounds(): Art {
  const paving = (left: number, near: number, columns: number, rows: number): Art => [
    GROUNDS.level([left - 1.5, 0, near - 1.5], columns * 10 + 3, rows * 10 + 3, '#c8ac94'),
    times(columns * rows, (index) =>
      GROUNDS.level(
        [left + (index % columns) * 10, 0, near + Math.floor(index / columns) * 10],
        9.5,
        9.5,
        dice('slab', left, index).pick(['#fce8c4', '#f4dcb8', '#f8e4c8', '#e8bc9c']),
      ),
    ),
  ];
  return [
    rect(0, 322, 900, 278, linear(['#c8e078', '#58a448'])),
    times(7, (index) => GROUNDS.level([-112 + index * 18, 0, -100], 9, 260, alpha('#e8f890', 0.2))),
    grass([0, 400, 900, 200], 150, 12, ['#68ac4c', '#acd86c', '#4c9848']),
    place(0, 0, [paving(10, -100, 12, 10), paving(-110, -140, 30, 4)]),
    GROUNDS.face(
      [
        [0, 0, 0],
        [96, 0, -52],
        [300, 0, -52],
        [230, 0, 0],
      ],
      CAST,
    ),
    scatter('dapples', 36, [-20, 556, 400, 50], (x, y, random) =>
      ellipse(x, y, random.between(14, 36), random.between(3, 6), alpha(SHADE, 0.13)),
    ),
    scatter('daisies', 50, [0, 450, 300, 80], (x, y) => circle(x, y, 1.6, CREAM)),
    GROUNDS.face(
      [
        [-160, 0, 170],
        [-110, 0, 120],
        [0, 0, 120],
        [0, 0, 170],
      ],
      CAST,
    ),
  ];
}

/** The older concrete block of the technical faculties, with fins between its windows. */
function oldWing(): Art {
  return [
    solid([-110, 0, 170], [112, 104, 60], '#e8d8c4'),
    times(4, (storey) =>
      GROUNDS.front([-110, 9 + storey * 24, 170], 110, 14, linear(['#385488', '#78a8d0'])),
    ),
    times(9, (index) => solid([-8 - index * 12, 0, 166], [2, 104, 4], '#f0e0c8')),
    solid([-112, 104, 163], [114, 5, 60], '#e8d8c4'),
    tree(14, 412, 170, '#58a84c'),
  ];
}

function endWall(): Art {
  return [
    GROUNDS.side([0, 0, 0], 170, 122, linear(['#fff4d8', '#f8d8a8'])),
    times(5, (joint) =>
      GROUNDS.edge(
        [
          [0, 20 + joint * 20, 0],
          [0, 20 + joint * 20, 170],
        ],
        '#e8c8a0',
        1,
      ),
    ),
    GROUNDS.side([0, 88, 6], 118, 28, BLUE),
    wallWord('ФИНКИ', [0, 94, 105], 23, CREAM),
    GROUNDS.decal(
      [0, 62, 28],
      'right',
      place(0, 0, wallClock(0, 0, 32, '#e0604c', part('clock', 3, 8.5)), { scale: 0.5 }),
    ),
    GROUNDS.decal([0, 62, 88], 'right', [
      stroke('M0-14L-16 0L-24 16M-16 0L-8 16M0-14L16 0L8 16', IRON, 1.6),
      pairs([0, -14, -16, 0, 16, 0, -24, 16, -8, 16, 8, 16]).map(([x, y], index) =>
        circle(x, y, 5.5, index < 3 ? '#e0604c' : '#2f9c94'),
      ),
      count('mural', [line([16, 0, 24, 16], IRON, 1.6), circle(24, 16, 6.5, '#2f9c94')], false),
    ]),
    GROUNDS.side([0, 0, 0], 170, 12, '#c87858'),
  ];
}

function annexFront(): Art {
  const pane = (bay: number, storey: number, fill: string): Art =>
    GROUNDS.front([7 + bay * 22, 42 + storey * 27, 0], 20.5, 18, fill);
  return [
    GROUNDS.front([0, 0, 0], 230, 122, linear(['#b4bcdc', '#d8d0d8'], [1, 0])),
    times(3, (storey) => [
      GROUNDS.front([5.5, 41 + storey * 27, 0], 221, 20, IRON),
      times(10, (bay) =>
        pane(bay, storey, (bay * 3 + storey * 5) % 7 === 3 ? LAMPLIGHT : linear(['#3c74c0', '#a8dcf4'])),
      ),
    ]),
    part('lit-window', pane(2, 2, LAMPLIGHT), false),
    part('blind', pane(4, 0, '#fff4e0'), false),
    part(
      'open-window',
      clip(pane(1, 1, IRON), [
        pane(1, 1, '#242c50'),
        GROUNDS.stand([39, 58, 0], person(0, 0, 27, { pose: 'wave' })),
      ]),
      false,
    ),
    times(3, (storey) => solid([0, 61 + storey * 27, -4], [230, 1.6, 4], '#fff4e0')),
    GROUNDS.front([6, 0, 0], 220, 32, linear(['#e8a860', LAMPLIGHT])),
    GROUNDS.front([6, 26, 0], 220, 6, alpha('#8c4c40', 0.35)),
    times(15, (index) => GROUNDS.front([6 + index * 15.5, 0, 0], 1.4, 32, IRON)),
    GROUNDS.front([54, 3, 0], 29, 23, recoloured('door', '#24488c', '#fff4e0')),
    GROUNDS.front([68, 3, 0], 1, 23, LAMPLIGHT),
    times(3, (step) =>
      solid([38 - step * 3, 2 - step, -10 - step * 4], [62 + step * 6, 1, step ? 4 : 10], '#f0e4d4'),
    ),
    [96, 40].map((x) => solid([x, 0, -20], [2, 31, 2], '#f0e4d4')),
    solid([36, 31, -23], [66, 4, 23], '#ff9830'),
  ];
}

function annex(): Art {
  const panel = (x: number): Art => [
    GROUNDS.edge(
      [
        [x + 9, 122, 2],
        [x + 9, 136, 6],
      ],
      IRON,
      3,
    ),
    GROUNDS.face(
      [
        [x, 126, -2],
        [x + 20, 126, -2],
        [x + 20, 142, 6],
        [x, 142, 6],
      ],
      '#24407c',
    ),
    GROUNDS.edge(
      [
        [x, 134, 2],
        [x + 20, 134, 2],
        [x + 10, 134, 2],
        [x + 10, 142, 6],
        [x + 10, 126, -2],
      ],
      '#8cb4e8',
      1,
    ),
  ];
  return [
    times(count('solar-panels', 3, 2), (index) => panel(66 - index * 26)),
    GROUNDS.stand(
      [170, 123, 0],
      prop('satellite-antenna', 0, 0, 27, { ...ALOFT, flip: mirrored('dish'), tint: [IRON, 0.35] }),
    ),
    endWall(),
    annexFront(),
    GROUNDS.side([-1, 121, -1], 171, 4, CREAM),
    GROUNDS.front([-1, 121, -1], 232, 4, '#8c98c4'),
    [120, 90, 60, 30, 6].map((z, index) =>
      GROUNDS.stand(
        [-6, 0, z],
        place(0, 0, bush(0, 0, 60 + index, index % 2 ? '#e8c83c' : '#4c9c50'), { scale: 0.36 }),
      ),
    ),
  ];
}

/** One of the long prefabricated huts in which many lectures are held. */
function barrack(): Art {
  const window = (z: number): Art => [
    GROUNDS.side([190, 11, z - 1], 15, 15, CREAM),
    GROUNDS.side([190, 12, z], 13, 13, linear(['#3c74c0', '#a8dcf4'])),
    GROUNDS.side([190, 12, z + 6], 1, 13, CREAM),
  ];
  return [
    GROUNDS.side([190, 0, -190], 150, 32, '#f8d888'),
    GROUNDS.side([190, 0, -190], 150, 5, '#b88868'),
    GROUNDS.side([190, 27, -190], 150, 5, CAST),
    [-60, -100, -152, -174].map(window),
    count('barrack-windows', window(-80), false),
    GROUNDS.side([190, 0, -128], 15, 26, recoloured('barrack-door', '#8c3030', '#a8e0d0')),
    GROUNDS.face(
      [
        [186, 31, -190],
        [186, 31, -36],
        [215, 50, -36],
        [215, 50, -190],
      ],
      '#d06848',
    ),
    times(22, (rib) =>
      GROUNDS.edge(
        [
          [186, 31, -38 - rib * 7],
          [215, 50, -38 - rib * 7],
        ],
        '#a84c40',
        1.2,
      ),
    ),
  ];
}

function kiosk(): Art {
  const stripe = recoloured('awning', '#d8403c', '#ffd860');
  const hatch = GROUNDS.front([-71, 11, 0], 28, 14, '#4a3442');
  return [
    GROUNDS.face(
      [
        [-74, 0, 0],
        [-48, 0, -14],
        [-14, 0, -14],
        [-40, 0, 0],
      ],
      CAST,
    ),
    solid([-74, 0, 0], [34, 29, 22], '#38b8a0'),
    times(8, (plank) => GROUNDS.front([-71 + plank * 4, 0, 0], 0.5, 10, '#246c7c')),
    hatch,
    clip(
      hatch,
      GROUNDS.stand([-56, 2, 2], person(0, 0, 19, { top: CREAM, hair: '#2c2438', skin: SKINS.tan })),
    ),
    solid([-74, 10, -3], [34, 1.2, 3], WOOD.base),
    [-68, -48].map((x) =>
      GROUNDS.stand(
        [x, 11.2, -2],
        [ellipse(0, -1, 2.6, 1.2, '#d8903c'), ellipse(0, -1.6, 2.2, 0.9, '#f8c868')],
      ),
    ),
    times(7, (index) => {
      const x = -75 + index * 5.1;
      return GROUNDS.face(
        [
          [x, 29, 0],
          [x, 25, -4],
          [x, 23, -4],
          [x + 5.1, 23, -4],
          [x + 5.1, 25, -4],
          [x + 5.1, 29, 0],
        ],
        index % 2 ? CREAM : stripe,
      );
    }),
    GROUNDS.front([-74, 29, 0], 34, 10, '#6a4030'),
    GROUNDS.decal([-57, 31, 0], 'front', lettering(part('menu', 'БУРЕК', 'КАФЕ'), 0, 0, 8.6, '#ffe8a8')),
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

function overhang(): Art {
  return [
    stroke('M-10 96Q50 84 118 40M40 80Q70 96 96 112', '#5a3a34', 6),
    blossom(96, 112, 26),
    blossom(116, 22, 50),
    blossom(20, 30, 66),
  ];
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
      { turn, scale: 0.8 },
    );
  const gown = { pose: 'cheer', dress: true, top: '#2c3870' } as const;
  return [
    student(416, 408, { pose: 'wave', top: '#b8444e', hair: '#c8c8d4', glasses: true }),
    student(504, 440, { ...gown, hairstyle: 'curly', hair: '#2c2438', skin: SKINS.deep }),
    student(548, 446, { ...gown, flip: true, hairstyle: 'ponytail', hair: '#e0a840' }),
    mortarboard(496, 356, -22),
    count('mortarboards', mortarboard(560, 358, 26), false),
  ];
}

function rover(): Art {
  return place(470, 580, [
    longShadow(0, 0, 70),
    part(
      'pennant',
      [line([-18, -30, -18, -72], IRON, 2), polygon([-18, -73, 8, -64, -18, -55], '#e0403c')],
      false,
    ),
    rect(-26, -36, 52, 26, linear(['#ffffff', '#a8b4d8'], [1, 0]), 9),
    rect(2, -30, 21, 12, IRON, 5),
    [8, 17].map((x) => circle(x, -24, 2.6, '#68f0e0')),
    [-17, 0, 17].map((x) => [circle(x, -7, 7.5, IRON), circle(x, -7, 3, '#f0a03c')]),
  ]);
}

function strollers(): Art {
  return [
    bicycle(280, 448, '#d8403c', false, mirrored('bicycle')),
    count('bicycles', bicycle(364, 466, '#24488c', true), false),
    gone('latecomer', student(744, 422, { pose: 'walk', top: '#7a40a8', bag: '#e8503f' })),
    student(640, 432, { pose: 'walk', top: '#2f9c94', hairstyle: 'long', bag: '#24386c' }),
    student(588, 506, {
      pose: 'walk',
      flip: mirrored('walker', true),
      top: '#e0608c',
      hairstyle: 'bun',
      bag: BLUE,
    }),
    student(366, 590, {
      pose: 'walk',
      top: '#d8502c',
      stripes: part('stripes', CREAM, false),
      bag: '#3f9c94',
      glasses: true,
      holding: prop('books', 4, 4, 30, ALOFT),
    }),
    rover(),
    gone('dog', prop('dog', 556, 560, 52)),
    gone('football', prop('soccer-ball', 616, 584, 32)),
    gone('pigeon', pigeon(468, 504, 34)),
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
    blossom(724, 104, 40),
    blossom(810, 34, 96),
    blossom(700, 6, 56),
    prop('chipmunk', 808, 488, 48, { flip: mirrored('chipmunk') }),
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
    count('tulips', tulip(146, 574, '#fff0b8'), false),
    tulip(842, 578, '#ffd84a'),
    grass([0, 604, 170, 6], 16, 26, ['#22633f', '#2b7343']),
    grass([720, 604, 180, 6], 14, 26, ['#22633f', '#2b7343']),
    gone('butterfly', prop('butterfly', 30, 480, 34, { ...ALOFT, turn: -18, tint: [BLUE, 0.3] })),
  ];
}

export default {
  square: { x: 60, y: 60, side: 540 },
  light: '#fff0cc',
  shade: SHADE,
  draw: () => [
    vodno(),
    grounds(),
    oldWing(),
    annex(),
    barrack(),
    kiosk(),
    graduates(),
    lamppost(680, 546),
    strollers(),
    place(-64, 0, picnic()),
    cherryTree(),
    overhang(),
    parkBench(),
    tulips(),
  ],
} satisfies Picture;
