import {
  alpha,
  blob,
  circle,
  clip,
  count,
  darker,
  ellipse,
  flower,
  foliage,
  glow,
  gone,
  lettering,
  lighter,
  line,
  linear,
  mirrored,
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
  resized,
  scatter,
  SKINS,
  sky,
  smooth,
  stroke,
  swapped,
  times,
  tones,
  type Art,
  type Colour,
  type Paint,
  type PersonOptions,
  type Picture,
} from '../../kit';
import { ALOFT, banner, cycle, rounded, sparkle, starfield } from '../../kit/travel';

const WHITE = '#f4f6ff';
const STEEL = tones('#9ca8c8');
const NIGHT = '#141838';
const ORANGE = '#ff7c38';
const GOLD = '#ffc848';
const CYAN = '#68e4f4';
const HULL = linear(['#d8e0f4', [0.18, '#ffffff'], [0.6, '#c4cce8'], '#6c78ac']);

const hoop = (x: number, y: number, radius: number, colour: Paint, width: number): Art =>
  stroke(`M${x} ${y - radius}a${radius} ${radius} 0 1 0 .1 0`, colour, width);

function deepSpace(): Art {
  const rings = 'M-52 0A52 12 0 0 0 52 0';
  return [
    sky(['#0c0c2c', '#1c1850', '#20307c']),
    glow(680, 110, 280, '#b040b0', 0.45),
    glow(800, 230, 200, '#ff7890', 0.25),
    glow(140, 120, 240, '#2880c8', 0.4),
    [0, 1, 2].map((layer) =>
      blob(
        [
          -60,
          250 - layer * 26,
          200,
          130 - layer * 20,
          420,
          110 - layer * 34,
          640,
          20 - layer * 20,
          940,
          -20,
          940,
          60 + layer * 50,
          680,
          110 + layer * 36,
          460,
          170 + layer * 14,
          220,
          190 + layer * 30,
          -60,
          300 + layer * 20,
        ],
        alpha('#a088f8', 0.07),
      ),
    ),
    starfield([0, 0, 900, 520], 190),
    line([262, 176, 246, 140, 210, 150, 176, 136, 140, 150], alpha(CYAN, 0.4), 1),
    pairs([262, 176, 246, 140, 210, 150, 176, 136, 140, 150]).map(([x, y]) => sparkle(x, y, 5, CYAN)),
    sparkle(236, 40, 9),
    sparkle(870, 300, 8),
    count('bright-stars', sparkle(590, 40, 19), false),
    place(
      832,
      52,
      [
        part('rings', stroke('M-52 0A52 12 0 0 1 52 0', '#d8a8c0', 6), false),
        circle(0, 0, 29, linear(['#ffe0a0', '#f09868', '#8c4878'], [1, 1])),
        stroke('M-26-9Q0-3 26-9M-27 6Q0 13 27 6', alpha('#a04860', 0.4), 4),
        part('rings', stroke(rings, '#ffe8d0', 6), false),
      ],
      { turn: -18, scale: 0.9 },
    ),
    circle(74, 74, 42, linear(['#fffce8', '#b8bcd8', '#5c6498'], [1, 1])),
    circle(58, 60, 8, '#b4b4cc'),
    circle(62, 92, 5, '#9ca0c0'),
    place(104, 48, banner(0, 0, 30, part('moon-flag', ORANGE, false)), { turn: 44 }),
    count('craters', circle(88, 72, 11, '#7c84ac'), false),
    place(
      190,
      92,
      [path('M0-7L-64 0L0 7Z', linear([alpha(CYAN, 0), CYAN], [1, 0])), circle(0, 0, 7.5, WHITE)].map(
        (piece) => gone('comet', piece),
      ),
      { turn: 28 },
    ),
  ];
}

