// The Rabbit conjures letters from its hat.
import { CURTAIN } from '../anagram/card';
import { BRIM, HAT, paw } from '../anagram/host';
import { BOW_TIE, FUR, pair } from '../anagram/rabbit';
import { box, faded, line, oval, put, shape } from '../svg';
import type { Cover, Shape } from './cover';
import { rabbitHead } from './faces';
import {
  arranged,
  at,
  bloom,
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
import { letterTile } from './pieces';

const WAND = line('M0 16V-58', '#2a1f52', 8) + line('M-1.5 10V-50', '#8f80e8', 2) + line('M0-48v-12', FUR, 8);

/** With the origin at the foot of its hat. Without a wand, it holds the brim. */
export function magician(ears: 'rest' | 'pleased', hasWand: boolean): string {
  const arms = line('M-28-120Q-56-122-72-146M28-120Q58-120 74-144', '#f4f0ff', 20);
  const waving = put(75, -148, WAND, { turn: 16 }) + plump(paw(75, -148, -80)) + plump(paw(-75, -150, 150));
  return [
    HAT,
    plump(hasWand ? arms : '', shape('M-38-97Q-42-164 0-164T38-97Z', '#f4f0ff')),
    BRIM,
    put(0, -180, rabbitHead(ears), { turn: -6, scale: 1.16 }),
    put(2, -120, plump(BOW_TIE), { turn: -6 }),
    hasWand ? waving : pair(plump(paw(50, -100, -10))),
  ].join('');
}

const LETTERS = [letterTile('A', '#e8235c'), letterTile('B', '#4434c8'), letterTile('C', '#0a9a64')];

const TILES: Record<Shape, Place[]> = {
  icon: [
    [-325, 320, 2.5, -16],
    [0, 372, 2.05, 3],
    [325, 320, 2.5, 15],
  ],
  square: [
    [-400, -170, 2.3, -16],
    [-420, 230, 2.4, 10],
    [400, 220, 2.5, 15],
  ],
  wide: [
    [-975, 320, 1.9, -12],
    [-735, 315, 2, 5],
    [-480, 295, 2.15, 14],
  ],
  tall: [
    [-335, 290, 2.2, -16],
    [0, 360, 1.9, 3],
    [335, 290, 2.2, 15],
  ],
};

/** The left edge, the right edge and the top, for the curtains to hang from. */
const WINGS: Record<Shape, [number, number, number]> = {
  icon: [-540, 540, -510],
  square: [-750, 750, -510],
  wide: [-1290, 620, -510],
  tall: [-540, 540, -560],
};

const STAGE =
  downwards(['#c8703a', '#5a2420', '#2a1020'], (paint) => box(-FAR, 480, FAR * 2, 700, 0, paint)) +
  faded(
    0.3,
    times(21, (index) => line(`M${(index - 10) * 140} 482l${(index - 10) * 150} 600`, '#3a1418', 5)),
  ) +
  faded(0.3, oval(0, 600, 480, 90, '#ffd9a0'));

export const anagram: Cover = {
  ink: '#1c0f4e',
  frames: { tall: { scene: [0, -190, 1.02], title: { x: 0, y: 495, width: 850, height: 400 } } },
  scene(shape) {
    const [left, right, top] = WINGS[shape];
    const curtain = plump(CURTAIN);
    return [
      put(0, -60, sky(1250, '#7affc0', '#0cc49c', '#08808c', '#0a4c74', '#0c2f5c') + rays(14, '#6affd0')),
      motes(54, '#fff6c0', '#9af5cd'),
      put(0, -90, STAGE),
      put((left + right) / 2, top, pair(at([(left - right) / 2, 0, 4.3], curtain))),
      at([-10, 640, 3.55], magician('rest', true)),
      put(320, -110, faded(0.9, bloom(170, '#ffe65a'))),
      glints('#ffe65a', [320, -110, 9], [400, -230, 4], [420, -10, 3], [-300, -60, 3.4]),
      arranged(LETTERS, TILES[shape]),
    ].join('');
  },
};
