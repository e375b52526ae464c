import {
  alpha,
  bush,
  circle,
  clip,
  count,
  curve,
  ellipse,
  fern,
  glow,
  gone,
  grass,
  hill,
  lighter,
  line,
  linear,
  mirrored,
  mountain,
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
  rock,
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
  type Point,
} from '../../kit';
import { log, logEnd, mushroom, spruce, stump, treeline } from '../../kit/woodland';

const NIGHT = '#0c1434';
const MOONLIGHT = '#fdf6d4';
const LAMPLIGHT = '#ffe08c';
const WOOD = tones('#94582f');
const [FIRE_X, FIRE_Y] = [450, 504];
const ALOFT = { shadow: false };

const star = (x: number, y: number, radius: number): Art =>
  place(
    x,
    y,
    polygon(
      [0, -10, 2.9, -3.6, 9.6, -3, 4.6, 1.7, 6, 8.4, 0, 5, -6, 8.4, -4.6, 1.7, -9.6, -3, -2.9, -3.6],
      '#fff0a8',
    ),
    { scale: radius / 10, turn: x % 30 },
  );

function aurora(): Art {
  const curtain = (left: number, width: number, foot: number, height: number, colour: Colour): Art =>
    times(width / 5, (index) => {
      const [along, tall] = [(index * 5) / width, height * (0.85 + Math.sin(index * 0.45) * 0.15)];
      const hem = foot + Math.sin(along * 8) * 22 - along * 70;
      const strength = Math.round(Math.sin(along * Math.PI) * 30) / 96;
      return rect(
        left + index * 5,
        hem - tall,
        15,
        tall,
        linear([
          alpha('#8868f0', 0),
          [0.5, alpha(colour, strength * 0.4)],
          [0.88, alpha(colour, strength)],
          alpha(colour, 0),
        ]),
      );
    });
  return [curtain(20, 600, 214, 150, '#50f0b0'), curtain(380, 500, 250, 100, '#58d0f0')];
}

function planet(): Art {
  const ringed = part('planet-ring', true, false);
  return place(
    132,
    72,
    [
      ringed && stroke('M-30 0A30 8 0 0 1 30 0', '#c8c0f0', 4),
      circle(0, 0, 15, linear(['#ffdca0', '#f09868'])),
      stroke('M-12-6Q0-3 12-6', '#e08860', 2),
      ringed && stroke('M-30 0A30 8 0 0 0 30 0', '#e8e0ff', 4),
    ],
    { turn: -20 },
  );
}

function heavens(): Art {
  const plough = [250, 66, 288, 48, 318, 56, 354, 66, 364, 100, 414, 104, 426, 62, 354, 66];
  return [
    sky(['#101850', '#24307c', '#4c5cac'], 320),
    aurora(),
    scatter('stars', 120, [0, 0, 900, 240], (x, y, random) =>
      circle(x, y, random.between(0.6, 1.5), alpha('#ffffff', random.between(0.5, 1))),
    ),
    line(plough, alpha('#ffffff', 0.35), 1),
    pairs(plough.slice(0, 12)).map(([x, y]) => star(x, y, 6)),
    star(426, 62, resized('pointer-star', 6, 15)),
    gone('shooting-star', [
      polygon([506, 82, 590, 26, 515, 95], linear([MOONLIGHT, alpha(MOONLIGHT, 0.1)], [1, 0])),
      star(506, 92, 14),
    ]),
    planet(),
    gone('low-star', star(196, 132, 11)),
    glow(712, 112, 170, '#b8ccff', 0.55),
    circle(712, 112, 62, MOONLIGHT),
    [circle(684, 84, 9, '#e4dcbc'), circle(672, 118, 6, '#e4dcbc'), circle(716, 68, 5, '#e4dcbc')],
    gone('bat', prop('bat', 452, 150, 56, { ...ALOFT, turn: -14, tint: ['#000018', 0.7] })),
    prop('bat', 250, 180, resized('small-bat', 38, 58), { ...ALOFT, turn: 12, tint: ['#000018', 0.7] }),
  ];
}

