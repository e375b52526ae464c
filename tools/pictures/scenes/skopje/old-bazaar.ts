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
  foliage,
  gone,
  hill,
  leaf,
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
  scatter,
  shadow,
  SKINS,
  sky,
  stroke,
  swapped,
  times,
  tones,
  type Area,
  type Art,
  type Colour,
  type Paint,
  type Picture,
  type Point,
} from '../../kit';
import {
  archway,
  dome,
  IRON,
  masonry,
  minaret,
  mosque,
  pepperCrate,
  pepperString,
  pigeon,
  TILES,
  townHouse,
} from '../../kit/skopje';

const WOOD = tones('#7a4a2e');
const COPPER = tones('#e08a48');
const INSIDE = '#3c2630';
const CREAM = '#fff2d4';
const ALOFT = { shadow: false };

/** Where a point level with the corner shops appears further up the lane, as `near` falls from 1. */
const upLane = (x: number, y: number, near: number): Point => [
  462 + (x - 462) * near,
  318 + (y - 318) * near,
];

function clockTower(): Art {
  const brick = tones('#c8573c');
  return place(506, 300, [
    rect(-27, -70, 54, 70, '#dcc4a0'),
    masonry([-27, -70, 54, 70], 11, '#dcc4a0'),
    rect(-23, -146, 46, 78, brick.base),
    rect(-23, -146, 10, 78, brick.light),
    rect(13, -146, 10, 78, brick.dark),
    [-72, -100].map((y) => rect(-26, y, 52, 4, '#f0dcc0')),
    archway(0, -78, 8, 15, INSIDE),
    part('clock', [circle(0, -123, 14, CREAM), stroke('M0-133V-123L7-119', IRON, 2)], false),
    rect(-17, -176, 34, 30, brick.base),
    [-10, 0, 10].map((x) => archway(x, -154, 7, 17, INSIDE)),
    rect(-30, -148, 60, 4, '#f0dcc0'),
    stroke('M-29-148V-158H29V-148M-19-158v10M-9-158v10M9-158v10M19-158v10', IRON, 1.2),
    path(
      'M-22-175Q-24-192-8-199Q-1-203 0-216Q1-203 8-199Q24-192 22-175Z',
      linear(['#a9b4c4', '#5c6884'], [1, 0]),
    ),
  ]);
}

function skyline(): Art {
  return [
    sky(['#3cb0d8', '#b4e6e4', '#fff0cc', '#ffe6b0'], 320),
    gone('cloud', cloud(600, 92, 96)),
    hill([200, 220, 360, 186, 520, 206, 660, 170, 900, 180], '#9fbcc8', '#dce6c8'),
    [
      [300, 236],
      [450, 250],
      [570, 226],
      [620, 214],
    ].map(([x = 0, y = 0]) => foliage(x, y, 44, 32, '#74ac74')),
    mosque(396, 282, 96),
    minaret(342, 282, 196),
    clockTower(),
    flock(376, 84, count('swifts', 4, 2)),
    foliage(456, 288, 34, 30, '#5a9c54'),
    townHouse(420, 364, 92, CREAM),
    townHouse(504, 366, 84, recoloured('far-house', '#ffd9a0', '#6c94c0')),
  ];
}

function cobbles(): Art {
  const random = dice('cobbles');
  const stones = times(21, (row) => {
    const size = 4.4 * 1.094 ** row;
    const y = 318 + size * 10.3;
    return times(Math.ceil(440 / size), (column) => {
      const x = (column + (row % 2) / 2) * size * 2.1 + random.between(-2, 2);
      const tone = random.pick(['#ead2ac', '#e0c4a0', '#f2dfbc', '#d8bc9e']);
      return rect(
        x - size,
        y + random.between(-1, 1),
        size * random.between(1.7, 2),
        size * 0.82,
        tone,
        size * 0.4,
      );
    });
  });
  return [
    rect(0, 360, 900, 240, linear(['#e2c8a4', '#bc9c84'])),
    stones,
    polygon([458, 362, 466, 362, 486, 600, 436, 600], alpha('#8a6c6c', 0.22)),
    polygon(
      [396, 362, 430, 364, 420, 392, 404, 392, 386, 436, 366, 436, 330, 512, 0, 520, 0, 362],
      alpha('#4a3470', 0.24),
    ),
  ];
}

