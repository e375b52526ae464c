import { centredIn, type Area } from '../logic/geometry/Area';
import type { Point } from '../logic/geometry/direction';
import { Backcloth } from './Backcloth';
import type { Board } from './Board';
import type { Context } from './paint';

/** A game's own tray. Its lengths are shares of a cell, and it paints in the same pixels as the tray's `area`. */
export interface TrayLook {
  /** The width of the frame on each side. */
  rim: number;
  /** The side of a tile. */
  tile: number;
  /** How far the frame's paint, such as a shadow, reaches beyond the tray. */
  overhang?: number;
  paintFrame: (context: Context, tray: Tray) => void;
  /** Over the frame, in the area of each cell's tile. */
  paintSocket?: (context: Context, area: Area, cell: number) => void;
}

/** The largest grid of square cells that fits a room, and the frame that it sits in. */
export class Tray {
  readonly area: Area;
  /** The side of a tile. */
  readonly tile: number;
  /** The side of a cell. */
  readonly pitch: number;
  /** The width of the frame. */
  readonly margin: number;

  constructor(
    room: Area,
    readonly columns: number,
    readonly rows: number,
    private readonly look: TrayLook,
  ) {
    const rims = look.rim * 2;
    // Even, so that a tile's centre and edges all fall on whole pixels.
    const even = (length: number): number => Math.max(2, 2 * Math.floor(length / 2));
    this.pitch = even(Math.min(room.width / (columns + rims), room.height / (rows + rims)));
    // The frame takes up what the rounding has left over.
    const spare = Math.min(room.width - this.pitch * columns, room.height - this.pitch * rows);
    this.margin = Math.max(0, Math.floor(spare / 2));
    this.tile = even(this.pitch * look.tile);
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

  paint(context: Context): void {
    this.look.paintFrame(context, this);
    for (let cell = 0; cell < this.columns * this.rows; cell++)
      this.look.paintSocket?.(context, this.tileArea(cell), cell);
  }

  /** It is painted once, so a look may use gradients and shadows freely. */
  addTo(board: Board): Backcloth {
    const overhang = Math.ceil(this.pitch * (this.look.overhang ?? 0));
    const [x, y] = [this.area.x - overhang, this.area.y - overhang];
    const [width, height] = [this.area.width + overhang * 2, this.area.height + overhang * 2];
    const paint = (context: Context): void => {
      context.translate(-x, -y);
      this.paint(context);
    };
    return new Backcloth(board, x, y, { name: 'tray', width, height, paint });
  }
}