function wilds(): Art {
  return [
    mountain(300, 320, 480, 124, '#6474bc', { snow: 0.26, haze: '#4868a8' }),
    mountain(520, 320, 400, 90, '#5464ac', { snow: 0.2, haze: '#4868a8' }),
    treeline([0, 312, 900, 10], 120, 46, '#284478'),
    hill([0, 316, 450, 320, 900, 314], '#284c70', '#142c44'),
    treeline([0, 330, 330, 16], 26, 104, '#1c3860'),
    treeline([570, 330, 330, 16], 26, 104, '#1c3860'),
    spruce(150, 370, 250, '#1c4860', '#306878'),
    spruce(246, 360, 150, '#1c4860', '#306878'),
    spruce(820, 350, 200, '#1c4860', '#306878'),
    spruce(618, 356, 140, '#1c4860', '#306878'),
    hill([0, 380, 280, 372, 420, 340, 520, 346, 640, 372, 900, 376], '#2c6068', '#143444'),
    ellipse(
      FIRE_X,
      FIRE_Y - 6,
      450,
      150,
      radial([
        alpha('#ffc060', 0.95),
        [0.35, alpha('#e08c48', 0.7)],
        [0.7, alpha('#94683c', 0.3)],
        alpha('#94683c', 0),
      ]),
    ),
    grass([0, 384, 900, 210], 130, 15, [alpha('#102c38', 0.4), alpha('#b8c870', 0.3)]),
  ];
}

function stargazer(): Art {
  const tube = [
    rect(-24, -5, 20, 10, '#c89840'),
    rect(-8, -8, 44, 16, recoloured('telescope', '#f4f0e4', '#b02c40')),
    rect(32, -10, 8, 20, '#e8b850', 2),
  ];
  return [
    shadow(470, 354, 50),
    stroke('M470 308L454 354M470 308L486 354M470 308V350', '#d8b888', 2.6),
    place(470, 300, tube, { turn: -26 }),
    person(428, 356, 62, {
      pose: 'hold',
      top: '#f0c040',
      hat: 'beanie',
      hatColour: '#f06858',
      skin: SKINS.tan,
    }),
  ];
}

function lantern(x: number, y: number, size: number, frame: Colour): Art {
  return place(
    x,
    y,
    [
      stroke('M-8-30Q0-50 8-30', frame, 2),
      ellipse(0, -17, 10, 13, '#fff4b0'),
      ellipse(0, -15, 3, 6, '#ffa830'),
      stroke('M-10-6Q-15-17-9-28M10-6Q15-17 9-28', frame, 2),
      path('M-11-27Q0-40 11-27Z', frame),
      rect(-12, -7, 24, 7, frame, 2),
    ],
    { scale: size / 40 },
  );
}