interface LaneShop {
  from: number;
  to: number;
  eave: number;
  wall: Colour;
  awning: Colour;
}

function laneShop(x: number, { from, to, eave, wall, awning }: LaneShop): Art {
  const out = x < 462 ? 1 : -1;
  const at = (share: number, y: number, jut = 0): Point =>
    upLane(x + jut * out, y, from + (to - from) * share);
  const panel = (start: number, end: number, top: number, foot: number, fill: Paint): Art =>
    polygon([...at(start, top), ...at(end, top), ...at(end, foot), ...at(start, foot)], fill);
  return [
    polygon([...at(0, eave), ...at(0, 470), ...at(0, 470, -160), ...at(0, eave, -160)], lighter(wall)),
    panel(0, 1, eave, 470, darker(wall, out > 0 ? 0.2 : 0.03)),
    panel(0.08, 0.92, 346, 470, WOOD.base),
    panel(0.16, 0.5, 360, 444, linear(['#ffdf94', '#c8803c'])),
    [390, 418].map((shelf) => [
      panel(0.16, 0.5, shelf, shelf + 3, WOOD.base),
      [0.24, 0.41].map((share) => circle(...at(share, shelf - 7), 4.5 * from, awning)),
    ]),
    panel(0.6, 0.86, 360, 470, INSIDE),
    eave < 240 &&
      [0.14, 0.56].map((start) => [
        panel(start, start + 0.3, eave + 32, eave + 96, WOOD.base),
        panel(start + 0.06, start + 0.25, eave + 39, eave + 89, '#8fb4c8'),
      ]),
    polygon([...at(0, eave + 4), ...at(0, eave, 26), ...at(1, eave, 26), ...at(1, eave + 14)], WOOD.dark),
    polygon(
      [...at(0, eave + 2, 28), ...at(0, eave - 34, -60), ...at(0, eave - 34, -170), ...at(0, eave + 2, -170)],
      TILES.base,
    ),
    times(12, (index) =>
      line([...at(0, eave, 14 - index * 15), ...at(0, eave - 32, -62 - index * 9)], TILES.dark, 1.2),
    ),
    line([...at(0, eave, -170), ...at(0, eave, 27), ...at(1, eave, 27)], TILES.light, 5 * from),
    times(5, (index) =>
      polygon(
        [
          ...at(index / 7, 296),
          ...at((index + 1) / 7, 296),
          ...at((index + 1) / 7, 342, 36),
          ...at(index / 7, 342, 36),
        ],
        index % 2 ? CREAM : awning,
      ),
    ),
    polygon([...at(0, 296), ...at(0, 342, 36), ...at(0, 342)], darker(awning)),
  ];
}

function lane(): Art {
  return [
    laneShop(250, { from: 0.46, to: 0.32, eave: 226, wall: '#ffe0a8', awning: '#d8382c' }),
    laneShop(250, { from: 0.68, to: 0.46, eave: 200, wall: '#f8c0a0', awning: '#2f8a6c' }),
    laneShop(250, { from: 1, to: 0.68, eave: 170, wall: CREAM, awning: '#d8382c' }),
    laneShop(664, { from: 0.46, to: 0.32, eave: 230, wall: CREAM, awning: '#2c6ab0' }),
    laneShop(664, { from: 0.68, to: 0.46, eave: 180, wall: '#ffd890', awning: '#d8382c' }),
    laneShop(664, { from: 1, to: 0.68, eave: 276, wall: CREAM, awning: '#2c6ab0' }),
    person(446, 378, 38, { top: '#d83a5c', dress: true, hairstyle: 'long' }),
    gone('stroller', person(502, 400, 54, { pose: 'walk', flip: true, top: '#2c4a8c' })),
    person(410, 422, 62, {
      pose: 'point',
      flip: mirrored('tourist', true),
      top: '#2fa08a',
      bag: '#f2a33c',
      hat: 'sun',
      hatColour: '#ffe08a',
    }),
    prop('amphora', 572, 432, 40),
    count('jars', prop('amphora', 614, 458, 48, { tint: ['#7a3020', 0.3] }), false),
    prop('potted-plant', 316, 444, 42),
  ];
}

