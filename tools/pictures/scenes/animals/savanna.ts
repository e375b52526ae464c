import {
  alpha,
  blob,
  bush,
  circle,
  clip,
  count,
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
  reflection,
  resized,
  rings,
  ripples,
  rock,
  scatter,
  shadow,
  SKINS,
  sky,
  stroke,
  swimmer,
  times,
  tones,
  tuft,
  type Art,
  type Colour,
  type Picture,
} from '../../kit';

const BARK = tones('#54382f');
const INK = '#28243c';
const CAST = alpha('#1c4050', 0.26);
const ALOFT = { shadow: false };
const RIVER =
  'M418 290Q350 298 392 310Q440 322 372 338Q300 358 372 388Q400 404 330 430Q226 466 268 520Q300 560 290 610H880Q860 530 740 504Q600 486 560 440Q540 408 470 384Q404 362 452 340Q496 320 420 306Q384 298 432 290Z';

/** A body with a sunlit rim at its upper left, markings, and a shaded underside. */
function modelled(outline: string, coat: Colour, markings?: Art): Art {
  const body = path(outline, lighter(coat, 0.5));
  const underside = linear([[0.25, alpha('#302860', 0)], alpha('#302860', 0.34)]);
  return [body, clip(body, [place(2.5, 3, path(outline, coat)), markings, path(outline, underside)])];
}

function thunderhead(x: number, y: number, width: number): Art {
  const billows = ['#fff4dc', '#c8cce8', '#8898c8'].map((colour, layer) =>
    times(11, (index) => {
      const random = dice('billow', x, layer, index);
      const radius = (17 - Math.abs(index - 4.5) * 2.1 - layer * 1.6) * random.between(0.75, 1.15);
      return circle(index * 9 - 45 + layer * 2, layer * 2.5 - radius * (1.2 - layer * 0.4), radius, colour);
    }),
  );
  return place(x, y, clip(rect(-70, -60, 140, 60, INK), billows), { scale: width / 100 });
}

function clearingStorm(): Art {
  return [
    sky(['#27508c', '#3c88bc', '#90d0dc', '#fff0c4'], 290),
    glow(0, 190, 330, '#fff4c8', 0.8),
    ['#f06868', '#ffb858', '#fff080', '#78d890', '#6898f0', '#9870d8'].map((colour, band) =>
      stroke(
        `M${96 + band * 6} 290a${250 - band * 6} ${250 - band * 6} 0 0 1 ${500 - band * 12} 0`,
        alpha(colour, 0.58),
        6.2,
      ),
    ),
    polygon([606, 170, 900, 170, 900, 284, 570, 284], linear(['#6878b0c0', '#6878b020'])),
    times(9, (index) =>
      polygon(
        [650 + index * 28, 170, 668 + index * 28, 170, 640 + index * 28, 284, 618 + index * 28, 284],
        linear(['#7088c090', '#7088c010']),
      ),
    ),
    thunderhead(770, 180, 360),
    thunderhead(70, 116, 170),
    gone('cloud', thunderhead(474, 44, 86)),
    flock(120, 34, count('storks', 4, 1), '#fff6e0'),
    prop('eagle', 290, 128, 50, { ...ALOFT, flip: mirrored('eagle', true) }),
  ];
}

function kilimanjaro(): Art {
  const peak = path(
    'M110 290Q270 236 348 150Q358 136 378 139L402 134L440 138Q458 142 472 158Q520 208 580 226L606 214L630 232Q700 270 800 290Z',
    linear(['#6c6cb4', '#8494c8', '#b4d0cc']),
  );
  return [
    peak,
    clip(peak, [
      path(
        'M300 120H520V182L478 172L482 198L452 174L446 206L426 176L412 198L400 172L378 202L378 174L346 192L352 170L300 186Z',
        '#fffaf0',
      ),
      path('M420 130L428 168L416 196L452 232L440 290H820V130Z', alpha('#383c88', 0.26)),
      [
        'M378 196L322 250L300 284L346 250Z',
        'M404 196L384 244L392 280L400 240Z',
        'M480 200L516 250L570 280L526 240Z',
      ].map((gully) => path(gully, alpha('#383c88', 0.18))),
    ]),
    pairs([300, 238, 350, 246, 530, 252]).map(([x, y]) =>
      ellipse(x, y, 100, 6, radial(['#ffffffc0', '#ffffff00'])),
    ),
    hill([0, 268, 130, 262, 300, 280, 600, 278, 780, 264, 900, 268], '#84b4a8'),
  ];
}