function tent(): Art {
  return place(212, 470, [
    glow(-10, -50, 170, '#ffb050', 0.4),
    shadow(-30, -2, 280),
    path('M0-136L-100-128Q-126-70-166-20L-74 0L0-60Z', linear(['#c85438', '#f8983c'], [1, 0])),
    stroke('M-50-131Q-78-66-120-11', '#b84c34', 1.5),
    part(
      'tent-window',
      [
        polygon([-78, -96, -48, -98, -66, -62, -98, -62], '#fff0b0'),
        stroke('M-63-97L-82-62M-88-79H-57', '#b84c34', 2),
      ],
      false,
    ),
    path('M0-136Q-30-60-76 0H80Q30-60 0-136Z', linear(['#ffb848', '#ffd468'])),
    path('M0-112Q-12-50-44 0H48Q12-50 0-112Z', linear(['#ffe8a0', '#fffce0'])),
    path('M0-112Q-12-50-44 0L-54-34Q-20-60 0-112ZM0-112Q12-50 48 0L56-34Q20-60 0-112Z', '#e07c34'),
    person(-4, -14, 76, {
      top: '#5868c8',
      hairstyle: 'bun',
      hair: '#542818',
      pose: 'sit',
      holding: prop('open-book', -6, 6, 24, ALOFT),
    }),
    path('M-26 0Q-28-20-8-20H22Q36-8 46 14Q10 24-16 16Z', recoloured('sleeping-bag', '#28688c', '#ffa8b8')),
    stroke('M-22-4Q4-4 30-10M-18 7Q10 9 38 1', alpha(NIGHT, 0.25), 1.5),
    line([-18, -19, 21, -19], '#fff0d8', 5),
    stroke('M0-136L96 0M-100-128L-190-28', alpha(MOONLIGHT, 0.6), 1.2),
    line([95, -4, 98, 5], WOOD.dark, 4),
    line([0, -134, 0, -170], '#e8d0a0', 3),
    place(0, -170, polygon([0, 0, 36, 10, 0, 22], '#ff9c90'), { flip: mirrored('pennant') }),
  ]);
}

function caravan(): Art {
  const shell = path('M-104-16Q-118-60-98-100Q-80-128-20-128H50Q104-124 110-60Q112-30 104-16Z', '#d8d4d8');
  return place(728, 446, [
    shadow(0, 0, 270),
    stroke('M90-16V-2M82-1H98', '#8088a8', 4),
    part(
      'roof-box',
      [rect(-30, -148, 62, 20, '#e09848', 5), stroke('M-16-147V-129M18-147V-129', WOOD.dark, 3)],
      false,
    ),
    shell,
    clip(shell, [
      rect(-120, -62, 240, 50, '#38a0a4'),
      rect(-120, -65, 240, 5, '#fff0d8'),
      rect(
        -120,
        -130,
        240,
        120,
        linear([alpha('#ffc070', 0.35), [0.45, alpha('#404c98', 0.05)], alpha('#202c78', 0.5)], [1, 0]),
      ),
    ]),
    rect(-76, -110, 44, 94, '#f8e8d0', 12),
    rect(-72, -106, 36, 88, recoloured('door', '#c8403c', '#ffd060'), 9),
    part('porthole', [circle(-54, -84, 12, '#f8e8d0'), circle(-54, -84, 9, LAMPLIGHT)], false),
    circle(-42, -56, 2.4, '#f8e8d0'),
    rect(-78, -14, 48, 6, '#8088a8', 2),
    rect(-12, -112, 84, 44, '#6c6c94', 10),
    rect(-8, -108, 76, 36, linear(['#fff4c0', '#ffd070']), 7),
    part('curtains', path('M-8-108H16Q12-86-8-76ZM68-108H44Q48-86 68-76Z', '#d84c48'), false),
    gone('cat', prop('black-cat', 30, -72, 33, ALOFT)),
    path('M10-16a30 30 0 0 1 60 0Z', '#1c3c58'),
    circle(40, -18, 21, '#141830'),
    circle(40, -18, 11, recoloured('hubcap', '#e8e4e0', '#b02c40')),
    circle(40, -18, 3, '#6c6c94'),
  ]);
}

function fairyLights(): Art {
  const hang = (along: number): Point => [
    640 + along * 250,
    250 + Math.sin(along * Math.PI) * 26 - along * 44,
  ];
  const paperLantern = (along: number, colour: Colour): Art =>
    place(...hang(along), [
      line([0, 0, 0, 6], '#98a0c8', 1.2),
      ellipse(0, 19, 14, 14, colour),
      ellipse(0, 19, 7, 14, lighter(colour, 0.55)),
      rect(-5, 4, 10, 3, NIGHT),
      rect(-5, 32, 10, 3, NIGHT),
    ]);
  return [
    curve([618, 240, ...times(6, (index) => hang(index / 5)).flat()], '#98a0c8', 1.2),
    [0.06, 0.28, 0.76].map((along) => place(...hang(along), glow(0, 19, 40, LAMPLIGHT, 0.3))),
    paperLantern(0.06, '#ff9c78'),
    paperLantern(0.28, '#ffd860'),
    count('lanterns', paperLantern(0.52, '#88e8c0'), false),
    paperLantern(0.76, recoloured('paper-lantern', '#ffd860', '#c03868')),
  ];
}

