import { Listeners } from '../../logic/helpers/Listeners';
import type { GameScene } from '../../scenes/GameScene';
import type { LevelControls } from '../../scenes/PlayControls';
import type { About } from '../../text/GameText';
import type { LoadedGame } from '../loading';
import { Link } from '../origins/Link';
import type { Origin } from '../origins/Origin';
import { showFinale } from '../play/finale';
import { tellEnd } from '../play/forHost';
import { Play } from '../play/Play';
import type { Services } from '../Services';
import type { ReviewState } from './ReviewState';
import { untaughtLevel } from './untaughtLevel';

/** A link's origin files nothing already. This one has no save either, and leads only to itself. */
class TrialOrigin extends Link {
  readonly isUnsaved = true;

  constructor(
    services: Services,
    game: LoadedGame,
    private readonly reviewState: ReviewState,
  ) {
    super(services, game, reviewState.timeline.replay.deal);
  }

  subtitle(): string {
    return this.reviewState.words.trial;
  }

  override onStart(): void {
    // The game's card goes on with whatever it did before.
  }

  override next(): Origin {
    return this;
  }
}

/** Try from here: a play from the present moment of a replay, which leaves no trace. */
export class Trial extends Play {
  readonly isTrial = true;
  private readonly onBack = new Listeners();
  private isReady: boolean;
  private isOver = false;

  constructor(
    services: Services,
    game: LoadedGame,
    private readonly reviewState: ReviewState,
    signal: AbortSignal,
  ) {
    const session = reviewState.playback.session.fork();
    super(services, game, new TrialOrigin(services, game, reviewState), session, signal);
    this.isReady = !session.rules.clockRuns;
  }

  override get level(): LevelControls | undefined {
    return untaughtLevel(this.session.save.deal);
  }

  override get about(): About {
    return { ...super.about, playAgain: this.services.locale.text.tryAgain };
  }

  override get isNewcomer(): boolean {
    return false;
  }

  override get resultsShown(): boolean {
    return this.isOver;
  }

  override get celebrates(): boolean {
    return this.scene.celebrates;
  }

  override get back(): { label: string; run: () => void } {
    return { label: this.reviewState.words.backToReview, run: () => this.onBack.tell() };
  }

  override get waitingPrompt(): string | undefined {
    return this.isReady ? undefined : this.reviewState.words.ready;
  }

  /** Resolves to whether the player wants another. */
  async run(original: GameScene['summary']): Promise<boolean> {
    const { signal } = this;
    const ended = this.onEnd.next(signal).then(() => this.showEnding(original));
    const again = this.onRestart.next(signal).then(() => true);
    const back = this.onBack.next(signal).then(() => false);
    return Promise.race([ended, again, back, this.open().then(() => back)]);
  }

  /** The first move starts the clock, even if it is only to go straight on. */
  override play(move: unknown): void {
    if (this.takesInput && !this.isReady) {
      this.isReady = true;
      this.setClock();
    }
    super.play(move);
  }

  /** Resolves if the player closes the results. */
  private async showEnding(original: GameScene['summary']): Promise<false> {
    const { game, services, reviewState } = this;
    const { dialogs, presses } = services;
    tellEnd(services, this);
    const asked = await showFinale(services, this);
    this.isOver = true;
    dialogs.closeAll();
    const results = reviewState.views.trialResults({
      ...{ game, isWon: this.session.rules.outcome === 'won', original, summary: () => this.scene.summary() },
      ...{ again: () => this.playAgain(), back: this.back.run },
    });
    const closed = dialogs.open('results', results);
    presses.newScreen({ unasked: !asked });
    await closed;
    return false;
  }
}
