import type { Point } from '../../geometry/direction';
import { clamp } from '../../helpers/clamp';

/** In CSS pixels: a cell that a finger can hit, and the largest that is any use. */
const FINGER = 44;
const LARGEST = 72;
/** In cells. */
const WOBBLE = 0.25;

export interface Size {
  width: number;
  height: number;
}

/** Which part of a maze the editor shows, and how large. Points are pixels from the corner of its room. */
export class Viewport {
  private room: Size = { width: 1, height: 1 };
  private maze: Size = { width: 1, height: 1 };
  /** Zero while the whole maze shows. */
  private chosenCell = 0;
  private corner: Point = { x: 0, y: 0 };

  /** A cell's side. */
  get cell(): number {
    return Math.max(this.wholeCell, this.chosenCell);
  }

  get isZoomed(): boolean {
    return this.cell > this.wholeCell;
  }

  /** Where the maze's top left corner is. */
  get origin(): Point {
    return this.corner;
  }

  fit(room: Size, maze: Size): void {
    this.room = room;
    this.maze = maze;
    this.panBy({ x: 0, y: 0 });
  }

  /** It may lie outside the maze. A finger that wobbles just past the edge of the cell `from` is still in it. */
  cellAt(point: Point, from?: Point): Point {
    const along = (axis: keyof Point): number => {
      const exact = (point[axis] - this.corner[axis]) / this.cell;
      return from && Math.abs(exact - from[axis] - 0.5) < 0.5 + WOBBLE ? from[axis] : Math.floor(exact);
    };
    return { x: along('x'), y: along('y') };
  }

  panBy({ x, y }: Point): void {
    const place = (start: number, side: keyof Size): number => {
      const spare = this.room[side] - this.maze[side] * this.cell;
      return spare >= 0 ? Math.floor(spare / 2) : clamp(start, spare, 0);
    };
    this.corner = { x: place(this.corner.x + x, 'width'), y: place(this.corner.y + y, 'height') };
  }

  /** What is at `centre` stays there. */
  zoomBy(factor: number, centre: Point): void {
    const before = this.cell;
    this.chosenCell = before * factor > this.wholeCell ? Math.min(before * factor, LARGEST) : 0;
    const growth = this.cell / before - 1;
    this.panBy({ x: (this.corner.x - centre.x) * growth, y: (this.corner.y - centre.y) * growth });
  }

  /** Large enough for a finger, with this cell in the middle. */
  closeInOn({ x, y }: Point): void {
    this.chosenCell = clamp(this.wholeCell * 1.5, FINGER, LARGEST);
    const { cell, room } = this;
    this.corner = { x: 0, y: 0 };
    this.panBy({ x: room.width / 2 - (x + 0.5) * cell, y: room.height / 2 - (y + 0.5) * cell });
  }

  showWhole(): void {
    this.zoomBy(0, this.corner);
  }

  /** Moves as little as shows this cell and its neighbours. */
  reveal({ x, y }: Point): void {
    const { cell, corner, room } = this;
    const shift = (start: number, length: number): number =>
      Math.max(0, cell - start) - Math.max(0, start + 2 * cell - length);
    this.panBy({ x: shift(corner.x + x * cell, room.width), y: shift(corner.y + y * cell, room.height) });
  }

  private get wholeCell(): number {
    const { room, maze } = this;
    return clamp(Math.floor(Math.min(room.width / maze.width, room.height / maze.height)), 1, LARGEST);
  }
}
