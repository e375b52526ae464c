import type Phaser from 'phaser';
import type { Area } from '../../logic/geometry/Area';
import { DIRECTIONS, STEP, type Direction, type Point } from '../../logic/geometry/direction';
import { GAP } from '../../logic/taquin/tiles';
import { tones } from '../../palette';
import { Arrow } from '../Arrow';
import { Board } from '../Board';
import { isCalm } from '../motion';
import { Shape } from '../Shape';
import { LiveDrawing } from '../LiveDrawing';
import { roundedBox, type Context } from '../paint';
import { Tray } from '../Tray';
import { tileArt } from './tileArt';
import { WALNUT_TRAY } from './trayArt';

const SHUFFLE_MILLISECONDS = 420;

/** The tray and its tiles. */
export class TaquinBoard extends Board {
  readonly tray: Tray;
  private readonly shapes = new Map<number, Shape>();
  private shown: number[];
  private orange: LiveDrawing[] | undefined;
  private arrow: Arrow | undefined;

  constructor(scene: Phaser.Scene, room: Area, tiles: readonly number[], columns: number) {
    super(scene);
    this.tray = new Tray(room, columns, tiles.length / columns, WALNUT_TRAY);
    this.tray.addTo(this).setDepth(-2);
    this.shown = [...tiles];
    tiles.forEach((tile, cell) => {
      if (tile !== GAP)
        this.shapes.set(
          tile,
          new Shape(this, this.tray.centre(cell), tileArt(tile, columns, this.tray.tile)),
        );
    });
  }

  get areas(): Area[] {
    return [this.tray.area];
  }

  tileAt(point: Point): number | undefined {
    return this.shown[this.tray.cellAt(point) ?? -1];
  }

  /** Slides every tile that is not where the rules have it. */
  show(tiles: readonly number[]): void {
    this.clearHint();
    tiles.forEach((tile, cell) => {
      if (this.shown[cell] !== tile) this.shapes.get(tile)?.slideTo(this.tray.centre(cell));
    });
    this.shown = [...tiles];
  }

  /** Every tile flies from its place on the solved board. */
  shuffleInto(tiles: readonly number[]): void {
    const { tray } = this;
    tiles.forEach((tile, cell) =>
      this.shapes
        .get(tile)
        ?.copyPosition(tray.centre(tile - 1))
        .slideTo(tray.centre(cell), SHUFFLE_MILLISECONDS),
    );
    this.shown = [...tiles];
  }

  /** Twice, from the start again if it is already blinking. */
  blinkOrange(): void {
    const { scene, tray } = this;
    const { face } = tones.orange;
    const paint = (context: Context): void => roundedBox(context, tray.area, tray.tile * 0.26, face);
    this.orange ??= [-1, 1].map((depth) => new LiveDrawing(this, `tray ${face}`, paint).setDepth(depth));
    for (const layer of this.orange) {
      scene.tweens.killTweensOf(layer);
      const alpha = layer.depth < 0 ? 1 : 0.3;
      scene.tweens.add({
        targets: layer.setAlpha(0),
        alpha,
        yoyo: true,
        repeat: 1,
        duration: isCalm(scene) ? 260 : 130,
      });
    }
  }

  bump(direction: Direction): void {
    for (const shape of this.shapes.values()) shape.bump(direction);
  }

  showHint(tile: number): void {
    this.clearHint();
    const from = this.tray.centre(this.shown.indexOf(tile));
    const to = this.tray.centre(this.shown.indexOf(GAP));
    const way = DIRECTIONS.find(
      (each) => STEP[each].x === Math.sign(to.x - from.x) && STEP[each].y === Math.sign(to.y - from.y),
    );
    const between = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    if (way) this.arrow = new Arrow(this, between, Math.round(this.tray.tile * 0.42), way);
  }

  cheer(): void {
    const { columns } = this.tray;
    for (const [tile, shape] of this.shapes)
      shape.cheer(140 + 70 * (((tile - 1) % columns) + Math.floor((tile - 1) / columns)));
  }

  private clearHint(): void {
    this.arrow?.destroy();
    this.arrow = undefined;
  }
}