/** The flat, layered crown of an umbrella thorn. */
function canopy(x: number, y: number, width: number, colour: Colour): Art {
  const random = dice('canopy', x, y);
  const layer = (rise: number, share: number, fill: Colour): Art =>
    times(22, (index) => {
      const across = (index / 21 - 0.5) * share;
      const top = rise + across ** 2 * 22 + random.between(-1.6, 1.6);
      return ellipse(
        across * 90 + (1 - share) * 16,
        top,
        random.between(5, 10),
        random.between(2.4, 4.4),
        fill,
      );
    });
  const sprigs = times(Math.floor(width / 4), () =>
    ellipse(
      random.between(-38, 42),
      random.between(-8, 2),
      330 / width,
      130 / width,
      mix(colour, '#f0d060', random.between(0.1, 0.45)),
    ),
  );
  const layers = [
    ellipse(0, 1, 46, 5, darker(colour)),
    layer(-1, 1, darker(colour)),
    layer(-5, 0.86, colour),
    layer(-9, 0.56, mix(colour, '#ffd060', 0.3)),
  ];
  return place(x, y, [layers, sprigs], { scale: width / 100 });
}

function thornTree(x: number, y: number, height: number, colour: Colour): Art {
  const limbs = stroke('M0 0Q3-30-2-44L-34-84M-2-44L6-86M1-32Q20-56 40-82', darker(colour, 0.3), 5);
  return [place(x, y, limbs, { scale: height / 100 }), canopy(x, y - height * 0.88, height * 1.4, colour)];
}

function plain(): Art {
  const farAway = { tint: ['#48586c', 0.85], shadow: false } as const;
  return [
    hill([0, 288, 450, 286, 900, 288], '#f0e088', '#6c9c3c'),
    scatter('swathes', 60, [0, 296, 900, 200], (x, y, random) =>
      ellipse(
        x,
        y,
        random.between(40, 110),
        (y - 270) / random.between(14, 26),
        random.pick(['#fff0a070', '#4c8c4c40', '#e8b85050']),
      ),
    ),
    [470, 506, 730, 880].map((x, index) => thornTree(x, 292, 18 + (index % 3) * 5, '#6c9c80')),
    gone('far-tree', thornTree(596, 300, 46, '#3c7050')),
    thornTree(338, 304, resized('thorn-tree', 34, 52), '#3c7050'),
    scatter('herd', 4, [740, 296, 60, 10], (x, y) => prop('water-buffalo', x, y, 17, farAway)),
    path(
      'M-10 432Q130 416 230 384Q300 360 250 336Q330 356 262 402Q180 452-10 488Z',
      linear(['#e8a868', '#c86c40']),
    ),
    stroke('M-10 452Q150 428 240 388M-10 470Q160 440 252 396', alpha('#8c4430', 0.35), 3),
    grass([500, 330, 400, 190], 120, 19, ['#88a840', '#e8d874', '#5c9044']),
    scatter('stones', 14, [0, 476, 150, 10], (x, y, random) =>
      rock(x, y - x * 0.2 + 10, random.between(7, 14), '#c8a088'),
    ),
    grass([0, 350, 220, 40], 26, 14, ['#88a840', '#e8d874']),
    grass([0, 480, 280, 120], 50, 20, ['#88a840', '#c8c860', '#4c8040']),
  ];
}

