import { Resvg } from '@resvg/resvg-js';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';
const known = new Map<string, Box | undefined>();

export function parseSvg(body: string, { x, y, width, height }: Box, scale: number): Resvg {
  const size = `width="${width * scale}" height="${height * scale}" viewBox="${x} ${y} ${width} ${height}"`;
  const svg = `<svg ${NAMESPACES} ${size}>${body}</svg>`;
  return new Resvg(svg, { font: { loadSystemFonts: false }, logLevel: 'off' });
}

/** The box round some markup with its clips ignored, or nothing if it draws nothing. */
export function boundsOf(body: string): Box | undefined {
  if (!known.has(body)) {
    const plain = body.replace(/ clip-path="[^"]*"/g, '').replace(/"url\([^"]*"/g, '"red"');
    const box = parseSvg(plain, { x: 0, y: 0, width: 1, height: 1 }, 1).getBBox();
    known.set(body, box && { x: box.x, y: box.y, width: box.width, height: box.height });
  }
  return known.get(body);
}
