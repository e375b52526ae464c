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
  rings,
  ripples,
  rock,
  shadow,
  SKINS,
  sky,
  smooth,
  stroke,
  swapped,
  swimmer,
  times,
  tones,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';
import { archway, masonry, streetLamp } from '../../kit/skopje';
import { wallClock } from '../../kit/study';
import { ALOFT, awning, banner, barrel, crate, garland, pennant, rounded, suitcase } from '../../kit/travel';

const WHITE = '#fffaf0';
const NAVY = '#22386a';
const RED = '#dc3c34';
const GOLD = '#ffcc44';
const WOOD = tones('#a06a40');
const STONE = tones('#d8c0a0');
const PANE = '#38486c';

function gull(x: number, y: number, size: number, flip = false): Art {
  const body = [
    stroke('M-1-8V0H3M4-8V0H8', '#f09a30', 1.5),
    path('M-22-17L-4-21Q3-22 4-29Q10-37 15-30Q16-25 14-21Q16-7 0-7Q-10-8-22-17Z', WHITE),
    path('M-24-19L-3-22Q8-19 4-13Q-6-9-24-19Z', '#8c9cb8'),
    polygon([-26, -20, -15, -20, -14, -14], NAVY),
    polygon([14, -31, 23, -28, 14, -26], '#f8b030'),
    circle(11, -30, 1.2, NAVY),
  ];
  return place(x, y, body, { scale: size / 46, flip });
}

function gullAloft(x: number, y: number, span: number, flip = false, carrying: Art = false): Art {
  const body = [
    path('M2-2Q10-22 30-24Q18-14 12 2Z', '#b4c0d8'),
    path('M-20 6L-6 0Q8-4 14-3Q22-5 23 2Q18 9 2 10Q-8 10-20 10Z', WHITE),
    path('M6 2Q2-18-14-20L-34-14Q-14-12-6 5Z', '#e8eef8'),
    polygon([-34, -14, -21, -18, -21, -11], NAVY),
    place(28, 4, carrying),
    polygon([22, -1, 31, 3, 22, 4], '#f8b030'),
    circle(18, 0, 1.2, NAVY),
  ];
  return place(x, y, body, { scale: span / 64, flip });
}

function offing(): Art {
  return [
    sky(['#2c94dc', '#7ccbee', '#dcf2ee', '#fff0cc'], 236),
    glow(560, 200, 260, '#fff6d0', 0.7),
    cloud(420, 150, 130),
    gone('cloud', cloud(676, 70, 92)),
    cloud(96, 52, 130),
    cloud(850, 176, 120, { colour: '#fffaf0', shade: '#e8e4e8' }),
    hill([590, 234, 680, 206, 760, 214, 830, 188, 900, 196], '#9cbcd8'),
    hill([740, 234, 820, 216, 900, 210], '#7caac0'),
    rect(0, 232, 900, 368, linear(['#78cce0', [0.12, '#2ca4cc'], [0.45, '#18a4b4'], [0.8, '#0c6c8c']])),
    ripples([420, 240, 480, 60], 20),
    place(
      540,
      150,
      [
        path('M-26 0Q-30-12-12-12H16L28-24H36L32-4Q10 4-26 0Z', RED),
        ellipse(-6, -12, 8, 5, PANE),
        line([-16, -20, 12, -20], GOLD, 5),
        stroke('M-12-20V-8M8-20V-8M-14 0V8M8 0V8M-30-16V4', NAVY, 1.6),
        line([-24, 9, 16, 9], NAVY, 4),
        line([34, -8, 52, -8], NAVY, 1),
        part('streamer', path('M52-16Q66-21 80-15T108-16V1Q94 7 80 2T52 1Z', '#e8783c'), false),
      ],
      { turn: 6 },
    ),
    gullAloft(420, 62, 66, mirrored('thief'), prop('fish', 0, 14, 22, { ...ALOFT, turn: 20 })),
    count('gulls', gullAloft(562, 48, 50, true), false),
  ];
}

