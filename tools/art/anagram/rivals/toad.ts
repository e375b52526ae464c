// The village fair's champion, in a straw boater, with his prize marrow.
import { box, disc, line, oval, put, shape } from '../../svg';
import { pair } from '../rabbit';
import { blush, eyes, mouth } from './face';
import { sleeve, type Rival } from './figure';

const SKIN = { light: '#b5e36a', face: '#86c94a', edge: '#5da334', ink: '#2f6a26' };
const CHECKS = line(
  'M-46-76V-8M-30-90V-4M30-90V-4M46-76V-8M-52-62h30m44 0h30M-60-38h42m36 0h42M-60-16h44m32 0h44',
  '#ffb35c',
  2.5,
);
const ROSETTE =
  shape('M-7 4-10 26-2 21 3 27 6 4Z', '#2f7de0') + disc(0, 0, 12, '#4aa0ff') + disc(0, 0, 6.5, '#ffd23f');

export const toad: Rival = {
  body:
    shape('M-62-4Q-76-100 0-104 76-100 62-4Z', '#d9622b') +
    shape('M30-98Q74-80 62-4H42Q52-60 30-98Z', '#b0461f') +
    CHECKS +
    shape('M-26-96H26Q12-50 16-4H-16Q-12-50-26-96Z', '#f3f0b8') +
    shape('M-24-90H24L0-60Z', '#e0344e', 3) +
    disc(-8, -80, 2.4, '#fff') +
    disc(8, -82, 2.4, '#fff') +
    disc(0, -69, 2.4, '#fff') +
    put(-36, -58, ROSETTE) +
    pair(oval(36, -3, 22, 8, SKIN.edge) + line('M22-1 20 2M37 0v3M52-2l4 3', SKIN.edge, 8)),
  headHeight: 126,
  head: (mood) =>
    pair(disc(36, -36, 25, SKIN.face)) +
    oval(0, 2, 74, 42, SKIN.edge) +
    oval(-4, -1, 70, 39, SKIN.face) +
    shape('M-62 16Q0 34 62 16 46 44 0 44T-62 16Z', '#d9eea0') +
    [
      [-60, -8, 4],
      [-52, -16, 2.5],
      [58, -12, 4],
      [0, -26, 3.5],
      [9, -20, 2],
    ]
      .map(([x = 0, y = 0, r = 0]) => disc(x, y, r, SKIN.light))
      .join('') +
    blush(52, 6, '#f5a07a') +
    pair(disc(7, -6, 2, SKIN.ink)) +
    eyes(mood, { apart: 36, y: -35, scale: 1.3, lid: SKIN.edge, brow: SKIN.ink, white: '#fff6c8' }) +
    put(0, 12, mouth(mood, 40, SKIN.ink)),
  hat: {
    x: 2,
    y: -68,
    turn: 7,
    piece:
      oval(0, 3, 52, 9, '#d9a93f') +
      oval(0, 0, 52, 9, '#ffe08a') +
      box(-31, -30, 62, 31, 5, '#ffe08a') +
      box(16, -30, 15, 31, 5, '#ecc25e') +
      box(-31, -13, 62, 12, 0, '#e0344e') +
      line('M-22-24h12m8 4h10', '#d9a93f', 2),
  },
  arm: sleeve('#f3f0b8'),
  hand: disc(0, 0, 11, SKIN.face) + line('M0 0-11-9M0 0V-14M0 0 11-9', SKIN.face, 8),
  prize: put(
    0,
    -40,
    oval(0, 0, 19, 42, '#2f8a3c') +
      line('M-9-32q-8 32 0 64M0-38V38M9-32q8 32 0 64', '#c6ec8a', 3) +
      line('M0-42l4-9', '#7f4220', 6),
    { turn: -8 },
  ),
};