function lanternLine(): Art {
  const lantern = (x: number, y: number, colour: Colour): Art =>
    place(x, y, [
      line([0, 0, 0, 42], IRON, 1.4),
      circle(0, 23, 12, colour),
      stroke('M-11 23L-5 17L0 23L5 17L11 23L5 29L0 23L-5 29Z', CREAM, 1.2),
      path('M-7 14Q0 2 7 14ZM-6 33Q0 41 6 33Z', '#8a5c24'),
    ]);
  return [
    stroke('M262 178Q440 260 604 222', IRON, 1.4),
    lantern(300, 194, '#d8382c'),
    count('lanterns', lantern(372, 216, '#2c5cb0'), false),
    lantern(448, 230, '#e89020'),
    lantern(562, 229, recoloured('lantern', '#7a2c90', '#ffd860')),
  ];
}

function tiledRoof(left: number, right: number, eave: number, height: number): Art {
  const roof = polygon(
    [left, eave, left + 56, eave - height, right - 56, eave - height, right, eave],
    TILES.dark,
  );
  const random = dice('tiles', left);
  const columns = Math.floor((right - left) / 13) + 1;
  return [
    rect(left + 8, eave, right - left - 16, 9, WOOD.dark),
    times(Math.floor(columns / 2), (index) => rect(left + 14 + index * 25, eave + 4, 7, 9, WOOD.light)),
    roof,
    clip(
      roof,
      times(5, (row) =>
        times(columns, (column) =>
          rect(
            left + column * 13,
            eave - (row + 1) * 13,
            10.5,
            12,
            random.pick([TILES.base, TILES.base, TILES.light, '#dc7a44']),
            4,
          ),
        ),
      ),
    ),
    line([left, eave, left + 56, eave - height, right - 56, eave - height, right, eave], TILES.light, 5),
  ];
}

function upperWindow(x: number, shutters: boolean, flowers: boolean): Art {
  return place(x, 176, [
    shutters &&
      [-35, 21].map((left) => [
        rect(left, 0, 14, 62, '#2c6a68', 2),
        times(6, (slat) => rect(left + 2, 6 + slat * 9, 10, 2, '#58988c')),
      ]),
    rect(-21, -2, 42, 66, WOOD.base, 2),
    rect(-16, 3, 32, 56, linear(['#4a6a90', '#9cc4d8'])),
    path('M-16 3H0Q-3 28-16 38ZM16 3H0Q3 28 16 38Z', '#fffaf0'),
    stroke('M0 3V59M-16 24H16', WOOD.base, 2.4),
    flowers && [
      foliage(0, 58, 25, 13, '#3f8f48'),
      [-15, -4, 7, 16].map((left, index) => circle(left, 51 + (index % 2) * 5, 4.4, '#f0404c')),
      rect(-23, 64, 46, 12, TILES.dark, 2),
    ],
  ]);
}

function kilim(x: number, y: number, ground: Colour, motif: Colour | false): Art {
  const diamond = (middle: number, size: number, fill: Colour): Art =>
    polygon([0, middle - size, size, middle, 0, middle + size, -size, middle], fill);
  return place(x, y, [
    rect(-22, 3, 50, 96, alpha(IRON, 0.25)),
    times(8, (index) => line([-22 + index * 6.3, 94, -22 + index * 6.3, 102], CREAM, 1.6)),
    rect(-25, 0, 50, 96, '#2a2440'),
    rect(-20, 5, 40, 86, ground),
    [10, 82].map((top) => stroke(`M-18 ${top}l6 4 6-4 6 4 6-4 6 4 6-4`, '#ffd060', 2)),
    motif &&
      [33, 64].map((middle) => [
        diamond(middle, 16, motif),
        diamond(middle, 8, '#2a2440'),
        diamond(middle, 3, '#ffd060'),
      ]),
  ]);
}