function earth(): Art {
  const [x, y, radius] = [330, 1330, 900];
  const globe = circle(x, y, radius, linear(['#78d4fc', [0.025, '#2c90e0'], [0.1, '#143c94']]));
  const land = (outline: readonly number[], colour: Colour): Art => [
    stroke(smooth(outline, true), alpha(CYAN, 0.45), 9),
    blob(outline, colour),
  ];
  return [
    circle(
      x,
      y,
      radius + 44,
      radial([[0.945, alpha(CYAN, 0.7)], [0.965, alpha('#3c80f0', 0.3)], alpha('#3c80f0', 0)]),
    ),
    globe,
    clip(globe, [
      land(
        [-20, 510, 70, 478, 170, 468, 230, 484, 186, 504, 214, 530, 150, 548, 130, 590, 60, 570, -20, 600],
        '#54b46c',
      ),
      blob([20, 520, 90, 498, 150, 506, 120, 534, 60, 546], '#d8c880'),
      land(
        [420, 470, 520, 464, 640, 496, 720, 550, 700, 610, 590, 590, 560, 546, 490, 530, 480, 496],
        '#4ca468',
      ),
      blob([540, 492, 620, 512, 670, 556, 606, 552], '#c8bc78'),
      gone('island', land([286, 556, 316, 546, 346, 558, 322, 572, 298, 570], '#8cd47c')),
      scatter('clouds', 15, [0, 450, 820, 150], (left, top, random) => {
        const length = random.between(24, 60);
        return place(
          left,
          top,
          path(
            'M-50 0Q-46-6-30-5Q-24-13-8-9Q4-15 18-7Q40-8 50 0Q30 5 12 3Q0 9-18 4Q-36 6-50 0Z',
            alpha(WHITE, 0.6),
          ),
          { turn: (left - x) / 17, scale: length / 54, flip: random.below(2) === 0 },
        );
      }),
      rect(0, 420, 900, 180, linear([[0.5, alpha(NIGHT, 0)], alpha(NIGHT, 0.7)], [1, 0])),
    ]),
    glow(20, 480, 130, '#ffc878', 0.8),
    glow(20, 480, 46, '#fff8d0', 1),
  ];
}

function solarWing(x: number, y: number, panels: number, upwards: boolean): Art {
  const step = upwards ? -36 : 36;
  return [
    line([x, y, x, y + step * panels], STEEL.base, 4),
    times(panels, (index) => {
      const top = y + step * (index + 0.6) - 15;
      return [
        rect(x - 33, top - 1, 66, 33, '#e8a840', 2),
        rect(x - 31, top + 1, 62, 29, linear(['#58a8f8', '#2840a8'], [1, 1])),
        stroke(`M${x - 15} ${top + 1}v29m15 0v-29m15 0v29M${x - 31} ${top + 15}h62`, alpha(WHITE, 0.45), 1),
      ];
    }),
  ];
}

function truss(): Art {
  return [
    solarWing(-290, -8, 3, true),
    solarWing(-364, -8, count('left-panels', 3, 2), true),
    solarWing(-364, 8, 3, false),
    solarWing(-290, 8, count('low-panels', 3, 2), false),
    solarWing(350, -8, count('right-panels', 3, 2), true),
    solarWing(350, 8, 3, false),
    stroke('M-390-8H380M-390 8H380', STEEL.light, 3),
    line(times(49, (index) => [-390 + index * 16, index % 2 ? 8 : -8]).flat(), STEEL.base, 2),
  ];
}