function river(): Art {
  const water = path(RIVER, linear(['#e0f4ec', [0.25, '#78ccdc'], [0.6, '#3098bc'], '#1c588c']));
  return [
    place(-9, -1, path(RIVER, '#e0b070')),
    place(12, -3, path(RIVER, '#b87c50')),
    water,
    clip(water, [
      ellipse(600, 520, 150, 26, radial(['#e8f8ff70', '#e8f8ff00'])),
      ripples([260, 380, 600, 220], 46),
    ]),
    rock(322, 424, 30, '#a8908c'),
    bush(628, 462, 46, '#4c9050'),
    gone('bush', bush(206, 484, 54, '#2c7048')),
  ];
}

function baobab(): Art {
  return place(250, 318, [
    polygon([-26, 0, 26, 0, 100, 10, 40, 13], CAST),
    modelled(
      'M-26 0Q-16-30-18-62L-44-86L-40-90L-12-74L-14-102H-8L2-76L22-100L26-96L16-72L46-84L48-79L18-58Q16-28 27 0Z',
      '#b07c60',
      path('M4-110Q10-50 6 0H60V-110Z', CAST),
    ),
    part('baobab-crown', canopy(-44, -88, 56, '#3c7444'), false),
    canopy(48, -84, 46, '#3c7444'),
    canopy(-10, -104, 50, '#4c8448'),
    canopy(26, -100, 44, '#5c9048'),
  ]);
}

function jeep(): Art {
  const paint = recoloured('jeep', '#1c6c78', '#fff0d0');
  const wheel = (x: number): Art => [
    circle(x, -11, 12, INK),
    circle(x, -11, 6, '#d8b890'),
    circle(x, -11, 2, INK),
  ];
  return place(
    150,
    432,
    [
      scatter('dust', 9, [-100, -20, 44, 16], (x, y, random) =>
        circle(x, y, random.between(6, 12), '#ffe8b070'),
      ),
      ellipse(14, 1, 66, 6, CAST),
      person(-28, -27, 52, { pose: 'sit', top: '#fff6e0', hairstyle: 'ponytail' }),
      person(2, -26, 52, { pose: 'sit', top: '#d8503c', skin: SKINS.deep, hair: INK }),
      stroke('M-46-34V-70M-13-34V-70M26-36L18-70', INK, 2.2),
      rect(-51, -75, 76, 7, '#fff0d0', 3),
      part('luggage', [rect(-42, -89, 30, 14, '#8c3030', 3), rect(-9, -86, 22, 11, '#34506c', 5)], false),
      part('spare-wheel', rect(-60, -42, 12, 26, INK, 5), false),
      path('M-49-12V-36H48Q54-36 54-28V-12Z', paint),
      rect(-49, -36, 100, 4, lighter(paint, 0.3), 2),
      stroke('M-13-32V-17H13V-32', darker(paint), 1.3),
      circle(52, -28, 3.5, '#ffe890'),
      rect(-52, -15, 110, 4, INK, 2),
      [-30, 32].map(wheel),
    ],
    { turn: -9, scale: 1.1 },
  );
}

/** A weathered block, whose outline runs clockwise from its lower left corner. */
function boulder(outline: readonly number[]): Art {
  const corners = pairs(outline);
  const mean = (axis: 0 | 1): number =>
    corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length;
  const [x, y] = [mean(0), mean(1)];
  const body = polygon(outline, linear(['#b8a0a0', '#70648c']));
  const faces = [
    polygon(
      [x - 120, y - 120, x - 22, y - 120, x - 10, y - 14, x - 20, y + 10, x - 6, y + 120, x - 120, y + 120],
      alpha('#383460', 0.3),
    ),
    polygon(
      [x - 120, y - 40, x - 10, y - 14, x + 24, y - 20, x + 120, y - 4, x + 120, y - 120, x - 120, y - 120],
      alpha('#ffe8b8', 0.42),
    ),
    scatter('pits', 12, [x - 50, y - 10, 100, 60], (left, top, random) =>
      line([left, top, left + random.between(4, 14), top + 1], alpha('#383460', 0.3), 1.6),
    ),
  ];
  return [place(-2, 3, polygon(outline, CAST)), body, clip(body, faces)];
}