function ferry(): Art {
  const funnel = (x: number): Art => [
    polygon([x, -36, x + 3, -56, x + 16, -56, x + 15, -36], RED),
    rect(x + 2.5, -57, 14, 5, NAVY),
  ];
  return place(556, 252, [
    line([-60, 1, 92, 1], alpha(WHITE, 0.7), 2.5),
    funnel(-12),
    count('funnels', funnel(12), false),
    path('M-46-14L-38-27H-30L-24-38H38V-27H50V-14Z', WHITE),
    times(9, (index) => rect(-34 + index * 9, -23, 5, 4, '#5884b0')),
    rect(-22, -35, 54, 3.5, '#5884b0'),
    path('M-68-17L58-14L54 0H-56Z', '#34588c'),
  ]);
}

function breakwater(): Art {
  const tower = polygon([-19, 0, -12, -98, 12, -98, 19, 0], rounded('#f8f0e4'));
  return [
    rect(664, 308, 236, 12, alpha(NAVY, 0.2), 6),
    rect(668, 284, 240, 24, STONE.base, 4),
    masonry([668, 286, 240, 20], 12, STONE.base),
    rect(664, 281, 240, 6, STONE.light, 3),
    times(9, (index) => rock(660 + index * 30, 313 + (index % 2) * 3, 30 + (index % 3) * 6, '#8c90a4')),
    place(704, 282, [
      tower,
      clip(tower, [
        rect(-20, -30, 40, 19, rounded(RED)),
        part('lighthouse-band', rect(-20, -72, 40, 20, rounded(RED)), false),
      ]),
      archway(0, 0, 10, 17, NAVY),
      archway(0, -80, 6, 11, NAVY),
      glow(0, -112, 34, '#fff0a0'),
      rect(-10, -121, 20, 20, '#ffe488'),
      stroke('M-10-121v20M0-121v20M10-121v20M-18-101v-8h36v8', NAVY, 1.4),
      rect(-19, -102, 38, 5, NAVY, 2),
      path('M-14-121Q-12-134 0-136Q12-134 14-121Z', recoloured('lighthouse-cap', RED, GOLD)),
      line([0, -136, 0, -143], NAVY, 2),
    ]),
    gone('keeper', person(748, 282, 40, { pose: 'wave', flip: true, top: NAVY })),
  ];
}

interface HouseOptions {
  floors?: number;
  shutters?: Colour | false;
  /** How many windows are left out, from the top right. */
  blind?: number;
}

function house(x: number, y: number, width: number, wall: Colour, options: HouseOptions = {}): Art {
  const { floors = 2, shutters = '#2c7c68', blind = 0 } = options;
  const [height, across] = [floors * 27 + 10, Math.round(width / 30)];
  return place(x, y, [
    rect(-10, -height, 11, height, darker(wall, 0.26)),
    rect(0, -height, width, height, linear([darker(wall, 0.14), [0.14, lighter(wall, 0.12)], wall])),
    polygon([-14, -height, 0, -height - 13, width - 9, -height - 13, width + 4, -height], '#d4643c'),
    polygon([-14, -height, 0, -height - 13, 2, -height], '#9c4438'),
    line([-13, -height, width + 3, -height], '#f09460', 2),
    times(floors * across, (index) => {
      const left = width * (1 - ((index % across) + 0.5) / across);
      const top = -height + 9 + Math.floor(index / across) * 27;
      return (
        index >= blind && [
          shutters && rect(left - 10, top, 20, 16, shutters, 1),
          rect(left - 5, top, 10, 16, PANE),
          rect(left - 7, top + 16, 14, 2, WHITE),
        ]
      );
    }),
  ]);
}

function church(): Art {
  const wall = '#fce8c4';
  return place(214, 160, [
    rect(-72, -50, 60, 50, wall),
    polygon([-78, -48, -42, -72, -8, -48], '#d4643c'),
    polygon([-68, -47, -42, -64, -16, -47], wall),
    part('rose-window', [circle(-42, -44, 8.5, PANE), circle(-42, -44, 2.5, GOLD)], false),
    rect(-18, -104, 36, 104, wall),
    rect(-18, -104, 7, 104, darker(wall)),
    archway(3, -74, 20, 26, PANE),
    part('bell', path('M-6-77Q-3-80-3-87Q3-98 9-87Q9-80 12-77Z', GOLD), false),
    [-107, -72].map((y) => rect(-21, y, 42, 4, WHITE)),
    wallClock(3, -54, 11, '#c89850', 8),
    path('M-17-107Q-18-126 0-134Q18-126 17-107Z', rounded(recoloured('cupola', '#2c8c84', '#ffd860'))),
    line([0, -134, 0, -144], NAVY, 2),
  ]);
}

