// The Raccoon, with one eye huge in its glass, between two paintings that differ.
import { ring, WHITE } from '../pieces';
import { LAKE } from '../spot/card';
import { FUR } from '../spot/face';
import { body, COAT, tail } from '../spot/host';
import { box, disc, faded, line, put, shape, tag } from '../svg';
import type { Cover, Shape } from './cover';
import { RACCOON_EYE, RACCOON_HEAD } from './faces';
import {
  arranged,
  at,
  downwards,
  FAR,
  glints,
  motes,
  plump,
  raised,
  rays,
  sky,
  times,
  type Place,
} from './light';
import { magnifier } from './pieces';

function balloon(colour: string, stripe: string): string {
  const envelope = (width: number, fill: string): string =>
    shape(`M0-24C${width}-24 ${width} 0 ${width / 5} 14H-${width / 5}C-${width} 0-${width}-24 0-24Z`, fill);
  return (
    line('M-5 13-3 20M5 13 3 20', '#5a2a14', 1) +
    box(-4.5, 19, 9, 7, 2, '#8a4a2a') +
    envelope(27, colour) +
    envelope(17, stripe) +
    envelope(7, colour)
  );
}

function painting(difference: string): string {
  const view = tag(
    'svg',
    { x: -50, y: -56, width: 100, height: 112, viewBox: '-72 -62 100 112' },
    [downwards(['#2a9cf5', '#6fc0f5'], (paint) => box(-72, -62, 144, 14, 0, paint)), LAKE].join(''),
  );
  return (
    raised(
      box(-59, -63, 120, 130, 5, '#a8600c'),
      downwards(['#fff08a', '#ffc926', '#f29a12'], (paint) => box(-60, -66, 120, 130, 5, paint)),
      box(-52, -58, 104, 116, 1, '#a8600c'),
    ) +
    view +
    put(-3, -17, difference)
  );
}

const PAINTINGS = [
  painting(balloon('#f0264e', WHITE)),
  painting(balloon('#ffb800', '#fff27a') + put(0, 0, raised(ring(34, 8)))),
];

const PLACES: Record<Shape, { paintings: Place[]; host: Place }> = {
  icon: {
    paintings: [
      [-240, -245, 3.4, -8],
      [240, -245, 3.4, 8],
    ],
    host: [-30, 190, 4.5, -5],
  },
  square: {
    paintings: [
      [-320, -200, 3.5, -9],
      [320, -200, 3.5, 9],
    ],
    host: [-30, 110, 4.2, -5],
  },
  wide: {
    paintings: [
      [-545, -170, 3.9, -8],
      [545, -170, 3.9, 8],
    ],
    host: [-25, -85, 5, -4],
  },
  tall: {
    paintings: [
      [-235, -320, 3.55, -6],
      [235, -320, 3.55, 6],
    ],
    host: [-35, 110, 4.7, -5],
  },
};

const SEEN =
  disc(0, 0, 46, FUR.dark) + at([0, 1, 3.15], RACCOON_EYE) + faded(0.14, disc(0, 0, 46, '#a2efff'));

const RACCOON = [
  put(-38, 92, plump(tail), { turn: 4 }),
  put(0, 122, plump(body)),
  RACCOON_HEAD,
  plump(line('M34 60Q66 84 72 50', COAT.face, 20)),
  at([35, -5, 0.66], magnifier(SEEN, -36)),
  plump(disc(70, 44, 12, FUR.dark), line('M61 42l9-6M64 49l10-7', FUR.middle, 1.4)),
  glints('#fff6a0', [60, -28, 1.2]),
].join('');

const PANELLING =
  downwards(['#a8246c', '#4a0f44'], (paint) => box(-FAR, 330, FAR * 2, 700, 0, paint)) +
  faded(
    0.25,
    times(12, (index) => box(index * 250 - FAR, 400, 210, 420, 14, '#3a0838')),
  ) +
  box(-FAR, 314, FAR * 2, 26, 0, '#fff0ee');

export const spot: Cover = {
  ink: '#46093c',
  frames: {
    square: { scene: [0, -85, 0.84], title: { x: 0, y: 315, width: 860, height: 280 } },
    wide: { scene: [0, 0, 1], title: { x: 0, y: 310, width: 1460, height: 200 } },
  },
  scene: (shape) =>
    [
      put(0, -120, sky(1400, '#fffbd0', '#ffc8a8', '#f8388e', '#c81c80', '#8a1478') + rays(16, '#ffffff')),
      motes(44, WHITE, '#ffe680'),
      PANELLING,
      arranged(PAINTINGS, PLACES[shape].paintings),
      at(PLACES[shape].host, RACCOON),
    ].join(''),
};