/** Turned three quarters to the left. */
function lionHead(coat: Colour): Art {
  const mane = tones('#9c4c24');
  const ruff = (radius: number, colour: Colour): Art => [
    circle(3, 1, radius, colour),
    times(11, (index) =>
      place(
        3,
        1,
        path(`M-9 ${3 - radius}Q-7 ${-radius - 7} 6 ${-radius - 6}Q4 ${-radius} 9 ${4 - radius}Z`, colour),
        { turn: index * 33 + radius },
      ),
    ),
  ];
  return [
    path('M-18 12Q-14 34 2 34Q20 30 24 12Z', mane.dark),
    ruff(23, mane.dark),
    ruff(18, mane.base),
    [-13, 10].map((x) => [circle(x, -15, 5.5, coat), circle(x, -15, 2.8, mane.dark)]),
    path('M-17-6Q-16-17-3-17Q13-17 13-2Q12 12-4 17Q-20 18-21 7Z', linear([lighter(coat), coat])),
    ellipse(-10, 14, 6.5, 4.5, '#f4dcb0'),
    ellipse(-11, 8, 11, 6.5, '#fcecc8'),
    path('M-18 2H-8Q-9 7-13 8Q-17 7-18 2Z', '#6a4030'),
    stroke('M-13 8V10Q-7 14-3 9M-13 10Q-17 13-20 9', '#6a4030', 1),
    [-13, 1].map((x) => [circle(x, -5, 2.1, INK), circle(x - 0.6, -5.7, 0.7, '#ffffff')]),
  ];
}

/** On the prowl, facing right. Released seeds depend on the circle round it, so its reach must stay as it is. */
function leopard(x: number, y: number): Art {
  const coat = tones('#f0b444');
  const spots = [-22, -12, -17, -17, -16, -8, -9, -13, -3, -18, -2, -8, 5, -14, 11, -7, -20, -3];
  return place(x, y - 12.6, [
    stroke('M-23-14Q-33-16-29-28', coat.base, 4.2),
    circle(-29, -28, 2.6, '#5c3420'),
    stroke('M-14-4L-12 5L-10 11H-7M9-4L7 11H10', coat.dark, 5),
    stroke('M-20-6L-18 3L-20 8L-18 11H-16M15-6L17 10H19.5', coat.base, 5.5),
    path('M-22 0Q-32-22-14-22Q0-19 12-23L22-16L19-2Q8 2-4-2Q-12-5-15 1Z', linear([coat.light, coat.base])),
    pairs(spots).map(([left, top]) => [
      circle(left, top, 2.5, '#5c3420'),
      circle(left + 0.5, top, 1.1, coat.dark),
    ]),
    [14.5, 25].map((left) => [circle(left, -34.4, 3.8, coat.base), circle(left, -34.4, 1.8, '#5c3420')]),
    ellipse(21, -26, 11, 10, coat.light),
    ellipse(25, -21.5, 7, 4.5, '#fcecc8'),
    path('M23-25H29L26-21.5Z', '#6a4030'),
    [19, 28].map((left) => circle(left, -28.5, 1.5, INK)),
    [13, 15, 22].map((left, index) => circle(left, index === 1 ? -22 : -27 - index * 3, 1, '#5c3420')),
  ]);
}

function lion(): Art {
  const coat = tones('#eca830');
  const tip = part('lion-tail', -44, 18);
  return place(786, 196, [
    stroke(`M52-10Q76-8 70 ${tip}`, coat.dark, 5),
    ellipse(70, tip, 5, 8, '#6a4030'),
    path('M-20 0V-36Q14-40 36-34Q60-30 58 0Z', coat.base),
    path('M20 0Q16-26 38-26Q56-22 56 0Z', coat.dark),
    stroke('M40-4H16M-14-5H-44', coat.dark, 10),
    stroke('M0-4H-30', coat.light, 10),
    place(-20, -38, lionHead(coat.base)),
  ]);
}

