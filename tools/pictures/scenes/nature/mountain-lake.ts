import {
  alpha,
  blob,
  bush,
  circle,
  clip,
  cloud,
  count,
  curve,
  ellipse,
  fade,
  fern,
  flock,
  flower,
  glow,
  gone,
  grass,
  line,
  linear,
  mirrored,
  mix,
  part,
  path,
  person,
  place,
  polygon,
  prop,
  recoloured,
  rect,
  reflection,
  resized,
  rings,
  ripples,
  rock,
  scatter,
  shadow,
  SKINS,
  sky,
  smooth,
  stroke,
  swimmer,
  times,
  tones,
  tuft,
  type Art,
  type Picture,
} from '../../kit';
import { logEnd, spruce, treeline } from '../../kit/woodland';

const WATERLINE = 296;
const WOOD = tones('#a8683a');
const STONE = tones('#8d93ab');
const FIR = '#237060';
const ALOFT = { shadow: false };

/** The kit's reflection is squashed, but still water gives back the whole height. */
const mirrorImage = (waterline: number, art: Art, opacity: number): Art =>
  fade(opacity, place(0, waterline * 2, art, { turn: 180, flip: true }));

function peak(outline: number[], shade: number[], snow: number[], haze: number): Art {
  const body = polygon(outline, mix('#9b9cc4', '#c4dcf4', haze));
  const [summit = 0] = shade;
  const gullies = scatter('gullies', 40, [summit - 150, 100, 300, 135], (x, y, random) => {
    const [lean, drop] = [(x - summit) * 0.13, random.between(16, 36)];
    return polygon(
      [x, y, x + lean + 5, y + drop * 0.6, x + lean * 1.4, y + drop, x + lean * 0.3 - 2, y + drop * 0.5],
      random.pick([alpha('#fff4ec', 0.45), alpha('#6870ac', 0.42), alpha('#6870ac', 0.3)]),
    );
  });
  return [
    body,
    clip(body, [polygon(snow, '#fff7ee'), gullies, polygon(shade, alpha('#2f56b0', 0.4 - haze * 0.3))]),
    polygon(outline, linear([[0.55, alpha('#cfe8f4', 0)], alpha('#cfe8f4', 0.9)])),
  ];
}

function range(): Art {
  return [
    peak(
      [60, 296, 150, 170, 196, 150, 246, 104, 272, 128, 292, 124, 420, 296],
      [246, 104, 240, 150, 262, 180, 250, 296, 440, 296, 320, 100],
      [140, 90, 140, 190, 196, 166, 204, 190, 232, 164, 262, 198, 282, 170, 350, 200, 350, 90],
      0.45,
    ),
    peak(
      [560, 296, 680, 170, 730, 148, 770, 112, 812, 150, 850, 138, 930, 200, 930, 296],
      [770, 112, 762, 160, 790, 200, 780, 296, 940, 296, 940, 100],
      [660, 90, 660, 200, 724, 174, 740, 198, 770, 172, 810, 204, 840, 172, 930, 210, 930, 90],
      0.55,
    ),
    peak(
      [430, 296, 540, 160, 580, 142, 618, 98, 640, 122, 662, 130, 700, 190, 740, 214, 810, 296],
      [618, 98, 606, 146, 628, 178, 614, 220, 650, 296, 820, 296, 700, 90],
      [520, 80, 520, 190, 566, 168, 574, 196, 600, 166, 626, 204, 648, 170, 676, 200, 720, 170, 700, 80],
      0.2,
    ),
    peak(
      [
        190, 296, 276, 206, 312, 190, 352, 134, 384, 118, 412, 64, 442, 34, 458, 44, 476, 96, 506, 126, 520,
        160, 570, 208, 650, 296,
      ],
      [442, 34, 436, 84, 452, 112, 430, 156, 456, 196, 440, 240, 470, 296, 660, 296, 520, 30],
      [
        320, 20, 320, 186, 366, 152, 364, 184, 400, 144, 410, 180, 432, 146, 462, 186, 474, 148, 500, 178,
        540, 160, 520, 20,
      ],
      0,
    ),
    path('M100 297V226Q220 224 400 290Q560 280 700 236Q800 212 900 214V297Z', '#7db8b0'),
    times(9, (index) => treeline([150 + index * 26, 240 + index * 6, 40, 54 - index * 6], 14, 22, '#5ba09e')),
    times(12, (index) =>
      treeline([860 - index * 32, 224 + index * 6, 44, 70 - index * 6], 15, 22, '#5ba09e'),
    ),
    treeline([130, 294, 640, 3], 130, 22, '#3a8682'),
  ];
}

