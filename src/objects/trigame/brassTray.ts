import type { Area } from '../../logic/geometry/Area';
import { corners, polygon, roundedBox, type Context } from '../paint';
import type { Tray, TrayLook } from '../Tray';
import { BRASS, GLASS, LEAD } from './glass';

const inset = ({ x, y, width, height }: Area, by: number, drop = 0): Area => ({
  x: x + by,
  y: y + by + drop,
  width: width - by * 2,
  height: height - by * 2,
});

function paintFrame(context: Context, { area, margin, pitch }: Tray): void {
  const brass = margin * 0.68;
  const radius = margin * 1.3;
  roundedBox(context, inset(area, 0, pitch * 0.09), radius, '#0a082055');
  roundedBox(context, inset(area, 0, pitch * 0.045), radius, BRASS.dark);
  roundedBox(context, area, radius, BRASS.face);
  roundedBox(context, inset(area, brass * 0.2), radius * 0.9, BRASS.light);
  roundedBox(context, inset(area, brass * 0.4, brass * 0.1), radius * 0.8, BRASS.face);
  roundedBox(context, inset(area, brass * 0.85), radius * 0.6, BRASS.dark);
  roundedBox(context, inset(area, brass), radius * 0.55, LEAD);

  const { x, y, width, height } = inset(area, margin * 0.62);
  for (const centre of [x, x + width].flatMap((x) => [y, y + height].map((y) => ({ x, y })))) {
    const stone = corners(centre, 4, margin * 0.4);
    polygon(context, stone, margin * 0.24, BRASS.dark);
    polygon(context, stone, margin * 0.16, BRASS.light);
    polygon(context, stone, 0.2, GLASS.red.shade);
    polygon(context, [...stone.slice(2), ...stone.slice(0, 1)], 0.2, GLASS.red.pale);
  }
}

/** A hollow lined with dark glass. */
function paintSocket(context: Context, area: Area, cell: number): void {
  const { y, width } = area;
  const lip = width * 0.04;
  roundedBox(context, area, width * 0.07, '#12275a');
  roundedBox(
    context,
    { ...area, y: y + lip, height: width - lip },
    width * 0.07,
    cell % 2 ? '#19346b' : '#1c3a74',
  );
}

export const BRASS_TRAY: TrayLook = { rim: 0.13, tile: 0.95, overhang: 0.1, paintFrame, paintSocket };
