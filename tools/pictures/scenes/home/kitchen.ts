// Pancake morning, seen from the breakfast table.
import {
  alpha,
  blob,
  circle,
  clip,
  cloud,
  count,
  darker,
  ellipse,
  flower,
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
  framed,
  jar,
  panel,
  pendant,
  rounded,
  rug,
  shelf,
  steam,
  stool,
  sunbeam,
  swag,
} from '../../kit/indoors';
import { pepperString } from '../../kit/skopje';
import { perspective } from '../../kit/space';
import { broadLeaves, ivy, mug, pot, sleepingCat, wallClock } from '../../kit/study';

const TEAL = tones('#2f9490');
const WOOD = tones('#b9773f');
const RED = '#d9453f';
const COPPER = '#d9793a';
const IRON = '#34304a';
const FLOOR = 392;

function room(): Art {
  const space = perspective([450, 190], FLOOR, 520);
  const tiles = times(8, (row) =>
    times(
      20,
      (column) =>
        (row + column) % 2 === 0 && space.level([column * 50 - 50, 0, -row * 36], 50, -36, '#cf7c58'),
    ),
  );
  return [
    rect(0, 0, 900, FLOOR, linear(['#e9a94c', '#fbd97e', '#f6cc74'])),
    times(30, (index) => rect(index * 30 + 4, 0, 12, 236, '#ffffff14')),
    glow(465, 190, 330, '#fff8d0', 0.7),
    rect(140, 236, 604, 90, '#a8d0dc'),
    times(3, (row) =>
      times(
        24,
        (column) =>
          (row + column) % 2 === 0 &&
          place(153 + column * 25, 252 + row * 25, path('M0-9L9 0L0 9L-9 0Z', '#e4f2ec')),
      ),
    ),
    stroke(
      times(23, (index) => `M${165.5 + index * 25} 239V320`).join('') + 'M141 264.5H743M141 289.5H743',
      '#90bccc',
      1,
    ),
    rect(140, 232, 604, 6, '#4a86b8'),
    rect(0, FLOOR - 12, 900, 12, CREAM),
    rect(0, FLOOR, 900, 210, '#efcfa4'),
    tiles,
    rect(
      0,
      FLOOR,
      900,
      210,
      linear([alpha('#5a2c3c', 0.35), [0.25, alpha('#5a2c3c', 0.04)], alpha('#5a2c3c', 0.2)]),
    ),
  ];
}

function garden(): Art {
  const shirt = path('M-7 0H7L17 7L13 14L9 12V30H-9V12L-13 14L-17 7Z', recoloured('shirt', RED, '#ffffff'));
  const socks = stroke('M0 2V17H6', '#3d5590', 7);
  const pane = rect(362, 92, 206, 196, '#000');
  return [
    rect(350, 80, 230, 216, CREAM, 5),
    clip(pane, [
      rect(362, 92, 206, 196, linear(['#6cc0ee', '#f0f8dc'])),
      sun(532, 126, 15),
      gone('cloud', cloud(420, 146, 72)),
      hill([360, 206, 420, 186, 500, 204, 570, 184], '#a4d0c0'),
      hill([360, 222, 450, 230, 570, 214], '#9cd06c', '#3f9a4c'),
      tree(548, 262, 112, '#58a84c'),
      [
        [530, 186],
        [552, 174],
        [524, 208],
        [556, 204],
      ].map(([x = 0, y = 0]) => circle(x, y, 3.5, RED)),
      times(15, (index) => path(`M${364 + index * 14} 290v-28l4-6 4 6v28Z`, '#fffaf0')),
      line([488, 196, 488, 262], WOOD.dark, 3),
      swag([352, 190], [488, 198], 7, 4, (index) => ['', shirt, socks, socks][index]),
    ]),
    stroke('M465 92V288M362 166H568', CREAM, 6),
    [false, true].map((flip) =>
      place(
        465,
        74,
        [
          path('M-132 0H-66Q-74 70-110 112Q-98 160-104 200H-132Z', RED),
          stroke('M-116 4Q-114 70-122 108M-92 4Q-96 66-116 108M-120 122V196', darker(RED, 0.2), 4),
          stroke('M-104 4Q-104 60-116 96M-79 4Q-84 50-100 84', lighter(RED, 0.25), 2.5),
          rect(-134, 108, 28, 8, '#ffd166', 4),
        ],
        { flip },
      ),
    ),
    line([322, 73, 608, 73], WOOD.dark, 6),
    rect(342, 288, 246, 9, '#ffffff', 3),
    [-10, 10, 0].map((step) => flower(428 + step, 270, step ? 28 : 36, '#f0508a')),
    pot(428, 290, 28, COPPER),
    aloft('bird', 512, 289, 36, { flip: mirrored('bird'), tint: ['#2060c8', 0.45] }),
  ];
}

