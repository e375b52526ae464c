import {
  alpha,
  circle,
  clip,
  count,
  curve,
  darker,
  ellipse,
  fern,
  glow,
  gone,
  grass,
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
  resized,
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
  type Point,
} from '../../kit';
import { archway } from '../../kit/skopje';
import { ALOFT, awning, banner, cycle, garland, rounded, sparkle, starfield } from '../../kit/travel';

const CREAM = '#fff2d4';
const RED = '#e0344c';
const GOLD = '#ffc83c';
const TEAL = '#28b4b0';
const PINK = '#ff80b0';
const PLUM = '#3c1c50';
const BULB = '#fff4b0';
const PAINTS = [RED, GOLD, TEAL, PINK];

const bulb = (x: number, y: number, radius = 2.4, colour: Colour = BULB): Art => [
  circle(x, y, radius * 2, alpha(colour, 0.22)),
  circle(x, y, radius, colour),
];

const firework = (x: number, y: number, radius: number, colour: Colour): Art =>
  times(14, (index) =>
    place(x, y, [path('M0-6L-2-26Q0-31 2-26Z', colour), circle(0, -35, 1.8, CREAM)], {
      turn: (index * 360) / 14,
      scale: (radius / 36) * (index % 2 ? 0.72 : 1),
    }),
  );

function evening(): Art {
  return [
    sky(['#0c2450', '#145078', '#2c8c98', '#f0b088', '#ff9878'], 380),
    starfield([0, 0, 900, 170], 60),
    [-18, 14].map((turn) =>
      place(
        420,
        330,
        polygon([-4, 0, -44, -340, 44, -340, 4, 0], linear([alpha(CREAM, 0), alpha(CREAM, 0.24)])),
        { turn },
      ),
    ),
    glow(470, 80, 90, PINK, 0.25),
    firework(470, 80, 52, '#ff9cc4'),
    gone('firework', firework(572, 52, 34, GOLD)),
    firework(392, 140, resized('small-firework', 24, 36), '#a0f4e8'),
    place(838, 78, path('M6-24A25 25 0 1 0 22 12A21 21 0 0 1 6-24Z', CREAM), { flip: mirrored('moon') }),
    hill([0, 320, 200, 300, 420, 322, 660, 296, 900, 310], '#9c6c94'),
    scatter('far-trees', 44, [0, 336, 900, 14], (x, y, random) =>
      circle(x, y, random.between(14, 26), '#6c5488'),
    ),
    scatter('trees', 50, [0, 354, 900, 12], (x, y, random) =>
      circle(x, y, random.between(12, 22), '#443c70'),
    ),
    scatter('far-lights', 30, [0, 340, 900, 18], (x, y) => bulb(x, y, 1.4)),
    rect(0, 362, 900, 238, linear(['#6c4c80', [0.3, '#94587c'], '#3c2854'])),
    path(
      'M400 362H470Q500 440 700 500Q800 540 780 600H130Q160 520 300 470Q400 420 400 362Z',
      linear(['#f8bc90', '#a86878']),
    ),
    scatter('cobbles', 46, [300, 470, 400, 130], (x, y, random) =>
      ellipse(x, y, random.between(7, 14), 3, alpha(random.pick([CREAM, PLUM]), 0.1)),
    ),
    grass([230, 376, 120, 60], 10, 14, ['#54386c', '#a87090']),
    grass([760, 400, 140, 70], 10, 14, ['#54386c', '#a87090']),
    grass([0, 560, 130, 36], 8, 16, ['#2c2450']),
  ];
}