function kopje(): Art {
  const rocks = [
    boulder([790, 330, 784, 250, 812, 212, 880, 204, 920, 230, 920, 350]),
    boulder([764, 234, 716, 208, 722, 196, 846, 195, 872, 212, 858, 240, 812, 246]),
    boulder([732, 358, 728, 304, 756, 278, 802, 278, 828, 304, 830, 364]),
    bush(862, 306, 52, '#3c8048'),
    boulder([816, 372, 820, 326, 852, 298, 910, 304, 920, 372]),
    boulder([694, 370, 698, 346, 718, 332, 746, 340, 760, 372]),
    lion(),
    gone('monkey', prop('monkey', 766, 280, 46, ALOFT)),
    bush(870, 380, 56, '#4c9050'),
  ];
  return [ellipse(110, 352, 130, 11, CAST), place(780, 26, rocks, { flip: true, scale: 0.86 })];
}

function weaverNest(x: number, y: number, drop: number): Art {
  return place(x, y + drop, [
    line([0, -drop, 0, 0], BARK.dark, 1.6),
    path('M0-4C4 6 14 10 13 22C11 36-13 36-13 22C-13 10-4 6 0-4Z', '#8c5c2c'),
    stroke('M-7 11Q0 15 8 11M-11 18Q0 22 11 17', '#d8a04c', 1.4),
    circle(2, 25, 4.6, INK),
  ]);
}

function acacia(): Art {
  const leaves = '#2c6440';
  const thorn = [
    gone('lone-nest', weaverNest(166, 90, 22)),
    count('nests', weaverNest(398, 84, 24), false),
    weaverNest(236, 90, 8),
    stroke('M88 198Q126 150 124 70M170 170Q200 120 190 70M270 116Q280 90 270 60', BARK.dark, 6),
    path(
      'M88 474Q112 400 104 320Q98 240 50 170L-4 126V110L62 156Q96 196 118 246Q140 180 196 142L330 82L334 88L204 154Q150 200 140 290Q134 400 162 474Q126 482 88 474Z',
      BARK.base,
    ),
    stroke('M156 468Q130 390 136 290Q146 198 202 151L300 103', '#b8844c', 4),
    stroke('M112 460Q122 390 116 340M124 320V280M104 250L88 214', BARK.dark, 2.5),
    path('M138 266Q190 240 252 246V252Q200 254 136 286Z', BARK.base),
    gone('leopard', leopard(203.4, 249.5)),
    canopy(90, 70, 240, darker(leaves, 0.15)),
    canopy(320, 78, 220, leaves),
    canopy(190, 88, 170, darker(leaves, 0.1)),
    canopy(180, 36, 330, leaves),
    [92, 124, 160].map((x) => tuft(x, 482, 30, '#3c7040')),
  ];
  return [ellipse(860, 480, 130, 22, CAST), place(964, 0, thorn, { flip: true })];
}

function giraffe(
  x: number,
  y: number,
  scale: number,
  { flip = false, horns = true, patched = true } = {},
): Art {
  const patches = times(150, (index) => {
    const random = dice('patch', index);
    const [column, row] = [index % 10, Math.floor(index / 10)];
    const corners = times(6, (corner) =>
      [Math.cos(corner * 1.05), Math.sin(corner * 1.05)].map((reach) => reach * random.between(4.6, 7.6)),
    );
    return place(-62 + column * 15 + (row % 2) * 7, -250 + row * 13, polygon(corners.flat(), '#9c4820'));
  });
  const animal = [
    stroke('M-34-108L-30-58L-24-2M14-110L8-56L4-2', '#b87c38', 8),
    stroke('M-52-132Q-68-116-66-86', '#b87c38', 3),
    leaf(-66, -90, 22, 180, INK),
    stroke('M8-168Q40-218 55-272', '#6c3420', 6),
    horns && [
      stroke('M66-280L62-298M74-280L73-299', '#b87c38', 4),
      circle(62, -299, 4, INK),
      circle(73, -300, 4, INK),
    ],
    modelled(
      'M-52 0L-54-50L-58-62L-52-92Q-66-126-44-142Q-10-150 14-172Q44-220 58-272Q66-288 80-280L106-262Q112-250 100-248L76-254Q62-200 46-150Q48-122 36-102L33-56L32 0H23L22-56L17-100Q-4-96-26-104L-44-60L-44 0Z',
      '#ffcc64',
      [patched && patches, circle(106, -254, 11, '#c88c54'), rect(-60, -7, 100, 7, INK)],
    ),
    leaf(63, -273, 22, -68, '#f0b050'),
    circle(79, -270, 3, INK),
    circle(80, -271, 1, '#ffffff'),
    stroke('M92-254Q97-251 103-253', '#6c3420', 1.2),
  ];
  return [ellipse(x + 30 * scale, y, 84 * scale, 8 * scale, CAST), place(x, y, animal, { scale, flip })];
}

