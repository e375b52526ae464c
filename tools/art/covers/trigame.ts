// The Mouse claps two glass triangles into a square, before its rose window.
import { GLASS } from '../../../src/objects/trigame/glass';
import { pair } from '../anagram/rabbit';
import { box, disc, faded, line, oval, put } from '../svg';
import { ROSE } from '../trigame/card';
import { FUR, PINK } from '../trigame/face';
import { BODY } from '../trigame/host';
import type { Cover, Shape } from './cover';
import { MOUSE_HEAD } from './faces';
import {
  arranged,
  outwards,
  at,
  bloom,
  distant,
  downwards,
  FAR,
  glints,
  motes,
  plump,
  rays,
  sky,
  times,
  type Place,
} from './light';
import { gem, triangle } from './pieces';

const PAW = plump(disc(0, 0, 10, PINK.light), line('M-3-9v6M3-9v6', PINK.dark, 1.4));
const GOLD = gem(GLASS.yellow, 0.06);

const MOUSE = [
  plump(pair(line('M24 56Q52 78 78 68', FUR.middle, 16))),
  put(0, 122, plump(BODY + pair(oval(20, -9, 16, 7, PINK.light)))),
  put(0, -2, MOUSE_HEAD, { turn: 4, scale: 1.1 }),
].join('');

const SHARD = triangle({
  ...GLASS.cyan,
  pale: '#5ee8ff',
  face: '#14d0f8',
  shade: '#08a0e8',
  dark: '#0a68c0',
});

/** Two halves, and between them the square that they make. */
const JOIN = [
  at([-275, 135, 2.7, -10], SHARD),
  at([285, 50, 2.7, 186], SHARD),
  at([-300, 160, 3.7, -30], PAW),
  at([290, 185, 3.7, 0], PAW),
  put(0, 300, bloom(290, '#ffb81f') + rays(12, '#fffbc8', 420) + at([0, 0, 2.5, -9], GOLD)),
  glints('#fff6a0', [105, 165, 7], [-150, 410, 4]),
].join('');

const GEMS = [gem(GLASS.red, 0.4), triangle(GLASS.violet), gem(GLASS.green, 0.4), triangle(GLASS.violet)];

const LOOSE: Record<Shape, Place[]> = {
  icon: [],
  square: [
    [455, -300, 1.5, 14],
    [-450, -280, 1.5, 80],
  ],
  wide: [
    [730, 100, 2.9, 14],
    [-680, 90, 2.7, -104],
    [-700, -260, 1.8, -14],
    [730, -250, 1.7, 24],
  ],
  tall: [
    [360, -510, 1.55, 14],
    [-345, -510, 1.5, 90],
  ],
};

/** The board, lying flat, with its brass rim. */
const BOARD = [
  downwards(['#1a2c80', '#0a1040'], (paint) => box(-FAR, 370, FAR * 2, 600, 0, paint)),
  faded(
    0.5,
    line(
      times(15, (index) => `M${(index - 7.5) * 200} 380l${(index - 7.5) * 260} 600`) +
        times(4, (index) => `M-${FAR} ${440 + index * 70 + index ** 2 * 22}H${FAR}`),
      '#3a62d8',
      6,
    ),
  ),
  downwards(['#ffe396', '#b9781c'], (paint) => box(-FAR, 356, FAR * 2, 22, 0, paint)),
].join('');

export const trigame: Cover = {
  ink: '#0e1450',
  frames: {
    icon: { scene: [0, 10, 0.98] },
    square: { scene: [0, -90, 0.8], title: { x: 0, y: 355, width: 860, height: 170 } },
    wide: { scene: [0, -55, 0.86], title: { x: 0, y: 330, width: 1200, height: 200 } },
    tall: { scene: [0, -90, 1.04], title: { x: 0, y: 550, width: 860, height: 300 } },
  },
  scene: (shape) =>
    [
      put(0, -80, sky(1350, '#7af0ff', '#1ea0f5', '#1a5ce0', '#2030a8', '#1a1a70') + rays(12, '#b8f4ff')),
      put(
        0,
        -70,
        distant(at([0, 0, 6.6], ROSE)) +
          outwards(530, ['#141c90f0', '#1a24a8e0', '#2a30c850'], (paint) => disc(0, 0, 520, paint)),
      ),
      motes(48, '#c6f7ff', '#ffe680'),
      BOARD,
      at([0, -140, 3.75], MOUSE),
      JOIN,
      arranged(GEMS, LOOSE[shape]),
    ].join(''),
};
