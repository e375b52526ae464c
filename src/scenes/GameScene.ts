import { URGENT_SECONDS } from '../logic/core/Countdown';
import type { EventOf, Rules } from '../logic/core/Rules';
import { hasBegun } from '../logic/core/Save';
import type { Area } from '../logic/geometry/Area';
import { Listeners } from '../logic/helpers/Listeners';
import type { MoveLimits } from '../logic/journey/stars';
import type { Art } from '../objects/Art';
import type { Board } from '../objects/Board';
import { Mascot } from '../objects/Mascot';
import type { Pose } from '../objects/poses';
import type { Action } from '../platform/input/Action';
import type { Locale } from '../platform/language/Locale';
import type { Sound } from '../platform/sound/Sound';
import type { Backend } from '../platform/storage/Backend';
import type { Preferences } from '../platform/storage/Preferences';
import type { Records } from '../platform/storage/Records';
import type { Strings } from '../text/en';
import type { GameWords } from '../text/GameText';
import type { IconName } from '../ui/controls/Icon';
import type { Dialogs } from '../ui/core/Dialogs';
import type { Notices } from '../ui/core/Notices';
import type { Hud } from '../ui/hud/Hud';
import type { HudButton, HudModel, Mark } from '../ui/hud/HudModel';
import type { PlayControls } from './PlayControls';
import { PreloadingScene } from './PreloadingScene';
import type { Stage } from './Stage';

export interface SceneServices {
  stage: Stage;
  hud: Hud;
  notices: Notices;
  dialogs: Dialogs;
  sound: Sound;
  locale: Locale;
  records: Records;
  preferences: Preferences;
  /** For the player's own files, which never leave the device. */
  files: Backend;
}

/** The scene of one play. It turns actions into moves, and events into motion and sound, and decides nothing. */
export abstract class GameScene<
  Game extends Rules = Rules,
  View extends Board = Board,
  Words extends GameWords = GameWords,
