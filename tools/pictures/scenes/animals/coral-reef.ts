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
  hill,
  lighter,
  line,
  linear,
  mirrored,
  mix,
  part,
  path,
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
  tuft,
  type Area,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';

const DEEP = '#0c2450';
const TIMBER = tones('#7c6050');
const GOLD = tones('#ffc83c');
const AFLOAT = { shadow: false };

function bubbles(x: number, y: number, total: number): Art {
  const random = dice('bubbles', x, y);
  return times(total, (index) => {
    const radius = 2.5 + index * 0.9;
    return place(x + random.between(-7, 7), y - index * (11 + index), [
      circle(0, 0, radius, radial(['#ffffff10', [0.7, '#ffffff40'], '#ffffffd0'])),
      circle(-radius / 3, -radius / 3, radius / 4, '#ffffff'),
    ]);
  });
}

function manta(x: number, y: number, scale: number): Art {
  const colour = '#1484b8';
  const wings = path(
    'M-30-6Q-22-10-18-8Q-8-34 26-46Q12-20 24-2Q14 16 20 42Q-10 30-20 8L-31 7L-25 0Z',
    colour,
  );
  return place(x, y, [wings, stroke('M20-1Q44-4 66 4', colour, 2)], { scale, turn: 12 });
}

function sunlitWater(): Art {
  return [
    sky(['#58dce0', '#1ca8d0', '#1478b8', '#1c84b0'], 460),
    glow(400, -10, 330, '#e8fff0', 0.8),
    scatter('surface', 46, [-20, 2, 920, 44], (x, y, random) => {
      const length = random.between(40, 90) - y * 0.6;
      return path(
        `M${x} ${y}q${length / 2} ${12 - y / 6} ${length} 0q${-length / 2} 3 ${-length} 0Z`,
        alpha('#f0fff8', 0.6 - y / 110),
      );
    }),
    manta(570, 166, 0.8),
    scatter('far-fish', 18, [320, 190, 100, 80], (x, y) =>
      place(x, y, path('M-6 0Q0-4 5 0L8-3V3L5 0Q0 4-6 0Z', '#1074b0')),
    ),
    hill(
      [0, 250, 120, 270, 230, 330, 330, 316, 420, 350, 560, 330, 680, 280, 900, 250],
      '#1470b0',
      '#28a0c0',
    ),
    scatter('far-reef', 36, [160, 376, 640, 22], (x, y, random) => [
      kelp(x, y, random.between(30, 90), '#1c84b0'),
      ellipse(x, y, random.between(16, 34), random.between(12, 26), '#2490b8'),
    ]),
  ];
}

function shafts(): Art {
  const beam = linear(['#f4fff070', '#f4fff020', '#f4fff000']);
  return [-34, -21, -10, 3, 13, 27].map((turn, index) => {
    const half = 16 + ((index * 13) % 24);
    return place(
      400,
      -150,
      polygon([-half / 4, 120, half / 4, 120, half * 1.4, 660, -half * 1.4, 660], beam),
      { turn },
    );
  });
}

function seabed(): Art {
  return [
    hill([0, 400, 220, 388, 420, 372, 640, 384, 900, 390], '#40a8c0', '#d0f0c8'),
    hill([0, 440, 240, 426, 460, 436, 680, 420, 900, 430], '#c8e4c0', '#ffd894'),
    scatter('sand', 60, [150, 444, 620, 150], (x, y, random) =>
      stroke(
        `M${x} ${y}q10-4 20 0t${random.between(12, 26)} 0`,
        random.pick(['#fffce090', '#94a88860']),
        1.8,
      ),
    ),
  ];
}

function staghorn(x: number, y: number, height: number, colour: Colour): Art {
  const random = dice('staghorn', x, y);
  const branch = (forks: number): Art => [
    stroke('M0 0Q3-16 0-32', darker(colour, forks * 0.07), 11),
    stroke('M-2-6Q0-18-2-32', lighter(colour, 0.3 - forks * 0.07), 3.5),
    forks > 0 &&
      [-1, 1].map((side) =>
        place(0, -31, branch(forks - 1), {
          turn: side * random.between(18, 40),
          scale: random.between(0.68, 0.86),
        }),
      ),
  ];
  return place(x, y, branch(3), { scale: height / 86 });
}

