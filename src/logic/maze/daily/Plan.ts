import type { Random } from '../../core/Random';
import type { Point } from '../../geometry/direction';
import { inRows } from '../../helpers/inRows';
import { cheapest, Grid, squaredDistance } from '../Grid';
import { layOut, mirror } from './hedges';

/** A daily maze while it is furnished. Every path starts out with coins, and each piece takes a coin's place. */
export class Plan {
  /** The bare maze. */
  readonly grid: Grid;
  private readonly cells: string[];

  constructor(
    private readonly width: number,
    height: number,
    random: Random,
  ) {
    const paths = layOut(width, height, random);
    const row = (height - 1) / 2 + random.pick([-2, -1, 0, 1, 2]);
    // A tunnel goes on from a path that runs into the side.
    const hasTunnel = paths.has(row * width + 1) && paths.has(row * width + 2);
    const mouths = hasTunnel ? [row * width, mirror(row * width, width)] : [];
    const isBesidePath = (cell: number): boolean =>
      [-width, 0, width].some((down) => [-1, 0, 1].some((across) => paths.has(cell + down + across)));
    this.cells = Array.from({ length: width * height }, (_, cell) => {
      if (paths.has(cell)) return 'C';
      return isBesidePath(cell) && !mouths.includes(cell) ? 'B' : ' ';
    });
    this.grid = new Grid(this.rows);
  }

  get rows(): string[] {
    return inRows(this.cells, this.width).map((row) => row.join(''));
  }

  /** The cells that still have their coin, on the left of the middle. */
  get freeOnLeft(): number[] {
    return this.free.filter((cell) => cell < mirror(cell, this.width));
  }

  get freeInMiddle(): number[] {
    return this.free.filter((cell) => cell === mirror(cell, this.width));
  }

  private get free(): number[] {
    return [...this.cells.keys()].filter((cell) => this.cells[cell] === 'C');
  }

  isFork(cell: number): boolean {
    return this.grid.neighbours(cell).length > 2;
  }

  /** Every run of cells from one fork to the next, with both forks, and once from each end. */
  get runs(): number[][] {
    const { grid } = this;
    const runOn = (run: number[], cell: number): number[] => {
      const next = grid.neighbours(cell).find((each) => each !== run.at(-1));
      return next === undefined || this.isFork(cell) ? [...run, cell] : runOn([...run, cell], next);
    };
    const forks = grid.cellsWith('C').filter((cell) => this.isFork(cell));
    return forks.flatMap((fork) => grid.neighbours(fork).map((cell) => runOn([fork], cell)));
  }

  /** The runs that are on the left, and have only coins between their forks. */
  get corridors(): number[][] {
    const { freeOnLeft } = this;
    return this.runs.filter((run) => run.slice(1, -1).every((cell) => freeOnLeft.includes(cell)));
  }

  /** Of these cells, the nearest to a point that is given in percent of the maze's width and height. */
  nearest(cells: number[], { x, y }: Point): number {
    const { grid } = this;
    const ideal = { x: x * (grid.width - 1), y: y * (grid.height - 1) };
    return cheapest(cells, (cell) => {
      const point = grid.point(cell);
      return squaredDistance({ x: point.x * 100, y: point.y * 100 }, ideal);
    });
  }

  /** Puts one piece in a cell, and another in its mirror image. */
  put(cell: number, piece: string, mirrored = piece): void {
    this.cells[mirror(cell, this.width)] = mirrored;
    this.cells[cell] = piece;
  }
}
