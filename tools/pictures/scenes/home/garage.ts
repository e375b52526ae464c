// Getting the old car ready for a trip, seen from above a corner while the sun sets in the drive.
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
  glow,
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
  stroke,
  sun,
  swapped,
  times,
  tones,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';
import { aloft, CAST, CREAM, jar, rounded, shelf } from '../../kit/indoors';
import { Space } from '../../kit/space';
import { mug, rubberDuck, sleepingCat } from '../../kit/study';

const WALL = '#54749c';
const WOOD = tones('#c08048');
const RED = '#dc4438';
const YELLOW = '#ffc43c';
const STEEL = '#d4dcec';
const RUBBER = '#282840';
const SPACE = new Space((x, y, z) => [380 + (x + z) * 0.9, 270 + (x - z) * 0.3 - y]);

// Each item is laid on its own, so that a change redraws little. The origin is the foot of the corner.
const onLeftWall = (items: readonly Art[]): Art => items.map((item) => SPACE.decal([0, 0, 0], 'left', item));
const onRightWall = (items: readonly Art[]): Art =>
  items.map((item) => SPACE.decal([0, 0, 0], 'front', item));

function shell(): Art {
  const courses = (left: number, colour: Colour): Art =>
    times(18, (row) => [
      rect(left, -row * 26, 600, 1.5, darker(colour, 0.14)),
      times(
        10,
        (column) =>
          dice('block', left, row, column).fraction() < 0.3 &&
          rect(left + column * 60 + (row % 2) * 30, -row * 26 - 24, 58, 23, lighter(colour, 0.06), 2),
      ),
    ]);
  return [
    rect(0, 260, 900, 340, linear(['#7c809c', '#62648c'])),
    [140, 280, 420, 560, 700].map((step) => [
      SPACE.edge(
        [
          [step, 0, 0],
          [step, 0, -900],
        ],
        '#54567c',
        1.5,
      ),
      SPACE.edge(
        [
          [0, 0, -step],
          [1000, 0, -step],
        ],
        '#54567c',
        1.5,
      ),
    ]),
    onLeftWall([
      [rect(-430, -420, 430, 420, WALL), courses(-630, WALL), rect(-430, -22, 430, 22, darker(WALL, 0.3))],
    ]),
    onRightWall([
      [
        rect(0, -460, 600, 460, darker(WALL, 0.25)),
        courses(0, darker(WALL, 0.25)),
        rect(0, -22, 600, 22, darker(WALL, 0.45)),
      ],
    ]),
    rect(374, 0, 12, 272, rounded('#7c5440')),
    glow(210, 210, 240, '#ffe0a0', 0.4),
  ];
}

function drive(): Art {
  const house = (x: number, y: number, lit: boolean): Art =>
    place(x, y, [
      rect(14, -62, 9, 22, '#8c4c74'),
      rect(-30, -36, 60, 40, '#b06088'),
      polygon([-38, -34, 0, -64, 38, -34], '#8c4c74'),
      [-21, 5].map((left) => rect(left, -27, 16, 18, lit ? '#fff0a8' : '#6c3c64')),
    ]);
  return [
    onRightWall([rect(160, -226, 330, 226, CREAM)]),
    clip(SPACE.front([170, 0, 0], 310, 216, '#000'), [
      rect(520, 90, 310, 200, linear(['#d86c9c', '#ff9c68', '#ffe490'])),
      sun(664, 236, 21),
      flock(566, 166, count('birds', 3, 1), '#5c2c5c'),
      hill([520, 250, 600, 240, 690, 262, 830, 244], '#eca498'),
      house(580, 274, true),
      house(756, 280, part('neighbour-lights', true, false)),
      hill([520, 272, 680, 276, 830, 280], '#b0b058', '#3c7c4c'),
      bush(636, 284, 44, '#5c8450'),
      path('M533 321Q600 300 690 284H730Q760 330 830 360V430H533Z', linear(['#ffdca0', '#eeac80'])),
      bush(806, 322, 58, '#4c7c4c'),
      person(742, 364, 76, {
        flip: true,
        pose: 'cheer',
        top: recoloured('jersey', '#24488c', '#fff5e0'),
        skin: SKINS.brown,
        hair: '#2c2030',
        hairstyle: 'bun',
      }),
      gone('basketball', aloft('basketball', 704, 306, 27, { tint: ['#8c2c10', 0.25] })),
    ]),
    onRightWall([
      [
        rect(156, -250, 338, 46, linear(['#e8ecf4', '#98a4c4']), 8),
        stroke('M160-238H490M160-227H490M160-216H490', '#7c88ac', 1.6),
      ],
      gone('door-handle', rect(302, -222, 46, 10, RUBBER, 5)),
    ]),
    SPACE.face(
      [
        [170, 0, 0],
        [480, 0, 0],
        [640, 0, -520],
        [190, 0, -520],
      ],
      linear([alpha('#ffcc90', 1), [0.5, alpha('#ffb070', 0.6)], alpha('#ff9c70', 0.1)]),
    ),
  ];
}

