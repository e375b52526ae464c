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
  fern,
  flock,
  flower,
  foliage,
  gone,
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
  place,
  polygon,
  prop,
  radial,
  recoloured,
  rect,
  reeds,
  resized,
  rings,
  ripples,
  rock,
  scatter,
  SKINS,
  sky,
  stroke,
  sun,
  swapped,
  swimmer,
  times,
  tones,
  tuft,
  type Area,
  type Art,
  type Colour,
  type Dice,
  type PersonOptions,
  type Picture,
} from '../../kit';
import { archway, flag, masonry, pepperString, TILES, townHouse } from '../../kit/skopje';

const WOOD = tones('#9c6438');
const MIST = '#d4ecec';
const DARK = '#2c2838';
const ALOFT = { shadow: false };

/** A limestone wall: its outline is roughened, then fluted and hung with scrub. `haze` runs from 0 to 1. */
function cliff(corners: readonly number[], colour: Colour, haze: number, shrubs: number): Art {
  const random = dice('cliff', ...corners);
  const points = pairs(corners);
  const outline = points.flatMap(([x, y], index) => {
    const [nextX, nextY] = points[index + 1] ?? [x, y];
    return [x, y, (x + nextX) / 2 + random.between(-7, 7), (y + nextY) / 2 + random.between(-5, 2)];
  });
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const area: Area = [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
  const { light, base, dark } = tones(mix(colour, MIST, haze));
  const size = 1.1 - haze;
  const buttress = (x: number, y: number, own: Dice): Art => {
    const [wide, tall] = [own.between(14, 30), own.between(60, 120)];
    return place(
      x,
      y - 30,
      [
        polygon(
          [0, 0, wide * 0.7, 12, wide, tall * 0.5, wide * 0.8, tall, -2, tall],
          linear([dark, [0.6, dark], alpha(dark, 0)]),
        ),
        polygon(
          [
            0,
            0,
            5,
            tall * 0.3,
            -1,
            tall * 0.5,
            3,
            tall,
            -wide,
            tall,
            -wide * 0.9,
            tall * 0.35,
            -wide * 0.5,
            8,
          ],
          linear([lighter(light, 0.2), [0.5, light], alpha(base, 0)]),
        ),
        line([-wide * 0.8, tall * 0.4, -wide * 0.2, tall * 0.33], alpha(dark, 0.6), 1.4),
      ],
      { scale: size },
    );
  };
  const scrub = (x: number, y: number, own: Dice): Art =>
    times(3, (index) =>
      foliage(
        x + (index - 1) * 15 * size,
        y + own.between(-7, 7),
        own.between(12, 22) * size,
        own.between(9, 14) * size,
        mix(own.pick(['#3f8448', '#58984a', '#2f7050']), MIST, haze),
      ),
    );
  const wall = polygon(outline, base);
  return [
    wall,
    clip(wall, [
      scatter('buttresses', Math.round((area[2] * area[3]) / 1500), area, buttress),
      scatter('scrub', shrubs, area, scrub),
      rect(...area, linear([[0.55, alpha(MIST, 0)], alpha(MIST, haze)])),
    ]),
  ];
}

function gorge(): Art {
  return [
    cliff([360, 322, 380, 190, 440, 150, 480, 118, 520, 140, 580, 170, 600, 322], '#7ca0c0', 0.6, 14),
    cliff([470, 330, 488, 250, 520, 200, 540, 130, 590, 78, 660, 48, 740, 30, 740, 330], '#8c9cb0', 0.42, 22),
    cliff([150, 340, 160, 14, 240, 30, 300, 56, 352, 110, 372, 190, 416, 250, 446, 340], '#566c98', 0.28, 18),
    cliff(
      [548, 356, 566, 280, 600, 226, 614, 140, 660, 80, 690, 20, 750, -10, 910, -10, 910, 356],
      '#d8c4a4',
      0.08,
      26,
    ),
    cliff(
      [-10, 392, -10, -10, 170, -10, 214, 50, 232, 130, 276, 190, 290, 280, 326, 340, 332, 380, 180, 394],
      '#a8a0a4',
      0.02,
      18,
    ),
  ];
}

function lake(): Art {
  const mirror = (x: number, width: number, top: number, depth: number, colour: Colour): Art =>
    times(depth, (row) => {
      const random = dice('mirror', x, row);
      return rect(
        x + random.between(-8, 8),
        top + row * 7,
        width * (1 - (row / depth) ** 2 * 0.5) + random.between(-12, 12),
        7,
        alpha(colour, 0.45 * (1 - row / depth)),
        3.5,
      );
    });
  return [
    rect(0, 316, 900, 284, linear(['#c0f0dc', [0.2, '#50c8a8'], [0.6, '#1c9c88'], '#0c6468'])),
    mirror(-20, 350, 378, 20, '#0c4450'),
    mirror(300, 140, 338, 10, '#2c6c80'),
    mirror(552, 380, 354, 22, '#14604c'),
    ripples([300, 345, 300, 90], 24, '#f0fff0'),
    ripples([40, 430, 820, 160], 50, '#c8ffe8'),
  ];
}

function heavens(): Art {
  return [
    sky(['#68b8ec', '#c4e8f0', '#fff8d8'], 230),
    rect(0, 229, 900, 100, '#fff8d8'),
    sun(384, 70, 20),
    gone('cloud', cloud(560, 48, 84)),
  ];
}

function sunbeams(): Art {
  const beam = linear([alpha('#fffbd8', 0.3), alpha('#fffbd8', 0)]);
  return [
    [500, 610, 740].map((x) => polygon([384, 70, x, 380, x + 56, 370], beam)),
    ellipse(470, 326, 130, 14, radial([alpha('#ffffff', 0.8), alpha('#ffffff', 0)])),
    prop('eagle', 476, 112, 58, { ...ALOFT, flip: mirrored('eagle'), tint: ['#54301c', 0.5] }),
    flock(420, 204, count('flock', 4, 1), '#2c3c58'),
  ];
}

function vreloCave(): Art {
  const mouth = polygon(
    [40, 396, 48, 362, 42, 344, 64, 324, 72, 304, 100, 308, 122, 298, 142, 322, 160, 332, 158, 360, 170, 396],
    radial(['#5c4468', DARK]),
  );
  return [
    polygon(
      [
        26, 392, 38, 360, 28, 340, 56, 316, 66, 290, 98, 298, 126, 286, 150, 314, 174, 326, 168, 358, 182,
        392,
      ],
      '#6c6882',
    ),
    clip(rect(0, 280, 200, 114, DARK), mouth),
    clip(
      mouth,
      times(7, (index) =>
        polygon(
          [52 + index * 15, 296, 66 + index * 15, 296, 59 + index * 15, 328 + ((index * 11) % 17)],
          '#a08c90',
        ),
      ),
    ),
    part(
      'stalagmite',
      path('M56 393Q64 384 63 372Q67 368 67 354Q72 348 73 366Q78 374 77 382L84 393Z', '#e8c898'),
      false,
    ),
    gone('bat', prop('bat', 116, 376, 46, { ...ALOFT, tint: ['#e8d0e0', 0.5] })),
    rock(36, 400, 44),
    rock(176, 400, 38),
    rect(202, 352, 5, 38, WOOD.dark),
    rect(176, 338, 60, 22, '#fff0cc', 3),
    lettering(part('cave-sign', 'ВРЕЛО', 'МАТКА'), 206, 354, 15, '#5a3420'),
  ];
}

function ledge(x: number, y: number, width: number, colour: Colour): Art {
  const { light, base, dark } = tones(colour);
  const shelf = [
    polygon(
      [-50, 0, 50, 0, 44, 22, 30, 34, 26, 76, -30, 80, -36, 30],
      linear([darker(dark), [0.4, dark], alpha(dark, 0)]),
    ),
    polygon([-50, 0, -6, 2, -12, 24, -4, 70, -30, 80, -36, 30], linear([base, [0.5, base], alpha(base, 0)])),
    polygon([-52, 1, -38, -6, 36, -7, 52, 0, 20, 6, -20, 5], lighter(light)),
    tuft(-42, 1, 16, '#3f8448'),
    tuft(42, 1, 13, '#58984a'),
  ];
  return place(x, y, shelf, { scale: width / 100 });
}

function cliffPath(): Art {
  const level = (x: number): number => 236 + x * 0.1;
  return [
    polygon([-10, 235, 288, 265, 286, 278, 220, 284, 150, 270, 70, 272, -10, 256], '#5c5870'),
    line([-10, 236, 286, 265], '#e0d0b8', 7),
    person(84, 243, 62, { pose: 'walk', top: recoloured('walker', '#ffd04a', '#a82848'), bag: '#2c4a8c' }),
    gone(
      'hiker',
      person(196, 254, 60, {
        pose: 'point',
        top: '#e8503f',
        hairstyle: 'ponytail',
        hat: 'sun',
        hatColour: '#fff0cc',
      }),
    ),
    times(11, (index) =>
      line([index * 28, level(index * 28), index * 28, level(index * 28) - 22], '#5a3420', 3),
    ),
    line([-10, level(-10) - 22, 280, level(280) - 22], WOOD.base, 3),
    foliage(286, 256, 24, 24, '#3f8448'),
    ledge(144, 124, 96, '#8c889c'),
    prop('goat', 146, 124, 58, { flip: mirrored('goat', true), tint: ['#54301c', 0.3] }),
  ];
}

function climber(): Art {
  return [
    curve([722, 40, 722, 80, 720, 122, 706, 146], '#c82838', 1.8),
    circle(722, 40, 3.4, DARK),
    ledge(708, 167, 52, '#c0ac8c'),
    person(706, 168, 58, {
      pose: 'cheer',
      top: recoloured('climber', '#2c4aa8', '#ffe070'),
      hat: 'cap',
      hatColour: '#e8503f',
    }),
    ledge(810, 122, 72, '#c0ac8c'),
    gone('nest', prop('nest-with-eggs', 810, 125, 42, ALOFT)),
  ];
}

/** St Andrew's: banded stone and brick under a tiled, eight-sided drum. */
function church(): Art {
  const stone = '#ecd4a8';
  const bands = (left: number, top: number, width: number, rows: number): Art =>
    times(rows, (row) => rect(left, top + row * 12, width, 3, '#c8744c'));
  return place(668, 376, [
    stroke('M0-130V-152M-7-145H7', DARK, 3),
    rect(-24, -112, 48, 44, '#dc9868'),
    rect(12, -112, 12, 44, '#b0704c'),
    times(count('drum-windows', 3, 1), (index) => [
      archway(-15 + index * 15, -82, 12, 25, stone),
      archway(-15 + index * 15, -84, 6, 20, DARK),
    ]),
    path('M-30-110Q-16-130 0-133Q16-130 30-110Z', linear([TILES.light, TILES.base, TILES.dark], [1, 0])),
    rect(-56, -48, 122, 48, darker(stone, 0.14)),
    bands(-56, -40, 122, 4),
    polygon([-63, -46, -40, -66, 48, -66, 73, -46], TILES.base),
    polygon([-30, 0, -30, -62, 0, -80, 30, -62, 30, 0], stone),
    masonry([-30, -60, 60, 60], 12, stone),
    bands(-30, -52, 60, 5),
    line([-35, -60, 0, -81, 35, -60], TILES.dark, 6),
    archway(0, 0, 32, 42, '#c8744c'),
    archway(0, 0, 24, 37, recoloured('door', '#54301c', '#f0c050')),
    part('round-window', circle(0, -59, 8, DARK), false),
    [-43, 48].map((x) => archway(x, -18, 7, 18, DARK)),
  ]);
}

function parasol(x: number, y: number, colour: Colour): Art {
  return place(x, y, [
    line([0, 0, 0, -50], WOOD.dark, 2.4),
    path('M-33-44L0-62L33-44Z', colour),
    path('M10-44L0-62L33-44Z', darker(colour, 0.15)),
  ]);
}

function terrace(): Art {
  return [
    foliage(600, 340, 34, 34, '#4c9448'),
    foliage(752, 352, 50, 30, '#2f7050'),
    foliage(900, 350, 30, 30, '#2f7050'),
    foliage(756, 296, 54, 48, '#3f8448'),
    foliage(872, 250, 60, 50, '#2f7050'),
    rock(562, 362, 40, '#b0a498'),
    polygon([576, 372, 910, 366, 910, 412, 590, 406], '#e8d8b8'),
    church(),
    townHouse(828, 378, 132, '#fff6e4', count('inn-windows', 3, 2)),
    parasol(760, 394, recoloured('parasol', '#c8302c', '#ffe070')),
    person(738, 392, 48, { pose: 'sit', top: '#2c6ab0' }),
    person(784, 392, 48, { pose: 'sit', flip: true, top: '#7a48b0', hairstyle: 'long' }),
    rect(748, 380, 26, 5, '#ffffff', 2),
    part('peppers', pepperString(872, 340, 3, 16), false),
    polygon([576, 372, 590, 398, 590, 428, 576, 392], '#8c8078'),
    rect(590, 398, 320, 32, '#b8a890'),
    masonry([590, 400, 320, 30], 18, '#b8a890'),
    rect(588, 395, 322, 6, '#f4e8cc'),
    rect(590, 425, 320, 7, '#3c6c58'),
    [612, 690, 862].map((x) => [
      foliage(x, 392, 20, 11, '#3f8448'),
      [-10, 0, 10].map((side) => circle(x + side, 386 + Math.abs(side) * 0.4, 3.4, '#f0485c')),
    ]),
    gone('lifebuoy', prop('ring-buoy', 612, 428, 26, ALOFT)),
  ];
}

function kayak(
  x: number,
  y: number,
  length: number,
  colour: Colour,
  paddler: PersonOptions | false,
  flip = false,
): Art {
  const boat = [
    path('M-52-8Q0-16 54-9Q40 5 0 5Q-40 5-52-8Z', darker(colour, 0.2)),
    path('M-52-8Q0-18 54-9Q0 2-52-8Z', colour),
    ellipse(0, -9, 14, 3.4, DARK),
    paddler && [
      clip(rect(-40, -80, 80, 72, DARK), person(0, 12, 62, { pose: 'hold', ...paddler })),
      line([-18, -36, 30, 2], DARK, 2),
      stroke('M-27-43L-18-36M29 1L38 8', '#fff6e0', 6),
    ],
  ];
  return place(x, y, [ellipse(0, 7, 46, 5, alpha('#0c4450', 0.3)), rings(0, 2, 108), boat], {
    scale: length / 106,
    flip,
  });
}

function tourBoat(): Art {
  return place(388, 490, [
    ellipse(0, 14, 112, 14, alpha('#0c4450', 0.35)),
    rings(0, 4, 236),
    path('M-100-30Q0-44 112-38L90-14H-96Z', WOOD.dark),
    [-70, 66].map((x) => line([x, -26, x, -100], '#fff0d8', 3.4)),
    person(-92, -8, 80, {
      pose: 'hold',
      top: '#fff6e0',
      stripes: '#2c4a8c',
      skin: SKINS.tan,
      hat: part('skipper-cap', 'cap', false),
      hatColour: '#ffd04a',
    }),
    person(-42, -6, 76, {
      top: recoloured('passenger', '#ff9430', '#3c2c78'),
      hairstyle: 'long',
      hair: '#2c2430',
    }),
    count('passengers', person(0, -10, 58, { pose: 'cheer', top: '#ffd04a', hairstyle: 'curly' }), false),
    person(38, -6, 78, { pose: 'point', top: '#d83a5c', glasses: true }),
    path('M-108-28Q0-16 120-42Q104 2 70 6H-96Q-106-8-108-28Z', linear([WOOD.light, WOOD.base, WOOD.dark])),
    stroke('M-108-28Q0-16 120-42', '#fff0d8', 4.5),
    stroke('M-100-3Q0 4 94-6', WOOD.dark, 1.4),
    lettering('МАТКА', -10, -5, 15, '#fff6e0'),
    part('boat-ring', prop('ring-buoy', 62, -1, 27, ALOFT), false),
    part(
      'motor',
      [
        rect(-126, -40, 22, 22, DARK, 5),
        rect(-126, -33, 22, 4, '#c8d0dc'),
        line([-113, -20, -113, 4], DARK, 6),
      ],
      false,
    ),
    path('M-84-96Q-78-114-60-114H56Q74-114 80-96Z', '#2c6ab8'),
    times(10, (index) =>
      path(`M${-84 + index * 16.4}-97h16.4a8.2 8 0 0 1-16.4 0Z`, index % 2 ? '#fff6e0' : '#4c8cd8'),
    ),
    flag(112, -40, 50, { flip: mirrored('flag') }),
  ]);
}

function jetty(): Art {
  return [
    [706, 780].map((x) => [rings(x + 4, 496, 26), rect(x, 466, 8, 31, WOOD.dark, 3)]),
    polygon([716, 446, 910, 446, 910, 472, 698, 472], WOOD.light),
    times(14, (index) => line([728 + index * 14, 447, 712 + index * 15, 471], WOOD.base, 1.3)),
    rect(698, 471, 212, 7, WOOD.dark, 2),
    times(4, (step) =>
      rect(822 - step * 3, 402 + step * 11, 40 + step * 6, 11, linear(['#f4e8cc', '#a89888'])),
    ),
    prop('cat', 796, 464, 44, { flip: mirrored('cat'), tint: ['#fffaf0', 0.3] }),
    person(722, 464, 78, {
      pose: 'sit',
      flip: true,
      top: '#e8503f',
      hat: part('angler-hat', 'sun', false),
      hatColour: '#fff0c0',
      holding: [
        line([-8, 4, 60, -34], DARK, 2.4),
        line([60, -34, 64, 58], '#f0fff8', 1),
        circle(64, 60, 5, '#e8503f'),
      ],
    }),
    kayak(772, 516, 116, recoloured('moored-kayak', '#ffd040', '#c02c48'), false),
    count('kayaks', kayak(748, 544, 106, '#ff9c6c', false), false),
  ];
}

function afloat(): Art {
  return [
    gone('far-kayak', kayak(478, 356, 56, '#e03c34', { top: '#2c4a8c' })),
    kayak(168, 468, 112, '#ff8c30', { top: '#7a48b0', hairstyle: 'ponytail' }, mirrored('kayak')),
    tourBoat(),
    swimmer('duck', 556, 548, 56, { sunk: 0.26, flip: mirrored('duck') }),
    times(count('ducklings', 2, 1), (index) => swimmer('baby-chick', 604 + index * 29, 556 + index * 7, 24)),
    gone('trout', [
      rings(424, 570, 54),
      prop('fish', 426, 566, 42, { ...ALOFT, turn: 24, tint: ['#e8f0e0', 0.5] }),
    ]),
  ];
}

function nearShore(): Art {
  return [
    rock(120, 604, 190, '#5c6478'),
    rock(250, 610, 120, '#747c8c'),
    stroke('M160 540L170 566L162 590M96 560L112 580M262 560L270 582', '#3c4460', 2),
    foliage(186, 598, 40, 22, '#24604a'),
    tuft(292, 602, 30, '#24604a'),
    prop(swapped('basker', 'lizard', 'snail'), 128, 536, 52, { ...ALOFT, tint: ['#e8f070', 0.3] }),
    fern(20, 610, 150, '#144c40', { turn: 14 }),
    flower(196, 600, 50, '#b088f0', { petals: 5 }),
    flower(306, 606, 46, '#b088f0', { petals: 5 }),
    prop('butterfly', 262, 536, resized('butterfly', 34, 50), { ...ALOFT, turn: 18, tint: ['#ffd040', 0.6] }),
    reeds(868, 610, 120, 5, '#1c5444'),
    foliage(890, 600, 60, 36, '#144c40'),
    foliage(10, 20, 80, 62, '#1c5444'),
    foliage(104, -4, 60, 30, '#24604a'),
    foliage(890, 10, 70, 52, '#1c5444'),
  ];
}

export default {
  square: { x: 250, y: 30, side: 570 },
  light: '#f8f8d0',
  shade: '#0c3440',
  draw: () => [
    heavens(),
    lake(),
    gorge(),
    sunbeams(),
    vreloCave(),
    cliffPath(),
    climber(),
    terrace(),
    jetty(),
    afloat(),
    nearShore(),
  ],
} satisfies Picture;
