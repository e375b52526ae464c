// A cabin on a snowy night, with its front wall taken away like a doll's house's.
import {
  alpha,
  blob,
  circle,
  clip,
  cloud,
  count,
  darker,
  ellipse,
  glow,
  gone,
  hill,
  lighter,
  line,
  linear,
  mirrored,
  mountain,
  part,
  path,
  person,
  pine,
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
import { aloft, CREAM, framed, parcel, rounded, rug, swag } from '../../kit/indoors';
import { archway, masonry } from '../../kit/skopje';
import { sleepingCat, wallClock } from '../../kit/study';
import { block, rockingHorse, star } from '../../kit/toys';
import { logEnd } from '../../kit/woodland';

const TIMBER = tones('#8c5034');
const RED = '#d4363c';
const FIR = '#1f7850';
const GOLD = '#ffd050';
const BLUE = '#3468c0';
const SNOW = '#f0f6ff';
const DARK = '#2c2644';
const BULBS = [GOLD, '#ff7070', '#70e0f0', '#a0f090'];

const bulb = (index: number): Art => {
  const colour = BULBS[index % BULBS.length] ?? GOLD;
  return [circle(0, 4, 7, alpha(colour, 0.25)), ellipse(0, 4, 3, 4, colour)];
};

function night(): Art {
  const cottage = (x: number, y: number, scale: number, lit = true): Art =>
    place(
      x,
      y,
      [
        ellipse(0, 3, 34, 6, '#8498d4'),
        rect(-22, -26, 44, 28, '#54487c'),
        path('M-29-24L0-50L29-24Z', '#dce6fc'),
        [-16, 3].map((left) => rect(left, -20, 13, 14, lit ? GOLD : '#342c58')),
      ],
      { scale },
    );
  const sleigh = [
    path('M-62-14Q-56-2-46-4H-32L-24-12Q-22 6-34 8H-54Q-64 4-62-14Z', DARK),
    circle(-46, -9, 7, DARK),
    circle(-45, -19, 4.5, DARK),
    stroke('M-62 13H-28Q-20 12-20 6M-40-10L8-6', DARK, 1.6),
    times(count('reindeer', 2, 1), (index) =>
      place(index * 36, 0, [
        ellipse(0, -3, 11, 5, DARK),
        stroke('M7-5L12-14H17M11-15L8-24M9-20L14-24M-8-1L-17 6M7 0L15 2L14 8', DARK, 2.8),
      ]),
    ),
  ];
  return [
    sky(['#141c54', '#2c4c9c', '#78a0d8'], 380),
    scatter('stars', 36, [0, 0, 900, 220], (x, y, random) =>
      circle(x, y, random.between(0.8, 1.7), '#e8eeff'),
    ),
    glow(770, 96, 150, '#dce8ff', 0.45),
    circle(770, 96, 62, linear(['#fffbe0', '#f0e4c0'])),
    [
      [748, 62, 9],
      [796, 126, 12],
      [740, 128, 6],
    ].map(([x = 0, y = 0, radius = 0]) => circle(x, y, radius, '#e8dcb8')),
    place(778, 98, sleigh, { turn: -14, scale: 0.95 }),
    star(270, 44, resized('bright-star', 20, 9), '#fff0b0'),
    gone('shooting-star', [polygon([560, 28, 630, 48, 628, 56], '#dce8ff'), star(634, 54, 11, '#fff0b0')]),
    gone('cloud', cloud(800, 206, 96, { colour: '#a8bcec', shade: '#8ca4dc' })),
    gone('north-star', star(862, 40, 14, '#fff0b0')),
    mountain(660, 340, 340, 160, '#6480c4', { snow: 0.45, haze: '#88a8dc' }),
    mountain(860, 340, 320, 124, '#6480c4', { snow: 0.45, haze: '#88a8dc' }),
    mountain(90, 340, 380, 170, '#6480c4', { snow: 0.45, haze: '#88a8dc' }),
    hill([0, 320, 300, 330, 680, 326, 900, 296], '#a8c0ec', '#8ca4dc'),
    pines([620, 322, 280, 14], 12, 34, '#4868a4'),
    cottage(706, 346, 0.9),
    cottage(776, 338, 1.1, part('village-lights', true, false)),
    gone('far-cottage', cottage(846, 334, 0.9)),
    hill([0, 392, 200, 380, 660, 376, 900, 362], '#dce8fc', '#9cb0e4'),
    pine(44, 420, 300, '#1c5460', { snow: true }),
    pine(112, 404, 150, '#28607c', { snow: true }),
    stroke('M60 196Q90 194 116 186', '#3c2c3c', 5),
    gone('owl', aloft('owl', 96, 192, 42)),
    pine(890, 396, 120, '#1c5460', { snow: true }),
    hill([0, 540, 150, 528, 330, 560, 560, 548, 760, 500, 900, 512], '#d4e0fa', '#a4b4e8'),
    scatter('snowflakes', 120, [0, 0, 900, 420], (x, y, random) =>
      circle(x, y, random.between(1.4, 2.8), '#ffffffc0'),
    ),
  ];
}

function attic(): Art {
  const room = polygon([140, 262, 380, 70, 620, 262], linear(['#7c5c9c', '#e8a888']));
  const quilt = times(10, (index) =>
    rect(
      306 + (index % 5) * 17,
      222 + Math.floor(index / 5) * 14,
      17,
      14,
      index % 2 ? part('quilt', CREAM, BLUE) : BLUE,
    ),
  );
  return [
    room,
    clip(
      room,
      times(16, (index) => rect(170 + index * 28, 80, 1.5, 182, alpha(DARK, 0.14))),
    ),
    circle(380, 150, 29, CREAM),
    circle(380, 150, 24, linear(['#1c2868', '#4468b8'])),
    part('window-bars', stroke('M380 126V174M356 150H404', CREAM, 4), false),
    swag([278, 160], [352, 152], 8, 3, (index) => star(0, 9, 8, index === 1 ? CREAM : GOLD)),
    glow(424, 216, 60, '#ffe8a0', 0.7),
    stroke('M268 260V204M396 260V222', TIMBER.dark, 7),
    rect(268, 236, 128, 16, CREAM),
    ellipse(288, 230, 18, 9, '#ffffff'),
    circle(294, 219, 13, '#5a3825'),
    circle(297, 220, 11, SKINS.tan),
    stroke('M292 219q2 2 4 0M300 219q2 2 4 0', DARK, 1.2),
    gone('nightcap', [path('M284 216L274 196L306 210Z', RED), circle(274, 196, 4, CREAM)]),
    quilt,
    rect(303, 220, 9, 30, '#ffffff', 3),
    rect(408, 238, 32, 22, TIMBER.base, 2),
    line([424, 238, 424, 222], DARK, 3),
    path('M409 224L416 202H432L439 224Z', recoloured('lampshade', '#fff4c0', '#b83058')),
    gone('teddy', prop('teddy-bear', 236, 260, 36)),
    rockingHorse(488, 260, 58, RED, { flip: mirrored('rocking-horse', true) }),
    block(544, 260, 18, BLUE, 'A'),
  ];
}

function fireplace(): Art {
  const candle = (x: number): Art => [
    glow(x, 338, 16, GOLD),
    rect(x - 4.5, 344, 9, 24, CREAM),
    ellipse(x, 337, 3.5, 6, '#fff0a0'),
  ];
  const stocking = (x: number, colour: Colour): Art =>
    place(x, 378, [
      path('M-7 0H7V20Q18 22 15 30Q10 36-3 32Q-8 30-7 20Z', colour),
      rect(-9, -1, 18, 8, '#ffffff', 2),
    ]);
  return [
    rect(184, 274, 104, 100, '#bca8a8'),
    rect(172, 372, 128, 104, '#a8949c'),
    masonry([186, 276, 100, 92], 24, '#bca8a8'),
    masonry([174, 380, 124, 92], 24, '#a8949c'),
    archway(236, 476, 78, 66, '#381c28'),
    glow(236, 456, 42, '#ff9030', 0.9),
    place(
      236,
      468,
      [
        path('M-24 0Q-30-20-16-32Q-14-20-8-22Q-8-40 4-46Q6-28 14-26Q18-30 19-34Q32-16 24 0Z', '#ff8428'),
        path('M-13 0Q-12-16 1-26Q4-14 13-12V0Z', '#ffe878'),
      ],
      { scale: resized('fire', 1, 0.55) },
    ),
    stroke('M214 472L256 466M218 465L258 472', TIMBER.dark, 7),
    rect(164, 368, 144, 10, TIMBER.dark, 2),
    stocking(186, RED),
    gone('stocking', stocking(212, FIR)),
    stocking(284, BLUE),
    times(12, (index) =>
      circle(
        236 + Math.cos(index * 0.524) * 21,
        316 + Math.sin(index * 0.524) * 21,
        9,
        index % 2 ? FIR : darker(FIR),
      ),
    ),
    times(5, (index) =>
      circle(236 + Math.cos(index * 1.257) * 21, 316 + Math.sin(index * 1.257) * 21, 2.8, GOLD),
    ),
    part('wreath-bow', path('M236 338L218 327V349L254 327V349Z', RED), false),
    candle(176),
    count('candles', candle(298), false),
  ];
}

function holidayTree(): Art {
  const tiers = times(4, (index) => {
    const [foot, half] = [458 - index * 36, 66 - index * 13];
    return [
      path(
        `M520 ${foot - 62 + index * 3}Q${520 - half * 0.5} ${foot - 16} ${520 - half} ${foot}Q520 ${foot + 16} ${520 + half} ${foot}Q${520 + half * 0.5} ${foot - 16} 520 ${foot - 62 + index * 3}Z`,
        linear(['#38a060', FIR, darker(FIR, 0.35)], [1, 0]),
      ),
    ];
  });
  const bauble = (x: number, y: number, colour: Colour): Art => [
    circle(x, y, 8, colour),
    circle(x - 2.5, y - 2.5, 2.2, '#ffffffb0'),
  ];
  return [
    glow(520, 380, 100, '#ffe8a0', 0.5),
    rect(506, 458, 28, 22, RED, 3),
    tiers,
    stroke('M500 338Q520 350 540 334M486 378Q520 392 550 370M472 420Q520 436 562 406', GOLD, 2.5),
    bauble(512, 360, '#ff6860'),
    bauble(536, 394, '#70d0f0'),
    bauble(490, 444, '#ff6860'),
    bauble(548, 434, GOLD),
    [
      [520, 326],
      [532, 356],
      [500, 372],
      [516, 410],
      [482, 412],
      [546, 408],
      [468, 454],
      [508, 432],
      [570, 450],
    ].map(([x = 0, y = 0]) => [glow(x, y, 8, '#fff0a0'), circle(x, y, 2, '#fffbe0')]),
    count('baubles', [bauble(498, 402, CREAM), bauble(522, 444, CREAM)], false),
    gone('tree-star', star(520, 298, 20, '#fff8b0')),
    parcel(568, 486, [38, 32], recoloured('parcel', BLUE, '#fff0d0'), GOLD),
    parcel(484, 488, [32, 22], RED, CREAM),
    gone('small-parcel', parcel(526, 492, [30, 18], '#fff0d0', FIR)),
  ];
}

function parlour(): Art {
  const book = [path('M-12-14L2-9L16-15V3L2 8L-12 3Z', CREAM), stroke('M-12 4L2 9L16 4M2-9V8', FIR, 2)];
  return [
    rect(150, 270, 460, 204, linear(['#c8683c', '#f4b060'])),
    times(9, (index) => rect(150, 290 + index * 22, 460, 2, alpha(TIMBER.dark, 0.22))),
    glow(300, 420, 190, '#ffe090', 0.5),
    rect(150, 468, 460, 30, linear(['#8c4c30', '#b8744c'])),
    rug(350, 485, 100, 10, [RED, CREAM, RED]),
    fireplace(),
    framed([326, 304, 56, 46], GOLD, '#bce0f4', [
      rect(-26, 10, 52, 12, SNOW),
      aloft(swapped('painting', 'evergreen-tree', 'house'), 0, 16, 32),
    ]),
    wallClock(426, 326, 26, TIMBER.dark, part('clock', 11.9, 8.25)),
    swag([300, 274], [470, 274], 10, 8, bulb),
    rect(322, 392, 30, 80, darker(FIR, 0.1), 13),
    rect(326, 446, 62, 28, FIR, 7),
    person(356, 448, 96, {
      pose: 'sit',
      hair: '#ece8f0',
      hairstyle: 'bun',
      glasses: true,
      top: recoloured('cardigan', '#7c3c94', '#fff0d0'),
      holding: book,
    }),
    rect(322, 438, 36, 36, lighter(FIR, 0.1), 9),
    person(440, 486, 82, {
      pose: 'wave',
      top: recoloured('jumper', CREAM, '#3c2c7c'),
      stripes: RED,
      hairstyle: 'ponytail',
      hair: '#3c2824',
      skin: SKINS.tan,
      holding: circle(4, -8, 8, '#70d0f0'),
    }),
    gone('cat', sleepingCat(284, 492, 56, '#5c5870')),
  ];
}

function cabin(): Art {
  const icicles = (x: number, y: number, many: number): Art =>
    times(many, (index) =>
      polygon(
        [x + index * 11, y, x + index * 11 + 10, y, x + index * 11 + 5, y + 46 - ((index * 13) % 20)],
        '#dcf0ff',
      ),
    );
  return [
    ellipse(380, 520, 330, 60, radial([alpha('#ffd890', 0.9), alpha('#ffd890', 0)])),
    gone(
      'smoke',
      path(
        'M212 100C196 92 198 80 178 80C150 84 138 56 160 48C176 36 196 46 198 58C220 58 218 84 228 100Z',
        linear(['#8c9cd0', '#c8d4f4']),
      ),
    ),
    rect(198, 110, 44, 100, rounded('#98849c')),
    masonry([200, 118, 40, 50], 14, '#98849c'),
    rect(192, 102, 56, 14, SNOW, 7),
    attic(),
    parlour(),
    holidayTree(),
    rect(146, 259, 468, 14, TIMBER.dark),
    [146, 614].map((x) => times(11, (index) => logEnd(x, 280 + index * 21, 12, TIMBER.dark, '#d8a068'))),
    rect(134, 496, 492, 16, TIMBER.dark, 4),
    icicles(96, 286, 3),
    count('icicles', icicles(630, 286, 3), false),
    line([108, 280, 380, 66, 652, 280], TIMBER.base, 26),
    line([116, 286, 380, 79, 644, 286], TIMBER.dark, 5),
    path(
      'M380 30Q400 34 430 62L668 250Q684 272 660 274Q630 250 606 238Q590 216 556 198Q530 170 500 154Q470 124 440 108L380 62L320 108Q290 126 262 154Q230 172 204 198Q170 218 154 238Q130 250 100 274Q76 272 92 250L330 62Q360 34 380 30Z',
      linear(['#ffffff', '#c4d4f4']),
    ),
    swag([130, 268], [380, 72], 2, 11, bulb),
    swag([380, 72], [630, 268], 2, 11, bulb),
    gone('robin', aloft('bird', 520, 134, 34, { tint: ['#ff3828', 0.8] })),
    path(
      'M110 520Q130 486 170 506Q260 516 330 508Q470 518 590 504Q630 488 660 520Q400 540 110 520Z',
      linear([SNOW, '#e8dcdc']),
    ),
  ];
}

function snowman(): Art {
  const ball = (y: number, radius: number): Art =>
    circle(0, y, radius, linear(['#ffffff', '#b4c4ec'], [1, 0.6]));
  return [
    shadow(690, 566, 96),
    place(690, 566, [
      stroke('M-20-72L-52-92M-42-86L-44-100', TIMBER.dark, 3.5),
      stroke(part('snowman-arm', 'M20-72L54-92M44-86L46-100', 'M20-72L54-52M44-58L56-64'), TIMBER.dark, 4),
      ball(-30, 35),
      ball(-70, 26),
      ball(-105, 19),
      times(count('buttons', 3, 0), (index) => circle(-4, -70 + index * 18, 4.8, DARK)),
      stroke('M-16-89Q0-82 16-89M10-86L16-62', recoloured('scarf', RED, GOLD), 9),
      [-10, 3].map((eye) => circle(eye, -110, 2.4, DARK)),
      polygon([-4, -107, -28, -101, -4, -99], '#f47828'),
      part(
        'top-hat',
        [rect(-14, -146, 28, 26, DARK, 3), rect(-14, -129, 28, 5, RED), rect(-22, -124, 44, 5, DARK, 2)],
        false,
      ),
    ]),
  ];
}

function outdoors(): Art {
  const sledge = [
    stroke('M-38 0H30Q44-2 40-16M-24 0V-12M18 0V-12', RED, 4),
    rect(-36, -17, 66, 7, TIMBER.light, 3),
  ];
  return [
    blob([690, 430, 740, 398, 850, 398, 920, 420, 900, 474, 770, 474], SNOW),
    blob([702, 430, 746, 404, 850, 404, 914, 424, 892, 468, 774, 468], linear(['#6ca4e0', '#b4e4f8'])),
    stroke('M740 440Q790 464 830 440T880 430M760 416Q790 408 812 416', '#ffffff90', 1.5),
    person(770, 440, 70, {
      pose: 'walk',
      top: RED,
      hat: 'beanie',
      hatColour: GOLD,
      flip: mirrored('skater'),
    }),
    person(846, 454, 74, {
      pose: 'cheer',
      flip: true,
      dress: true,
      top: recoloured('skating-dress', '#6c3c9c', '#fff0a0'),
      skin: SKINS.brown,
      hair: '#241c2c',
      hairstyle: 'bun',
    }),
    stroke('M754 442H768M776 442H788M834 456H858', DARK, 1.5),
    prop('deer', 78, 500, 92, { flip: mirrored('deer', true) }),
    snowman(),
    person(604, 580, 84, {
      pose: 'wave',
      top: FIR,
      hat: part('bobble-hat', 'beanie', false),
      hatColour: '#ff7060',
      holding: circle(2, -7, 8, '#ffffff'),
    }),
    shadow(420, 582, 90),
    place(420, 580, sledge),
    gone('sledge-load', [parcel(404, 564, [30, 26], RED, CREAM), parcel(434, 564, [24, 18], BLUE, GOLD)]),
    stroke('M460 566Q520 584 592 548', TIMBER.dark, 1.5),
    times(count('footprints', 6, 2), (index) =>
      ellipse(256 + index * 20, 562 + (index % 2) * 11, 7.5, 3.6, '#7c8cc8'),
    ),
    prop('rabbit', 206, 572, 46, { flip: mirrored('hare', true), tint: ['#8c6450', 0.5] }),
    ellipse(776, 552, 46, 12, radial([alpha(GOLD, 0.8), alpha(GOLD, 0)])),
    gone(
      'lantern',
      place(776, 552, [
        stroke('M-7-34Q0-48 7-34', DARK, 2),
        rect(-12, -34, 24, 34, DARK, 3),
        rect(-8, -28, 16, 23, GOLD, 2),
        ellipse(0, -14, 3, 6, '#fffbe0'),
      ]),
    ),
  ];
}

function foreground(): Art {
  return [
    pine(10, 720, 250, '#102c48', { snow: true }),
    pine(92, 690, 165, '#143450', { snow: true }),
    pine(828, 690, 150, '#143450', { snow: true }),
    pine(896, 720, 250, '#102c48', { snow: true }),
  ];
}

export default {
  square: { x: 110, y: 50, side: 540 },
  bytes: 115_000,
  light: '#ffe4c0',
  shade: '#141c54',
  draw: () => [night(), cabin(), outdoors(), foreground()],
} satisfies Picture;
