import { TICKS_PER_SECOND } from '../../logic/core/Countdown';
import type { Session } from '../../logic/core/Session';
import { Listeners } from '../../logic/helpers/Listeners';
import { abortedByError, onAbort, unlessAborted } from '../../logic/helpers/signals';
import { isTutorial } from '../../logic/journey/levels';
import type { GameScene } from '../../scenes/GameScene';
import type { LevelControls, RivalControls } from '../../scenes/PlayControls';
import type { Question } from '../../ui/dialogs/Ask';
import type { ResultsModel } from '../../ui/dialogs/Results';
import type { HudFrame } from '../../ui/hud/HudModel';
import type { LoadedGame } from '../loading';
import type { Origin } from '../origins/Origin';
import type { WatchRequest } from '../review/WatchRequest';
import type { Services } from '../Services';
import type { Snapshot } from '../Snapshot';
import { AutoSave } from './AutoSave';
import { callTime } from './callTime';
import { followOtherTabs } from './followOtherTabs';
import { snapshotOf, tellStart } from './forHost';
import { LateArrival } from './LateArrival';
import { PlayClock } from './PlayClock';
import { holdRunningClock, openPause, pauseIfAway } from './playDialogs';
import { PlayHud } from './PlayHud';
import { actOn } from './playInput';
import type { PlayView } from './PlayView';
import { SceneOwner } from './SceneOwner';

/** One game in play: carries moves and time to the rules, and what they answer to the scene and the save. */
export class Play extends SceneOwner implements PlayView {
  readonly onEnd = new Listeners();
  readonly onResultsWanted = new Listeners();
  /** Told the origin of the game that the player wants in this one's place. */
  readonly onRestart = new Listeners<Origin>();
  readonly onWatch = new Listeners<WatchRequest>();
  scene: GameScene;
  best: number | undefined;
  /** Once they have been shown. */
  results: ResultsModel | undefined;
  private readonly hud: PlayHud;
  private readonly clock: PlayClock;
  private readonly autoSave: AutoSave;
  /** Of the scene and the HUD, which a replay can take the place of. */
  private shown = new AbortController();
  /** While part of the content is still on its way. */
  private late: LateArrival | undefined;
  private opened = false;
  private waiting = false;
  private ended = false;
  private screenName = '';

  constructor(
    services: Services,
    game: LoadedGame,
    readonly origin: Origin,
    readonly session: Session,
    /** Aborts when the player leaves this game for good. */
    readonly lifetime: AbortSignal,
  ) {
    super(services, game);
    onAbort(lifetime, () => this.shown.abort(lifetime.reason));
    this.scene = this.createScene();
    this.hud = new PlayHud(services, this);
    this.autoSave = new AutoSave(services, origin, session);
    this.clock = new PlayClock(services.clock, {
      onTicks: (ticks) => this.advance(ticks),
      onFrame: () => this.scene.showTime?.() && services.stage.drawThisFrame(),
      onStall: () => openPause(services, this),
    });
  }

  get signal(): AbortSignal {
    return this.shown.signal;
  }

  /** In place of the way home, where there is somewhere nearer to go back to. */
  get back(): HudFrame['back'] {
    return undefined;
  }

  /** While there is one, the clock waits for the player. */
  get waitingPrompt(): string | undefined {
    return undefined;
  }

  get celebrates(): boolean {
    return this.results?.celebrates === true;
  }

  get paused(): boolean {
    return this.services.pause.active && !this.session.rules.outcome;
  }

  get resultsShown(): boolean {
    return this.results !== undefined;
  }

  get isRecord(): boolean {
    return this.results?.isRecord === true;
  }

  get takesInput(): boolean {
    return this.opened && !this.waiting && !this.paused && !this.signal.aborted;
  }

  get ranked(): boolean {
    return !this.origin.whyUnranked(this.session);
  }

  get isOnlyAttempt(): boolean {
    return this.origin.isOnlyAttempt === true;
  }

