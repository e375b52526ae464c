import { RACK_SIZE } from '../../logic/anagram/state';
import type { Area } from '../../logic/geometry/Area';

export interface Layout {
  /** From top to bottom. */
  stars: Area;
  answer: Area;
  verdict: Area;
  rack: Area;
  slots: Area[];
  sockets: Area[];
  rackColumns: number;
}

/** The rack is three by three on a tall screen, and five over four on a wide one. */
export function layOut(room: Area): Layout {
  const width = Math.min(room.width, room.height * 1.55);
  const pitch = Math.floor(width / RACK_SIZE);
  const slotHeight = Math.round(pitch * 1.2);
  const band = Math.round(Math.min(pitch * 1.5, room.height * 0.15));
  const line = Math.round(Math.max(30, pitch * 0.7));
  const spare = room.height * 0.96 - band - slotHeight - line;
  const sideFor = (columns: number): number =>
    Math.floor(Math.min(width / columns, spare / Math.ceil(RACK_SIZE / columns), pitch * 2.7));
  const rackColumns = room.height > room.width * 1.05 && sideFor(3) > sideFor(5) ? 3 : 5;
  const side = sideFor(rackColumns);
  const rackHeight = side * Math.ceil(RACK_SIZE / rackColumns);

  const middle = Math.round(room.x + room.width / 2);
  let y = Math.round(room.y + room.height * 0.02 + (spare - rackHeight) / 2);
  const row = (height: number): Area => ({
    x: middle - (pitch * RACK_SIZE) / 2,
    y: (y += height) - height,
    width: pitch * RACK_SIZE,
    height,
  });
  const [stars, answer, verdict, rack] = [row(band), row(slotHeight), row(line), row(rackHeight)];

  const indexes = [...Array(RACK_SIZE).keys()];
  const inset = (x: number, top: number, across: number, down: number, gap: number): Area => ({
    x: Math.round(x + gap / 2),
    y: Math.round(top + gap / 2),
    width: across - gap,
    height: down - gap,
  });
  const slots = indexes.map((index) =>
    inset(answer.x + index * pitch, answer.y, pitch, slotHeight, Math.round(pitch * 0.09)),
  );
  const sockets = indexes.map((index) => {
    const rackRow = Math.floor(index / rackColumns);
    const inRow = Math.min(rackColumns, RACK_SIZE - rackRow * rackColumns);
    return inset(
      middle + ((index % rackColumns) - inRow / 2) * side,
      rack.y + rackRow * side,
      side,
      side,
      Math.round(side * 0.11),
    );
  });
  return { stars, answer, verdict, rack, slots, sockets, rackColumns };
}
