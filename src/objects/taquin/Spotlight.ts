import { LiveDrawing } from '../LiveDrawing';
import { roundedBox } from '../paint';
import { INK } from './marks';
import type { TaquinBoard } from './TaquinBoard';

/** Shades every cell but these. */
export class Spotlight extends LiveDrawing {
  constructor(board: TaquinBoard, lit: readonly number[]) {
    const { tray } = board;
    super(board, 'spotlight', (context) => {
      for (let cell = 0; cell < tray.columns * tray.rows; cell++)
        if (!lit.includes(cell)) roundedBox(context, tray.tileArea(cell), tray.tile * 0.1, `${INK}55`);
    });
    this.setDepth(4);
  }
}