  get level(): LevelControls | undefined {
    const { level } = this.origin;
    if (!level) return undefined;
    const { number, journey } = level;
    const skip = (): void => level.skip((next) => this.onRestart.tell(next));
    return { number, isTutorial: isTutorial(number), skip: journey.canSkip(number) ? skip : undefined };
  }

  get isRace(): boolean {
    return this.origin.race !== undefined;
  }

  get rival(): RivalControls | undefined {
    return this.origin.race?.rivalOf(this.session);
  }

  /** A level has a lesson of its own. */
  get isNewcomer(): boolean {
    return !this.origin.level && !this.services.preferences.now.learned.includes(this.game.id);
  }

  get tickFraction(): number {
    return this.clock.fraction;
  }

  get covered(): boolean {
    return this.paused && this.session.rules.clockRuns && this.scene.secretWhenPaused;
  }

  snapshot(): Snapshot {
    if (!this.opened) return { screen: 'loading', game: this.game.id };
    return { ...snapshotOf(this), ...(this.waiting && { screen: 'loading' }) };
  }

  /** Resolves once the board is drawn and takes input. It stays until the signal aborts. */
  async open(): Promise<void> {
    const { services, signal, origin, game } = this;
    const { sound, clock } = services;
    onAbort(signal, () => this.close());
    if (game.late?.isMissing()) this.late = new LateArrival(services, game.late);
    if (origin.prepare) await unlessAborted(origin.prepare(), signal);
    await this.showBoard();
    // A moment later, so that the first frames have the processor to themselves.
    void clock.wait(500).then(() => sound.bakeAhead());
    void this.lookUpBest();
    void origin.race?.follow({
      session: this.session,
      signal,
      passIdleTime: () => this.session.rules.clockRuns || this.clock.catchUp(),
      showHud: () => this.hud.show(),
    });
    origin.onStart?.(this.session.save);
    if (services.preferences.now.lastPlayed !== this.game.id)
      services.preferences.change({ lastPlayed: this.game.id });
    holdRunningClock(services, this);
    tellStart(services, this);
    this.onPauseChange();
    followOtherTabs(services, this, this.autoSave);
    this.settle();
  }

  /** Then plays the moves that have waited for it. Throws `GaveUp` if it cannot be had. */
  async awaitLateContent(): Promise<void> {
    if (!this.late) return;
    const moves = await this.late.arrive(this.lifetime);
    this.late = undefined;
    if (this.opened) this.setClock();
    for (const move of moves) this.play(move);
  }

  /** Takes a finished game off the screen, until `putBack`. */
  setAside(): void {
    this.shown.abort();
    this.opened = false;
  }

  /** Shows the final board again, and tells nobody of a start. */
  async putBack(): Promise<void> {
    this.lifetime.throwIfAborted();
    this.shown = new AbortController();
    onAbort(this.signal, () => this.close());
    this.scene = this.createScene();
    await this.showBoard();
  }

  /** Takes no input meanwhile: a move on a board that is about to go would be lost with it. */
  waitFor<T>(work: Promise<T>): Promise<T> {
    this.waiting = true;
    return unlessAborted(work, this.lifetime).finally(() => (this.waiting = false));
  }

  playAgain(): void {
    this.onRestart.tell(this.origin.next(this.session.save, { kind: 'again', mode: this.mode }));
  }

  newGame(mode: string): void {
    this.onRestart.tell(this.origin.next(this.session.save, { kind: 'new', mode }));
  }

  play(move: unknown): void {
    this.clock.catchUp();
    if (!this.takesInput || this.late?.holds(move)) return;
    const { secondsLeft } = this.session.rules;
    const answer = this.session.play(move);
    if ('refused' in answer) {
      this.scene.refuse?.(answer.refused);
      this.refresh();
      return;
    }
    this.scene.react(answer);
    callTime(this.services, secondsLeft, this.session.rules.secondsLeft);
    // The first-time prompt goes for good once the player has scored.
    if (this.isNewcomer && this.session.rules.score > 0)
      this.services.preferences.change({ learned: [this.game.id] });
    this.settle();
    this.services.stage.wake();
  }

