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
  dice,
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
  markup,
  mirrored,
  mix,
  mountain,
  pairs,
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
  sky,
  stroke,
  sun,
  swapped,
  times,
  tones,
  type Area,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';
import {
  doubleDecker,
  flag,
  IRON,
  pepper,
  pepperCrate,
  pepperString,
  pigeon,
  TILES,
  townHouse,
} from '../../kit/skopje';
import { perspective } from '../../kit/space';
import { spruce } from '../../kit/woodland';

const STEEL = { light: '#fff4dc', dark: '#6c6498' };
const WOOD = tones('#a06a3c');
const STONE = tones('#ecc498');
const AUTUMN = ['#e08a2c', '#c8562c', '#e8b03c', '#7c8c3c', '#a8402c'];
const HAZE = '#f0ccc0';
const CAST = alpha('#483068', 0.28);
const ALOFT = { shadow: false };
const HORIZON = 214;

function distance(): Art {
  return [
    sky(['#3c64b0', '#84a4d8', '#f4ccb8', '#ffe4a8'], 240),
    glow(60, 190, 260, '#ffe0a0', 0.8),
    sun(26, 180, 15, '#fff0c0'),
    cloud(490, 140, 130, { colour: '#fff0d8', shade: '#e0b4c0' }),
    gone('cloud', cloud(596, 46, 84, { colour: '#fff0d8', shade: '#e0b4c0' })),
    hill([-10, 200, 110, 186, 250, 194, 400, 166, 520, 178, 680, 158, 910, 190], '#c8b4d0'),
    mountain(330, 232, 420, 84, '#9c94c8', { snow: 0.28, haze: HAZE }),
    mountain(590, 232, 400, 62, '#9c94c8', { haze: HAZE }),
    rect(0, 226, 900, 260, linear([HAZE, [0.25, '#b0a0a8'], [0.6, '#707880'], '#606c78'])),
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

/** The middle of the Vardar at a place across the picture. */
const vardar = (x: number): number => 334 - x * 0.115 + Math.sin(x / 62) * (15 - x * 0.016);
const hazy = (colour: Colour, y: number): Colour =>
  mix(colour, HAZE, Math.min(0.9, Math.max(0.12, (360 - y) / 165)));

/** A block seen from above its corner, with the sun on its left wall. */
function block(x: number, y: number, width: number, height: number, roof: Colour): Art {
  const [rise, top] = [width * 0.2, y - height];
  return [
    polygon([x, y, x - width, y - rise, x - width, top - rise, x, top], hazy('#ffe8c4', y)),
    polygon([x, y, x + width * 0.7, y - rise, x + width * 0.7, top - rise, x, top], hazy('#706c9c', y)),
    polygon(
      [x, top, x - width, top - rise, x - width * 0.3, top - rise * 2.2, x + width * 0.7, top - rise],
      hazy(roof, y),
    ),
    height > 12 &&
      times(Math.floor(height / 4) - 1, (floor) =>
        line([x - 1, y - 4 - floor * 4, x - width + 1, y - rise - 4 - floor * 4], hazy('#9c88a0', y), 1),
      ),
  ];
}

function districts(area: Area, blocks: number): Art {
  return scatter('districts', blocks, area, (x, y, random) => {
    const size = (y - HORIZON) * 0.058 + 1;
    const fromRiver = y - vardar(x);
    const boulevard = Math.min(...[-0.2, -1.9].map((slant) => Math.abs(x - 330 - (y - HORIZON) * slant)));
    if ((fromRiver > -6 && fromRiver < 12) || boulevard < size * 1.3) return false;
    if (Math.abs(fromRiver) < 16 || Math.sin(x / 31) * Math.sin(y / 11) > 0.5)
      return ellipse(x, y, size * 1.3, size * 0.65, hazy(random.pick(['#4c7458', '#6c8448', '#a88440']), y));
    const tall = random.below(9) === 0;
    return block(
      x,
      y,
      size * random.between(0.8, 1.4),
      size * (tall ? 2.1 : random.between(0.4, 0.8)),
      tall ? '#c8b8c0' : random.pick(['#c8583c', '#b86850', '#b0a4b4']),
    );
  });
}

function city(): Art {
  const bank = (side: number): number[][] =>
    times(47, (index) => [index * 20 - 10, vardar(index * 20 - 10) + side * (6.5 - index * 0.13)]);
  const stadium = [
    ellipse(0, 3, 28, 9, '#605c90'),
    ellipse(0, -1, 29, 9, '#fff4e0'),
    ellipse(0, -1, 21, 6, '#a84848'),
    ellipse(0, 0, 15, 4, '#4c8c58'),
  ];
  const kale = [
    blob([-44, 6, -28, -8, 22, -10, 46, 6, 0, 10], linear(['#a8a874', '#a89c98'])),
    rect(-28, -15, 54, 8, '#d8ac80'),
    times(count('kale-towers', 3, 1), (index) =>
      path(`M${-30 + index * 24}-7v-18h3v2h2v-2h3v2h2v-2h3v18Z`, '#8c6460'),
    ),
  ];
  return [
    [-0.2, -1.9].map((slant) =>
      polygon([330, 228, 322 + 200 * slant, 414, 338 + 200 * slant, 414], '#e8d0c0'),
    ),
    polygon(
      [...bank(-1), ...bank(1).reverse()].flat(),
      linear(['#b8d4dc', [0.2, '#84b8d8'], [0.5, '#98b8d8'], HAZE], [1, 0]),
    ),
    place(0, 0, [districts([0, 232, 820, 50], 760), districts([0, 282, 620, 126], 760)]),
    place(206, 290, kale),
    gone('stadium', place(80, 312, stadium)),
    line([318, 282, 315, 296], '#fff0d0', 4),
    [168, 190].map((x) => block(x, 372 + x / 20, 10, 40, '#c8b8c0')),
    block(214, 384, 11, resized('tower-block', 42, 76), '#c8b8c0'),
  ];
}

/** A wooded spur: rows of crowns below a skyline that climbs from (left, level) to the right. */
function spur([left, level, width, depth]: Area, climb: number, size: number, haze: number): Art {
  const crowns = times(Math.ceil(depth / size), (row) =>
    times(Math.ceil(width / size / 1.5), (column) => {
      const random = dice('spur', level, row, column);
      const x = left + (column + random.fraction()) * size * 1.5;
      const y = level - (x - left) * climb + Math.sin(x / 50) * 7 + row * size + random.between(-3, 3);
      const dim = (colour: Colour): Colour => mix(darker(colour, Math.min(0.5, row * 0.08)), '#b89cb4', haze);
      if (random.below(5) === 0) return pine(x, y + size, size * 2.9, dim('#2f6458'));
      const colour = dim(random.pick(AUTUMN));
      return size > 12
        ? foliage(x, y, size * 1.25, size, colour)
        : [
            circle(x, y, size, darker(colour, 0.18)),
            circle(x - size * 0.25, y - size * 0.25, size * 0.7, colour),
          ];
    }),
  );
  const ground = polygon(
    [left, level, left + width, level - width * climb, left + width, 600, left, 600],
    mix('#443848', '#b89cb4', haze),
  );
  return place(0, 0, [ground, crowns]);
}

function slopes(): Art {
  const road = [-10, 446, 90, 444, 200, 436, 300, 440];
  return [
    spur([250, 408, 660, 60], 0.27, 7, 0.42),
    spur([-10, 408, 400, 40], 0.03, 9, 0.24),
    curve(road, '#e8d0b0', 17),
    curve(road, '#686080', 13),
    doubleDecker(96, 447, 78, { flip: mirrored('bus'), route: '25' }),
    spur([-10, 474, 270, 120], 0.03, 19, 0),
    spur([230, 452, 440, 80], 0.22, 15, 0.06),
  ];
}

/** A run of square cells, each braced with an X. */
function lattice(x: number, y: number, columns: number, rows: number, colour: Colour): Art {
  const cell = 26;
  const braces = times(
    columns * rows,
    (index) =>
      `M${x + (index % columns) * cell} ${y + Math.floor(index / columns) * cell}h${cell}v${cell}h${-cell}Zl${cell} ${cell}m0 ${-cell}l${-cell} ${cell}`,
  );
  return [
    stroke(braces.join(''), colour, 1.8),
    stroke(`M${x} ${y}h${columns * cell}v${rows * cell}h${-columns * cell}Z`, colour, 4),
  ];
}

function millenniumCross(): Art {
  const girders = (colour: Colour): Art =>
    `<g transform="skewY(-7)">${markup([lattice(-13, -304, 1, 10, colour), lattice(-91, -226, 7, 1, colour)])}</g>`;
  return place(724, 328, [
    [12, 8].map((back) => place(back, back / 3, girders(back > 8 ? STEEL.dark : '#a898b8'))),
    part('lift', rect(-11, -150, 27, 32, '#c8302c', 2), false),
    girders(STEEL.light),
    rect(-54, -36, 116, 36, '#4c4474'),
    times(7, (index) => rect(-58 + index * 19.5, -36, 8, 36, mix(STEEL.light, STEEL.dark, index * 0.09))),
    [-1, 1].map((side) =>
      polygon(
        [side * 13 + 3, -78, side * 46 + 3, -44, side * 28 + 3, -44, side * 10 + 3, -60],
        side < 0 ? STEEL.light : '#a898b8',
      ),
    ),
    rect(-68, -46, 144, 12, linear([STEEL.light, '#a898b8'], [1, 0]), 2),
    rect(-76, -2, 160, 9, STONE.light, 2),
  ]);
}

function summit(): Art {
  const steps = times(13, (index) => {
    const [y, middle, half] = [335 + index * 7.4 + index ** 2 * 0.26, 716 - index * 5.4, 22 + index * 2.2];
    return [
      rect(middle - half, y, half * 2, 15, STONE.dark),
      rect(middle - half - 1, y, half * 2 + 2, 3.4 + index * 0.2, lighter(STONE.light)),
    ];
  });
  return [
    hill([520, 470, 570, 390, 640, 336, 760, 324, 910, 330], '#c8b050', '#48603c'),
    polygon([770, 330, 910, 336, 910, 400], CAST),
    grass([610, 346, 290, 110], 60, 13, ['#6c8038', '#d8c060', '#8c9040']),
    pine(890, 330, 96, '#2f6458'),
    flag(812, 300, 96, { flip: mirrored('flag') }),
    townHouse(850, 366, 92, '#fff0d6', count('hut-windows', 3, 1)),
    millenniumCross(),
    pine(622, 356, resized('pine', 62, 92), '#2f6458'),
    rock(650, 372, 44, '#b8a4ac'),
    rock(596, 414, 70, '#b8a4ac'),
    rock(566, 448, 62, '#a894a4'),
    gone('goat', prop('goat', 596, 382, 44, { ...ALOFT, tint: ['#ffffff', 0.6] })),
    bush(770, 384, 60, '#c8562c'),
    rock(764, 430, 76, '#a894a4'),
    bush(836, 424, 90, '#7c8c3c'),
    bush(730, 464, 56, '#e08a2c'),
    steps,
    gone('summiteer', person(722, 354, 46, { pose: 'cheer', top: '#d8302c' })),
    person(678, 424, 66, {
      pose: 'walk',
      top: recoloured('anorak', '#24489c', '#ffe070'),
      bag: '#e8503f',
      hat: 'beanie',
    }),
  ];
}

function gondola(x: number, y: number, size: number, paint: Colour, riders: number, band = true): Art {
  const glass = path('M-33 42H17Q22 54 22 72H-39Q-39 54-33 42Z', linear(['#6ca4d8', '#ffecc8']));
  const cabin = [
    stroke('M0 0Q13 4 12 16Q10 24 0 26V34', '#3c3c5c', 3.6),
    place(0, 0, rect(-11, -3, 22, 6, IRON, 3), { turn: 33 }),
    path('M10 34H30Q46 42 46 68Q46 92 34 98L14 103Z', darker(paint, 0.4)),
    path('M27 42H35Q42 52 42 68L30 72Q31 54 27 42Z', '#54689c'),
    path(
      'M-28 34H14Q27 42 27 70Q27 98 16 103H-30Q-44 98-44 70Q-44 40-28 34Z',
      linear([lighter(paint, 0.35), paint, darker(paint, 0.1)], [1, 0]),
    ),
    rect(-26, 30, 54, 6, '#4a506c', 3),
    glass,
    clip(glass, [
      times(riders, (index) =>
        person(-23 + index * 29, 101, 52, {
          pose: index ? 'stand' : 'wave',
          flip: index > 0,
          top: index ? '#7a48b0' : '#2fa08a',
          hairstyle: index ? 'long' : 'short',
        }),
      ),
      polygon([-40, 62, -24, 40, -17, 40, -40, 72], '#ffffff40'),
    ]),
    band && [rect(-42, 78, 67, 13, '#fff6e0', 3), lettering('ВОДНО', -8, 88.5, 11, darker(paint))],
    rect(-31, 102, 50, 4, IRON, 2),
  ];
  return place(x, y, cabin, { scale: size / 100 });
}

function cableCar(): Art {
  return [
    polygon([436, 420, 442, 248, 448, 248, 453, 420], linear([STEEL.light, STEEL.dark], [1, 0])),
    foliage(444, 420, 24, 18, '#c8562c'),
    stroke('M96-10Q270 160 460 248Q490 310 520 340', '#4c4870', 1.2),
    stroke('M50-10L130 52L292 170L386 224L430 248Q470 316 510 344', IRON, 2),
    stroke('M426 251H464', '#4a506c', 5),
    gone('far-gondola', gondola(386, 224, 46, '#2c5cb0', 0, false)),
    gondola(292, 170, 84, recoloured('gondola', '#ffc83c', '#2c5cb0'), 1),
    gondola(130, 52, 176, '#d8302c', count('riders', 2, 1), part('gondola-band', true, false)),
  ];
}

function terrace(): Art {
  const ground = perspective([450, HORIZON], 600, 600);
  const floor = polygon([200, 474, 900, 466, 900, 600, 60, 600], STONE.dark);
  const flags = times(8, (row) =>
    times(20, (column) =>
      ground.level(
        [column * 72 - 170 + (row % 2) * 36, 0, row * 42],
        69,
        38,
        mix(STONE.light, '#e0a070', dice('flag', row, column).between(0, 0.6)),
      ),
    ),
  );
  const posts = times(7, (index) => 200 + index * 64);
  return [
    floor,
    clip(floor, [
      flags,
      posts.map((x) => line([x, 478, x + 70, 504], CAST, 6)),
      line([262, 501, 650, 501], CAST, 5),
      rect(0, 466, 900, 134, linear(['#48306800', '#48306838'], [1, 0])),
    ]),
    stroke('M60 560L200 440H584M60 586L200 458H584', WOOD.dark, 6),
    stroke('M60 558L200 438H584', WOOD.light, 3),
    pairs([...posts.flatMap((x) => [x, 478]), 152, 522, 96, 572]).map(([x, y]) => [
      rect(x - 5, y - 48, 10, 48, WOOD.dark, 2),
      rect(x - 5, y - 48, 5, 48, WOOD.light, 2),
    ]),
  ];
}

/** The long shadow that the low sun throws from something standing at (x, y). */
const longShadow = (x: number, y: number, length: number): Art =>
  place(x, y, ellipse(length / 2, 0, length * 0.6, 6, CAST), { turn: 16 });

function lookout(): Art {
  const telescope = [
    polygon([-18, -5, 24, -10, 24, 10, -18, 5], linear(['#ffffff', '#90b0d8'])),
    rect(20, -12, 8, 24, '#24489c', 2),
    rect(-25, -3, 8, 6, IRON),
  ];
  const staff = line([0, -14, 6, 50], WOOD.dark, 4);
  return [
    pairs([250, 512, 300, 510, 420, 496, 190, 574]).map(([x, y]) => longShadow(x, y, 76)),
    path('M288 510L297 500V446H303V500L312 510Z', IRON),
    place(300, 444, telescope, { flip: mirrored('telescope') }),
    person(250, 512, 84, { pose: 'hold', top: '#ffc83c', hat: 'cap', hatColour: '#2c4a8c' }),
    gone('pigeon', pigeon(360, 437, 36, false, '#e8e8f4')),
    person(420, 496, 96, {
      pose: 'point',
      flip: mirrored('guide', true),
      top: '#2fa08a',
      bag: '#d8302c',
      hairstyle: 'curly',
    }),
    person(190, 574, 112, {
      pose: 'hold',
      top: '#d83a5c',
      bag: part('rucksack', '#2c4a8c', false),
      hairstyle: 'ponytail',
      hair: '#2c2430',
      holding: part('staff', staff, false),
    }),
    prop('turtle', 276, 574, 46, { flip: mirrored('tortoise'), tint: ['#6c5020', 0.35] }),
  ];
}

function signpost(): Art {
  const board = (y: number, words: string, flip: boolean): Art => [
    place(0, y, polygon([-36, -11, 30, -11, 42, 0, 30, 11, -36, 11], '#ffe8b0'), { flip }),
    lettering(words, 0, y + 5, 13, '#5a3420'),
  ];
  return place(516, 488, [
    longShadow(0, 0, 60),
    rect(-4, -108, 8, 108, WOOD.base, 2),
    board(-92, '1066 м', false),
    count('signs', board(-66, 'МАТКА', true), false),
  ]);
}

function picnicTable(): Art {
  return place(430, 584, [
    longShadow(-20, -4, 120),
    person(-68, -26, 98, {
      pose: 'sit',
      top: '#4c68a8',
      hair: '#d0ccd0',
      hat: part('sun-hat', 'sun', false),
      hatColour: '#e8c878',
    }),
    stroke('M-82 0V-24H-56V0M-28 0L-18-38M44 0L34-38', WOOD.dark, 6),
    polygon([-34, -56, 44, -56, 54, -40, -44, -40], '#fff6e0'),
    rect(-44, -40, 98, 13, '#c8302c'),
    times(7, (index) => rect(-41 + index * 14, -40, 7, 13, '#f8d8c8')),
    prop(swapped('lunch', 'bread', 'watermelon'), -12, -45, 30),
    gone('teapot', prop('teapot', 26, -45, 36, { tint: ['#2c5cb0', 0.7] })),
  ]);
}

function stall(): Art {
  const jar = (x: number): Art => [
    rect(x, -63, 19, 25, '#e04a1c', 4),
    rect(x + 1, -67, 17, 5, '#fff6e0', 1),
    rect(x + 3, -59, 3, 15, '#ffa868', 1.5),
  ];
  return place(816, 560, [
    longShadow(-20, 0, 110),
    rect(-62, -128, 140, 92, linear(['#402c40', '#8c5840'])),
    person(2, -20, 92, { flip: true, top: '#fff0d0', hair: '#2c2430' }),
    stroke('M-62 0V-130M76 0V-130', WOOD.base, 7),
    polygon([-82, -122, -56, -156, 90, -156, 90, -122], TILES.base),
    times(11, (index) => line([-74 + index * 16, -123, -52 + index * 14, -155], TILES.dark, 2)),
    pepperString(-42, -120, 4),
    count('strings', pepperString(46, -120, 4), false),
    [-56, -34].map(jar),
    count('jars', [22, 44].map(jar), false),
    rect(-66, -38, 148, 38, WOOD.base),
    rect(-70, -40, 156, 6, WOOD.light, 2),
    lettering(part('label', 'АЈВАР', 'ПИНЏУР'), 0, -10, 21, '#fff0d0'),
  ]);
}

/** Autumn's ritual: peppers roast on a tin stove while the pot is stirred. */
function ajvarMaking(): Art {
  const stove = [
    longShadow(-10, 0, 100),
    stroke('M-36 0V-12M36 0V-12M36-44V-96H46', '#4a4860', 7),
    rect(-44, -44, 88, 34, linear(['#787088', '#403c58'], [1, 0]), 3),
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
  return [
    longShadow(584, 556, 80),
    person(584, 556, 108, {
      pose: 'hold',
      dress: true,
      top: recoloured('apron', '#6a3c88', '#ffe8c0'),
      hairstyle: 'bun',
      hair: '#d0ccd0',
      glasses: true,
      holding: line([-4, -14, 22, -8], WOOD.light, 4),
    }),
    place(654, 570, stove),
    gone('crate', pepperCrate(540, 590, 56)),
    pepperCrate(744, 592, 56),
  ];
}

function frame(): Art {
  return [
    spruce(6, 650, 300, '#1c3c44'),
    spruce(70, 680, 180, '#204448'),
    foliage(890, 604, 80, 36, '#5c2830'),
    stroke('M910 170Q870 150 826 152', '#4e3430', 6),
    gone('squirrel', prop('chipmunk', 850, 152, 44, ALOFT)),
    foliage(906, 90, 42, 76, '#7c3028'),
    foliage(866, 8, 76, 46, '#a8482c'),
    scatter(
      'fallen',
      30,
      [160, 500, 600, 100],
      (x, y, random) => y > 586 && leaf(x, y, 12, random.between(40, 140), random.pick(AUTUMN)),
    ),
  ];
}

export default {
  square: { x: 340, y: 20, side: 560 },
  light: '#ffd8a0',
  shade: '#382858',
  draw: () => [
    distance(),
    paraglider(340, 84),
    flock(450, 62, count('flock', 4, 1), '#2c2c5c'),
    city(),
    slopes(),
    cableCar(),
    summit(),
    terrace(),
    signpost(),
    lookout(),
    stall(),
    picnicTable(),
    ajvarMaking(),
    frame(),
  ],
} satisfies Picture;
