import type Phaser from 'phaser';
import { centredIn, type Area } from '../logic/Area';
import type { Point } from '../logic/direction';
import { palette } from '../palette';
import { Baked } from './Baked';
import { roundedBox, type Context } from './paint';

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

  /** With a `socket` colour, each cell shows as a hollow. */
  addTo(scene: Phaser.Scene, colour: string = palette.well, socket?: string): Baked {
    const { x, y, width, height } = this.area;
    const { tile } = this;
    const paint = (context: Context): void => {
      roundedBox(context, { x: 0, y: 0, width, height }, tile * 0.26, colour);
      for (let cell = 0; socket && cell < this.columns * this.rows; cell++) {
        const centre = this.centre(cell);
        const hollow = { x: centre.x - x - tile / 2, y: centre.y - y - tile / 2, width: tile, height: tile };
        roundedBox(context, hollow, tile * 0.17, socket);
      }
    };
    return scene.add.existing(
      new Baked(scene, x, y, { name: `tray ${colour}`, width, height, paint }).setOrigin(0),
    );
  }
}