function coaster(): Art {
  const height = (x: number): number =>
    206 + Math.cos((x - 560) / 52) * 44 - (x - 560) * 0.12 + Math.max(0, 440 - x) ** 2 / 110;
  const rail = times(62, (index) => [300 + index * 10, height(300 + index * 10)]).flat();
  const car = (x: number, colour: Colour, rider: Art): Art =>
    place(
      x,
      height(x) - 3,
      [rider, path('M-15-15H8Q16-14 17-2H-14Z', colour), circle(-8, -1, 3, PLUM), circle(9, -1, 3, PLUM)],
      {
        turn: (Math.atan2(height(x + 1) - height(x), 1) * 180) / Math.PI,
      },
    );
  const rider = (top: Colour, skin: Colour): Art =>
    clip(rect(-20, -60, 40, 54, PLUM), person(-2, 4, 42, { pose: 'cheer', top, skin }));
  return [
    times(29, (index) => {
      const x = 340 + index * 20;
      return [
        line([x, height(x), x, 366], '#38406c', 2.6),
        line([x, height(x) + 6, x + 20, height(x + 20) + 44], '#38406c', 1.4),
      ];
    }),
    stroke('M350 290H900M336 326H900', '#38406c', 2),
    curve(rail, RED, 7),
    place(0, -2, curve(rail, '#ffb0a0', 2)),
    count('cars', car(690, TEAL, rider(CREAM, SKINS.tan)), false),
    car(721, recoloured('car', GOLD, '#a02c6c'), rider(PINK, SKINS.brown)),
    car(752, PINK, gone('front-rider', rider(GOLD, SKINS.fair))),
  ];
}

function ferrisWheel(): Art {
  const [x, y, radius] = [182, 186, 140];
  const onRim = (turns: number, reach = radius): Point => [
    x + Math.sin(turns * Math.PI * 2) * reach,
    y - Math.cos(turns * Math.PI * 2) * reach,
  ];
  const gondola = (index: number, colour: Colour, { rider = true, roof = true } = {}): Art =>
    place(...onRim(index / 10 + 0.02), [
      stroke('M-14 26V8L0 0L14 8V26', CREAM, 1.6),
      rider &&
        clip(
          rect(-20, 0, 40, 30, PLUM),
          person(0, 52, 44, { top: CREAM, skin: cycle(Object.values(SKINS), index) }),
        ),
      roof && path('M-21 10Q-16-4 0-4T21 10Z', colour),
      path('M-20 26H20Q20 44 0 44T-20 26Z', rounded(colour)),
      rect(-21, 25, 42, 3.5, CREAM, 1.5),
    ]);
  const ring = (reach: number, colour: Colour, width: number): Art =>
    stroke(`M${x} ${y - reach}a${reach} ${reach} 0 1 0 .1 0`, colour, width);
  return [
    glow(x, y, 200, PINK, 0.3),
    times(20, (index) =>
      line([x, y, ...onRim(index / 20 + 0.02)], index % 2 ? '#c8a0c8' : CREAM, index % 2 ? 1.2 : 2.6),
    ),
    ring(radius, '#f0c8d8', 5),
    ring(radius - 16, PINK, 2.5),
    ring(66, TEAL, 4),
    times(30, (index) => bulb(...onRim(index / 30))),
    times(10, (index) => bulb(...onRim(index / 10 + 0.02, 66), 3)),
    stroke(`M112 392L${x} ${y}L252 392M134 330H230M134 330L252 392M230 330L112 392`, '#e8d0e0', 7),
    rect(90, 388, 184, 12, '#7c3cac', 3),
    times(4, (index) => bulb(222 + index * 15, 394, 2)),
    gondola(0, recoloured('top-gondola', GOLD, '#b82c60')),
    gondola(1, RED, { roof: part('gondola-roof', true, false) }),
    gondola(2, TEAL),
    gondola(3, GOLD, { rider: part('passenger', true, false) }),
    gondola(4, PINK),
    gondola(5, TEAL),
    gondola(6, RED),
    gondola(7, recoloured('low-gondola', '#7c4cc8', '#ffe088')),
    count('gondolas', gondola(8, PINK), false),
    gondola(9, TEAL),
    circle(x, y, 25, GOLD),
    circle(x, y, 20, RED),
    part('hub-star', sparkle(x, y, 20, CREAM), false),
  ];
}

/** A striped cone with its tip at the origin. */
function canopy(half: number, height: number, stripes: number, colours: readonly Colour[]): Art {
  const step = (half * 2) / stripes;
  return times(stripes, (index) => {
    const [from, to] = [-half + index * step, -half + (index + 1) * step];
    const colour = darker(cycle(colours, index), Math.abs(index + 0.5 - stripes / 2) / stripes / 2.2);
    return path(
      `M0 0Q${from * 0.3} ${height * 0.7} ${from} ${height}a${step / 2} ${step / 2.6} 0 0 0 ${step} 0Q${to * 0.3} ${height * 0.7} 0 0Z`,
      colour,
    );
  });
}