function coffeePot(x: number, y: number, size: number, flip = false): Art {
  const metal = linear([COPPER.light, '#ffd8a0', COPPER.base, COPPER.dark], [1, 0]);
  const pot = [
    stroke('M-9-10Q-20-14-19-24L-24-30', COPPER.light, 4),
    stroke('M5-28Q20-28 11-11', COPPER.base, 2.6),
    path('M-9 0Q-18-12-5-22V-31Q0-42 5-31V-22Q18-12 9 0Z', metal),
    rect(-6, -25, 12, 2.4, COPPER.dark),
  ];
  return place(x, y, pot, { scale: size / 38, flip });
}

const tray = (x: number, y: number, radius: number): Art => [
  circle(x, y, radius, COPPER.dark),
  circle(x, y, radius * 0.86, linear(['#ffd8a0', COPPER.base], [1, 1])),
  times(8, (index) => leaf(x, y, radius * 0.66, index * 45, COPPER.dark)),
];

function craftShop(): Art {
  return [
    rect(0, 290, 250, 182, '#dcc4a4'),
    masonry([0, 292, 250, 180], 22, '#dcc4a4'),
    rect(0, 146, 266, 140, linear(['#d8c0b4', [0.25, CREAM]])),
    stroke('M0 282H263V150M0 258H263', WOOD.base, 7),
    polygon([250, 286, 266, 286, 250, 314], WOOD.dark),
    rect(0, 286, 250, 10, alpha(IRON, 0.25)),
    upperWindow(48, true, false),
    upperWindow(130, false, part('window-box', true, false)),
    upperWindow(212, part('shutters', true, false), false),
    part(
      'chimney',
      [rect(186, 68, 24, 40, '#a8806c'), polygon([180, 70, 198, 58, 216, 70], TILES.dark)],
      false,
    ),
    tiledRoof(-70, 292, 146, 48),
    rect(62, 330, 132, 142, WOOD.base),
    rect(69, 337, 118, 100, linear([INSIDE, '#6a3c30'])),
    tray(94, 360, 18),
    count('trays', tray(134, 358, 16), false),
    tray(169, 362, 13),
    rect(69, 386, 118, 4, WOOD.light),
    coffeePot(100, 434, 42, mirrored('coffee-pot')),
    coffeePot(138, 434, 30),
    gone('small-pot', coffeePot(170, 434, 34)),
    rect(58, 434, 140, 7, WOOD.light, 2),
    [70, 110, 150].map((x) => rect(x, 447, 35, 18, WOOD.dark, 2)),
    rect(54, 296, 148, 30, '#24504c', 4),
    lettering('СУВЕНИРИ', 128, 319, 21, '#ffd870'),
    kilim(30, 334, '#c42a30', CREAM),
    kilim(223, 334, '#c42a30', part('kilim', CREAM, false)),
  ];
}

function bathhouse(): Art {
  return [
    rect(690, 176, 220, 70, '#d8bc98'),
    masonry([690, 178, 220, 60], 14, '#d8bc98'),
    [186, 200].map((y) => rect(690, y, 220, 3, TILES.base)),
    rect(758, 160, 116, 18, '#c8a888'),
    dome(816, 160, 56),
    dome(722, 176, 33),
    times(count('skylights', 3, 0), (index) =>
      circle(790 + index * 26, 140 - (index % 2) * 6, 5.5, '#39405c'),
    ),
  ];
}

function grill(): Art {
  return [
    person(760, 452, 92, {
      pose: 'hold',
      top: '#fffaf0',
      hair: '#2c2430',
      skin: SKINS.tan,
      hat: 'cap',
      hatColour: '#fffaf0',
    }),
    rect(700, 424, 136, 48, WOOD.base),
    [706, 749, 792].map((x) => rect(x, 440, 38, 25, WOOD.dark, 2)),
    rect(694, 422, 148, 9, '#c8c4cc', 2),
    rect(780, 410, 54, 13, IRON, 2),
    rect(783, 416, 48, 3, '#ff8a30'),
    times(6, (index) => rect(783 + index * 8, 403, 6.5, 10, '#c8743c', 3)),
    curve([804, 398, 798, 386, 808, 374, 802, 360], alpha('#ffffff', 0.4), 5),
    gone('beans', [ellipse(720, 409, 17, 5, '#ffd8a0'), path('M701 409H739L734 422H706Z', '#e0803c')]),
  ];
}

