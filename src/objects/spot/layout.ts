import { centredIn, type Area } from '../../logic/geometry/Area';
import { clamp } from '../../logic/helpers/clamp';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../logic/spot/picture';

/** The bar of the frame that runs between the copies. */
const SEAM = 6;
/** Beside the results, one large copy shows more than two that are narrower than this. */
const LEAST_PAIR_WIDTH = 240;
const SHAPE = PICTURE_WIDTH / PICTURE_HEIGHT;

export interface Hanging {
  copies: Area[];
  /** The opening of the frame, which holds them all. */
  opening: Area;
  /** The width of the frame's sides. */
  moulding: number;
}

function hang(room: Area, columns: number, rows: number): Hanging {
  const [short, long] = [Math.min(room.width, room.height), Math.max(room.width, room.height)];
  const moulding = clamp(Math.round(Math.min(long * 0.011, short * 0.024)), short < 240 ? 3 : 5, 15);
  const share = (length: number, count: number): number =>
    (length - 2 * moulding - SEAM * (count - 1)) / count;
  // A multiple of three makes the height whole too, so that both copies fall on the same pixels.
  const width = Math.max(
    3,
    3 * Math.floor(Math.min(share(room.width, columns), share(room.height, rows) * SHAPE) / 3),
  );
  const height = width / SHAPE;
  const [across, down] = [(columns - 1) * (width + SEAM), (rows - 1) * (height + SEAM)];
  const opening = centredIn(room, width + across, height + down);
  const copies = Array.from({ length: columns * rows }, (_, copy) => ({
    x: opening.x + copy * across,
    y: opening.y + copy * down,
    width,
    height,
  }));
  return { copies, opening, moulding };
}

const copyWidth = ({ copies }: Hanging): number => copies[0]?.width ?? 0;

export const layOutOne = (room: Area): Hanging => hang(room, 1, 1);

/** Side by side or one above the other, whichever makes them larger. The frame is within the room. */
export function layOut(room: Area, oneWillDo: boolean): Hanging {
  const [beside, stacked] = [hang(room, 2, 1), hang(room, 1, 2)];
  const pair = copyWidth(beside) >= copyWidth(stacked) ? beside : stacked;
  return oneWillDo && copyWidth(pair) < LEAST_PAIR_WIDTH ? layOutOne(room) : pair;
}
