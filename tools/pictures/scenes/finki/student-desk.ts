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
  foliage,
  glow,
  gone,
  hill,
  lettering,
  lighter,
  line,
  linear,
  markup,
  mirrored,
  part,
  path,
  pines,
  place,
  polygon,
  prop,
  radial,
  recoloured,
  rect,
  resized,
  scatter,
  shadow,
  stroke,
  swapped,
  times,
  tones,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';
import { perspective, type Triple } from '../../kit/space';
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
} from '../../kit/study';

const WOOD = tones('#b06f3c');
const LAMPLIGHT = '#ffd27a';
const NIGHT = '#1c1638';
const INK = '#38407a';
const HUNG = { shadow: false };
// Heights count up from the foot of the frame, so a thing's front can be placed by its pixels.
const ROOM = perspective([450, 130], 600, 900);

function block(x: number, foot: number, size: Triple, colour: Colour, top?: Colour): Art {
  return ROOM.box([x, 600 - foot, 0], size, colour, top);
}

function wall(): Art {
  return [
    rect(0, 0, 900, 380, linear(['#3a4a72', '#456a80', '#2f3a68'], [1, 0])),
    times(30, (index) => rect(index * 30, 0, 13, 380, alpha('#ffffff', 0.035))),
    glow(240, 290, 330, '#ffb85c', 0.75),
  ];
}

function city(): Art {
  const row = (foot: number, colour: Colour): Art =>
    times(11, (index) => {
      const height = dice('block', foot, index).between(26, 58);
      return place(440 + index * 29 + (foot % 13), foot - height, [
        rect(0, 0, 25, height, colour),
        times(
          12,
          (pane) =>
            dice('pane', foot, index, pane).fraction() < 0.5 &&
            rect(4 + (pane % 3) * 6.5, 5 + Math.floor(pane / 3) * 9, 3.5, 4.5, LAMPLIGHT),
        ),
      ]);
    });
  return [row(256, '#37306c'), row(284, '#221f4e')];
}

function nightWindow(): Art {
  const glass = rect(462, 30, 272, 246, linear(['#232a6c', '#5a4aa0', '#e07c94', '#ffc488', '#ffc488']));
  return [
    rect(450, 18, 296, 266, '#d9c0a4', 4),
    glass,
    clip(glass, [
      scatter('stars', 30, [462, 30, 272, 90], (x, y, random) =>
        circle(x, y, random.between(0.6, 1.4), '#fff6e0'),
      ),
      glow(540, 82, 60, '#ffe8c0', 0.3),
      place(540, 82, path('M6-20A21 21 0 1 0 18 12A19 19 0 0 1 6-20Z', '#fff2c4'), {
        flip: mirrored('moon'),
      }),
      cloud(520, 146, 84, { colour: '#c886b4', shade: '#f2a4a0' }),
      hill([450, 206, 540, 178, 620, 146, 668, 140, 750, 168], '#5e4c98', '#8a5c98'),
      pines([470, 196, 260, 22], 30, 16, '#54468e'),
      glow(660, 106, 50, LAMPLIGHT, 0.5),
      summitCross(660, 140, resized('cross', 54, 76), '#fff0b0'),
      city(),
    ]),
    stroke('M598 30V276', '#d9c0a4', 9),
    stroke('M602 30V276M463 276V31H734', '#9c8488', 2.5),
    rect(446, 288, 312, 12, alpha(NIGHT, 0.3)),
    block(436, 292, [324, 10, 80], '#d2b294', '#efd9b8'),
  ];
}

function curtain(x: number, flip: boolean): Art {
  const cloth = [
    path('M0 0H74Q70 130 22 196Q44 260 42 322Q20 330 0 322Z', '#b8444e'),
    stroke('M18 0Q20 120 9 196Q12 260 10 320M48 0Q48 120 16 196Q30 260 29 322', '#8a2f4c', 6),
    stroke('M32 0Q34 110 14 186M62 0Q60 110 24 182', '#d9655c', 4),
    rect(-2, 190, 28, 9, '#f0b542', 4),
  ];
  return place(x, 10, cloth, { flip });
}

function windowsill(): Art {
  const green = '#58a86a';
  return [
    part('cactus-arm', stroke('M668 238H683V218', green, 11), false),
    stroke('M664 232H649V220', green, 9),
    rect(656, 204, 20, 52, green, 10),
    stroke('M662 212V250M670 212V250', darker(green), 1.4),
    circle(666, 203, 5, '#ff8cb0'),
    pot(666, 280, 36, recoloured('cactus-pot', '#f0a060', '#3a6ab0')),
    curtain(424, false),
    curtain(772, true),
    line([410, 11, 786, 11], '#4a2c2c', 7),
  ];
}

