import type Phaser from 'phaser';
import type { Area } from '../../logic/geometry/Area';
import { DIRECTIONS, STEP, type Direction, type Point } from '../../logic/geometry/direction';
import { at } from '../../logic/helpers/at';
import { inRows } from '../../logic/helpers/inRows';
import { belongsIn } from '../../logic/taquin/layout';
import { GAP } from '../../logic/taquin/tiles';
import { tones } from '../../palette';
import { Arrow } from '../Arrow';
import type { Art } from '../Art';
import { Board } from '../Board';
import { burst } from '../effects';
import { Hand } from '../Hand';
import { animateOnly, isCalm } from '../motion';
import { Shape } from '../Shape';
import { LiveDrawing } from '../LiveDrawing';
import { roundedBox, type Context } from '../paint';
import type { Tray } from '../Tray';
import type { Design } from './Design';
import { BRASS } from './marks';
import { tileArt } from './tileArt';
import { cornerRadius, walnutTray } from './trayArt';

const SHUFFLE_MILLISECONDS = 420;
const WIDEST_HAND = 84;

/** The tray and its tiles. */
export class TaquinBoard extends Board {
  readonly tray: Tray;
  private readonly shapes = new Map<number, Shape>();
  private shown: number[];
  private orange: LiveDrawing[] | undefined;
  private hint: { tile: number; arrow: Arrow } | undefined;
  private hand: Hand | undefined;

  constructor(
    scene: Phaser.Scene,
    room: Area,
    tiles: readonly number[],
    readonly design: Design,
  ) {
    super(scene);
    this.tray = walnutTray(room, design);
    this.tray.addTo(this);
    this.shown = [...tiles];
    tiles.forEach((tile, cell) => {
      if (tile !== GAP)
        this.shapes.set(tile, new Shape(this, this.tray.centre(cell), this.artOf(tile, cell)));
    });
  }

  get areas(): Area[] {
    return [this.tray.area];
  }

  /** Every tile, both at home and away. */
  get allArt(): Art[] {
    return [...this.shapes.keys()].flatMap((tile) =>
      (['home', 'away'] as const).map((place) => tileArt(this.design, tile, this.tray.tile, place)),
    );
  }

  /** The rows, counted from 0, whose tiles are all at home. A row with the gap is never among them. */
  get finishedRows(): number[] {
    const atHome = this.shown.map((tile, cell) => tile !== GAP && belongsIn(this.design, tile, cell));
    return inRows(atHome, this.tray.columns).flatMap((row, index) => (row.every(Boolean) ? [index] : []));
  }

  /** A hint's arrow lies half off its tile, and a tap on it is meant for that tile. */
  tileAt(point: Point): number | undefined {
    const { arrow, tile } = this.hint ?? {};
    if (arrow && Math.hypot(point.x - arrow.x, point.y - arrow.y) < arrow.width / 2) return tile;
    return this.shown[this.tray.cellAt(point) ?? -1];
  }

  /** Slides every tile that is not where the rules have it. */
  show(tiles: readonly number[]): void {
    this.clearHint();
    tiles.forEach((tile, cell) => {
      if (this.shown[cell] !== tile)
        this.shapes.get(tile)?.setArt(this.artOf(tile, cell)).slideTo(this.tray.centre(cell));
    });
    this.shown = [...tiles];
  }

  /** Every tile flies from its place on the solved board. */
  shuffleInto(tiles: readonly number[]): void {
    const { tray } = this;
    tiles.forEach((tile, cell) =>
      this.shapes
        .get(tile)
        ?.setArt(this.artOf(tile, cell))
        .copyPosition(tray.centre(tile - 1))
        .slideTo(tray.centre(cell), SHUFFLE_MILLISECONDS),
    );
    this.shown = [...tiles];
  }

  /** Twice, from the start again if it is already blinking. */
  blinkOrange(): void {
    const { scene, tray } = this;
    const { face } = tones.orange;
    const paint = (context: Context): void => roundedBox(context, tray.area, cornerRadius(tray), face);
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
    for (const [tile, shape] of this.shapes) if (!this.design.pins.includes(tile - 1)) shape.bump(direction);
  }

  /** A pinned tile turns a little on its pin. */
  wobble(tile: number): void {
    const shape = this.shapes.get(tile);
    if (!shape) return;
    const swing = { angle: { from: 7, to: 0 }, scale: 1, ease: 'Elastic.easeOut', easeParams: [1, 0.22] };
    animateOnly(shape, { ...swing, duration: 800 });
  }

  /** The arrow lies on the tile's edge that faces the gap. */
  showHint(tile: number): void {
    this.clearHint();
    const { tray } = this;
    const from = tray.centre(this.shown.indexOf(tile));
    const to = tray.centre(this.shown.indexOf(GAP));
    const way = DIRECTIONS.find(
      (each) => STEP[each].x === Math.sign(to.x - from.x) && STEP[each].y === Math.sign(to.y - from.y),
    );
    if (!way) return;
    const edge = { x: from.x + (STEP[way].x * tray.pitch) / 2, y: from.y + (STEP[way].y * tray.pitch) / 2 };
    this.hint = { tile, arrow: new Arrow(this, edge, Math.round(tray.tile * 0.42), way) };
  }

  /** The tutorial's hand, with an arrow for a player who has only keys. */
  pointAt(tile: number): void {
    const { x, y } = this.tray.centre(this.shown.indexOf(tile));
    this.showHint(tile);
    this.hand ??= new Hand(this, Math.round(Math.min(this.tray.tile * 0.48, WIDEST_HAND)));
    // It hangs from its fingertip, and must not hide an arrow below the tile.
    const isAboveGap = this.tray.centre(this.shown.indexOf(GAP)).y > y;
    this.hand.tap({ x, y: isAboveGap ? y - this.tray.tile * 0.28 : y });
  }

  /** A wave runs through the tiles, from the top left. */
  cheer(): void {
    const { columns } = this.tray;
    this.shown.forEach((tile, cell) =>
      this.shapes.get(tile)?.cheer(140 + 70 * ((cell % columns) + Math.floor(cell / columns))),
    );
  }

  /** Cheers the rows that are newly finished. Returns how many more there are, which is negative for fewer. */
  cheerRowsSince(before: number[]): number {
    const after = this.finishedRows;
    for (const row of after) if (!before.includes(row)) this.cheerRow(row);
    return after.length - before.length;
  }

  private cheerRow(row: number): void {
    const { tray } = this;
    for (let column = 0; column < tray.columns; column++) {
      const cell = row * tray.columns + column;
      this.shapes.get(at(this.shown, cell))?.cheer(60 + 50 * column);
      burst(this, tray.centre(cell), tray.tile * 0.6, BRASS.face, 5);
    }
  }

  private artOf(tile: number, cell: number): Art {
    return tileArt(this.design, tile, this.tray.tile, belongsIn(this.design, tile, cell) ? 'home' : 'away');
  }

  private clearHint(): void {
    this.hint?.arrow.destroy();
    this.hint = undefined;
    this.hand?.hide();
  }
}
