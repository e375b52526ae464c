// Down the length of a toy shop at dusk, with the train running.
import {
  alpha,
  blob,
  circle,
  clip,
  count,
  darker,
  dice,
  ellipse,
  glow,
  gone,
  lettering,
  lighter,
  line,
  linear,
  mirrored,
  mix,
  part,
  path,
  person,
  pine,
  place,
  polygon,
  prop,
  recoloured,
  rect,
  resized,
  scatter,
  shadow,
  SKINS,
  stroke,
  swapped,
  times,
  tones,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';
import {
  aloft,
  aproned,
  CAST,
  CREAM,
  floorboards,
  framed,
  panel,
  parcel,
  pennant,
  rounded,
  rug,
  shelf,
  swag,
} from '../../kit/indoors';
import { archway } from '../../kit/skopje';
import { perspective } from '../../kit/space';
import { rubberDuck, sleepingCat, wallClock } from '../../kit/study';
import { balloon, block, engine, robot, rockingHorse, soldier, star, wagon } from '../../kit/toys';

const PLUM = tones('#7c3474');
const GOLD = '#ffcb45';
const RED = '#dc4048';
const BLUE = '#3a78d0';
const GREEN = '#2fa070';
const PINK = '#f47ca8';
const DARK = '#2c2644';
const PAINTS = [RED, GOLD, BLUE, GREEN, PINK];
const paint = (index: number): Colour => PAINTS[index % PAINTS.length] ?? RED;
const SPACE = perspective([450, 250], 440, 420);
const DEPTH = 280;

function hall(): Art {
  const wall = (x: number): Art => [
    SPACE.side([x, 0, 0], DEPTH, 450, PLUM.dark),
    [20, 110, 200, 290].map((y, row) => [
      SPACE.side([x, y, 10], DEPTH - 24, 76, darker(PLUM.base, 0.5)),
      times(5, (index) => {
        const random = dice('boxed', x, row, index);
        const [z, height] = [216 - index * 48, random.between(34, 62)];
        const colour = mix(paint(index * 2 + row), PLUM.light, 0.3);
        return [
          SPACE.side([x, y, z], 38, height, colour),
          SPACE.decal(
            [x, y + height / 2, z + 19],
            x < 450 ? 'left' : 'right',
            [
              star(0, 0, 15, CREAM),
              circle(0, 0, 11, lighter(colour, 0.6)),
              rect(-19, -4, 38, 8, lighter(colour, 0.6)),
            ][(index + row) % 3],
          ),
        ];
      }),
      SPACE.side([x, y - 7, 0], DEPTH, 7, '#c98a4a'),
    ]),
  ];
  return [
    rect(0, 0, 900, 370, linear(['#1f1c50', '#4a3484'])),
    scatter('ceiling-stars', 26, [330, 30, 250, 76], (x, y, random) =>
      star(x, y, random.between(3, 5.5), '#c9a45c'),
    ),
    floorboards(362, [450, 250], '#d08c4c'),
    rect(
      0,
      362,
      900,
      240,
      linear([alpha(PLUM.dark, 0.45), [0.4, alpha(PLUM.dark, 0)], alpha(PLUM.dark, 0.3)]),
    ),
    SPACE.front([170, 0, DEPTH], 560, 410, linear(['#c8608c', '#f4a890'])),
    times(14, (index) => rect(288 + index * 24, 118, 10, 246, '#ffffff18')),
    rect(280, 114, 340, 7, GOLD),
    wall(170),
    wall(730),
  ];
}

function shopWindow(): Art {
  const pane = archway(450, 318, 170, 170, '#000');
  return [
    archway(450, 326, 190, 188, '#1f6c70'),
    clip(pane, [
      rect(360, 140, 180, 180, linear(['#4a6cd0', '#a8c8f4', '#ffe0c0'])),
      gone('moon', path('M488 176a16 16 0 1 0 14 24a14 14 0 0 1-14-24Z', '#fffbe0')),
      times(5, (index) => {
        const [x, top] = [362 + index * 36, 232 + ((index * 17) % 30)];
        return [
          path(`M${x} 320V${top}l18-18 18 18V320Z`, index % 2 ? '#7c84c8' : '#9094d4'),
          rect(x + 8, top + 4, 7, 10, '#ffe9a0'),
          rect(x + 21, top + 4, 7, 10, '#ffe9a0'),
        ];
      }),
      gone('onlooker', person(410, 352, 80, { pose: 'cheer', hat: 'beanie', top: GREEN, skin: SKINS.brown })),
      person(488, 356, 76, { flip: true, pose: 'wave', hairstyle: 'long', top: BLUE, hair: '#e0a040' }),
    ]),
    stroke('M450 148V318M365 222H535', '#1f6c70', 4),
    rect(346, 318, 208, 8, CREAM, 3),
    rect(282, 328, 336, 37, '#1f6c70'),
    times(6, (index) => panel([284 + index * 55.5, 330, 54, 34], '#2a8080')),
    wallClock(316, 166, 22, GOLD, 5),
    framed([562, 150, 48, 60], GOLD, '#fff0d0', aloft(swapped('poster', 'sailboat', 'rocket'), 0, 21, 40)),
    gone('drum', aloft('drum', 316, 262, 42)),
    shelf(288, 262, 58, '#8a5232'),
  ];
}

/** A tall case of four shelves, lit from inside. */
function showcase(x: number, lining: Colour): Art {
  return [
    rect(x - 4, 448, 188, 10, CAST),
    rect(x, 0, 180, 450, rounded(PLUM.base)),
    [22, 118, 214, 310].map((y) => [
      rect(x + 12, y, 156, 84, linear([darker(lining, 0.3), [0.3, lining], lighter(lining, 0.4)]), 4),
      times(6, (index) => path(`M${x + 12 + index * 26} ${y}a13 9 0 0 0 26 0Z`, index % 2 ? CREAM : RED)),
      rect(x + 6, y + 82, 168, 6, GOLD, 2),
    ]),
    [12, 92].map((left) => [panel([x + left, 406, 76, 36], PLUM.base), circle(x + left + 38, 425, 4, GOLD)]),
  ];
}

function leftToys(): Art {
  const rings = times(count('rings', 5, 3), (index) =>
    rect(108 + index * 4, 381 - index * 11, 52 - index * 8, 11, rounded(paint(index + 2)), 5.5),
  );
  return [
    showcase(0, '#9cdcd0'),
    prop('teddy-bear', 52, 104, resized('bear', 64, 42)),
    prop('sauropod', 126, 104, 64, { flip: mirrored('dinosaur', true) }),
    times(count('soldiers', 4, 3), (index) =>
      soldier(36 + index * 36, 200, 64, index === 1 ? recoloured('soldier-coat', '#24348c', '#ffe070') : RED),
    ),
    robot(52, 296, 66, '#5c6cb0', { waving: part('robot-arm', true, false) }),
    prop('sailboat', 128, 296, 62, { flip: mirrored('boat') }),
    block(36, 392, 30, RED, 'A'),
    block(68, 392, 30, BLUE, 'B'),
    gone('top-block', block(52, 362, 30, PLUM.base, 'C')),
    line([134, 332, 134, 390], '#8a5232', 5),
    rings,
  ];
}

function nestingDoll(x: number, height: number, colour: Colour): Art {
  const doll = [
    path('M-13 0C-24-18-14-28-12-34C-16-56 16-56 12-34C14-28 24-18 13 0Z', rounded(colour)),
    circle(0, -38, 7.5, '#fde0c8'),
    [-3, 3].map((eye) => circle(eye, -39, 1.1, DARK)),
    ellipse(0, -14, 10, 11, CREAM),
    star(0, -14, 6, colour),
  ];
  return place(x, 200, doll, { scale: height / 50 });
}

function rightToys(): Art {
  const jack = [
    stroke('M0-28L-8-32L8-37L-8-42L0-46', DARK, 2),
    circle(0, -52, 10, '#fde0c8'),
    path('M-11-56L-16-70L-4-64L0-73L4-64L16-70L11-56Z', PLUM.base),
    circle(0, -50, 2.6, RED),
    [-4, 4].map((eye) => circle(eye, -54, 1.2, DARK)),
  ];
  return [
    showcase(720, '#ffd8a0'),
    prop('racing-car', 772, 104, 68, { flip: mirrored('racer') }),
    prop(swapped('plush', 'penguin', 'owl'), 852, 104, 58),
    nestingDoll(758, 62, recoloured('big-doll', '#b82848', '#6cd0c0')),
    nestingDoll(802, 50, BLUE),
    nestingDoll(838, 40, GREEN),
    count('dolls', nestingDoll(868, 32, PLUM.base), false),
    place(768, 298, [
      part('jack', jack, false),
      rect(-18, -30, 36, 28, rounded(BLUE), 2),
      star(0, -16, 10, GOLD),
      stroke('M18-16H25V-8H30', DARK, 2.5),
    ]),
    prop('abacus', 846, 296, 58),
    rubberDuck(766, 392, 52, { hat: part('duck-hat', path('M-13 2L0-22L13 2Z', PLUM.base), false) }),
    prop('t-rex', 846, 392, 62, { flip: mirrored('tyrannosaur') }),
  ];
}

function overhead(): Art {
  const plane = [
    path('M-34-4L-44-22H-34L-22-8Z', GOLD),
    path('M-42-6Q0-16 30-10Q40 0 30 9Q0 12-42-6Z', RED),
    circle(-4, -14, 6, '#a06c44'),
    stroke('M6-22L4 8M22-22L20 8', CREAM, 1.6),
    part('top-wing', rect(-8, -28, 46, 8, GOLD, 4), false),
    rect(-10, 3, 44, 7, GOLD, 4),
    ellipse(39, -1, 2.5, 17, '#e6e6f8'),
    line([14, 9, 16, 19], CREAM, 2),
    circle(16, 19, 5, CREAM),
  ];
  const airship = [
    stroke('M-12 26L-8 44M12 26L8 44', CREAM, 1.4),
    path('M-12 28C-52-8-26-34 0-34S52-8 12 28Z', rounded('#40b8c0')),
    part('balloon-stripe', path('M-5 28C-22-6-14-34 0-34S22-6 5 28Z', CREAM), false),
    rect(-10, 42, 20, 15, '#c98a4a', 3),
  ];
  return [
    stroke('M292 0V70M612 0V30M392 0V54M508 0V54', '#b8a8d0', 1.2),
    swag([180, 6], [450, 4], 14, 8, (index) =>
      index === 1 ? gone('pennant', pennant(GOLD)) : pennant(paint(index)),
    ),
    swag([450, 4], [720, 6], 14, 8, (index) => pennant(paint(index + 3))),
    place(286, 92, plane, { turn: -8 }),
    place(612, 76, airship),
    glow(450, 80, 120, '#ffd98a', 0.35),
    rect(366, 52, 168, 56, GOLD, 18),
    rect(371, 57, 158, 46, '#a82858', 14),
    ['T', 'O', 'Y', 'S'].map((letter, index) =>
      lettering(
        letter,
        404 + index * 31,
        94,
        38,
        index === 1 ? recoloured('letter', CREAM, '#2c2060') : CREAM,
      ),
    ),
    gone('lost-balloon', [stroke('M684 112q-8 20 0 34t-2 26', CREAM, 1.2), balloon(684, 90, 18, PINK)]),
  ];
}

function till(): Art {
  const bunch = [
    [668, 226, RED],
    [640, 246, GOLD],
    [690, 258, recoloured('balloon', '#9ce4f4', '#3a3cb0')],
  ] as const;
  return [
    bunch.map(([x, y, colour]) => [line([x, y + 20, 690, 356], CREAM, 1), balloon(x, y, 19, colour)]),
    aproned(590, 388, 118, GREEN, {
      flip: true,
      pose: 'wave',
      hair: '#ece8f0',
      glasses: true,
      top: CREAM,
      skin: SKINS.tan,
      hat: part('keeper-hat', false, 'cap'),
      hatColour: '#24348c',
    }),
    shadow(620, 418, 190),
    SPACE.box([556, 0, 60], [178, 64, 40], '#1f7c80', '#f0c078'),
    times(3, (index) => [
      panel([548 + index * 49, 366, 46, 44], '#1f7c80'),
      (index !== 1 || part('counter-star', true, false)) && star(572 + index * 49, 389, 13, GOLD),
    ]),
    rect(538, 355, 165, 7, '#f0c078', 2),
    path('M632 355V338L642 322H672V355Z', rounded('#d9a23c')),
    rect(646, 308, 24, 14, CREAM, 2),
    lettering('25', 658, 319.5, 12, DARK),
    times(6, (index) => circle(644 + (index % 3) * 9, 332 + Math.floor(index / 3) * 8, 2.5, DARK)),
    parcel(558, 356, [28, 22], PINK, CREAM),
  ];
}

function dollsHouse(): Art {
  const window = (x: number, y: number, lit: boolean): Art => [
    rect(x - 11, y - 2, 22, 26, CREAM, 2),
    rect(x - 8, y + 1, 16, 20, lit ? '#ffd85c' : '#34306c'),
    stroke(`M${x} ${y}v22m-8-11h16`, CREAM, 1.6),
  ];
  return [
    shadow(262, 426, 130),
    place(262, 424, [
      part('chimney', [rect(14, -140, 17, 34, '#e8845c'), rect(11, -144, 23, 7, CREAM, 2)], false),
      rect(-50, -90, 100, 90, rounded('#f8a8c0')),
      polygon([-60, -88, -34, -122, 34, -122, 60, -88], '#3a68b8'),
      stroke('M-50-99H50M-42-110H42', '#2c4c94', 2),
      circle(0, -104, 8, CREAM),
      circle(0, -104, 5, '#ffd85c'),
      window(-31, -78, part('house-light', true, false)),
      window(0, -78, true),
      window(31, -78, true),
      window(-31, -38, true),
      window(31, -38, true),
      archway(0, 0, 24, 38, recoloured('house-door', '#24585c', '#fff0c0')),
      rect(-55, -3, 110, 6, CREAM, 2),
    ]),
  ];
}

function railway(): Art {
  const ring = (grow: number): string =>
    `M${450 - 196 - grow} 506a${196 + grow} ${50 + grow * 0.55} 0 1 0 0-.1Z`;
  const sleepers = times(44, (index) => {
    const [across, down] = [Math.cos(index / 7), Math.sin(index / 7)];
    return line([450 + across * 184, 506 + down * 43, 450 + across * 208, 506 + down * 57], '#7a4428', 4);
  });
  return [
    rug(450, 508, 250, 78, ['#24488c']),
    ellipse(450, 508, 236, 71, linear(['#3c9c6c', '#6cc484'])),
    blob([440, 500, 470, 486, 512, 490, 516, 508, 470, 514], '#78d0ec'),
    sleepers,
    [-7, 7].map((grow) => stroke(ring(grow), '#f0ecf4', 1.8)),
    pine(330, 500, 52, '#1f6c50'),
    gone('toy-tree', pine(606, 516, 56, '#1f6c50')),
    person(404, 506, 96, {
      pose: 'cheer',
      top: GOLD,
      stripes: part('stripes', '#a82858', false),
      skin: SKINS.deep,
      hair: '#241c2c',
      hairstyle: 'curly',
    }),
    line([562, 506, 562, 452], CREAM, 4),
    place(562, 458, [rect(-3, -5, 34, 10, RED, 2), rect(20, -5, 5, 10, CREAM)], {
      turn: part('signal', 0, -70),
    }),
    circle(562, 458, 5, DARK),
    place(352, 551, wagon(GOLD, gone('passenger', aloft('rabbit', 0, 4, 44, { flip: true }))), { turn: 8 }),
    place(
      426,
      559,
      wagon(recoloured('wagon', '#7a2c8c', '#a8ecf4'), [
        block(-12, 0, 24, RED, '1'),
        block(13, 0, 24, BLUE, '2'),
      ]),
      { turn: 1 },
    ),
    place(506, 557, engine(RED, part('funnel', true, false)), { turn: -4 }),
  ];
}

function floorToys(): Art {
  const top = [
    line([0, -44, 0, 0], DARK, 4),
    path('M-26-22Q0-50 26-22Q10-8 0-2Q-10-8-26-22Z', rounded(GREEN)),
    part('top-band', stroke('M-22-22Q0-14 22-22', CREAM, 6), false),
  ];
  return [
    person(478, 424, 84, {
      pose: 'point',
      dress: true,
      top: recoloured('dress', '#fff0f4', '#5a2c8c'),
      hairstyle: 'ponytail',
      hair: '#b8542c',
      bag: '#24348c',
    }),
    gone('cat', sleepingCat(380, 392, 62, '#8c88a0')),
    rockingHorse(130, 548, 116, recoloured('saddle', '#24488c', GOLD), {
      dappled: part('dapples', true, false),
    }),
    shadow(252, 584, 44),
    place(252, 584, top, { turn: 12 }),
    prop('teddy-bear', 806, 556, 124),
    part(
      'party-hat',
      place(808, 444, [
        path('M-18 2L0-40L18 2Q0 8-18 2Z', rounded(BLUE)),
        stroke('M-11-10L9-16', GOLD, 4),
        circle(0, -40, 6, GOLD),
      ]),
      false,
    ),
    parcel(718, 500, [48, 44], GREEN, part('ribbon', CREAM, false)),
    shadow(694, 580, 50),
    circle(694, 556, 25, rounded(RED)),
    star(692, 555, resized('ball-star', 19, 8), CREAM),
    gone('yo-yo', prop('yo-yo', 626, 592, 34)),
  ];
}

function foreground(): Art {
  const gloom = '#2c1840';
  return [
    rect(-10, 552, 62, 60, gloom, 5),
    rect(-10, 500, 44, 54, lighter(gloom, 0.06), 5),
    rect(54, 574, 52, 40, lighter(gloom, 0.04), 5),
    lettering('Z', 22, 594, 44, lighter(gloom, 0.16)),
    lettering('Y', 14, 542, 40, lighter(gloom, 0.2)),
    star(80, 592, 13, lighter(gloom, 0.18)),
    rect(812, 574, 100, 40, gloom, 4),
    rect(864, 574, 12, 40, lighter(gloom, 0.15)),
    stroke('M870 572C826 570 840 530 870 572C900 530 914 570 870 572', lighter(gloom, 0.12), 8),
  ];
}

export default {
  square: { x: 170, y: 40, side: 560 },
  bytes: 115_000,
  light: '#ffe0b8',
  shade: '#2c1040',
  draw: () => [
    hall(),
    shopWindow(),
    glow(450, 440, 260, '#ffe0a0', 0.35),
    overhead(),
    till(),
    leftToys(),
    rightToys(),
    dollsHouse(),
    railway(),
    floorToys(),
    foreground(),
  ],
} satisfies Picture;
