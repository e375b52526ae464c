import {
  alpha,
  blob,
  circle,
  clip,
  cloud,
  count,
  darker,
  dice,
  ellipse,
  foliage,
  gone,
  hill,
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
  shadow,
  SKINS,
  sky,
  stroke,
  swapped,
  times,
  tones,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';
import { isometric, type Triple } from '../../kit/space';
import {
  binaryTree,
  bookRow,
  broadLeaves,
  code,
  ivy,
  mug,
  note,
  pot,
  rubberDuck,
  sleepingCat,
  summitCross,
  wallClock,
} from '../../kit/study';

// The origin is the far corner of the floor, so z is negative throughout the room.
const ROOM = isometric([420, 190]);
const WALL_HEIGHT = 200;
const OAK = tones('#c98d52');
const SLATE = '#39405e';
const CHALK = '#fff8e6';
const SHADE = '#4a3a5c';
const CAST = alpha(SHADE, 0.2);
const WINDOWS = [-440, -300];

function outdoors(): Art {
  return [
    sky(['#6cbcec', '#d8f0f4'], 240),
    cloud(226, 40, 84),
    gone('cloud', cloud(650, 42, 96)),
    hill([560, 110, 700, 84, 800, 62, 910, 88], '#8cb8b4'),
    summitCross(800, 62, 40, '#ffffff'),
    foliage(30, 84, 84, 74, '#3f9150'),
    foliage(136, 104, 70, 48, '#6db04c'),
    foliage(20, 164, 70, 44, '#2f7d4b'),
    foliage(742, 140, 66, 44, '#6db04c'),
    foliage(860, 160, 80, 66, '#3f9150'),
  ];
}

function floor(): Art {
  const boards = times(30, (row) =>
    times(8, (index) =>
      ROOM.level(
        [index * 110 - (row % 3) * 37, 0, -26 * (row + 1)],
        109,
        25,
        dice('board', row, index).pick(['#e6b87c', '#dfae72', '#eac288']),
      ),
    ),
  );
  const ground = ROOM.level([0, 0, -800], 800, 800, '#c4925c');
  return [
    ground,
    clip(ground, boards),
    ROOM.level([0, 0, -800], 22, 800, alpha(SHADE, 0.13)),
    ROOM.level([22, 0, -22], 800, 22, alpha(SHADE, 0.13)),
    WINDOWS.map((z) => [0, 58].map((pane) => ROOM.level([50, 0, z + pane], 170, 50, alpha('#fffbd0', 0.5)))),
  ];
}

function walls(): Art {
  return [
    ROOM.side([0, 0, -500], 500, WALL_HEIGHT, '#e4d2b8'),
    ROOM.side([0, 0, -500], 500, 58, '#3f8c94'),
    ROOM.front([0, 0, 0], 560, WALL_HEIGHT, '#fcefd2'),
    ROOM.front([0, 0, 0], 560, 58, '#58b0ac'),
    [3, 58].map((y) =>
      ROOM.edge(
        [
          [0, y, -500],
          [0, y, 0],
          [560, y, 0],
        ],
        CHALK,
        4,
      ),
    ),
    ROOM.level([-16, WALL_HEIGHT, -500], 16, 516, '#c4604c'),
    ROOM.level([0, WALL_HEIGHT, 0], 560, 16, '#d9745a'),
  ];
}

function labWindow(z: number, blind: number): Art {
  const glass = rect(5, 5, 102, 100, linear(['#8fd0f4', '#eaf8f0']));
  const view = [
    rect(0, 0, 112, 110, CHALK, 2),
    glass,
    clip(glass, [foliage(24, 96, 40, 34, '#7cc05c'), foliage(92, 104, 36, 30, '#58a858')]),
    rect(53, 0, 6, 110, CHALK),
    times(blind, (slat) => rect(2, 2 + slat * 8, 108, 8, slat % 2 ? '#e88c4c' : '#d9743c')),
  ];
  return [
    ROOM.decal([0, 184, z], 'left', view),
    times(9, (rib) => ROOM.box([0, 12, z + 96 - rib * 11], [9, 38, 8], '#f4f0e8')),
    ROOM.box([0, 68, z - 4], [18, 6, 120], '#f4ead8'),
  ];
}

function leftWall(): Art {
  const poster = [
    rect(0, 0, 58, 76, '#2c3468', 2),
    prop(swapped('poster', 'rocket', 'ringed-planet'), 29, 56, 46, { shadow: false }),
    rect(10, 63, 38, 5, '#ffd866', 2),
  ];
  return [
    gone('chipmunk', prop('chipmunk', 108, 133, 46)),
    prop('bird', 818, 172, 40, { flip: mirrored('bird'), tint: ['#ffffff', 0.45] }),
    labWindow(-300, 2),
    labWindow(-440, count('blind', 4, 2)),
    ROOM.decal([0, 176, -168], 'left', poster),
    ROOM.decal([0, 158, -52], 'left', wallClock(0, 0, 27, '#d9564a', part('clock', 3, 8.5))),
    sleepingCat(206, 226, 62, recoloured('cat', '#f0a04c', '#4a4a62')),
    gone('seedling', [broadLeaves(104, 254, 40, '#2f8a4c', 5), pot(104, 270, 22, '#d9664a')]),
    prop('cactus', 54, 282, 34),
    pot(54, 294, 20, '#4a72c4'),
  ];
}

function blackboard(): Art {
  const bars = [16, 30, 23, 44].slice(0, count('bars', 4, 3));
  return ROOM.decal([56, 158, 0], 'front', [
    rect(3, 4, 210, 96, CAST, 4),
    rect(0, 0, 210, 96, OAK.base, 4),
    rect(5, 5, 200, 86, '#2f6858', 2),
    place(54, 22, binaryTree(CHALK, '#ffd866', count('tree-leaves', 4, 2))),
    lettering(part('formula', 'n log n', 'n + 1'), 152, 30, 22, CHALK),
    bars.map((height, index) =>
      rect(118 + index * 19, 84 - height, 14, height, index % 2 ? '#9ce4f4' : '#ffb0c8', 2),
    ),
    rect(30, -35, 150, 29, '#2f5cb4', 6),
    lettering('ФИНКИ', 105, -12, 24, CHALK, { spacing: 3 }),
  ]);
}

function door(): Art {
  return ROOM.decal([412, 140, 0], 'front', [
    rect(-6, -6, 80, 146, CHALK, 2),
    rect(0, 0, 68, 140, '#d9604a'),
    rect(10, 84, 48, 44, '#c04c40', 2),
    part('porthole', [circle(34, 38, 20, CHALK), circle(34, 38, 16, '#a8dcf0')], false),
    line([8, 74, 20, 74], '#ffd866', 4),
    rect(10, -36, 48, 24, SLATE, 4),
    lettering(part('room-number', '138', '2'), 34, -17, 21, CHALK),
  ]);
}

function bookcase(): Art {
  const shelves = times(3, (row) => [
    rect(5, 6 + row * 40, 86, 35, '#6a4434'),
    bookRow(6, 41 + row * 40, row === 0 ? count('books', 12, 8) : 13 - row * 2, 33),
  ]);
  return [
    ROOM.level([290, 0, -36], 116, 36, CAST),
    ROOM.box([290, 0, -28], [96, 128, 28], OAK.base),
    ROOM.decal([290, 128, -28], 'front', shelves),
    gone('trophy', prop('trophy', 688, 199, 38)),
    foliage(734, 196, 22, 15, '#3f9150'),
    pot(734, 222, 24, CHALK),
    ivy(750, 202, 6, '#3f9150'),
  ];
}

function cabinet(): Art {
  const units = times(count('servers', 6, 4), (row) => [
    rect(5, 6 + row * 16, 38, 13, '#8a94b8', 2),
    rect(8, 10 + row * 16, 18, 4, SLATE),
    circle(36, 12 + row * 16, 2.5, '#8cffb0'),
  ]);
  return [
    ROOM.level([0, 0, -96], 62, 66, CAST),
    ROOM.box([4, 0, -88], [44, 106, 48], '#4a5478'),
    ROOM.decal([48, 106, -88], 'left', units),
    prop('penguin', 386, 122, 42, { flip: mirrored('penguin') }),
    broadLeaves(330, 214, 74, '#3f9a58'),
    pot(330, 248, 40, '#e8854a'),
  ];
}

function table([x, , z]: Triple, [width, height, depth]: Triple, colour: Colour): Art {
  return [
    ROOM.level([x + 8, 0, z - 4], width + 10, depth, CAST),
    [3, width - 7].map((across) =>
      [depth - 7, 3].map((away) => ROOM.box([x + across, 0, z + away], [4, height - 5, 4], SLATE)),
    ),
    ROOM.box([x, height - 5, z], [width, 5, depth], darker(colour, 0.12), colour),
  ];
}

/** A desk with a computer, whose screen is 56 by 36. */
function workstation(x: number, z: number, screen: Art): Art {
  return [
    ROOM.box([x + 70, 0, z + 8], [15, 32, 34], '#59628a'),
    table([x, 0, z], [98, 44, 52], '#fdf6e6'),
    ROOM.level([x + 36, 44, z + 32], 24, 15, '#8a90ac'),
    ROOM.box([x + 45, 44, z + 42], [6, 14, 3], SLATE),
    ROOM.box([x + 17, 53, z + 37], [62, 42, 4], SLATE),
    ROOM.decal([x + 20, 92, z + 37], 'front', [rect(0, 0, 56, 36, '#1f2850'), screen]),
    ROOM.box([x + 24, 44, z + 7], [42, 2, 15], '#9aa2c0'),
    ROOM.decal(
      [x + 26, 46, z + 20],
      'level',
      times(21, (key) => rect((key % 7) * 5.5, Math.floor(key / 7) * 4, 4.4, 3, CHALK)),
    ),
    ROOM.decal([x + 76, 45, z + 14], 'level', ellipse(0, 0, 4, 6, '#59628a')),
  ];
}

/** A swivel chair seen from behind, at a workstation's place. */
function chair(x: number, z: number, colour: Colour, sitter?: Art): Art {
  return ROOM.stand(
    [x + 30, 0, z - 24],
    [
      shadow(4, 1, 52),
      stroke('M0-26V-5M-16 0L0-5L16 0M-9-10L0-5L10-10M0-5V4', SLATE, 3.5),
      ellipse(2, -25, 20, 10, darker(colour)),
      ellipse(2, -29, 20, 10, lighter(colour, 0.15)),
      sitter,
      line([-9, -22, -9, -36], SLATE, 4),
      path('M-23-55Q-22-62-15-59L2-51Q6-49 6-43V-30Q5-24-1-26L-19-35Q-23-37-23-42Z', colour),
    ],
  );
}

function typist(top: Colour, hair: Colour, skin: Colour, extra?: Art): Art {
  return [
    line([4, -33, 22, -38, 23, -18], '#3d5590', 9),
    line([-6, -58, 12, -58, 21, -62], darker(top), 7),
    circle(25, -64, 3.6, skin),
    rect(-13, -68, 27, 40, top, 10),
    line([9, -58, 20, -48, 31, -55], darker(top, 0.1), 7.5),
    circle(33, -57, 3.8, skin),
    circle(4, -79, 14.5, skin),
    path('M17-86C12-102-14-98-13-78Q-11-66 0-66Q7-70 7-79Q12-80 17-86Z', hair),
    stroke('M-7-86Q-3-92 4-91', lighter(hair, 0.25), 1.6),
    circle(7, -76, 3, skin),
    ellipse(15, -79, 1.3, 2, '#33263a'),
    extra,
  ];
}

const screenful = (name: string, colour: Colour): Art => [
  rect(0, 0, 56, 36, colour),
  prop(name, 28, 33, 30, { shadow: false }),
];

function farRow(): Art {
  const z = -196;
  const headphones = [
    stroke('M5-76Q0-92 4-96', CHALK, 5),
    ellipse(6, -76, 8, 9, CHALK),
    ellipse(6, -76, 4, 5, '#e8503f'),
  ];
  return [
    workstation(96, z, code(4, 4, 50, 5, 6)),
    chair(
      96,
      z,
      '#e8854a',
      typist(
        recoloured('jumper', '#ffd04a', '#7a3a9c'),
        '#7a3a22',
        SKINS.fair,
        circle(-8, -95, 8, '#7a3a22'),
      ),
    ),
    workstation(196, z, part('game', screenful('alien-monster', '#ffe9a8'), false)),
    chair(
      196,
      z,
      '#e8854a',
      typist('#4a72c4', '#2c2438', SKINS.brown, part('headphones', headphones, false)),
    ),
    workstation(296, z, screenful('lady-beetle', '#b8ecf4')),
    gone('far-mug', mug(...ROOM.point(306, 44, z + 16), 20, '#d9403a')),
    chair(296, z, recoloured('chair', '#ffc04a', '#3a4c9c')),
    workstation(396, z, code(4, 4, 51, 5, 6)),
    chair(
      396,
      z,
      '#e8854a',
      typist(
        '#e0608c',
        '#e0a840',
        SKINS.fair,
        part('ponytail', path('M-8-90Q-30-94-26-72Q-26-62-32-56Q-12-58-10-78Z', '#a8681c'), false),
      ),
    ),
    rubberDuck(688, 420, 30, { flip: mirrored('duck') }),
  ];
}

function nearRow(): Art {
  const z = -366;
  const chart = [
    rect(0, 0, 56, 36, CHALK),
    times(count('chart', 4, 1), (index) =>
      rect(5 + index * 12, 24 - index * 7, 10, 9 + index * 7, '#3a68c0'),
    ),
  ];
  return [
    workstation(130, z, chart),
    chair(130, z, '#3f9c94', typist('#d9564a', '#3a2a26', SKINS.tan)),
    workstation(230, z, code(4, 4, 49, 5, 6)),
    chair(230, z, '#3f9c94'),
    prop('red-apple', ...ROOM.point(240, 44, z + 16), 18),
    workstation(330, z, screenful(swapped('wallpaper', 'tropical-fish', 'octopus'), '#a8e4f4')),
    chair(330, z, '#3f9c94', typist('#8c5cb8', '#b8502c', SKINS.fair)),
    gone('backpack', prop('backpack', 440, 546, 44)),
  ];
}

function beanbag(): Art {
  const { light, base, dark } = tones(recoloured('beanbag', '#f8c040', '#7a48a8'));
  return place(322, 572, [
    shadow(4, -2, 110),
    blob([-46, -10, -34, -38, 4, -44, 28, -66, 46, -44, 46, -8, 0, 6], linear([light, base, dark])),
    blob([-28, -26, 0, -38, 26, -40, 20, -20, -8, -16], dark),
    person(6, -18, 88, {
      pose: 'sit',
      flip: true,
      top: '#2f8a9c',
      hair: '#3a2a26',
      hat: part('cap', 'cap', false),
      holding: prop('video-game', -8, 10, 28, { shadow: false }),
    }),
  ]);
}

function bunting(): Art {
  const colours = ['#d9564a', '#f0b542', '#3f9c94', '#4a72c4'];
  const swag = (left: number): Art => [
    stroke(`M${left} 0q48 24 96 0`, SLATE, 1),
    colours.map((colour, index) => {
      const along = (index + 0.5) / 4;
      return place(left + along * 96, 48 * along * (1 - along), polygon([-9, 0, 9, 0, 0, 19], colour), {
        turn: 20 - along * 40,
      });
    }),
  ];
  return ROOM.decal([238, 198, 0], 'front', [0, 96].map(swag));
}

function lounge(): Art {
  const sofa = '#4a68b8';
  const pizza = [
    circle(0, 0, 21, '#d9903c'),
    circle(0, 0, 17, '#ffd060'),
    times(6, (index) => place(0, 0, circle(0, 11, 3.4, '#d9403a'), { turn: index * 60 })),
    count('slices', false, path('M0 0L22 0A22 22 0 1 1 0-22Z', '#7a4c30')),
  ];
  return [
    ROOM.level([130, 0, -660], 210, 190, '#c8504c'),
    ROOM.level([138, 0, -652], 194, 174, '#f6dcae'),
    ROOM.level([146, 0, -644], 178, 158, '#d9685a'),
    times(8, (index) =>
      ROOM.decal([158 + index * 22, 0, -500], 'level', polygon([-9, 0, 0, -9, 9, 0, 0, 9], '#f6dcae')),
    ),
    ROOM.level([84, 0, -580], 70, 128, CAST),
    ROOM.box([72, 0, -570], [16, 62, 122], sofa),
    ROOM.box([88, 0, -462], [50, 42, 14], sofa),
    [-510, -558].map((z) => ROOM.box([88, 0, z], [52, 26, 47], '#5c84dc', '#7ca0ec')),
    person(76, 420, 92, {
      pose: 'sit',
      top: '#f2b53c',
      hairstyle: 'curly',
      hair: '#2c2438',
      skin: SKINS.deep,
      holding: prop('open-book', -2, 4, 32, { shadow: false }),
    }),
    ROOM.box([88, 0, -572], [50, 42, 14], sofa),
    table([206, 0, -580], [76, 26, 70], CHALK),
    ROOM.decal([240, 27, -548], 'level', [rect(-25, -25, 50, 50, '#7a4c30', 2), pizza]),
    gone('drink', prop('cup-with-straw', 196, 502, 32)),
    prop('dog', 206, 584, 56, { flip: mirrored('dog') }),
    beanbag(),
  ];
}

function printerCorner(): Art {
  return [
    gone('extinguisher', prop('fire-extinguisher', 874, 416, 54)),
    table([560, 0, -170], [96, 42, 62], '#58b0ac'),
    ROOM.box([570, 42, -160], [56, 28, 44], '#dfe2ee'),
    ROOM.box([572, 70, -156], [52, 5, 40], SLATE),
    ROOM.front([578, 48, -160], 40, 11, SLATE),
    part(
      'printout',
      ROOM.face(
        [
          [583, 55, -160],
          [613, 55, -160],
          [613, 44, -176],
          [613, 16, -178],
          [583, 16, -178],
          [583, 44, -176],
        ],
        '#ffffff',
      ),
      false,
    ),
    times(count('sheets', 3, 2), (index) =>
      ROOM.decal(
        [596 - index * 4, 0, -200 - index * 40],
        'level',
        place(index % 2 ? 26 : 0, 0, note(0, 0, 30, '#ffffff'), { turn: index * 35 }),
      ),
    ),
    pot(748, 470, 34, '#59628a'),
    [740, 754, 747].map((x, index) =>
      circle(x, 438 - Math.floor(index / 2) * 6, 6, darker(CHALK, index === 1 ? 0.1 : 0)),
    ),
  ];
}

function visitors(): Art {
  const vacuum = [
    ellipse(0, -4, 30, 14, SLATE),
    ellipse(0, -11, 30, 14, '#eef0f8'),
    ellipse(0, -11, 22, 9.5, '#c4cae0'),
    circle(-12, 5, 2, '#8cffb0'),
    stroke('M-24 5l-10 3m10-3l-6 7m6-7l1 8', SLATE, 1.2),
  ];
  return [
    person(528, 578, 104, {
      pose: 'hold',
      top: '#3fa070',
      stripes: part('stripes', CHALK, false),
      bag: '#e8854a',
      hat: 'beanie',
      holding: prop('books', 4, 4, 30, { shadow: false }),
    }),
    shadow(636, 574, 70),
    place(632, 572, vacuum),
    prop('black-cat', 632, 565, 50, { flip: mirrored('rider') }),
    person(752, 372, 98, {
      pose: 'walk',
      flip: true,
      hairstyle: 'long',
      top: recoloured('dress', '#7a48a8', '#a8e8c0'),
      dress: true,
      bag: '#ffd04a',
      skin: SKINS.tan,
    }),
  ];
}

function lecturer(): Art {
  const pointer = line([0, 0, 24, -28], '#ffd866', 2.5);
  return person(618, 312, 106, {
    pose: 'point',
    flip: true,
    hair: '#c8c8d4',
    glasses: true,
    top: '#b8444e',
    bottom: SLATE,
    holding: pointer,
  });
}

function sunbeams(): Art {
  return WINDOWS.map((z) =>
    ROOM.face(
      [
        [0, 160, z + 108],
        [220, 0, z + 108],
        [220, 0, z],
        [50, 0, z],
        [0, 78, z],
        [0, 160, z],
      ],
      linear([alpha('#fffbd0', 0.28), alpha('#fffbd0', 0)]),
    ),
  );
}

export default {
  square: { x: 250, y: 40, side: 540 },
  light: '#fff2c8',
  shade: SHADE,
  draw: () => [
    outdoors(),
    floor(),
    walls(),
    leftWall(),
    blackboard(),
    bunting(),
    door(),
    cabinet(),
    bookcase(),
    lecturer(),
    farRow(),
    nearRow(),
    printerCorner(),
    lounge(),
    visitors(),
    sunbeams(),
    broadLeaves(880, 660, 170, '#1f5c4c'),
    broadLeaves(10, 650, 140, '#1f5c4c'),
  ],
} satisfies Picture;