function zebra(x: number, y: number, scale: number, { flip = false, striped = true } = {}): Art {
  const stripes = [
    times(8, (index) =>
      path(
        `M${-38 + index * 7.5}-60q${index - 1} 14 ${index * 0.6 - 1} 30q5-16 ${5.5 - index * 0.6}-30Z`,
        INK,
      ),
    ),
    times(4, (index) => line([14 + index * 4, -58 - index * 6, 32 + index * 3, -42 - index * 8], INK, 2.6)),
    times(4, (index) => line([-40, -6 - index * 6, 30, -6 - index * 6], INK, 2)),
  ];
  const animal = [
    stroke('M-22-32L-18-16L-20-1M12-32L9-1', '#78788c', 5),
    stroke('M-35-50Q-44-42-42-26M11-58Q20-66 27-80', INK, 4.5),
    leaf(32, -76, 14, -6, '#fff8ec'),
    modelled(
      'M-34 0L-36-18L-33-30Q-44-54-24-57L12-56Q22-64 28-78L38-80L56-58Q58-50 50-50L36-59Q32-44 26-34L24 0H18L15-30Q-4-26-20-32L-29-17L-28 0Z',
      '#fffaf0',
      [striped && stripes, circle(55, -53, 8, INK)],
    ),
    circle(41, -69, 1.8, INK),
  ];
  return [ellipse(x + 12 * scale, y, 50 * scale, 4 * scale, CAST), place(x, y, animal, { scale, flip })];
}

function grazers(): Art {
  return [
    count('zebras', zebra(500, 328, 0.46), false),
    zebra(572, 338, 0.5, { flip: mirrored('foal', true) }),
    zebra(604, 412, 0.8, { striped: part('stripes', true, false) }),
    giraffe(700, 466, 1.04, { flip: true, horns: part('horns', true, false) }),
    gone('oxpecker', prop('bird', 724, 318, 32, { ...ALOFT, tint: ['#2060c8', 0.6] })),
    giraffe(790, 500, 0.44, { patched: part('patches', true, false) }),
  ];
}

function elephant(
  x: number,
  y: number,
  scale: number,
  { flip = false, raised = true, tusk = false, ear = 1 } = {},
): Art {
  const hide = tones('#9c98b4');
  const trunk = raised
    ? 'Q114-128 116-108Q122-92 134-100Q146-112 140-146L153-149Q166-100 142-80Q116-66 98-88'
    : 'Q114-126 116-96Q116-56 130-36L119-28Q98-50 94-86';
  const wrinkles = stroke(
    'M-90-30q10 5 22 0M-90-22q10 5 22 0M15-30q12 5 24 0M15-22q12 5 24 0M-58-54Q-48-76-56-96M8-50Q2-66 6-80',
    hide.dark,
    1.6,
  );
  const flap = 'M2-2Q-30-28-56-2Q-68 24-46 44Q-36 70-16 64Q8 40 2-2Z';
  const animal = [
    path('M-62-70L-50 0H-24L-28-70ZM30-70L46 0H72L60-80Z', darker(hide.base, 0.36)),
    stroke('M-98-104Q-114-84-110-56', hide.dark, 4),
    leaf(-110, -60, 18, 180, INK),
    modelled(
      'M-96 0Q-90-30-98-62Q-112-128-50-140Q-10-136 20-146Q64-150 66-90Q60-66 44-56L42 0H12L8-50Q-24-42-58-54L-66 0Z',
      hide.base,
      wrinkles,
    ),
    modelled(
      `M36-140Q66-168 98-144${trunk}Q88-76 72-80Q36-90 36-140Z`,
      hide.light,
      stroke('M106-112l9-3M108-102l9-3M76-92q8 5 14-1', hide.dark, 1.5),
    ),
    place(
      60,
      -140,
      [
        place(-3, 5, path(flap, CAST)),
        modelled(flap, hide.base, path('M-6 6Q-30-12-46 6Q-52 24-36 38Q-28 56-18 52Q-2 34-6 6Z', '#c8a0b4')),
      ],
      { scale: ear },
    ),
    tusk && path('M91-99Q104-70 136-68Q100-52 80-90Z', '#fffbe8'),
    circle(88, -120, 4.2, INK),
    circle(89, -121.5, 1.4, '#ffffff'),
  ];
  const wake = [ellipse(0, 8, 92, 16, CAST), [-80, -36, 28, 58].map((leg) => rings(leg, 0, 52))];
  return place(x, y, [wake, animal], { scale, flip });
}