function fridge(): Art {
  const body = '#f2ece0';
  const drawing = [
    rect(-19, -22, 38, 44, '#bfe4f4'),
    rect(-11, -2, 22, 18, '#f0a030'),
    polygon([-16, -1, 0, -16, 16, -1], RED),
    rect(-3, 6, 6, 10, IRON),
    circle(0, -22, 3.5, RED),
  ];
  return [
    shadow(80, 412, 130),
    rect(16, 204, 116, 204, CAST, 16),
    rect(24, 198, 112, 212, rounded(body), 16),
    line([25, 268, 135, 268], darker(body, 0.3), 2.5),
    line([122, 230, 122, 256], '#6a7090', 6),
    line([122, 284, 122, 330], '#6a7090', 6),
    place(78, 312, gone('drawing', drawing), { turn: -6 }),
    ['A', 'B', 'C']
      .slice(0, count('magnets', 3, 1))
      .map((letter, index) =>
        lettering(
          letter,
          48 + index * 22,
          244 + (index % 2) * 7,
          27,
          [RED, '#2f62c4', '#27844c'][index] ?? RED,
        ),
      ),
    stroke('M50 384H110M50 391H110M50 398H110', darker(body, 0.3), 2.5),
    sleepingCat(82, 199, 98, '#f09a3c', { stripes: part('cat-stripes', true, false) }),
    wallClock(84, 98, 32, TEAL.base, part('clock', 8, 3.5)),
  ];
}

function range(): Art {
  const ladle = [line([0, 0, 0, 36], IRON, 3.5), ellipse(0, 40, 10, 9, IRON)];
  const slice = [line([0, 0, 0, 26], WOOD.dark, 4), rect(-8, 24, 16, 22, WOOD.dark, 3)];
  const kettle = [
    stroke('M-14-28C-16-52 16-52 14-28', IRON, 4),
    path('M-18-10L-36-30L-30-34L-14-22Z', darker('#3a78c8')),
    path('M-23 0C-26-40 26-40 23 0Z', rounded('#3a78c8')),
    circle(0, -32, 4, IRON),
  ];
  return [
    path('M196 30H264V118L306 176H154L196 118Z', rounded(COPPER)),
    stroke('M212 30V118L190 176M248 30V118L270 176M196 118H264', darker(COPPER, 0.2), 1.5),
    rect(150, 188, 164, 9, CAST),
    rect(146, 174, 168, 16, WOOD.dark, 3),
    times(6, (index) => circle(164 + index * 26.5, 182, 4.8, '#ffd98a')),
    gone('hen-plate', [circle(230, 146, 20, CREAM), aloft('rooster', 230, 161, 29)]),
    line([164, 212, 296, 212], IRON, 3),
    gone('ladle', place(178, 212, ladle)),
    place(206, 212, slice),
    place(282, 212, gone('mitt', path('M-9 2H9V18Q20 14 17 25L10 34Q8 46-2 44Q-12 42-9 2Z', RED))),
    shadow(230, 404, 160),
    rect(156, 322, 146, 80, rounded(RED), 5),
    rect(152, 316, 154, 9, IRON, 3),
    times(count('knobs', 5, 2), (index) => circle(179 + index * 25, 336, 5.5, CREAM)),
    rect(176, 354, 106, 40, IRON, 6),
    rect(182, 360, 94, 28, part('oven-light', linear(['#ff9a3c', '#ffe08a']), '#4c4468'), 4),
    path('M208 386Q204 368 229 368T250 386Z', '#a85a28'),
    line([178, 349, 280, 349], '#e6e6f0', 4),
    place(190, 316, kettle, { flip: mirrored('kettle', true) }),
  ];
}

