// The map's materials and brush strokes. The sun is at the upper left.
import { clipped, symbol } from '../../scenery';
import { line, put, shape, tag } from '../../svg';
import { stand, type Prop, type Standing } from '../../terrain';

export type Tones = readonly [light: string, mid: string, dark: string];

export const WOOD: Tones = ['#eebb78', '#cf8f4c', '#99592c'];
export const BARK: Tones = ['#a9703f', '#84502b', '#5c341c'];
export const STONE: Tones = ['#ddd6e2', '#b0a7c0', '#837a9e'];
export const CREAM: Tones = ['#fffdf4', '#fdefd2', '#e4c9a4'];
export const RED: Tones = ['#ff8672', '#e9503f', '#b5322f'];
export const TEAL: Tones = ['#7fe0e2', '#30b1c2', '#1b7f9b'];
export const BLUE: Tones = ['#7fb2f7', '#4380e0', '#2c57ae'];
export const GOLD: Tones = ['#ffec92', '#fcc636', '#d98f1c'];
export const PINK: Tones = ['#ffd3e0', '#fb9fc0', '#dc6f9f'];
export const VIOLET: Tones = ['#c3a2f8', '#9667e0', '#6a44b0'];
export const LEAF: Tones = ['#93d858', '#4faf47', '#2b8346'];
export const NEEDLES: Tones = ['#4bb273', '#258a5e', '#16634f'];
export const WHITE = '#fff';
export const INK = '#3d2748';
/** Laid over any material, for its shaded side. */
export const SHADE = '#3a1f5a2b';

export function prop(width: number, height: number, ...parts: string[]): Prop {
  return { width, height, art: symbol(...parts) };
}

/** Round dots, at places written as `'x,y x,y'`. */
export function dots(places: string, colour: string, size: number): string {
  return line(places.replace(/(\S+) ?/g, 'M$1h.1'), colour, size);
}

/** A line with square ends. Thick and dashed, it is a row of stripes. */
export function band(d: string, stroke: string, width: number, dashes?: string): string {
  const style = { stroke, 'stroke-width': width, 'stroke-dasharray': dashes, 'stroke-linecap': 'butt' };
  return tag('path', { d, fill: 'none', ...style });
}

/** A rounded body, with a lit rim and a shaded side that is `depth` wide. `markings` are painted on it. */
export function solid(d: string, [light, mid, dark]: Tones, depth: number, ...markings: string[]): string {
  const lit = shape(d, light) + clipped(d, put(depth * 1.6, depth, shape(d, mid)));
  return clipped(d, shape(d, dark), put(-depth, -depth / 3, lit), ...markings);
}

/** Lays a drawing flat on the ground, as it is seen from the road. */
export function flat(slant: number, ...parts: string[]): string {
  return tag('g', { transform: `matrix(1 0 ${slant} .55 0 0)` }, ...parts);
}

/** The outline of a door or a window with a round top, standing on `x, y`. */
export function arch(x: number, y: number, width: number, height: number): string {
  return `M${x - width / 2} ${y}v${width / 2 - height}a1 1 0 0 1 ${width} 0V${y}Z`;
}

/** A string of flags or lamps that sags from the origin to `across, down`. */
export function garland(across: number, down: number, pieces: string[]): string {
  const sag = Math.abs(across) / 4;
  const hung = pieces.map((piece, index) => {
    const t = (index + 0.7) / (pieces.length + 0.4);
    return put(Math.round(across * t), Math.round(down * t + 2 * t * (1 - t) * sag), piece);
  });
  return line(`M0 0q${across / 2} ${down / 2 + sag} ${across} ${down}`, BARK[2], 1.3) + hung.join('');
}

export const FLAGS = [RED, GOLD, TEAL, CREAM, VIOLET, GOLD, RED].map(([, mid]) =>
  shape('M-6 0H6L0 14Z', mid),
);

/** The shadow of a building, which hugs its foot and falls to the right. */
export function footing(half: number): string {
  return shape(`M${-half} -4q-8 10 4 11H${half}q10 0 18-14 4-9-8-9Z`, SHADE);
}

/** Widens the room that each prop takes, so that nothing is scattered against it. */
export function spaced(placed: Standing[]): Standing[] {
  return placed.map(({ prop: { art, width, height }, y, ...rest }) => ({
    ...rest,
    y: Math.round(y + 14 * rest.scale),
    prop: { art: put(0, -14, art), width: width + 14, height: height + 34 },
  }));
}

/** Holds room open for something that is painted beneath the props, or that rises out of one. */
export function openGround(x: number, y: number, width: number, height: number): Standing {
  return stand({ art: '', width, height }, x, y);
}

/** Rises from the origin, and drifts to the right. */
export const SMOKE = symbol(
  dots('0,-6', '#ffffffdd', 10),
  dots('4,-20 12,-22', '#ffffffcc', 14),
  dots('18,-42 29,-48 38,-41 27,-38', '#ffffffbb', 17),
);