/** A module cut open, with its room drawn about the middle. */
function cabin(x: number, y: number, width: number, wall: Colour, room: Art): Art {
  const opening = rect(-width / 2 + 12, -46, width - 24, 92, linear([lighter(wall, 0.4), wall]), 20);
  return place(x, y, [
    rect(-width / 2 - 10, -26, width + 20, 52, linear([GOLD, '#a86828']), 6),
    stroke(`M${-width / 4} 56v9h${width / 2}v-9M0 56v9`, GOLD, 2.4),
    rect(-width / 2, -58, width, 116, HULL, 30),
    times(5, (index) =>
      [-53.5, 53.5].map((level) => circle((index - 2) * width * 0.16, level, 1.4, STEEL.dark)),
    ),
    rect(-width / 2 + 9, -49, width - 18, 98, STEEL.dark, 23),
    opening,
    clip(opening, [
      times(5, (index) => line([-80 + index * 40, -46, -80 + index * 40, 46], alpha(NIGHT, 0.08), 1.5)),
      rect(-width / 2, 36, width, 12, darker(wall, 0.3)),
      rect(-width / 2, -46, width, 9, darker(wall, 0.22)),
      stroke(`M${-width / 2} -33H${width / 2}`, alpha(NIGHT, 0.2), 2.5),
      times(9, (index) => rect(-88 + index * 20, 40, 12, 2.5, lighter(wall, 0.5), 1)),
      room,
      rect(-30, -46, 60, 4, '#ffffff', 2),
    ]),
  ]);
}

/** Somebody adrift indoors. The clip takes off the shadow under their feet. */
const adrift = (x: number, y: number, turn: number, options: PersonOptions): Art =>
  place(x, y, clip(path('M-60-90H60V26H12V32H-12V26H-60Z', NIGHT), person(0, 33, 68, options)), { turn });

function greenhouse(): Art {
  const tomatoes = (x: number, ripe: boolean): Art => [
    foliage(x, 2, 17, 24, '#3c9c4c'),
    ripe &&
      [
        [-7, -8],
        [7, -2],
        [-4, 10],
      ].map(([right = 0, down = 0]) => circle(x + right, down, 5.5, '#ffe048')),
  ];
  return [
    [-66, -30, 4].map((x) => [
      polygon(
        [x - 7, -34, x + 7, -34, x + 22, 24, x - 22, 24],
        linear([alpha('#ff70d0', 0.5), alpha('#ff70d0', 0)]),
      ),
      rect(x - 10, -38, 20, 6, '#a03c98', 3),
    ]),
    tomatoes(-66, true),
    tomatoes(-30, part('tomatoes', true, false)),
    gone('sunflower', flower(4, 26, 56, '#f08c20', { petals: 9, heart: '#6c3c20' })),
    rect(-88, 24, 108, 14, '#8c5838', 3),
    adrift(58, 0, -16, {
      pose: 'hold',
      flip: true,
      top: recoloured('gardener', '#7c3cac', GOLD),
      hairstyle: 'curly',
      hair: '#2c2430',
      skin: SKINS.brown,
    }),
  ];
}

function galley(): Art {
  return [
    rect(-88, -34, 34, 70, STEEL.light, 4),
    times(count('lockers', 3, 2), (index) =>
      rect(-83, -28 + index * 21, 24, 16, cycle(['#e8503f', '#2c8c84', '#2c5cb0'], index), 3),
    ),
    rect(52, 12, 42, 24, NIGHT, 4),
    part('pulse', stroke('M57 25h7l4-8l6 14l5-9h10', '#78f8b0', 3.4), false),
    adrift(-22, 0, 24, { pose: 'point', top: '#2c6ab0', hair: '#c86428', hairstyle: 'ponytail' }),
    prop(swapped('snack', 'pizza', 'doughnut'), 26, 30, 32, { ...ALOFT, tint: ['#a02818', 0.2] }),
    gone('apple', prop('red-apple', 28, -16, 22, { ...ALOFT, turn: 20 })),
    prop('black-cat', 82, 6, 42, { ...ALOFT, turn: -28, flip: mirrored('cat') }),
  ];
}

