import { palette } from '../../palette';
import { coin } from './coin';
import { disc, halo, line, oval, pair, shape, type Drawing } from './drawing';
import { blossom, BLOSSOM_COLOURS, paintHedges } from './hedges';
import type { MazeLook } from './MazeLook';

const lantern: Drawing = [
  ...halo(21, '#ffa64d1f'),
  line('M-3-9a3 4 0 0 1 6 0M0 9v4', '#e08440', 1.4),
  oval(0, 0, 9, 8.6, '#ff9142'),
  oval(0, 0, 6.2, 8.6, '#ffc47a'),
  oval(0, 0, 2.9, 8.2, palette.text),
  line('M-3.6-8.6h7.2M-3.6 8.6h7.2', '#b9501e', 2.5),
];

/** Once caught, he shuts his eyes and his light goes out. */
function firefly(stride: number, death: number): Drawing {
  const eye = (x: number): Drawing =>
    death > 0
      ? [line(`M${x - 1.6}-1q1.6 2 3.2 0`, palette.ground, 1.1)]
      : [oval(x, -1.6, 2.6, 3.2, '#fff'), disc(x + 0.7, -1.3, 1.7, palette.ground)];
  const light = [oval(-8.4, 1, 9, 7.2, '#f4ff7a'), oval(-9.6, 0.4, 5.6, 4.2, '#fff')];
  return [
    oval(-8, 2, 10, 8.4, death > 0 ? '#7d9148' : '#d7ee3c'),
    ...(death > 0 ? [] : light),
    oval(-8 + stride * 2, -6 - stride * 3, 9, 4.2, '#bfeaffe6', 12 + stride * 28),
    oval(-4 + stride * 3, -8 - stride * 3, 8, 3.6, '#ffffffe6', 40 + stride * 36),
    line('M0 8l-1 4M4 7v4M7-6q0-6 3-8M11-5q2-4 6-6', '#ffa35c', 1.3),
    oval(0.5, 1.5, 5, 7.4, '#c9582a'),
    disc(10, -14, 1.8, '#ffe66b'),
    disc(17, -11, 1.8, '#ffe66b'),
    disc(8.4, 0, 8.4, '#f08a3e'),
    disc(8.7, -0.6, 7.7, '#ffb678'),
    disc(4, 3, 1.7, '#ff8a7a'),
    ...eye(7),
    ...eye(13),
    line(death > 0 ? 'M8 4.5q2-2 4 0' : 'M8 3.4q2.4 2.4 4.8 0', '#8a3a14', 1.1),
  ];
}

/** A firefly gathering coins in a hedge maze at night. */
export const lanternLook: MazeLook = {
  id: 'lantern',
  floor: '#0a1e2e',
  paintWalls: paintHedges,
  gate: [line('M-13-2.5H13M-13 3.5H13', '#a8683a', 2), ...pair(line('M3-7V7M9-5V7', '#eab378', 2.8))],
  water: { face: '#17699e', edge: '#3fa9cf' },
  earth: { face: '#96602f', edge: '#5c3719' },
  coin,
  token: lantern,
  bonus: [...halo(21, '#c9e4ff1f'), ...blossom(6.5, '#bcd8ff'), ...blossom(4.2, '#fff')],
  hero: firefly,
  climb: 40,
  tumble: 360,
  glow: '#d4ff5a',
  garlands: BLOSSOM_COLOURS.map((colour, index) => blossom(4.6 - index * 0.4, colour)),
  rising: lantern,
  falling: [shape('M-7 4Q-6-7 8-5 6 7-7 4', '#d9a441'), line('M-9 5 4-2', '#8a5a24', 0.9)],
};
