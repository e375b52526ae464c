import type { Area } from '../../logic/geometry/Area';
import { GAP, solvedTiles } from '../../logic/taquin/tiles';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import type { Context } from '../paint';
import { Tray } from '../Tray';
import { tileArt } from './tileArt';
import { WALNUT_TRAY } from './trayArt';

/** A small picture of the solved board. */
export class Goal extends ArtImage {
  constructor(board: Board, room: Area, columns: number, rows: number) {
    const tray = new Tray(room, columns, rows, WALNUT_TRAY);
    const { x, y, width, height } = tray.area;
    const paint = (context: Context): void => {
      context.translate(-x, -y);
      tray.paint(context);
      solvedTiles(columns * rows).forEach((tile, cell) => {
        if (tile === GAP) return;
        const corner = tray.tileArea(cell);
        context.save();
        context.translate(corner.x, corner.y);
        tileArt(tile, columns, tray.tile).paint(context);
        context.restore();
      });
    };
    super(board, x, y, { name: 'goal', width, height, paint });
    this.setOrigin(0);
  }
}