function cypress(x: number, y: number, height: number): Art {
  return place(x, y, path('M-5 0Q-14-22 0-60Q14-22 5 0Z', rounded('#2c6c4c')), { scale: height / 60 });
}

function town(): Art {
  const shirt = (colour: Colour): Art => path('M-5 0H5L11 5L8 9L6 8V18H-6V8L-8 9L-11 5Z', colour);
  return [
    path(
      `${smooth([0, 92, 90, 104, 200, 140, 320, 168, 400, 226, 452, 300])}V330H0Z`,
      linear(['#8cbc6c', '#4c8c64']),
    ),
    [0, 1, 2].map((row) => curve([0, 108 + row * 13, 60, 114 + row * 14, 130, 132 + row * 12], '#5c9c58', 5)),
    cypress(36, 112, 56),
    count('cypresses', cypress(112, 116, 54), false),
    church(),
    cypress(330, 184, 50),
    foliage(366, 206, 30, 22, '#4c9454'),
    house(10, 192, 60, '#f8a890'),
    house(84, 200, 56, '#ffe090', { shutters: '#3c6cb0' }),
    house(250, 212, 58, '#f4b8c0', { blind: count('high-windows', 0, 1) }),
    foliage(190, 172, 46, 22, '#4c9454'),
    house(-6, 262, 56, '#ffd070'),
    house(156, 256, 84, '#f08c5c', { shutters: part('shutters', WHITE, false) }),
    house(322, 268, 56, '#fcecc8', { shutters: RED }),
    foliage(100, 212, 46, 18, '#3c8450'),
    foliage(280, 216, 36, 16, '#d8509c'),
    foliage(408, 258, 28, 24, '#3c8450'),
    house(62, 320, 62, '#e05848', { floors: 3, shutters: '#fce8c4' }),
    house(-8, 320, 60, '#88c4d0', { shutters: WHITE }),
    house(136, 320, 86, '#ffe4a8', { shutters: '#3c6cb0' }),
    house(234, 320, 62, '#ffc044', { floors: 3, blind: count('quay-windows', 0, 1) }),
    house(352, 320, 60, '#f8b0a0'),
    rect(296, 262, 46, 58, '#8c7480'),
    times(7, (index) => rect(296, 266 + index * 8, 46, 4, STONE.base)),
    garland([294, 236], [350, 256], 4, [shirt(RED), part('washing', shirt('#3c6cb0'), false)]),
    rect(142, 292, 74, 28, '#5c3c40'),
    awning([132, 282, 94, 12], 8, [recoloured('cafe-awning', '#2c5ca8', GOLD), WHITE]),
    rect(66, 286, 54, 34, '#e05848'),
    archway(93, 320, 26, 31, WHITE),
    archway(93, 320, 20, 28, recoloured('door', NAVY, '#e8b060')),
    rect(0, 320, 458, 24, STONE.base),
    masonry([0, 322, 458, 20], 13, STONE.base),
    rect(0, 318, 462, 5, STONE.light, 2),
    rect(0, 339, 458, 5, '#587c6c'),
    [120, 262].map((x) => archway(x, 344, 30, 17, '#2c4460')),
    count('arches', archway(390, 344, 30, 17, '#2c4460'), false),
    person(166, 319, 30, { top: WHITE, pose: 'hold' }),
    person(196, 319, 30, { top: GOLD, dress: true, flip: true }),
    streetLamp(444, 319, 54, 3),
  ];
}

function water(): Art {
  const walls = [
    [22, '#88c4d0'],
    [92, '#f07858'],
    [180, '#ffe4a8'],
    [264, '#ffc044'],
    [382, '#f8b0a0'],
  ] as const;
  return [
    rect(0, 344, 460, 30, linear([alpha(NAVY, 0.35), alpha(NAVY, 0)])),
    walls.map(([x, colour]) => {
      const random = dice('reflection', x);
      return times(7, (row) => {
        const half = random.between(22, 34) - row * 2.4;
        return rect(
          x - half + random.between(-7, 7),
          347 + row * 8,
          half * 2,
          5,
          alpha(colour, 0.55 - row * 0.06),
          2.5,
        );
      });
    }),
    ripples([0, 330, 900, 170], 46),
  ];
}