function tin(x: number, y: number, height: number, colour: Colour): Art {
  const can = [
    path('M-15-32V-3Q0 3 15-3V-32Z', rounded(STEEL)),
    path('M-15-26Q0-20 15-26V-9Q0-3-15-9Z', rounded(colour)),
    ellipse(0, -32, 15, 4, STEEL),
    ellipse(0, -32, 12, 2.6, colour),
    stroke('M-15-27Q0-4 15-27', RUBBER, 1.2),
  ];
  return place(x, y, can, { scale: height / 34 });
}

function rightWall(): Art {
  const canoe = [
    path(
      'M190-316Q330-296 470-316Q462-272 410-272H250Q198-272 190-316Z',
      linear([lighter(RED), darker(RED)]),
    ),
    stroke('M190-316Q330-296 470-316', WOOD.light, 5),
    stroke('M262-326V-272M400-326V-272', RUBBER, 4),
  ];
  return onRightWall([
    canoe,
    part(
      'canoe-mark',
      [0, 1, 2].map((index) =>
        polygon([286 + index * 30, -280, 300 + index * 30, -300, 314 + index * 30, -280], CREAM),
      ),
      false,
    ),
    place(
      330,
      -332,
      [line([-56, 0, 30, 0], WOOD.light, 5), rect(22, -10, 44, 20, WOOD.light, 9), rect(46, -10, 6, 20, RED)],
      { flip: mirrored('paddle') },
    ),
    [circle(520, -350, 27, CREAM), circle(520, -350, 22, '#2c5cb8')],
    place(520, -350, path('M-15-5H1V-14L17 0L1 14V5H-15Z', CREAM), { flip: mirrored('arrow') }),
    [rect(512, -262, 46, 60, CREAM, 2), rect(512, -262, 46, 18, RED, 2)],
    lettering(swapped('date', '7', '28'), 535, -210, 32, RUBBER),
    times(count('hose-coils', 3, 1), (index) =>
      stroke(`M534-156a22 ${24 + index * 7} 0 1 0 .1 0`, '#58cc84', 5),
    ),
    rect(526, -162, 16, 10, STEEL, 3),
    [-196, -136, -76].map((y) => shelf(18, y, 128, WOOD.base)),
    tin(40, -196, 36, RED),
    tin(78, -196, 36, recoloured('paint', YELLOW, '#5c3c9c')),
    gone('third-tin', tin(116, -196, 36, '#40b878')),
    aloft('rescue-workers-helmet', 48, -136, 38),
    place(108, -136, [
      rect(-26, -38, 52, 38, WOOD.light, 2),
      part(
        'box-arrows',
        stroke('M-10-8V-28M-17-21L-10-29L-3-21M11-8V-28M4-21L11-29L18-21', '#54301c', 4),
        false,
      ),
    ]),
    jar(38, -76, 34, '#8890b0'),
    aloft(swapped('ball', 'soccer-ball', 'american-football'), 82, -76, 36),
    aloft('hiking-boot', 124, -76, 34),
  ]);
}