function counter(): Art {
  const plates = times(count('plates', 5, 2), (index) =>
    ellipse(544 + index * 9, 304, 5, 18, index % 2 ? '#3a78c8' : '#274c94'),
  );
  return [
    rect(306, 326, 436, 74, TEAL.dark),
    rect(306, 394, 436, 8, darker(TEAL.base, 0.55)),
    [310, 364, 526, 580, 634, 688].map((x, index) => [
      panel([x, 333, 51, 59], TEAL.base),
      circle(x + (index % 2 ? 7 : 44), 348, 3, '#ffd166'),
    ]),
    rect(419, 350, 103, 43, CREAM),
    times(7, (index) => rect(422 + index * 14.5, 350, 7, 43, '#e8867c')),
    rect(304, 319, 440, 10, WOOD.light, 2),
    rect(306, 329, 436, 4, CAST),
    place(466, 318, stroke('M0 0V-28C0-46 26-46 26-26', '#5c668c', 6), { flip: mirrored('tap', true) }),
    rect(418, 316, 105, 36, linear(['#ffffff', '#d0d8e6']), 7),
    [
      [490, 312, 7],
      [502, 313, 6],
      [496, 305, 5],
      [430, 313, 5],
    ].map(([x = 0, y = 0, radius = 0]) => circle(x, y, radius, '#d4f0fc')),
    plates,
    stroke('M536 308V319H588V308', WOOD.dark, 3),
    rect(586, 330, 28, 42, recoloured('towel', CREAM, '#8a2c58'), 3),
    stroke('M587 360H613M587 365H613', RED, 2),
  ];
}

function shelves(): Art {
  const plate = (x: number, rim: Colour, heart: boolean): Art => [
    circle(x, 108, 20, rim),
    circle(x, 108, 14, CREAM),
    heart && times(6, (petal) => leaf(x, 108, 14, petal * 60, rim)),
  ];
  return [
    plate(642, '#2f62b4', part('plate-pattern', true, false)),
    plate(686, recoloured('plate', RED, '#70d0b0'), true),
    foliage(726, 96, 19, 15, '#4c9c50'),
    pot(726, 128, 26, CREAM),
    shelf(616, 128, 130, WOOD.base),
    jar(638, 196, 40, '#b82848', { label: part('jam-label', true, false) }),
    jar(674, 196, 46, '#5a3c8c', { label: false, level: part('plums', 1, 0.25) }),
    gone('honey', aloft('honey-pot', 712, 197, 38)),
    shelf(616, 196, 130, WOOD.base),
    ivy(740, 116, count('ivy', 8, 3), '#2f7c48'),
    [632, 664]
      .slice(0, count('cups', 2, 1))
      .map((x) => place(x, 212, mug(0, 24, 24, x > 640 ? TEAL.dark : RED))),
    jar(716, 319, 48, '#b9773f', { label: false }),
    [
      [710, 306],
      [722, 300],
      [712, 291],
      [722, 312],
    ].map(([x = 0, y = 0]) => circle(x, y, 2.2, '#5a3020')),
  ];
}

function doorway(): Art {
  return [
    rect(764, 196, 122, FLOOR - 196, CREAM, 3),
    rect(774, 206, 102, FLOOR - 206, linear(['#4c5490', '#8c8cc0'])),
    times(7, (step) => [
      rect(790 + step * 12, 358 - step * 17, 86 - step * 12, 18, '#6c5c90'),
      rect(787 + step * 12, 357 - step * 17, 89 - step * 12, 3, '#b8a0b8'),
    ]),
    stroke('M790 358V312L875 208M814 322V284M838 288V254M862 254V224', '#3c3864', 3),
    rect(774, 374, 102, 18, '#a88c9c'),
    person(818, 398, 88, {
      flip: true,
      pose: 'hold',
      top: recoloured('pyjamas', '#bce0f8', '#b82848'),
      bottom: '#bce0f8',
      stripes: '#5c94d0',
      hair: '#c8622c',
      hairstyle: 'curly',
    }),
    gone('teddy', aloft('teddy-bear', 790, 376, 36)),
    framed([782, 100, 86, 70], WOOD.dark, '#d6ecdc', [
      rect(-40, 20, 80, 12, '#c9a878'),
      aloft(swapped('still-life', 'pear', 'grapes'), -14, 24, 42),
      aloft('red-apple', 18, 24, 28),
    ]),
  ];
}

