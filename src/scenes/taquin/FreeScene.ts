import { contains } from '../../logic/geometry/Area';
import { onAbort } from '../../logic/helpers/signals';
import type { TaquinMove } from '../../logic/taquin/Taquin';
import type { Pose } from '../../objects/poses';
import type { Action } from '../../platform/input/Action';
import type { SceneServices } from '../GameScene';
import { Coach, type Solver } from './Coach';
import { statsOf } from './stats';
import { TaquinScene, type Surroundings, type TaquinControls } from './TaquinScene';

const SOLUTION_STEP_MILLISECONDS = 280;
const SHOWN_FINALE_MILLISECONDS = 700;

/** A shuffled board against the clock, with a solver behind its par, its hints and its Solution. */
export class FreeScene extends TaquinScene {
  private readonly coach: Coach;
  /** The timer that plays the solution, while it does. */
  private solving: number | undefined;

  constructor(services: SceneServices, controls: TaquinControls, solver: Solver) {
    super(services, controls);
    this.coach = new Coach(solver, controls.signal);
  }

  override get par(): number | undefined {
    return this.rules.awaitsShuffle ? undefined : this.coach.par;
  }

  override create(): void {
    super.create();
    if (this.isReviewed) return;
    this.coach.study(this.rules.state, () => this.controls.refresh());
    onAbort(this.controls.signal, () => this.stopHelping());
  }

  override act(action: Action): boolean {
    if (action.type === 'confirm' && this.rules.awaitsShuffle) this.move('shuffle');
    else if (action.type !== 'tap' || !this.rules.outcome) return super.act(action);
    // During the finale, a tap on the board is one move too many.
    else if (this.controls.resultsShown || !contains(this.board.tray.area, action)) this.controls.playAgain();
    return true;
  }

  override screenName(): string {
    return String(this.rules.awaitsShuffle);
  }

  override showUndo(): void {
    this.stopHelping();
    super.showUndo();
  }

  override finale(): number {
    this.stopHelping();
    if (this.isOwnMove) return super.finale();
    this.services.sound.play('hint');
    return SHOWN_FINALE_MILLISECONDS;
  }

  summary(): { title: string; line: string; figure?: string } {
    const { words, par } = this;
    const { score } = this.rules;
    if (!this.isOwnMove) return { title: words.shown, line: words.yourTurn };
    const isPerfect = score === par && !this.controls.session.save.helped;
    const line = isPerfect ? words.perfect(score) : words.summary(score, par);
    // A try is compared by its moves, and a rival by the clock.
    const { watchedName, session } = this.controls;
    const { number, duration } = this.text.format;
    const figure = watchedName === undefined ? number(score) : duration(session.save.ticks);
    return { title: words.won, line, figure };
  }

  protected surroundings(): Surroundings {
    const { words, controls } = this;
    const waiting = this.rules.awaitsShuffle;
    const label = this.solving === undefined ? words.solution : words.stop;
    return {
      stats: statsOf(controls, this.par, this.text, words),
      buttons: [
        this.hintButton(() => this.hint(), waiting),
        this.undoButton(),
        this.helpButton({ label, icon: 'wand', disabled: waiting, run: () => this.toggleSolution() }),
        ...this.restartButtons('restart'),
      ],
      prompt: this.prompt,
    };
  }

  protected override showDeal(): void {
    if (this.rules.awaitsShuffle) return;
    this.board.shuffleInto(this.rules.state.tiles);
    this.services.sound.play('shuffle');
    if (!this.controls.isWatched) this.services.notices.toast(this.words.shuffled);
  }

  protected override mood(): Pose {
    if (this.rules.outcome) return this.isOwnMove ? 'won' : 'lost';
    return this.solving === undefined ? 'rest' : 'anxious';
  }

  protected override move(move: TaquinMove): void {
    this.stopHelping();
    this.showMood();
    if (!this.rules.outcome) this.isOwnMove = true;
    super.move(move);
  }

  private get prompt(): string | undefined {
    const { words, controls } = this;
    if (this.rules.awaitsShuffle) return words.tapToShuffle;
    if (controls.resultsShown) return words.tapToRestart;
    return this.hovers && !controls.session.save.moved ? words.restOnGap : undefined;
  }

  private hint(): void {
    this.stopHelping();
    this.controls.takeHint();
    this.coach.advise(this.rules.state, (tile) => this.showHint(tile));
    if (this.coach.thinking) this.services.notices.toast(this.words.thinking);
  }

  private toggleSolution(): void {
    const wasSolving = this.solving !== undefined;
    this.stopHelping();
    const show = (tile: number): void => {
      this.isOwnMove = false;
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
