import { contains, type Area } from '../../logic/geometry/Area';
import type { Direction } from '../../logic/geometry/direction';
import { inRows } from '../../logic/helpers/inRows';
import { onAbort } from '../../logic/helpers/signals';
import type { Taquin, TaquinEvent, TaquinMove } from '../../logic/taquin/Taquin';
import { GAP } from '../../logic/taquin/tiles';
import type { Art } from '../../objects/Art';
import type { Pose } from '../../objects/poses';
import { addStar, celebrate, CELEBRATION_MILLISECONDS } from '../../objects/taquin/celebration';
import { Goal } from '../../objects/taquin/Goal';
import { TaquinBoard } from '../../objects/taquin/TaquinBoard';
import { toyShape } from '../../objects/taquin/trayArt';
import type { Action } from '../../platform/input/Action';
import type { TaquinWords } from '../../text/taquin/en';
import type { HudModel, TextCell } from '../../ui/hud/HudModel';
import { GameScene, type SceneServices } from '../GameScene';
import type { PlayControls } from '../PlayControls';
import { Coach, type Solver } from './Coach';
import { statsOf } from './stats';

const SOLUTION_STEP_MILLISECONDS = 280;
const SHOWN_FINALE_MILLISECONDS = 700;

export class TaquinScene extends GameScene<Taquin, TaquinBoard, TaquinWords> {
  protected override readonly hostSheet = new URL('../../../assets/taquin/host.svg', import.meta.url).href;
  private readonly coach: Coach;
  /** The timer that plays the solution, while it does. */
  private solving: number | undefined;
  /** Whether the latest move was the solution's. A game that ends so is not the player's win. */
  private wasShown = false;
  private lastDirection: Direction | undefined;

  constructor(services: SceneServices, controls: PlayControls<Taquin>, solver: Solver) {
    super(services, controls);
    this.coach = new Coach(solver, controls.signal);
  }

  override create(): void {
    super.create();
    this.coach.study(this.rules.state, () => this.controls.refresh());
    onAbort(this.controls.signal, () => this.stopHelping());
  }

  hudModel(): HudModel {
    const { rules, words, text, coach, controls } = this;
    const { columns, tiles } = rules.state;
    const waiting = rules.awaitsShuffle;
    const label = this.solving === undefined ? words.solution : words.stop;
    const cell = (tile: number): TextCell => ({
      label: tile === GAP ? words.gap : String(tile),
      run: () => this.move(tile),
    });
    return {
      shape: toyShape(columns, rules.rows),
      stats: statsOf(controls, coach.par, text, words),
      rooms: [{ name: 'goal', label: words.goalIs, caption: words.goal }],
      buttons: [
        this.hintButton(() => this.hint(), waiting),
        this.undoButton(),
        this.helpButton({ label, icon: 'wand', disabled: waiting, run: () => this.toggleSolution() }),
        ...this.restartButtons('restart'),
      ],
      prompt: waiting ? words.tapToShuffle : controls.resultsShown ? words.tapToRestart : undefined,
      textCopy: inRows(tiles.map(cell), columns),
    };
  }

  act(action: Action): boolean {
    if (action.type === 'direction') {
      if (!action.repeat) this.move(action.direction);
    } else if (action.type === 'confirm' && this.rules.awaitsShuffle) this.move('shuffle');
    else if (action.type === 'erase') this.controls.undo();
    else if (action.type !== 'tap') return false;
    else if (!this.rules.outcome) this.move(this.board.tileAt(action) ?? GAP);
    // During the finale, a tap on the board is one move too many.
    else if (this.controls.resultsShown || !contains(this.board.tray.area, action)) this.controls.playAgain();
    return true;
  }

