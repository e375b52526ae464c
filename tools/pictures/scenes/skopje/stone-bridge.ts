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
  fade,
  flock,
  foliage,
  glow,
  gone,
  hill,
  leaf,
  lettering,
  line,
  linear,
  markup,
  mirrored,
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
  rings,
  ripples,
  scatter,
  shadow,
  sky,
  smooth,
  stroke,
  swimmer,
  times,
  tones,
  type Art,
  type Colour,
  type PersonOptions,
  type Picture,
  type Point,
} from '../../kit';
import {
  archway,
  doubleDecker,
  flag,
  IRON,
  masonry,
  minaret,
  mosque,
  pepperCrate,
  pepperString,
  pigeon,
  streetLamp,
  townHouse,
} from '../../kit/skopje';

const STONE = tones('#e6c896');
const RAMPART = tones('#d9ac72');
const BRONZE = tones('#4d5a52');
const ALOFT = { shadow: false };
/** Each arch's middle and half span, as shares of the bridge's length, and its height. */
const ARCHES = [
  [0.045, 0.036, 84],
  [0.15, 0.046, 106],
  [0.275, 0.056, 126],
  [0.42, 0.064, 140],
  [0.605, 0.06, 134],
  [0.75, 0.054, 116],
  [0.885, 0.048, 94],
] as const;

const nearness = (along: number): number => 1 / (1 + along * 0.9);
const parapet = (along: number): number => 186 - Math.hypot(along - 0.5, 0.08) * 128 + 8;

/** A point on the bridge's face, which runs from the near right (0) to the far left (1). */
function onBridge(along: number, height: number): Point {
  return [-830 + 1750 * nearness(along), 280 + (200 - height) * nearness(along)];
}

function distance(): Art {
  return [
    sky(['#4f9fdc', '#a6d4e6', '#ffe6b0', '#ffcf96'], 320),
    glow(30, 150, 330, '#fff0b8', 0.7),
    cloud(560, 92, 130, { colour: '#fff8ea', shade: '#f6d6c0' }),
    gone('cloud', cloud(384, 56, 82, { colour: '#fff8ea', shade: '#f6d6c0' })),
    cloud(70, 58, 110, { colour: '#fff8ea', shade: '#f6d6c0' }),
    hill([300, 220, 450, 168, 540, 176, 650, 142, 770, 166, 900, 150], '#aab2d4', '#ffe2b8'),
    hill([300, 240, 500, 208, 640, 200, 900, 196], '#a2b8b4'),
    flock(610, 112, count('flock', 4, 2), '#3c4468'),
  ];
}

function battlement(left: number, top: number, width: number, height: number, colour: Colour): Art {
  const merlons = Math.round(width / 13);
  return [
    times(merlons, (index) => rect(left + (index * (width - 8)) / (merlons - 1), top - 7, 8, 8, colour)),
    rect(left, top, width, height, colour),
    masonry([left + 1, top + 2, width, height - 2], 10, colour),
  ];
}

function squareTower(x: number, top: number, width: number, slits: number): Art {
  return [
    battlement(x + width - 2, top + 1, 22, 190 - top, RAMPART.dark),
    battlement(x, top, width, 192 - top, RAMPART.light),
    rect(x, top + 9, width, 2, RAMPART.base),
    times(slits, (index) => archway(x + width / 2, top + 34 + index * 28, 12, 19, '#5e4238')),
  ];
}

