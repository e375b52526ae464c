import { TICKS_PER_SECOND, URGENT_SECONDS } from '../logic/Countdown';
import { orderOf } from '../logic/route';
import type { Rules } from '../logic/Rules';
import { hasBegun, type Session } from '../logic/Session';
import type { Action } from '../platform/input/Action';
import type { GameScene, Table } from '../scenes/GameScene';
import type { Strings } from '../text/en';
import { ask, type Question } from '../ui/dialogs/ask';
import { lookOf, wordsOf } from '../ui/GameInfo';
import type { HudFrame } from '../ui/Hud';
import type { HudModel } from '../ui/HudModel';
import { Display } from './Display';
import { whyUnranked } from './fileResult';
import { Finish } from './Finish';
import { introduceDaily, openPause } from './pausing';
import { PlayClock } from './PlayClock';
import type { Services } from './Services';
import type { Snapshot } from './Snapshot';
import type { Visit } from './Visit';

const SAVE_EVERY_TICKS = 2 * TICKS_PER_SECOND;
const WARNING_SECONDS = [30, 10];

/** One game in play: carries moves and time to the rules, and what they answer to the scene and the save. */
export class Play implements Table<Rules> {
  best: number | undefined;
  /** Whether the board has been drawn, and so takes input. */
  started = false;
  private readonly clock = new PlayClock(
    (ticks) => this.advance(ticks),
    () => {
      if (this.scene.showTime?.()) this.services.stage.drawThisFrame();
    },
  );
  private readonly display: Display;
  private unsubscribe: (() => void) | undefined;
  private finish: Finish | undefined;
  private savedAtTick = 0;

  constructor(
    private readonly services: Services,
    private readonly visit: Visit,
    private readonly scene: GameScene,
    readonly session: Session,
  ) {
    const frame: HudFrame = {
      game: visit.game,
      mode: session.save.deal.mode,
      daily: session.save.daily,
      quit: () => visit.quit(),
      pause: () => this.openPause(),
      steer: (direction) => services.input.send({ type: 'direction', direction, repeat: false }),
    };
    this.display = new Display(services, scene, frame, () => this.guarded(this.hudModel()));
  }

  get paused(): boolean {
    return this.services.pause.active && !this.session.rules.outcome;
  }

  get ranked(): boolean {
    return !whyUnranked(this.visit.game, this.session.save);
  }

  get look(): string {
    return lookOf(this.visit.game, this.services.preferences.now).id;
  }

  get tickFraction(): number {
    return this.clock.fraction;
  }

  private get takesInput(): boolean {
    return this.started && !this.paused;
  }

  private get covered(): boolean {
    return this.paused && this.session.rules.clockRuns && this.scene.secretWhenPaused;
  }

  snapshot(): Snapshot {
    const { score, secondsLeft, outcome, board } = this.session.rules;
    const { mode, seed } = this.session.save.deal;
    return {
      screen: this.finish?.shownResults ? 'results' : this.paused ? 'paused' : 'playing',
      game: this.visit.game.id,
      mode,
      seed,
      score,
      ...(secondsLeft !== undefined && { secondsLeft }),
      ...(outcome && { outcome }),
      ...(!this.covered && { board }),
      areas: structuredClone(this.scene.areas),
    };
  }

  async start(): Promise<void> {
    const { hud, input, pause, loading, sound, link } = this.services;
    const { rules, save } = this.session;
    this.scene.begin(this);
    if (!(await this.display.open(!hasBegun(save)))) return;
    this.started = true;
    loading.hide();
    this.unsubscribe = pause.onChange.add(() => this.onPauseChange());
    input.sendTo((action) => this.act(action));
    hud.focusBoard();
    // A moment later, so that the first frames have the connection and the processor to themselves.
    setTimeout(() => sound.fetchRest(), 500);
    this.remember();
    if (rules.clockRuns && hasBegun(save)) this.openPause();
    else if (rules.clockRuns && save.daily) introduceDaily(this.services, this.visit);
    link.tell({ type: 'start', game: this.visit.game.id, mode: save.deal.mode, resumed: hasBegun(save) });
    this.onPauseChange();
    this.settle();
  }

  stop(): void {
    const { input, notices, link } = this.services;
    link.leave();
    this.unsubscribe?.();
    this.clock.setRunning(false);
    this.finish?.cancel();
    input.sendTo(undefined);
    this.scene.end();
    notices.clearToast();
    this.display.close();
  }

  keep(urgent: boolean): void {
    const { save, rules } = this.session;
    this.savedAtTick = save.ticks;
    if (!rules.outcome) void this.services.records.keepSave(this.visit.game.id, save, urgent);
  }

  play(move: unknown): void {
    this.clock.catchUp();
    if (!this.takesInput) return;
    const answer = this.session.play(move);
    if ('refused' in answer) {
      this.scene.refuse?.(answer.refused);
      this.refresh();
      return;
    }
    this.scene.react(answer);
    this.learn();
    this.settle();
    this.services.stage.wake();
  }

