// The golden circus's ringmaster.
import { box, disc, line, oval, put, shape, tag } from '../../svg';
import { STAR } from '../../pieces';
import { pair } from '../rabbit';
import { eyes, mouth } from './face';
import { sleeve, type Rival } from './figure';

const FUR = { face: '#ffc95c', edge: '#eda63c', ink: '#7a3a1a' };
const [CREAM, GOLD] = ['#fff6e0', '#ffd23f'];

const locks = (count: number, reach: number, size: number, colour: string): string =>
  disc(0, 0, reach + 4, colour) +
  Array.from({ length: count }, (_, index) =>
    put(0, 0, shape(`M${-size} ${-reach + 6}q-4-26 ${size + 8}-30 ${size / 2} 14 ${size - 8} 30Z`, colour), {
      turn: (index * 360) / count,
    }),
  ).join('');

export const lion: Rival = {
  behind:
    line('M40-14Q100-4 96-60', FUR.edge, 8) +
    shape('M96-54C76-62 86-82 100-90 112-76 114-60 96-54Z', '#b8481e'),
  body:
    shape('M-50-2Q-66-100 0-104 66-100 50-2Z', '#e0344e') +
    shape('M28-98Q62-82 50-2H32Q42-56 28-98Z', '#b32040') +
    box(-52, -26, 104, 13, 0, '#2a1f52') +
    box(-10, -29, 20, 19, 4, GOLD) +
    line('M-21-66h42M-18-53h36M-15-40h30', GOLD, 3.5) +
    pair(
      disc(22, -66, 4, GOLD) +
        disc(19, -53, 4, GOLD) +
        disc(16, -40, 4, GOLD) +
        oval(27, -3, 19, 8, '#2a1f52'),
    ),
  headHeight: 146,
  head: (mood) =>
    put(0, 2, locks(13, 52, 17, '#b8481e') + locks(11, 42, 15, '#dd6a26'), {
      scale: mood === 'stung' ? 1.08 : mood === 'lost' ? 0.92 : 1,
    }) +
    pair(disc(37, -35, 14, FUR.face) + disc(37, -35, 7, '#e0785a')) +
    oval(0, 2, 47, 46, FUR.edge) +
    oval(-3, 0, 44, 44, FUR.face) +
    oval(0, 30, 22, 19, CREAM) +
    put(0, 31, mouth(mood, 15, FUR.ink), { scale: 0.9 }) +
    pair(
      oval(11, 20, 15, 11, CREAM) +
        shape('M2 17C18 10 26 24 38 15Q42 10 38 6C52 14 42 34 20 28Q8 25 2 17Z', FUR.ink),
    ) +
    shape('M-8 7H8L0 16Z', '#b8484e', 3) +
    eyes(mood, { apart: 19, y: -10, scale: 0.9, lid: FUR.edge, brow: FUR.ink }),
  hat: {
    x: 6,
    y: -56,
    turn: 9,
    piece:
      oval(0, 0, 38, 8, '#171044') +
      shape('M-23-1-27-44H27L23-1Z', '#2a2072', 2) +
      shape('M-19-42h7l2 26h-6Z', '#5343bd') +
      box(-26, -15, 52, 13, 0, GOLD) +
      put(0, -9, shape(STAR, '#e0344e'), { scale: 0.6 }),
  },
  arm: (x, y) =>
    sleeve('#ee4a60', 22)(x, y) + oval(46, -83, 16, 8, GOLD) + line('M38-78v7m8-6v8m8-9v7', GOLD, 3),
  hand: disc(0, 0, 13, '#fff') + line('M-5-9v6m5-8v7m5-5v6', '#b3a9e0', 2),
  prize:
    line('M0 8V-16', GOLD, 6) +
    tag('circle', { cy: -40, r: 23, fill: 'none', stroke: GOLD, 'stroke-width': 7 }) +
    put(0, -40, shape(STAR, '#ff5468', 1), { scale: 1.3 }),
};
