// How the triangles, the yellow and the red are cut. The board paints these facets, and How to play's picture is drawn from them too.
import type { Point } from '../../logic/geometry/direction';
import { at } from '../../logic/helpers/at';
import type { PlainShape } from '../../logic/trigame/shapes';
import { corners } from '../paint';
import { GLASS_OF, type Glass } from './glass';

/** Its points are round the middle of a tile, whose edges are at -1 and 1. */
export interface Facet {
  points: Point[];
  colour: string;
}

const MIDDLE: Point = { x: 0, y: 0 };
const SQUARE: Point[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];
/** The corner of the square that each triangle lacks. */
const MISSING = { BR: 0, BL: 1, TL: 2, TR: 3 };
/** By the way that an edge runs, in eighths of a turn clockwise from the top edge. Light falls from the top left. */
const LIGHTING: (keyof Glass)[] = ['light', 'shade', 'shade', 'dark', 'dark', 'dark', 'pale', 'light'];

export const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});
export const after = (points: Point[], index: number): Point => at(points, (index + 1) % points.length);

/** Clockwise. */
export function outlineOf(shape: PlainShape): Point[] {
  if (shape === 'Y') return SQUARE;
  if (shape !== 'R') return SQUARE.filter((_, index) => index !== MISSING[shape]);
  return SQUARE.flatMap((corner, index) =>
    [0.19, 0.81].map((share) => between(corner, after(SQUARE, index), share)),
  );
}

/** The part of an outline where `depth` is above zero. */
function cut(points: Point[], depth: (point: Point) => number): Point[] {
  return points.flatMap((point, index) => {
    const next = after(points, index);
    const [here, there] = [depth(point), depth(next)];
    const crossing = here * there < 0 ? [between(point, next, here / (here - there))] : [];
    return here >= 0 ? [point, ...crossing] : crossing;
  });
}

/** From the back. The squares carry a boss and a star, so that colour alone tells nothing. */
export function facetsOf(shape: PlainShape): Facet[] {
  const glass = GLASS_OF[shape];
  const outline = outlineOf(shape);
  const isSquare = shape === 'Y' || shape === 'R';
  // The point that is as far from every edge, so that the bevel has one width.
  const heart = isSquare ? MIDDLE : between(MIDDLE, at(SQUARE, MISSING[shape]), 1 - Math.SQRT2);
  const table = outline.map((point) => between(heart, point, isSquare ? 0.66 : 0.58));

  const bevel = outline.map((point, index): Facet => {
    const next = after(outline, index);
    const eighths = Math.round(Math.atan2(next.y - point.y, next.x - point.x) / (Math.PI / 4));
    const points = [point, next, after(table, index), at(table, index)];
    return { points, colour: glass[at(LIGHTING, (eighths + 8) % 8)] };
  });
  const streak = (middle: number, reach: number): Facet => {
    const slant = ({ x, y }: Point): number => x - heart.x + y - heart.y - middle;
    const below = cut(table, (point) => reach + slant(point));
    return { points: cut(below, (point) => reach - slant(point)), colour: `${glass.pale}b0` };
  };
  const streaks = isSquare
    ? [streak(-0.55, 0.2), streak(-0.12, 0.06)]
    : [streak(-0.2, 0.13), streak(0.1, 0.04)];
  return [...bevel, { points: table, colour: glass.face }, ...streaks, ...markOf(shape, glass)];
}

function markOf(shape: PlainShape, glass: Glass): Facet[] {
  if (shape === 'R') return [{ points: corners(MIDDLE, 16, 0.54, 0.22, 0.16, 0.22), colour: '#fff' }];
  if (shape !== 'Y') return [];
  return [
    { points: corners({ x: 0.01, y: 0.03 }, 20, 0.24), colour: glass.dark },
    { points: corners({ x: -0.01, y: -0.01 }, 20, 0.19), colour: glass.light },
  ];
}
