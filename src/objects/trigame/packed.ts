import type { Area } from '../../logic/geometry/Area';
import type { Point } from '../../logic/geometry/direction';

/** The largest equal squares that fit a room in rows, in reading order, with the whole block in the middle. */
export function packed(room: Area, count: number, largest = Infinity): { size: number; places: Point[] } {
  const indexes = [...Array(count).keys()];
  const sizeIn = (columns: number): number =>
    Math.floor(Math.min(largest, room.width / columns, room.height / Math.ceil(count / columns)));
  const choices = indexes.map((index) => (room.width < room.height ? index + 1 : count - index));
  // Among equals, the first is the nearest to one line along the room.
  const [columns = 1] = choices.sort((one, other) => sizeIn(other) - sizeIn(one));
  const [size, rows] = [sizeIn(columns), Math.ceil(count / columns)];
  const places = indexes.map((index) => ({
    x: Math.round(room.x + room.width / 2 + ((index % columns) - (columns - 1) / 2) * size),
    y: Math.round(room.y + room.height / 2 + (Math.floor(index / columns) - (rows - 1) / 2) * size),
  }));
  return { size, places };
}
