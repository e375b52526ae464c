import {
  alpha,
  blob,
  bush,
  circle,
  clip,
  cloud,
  count,
  curve,
  darker,
  ellipse,
  flock,
  foliage,
  glow,
  gone,
  grass,
  hill,
  leaf,
  lettering,
  lighter,
  line,
  linear,
  mirrored,
  mix,
  mountain,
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
  rock,
  scatter,
  shadow,
  sky,
  stroke,
  sun,
  times,
  tones,
  tree,
  tuft,
  type Area,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';
import {
  archway,
  doubleDecker,
  flag,
  IRON,
  masonry,
  minaret,
  pepper,
  pepperCrate,
  TILES,
  townHouse,
} from '../../kit/skopje';

const STEEL = { light: '#ffffff', base: '#dfe4ee', dark: '#7c88ac' };
const WOOD = tones('#a06a3c');
const AUTUMN = ['#e08a2c', '#d0602c', '#e8b03c', '#8ca040', '#b8482c'];
const HAZE = '#dce0f0';
const ALOFT = { shadow: false };

function distance(): Art {
  return [
    sky(['#2c6cc8', '#4c94e0', '#78b4ec', '#b0d4f4'], 300),
    glow(120, 260, 380, '#ffe8c8', 0.95),
    sun(52, 216, 16),
    cloud(450, 66, 120),
    gone('cloud', cloud(832, 182, 84)),
    mountain(90, 300, 360, 76, '#a8b0dc', { haze: HAZE }),
    mountain(470, 300, 340, 84, '#a8b0dc', { haze: HAZE }),
    mountain(256, 300, 380, 100, '#98a4d8', { snow: 0.3, haze: HAZE }),
    hill([-10, 286, 140, 276, 320, 288, 560, 280], '#bcd0c4', '#5c9450'),
  ];
}

function paraglider(x: number, y: number): Art {
  const wing = path('M-44-44Q0-86 44-44L38-38Q0-60-38-38Z', recoloured('wing', '#ffe060', '#a01c48'));
  return place(
    x,
    y,
    [
      stroke('M-38-38L0 0L38-38M-16-48L0 0L16-48', '#f0f4ff', 0.8),
      wing,
      clip(
        wing,
        [-24, 16].map((left) => rect(left, -80, 8, 50, '#e8503f')),
      ),
      person(0, 16, 34, { pose: 'sit', top: '#e8503f' }),
    ],
    { turn: 10 },
  );
}

function flats(x: number, y: number, width: number, height: number, wall: Colour): Art {
  return [
    rect(x, y - height, width, height, wall),
    rect(x + width, y - height, width * 0.35, height, darker(wall, 0.22)),
    times(Math.floor(height / 6), (floor) =>
      rect(x + 2, y - height + 3 + floor * 6, width - 4, 2, '#8c9cc0'),
    ),
  ];
}

function district(area: Area, number: number): Art {
  return scatter('district', number, area, (x, y, random) => {
    const haze = Math.max(0, (380 - y) / 150);
    const [size, kind] = [6 + (y - 290) * 0.085, random.below(5)];
    if (kind === 0) return foliage(x, y - 3, size, size * 0.7, mix('#6ca058', HAZE, haze));
    if (kind === 1) return flats(x, y, size, size * random.between(1.2, 2.2), mix('#fff4e4', HAZE, haze));
    return place(
      x,
      y,
      [
        rect(0, -6, 12, 6, '#fff4e4'),
        rect(9, -6, 4, 6, '#c8bcc4'),
        polygon([-2, -6, 3, -11, 10, -11, 15, -6], mix(TILES.base, HAZE, haze)),
      ],
      { scale: size / 11 },
    );
  });
}

function city(): Art {
  const vardar = [-10, 372, 80, 362, 180, 372, 280, 362, 370, 344, 480, 336];
  const stadium = [
    ellipse(0, 3, 36, 12, '#8c94b4'),
    ellipse(0, -2, 37, 12, '#ffffff'),
    ellipse(0, -2, 27, 8, '#c83838'),
    ellipse(0, 0, 20, 5, '#4c9c50'),
  ];
  const kale = [
    blob([-48, 6, -30, -10, 24, -12, 50, 6, 0, 10], '#7cac60'),
    rect(-30, -19, 58, 10, '#c89c68'),
    times(count('kale-towers', 3, 2), (index) =>
      path(`M${-32 + index * 25}-8v-23h4v3h2v-3h4v3h2v-3h4v23Z`, '#a87c50'),
    ),
  ];
  return [
    district([0, 294, 500, 56], 230),
    curve(vardar, '#e8e0c8', 15),
    curve(vardar, '#58a8dc', 11),
    place(246, 344, kale),
    gone('stadium', place(70, 340, stadium)),
    minaret(312, 346, 38),
    part(
      'bridge',
      [
        polygon([232, 358, 250, 355, 284, 370, 284, 380, 232, 367], '#fff0cc'),
        [243, 258, 273].map((x, index) => archway(x, 370 + index * 4, 8, 8, '#4a6c98')),
      ],
      false,
    ),
    district([0, 388, 420, 48], 110),
    flats(150, 410, 18, 48, '#fff4e4'),
    flats(326, 402, 20, resized('tower-block', 40, 68), '#ffffff'),
  ];
}

const woods = (area: Area, number: number, size: number, slope = 0): Art =>
  scatter('woods', number, area, (x, level, random) => {
    const y = level + (x - area[0]) * slope;
    return random.below(4) === 0
      ? pine(x, y + size, size * 2.8, '#2f6c58')
      : foliage(x, y, size * 1.2, size, random.pick(AUTUMN));
  });

function middleVodno(): Art {
  const road = [-10, 474, 90, 476, 200, 468, 300, 446];
  return [
    hill([-10, 434, 150, 440, 300, 420, 420, 380], '#98a048', '#5c7838'),
    woods([0, 434, 330, 8], 22, 12, -0.05),
    curve(road, '#e8d8b0', 20),
    curve(road, '#706c84', 15),
    doubleDecker(132, 477, 92, { flip: mirrored('bus'), route: '25' }),
    woods([0, 506, 250, 12], 22, 17, -0.04),
  ];
}

/** A run of square cells, each braced with an X. */
function lattice(x: number, y: number, columns: number, rows: number, colour: Colour): Art {
  const cell = 21;
  const braces = times(
    columns * rows,
    (index) =>
      `M${x + (index % columns) * cell} ${y + Math.floor(index / columns) * cell}h${cell}v${cell}h${-cell}Zl${cell} ${cell}m0 ${-cell}l${-cell} ${cell}`,
  );
  return [
    stroke(braces.join(''), colour, 1.5),
    stroke(`M${x} ${y}h${columns * cell}v${rows * cell}h${-columns * cell}Z`, colour, 3.2),
  ];
}

function millenniumCross(): Art {
  const girders = (colour: Colour): Art => [
    lattice(-10.5, -246, 1, 10, colour),
    lattice(-73.5, -183, 7, 1, colour),
  ];
  return place(716, 270, [
    shadow(10, 0, 170),
    place(7, -3, girders(STEEL.dark)),
    part('lift', rect(-8, -118, 20, 25, '#c8302c', 2), false),
    girders(STEEL.light),
    rect(-44, -30, 92, 30, '#56608c'),
    times(7, (index) => rect(-48 + index * 15.5, -30, 6, 30, STEEL.base)),
    [-1, 1].map((side) =>
      polygon([side * 10 + 2, -62, side * 34 + 2, -36, side * 22 + 2, -36, side * 8 + 2, -50], STEEL.base),
    ),
    rect(-56, -38, 116, 9, STEEL.light, 2),
    rect(-56, -31, 116, 2.5, STEEL.dark),
    rect(-62, -2, 128, 7, '#d8ccc0', 2),
  ]);
}

function shelter(): Art {
  return place(806, 392, [
    shadow(0, 0, 104),
    stroke('M-34 0V-46M34 0V-46M-34-32L-22-44M34-32L22-44', WOOD.dark, 4),
    part(
      'picnic-table',
      [stroke('M-12 0L-6-16M12 0L6-16M-25-8H25', WOOD.dark, 4), rect(-20, -21, 40, 6, '#fff0d0', 2)],
      false,
    ),
    polygon([-48, -42, 0, -70, 48, -42], WOOD.base),
    polygon([12, -42, 0, -70, 48, -42], WOOD.dark),
    stroke('M0-69L-30-43M0-69L-10-43M-48-42H12', WOOD.light, 1.6),
  ]);
}

function summit(): Art {
  const trail = [716, 276, 690, 300, 740, 330, 660, 372, 560, 400, 520, 450];
  return [
    hill([230, 500, 330, 410, 430, 332, 540, 282, 690, 264, 820, 270, 910, 290], '#d4cc68', '#6c9440'),
    hill([330, 500, 430, 410, 560, 346, 720, 318, 910, 334], alpha('#a8b450', 0.7), alpha('#6c9440', 0.7)),
    curve(trail, '#f0dca8', 12),
    grass([480, 310, 420, 130], 60, 11, ['#8ca444', '#e0d478']),
    millenniumCross(),
    scatter('heath', 26, [540, 296, 360, 120], (x, y, random) =>
      ellipse(x, y, random.between(14, 36), 3, alpha('#5c8040', 0.2)),
    ),
    bush(534, 304, 34, '#6c9444'),
    bush(656, 338, 40, '#c8802c'),
    bush(540, 384, 44, '#5c8c44'),
    bush(664, 424, 52, '#4c8448'),
    bush(704, 422, 36, '#d0602c'),
    tree(880, 384, 96, '#d8802c'),
    shelter(),
    rock(620, 322, 26, '#c4c0c4'),
    gone('boulder', rock(726, 396, 44, '#84809c')),
    woods([290, 440, 170, 40], 20, 17, -0.55),
    pine(512, 352, resized('pine', 56, 84), '#2f6c58'),
  ];
}

function topStation(): Art {
  return place(574, 286, [
    shadow(0, 0, 110),
    rect(-40, -54, 80, 54, '#e4dcd4'),
    masonry([-40, -13, 80, 13], 11, '#c8b8a8'),
    rect(-40, -54, 44, 42, '#3c4468'),
    stroke('M-34-34H-2M-18-34V-42', '#ffc83c', 3),
    rect(-27, -29, 17, 17, '#d8302c', 5),
    rect(-25, -26, 13, 6, '#bfe4f8', 2),
    times(count('station-windows', 2, 0), (index) => rect(9 + index * 15, -38, 12, 20, '#4a6c98')),
    path('M-52-52Q-50-76-24-76H26Q48-76 48-52Z', recoloured('station-roof', '#c8302c', '#f8d060')),
    rect(-52, -55, 100, 14, '#f8f8fc', 3),
    lettering('ЖИЧНИЦА', -2, -44, 11, '#3c4468'),
  ]);
}

function mountainHut(): Art {
  return [
    flag(820, 256, 62, { flip: mirrored('flag') }),
    townHouse(838, 304, 74, '#fff0d6', count('hut-windows', 3, 1)),
    gone('summiteer', person(672, 300, 38, { pose: 'cheer', top: '#e8503f' })),
    gone('far-hiker', person(736, 338, 50, { pose: 'walk', flip: true, top: '#2c4a8c', bag: '#e8503f' })),
  ];
}

function gondola(x: number, y: number, size: number, paint: Colour, riders: number, badge = true): Art {
  const glass = path('M-31 42H31Q37 54 37 70H-37Q-37 54-31 42Z', linear(['#8cc4e8', '#d8f0fc']));
  const cabin = [
    stroke('M0 0Q13 4 12 16Q10 24 0 26V34', '#4a506c', 3.6),
    rect(-10, -3, 20, 6, IRON, 3),
    path(
      'M-26 34H26Q42 40 42 70Q42 98 28 102H-28Q-42 98-42 70Q-42 40-26 34Z',
      linear([lighter(paint, 0.3), paint, darker(paint, 0.3)], [1, 0]),
    ),
    rect(-24, 30, 48, 6, '#4a506c', 3),
    glass,
    clip(
      glass,
      times(riders, (index) =>
        person(-17 + index * 34, 102, 56, {
          flip: index > 0,
          top: index ? '#7a48b0' : '#2fa08a',
          hairstyle: index ? 'long' : 'short',
        }),
      ),
    ),
    line([0, 42, 0, 100], darker(paint, 0.4), 1.8),
    badge && rect(-40, 78, 80, 8, '#fff6e0', 2),
    rect(-28, 101, 56, 4, IRON, 2),
  ];
  return place(x, y, cabin, { scale: size / 100 });
}

function cableCar(): Art {
  return [
    polygon([414, 372, 418, 146, 426, 146, 431, 372], linear(['#e4e8f0', '#7c88ac'], [1, 0])),
    times(14, (rung) => line([429, 170 + rung * 13, 435, 170 + rung * 13], '#56608c', 1.2)),
    foliage(422, 372, 24, 17, '#d0602c'),
    stroke('M526 226L440 162H404Q200 196-10 196', '#56608c', 1.3),
    stroke('M526 218L440 146H404Q200 172-10 166', IRON, 2),
    stroke('M400 150H444M422 146V132M408 132H436', '#4a506c', 4),
    [404, 416, 428, 440].map((x) => circle(x, 149, 4.4, IRON)),
    gone('far-gondola', gondola(484, 183, 44, '#2c5cb0', 0)),
    gondola(326, 155, 66, recoloured('gondola', '#ffc83c', '#2c5cb0'), 1),
    gondola(164, 165, 112, '#d8302c', count('riders', 2, 1), part('gondola-band', true, false)),
  ];
}

function meadow(): Art {
  return [
    hill([-10, 540, 160, 516, 340, 470, 540, 432, 740, 416, 910, 424], '#b8c858', '#4c8040'),
    blob([506, 438, 540, 432, 520, 480, 470, 530, 480, 610, 370, 610, 400, 530, 480, 474], '#ecd4a0'),
    grass([540, 440, 360, 160], 60, 15, ['#6c9c40', '#c8d468', '#4c8440']),
    grass([60, 530, 320, 70], 34, 15, ['#6c9c40', '#c8d468', '#4c8440']),
    scatter('fallen', 44, [120, 520, 780, 80], (x, y, random) =>
      leaf(x, y, 11, random.between(40, 140), random.pick(AUTUMN)),
    ),
  ];
}

function signpost(): Art {
  const board = (y: number, words: string, flip: boolean): Art => [
    place(0, y, polygon([-36, -11, 30, -11, 42, 0, 30, 11, -36, 11], '#ffe8b0'), { flip }),
    lettering(words, 0, y + 5, 14, '#5a3420'),
  ];
  return place(372, 522, [
    shadow(0, 0, 36),
    rect(-4, -92, 8, 92, WOOD.base, 2),
    board(-76, 'ВОДНО', false),
    count('signs', board(-50, 'МАТКА', true), false),
    circle(0, -22, 7, '#d8302c'),
    circle(0, -22, 3.6, '#ffffff'),
    tuft(0, 3, 14, '#6c9c40'),
  ]);
}

function hikers(): Art {
  const staff = line([0, -14, 6, 50], WOOD.dark, 3);
  return [
    signpost(),
    person(500, 490, 84, {
      pose: 'hold',
      top: recoloured('anorak', '#2c6ab0', '#ffe070'),
      bag: '#e8503f',
      hat: part('beanie', 'beanie', false),
      holding: staff,
    }),
    person(440, 562, 100, {
      pose: 'hold',
      top: '#d83a5c',
      bag: '#2c4a8c',
      hairstyle: 'ponytail',
      hair: '#2c2430',
      holding: part('staff', staff, false),
    }),
    prop('hedgehog', 314, 578, 54, { flip: mirrored('hedgehog', true) }),
    gone('bicycle', prop('bicycle', 812, 470, 70)),
    prop('turtle', 216, 566, 46, { flip: mirrored('tortoise', true), tint: ['#e0b860', 0.4] }),
    prop('mushroom', 150, 574, resized('mushroom', 28, 44)),
    prop('goat', 598, 388, 52, { flip: mirrored('goat') }),
  ];
}

/** Autumn's ritual: peppers roast on a tin stove while the pot is stirred. */
function ajvarMaking(): Art {
  const stove = [
    shadow(0, 0, 110),
    stroke('M-36 0V-12M36 0V-12M36-44V-96H46', '#4a4860', 7),
    rect(-44, -44, 88, 34, '#56546c', 3),
    rect(-47, -47, 94, 5, IRON, 2),
    part(
      'fire',
      [rect(-18, -36, 34, 21, '#ff9430', 3), path('M-12-15Q-12-28-6-24Q-2-38 3-25Q11-30 10-15Z', '#ffe878')],
      false,
    ),
    path('M-42-72H14L9-47H-37Z', linear(['#ffffff', '#b0b8d0'], [1, 0])),
    ellipse(-14, -72, 29, 6, '#3c5c9c'),
    ellipse(-14, -72, 25, 4, '#f05a1c'),
    pepper(14, -51, 18, -86),
    curve([50, -100, 60, -110, 54, -122, 66, -134], alpha('#ffffff', 0.55), 7),
  ];
  const jar = (x: number): Art => [
    rect(x, 488, 19, 25, '#e04a1c', 4),
    rect(x + 1, 484, 17, 5, '#fff6e0', 1),
    rect(x + 3, 492, 3, 15, '#ffa868', 1.5),
  ];
  return [
    person(606, 548, 104, {
      pose: 'hold',
      dress: true,
      top: recoloured('apron', '#6a3c88', '#ffe8c0'),
      hairstyle: 'bun',
      hair: '#d0ccd0',
      glasses: true,
      holding: line([-4, -14, 22, -8], WOOD.light, 4),
    }),
    place(676, 562, stove),
    shadow(796, 546, 110),
    stroke('M764 546L774 516M830 546L820 516', WOOD.dark, 6),
    rect(748, 512, 98, 8, WOOD.light, 2),
    times(count('jars', 4, 3), (index) => jar(753 + index * 23)),
    gone('crate', pepperCrate(560, 586, 56)),
    pepperCrate(760, 590, 52),
    person(556, 480, 66, {
      pose: 'wave',
      top: '#ffc83c',
      hat: 'cap',
      hatColour: '#2c4a8c',
      holding: pepper(0, -22, 26, 0),
    }),
  ];
}

function frame(): Art {
  return [
    curve([-10, 84, 50, 96, 118, 92], '#4e3430', 7),
    gone('squirrel', prop('chipmunk', 92, 93, 46, ALOFT)),
    leaf(116, 92, 20, 70, '#d0602c'),
    foliage(0, 56, 56, 56, '#8c3428'),
    foliage(90, 0, 80, 36, '#b0502c'),
    pine(14, 640, 230, '#1c4a44'),
    pine(76, 660, 150, '#20544a'),
    pine(896, 650, 270, '#1c4a44'),
    grass([0, 604, 900, 6], 56, 22, ['#2c5c38', '#3a6c3c']),
  ];
}

export default {
  light: '#ffecd0',
  shade: '#28305c',
  draw: () => [
    distance(),
    paraglider(282, 98),
    flock(520, 112, count('flock', 4, 1), '#1c2c5c'),
    city(),
    middleVodno(),
    summit(),
    topStation(),
    mountainHut(),
    cableCar(),
    meadow(),
    hikers(),
    ajvarMaking(),
    frame(),
  ],
} satisfies Picture;
