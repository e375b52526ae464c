// The Cat leans over the wooden puzzle, and bats a tile into the gap.
import { WALNUT } from '../../../src/objects/taquin/marks';
import { WHITE } from '../pieces';
import { box, faded, line, oval, put, shape as outline } from '../svg';
import { FUR } from '../taquin/catHead';
import { PADS, paw, tail } from '../taquin/host';
import type { Cover } from './cover';
import { CAT_HEAD } from './faces';
import { arranged, at, downwards, FAR, glints, motes, plump, raised, rays, sky, times } from './light';
import { woodenTile } from './pieces';

/** Two rows of three. The 2 is on its way home. */
const TILES: [tile: number, x: number, y: number][] = [
  [1, -100, 0],
  [2, 88, 0],
  [4, -100, 100],
  [5, 0, 100],
  [3, 100, 100],
];

const PUZZLE = [
  raised(
    box(-168, -60, 336, 238, 24, WALNUT.dark),
    downwards(['#c8743a', WALNUT.light, WALNUT.face], (paint) => box(-168, -68, 336, 236, 24, paint)),
  ),
  line('M-163-20V-44q0-19 19-19H60', '#f0a868', 3),
  downwards(['#240c06', '#52260f'], (paint) => box(-153, -53, 306, 206, 14, paint)),
  outline('M24-11H0V-28L-32-2 0 24V7H24Z', '#ffd23f', 3),
  ...TILES.map(([tile, x, y]) => put(x, y, woodenTile(tile, 3))),
].join('');

const CAT = [
  put(0, 100, plump(tail('M112-108C84-90 132-50 50-20', 20))),
  plump(oval(0, 76, 62, 56, FUR.mid), oval(0, 70, 30, 40, FUR.cream)),
  plump(paw(-92, 14, -32, PADS, 62)),
  put(0, 0, CAT_HEAD, { turn: 7, scale: 1.12 }),
].join('');

const REACH = plump(paw(0, 0, 172));

/** A checked cloth, which runs away to the table's far edge. */
const TABLE = [
  downwards(['#2ad0dc', '#1284c0', '#0c4a88'], (paint) => box(-FAR, 210, FAR * 2, 800, 0, paint)),
  faded(
    0.2,
    times(6, (index) => box(-FAR, 230 + index * 50 + index ** 2 * 16, FAR * 2, 24 + index * 14, 0, WHITE)),
  ),
  faded(
    0.2,
    times(19, (index) => outline(`M${(index - 9) * 170} 210h85L${(index - 8.5) * 400} 1000h-200Z`, WHITE)),
  ),
  box(-FAR, 206, FAR * 2, 8, 0, '#c8faff'),
].join('');

const SPARE = [7, 8].map((tile) => raised(woodenTile(tile, 3)));

export const taquin: Cover = {
  ink: '#43180a',
  frames: {
    icon: { scene: [0, -8, 0.94] },
    wide: { scene: [410, -14, 0.93], title: { x: -385, y: 290, width: 770, height: 400 } },
    square: { scene: [0, -98, 0.76], title: { x: 0, y: 335, width: 860, height: 175 } },
    tall: { scene: [0, -150, 1.12], title: { x: 0, y: 530, width: 780, height: 300 } },
  },
  scene: (shape) =>
    [
      put(0, -180, sky(1350, '#fffbc8', '#ffdc3c', '#ff9a1c', '#f04a24', '#b81c3c') + rays(14, '#fffbd8')),
      motes(40, WHITE),
      TABLE,
      at([0, -195, 3.45], CAT),
      at([0, 150, 2.05, -5], PUZZLE),
      at([225, 2, 3.5], REACH),
      shape === 'wide'
        ? arranged(SPARE, [
            [-1010, -70, 2.6, -16],
            [-680, -160, 2.9, 12],
          ])
        : '',
      glints('#fff6a0', [330, -390, 5], [-400, -380, 3.5]),
    ].join(''),
};
