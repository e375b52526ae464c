import { Random } from '../../logic/core/Random';
import type { Area } from '../../logic/geometry/Area';
import type { Point } from '../../logic/geometry/direction';
import type { Maze } from '../../logic/maze/Maze';
import { BURROWS, NESTS, STREAMS } from '../../logic/maze/pieces';
import { CHASER_NAMES } from '../../logic/maze/targeting';
import { blankArt } from '../Art';
import { Backcloth } from '../Backcloth';
import type { Board } from '../Board';
import { roundedBox, type Context } from '../paint';
import { cellArt } from './cellArt';
import { paintDrawing, type Drawing } from './drawing';
import { GUISES } from './guises';
import type { MakeStamp, MazeLook } from './MazeLook';
import { burrow, nest, pool } from './pieceDrawing';
import { bricksOf, paintBand } from './walls';

/** How much of the light a lost game takes, and in how many steps. */
const DUSK = { share: 0.09, steps: 5 };

/** The floor, the walls and the coins in one picture, since a sprite each would be most of a frame's work. */
export class Ground {
  private readonly picture: Backcloth;
  private readonly cell: number;
  /** In cells from the hero. */
  private bloomedTo = 0;
  private duskSteps = 0;

  constructor(
    private readonly board: Board,
    area: Area,
    private maze: Maze,
    private readonly look: MazeLook,
    private shownCells: string,
  ) {
    this.cell = area.width / maze.width;
    this.picture = new Backcloth(board, area.x, area.y, blankArt('walls', area));
    this.replant(maze, shownCells);
  }

  get canvas(): HTMLCanvasElement {
    return this.picture.canvas;
  }

  /** Paints it all afresh. */
  replant(maze: Maze, shownCells: string): void {
    const { look } = this;
    Object.assign(this, { maze, shownCells, bloomedTo: 0, duskSteps: 0 });
    this.paint((context, makeStamp) => {
      context.clearRect(0, 0, maze.width, maze.height);
      this.paintFloor(context);
      for (const door of maze.house.doors) this.paintGate(context, door);
      this.paintStreams(context);
      look.paintWalls(context, maze, makeStamp);
      this.paintHoles(context);
      const stampCoin = makeStamp('coin', look.coin);
      for (const index of maze.cellsWith('C').filter((each) => shownCells[each] === 'C')) {
        const { x, y } = maze.point(index);
        stampCoin(x + 0.5, y + 0.5);
      }
    });
  }

  /** Whether a win's garlands or a loss's dusk lie over it. */
  get isAdorned(): boolean {
    return this.bloomedTo > 0 || this.duskSteps > 0;
  }

  /** Rubs out those that are eaten, and puts back those that a replay has gone back before. */
  showCoins(cells: string): void {
    if (cells === this.shownCells) return;
    this.paint((context, makeStamp) => {
      const stampCoin = makeStamp('coin', this.look.coin);
      context.fillStyle = this.look.floor;
      for (let index = 0; index < cells.length; index++) {
        if (cells[index] === this.shownCells[index]) continue;
        const { x, y } = this.maze.point(index);
        if (cells[index] === 'C') stampCoin(x + 0.5, y + 0.5);
        else context.fillRect(x + 0.15, y + 0.15, 0.7, 0.7);
      }
    });
    this.shownCells = cells;
  }

  /** Garlands spread along the walls from a cell, and reach the last of them as `progress` reaches 1. */
  bloom(from: Point, progress: number): void {
    const { maze, look, bloomedTo } = this;
    const reach = progress * Math.hypot(maze.width, maze.height);
    if (reach <= bloomedTo) return;
    this.bloomedTo = reach;
    this.paint((_, makeStamp) => {
      const random = Random.stream('walls', 'garlands');
      const stamps = look.garlands.map((garland, index) => makeStamp(`garland ${index}`, garland));
      const near = (middle: number): number => middle + 0.35 + random.fraction() * 0.3;
      for (const { x, y } of bricksOf(maze)) {
        const [stamp, left, top] = [random.pick(stamps), near(x), near(y)];
        const distance = Math.hypot(x - from.x, y - from.y);
        if (random.below(4) > 0 && distance > bloomedTo && distance <= reach) stamp(left, top);
      }
    });
  }

  darken(progress: number): void {
    for (; this.duskSteps < progress * DUSK.steps; this.duskSteps++)
      this.paint((context) => {
        context.globalCompositeOperation = 'source-atop';
        context.globalAlpha = DUSK.share;
        context.fillStyle = this.look.floor;
        context.fillRect(0, 0, this.maze.width, this.maze.height);
      });
  }

  /** A maze that does not fill its box keeps its own outline. */
  private paintFloor(context: Context): void {
    const { maze, look } = this;
    const { width, height, floor } = maze;
    if (floor.length + maze.cellsWith('B').length === maze.cells.length) {
      roundedBox(context, { x: 0, y: 0, width, height }, 0.55, look.floor);
      return;
    }
    paintBand(context, maze, 1, look.floor);
    for (const { x, y } of floor.map((cell) => maze.point(cell))) context.fillRect(x - 0.5, y - 0.5, 2, 2);
  }

  private paintStreams(context: Context): void {
    const { face, edge } = this.look.water;
    const cells = this.maze.cellsWith(...Object.keys(STREAMS));
    for (const layer of [pool(15.6, edge), pool(14.2, face)])
      for (const cell of cells) this.paintAt(context, cell, [layer]);
  }

  private paintHoles(context: Context): void {
    const { maze, look } = this;
    for (const cell of maze.cellsWith(...BURROWS))
      this.paintAt(context, cell, burrow(look, maze.cells.charAt(cell)));
    for (const name of CHASER_NAMES)
      for (const cell of maze.cellsWith(NESTS[name]))
        this.paintAt(context, cell, nest(GUISES[name][look.id].tone.face));
  }

  private paintGate(context: Context, door: number): void {
    const { maze, look } = this;
    const { x, y } = maze.point(door);
    const liesFlat = maze.rows[y]?.[x - 1] === 'B' || maze.house.doors.includes(door - 1);
    this.paintAt(context, door, look.gate, liesFlat ? 0 : Math.PI / 2);
  }

  private paintAt(context: Context, cell: number, drawing: Drawing, angle = 0): void {
    const { x, y } = this.maze.point(cell);
    context.save();
    context.translate(x + 0.5, y + 0.5);
    context.rotate(angle);
    paintDrawing(context, drawing);
    context.restore();
  }

  /** Paints in cells, over what is there. */
  private paint(painter: (context: Context, makeStamp: MakeStamp) => void): void {
    const { board, cell } = this;
    this.picture.paintOver((context) => {
      context.scale(cell, cell);
      painter(context, (name, drawing) => {
        const image = board.art.canvasOf(cellArt(name, cell, 1, () => drawing));
        return (x, y) => context.drawImage(image, x - 0.5, y - 0.5, 1, 1);
      });
    });
  }
}
