// Sets out the blanks of a rack's words.
import type { Area } from '../../../logic/geometry/Area';

/** In cells. */
const WORD_GAP = 0.75;
const ROW_PITCH = 1.26;
/** In pixels. Under `ROOMY_CELL`, words of different lengths may share a row. */
const LARGEST_CELL = 100;
const ROOMY_CELL = 19;

const widthOf = (row: number[]): number => row.reduce((sum, length) => sum + length + WORD_GAP, -WORD_GAP);

/** Each length starts a row, and its words are shared evenly among its rows. */
function inGroups(lengths: number[], across: number): number[][] {
  return [...new Set(lengths)].flatMap((length) => {
    const count = lengths.filter((each) => each === length).length;
    const rows = Math.ceil(count / Math.max(1, Math.floor((across + WORD_GAP) / (length + WORD_GAP))));
    return Array.from({ length: rows }, (_, row) =>
      Array<number>(Math.ceil((count - row) / rows)).fill(length),
    );
  });
}

function runningOn(lengths: number[], across: number): number[][] {
  const rows: number[][] = [];
  for (const length of lengths) {
    const row = rows.at(-1);
    if (row && widthOf([...row, length]) <= across) row.push(length);
    else rows.push([length]);
  }
  return rows;
}

function largestFit(
  lengths: number[],
  room: Area,
  arrange: typeof inGroups,
): { cell: number; rows: number[][] } {
  for (let cell = LARGEST_CELL; ; cell--) {
    const rows = arrange(lengths, room.width / cell);
    const fits =
      rows.length * ROW_PITCH * cell <= room.height && rows.every((row) => widthOf(row) * cell <= room.width);
    if (fits || cell === 1) return { cell, rows };
  }
}

/** A place for each word, whose height is the side of its square cells. */
export function placeBlanks(lengths: number[], room: Area): Area[] {
  const grouped = largestFit(lengths, room, inGroups);
  const packed = grouped.cell < ROOMY_CELL ? largestFit(lengths, room, runningOn) : grouped;
  const { cell, rows } = packed.cell > grouped.cell ? packed : grouped;
  const pitch = Math.min(room.height / rows.length, cell * 1.5);
  const top = room.y + (room.height - pitch * rows.length + pitch - cell) / 2;
  return rows.flatMap((row, down) =>
    row.map((length, index) => ({
      x: Math.round(
        room.x + (room.width - widthOf(row) * cell) / 2 + (widthOf(row.slice(0, index)) + WORD_GAP) * cell,
      ),
      y: Math.round(top + down * pitch),
      width: length * cell,
      height: cell,
    })),
  );
}