const lifebuoy = (x: number, y: number, radius: number): Art =>
  place(
    x,
    y,
    [stroke('M0-10a10 10 0 1 0 .1 0', WHITE, 7), stroke('M-3-9.5h6M-3 9.5h6M-9.5-3v6M9.5-3v6', RED, 6)],
    {
      scale: radius / 13.5,
    },
  );

function trawler(): Art {
  const hull = path('M-140-62Q-60-38 124-42L116 0H-108Q-128-24-140-62Z', linear(['#e8503f', '#a82c34']));
  const flags = [RED, GOLD, WHITE, NAVY, GOLD, RED];
  return place(520, 452, [
    times(4, (row) =>
      rect(-112 + row * 14, 1 + row * 8, 230 - row * 32, 6, alpha('#54284c', 0.4 - row * 0.08), 3),
    ),
    garland(
      [-136, -64],
      [-38, -176],
      5,
      flags.map((colour) => pennant(13, colour)),
    ),
    stroke('M-38-40V-182M-54-150H-22', WOOD.dark, 5),
    line([-38, -176, 2, -116], NAVY, 1.2),
    banner(-38, -168, 36, GOLD, mirrored('mast-flag')),
    rect(66, -142, 19, 34, rounded(GOLD)),
    rect(65, -146, 21, 8, NAVY, 2),
    part(
      'smoke',
      [circle(80, -156, 7, WHITE), circle(91, -164, 9, WHITE), circle(104, -168, 6, WHITE)],
      false,
    ),
    rect(8, -110, 88, 72, linear([WHITE, '#d4dce8'])),
    rect(8, -110, 9, 72, '#c4ccdc'),
    rect(0, -118, 104, 10, NAVY, 4),
    times(count('cabin-windows', 3, 2), (index) => [
      rect(22 + index * 24, -101, 19, 22, PANE, 4),
      line([26 + index * 24, -86, 34 + index * 24, -96], '#9cd0e8', 2.5),
    ]),
    gone('lifebuoy', lifebuoy(66, -60, 14)),
    gull(28, -118, 36, mirrored('roof-gull', true)),
    person(-64, -26, 74, {
      pose: 'hold',
      flip: true,
      top: GOLD,
      hair: '#d8d8dc',
      hat: part('skipper-cap', 'cap', false),
      hatColour: NAVY,
    }),
    crate(-14, -38, 30, 26),
    hull,
    clip(hull, [stroke('M-140-52Q-60-28 124-32', WHITE, 5), rect(-140, -9, 280, 10, NAVY)]),
    stroke('M-140-62Q-60-38 124-42', NAVY, 6),
    lettering(part('boat-name', 'MARINA', 'MARIA'), -66, -14, 17, WHITE),
    times(count('fenders', 3, 2), (index) => [
      line([14 + index * 38, -42, 14 + index * 38, -30], STONE.light, 2),
      stroke(`M${14 + index * 38}-30a9 9 0 1 0 .1 0`, '#202034', 7),
    ]),
    stroke('M-120 1q10-5 20 0t20 0t20 0M40 1q10-5 20 0t20 0t20 0t24 0', alpha(WHITE, 0.7), 2.5),
  ]);
}

function smallCraft(): Art {
  const mainsail = path('M3-20V-132Q40-84 54-20Z', linear([WHITE, '#dce4f0'], [1, 0]));
  return [
    rings(778, 420, 120),
    place(778, 420, [
      line([0, -10, 0, -136], WOOD.dark, 3),
      mainsail,
      part('sail-stripe', clip(mainsail, rect(0, -62, 60, 15, '#2c5ca8')), false),
      path('M-4-120Q-36-70-52-22H-4Z', recoloured('jib', GOLD, '#c83050')),
      path('M-58-17H56L46 0H-40Z', WHITE),
      path('M-48-8H51L46 0H-40Z', '#2c8c84'),
    ]),
    rings(292, 426, 110),
    person(300, 414, 60, {
      pose: 'sit',
      flip: true,
      top: WHITE,
      stripes: NAVY,
      hat: part('rower-hat', 'sun', false),
      hatColour: GOLD,
    }),
    gone('ships-dog', prop('dog', 262, 418, 36, ALOFT)),
    path('M234 404Q290 416 344 406Q340 422 328 428H254Q240 420 234 404Z', '#ffd860'),
    stroke('M234 404Q290 416 344 406', WHITE, 4),
    line([288, 398, 318, 434], WOOD.base, 3),
    line([316, 432, 325, 442], WOOD.light, 7),
    swimmer('seal', 694, 478, 50, { sunk: 0.3, flip: mirrored('seal') }),
    gone('buoy', [
      rings(668, 366, 36),
      path('M654 366L662 340H674L682 366Z', RED),
      rect(659, 349, 18, 7, WHITE),
      circle(668, 336, 5, GOLD),
    ]),
    gone('swimmer', [
      rings(790, 472, 44),
      clip(
        rect(760, 414, 60, 58, WHITE),
        person(790, 506, 60, { pose: 'wave', flip: true, top: SKINS.fair, hair: '#c86428' }),
      ),
    ]),
    rings(80, 376, 80),
    path('M38 360Q80 368 122 361L112 377H50Z', WHITE),
    part('skiff-stripe', path('M38 360Q80 368 122 361L118 368Q80 374 43 367Z', RED), false),
  ];
}

