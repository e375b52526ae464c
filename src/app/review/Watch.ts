import type { Session } from '../../logic/core/Session';
import { DAILY } from '../../logic/daily/day';
import { Listeners } from '../../logic/helpers/Listeners';
import { onAbort } from '../../logic/helpers/signals';
import type { Happening } from '../../logic/replay/Playhead';
import type { Action } from '../../platform/input/Action';
import type { GameScene } from '../../scenes/GameScene';
import type { LevelControls, PlayControls } from '../../scenes/PlayControls';
import { modeName } from '../../ui/core/GameInfo';
import type { ReviewModel } from '../../ui/review/ReviewModel';
import type { LoadedGame } from '../loading';
import { snapshotOfBoard } from '../play/forHost';
import { SceneOwner } from '../play/SceneOwner';
import type { Services } from '../Services';
import type { Snapshot } from '../Snapshot';
import type { ReviewState } from './ReviewState';
import { untaughtLevel } from './untaughtLevel';
import { actOn, type Exit } from './watchInput';

/** While it plays, the panel is drawn this often: the board needs the rest of each frame. */
const PANEL_MILLISECONDS = 90;

const nothing = (): void => undefined;

/** A replay on the screen. The game's own scene draws it, and takes it for a play in which no move is allowed. */
export class Watch extends SceneOwner implements PlayControls {
  readonly onExit = new Listeners<Exit>();
  readonly isWatched = true;
  readonly resultsShown = false;
  readonly isRecord = false;
  readonly ranked = false;
  readonly isOnlyAttempt = true;
  readonly isNewcomer = false;
  readonly best = undefined;
  readonly play = nothing;
  readonly undo = nothing;
  readonly takeHint = nothing;
  readonly playAgain = nothing;
  scene: GameScene;
  private opened = false;
  private drawn: { destroy(): void }[] = [];
  private panelShownAt = 0;
  /** Stands in for the present one while the scene is asked how the game ended. */
  private asked: Session | undefined;

  constructor(
    services: Services,
    game: LoadedGame,
    private readonly reviewState: ReviewState,
    readonly watchedName: string | undefined,
    readonly signal: AbortSignal,
  ) {
    super(services, game);
    this.scene = this.createScene();
  }

  get session(): Session {
    return this.asked ?? this.reviewState.playback.session;
  }

  get level(): LevelControls | undefined {
    return untaughtLevel(this.reviewState.timeline.replay.deal);
  }

  get paused(): boolean {
    return !this.reviewState.playback.isPlaying;
  }

  get tickFraction(): number {
    return this.session.rules.clockRuns ? this.reviewState.playback.fraction : 1;
  }

  confirm(): Promise<boolean> {
    return Promise.resolve(false);
  }

  snapshot(): Snapshot {
    const { game, level } = this;
    if (!this.opened) return { screen: 'loading', game: game.id };
    return { screen: 'review', ...snapshotOfBoard(this), ...(level && { level: level.number }) };
  }

  async open(): Promise<void> {
    const { services, reviewState, signal } = this;
    const { hud, notices, pause, input, presses, hostLink } = services;
    const { playback } = reviewState;
    onAbort(signal, () => {
      playback.pause();
      hud.hide();
      notices.clear();
    });
    await this.startScene();
    this.opened = true;
    this.scene.onDrawn.add(() => this.drawReview(), signal);
    playback.onHappening.add((happening) => this.show(happening), signal);
    playback.onJump.add(() => this.showJump(), signal);
    playback.onFrame.add(() => this.showFrame(), signal);
    playback.onChange.add(() => this.showAll(), signal);
    playback.onPlayedOut.add(() => this.session.rules.outcome && this.scene.finale(), signal);
    reviewState.onRefresh.add(() => this.showAll(), signal);
    pause.onChange.add(() => pause.active && playback.pause(), signal);
    input.sendTo({ act: (action) => this.act(action), zooms: false, followsFinger: false }, signal);
    this.showAll();
    hud.focusBoard();
    presses.newScreen();
    hostLink.ready();
  }

  /** The scene's words on the end, whatever moment it shows. */
  summary(): ReturnType<GameScene['summary']> {
    this.asked = this.reviewState.timeline.final;
    try {
      return this.scene.summary();
    } finally {
      this.asked = undefined;
    }
  }

  protected createScene(): GameScene {
    return this.game.createScene(this);
  }

  protected showHud(): void {
    if (this.signal.aborted) return;
    const { game, services, reviewState, watchedName: name } = this;
    const model = this.scene.hudModel();
    const review: ReviewModel = {
      ...{ game, reviewState, name, summary: () => this.summary(), act: (action) => this.act(action) },
      subtitle: `${this.about.title} · ${this.contest}`,
    };
    const textCopy = model.textCopy?.map((row) => row.map(({ label }) => ({ label })));
    this.panelShownAt = services.clock.now();
    services.hud.show(
      {
        ...{ game, subtitle: '', level: undefined, paused: 'no', ending: undefined },
        ...{ quit: nothing, pause: nothing, steer: nothing, review: reviewState.views.panel(review) },
      },
      { ...model, buttons: [], pad: undefined, prompt: undefined, ...(textCopy && { textCopy }) },
    );
  }

  private get contest(): string {
    const { level, mode } = this;
    const { journey, daily } = this.services.locale.text;
    return level ? journey.level(level.number) : mode === DAILY ? daily.title : modeName(this.about, mode);
  }

  private act(action: Action): boolean {
    const { reviewState, services } = this;
    const { moment } = reviewState.playback;
    const isMeant = this.opened && actOn(reviewState, action, (exit) => this.onExit.tell(exit));
    // Only a host's pause leaves the screen in reach, and nothing plays until it ends.
    if (services.pause.hasAny('host', 'advert')) reviewState.playback.pause();
    if (moment !== reviewState.playback.moment && this.paused) {
      const { title = '', line = '' } = reviewState.note ?? {};
      services.notices.announce(
        `${reviewState.nameOf(reviewState.playback.moment)}. ${title} ${line}`.trim(),
      );
    }
    return isMeant;
  }

  private show({ move, events }: Happening): void {
    const { scene } = this;
    if (move === 'undo') scene.showUndo();
    else if (move !== 'hint') scene.react(events);
    scene.showMood();
    if (move !== undefined) this.drawReview();
    this.services.stage.wake();
  }

  private showJump(): void {
    this.services.notices.clearToast();
    // First, since a new board is drawn in the room that the HUD leaves.
    this.showHud();
    this.scene.showJump();
  }

  private showFrame(): void {
    const { clock, stage } = this.services;
    if (this.scene.showTime?.()) stage.drawThisFrame();
    if (clock.now() - this.panelShownAt >= PANEL_MILLISECONDS) this.showHud();
  }

  private showAll(): void {
    this.scene.showTime?.();
    this.scene.showMood();
    this.refresh();
    this.drawReview();
  }

  private drawReview(): void {
    const { review, playback } = this.reviewState;
    for (const part of this.drawn) part.destroy();
    this.drawn = review.draw?.(this.scene.board, playback) ?? [];
  }
}