function shelf(): Art {
  return [
    rect(0, 118, 398, 12, alpha(NIGHT, 0.25)),
    [70, 340].map((x) => path(`M${x} 116h9v8q-2 14-9 16Z`, '#3a2a3a')),
    rect(0, 107, 404, 12, linear([WOOD.light, WOOD.dark]), 2),
    bookRow(74, 107, 7, 72),
    prop('trophy', 214, 107, resized('trophy', 58, 44)),
    prop(swapped('dinosaur', 't-rex', 'sauropod'), 284, 107, 60),
    prop('alarm-clock', 362, 107, 52),
    pot(36, 107, 46, '#e8d8b8'),
    foliage(36, 60, 34, 22, '#3f9460'),
    ivy(12, 70, 14, '#3f9460'),
    ivy(56, 68, count('ivy', 8, 4), '#62b468'),
  ];
}

function corkboard(): Art {
  const photo = [
    rect(-17, -17, 34, 27, '#7cc8ee'),
    polygon([-17, 4, -6, -10, 3, -1, 9, -6, 17, 4], '#4c8a78'),
    rect(-17, 3, 34, 7, '#2f7cb8'),
  ];
  const pin = (x: number, y: number): Art => [
    circle(x + 1, y + 1.5, 3.2, alpha(NIGHT, 0.3)),
    circle(x, y, 3, '#d83a3a'),
  ];
  return [
    rect(94, 150, 312, 176, alpha(NIGHT, 0.25), 6),
    rect(90, 144, 312, 176, WOOD.dark, 5),
    rect(98, 152, 296, 160, linear(['#b07c4c', '#dca464'])),
    scatter('cork', 70, [100, 154, 290, 154], (x, y) => circle(x, y, 1.2, '#a06c40')),
    place(328, 160, [
      polygon([-58, 0, 58, 8, 42, 21, 58, 35, -58, 44], '#2f5cb4'),
      rect(-61, -2, 6, 48, '#fff0d0', 2),
      lettering('ФИНКИ', -8, 28, 20, '#fff6e0'),
    ]),
    note(362, 222, 44, recoloured('pink-note', '#ffc4cc', '#9a54b8')),
    note(
      296,
      246,
      66,
      '#fff6e0',
      place(0, -9, binaryTree(INK, '#d9483c', count('tree-leaves', 4, 1)), { scale: 0.44 }),
    ),
    gone('photo', [note(226, 280, 48, '#ffffff', photo), pin(226, 258)]),
    note(160, 274, 46, '#b4ec9c', lettering(part('grade', '10', '6'), 0, 13, 27, INK)),
    pin(296, 217),
    pin(362, 204),
  ];
}

function bookcase(): Art {
  const boards = [92, 182, 272];
  return [
    block(790, 398, [130, 410, 110], '#8a5434'),
    line([773, 96, 773, 104], '#e0b050', 3),
    gone('medal', prop('sports-medal', 773, 146, 44, HUNG)),
    rect(800, 0, 100, 388, '#3e2834'),
    boards.map((y) => [rect(800, y + 8, 100, 12, alpha(NIGHT, 0.4)), rect(798, y, 102, 9, WOOD.base)]),
    prop('globe-showing-europe-africa', 836, 80, 48, HUNG),
    stroke('M862 42A29 29 0 0 1 820 79M836 84V90M824 90H848', '#e0b050', 3.5),
    bookRow(872, 92, 2, 70),
    bookRow(801, 182, count('books', 2, 1), 64),
    gone('teddy', prop('teddy-bear', 858, 182, 56)),
    bookRow(802, 272, 8, 66),
    prop('radio', 848, 350, 60, { flip: mirrored('radio') }),
    rect(798, 349, 102, 9, WOOD.base),
  ];
}