  undo(): void {
    const { sound, notices, locale, stage } = this.services;
    this.clock.catchUp();
    if (!this.takesInput || !this.session.canUndo) return;
    this.session.undo();
    sound.play('unpick');
    notices.announce(locale.text.undone);
    this.scene.showUndo();
    this.settle();
    stage.wake();
  }

  takeHint(): void {
    this.clock.catchUp();
    this.session.takeHint();
    this.settle();
  }

  confirm(question: Question): Promise<boolean> {
    return this.services.screens.ask((text) => ({ ...question(text), risky: true }));
  }

  protected showHud(): void {
    this.hud.show();
  }

  protected createScene(): GameScene {
    return this.game.createScene(this);
  }

  private async showBoard(): Promise<void> {
    const { signal } = this;
    const { pause, dialogs, input } = this.services;
    await this.startScene();
    if (this.late?.isAllButThere) await this.awaitLateContent();
    this.opened = true;
    pause.onChange.add(() => this.onPauseChange(), signal);
    pause.onPlayerCome.add(() => this.setClock(), signal);
    dialogs.onChange.add(() => this.resultsShown && this.hud.show(), signal);
    const { zooms, followsFinger } = this.scene;
    input.sendTo(
      { act: (action) => actOn(this.services, this, this.hud, action), zooms, followsFinger },
      signal,
    );
  }

  private close(): void {
    const { hostLink, hud, notices, dialogs } = this.services;
    this.clock.set('stopped');
    if (this.opened && !abortedByError(this.signal)) this.autoSave.now({ urgent: true });
    hostLink.leave();
    hud.hide();
    notices.clear();
    dialogs.closeAll();
  }

  private advance(ticks: number): void {
    const { rules, save } = this.session;
    const { clockRuns: wasRunning, secondsLeft: secondsBefore } = rules;
    const events = this.session.advance(ticks);
    if (!wasRunning) return;
    if (events.length > 0) this.scene.react(events);
    // No further frame of the clock's will come to show how it stopped.
    if (!rules.clockRuns) this.scene.showTime?.();
    if (events.length > 0 || !rules.clockRuns) this.services.stage.wake();
    callTime(this.services, secondsBefore, rules.secondsLeft);
    this.scene.showMood();

    const now = this.session.save.ticks;
    const newSecond = Math.floor(now / TICKS_PER_SECOND) !== Math.floor(save.ticks / TICKS_PER_SECOND);
    if (!rules.clockRuns || this.autoSave.isDue) this.settle({ unasked: true });
    else if (events.length > 0 || newSecond || rules.secondsLeft !== secondsBefore) this.hud.show();
  }

  /** Brings the save, the clock, the HUD and the flow in line with the rules. `unasked` if time has changed them. */
  private settle({ unasked = false } = {}): void {
    const screenName = `${this.session.rules.outcome} ${this.scene.screenName?.()}`;
    if (this.screenName !== (this.screenName = screenName)) this.services.presses.newScreen({ unasked });
    this.autoSave.now({ urgent: false });
    this.scene.showMood();
    this.setClock();
    this.hud.show();
    if (this.session.rules.outcome && !this.ended) {
      this.ended = true;
      this.onEnd.tell();
    }
  }

  protected setClock(): void {
    const { clockRuns, outcome } = this.session.rules;
    const waits = this.paused || this.services.pause.awaitsPlayer || this.waitingPrompt !== undefined;
    this.clock.set(waits || outcome || this.late ? 'stopped' : clockRuns ? 'running' : 'idle');
  }

  private onPauseChange(): void {
    const { hud, pause } = this.services;
    if (this.signal.aborted) return;
    this.setClock();
    this.hud.show();
    if (this.paused) this.autoSave.now({ urgent: true });
    pauseIfAway(this.services, this);
    if (!pause.active) hud.focusBoard();
  }

  private async lookUpBest(): Promise<void> {
    const { results = [] } = (await this.services.records.rankings(this.game, this.mode)) ?? {};
    if (results.length === 0) return;
    this.best = Math.max(...results.map(({ score }) => score));
    this.hud.show();
  }
}
