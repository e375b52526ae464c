import { contains, type Area } from '../../logic/geometry/Area';
import { DIRECTIONS } from '../../logic/geometry/direction';
import { onAbort } from '../../logic/helpers/signals';
import type { Taquin, TaquinEvent, TaquinMove } from '../../logic/taquin/Taquin';
import { GAP } from '../../logic/taquin/tiles';
import type { Art } from '../../objects/Art';
import { celebrate, CELEBRATION_MILLISECONDS, showWon } from '../../objects/taquin/celebration';
import type { Design } from '../../objects/taquin/Design';
import { Goal } from '../../objects/taquin/Goal';
import { TaquinBoard } from '../../objects/taquin/TaquinBoard';
import { toyShape } from '../../objects/taquin/trayArt';
import type { Action } from '../../platform/input/Action';
import type { TaquinWords } from '../../text/taquin/en';
import type { HudModel } from '../../ui/hud/HudModel';
import { GameScene, type SceneServices } from '../GameScene';
import type { PlayControls } from '../PlayControls';
import type { Content } from './content';
import { goalInWords, hintInWords, nameOf, textCopyOf } from './describe';
import { SpeedControls } from './SpeedControls';

export type TaquinControls = PlayControls<Taquin, Content>;
export type Surroundings = Pick<HudModel, 'stats' | 'buttons' | 'prompt'>;

/** The toy on its table, and every way to slide its tiles. Free play and the levels each add their help and their tag. */
export abstract class TaquinScene extends GameScene<Taquin, TaquinBoard, TaquinWords> {
  override readonly followsFinger = true;
  protected override readonly hostSheet = new URL('../../../assets/taquin/host.svg', import.meta.url).href;
  /** False after a move of a shown solution. A game that ends so is not the player's win. */
  protected isOwnMove = true;
  /** Whether the board has more on it than tiles, which only a new drawing clears. */
  private showsWin = false;
  private lastMove: TaquinMove | undefined;
  /** The goal at the board's own size, from a tap on the photograph until the next press. */
  private closeUp: Goal | undefined;
  private readonly speed = new SpeedControls({
    tray: () => this.board.tray,
    tiles: () => this.rules.state.tiles,
    hovers: () => this.hovers,
    swipe: (direction) => this.move(direction),
    slideFrom: (cell) => {
      const tile = this.rules.state.tiles[cell] ?? GAP;
      if (this.rules.canSlide(tile)) this.move(tile);
    },
  });

  constructor(
    services: SceneServices,
    protected override readonly controls: TaquinControls,
  ) {
    super(services, controls);
    onAbort(controls.signal, () => this.speed.cancel());
  }

  /** Classic has only its own controls. */
  protected get hovers(): boolean {
    return this.rules.state.rowSlides && this.controls.isOn('hover');
  }

  /** A rival's game is watched with no Review. */
  protected get isReviewed(): boolean {
    return this.controls.isWatched === true && this.controls.watchedName === undefined;
  }

  private get design(): Design {
    const { layout, rows, state } = this.rules;
    const { picture } = this.controls.session.content;
    return { ...layout, rows, columns: state.columns, picture, badges: this.controls.isOn('numbers') };
  }

  hudModel(): HudModel {
    const { rules, words } = this;
    const { pictureId } = this.controls.session.content;
    const picture = pictureId ? `${words.pictures[pictureId] ?? pictureId}. ` : '';
    const shape = toyShape(rules.state.columns, rules.rows);
    const textCopy = textCopyOf(rules, words, (tile) => this.move(tile));
    // The Review's panel has the moves and the time, so the board takes all the room.
    if (this.isReviewed) return { shape, textCopy, stats: [], buttons: [] };
    return {
      shape,
      rooms: [{ name: 'goal', label: picture + goalInWords(rules, words), caption: words.goal }],
      textCopy,
      ...this.surroundings(),
    };
  }

  act(action: Action): boolean {
    if (this.rules.state.rowSlides && (this.actOnGoal(action) || this.speed.act(action))) return true;
    if (action.type === 'direction') {
      if (!action.repeat) this.move(action.direction);
    } else if (action.type === 'erase') this.controls.undo();
    else if (action.type === 'tap') this.move(this.board.tileAt(action) ?? GAP);
    else return false;
    return true;
  }