  undo(): void {
    if (this.paused || !this.session.canUndo) return;
    this.session.undo();
    this.services.sound.play('unpick');
    this.services.notices.announce(this.services.locale.text.undone);
    this.scene.showUndo();
    this.settle();
    this.services.stage.wake();
  }

  confirm(question: (text: Strings) => Question): Promise<boolean> {
    return ask(this.services, question);
  }

  markHelped(): void {
    this.session.markHelped();
    this.settle();
  }

  playAgain(): void {
    this.visit.playAgain(this.session.save);
  }

  refresh(): void {
    this.display.showHud();
    this.services.stage.wake();
  }

  private hudModel(): HudModel {
    const { locale, preferences } = this.services;
    const { game } = this.visit;
    const model = this.scene.hudModel();
    if (this.finish) return this.finish.adjustHud(model);
    if (preferences.now.learned.includes(game.id)) return model;
    return { ...model, prompt: model.prompt ?? wordsOf(game, locale.text, preferences.now).prompt };
  }

  /** The HUD is in reach while the board opens, and in a pause that has no dialog, such as the host's. */
  private guarded(model: HudModel): HudModel {
    const buttons = model.buttons.map((button) => ({
      ...button,
      run: () => this.takesInput && button.run(),
    }));
    return { ...model, buttons };
  }

  private act(action: Action): boolean {
    const { hud } = this.services;
    if (action.type === 'pause') this.openPause();
    else if (this.paused) return false;
    else if (action.type === 'shortcut')
      return hud.press((button) => action.button === 'first' || button.main === true);
    else if (action.type === 'confirm' && this.finish) void this.finish.showResults();
    else if (this.scene.act(action)) this.services.stage.wake();
    else return action.type === 'letter' && !action.repeat && hud.press(({ key }) => key === action.letter);
    return true;
  }

  private advance(ticks: number): void {
    const { rules } = this.session;
    const before = { seconds: rules.secondsLeft, ticks: this.session.save.ticks };
    const events = this.session.advance(ticks);
    if (events.length > 0) this.scene.react(events);
    // No further frame of the clock's will come to show how it stopped.
    if (!rules.clockRuns) this.scene.showTime?.();
    if (events.length > 0 || !rules.clockRuns) this.services.stage.wake();
    if (rules.secondsLeft !== before.seconds) this.callTime(rules.secondsLeft ?? 0);

    const now = this.session.save.ticks;
    const newSecond = Math.floor(now / TICKS_PER_SECOND) !== Math.floor(before.ticks / TICKS_PER_SECOND);
    if (!rules.clockRuns || now - this.savedAtTick >= SAVE_EVERY_TICKS) this.settle();
    else if (events.length > 0 || newSecond || rules.secondsLeft !== before.seconds) this.display.showHud();
  }

  private callTime(seconds: number): void {
    const { sound, notices, locale } = this.services;
    if (seconds > 0 && seconds <= URGENT_SECONDS) sound.play('tick');
    if (WARNING_SECONDS.includes(seconds)) notices.announce(locale.text.secondsLeft(seconds));
  }

  /** Brings the save, the clock and the HUD in line with the rules. */
  private settle(): void {
    const { rules } = this.session;
    this.keep(false);
    this.clock.setRunning(rules.clockRuns && !this.paused);
    if (rules.outcome) this.finish ??= new Finish(this.services, this.visit, this.scene, this.session);
    this.display.showHud();
  }

  private onPauseChange(): void {
    const { hud, pause, dialogs } = this.services;
    const { rules } = this.session;
    this.clock.setRunning(rules.clockRuns && !this.paused);
    // The results opening is a change of pause, and brings other buttons.
    this.display.showHud();
    hud.setPaused(this.covered ? 'covered' : this.paused ? 'shown' : 'no');
    if (this.paused) this.keep(true);
    // A clock must not run on by itself when the focus comes back.
    if (pause.hasAny('hidden') && rules.clockRuns && !dialogs.top) this.openPause();
    if (!pause.active) hud.focusBoard();
  }

  private openPause(): void {
    openPause(this.services, this.visit, this.session.save);
  }

  /** Notes the mode for the next time, and looks up its best score. */
  private remember(): void {
    const { preferences, records } = this.services;
    const { game } = this.visit;
    const { deal, given } = this.session.save;
    const { modes } = preferences.now;
    if (!given && modes[game.id] !== deal.mode)
      preferences.change({ modes: { ...modes, [game.id]: deal.mode } });
    const order = orderOf(game, deal.mode);
    if (!order) return;
    void records.rankings(game.id, deal.mode, order).then(({ results }) => {
      if (results.length > 0) this.best = Math.max(...results.map(({ score }) => score));
      this.refresh();
    });
  }

  /** The first-time prompt goes for good once the player has scored. */
  private learn(): void {
    const { preferences } = this.services;
    const { learned } = preferences.now;
    const { id } = this.visit.game;
    if (!learned.includes(id) && this.session.rules.score > 0)
      preferences.change({ learned: [...learned, id] });
  }
}
