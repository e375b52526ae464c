// The riverboat's card sharp, in a monocle and a gambler's hat.
import { box, disc, faded, line, oval, put, shape, tag } from '../../svg';
import { pair } from '../rabbit';
import { DARK, eyes, mouth } from './face';
import { sleeve, type Rival } from './figure';

const FUR = { face: '#ff9142', edge: '#e8692a', ink: '#7a2f2a' };
const [CREAM, GOLD] = ['#fff6e0', '#ffd23f'];
const RIM = tag('circle', { r: 18, fill: 'none', stroke: GOLD, 'stroke-width': 3.5 });
const MONOCLE = faded(0.22, disc(0, 0, 18, '#fff')) + RIM;
const coin = (x: number, y: number): string => oval(x, y + 3, 17, 7, '#c8921a') + oval(x, y, 17, 7, GOLD);

export const fox: Rival = {
  behind:
    shape('M30-6C100 2 124-56 102-122 92-88 48-82 34-44Z', FUR.edge) +
    shape('M102-122C111-98 112-78 108-58L96-68 89-57 76-85Q97-99 102-122Z', CREAM),
  body:
    shape('M-50-2Q-56-98 0-102 56-98 50-2Z', '#6a3fb8') +
    shape('M24-96Q55-78 50-2H28Z', '#502c96') +
    shape('M-22-98H22L0-20Z', CREAM) +
    pair(shape('M22-98 0-20 32-60 25-68 35-78Z', '#8f68dc')) +
    put(0, -80, pair(shape('M0 0 15-8V8Z', GOLD, 2)) + disc(0, 0, 5, '#e0a91f')) +
    line('M6-22q16 14 30-6', GOLD, 2.5, '1 4') +
    pair(oval(27, -3, 18, 8, FUR.ink)),
  headHeight: 138,
  head: (mood) => {
    const droop = mood === 'lost' ? 42 : mood === 'stung' ? -8 : 0;
    const ear = shape('M-16 14-20-46 22-10Z', FUR.edge, 4) + shape('M-11 0-13-30 8-10Z', FUR.ink, 2);
    const isDropped = mood === 'stung' || mood === 'lost';
    return (
      pair(tag('g', { transform: `translate(36 -30)rotate(${droop})scale(-1 1)` }, ear)) +
      shape(
        'M0-48C34-48 52-30 56-6L74 14 62 16 66 26C44 38 22 52 0 52S-44 38-66 26L-62 16-74 14-56-6C-52-30-34-48 0-48Z',
        FUR.face,
      ) +
      shape('M12-47C38-44 53-28 56-6L74 14H44Q46-28 12-47Z', '#f07a30') +
      pair(shape('M74 14C44 0 18 6 8 20L-1 18V52C22 52 44 38 66 26L62 16Z', CREAM)) +
      eyes(mood, { apart: 23, y: -7, scale: 0.95, lid: FUR.edge, brow: FUR.ink }) +
      put(0, 32, mouth(mood, 17, FUR.ink), { scale: 0.9 }) +
      oval(0, 20, 9, 6.5, DARK) +
      (isDropped
        ? put(62, 52, MONOCLE, { scale: 0.8 })
        : put(23, -7, MONOCLE) + line('M40 0q14 30 2 62', GOLD, 1.8))
    );
  },
  hat: {
    x: 0,
    y: -46,
    turn: -6,
    piece:
      shape('M-40-4Q0 6 40-4 36 9 0 9T-40-4Z', '#e9e0cc', 2) +
      box(-23, -30, 46, 32, 7, CREAM) +
      box(-23, -10, 46, 10, 0, '#502c96') +
      put(13, -16, box(-7, -14, 14, 20, 2, '#fff') + shape('M0-10 4-4 0 2-4-4Z', '#e0344e'), { turn: 16 }),
  },
  arm: sleeve('#7c50cc'),
  hand: disc(0, 0, 12, FUR.ink) + line('M-4-9v5m8 0v-5', '#a8503a', 2),
  prize: [-14, -23, -32, -41, -50].map((y, index) => coin(index % 2 ? 2 : -2, y)).join(''),
};