function balloon(): Art {
  const skin = path('M-8 26C-44-6-30-38 0-38C30-38 44-6 8 26Z', '#e8433c');
  return place(706, 68, [
    stroke('M-8 26L-5 37M8 26L5 37', WOOD.dark, 1.2),
    rect(-7, 36, 14, 11, WOOD.base, 2),
    skin,
    clip(skin, [
      part('balloon-stripes', [ellipse(0, -5, 21, 38, '#fff3d0'), ellipse(0, -5, 8, 38, '#e8433c')], false),
      path('M12-40Q32-4 2 28H40V-40Z', alpha('#30306a', 0.2)),
    ]),
  ]);
}

function paraglider(): Art {
  const wing = path('M-40 6Q-34-18 0-19Q34-18 40 6Q0-12-40 6Z', recoloured('wing', '#ffd83c', '#b02a5c'));
  return place(
    286,
    50,
    [
      stroke('M-39 6L0 40L39 6M-15-2L0 40L15-2', alpha('#ffffff', 0.8), 0.8),
      wing,
      clip(wing, stroke('M-26-20L-20 4M0-22V0M26-20L20 4', '#f0683a', 6)),
      person(0, 48, 24, { pose: 'sit', top: '#e8433c', bag: '#28305a' }),
    ],
    { turn: -12 },
  );
}

function heavens(): Art {
  return [
    sky(['#2a7fdc', '#7cc4f2', '#fdeedc'], WATERLINE),
    glow(130, 150, 300, '#e4f8ff', 0.8),
    cloud(362, 108, 84),
    cloud(690, 160, 120),
    gone('cloud', cloud(540, 112, 62)),
    cloud(150, 150, 130),
    range(),
    balloon(),
    paraglider(),
    prop('eagle', 580, 76, 54, { ...ALOFT, flip: mirrored('eagle') }),
    flock(96, 56, count('flock', 4, 2), '#2c4478'),
  ];
}

function lake(): Art {
  return [
    rect(0, WATERLINE, 900, 304, linear(['#a4e4e4', '#35b4cc', '#1670ac'])),
    mirrorImage(WATERLINE, range(), 0.8),
    rect(0, WATERLINE, 900, 304, linear([alpha('#3cd0cc', 0.24), alpha('#0c84b8', 0.28)])),
    scatter('swell', 70, [100, 320, 660, 240], (x, y, random) =>
      ellipse(x, y, random.between(16, 52), 1.3, alpha('#3ab0d0', 0.6)),
    ),
    line([120, WATERLINE + 1, 760, WATERLINE + 1], '#e4faf6', 2),
    ripples([150, 320, 560, 230], 26),
  ];
}

function chapel(): Art {
  const opening = (x: number, y: number): Art => path(`M${x} ${y}v-11a4.5 4.5 0 0 1 9 0v11Z`, '#39446e');
  return [
    blob([398, 342, 420, 328, 480, 322, 540, 328, 562, 343, 480, 346], STONE.base),
    blob([410, 336, 430, 324, 490, 319, 544, 332, 480, 339], '#86c454'),
    rock(408, 345, 24, STONE.light),
    rock(548, 346, 28, STONE.light),
    rock(500, 347, 16, STONE.light),
    spruce(428, 332, 52, FIR),
    spruce(528, 330, 62, FIR),
    rect(466, 300, 54, 31, '#f4e8d8'),
    polygon([462, 282, 512, 282, 524, 303, 462, 303], '#d8503a'),
    rect(466, 303, 54, 3, '#c4b8c0'),
    times(count('chapel-windows', 3, 1), (index) => opening(476 + index * 14, 325)),
    rect(446, 262, 24, 70, '#fffaf0'),
    rect(464, 262, 7, 70, '#ccc8dc'),
    path('M443 263Q440 250 452 244Q457 240 458 226Q460 240 465 244Q477 250 474 263Z', '#d8503a'),
    path('M458 226Q460 240 465 244Q477 250 474 263H464Q466 250 458 240Z', '#a03a3c'),
    opening(451, 284),
    circle(455.5, 298, 5, '#e8b040'),
    opening(451, 332),
  ];
}

