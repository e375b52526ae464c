// The ground of a map's chapter: its outlines, and where its props stand.
import type { Point } from '../../src/logic/geometry/direction';
import { at } from '../../src/logic/helpers/at';
import type { Land } from './scenery';
import { put } from './svg';

/** Drawn with its feet at the origin: it reaches `width / 2` to each side, and `height` up. */
export interface Prop {
  art: string;
  width: number;
  height: number;
}

export interface Standing extends Point {
  prop: Prop;
  scale: number;
  isFlipped: boolean;
}

/** A negative scale turns the prop to face the other way. */
export function stand(prop: Prop, x: number, y: number, scale = 1): Standing {
  return { prop, x, y, scale: Math.abs(scale), isFlipped: scale < 0 };
}

export interface Scattering {
  /** At most this many: fewer where there is no room. */
  count: number;
  /** The least and the greatest. */
  scale?: [number, number];
  /** Where feet may be put. */
  where?: (point: Point) => boolean;
  /** From 0 to 1: how far they may overlap one another, as trees in a wood do. */
  crowding?: number;
}

function overlap(a: Standing, b: Standing, share: number): boolean {
  const [back, front] = a.y < b.y ? [a, b] : [b, a];
  const reach = (a.prop.width * a.scale + b.prop.width * b.scale) / 2;
  return Math.abs(a.x - b.x) < reach * share && front.y - back.y < front.prop.height * front.scale * share;
}

/** Off the road, the stops and the sign, and not cut by a join with another chapter. */
function isClear(land: Land, { prop, x, y, scale }: Standing): boolean {
  const [half, height] = [(prop.width * scale) / 2, prop.height * scale];
  const nearest = (point: Point): Point => ({
    x: Math.max(x - half, Math.min(x + half, point.x)),
    y: Math.max(y - height, Math.min(y, point.y)),
  });
  const isNear = (point: Point, across: number, down: number): boolean =>
    Math.abs(nearest(point).x - point.x) < across && Math.abs(nearest(point).y - point.y) < down;
  const isCut =
    land.shape === 'tall' ? y < height || y + half / 3 > land.height : x < half || x + half > land.width;
  const edge = [-half, 0, half].flatMap((dx) => [0, height / 2].map((up) => ({ x: x + dx, y: y - up })));
  return (
    !isCut &&
    !isNear(land.sign, 150, 36) &&
    !land.stops.some((stop) => isNear(stop, 44, 50)) &&
    [...edge, { x, y: y - height }].every((point) => land.fromRoad(point) > 30)
  );
}

/** Adds props to `placed` at random, clear of what is there. Scatter the largest first. */
export function scatter(land: Land, placed: Standing[], props: Prop[], scattering: Scattering): void {
  const { count, scale: [least, most] = [0.8, 1.15], where = () => true, crowding = 0 } = scattering;
  const { random } = land;
  const before = placed.length;
  for (let tries = 0; tries < count * 80 && placed.length < before + count; tries++) {
    const scale = Math.round((least + random.fraction() * (most - least)) * 20) / 20;
    const next = stand(random.pick(props), random.below(land.width), random.below(land.height), scale);
    const isCrowded = placed.some((other, index) =>
      overlap(other, next, index < before ? 0.9 : 1 - crowding),
    );
    if (where(next) && !isCrowded && isClear(land, next)) placed.push(next);
  }
}

export function backToFront(placed: Standing[]): string {
  return [...placed]
    .sort((a, b) => a.y - b.y)
    .map(({ prop, x, y, scale, isFlipped }) =>
      put(x, y, isFlipped ? `<g transform="scale(-1 1)">${prop.art}</g>` : prop.art, {
        scale: scale === 1 ? undefined : scale,
      }),
    )
    .join('');
}

/** Curves that start at the first point, lean towards each of the others, and end at the last. */
function roundedThrough(points: Point[]): string {
  const bends = points.slice(1, -1).map(({ x, y }, index) => {
    const next = at(points, index + 2);
    const isLast = index === points.length - 3;
    const end = isLast ? next : { x: (x + next.x) / 2, y: (y + next.y) / 2 };
    return `Q${[x, y, end.x, end.y].map(Math.round).join(' ')}`;
  });
  return `M${Math.round(at(points, 0).x)} ${Math.round(at(points, 0).y)}${bends.join('')}`;
}

/** An uneven oval, as a path: a pond, a clearing, a patch of other ground. */
export function blob({ random }: Land, x: number, y: number, across: number, down: number): string {
  const points = Array.from({ length: 9 }, (_, index) => {
    const [angle, reach] = [(index / 9) * 2 * Math.PI, 0.85 + random.fraction() * 0.35];
    return { x: x + Math.cos(angle) * across * reach, y: y + Math.sin(angle) * down * reach };
  });
  const start = { x: (at(points, 0).x + at(points, 8).x) / 2, y: (at(points, 0).y + at(points, 8).y) / 2 };
  return `${roundedThrough([start, ...points, start])}Z`;
}

/**
 * The outline of a wavy strip along the edge where the road comes `in` or goes `out`. `depths` are how far it reaches
 * into the picture, at even steps from left to right (tall) or from top to bottom (wide): give three or more.
 * Filled with the neighbouring chapter's ground, it hides the straight join.
 */
export function border(land: Land, edge: 'in' | 'out', depths: number[]): string {
  const isTall = land.shape === 'tall';
  const [length, far] = isTall ? [land.width, land.height] : [land.height, land.width];
  const pointAt = (share: number, depth: number): Point => {
    const [along, across] = [share * (length + 40) - 20, isTall === (edge === 'in') ? far - depth : depth];
    return isTall ? { x: along, y: across } : { x: across, y: along };
  };
  const wave = roundedThrough(depths.map((depth, index) => pointAt(index / (depths.length - 1), depth)));
  const corners = [pointAt(1, -60), pointAt(0, -60)].map(({ x, y }) => `L${x} ${y}`);
  return `${wave}${corners.join('')}Z`;
}