function desk(): Art {
  const top = polygon(
    [0, 366, 754, 366, 790, 398, 900, 398, 900, 600, 0, 600],
    linear(['#a5622f', '#c8834a', '#94552e']),
  );
  return [
    rect(0, 348, 754, 18, linear([alpha(NIGHT, 0), alpha(NIGHT, 0.35)])),
    top,
    clip(top, [
      times(13, (index) =>
        ROOM.edge(
          [
            [-370 + index * 135, 0, 0],
            [-370 + index * 135, 0, 900],
          ],
          alpha('#5a2c20', 0.4),
          1.5,
        ),
      ),
      scatter('grain', 50, [0, 370, 900, 220], (x, y) =>
        line([x, y, x + (x - 450) * 0.1, y + (y - 130) * 0.1], alpha('#6a3420', 0.16), 1.4),
      ),
      rect(500, 366, 400, 234, linear([alpha(NIGHT, 0), alpha(NIGHT, 0.42)], [1, 0])),
      ellipse(
        280,
        470,
        310,
        125,
        radial([alpha('#ffe8a0', 0.85), [0.65, alpha(LAMPLIGHT, 0.45)], alpha(LAMPLIGHT, 0)]),
      ),
    ]),
  ];
}

function lamp(): Art {
  const { light, base, dark } = tones('#e04f3c');
  const hood = [
    rect(-13, -26, 26, 30, dark, 8),
    ellipse(0, 44, 46, 11, '#ffe9a8'),
    circle(0, 43, 15, '#ffffff'),
    path('M-46 44C-46-18 46-18 46 44Q0 28-46 44Z', linear([light, base, dark], [1, 0])),
    stroke('M-31 24Q-27 8-14 4', lighter(base, 0.6), 3.5),
  ];
  return [
    polygon([158, 236, 236, 194, 500, 470, 150, 520], linear([alpha('#fff0b4', 0.5), alpha(LAMPLIGHT, 0)])),
    shadow(80, 420, 124),
    ellipse(82, 413, 48, 13, dark),
    path('M34 410C40 382 124 382 130 410Q82 426 34 410Z', linear([light, base])),
    stroke('M77 394L38 270L160 164M88 394L50 272L166 176', '#3a2c44', 5),
    line(times(12, (index) => [72 - index * 2.4 + (index % 2) * 8, 356 - index * 5]).flat(), '#e8d8b8', 1.4),
    circle(44, 271, 11, base),
    circle(44, 271, 4, '#ffd866'),
    glow(200, 220, 110, '#fff0b4', 0.8),
    place(176, 176, hood, { turn: -28 }),
  ];
}

function laptop(): Art {
  const keys = times(4, (row) =>
    times(13, (column) => {
      const pitch = 16.4 + row * 0.8;
      return rect(480 + (column - 6.5) * pitch + 1, 424 + row * 10, pitch - 2.4, 7.6, '#3a3c5c', 2);
    }),
  );
  const bars = [18, 34, 26, part('chart-bar', 54, 14)].map((height, index) =>
    rect(524 + index * 15, 390 - height, 11, height, index === 3 ? '#ffd866' : '#5fd4e8', 2),
  );
  return [
    glow(480, 340, 190, '#8fd8ff', 0.3),
    polygon([366, 420, 612, 414, 668, 490, 634, 506, 340, 504], alpha(NIGHT, 0.3)),
    rect(358, 254, 244, 162, '#cfcbd8', 10),
    rect(362, 258, 236, 154, '#1b1c38', 7),
    rect(369, 266, 222, 138, linear(['#252c60', '#2e3f7c']), 2),
    rect(369, 266, 222, 12, '#485098'),
    ['#ff7a70', '#ffd866', '#8ee89a'].map((colour, index) => circle(378 + index * 9, 272, 2.6, colour)),
    code(380, 286, 132, count('code-lines', 10, 8), 11.5),
    rect(518, 284, 68, 112, '#1b2048', 4),
    bars,
    part('tests-pass', [circle(552, 308, 16, '#5fe0a0'), stroke('M544 308l6 6 10-12', '#1b2048', 4)], false),
    polygon([358, 415, 602, 415, 630, 490, 330, 490], linear(['#f2e4d4', '#b4b4cc'], [1, 0])),
    rect(329, 489, 302, 8, '#8c88a4', 4),
    keys,
    polygon([444, 467, 516, 467, 519, 486, 441, 486], '#a9a4b8'),
    part('sticker', prop('alien-monster', 578, 487, 25, HUNG), false),
    gone('todo', note(604, 286, 34, '#ffe566', lettering('TODO', 0, 8, 12, INK))),
  ];
}

function textbook(x: number, foot: number, width: number, colour: Colour, title: string): Art {
  return [
    block(x, foot, [width, 24, 130], colour),
    [8, width - 13].map((left) => rect(x + left, foot - 24, 5, 24, '#f0cc78')),
    lettering(title, x + width / 2, foot - 7, 14, '#fff0d0'),
  ];
}

