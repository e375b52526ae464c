import type { Point } from '../../logic/direction';
import type { Maze } from '../../logic/maze/Maze';
import type { Context } from '../paint';

export function bricksOf(maze: Maze): Point[] {
  return maze.cells.split('').flatMap((mark, cell) => (mark === 'B' ? maze.point(cell) : []));
}

/** Joins neighbouring bricks into one rounded band of the given thickness. */
export function paintBand(context: Context, maze: Maze, thickness: number, colour: string): void {
  const isBrick = (x: number, y: number): boolean => maze.rows[y]?.[x] === 'B';
  const solid = new Path2D();
  const lines = new Path2D();
  for (const { x, y } of bricksOf(maze)) {
    const [right, below] = [isBrick(x + 1, y), isBrick(x, y + 1)];
    // A brick on its own is a line of no length, which its round caps make a dot.
    lines.moveTo(x + (right ? 1.5 : 0.501), y + 0.5);
    lines.lineTo(x + 0.5, y + 0.5);
    if (below) lines.lineTo(x + 0.5, y + 1.5);
    if (right && below && isBrick(x + 1, y + 1)) solid.rect(x + 0.5, y + 0.5, 1, 1);
  }
  context.strokeStyle = context.fillStyle = colour;
  context.lineWidth = thickness;
  context.lineCap = context.lineJoin = 'round';
  context.stroke(lines);
  context.fill(solid);
}
