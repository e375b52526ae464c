import type { Point } from '../../logic/geometry/direction';
import type { GhostPlan } from '../../logic/maze/sights';
import type { Art } from '../Art';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { cellArt } from './cellArt';
import { disc, line, UNITS, type Drawing } from './drawing';

/** One ghost's target, and the cells that it will pass. */
export class PlanMarks {
  private readonly target: ArtImage;
  private readonly targetArt: Art;
  private readonly steps: ArtImage[] = [];
  private readonly stepArt: Art;

  constructor(
    private readonly board: Board,
    cell: number,
    colour: string,
    /** Makes each ghost's marks a different size, so that they show where they share a cell. */
    rank: number,
  ) {
    const radius = (0.9 + rank * 0.12) * UNITS;
    const sights = (): Drawing => [
      { ...disc(0, 0, radius, colour), width: 2.2 },
      line(`M${radius - 4} 0h8M${4 - radius} 0h-8M0 ${radius - 4}v8M0 ${4 - radius}v-8`, colour, 2.2),
    ];
    this.stepArt = cellArt(`step ${colour}`, cell, 1, () => [
      disc(0, 0, Math.max(6, 10.5 - rank * 1.4), colour),
    ]);
    this.targetArt = cellArt(`target ${colour}`, cell, 3.1, sights);
    this.target = new ArtImage(board, 0, 0).setDepth(1).setVisible(false);
  }

  show({ target, path }: GhostPlan, place: (cell: Point) => Point): void {
    this.target.setVisible(target !== undefined);
    if (target) this.target.setArt(this.targetArt).copyPosition(place(target));
    while (this.steps.length < path.length) {
      this.steps.push(new ArtImage(this.board, 0, 0, this.stepArt).setDepth(-1));
    }
    this.steps.forEach((step, index) => {
      const cell = path[index];
      step.setAlpha(cell ? 0.55 - (0.35 * index) / path.length : 0);
      if (cell) step.copyPosition(place(cell));
    });
  }

  destroy(): void {
    for (const image of [this.target, ...this.steps]) image.destroy();
  }
}