  react(events: TaquinEvent[]): void {
    const { rules, words, board } = this;
    const { sound, notices } = this.services;
    const { tiles, columns } = rules.state;
    const last = events.at(-1);
    if (last?.type === 'gaveUp') return;
    if (last?.type !== 'slid') {
      this.showDeal?.();
      return;
    }
    const before = board.finishedRows;
    this.dismiss();
    board.show(tiles);
    if (!rules.outcome && this.isOwnMove) {
      const gained = board.cheerRowsSince(before);
      if (gained !== 0) this.mascot?.react(gained > 0 ? 'pleased' : 'dismayed');
    }
    sound.play('move');
    notices.clearToast();
    const [row, column] = [Math.floor(last.from / columns) + 1, (last.from % columns) + 1];
    notices.announce(words.slid(nameOf(rules, words, last.tile), row, column));
    // A replay that is stepped to its end has no finale.
    if (rules.outcome && this.controls.isWatched && this.controls.paused) this.redraw();
  }

  override dismiss(): boolean {
    const wasOpen = this.closeUp?.active ?? false;
    this.closeUp?.destroy();
    this.closeUp = undefined;
    if (wasOpen) this.services.stage.wake();
    return wasOpen;
  }

  override showUndo(): void {
    this.dismiss();
    this.board.show(this.rules.state.tiles);
  }

  override showJump(): void {
    if (this.showsWin || this.celebrates) this.redraw();
    else this.board.show(this.rules.state.tiles);
  }

  override refuse(reason: string): void {
    const { lastMove: move, words, board } = this;
    const { sound, notices } = this.services;
    const direction = DIRECTIONS.find((each) => each === move);
    const tile = typeof move === 'number' ? move : direction && this.rules.tileThatSlides(direction);
    if (reason === 'impossible' && tile && this.rules.isPinned(tile)) {
      board.wobble(tile);
      notices.toast(words.isPinned);
    } else if (reason === 'impossible') {
      board.blinkOrange();
      notices.toast(this.rules.state.level ? words.notInLine : words.impossible);
    } else if (reason === 'noTile' && direction) {
      board.bump(direction);
      notices.announce(words.impossible);
    } else return;
    sound.play('refuse');
    this.mascot?.react('dismayed');
  }

  finale(): number {
    const { board } = this;
    this.showsWin = true;
    this.services.sound.play('win');
    // A picture holds still, to be seen.
    if (!board.design.picture) board.cheer();
    celebrate(board, board.tray, board.design);
    return CELEBRATION_MILLISECONDS;
  }

  protected abstract surroundings(): Surroundings;

  protected override artToCome(): Art[] {
    return this.board.allArt;
  }

  protected draw(room: Area): TaquinBoard {
    const { design } = this;
    const board = new TaquinBoard(this, room, this.rules.state.tiles, design);
    const goal = this.services.hud.area('goal');
    if (goal.width > 0) new Goal(board, goal, design);
    this.showsWin = this.celebrates;
    if (this.showsWin) showWon(board, board.tray, design);
    return board;
  }

  protected move(move: TaquinMove): void {
    this.lastMove = move;
    this.controls.play(move);
  }

  protected showHint(tile: number): void {
    const { sound, notices } = this.services;
    this.dismiss();
    this.board.showHint(tile);
    sound.play('hint');
    notices.clearToast();
    notices.announce(hintInWords(this.rules, this.words, tile));
    this.controls.refresh();
  }

  /** The close-up hides the tiles, so the press that closes it moves none. */
  private actOnGoal(action: Action): boolean {
    if (action.type === 'finger' && action.phase !== 'moved') return false;
    if (action.type === 'hover' || action.type === 'finger') return this.closeUp?.active ?? false;
    if (this.dismiss()) return true;
    if (action.type !== 'tap' || !contains(this.services.hud.area('goal'), action)) return false;
    this.closeUp = Goal.closeUp(this.board, this.board.tray.area, this.design);
    return true;
  }
}