function bigTop(): Art {
  return place(420, 262, [
    times(10, (index) => rect(-80 + index * 16, 56, 16, 56, index % 2 ? '#d8b8b8' : '#a82c50')),
    path('M-26 112Q-6 90 0 62Q6 90 26 112Z', linear([GOLD, BULB])),
    gone('seal', prop('seal', 0, 112, 26, { tint: [PLUM, 0.7] })),
    banner(0, 2, 30, GOLD, mirrored('tent-flag')),
    canopy(92, 58, 11, [RED, CREAM]),
  ]);
}

function helterSkelter(): Art {
  const tower = polygon([-40, 0, -22, -180, 22, -180, 40, 0], rounded('#ffe0b0'));
  return place(842, 400, [
    shadow(0, 2, 120),
    tower,
    archway(20, 0, 20, 22, PLUM),
    stroke('M-48-22Q-66-12-56-2T-20 6', '#1c7c8c', 13),
    clip(
      tower,
      [-22, 8].map((left) =>
        polygon([left * 1.3, 0, left * 0.7, -180, left * 0.7 + 10, -180, left * 1.3 + 18, 0], '#f08080'),
      ),
    ),
    gone('slider', person(4, -92, 44, { pose: 'sit', flip: true, top: RED })),
    [0, 1, 2].map((turn) => {
      const [half, top] = [32 + turn * 7, -164 + turn * 54];
      const slide = `M${half} ${top}Q${half} ${top + 22} ${-half - 3} ${top + 34}`;
      return [stroke(slide, '#1c7c8c', 15), place(0, -5, stroke(slide, TEAL, 5))];
    }),
    rect(-27, -208, 54, 30, rounded(GOLD)),
    times(count('tower-windows', 3, 2), (index) => archway(16 - index * 16, -183, 11, 19, PLUM)),
    place(0, -248, canopy(36, 40, 5, [recoloured('tower-roof', RED, '#ffd870'), CREAM])),
    bulb(0, -250, 4),
  ]);
}

function carousel(): Art {
  const horse = (x: number, y: number, options: Parameters<typeof prop>[4] = {}): Art => [
    line([x + (options.flip ? 8.3 : -8.3), 70, x + (options.flip ? 8.3 : -8.3), 186], GOLD, 3.5),
    prop('carousel-horse', x, y, 62, { ...ALOFT, ...options }),
  ];
  return place(654, 282, [
    ellipse(0, 200, 190, 44, radial([alpha(GOLD, 0.55), alpha(GOLD, 0)])),
    rect(-112, 70, 224, 112, linear(['#6c2448', '#e88850'])),
    ellipse(0, 194, 128, 20, '#8c2048'),
    rect(-128, 182, 256, 12, '#8c2048'),
    ellipse(0, 182, 128, 18, linear(['#e89858', '#ffd890'])),
    rect(-28, 70, 56, 110, rounded('#e8a040')),
    [-14, 14].map((x) => archway(x, 128, 18, 40, '#fff0c8')),
    horse(-78, 166, { flip: mirrored('left-horse') }),
    gone('horse-rider', person(10, 158, 52, { pose: 'sit', flip: true, top: RED, hairstyle: 'bun' })),
    horse(6, 186, { tint: [GOLD, 0.15] }),
    count('horses', horse(82, 162), false),
    [-118, 118].map((x) => line([x, 70, x, 184], CREAM, 5)),
    times(9, (index) => bulb(-112 + index * 28, 205 - (index - 4) ** 2 * 0.8)),
    banner(0, -4, 28, part('carousel-flag', GOLD, false)),
    place(0, -6, canopy(132, 62, 11, [TEAL, CREAM])),
    path('M-134 54Q0 68 134 54V78Q0 92-134 78Z', rounded(RED)),
    stroke('M-134 54Q0 68 134 54M-134 78Q0 92 134 78', GOLD, 3.5),
    times(6, (index) => bulb(-115 + index * 46, 73 - (index - 2.5) ** 2 * 0.9, 3)),
    [-92, -46, 46].map((x) => sparkle(x, 73 - x ** 2 / 2400, 9, GOLD)),
    part('medallion', [ellipse(0, 68, 15, 18, GOLD), ellipse(0, 68, 10, 13, '#c8f4f0')], false),
    sparkle(92, 70, 9, GOLD),
  ]);
}