function ceiling(): Art {
  const pan = (x: number, drop: number, radius: number): Art => [
    line([x, 30, x, 30 + drop], IRON, 5),
    circle(x, 28 + drop + radius, radius, darker(COPPER, 0.3)),
    circle(x, 28 + drop + radius, radius - 4, rounded(COPPER)),
  ];
  return [
    pan(160, 22, resized('pan', 21, 12)),
    pepperString(300, 30, count('peppers', 5, 2), 17),
    rect(0, 0, 900, 30, linear(['#5c3428', '#8a5232'])),
    rect(0, 30, 900, 7, CAST),
    times(7, (index) => {
      const x = 30 + index * 140;
      const lean = (x - 450) * 0.12;
      return polygon([x - 11, 24, x + 11, 24, x + 15 + lean, 0, x - 15 + lean, 0], '#43262a');
    }),
    pendant(465, 62, 58, TEAL.dark, part('lamp-band', CREAM, false)),
    line([772, 30, 772, 46], WOOD.dark, 2),
    gone(
      'herbs',
      [-22, 22, 0].map((turn) =>
        place(
          772,
          44,
          [
            line([0, -5, 0, 36], '#2f6c40', 1.6),
            times(4, (index) =>
              [140, 220].map((side) => leaf(0, 6 + index * 9, 14, side, turn ? '#2f6c40' : '#4c8c48')),
            ),
          ],
          { turn },
        ),
      ),
    ),
  ];
}

function family(): Art {
  const pan = [line([0, 0, 18, -6], IRON, 3.5), path('M16-10L50-19Q50-10 44-8L24-3Q18-3 16-10Z', IRON)];
  const pancake = place(
    260,
    282,
    [ellipse(0, 3, 22, 10, '#8a4a20'), ellipse(0, 0, 22, 9, '#f4c470'), ellipse(0, 0, 15, 5.5, '#d08838')],
    { turn: 24 },
  );
  return [
    [
      [372, 408, 448, 408, 420, 450, 328, 450],
      [456, 408, 536, 408, 526, 450, 430, 450],
    ].map((pane) => polygon(pane, '#fff8c870')),
    rug(300, 478, 150, 34, ['#2f6c94', CREAM, '#4a9cc0', '#f0b542', '#2f6c94']),
    aproned(338, 448, 128, recoloured('apron', CREAM, '#3a3c7c'), {
      flip: true,
      pose: 'point',
      hair: '#e6e2e6',
      glasses: true,
      top: '#d9603f',
      toque: part('toque', true, false),
      holding: pan,
    }),
    gone('pancake', pancake),
    prop('dog', 262, 490, 72, { flip: mirrored('dog', true), tint: ['#8c4c20', 0.3] }),
    stool(676, 420, 42, WOOD.base),
    person(676, 378, 92, {
      pose: 'wave',
      dress: true,
      top: recoloured('dress', '#ffd23f', '#7a3c9c'),
      hairstyle: part('ponytail', 'ponytail', 'short'),
      hair: '#3c2824',
      skin: SKINS.tan,
      holding: aloft('cookie', 2, 2, 20),
    }),
    shadow(146, 500, 58),
    path('M120 498L126 480H166L172 498Q146 506 120 498Z', rounded(RED)),
    ellipse(146, 480, 20, 5, darker(RED, 0.5)),
    gone(
      'slippers',
      [216, 250].map((x) =>
        place(
          x,
          556,
          [
            shadow(0, 2, 40),
            rect(-20, -8, 42, 12, CREAM, 6),
            path('M-22 2Q-24-16-2-16L4 2Z', '#3a4c94'),
            circle(-12, -15, 4.5, RED),
          ],
          { turn: -28 },
        ),
      ),
    ),
    prop('mouse', 62, 452, 40, { flip: mirrored('mouse', true), tint: ['#50485c', 0.45] }),
    gone('cheese', prop('cheese-wedge', 108, 452, 28)),
    person(440, 448, 74, {
      flip: true,
      pose: 'cheer',
      top: '#58b060',
      hair: '#e0a040',
      hat: part('toddler-cap', 'cap', false),
      hatColour: '#274c94',
    }),
    gone('ball', [
      shadow(508, 438, 30),
      circle(508, 423, 15, rounded('#3a68c8')),
      stroke('M495 418Q508 428 521 418', CREAM, 4),
    ]),
  ];
}

