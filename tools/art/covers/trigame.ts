// The Mouse claps two glass triangles into a square, before its rose window.
import { GLASS } from '../../../src/objects/trigame/glass';
import { pair } from '../anagram/rabbit';
import { box, disc, faded, line, put, shape as outline } from '../svg';
import { ROSE } from '../trigame/card';
import { FUR, PINK } from '../trigame/face';
import { BODY } from '../trigame/host';
import type { Cover, Shape } from './cover';
import { MOUSE_HEAD } from './faces';
import { at, bloom, distant, downwards, FAR, glints, motes, plump, rays, sky, type Place } from './light';
import { gem, triangle } from './pieces';

const MOUSE = [
  plump(line('M30 104C90 116 112 70 96 50S76 56 86 62', PINK.light, 6)),
  plump(pair(line('M26 54Q62 52 66 80', FUR.middle, 16))),
  put(0, 120, plump(BODY)),
  put(0, -2, MOUSE_HEAD, { turn: 5, scale: 1.08 }),
].join('');

const PAW = plump(disc(0, 0, 11, PINK.light), line('M-9-3h7M-9 3h7', PINK.dark, 1.4));

/** Each is turned so that their long edges stand upright, with the flash between them. */
const CLAP = [
  bloom(330, '#ffe23f'),
  at([-34, 0, 2.9, -37], triangle(GLASS.cyan)),
  at([34, 8, 2.9, 143], triangle(GLASS.cyan)),
  put(0, 4, bloom(130, '#fff6a0') + outline('M0-250Q8-20 70 0 8 20 0 250-8 20-70 0-8-20 0-250Z', '#fffbd8'), {
    turn: 8,
  }),
  at([-245, -24, 3.6, 180], PAW),
  at([245, 30, 3.6], PAW),
].join('');

const GOLD = gem(GLASS.yellow, 0.06);
const RUBY = gem(GLASS.red, 0.4);
const AMETHYST = triangle(GLASS.violet);

const LOOSE: Record<Shape, [string, Place][]> = {
  icon: [
    [GOLD, [-385, 60, 1.6, -18]],
    [RUBY, [390, 90, 1.6, 14]],
  ],
  square: [
    [GOLD, [-440, 40, 1.9, -18]],
    [RUBY, [445, 60, 1.9, 14]],
  ],
  wide: [
    [GOLD, [-770, 270, 2, -12]],
    [AMETHYST, [-1020, 300, 1.8, 12]],
    [RUBY, [-520, 280, 1.9, 14]],
    [AMETHYST, [-560, -330, 1.3, 110]],
  ],
  tall: [
    [GOLD, [-330, -470, 1.7, -18]],
    [RUBY, [330, -460, 1.7, 14]],
    [AMETHYST, [20, -490, 1.3, 30]],
  ],
};

const BENCH =
  downwards(['#d88c48', '#6a3420', '#2a1430'], (paint) => box(-FAR, 400, FAR * 2, 600, 0, paint)) +
  box(-FAR, 396, FAR * 2, 10, 0, '#ffd08a');

export const trigame: Cover = {
  ink: '#0e1450',
  scene: (shape) =>
    [
      put(0, -80, sky(1350, '#7af0ff', '#1ea0f5', '#1a5ce0', '#2030a8', '#1a1a70') + rays(12, '#b8f4ff')),
      put(0, -80, distant(at([0, 0, 5.4], ROSE)) + faded(0.62, disc(0, 0, 425, '#1a2cb8'))),
      motes(48, '#c6f7ff', '#ffe680'),
      BENCH,
      at([0, -130, 3.9], MOUSE),
      put(0, 255, CLAP),
      ...LOOSE[shape].map(([piece, place]) => at(place, piece)),
      glints('#c6f7ff', [-150, 150, 4], [170, 330, 3]),
    ].join(''),
};