function cliff(): Art {
  const face = polygon(
    [0, 168, 70, 172, 112, 192, 128, 236, 190, 244, 200, 286, 222, 312, 236, 356, 120, 366, 0, 372],
    STONE.base,
  );
  const crags = [
    face,
    clip(face, [
      scatter('crags', 44, [-10, 170, 240, 180], (x, y, random) =>
        place(
          x,
          y,
          [
            polygon([-14, 0, 8, -3, 16, 8, 13, 38, -16, 34], STONE.dark),
            polygon([-14, 0, 8, -3, 5, 30, -16, 34], random.pick([STONE.base, '#a6a6b8', STONE.light])),
            polygon([-14, 0, 8, -3, 14, 5, -8, 6], '#d4cec8'),
          ],
          { scale: random.between(0.7, 1.3) },
        ),
      ),
    ]),
  ];
  return [
    mirrorImage(360, clip(rect(0, 270, 240, 90, '#000'), crags), 0.25),
    spruce(96, 190, resized('cliff-tree', 86, 52), FIR),
    crags,
    blob([-10, 164, 60, 166, 112, 186, 108, 198, 70, 186, -10, 190], '#7cbc54'),
    blob([118, 234, 160, 234, 196, 243, 190, 253, 150, 250, 122, 250], '#7cbc54'),
    grass([120, 244, 72, 10], 12, 11, ['#4c9c48', '#a4d468']),
    bush(122, 256, 30, '#3c8c54'),
    bush(16, 290, 46, '#3c8c54'),
    gone('cliff-bush', bush(138, 322, 42, '#2c7448')),
    path('M52 172Q72 170 80 182Q96 240 100 364H50Q58 240 44 184Z', linear(['#8edcf0', '#f2fdff'])),
    stroke('M56 182Q64 220 64 262M72 190Q80 240 82 300M66 280V346', '#ffffff', 3.5),
    stroke('M64 190Q70 230 72 280M58 270L57 330M90 290L92 346', '#7cc8e8', 2),
    rings(78, 370, 130),
    glow(78, 352, 70, '#ffffff', 0.7),
    scatter('spray', 46, [36, 356, 82, 14], (x, y, random) =>
      circle(x, y, random.between(3, 9), random.pick(['#ffffff', '#d8f2fa'])),
    ),
    spruce(22, 184, 128, FIR),
    prop('goat', 164, 244, 56, { flip: mirrored('goat', true) }),
    rock(44, 186, 24, STONE.light),
    rock(88, 190, 22, STONE.light),
    rock(150, 370, 44, STONE.light),
    rock(226, 364, 36, STONE.light),
    gone('ledge-tree', spruce(198, 334, 66, FIR)),
  ];
}

function chaletWindow(x: number, y: number, shutters: boolean): Art {
  return place(x, y, [
    shutters && [-17, 9].map((left) => rect(left, -10, 8, 20, '#1f6a50', 1)),
    rect(-9, -10, 18, 20, '#fff6e0'),
    rect(-7, -8, 14, 16, '#3c5c8c'),
    stroke('M0-8V8M-7 0H7', '#fff6e0', 1.4),
  ]);
}

