import type Phaser from 'phaser';
import { centreOf, type Area } from '../../logic/geometry/Area';
import { STEP, type Direction, type Point } from '../../logic/geometry/direction';
import { at } from '../../logic/helpers/at';
import type { Piece } from '../../logic/trigame/Grid';
import type { Puzzle, PuzzleEvent } from '../../logic/trigame/puzzle/Puzzle';
import type { Art } from '../Art';
import { ArtImage } from '../ArtImage';
import { Hand } from '../Hand';
import { animate, animateOnly, SLIDE_MILLISECONDS } from '../motion';
import { Shape } from '../Shape';
import { entryArt, ICE, iceArt, paneArt, rockArt, turnArrowsArt, turntableArt } from './fixtureArt';
import { shatter } from './flyingGlass';
import { GLASS } from './glass';
import { pieceArt } from './pieceArt';
import type { Preview } from './Preview';
import { TriGameBoard } from './TriGameBoard';

const TURN = { delay: SLIDE_MILLISECONDS, duration: 300, ease: 'Back.easeOut' };
const [UNDER_PIECES, OVER_PIECES] = [-0.4, 1];
const MOSAIC = [GLASS.green, GLASS.violet, GLASS.cyan];

/** The tray of a puzzle, with its rocks, turntables, ice and entry. */
export class PuzzleBoard extends TriGameBoard {
  protected override readonly showsPoints = false;
  private readonly turntables = new Map<number, ArtImage[]>();
  private readonly ice = new Map<number, ArtImage>();
  private readonly entry: { brackets: ArtImage; ghost: ArtImage } | undefined;
  private hand: Hand | undefined;

  constructor(scene: Phaser.Scene, room: Area, puzzle: Puzzle) {
    const { grid, state } = puzzle;
    super(scene, room, grid);
    const { pitch, tile } = this.tray;
    for (const cell of grid.rocks) this.fix(cell, rockArt(tile, cell % 2 === 1), OVER_PIECES);
    for (const cell of grid.ice) this.ice.set(cell, this.fix(cell, iceArt(pitch), OVER_PIECES));
    for (const cell of state.turntables)
      this.turntables.set(cell, [
        this.fix(cell, turntableArt(pitch), UNDER_PIECES),
        this.fix(cell, turnArrowsArt(pitch), OVER_PIECES),
      ]);
    if (state.entry !== null)
      this.entry = {
        brackets: this.fix(state.entry, entryArt(pitch), OVER_PIECES),
        ghost: this.fix(state.entry, undefined, UNDER_PIECES).setScale(0.5).setAlpha(0.5),
      };
    this.showComing(puzzle);
    if (puzzle.outcome === 'won') this.glaze(puzzle, { grows: false });
  }

  /** What a move does to the fixtures, on top of `animate`. */
  work(events: PuzzleEvent[], puzzle: Puzzle): void {
    this.hand?.hide();
    for (const event of events) {
      if (event.type === 'turned') this.turn(event.piece, event.cell);
      else if (event.type === 'thawed') this.thaw(event.cell);
      else if (event.type === 'blocked' && this.entry)
        animateOnly(this.entry.brackets, {
          angle: { from: 12, to: 0 },
          duration: 420,
          ease: 'Elastic.easeOut',
        });
    }
    this.showComing(puzzle);
  }

  /** The tutorial's hand swipes across the board, towards the arrow of a hint. */
  demonstrate(direction: Direction): void {
    const { area } = this.tray;
    const middle = centreOf(area);
    const along = (share: number): Point => ({
      x: middle.x + STEP[direction].x * area.width * share,
      y: middle.y + STEP[direction].y * area.width * share,
    });
    this.showHint(direction);
    (this.hand ??= new Hand(this, Math.round(area.width * 0.17))).swipe(along(-0.22), along(0.2));
  }

  /** The player's own finger takes over from the hand. */
  override preview(events: readonly PuzzleEvent[]): Preview {
    this.hand?.hide();
    return super.preview(events);
  }

  /** The glass is dull while the position cannot be won. */
  dull(isDull: boolean): void {
    for (const shape of this.shapes.values()) shape.setAlpha(isDull ? 0.6 : 1);
  }

  /** The cleared tray becomes a window of its own, from the middle outwards. */
  glaze({ grid, state }: Puzzle, { grows }: { grows: boolean }): void {
    const { tile, pitch, area } = this.tray;
    const middle = centreOf(area);
    for (const cell of grid.emptyCells.filter((cell) => !state.turntables.includes(cell))) {
      const place = this.tray.centre(cell);
      const ring = Math.round((Math.abs(place.x - middle.x) + Math.abs(place.y - middle.y)) / pitch);
      const pane = new Shape(this, place, paneArt(tile, at(MOSAIC, ring % MOSAIC.length))).setDepth(
        UNDER_PIECES,
      );
      if (grows) pane.grow(380 + ring * 110);
    }
  }

  private fix(cell: number, art: Art | undefined, depth: number): ArtImage {
    const { x, y } = this.tray.centre(cell);
    return new ArtImage(this, x, y, art).setDepth(depth);
  }

  private showComing({ grid, state }: Puzzle): void {
    const [next] = state.queue;
    this.entry?.brackets.setVisible(next !== undefined);
    // Behind a triangle, it would look like part of that one.
    this.entry?.ghost.setVisible(next !== undefined && !grid.cells[state.entry ?? 0]);
    if (next) this.entry?.ghost.setArt(pieceArt(next, this.tray.tile)).setName(`coming ${next}`);
  }

  /** The old triangle turns on top of the new one as it fades, because a turn also changes its colour. */
  private turn(piece: Piece, cell: number): void {
    const old = this.shapes.get(piece.id);
    if (old) animate(old.setDepth(0.5), { ...TURN, angle: 90, alpha: 0, onComplete: () => old.destroy() });
    const turned = this.addPiece(piece, cell).setScale(0);
    animateOnly(turned, { ...TURN, scale: { from: 1, to: 1, start: 0 }, angle: { from: -90, to: 0 } });
    for (const part of this.turntables.get(cell) ?? [])
      animateOnly(part, { ...TURN, angle: { from: -90, to: 0 } });
  }

  private thaw(cell: number): void {
    const block = this.ice.get(cell);
    if (!block) return;
    animate(block, {
      alpha: 0,
      scale: 1.2,
      delay: SLIDE_MILLISECONDS * 0.7,
      onComplete: () => block.destroy(),
    });
    shatter(this, block, this.tray.tile * 1.5, [ICE], 16);
  }
}