function guitar(): Art {
  return place(
    -27,
    8,
    [
      rect(6, -3, 40, 6, '#542c20'),
      rect(44, -4.5, 10, 9, '#e8b060', 2),
      circle(-8, 0, 16, '#f8c060'),
      circle(8, 0, 12, '#f8c060'),
      circle(4, 0, 5, '#542c20'),
      rect(-14, -6, 3, 12, '#542c20'),
    ],
    { turn: -18 },
  );
}

function campers(): Art {
  const skewer = (marshmallow: boolean): Art => [
    line([-8, 3, 56, -16], '#542c20', 2.4),
    marshmallow && place(54, -15, rect(-12, -8, 24, 16, '#ffffff', 5), { turn: -16 }),
  ];
  return [
    log(338, 510, 74, 13, '#84482c'),
    person(340, 486, 104, {
      pose: 'sit',
      top: '#b82c3c',
      hair: '#542818',
      hat: part('cap', 'cap', false),
      hatColour: '#f8e8c0',
      holding: guitar(),
    }),
    log(580, 518, 96, 13, '#84482c'),
    person(602, 494, 102, {
      pose: 'sit',
      flip: true,
      top: '#6848b0',
      hairstyle: 'long',
      hair: '#e8a040',
      holding: prop('hot-beverage', 2, 4, 20, ALOFT),
    }),
    person(552, 496, 84, {
      pose: 'sit',
      flip: true,
      skin: SKINS.brown,
      hair: '#2c2028',
      top: '#24787c',
      stripes: '#fff0c8',
      hat: part('bobble-hat', 'beanie', false),
      hatColour: '#ffd860',
      holding: skewer(part('marshmallow', true, false)),
    }),
  ];
}

function campfire(): Art {
  const flame = (scale: number, colour: Colour): Art =>
    place(
      0,
      -8,
      path(
        'M0 0C-34 0-38-26-26-48Q-22-36-16-36C-22-58-4-66-2-90C16-74 14-60 14-48Q22-52 24-62C42-30 34 0 0 0Z',
        colour,
      ),
      { scale },
    );
  const stones = (turns: number[]): Art =>
    turns.map((angle) =>
      rock(FIRE_X + Math.cos(angle) * 52, FIRE_Y + 8 + Math.sin(angle) * 17, 25, '#94747c'),
    );
  return [
    ellipse(FIRE_X, FIRE_Y + 2, 52, 15, '#6c3428'),
    stones([3.5, 4, 5.4, 5.9]),
    glow(FIRE_X, FIRE_Y - 40, 130, '#ffb848', 0.6),
    place(FIRE_X, FIRE_Y, [
      flame(1, '#f85028'),
      flame(0.76, '#ffa428'),
      flame(0.48, '#fff0a0'),
      stroke('M-32 4L24-10M32 4L-22-10', '#542c20', 11),
      logEnd(-32, 4, 6.5),
      logEnd(32, 4, 6.5),
    ]),
    stones([3.05, 0.1, 2.5, 0.64, 2, 1.1, 1.55]),
    scatter('sparks', 14, [426, 366, 54, 60], (x, y, random) =>
      circle(x, y, random.between(1, 2.2), LAMPLIGHT),
    ),
  ];
}

