// The Cat leans over the wooden puzzle, and bats a tile into the gap.
import { WALNUT } from '../../../src/objects/taquin/marks';
import { WHITE } from '../pieces';
import { box, disc, faded, line, oval, put } from '../svg';
import { FUR } from '../taquin/catHead';
import { PADS, paw, tail } from '../taquin/host';
import type { Cover, Shape } from './cover';
import { CAT_HEAD } from './faces';
import { at, downwards, FAR, glints, motes, plump, raised, rays, sky, times, type Place } from './light';
import { woodenTile } from './pieces';

/** By column and row from the top middle. The 3 is on its way to the gap. */
const TILES: [tile: number, column: number, row: number][] = [
  [1, -1, 0],
  [2, 0, 0],
  [4, -1, 1],
  [5, 0, 1],
  [6, 1, 1],
  [7, -1, 2],
  [8, 0, 2],
];

function puzzle(rows: number): string {
  const height = rows * 100;
  const tiles =
    rows === 2
      ? ([
          [1, -1, 0],
          [2, 0.3, 0],
          [4, -1, 1],
          [5, 0, 1],
          [3, 1, 1],
        ] as const)
      : TILES;
  return [
    raised(
      box(-168, -60, 336, height + 38, 24, WALNUT.dark),
      downwards(['#c8743a', WALNUT.light, WALNUT.face], (paint) =>
        box(-168, -68, 336, height + 36, 24, paint),
      ),
    ),
    line('M-163-20V-44q0-19 19-19H60', '#f0a868', 3),
    box(-153, -53, 306, height + 6, 14, '#34140a'),
    ...[-1, 1].map((side) => disc(side * 157, -57, 3.6, '#ffd96a')),
    line('M-44-24h20M-36-2h12M-44 20h20', '#ffe9b0', 4.5),
    ...tiles.map(([tile, column, row]) => put(column * 100, row * 100, woodenTile(tile, 3))),
    line('M96-2h32m-14-16 16 16-16 16', '#ffd23f', 10),
  ].join('');
}

const CAT = [
  put(0, 100, plump(tail('M112-118C84-100 132-50 50-20', 20))),
  plump(oval(0, 76, 62, 56, FUR.mid), oval(0, 70, 30, 40, FUR.cream)),
  plump(paw(-84, 8, -24, PADS, 50)),
  put(0, 0, CAT_HEAD, { turn: 7, scale: 1.1 }),
].join('');

const TABLE =
  downwards(['#ffc878', '#e08c40', '#a8501c'], (paint) => box(-FAR, 230, FAR * 2, 800, 0, paint)) +
  faded(
    0.25,
    times(9, (index) => line(`M-${FAR} ${270 + index * index * 9}q700 -24 1500 0t1500 0`, '#8a4014', 4)),
  ) +
  box(-FAR, 226, FAR * 2, 9, 0, '#fff0c8');

const LOOSE: Partial<Record<Shape, [tile: number, Place][]>> = {
  wide: [
    [7, [-980, 290, 1.8, -14]],
    [6, [-720, 320, 1.9, 10]],
  ],
};

export const taquin: Cover = {
  ink: '#43180a',
  frames: {
    icon: { scene: [0, 10, 1] },
    square: { scene: [0, -115, 0.8], title: { x: 0, y: 365, width: 860, height: 180 } },
    tall: { scene: [0, -160, 1.1], title: { x: 0, y: 550, width: 820, height: 300 } },
  },
  scene: (shape) =>
    [
      put(0, -180, sky(1350, '#fffbc8', '#ffdc3c', '#ffa820', '#ff7420', '#e0481c') + rays(14, '#fffbd8')),
      motes(40, WHITE),
      TABLE,
      at([0, -215, 3.6], CAT),
      at([0, 130, 2.25, -5], puzzle(2)),
      at([165, -10, 3.4], plump(paw(0, 0, 190))),
      ...(LOOSE[shape] ?? []).map(([tile, place]) => at(place, raised(woodenTile(tile, 3)))),
      glints('#fff6a0', [330, -390, 5], [-400, -380, 3.5]),
    ].join(''),
};