function quay(): Art {
  const edge = [0, 474, 300, 488, 600, 506, 900, 500];
  const paving = path(`${smooth(edge)}V600H0Z`, linear(['#f4dcb4', '#c8a488']));
  const bollard = (x: number, y: number): Art => [
    shadow(x, y, 36),
    place(x, y, path('M-11 0L-8-18Q-17-20-14-27Q0-33 14-27Q17-20 8-18L11 0Q0 4-11 0Z', rounded('#3c4464'))),
  ];
  return [
    paving,
    clip(paving, [
      times(5, (row) =>
        times(14, (column) => {
          const [width, random] = [62 + row * 7, dice('slab', row, column)];
          const tone = alpha(random.pick([WHITE, '#a8846c', '#ffe8c0']), 0.2);
          return rect(
            (column - (row % 2) / 2) * (width + 4),
            486 + row * (20 + row),
            width,
            17 + row * 2,
            tone,
            6,
          );
        }),
      ),
    ]),
    curve(edge, STONE.dark, 13),
    place(0, -3, curve(edge, '#fcecd0', 9)),
    stroke('M384 392Q364 440 374 484M640 412Q650 470 612 500', '#f0dca8', 2.4),
    bollard(374, 504),
    bollard(610, 520),
    gone('bollard-gull', gull(610, 491, 42, true)),
  ];
}

function fishStall(): Art {
  const fish = (x: number, y: number, tint: Colour): Art =>
    prop('fish', x, y, 34, { ...ALOFT, tint: [tint, 0.4] });
  return [
    shadow(124, 566, 230),
    rect(36, 420, 172, 96, linear(['#3c3040', '#845c48'])),
    times(6, (index) => line([60 + index * 25, 420, 60 + index * 25, 510], alpha(NAVY, 0.3), 1.5)),
    gone('stall-buoy', lifebuoy(68, 466, 17)),
    stroke('M34 560V410M210 560V410', WOOD.base, 6),
    person(120, 540, 98, {
      pose: 'hold',
      top: WHITE,
      stripes: '#2c5ca8',
      skin: SKINS.tan,
      hair: '#2c2430',
      hat: 'beanie',
      hatColour: recoloured('beanie', RED, '#ffe890'),
    }),
    count('hung-fish', prop('fish', 172, 456, 38, { ...ALOFT, turn: 90, tint: [WHITE, 0.5] }), false),
    awning([16, 396, 212, 32], 9, ['#2c5ca8', WHITE]),
    polygon([36, 500, 208, 500, 220, 520, 24, 520], '#e0f4fc'),
    fish(54, 518, '#8090b0'),
    fish(92, 519, '#f07050'),
    prop(swapped('catch', 'crab', 'octopus'), 186, 519, 38, ALOFT),
    count('slab-fish', fish(140, 519, NAVY), false),
    rect(24, 520, 196, 46, WOOD.base),
    stroke('M26 536H218M26 551H218', WOOD.dark, 1.4),
    rect(20, 517, 204, 7, WOOD.light, 3),
    rect(72, 529, 100, 30, NAVY, 5),
    lettering('FISH', 134, 552, 21, WHITE),
    part('sign-anchor', stroke('M91 535V554M86 540H96M82 547Q91 561 100 547', GOLD, 3.4), false),
  ];
}

