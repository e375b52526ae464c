// Lines along a maze's paths, in a context that is measured in cells.
import type { Point } from '../../../logic/geometry/direction';
import { distance } from '../../../logic/geometry/distance';
import { palette } from '../../../palette';
import { disc, polygon, polyline, type Context } from '../../paint';

/** In cells. Two points any farther apart are the ends of a tunnel or a burrow. */
const LONGEST_STEP = 1.9;

/** Of two colours with six hex digits each. */
export function mixed(under: string, over: string, share: number): string {
  const channels = [1, 3, 5].map((start) => {
    const of = (colour: string): number => parseInt(colour.slice(start, start + 2), 16);
    return Math.round(of(under) + (of(over) - of(under)) * share);
  });
  return `rgb(${channels.join()})`;
}

/** The parts of a route that can each be drawn without lifting the pen. */
export function stretchesOf<Place extends Point>(points: readonly Place[]): Place[][] {
  const stretches: Place[][] = [];
  points.forEach((point, index) => {
    const last = points[index - 1];
    if (last && distance(last, point) <= LONGEST_STEP) stretches.at(-1)?.push(point);
    else stretches.push([point]);
  });
  return stretches;
}

export function arrowhead(context: Context, points: readonly Point[], size: number, colour: string): void {
  const tip = points.at(-1);
  const from = tip && points.findLast((point) => distance(point, tip) > 0.2);
  if (!tip || !from) return;
  const [x, y] = [(tip.x - from.x) / distance(from, tip), (tip.y - from.y) / distance(from, tip)];
  const corner = (along: number, across: number): Point => ({
    x: tip.x + (x * along - y * across) * size,
    y: tip.y + (y * along + x * across) * size,
  });
  polygon(context, [corner(0.6, 0), corner(-0.5, 0.7), corner(-0.5, -0.7)], size * 0.15, colour);
}

/** With a dark edge, so that it shows on water and over coins. */
export function boldLine(context: Context, points: readonly Point[], colour: string): void {
  for (const stretch of stretchesOf(points)) {
    polyline(context, stretch, 0.4, palette.well);
    polyline(context, stretch, 0.26, colour);
  }
}

export function dottedLine(context: Context, points: readonly Point[], colour: string): void {
  const stretches = stretchesOf(points);
  context.setLineDash([0, 1 / 3]);
  for (const stretch of stretches) polyline(context, stretch, 0.2, colour);
  context.setLineDash([]);
  arrowhead(context, stretches.at(-1) ?? [], 0.28, colour);
}

export function cross(context: Context, { x, y }: Point, radius: number): void {
  disc(context, x, y, radius, '#fff');
  disc(context, x, y, radius * 0.86, palette.danger);
  const arm = radius * 0.36;
  for (const slant of [-arm, arm]) {
    const ends = [-1, 1].map((side) => ({ x: x + side * arm, y: y + side * slant }));
    polyline(context, ends, radius * 0.24, palette.well);
  }
}