function kale(): Art {
  return [
    flag(196, 92, 62, { flip: mirrored('flag') }),
    battlement(-4, 138, 180, 60, RAMPART.base),
    battlement(210, 142, 160, 56, RAMPART.base),
    battlement(370, 160, 42, 40, RAMPART.dark),
    squareTower(44, 108, 42, part('west-window', 1, 0)),
    squareTower(168, 90, 48, count('keep-windows', 2, 1)),
    battlement(300, 118, 48, 90, RAMPART.light),
    rect(300, 130, 48, 70, linear([[0.4, alpha(RAMPART.dark, 0)], RAMPART.dark], [1, 0])),
    archway(320, 154, 9, 15, '#5e4238'),
    part('gate', [archway(130, 186, 34, 38, RAMPART.light), archway(130, 186, 25, 33, '#5e4238')], false),
    hill([-10, 186, 130, 182, 280, 186, 400, 188, 500, 214, 620, 262], '#a9c25c', '#2f7048'),
    curve([130, 185, 150, 200, 230, 210, 300, 232], '#ecd9a0', 6),
    scatter('slope', 22, [0, 208, 560, 44], (x, y, random) =>
      foliage(
        x,
        y + Math.max(0, x - 440) * 0.25,
        random.between(18, 28),
        16,
        random.pick(['#5f9c4a', '#7aa846', '#4a8c52', '#c9a63e']),
      ),
    ),
    foliage(398, 190, 28, 18, '#4a8c52'),
    foliage(226, 188, 22, 11, '#7aa846'),
    foliage(76, 190, 24, 10, '#5f9c4a'),
    pine(22, 214, 58, '#3a7652'),
    gone('pine', pine(268, 206, 60, '#2f6a4c')),
  ];
}

function oldTown(): Art {
  return [
    mosque(472, 212, 70),
    minaret(426, 212, resized('minaret', 112, 146)),
    foliage(430, 214, 26, 14, '#5f9c4a'),
    foliage(500, 218, 30, 14, '#4a8c52'),
    gone('far-house', townHouse(536, 256, 54, '#ffe2b0')),
    townHouse(456, 266, 52),
    townHouse(336, 262, 50, '#ffd8c0'),
    townHouse(276, 278, 56, recoloured('house', '#fff0d6', '#6c94c0')),
    townHouse(200, 276, 52, '#ffe2b0'),
    townHouse(126, 264, 56, '#fff0d6', count('house-windows', 3, 1)),
    townHouse(52, 270, 52, '#ffd8c0'),
    times(12, (index) => foliage(index * 52, 290 + (index % 3) * 4, 34, 22, '#47884c')),
  ];
}

function museum(): Art {
  const marble = tones('#f6ead8');
  const statue = (x: number, y: number): Art =>
    place(x, y, [
      path('M-5 0L-3-15H3L6 0Z', BRONZE.base),
      circle(0, -18, 3.4, BRONZE.base),
      line([2, -13, 9, -21], BRONZE.base, 2.4),
    ]);
  return place(724, 340, [
    rect(-140, -126, 320, 126, marble.base),
    times(13, (index) => [
      rect(-131 + index * 24, -112, 14, 100, linear(['#7fb0cc', '#4a6f98'])),
      rect(-131 + index * 24, -76, 14, 4, marble.base),
    ]),
    rect(-144, -132, 330, 9, marble.light),
    rect(-140, -123, 320, 3, marble.dark),
    rect(-70, -136, 152, 136, darker(marble.base, 0.25)),
    rect(-64, -130, 132, 130, linear(['#3c587c', '#7fb0cc'])),
    times(6, (index) => [
      rect(-68 + index * 25, -130, 12, 130, linear(['#fffaf0', marble.base, marble.dark], [1, 0])),
      rect(-71 + index * 25, -133, 18, 6, marble.light, 3),
    ]),
    rect(-76, -148, 153, 15, marble.light),
    lettering('АРХЕОЛОШКИ МУЗЕЈ', 0, -137, 10, '#9a7a48'),
    polygon([-84, -148, 0, -180, 85, -148], '#fffaf0'),
    polygon([-62, -152, 0, -174, 63, -152], darker(marble.base, 0.16)),
    part('medallion', circle(0, -161, 8, '#8a6428'), false),
    statue(0, -179),
    statue(-132, -132),
    count('statues', statue(-104, -132), false),
  ]);
}