function pegboard(): Art {
  const spanner = (index: number): Art =>
    place(-292 + index * 19, -196, [
      line([0, 6, 0, 58 - index * 7], '#3c4468', 6),
      stroke('M-6-4V2Q0 10 6 2V-4', '#3c4468', 4.5),
    ]);
  return onLeftWall([
    [
      rect(-306, -208, 254, 118, CAST),
      rect(-310, -214, 254, 118, WOOD.dark, 3),
      rect(-305, -209, 244, 108, '#ecc084'),
    ],
    times(50, (index) =>
      circle(-291 + (index % 10) * 24, -199 + Math.floor(index / 10) * 22, 1.4, WOOD.base),
    ),
    times(count('spanners', 4, 2), spanner),
    gone('hammer', [
      line([-200, -190, -200, -136], '#8c4428', 7),
      path('M-216-200H-192Q-180-198-178-184L-190-188H-216Z', '#3c4468'),
    ]),
    place(
      -116,
      -184,
      [
        polygon([-38, -2, 14, -12, 14, 14, -38, 8], '#68749c'),
        rect(10, -15, 24, 30, RED, 8),
        rect(17, -8, 9, 16, '#ecc084', 4),
      ],
      { flip: mirrored('saw') },
    ),
    times(count('screwdrivers', 4, 2), (index) => [
      line([-172 + index * 17, -140, -172 + index * 17, -114], '#3c4468', 3),
      rect(-177 + index * 17, -160, 10, 24, index % 2 ? '#2c5cb8' : RED, 4),
    ]),
    stroke('M-84-150a11 11 0 1 0 .1 0', '#2c7c5c', 6),
    shelf(-404, -262, 280, WOOD.base),
    gone('trophy', aloft('trophy', -374, -262, 48)),
    [rect(-338, -296, 68, 34, rounded('#e08c48'), 5), stroke('M-314-296v-6h20v6', RUBBER, 3)],
    part('straps', stroke('M-324-294V-264M-284-294V-264', '#54301c', 6), false),
    aloft('radio', -232, -262, 52, { flip: mirrored('radio') }),
    tin(-180, -262, 28, '#40b8d0'),
    [
      circle(-364, -186, 33, RUBBER),
      times(8, (index) => place(-364, -186, path('M0 0L-5.5-27H5.5Z', CREAM), { turn: index * 45 })),
      circle(-364, -186, 7, RED),
    ],
    gone(
      'dart',
      place(-354, -180, [line([0, 0, 20, -16], YELLOW, 4), polygon([14, -12, 18, -32, 34, -16], YELLOW)]),
    ),
    [
      rect(-104, -262, 80, 32, YELLOW, 5),
      rect(-101, -259, 74, 26, recoloured('plate', CREAM, '#50b0e0'), 3),
      lettering('SK 128', -64, -239, 20, RUBBER),
    ],
  ]);
}

