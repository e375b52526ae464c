// The night garden, behind the lantern look.
import { sparkles } from '../pieces';
import { box, disc, faded, line, oval, put, shape } from '../svg';
import {
  anchored,
  backdrop,
  define,
  gradient,
  only,
  panorama,
  SHINE,
  starPattern,
  starrySky,
  use,
  wash,
} from './backdrop';
import { GLASSHOUSE, LIT_PATH } from './glasshouse';
import { PLANTS } from './plants';

const [PINK, VIOLET, WHITE] = ['#ff8cc6', '#b79cff', '#eef2ff'];

const moon = define(
  'moon',
  use('shine', 0, 0, 2.7, 0, '#b8ccff'),
  disc(0, 0, 50, '#ecd9a6'),
  disc(-4, -3, 45, '#fff6d8'),
  line('M-18-12h0M14 14h0', '#f0e0b0', 20),
  line('M12-24h0M-20 20h0', '#f0e0b0', 10),
);

const lantern = define(
  'lantern',
  use('shine', 0, 0, 1.05, 0, '#ffa64d'),
  line('M0-16V-56', '#081c2c', 1.6),
  line('M0 16v11', '#e08440', 2),
  oval(0, 0, 17, 16, 'currentColor'),
  faded(0.55, oval(0, 0, 11.5, 16, '#ffe9b0')),
  oval(0, 0, 5, 15, '#fff6e0'),
  line('M-7-16H7M-7 16H7', '#b9501e', 4),
);

const spark = define('spark', use('shine', 0, 0, 0.3, 0, '#ef5'), disc(0, 0, 2.4, '#f4ff9a'));
const sparks = (...places: [number, number][]): string => places.map(([x, y]) => use('spark', x, y)).join('');

/** 430 wide, with the horizon at y = 0. Dashes of no length are discs, which makes a row of bushes. */
const stretch = define(
  'stretch',
  line('M0 22Q90-14 200 18T430 22', '#1d3a72', 76, '0 47 0 61'),
  shape('M70 20Q66-50 86-84 108-44 102 20M300 20Q298-30 314-56 332-26 328 20', '#1d3a72'),
  line('M0 66Q120 34 230 62T430 66', '#153c60', 70, '0 41 0 53'),
  line('M0 94H430', '#12495c', 44, '0 29 0 35'),
);

const grass = define('grass', line('M0 0l-5-9M4 0V-13M8 0l6-8', '#1b6a5e', 2.5));

const land = define(
  'land',
  box(-1280, 20, 2560, 90, 0, '#153c60'),
  ...[-3, -2, -1, 0, 1, 2].map((index) => use('stretch', index * 430, 0)),
  box(-1280, 104, 2560, 600, 0, 'url(#lawn)'),
  line('M-1280 110H1280', '#135660', 22, '0 13 0 19 0 16'),
  faded(0.35, shape('M-1280 250Q-700 170-300 240T500 250 1280 220V700H-1280Z', '#0a303c')),
  ...[-700, -590, -470, -360, -130, -40, 70, 140, 345, 600, 720].map((x, index) =>
    use('grass', x, 140 + ((index * 67) % 190)),
  ),
);

const bough = [
  line('M-10 150Q90 112 170 122T300 92', '#081c2c', 9),
  use('lantern', 66, 180, 1.1, 0, '#ff9142'),
  use('lantern', 170, 168, 0.85, 0, '#ff6f9a'),
  use('lantern', 256, 164, 1, 0, '#ff9142'),
  line('M0 92Q150 100 290-14', '#0f3848', 84, '0 52'),
  ...[-10, 40, 92, 146, 200, 248].map((x, index) =>
    use('leaf', x, 126 - index * index * 2.6, 0.36, 170 - index * 9, '#14505a'),
  ),
  line('M-10 66Q130 70 230-20', '#0a2636', 88, '0 44'),
  shape('M0 0H220L0 90Z', '#0a2636'),
];