function river(): Art {
  return [
    rect(0, 316, 900, 46, '#d2b890'),
    masonry([0, 330, 900, 30], 18, '#c8ac88'),
    rect(0, 310, 900, 16, '#8c8490'),
    rect(0, 325, 900, 4, STONE.light),
    doubleDecker(72, 318, 104, { flip: mirrored('bus'), route: 'СКОПЈЕ' }),
    rect(0, 358, 900, 242, linear(['#a8dcd0', [0.25, '#4cb0b8'], [0.7, '#22789c']])),
    rect(0, 358, 900, 6, alpha('#2a6a70', 0.3)),
  ];
}

/** The outline of an arch, widened by `ring`. */
function archOutline([middle, half, height]: (typeof ARCHES)[number], ring = 0): Point[] {
  const [reach, rise] = [half + ring / 1150, half * 1150];
  const curved = times(17, (step) => {
    const angle = (step / 16) * Math.PI;
    return onBridge(middle + Math.cos(angle) * reach, height - rise + Math.sin(angle) * (rise + ring));
  });
  return [onBridge(middle + reach, 0), ...curved, onBridge(middle - reach, 0)];
}

function bridgeFace(): Art {
  const edge = (drop: number): number[] =>
    times(21, (step) => onBridge(step / 20, parapet(step / 20) - drop)).flat();
  const openings = ARCHES.map((arch) => `M${archOutline(arch).flat().join(' ')}Z`).join('');
  const outline = `M${[...edge(0), ...onBridge(1, 0), ...onBridge(0, 0)].join(' ')}Z`;
  const face = `<path clip-rule="evenodd" d="${outline}${openings}"/>`;
  const random = dice('ashlar');
  const blocks = times(15, (row) =>
    times(46, (column) => {
      const [from, foot] = [(column + (row % 2) / 2) / 46, row * 12.5];
      const corners = [
        onBridge(from, foot),
        onBridge(from + 0.0205, foot),
        onBridge(from + 0.0205, foot + 11.3),
        onBridge(from, foot + 11.3),
      ];
      return polygon(
        corners.flat(),
        random.pick([STONE.base, STONE.base, STONE.light, '#dab884', '#f2dcb0']),
      );
    }),
  );
  const voussoirs = ARCHES.map((arch) => [
    polygon(archOutline(arch, 13).flat(), '#fbebc6'),
    archOutline(arch, 13).map((point, index) =>
      line([...point, ...(archOutline(arch)[index] ?? point)], '#bf9c70', 1.1),
    ),
    line(archOutline(arch, 13).flat(), '#b08c64', 1.8),
  ]);
  return [
    clip(face, [
      path(outline, '#cdaa7a'),
      blocks,
      voussoirs,
      line(edge(24), alpha('#6a4a40', 0.4), 4),
      line(edge(21), '#fbebc6', 3),
      line([...onBridge(0, 0), ...onBridge(1, 0)], alpha('#4a5a40', 0.35), 20),
    ]),
    line(edge(0), '#fff2d2', 4),
  ];
}

function vaults(): Art {
  return ARCHES.map((arch) => {
    const near = archOutline(arch).flat();
    const depth = nearness(arch[0]) * 34;
    const far = archOutline(arch).flatMap(([x, y]) => [x + depth, y - (y - 280) * 0.1 + 4]);
    const [left, foot] = onBridge(arch[0] + arch[1], 0);
    const between = `<path fill-rule="evenodd" fill="#8c6c5c" d="M${left - 9} 260H${left + 200}V${foot + 20}H${left - 9}ZM${far.join(' ')}V${foot + 20}H${left + depth}Z"/>`;
    return clip(polygon(near, IRON), [
      between,
      polygon([left, foot, left + depth, foot - 10, left + 200, foot + 4, left + 200, foot + 30], '#2c7c8c'),
    ]);
  });
}

function cutwater(along: number): Art {
  const prow = [
    polygon([-17, -2, -17, -38, 0, -62, -8, -34, -8, 9], STONE.light),
    polygon([-8, 9, -8, -34, 0, -62, 16, -34, 16, 3], darker(STONE.base, 0.17)),
    polygon([-17, -2, -17, -11, -8, -2, 16, -7, 16, 3, -8, 9], alpha('#4a5a40', 0.4)),
  ];
  return place(...onBridge(along, 0), [rings(-2, 6, 52), prow], { scale: nearness(along) * 1.1 });
}