  react(events: TaquinEvent[]): void {
    const { sound, notices } = this.services;
    const { tiles, columns } = this.rules.state;
    const last = events.at(-1);
    if (last?.type !== 'slid') {
      this.showDeal();
      return;
    }
    const before = this.board.finishedRows;
    this.board.show(tiles);
    if (!this.rules.outcome && !this.wasShown) {
      const gained = this.board.cheerRowsSince(before);
      if (gained !== 0) this.mascot?.react(gained > 0 ? 'pleased' : 'dismayed');
    }
    sound.play('move');
    notices.clearToast();
    notices.announce(
      this.words.slid(last.tile, Math.floor(last.from / columns) + 1, (last.from % columns) + 1),
    );
  }

  protected override showDeal(): void {
    if (this.rules.awaitsShuffle) return;
    this.board.shuffleInto(this.rules.state.tiles);
    this.services.sound.play('shuffle');
    this.services.notices.toast(this.words.shuffled);
  }

  override screenName(): string {
    return String(this.rules.awaitsShuffle);
  }

  override showUndo(): void {
    this.stopHelping();
    this.board.show(this.rules.state.tiles);
  }

  override refuse(reason: string): void {
    const { sound, notices } = this.services;
    if (reason === 'impossible') {
      this.board.blinkOrange();
      notices.toast(this.words.impossible);
    } else if (reason === 'noTile' && this.lastDirection) {
      this.board.bump(this.lastDirection);
      notices.announce(this.words.impossible);
    } else return;
    sound.play('refuse');
    this.mascot?.react('dismayed');
  }

  finale(): number {
    this.stopHelping();
    this.services.sound.play(this.wasShown ? 'hint' : 'win');
    if (this.wasShown) return SHOWN_FINALE_MILLISECONDS;
    this.board.cheer();
    celebrate(this.board, this.board.tray);
    return CELEBRATION_MILLISECONDS;
  }

  summary(): { title: string; line: string } {
    const { words, coach } = this;
    const { score } = this.rules;
    if (this.wasShown) return { title: words.shown, line: words.yourTurn };
    const isPerfect = score === coach.par && !this.controls.session.save.helped;
    return { title: words.won, line: isPerfect ? words.perfect(score) : words.summary(score, coach.par) };
  }

  protected override mood(): Pose {
    if (this.rules.outcome) return this.wasShown ? 'lost' : 'won';
    return this.solving === undefined ? 'rest' : 'anxious';
  }

  protected override artToCome(): Art[] {
    return this.board.allArt;
  }

  protected draw(room: Area): TaquinBoard {
    const { tiles, columns } = this.rules.state;
    const board = new TaquinBoard(this, room, tiles, columns);
    const goal = this.services.hud.area('goal');
    if (goal.width > 0) new Goal(board, goal, columns, this.rules.rows);
    if (this.celebrates) addStar(board, board.tray);
    return board;
  }

  private move(move: TaquinMove): void {
    this.stopHelping();
    this.showMood();
    if (!this.rules.outcome) this.wasShown = false;
    this.lastDirection = typeof move === 'number' || move === 'shuffle' ? undefined : move;
    this.controls.play(move);
  }

  private hint(): void {
    const { sound, notices } = this.services;
    this.stopHelping();
    this.controls.takeHint();
    this.coach.advise(this.rules.state, (tile) => {
      this.board.showHint(tile);
      sound.play('hint');
      notices.clearToast();
      notices.announce(this.words.slide(tile));
      this.controls.refresh();
    });
    if (this.coach.thinking) notices.toast(this.words.thinking);
  }

  private toggleSolution(): void {
    const wasSolving = this.solving !== undefined;
    this.stopHelping();
    const show = (tile: number): void => {
      this.wasShown = true;
      this.controls.play(tile);
    };
    const step = (): void => {
      if (!this.controls.paused) this.coach.advise(this.rules.state, show);
    };
    if (!wasSolving) this.solving = window.setInterval(step, SOLUTION_STEP_MILLISECONDS);
    this.controls.takeHint();
  }

  private stopHelping(): void {
    clearInterval(this.solving);
    this.solving = undefined;
    this.coach.cancelAdvice();
  }
}
