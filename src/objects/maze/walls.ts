import type { Point } from '../../logic/geometry/direction';
import type { Grid } from '../../logic/maze/Grid';
import type { Context } from '../paint';

export function bricksOf(maze: Grid): Point[] {
  return maze.cellsWith('B').map((cell) => maze.point(cell));
}

/**
 * Joins neighbouring bricks into one rounded band. Each straight run is a shape of its own, which is far quicker
 * to draw than one path of them all, so the fill must be opaque.
 */
export function paintBand(
  context: Context,
  maze: Grid,
  thickness: number,
  fill: string | CanvasGradient,
): void {
  const isBrick = (x: number, y: number): boolean => maze.rows[y]?.[x] === 'B';
  const run = ({ x, y }: Point, across: number, down: number): void => {
    const inset = (1 - thickness) / 2;
    context.beginPath();
    context.roundRect(x + inset, y + inset, across + thickness, down + thickness, thickness / 2);
    context.fill();
  };
  context.fillStyle = fill;
  for (const brick of bricksOf(maze)) {
    const { x, y } = brick;
    let [across, down] = [0, 0];
    if (!isBrick(x - 1, y)) while (isBrick(x + across + 1, y)) across++;
    if (!isBrick(x, y - 1)) while (isBrick(x, y + down + 1)) down++;
    if (across > 0) run(brick, across, 0);
    // A brick on its own is a run of no length: a dot.
    if (!isBrick(x, y - 1) && (down > 0 || (!isBrick(x - 1, y) && across === 0))) run(brick, 0, down);
    if (isBrick(x + 1, y) && isBrick(x, y + 1) && isBrick(x + 1, y + 1))
      context.fillRect(x + 0.5, y + 0.5, 1, 1);
  }
}