function seaFan(x: number, y: number, height: number, colour: Colour, turn = 0): Art {
  const random = dice('fan', x, y);
  const lobes = [-44, 44, -26, 26, -9, 9].map((angle) => {
    const lobe = [
      path('M0 0L-17-76Q-20-94-8-94Q0-104 8-94Q20-94 17-76Z', darker(colour, Math.abs(angle) / 220)),
      stroke('M0 0V-92M0-36L-10-64V-86M0-48L10-70V-86', lighter(colour, 0.35), 1.4),
    ];
    return place(0, 0, lobe, { turn: angle, scale: random.between(0.85, 1.05) - Math.abs(angle) / 260 });
  });
  return place(x, y, [lobes, stroke('M0 4V-16L-12-38M0-16L10-42', darker(colour, 0.3), 3.4)], {
    scale: height / 100,
    turn,
  });
}

function brainCoral(x: number, y: number, width: number, colour: Colour): Art {
  const dome = path(
    'M-30 0C-34-42 34-42 30 0Q0 7-30 0Z',
    linear([lighter(colour, 0.3), colour, darker(colour)], [0.4, 1]),
  );
  const folds = times(5, (row) =>
    stroke(
      `M${-36 + (row % 2) * 4} ${-26 + row * 7}q3-7 6-1${'t6-1t6 1'.repeat(5)}`,
      darker(colour, 0.26),
      1.5,
    ),
  );
  return place(x, y, [dome, clip(dome, folds)], { scale: width / 60 });
}

function sponges(x: number, y: number, height: number, colour: Colour, tubes: number): Art {
  const { light, base, dark } = tones(colour);
  const tube = [
    path('M-7 0Q-15-50-13-100H13Q15-50 7 0Z', linear([light, base, dark], [1, 0])),
    ellipse(0, -100, 13, 6, light),
    ellipse(0, -100, 9, 3.6, darker(colour, 0.6)),
  ];
  return times(tubes, (index) => {
    const side = Math.ceil(index / 2) * (index % 2 ? -1 : 1);
    return place(x + side * 7, y, tube, { turn: side * 15, scale: (height / 100) * (1 - index * 0.09) });
  });
}

function tableCoral(x: number, y: number, width: number, colour: Colour): Art {
  const plate = [
    path('M-48-20Q-8-10-7 2H7Q8-10 48-20Z', darker(colour, 0.35)),
    blob([-52, -22, -30, -30, 0, -29, 28, -31, 52, -22, 24, -14, -4, -16, -28, -14], colour),
    scatter('polyps', 22, [-38, -27, 76, 9], (left, top) => circle(left, top, 1.6, lighter(colour, 0.55))),
  ];
  return place(x, y, plate, { scale: width / 100 });
}

function anemone(x: number, y: number, width: number, colour: Colour): Art {
  const random = dice('anemone', x, y);
  const ring = (reach: number, tone: Colour): Art =>
    times(15, (index) => {
      const [length, sway] = [reach * random.between(0.8, 1), random.between(2, 8)];
      return place(
        0,
        -8,
        [
          stroke(`M0 0Q-6 ${-length / 2} ${sway} ${-length}`, tone, 5),
          circle(sway, -length, 3, lighter(tone, 0.6)),
        ],
        { turn: index * 12 - 88 },
      );
    });
  return place(
    x,
    y,
    [ellipse(0, -4, 20, 9, darker(colour, 0.4)), ring(50, darker(colour, 0.16)), ring(34, colour)],
    { scale: width / 100 },
  );
}

function kelp(x: number, y: number, height: number, colour: Colour): Art {
  const random = dice('kelp', x, y);
  return [-13, 11, -1].map((turn, index) =>
    place(
      x + turn / 2,
      y,
      path(
        'M-2 0C-14-24 6-36-5-58C-11-74 2-86 2-100C12-82 0-74 5-58C16-34-3-24 3 0Z',
        lighter(colour, index * 0.06),
      ),
      {
        turn,
        scale: (height / 100) * random.between(0.7, 1),
        flip: index === 1,
      },
    ),
  );
}

/** A ledge of old reef, lit along its top and crusted with growth. */
function ledge(outline: readonly number[], area: Area, colour: Colour): Art {
  const body = blob(outline, lighter(colour, 0.3));
  const crust = scatter('crust', 44, area, (x, y, random) => {
    const size = random.between(4, 13);
    return [
      ellipse(x, y, size, size * 0.6, darker(colour, 0.3)),
      ellipse(
        x,
        y - 2.5,
        size,
        size * 0.55,
        mix(colour, random.pick(['#e878b0', '#48c8b8', '#8c90e8']), 0.3),
      ),
    ];
  });
  return [body, clip(body, [place(0, 8, blob(outline, linear([colour, darker(colour, 0.5)]))), crust])];
}