function watchtower(): Art {
  return place(...onBridge(0.514, 0), [
    rect(8, -172, 14, 172, STONE.dark),
    rect(-17, -174, 30, 174, STONE.light),
    masonry([-16, -128, 31, 120], 14, STONE.light),
    polygon([-21, -173, -2, -190, 26, -173], '#a88c70'),
    rect(-21, -175, 46, 4, '#fff2d2'),
    part('niche', path('M-11-134V-156Q-9-163-2-168Q5-163 7-156V-134Z', '#7c5a48'), false),
    times(3, (step) =>
      rect(-20 + step * 3, -130 + step * 5, 36 - step * 6, 4, step ? STONE.dark : '#fff2d2'),
    ),
  ]);
}

function crossing(): Art {
  const walker = (along: number, options: PersonOptions): Art =>
    person(...onBridge(along, parapet(along) - 17), nearness(along) * 70, { pose: 'walk', ...options });
  const lamp = (along: number): Art =>
    streetLamp(...onBridge(along, parapet(along) - 4), nearness(along) * 84);
  return [
    [0.92, 0.7, 0.36, 0.06].map(lamp),
    gone('bridge-lamp', lamp(0.225)),
    walker(0.8, { top: '#e8503f' }),
    walker(0.62, { top: '#7a58c0', flip: true, hairstyle: 'long' }),
    walker(0.43, { top: '#ffd04a', pose: 'wave', hair: '#2c2430' }),
    gone('walker', walker(0.3, { top: '#d83a5c', dress: true, hairstyle: 'bun' })),
    walker(0.17, { top: '#2fa08a', bag: '#f2a33c', flip: true }),
    walker(0.11, {
      top: '#f08a3c',
      hat: part('walker-hat', 'sun', false),
      hatColour: '#ffd04a',
      hairstyle: 'long',
      pose: 'point',
      flip: true,
    }),
  ];
}

function bridge(): Art {
  const [left, foot] = onBridge(1, 0);
  const mirror = `<g transform="matrix(1 0.21 0 -0.7 0 ${foot * 1.7 - left * 0.21 - 2})">${markup(bridgeFace())}</g>`;
  return [
    clip(rect(0, 380, 900, 220, IRON), fade(0.26, mirror)),
    ripples([0, 384, 900, 130], 60, '#f2fff0'),
    polygon([0, 328, 92, 316, 92, 386, 0, 380], STONE.base),
    masonry([0, 330, 92, 50], 13, STONE.base),
    line([0, 327, 92, 316], '#fff2d2', 4),
    crossing(),
    vaults(),
    bridgeFace(),
    watchtower(),
    [0.092, 0.207, 0.343, 0.514, 0.68, 0.82].map(cutwater),
  ];
}

/** One of the willows that grow in tubs in the river. */
function willow(x: number, y: number): Art {
  const strands = (number: number, spread: number, colour: Colour): Art =>
    scatter(colour, number, [-spread, -98, spread * 2, 22], (tip, top, random) =>
      stroke(`M${tip * 0.2} ${top + 4}Q${tip} ${top - 14} ${tip} ${top + random.between(40, 58)}`, colour, 4),
    );
  return place(x, y, [
    rings(0, 0, 84),
    path('M-28-20H28V0Q0 8-28 0Z', linear([STONE.light, STONE.dark], [1, 0])),
    ellipse(0, -20, 30, 5, '#fff2d2'),
    ellipse(0, -20, 24, 3, '#5e4238'),
    strands(30, 48, '#3f7a44'),
    curve([0, -21, 2, -50, -2, -80], '#5e4238', 7),
    strands(18, 44, '#79ac48'),
    strands(12, 38, '#bcd468'),
  ]);
}