function bench(): Art {
  const drawers = times(4, (index) => [
    rect(5, -84 + index * 19, 70, 16, lighter(RED, 0.08), 2),
    index < count('drawer-handles', 4, 2) && rect(18, -79 + index * 19, 44, 5, STEEL, 2),
  ]);
  const vice = [
    rect(-14, -8, 28, 8, '#24488c'),
    path('M-18-8V-28H-5V-18H5V-28H18V-8Z', '#3468c0'),
    stroke('M18-14H30M30-24V-4', STEEL, 3),
  ];
  return [
    SPACE.level([0, 0, -316], 76, 262, alpha(RUBBER, 0.35)),
    SPACE.box([6, 0, -200], [46, 34, 60], WOOD.light),
    SPACE.box([6, 0, -270], [40, 26, 50], '#a86c48'),
    [
      [52, -72],
      [52, -306],
      [2, -306],
    ].map(([x = 0, z = 0]) => SPACE.box([x, 0, z], [9, 66, 9], WOOD.dark)),
    SPACE.box([0, 64, -314], [68, 10, 258], WOOD.base),
    glow(250, 250, 90, '#ffe8a0', 0.6),
    place(146, 298, vice),
    prop('toolbox', 238, 268, 40),
    mug(192, 282, 22, recoloured('mug', '#24488c', '#ffffff')),
    gone(
      'oil-can',
      place(334, 234, [
        path('M-14 0L-10-22H10L14 0Z', rounded('#2c8c60')),
        stroke('M0-22V-28L22-42M-11-18Q-24-12-13-5', RUBBER, 3.5),
      ]),
    ),
    SPACE.box([4, 6, -410], [52, 90, 80], darker(RED, 0.05)),
    SPACE.decal([56, 4, -410], 'left', [rect(0, -92, 80, 90, darker(RED, 0.3)), drawers]),
    gone('duck', rubberDuck(70, 308, 40, { flip: true })),
    stroke('M288 250L300 214L270 200', RUBBER, 4),
    ellipse(288, 251, 12, 4, RUBBER),
    place(268, 202, [circle(0, 14, 7, '#fffbe0'), path('M-17 14C-16-10 16-10 17 14Z', rounded(RED))], {
      turn: 28,
    }),
  ];
}

/** A profile swept from the far side of the car to the near one. */
const swept = (profile: string, far: number, near: number, colour: Colour): Art =>
  times(near - far, (step) => SPACE.decal([far + step, 0, -235], 'left', path(profile, colour)));

/** All that shows of the mechanic under the car. */
function mechanic(): Art {
  const legs = [
    path('M-40-10L10-28L62 2L12 22Z', RED),
    [circle(12, 24, 5, RUBBER), circle(-16, 8, 5, RUBBER)],
    stroke('M10-26L56-12L78 10', '#2c5098', 14),
    stroke('M-12-20L32-2L52 20', '#3c68b8', 15),
    [
      [80, 12],
      [56, 24],
    ].map(([x = 0, y = 0]) =>
      place(x, y, rect(-6, -19, 13, 26, recoloured('boots', '#6c3820', '#ffe070'), 6), { turn: 20 }),
    ),
  ];
  return place(518, 456, legs);
}

