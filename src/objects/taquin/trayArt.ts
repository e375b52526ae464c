import { centreOf, type Area } from '../../logic/geometry/Area';
import type { Context } from '../paint';
import { Tray } from '../Tray';
import type { Design } from './Design';
import { BRASS_STAR, INK, mosaicMark, WALNUT } from './marks';
import { brassPin, fill, grain, slab, stroke, sunlit } from './materials';
import { paintInlay } from './mosaicArt';

/** The frame's width in cells. It grows with their number, so that every size of puzzle comes in a like frame. */
const rimOf = (columns: number, rows: number): number => 0.023 * (columns + rows);

/** The toy's width over its height, frame and all. */
export function toyShape(columns: number, rows: number): number {
  const rims = rimOf(columns, rows) * 2;
  return (columns + rims) / (rows + rims);
}

export const cornerRadius = ({ margin }: Tray): number => margin * 1.1;

function inset({ x, y, width, height }: Area, by: number): Area {
  return { x: x + by, y: y + by, width: width - by * 2, height: height - by * 2 };
}

/** The grain runs along each of the four rails. */
function paintRails(context: Context, { x, y, width, height }: Area, rail: number): void {
  const along = (from: number, length: number, levels: number[]): void =>
    levels.forEach((level) =>
      grain(context, { x: from, y: level, width: length, height: rail }, 5, level, '#3a1a0a48'),
    );
  along(x, width, [y, y + height - rail]);
  // Swaps across and down.
  context.transform(0, 1, 1, 0, 0, 0);
  along(y + rail, height - rail * 2, [x, x + width - rail]);
}

function paintFrame(context: Context, tray: Tray): void {
  const { area, margin } = tray;
  const radius = cornerRadius(tray);
  const top = { ...area, height: area.height - margin * 0.22 };
  for (const reach of [0.42, 0.22])
    fill(
      context,
      slab({ ...area, x: area.x + margin * reach * 0.7, y: area.y + margin * reach }, radius),
      '#6b2a0830',
    );
  fill(context, slab(area, radius), '#47200c');
  const face = slab(top, radius);
  fill(context, face, sunlit(context, top, WALNUT.light, WALNUT.face, '#74391a'));
  context.save();
  context.clip(face);
  stroke(context, face, margin * 0.24, sunlit(context, top, '#dc9556', WALNUT.light, WALNUT.face));
  paintRails(context, top, margin * 0.85);
  context.restore();
  const well = slab(inset(area, margin * 0.87), tray.tile * 0.13);
  stroke(context, well, margin * 0.16, sunlit(context, area, WALNUT.dark, WALNUT.dark, '#b56c38'));
  fill(context, well, '#2c1206');
  const pin = margin * 0.58;
  for (const x of [top.x + pin, top.x + top.width - pin])
    for (const y of [top.y + pin, top.y + top.height - pin * 0.9]) brassPin(context, x, y, margin * 0.22);
}

/** Every cell has a star carved in it, so the gap always shows one. In the gap's own cell it is edged with brass. */
function paintSocket(context: Context, area: Area, isGapHome: boolean): void {
  const { x, y } = centreOf(area);
  const scale = area.width / 130;
  const star = new Path2D(BRASS_STAR.outline);
  fill(context, slab(inset(area, scale * 3), scale * 10), sunlit(context, area, INK, WALNUT.dark, '#5f2e14'));
  context.save();
  context.transform(scale, 0, 0, scale, x, y + scale * 2);
  fill(context, star, WALNUT.face);
  context.translate(0, -2);
  fill(context, star, '#34160a');
  if (isGapHome) stroke(context, star, 2.5, BRASS_STAR.face);
  context.restore();
}

export function walnutTray(room: Area, { columns, rows, kinds, gapHome }: Design): Tray {
  const paintFloor = (context: Context, area: Area, cell: number): void => {
    const kind = cell === gapHome ? undefined : kinds?.[cell];
    context.save();
    if (kind === undefined) paintSocket(context, area, cell === gapHome);
    else {
      context.transform(area.width / 100, 0, 0, area.width / 100, area.x, area.y);
      paintInlay(context, mosaicMark(kind));
    }
    context.restore();
  };
  const look = {
    rim: rimOf(columns, rows),
    tile: 0.975,
    overhang: 0.12,
    paintFrame,
    paintSocket: paintFloor,
  };
  return new Tray(room, columns, rows, look);
}

/** All the cells, without the frame. */
export const wellOf = ({ area, margin }: Tray): Area => inset(area, margin);
