import type { Area } from '../../logic/geometry/Area';
import { farthestInLine, Plan } from '../../logic/taquin/Plan';
import { solveLevel } from '../../logic/taquin/solveLevel';
import type { TaquinEvent } from '../../logic/taquin/Taquin';
import type { Pose } from '../../objects/poses';
import type { TaquinBoard } from '../../objects/taquin/TaquinBoard';
import type { HudButton, Mark } from '../../ui/hud/HudModel';
import { statsOf } from './stats';
import { TaquinScene, type Surroundings } from './TaquinScene';

const GIVEN_UP_MILLISECONDS = 700;

/** A level of the Journey, or a daily: a known par, no clock, and in the tutorial a hand that shows each move. */
export class LevelScene extends TaquinScene {
  private plan: Plan | undefined;
  /** From a hint that said to undo, until the next move. */
  private askedTheWay = false;

  override get par(): number | undefined {
    return this.rules.par;
  }

  override marks(): Mark[] {
    const { limits } = this.rules;
    return limits ? this.moveMarks(limits) : [];
  }

  override react(events: TaquinEvent[]): void {
    super.react(events);
    this.askedTheWay = false;
    this.lead(this.board);
  }

  override showUndo(): void {
    super.showUndo();
    this.lead(this.board);
  }

  override finale(): number {
    if (this.celebrates) return super.finale();
    this.services.sound.play('lose');
    return GIVEN_UP_MILLISECONDS;
  }

  summary(): { title: string; line: string; figure?: string } {
    const { words, par = 0 } = this;
    const { score } = this.rules;
    if (this.rules.outcome === 'lost') return { title: words.unsolved, line: words.summary(score, par) };
    const line = score === par ? words.onPar : words.overPar(score - par, par);
    return { title: words.won, line, figure: words.summary(score, undefined) };
  }

  protected surroundings(): Surroundings {
    return {
      stats: statsOf(this.controls, this.par, this.text, this.words),
      buttons: [
        this.hintButton(() => this.hint()),
        { ...this.undoButton(), urged: this.undoAdvice !== undefined },
        ...(this.rules.state.daily ? [this.giveUpButton()] : this.restartButtons('restart')),
      ],
      prompt: this.undoAdvice && this.words[this.undoAdvice],
    };
  }

  /** The Cat is awake while it has something to say. */
  protected override mood(): Pose {
    const { level, session } = this.controls;
    const hasLesson = !level || level.number in this.words.journey.lessons;
    const teaches = hasLesson && (level?.isTutorial === true || !session.save.moved);
    return (teaches || this.undoAdvice) && !this.rules.outcome ? 'pleased' : super.mood();
  }

  protected override draw(room: Area): TaquinBoard {
    const board = super.draw(room);
    this.lead(board);
    return board;
  }

  private giveUpButton(): HudButton {
    const giveUp = async (): Promise<void> => {
      if (await this.controls.confirm(() => this.words.giveUp)) this.move('giveUp');
    };
    return { label: this.words.giveUp.yes, icon: 'flag', run: () => void giveUp() };
  }

  /** The tiles still to slide. Undefined where the player has strayed too far. */
  private route(): number[] | undefined {
    const { level } = this.controls.session.content;
    const { tiles } = this.rules.state;
    if (level && !this.plan?.rest(tiles)) this.plan = new Plan(tiles, solveLevel(level, tiles) ?? []);
    return this.plan?.rest(tiles);
  }

  /** Why to undo, for a player who is being led. To slide back costs moves, and to undo costs none. */
  private get undoAdvice(): 'wrongWay' | 'undoFirst' | undefined {
    const { level, session } = this.controls;
    if (this.rules.outcome || !(level?.isTutorial || this.askedTheWay)) return undefined;
    if (!this.route()) return 'undoFirst';
    const { earlier } = session;
    return earlier && this.plan?.leadsTo(this.rules.state.tiles, earlier.tiles) ? 'wrongWay' : undefined;
  }

  private lead(board: TaquinBoard): void {
    if (!this.controls.level?.isTutorial || this.rules.outcome) return;
    const tile = farthestInLine(this.rules.state.tiles, this.route() ?? []);
    if (tile !== undefined && !this.undoAdvice) board.pointAt(tile);
  }

  private hint(): void {
    // Advice to undo gives nothing away, and the tutorial's hand has shown the move already.
    this.askedTheWay = true;
    const [tile] = this.route() ?? [];
    if (this.undoAdvice || tile === undefined) {
      this.services.sound.play('hint');
      this.showMood();
      this.controls.refresh();
      return;
    }
    if (!this.controls.level?.isTutorial) this.controls.takeHint();
    this.showHint(tile);
    this.lead(this.board);
  }
}
