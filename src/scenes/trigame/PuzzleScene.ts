import type { Area } from '../../logic/geometry/Area';
import type { Direction } from '../../logic/geometry/direction';
import { onAbort } from '../../logic/helpers/signals';
import { advise } from '../../logic/trigame/puzzle/advise';
import { joinsLeft, targets } from '../../logic/trigame/puzzle/aim';
import type { Puzzle, PuzzleEvent, PuzzleState } from '../../logic/trigame/puzzle/Puzzle';
import { GOAL } from '../../logic/trigame/TriGame';
import type { Pose } from '../../objects/poses';
import { Aim } from '../../objects/trigame/Aim';
import { PuzzleBoard } from '../../objects/trigame/PuzzleBoard';
import { Queue } from '../../objects/trigame/Queue';
import { RoseWindow } from '../../objects/trigame/RoseWindow';
import type { WorkerClient } from '../../platform/worker/WorkerClient';
import type { HudButton, HudModel, Mark, Stat, TextCell } from '../../ui/hud/HudModel';
import type { SceneServices } from '../GameScene';
import type { PlayControls } from '../PlayControls';
import type { Advice } from './advice';
import { GlassScene } from './GlassScene';
import { dailyLine, levelLine } from './lessons';
import { cellInWords, moveInWords } from './puzzleWords';

/** A level of the Journey, or a day's puzzle. */
export class PuzzleScene extends GlassScene<Puzzle, PuzzleBoard> {
  override readonly followsFinger = true;
  private aim: Aim | undefined;
  private queue: Queue | undefined;
  /** It stands until the adviser has seen the new position, so that nothing flickers between two undos. */
  private isDeadEnd = false;
  /** The position in which the queue last had to wait. */
  private blockedIn: string | undefined;

  constructor(
    services: SceneServices,
    controls: PlayControls<Puzzle>,
    private readonly start: PuzzleState,
    private readonly adviser: WorkerClient<PuzzleState, Advice>,
  ) {
    super(services, controls);
    onAbort(controls.signal, () => adviser.cancel('advice'));
  }

  override get par(): number {
    return this.rules.par;
  }

  private get isDaily(): boolean {
    return this.rules.state.givenUp !== undefined;
  }

  protected get windowScore(): number {
    return GOAL * (1 - joinsLeft(this.rules.state) / joinsLeft(this.start));
  }

  hudModel(): HudModel {
    const { rules, start, text, isDeadEnd } = this;
    const { puzzle, shapes, next } = this.words;
    const { number } = text.format;
    const coming = rules.state.queue.map((shape) => shapes[shape]).join(', ') || text.empty;
    const aim: Stat = {
      name: 'aim',
      label: puzzle.aim,
      value: puzzle.aimIs(joinsLeft(rules.state)),
      holds: targets(start).length,
      drawn: true,
      steady: true,
    };
    const queue: Stat = { name: 'queue', label: next, value: coming, drawn: true, steady: true };
    const giveUp: HudButton = {
      label: puzzle.giveUp.yes,
      icon: 'flag',
      letter: 'G',
      run: () => void this.giveUp(),
    };
    const mustEnd = this.isDaily && (this.controls.isOnlyAttempt || this.controls.rival !== undefined);
    return {
      shape: 1,
      stats: [
        { name: 'score', label: puzzle.moves, value: number(rules.score), big: rules.score < 1000 },
        { name: 'goal', label: puzzle.par, value: number(rules.par) },
        // A replay's strip has no room for both cases.
        ...(this.controls.isWatched ? [] : [aim]),
        ...(start.queue.length > 0 ? [queue] : []),
      ],
      meter: this.windowScore / GOAL,
      rooms: [{ name: 'window' }],
      buttons: [
        this.hintButton(() => this.hint()),
        { ...this.undoButton(), urged: isDeadEnd },
        ...(mustEnd ? [giveUp] : this.restartButtons('restart')),
      ],
      pad: 'unseen',
      prompt: isDeadEnd ? puzzle.deadEnd : this.lesson,
      textCopy: this.textCopy(),
    };
  }

  override marks(): Mark[] {
    return this.moveMarks(this.rules.limits);
  }

