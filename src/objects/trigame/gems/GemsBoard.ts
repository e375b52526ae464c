import type { Point } from '../../../logic/geometry/direction';
import type { Choice } from '../../../logic/trigame/gems/Choice';
import type { Grid } from '../../../logic/trigame/Grid';
import { isTriangle, TRIANGLES, type Gem } from '../../../logic/trigame/shapes';
import { LiveDrawing } from '../../LiveDrawing';
import { animate, isCalm } from '../../motion';
import { corners, disc, polygon, roundedBox, type Context } from '../../paint';
import { shatter } from '../flyingGlass';
import { GLASS, GLASS_OF, LEAD } from '../glass';
import { glints, WHITE } from '../light';
import { pieceArt } from '../pieceArt';
import { TriGameBoard } from '../TriGameBoard';
import { Unveiling } from './Unveiling';

/** The tray of the gems mode, which also shows a rescue being chosen and a new gem. */
export class GemsBoard extends TriGameBoard {
  private lights: LiveDrawing[] = [];
  private unveiling: Unveiling | undefined;

  /**
   * Lights the cells whose triangles may be turned, and dims all other pieces. Without any, the tray is as usual.
   * `grid` is as it would be with the choice's turn, so the dotted lines show what that would join.
   */
  offer(grid: Grid, cells: readonly number[], choice?: Choice): void {
    const { tile } = this.tray;
    grid.cells.forEach((piece, cell) => {
      const shape = piece && this.shapes.get(piece.id);
      if (!shape) return;
      shape.setAlpha(cells.length === 0 || cells.includes(cell) ? 1 : 0.5);
      const old = TRIANGLES.findIndex((triangle) => triangle === shape.name);
      if (shape.name === piece.shape || !isTriangle(piece.shape)) return;
      // The shorter way round, and clockwise for a half turn.
      const quarters = ((TRIANGLES.indexOf(piece.shape) - old + 5) % 4) - 1;
      shape.setArt(pieceArt(piece.shape, tile));
      animate(shape, { angle: { from: -90 * quarters, to: 0 }, duration: 220, ease: 'Back.easeOut' });
    });
    this.markPairs(grid);
    this.light(cells, choice);
  }

  /** A turn that has been kept. */
  seal(cell: number): void {
    glints(this, [this.tray.centre(cell)], this.tray.tile * 1.3, 420);
  }

  /** Returns its length in milliseconds. The gem flies on to `to`, or else back to its cell. */
  unveil(gem: Gem, name: string, cell: number, to?: Point): number {
    if (isCalm(this.scene)) return 0;
    const { area, tile } = this.tray;
    const from = this.tray.centre(cell);
    shatter(this, from, tile * 2.6, [GLASS_OF[gem]], 18);
    this.unveiling = new Unveiling(this, gem, name, { from, tray: area, to: to ?? from });
    return this.unveiling.milliseconds;
  }

  hurry(): void {
    this.unveiling?.hurry();
    this.unveiling = undefined;
  }

  private light(cells: readonly number[], choice: Choice | undefined): void {
    for (const light of this.lights.splice(0)) light.destroy();
    if (cells.length === 0) return;
    const paint = (context: Context): void => {
      for (const cell of cells) this.paintSocket(context, cell, cell === choice?.cursor);
    };
    this.lights.push(new LiveDrawing(this, 'turnable', paint).setDepth(-1.5));
    if (!choice) return;
    const { x, y, width } = this.tray.tileArea(choice.cursor);
    const badge = new LiveDrawing(this, 'turn arrow', paintTurnArrow).setScale(width * 0.2);
    this.lights.push(badge.setPosition(x + width * 0.92, y + width * 0.08).setDepth(3));
  }

  private paintSocket(context: Context, cell: number, hasCursor: boolean): void {
    const { x, y, width } = this.tray.tileArea(cell);
    const box = (out: number, colour: string): void => {
      const side = width + out * 2;
      roundedBox(context, { x: x - out, y: y - out, width: side, height: side }, width * 0.08 + out, colour);
    };
    box(width * (hasCursor ? 0.08 : 0.015), hasCursor ? WHITE : GLASS.yellow.face);
    box(width * (hasCursor ? 0 : -0.02), hasCursor ? '#3560b0' : '#24468a');
  }
}

/** A clockwise arrow on a disc of radius 1. */
function paintTurnArrow(context: Context): void {
  disc(context, 0, 0, 1.12, LEAD);
  disc(context, 0, 0, 1, GLASS.yellow.face);
  context.strokeStyle = LEAD;
  context.lineWidth = 0.22;
  context.beginPath();
  context.arc(0, 0.04, 0.52, 0.2, Math.PI * 1.5);
  context.stroke();
  context.translate(0.1, -0.48);
  context.rotate(Math.PI / 2);
  polygon(context, corners({ x: 0, y: 0 }, 3, 0.36), 0.02, LEAD);
}