function table(): Art {
  const top = ellipse(640, 610, 350, 146, '#000');
  const dish = (x: number, y: number, radius: number): Art => [
    ellipse(x, y + 4, radius, radius * 0.36, CAST),
    ellipse(x, y, radius, radius * 0.36, '#ffffff'),
    ellipse(x, y, radius * 0.88, radius * 0.31, '#4a86c8'),
    ellipse(x, y, radius * 0.83, radius * 0.29, '#f4f0ec'),
  ];
  const stack = count('pancakes', 6, 3);
  return [
    ellipse(628, 612, 366, 152, alpha('#40202c', 0.35)),
    ellipse(640, 610, 356, 150, TEAL.dark),
    ellipse(640, 610, 350, 146, linear(['#fffaf0', '#e6dcd8'])),
    clip(top, [
      times(13, (index) => {
        const x = 330 + index * 52;
        const near = (far: number): number => 560 + (far - 560) * 1.5;
        return polygon([x, 460, x + 26, 460, near(x + 26), 600, near(x), 600], alpha(TEAL.base, 0.32));
      }),
      [472, 496, 528, 570].map((y, index) => rect(280, y, 620, 11 + index * 4, alpha(TEAL.base, 0.32))),
    ]),
    [-22, 22, 0]
      .slice(0, count('tulips', 3, 2))
      .map((turn) =>
        place(
          852,
          470,
          [
            line([0, 0, 0, -62], '#2f7c48', 3),
            leaf(0, -14, 34, turn * 1.2 + 14, '#3f9150'),
            path('M-10-80L-4-73L0-82L4-73L10-80Q14-56 0-56T-10-80Z', turn ? '#f0508a' : '#ffd23f'),
          ],
          { turn: turn * 1.1 - 4 },
        ),
      ),
    shadow(852, 524, 62),
    path('M836 456H868Q862 474 876 492Q882 524 852 524T828 492Q842 474 836 456Z', rounded('#2f62b4')),
    part('vase-band', stroke('M830 498Q852 508 874 498', CREAM, 7), false),
    prop('teapot', 748, 522, 92, { flip: mirrored('teapot') }),
    dish(596, 532, 72),
    times(stack, (index) => [
      ellipse(596 + (index % 2) * 3, 530 - index * 8, 48, 15, '#b86c2c'),
      ellipse(596 + (index % 2) * 3, 526 - index * 8, 48, 14, '#f4c470'),
    ]),
    place(598, 534 - stack * 8, [
      path(
        'M-30 0C-30-12 30-12 30 0Q28 6 20 7V20Q16 25 13 20V9Q-4 11-12 8V14Q-16 18-19 14V6Q-30 4-30 0Z',
        '#a8283c',
      ),
      rect(-9, -10, 18, 10, '#fff0a8', 3),
    ]),
    dish(440, 572, 58),
    blob([404, 570, 420, 558, 452, 558, 476, 570, 456, 584, 420, 583], '#ffffff'),
    [426, 454].slice(0, count('yolks', 2, 1)).map((x) => ellipse(x, 569, 11, 8, '#f08c14')),
    mug(496, 524, 44, recoloured('mug', '#f0b030', '#5a3c8c')),
    steam(496, 478, 28),
    shadow(712, 586, 84),
    times(count('berries', 4, 2), (index) =>
      aloft('strawberry', 688 + index * 16, 566 - (index % 2) * 6, 28),
    ),
    path('M672 558H752Q748 588 712 588T672 558Z', rounded('#f0b030')),
    gone(
      'spoon',
      place(536, 577, [
        line([0, 0, 52, -4], '#6a7090', 5),
        ellipse(-8, 1, 14, 7, '#6a7090'),
        ellipse(-9, 0, 9, 3.5, '#b8c0d8'),
      ]),
    ),
    prop(swapped('pastry', 'croissant', 'doughnut'), 804, 582, 56),
  ];
}

export default {
  square: { x: 170, y: 40, side: 550 },
  bytes: 115_000,
  light: '#fff0c0',
  shade: '#40202c',
  draw: () => [
    room(),
    garden(),
    fridge(),
    range(),
    counter(),
    shelves(),
    doorway(),
    ceiling(),
    sunbeam([366, 170, 566, 170, 470, 560, 110, 560], '#fffbd8', 0.2),
    family(),
    table(),
    broadLeaves(30, 640, 170, '#1c5048'),
    broadLeaves(120, 660, 110, '#17423e', 5),
  ],
} satisfies Picture;
