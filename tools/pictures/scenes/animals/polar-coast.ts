import {
  alpha,
  blob,
  circle,
  clip,
  count,
  dice,
  ellipse,
  flock,
  gone,
  lettering,
  line,
  linear,
  mirrored,
  mix,
  mountain,
  pairs,
  part,
  path,
  person,
  place,
  polygon,
  prop,
  recoloured,
  rect,
  reflection,
  resized,
  rings,
  ripples,
  scatter,
  shadow,
  SKINS,
  sky,
  stroke,
  sun,
  swapped,
  times,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';

const NIGHT = '#1c2050';
const ICE = { light: '#ffe4e8', base: '#a8d0f0', dark: '#6888d0' };
const SNOW_SHADE = '#8c90d8';
const LAMP = '#ffe088';
const ALOFT = { shadow: false };

/** A curtain of upright rays whose bright hem waves across the sky. */
function aurora(left: number, width: number, hem: (x: number) => number, colour: Colour): Art {
  const ray = (strength: number): string =>
    linear([
      '#b868e800',
      [0.45, alpha(mix(colour, '#8878f0', 0.5), 0.16 * strength)],
      [0.86, alpha(colour, 0.55 * strength)],
      alpha(colour, 0),
    ]);
  const total = width / 4;
  return times(total, (index) => {
    const x = left + index * 4;
    const height = 96 + Math.sin(x / 9) * 12 + Math.sin(x / 31) * 20;
    const strength = Math.sin((index / total) * Math.PI) * (0.88 + Math.sin(x / 7) * 0.12);
    return rect(x, hem(x) - height, 8, height, ray(strength));
  });
}

function twilight(): Art {
  return [
    sky(['#181c58', '#343c90', '#8c64b4', '#f890a8', '#ffd4a4'], 290),
    scatter('stars', 70, [0, 0, 900, 150], (x, y, random) =>
      circle(x, y, random.between(0.6, 1.5), '#fff8f0c0'),
    ),
    aurora(380, 560, (x) => 84 + Math.sin(x / 60) * 16, '#58d0f0'),
    aurora(80, 760, (x) => 150 + Math.sin(x / 66 + 1) * 24 - x / 22, '#68ffb8'),
    place(826, 50, path('M6-22A23 23 0 1 0 20 12A19 19 0 0 1 6-22Z', '#fff4d8'), { flip: mirrored('moon') }),
    sun(246, 268, 22, '#ffe0b0'),
    mountain(470, 284, 260, 76, '#c090c8', { snow: 0.5, haze: '#f8c0c0' }),
    mountain(660, 284, 330, 128, '#8878c0', { snow: 0.55, haze: '#e8b0cc' }),
    mountain(840, 290, 360, 164, '#7070b8', { snow: 0.55, haze: '#d8a8d0' }),
    flock(380, 186, count('petrels', 4, 2), '#fff4f0'),
  ];
}

function sea(): Art {
  return [
    rect(0, 282, 900, 230, linear(['#f0a8b8', [0.16, '#7c7cc0'], [0.5, '#3058a0'], '#1c3c7c'])),
    scatter('sun-path', 40, [-1, 286, 2, 150], (x, y, random) =>
      ellipse(246 + x * (y - 250) * 0.3, y, random.between(8, 26), 1.3, '#ffd0b8a0'),
    ),
    ripples([0, 300, 700, 160], 44, '#c8f0f8'),
    scatter('brash', 22, [40, 330, 600, 130], (x, y, random) => floe(x, y, random.between(10, 24))),
  ];
}

function floe(x: number, y: number, width: number): Art {
  const random = dice('floe', x, y);
  const outline = times(7, (corner) => {
    const [angle, reach] = [(corner / 7) * Math.PI * 2, random.between(0.85, 1.1)];
    return [Math.cos(angle) * 50 * reach, Math.sin(angle) * 12 * reach];
  }).flat();
  const slab = [
    place(0, 11, polygon(outline, '#58d8e850'), { scale: 1.08 }),
    [7, 6, 5, 4, 3, 2, 1].map((drop) => place(0, drop, polygon(outline, '#78b0e0'))),
    polygon(outline, linear([ICE.light, '#e0e8fc'])),
  ];
  return place(x, y, slab, { scale: width / 100 });
}

function archBerg(): Art {
  const body = path(
    'M110 322L124 250L146 232L158 186L190 160L214 186L262 178L296 198L322 192L344 246L362 262L378 322H296L290 262L270 232L238 224L208 244L196 322Z',
    linear(['#e8e4fc', '#88c4ec']),
  );
  const berg = [
    body,
    clip(body, [
      polygon([190, 160, 178, 214, 160, 250, 164, 322, 100, 322, 120, 200], ICE.dark),
      polygon([190, 160, 214, 186, 262, 178, 296, 198, 246, 200, 208, 212], ICE.light),
      polygon([322, 192, 316, 240, 334, 276, 330, 322, 390, 322, 360, 220], '#7ca0dc'),
      polygon([146, 232, 142, 280, 126, 322, 164, 322, 160, 250], '#80a8e0'),
      line([196, 322, 208, 244, 238, 224, 270, 232, 290, 262, 296, 322], '#ffc8c8', 10),
      stroke('M180 250l-4 30l6 24M306 226l4 34M226 206l-12 18', '#78a8e0', 1.5),
    ]),
  ];
  return [
    reflection(322, berg, 0.25),
    berg,
    stroke('M104 322H200M292 322H384', '#e8f8ff', 2.5),
    gone('lookout', prop('penguin', 262, 184, 37, ALOFT)),
  ];
}

function ship(): Art {
  const hull = path('M-78-38L-40-30H70L64 0H-58Z', linear(['#e8503c', '#a82c44']));
  const vessel = [
    stroke('M-14-70V-104M-24-92H-4M-14-102L-74-38', NIGHT, 1.6),
    part(
      'funnel',
      [polygon([14, -50, 17, -80, 35, -80, 36, -50], NIGHT), rect(16, -73, 20, 6, '#ffc848')],
      false,
    ),
    rect(-38, -52, 82, 23, '#fff4f0', 2),
    rect(-32, -72, 40, 21, '#fff4f0', 2),
    rect(-35, -74, 46, 4, NIGHT, 2),
    [-28, -17, -6].map((x) => rect(x, -66, 8, 8, '#38508c', 1)),
    times(count('cabins', 6, 3), (index) => rect(-33 + index * 12.5, -46, 9, 10, '#38508c', 2)),
    part('crane', stroke('M56-30V-52L80-70V-52', NIGHT, 4), false),
    hull,
    rect(-59, -5, 123, 5, NIGHT),
    [-40, -20, 0, 20, 40].map((x) => circle(x, -19, 3, LAMP)),
  ];
  return place(482, 336, [reflection(0, hull, 0.35), vessel, stroke('M-68 1H84', '#e8f8ff', 2)]);
}

function iceShelf(): Art {
  const brink = [596, 322, 630, 336, 668, 332, 700, 348, 752, 346, 790, 360, 846, 356, 900, 368];
  const faces = pairs(brink).map(([x, y], index) => [
    polygon(
      [x, y - 8, x + 58, y - 8, x + 58, y + 62, x + 4, y + 54, x - 3, y + 28],
      linear(index % 2 ? ['#b8e4f8', '#58a0d8'] : ['#88a8e4', '#4878c0']),
    ),
    line([x + 16, y + 8, x + 20, y + 26, x + 16, y + 42], '#e0f8ff70', 1.4),
  ]);
  return [
    polygon([598, 376, 900, 420, 900, 450, 700, 424, 606, 398], '#88d8f038'),
    faces,
    scatter('rubble', 18, [598, 0, 190, 12], (x, y, random) =>
      floe(x, 376 + (x - 598) * 0.21 + y, random.between(16, 34)),
    ),
    path(`M${brink.join(' ')}V262Q780 258 700 280Q620 296 596 322Z`, linear(['#ffe0e4', '#dcdcfc'])),
    line(brink, '#f8f4ff', 5),
  ];
}

function station(): Art {
  const pane = (x: number): Art => [rect(x - 2, -50, 22, 21, '#fff4f0', 4), rect(x, -48, 18, 17, LAMP, 3)];
  return place(770, 326, [
    polygon([-62, 0, 66, 0, 130, 18, -20, 14], alpha(SNOW_SHADE, 0.5)),
    stroke('M-52 0V-18M-12 0V-18M28 0V-18M58-3V-18M-52 0L-12-18M28 0L-12-18', NIGHT, 3),
    stroke('M46-60V-128', NIGHT, 2.2),
    part(
      'windsock',
      [
        polygon([47, -130, 86, -122, 86, -114, 47, -112], '#e8503c'),
        path('M57-128l9 2v13l-9 1ZM74-124l6 1v9h-6Z', '#fff4f0'),
      ],
      false,
    ),
    part(
      'radome',
      [
        rect(-36, -72, 18, 12, NIGHT),
        circle(-27, -84, 17, linear(['#48c0c0', '#28588c'], [1, 1])),
        stroke('M-43-84H-11M-27-100Q-40-84-27-68Q-14-84-27-100', '#b8f0f0', 1),
      ],
      false,
    ),
    part('stovepipe', [rect(10, -86, 8, 24, NIGHT), rect(6, -90, 16, 6, NIGHT, 2)], false),
    rect(-62, -62, 128, 46, '#9c2c48', 8),
    rect(-62, -62, 104, 46, linear(['#f06048', '#cc3c48']), 8),
    path('M-66-58Q-64-70-50-69H56Q70-68 69-57Q54-52 44-58Q20-52 0-58Q-30-51-44-58Q-56-52-66-58Z', '#fff4f8'),
    pane(-52),
    count('station-windows', pane(-22), false),
    rect(12, -51, 20, 35, recoloured('station-door', '#28386c', '#ffe8b0'), 3),
    stroke('M12-16L4 6M32-16L26 6M9-9H29M6-1H27', NIGHT, 2),
  ]);
}

function camp(): Art {
  const drum = (x: number, y: number): Art => [
    shadow(x + 12, y, 30),
    rect(x, y - 25, 19, 25, '#2c68a0', 3),
    stroke(`M${x} ${y - 17}h19m-19 9h19`, NIGHT, 1.3),
    ellipse(x + 9.5, y - 25, 10, 3, '#ffffff'),
  ];
  return [
    station(),
    drum(846, 338),
    count('drums', drum(868, 344), false),
    person(664, 318, 56, {
      pose: part('greeting', 'cheer', 'stand'),
      top: '#d85028',
      hat: 'beanie',
      hatColour: '#2c68a0',
      flip: true,
    }),
  ];
}

function fluke(): Art {
  const tail = path(
    'M-12 0Q-6-18-9-30Q-40-30-48-58Q-22-48-6-52L0-44L6-54Q24-52 46-66Q42-34 10-30Q10-14 18 0Z',
    linear(['#38487c', NIGHT]),
  );
  const drips = stroke('M-34-36v9M-24-28v12M26-30v10M36-40v12M-36-20v3M34-18v4', '#d8f4ff', 1.5);
  return place(128, 398, [
    reflection(0, tail),
    rings(3, 0, 80),
    place(0, 0, [tail, drips], { scale: resized('fluke', 1, 0.7) }),
  ]);
}

function splash(x: number, y: number, width: number): Art {
  return [
    rings(x, y, width * 1.5),
    scatter('splash', 16, [x - width / 2, y - 12, width, 12], (left, top, random) =>
      circle(left, top, random.between(1.5, 5), '#f0fcff'),
    ),
  ];
}

function seaLife(): Art {
  return [
    fluke(),
    prop('orca', 330, 424, 96, { ...ALOFT, flip: mirrored('orca', true) }),
    splash(330, 420, 56),
    floe(466, 410, 130),
    prop('seal', 452, 413, 58, { tint: ['#505880', 0.3], flip: mirrored('seal') }),
    gone('floe-fish', prop('fish', 502, 414, 28)),
    floe(574, 434, 66),
    gone('castaway', prop('penguin', 574, 436, 44)),
    floe(222, 428, 62),
  ];
}

function shore(): Art {
  const edge = [-10, 452, 70, 446, 150, 462, 240, 456, 320, 474, 420, 464, 500, 478, 600, 474, 680, 470];
  return [
    line(edge, '#88d0f0', 9),
    path(`M${edge.join(' ')}H900V600H-10Z`, linear(['#ffe8ec', '#d0d0f8', '#98a4e4'])),
    path('M590 480Q690 472 750 432Q810 396 900 404V500Q740 520 590 480Z', linear(['#fff0f4', '#dcd8f8'])),
    path('M850 410Q790 412 756 446Q716 480 630 484L650 494Q740 490 784 454Q812 426 880 420Z', '#90d0f0'),
    stroke('M836 416Q792 422 768 452Q736 480 680 486', '#e8fcff', 2),
    scatter('drifts', 34, [0, 484, 860, 110], (x, y, random) => {
      const length = random.between(30, 80);
      return path(
        `M${x} ${y}q${length * 0.4} -9 ${length} 0q${-length * 0.6} -3 ${-length} 0Z`,
        random.pick(['#fff8fc', alpha(SNOW_SHADE, 0.5)]),
      );
    }),
    times(9, (step) => ellipse(420 + step * 11, 590 - step * 4 + (step % 2) * 7, 4, 1.8, SNOW_SHADE)),
  ];
}

const longShadow = (x: number, y: number, height: number): Art =>
  place(x, y, ellipse(height * 0.32, 0, height * 0.5, height * 0.09, alpha(SNOW_SHADE, 0.5)), { turn: 12 });

function penguin(x: number, y: number, height: number, flip: boolean, over?: Art): Art {
  return [
    longShadow(x, y, height),
    prop('penguin', x, y, height, { flip, over, colours: { '#4d4d4d': '#2c3048' } }),
  ];
}

function chick(x: number, y: number): Art {
  return place(x, y, [
    longShadow(0, 0, 34),
    path('M-12 0Q-18-14-8-24H8Q18-14 12 0Z', '#787c98'),
    ellipse(-1, -9, 8, 9, '#a8acc4'),
    circle(0, -27, 9.5, NIGHT),
    [-4, 4].map((side) => [
      ellipse(side, -25.5, 4.2, 5, '#ffffff'),
      circle(side, -26.5, 1.4, NIGHT),
      ellipse(side * 1.4, 0, 4, 1.8, NIGHT),
    ]),
    polygon([-2.4, -25, 2.4, -25, 0, -21], '#f09030'),
  ]);
}

function colony(): Art {
  const scarf = stroke('M40 48Q62 58 84 46M76 52L82 80', '#e03848', 12);
  return [
    penguin(258, 492, 58, mirrored('far-penguin', true)),
    count('penguins', penguin(486, 512, 54, false), false),
    penguin(322, 548, 100, true, part('scarf', scarf, false)),
    penguin(420, 556, 92, mirrored('parent')),
    chick(370, 562),
    count('chicks', chick(268, 556), false),
    penguin(858, 414, 52, mirrored('next-in-line')),
    gone('tobogganer', prop('penguin', 794, 430, 58, { ...ALOFT, turn: -108 })),
    penguin(622, 490, 50, mirrored('diver')),
  ];
}

function snowman(): Art {
  const ball = linear(['#ffffff', '#f0e4f8', '#98a0e0'], [1, 0.5]);
  return place(156, 546, [
    longShadow(0, 0, 100),
    stroke('M-18-50L-42-66m8 5l-2-10M18-50L40-62m-7 4l9 3', '#5c3840', 2.6),
    circle(0, -22, 27, ball),
    circle(0, -52, 20, ball),
    circle(0, -78, 15, ball),
    part(
      'buttons',
      [-54, -42, -28, -15].map((y) => circle(2, y, 3.8, NIGHT)),
      false,
    ),
    stroke('M-13-66Q0-60 13-66M-9-64L-14-46', '#28988c', 6),
    [-3, 7].map((x) => circle(x, -82, 1.9, NIGHT)),
    polygon([2, -79, 21, -74, 2, -73], '#f07828'),
    part('top-hat', [rect(-12, -112, 24, 22, '#d03848', 2), rect(-19, -93, 38, 5, '#a82c44', 2)], false),
  ]);
}

function iceHole(): Art {
  return [
    blob([506, 542, 526, 526, 570, 524, 600, 538, 584, 556, 534, 558], '#fff8fc'),
    ellipse(553, 541, 38, 12, '#78b8e8'),
    ellipse(553, 544, 35, 9, '#1c3c7c'),
    gone(
      'pup',
      clip(
        [rect(520, 490, 66, 54, NIGHT), ellipse(553, 544, 35, 9, NIGHT)],
        prop('seal', 556, 562, 58, { ...ALOFT, tint: ['#505880', 0.3] }),
      ),
    ),
  ];
}

function photographer(): Art {
  const camera = [
    rect(-6, -20, 22, 16, NIGHT, 3),
    rect(14, -17, 14, 10, '#48507c', 2),
    circle(4, -12, 3, '#b8e4f8'),
  ];
  return [
    longShadow(690, 570, 96),
    person(690, 570, 96, {
      pose: 'hold',
      flip: true,
      skin: SKINS.brown,
      top: recoloured('parka', '#ffc038', '#a02c68'),
      hat: 'beanie',
      bag: part('rucksack', '#28787c', false),
      holding: camera,
    }),
    prop('sled', 776, 556, 68, { flip: mirrored('sled') }),
    prop(swapped('bucket', 'bucket', 'teapot'), 626, 576, 32),
  ];
}

function signpost(): Art {
  const arrow = (y: number, colour: Colour, flip: boolean): Art =>
    place(0, y, polygon([-20, -7, 22, -7, 32, 0, 22, 7, -20, 7], colour), { flip, turn: y % 7 });
  return place(66, 500, [
    longShadow(0, 0, 70),
    rect(-3, -78, 6, 78, '#6c4448', 2),
    arrow(-66, '#ffc848', false),
    lettering('POLE', 3, -62, 11, NIGHT),
    count('arrows', arrow(-44, '#d03848', true), false),
  ]);
}

function icicle(x: number, y: number, length: number): Art {
  const half = 3 + length / 12;
  return [
    polygon([x - half, y, x + half, y, x, y + length], '#5898d8'),
    polygon([x, y, x + half, y, x, y + length], '#b8ecfc'),
  ];
}

/** The mouth of an ice cave, from which the coast is seen. */
function frame(): Art {
  const wall = path(
    'M0 0H330L270 16L200 22L140 46L84 58L48 110L36 200L16 260L20 380L0 440Z',
    linear(['#2c54a0', '#203880']),
  );
  const block = (outline: readonly number[], lit: readonly number[]): Art => [
    polygon(outline, linear(['#3458a4', '#182460'])),
    polygon(lit, '#6c9cdc'),
  ];
  return [
    [
      icicle(62, 70, 96),
      icicle(84, 50, 56),
      icicle(140, 36, 50),
      icicle(164, 26, 30),
      icicle(226, 14, 44),
      icicle(256, 10, 26),
      icicle(190, 16, 58),
    ],
    count('icicles', icicle(112, 44, 92), false),
    wall,
    clip(wall, [
      polygon([200, 22, 140, 46, 84, 58, 48, 110, 36, 200, 24, 100, 66, 38, 134, 30], '#4c84cc'),
      polygon([0, 0, 110, 0, 66, 38, 24, 100, 0, 170], '#1c3078'),
      polygon([330, 0, 270, 16, 200, 22, 134, 30, 190, 6], '#3c70bc'),
      polygon([36, 200, 16, 260, 20, 380, 6, 270, 14, 190], '#3c70bc'),
      line([330, 0, 270, 16, 200, 22, 140, 46, 84, 58, 48, 110, 36, 200, 16, 260, 20, 380], '#a8e0f8', 5),
    ]),
    block([60, 600, 96, 564, 140, 574, 176, 588, 250, 600], [96, 564, 140, 574, 176, 588, 120, 582]),
    block([0, 600, 0, 506, 30, 520, 62, 532, 104, 600], [0, 506, 62, 532, 80, 562, 40, 540]),
    block([730, 600, 790, 578, 830, 572, 880, 600], [730, 600, 790, 578, 830, 572, 796, 588]),
    block([816, 600, 846, 530, 876, 508, 900, 480, 900, 600], [816, 600, 846, 530, 900, 480, 864, 540]),
  ];
}

export default {
  square: { x: 100, y: 100, side: 500 },
  light: '#ffc8d8',
  shade: '#202868',
  draw: () => [
    twilight(),
    sea(),
    archBerg(),
    ship(),
    iceShelf(),
    camp(),
    seaLife(),
    shore(),
    signpost(),
    snowman(),
    colony(),
    iceHole(),
    photographer(),
    frame(),
  ],
} satisfies Picture;
