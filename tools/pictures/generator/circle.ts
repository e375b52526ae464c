import { at } from '../../../src/logic/helpers/at';
import { Random } from '../../../src/logic/core/Random';
import type { Point } from '../kit/svg';

export interface Circle {
  x: number;
  y: number;
  radius: number;
}

const holds = ({ x, y, radius }: Circle, point: Point): boolean =>
  Math.hypot(point[0] - x, point[1] - y) <= radius + 1e-6;

function across([ax, ay]: Point, [bx, by]: Point): Circle {
  return { x: (ax + bx) / 2, y: (ay + by) / 2, radius: Math.hypot(ax - bx, ay - by) / 2 };
}

function through([ax, ay]: Point, b: Point, c: Point): Circle {
  const [bx, by, cx, cy] = [b[0] - ax, b[1] - ay, c[0] - ax, c[1] - ay];
  const [toB, toC, divisor] = [bx * bx + by * by, cx * cx + cy * cy, 2 * (bx * cy - by * cx)];
  const [x, y] = [(cy * toB - by * toC) / divisor, (bx * toC - cx * toB) / divisor];
  return { x: ax + x, y: ay + y, radius: Math.hypot(x, y) };
}

/** Welzl's algorithm, which takes linear time on shuffled points. */
export function smallestCircle(unshuffled: readonly Point[]): Circle {
  const points = Random.stream('picture', 'circle').shuffled(unshuffled);
  let circle = across(at(points, 0), at(points, 0));
  for (const [firstIndex, first] of points.entries()) {
    if (holds(circle, first)) continue;
    circle = across(first, first);
    for (const [secondIndex, second] of points.slice(0, firstIndex).entries()) {
      if (holds(circle, second)) continue;
      circle = across(first, second);
      for (const third of points.slice(0, secondIndex)) {
        if (!holds(circle, third)) circle = through(first, second, third);
      }
    }
  }
  return circle;
}
