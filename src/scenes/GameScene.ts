import Phaser from 'phaser';
import type { Area } from '../logic/Area';
import type { Deal, EventOf, MoveOf, Rules } from '../logic/Rules';
import type { Ruleset, Session } from '../logic/Session';
import { bakeAhead, discardBakedArt, type Art } from '../objects/Baked';
import type { Action } from '../platform/input/Action';
import type { Sound } from '../platform/sound/Sound';
import type { Preferences } from '../platform/storage/Preferences';
import type { Records } from '../platform/storage/Records';
import type { Strings } from '../text/en';
import type { Locale } from '../ui/Locale';
import type { Question } from '../ui/dialogs/ask';
import type { Hud } from '../ui/Hud';
import type { HudButton, HudModel } from '../ui/HudModel';
import type { Notices } from '../ui/Notices';
import type { Progress } from './download';
import type { Stage } from './Stage';

/** The key of whichever game's scene is running. */
export const GAME_SCENE = 'game';

export interface SceneServices {
  stage: Stage;
  hud: Hud;
  notices: Notices;
  sound: Sound;
  locale: Locale;
  records: Records;
  preferences: Preferences;
}

/** What a scene can ask of the game in play. Saving, pausing and the results follow by themselves. */
export interface Table<Game extends Rules> {
  readonly session: Session<Game>;
  readonly paused: boolean;
  /** Whether this game can still enter the rankings. */
  readonly ranked: boolean;
  readonly look: string;
  /** The best score so far in this mode. */
  readonly best: number | undefined;
  /** How far time has gone into the next tick, from 0 to 1. */
  readonly tickFraction: number;
  play(move: MoveOf<Game>): void;
  undo(): void;
  markHelped(): void;
  confirm(question: (text: Strings) => Question): Promise<boolean>;
  playAgain(): void;
  /** For a change that is not a move, such as a hint arriving. */
  refresh(): void;
}

/** What a scene draws: at the least, it knows where it is. */
export interface Board {
  readonly areas: Area[];
}

/** Joins one game's rules to its objects, its HUD and its sounds. It decides nothing itself. */
export abstract class GameScene<Game extends Rules = Rules, View extends Board = Board>
  extends Phaser.Scene
  implements Ruleset<Game>
{
  abstract readonly schema: Ruleset<Game>['schema'];
  /** Whether a pause hides the board while the clock runs. */
  readonly secretWhenPaused: boolean = true;
  /** Set by `begin`. */
  protected table!: Table<Game>;
  /** Set by the first drawing, which comes after the first `hudModel` and before any move. */
  protected view!: View;
  private stopBaking: (() => void) | undefined;

  constructor(protected readonly services: SceneServices) {
    super(GAME_SCENE);
  }

  get areas(): Area[] {
    return this.view.areas;
  }

  /** Phaser calls `update` between two plays too, when there is no view. */
  protected get isDrawn(): boolean {
    return this.children.length > 0;
  }

  protected get rules(): Game {
    return this.table.session.rules;
  }

  protected get text(): Strings {
    return this.services.locale.text;
  }

  /** Heavy data for any game of this kind. */
  prepare?(progress: Progress): Promise<void>;
  /** Heavy data for this one game. */
  prepareFor?(state: Game['state'], progress: Progress): Promise<void>;
  /** The parameters for a game without a given seed, where they depend on what was played before. */
  chooseParameters?(chosen: Deal['parameters']): Promise<Deal['parameters']>;
  /** `atOnce` asks for play to begin without any first step. Throws a Problem for a bad parameter. */
  abstract deal(deal: Deal, atOnce: boolean): Game['state'] | Promise<Game['state']>;
  abstract open(state: Game['state']): Game;
  /** Whether a move from here can be taken back. Without it there is no undo. */
  canUndo?(rules: Game): boolean;

  abstract hudModel(): HudModel;
  /** Returns whether the action meant anything. */
  abstract act(action: Action): boolean;
  /** Animation and sound on top of a move or a tick. */
  abstract react(events: EventOf<Game>[]): void;
  /** Animation and sound on top of the first drawing of a new deal. */
  showDeal?(): void;
  refuse?(reason: string): void;
  /** Called in each frame while the clock runs. Returns whether there is anything new to draw. */
  showTime?(): boolean;
  /** Plays the moment of winning or losing, and returns its length in milliseconds. */
  abstract finale(): number;
  /** The heading and one line for the results, and any extra column of the rankings. */
  abstract summary(): { title: string; line: string; detail?: string };

  /** Draws the state from scratch. Resume, undo, resize and a change of language need nothing more. */
  protected abstract draw(room: Area): View;
  /** Art that a move may soon need. It is baked beforehand, so that the move's own frame is quick. */
  protected artToCome?(): Art[];

  begin(table: Table<Game>): void {
    this.table = table;
  }

  end(): void {
    this.clear();
    discardBakedArt(this.textures);
    this.services.stage.wake();
  }

  /** Draws with fresh art, for another size, language or look. */
  rebuild(): void {
    this.clear();
    discardBakedArt(this.textures);
    this.services.stage.fit(this);
    this.redraw();
  }

  showUndo(): void {
    this.redraw();
  }

  /** For a change too large to animate, such as a new round. */
  protected redraw(): void {
    this.clear();
    this.view = this.draw(this.services.hud.area('board'));
    this.stopBaking = bakeAhead(this, this.artToCome?.() ?? []);
  }

  /** None in a daily challenge, where there is only the one deal. */
  protected restartButtons(button: Pick<HudButton, 'label' | 'icon'>): HudButton[] {
    const { table } = this;
    return table.session.save.daily ? [] : [{ ...button, key: 'N', run: () => table.playAgain() }];
  }

  /** A button that ends the game's chance of a ranking, and says so beforehand. */
  protected helpButton(button: HudButton): HudButton {
    return { ...button, note: this.table.ranked ? this.text.notRanked : undefined };
  }

  protected undoButton(): HudButton {
    const { table, text } = this;
    const disabled = !table.session.canUndo;
    return this.helpButton({ label: text.undo, icon: 'undo', key: 'U', disabled, run: () => table.undo() });
  }

  protected hintButton(run: () => void, disabled = false): HudButton {
    return this.helpButton({ label: this.text.hint, icon: 'hint', key: 'H', disabled, run });
  }

  private clear(): void {
    this.stopBaking?.();
    this.tweens.killAll();
    for (const child of [...this.children.list]) child.destroy();
  }
}
