import type { Area } from '../../logic/geometry/Area';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import type { Context } from '../paint';
import { tileArt } from './tileArt';
import { walnutTray } from './trayArt';

/** The same three degrees as the photograph's card, in photograph.css. */
const TILT = Math.PI / 60;
/** The share of the room that the tilted toy can take. */
const FIT = 0.94;

/** The solved toy, as its photograph shows it. */
export class Goal extends ArtImage {
  constructor(board: Board, { x, y, width, height }: Area, columns: number, rows: number) {
    const paint = (context: Context): void => {
      const [across, down] = [width * FIT, height * FIT];
      const tray = walnutTray({ x: -across / 2, y: -down / 2, width: across, height: down }, columns, rows);
      context.translate(width / 2, height / 2);
      context.rotate(TILT);
      tray.paint(context);
      for (let tile = 1; tile < columns * rows; tile++) {
        const corner = tray.tileArea(tile - 1);
        context.save();
        context.translate(corner.x, corner.y);
        tileArt(tile, columns, tray.tile, 'photograph').paint(context);
        context.restore();
      }
    };
    super(board, x, y, { name: 'goal', width, height, paint });
    this.setOrigin(0);
  }
}