function tinCanAlley(): Art {
  const tin = (x: number, y: number): Art => [
    rect(x - 8, y - 19, 16, 19, rounded('#d8e0f0'), 2),
    rect(x - 8, y - 13, 16, 7, TEAL),
  ];
  return [
    ellipse(130, 556, 170, 30, radial([alpha(GOLD, 0.4), alpha(GOLD, 0)])),
    rect(22, 400, 200, 110, linear([PLUM, '#a04858'])),
    rect(22, 488, 116, 4, GOLD),
    [44, 62, 80].map((x) => tin(x, 488)),
    [53, 71].map((x) => tin(x, 469)),
    count('tins', tin(62, 450), false),
    prop(swapped('prize', 'teddy-bear', 'duck'), 114, 488, 42, { ...ALOFT, tint: [GOLD, 0.3] }),
    person(176, 534, 94, {
      pose: 'wave',
      top: CREAM,
      stripes: RED,
      skin: SKINS.tan,
      hat: part('boater', 'sun', false),
      hatColour: GOLD,
    }),
    stroke('M22 400V548M222 400V548', CREAM, 7),
    times(10, (index) => rect(18 + index * 20.8, 508, 20.8, 44, index % 2 ? '#f0d0b8' : '#7c3cac')),
    rect(12, 503, 220, 9, GOLD, 4),
    [24, 18, 11, 5].map(
      (radius, index) =>
        index < count('target-rings', 4, 2) && circle(122, 532, radius * 0.85, index % 2 ? CREAM : RED),
    ),
    awning([4, 386, 236, 28], 10, ['#7c3cac', CREAM]),
    rect(56, 354, 132, 36, GOLD, 12),
    rect(60, 358, 124, 28, PLUM, 9),
    lettering(part('tries', '3 TRIES', '10 GOES'), 122, 381, 25, BULB),
  ];
}

function balloonSeller(): Art {
  const balloon = (x: number, y: number, colour: Colour): Art => [
    line([x, y + 16, 322, 452], alpha(CREAM, 0.7), 0.8),
    ellipse(x, y, 14, 17, rounded(colour)),
    ellipse(x - 5, y - 7, 2.5, 4.5, alpha(CREAM, 0.8)),
  ];
  return [
    balloon(296, 372, TEAL),
    balloon(322, 358, recoloured('balloon', GOLD, '#8c2cac')),
    count('balloons', balloon(350, 394, CREAM), false),
    balloon(304, 398, RED),
    balloon(328, 388, PINK),
    person(296, 502, 96, {
      pose: 'hold',
      top: GOLD,
      bottom: TEAL,
      hairstyle: 'curly',
      hair: recoloured('wig', '#e03828', '#b0f0ff'),
    }),
    circle(301, 429, 3.6, RED),
    gone('stray-balloon', [
      stroke('M610 150q-6 10 0 18t-2 18', CREAM, 1),
      ellipse(610, 134, 14, 17, rounded(PINK)),
    ]),
  ];
}

function highStriker(): Art {
  return place(510, 428, [
    shadow(0, 0, 46),
    rect(-7, -108, 14, 104, CREAM, 3),
    times(5, (index) => rect(-7, -100 + index * 20, 14, 9, cycle(PAINTS, index))),
    rect(-16, -8, 32, 9, RED, 3),
    part('bell', [circle(0, -114, 12, GOLD), circle(0, -114, 4, RED)], false),
  ]);
}