function car(): Art {
  const coat = tones('#f6b42c');
  const body = 'M-145-22V-60Q-145-72-130-73L120-76Q145-74 145-50V-22Z';
  const cabin = 'M-62-72L-36-120Q-33-126-24-126H78Q90-126 96-116L120-74Z';
  const side = (art: Art, x = 410): Art => SPACE.decal([x, 0, -235], 'left', art);
  const nose = (art: Art): Art => SPACE.decal([350, 0, -380], 'front', art);
  const wheel = (x: number, hub: Colour): Art => [
    side(path(`M${x - 35}-22a35 35 0 0 1 70 0Z`, darker(coat.base, 0.7))),
    times(7, (step) => side(circle(x, -26, 27, RUBBER), 404 + step * 2)),
    side([circle(x, -26, 18, CREAM), circle(x, -26, 13, hub), circle(x, -26, 5, STEEL)], 416),
  ];
  const glass = linear(['#bce4f0', '#5c94bc']);
  return [
    SPACE.level([276, 0, -400], 156, 316, alpha(RUBBER, 0.45)),
    times(8, (step) => side(circle(-94, -26, 27, RUBBER), 294 + step * 2)),
    mechanic(),
    swept(body, 290, 410, lighter(coat.base, 0.35)),
    side(path(body, linear([coat.base, '#dc8424']))),
    swept(cabin, 296, 406, CREAM),
    side(path(cabin, '#ecd4b4'), 406),
    SPACE.face(
      [
        [302, 78, -294],
        [400, 78, -294],
        [400, 117, -273],
        [302, 117, -273],
      ],
      glass,
    ),
    SPACE.face(
      [
        [320, 78, -294],
        [334, 78, -294],
        [354, 117, -273],
        [340, 117, -273],
      ],
      '#ffffff50',
    ),
    side([path('M-50-78L-29-117H24V-78Z', glass), path('M31-78V-117H78Q85-117 89-109L106-78Z', glass)], 406),
    gone('driver', clip(SPACE.side([406, 78, -285], 74, 42, '#000'), aloft('dog', 526, 412, 56))),
    side(stroke('M-56-72V-30H28V-72', '#b86c20', 1.6)),
    side(rect(2, -66, 20, 5, CREAM, 2)),
    side(gone('roundel', [circle(-18, -50, 17, '#24488c'), lettering('5', -18, -41, 26, CREAM)])),
    wheel(-94, recoloured('hub', RED, CREAM)),
    wheel(94, RED),
    nose(rect(-60, -64, 120, 42, linear([coat.light, coat.base]), 4)),
    nose([
      rect(-27, -60, 54, 26, RUBBER, 8),
      part('grille', stroke('M-16-56V-38M-5-56V-38M6-56V-38M17-56V-38', STEEL, 4), false),
    ]),
    [-44, 44].map((x) =>
      nose([
        circle(x, -50, 13, '#8890b0'),
        circle(x, -50, 10.5, x < 0 ? part('headlamp', '#fffbe0', '#4c5478') : '#fffbe0'),
      ]),
    ),
    SPACE.box([286, 18, -388], [128, 10, 8], STEEL),
    nose([rect(-24, -30, 40, 15, CREAM, 2), lettering('GO 4', -4, -18.5, 12, RUBBER)]),
    sleepingCat(392, 420, 68, '#74708c'),
    [-250, -170].map((z) =>
      SPACE.edge(
        [
          [300, 129, z],
          [402, 129, z],
        ],
        RUBBER,
        4,
      ),
    ),
    SPACE.box([316, 130, -206], [68, 26, 48], '#2c9488'),
    SPACE.box([316, 130, -260], [68, 18, 48], recoloured('suitcase', '#b03858', '#b8dcf4')),
    [332, 366].map((x) =>
      SPACE.edge(
        [
          [x, 130, -260],
          [x, 148, -260],
          [x, 148, -212],
        ],
        '#54301c',
        3,
      ),
    ),
    gone(
      'bedroll',
      place(
        534,
        270,
        [rect(-24, -9, 48, 20, linear([lighter(RED), darker(RED)]), 9), stroke('M-10-8V10M8-8V10', CREAM, 3)],
        { turn: 18 },
      ),
    ),
  ];
}

function tyre(x: number, y: number): Art {
  return [
    path(`M${x - 42} ${y - 20}v18a42 16 0 0 0 84 0v-18Z`, rounded('#34344c')),
    ellipse(x, y - 20, 42, 16, '#54546c'),
    ellipse(x, y - 20, 24, 8, '#1c1c30'),
  ];
}

function helpers(): Art {
  const spanner = place(
    0,
    0,
    [line([0, 8, 0, -14], STEEL, 5), stroke('M-6-26V-19Q0-11 6-19V-26', STEEL, 4)],
    { turn: -24 },
  );
  return [
    person(690, 512, 104, {
      flip: true,
      pose: 'hold',
      top: '#2c9488',
      hairstyle: 'ponytail',
      hair: '#8c3c24',
      hat: part('cap', 'cap', false),
      hatColour: RED,
      holding: spanner,
    }),
    person(258, 500, 92, {
      pose: 'point',
      top: CREAM,
      stripes: part('stripes', RED, false),
      skin: SKINS.tan,
      holding: aloft('sponge', 6, 8, 26),
    }),
    times(count('bubbles', 4, 1), (index) => {
      const [x, y] = [286 + (index % 2) * 24 + index * 6, 392 - index * 15];
      return [circle(x, y, 10 - index * 0.7, '#d4f0ffa0'), circle(x - 3, y - 3, 2.5, '#ffffff')];
    }),
    blob([170, 520, 210, 506, 270, 516, 300, 530, 240, 540, 190, 536], '#a4c4e880'),
    prop('bucket', 200, 520, 46),
    [
      [190, 476, 8],
      [203, 473, 9],
      [213, 478, 6],
    ].map(([x = 0, y = 0, radius = 0]) => circle(x, y, radius, '#ffffff')),
  ];
}