function quayside(): Art {
  const rod = [
    line([-8, 6, 60, -70], WOOD.dark, 3),
    line([60, -70, 60, -34], WHITE, 1.2),
    prop(swapped('hooked', 'hiking-boot', 'tropical-fish'), 62, -4, 36, ALOFT),
  ];
  const pot = (x: number, y: number): Art =>
    place(x, y, [
      path('M-26 0V-14Q-24-34 0-34Q24-34 26-14V0Z', '#38505c'),
      stroke(
        'M-25 0V-14Q-24-33 0-33Q24-33 25-14V0ZM-12 0V-30M0 0V-33M12 0V-30M-24-11H24M-22-22H22',
        '#e0b878',
        2.2,
      ),
    ]);
  return [
    prop('cat', 258, 572, 54, { flip: mirrored('cat'), tint: ['#b84a1c', 0.35] }),
    person(318, 576, 104, {
      pose: 'point',
      dress: true,
      top: recoloured('dress', '#d83a6c', '#ffe07c'),
      hairstyle: 'long',
      hair: '#3a2420',
      skin: SKINS.brown,
      hat: 'sun',
      hatColour: WHITE,
    }),
    shadow(384, 578, 56),
    suitcase(384, 578, 48, '#2c8c84', { label: part('case-label', true, false) }),
    person(456, 550, 80, {
      pose: 'hold',
      top: '#2c8c84',
      hair: '#c86428',
      hat: 'cap',
      hatColour: GOLD,
      bag: part('satchel', RED, false),
      holding: rod,
    }),
    gone('bucket', prop('bucket', 506, 566, 34)),
    prop('crab', 566, 584, resized('crab', 38, 54)),
    shadow(700, 570, 130),
    pot(672, 570),
    pot(728, 572),
    count('pots', pot(700, 537), false),
    barrel(796, 584, 54),
    gull(796, 531, 42, mirrored('barrel-gull', true)),
  ];
}

function crane(): Art {
  const iron = tones('#28506c');
  const net = path('M0 556Q30 552 52 570Q100 572 134 600H0Z', '#1c4450');
  return [
    stroke('M868 520V96M898 520V96', iron.base, 7),
    line(times(13, (index) => [index % 2 ? 898 : 868, 520 - index * 35]).flat(), iron.dark, 4),
    stroke('M910 110L770 62L910 70', iron.base, 7),
    line([896, 104, 880, 70, 860, 92, 842, 67, 824, 80, 808, 65], iron.dark, 3.5),
    line([800, 74, 800, 138], iron.dark, 2),
    circle(772, 63, 9, iron.dark),
    circle(772, 63, 3.5, GOLD),
    gone('crane-gull', gull(836, 63, 42, true)),
    stroke('M772 172L800 138L828 172', iron.dark, 1.6),
    circle(800, 136, 6, RED),
    crate(800, 214, 62, 44),
    part(
      'crate-mark',
      [rect(787, 182, 26, 20, RED, 3), stroke('M800 198V186M795 191L800 186L805 191', WHITE, 2.4)],
      false,
    ),
    path('M836 600V520Q836 506 850 506H900V600Z', linear([iron.base, iron.dark])),
    lifebuoy(868, 548, 21),
    rect(836, 508, 8, 92, alpha(WHITE, 0.12), 4),
    times(5, (index) =>
      polygon(
        [836, 600, 848, 600, 860, 584, 848, 584].map((value, axis) =>
          axis % 2 ? value : value + index * 22,
        ),
        GOLD,
      ),
    ),
    net,
    clip(
      net,
      times(14, (index) =>
        stroke(`M${index * 14 - 40} 550l50 50M${index * 14 + 10} 550l-50 50`, '#4c8c8c', 1.4),
      ),
    ),
    [
      [18, 566],
      [56, 576],
      [98, 590],
    ].map(([x = 0, y = 0]) => ellipse(x, y, 9, 7, rounded('#e8783c'))),
  ];
}

export default {
  square: { x: 50, y: 90, side: 500 },
  bytes: 115_000,
  light: '#fff4d0',
  shade: '#14385c',
  draw: () => [
    offing(),
    ferry(),
    breakwater(),
    water(),
    town(),
    smallCraft(),
    trawler(),
    quay(),
    fishStall(),
    quayside(),
    crane(),
  ],
} satisfies Picture;
