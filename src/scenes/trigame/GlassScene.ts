import type { EventOf, Rules } from '../../logic/core/Rules';
import { centredIn, type Area } from '../../logic/geometry/Area';
import type { Direction, Point } from '../../logic/geometry/direction';
import { inRows } from '../../logic/helpers/inRows';
import type { Grid } from '../../logic/trigame/Grid';
import type { PuzzleEvent } from '../../logic/trigame/puzzle/Puzzle';
import { POINTS, SHAPES } from '../../logic/trigame/shapes';
import type { Art } from '../../objects/Art';
import { sparkArt } from '../../objects/effects';
import { WHITE } from '../../objects/trigame/light';
import { pieceArt } from '../../objects/trigame/pieceArt';
import { pointsArt } from '../../objects/trigame/Points';
import type { RoseWindow } from '../../objects/trigame/RoseWindow';
import type { TriGameBoard } from '../../objects/trigame/TriGameBoard';
import type { Action } from '../../platform/input/Action';
import type { TriGameWords } from '../../text/trigame/en';
import type { TextCell } from '../../ui/hud/HudModel';
import { GameScene } from '../GameScene';
import { DragInput } from './DragInput';

/** Rules in which a direction is a move, and slides the pieces of a grid. */
export interface GlassRules extends Rules {
  readonly grid: Grid;
}

/** On whole pixels, middle and edges, because a picture between pixels is blurred and slower to draw. */
export function squareIn(room: Area): Area {
  const side = 2 * Math.floor(Math.min(room.width, room.height) / 2);
  return centredIn(room, side, side);
}

/** What every game of sliding glass shares: steering, the show of a move, and the board in words. */
export abstract class GlassScene<
  Game extends GlassRules,
  View extends TriGameBoard = TriGameBoard,
> extends GameScene<Game, View, TriGameWords> {
  protected override readonly hostSheet = new URL('../../../assets/trigame/host.svg', import.meta.url).href;
  /** Set by `draw`, where there is room for it. */
  protected window: RoseWindow | undefined;
  private lastDirection: Direction = 'left';
  private readonly dragInput = new DragInput(
    (direction) => this.board.preview(this.foresee(direction)),
    (direction) => this.slide(direction),
  );

  /** How far the rose window is filled. A hundred fills it once. */
  protected abstract get windowScore(): number;

  /** In a scene that `followsFinger`, a drag only shows its move, and lifting the finger makes it. */
  act(action: Action): boolean {
    if (action.type === 'finger') this.dragInput.follow(action);
    else if (action.type === 'erase' && this.controls.session.canUndo) this.controls.undo();
    else if (action.type !== 'direction') return false;
    else if (!action.repeat && !(action.swipe && this.followsFinger)) this.slide(action.direction);
    return true;
  }

  /** A scene whose rules have events of their own passes only the grid's on to this. */
  react(gridEvents: EventOf<Game>[]): void {
    const events = gridEvents as PuzzleEvent[];
    const { sound, notices } = this.services;
    const points = events.flatMap((event) => ('points' in event ? event.points : []));
    const most = Math.max(0, ...points);
    const pane: Point | undefined = most > 0 ? this.window?.fillTo(this.windowScore) : undefined;
    this.board.animate(events, this.rules.grid, pane);
    if (most > 0) this.mascot?.react('pleased');
    sound.play(most === 0 ? 'move' : most > 2 ? 'bigJoin' : 'join', Math.max(0, points.length - 1) * 2);
    notices.announce(this.tell(events).join(' '));
  }

  override refuse(reason: string): void {
    if (reason !== 'unchanged') return;
    this.board.bump(this.lastDirection);
    this.mascot?.react('dismayed');
    this.services.sound.play('refuse');
    this.services.notices.announce(this.words.stuck);
  }

  finale(): number {
    const won = this.rules.outcome === 'won';
    this.services.sound.play(won ? 'win' : 'lose');
    if (won) this.board.celebrate();
    else {
      this.board.cool(this.rules.grid);
      this.window?.dim();
    }
    return won ? 2000 : 1400;
  }

  override redraw(): void {
    this.dragInput.endPreview();
    super.redraw();
  }

  /** The events that a move would give. */
  protected foresee(direction: Direction): PuzzleEvent[] {
    return this.rules.grid.preview(direction);
  }

  protected slide(direction: Direction): void {
    this.dragInput.endPreview();
    this.lastDirection = direction;
    this.controls.play(direction);
  }

  /** What a screen reader says of a move, in sentences. */
  protected tell(events: PuzzleEvent[]): string[] {
    const { rules, words, text } = this;
    const scored = events.some((event) => 'points' in event);
    const arrivals = events.flatMap((event) =>
      event.type === 'appeared'
        ? words.appeared(words.shapes[event.piece.shape], ...this.rowAndColumn(event.cell))
        : [],
    );
    return [...(scored ? [`${text.points(rules.score)}.`] : []), ...arrivals];
  }

  /** Counted from 1. */
  protected rowAndColumn(cell: number): [number, number] {
    const { side } = this.rules.grid;
    return [Math.floor(cell / side) + 1, (cell % side) + 1];
  }

  protected textCopy(): TextCell[][] {
    const { cells, side } = this.rules.grid;
    return inRows(
      cells.map((_, cell) => this.textCell(cell)),
      side,
    );
  }

  protected textCell(cell: number): TextCell {
    const piece = this.rules.grid.cells[cell];
    return { label: piece ? this.words.shapes[piece.shape] : this.text.empty };
  }

  protected showHint(direction: Direction): void {
    this.board.showHint(direction);
    this.services.sound.play('hint');
    this.services.notices.announce(`${this.text.hint}: ${this.text.directions[direction]}`);
    this.controls.refresh();
  }

  protected override artToCome(): Art[] {
    const { board } = this;
    const { tile } = board.tray;
    return [
      ...SHAPES.map((shape) => pieceArt(shape, tile)),
      sparkArt(board, WHITE),
      ...Object.values(POINTS).map((points) => pointsArt(points, tile)),
    ];
  }
}