function bunk(): Art {
  return [
    clip(
      rect(-80, -46, 160, 92, NIGHT),
      place(
        -14,
        14,
        [
          person(0, 33, 68, { top: WHITE, hair: '#e8c060', hat: part('nightcap', 'beanie', false) }),
          rect(-15, -10, 30, 52, rounded(recoloured('sleeping-bag', ORANGE, '#283c8c')), 10),
          stroke('M-15 6H15M-15 24H15', NIGHT, 2.5),
        ],
        { turn: -72 },
      ),
    ),
    circle(50, 22, 12, STEEL.light),
    circle(50, 22, 9, NIGHT),
    sparkle(50, 22, 5),
    lettering(part('snore', 'z Z Z', 'z'), -50, -16, 19, WHITE, { align: 'left' }),
    gone('teddy', prop('teddy-bear', 42, 2, 32, { ...ALOFT, turn: 24, tint: [GOLD, 0.8] })),
  ];
}

function bridge(): Art {
  const dish = [
    line([0, 0, 0, -22], STEEL.base, 4),
    place(
      0,
      -26,
      [
        path('M-26-10Q0 20 26-10Z', HULL),
        ellipse(0, -10, 26, 5, STEEL.base),
        line([0, -8, 0, -28], WHITE, 2),
        circle(0, -29, 3.5, ORANGE),
      ],
      { turn: 32 },
    ),
  ];
  return [
    rect(-24, -140, 48, 280, rounded('#c4cce8')),
    stroke('M-14-92V-44M-6-92V-44M-14-84h8M-14-76h8M-14-60h8M-14-52h8', STEEL.dark, 1.6),
    rect(4, -64, 12, 14, NIGHT, 2),
    circle(10, -57, 3, CYAN),
    [-76, 70].map((y) => rect(-29, y, 58, 8, rounded(GOLD), 3)),
    path('M-62-130A62 62 0 0 1 62-130Z', linear(['#b0f4ff', '#3880c8'])),
    clip(
      rect(-62, -200, 124, 70, NIGHT),
      person(-18, -108, 70, { pose: 'hold', top: ORANGE, skin: SKINS.deep, hair: '#201820' }),
    ),
    part('telescope', [line([20, -130, 20, -152], NIGHT, 3), line([2, -152, 36, -166], NIGHT, 9)], false),
    stroke('M-62-130A62 62 0 0 1 62-130M-48-148A50 50 0 0 1-30-172', WHITE, 3),
    rect(-72, -132, 144, 40, HULL, 14),
    times(count('portholes', 4, 3), (index) => [
      circle(-48 + index * 32, -112, 11, STEEL.dark),
      circle(-48 + index * 32, -112, 8, index % 2 ? '#284888' : GOLD),
    ]),
    line([0, -192, 0, -212], WHITE, 2),
    part('beacon', circle(0, -216, 9, '#ff6868'), false),
    place(150, -56, dish, { flip: mirrored('dish') }),
    rect(-170, -72, 70, 16, STEEL.base, 4),
    times(count('tanks', 3, 2), (index) => rect(-166 + index * 22, -104, 18, 36, rounded(ORANGE), 9)),
  ];
}

function station(): Art {
  const hub = [
    circle(0, 0, 42, HULL),
    circle(0, 0, 29, STEEL.dark),
    circle(0, 0, 25, recoloured('hatch', ORANGE, '#283c8c')),
    hoop(0, 0, 13, WHITE, 3.5),
    part('hatch-spokes', stroke('M-20 0H20M0-20V20', WHITE, 4.5), false),
  ];
  const radiator = [
    line([0, 0, -56, 0], STEEL.base, 5),
    times(count('fins', 3, 2), (index) => rect(-20 - index * 18, -34, 13, 68, rounded('#c4cce8'), 3)),
  ];
  const capsule = [
    path('M0-20L24-38H62V38H24L0 20Z', HULL),
    rect(60, -40, 30, 80, linear([GOLD, '#a86828']), 4),
    polygon([90, -12, 106, -20, 106, 20, 90, 12], STEEL.dark),
    part('capsule-window', [circle(34, -6, 12, STEEL.dark), circle(34, -6, 8.5, NIGHT)], false),
    rect(52, -38, 5, 76, ORANGE),
  ];
  return place(
    450,
    262,
    [
      truss(),
      bridge(),
      cabin(-146, 0, 204, '#a8e4b0', greenhouse()),
      cabin(156, 0, 224, '#ffd898', galley()),
      hub,
      place(84, 136, capsule),
      place(-92, 136, radiator),
      cabin(0, 136, 164, '#4048a0', bunk()),
    ],
    { turn: -7 },
  );
}

