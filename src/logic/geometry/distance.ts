import type { Point } from './direction';

/** Not `Math.hypot`, whose last digit differs between engines: a deal or a guess on the very edge would too. */
export function distance(a: Point, b: Point): number {
  const [x, y] = [a.x - b.x, a.y - b.y];
  return Math.sqrt(x * x + y * y);
}
