import type { Rack } from '../../../logic/anagram/hunt/rack';
import { centredIn, centreOf, type Area } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import { clamp } from '../../../logic/helpers/clamp';
import { corners } from '../../paint';
import { placeBlanks } from './blanks';

/** The bill of blanks, and the table's two parts. Beside the results there is no table. */
export interface Rooms {
  bill: Area;
  table?: { answer: Area; wheel: Area };
}

export interface WheelLayout {
  area: Area;
  /** The middle of each tile, clockwise from the top. */
  seats: Point[];
  /** A tile's diameter. */
  side: number;
}

/** Where the HUD has no places for the table, it takes part of the board's. */
export function shareRoom(room: Area): Rooms {
  const { x, y, width, height } = room;
  const isWide = width > height * 1.15;
  const bill = { x, y, width: isWide ? width * 0.54 : width, height: isWide ? height : height * 0.46 };
  const rest = isWide
    ? { ...room, x: x + width * 0.56, width: width * 0.44 }
    : { ...room, y: y + height * 0.47, height: height * 0.53 };
  const answer = { ...rest, height: Math.min(rest.height * 0.2, rest.width / 6) };
  const wheel = { ...rest, y: rest.y + answer.height + 3, height: rest.height - answer.height - 3 };
  return { bill, table: { answer, wheel } };
}

export function layOutWheel(room: Area, tiles: number): WheelLayout {
  const size = Math.floor(Math.min(room.width, room.height));
  const area = centredIn(room, size, size);
  const side = Math.round(size * (0.25 + (7 - tiles) * 0.02));
  return { area, side, seats: corners(centreOf(area), tiles, size * 0.465 - side / 2) };
}

/** A slot for each tile, standing on a plank along the room's foot. */
export function layOutAnswer(room: Area, tiles: number): { slots: Area[]; plank: Area } {
  const thickness = Math.round(room.height * 0.17);
  const pitch = Math.floor(Math.min((room.width - thickness) / tiles, room.height - thickness));
  const height = Math.round(Math.min(room.height - thickness, pitch * 1.2));
  const [left, foot] = [centreOf(room).x - (pitch * tiles) / 2, room.y + room.height - thickness];
  const width = Math.round(pitch * 0.94);
  return {
    slots: Array.from({ length: tiles }, (_, index) => ({
      x: Math.round(left + index * pitch + (pitch - width) / 2),
      y: foot - height,
      width,
      height,
    })),
    plank: { x: left - thickness / 2, y: foot, width: pitch * tiles + thickness, height: thickness },
  };
}

/** Inside the bill's frame: a level's track of stars, and under it the words. */
export function layOutBill(bill: Area, { words }: Rack, hasTrack: boolean): { track: Area; words: Area[] } {
  const margin = Math.min(bill.width * 0.036, bill.height * 0.052) * 1.5;
  const inside = centredIn(bill, bill.width - 2 * margin, bill.height - 2 * margin);
  const band = hasTrack ? clamp(inside.height * 0.14, 22, 60) : 0;
  const below = { ...inside, y: inside.y + band, height: inside.height - band };
  return {
    track: { ...inside, height: band },
    words: placeBlanks(
      words.map(({ length }) => length),
      below,
    ),
  };
}