/** Small corals and weed in a row, to settle a ledge into the sand or bush out its top. */
function garden(x: number, y: number, total: number, slope: number): Art {
  return times(total, (index) => {
    const random = dice('garden', x, y, index);
    const [left, foot] = [x + index * 24, y + index * slope + random.between(-4, 4)];
    const colour = random.pick(['#e868a0', '#38b8a8', '#f09858', '#9878e0']);
    const polyps = times(9, (polyp) => {
      const [across, up] = [left + ((polyp * 7) % 26) - 13, foot - 16 + polyp * 1.8];
      return [
        circle(across, up, 6, darker(colour, 0.3)),
        circle(across - 1, up - 1.5, 4.4, colour),
        circle(across - 2, up - 3, 1.4, lighter(colour, 0.6)),
      ];
    });
    return [
      index % 2 === 0 && tuft(left + 10, foot, random.between(26, 42), '#38a880'),
      index % 3 === 1 ? sponges(left, foot, 30, colour, 3) : polyps,
    ];
  });
}

function wreck(): Art {
  const hull = path(
    'M-150-92L-84-88L-80-62Q20-50 96-72L140-92Q132-20 84 16H-120Q-146-30-150-92Z',
    linear(['#a87c58', '#4c4860']),
  );
  const port = (x: number, y: number): Art => [circle(x, y, 11, '#d8bc6c'), circle(x, y, 7.5, DEEP)];
  const spar = '#4c5460';
  return [
    clip(
      rect(0, 0, 900, 436, DEEP),
      place(
        490,
        424,
        [
          stroke('M0-226L-120-90M0-226L124-84', alpha(spar, 0.7), 1.4),
          stroke('M0-50V-256M130-84L186-116', spar, 7),
          path(
            'M-50-190H52Q60-150 48-116L36-134L26-110L12-128L-4-104L-14-138L-30-116L-36-130L-48-114Q-38-150-50-190Z',
            linear(['#d8ecdc', '#8cc4cc']),
          ),
          stroke('M-24-188Q-16-160-22-134M28-188Q36-160 30-130', '#8cb8c0', 1.4),
          part(
            'sail-patch',
            place(
              6,
              -160,
              [rect(-11, -10, 22, 20, '#a85058'), stroke('M-14-4h6m-6 8h6M8-4h6m-6 8h6', DEEP, 1.2)],
              { turn: 12 },
            ),
            false,
          ),
          line([-58, -190, 60, -190], spar, 5),
          part('crows-nest', polygon([-17, -228, 17, -228, 12, -208, -12, -208], TIMBER.dark), false),
          part('pennant', path('M3-256Q20-260 44-248L30-244L40-234Q20-242 3-238Z', '#18284c'), false),
          stroke('M-146-92V-108L-88-104V-88M-126-106V-92M-106-105V-90', spar, 3.5),
          hull,
          clip(hull, [
            times(6, (row) =>
              stroke(
                `M-160 ${-70 + row * 15}Q10 ${-24 + row * 15} 150 ${-76 + row * 15}`,
                alpha(DEEP, 0.3),
                1.5,
              ),
            ),
            stroke('M-150-90L-84-86L-80-60Q20-48 96-70L140-90', '#b8a878', 8),
          ]),
          port(-58, -34),
          count('portholes', port(-22, -31), false),
          port(92, -42),
          part(
            'cabin-window',
            [
              rect(-132, -74, 32, 22, '#d8bc6c', 3),
              rect(-129, -71, 11, 16, DEEP),
              rect(-114, -71, 11, 16, DEEP),
            ],
            false,
          ),
          polygon(
            [
              2, 12, 14, -2, 0, -8, 16, -16, 10, -26, 30, -28, 26, -35, 58, -37, 52, -29, 72, -24, 62, -14,
              78, -8, 64, 0, 70, 12,
            ],
            DEEP,
          ),
          part(
            'lurker',
            [30, 48].map((x) => [circle(x, -14, 7, '#fff8c0'), circle(x - 2, -13, 3, DEEP)]),
            false,
          ),
          brainCoral(-50, -58, 34, '#e898a0'),
          scatter('barnacles', 26, [-120, -14, 116, 20], (x, y, random) =>
            circle(x, y, random.between(1.5, 4), '#88c0b0a0'),
          ),
          kelp(62, -60, 46, '#38a888'),
        ],
        { turn: -7 },
      ),
    ),
    blob([340, 440, 380, 428, 450, 434, 520, 428, 590, 424, 650, 436, 500, 448], '#c8e4c0'),
    kelp(346, 436, 56, '#28987c'),
    rock(612, 440, 44, '#6088a8'),
    garden(410, 442, 2, 0),
    kelp(644, 446, 36, '#28987c'),
  ];
}