> extends PreloadingScene {
  /** Whether a pause hides the board while the clock runs. */
  readonly secretWhenPaused: boolean = true;
  readonly zooms: boolean = false;
  /** Whether it gets `finger` actions, as well as swipes. */
  readonly followsFinger: boolean = false;
  /** Told of each new `board`. */
  readonly onDrawn = new Listeners();
  /** Set by `create`. Only `preload` and `hudModel` are called before that. */
  board!: View;
  /** The address of the host's sheet of poses. */
  protected readonly hostSheet: string | undefined;
  /** A scene has it `react` to a good move or a mistake. The last seconds, a win and a loss need no code. */
  protected mascot: Mascot | undefined;

  constructor(
    protected readonly services: SceneServices,
    protected readonly controls: PlayControls<Game>,
  ) {
    super('game');
  }

  protected get rules(): Game {
    return this.controls.session.rules;
  }

  protected get text(): Strings {
    return this.services.locale.text;
  }

  /** The flow has loaded this game's words before its scene. */
  protected get words(): Words {
    return this.services.locale.words as Words;
  }

  /** The fewest moves, where the screen shows them. */
  get par(): number | undefined {
    return undefined;
  }

  /** The opponent, as far as the screen shows it. */
  get rival(): { name: string; score: number } | undefined {
    return undefined;
  }

  /** Whether the end is a win of the player's own. */
  get celebrates(): boolean {
    return this.mood() === 'won';
  }

  preload(): void {
    if (this.hostSheet) this.loadImage(this.hostSheet, this.hostSheet);
  }

  create(): void {
    const { hud, locale, preferences, stage } = this.services;
    const { session, signal } = this.controls;
    let drawnFor = this.conditions();
    let { ending } = hud;
    this.drawBoard();
    if (!hasBegun(session.save) && !this.controls.isWatched) this.showDeal?.();

    const keepFitting = (): void => {
      if (signal.aborted || drawnFor === (drawnFor = this.conditions())) return;
      const before = this.board.areas;
      this.redraw();
      if (ending !== (ending = hud.ending)) stage.glide(before, this.board.areas);
      // Resizing has wiped the canvas, and this frame must not show it empty.
      stage.drawNow();
    };
    // The frame that opens the results has enough to do, and the board glides from its old place anyway.
    const onResize = (): unknown =>
      hud.ending && !ending ? requestAnimationFrame(keepFitting) : keepFitting();
    hud.onResize.add(onResize, signal);
    locale.onChange.add(keepFitting, signal);
    preferences.onChange.add(({ looks, switches }) => (looks ?? switches) && keepFitting(), signal);
  }

  abstract hudModel(): HudModel;
  /** Returns whether the action meant anything. */
  abstract act(action: Action): boolean;
  /** Animation and sound on top of a move or a tick. */
  abstract react(events: EventOf<Game>[]): void;
  refuse?(reason: string): void;
  /** Gives up a choice in progress, in place of a pause. Returns whether there was one. */
  dismiss?(): boolean;
  /** Changes whenever the same press would do something else, as in a new round. See `Presses`. */
  screenName?(): string;
  /** Called in each frame while the clock runs. Returns whether there is anything new to draw. */
  showTime?(): boolean;
  /** Plays the moment of winning or losing, and returns its length in milliseconds. */
  abstract finale(): number;
  /** The heading and one line for the results, any extra column of the rankings, and a level's one big figure. */
  abstract summary(): { title: string; line: string; detail?: string; figure?: string };
  /** In a level: what each number of stars asks for, the most first. */
  marks?(): Mark[];

  /** Called after any change to the state. */
  showMood(): void {
    if (this.mascot?.feel(this.pose)) this.services.stage.wake();
  }

  showUndo(): void {
    this.redraw();
  }

  /**
   * A replay has jumped to another moment, up to once a frame. A scene forgets here what it remembers of earlier
   * moves, and may have a quicker way than to draw from scratch.
   */
  showJump(): void {
    this.redraw();
  }

  /** For a change too large to animate, such as a new round, and for a canvas that the browser has wiped. */
  redraw(): void {
    this.board.destroy();
    this.drawBoard();
  }

  /** Draws the state from scratch. Resume, undo, resize and a change of language need nothing more. */
  protected abstract draw(room: Area): View;
  /** Animation and sound on top of the first drawing of a new deal. */
  protected showDeal?(): void;
  /** Art that a move may soon need. It is painted beforehand, so that the move's own frame is quick. */
  protected artToCome?(): Art[];

  /** The host's pose between reactions. */
  protected mood(): Pose {
    const { outcome, secondsLeft = Infinity, clockRuns } = this.rules;
    if (outcome) return outcome === 'won' || this.controls.isRecord ? 'won' : 'lost';
    return clockRuns && secondsLeft <= URGENT_SECONDS ? 'anxious' : 'rest';
  }

  /** None where there is only the one deal. */
  protected restartButtons(icon: IconName): HudButton[] {
    const { controls, text } = this;
    const { level } = controls;
    const label =
      level || controls.isRace ? text.journey.restart : (controls.about.playAgain ?? text.newGame);
    const again: HudButton = {
      label,
      icon: controls.isRace ? 'restart' : icon,
      letter: 'N',
      run: () => controls.playAgain(),
    };
    if (level?.skip) return [again, { label: text.journey.skip, icon: 'next', run: level.skip }];
    return controls.isOnlyAttempt ? [] : [again];
  }

  protected moveMarks({ three, two }: MoveLimits): Mark[] {
    const { journey, format } = this.text;
    return [three, two].map((moves, index) => ({
      stars: 3 - index,
      short: format.number(moves),
      // Once is enough to say what the figures count.
      worded: index === 0 ? journey.moves(moves) : format.number(moves),
      label: journey.withinMoves(moves),
    }));
  }

  /** A button that ends the game's chance of a ranking, and says so beforehand. */
  protected helpButton(button: HudButton): HudButton {
    return { ...button, cost: this.controls.ranked ? 'ranking' : undefined };
  }

  protected undoButton(): HudButton {
    const { controls, text } = this;
    const disabled = !controls.session.canUndo;
    return this.helpButton({
      label: text.undo,
      icon: 'undo',
      letter: 'U',
      disabled,
      run: () => controls.undo(),
    });
  }

  protected hintButton(run: () => void, disabled = false): HudButton {
    const { level, session, isTrial } = this.controls;
    const button = this.helpButton({ label: this.text.hint, icon: 'hint', letter: 'H', disabled, run });
    const costsStar = session.stars !== undefined && !isTrial && !level?.isTutorial && !session.save.hinted;
    return costsStar ? { ...button, cost: 'star' } : button;
  }

  private drawBoard(): void {
    const { stage, hud } = this.services;
    stage.fit(this);
    this.board = this.draw(hud.area('board'));
    if (this.hostSheet) this.mascot = new Mascot(this.board, hud.area('host'), this.hostSheet, this.pose);
    this.board.art.paintAhead([...(this.artToCome?.() ?? []), ...(this.mascot?.allArt ?? [])]);
    this.onDrawn.tell();
  }

  /** A race can be won with a game that was lost, and the host cheers with the results. */
  private get pose(): Pose {
    return this.services.hud.ending === 'won' ? 'won' : this.mood();
  }

  /** All that the drawing depends on besides the state, so that only a real change redraws it. */
  private conditions(): string {
    const { hud, locale, preferences } = this.services;
    const screen = [innerWidth, innerHeight, devicePixelRatio];
    return JSON.stringify([hud.areas, screen, locale.language, this.controls.look, preferences.now.switches]);
  }
}