function catOnBooks(): Art {
  return [
    polygon([660, 430, 850, 430, 890, 474, 690, 476], alpha(NIGHT, 0.35)),
    textbook(682, 468, 176, '#35609c', 'АЛГОРИТМИ'),
    textbook(692, 443, 158, '#b8444e', part('book-title', 'КАЛКУЛУС', 'ЛОГИКА')),
    textbook(680, 418, 166, '#2f8a7c', 'БАЗИ'),
    part('bookmark', path('M818 394h14v30l-7-6-7 6Z', '#ffd866'), false),
    sleepingCat(742, 386, 150, '#f0993c', {
      stripes: part('cat-stripes', true, false),
      awake: part('cat-eyes', false, true),
    }),
  ];
}

const pencil = (length: number, colour: Colour): Art => [
  rect(-4, -length, 8, length, colour),
  rect(1, -length, 3, length, darker(colour)),
  polygon([-4, -length, 0, -length - 12, 4, -length], '#ffe4b8'),
  polygon([-1.6, -length - 7, 0, -length - 12, 1.6, -length - 7], INK),
];

function pencilCup(): Art {
  const colours = ['#3f9c94', '#d9564a', '#ffd23f', '#38407a'].slice(0, count('pencils', 4, 3));
  return [
    colours.map((colour, index) =>
      place(168 + index * 6, 392, pencil(66 + (index % 2) * 8, colour), { turn: index * 12 - 17 }),
    ),
    shadow(180, 411, 62),
    path('M154 358Q177 366 200 358V404C200 415 154 415 154 404Z', linear(['#6aa0d8', '#3a5c9c'], [1, 0])),
    part('cup-band', path('M154 376Q177 385 200 376V390Q177 399 154 390Z', '#fff0d0'), false),
  ];
}

function notebook(): Art {
  const sketch = [
    rect(-104, -62, 222, 140, alpha(NIGHT, 0.25), 8),
    rect(-112, -70, 224, 140, '#b8444e', 6),
    path('M0-62Q-50-72-106-65V63Q-50 58 0 66Z', linear([[0.8, '#fffaea'], '#e2cca8'], [1, 0])),
    path('M0-62Q50-72 106-65V63Q50 58 0 66Z', '#fff6dc'),
    times(8, (row) => stroke(`M-98 ${-48 + row * 14}H-8M8 ${-48 + row * 14}H98`, '#c4d4e4', 1)),
    place(-54, -36, binaryTree(INK, recoloured('nodes', '#3a78d0', '#ffc850'))),
    lettering('O(log n)', -54, 48, 19, INK),
    lettering(part('binary', '101010', '101'), 12, -30, 22, INK, { align: 'left' }),
    stroke('M18-12V48H94', INK, 2.4),
    stroke('M20 46Q28 2 92-4', '#d9483c', 3.5),
    times(9, (ring) => stroke(`M-6 ${-54 + ring * 14}q6-6 12 0`, '#6a6484', 2.4)),
  ];
  return [
    `<g transform="matrix(1 -0.07 -0.16 0.66 212 500)">${markup(sketch)}</g>`,
    gone('pencil', place(352, 524, pencil(78, '#2f7a8a'), { turn: -112 })),
  ];
}

function cube(): Art {
  const colours = ['#e8483c', '#ffd23f', '#3f8ae0', '#fff6e0', '#48c070'];
  const tile = (index: number): Colour => dice('cube', index).pick(colours);
  return [
    shadow(84, 478, 70),
    block(52, 480, [42, 42, 56], '#2a2440', '#2a2440'),
    times(9, (index) => {
      const [across, up] = [(index % 3) * 13.5 + 1.5, Math.floor(index / 3)];
      return [
        ROOM.front([52 + across, 121.5 + up * 13.5, 0], 12, 12, tile(index)),
        ROOM.level([52 + across, 162, 2 + up * 18], 12, 15, lighter(tile(index + 9))),
        ROOM.side([94, 120 + across, 2 + up * 18], 15, 12, darker(tile(index + 18), 0.15)),
      ];
    }),
  ];
}

