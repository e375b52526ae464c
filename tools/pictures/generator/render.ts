import sharp, { type Sharp } from 'sharp';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../../src/logic/spot/picture';
import { boundsOf, parseSvg, type Box } from '../kit/bounds';
import { definitionsFor } from '../kit/svg';

/** Image pixels per picture pixel. */
export const SCALE = 2.5;
export const FRAME: Box = { x: 0, y: 0, width: PICTURE_WIDTH, height: PICTURE_HEIGHT };
/** Covers stroke ends and anti-aliasing, which measured bounds can miss. */
const SLACK = 8;

/** RGBA pixels. */
export interface Raster {
  data: Buffer;
  width: number;
  height: number;
}

export const toSharp = ({ data, width, height }: Raster): Sharp =>
  sharp(data, { raw: { width, height, channels: 4 } });

export function render(body: string, view: Box, scale: number): Raster {
  const { pixels, width, height } = parseSvg(
    `<defs>${definitionsFor(body)}</defs>${body}`,
    view,
    scale,
  ).render();
  return { data: pixels, width, height };
}

export function crop(source: Raster, { x, y, width, height }: Box): Raster {
  const data = Buffer.alloc(width * height * 4);
  for (let row = 0; row < height; row++) {
    const start = ((y + row) * source.width + x) * 4;
    source.data.copy(data, row * width * 4, start, start + width * 4);
  }
  return { data, width, height };
}

export function scaled({ x, y, width, height }: Box, scale: number): Box {
  return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
}

/** The box round some boxes and a margin, inside the frame, on even picture pixels. */
export function surround(boxes: readonly Box[], margin = SLACK): Box {
  const even = (value: number, limit: number): number =>
    Math.max(0, Math.min(limit, Math.round(value / 2) * 2));
  const x = even(Math.min(...boxes.map((box) => box.x)) - margin - 1, PICTURE_WIDTH);
  const y = even(Math.min(...boxes.map((box) => box.y)) - margin - 1, PICTURE_HEIGHT);
  const right = even(Math.max(...boxes.map((box) => box.x + box.width)) + margin + 1, PICTURE_WIDTH);
  const bottom = even(Math.max(...boxes.map((box) => box.y + box.height)) + margin + 1, PICTURE_HEIGHT);
  return { x, y, width: right - x, height: bottom - y };
}

/** Splits markup into its outermost elements. */
export function elementsOf(body: string): string[] {
  const elements: string[] = [];
  let [depth, start] = [0, 0];
  for (const { 0: tag, index } of body.matchAll(/<[^>]*>/g)) {
    if (tag.startsWith('</')) depth--;
    else if (!tag.endsWith('/>')) depth++;
    if (depth > 0) continue;
    elements.push(body.slice(start, index + tag.length));
    start = index + tag.length;
  }
  return elements;
}

function touches(box: Box | undefined, view: Box): boolean {
  if (!box) return false;
  const across = box.x - SLACK < view.x + view.width && view.x < box.x + box.width + SLACK;
  return across && box.y - SLACK < view.y + view.height && view.y < box.y + box.height + SLACK;
}

/** Renders the same part of two versions of a picture, skipping the elements that lie outside it. */
export function renderPair(before: string[], after: string[], view: Box, scale: number): [Raster, Raster] {
  const shown = (elements: string[]): string[] =>
    elements.filter((element) => touches(boundsOf(element), view));
  const [shownBefore, shownAfter] = [shown(before), shown(after)];
  // resvg aborts on a clipped or faded group more than two canvases away, so the canvas grows to reach them.
  const layered = [...shownBefore, ...shownAfter]
    .filter((element) => / (opacity|clip-path|mask)=/.test(element.slice(element.indexOf('>'))))
    .flatMap((element) => boundsOf(element) ?? []);
  const reach = (side: 'width' | 'height'): number =>
    Math.max(view[side], ...layered.map((box) => Math.ceil((box[side] + view[side]) / 4 + SLACK) * 2));
  const canvas = { ...view, width: reach('width'), height: reach('height') };
  const draw = (elements: string[]): Raster =>
    crop(render(elements.join(''), canvas, scale), scaled({ ...view, x: 0, y: 0 }, scale));
  return [draw(shownBefore), draw(shownAfter)];
}
