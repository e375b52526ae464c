import { directionTowards, STEP, type Point } from '../../geometry/direction';
import { at } from '../../helpers/at';
import { isSame } from '../../helpers/isSame';
import { BURROWS, STREAMS } from '../pieces';
import { BRUSHES, type BrushName } from './brushes';
import { rowsOf, type Rows } from './Draft';

const REFLECTIONS: Partial<Record<string, string>> = { L: 'R', R: 'L' };

/** Whether its walls are the same on the left and on the right. */
export function isSymmetric(rows: Rows): boolean {
  return rows.every((row) => row.split('').every((mark, x) => (mark === 'B') === (row.at(-1 - x) === 'B')));
}

/** One tap or drag of a brush. `rows` is the drawing with all of it so far. */
export class Stroke {
  rows: Rows;
  private readonly width: number;
  private last: Point;

  constructor(
    private readonly before: Rows,
    private readonly brush: BrushName,
    private readonly mirror: boolean,
    private readonly start: Point,
  ) {
    this.rows = before;
    this.width = at(before, 0).length;
    this.last = start;
  }

  tap(): void {
    const { marks } = BRUSHES[this.brush];
    const mark = this.markAt(this.start) ?? '';
    const place = marks.indexOf(mark);
    const next = place >= 0 && this.brush === 'burrow' ? undefined : marks[place + 1];
    // A wall gives way to a corridor with a coin in it, which is what is nearly always wanted.
    this.paint(this.start, next ?? (mark === 'B' && !this.isOnBorder(this.start) ? 'C' : ' '));
  }

  /** A quick finger skips cells, so it goes there a step at a time. */
  dragTo(cell: Point): void {
    const { marks, trails } = BRUSHES[this.brush];
    if (!trails) {
      this.rows = this.before;
      this.paint(cell, marks[0]);
      return;
    }
    if (this.last === this.start) this.paint(this.start, marks[0]);
    while (this.last.x !== cell.x || this.last.y !== cell.y) {
      const way = directionTowards(this.last, cell);
      const next = { x: this.last.x + STEP[way].x, y: this.last.y + STEP[way].y };
      // A stream leaves each cell the way that the finger did.
      const mark = marks.find((each) => STREAMS[each] === way);
      if (mark) this.paint(this.last, mark);
      this.paint(next, mark ?? marks[0]);
      this.last = next;
    }
  }

  private paint(cell: Point, mark: string): void {
    if (this.markAt(cell) === undefined) return;
    const onBorder = this.isOnBorder(cell);
    // A finger that strays from inside must make no hole in the border.
    if (onBorder && mark !== 'B' && !this.isOnBorder(this.start)) return;
    const { rows } = this;
    if (mark === 'P') this.rows = rows.map((row) => row.replaceAll('P', ' '));
    this.put(cell, mark);
    const twin = { x: this.width - 1 - cell.x, y: cell.y };
    if (this.mirror && !BRUSHES[this.brush].unmirrored && twin.x !== cell.x && this.markAt(twin) !== 'P')
      this.put(twin, REFLECTIONS[mark] ?? mark);
    if (onBorder && mark !== 'B') this.openFarSide(cell);
    // A file has no blank rows round its maze, so the last thing on an edge has to stay.
    if (!isSame(rowsOf(this.rows.join('\n')), this.rows)) this.rows = rows;
  }

  /** A gap is a tunnel only if there is one opposite. */
  private openFarSide({ x, y }: Point): void {
    const far =
      x % (this.width - 1) === 0 ? { x: this.width - 1 - x, y } : { x, y: this.rows.length - 1 - y };
    if (this.markAt(far) === 'B') this.put(far, ' ');
  }

  private put({ x, y }: Point, mark: string): void {
    const chosen = BURROWS.includes(mark) ? this.freeBurrow() : mark;
    const row = at(this.rows, y);
    if (chosen) this.rows = this.rows.with(y, row.slice(0, x) + chosen + row.slice(x + 1));
  }

  /** One that lacks its partner, or else the first of a new pair. */
  private freeBurrow(): string | undefined {
    const cells = this.rows.join('');
    const withCount = (count: number): string | undefined =>
      BURROWS.find((digit) => cells.split(digit).length - 1 === count);
    return withCount(1) ?? withCount(0);
  }

  private markAt({ x, y }: Point): string | undefined {
    return this.rows[y]?.[x];
  }

  private isOnBorder({ x, y }: Point): boolean {
    return x <= 0 || y <= 0 || x >= this.width - 1 || y >= this.rows.length - 1;
  }
}