  override react(events: PuzzleEvent[]): void {
    const { board, rules } = this;
    if (rules.state.givenUp) return;
    const has = (type: PuzzleEvent['type']): boolean => events.some((event) => event.type === type);
    super.react(events);
    board.work(events, rules);
    board.dull(this.isDeadEnd);
    this.aim?.show(targets(rules.state));
    if (has('blocked')) this.blockedIn = JSON.stringify(rules.state);
    if (has('appeared')) this.queue?.advance();
    if (has('turned')) this.services.sound.play('shuffle');
    if (has('thawed')) this.services.sound.play('good');
    this.consult();
  }

  override finale(): number {
    if (this.rules.outcome === 'won') this.board.glaze(this.rules, { grows: true });
    return super.finale();
  }

  summary(): { title: string; line: string; figure?: string } {
    const { score, par } = this.rules;
    const { puzzle } = this.words;
    if (this.rules.state.givenUp) return { title: puzzle.givenUp, line: puzzle.seeReview };
    return {
      title: puzzle.won,
      line: score === par ? puzzle.perfect : puzzle.parIs(par),
      figure: puzzle.count(score),
    };
  }

  protected draw(room: Area): PuzzleBoard {
    const { hud } = this.services;
    const { rules, start } = this;
    const [wall, plaque, rack] = [hud.area('window'), hud.area('aim'), hud.area('queue')];
    const board = new PuzzleBoard(this, room, rules);
    this.window = wall.width ? new RoseWindow(board, wall, this.windowScore) : undefined;
    this.aim = plaque.width ? new Aim(board, plaque, targets(rules.state)) : undefined;
    this.queue = rack.width ? new Queue(board, rack, rules.state.queue, start.queue.length) : undefined;
    board.dull(this.isDeadEnd);
    this.consult({ isQuiet: this.controls.isWatched });
    return board;
  }

  protected override foresee(direction: Direction): PuzzleEvent[] {
    return this.rules.preview(direction);
  }

  protected override tell(events: PuzzleEvent[]): string[] {
    return moveInWords(this.rules, events, (cell) => this.rowAndColumn(cell), this.words);
  }

  protected override textCell(cell: number): TextCell {
    return { label: cellInWords(this.rules, cell, super.textCell(cell).label, this.words) };
  }

  protected override mood(): Pose {
    return this.isDeadEnd ? 'dismayed' : super.mood();
  }

  private get lesson(): string | undefined {
    const { controls, words, rules } = this;
    const isBlocked = this.blockedIn === JSON.stringify(rules.state);
    if (rules.outcome) return undefined;
    if (this.isDaily)
      return dailyLine(rules, this.start, { isBlocked, isNewcomer: controls.isNewcomer }, words);
    return controls.level && levelLine(rules, controls.level, isBlocked, words);
  }

  /** Asks, away from the page's thread, whether the position can still be won. A seek in a replay is quiet. */
  private consult({ isQuiet = false } = {}): void {
    this.adviser.ask('advice', structuredClone(this.rules.state), (advice) => {
      if (advice && advice !== 'undo' && this.controls.level?.isTutorial) this.board.demonstrate(advice);
      this.setDeadEnd(advice === 'undo', isQuiet);
      this.controls.refresh();
    });
  }

  private setDeadEnd(isDeadEnd: boolean, isQuiet: boolean): void {
    if (this.isDeadEnd === (this.isDeadEnd = isDeadEnd)) return;
    this.board.dull(isDeadEnd);
    this.showMood();
    if (isQuiet) return;
    if (isDeadEnd) this.services.sound.play('bad');
    else this.services.notices.announce(this.words.puzzle.winnable);
  }

  private async giveUp(): Promise<void> {
    if (await this.controls.confirm(() => this.words.puzzle.giveUp)) this.controls.play('end');
  }

  /** It searches here and now, as the adviser may still be loading. What the game shows anyway costs no star. */
  private hint(): void {
    const advice = advise(this.rules.state);
    if (advice === 'undo') {
      this.mascot?.react('dismayed');
      this.services.sound.play('refuse');
      this.services.notices.announce(this.words.puzzle.deadEnd);
      this.controls.refresh();
    } else if (advice) {
      if (!this.controls.level?.isTutorial) this.controls.takeHint();
      this.showHint(advice);
      this.board.demonstrate(advice);
    }
  }
}
