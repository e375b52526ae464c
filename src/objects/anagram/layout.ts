import { RACK_SIZE } from '../../logic/anagram/state';
import type { Area } from '../../logic/geometry/Area';

export interface Layout {
  /** From top to bottom. */
  answer: Area;
  shelf: Area;
  rack: Area;
  slots: Area[];
  sockets: Area[];
  rackColumns: number;
}

/** Width over height at the widest. The table in scenery.css is made to fit a room of this shape. */
export const BOARD_SHAPE = 1.8;

/** The rack is three by three or five over four, whichever has the larger tiles. */
export function layOut(room: Area): Layout {
  const pitch = Math.floor(Math.min(room.width, room.height * BOARD_SHAPE + 1) / RACK_SIZE);
  const width = pitch * RACK_SIZE;
  const slotHeight = Math.round(pitch * (room.height > width * 0.8 ? 1.25 : 1.1));
  const shelfHeight = Math.round(Math.max(22, pitch * (room.height > width ? 0.66 : 0.44)));
  const spare = room.height - slotHeight - shelfHeight;
  const sideFor = (columns: number): number =>
    Math.floor(Math.min(width / columns, spare / Math.ceil(RACK_SIZE / columns), pitch * 2.8));
  const rackColumns = sideFor(3) > sideFor(5) ? 3 : 5;
  const side = sideFor(rackColumns);
  const rackHeight = side * Math.ceil(RACK_SIZE / rackColumns);

  const middle = Math.round(room.x + room.width / 2);
  let y = Math.round(room.y + (spare - rackHeight) / 2);
  const row = (height: number): Area => ({ x: middle - width / 2, y: (y += height) - height, width, height });
  const [answer, shelf, rack] = [row(slotHeight), row(shelfHeight), row(rackHeight)];

  const indexes = [...Array(RACK_SIZE).keys()];
  /** The gap is shared between its sides, but all above it, so that it stands on what is below. */
  const inset = (x: number, top: number, across: number, down: number, gap: number): Area => ({
    x: Math.round(x + gap / 2),
    y: top + gap,
    width: across - gap,
    height: down - gap,
  });
  const slots = indexes.map((index) =>
    inset(answer.x + index * pitch, answer.y, pitch, slotHeight, Math.round(pitch * 0.07)),
  );
  const sockets = indexes.map((index) => {
    const rackRow = Math.floor(index / rackColumns);
    const inRow = Math.min(rackColumns, RACK_SIZE - rackRow * rackColumns);
    const x = middle + ((index % rackColumns) - inRow / 2) * side;
    return inset(x, rack.y + rackRow * side, side, side, Math.round(side * 0.065));
  });
  return { answer, shelf, rack, slots, sockets, rackColumns };
}
