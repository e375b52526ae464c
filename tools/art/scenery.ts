// What every Journey's map is drawn with. A chapter is a function of its `Land`, and is drawn twice: tall and wide.
import { Random } from '../../src/logic/core/Random';
import type { Point } from '../../src/logic/geometry/direction';
import { at } from '../../src/logic/helpers/at';
import { FRAMES, trailOf, type FrameShape, type Trail } from '../../src/ui/journey/trails';
import type { ArtFiles } from './generate';
import { svg } from './svg';

const BUDGET = 14_000;

export interface Land extends Trail {
  shape: FrameShape;
  width: number;
  height: number;
  /** The road as an SVG path. It leaves the picture square to the edge, so that it meets the next chapter's. */
  path: string;
  /** How far a point is from the middle of the road. */
  fromRoad(point: Point): number;
  /** The same for the same chapter and shape. */
  random: Random;
}

type Curve = [Point, Point, Point, Point];

function curvesThrough(road: Point[], shape: FrameShape): Curve[] {
  const heading = (index: number): Point => {
    const [before, after] = [road[index - 1], road[index + 1]];
    if (before && after) return { x: (after.x - before.x) / 5, y: (after.y - before.y) / 5 };
    return shape === 'tall' ? { x: 0, y: -50 } : { x: 45, y: 0 };
  };
  return road.slice(1).map((to, index) => {
    const [from, out, into] = [at(road, index), heading(index), heading(index + 1)];
    return [from, { x: from.x + out.x, y: from.y + out.y }, { x: to.x - into.x, y: to.y - into.y }, to];
  });
}

function pointOn([a, b, c, d]: Curve, t: number): Point {
  const mix = (axis: 'x' | 'y'): number =>
    (1 - t) ** 3 * a[axis] +
    3 * t * (1 - t) ** 2 * b[axis] +
    3 * t ** 2 * (1 - t) * c[axis] +
    t ** 3 * d[axis];
  return { x: mix('x'), y: mix('y') };
}

function landOf(shape: FrameShape, chapter: number): Land {
  const trail = trailOf(shape, chapter);
  const curves = curvesThrough(trail.road, shape);
  const samples = curves.flatMap((curve) =>
    Array.from({ length: 13 }, (_, step) => pointOn(curve, step / 12)),
  );
  const written = (points: Point[]): string => points.map(({ x, y }) => `${x} ${y}`).join(' ');
  return {
    ...trail,
    ...FRAMES[shape],
    shape,
    path: `M${written(trail.road.slice(0, 1))}${curves.map((curve) => `C${written(curve.slice(1))}`).join('')}`,
    fromRoad: ({ x, y }) => Math.min(...samples.map((each) => Math.hypot(each.x - x, each.y - y))),
    random: Random.stream(`${shape} ${chapter}`, 'scenery'),
  };
}

export function sceneryFiles(game: string, chapters: ((land: Land) => string)[]): ArtFiles {
  const files: ArtFiles = {};
  for (const [chapter, draw] of chapters.entries())
    for (const shape of ['tall', 'wide'] as const) {
      const land = landOf(shape, chapter);
      files[`${game}/map/${chapter + 1}-${shape}.svg`] = [svg(land.width, land.height, draw(land)), BUDGET];
    }
  return files;
}
