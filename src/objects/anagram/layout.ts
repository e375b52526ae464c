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

/**
 * The rack is in two rows or three abreast, whichever has the larger tiles and leaves none alone in its row.
 * The shelf is always as wide as nine `letters`.
 */
export function layOut(room: Area, tiles = RACK_SIZE, letters = tiles): Layout {
  const pitch = Math.floor(Math.min(room.width, room.height * BOARD_SHAPE + 1) / RACK_SIZE);
  const width = pitch * RACK_SIZE;
  const slotHeight = Math.round(pitch * (room.height > width * 0.8 ? 1.25 : 1.1));
  const shelfHeight = Math.round(Math.max(22, pitch * (room.height > width ? 0.66 : 0.44)));
  const spare = room.height - slotHeight - shelfHeight;
  const sideFor = (columns: number): number =>
    Math.floor(Math.min(width / columns, spare / Math.ceil(tiles / columns), pitch * 2.8));
  const wide = Math.max(3, Math.ceil(tiles / 2));
  const rackColumns = tiles % 3 !== 1 && sideFor(3) > sideFor(wide) ? 3 : wide;
  const side = sideFor(rackColumns);
  const rowsHeight = side * Math.ceil(tiles / rackColumns);
  // Fewer tiles float in the room that nine would take, so that the shelf stays where it is.
  const rackHeight = tiles === RACK_SIZE ? rowsHeight : Math.max(rowsHeight, layOut(room).rack.height);

  const middle = Math.round(room.x + room.width / 2);
  let y = Math.round(room.y + (spare - rackHeight) / 2);
  const row = (height: number): Area => ({ x: middle - width / 2, y: (y += height) - height, width, height });
  const [answer, shelf, rack] = [row(slotHeight), row(shelfHeight), row(rackHeight)];

  /** The gap is shared between its sides, but all above it, so that it stands on what is below. */
  const inset = (x: number, top: number, across: number, down: number, gap: number): Area => ({
    x: Math.round(x + gap / 2),
    y: top + gap,
    width: across - gap,
    height: down - gap,
  });
  const slots = Array.from({ length: letters }, (_, index) =>
    inset(middle + (index - letters / 2) * pitch, answer.y, pitch, slotHeight, Math.round(pitch * 0.07)),
  );
  const sockets = Array.from({ length: tiles }, (_, index) => {
    const rackRow = Math.floor(index / rackColumns);
    const inRow = Math.min(rackColumns, tiles - rackRow * rackColumns);
    const x = middle + ((index % rackColumns) - inRow / 2) * side;
    const top = rack.y + Math.round((rackHeight - rowsHeight) / 2);
    return inset(x, top + rackRow * side, side, side, Math.round(side * 0.065));
  });
  return { answer, shelf, rack, slots, sockets, rackColumns };
}
