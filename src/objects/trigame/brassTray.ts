import { centreOf, type Area } from '../../logic/geometry/Area';
import { corners, disc, polygon, ring, roundedBox, type Context } from '../paint';
import type { Tray, TrayLook } from '../Tray';
import { BRASS, GLASS, LEAD } from './glass';

const inset = ({ x, y, width, height }: Area, by: number, drop = 0): Area => ({
  x: x + by,
  y: y + by + drop,
  width: width - by * 2,
  height: height - by * 2,
});

function paintBrass(context: Context, { area, margin, pitch }: Tray): void {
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

/** Hollows lined with dark glass, with one large rosette etched across them all. */
function paintBed(context: Context, tray: Tray): void {
  const { area, tile, margin } = tray;
  const lip = tile * 0.04;
  for (let cell = 0; cell < tray.columns * tray.rows; cell++) {
    const socket = tray.tileArea(cell);
    roundedBox(context, socket, tile * 0.07, '#12275a');
    roundedBox(context, { ...socket, y: socket.y + lip, height: tile - lip }, tile * 0.07, '#19356e');
  }
  const reach = (area.width / 2 - margin) * 0.48;
  for (const { x, y } of corners(centreOf(area), 12, reach)) disc(context, x, y, reach, '#4aa4f406');
  for (const { x, y } of corners(centreOf(area), 12, reach))
    ring(context, x, y, reach, tile * 0.018, '#8fd0ff0e');
}

export const BRASS_TRAY: TrayLook = {
  rim: 0.13,
  tile: 0.95,
  overhang: 0.1,
  paintFrame(context, tray) {
    paintBrass(context, tray);
    paintBed(context, tray);
  },
};