function chalet(): Art {
  const gable = polygon([-62, -42, -62, -84, 0, -122, 62, -84, 62, -42], WOOD.base);
  return place(748, 352, [
    shadow(34, 0, 200),
    polygon([58, 0, 108, -10, 108, -86, 58, -84], '#b4b0c4'),
    polygon([62, -42, 108, -48, 108, -90, 62, -84], WOOD.dark),
    rect(-58, -44, 116, 44, '#fff4e0'),
    rect(-58, -44, 116, 8, '#d4c8c4'),
    rect(-58, -8, 116, 8, STONE.light),
    gable,
    clip(gable, [
      times(10, (row) => rect(-62, -116 + row * 8, 124, 1.4, WOOD.dark)),
      line([-66, -76, 0, -116, 66, -76], alpha('#301c30', 0.3), 12),
    ]),
    polygon([0, -128, 54, -128, 122, -86, 76, -78], '#5a4a64'),
    times(4, (row) =>
      line([15 + row * 15, -118 + row * 10, 67 + row * 13.5, -120 + row * 8.5], '#7c6c84', 1.5),
    ),
    part(
      'chimney',
      [
        rect(48, -144, 16, 30, '#fff4e0'),
        rect(59, -144, 6, 30, '#c4bcc8'),
        rect(44, -149, 25, 6, '#5a4a64', 2),
      ],
      false,
    ),
    line([-76, -78, 0, -126, 76, -78], '#6a3828', 7),
    part('attic', [circle(0, -101, 8.5, '#fff6e0'), circle(0, -101, 5.5, '#2c3c64')], false),
    [-30, 30].map((x) => chaletWindow(x, -77, false)),
    times(15, (index) => rect(-66 + index * 9, -58, 6, 15, '#dca060')),
    rect(-69, -45, 138, 4, WOOD.dark),
    rect(-69, -61, 138, 4, WOOD.dark),
    times(count('geraniums', 3, 2), (box) => [
      ellipse(-46 + box * 46, -58, 17, 7, '#2c7a40'),
      times(6, (index) => circle(-59 + box * 46 + index * 5.2, -62 + (index % 2) * 6, 3.4, '#ff5470')),
    ]),
    chaletWindow(-30, -22, part('shutters', true, false)),
    path('M12 0V-24a13 11 0 0 1 26 0V0Z', recoloured('door', '#a82c34', '#f4c448')),
    circle(33, -14, 1.6, '#fff6e0'),
  ]);
}

function pasture(): Art {
  const shore = smooth([
    910, 296, 760, 312, 660, 336, 618, 362, 668, 386, 676, 416, 730, 450, 800, 480, 910, 500,
  ]);
  const bell = [line([42, 42, 26, 66], '#c82c34', 6), path('M16 84Q16 66 26 66Q36 66 36 84Z', '#e8a820')];
  return [
    place(-8, 16, path(shore, alpha('#146068', 0.35))),
    place(-5, 6, path(shore, '#e0d8c0')),
    path(shore, linear(['#b4dc68', '#58ac50'])),
    [
      [790, 300, 130],
      [846, 304, 160],
      [690, 334, 96],
      [660, 346, 64],
    ].map(([x = 0, y = 0, height = 0]) => spruce(x, y, height, '#2f8468')),
    path('M760 352H788Q790 384 740 404L700 428L686 412Q770 384 760 352Z', '#ecdcac'),
    grass([720, 366, 180, 70], 34, 11, ['#58a848', '#cce880']),
    chalet(),
    line([642, 364, 642, 290], '#fff6e0', 2.5),
    place(
      642,
      292,
      [
        path('M0 0Q16-5 36 2L26 11L36 21Q16 15 0 21Z', '#e8433c'),
        path('M0 7Q14 3 28 9L27 13Q14 9 0 14Z', '#fff6e0'),
      ],
      { flip: mirrored('flag', true) },
    ),
    times(count('firewood', 5, 2), (index) =>
      logEnd(678 + (index % 3) * 13 + Math.floor(index / 3) * 6.5, 364 - Math.floor(index / 3) * 11, 7),
    ),
    prop('cow', 782, 444, 74, { flip: mirrored('cow'), over: bell }),
    rock(740, 458, 28, STONE.light),
    rock(630, 372, 22, STONE.light),
  ];
}

