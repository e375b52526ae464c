import {
  alpha,
  blob,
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
  radial,
  recoloured,
  rect,
  ripples,
  scatter,
  shadow,
  SKINS,
  sky,
  stroke,
  swapped,
  times,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';
import { archway, dome, doubleDecker, flag, IRON, pigeon, streetLamp } from '../../kit/skopje';

const BRONZE = { light: '#f0c070', base: '#8c6a3c', dark: '#3e3430' };
const LIT = '#ffdc82';
const UNLIT = '#464a80';
const MARBLE = linear(['#b0a8cc', [0.3, '#fffaf0'], [0.6, '#fff0d8'], '#a098c0'], [1, 0]);
const ALOFT = { shadow: false };

function dusk(): Art {
  return [
    sky(['#161e62', '#2c48a4', '#6c7ccc', '#f0a8a8', '#ffc890'], 350),
    scatter('stars', 46, [0, 0, 900, 130], (x, y, random) =>
      circle(x, y, random.between(0.6, 1.4), '#e8ecff'),
    ),
    place(690, 62, path('M6-24A25 25 0 1 0 22 12A21 21 0 0 1 6-24Z', '#fff4c8'), { flip: mirrored('moon') }),
    gone('cloud', cloud(290, 110, 104, { colour: '#9a92d8', shade: '#e0a4c0' })),
    cloud(800, 108, 110, { colour: '#7c7ccc', shade: '#c898c4' }),
    hill([120, 290, 300, 244, 480, 212, 610, 184, 740, 206, 910, 240], '#303a84', '#5c58a0'),
    hill([200, 300, 360, 262, 520, 268, 640, 236, 800, 250], '#28306e', '#5c58a0'),
    gone(
      'evening-star',
      polygon([570, 54, 574, 66, 586, 70, 574, 74, 570, 86, 566, 74, 554, 70, 566, 66], '#fff4c8'),
    ),
    glow(612, 156, 54, '#ffe6a0', 0.4),
    path('M605 186L609 178V152H596V146H609V134H615V146H628V152H615V178L619 186Z', '#fff0b0'),
    stroke('M612 136V178M598 149H626', '#d89848', 1.2),
    scatter('far-lights', 50, [260, 256, 420, 50], (x, y) => circle(x, y, 1.2, LIT)),
    glow(450, 150, 190, '#b8c8ff', 0.4),
    times(12, (index) => block(230 + index * 38, 286 + ((index * 17) % 34))),
  ];
}

function block(left: number, top: number): Art {
  const random = dice('block', left);
  return [
    rect(left, top, 35, 110, random.pick(['#7068b0', '#8474b8'])),
    times(21, (index) =>
      rect(
        left + 5 + (index % 3) * 9.5,
        top + 7 + Math.floor(index / 3) * 11,
        5.5,
        6,
        random.pick([LIT, UNLIT, UNLIT]),
      ),
    ),
  ];
}

/** A floodlit front with rows of tall windows over an arcade. `dark` lists the windows that are out. */
function facade(
  left: number,
  top: number,
  bays: number,
  floors: number,
  wall: Colour,
  dark: readonly number[],
): Art {
  const [width, height] = [bays * 36, floors * 46 + 62];
  const windows = times(bays * floors, (index) =>
    place(18 + (index % bays) * 36, 46 + Math.floor(index / bays) * 46, [
      archway(0, 1, 23, 36, lighter(wall, 0.5)),
      archway(0, 0, 18, 32, dark.includes(index) ? UNLIT : '#ffd060'),
      stroke('M0-31V0M-9-21H9', '#8a5c50', 1.2),
      rect(-13, 0, 26, 3, darker(wall, 0.4)),
    ]),
  );
  return place(left, top, [
    rect(0, 0, width, height, linear([darker(wall, 0.42), darker(wall, 0.16), wall])),
    times(bays + 1, (index) => rect(index * 36 - 2, 0, 4, height, alpha('#fff6e0', 0.3))),
    windows,
    times(bays * 4, (index) => rect(2 + index * 9, -13, 4, 11, darker(wall, 0.2))),
    [-15, -3, height - 58].map((y) => rect(-4, y, width + 8, 4.5, wall)),
    times(bays, (index) => [
      archway(18 + index * 36, height, 27, 44, '#6a4450'),
      archway(18 + index * 36, height, 21, 40, linear(['#fff0b0', '#f09a48'])),
    ]),
  ]);
}

function risticPalace(): Art {
  return [
    stroke('M40 186V160M84 186V160M128 186V160', IRON, 2),
    glow(84, 150, 76, '#ff6c80', 0.4),
    lettering(part('roof-sign', 'СКОПЈЕ', 'ВАРДАР'), 84, 162, 26, '#ffe4dc'),
    facade(-14, 198, 5, 3, '#ffd8b4', [1, 10, 13, part('palace-window', -1, 7)]),
    rect(162, 166, 44, 22, '#c8a4a4'),
    dome(184, 166, 25, '#58809c'),
    facade(166, 198, 1, 3, '#ffe8c8', []),
    part('oculus', circle(184, 175, 8, '#fff0a0'), false),
  ];
}

function hotel(): Art {
  return [
    rect(748, 180, 80, 30, '#b8b0cc'),
    times(count('drum-windows', 4, 2), (index) => archway(761 + index * 18, 204, 11, 19, LIT)),
    dome(788, 180, 42, '#5890a4'),
    flag(848, 210, 62, { flip: mirrored('flag') }),
    facade(698, 222, 6, 2, '#f4ecec', [0, 9, part('hotel-window', -1, 2)]),
    times(3, (step) => rect(698 - step * 4, 376 + step * 5, 220, 5, step % 2 ? '#a898b8' : '#d8c0c0')),
    rect(740, 310, 96, 22, '#3a2c58', 4),
    lettering('ХОТЕЛ', 788, 327, 17, LIT),
  ];
}

function triumphalArch(): Art {
  return place(278, 392, [
    rect(-52, -126, 104, 126, linear(['#c4b8d4', '#fff0d8'])),
    [-128, -100].map((y) => rect(-56, y, 112, 5, '#fff8ec')),
    lettering('МАКЕДОНИЈА', 0, -108, 11, '#8a7494'),
    archway(0, 0, 52, 88, '#fffaf0'),
    archway(0, 0, 43, 83, linear(['#3c3c80', '#a8709c'])),
    streetLamp(-11, 0, 44),
    streetLamp(8, 0, 30),
    [-39, 39].map((x) => [
      archway(x, -8, 13, 32, '#a898b4'),
      circle(x, -30, 3, BRONZE.dark),
      rect(x - 3, -27, 6, 19, BRONZE.dark, 2),
      rect(x - 8, -72, 16, 24, '#c4b4c0', 2),
    ]),
    part(
      'medallions',
      [-39, 39].map((x) => circle(x, -85, 7, '#7c6444')),
      false,
    ),
  ]);
}

function paving(): Art {
  const ground = rect(0, 390, 900, 210, linear(['#b08ca8', '#6c64a4', '#3c4088']));
  return [
    ground,
    clip(ground, [
      times(28, (index) =>
        line(
          [450, 440, 450 + Math.cos(index * 0.2244) * 900, 440 + Math.sin(index * 0.2244) * 220],
          alpha('#2c2c68', 0.25),
          1.2,
        ),
      ),
      [270, 350, 450, 570].map((radius) =>
        stroke(
          `M${450 - radius} 444a${radius} ${radius * 0.24} 0 1 0 0-.1`,
          alpha('#e8d0e8', 0.2),
          radius / 36,
        ),
      ),
      ellipse(450, 470, 380, 110, radial([alpha('#a8e8ff', 0.6), alpha('#a8e8ff', 0)])),
      [130, 780].map((x) => ellipse(x, 520, 170, 64, radial([alpha('#ffcc88', 0.6), alpha('#ffcc88', 0)]))),
    ]),
    foliage(222, 366, 22, 28, '#2c5c60'),
    foliage(684, 352, 30, 42, '#2c5c60'),
    doubleDecker(616, 398, 122, { flip: mirrored('bus', true), glass: LIT, route: '5' }),
  ];
}

function horse(): Art {
  const hindLeg = 'M-47-62L-16-60Q-4-46-10-38L-26-22L-17-7L-10 0H-23L-36-23L-32-35Q-48-44-47-62Z';
  const body = path(
    'M-48-60Q-46-78-26-83Q-2-88 10-106Q18-146 46-149L50-159L54-146Q62-136 72-119Q70-110 63-113L54-121Q47-120 45-126Q41-112 47-98Q52-80 36-70Q16-54-12-47Q-40-38-48-60Z',
    BRONZE.base,
  );
  return [
    path('M-44-70Q-74-84-78-52Q-78-34-68-22Q-66-10-74 0H-56Q-50-18-58-36Q-62-54-46-58Z', BRONZE.dark),
    stroke('M-56-70Q-72-66-70-46Q-68-34-62-22', BRONZE.base, 2.4),
    place(22, 0, path(hindLeg, darker(BRONZE.base, 0.35))),
    line([40, -91, 72, -96], darker(BRONZE.base, 0.3), 10),
    line([73, -96, 85, -78, 82, -71], darker(BRONZE.base, 0.3), 6),
    path('M48-150Q34-160 26-148L18-150L18-140L8-138L11-129L2-124L7-117L0-108L14-102Z', BRONZE.dark),
    body,
    clip(body, [
      curve([-44, -74, -14, -88, 10, -106, 22, -136], darker(BRONZE.base, 0.3), 10),
      curve([-12, -46, 20, -60, 46, -80, 46, -104, 46, -124], BRONZE.light, 8),
    ]),
    path(hindLeg, BRONZE.base),
    curve([-16, -56, -10, -42, -27, -23, -17, -5], BRONZE.light, 2.6),
    line([32, -80, 61, -76], BRONZE.base, 11),
    line([63, -76, 62, -56, 55, -50], BRONZE.base, 6),
    stroke('M38-74L59-72M65-74L64-56M56-142L69-120', BRONZE.light, 2.2),
    circle(55, -136, 1.8, BRONZE.dark),
    stroke('M64-118Q40-104 16-112', BRONZE.dark, 1.4),
  ];
}

function warrior(): Art {
  return [
    part(
      'cloak',
      [
        path('M-12-136Q-38-142-62-128Q-50-122-58-108Q-44-110-42-96Q-26-104-14-110Z', '#c49850'),
        stroke('M-18-132Q-36-130-48-116M-18-124Q-30-118-38-104', BRONZE.base, 2),
      ],
      false,
    ),
    path('M-26-84L4-98L12-76L-16-64Z', BRONZE.dark),
    path('M-19-134Q-8-140 3-133L0-110L8-94L-20-84L-16-110Z', BRONZE.base),
    stroke('M1-131L-2-110M-15-109H-1M-14-104L-15-90M-8-104L-7-92M-2-104L1-95', BRONZE.light, 2),
    line([-4, -94, 13, -84, 6, -60, 13, -56], '#b88c48', 8),
    line([-14, -130, -8, -114, 14, -112], '#b88c48', 6),
    line([0, -132, 11, -148, 13, -167], '#b88c48', 6.5),
    circle(13, -168, 4.4, '#b88c48'),
    part(
      'sword',
      [
        polygon([10, -170, 16, -166, 38, -194, 39, -202, 31, -198], '#ffe6a8'),
        line([8, -175, 21, -165], BRONZE.light, 3),
      ],
      false,
    ),
    circle(-10, -149, 9.5, BRONZE.dark),
    path('M-11-151Q-4-156 0-151L2-145L0-144Q0-138-6-138Q-12-141-11-151Z', '#c49850'),
    circle(-3.5, -148, 1.1, BRONZE.dark),
    [-17, -12, -6].map((x, index) => circle(x, -147 - index * 4.5, 4.6, BRONZE.dark)),
  ];
}

function column(): Art {
  const relief = (y: number): Art =>
    times(7, (index) =>
      place(
        419 + index * 10.4,
        y,
        [circle(0, -21, 2.4, '#a494a4'), stroke('M0-18V-9L-3 0M0-9L3 0M-4-12L0-16L4-19', '#a494a4', 2)],
        { flip: (index + y) % 3 === 0 },
      ),
    );
  const ring = (y: number): Art => [
    rect(409, y, 82, 10, linear([BRONZE.dark, BRONZE.light, BRONZE.base, BRONZE.dark], [1, 0]), 4),
    times(8, (index) => circle(418 + index * 9, y + 5, 1.8, BRONZE.dark)),
  ];
  return [
    rect(413, 236, 74, 180, MARBLE),
    [280, 322, 364].map(relief),
    ring(283),
    count('rings', ring(325), false),
    ring(367),
    path('M372 232H528Q500 244 488 252H412Q400 244 372 232Z', linear([BRONZE.base, BRONZE.light])),
    rect(368, 222, 164, 12, MARBLE, 4),
    rect(368, 230, 164, 4, BRONZE.base, 2),
    times(
      24,
      (index) =>
        Math.abs(index - 11.5) > 5 &&
        rect(371 + index * 6.8, 236, 1.6, 190, linear([alpha('#e0f6ff', 0.75), alpha('#a8e0ff', 0.25)])),
    ),
  ];
}

function soldier(x: number, y: number, flip: boolean, shield: boolean): Art {
  const figure = [
    line([12, 0, 15, -74], '#c49850', 1.8),
    stroke('M-5 0L-2-22M7 0L3-22M3-38L13-34', BRONZE.base, 5),
    path('M-7-42H7L5-30L9-18H-8L-5-30Z', '#5e4a34'),
    circle(2, -46, 5, '#c49850'),
    path('M-5-42Q-8-59 3-59Q7-56 4-54L7-49H0V-42Z', BRONZE.base),
    shield && [
      circle(-5, -29, 11, BRONZE.light),
      circle(-5, -29, 7, BRONZE.base),
      circle(-5, -29, 2.5, BRONZE.light),
    ],
  ];
  return place(x, y, figure, { flip });
}

function lion(x: number, y: number, flip: boolean, scale = 1): Art {
  const figure = [
    stroke('M-20-5Q-34-6-30-22', BRONZE.dark, 3),
    path('M-22 0Q-26-22-4-32L12-30L14-5L20 0H6L4-12L0-4L4 0Z', BRONZE.base),
    stroke('M-16-14Q-4-20-2-5M12-22L13-4', BRONZE.light, 1.8),
    blob([-8, -34, -4, -50, 10, -55, 19, -46, 17, -28, 8, -18], BRONZE.dark),
    path('M7-48Q16-51 19-45L25-41L24-34L14-32Q6-38 7-48Z', '#c49850'),
    circle(16, -44, 1.2, IRON),
    circle(24, -40, 1.6, IRON),
  ];
  return place(
    x,
    y,
    [rect(-25, 0, 50, 22, MARBLE), rect(-28, -1, 56, 5, '#fff6e8', 2), place(0, 0, figure, { flip })],
    { scale },
  );
}

function fountain(): Art {
  const jet = (from: number, to: number, colour: Colour): Art => {
    const arc = `M${from} 452Q${(from + to) / 2} 310 ${to} 432`;
    return [stroke(arc, alpha(colour, 0.3), 8), stroke(arc, colour, 2.4)];
  };
  return [
    path('M236 442v20a214 42 0 0 0 428 0v-20Z', linear(['#7c74ac', '#d8d0ec', '#7c74ac'], [1, 0])),
    ellipse(450, 442, 214, 42, '#f0e8f8'),
    ellipse(450, 442, 202, 35, radial(['#e0ffff', '#58d0f0', '#3888dc'])),
    ripples([300, 432, 300, 34], 22),
    column(),
    path('M378 418v18a72 12 0 0 0 144 0v-18Z', MARBLE),
    ellipse(450, 418, 72, 10, '#fff6e8'),
    soldier(394, 420, true, true),
    soldier(430, 426, true, part('shield', true, false)),
    soldier(470, 426, false, true),
    gone('soldier', soldier(506, 420, false, true)),
    jet(276, 372, '#ffc8f0'),
    jet(316, 384, '#e0faff'),
    jet(624, 528, '#ffc8f0'),
    jet(584, 516, '#e0faff'),
    scatter('spray', 44, [356, 426, 188, 22], (x, y, random) =>
      circle(x, y, random.between(1, 3), alpha('#ffffff', 0.8)),
    ),
    lion(256, 444, true, 0.9),
    lion(644, 444, mirrored('far-lion'), 0.9),
    lion(360, 480, mirrored('lion', true)),
    lion(540, 480, false),
    place(452, 223, [horse(), warrior()]),
  ];
}

function chestnutCart(): Art {
  return place(150, 548, [
    shadow(0, 0, 130),
    person(-70, 0, 96, {
      pose: 'hold',
      top: '#3f9a7c',
      skin: SKINS.tan,
      hat: part('beanie', 'beanie', false),
      hatColour: '#ffc83c',
    }),
    line([0, -60, 0, -124], '#e8dcd0', 3),
    path('M-58-108Q0-156 58-108Z', recoloured('parasol', '#ffc850', '#c02c50')),
    path('M-22-108Q-14-128 0-132Q14-128 22-108Z', '#fff6e0'),
    rect(-44, -58, 88, 44, '#c8343c', 4),
    rect(-48, -62, 96, 7, '#e8dcd0', 3),
    times(7, (index) =>
      circle(-38 + index * 5, -66 - (index % 2) * 5, 4.5, index % 2 ? '#a85c30' : '#6e3420'),
    ),
    times(count('cones', 3, 1), (index) =>
      polygon([7 + index * 13, -84, 20 + index * 13, -84, 13.5 + index * 13, -61], '#fff6e0'),
    ),
    lettering('КОСТЕНИ', 0, -33, 15, '#fff6e0'),
    [-28, 28].map((x) => [circle(x, -11, 12, IRON), circle(x, -11, 6, '#e8dcd0')]),
  ]);
}

function balloons(): Art {
  const colours = ['#ff6c8c', '#58dcc8', '#ffd84c', '#f8f0ff'];
  return times(count('balloons', 4, 3), (index) => {
    const [x, y] = [[-4, 26, 8, 46][index] ?? 0, [-62, -58, -92, -88][index] ?? 0];
    return [
      line([0, 0, x, y], '#e8dcf0', 0.9),
      ellipse(x, y, 15, 18, colours[index] ?? LIT),
      ellipse(x - 5, y - 6, 3, 5, alpha('#ffffff', 0.6)),
    ];
  });
}

function eveningWalk(): Art {
  return [
    gone('stroller', person(62, 430, 50, { pose: 'walk', top: '#ffd04a' })),
    gone('far-walker', person(204, 424, 52, { pose: 'walk', flip: true, top: '#2c3060', bottom: '#2c2c50' })),
    person(704, 432, 52, { top: '#e8503f', dress: true, hairstyle: 'long' }),
    person(122, 410, 42, { top: '#58c8e8', flip: true }),
    chestnutCart(),
    person(272, 572, 96, {
      pose: 'point',
      top: recoloured('coat', '#ffd890', '#b02c58'),
      dress: true,
      hairstyle: 'long',
      hair: '#2c2430',
    }),
    person(322, 582, 66, { pose: 'cheer', top: recoloured('boy', '#a8ecf8', '#c02c50'), hairstyle: 'curly' }),
    prop('poodle', 410, 580, 56, { flip: mirrored('poodle') }),
    pigeon(478, 550, 36, mirrored('pigeon'), '#e4e0f4'),
    count('pigeons', pigeon(510, 584, 42, true, '#e4e0f4'), false),
    person(590, 584, 98, {
      top: '#fff0dc',
      bottom: '#2c2c50',
      skin: SKINS.tan,
      hair: '#2c2430',
      hat: part('busker-hat', 'sun', false),
      hatColour: '#f0c878',
    }),
    prop(swapped('instrument', 'accordion', 'long-drum'), 594, 560, 46, ALOFT),
    gone('case', [
      shadow(652, 588, 56),
      rect(630, 554, 44, 22, '#e8a058', 4),
      rect(634, 558, 36, 16, '#b02c48', 2),
      rect(628, 574, 48, 14, '#e8a058', 3),
      [640, 651, 663].map((x) => ellipse(x, 573, 4, 2.4, LIT)),
    ]),
    person(716, 556, 96, {
      pose: 'wave',
      top: recoloured('jumper', '#7a3cb0', '#ffe08a'),
      hairstyle: 'bun',
      holding: balloons(),
    }),
    person(776, 574, 64, {
      flip: true,
      pose: 'point',
      top: '#ff8c5c',
      dress: true,
      hairstyle: 'ponytail',
      hair: '#c8843c',
      holding: part('ice-cream', prop('soft-ice-cream', 2, 6, 46, ALOFT), false),
    }),
  ];
}

function frame(): Art {
  const planter = (x: number): Art => [
    foliage(x, 566, 62, 34, '#1c4450'),
    scatter('pansies', 12, [x - 48, 546, 96, 30], (left, y, random) =>
      circle(left, y, 3.4, random.pick(['#ffd060', '#e878b8'])),
    ),
    rect(x - 66, 582, 132, 24, '#2c2a5c', 4),
  ];
  const bulbs = [
    stroke('M0 70Q170 84 300-4', '#10143c', 2),
    times(7, (index) => {
      const along = (index + 0.6) / 7.6;
      const [x, y] = [340 * along - 40 * along ** 2, 76 + 28 * along - 102 * along ** 2];
      return [glow(x, y, 20, LIT, 0.6), circle(x, y, 5, '#fff0b8')];
    }),
  ];
  return [
    glow(846, 410, 90, LIT, 0.5),
    streetLamp(846, 574, 200, count('lanterns', 3, 2), '#fff4c0'),
    planter(24),
    planter(868),
    bulbs,
    foliage(880, 14, 70, 48, '#14304c'),
    foliage(790, -4, 56, 30, '#14304c'),
    foliage(10, 20, 64, 58, '#14304c'),
  ];
}

export default {
  square: { x: 170, y: 10, side: 580 },
  light: '#ffd0b0',
  lightShare: 0.12,
  shade: '#141444',
  draw: () => [
    dusk(),
    triumphalArch(),
    hotel(),
    risticPalace(),
    paving(),
    fountain(),
    eveningWalk(),
    frame(),
  ],
} satisfies Picture;
