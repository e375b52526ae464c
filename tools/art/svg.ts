type Attributes = Record<string, string | number | undefined>;

export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes)
    .map(([key, value]) => (value === undefined ? '' : ` ${key}="${shorten(String(value))}"`))
    .join('');
  return children.length > 0 ? `<${name}${written}>${children.join('')}</${name}>` : `<${name}${written}/>`;
}

/** Two decimals are finer than a pixel at any size that these pictures are shown. */
function shorten(value: string): string {
  return value.replace(/\d+\.\d{3,}/g, (number) => String(Number(Number(number).toFixed(2))));
}

export function svg(width: number, height: number, ...children: string[]): string {
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  const rounded = { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return tag('svg', { xmlns: 'http://www.w3.org/2000/svg', ...size, ...rounded }, ...children);
}

export interface Placement {
  scale?: number;
  /** Degrees, clockwise. */
  turn?: number;
  opacity?: number;
}

/** Pieces are drawn round the origin, and put in place with this. */
export function put(x: number, y: number, piece: string, { scale, turn, opacity }: Placement = {}): string {
  const transform = [
    x || y ? `translate(${x} ${y})` : '',
    turn ? `rotate(${turn})` : '',
    scale ? `scale(${scale})` : '',
  ].join('');
  return tag('g', { transform: transform || undefined, opacity }, piece);
}

export function faded(opacity: number, piece: string): string {
  return put(0, 0, piece, { opacity });
}

export function box(x: number, y: number, width: number, height: number, rx: number, fill: string): string {
  return tag('rect', { x, y, width, height, rx, fill });
}

export function disc(cx: number, cy: number, r: number, fill: string): string {
  return tag('circle', { cx, cy, r, fill });
}

export function oval(cx: number, cy: number, rx: number, ry: number, fill: string): string {
  return tag('ellipse', { cx, cy, rx, ry, fill });
}

/** `rounding` grows the outline by that much, which rounds its corners. */
export function shape(d: string, fill: string, rounding = 0): string {
  return tag('path', { d, fill, ...(rounding ? { stroke: fill, 'stroke-width': rounding * 2 } : {}) });
}

export function line(d: string, stroke: string, width: number, dashes?: string): string {
  return tag('path', { d, fill: 'none', stroke, 'stroke-width': width, 'stroke-dasharray': dashes });
}
