import { Random } from '../../logic/core/Random';
import { palette, tones } from '../../palette';
import { corners, disc, glow, oval, polygon, polyline, roundedBox } from '../paint';
import type { MazeLook } from './MazeLook';
import { bricksOf, paintBand } from './walls';

const LIGHT = '#ffe66b';
const ORIGIN = { x: 0, y: 0 };
const BLOSSOMS = ['#f6c6ff', '#c9e4ff', palette.text];

/** A firefly gathering sparks in a hedge maze at night. */
export const lanternLook: MazeLook = {
  id: 'lantern',
  floor: '#0b1a26',
  gate: '#b9824a',
  paintWalls(context, maze) {
    const random = Random.stream('hedge', 'leaves');
    const jitter = (reach: number): number => (random.fraction() - 0.5) * reach;
    const bricks = bricksOf(maze);
    // Tufts along the middle of the band, and between bricks, so that no seam shows.
    const tufts = bricks.flatMap(({ x, y }) =>
      [
        [0, 0],
        [0.5, 0],
        [0, 0.5],
        [0.5, 0.5],
      ].flatMap(([across = 0, down = 0]) => {
        const [right, below] = [x + across * 2, y + down * 2];
        const solid = [maze.rows[y]?.[right], maze.rows[below]?.[x], maze.rows[below]?.[right]].every(
          (mark) => mark === 'B',
        );
        return solid ? { x: x + 0.5 + across, y: y + 0.5 + down } : [];
      }),
    );
    for (const { x, y } of tufts) disc(context, x + jitter(0.1), y + 0.07 + jitter(0.08), 0.36, '#0f3d33');
    paintBand(context, maze, 0.54, '#1b6648');
    for (const { x, y } of tufts) disc(context, x + jitter(0.14), y - 0.03 + jitter(0.1), 0.29, '#1b6648');
    for (const { x, y } of tufts) {
      disc(context, x + jitter(0.2), y - 0.07 + jitter(0.14), 0.15, '#237a52');
      oval(context, x + jitter(0.4), y - 0.05 + jitter(0.36), 0.09, 0.04, '#3fa06a', jitter(3));
      if (random.below(22) === 0)
        polygon(context, corners({ x, y }, 5, 0.05), 0.03, `${random.pick(BLOSSOMS)}99`);
    }
  },
  paintCoin(context) {
    glow(context, 0, 0, 0.3, '#b8912a');
    polygon(context, corners(ORIGIN, 8, 0.19, 0.06), 0.012, LIGHT);
  },
  paintToken(context) {
    glow(context, 0, 0, 0.85, tones.orange.face);
    for (const y of [-0.42, 0.3])
      roundedBox(context, { x: -0.15, y, width: 0.3, height: 0.12 }, 0.04, '#7a3b1d');
    oval(context, 0, 0, 0.37, 0.33, tones.orange.face);
    oval(context, 0, 0, 0.23, 0.33, '#ffc877');
    oval(context, 0, 0, 0.09, 0.33, palette.text);
  },
  paintBonus(context) {
    glow(context, 0, 0, 0.8, '#c9e4ff');
    for (const { x, y } of corners(ORIGIN, 6, 0.27)) disc(context, x, y, 0.17, '#e6f1ff');
    disc(context, 0, 0, 0.15, tones.yellow.face);
  },
  paintHero(context, stride, death) {
    context.globalAlpha = 1 - death;
    context.rotate(death * 7);
    context.scale(1.25 - death * 0.7, 1.25 - death * 0.7);
    glow(context, 0, 0, 0.8, LIGHT);
    glow(context, -0.18, 0, 0.55, LIGHT);
    for (const side of [-1, 1]) {
      oval(context, -0.06, side * (0.2 + stride * 0.1), 0.3, 0.13, '#f2fbff', -side * (0.45 + stride * 0.5));
      polyline(
        context,
        [
          { x: 0.36, y: side * 0.08 },
          { x: 0.56, y: side * 0.22 },
        ],
        0.045,
        '#ffd9a8',
      );
    }
    oval(context, -0.22, 0, 0.29, 0.22, LIGHT);
    oval(context, -0.27, 0, 0.17, 0.12, '#fffdf0');
    oval(context, 0.06, 0, 0.15, 0.18, '#8a4a2a');
    disc(context, 0.27, 0, 0.18, tones.orange.face);
    for (const side of [-1, 1]) disc(context, 0.34, side * 0.085, 0.045, palette.well);
  },
};