/** The bronze bathers: one about to dive, the other already in to the ankles. */
function divers(): Art {
  const bather = [
    line([-2, 0, 3, -16, -5, -30], BRONZE.base, 6),
    line([-4, -31, 6, -43], recoloured('swimsuit', '#e0302c', '#ffe680'), 11),
    line([7, -44, 27, -54], BRONZE.base, 4),
    circle(12, -53, 5.5, BRONZE.light),
  ];
  return [
    rings(574, 452, 50),
    rect(556, 436, 34, 17, STONE.dark, 2),
    rect(554, 433, 38, 6, STONE.light, 2),
    place(574, 432, bather, { flip: true }),
    gone('diver', [
      rings(536, 472, 36),
      stroke('M532 472L534 450L540 443M539 472L545 453L552 448', darker(BRONZE.base), 5),
    ]),
  ];
}

function riverLife(): Art {
  const kayak = [
    rings(0, 3, 110),
    clip(
      rect(-40, -70, 80, 66, IRON),
      person(0, 14, 56, { pose: 'hold', top: '#e8503f', hat: 'cap', hatColour: '#fff6e0' }),
    ),
    path('M-52-9Q0-2 52-10Q40 4 0 4Q-40 4-52-9Z', recoloured('kayak', '#ffd040', '#b02c48')),
    line([-20, -30, 26, 4], IRON, 2),
    line([-28, -36, -19, -29], '#fff6e0', 6),
    line([25, 3, 33, 9], '#fff6e0', 6),
  ];
  return [
    willow(44, 436),
    divers(),
    place(292, 454, kayak, { flip: mirrored('kayak') }),
    swimmer('swan', 690, 486, 50, { flip: mirrored('swan') }),
    swimmer('duck', 420, 452, 34, { sunk: 0.26, flip: mirrored('duck') }),
    times(count('ducklings', 2, 1), (index) => swimmer('baby-chick', 450 + index * 21, 460 + index * 5, 19)),
  ];
}

function quay(): Art {
  const edge = [-10, 462, 220, 484, 520, 508, 910, 524];
  const paving = path(`${smooth(edge)}V600H-10Z`, linear(['#f2d6aa', '#c99c80']));
  return [
    paving,
    clip(paving, [
      times(22, (index) => line([index * 50 - 20, 460, index * 68 - 290, 600], '#c4a080', 1.1)),
      [22, 46, 76, 112].map((drop) => place(0, drop, curve(edge, '#c4a080', 1.1))),
      scatter('shade', 14, [640, 550, 260, 50], (x, y, random) =>
        ellipse(x, y, random.between(20, 50), 5, alpha('#4a3060', 0.14)),
      ),
    ]),
    place(0, 5, curve(edge, STONE.dark, 9)),
    curve(edge, '#fff2d2', 7),
    scatter('fallen', 26, [100, 528, 760, 66], (x, y, random) =>
      leaf(x, y, 10, random.between(40, 140), random.pick(['#d88a2c', '#b85c2c'])),
    ),
  ];
}

function pepperCart(): Art {
  return place(150, 574, [
    shadow(0, 0, 170),
    person(-6, -22, 88, {
      top: '#3f7ab8',
      hair: '#d8d4d0',
      hat: part('seller-cap', 'cap', false),
      hatColour: '#3a3850',
      pose: 'wave',
    }),
    [-66, 66].map((x) => line([x, -40, x, -122], '#6e452c', 4)),
    times(8, (index) => {
      const [left, colour] = [-76 + index * 19, index % 2 ? '#fff6e0' : '#d8382c'];
      return [
        polygon([left * 0.8, -142, left * 0.8 + 15.4, -142, left + 19, -122, left, -122], colour),
        path(`M${left}-122h19a9.5 8 0 0 1-19 0Z`, darker(colour, 0.12)),
      ];
    }),
    pepperString(-54, -116, 4),
    count('pepper-strings', pepperString(52, -116, 4), false),
    pepperCrate(-44, -44, 42),
    pepperCrate(42, -44, 42, '#9cc43c'),
    rect(-72, -46, 144, 32, '#a8713f', 3),
    rect(-75, -48, 150, 6, '#d09c5c', 2),
    lettering(part('cart-word', 'ЗА АЈВАР', 'ПИПЕРКИ'), 0, -22, 16, '#fff6e0'),
    [-56, 56].map((x) => [circle(x, -10, 12, IRON), circle(x, -10, 7, '#d09c5c'), circle(x, -10, 2, IRON)]),
  ]);
}

