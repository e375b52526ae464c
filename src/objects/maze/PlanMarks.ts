import type { Point } from '../../logic/geometry/direction';
import type { GhostPlan } from '../../logic/maze/sights';
import type { Art } from '../Art';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { polyline, ring, roundedBox, type Context } from '../paint';
import { cellArt } from './cellArt';

/** For practice: one ghost's target, and the cells that it will pass. */
export class PlanMarks {
  private readonly target: ArtImage;
  private readonly steps: ArtImage[] = [];
  private readonly stepArt: Art;

  constructor(
    private readonly board: Board,
    cell: number,
    colour: string,
    /** Makes each ghost's marks a different size, so that they show where they share a cell. */
    rank: number,
  ) {
    const radius = 0.9 + rank * 0.12;
    const paintTarget = (context: Context): void => {
      ring(context, 0, 0, radius, 0.09, colour);
      for (let arm = 0; arm < 4; arm++) {
        context.rotate(Math.PI / 2);
        polyline(
          context,
          [
            { x: radius - 0.16, y: 0 },
            { x: radius + 0.16, y: 0 },
          ],
          0.09,
          colour,
        );
      }
    };
    const side = 0.86 - rank * 0.12;
    const box = { x: -side / 2, y: -side / 2, width: side, height: side };
    this.stepArt = cellArt(`step ${colour}`, cell, 1, (context) => roundedBox(context, box, 0.2, colour));
    this.target = new ArtImage(board, 0, 0, cellArt(`target ${colour}`, cell, 3.1, paintTarget)).setDepth(1);
  }

  show({ target, path }: GhostPlan, place: (cell: Point) => Point): void {
    this.target.setVisible(target !== undefined);
    if (target) this.target.copyPosition(place(target));
    while (this.steps.length < path.length) {
      this.steps.push(new ArtImage(this.board, 0, 0, this.stepArt).setDepth(-1));
    }
    this.steps.forEach((step, index) => {
      const cell = path[index];
      step.setAlpha(cell ? 0.55 - (0.35 * index) / path.length : 0);
      if (cell) step.copyPosition(place(cell));
    });
  }
}
