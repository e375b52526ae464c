// What every Journey's map is drawn with. A chapter is a function of its `Land`, and is drawn twice: tall and wide.
import { createHash } from 'node:crypto';
import { Random } from '../../src/logic/core/Random';
import type { Point } from '../../src/logic/geometry/direction';
import { at } from '../../src/logic/helpers/at';
import { FRAMES, trailOf, type FrameShape, type Trail } from '../../src/ui/journey/trails';
import type { ArtFiles } from './generate';
import { oval, svg, tag } from './svg';

const ID = /_[\da-f]{6}/g;

export interface Land extends Trail {
  shape: FrameShape;
  width: number;
  height: number;
  /** The road as an SVG path. It leaves the picture square to the edge, so that it meets the next chapter's. */
  path: string;
  /** How far a point is from the middle of the road. */
  fromRoad(point: Point): number;
  /** Places along the road, `gap` apart, for planks or stones. `turn` is its heading, in degrees. */
  along(gap: number): (Point & { turn: number })[];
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

function spacedAlong(curves: Curve[], gap: number): (Point & { turn: number })[] {
  const points = curves.flatMap((curve) =>
    Array.from({ length: 400 }, (_, step) => pointOn(curve, step / 400)),
  );
  let travelled = gap / 2;
  return points.slice(1).flatMap(({ x, y }, index) => {
    const [dx, dy] = [x - at(points, index).x, y - at(points, index).y];
    travelled += Math.hypot(dx, dy);
    if (travelled < gap) return [];
    travelled -= gap;
    return { x: Math.round(x), y: Math.round(y), turn: Math.round((Math.atan2(dy, dx) * 180) / Math.PI) };
  });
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
    along: (gap) => spacedAlong(curves, gap),
    random: Random.stream(`${shape} ${chapter}`, 'scenery'),
  };
}

/** By id, which is made from the content. A picture is given only those that it uses. */
const definitions = new Map<string, string>();

function define(name: string, attributes: Record<string, string | number>, content: string): string {
  const hash = createHash('sha1')
    .update(tag(name, attributes, content))
    .digest('hex');
  const id = `_${hash.slice(0, 6)}`;
  definitions.set(id, tag(name, { id, ...attributes }, content));
  return id;
}

function definitionsIn(art: string): string[] {
  return [...art.matchAll(/#(_\w+)/g)].flatMap(([, id = '']) => {
    const definition = definitions.get(id) ?? '';
    return [...definitionsIn(definition), definition];
  });
}

/** Hashes do not compress, so a finished picture numbers its definitions instead. */
function withShortIds(picture: string): string {
  const ids = [...new Set(picture.match(ID))];
  return picture.replace(ID, (id) => `_${ids.indexOf(id).toString(36)}`);
}

/** A piece that is written once in a file, however often it is drawn. */
export function symbol(...parts: string[]): string {
  return tag('use', { href: `#${define('g', {}, parts.join(''))}` });
}

/** A fill that runs through `colours` from the height `top` to the height `bottom`. */
export function gradient(top: number, bottom: number, ...colours: string[]): string {
  const stops = colours.map((colour, index) =>
    tag('stop', { offset: index / (colours.length - 1), 'stop-color': colour }),
  );
  const run = { gradientUnits: 'userSpaceOnUse', x2: 0, y1: top, y2: bottom };
  return `url(#${define('linearGradient', run, stops.join(''))})`;
}

/** A fill that fades from the middle of its shape outwards. */
export function radiance(colour: string): string {
  const stops = [0.62, 0.3, 0.09, 0].map((opacity, index) =>
    tag('stop', { offset: index / 3, 'stop-color': colour, 'stop-opacity': opacity }),
  );
  return `url(#${define('radialGradient', {}, stops.join(''))})`;
}

/** A fill of one tile, repeated. */
export function pattern(width: number, height: number, tile: string): string {
  return `url(#${define('pattern', { patternUnits: 'userSpaceOnUse', width, height }, tile)})`;
}

/** As much of the parts as lies inside the outline `d`. */
export function clipped(d: string, ...parts: string[]): string {
  return tag('g', { 'clip-path': `url(#${define('clipPath', {}, tag('path', { d }))})` }, ...parts);
}

/** The contact shadow under a prop whose feet are at the origin. */
export function shadow(radius: number, colour = '#10203030'): string {
  return oval(radius / 8, 0, radius, radius * 0.28, colour);
}

export function sceneryFiles(game: string, chapters: ((land: Land) => string)[], budget = 14_000): ArtFiles {
  const files: ArtFiles = {};
  for (const [chapter, draw] of chapters.entries())
    for (const shape of ['tall', 'wide'] as const) {
      const land = landOf(shape, chapter);
      const art = draw(land);
      const defs = tag('defs', {}, ...new Set(definitionsIn(art)));
      const picture = withShortIds(svg(land.width, land.height, defs, art));
      files[`${game}/map/${chapter + 1}-${shape}.svg`] = [picture, budget];
    }
  return files;
}