function painter(): Art {
  return [
    shadow(668, 576, 60),
    stroke('M648 576L666 494L688 576M668 520V570', '#7a4c30', 3.5),
    rect(638, 506, 60, 42, '#fffaf0', 2),
    rect(641, 509, 54, 36, linear(['#bfe4f0', '#5cb4c4'])),
    part(
      'sketch',
      [
        polygon([641, 522, 668, 516, 695, 522, 695, 538, 641, 538], '#b07c44'),
        [651, 668, 685].map((x) => archway(x, 538, 11, 12, '#bfe4f0')),
      ],
      false,
    ),
    rect(634, 547, 68, 4, '#7a4c30'),
    person(728, 584, 96, {
      flip: true,
      pose: 'hold',
      top: recoloured('smock', '#fff6e0', '#2c7a6c'),
      stripes: '#2c4a8c',
      hairstyle: 'ponytail',
      hair: '#a8502c',
      holding: line([0, 0, 14, -10], '#7a4c30', 2.5),
    }),
  ];
}

function quayLife(): Art {
  const balloon = [
    line([0, 0, 6, -44], '#fff6e0', 1.4),
    ellipse(7, -63, 19, 23, '#ffd040'),
    ellipse(1, -70, 4, 6, '#fff6e0'),
  ];
  return [
    pepperCart(),
    gone('crate', pepperCrate(262, 580, 50)),
    person(336, 570, 94, {
      flip: true,
      pose: 'walk',
      dress: true,
      top: recoloured('dress', '#7a48b0', '#ffd860'),
      hairstyle: 'long',
      hair: '#2c2430',
      holding: prop('basket', 2, 28, 32, ALOFT),
    }),
    person(384, 574, 66, {
      pose: 'wave',
      top: '#2fa08a',
      hairstyle: 'curly',
      holding: part('balloon', balloon, false),
    }),
    prop('dog', 470, 582, 58, { flip: mirrored('dog', true) }),
    pigeon(548, 556, 36, mirrored('pigeon', true)),
    count('pigeons', pigeon(588, 584, 42, false, '#66709a'), false),
    painter(),
    shadow(806, 556, 40),
    streetLamp(806, 556, 178, count('lanterns', 3, 2)),
  ];
}

function frame(): Art {
  return [
    path(
      'M858 600Q878 520 874 300Q872 180 820 90L806 50H826Q870 130 884 170L890 60H910V600Z',
      linear(['#6a4a40', '#33283a'], [1, 0]),
    ),
    curve([868, 590, 880, 480, 880, 300, 870, 200], '#8a6448', 4),
    scatter('bark', 14, [884, 170, 14, 380], (x, y) => curve([x, y, x + 2, y + 14, x, y + 30], '#2a2032', 2)),
    leaf(756, 90, 22, -110, '#4a8c52'),
    leaf(806, 95, 22, 200, '#34744a'),
    curve([846, 112, 800, 92, 752, 90], '#54403e', 6),
    gone('blackbird', prop('black-bird', 776, 92, 40, ALOFT)),
    foliage(892, 110, 54, 50, '#27603f'),
    foliage(742, 8, 74, 36, '#34744a'),
    foliage(852, 30, 84, 58, '#2c6a44'),
    foliage(872, 596, 84, 48, '#1f5240'),
    foliage(4, 590, 62, 56, '#1f5240'),
    scatter('roses', 9, [816, 566, 80, 30], (x, y) => circle(x, y, 4, '#e8586c')),
  ];
}

export default {
  square: { x: 70, y: 30, side: 560 },
  light: '#ffdf9e',
  lightShare: 0.1,
  shade: '#33284e',
  draw: () => [
    distance(),
    kale(),
    oldTown(),
    museum(),
    river(),
    bridge(),
    riverLife(),
    quay(),
    quayLife(),
    frame(),
  ],
} satisfies Picture;