function clownfish(x: number, y: number, length: number, { flip = false, bands = true } = {}): Art {
  const body = path('M-24 1C-20-16 6-17 18-3V4C6 16-18 15-24 1Z', linear(['#ff9428', '#f05c18']));
  const fins = path('M14 0L27-10Q32 0 27 10ZM-10-10Q2-22 12-6ZM-2 10Q4 20 11 6Z', '#e0501c');
  const white = stroke('M-11-14Q-6 0-11 14M3-14Q-1 0 4 14M16-6V6', '#fffaf0', 5);
  return place(
    x,
    y,
    [fins, body, bands && clip(body, white), circle(-17, -2, 2.2, DEEP), ellipse(-3, 4, 4.5, 2.6, '#d04818')],
    { scale: length / 54, flip },
  );
}

function shoal(x: number, y: number, total: number, colour: Colour): Art {
  const fish = [path('M-11 0Q-2-8 7-1L13-5V5L7 1Q-2 8-11 0Z', colour), circle(-6, -0.8, 1.1, DEEP)];
  return times(total, (index) =>
    place(x + index * 13 + (index % 3) * 4, y + ((index * 2) % 5) * 11 - index * 2, fish, { turn: -8 }),
  );
}

function seaTurtle(flip: boolean): Art {
  const skin = tones('#a8cc70');
  const shell = path('M-30 2C-24-32 30-32 42 2Q6 12-30 2Z', linear(['#b88440', '#6c4c30']));
  const body = [
    path('M-16 0Q-24 20-12 30Q-4 16-4 2ZM28 2Q44 8 54 18Q36 20 22 8Z', skin.dark),
    path('M-26-6Q-36-8-42-15C-60-20-64 2-48 4Q-36 4-24 8Z', skin.base),
    ellipse(6, 4, 34, 9, '#f4e4a8'),
    shell,
    clip(
      shell,
      stroke('M-30-3Q6 6 42-3M-14 0L-8-13H10L16 1M-8-13L-14-24M10-13L18-24M14-7L34-12', '#e8c478', 1.8),
    ),
    path('M-18 4Q-8 34 22 38Q10 20-2 4Z', skin.base),
    [circle(-6, 14, 2, skin.dark), circle(2, 23, 2, skin.dark), circle(-49, -9, 2.3, DEEP)],
    stroke('M-56-3q4 3 9 1', skin.dark, 1.3),
  ];
  return place(300, 128, body, { flip, turn: -8 });
}

function diver(): Art {
  const suit = '#203058';
  const fin = recoloured('fins', '#ffd838', '#b02848');
  return place(
    706,
    128,
    [
      stroke('M16 2L40-4L58-16', darker(suit), 10),
      stroke('M16 4L40 12L62 10', suit, 10),
      polygon([57, -21, 82, -40, 88, -24, 61, -11], fin),
      polygon([62, 5, 92, 2, 90, 20, 62, 15], fin),
      rect(-20, -21, 40, 14, recoloured('tank', '#f4f8f0', '#b02848'), 7),
      rect(-8, -21, 6, 14, suit),
      line([-16, 1, 16, 3], suit, 19),
      line([-12, 6, 16, 8], '#f06c48', 4),
      stroke('M-16 4L-26 20L-44 22', suit, 7),
      part(
        'camera',
        [rect(-66, 12, 22, 17, '#18203c', 3), circle(-56, 21, 5, '#b8ecf8'), rect(-62, 7, 8, 6, '#ffd838')],
        false,
      ),
      circle(-44, 22, 4, SKINS.tan),
      circle(-33, -7, 13, suit),
      circle(-37, -5, 9.5, SKINS.tan),
      rect(-49, -14, 19, 11, '#ffd838', 5),
      rect(-47, -12, 15, 7, '#d8f8ff', 3),
      [-43, -36].map((x) => circle(x, -8.5, 1.4, DEEP)),
      stroke('M-41 2Q-22 10-20-14', DEEP, 2),
      bubbles(-46, -26, 5),
    ],
    { turn: -8 },
  );
}