function coolBox(): Art {
  return place(690, 566, [
    shadow(0, 0, 84),
    rect(-32, -38, 64, 38, '#3874c8', 5),
    rect(20, -38, 12, 38, '#284c94', 5),
    part('box-label', rect(-22, -25, 32, 14, '#fff0d8', 3), false),
    rect(-35, -44, 70, 10, '#f4e8dc', 4),
    prop(swapped('supper', 'pie', 'watermelon'), 0, -42, 42, ALOFT),
  ]);
}

function gear(): Art {
  return [
    glow(250, 516, 70, LAMPLIGHT, 0.5),
    stump(250, 562, 54),
    lantern(250, 535, 44, recoloured('lantern', '#a82430', '#f4f0e4')),
    prop('backpack', 156, 538, 50, { flip: mirrored('rucksack'), tint: ['#ffc860', 0.25] }),
    times(count('firewood', 6, 3), (index) =>
      logEnd(548 + ([0, 20, 40, 10, 30, 20][index] ?? 0), 574 - ([0, 0, 0, 17, 17, 34][index] ?? 0), 10.5),
    ),
    gone('kettle', prop('teapot', 474, 574, 46, { tint: ['#ffffff', 0.6] })),
    prop('dog', 368, 580, 56, { flip: mirrored('dog', true) }),
    coolBox(),
  ];
}

function prowler(): Art {
  return [
    spruce(-4, 400, 440, '#102c48', '#184058'),
    bush(72, 374, 124, '#1c5458'),
    prop(swapped('bear', 'bear', 'fox'), 76, 356, 56, { ...ALOFT, colours: { '#855b52': '#9c6850' } }),
    bush(70, 386, 66, '#246064'),
    bush(58, 412, 100, '#1c5458'),
  ];
}

function visitors(): Art {
  return [
    prop('raccoon', 772, 570, 76, { flip: mirrored('raccoon') }),
    gone('rabbit', prop('rabbit', 556, 392, 42)),
    bush(338, 384, 50, '#245c5c'),
    bush(866, 474, 80, '#1c5458'),
    glow(76, 548, 56, '#78f0e0', 0.3),
    mushroom(66, 566, 42, '#68e8d8', { spots: true }),
    count('mushrooms', mushroom(98, 576, 28, '#68e8d8', { spots: true, turn: 10 }), false),
    pairs([
      26, 470, 70, 494, 112, 486, 284, 340, 310, 312, 372, 336, 526, 340, 584, 330, 600, 372, 786, 488, 822,
      506, 660, 490,
    ]).map(([x, y]) => [glow(x, y, 10, '#e0ff80'), circle(x, y, 1.8, '#f8ffc0')]),
  ];
}

function frame(): Art {
  return [
    path('M900 130Q840 166 780 154Q720 146 660 160L661 166Q730 158 776 168Q840 180 900 160Z', NIGHT),
    path('M868 620Q890 400 880 200L872 0H910V620Z', NIGHT),
    curve([874, 60, 881, 200, 884, 400, 872, 590], '#34406c', 4),
    spruce(930, 150, 330, '#102c48', '#184058'),
    stroke('M700 160L676 142M690 160L668 180', NIGHT, 3),
    prop('owl', 736, 156, 58, { ...ALOFT, tint: ['#302038', 0.2] }),
    count('owlet', prop('owl', 792, 159, 36, ALOFT), false),
    fern(6, 624, 100, '#0c2434', { turn: 14 }),
    fern(880, 626, 120, '#0c2434', { turn: -14 }),
    grass([0, 606, 900, 6], 64, 24, ['#0c2434', '#14303c']),
  ];
}

export default {
  square: { x: 290, y: 30, side: 570 },
  light: '#ffc078',
  lightShare: 0.14,
  shade: '#080c2c',
  draw: () => [
    heavens(),
    wilds(),
    stargazer(),
    fairyLights(),
    caravan(),
    prowler(),
    tent(),
    campfire(),
    campers(),
    gear(),
    visitors(),
    frame(),
  ],
} satisfies Picture;
