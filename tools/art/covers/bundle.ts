// The collection: one magician's hat, and all five hosts bursting from it behind the Rabbit.
import { GLASS } from '../../../src/objects/trigame/glass';
import { tones } from '../../../src/palette';
import { arm, wing } from '../maze/host';
import { pair } from '../anagram/rabbit';
import { body as coat } from '../spot/host';
import { box, disc, faded, line, oval, put } from '../svg';
import { FUR } from '../taquin/catHead';
import { FUR as MOUSE_FUR, PINK } from '../trigame/face';
import { BODY as APRON } from '../trigame/host';
import { magician } from './anagram';
import type { Cover, Shape } from './cover';
import { CAT_HEAD, FIREFLY_HEAD, MOUSE_HEAD, RACCOON_HEAD } from './faces';
import { arranged, at, bloom, downwards, motes, plump, raised, rays, sky, times, type Place } from './light';
import { gem, LANTERN, letterTile, magnifier, woodenTile } from './pieces';

/** Each is round its head, and the furthest is first. */
const FRIENDS = [
  at(
    [0, 0, 1.25],
    put(0, 84, bloom(90, '#eaff6a') + pair(wing(62))) +
      plump(oval(0, 74, 27, 27, '#f4ff7a'), oval(0, 50, 20, 23, '#c9582a'), oval(0, 53, 12, 16, '#ffdcae')) +
      put(0, 100, plump(pair(arm([36, -40, 46, -56])))) +
      FIREFLY_HEAD,
  ),
  plump(pair(line('M26 52Q50 58 60 40', MOUSE_FUR.middle, 14) + disc(61, 37, 9, PINK.light))) +
    put(0, 118, plump(APRON)) +
    MOUSE_HEAD,
  plump(oval(0, 84, 44, 60, FUR.mid), oval(0, 80, 26, 42, FUR.cream)) + CAT_HEAD,
  put(0, 122, plump(coat)) + RACCOON_HEAD,
];

/** One from each game. */
const PIECES = [
  letterTile('A', '#e8235c'),
  gem(GLASS.cyan, 0.4),
  raised(woodenTile(5, 3)),
  LANTERN,
  magnifier(faded(0.9, disc(0, 0, 46, '#a2efff')), -24),
];

const BUNCH: Place[] = [
  [305, -225, 1.85, 18],
  [-305, -205, 2, -20],
  [315, 50, 2.3, 18],
  [-310, 55, 2.3, -18],
];

const PLACES: Record<Shape, { friends: Place[]; pieces: Place[] }> = {
  icon: {
    friends: BUNCH,
    pieces: [
      [-335, 365, 1.9, -16],
      [335, 365, 1.85, 14],
    ],
  },
  square: {
    friends: BUNCH,
    pieces: [
      [-480, 270, 1.5, -16],
      [480, 255, 1.55, 14],
    ],
  },
  tall: {
    friends: BUNCH,
    pieces: [
      [-345, 345, 1.7, -16],
      [345, 340, 1.75, 14],
      [20, -570, 1.6, 24],
      [340, -540, 1.25, 12],
      [-340, -590, 1.4, -10],
    ],
  },
  wide: {
    friends: [
      [650, 10, 2.4, 16],
      [-655, 35, 2.55, -16],
      [355, 45, 2.65, 11],
      [-350, 45, 2.65, -11],
    ],
    pieces: [
      [-345, -305, 1.75, -16],
      [345, -305, 1.8, 14],
      [-690, -300, 1.5, 12],
      [770, 270, 1.3, 8],
      [-790, 250, 1.4, -10],
    ],
  },
};

/** The puff of smoke that they have appeared in. */
function smoke(light: string, dark: string, shift: number): string {
  const puff = (index: number, paint: string): string =>
    disc(
      (index - 7) * 42 + shift,
      16 + ((index * 5) % 3) * 5 - Math.abs(index - 7) * 3,
      27 + ((index * 7) % 4) * 3,
      paint,
    );
  return downwards(
    [light, dark, dark],
    (paint) => box(-300, 10, 600, 150, 0, dark) + times(15, (index) => puff((index * 4) % 15, paint)),
  );
}

const CONFETTI = [tones.cream, tones.cyan, tones.yellow, tones.mint].map(({ face }) => face);

export const bundle: Cover = {
  ink: '#2a0c5c',
  frames: {
    wide: { scene: [0, -36, 0.93], title: { x: 0, y: 330, width: 1160, height: 240 } },
    tall: { scene: [0, -10, 0.98], title: { x: 0, y: 560, width: 870, height: 300 } },
  },
  scene: (shape) =>
    [
      put(
        0,
        -120,
        sky(1100, '#ffe65a', '#ff9a1c', '#f8245c', '#c8109c', '#7a14c8', '#4a1ab8') +
          rays(16, '#ffc850', 1200),
      ),
      motes(60, ...CONFETTI),
      arranged(FRIENDS, PLACES[shape].friends),
      at([0, 330, 3.6], smoke('#e8b0ff', '#9a4cf8', 20)),
      at([0, 450, 3.9], smoke('#a860ff', '#6424d8', 0)),
      at([0, 640, 4.2], smoke('#6c30dc', '#3c149c', 14)),
      at([0, 640, 3.45], magician('pleased', false)),
      arranged(PIECES, PLACES[shape].pieces),
    ].join(''),
};
