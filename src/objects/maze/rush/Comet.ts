import type { Point } from '../../../logic/geometry/direction';
import type { Board } from '../../Board';
import { LiveDrawing } from '../../LiveDrawing';
import { polyline } from '../../paint';

/** The hero's tail of light, which grows with the multiplier. */
export class Comet extends LiveDrawing {
  /** The latest first. */
  private points: Point[] = [];
  private colour = '';
  private shownAt = 0;

  constructor(board: Board, cell: number) {
    super(board, 'comet', (context) => {
      const { points } = this;
      points.forEach((point, index) => {
        const last = points[index - 1];
        // A longer gap is the tunnel.
        if (!last || Math.hypot(point.x - last.x, point.y - last.y) > cell * 2) return;
        const left = 1 - index / points.length;
        context.globalAlpha = left * 0.6;
        polyline(context, [last, point], cell * (0.12 + 0.5 * left), this.colour);
      });
    });
    this.setDepth(1);
  }

  forget(): void {
    this.points = [];
  }

  /** `length` is in ticks. */
  follow(head: Point, ticks: number, length: number, colour: string): void {
    const isNewTick = this.shownAt !== (this.shownAt = ticks);
    this.points = [head, ...this.points.slice(isNewTick ? 0 : 1)].slice(0, length);
    this.colour = colour;
  }
}
