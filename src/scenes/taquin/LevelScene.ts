import type { Area } from '../../logic/geometry/Area';
import { Plan } from '../../logic/taquin/Plan';
import { solveLevel } from '../../logic/taquin/solveLevel';
import type { TaquinEvent } from '../../logic/taquin/Taquin';
import type { Pose } from '../../objects/poses';
import type { TaquinBoard } from '../../objects/taquin/TaquinBoard';
import type { Mark } from '../../ui/hud/HudModel';
import { statsOf } from './stats';
import { TaquinScene, type Surroundings } from './TaquinScene';

/** A level of the Journey: a known par, no clock, and in the tutorial a hand that shows each move. */
export class LevelScene extends TaquinScene {
  private plan: Plan | undefined;
  /** From a hint that said to undo, until there is a hint to give again. */
  private urgesUndo = false;

  override get par(): number | undefined {
    return this.rules.par;
  }

  override marks(): Mark[] {
    const { limits } = this.rules;
    return limits ? this.moveMarks(limits) : [];
  }

  override react(events: TaquinEvent[]): void {
    super.react(events);
    this.urgesUndo = false;
    this.lead(this.board);
  }

  override showUndo(): void {
    super.showUndo();
    this.urgesUndo &&= this.nextTile() === undefined;
    this.lead(this.board);
  }

  summary(): { title: string; line: string; figure: string } {
    const { words, par = 0 } = this;
    const { score } = this.rules;
    const line = score === par ? words.onPar : words.overPar(score - par, par);
    return { title: words.won, line, figure: words.summary(score, undefined) };
  }

  protected surroundings(): Surroundings {
    return {
      stats: statsOf(this.controls, this.par, this.text, this.words),
      buttons: [
        this.hintButton(() => this.hint()),
        { ...this.undoButton(), urged: this.urgesUndo },
        ...this.restartButtons('restart'),
      ],
    };
  }

  /** The Cat is awake while it has something to say. */
  protected override mood(): Pose {
    const { level, session } = this.controls;
    const speaks =
      level && level.number in this.words.journey.lessons && (level.isTutorial || !session.save.moved);
    return speaks && !this.rules.outcome ? 'pleased' : super.mood();
  }

  protected override draw(room: Area): TaquinBoard {
    const board = super.draw(room);
    this.lead(board);
    return board;
  }

  /** Undefined where the player has strayed too far, and should undo. */
  private nextTile(): number | undefined {
    const { level } = this.controls.session.content;
    const { tiles } = this.rules.state;
    if (level && this.plan?.nextTile(tiles) === undefined)
      this.plan = new Plan(tiles, solveLevel(level, tiles) ?? []);
    return this.plan?.nextTile(tiles);
  }

  private lead(board: TaquinBoard): void {
    const tile = this.controls.level?.isTutorial && !this.rules.outcome ? this.nextTile() : undefined;
    if (tile !== undefined) board.pointAt(tile);
  }

  private hint(): void {
    const tile = this.nextTile();
    // Advice to undo gives nothing away, and the tutorial's hand has shown the move already.
    if (tile === undefined) {
      this.urgesUndo = true;
      this.services.notices.toast(this.words.undoFirst);
      this.controls.refresh();
    } else {
      if (!this.controls.level?.isTutorial) this.controls.takeHint();
      this.showHint(tile);
      this.lead(this.board);
    }
  }
}
