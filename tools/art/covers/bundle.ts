// The collection: one magician's hat, and all five hosts bursting from it behind the Rabbit.
import { GLASS } from '../../../src/objects/trigame/glass';
import { tones } from '../../../src/palette';
import { wing } from '../maze/host';
import { pair } from '../anagram/rabbit';
import { body as coat } from '../spot/host';
import { disc, faded, line, oval, put, shape } from '../svg';
import { FUR } from '../taquin/catHead';
import { BODY as APRON } from '../trigame/host';
import { magician } from './anagram';
import type { Cover, Shape } from './cover';
import { CAT_HEAD, FIREFLY_HEAD, MOUSE_HEAD, RACCOON_HEAD } from './faces';
import { at, bloom, glints, motes, plump, raised, rays, sky, times, type Place } from './light';
import { gem, LANTERN, letterTile, magnifier, triangle, woodenTile } from './pieces';

/** Each is round its head. */
const FRIENDS = [
  put(0, 122, plump(coat)) + RACCOON_HEAD,
  plump(oval(0, 84, 44, 60, FUR.mid), oval(0, 80, 26, 42, FUR.cream)) + CAT_HEAD,
  put(0, 118, plump(APRON)) + MOUSE_HEAD,
  put(
    0,
    0,
    put(0, 84, bloom(90, '#eaff6a') + pair(wing(62))) +
      plump(oval(0, 78, 23, 26, '#f4ff7a'), oval(0, 50, 20, 23, '#c9582a')) +
      FIREFLY_HEAD,
    { scale: 1.2 },
  ),
];

const PIECES = [
  magnifier(faded(0.85, disc(0, 0, 46, '#a2efff')), 20),
  raised(woodenTile(1, 3)),
  triangle(GLASS.cyan),
  LANTERN,
  letterTile('A', '#4434c8'),
  gem(GLASS.green, 0.4),
];

const BUNCH: Place[] = [
  [-300, 70, 2.35, -20],
  [305, 70, 2.35, 20],
  [-290, -225, 2.05, -22],
  [300, -230, 2.05, 20],
];

const PLACES: Record<Shape, { friends: Place[]; pieces: Place[] }> = {
  icon: { friends: BUNCH, pieces: [] },
  square: { friends: BUNCH, pieces: [] },
  tall: { friends: BUNCH, pieces: [] },
  wide: {
    friends: [
      [-340, 30, 2.6, -14],
      [345, 30, 2.6, 14],
      [-640, 60, 2.3, -20],
      [650, 70, 2.2, 20],
    ],
    pieces: [],
  },
};

const WHEEL = [
  line('M0-200A200 200 0 1 0 .1-200M0-130A130 130 0 1 0 .1-130M-110 420 0 0 110 420', '#5a1484', 9),
  times(12, (index) =>
    put(0, 0, line('M0 0V-200', '#5a1484', 5) + disc(0, -200, 22, '#5a1484') + disc(0, -200, 9, '#ffd96a'), {
      turn: index * 30,
    }),
  ),
].join('');

const TENT =
  shape('M0-170Q60-50 200 0V300H-200V0Q-60-50 0-170Z', '#5a1484') +
  shape('M0-170Q20-60 60 0H125Q40-60 0-170Q-20-60-60 0H-125Q-40-60 0-170', '#8a1f94') +
  shape('M0-170V-230L50-212 4-196', '#5a1484', 3);

const CONFETTI = [tones.cream, tones.cyan, tones.yellow, tones.mint].map(({ face }) => face);

export const bundle: Cover = {
  ink: '#2a0c5c',
  frames: {
    wide: { scene: [0, -40, 0.95], title: { x: 0, y: 325, width: 1240, height: 240 } },
    tall: { scene: [0, -20, 1.04], title: { x: 0, y: 560, width: 870, height: 300 } },
  },
  scene(shape) {
    const { friends, pieces } = PLACES[shape];
    return [
      put(
        0,
        -60,
        sky(1150, '#fff6a0', '#ffc52e', '#ff7a2e', '#f02a7c', '#9a1cb0', '#4a169c') + rays(16, '#fff0a8'),
      ),
      faded(0.6, at([-800, 400, 1.1], WHEEL) + at([800, 470, 1.3], TENT)),
      motes(60, ...CONFETTI),
      ...PIECES.map((piece, index) => (pieces[index] ? at(pieces[index], piece) : '')),
      ...FRIENDS.map((friend, index) => (friends[index] ? at(friends[index], friend) : '')).reverse(),
      at([0, 640, 3.45], magician('won', false)),
      glints('#fff6a0', [0, -380, 4]),
    ].join('');
  },
};