function westReef(): Art {
  return [
    seaFan(56, 214, 116, '#d8489c', -6),
    staghorn(132, 226, 78, recoloured('staghorn', '#ffd860', '#b8305c')),
    ledge(
      [-30, 200, 60, 204, 150, 216, 176, 242, 130, 276, 140, 350, -30, 380],
      [0, 220, 170, 130],
      '#5058a8',
    ),
    garden(6, 222, 2, 4),
    brainCoral(92, 226, 50, '#88d868'),
    garden(128, 238, 2, 4),
    sponges(196, 356, 76, '#ffa838', count('sponges', 4, 2)),
    ledge(
      [-30, 340, 80, 326, 190, 344, 250, 372, 232, 416, 262, 470, 100, 500, -30, 500],
      [0, 346, 250, 140],
      '#6058b0',
    ),
    tableCoral(128, 286, 84, '#48d8c0'),
    anemone(78, 350, 116, '#ff88b8'),
    clownfish(58, 272, 48, { flip: mirrored('clownfish', true) }),
    clownfish(146, 366, 42, { bands: part('bands', true, false) }),
    blob([96, 462, 98, 416, 140, 396, 184, 416, 192, 462], DEEP),
    prop('octopus', 144, 482, 78, {
      ...AFLOAT,
      flip: mirrored('octopus'),
      over: part('crown', prop('crown', 82, 32, 46, { ...AFLOAT, turn: 12 }), false),
    }),
    gone('reef-star', starfish(218, 392, 20, '#ffe070', 5)),
    staghorn(40, 450, 84, '#ff7858'),
    garden(10, 456, 3, 8),
    garden(24, 504, 8, -1),
    brainCoral(236, 486, 64, '#e8a0d8'),
  ];
}

function seahorse(flip: boolean): Art {
  const body = [
    polygon([6, -4, 19, -8, 18, 8, 6, 6], GOLD.light),
    stroke('M3 6Q6 20 0 28Q-8 32-9 24Q-8 19-4 22', GOLD.base, 4.5),
    path('M-2-18Q-16-4-6 8L5 14Q12 0 7-20Z', GOLD.base),
    path('M-19-19L-8-26L-6-33L-1-29L4-33L5-27Q13-20 4-14L-18-14Z', GOLD.base),
    stroke('M-7-7h7M-8-2h7M-6 3h7', GOLD.dark, 1.3),
    circle(-3, -22, 1.8, DEEP),
  ];
  return place(700, 318, body, { flip });
}

function eastReef(): Art {
  return [
    kelp(880, 290, 200, '#28a078'),
    sponges(826, 290, 84, '#b868e0', count('purple-sponges', 3, 2)),
    ledge(
      [930, 270, 840, 276, 776, 296, 764, 326, 800, 360, 790, 420, 930, 430],
      [770, 290, 130, 120],
      '#4860a8',
    ),
    garden(826, 300, 4, -2),
    garden(812, 360, 2, 6),
    tableCoral(786, 306, 76, '#ff9c78'),
    seaFan(756, 428, 90, '#ff7848', -16),
    ledge(
      [930, 400, 820, 404, 720, 424, 680, 460, 700, 500, 800, 520, 930, 520],
      [690, 420, 210, 96],
      '#5858ac',
    ),
    staghorn(858, 416, 96, '#ff98c0'),
    brainCoral(806, 430, 58, recoloured('brain', '#ffe078', '#c03868')),
    anemone(722, 462, 70, '#68e8b8'),
    starfish(800, 466, 17, '#68e0f0', 5),
    garden(852, 430, 3, 2),
    garden(700, 504, 9, 4),
    gone('lobster', prop('lobster', 758, 574, 52, { ...AFLOAT, turn: -50 })),
    seahorse(mirrored('seahorse')),
  ];
}

function starfish(x: number, y: number, radius: number, colour: Colour, arms: number): Art {
  const arm = [
    path('M-6 0Q-4-12 0-20Q4-12 6 0Z', colour),
    [-6, -12].map((along) => circle(0, along, 1.3, lighter(colour, 0.7))),
  ];
  return times(arms, (index) => place(x, y, arm, { turn: 14 + (index * 360) / arms, scale: radius / 20 }));
}