function elephants(): Art {
  const spray = times(34, (index) => {
    const [random, along] = [dice('spray', index), index / 33];
    return circle(
      510 + along * 48 + random.between(-9, 9) * along,
      342 - along * 50 + along ** 2 * 136,
      random.between(1.5, 3.6),
      '#e8fcff',
    );
  });
  return [
    elephant(366, 492, 0.98, { tusk: part('tusk', true, false), ear: resized('ear', 1, 0.6) }),
    gone('egret', prop('goose', 316, 360, 40, { ...ALOFT, flip: true })),
    elephant(566, 502, 0.5, { flip: true, raised: false }),
    spray,
  ];
}

function hippo(x: number, y: number, scale: number, yawning: boolean): Art {
  const hide = '#946c8c';
  const jaw = [
    modelled('M4 2Q-20 4-44 0Q-52-22-34-22Q-16-18 4-24Z', hide),
    yawning && rect(-40, 0, 5, 8, '#fffbe8', 2),
    ellipse(-36, -15, 3, 2, INK),
  ];
  const animal = [
    modelled('M-6 0Q10-36 44-30Q68-26 74 0Z', darker(hide, 0.12)),
    yawning && polygon([-8, -6, -40, -42, -44, -20, -54, -6], '#e86878'),
    path('M-58 0Q-60-10-48-9H0V0Z', '#c898a8'),
    circle(8, -36, 5, darker(hide)),
    modelled('M-18 0Q-22-38 0-34Q18-30 18 0Z', hide),
    place(-12, -7, jaw, { turn: yawning ? 48 : 0 }),
    circle(-4, -25, 4.4, '#ffffff'),
    circle(-5, -25, 2.4, INK),
  ];
  const afloat = place(x, y, animal, { scale });
  return [reflection(y, afloat), rings(x + 8 * scale, y, 150 * scale), afloat];
}

function crocodile(): Art {
  const hide = tones('#6ca040');
  const jaw = part('jaws', -24, 0);
  return place(394, 570, [
    ellipse(0, 3, 76, 6, '#1c5c5c50'),
    rings(0, 0, 150),
    times(6, (index) =>
      polygon(
        [index * 12 - 6, -8 + index, index * 12 + 1, -23 + index * 2, index * 12 + 8, -6 + index],
        hide.dark,
      ),
    ),
    path('M-34 0Q-32-20-14-14Q40-16 84 0Z', hide.base),
    path('M-30 1H-74Q-78-5-70-5H-30Z', '#c8c878'),
    place(
      -28,
      -4,
      [
        path('M4 0H-46Q-52-12-40-10Q-16-8 0-14Z', hide.base),
        path('M-42 0l3 5l3-5l3 5l3-5l3 5l3-5l3 5l3-5Z', '#fffaf0'),
      ],
      { turn: -jaw },
    ),
    circle(-22, -18, 7, hide.base),
    circle(-23, -19, 4, '#ffe890'),
    ellipse(-24, -19, 1.3, 3, INK),
    path('M-32 0Q-10-8 84 0Z', hide.dark),
    stroke('M0-8h8m8 1h8m8 1h8', hide.light, 2),
  ]);
}

