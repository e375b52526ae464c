// The grand opera's diva, in pearls and a plumed tiara.
import { disc, line, oval, put, shape } from '../../svg';
import { pair } from '../rabbit';
import { blush, DARK, eyes } from './face';
import { sleeve, type Rival } from './figure';

const DOWN = { light: '#fff6e0', face: '#c98f5e', edge: '#a06a42', ink: '#5c3320' };
const GOLD = '#ffd23f';

const plume = (turn: number, colour: string): string =>
  put(0, -8, shape('M0 0C-16-22-12-46 2-54 16-44 14-20 0 0Z', colour) + line('M0-4 2-42', '#fff', 1.5), {
    turn,
  });
const rose = (x: number, y: number): string =>
  line(`M0 8 ${x} ${y}`, '#2f9a54', 4) +
  disc(x, y, 11, '#ff5468') +
  line(`M${x - 5} ${y}a5 5 0 1 1 5 4`, '#b8294a', 2.5);

export const owl: Rival = {
  behind: pair(
    [28, 52, 76]
      .map((turn) => put(14, -70, oval(0, -58, 17, 38, '#ff8cc6') + oval(0, -62, 8, 24, '#ffc4e2'), { turn }))
      .join(''),
  ),
  body:
    shape('M-44-96Q-66-56-52-38L-72-2H72L52-38Q66-56 44-96Z', '#1fa5b8') +
    shape('M30-96H44Q66-56 52-38L72-2H42L34-38Q46-60 30-96Z', '#157a94') +
    shape('M-46-100H46Q50-70 30-60 12-54 0-46-12-54-30-60-50-70-46-100Z', DOWN.light) +
    line('M-52-38Q0-22 52-38', GOLD, 6) +
    line('M-68-4H68', '#8fe8f0', 11, '0 13.6') +
    line('M-32-90Q0-50 32-90', '#d5c4ff', 9, '0 9') +
    shape('M0-70 7-61 0-51-7-61Z', '#e0344e', 1.5),
  headHeight: 140,
  head: (mood) => {
    const gape = { thinking: 0, ready: 0, stung: 9, gloating: 10, won: 17, lost: 0 }[mood];
    return (
      pair(
        put(38, -28, shape('M-18-6Q8-14 24-38 28-8 14 12Z', DOWN.edge), { turn: mood === 'lost' ? 50 : 0 }),
      ) +
      oval(0, 0, 61, 48, DOWN.edge) +
      oval(-3, -2, 58, 46, DOWN.face) +
      pair(disc(25, 2, 29, DOWN.light)) +
      oval(0, 22, 34, 22, DOWN.light) +
      blush(38, 21, '#ffb3c4') +
      eyes(mood, { apart: 25, y: 0, scale: 1.25, lid: '#b79cff', brow: DOWN.ink, white: '#ffd96a' }) +
      pair(line('M39-3l8-5M39 2l9-1', DARK, 2.4) + line('M58 20v10', GOLD, 2) + disc(58, 35, 6, '#45d6f0')) +
      shape(`M-8 20Q-9 ${28 + gape} 0 ${30 + gape}Q9 ${28 + gape} 8 20Z`, '#e08a1f', 1.5) +
      (gape ? oval(0, 23 + gape / 2, 5.5, 2 + gape / 2, '#8c1f48') : '') +
      shape('M-9 15Q0 7 9 15L0 28Z', '#ffb020', 1.5) +
      disc(19, 32, 1.8, DARK)
    );
  },
  hat: {
    x: 0,
    y: -42,
    turn: 0,
    piece:
      plume(-26, '#45d6f0') +
      plume(26, '#45d6f0') +
      plume(0, '#ff8cc6') +
      shape('M-26 2-30-18-14-9 0-26 14-9 30-18 26 2Q0-4-26 2Z', GOLD, 1.5) +
      disc(0, -10, 4.5, '#e0344e'),
  },
  arm: sleeve(DOWN.face, 23),
  hand: line('M0 2-10-10M0 2 0-15M0 2 10-10', DOWN.edge, 10),
  prize: rose(-15, -38) + rose(15, -40) + rose(0, -56),
};