function clutter(): Art {
  const paw = (x: number, y: number): Art => [
    ellipse(x, y, 6, 3.6, '#7ce0f0'),
    [-7, 0, 7].map((toe) => ellipse(x + toe + 2, y - (toe ? 5 : 7), 2.6, 2, '#7ce0f0')),
  ];
  return [
    place(196, 412, [
      shadow(0, 0, 56),
      path('M-22 0V-44L-10-56H22V0Z', rounded('#3c9c68')),
      stroke('M-4-56V-63H17V-56M-17-51L-24-58', '#246c4c', 5),
      part('can-ribs', stroke('M-12-40L12-10M12-40L-12-10', '#184838', 5), false),
    ]),
    shadow(826, 500, 110),
    times(count('tyres', 3, 2), (index) => tyre(826 + (index % 2) * 5, 490 - index * 21)),
    gone('hedgehog', prop('hedgehog', 748, 432, 42)),
    shadow(100, 486, 66),
    polygon([68, 480, 100, 470, 132, 480, 100, 492], darker('#f47830')),
    path('M82 479L96 420H104L118 479Q100 488 82 479Z', rounded('#f47830')),
    part('cone-band', path('M87 459L91 441H109L113 459Q100 464 87 459Z', CREAM), false),
    blob([470, 572, 500, 558, 548, 562, 566, 578, 520, 588], '#7ce0f0'),
    place(566, 556, [
      shadow(4, 17, 56),
      rect(-16, -17, 42, 34, linear([STEEL, darker(STEEL, 0.4)]), 6),
      rect(-4, -17, 22, 34, linear(['#60d0e8', '#2884a8'])),
      ellipse(-16, 0, 8, 17, STEEL),
      ellipse(-16, 0, 6, 14, '#2884a8'),
      path('M-20 4Q-14 2-11 6L-14 20H-36Q-22 14-20 4Z', '#7ce0f0'),
    ]),
    times(count('paw-prints', 5, 2), (index) => paw(356 + index * 24, 540 + index * 4 + (index % 2) * 12)),
    shadow(690, 578, 90),
    place(690, 578, [
      [-24, 24].map((x) => [circle(x, -6, 6.5, CREAM), circle(x, -6, 2, RUBBER)]),
      stroke('M-44-24Q-38-16-28-16H28Q38-16 44-24', recoloured('skateboard', YELLOW, '#a02c48'), 8),
    ]),
    prop('racing-car', 268, 580, 58, { flip: mirrored('toy-car') }),
  ];
}

function foreground(): Art {
  const gloom = '#1c1c38';
  return [
    stroke('M-30 560A120 90 0 0 1 150 630', gloom, 54),
    times(9, (index) =>
      place(40, 650, rect(-3, -128, 6, 22, lighter(gloom, 0.1), 2), { turn: index * 11 - 16 }),
    ),
    path('M770 600V566L846 544L910 562V600Z', gloom),
    path('M770 566L846 544L910 562L836 586Z', lighter(gloom, 0.1)),
    line([806, 556, 874, 575], lighter(gloom, 0.2), 7),
  ];
}

export default {
  square: { x: 210, y: 40, side: 550 },
  bytes: 115_000,
  light: '#ffd8a8',
  shade: '#1c1840',
  draw: () => [shell(), drive(), rightWall(), pegboard(), bench(), car(), clutter(), helpers(), foreground()],
} satisfies Picture;
