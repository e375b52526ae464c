import type Phaser from 'phaser';
import { centreOf, type Area } from '../../logic/geometry/Area';
import { at } from '../../logic/helpers/at';
import { STEP, type Direction, type Point } from '../../logic/geometry/direction';
import type { Grid, GridEvent, Piece } from '../../logic/trigame/Grid';
import { palette, tones } from '../../palette';
import { Arrow } from '../Arrow';
import { Board } from '../Board';
import { burst, floatText } from '../effects';
import { animate, SLIDE_MILLISECONDS } from '../motion';
import { disc, roundedBox } from '../paint';
import { Shape } from '../Shape';
import { LiveDrawing } from '../LiveDrawing';
import { Tray, type TrayLook } from '../Tray';
import { PIECE_TONES, pieceArt } from './pieceArt';

const DOTS_PER_CELL = 6;
const TRAY: TrayLook = {
  rim: 0.08,
  tile: 0.935,
  paintFrame: (context, { area, tile }) => roundedBox(context, area, tile * 0.26, palette.well),
  paintSocket: (context, area) => roundedBox(context, area, area.width * 0.17, palette.socket),
};

/** Shows a Grid as Shape tiles in a tray. */
export class TriGameBoard extends Board {
  readonly tray: Tray;
  private readonly shapes = new Map<number, Shape>();
  /** The marks between partners, and any hint: all that the next move outdates. */
  private marks: Phaser.GameObjects.GameObject[] = [];

  constructor(scene: Phaser.Scene, room: Area, grid: Grid) {
    super(scene);
    this.tray = new Tray(room, grid.side, grid.side, TRAY);
    this.tray.addTo(this).setDepth(-2);
    grid.cells.forEach((piece, cell) => piece && this.addPiece(piece, cell));
    this.markPairs(grid);
  }

  get areas(): Area[] {
    return [this.tray.area];
  }

  animate(events: GridEvent[], grid: Grid): void {
    const { tray } = this;
    for (const event of events) {
      if (event.type === 'slid') this.shapes.get(event.id)?.slideTo(tray.centre(event.to));
      else if (event.type === 'appeared')
        this.addPiece(event.piece, event.cell).grow(SLIDE_MILLISECONDS * 0.8);
      else if (event.type === 'joined') {
        const centre = tray.centre(event.cell);
        for (const id of event.ids) this.absorb(id, centre);
        this.addPiece(event.piece, event.cell).pop(SLIDE_MILLISECONDS * 0.8);
        this.reward(
          centre,
          event.points,
          PIECE_TONES[event.piece.shape].face,
          event.piece.shape === 'R' ? 1 : 0.7,
        );
      } else {
        const [first, last] = [tray.centre(at(event.cells, 0)), tray.centre(at(event.cells, 3))];
        const middle = { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
        for (const id of event.ids) this.absorb(id, middle, 320);
        this.reward(middle, event.points, tones.red.face, 1.8);
      }
    }
    this.markPairs(grid);
  }

  bump(direction: Direction): void {
    for (const shape of this.shapes.values()) shape.bump(direction);
  }

  showHint(direction: Direction): void {
    const { area, tile } = this.tray;
    const middle = centreOf(area);
    const reach = area.width / 2 - tile * 0.5;
    const place = { x: middle.x + STEP[direction].x * reach, y: middle.y + STEP[direction].y * reach };
    for (const mark of this.marks) if (mark instanceof Arrow) mark.destroy();
    this.marks.push(new Arrow(this, place, Math.round(tile * 0.66), direction));
  }

  finish(won: boolean): void {
    this.clearMarks();
    [...this.shapes.values()].forEach((shape, index) => {
      if (won) shape.cheer(300 + index * 25);
      else animate(shape, { alpha: 0.55, angle: index % 2 ? 4 : -4, delay: 350 + index * 18, duration: 260 });
    });
  }

  private addPiece({ id, shape }: Piece, cell: number): Shape {
    const tile = new Shape(this, this.tray.centre(cell), pieceArt(shape, this.tray.tile));
    this.shapes.set(id, tile);
    return tile;
  }

  private absorb(id: number, into: Point, duration?: number): void {
    const shape = this.shapes.get(id);
    this.shapes.delete(id);
    shape?.slideTo(into, duration, () => shape.destroy());
  }

  private reward(place: Point, points: number, colour: string, size: number): void {
    const { tile } = this.tray;
    burst(this, place, tile * size, colour, Math.round(size * 8));
    floatText(this, place, `+${points}`, Math.round(tile * 0.42), palette.text);
  }

  /** A dotted line between each two pieces that a move would join. */
  private markPairs(grid: Grid): void {
    this.clearMarks();
    const size = Math.max(4, Math.round(this.tray.tile * 0.075));
    for (const [first, second] of grid.pairs) {
      const [from, to] = [this.tray.centre(first), this.tray.centre(second)];
      const { face } = PIECE_TONES[grid.cells[first]?.shape ?? 'Y'];
      const dots = DOTS_PER_CELL * (from.y === to.y ? second - first : (second - first) / grid.side);
      const line = new LiveDrawing(this, `dot ${face}`, (context) => {
        for (let dot = 1; dot < dots; dot++)
          disc(context, ((to.x - from.x) * dot) / dots, ((to.y - from.y) * dot) / dots, size / 2, face);
      });
      this.marks.push(line.copyPosition(from).setDepth(-1).setAlpha(0));
      animate(line, { alpha: 0.7, delay: SLIDE_MILLISECONDS * 1.5 });
    }
  }

  private clearMarks(): void {
    this.scene.tweens.killTweensOf(this.marks);
    for (const mark of this.marks) mark.destroy();
    this.marks = [];
  }
}