function bathers(): Art {
  const wading = { sunk: 0.08 };
  return [
    hippo(650, 546, 0.9, part('yawn', true, false)),
    count('hippos', hippo(600, 580, 0.5, false), false),
    crocodile(),
    swimmer('flamingo', 800, 580, 78, { ...wading, flip: mirrored('flamingo') }),
    count('flamingos', swimmer('flamingo', 748, 566, 64, wading), false),
    rings(520, 548, 56),
    rock(520, 550, 44, '#a8908c'),
    gone('turtle', prop('turtle', 518, 529, 34, ALOFT)),
    reeds(262, 512, 64, count('reeds', 5, 2), '#3c7c44'),
  ];
}

function meerkat(x: number, y: number, height: number, flip: boolean): Art {
  const body = [
    stroke('M6-3Q20-2 24-12', '#7c5038', 3),
    path('M-9 0Q-13-18-6-38H6Q13-16 10 0Z', '#a87c54'),
    ellipse(-2.5, -17, 5.5, 14, '#f8e4bc'),
    stroke('M-7-31L-10-22M3-31L-1-21M-12 0h7M1 0h7', '#7c5038', 3),
    circle(7, -46, 3, INK),
    path('M-15-42Q-8-53 1-52Q10-50 8-41Q4-34-4-36Z', '#e8cca0'),
    ellipse(-3, -45, 3.2, 2.6, '#54342c'),
    circle(-3.6, -45.6, 0.9, '#ffffff'),
    circle(-14.5, -42, 1.8, INK),
  ];
  return [shadow(x, y, height * 0.6), place(x, y, body, { scale: height / 52, flip })];
}

function termiteMound(): Art {
  const spire = part('spire', 'L22-74Q30-92 36-70', 'L24-38');
  const mound = path(
    `M-50 0Q-36-24-32-62Q-26-80-19-58L-12-108Q-2-130 6-104L16-46${spire}Q38-24 54 0Q0 10-50 0Z`,
    '#c46438',
  );
  return place(56, 574, [
    mound,
    clip(mound, [
      path('M60-130H-2Q-4-50 10 10H60Z', CAST),
      stroke('M-11-104L-17-58M-31-62Q-34-24-47 0', '#ec9850', 5),
    ]),
    ellipse(-2, -18, 7, 9, INK),
    ellipse(-4, -70, 3, 4, INK),
  ]);
}

function foreground(): Art {
  return [
    termiteMound(),
    blob([112, 584, 136, 556, 190, 548, 246, 562, 270, 588, 190, 596], linear(['#e8a45c', '#a85c38'])),
    ellipse(224, 575, 17, 7, INK),
    meerkat(180, 562, 72, mirrored('sentry', true)),
    meerkat(138, 574, 56, true),
    count('meerkats', meerkat(226, 577, 48, false), false),
  ];
}

function frame(): Art {
  const aloe = (x: number, y: number): Art => [
    times(3, (index) =>
      place(
        x,
        y,
        [
          line([0, 0, 0, -90], '#1c4840', 3),
          path('M0-122Q11-96 6-86H-6Q-11-96 0-122Z', linear(['#e83c2c', '#ffc040'])),
        ],
        { turn: index * 17 - 20 },
      ),
    ),
    times(7, (index) =>
      place(x, y, path('M-9 0Q-8-40 0-72Q8-40 9 0Z', index % 2 ? '#205848' : '#163c3c'), {
        turn: index * 24 - 72,
      }),
    ),
  ];
  return [
    foliage(900, 540, 60, 50, '#205040'),
    aloe(874, 620),
    foliage(10, 600, 90, 44, '#1c483c'),
    grass([0, 606, 330, 6], 40, 30, ['#163c3c', '#205040']),
  ];
}

export default {
  square: { x: 290, y: 20, side: 560 },
  light: '#fff0c0',
  shade: '#1c3850',
  draw: () => [
    clearingStorm(),
    kilimanjaro(),
    plain(),
    river(),
    baobab(),
    kopje(),
    jeep(),
    acacia(),
    grazers(),
    elephants(),
    bathers(),
    foreground(),
    frame(),
  ],
} satisfies Picture;
