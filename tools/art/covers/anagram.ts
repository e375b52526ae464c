// The Rabbit conjures letters from its hat.
import { CURTAIN } from '../anagram/card';
import { BRIM, HAT, paw } from '../anagram/host';
import { BOW_TIE, FUR, pair } from '../anagram/rabbit';
import { box, faded, line, oval, put, shape } from '../svg';
import type { Cover, Shape } from './cover';
import { rabbitHead } from './faces';
import { at, bloom, downwards, FAR, glints, motes, plump, rays, sky, times, type Place } from './light';
import { letterTile } from './pieces';

const WAND = line('M0 16V-58', '#2a1f52', 8) + line('M-1.5 10V-50', '#8f80e8', 2) + line('M0-48v-12', FUR, 8);

/** With the origin at the foot of its hat. Without a wand, it holds the brim. */
export function magician(ears: 'rest' | 'won', hasWand: boolean): string {
  const arms = line('M-28-120Q-56-122-72-146M28-120Q58-120 74-144', '#f4f0ff', 20);
  const waving = put(75, -148, WAND, { turn: 16 }) + plump(paw(75, -148, -80)) + plump(paw(-75, -150, 150));
  return [
    plump(HAT),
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
    [-300, 290, 2.5, -16],
    [0, 355, 2.4, 3],
    [300, 290, 2.5, 15],
  ],
  square: [
    [-390, -170, 2.3, -16],
    [-370, 190, 2.4, 10],
    [380, 190, 2.5, 15],
  ],
  wide: [
    [-300, 300, 2.3, -16],
    [-10, 355, 2.2, 3],
    [280, 300, 2.3, 15],
  ],
  tall: [
    [-300, 240, 2.4, -16],
    [0, 295, 2.3, 3],
    [300, 240, 2.4, 15],
  ],
};

/** The left edge, the right edge and the top, for the curtains to hang from. */
const WINGS: Record<Shape, [number, number, number]> = {
  icon: [-540, 540, -510],
  square: [-750, 750, -510],
  wide: [-1290, 560, -510],
  tall: [-540, 540, -620],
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
  scene(shape) {
    const [left, right, top] = WINGS[shape];
    const curtain = plump(CURTAIN);
    return [
      put(0, -60, sky(1250, '#c8ffd8', '#2fe0b0', '#0a9aa0', '#0a587c', '#0c2f5c') + rays(14, '#c8ffe8')),
      motes(54, '#fff6c0', '#9af5cd'),
      STAGE,
      put((left + right) / 2, top, pair(at([(left - right) / 2, 0, 4.3], curtain))),
      at([-10, 640, 3.55], magician('rest', true)),
      put(320, -110, faded(0.9, bloom(170, '#ffe65a'))),
      glints('#ffe65a', [320, -110, 9], [400, -230, 4], [420, -10, 3], [-300, -60, 3.4]),
      ...LETTERS.map((tile, index) => (TILES[shape][index] ? at(TILES[shape][index], tile) : '')),
    ].join('');
  },
};
