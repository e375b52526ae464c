import { centredIn, type Area } from '../logic/geometry/Area';
import type { Point } from '../logic/geometry/direction';
import { palette } from '../palette';
import type { Board } from './Board';
import { roundedBox, type Context } from './paint';
import { LiveDrawing } from './LiveDrawing';

/** The largest grid of square cells that fits a room, and the dark well that it sits in. */
export class Tray {
  readonly area: Area;
  /** The side of a tile. */
  readonly tile: number;
  private readonly pitch: number;
  private readonly margin: number;

  constructor(
    room: Area,
    readonly columns: number,
    readonly rows: number,
  ) {
    const rim = 0.16;
    // Even, so that a tile's centre and edges all fall on whole pixels.
    const even = (length: number): number => Math.max(2, 2 * Math.floor(length / 2));
    this.pitch = even(Math.min(room.width / (columns + rim), room.height / (rows + rim)));
    this.margin = Math.floor((this.pitch * rim) / 2);
    this.tile = even(this.pitch * 0.935);
    this.area = centredIn(room, this.pitch * columns + this.margin * 2, this.pitch * rows + this.margin * 2);
  }

  /** Cells are counted row by row. */
  centre(cell: number): Point {
    return {
      x: this.area.x + this.margin + ((cell % this.columns) + 0.5) * this.pitch,
      y: this.area.y + this.margin + (Math.floor(cell / this.columns) + 0.5) * this.pitch,
    };
  }

  /** The whole cell counts, not only the tile in it. */
  cellAt({ x, y }: Point): number | undefined {
    const column = Math.floor((x - this.area.x - this.margin) / this.pitch);
    const row = Math.floor((y - this.area.y - this.margin) / this.pitch);
    const inside = column >= 0 && row >= 0 && column < this.columns && row < this.rows;
    return inside ? row * this.columns + column : undefined;
  }

  tileArea(cell: number): Area {
    const { x, y } = this.centre(cell);
    return { x: x - this.tile / 2, y: y - this.tile / 2, width: this.tile, height: this.tile };
  }

  /** With a `socket` colour, each cell shows as a hollow. */
  paint(context: Context, colour: string = palette.well, socket?: string): void {
    roundedBox(context, this.area, this.tile * 0.26, colour);
    for (let cell = 0; socket && cell < this.columns * this.rows; cell++)
      roundedBox(context, this.tileArea(cell), this.tile * 0.17, socket);
  }

  addTo(board: Board, colour: string = palette.well, socket?: string): LiveDrawing {
    return new LiveDrawing(board, `tray ${colour}`, (context) => this.paint(context, colour, socket));
  }
}
