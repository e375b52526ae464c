import { STEP, type Direction, type Point } from '../../logic/geometry/direction';
import { clamp } from '../../logic/helpers/clamp';
import type { Maze } from '../../logic/maze/Maze';
import { OPEN_GATE, SHUT_GATE, SWITCH } from '../../logic/maze/pieces';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { cellArt } from './cellArt';
import { gate, lever, ripple } from './pieceDrawing';

const SWING_TICKS = 6;
const TICKS_PER_RIPPLE = 36;

/** The pieces that move where they stand: the ripples of streams, gates and switches. */
export class Fixtures {
  private readonly ripples: { image: ArtImage; middle: Point; flow: Direction }[] = [];
  private readonly hinged: { image: ArtImage; character: string }[] = [];
  /** From 0, as the maze is written, to `SWING_TICKS`. */
  private swing: number | undefined;
  private shownAt = 0;

  constructor(
    board: Board,
    maze: Maze,
    private readonly cell: number,
    place: (cell: Point) => Point,
  ) {
    for (const index of maze.floor) {
      const [character, flow] = [maze.cells.charAt(index), maze.flow(index)];
      const middle = place(maze.point(index));
      const add = (): ArtImage => new ArtImage(board, middle.x, middle.y);
      if (flow) {
        const image = add().setArt(cellArt(`ripple ${flow}`, cell, 1, () => ripple(flow)));
        this.ripples.push({ image, middle, flow });
      } else if ([SHUT_GATE, OPEN_GATE, SWITCH].includes(character)) {
        const runsAcross = character !== SWITCH && maze.isOpen(index, 'left') && maze.isOpen(index, 'right');
        this.hinged.push({ image: add().setAngle(runsAcross ? 90 : 0), character });
      }
    }
  }

  /** The gates next show as they stand, without a swing. */
  forget(): void {
    this.swing = undefined;
  }

  show(swapped: boolean, ticks: number, atOnce: boolean, calm: boolean): void {
    const goal = swapped ? SWING_TICKS : 0;
    const passed = Math.abs(ticks - this.shownAt);
    const from = atOnce || calm ? goal : (this.swing ?? goal);
    this.swing = clamp(goal, from - passed, from + passed);
    this.shownAt = ticks;
    const thrown = this.swing / SWING_TICKS;
    for (const { image, character } of this.hinged) {
      const [name, draw] = character === SWITCH ? ['lever', lever] : ['gate', gate];
      const share = character === OPEN_GATE ? 1 - thrown : thrown;
      image.setArt(cellArt(`${name} ${share}`, this.cell, 1.6, () => draw(share)));
    }
    // Each ripple drifts through its own cell, and fades at either end of it.
    const drift = calm ? 0 : ((ticks / TICKS_PER_RIPPLE + 0.5) % 1) - 0.5;
    for (const { image, middle, flow } of this.ripples) {
      const reach = drift * this.cell * 0.8;
      image.setPosition(middle.x + STEP[flow].x * reach, middle.y + STEP[flow].y * reach);
      image.setAlpha(1 - 3 * drift ** 2);
    }
  }
}