const pond = [
  shape('M-128 0Q-120-40-20-38T126-10Q140 34 20 42T-128 0', '#0a2a3a'),
  shape('M-118 2Q-110-30-20-29T117-7Q126 28 20 34T-118 2', '#2765a4'),
  line('M-4-18h56M8-8h36M0 2h44M14 12h20M18 22h8', '#d9e4e0', 3),
  oval(-64, 4, 26, 9, '#259460'),
  oval(-26, 21, 16, 5, '#3fb070'),
  ...[-62, 62, -30, 30, 0].map((turn, index) =>
    use('leaf', -64, 3, 0.26, turn, index < 2 ? PINK : '#ffc6e4'),
  ),
  line('M-112-14q-2-30-10-48M-104-18q0-30 4-58', '#1d8256', 2.5),
  line('M-121-58l-4-12M-100-72l1-12', '#b9743e', 6),
];

/** For the bottom left corner. Mirrored, it serves the right. */
const bed = define(
  'bed',
  use('fern', 10, 0, 1.5, 8, '#14684a'),
  use('foxglove', 30, 6, 1, 6),
  use('fern', 56, 10, 1, 38, '#1d7a54'),
  use('clump', 26, 6),
  use('daisy', 88, -48, 0.9, 10, WHITE),
  use('daisy', 112, -24, 0.7, 20, PINK),
);

const wide = only(
  'wide',
  panorama(use('land', 0, 340)),
  anchored(0, 27, '0 0 346 720', 'xMinYMin', ...bough),
  anchored(
    73,
    27,
    '0 0 346 720',
    'xMidYMin',
    use('moon', 160, 156),
    faded(
      0.4,
      shape(
        'M36 226q4-18 24-14 10-24 36-12 16-6 24 10 26-4 34 16ZM206 130q6-14 20-10 14-20 32-4 18-2 24 14Z',
        '#8f9be0',
        3,
      ),
    ),
    sparkles('#fff6d8', [46, 70, 0.8], [300, 240, 0.6]),
  ),
  anchored(
    73,
    27,
    '0 0 346 720',
    'xMidYMax',
    only('high', put(170, 506, LIT_PATH + GLASSHOUSE, { scale: 1.1 }), put(160, 614, pond.join(''))),
    sparks([30, 530], [268, 548], [50, 690]),
  ),
  anchored(
    0,
    27,
    '0 0 346 720',
    'xMinYMax',
    only(
      'high',
      use('foxglove', 310, 740, 0.72, -8, VIOLET),
      use('clump', 320, 730, -0.7),
      use('toadstool', 268, 716, 0.4, 8),
    ),
    use('bed', 0, 720, 1, 0, PINK),
    sparks([34, 430], [300, 470], [92, 540]),
  ),
  anchored(73, 27, '-346 0 346 720', 'xMaxYMax', use('bed', 0, 726, -0.92, 0, VIOLET)),
);

const tall = only(
  'tall',
  panorama(put(0, 128, use('land', 60, 0, 0.5) + use('land', 0, 40, 0.9))),
  only('high', anchored(0, 100, '0 0 390 844', 'xMaxYMin', use('moon', 350, 100, 0.48))),
  anchored(
    0,
    50,
    '0 0 195 844',
    'xMinYMax',
    use('fern', 0, 844, 1.1, 6, '#14684a'),
    use('clump', 10, 850, 0.7),
    sparks([24, 650], [70, 676]),
  ),
  anchored(
    50,
    50,
    '-195 0 195 844',
    'xMaxYMax',
    use('foxglove', -66, 856, 0.56, -6, PINK),
    use('bed', 6, 848, -0.8, 0, VIOLET),
    use('toadstool', -104, 842, 0.3, -8),
    sparks([-72, 676], [-50, 730]),
  ),
);

export const garden = backdrop(
  [
    gradient('sky', '#141444', '#262d80', '#4a80c4', '#4a80c4'),
    gradient('lawn', '#135660', '#0e3f4a', '#0c3440'),
    starPattern(),
    SHINE,
    ...PLANTS,
    ...[moon, lantern, spark, stretch, grass, land, bed],
  ],
  wash('sky'),
  starrySky,
  wide,
  tall,
);