function supper(): Art {
  const coil = 'M0-2c12-5 20 4 4 8c-26 4-34-14-6-17c40-3 48 24 4 26c-38 1-50-14-36-24';
  return [
    shadow(556, 574, 170),
    ellipse(548, 556, 78, 29, '#b8b4cc'),
    ellipse(548, 552, 78, 28, '#fff6e8'),
    ellipse(548, 552, 69, 23, '#5a88c8'),
    ellipse(548, 552, 66, 21.5, '#f2e6d8'),
    place(540, 544, [
      ellipse(0, 7, 48, 20, '#9c5622'),
      place(0, 4, stroke(coil, '#b86c28', 12)),
      stroke(coil, '#eeae4c', 9),
      place(-1, -2, stroke(coil, '#ffd884', 2.5)),
    ]),
    gone('tomato', prop('tomato', 598, 562, 30)),
    mug(660, 540, 62, recoloured('mug', '#f6ead0', '#3a8ab8'), {
      flip: mirrored('mug-handle'),
      motif: part('mug-motif', lettering('</>', 0, 7, 20, '#c8383c'), false),
    }),
    [650, 666].map((x) => curve([x, 478, x - 5, 466, x + 4, 454, x - 1, 440], alpha('#ffffff', 0.4), 4)),
  ];
}

function headphones(): Art {
  const cup = (x: number, y: number): Art => [
    ellipse(x, y + 6, 19, 12, '#2a8c8c'),
    ellipse(x, y, 19, 12, '#f6ead0'),
    ellipse(x, y, 10, 5.5, '#54407c'),
  ];
  const band = 'M822 516C796 474 900 470 874 520';
  return [
    shadow(850, 532, 96),
    place(0, 4, stroke(band, '#1f6470', 8)),
    stroke(band, '#4cc0b4', 7),
    cup(826, 520),
    cup(868, 524),
  ];
}

function fairyLights(): Art {
  const swag = (left: number): Art => [
    stroke(`M${left} 4q70 44 140 0`, NIGHT, 1.5),
    times(5, (index) => {
      const along = (index + 0.5) / 5;
      const [x, y] = [left + along * 140, 9 + 88 * along * (1 - along)];
      const colour = index % 2 ? '#ffa8b8' : '#ffe08a';
      return [glow(x, y, 20, colour, 0.6), ellipse(x, y, 3.4, 4.6, lighter(colour, 0.5))];
    }),
  ];
  return [-10, 130, 270].map(swag);
}

function oddments(): Art {
  const mortarboard = [
    rect(-9, -5, 18, 8, INK, 2),
    polygon([-20, -7, 0, -14, 20, -7, 0, -1], '#2a2440'),
    stroke('M0-8L16-5V5', '#e8483c', 1.6),
  ];
  const phone = [
    rect(-24, -38, 52, 84, alpha(NIGHT, 0.35), 8),
    rect(-26, -44, 52, 84, '#2a2440', 8),
    rect(-22, -39, 44, 74, '#5a78d8', 4),
    times(count('messages', 3, 1), (index) =>
      rect(-18 + (index % 2) * 8, -33 + index * 22, 28, 16, index % 2 ? '#a4f0b4' : '#ffffff', 5),
    ),
  ];
  return [
    prop(swapped('apple', 'red-apple', 'pear'), 238, 398, 42),
    rubberDuck(302, 426, 70, { flip: mirrored('duck', true), hat: part('mortarboard', mortarboard, false) }),
    `<g transform="matrix(1 -0.16 0.3 0.62 402 552)">${markup(phone)}</g>`,

    gone('mouse', prop('mouse', 768, 522, 58)),
    prop('cheese-wedge', 724, 548, resized('cheese', 30, 42)),
    headphones(),
    prop('paperclip', 322, 582, 24, HUNG),
    gone('die', prop('game-die', 232, 584, 30)),
  ];
}

function frame(): Art {
  return [
    broadLeaves(14, 660, 200, '#1d4a4c'),
    path('M690 604Q700 556 780 554L910 550V604Z', '#281e44'),
    stroke('M698 590Q712 558 780 557L910 553', '#54407c', 4),
  ];
}

export default {
  square: { x: 340, y: 60, side: 540 },
  light: LAMPLIGHT,
  lightShare: 0.12,
  shade: NIGHT,
  draw: () => [
    wall(),
    nightWindow(),
    windowsill(),
    corkboard(),
    shelf(),
    fairyLights(),
    bookcase(),
    desk(),
    lamp(),
    pencilCup(),
    laptop(),
    gone('floppy', prop('floppy-disk', 628, 373, 36)),
    catOnBooks(),
    cube(),
    notebook(),
    oddments(),
    supper(),
    frame(),
  ],
} satisfies Picture;