function kebabShop(): Art {
  return [
    rect(664, 270, 240, 202, linear(['#d0b098', [0.2, '#ffe6b8']])),
    rect(664, 440, 240, 32, '#c8b098'),
    masonry([664, 441, 240, 31], 20, '#c8b098'),
    rect(696, 330, 144, 142, WOOD.base),
    rect(703, 337, 130, 90, linear([INSIDE, '#8a4c30'])),
    rect(703, 368, 38, 3, WOOD.light),
    times(count('ajvar-jars', 2, 0), (index) => [
      rect(706 + index * 17, 349, 14, 19, '#f06a28', 3),
      rect(706 + index * 17, 346, 14, 4, CREAM),
    ]),
    grill(),
    rect(692, 293, 152, 31, '#a82428', 4),
    lettering('ЌЕБАПИ', 768, 318, 23, CREAM),
    pepperString(679, 290, 9, 19),
    pepperString(860, 290, count('peppers', 11, 6), 19),
    pepperString(888, 290, 8, 19),
    tiledRoof(636, 980, 270, 50),
    prop('black-cat', 756, 222, 50, { ...ALOFT, flip: mirrored('roof-cat') }),
    stroke('M664 350H608M664 364L652 350M616 350v8M640 350v8', IRON, 2.2),
    rect(604, 357, 48, 28, CREAM, 6),
    lettering(part('sign-word', 'ЧАЈ', 'БОЗА'), 628, 377, 15, '#7a1c20'),
  ];
}

const teaGlass = (x: number, y: number): Art =>
  place(x, y, [
    ellipse(0, 0, 7, 2, '#ffffff'),
    path('M-3 0Q-6-4-3-8L-4.5-14H4.5L3-8Q6-4 3 0Z', '#b8381c'),
    rect(-4.5, -16, 9, 3, '#f4ecec'),
  ]);

function teaTable(): Art {
  const stool = (x: number): Art => [
    shadow(x, 570, 46),
    stroke(`M${x - 13} 570L${x - 10} 550H${x + 10}L${x + 13} 570`, WOOD.base, 4.5),
    rect(x - 17, 546, 34, 7, '#c42a30', 3),
  ];
  return [
    stool(116),
    stool(254),
    person(116, 548, 104, {
      pose: 'sit',
      top: '#5a6a58',
      bottom: '#4a4050',
      hair: '#e4e0dc',
      hat: part('cap', 'cap', false),
      hatColour: '#3a3850',
      holding: teaGlass(2, -2),
    }),
    person(254, 548, 104, {
      pose: 'sit',
      flip: true,
      top: recoloured('cardigan', '#2c4a8c', '#f6d070'),
      bottom: '#5a4038',
      hair: '#b8b4b8',
      glasses: true,
      skin: SKINS.tan,
    }),
    shadow(186, 580, 90),
    stroke('M166 580L204 540M206 580L168 540', WOOD.dark, 5),
    ellipse(186, 540, 44, 11, COPPER.dark),
    ellipse(186, 537, 44, 10, COPPER.light),
    prop(swapped('teapot', 'teapot', 'hot-beverage'), 182, 539, 38, ALOFT),
    teaGlass(212, 540),
  ];
}

function market(): Art {
  const sack = (x: number, y: number, spice: Colour): Art =>
    place(x, y, [
      shadow(0, 0, 56),
      path('M-20 0Q-27-16-20-34H20Q27-16 20 0Z', linear(['#f0dcb0', '#b8986c'], [1, 0])),
      path('M-20-34Q0-66 20-34Z', spice),
      rect(-24, -37, 48, 9, '#f8e8c4', 4.5),
    ]);
  return [
    sack(690, 516, recoloured('paprika', '#b82820', '#ffd040')),
    sack(738, 520, '#7a8a34'),
    pepperCrate(850, 494, 56, '#9cc43c'),
    person(798, 540, 100, {
      flip: true,
      pose: 'hold',
      dress: true,
      top: '#7a3c78',
      hairstyle: 'bun',
      hair: '#c8c4c8',
      holding: pepperString(0, 0, 3, 15),
    }),
    pepperCrate(742, 578, 68, part('crate', '#dc2f26', false)),
    prop('basket', 662, 582, resized('basket', 44, 60)),
  ];
}

