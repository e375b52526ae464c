// The count who haunts the moonlit theatre.
import { box, disc, line, oval, put, shape } from '../../svg';
import { pair } from '../rabbit';
import { blush, DARK, eyes, mouth } from './face';
import type { Rival } from './figure';

const FUR = { face: '#b0a4e8', edge: '#8b7cd0', ink: '#3b2a7a' };
const FANGS = pair(shape('M6 1h7L9.5 11Z', '#fff', 0.6));

/** The wing is his cape: it hangs from the arm in scallops. */
const wing = (x: number, y: number): string =>
  (x > 55
    ? shape(
        `M40-80 ${x} ${y}Q${x + 24} ${y + 18} ${x + 22} ${y + 52}q-14-8-22 12Q${x - 16} ${y + 50} 44-14Z`,
        '#d0305e',
      )
    : '') + line(`M40-78Q${Math.max(x, 58)} ${Math.max(y, -70)} ${x} ${y}`, '#4a3a9c', 15);

export const bat: Rival = {
  behind: pair(
    shape('M0-104 56-98Q92-60 90-4 76-20 62-2 48-16 34-2H0Z', '#2a1f62') +
      shape('M0-96 48-90Q76-58 78-16 68-20 60-10 48-22 34-8H0Z', '#a82050') +
      shape('M10-92 76-150 62-92Z', '#2a1f62', 3) +
      shape('M20-94 69-138 57-96Z', '#e0406c'),
  ),
  body:
    shape('M-36-2Q-52-98 0-102 52-98 36-2Z', '#372a86') +
    shape('M-22-98H22L12-22 0-14-12-22Z', '#f0ecff') +
    line('M-16-90 0-66 16-90', '#e0344e', 4) +
    disc(0, -62, 10, '#ffd23f') +
    shape('M2-69a7 7 0 1 0 4 11 7 7 0 0 1-4-11Z', '#372a86') +
    disc(0, -40, 2.5, DARK) +
    disc(0, -29, 2.5, DARK) +
    pair(oval(19, -3, 15, 7, FUR.edge)),
  headHeight: 138,
  head: (mood) => {
    const ear =
      shape('M-20 6Q-22-46 14-72 34-30 20 12Z', FUR.edge) +
      shape('M-9 0Q-10-34 11-54 21-26 12 4Z', '#ff9cc4');
    return (
      pair(put(30, -26, ear, { turn: mood === 'lost' ? 58 : mood === 'stung' ? 0 : 12 })) +
      shape(
        'M0-46C36-46 52-24 52 0l9 10-10 3 4 9C40 40 20 46 0 46S-40 40-55 22l4-9-10-3 9-10C-52-24-36-46 0-46Z',
        FUR.edge,
      ) +
      oval(-3, -1, 48, 44, FUR.face) +
      shape('M-47-18C-40-54 40-54 47-18Q24-42 0-22-24-42-47-18Z', '#2a1f62') +
      blush(35, 17, '#e79ad0') +
      eyes(mood, { apart: 21, y: -1, scale: 1, lid: '#6c5bbd', brow: FUR.ink, white: '#fff3b0' }) +
      put(0, 25, mouth(mood, 18, FUR.ink, FANGS)) +
      shape('M-6 16Q0 5 6 16Z', '#e0609c', 2)
    );
  },
  hat: {
    x: 0,
    y: -46,
    turn: -5,
    piece:
      oval(0, 0, 24, 5, '#171044') + box(-15, -32, 30, 32, 3, '#4a3a9c') + box(-15, -11, 30, 8, 0, '#9af5cd'),
  },
  arm: wing,
  hand: disc(0, 0, 10, FUR.face) + line('M0 0-7-11M0 0 1-14M0 0 9-10', FUR.face, 5),
  prize:
    line('M0 10V-34M-18-34q0 18 18 18t18-18', '#ffd23f', 4.5) +
    [-18, 0, 18]
      .map((x) =>
        put(
          x,
          x ? -34 : -42,
          box(-4, -16, 8, x ? 17 : 24, 2, '#fff') + shape('M0-32C8-20 4-17 0-17S-8-20 0-32Z', '#9af5cd'),
        ),
      )
      .join(''),
};
