import type Phaser from 'phaser';
import { centreOf, type Area } from '../../logic/geometry/Area';
import { at } from '../../logic/helpers/at';
import { STEP, type Direction, type Point } from '../../logic/geometry/direction';
import type { Grid, Piece } from '../../logic/trigame/Grid';
import type { PuzzleEvent } from '../../logic/trigame/puzzle/Puzzle';
import { Arrow } from '../Arrow';
import { Board } from '../Board';
import { LiveDrawing } from '../LiveDrawing';
import { animate, SLIDE_MILLISECONDS } from '../motion';
import { Shape } from '../Shape';
import { Tray } from '../Tray';
import { BRASS_TRAY } from './brassTray';
import { sendShards, shatter } from './flyingGlass';
import { GLASS, GLASS_OF, type Glass } from './glass';
import { glints, seam } from './light';
import { crackedArt, pieceArt } from './pieceArt';
import { Points } from './Points';
import { Preview } from './Preview';

const DOTS_PER_CELL = 6;

/** Shows a Grid as Shape tiles of glass in a brass tray. */
export class TriGameBoard extends Board {
  readonly tray: Tray;
  protected readonly showsPoints: boolean = true;
  protected readonly shapes = new Map<number, Shape>();
  /** The marks between partners, and any hint: all that the next move outdates. */
  private marks: Phaser.GameObjects.GameObject[] = [];

  constructor(scene: Phaser.Scene, room: Area, grid: Grid) {
    super(scene);
    this.tray = new Tray(room, grid.side, grid.side, BRASS_TRAY);
    this.tray.addTo(this);
    grid.cells.forEach((piece, cell) => piece && this.addPiece(piece, cell));
    this.markPairs(grid);
  }

  get areas(): Area[] {
    return [this.tray.area];
  }

  /** The glass that a move has earned flies to `pane`, where there is a window. */
  animate(events: PuzzleEvent[], grid: Grid, pane: Point | undefined): void {
    const { tray } = this;
    for (const event of events) {
      if (event.type === 'slid') this.shapes.get(event.id)?.slideTo(tray.centre(event.to));
      else if (event.type === 'appeared')
        this.addPiece(event.piece, event.cell).grow(SLIDE_MILLISECONDS * 0.8);
      else if (event.type === 'joined') {
        const centre = tray.centre(event.cell);
        const half = this.shapes.get(event.ids[0])?.name;
        if (half !== 'TL' && half !== 'BR') seam(this, centre, tray.tile, 1);
        if (half !== 'TR' && half !== 'BL') seam(this, centre, tray.tile, -1);
        for (const id of event.ids) this.absorb(id, centre);
        this.addPiece(event.piece, event.cell).pop(SLIDE_MILLISECONDS * 0.8);
        this.reward(centre, event.points, GLASS_OF[event.piece.shape], pane);
      } else if (event.type === 'cleared') {
        const [first, last] = [tray.centre(at(event.cells, 0)), tray.centre(at(event.cells, 3))];
        const middle = { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
        for (const id of event.ids) this.absorb(id, middle, 320);
        shatter(this, middle, tray.tile * 2.4, [GLASS.red], 16);
        this.reward(middle, event.points, GLASS.red, pane);
      }
    }
    this.markPairs(grid);
  }

  preview(events: readonly PuzzleEvent[]): Preview {
    return new Preview(this, this.tray, this.shapes, events);
  }

  bump(direction: Direction): void {
    for (const shape of this.shapes.values()) shape.bump(direction);
  }

  showHint(direction: Direction): void {
    const { area } = this.tray;
    const middle = centreOf(area);
    // By the tray and not by a tile, or on a small grid it would hide a piece.
    const size = Math.round(area.width * 0.12);
    const reach = area.width / 2 - size * 0.75;
    const place = { x: middle.x + STEP[direction].x * reach, y: middle.y + STEP[direction].y * reach };
    for (const mark of this.marks) if (mark instanceof Arrow) mark.destroy();
    this.marks.push(new Arrow(this, place, size, direction));
  }

  /** A wave of light runs over the pieces, and glass of every colour bursts from the board. */
  celebrate(): void {
    const { area, tile } = this.tray;
    const shapes = [...this.shapes.values()];
    this.clearMarks();
    for (const shape of shapes) shape.cheer(450 + ((shape.x - area.x + shape.y - area.y) / tile) * 60);
    glints(this, shapes, tile * 0.9, 1800);
    shatter(this, centreOf(area), area.width * 0.6, Object.values(GLASS), 44);
  }

  /** The glass clouds and cracks, a row at a time. */
  cool(grid: Grid): void {
    this.clearMarks();
    grid.cells.forEach((piece, cell) => {
      const shape = piece && this.shapes.get(piece.id);
      if (!shape) return;
      animate(shape, {
        angle: cell % 2 ? 3 : -3,
        delay: 320 + (cell / grid.side) * 130,
        onComplete: () => shape.setArt(crackedArt(piece.shape, this.tray.tile)),
      });
    });
  }

  protected addPiece({ id, shape }: Piece, cell: number): Shape {
    const tile = new Shape(this, this.tray.centre(cell), pieceArt(shape, this.tray.tile));
    this.shapes.set(id, tile);
    return tile;
  }

  private absorb(id: number, into: Point, duration?: number): void {
    const shape = this.shapes.get(id);
    this.shapes.delete(id);
    shape?.slideTo(into, duration, () => shape.destroy());
  }

  private reward(place: Point, points: number, glass: Glass, pane: Point | undefined): void {
    const { tile } = this.tray;
    sendShards(this, place, pane ?? place, tile, glass, points > 2 ? 7 : 4);
    if (this.showsPoints) new Points(this, place, points, tile);
  }

  /** A dotted line between each two pieces that a move would join. */
  protected markPairs(grid: Grid): void {
    this.clearMarks();
    const size = Math.max(3, Math.round(this.tray.tile * 0.055));
    for (const [first, second] of grid.pairs) {
      const [from, to] = [this.tray.centre(first), this.tray.centre(second)];
      const { face } = GLASS_OF[grid.cells[first]?.shape ?? 'Y'];
      const dots = DOTS_PER_CELL * (from.y === to.y ? second - first : (second - first) / grid.side);
      const line = new LiveDrawing(this, `dot ${face}`, (context) => {
        context.fillStyle = face;
        for (let dot = 1; dot < dots; dot++) {
          const [x, y] = [((to.x - from.x) * dot) / dots, ((to.y - from.y) * dot) / dots];
          context.fillRect(Math.round(x - size / 2), Math.round(y - size / 2), size, size);
        }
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