interface Suit {
  trim: Colour;
  skin?: Colour;
  waving?: boolean;
  /** The gold visor is down. */
  visor?: boolean;
  holding?: Art;
}

/** About 110 tall, with the origin in the chest. */
function astronaut({ trim, skin = SKINS.fair, waving = true, visor = false, holding }: Suit): Art {
  const limb = (data: string, width: number): Art => [
    stroke(data, '#a8b4dc', width),
    place(-1, -1.5, stroke(data, WHITE, width - 4)),
  ];
  const [handX, handY] = waving ? [40, -30] : [42, 12];
  return [
    rect(-29, -22, 40, 48, STEEL.dark, 8),
    limb('M-7 22L-16 38L-10 54M8 22L20 34L18 50', 16),
    stroke('M-11 56h7M17 53h8', trim, 12),
    limb(`M-14-8L-32 2L-38 16M14-8L30-6L${handX} ${handY}`, 14),
    rect(-18, -18, 36, 46, rounded('#e4e8fc'), 13),
    rect(-18, 17, 36, 5, trim),
    rect(-10, -4, 21, 15, NIGHT, 3),
    [circle(-4, 3, 2.6, CYAN), circle(5, 3, 2.6, ORANGE)],
    place(handX, handY, holding),
    [circle(handX, handY, 7, trim), circle(-38, 18, 7, trim)],
    circle(0, -34, 23, HULL),
    rect(-15, -48, 34, 29, visor ? linear([GOLD, '#b85818']) : '#243068', 14),
    !visor && [
      circle(2, -32, 11.5, skin),
      path('M-10-34Q-8-47 4-45Q13-44 14-35Q4-41-10-34Z', '#5a3825'),
      circle(-1, -32, 1.5, NIGHT),
      circle(7, -32, 1.5, NIGHT),
      stroke('M0-27q3 3 6 0', '#9c4438', 1.2),
    ],
    stroke('M-10-38Q-9-44-3-45', alpha(WHITE, 0.8), 2),
  ];
}

function spacewalk(): Art {
  const spanner = place(
    0,
    0,
    [line([0, 6, 0, -22], STEEL.light, 6), stroke('M-7-34Q-9-22 0-22T7-34', STEEL.light, 5)],
    { turn: 20, scale: 1.25 },
  );
  return [
    stroke('M300 338C310 390 190 390 214 456', GOLD, 2.4),
    place(236, 478, astronaut({ trim: ORANGE, waving: part('wave', true, false), skin: SKINS.tan }), {
      turn: 14,
      scale: 1.04,
    }),
    gone(
      'toolbox',
      place(
        132,
        490,
        [
          stroke('M-8-12v-7h16v7', WHITE, 3),
          rect(-20, -13, 40, 26, rounded('#f04848'), 4),
          rect(-20, -4, 40, 3, NIGHT),
          rect(-4, -6, 8, 8, GOLD, 2),
        ],
        { turn: -24 },
      ),
    ),
    stroke('M690 176L700 116L662 92', STEEL.dark, 10),
    stroke('M689 175L699 115L662 91', WHITE, 5),
    circle(700, 116, 8, ORANGE),
    place(
      644,
      104,
      astronaut({
        trim: '#3c8cf0',
        visor: part('visor', false, true),
        holding: part('spanner', spanner, false),
      }),
      { turn: -14, scale: 0.72, flip: true },
    ),
  ];
}