function landing(): Art {
  return [
    times(3, (index) => [
      rect(668 - index * 40, 436, 7, 22, alpha('#123c60', 0.3)),
      rings(671 - index * 40, 440, 22),
      rect(668 - index * 40, 420, 7, 21, WOOD.dark, 2),
    ]),
    polygon([592, 406, 700, 406, 708, 422, 580, 422], '#e0b078'),
    times(9, (index) => line([602 + index * 11.5, 407, 593 + index * 13, 421], WOOD.base, 1.1)),
    rect(580, 421, 128, 5, WOOD.base),
    person(612, 416, 62, {
      pose: 'wave',
      flip: true,
      dress: true,
      top: '#e8433c',
      hair: '#e0a030',
      hairstyle: 'ponytail',
    }),
    gone('dog', prop('dog', 660, 417, 38, { colours: { '#ffd2b1': '#a86034' } })),
  ];
}

function canoe(): Art {
  const paddle = [line([-8, -18, 6, 44], '#f4d090', 4), line([6, 44, 10, 62], '#f4d090', 11)];
  const hull = path('M-80-26Q-60-13 0-13Q60-13 80-26Q80 0 54 2H-54Q-80 0-80-26Z', '#e03c34');
  const boat = [
    path('M-78-25Q0-20 78-25L50-8H-50Z', '#7a3028'),
    person(-38, -13, 66, {
      pose: 'sit',
      top: '#ffd23f',
      hat: part('paddler-hat', 'sun', false),
      hatColour: '#28508c',
      skin: SKINS.tan,
    }),
    person(26, -13, 56, {
      pose: 'sit',
      top: recoloured('jumper', '#fff6e0', '#5c34a0'),
      hairstyle: 'curly',
      skin: SKINS.brown,
      hair: '#2c2028',
    }),
    hull,
    clip(hull, [
      rect(-80, -4, 160, 8, '#a82830'),
      part('hull-band', stroke('M-56-9Q0-3 56-9', '#fff6e0', 5.5), false),
    ]),
    stroke('M-80-26Q-60-13 0-13Q60-13 80-26', '#f4d090', 3),
    place(-20, -30, paddle, { scale: 0.62, turn: 24 }),
  ];
  return place(410, 462, [reflection(2, boat, 0.35), rings(0, 3, 190), boat]);
}

function boats(): Art {
  const dinghy = [
    line([0, -6, 0, -62], WOOD.dark, 2),
    path('M2-60Q24-40 28-12H2Z', recoloured('sail', '#ffd23f', '#b82c48')),
    part('jib', path('M-2-56Q-12-30-26-12H-2Z', '#ffffff'), false),
    path('M-28-9H30L22 0H-20Z', '#28407c'),
  ];
  return [
    mirrorImage(344, clip(rect(390, 220, 180, 124, '#000'), chapel()), 0.4),
    chapel(),
    place(312, 356, [reflection(0, dinghy, 0.35), rings(0, 0, 66), dinghy]),
    swimmer('swan', 204, 420, 46, { flip: mirrored('swan', true) }),
    swimmer('duck', 574, 490, 44, { sunk: 0.26, flip: mirrored('duck') }),
    times(count('ducklings', 3, 2), (index) =>
      swimmer('baby-chick', 612 + index * 25, 492 + index * 3, 21, { sunk: 0.22 }),
    ),
    canoe(),
  ];
}

function marmot(x: number, y: number): Art {
  const fur = tones('#a87444');
  return [
    shadow(x, y, 40),
    place(
      x,
      y,
      [
        curve([10, -4, 22, -5, 27, -14], fur.dark, 7),
        path('M-15 0Q-20-20-10-36H9Q20-18 15 0Z', fur.base),
        ellipse(-3, -14, 9, 13, '#f0d4a0'),
        [-9, 8].map((ear) => circle(ear, -49, 3.6, fur.dark)),
        ellipse(-1, -40, 12, 11, fur.base),
        ellipse(-4, -36, 7, 5, '#f0d4a0'),
        [-8, 2].map((eye) => circle(eye, -43, 1.6, '#2c2028')),
        ellipse(-4, -39, 2.4, 1.7, '#2c2028'),
        rect(-5.6, -35, 3.4, 4, '#ffffff'),
        stroke('M-13-26L-8-21M9-26L2-21M-14 0H-7M5 0H12', fur.dark, 4.5),
      ],
      { flip: mirrored('marmot') },
    ),
  ];
}