function treasure(): Art {
  const wood = tones('#9c5430');
  const coin = (x: number, y: number): Art => [
    ellipse(x, y + 1.5, 5.5, 3, '#b87c20'),
    ellipse(x, y, 5.5, 3, '#ffe060'),
  ];
  return place(450, 548, [
    shadow(6, 0, 140),
    path('M-32-48L-26-88Q14-102 56-88L54-48Z', wood.base),
    path('M-26-48L-21-83Q14-94 50-83L48-48Z', '#4c2830'),
    path('M-44-38Q-20-66 10-62Q40-64 52-46L36-36Z', GOLD.base),
    scatter('hoard', 16, [-26, -58, 64, 16], coin),
    gone('gem', prop('gem-stone', 16, -56, 28, { ...AFLOAT, turn: 14 })),
    polygon([36, 0, 36, -40, 55, -49, 55, -10], wood.dark),
    rect(-46, -40, 82, 40, wood.base, 2),
    stroke('M-45-27H35M-45-13H35', wood.dark, 1.4),
    path('M-47-42H37V-36H-47ZM-40-40h8V0h-8ZM22-40h8V0h-8Z', GOLD.base),
    part('lock', [rect(-14, -36, 18, 21, GOLD.light, 4), stroke('M-5-29v7', DEEP, 4)], false),
    scatter('spilt', 9, [-70, 2, 130, 14], coin),
  ]);
}

function giantClam(): Art {
  const lid = times(7, (index) =>
    place(0, -12, ellipse(0, -22, 8, 23, index % 2 ? '#8c58b8' : '#b078d0'), { turn: index * 19 - 57 }),
  );
  return place(612, 520, [
    shadow(0, 0, 90),
    lid,
    path('M-38-14Q0 20 38-14Z', '#7848a8'),
    ellipse(0, -14, 38, 8, '#d870a8'),
    part('pearl', circle(0, -23, 11, radial(['#ffffff', '#fff0f4', '#e0d0f0'])), false),
  ]);
}

function sandLife(): Art {
  return [
    prop('anchor', 336, 488, 76, { turn: -16, tint: [DEEP, 0.4] }),
    kelp(306, 492, 44, '#38a070'),
    treasure(),
    giantClam(),
    prop(swapped('amphora', 'amphora', 'spiral-shell'), 534, 486, 50, { turn: 18 }),
    prop('crab', 300, 562, resized('crab', 56, 72)),
    starfish(560, 562, 24, '#e04838', count('arms', 5, 6)),
    gone('conch', prop('spiral-shell', 656, 566, 38, { tint: ['#c05878', 0.45] })),
    prop('shrimp', 218, 546, 42, { flip: mirrored('shrimp') }),
    rock(366, 584, 34, '#8890b0'),
    rock(612, 590, 26, '#8890b0'),
  ];
}

function swimmers(): Art {
  return [
    seaTurtle(mirrored('turtle', true)),
    diver(),
    shoal(192, 232, count('shoal', 8, 6), '#ffe868'),
    shoal(580, 232, count('silver-shoal', 7, 5), '#e0f8ff'),
    prop('dolphin', 486, 116, 78, { ...AFLOAT, tint: ['#203c88', 0.35], flip: mirrored('dolphin') }),
    prop('jellyfish', 150, 116, 62, { ...AFLOAT, tint: ['#c02898', 0.5], flip: mirrored('jellyfish') }),
    count('jellyfishes', prop('jellyfish', 88, 84, 44, { ...AFLOAT, tint: ['#a828a8', 0.5] }), false),
    prop('tropical-fish', 306, 330, 60, { ...AFLOAT, flip: mirrored('angelfish', true) }),
    prop('blowfish', 742, 246, resized('puffer', 46, 64), AFLOAT),
    prop(swapped('squid', 'squid', 'shark'), 838, 92, 58, { ...AFLOAT, tint: ['#502080', 0.25] }),
    clownfish(660, 398, 40, { flip: mirrored('stray') }),
    bubbles(346, 286, 4),
  ];
}

function frame(): Art {
  const shadowed = '#142c60';
  return [
    kelp(20, 620, 220, '#0e4858'),
    sponges(110, 600, 70, '#242c70', 4),
    kelp(170, 610, 80, '#0e4858'),
    sponges(816, 606, 66, '#242c70', 5),
    kelp(884, 620, 190, '#0e4858'),
    blob([-30, 550, 50, 552, 130, 578, 230, 596, 200, 640, -30, 640], shadowed),
    blob([930, 550, 850, 566, 780, 590, 700, 600, 760, 640, 930, 640], shadowed),
  ];
}

export default {
  square: { x: 230, y: 20, side: 580 },
  light: '#b0f4f0',
  shade: '#08205c',
  draw: () => [
    sunlitWater(),
    seabed(),
    wreck(),
    shafts(),
    westReef(),
    eastReef(),
    sandLife(),
    swimmers(),
    frame(),
  ],
} satisfies Picture;