function shuttle(): Art {
  const craft = [
    part(
      'exhaust',
      [
        path('M92-13Q130-16 160 0Q130 16 92 13Z', linear([GOLD, alpha(ORANGE, 0.3)], [1, 0])),
        path('M92-6Q112-7 128 0Q112 7 92 6Z', WHITE),
      ],
      false,
    ),
    polygon([44, -20, 78, -62, 94, -62, 86, -20], recoloured('tail-fin', ORANGE, '#fff0c0')),
    polygon([82, -10, 98, -16, 98, 16, 82, 10], STEEL.dark),
    path('M-100 8Q-84-10-62-14Q-54-25-36-25H86V24H-60Q-94 22-100 8Z', HULL),
    path('M-100 8Q-94-1-86-4Q-80 8-84 19Q-96 16-100 8Z', NIGHT),
    path('M-62-12Q-55-21-40-21V-8Z', '#243068'),
    times(count('shuttle-windows', 4, 3), (index) => circle(-18 + index * 24, -9, 8.5, '#243068')),
    path('M-14 12H76L88 54H62Z', linear([WHITE, '#8c98c8'])),
    part('wing-stripe', polygon([38, 40, 84, 40, 88, 54, 62, 54], '#d83848'), false),
  ];
  return place(704, 492, craft, { turn: 14, scale: 0.92 });
}

function passersBy(): Art {
  const asteroid = (x: number, y: number, size: number): Art =>
    place(
      x,
      y,
      [
        blob(
          [-48, -6, -30, -38, 8, -44, 44, -22, 46, 18, 12, 42, -30, 34],
          linear(['#7c6c98', '#241c44'], [1, 1]),
        ),
        ellipse(-14, -16, 11, 8, '#40345c'),
        ellipse(18, 4, 8, 6, '#2c244c'),
        circle(-16, 14, 5, '#382c54'),
      ],
      { scale: size / 96, turn: x },
    );
  const satellite = [
    [-38, 14].map((left) => rect(left, -9, 24, 18, linear(['#78c0ff', '#3050b8']), 2)),
    line([-16, 0, 16, 0], WHITE, 2),
    rect(-9, -12, 18, 24, rounded(GOLD), 3),
    part('satellite-dish', path('M-13-26Q0-2 13-26Z', WHITE), false),
  ];
  return [
    place(318, 86, satellite, { turn: -22 }),
    prop('flying-saucer', 836, 404, 62, { ...ALOFT, flip: mirrored('saucer') }),
    gone(
      'robot',
      place(
        590,
        548,
        [
          line([0, -18, 0, -30], WHITE, 2),
          circle(0, -31, 3.5, ORANGE),
          stroke('M-18 4l-12 10M18 4l12-10', STEEL.light, 5),
          circle(0, 0, 20, HULL),
          rect(-14, -9, 28, 15, NIGHT, 7),
          circle(-6, -2, 3, CYAN),
          circle(6, -2, 3, CYAN),
        ],
        { turn: -12 },
      ),
    ),
    gone(
      'chick',
      place(
        420,
        548,
        [
          circle(0, -16, 25, alpha(WHITE, 0.35)),
          hoop(0, -16, 25, WHITE, 1.5),
          prop('baby-chick', 0, 0, 32, ALOFT),
        ],
        { turn: 16 },
      ),
    ),
    asteroid(872, 592, 130),
    asteroid(790, 600, 56),
    asteroid(14, 596, 110),
    asteroid(724, 372, resized('asteroid', 30, 46)),
  ];
}

export default {
  square: { x: 180, y: 40, side: 540 },
  bytes: 115_000,
  light: '#c8d8ff',
  shade: '#08082c',
  draw: () => [deepSpace(), earth(), spacewalk(), station(), shuttle(), passersBy()],
} satisfies Picture;