function lookout(): Art {
  const brow = smooth([-10, 452, 90, 464, 200, 496, 300, 540, 440, 560, 600, 556, 740, 530, 910, 516]);
  const arrow = (y: number, flip: boolean): Art =>
    place(
      62,
      y,
      [polygon([-16, -9, 26, -9, 38, 0, 26, 9, -16, 9], '#ffd23f'), rect(-10, -2, 28, 4, WOOD.dark, 2)],
      { flip },
    );
  return [
    rock(270, 530, 74, STONE.light),
    rock(330, 552, 46, STONE.base),
    rock(690, 548, 64, STONE.light),
    path(`${brow}V600H-10Z`, linear(['#86c450', '#2f8048'])),
    stroke(brow, '#b4dc68', 4),
    path('M-10 506Q120 500 200 540Q250 566 300 600H170Q130 548-10 548Z', '#d8c898'),
    scatter('pebbles', 16, [20, 516, 130, 26], (x, y) => ellipse(x, y, 4, 1.8, '#b0a080')),
    grass([270, 566, 630, 32], 80, 18, ['#2f8048', '#7cbc54', '#4c9c48']),
    grass([0, 478, 130, 20], 14, 14, ['#4c9c48']),
    prop('chipmunk', 104, 590, 46, { flip: mirrored('chipmunk', true) }),
    tuft(90, 593, 14, '#4c9c48'),
    tuft(150, 598, 20, '#4c9c48'),
    shadow(62, 498, 34),
    rect(58, 408, 8, 90, WOOD.dark, 3),
    arrow(424, false),
    arrow(447, mirrored('arrow', true)),
    person(128, 532, 104, {
      pose: 'point',
      top: '#f0683a',
      bag: recoloured('rucksack', '#26407c', '#ffe060'),
      hat: part('beanie', 'beanie', false),
      hatColour: '#c82c48',
      hairstyle: 'long',
    }),
    person(190, 552, 80, {
      pose: 'hold',
      top: '#2c5cb0',
      stripes: '#ffffff',
      bottom: '#6a4630',
      hat: 'cap',
      hatColour: '#ffd23f',
      holding: line([0, -12, 4, 52], WOOD.dark, 4),
    }),
    times(count('cairn', 4, 2), (index) =>
      rock(384 + (index % 2) * 3, 578 - index * 14, 50 - index * 9, index % 2 ? '#5c6280' : '#c8c4c4'),
    ),
    rock(752, 578, 92, STONE.base),
    marmot(750, 532),
    prop('snail', 628, 584, resized('snail', 26, 36)),
    [
      [300, 584],
      [462, 590],
      [560, 588],
      [672, 594],
    ].map(([x = 0, y = 0]) => [
      flower(x, y, 32, '#ffffff', { petals: 8 }),
      flower(x + 22, y + 4, 26, '#5c6cf0', { petals: 5, heart: '#ffffff' }),
    ]),
    gone('alpenrose', flower(524, 594, 46, '#ffc4dc')),
  ];
}

function frame(): Art {
  return [
    spruce(926, 640, 600, '#17524c', '#2c7460'),
    spruce(868, 630, 190, '#1c5c50', '#38846c'),
    fern(16, 622, 96, '#17524c', { turn: 16 }),
    grass([0, 606, 900, 6], 60, 22, ['#1c5c44', '#246c44']),
  ];
}

export default {
  square: { x: 290, y: 20, side: 530 },
  light: '#fff4dc',
  shade: '#14345c',
  draw: () => [heavens(), lake(), cliff(), pasture(), boats(), landing(), lookout(), frame()],
} satisfies Picture;