function crowd(): Art {
  const floss = [
    line([0, 4, 4, -22], CREAM, 3),
    circle(-4, -32, 13, '#ff9cc8'),
    circle(12, -34, 13, '#ff9cc8'),
    circle(4, -44, 13, '#ffc4dc'),
  ];
  return [
    highStriker(),
    person(462, 398, 42, { top: TEAL, pose: 'walk', flip: true }),
    gone('stroller', person(404, 428, 54, { top: '#5c3ca0', dress: true, hairstyle: 'long', pose: 'walk' })),
    person(456, 478, 70, {
      pose: 'point',
      flip: mirrored('pointer'),
      top: RED,
      skin: SKINS.deep,
      hair: '#201820',
    }),
    person(372, 572, 104, {
      pose: 'walk',
      top: recoloured('jumper', '#284c9c', '#ffe890'),
      glasses: true,
      holding: part('won-bear', prop('teddy-bear', 14, 22, 50, ALOFT), false),
    }),
    person(470, 576, 74, {
      pose: 'hold',
      dress: true,
      top: TEAL,
      hairstyle: 'ponytail',
      hair: '#c86428',
      holding: part('candyfloss', floss, false),
    }),
    prop('poodle', 550, 574, 52, { flip: mirrored('poodle') }),
    person(262, 586, 72, {
      pose: 'wave',
      flip: true,
      top: PINK,
      skin: SKINS.brown,
      hat: part('cap', 'cap', false),
      hatColour: CREAM,
      holding: circle(2, -8, 9, CREAM),
    }),
    person(664, 584, 100, {
      pose: 'hold',
      top: recoloured('dress', GOLD, '#5c2c9c'),
      dress: true,
      hairstyle: 'bun',
      skin: SKINS.tan,
      hair: '#2c2430',
      holding: prop(swapped('treat', 'soft-ice-cream', 'lollipop'), 4, 4, 38, ALOFT),
    }),
  ];
}

function popcornCart(): Art {
  return place(792, 584, [
    ellipse(0, -4, 110, 20, radial([alpha(GOLD, 0.45), alpha(GOLD, 0)])),
    rect(-46, -122, 92, 62, linear([BULB, '#f0a048'])),
    scatter('popcorn', 46, [-40, -82, 80, 20], (x, y, random) =>
      circle(x, y, 4.6, random.pick(['#ffffff', CREAM, '#ffe090'])),
    ),
    part(
      'kettle',
      [line([0, -122, 0, -110], PLUM, 2), rect(-14, -112, 28, 16, rounded('#6c6c94'), 4)],
      false,
    ),
    stroke('M-46-122V-60M46-122V-60', RED, 5),
    stroke('M50-54H66L74-64M36-20V0', GOLD, 4),
    rect(-52, -62, 104, 44, rounded(RED), 5),
    lettering('POPCORN', 0, -42, 17, CREAM),
    awning([-60, -142, 120, 18], 7, [RED, CREAM]),
    circle(-24, -16, 18, GOLD),
    circle(-24, -16, 14, PLUM),
    part('spokes', stroke('M-38-16h28M-24-30v28M-34-26l20 20M-34-6l20-20', GOLD, 2.6), false),
  ]);
}

function frame(): Art {
  const lights = (length: number): Art[] =>
    times(length, (index) => [rect(-2, 0, 4, 5, PLUM), bulb(0, 9, 5, lighter(cycle(PAINTS, index), 0.5))]);
  return [
    garland([620, -6], [910, 10], 22, lights(8), '#0c1430'),
    fern(6, 610, 76, '#181c40'),
    fern(896, 612, 96, '#181c40'),
    garland([-10, 30], [130, -8], 10, lights(4), '#0c1430'),
    scatter('confetti', 30, [200, 490, 520, 105], (x, y, random) =>
      place(x, y, rect(-3, -1, 6, 2.4, random.pick(PAINTS)), { turn: random.between(-40, 40) }),
    ),
  ];
}

export default {
  square: { x: 40, y: 50, side: 540 },
  bytes: 115_000,
  light: '#ffc8a0',
  lightShare: 0.12,
  shade: '#1c1040',
  draw: () => [
    evening(),
    coaster(),
    ferrisWheel(),
    bigTop(),
    helterSkelter(),
    carousel(),
    frame(),
    tinCanAlley(),
    balloonSeller(),
    crowd(),
    popcornCart(),
  ],
} satisfies Picture;
