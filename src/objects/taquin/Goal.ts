import { centredIn, type Area } from '../../logic/geometry/Area';
import { goalTiles } from '../../logic/taquin/layout';
import { GAP } from '../../logic/taquin/tiles';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { animate } from '../motion';
import type { Context } from '../paint';
import type { Design } from './Design';
import { fill, slab } from './materials';
import { paintPicture } from './pictureArt';
import { tileArt } from './tileArt';
import { walnutTray } from './trayArt';

/** The same three degrees as the photograph's card, in photograph.css. */
const TILT = Math.PI / 60;
/** The share of the room that the tilted toy can take. */
const FIT = 0.94;
/** The share of the board that a close-up takes, without its border. */
const CLOSE_UP = 0.88;

function paintCard(context: Context, width: number, height: number): void {
  fill(context, slab({ x: -width / 2, y: -height / 2, width, height }, 4), '#fffaea');
}

function paintToy(context: Context, width: number, height: number, design: Design): void {
  const tray = walnutTray({ x: -width / 2, y: -height / 2, width, height }, design);
  tray.paint(context);
  for (const tile of goalTiles(design, design.columns * design.rows)) {
    if (tile === GAP) continue;
    const corner = tray.tileArea(tile - 1);
    context.save();
    context.translate(corner.x, corner.y);
    tileArt(design, tile, tray.tile, 'photograph').paint(context);
    context.restore();
  }
}

/** What the photograph shows: the picture that the tiles were cut from, or else the solved toy. */
export class Goal extends ArtImage {
  constructor(board: Board, { x, y, width, height }: Area, design: Design, border = 0) {
    // A tilted picture reaches beyond its room.
    const spill = Math.ceil(Math.max(width, height) * TILT + border * 1.2);
    const paint = (context: Context): void => {
      context.translate(spill + width / 2, spill + height / 2);
      context.rotate(TILT);
      if (border > 0) paintCard(context, width + border * 2, height + border * 2);
      if (!design.picture) paintToy(context, width * FIT, height * FIT, design);
      else paintPicture(context, design.picture, { x: -width / 2, y: -height / 2, width, height });
    };
    const size = { width: width + spill * 2, height: height + spill * 2 };
    super(board, x - spill, y - spill, { name: 'goal', ...size, paint });
    this.setOrigin(0);
  }

  /** The photograph, held up over the board. */
  static closeUp(board: Board, over: Area, design: Design): Goal {
    const room = centredIn(over, over.width * CLOSE_UP, over.height * CLOSE_UP);
    const goal = new Goal(board, room, design, Math.min(room.width, room.height) * 0.04).setDepth(10);
    animate(goal, { alpha: { from: 0, to: 1 }, duration: 140 });
    return goal;
  }
}
