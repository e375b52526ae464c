import { createHash } from 'node:crypto';
import { at } from '../../../src/logic/helpers/at';
import type { Colour } from './colour';

/** Markup, or any nesting of it, back to front. `false` and `undefined` draw nothing. */
export type Art = string | false | undefined | readonly Art[];
export type Point = readonly [x: number, y: number];
/** A colour, or the result of `linear` or `radial`. */
export type Paint = string;

export function markup(art: Art): string {
  if (typeof art === 'string') return art;
  return art ? art.map(markup).join('') : '';
}

const definitions = new Map<string, string>();

/** Named after its content, so that a change to one thing renames nothing else. */
export function contentId(content: string): string {
  return `k${createHash('md5').update(content).digest('hex').slice(0, 10)}`;
}

function define(tag: string, attributes: string, content: string): string {
  const id = contentId(tag + attributes + content);
  definitions.set(id, `<${tag} id="${id}" ${attributes}>${content}</${tag}>`);
  return `url(#${id})`;
}

/** The gradients and clips that some markup refers to. */
export function definitionsFor(body: string): string {
  return [...new Set(body.match(/k[\da-f]{10}(?=\))/g))].map((id) => definitions.get(id) ?? '').join('');
}

/** Bare colours are spread evenly; `[offset, colour]` sets a place from 0 to 1. */
type Stop = Colour | readonly [offset: number, colour: Colour];

function stopMarkup(stop: Stop, index: number, stops: readonly Stop[]): string {
  const [offset, colour] = typeof stop === 'string' ? [index / (stops.length - 1), stop] : stop;
  return `<stop offset="${offset}" stop-color="${colour}"/>`;
}

/** A gradient over the filled shape: downwards, unless `towards` says `[1, 0]` or the like. */
export function linear(stops: readonly Stop[], towards: Point = [0, 1]): Paint {
  return define('linearGradient', `x2="${towards[0]}" y2="${towards[1]}"`, stops.map(stopMarkup).join(''));
}

export const radial = (stops: readonly Stop[]): Paint =>
  define('radialGradient', '', stops.map(stopMarkup).join(''));

export const path = (data: string, fill: Paint): string => `<path d="${data}" fill="${fill}"/>`;

/** An open path with round ends. */
export const stroke = (data: string, colour: Paint, width: number): string =>
  `<path d="${data}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;

export const rect = (x: number, y: number, width: number, height: number, fill: Paint, corner = 0): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${corner}" fill="${fill}"/>`;

export const ellipse = (x: number, y: number, radiusX: number, radiusY: number, fill: Paint): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${radiusX}" ry="${radiusY}" fill="${fill}"/>`;

export const circle = (x: number, y: number, radius: number, fill: Paint): string =>
  ellipse(x, y, radius, radius, fill);

/** Coordinates listed flat, as x, y, x, y… */
export function pairs(flat: readonly number[]): Point[] {
  return Array.from({ length: flat.length / 2 }, (_, index) => [
    at(flat, index * 2),
    at(flat, index * 2 + 1),
  ]);
}

export const polygon = (flat: readonly number[], fill: Paint): string => path(`M${flat.join(' ')}Z`, fill);
export const line = (flat: readonly number[], colour: Paint, width: number): string =>
  stroke(`M${flat.join(' ')}`, colour, width);

/** Path data for a smooth curve through the points. */
export function smooth(flat: readonly number[], closed = false): string {
  const points = pairs(flat);
  const last = points.length - 1;
  const point = (index: number): Point =>
    at(points, closed ? (index + points.length) % points.length : Math.max(0, Math.min(last, index)));
  const handle = (index: number, sign: number): string => {
    const [[x, y], before, after] = [point(index), point(index - 1), point(index + 1)];
    return `${x + (sign * (after[0] - before[0])) / 6} ${y + (sign * (after[1] - before[1])) / 6}`;
  };
  const segments = points
    .slice(closed ? 0 : 1)
    .map((_, index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${point(index + 1).join(' ')}`);
  return `M${point(0).join(' ')}${segments.join('')}${closed ? 'Z' : ''}`;
}

export const blob = (flat: readonly number[], fill: Paint): string => path(smooth(flat, true), fill);
export const curve = (flat: readonly number[], colour: Paint, width: number): string =>
  stroke(smooth(flat), colour, width);

export interface Placing {
  scale?: number;
  flip?: boolean;
  /** Degrees, clockwise. */
  turn?: number;
}

/** Puts art that was drawn about its own origin at a place. */
export function place(x: number, y: number, art: Art, { scale = 1, flip, turn = 0 }: Placing = {}): string {
  const transform = `translate(${x} ${y}) rotate(${turn}) scale(${flip ? -scale : scale} ${scale})`;
  return `<g transform="${transform}">${markup(art)}</g>`;
}

/** Shows art only inside the shapes, which must be plain ones, not groups or strokes. */
export const clip = (shapes: Art, art: Art): string =>
  `<g clip-path="${define('clipPath', '', markup(shapes))}">${markup(art)}</g>`;

/** Fades art as a whole. For a single shape, `alpha` is cheaper. */
export const fade = (opacity: number, art: Art): string => `<g opacity="${opacity}">${markup(art)}</g>`;

/** The mirror image of art below a waterline, a little squashed. */
export const reflection = (waterline: number, art: Art, opacity = 0.22): string =>
  fade(opacity, `<g transform="matrix(1 0 0 -0.6 0 ${waterline * 1.6})">${markup(art)}</g>`);

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