function passersBy(): Art {
  const teaTray = [
    stroke('M0 0L-15 30M0 0L15 30', '#6a6478', 1.4),
    ellipse(0, 31, 19, 4, '#8a8498'),
    teaGlass(-7, 30),
    teaGlass(7, 30),
  ];
  return [
    person(360, 520, 94, {
      pose: 'hold',
      top: '#fffaf0',
      bottom: '#33304e',
      hair: '#2c2430',
      holding: part('tea-tray', teaTray, false),
    }),
    person(556, 512, 92, {
      pose: 'walk',
      dress: true,
      top: recoloured('dress', '#ffc83c', '#2c6a68'),
      hairstyle: 'ponytail',
      hair: '#8a4522',
    }),
    person(508, 516, 64, {
      pose: 'walk',
      top: '#e8503f',
      bag: '#2c4a8c',
      holding: prop('soft-ice-cream', 2, 4, 30, ALOFT),
    }),
    prop('cat', 352, 586, 58, { flip: mirrored('cat', true), tint: ['#b84a1c', 0.45] }),
    pigeon(450, 570, 40, mirrored('pigeon', true)),
    pigeon(520, 584, 38),
    count('pigeons', pigeon(580, 562, 42, true, '#66709a'), false),
  ];
}

function vine(): Art {
  const leaves = (area: Area, number: number, colours: readonly Colour[]): Art =>
    scatter('vine', number, area, (x, y, random) => {
      const colour = random.pick(colours);
      const blade = [
        [-100, -50, 0, 50, 100].map((turn) => leaf(0, -2, 27 - Math.abs(turn) * 0.08, turn, colour)),
        circle(0, -6, 11, colour),
        stroke('M0 2V-20M0-2L-12-12M0-2L12-12', lighter(colour, 0.15), 1),
      ];
      return place(x, y, blade, { turn: random.between(120, 240), scale: random.between(0.8, 1.15) });
    });
  const grapes = (x: number, y: number): Art => [
    line([x, y - 26, x, y], WOOD.dark, 2),
    [3, 4, 3, 2, 1].map((across, row) =>
      times(across, (index) => [
        circle(x + (index - (across - 1) / 2) * 8.5, y + row * 7.5, 5.2, '#4e2468'),
        circle(x - 1.4 + (index - (across - 1) / 2) * 8.5, y - 1.4 + row * 7.5, 2, '#9868b4'),
      ]),
    ),
  ];
  return [
    curve([-10, 40, 140, 22, 320, 8, 560, 6, 720, 26, 910, 46], WOOD.dark, 9),
    grapes(110, 62),
    gone('grapes', grapes(690, 62)),
    grapes(268, 44),
    leaves([-10, -14, 920, 14], 60, ['#1f5240', '#2a6a42']),
    leaves([-10, 0, 250, 34], 24, ['#2a6a42', '#3f8a48', '#5ca44c']),
    leaves([650, 0, 260, 36], 24, ['#2a6a42', '#3f8a48', '#5ca44c']),
    leaves([-10, 40, 60, 50], 7, ['#1f5240', '#2a6a42']),
    leaves([860, 40, 50, 60], 7, ['#1f5240', '#2a6a42']),
    [26, 872].map((x) => [
      fern(x, 566, 68, '#24583e'),
      path(`M${x - 26} 566q-18 20-4 40h60q14-20-4-40Z`, linear(['#9a4a34', '#4e2830'], [1, 0])),
      rect(x - 32, 558, 64, 11, '#8a4030', 5),
    ]),
  ];
}

export default {
  square: { x: 20, y: 60, side: 540 },
  light: '#ffe6b0',
  shade: '#3c2448',
  draw: () => [
    skyline(),
    cobbles(),
    bathhouse(),
    lane(),
    lanternLine(),
    craftShop(),
    kebabShop(),
    market(),
    passersBy(),
    teaTable(),
    vine(),
  ],
} satisfies Picture;
