import { at } from '../../../src/logic/helpers/at';
import {
  LARGEST_RADIUS,
  PICTURE_HEIGHT,
  PICTURE_WIDTH,
  SUBTLE_PIXELS,
  type ChangeKind,
} from '../../../src/logic/spot/picture';
import { boundsOf, type Box } from '../kit/bounds';
import { compose, type Picture } from '../kit/picture';
import type { Point } from '../kit/svg';
import { smallestCircle } from './circle';
import { elementsOf, renderPair, SCALE, surround, type Raster } from './render';
import { CLEAR_STEP, type Judged } from './standard';

/** How far a patch reaches past the altered pixels, in picture pixels. */
export const FEATHER = 2;
/** How far inside the frame a change's centre must lie. */
const EDGE = 20;
/** Smaller steps are rounding in the renderer. */
const FAINTEST_STEP = 3;

export interface Accepted extends Judged {
  /** The part of the picture that `before` and `after` show. */
  box: Box;
  before: Raster;
  after: Raster;
}

export interface Dropped {
  id: string;
  reason: string;
}

export function isAltered(before: Raster, after: Raster, pixel: number): boolean {
  for (let index = pixel * 4; index < pixel * 4 + 3; index++) {
    if (Math.abs(at(before.data, index) - at(after.data, index)) >= FAINTEST_STEP) return true;
  }
  return false;
}

/** How many picture pixels change clearly in greyscale. */
export function clearPixels(before: Raster, after: Raster): number {
  const step = (index: number): number => at(before.data, index) - at(after.data, index);
  let clear = 0;
  for (let index = 0; index < before.data.length; index += 4) {
    if (Math.abs(0.299 * step(index) + 0.587 * step(index + 1) + 0.114 * step(index + 2)) >= CLEAR_STEP)
      clear++;
  }
  return Math.floor(clear / SCALE ** 2);
}

/** The first and last altered pixel of each row, in picture pixels. */
function outline([before, after]: [Raster, Raster], view: Box, scale: number): Point[] {
  const points: Point[] = [];
  for (let row = 0; row < before.height; row++) {
    let [first, last] = [0, before.width - 1];
    while (first <= last && !isAltered(before, after, row * before.width + first)) first++;
    while (last > first && !isAltered(before, after, row * before.width + last)) last--;
    if (first > last) continue;
    for (const column of [first, last])
      points.push([view.x + (column + 0.5) / scale, view.y + (row + 0.5) / scale]);
  }
  return points;
}

function onlyIn(elements: string[], others: string[]): string[] {
  const known = new Set(others);
  return elements.filter((element) => !known.has(element));
}

function judge(id: string, kind: ChangeKind, usual: string[], altered: string[]): Accepted | Dropped {
  const drop = (reason: string): Dropped => ({ id, reason });
  const redrawn = surround(
    [...onlyIn(usual, altered), ...onlyIn(altered, usual)].flatMap((element) => boundsOf(element) ?? []),
  );
  if (redrawn.width <= 0 || redrawn.height <= 0) return drop('alters nothing inside the frame');
  const rough = outline(renderPair(usual, altered, redrawn, 1), redrawn, 1);
  if (rough.length === 0) return drop('is hidden');

  const box = surround(
    rough.map(([x, y]) => ({ x, y, width: 0, height: 0 })),
    FEATHER + 1,
  );
  const [before, after] = renderPair(usual, altered, box, SCALE);
  const circle = smallestCircle([...rough, ...outline([before, after], box, SCALE)]);
  const [x, y] = [Math.round(circle.x), Math.round(circle.y)];
  const radius = Math.ceil(circle.radius + Math.hypot(x - circle.x, y - circle.y) + FEATHER);
  const pixels = clearPixels(before, after);
  if (radius > LARGEST_RADIUS)
    return drop(`has radius ${radius} at ${x}, ${y}; the most is ${LARGEST_RADIUS}`);
  if (Math.min(x, y, PICTURE_WIDTH - x, PICTURE_HEIGHT - y) < EDGE)
    return drop(`is too near the edge, at ${x}, ${y}`);
  if (pixels < SUBTLE_PIXELS) return drop(`changes ${pixels} pixels clearly; the least is ${SUBTLE_PIXELS}`);
  return { id, kind, x, y, radius, pixels, box, before, after };
}

/** Renders every change that a picture declares, and keeps those that make a fair puzzle. */
export function judgeChanges(picture: Picture): { accepted: Accepted[]; dropped: Dropped[] } {
  const { body, changes } = compose(picture);
  const usual = elementsOf(body);
  const verdicts = [...changes].map(([id, kind]) =>
    judge(id, kind, usual, elementsOf(compose(picture, id).body)),
  );
  return {
    accepted: verdicts.filter((verdict) => 'box' in verdict),
    dropped: verdicts.filter((verdict) => 'reason' in verdict),
  };
}
