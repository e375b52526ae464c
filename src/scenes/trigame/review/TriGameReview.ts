import type { Direction } from '../../../logic/geometry/direction';
import type { Moment } from '../../../logic/replay/Moment';
import type { AnyTriGame, TriGameContent } from '../../../logic/trigame/definition';
import type { Analysis, Step } from '../../../logic/trigame/review/Analysis';
import type { Board } from '../../../objects/Board';
import { showRescue, showSlide } from '../../../objects/trigame/reviewMarks';
import { TriGameBoard } from '../../../objects/trigame/TriGameBoard';
import type { InEachLanguage } from '../../../text/GameText';
import type { ReviewWords } from '../../../text/trigame/review/en';
import type { Note, Report } from '../../../ui/review/Report';
import type { Present, Review, ReviewContext } from '../../Reviewer';

export type Context = ReviewContext<AnyTriGame, TriGameContent>;

/** The slides to draw at a step. A good move is only `best`. */
export interface Shown {
  played?: Direction | undefined;
  best?: { direction: Direction; label: string } | undefined;
}

/** What both kinds of Review share. Each moment is judged by the entry that is about to be made. */
export abstract class TriGameReview implements Review<AnyTriGame, TriGameContent> {
  readonly axis = 'moves';
  readonly canTry = true;

  constructor(
    protected readonly context: Context,
    protected readonly analysis: Analysis<TriGameContent>,
    private readonly languages: InEachLanguage<ReviewWords>,
  ) {}

  protected get words(): ReviewWords {
    return this.context.wordsOf(this.languages);
  }

  abstract report(): Report;
  protected abstract noteOn(step: Step, index: number): Note | undefined;
  protected abstract shownAt(step: Step, index: number): Shown;

  /** As the HUD counts them, so that undos and hints have no number of their own. */
  nameOf({ entries }: Moment): string {
    const { timeline } = this.context;
    if (entries === timeline.log.length) return this.words.end;
    const { moves } = this.analysis.steps[entries] ?? timeline.sessionAt(timeline.after(entries)).rules.state;
    return this.words.move(moves + 1);
  }

  note({ moment: { entries } }: Present): Note | undefined {
    const step = this.analysis.steps[entries];
    return step && this.noteOn(step, entries);
  }

  draw(board: Board, { moment, session, isPlaying }: Present<AnyTriGame>): { destroy(): void }[] {
    const step = this.analysis.steps[moment.entries];
    if (!step || isPlaying || !(board instanceof TriGameBoard)) return [];
    const { grid } = session.rules;
    if (typeof step.entry === 'object') return [showRescue(board, step.entry.cell, this.words.rescue.title)];
    const { played, best } = this.shownAt(step, moment.entries);
    const label = this.context.labelOf('played');
    return [
      ...(played ? showSlide(board, grid, { kind: 'played', direction: played, label }) : []),
      ...(best ? showSlide(board, grid, { kind: 'best', ...best }) : []),
    ];
  }

  protected ring(good: number, all: number): NonNullable<Report['verdict']>['ring'] {
    if (all === 0) return undefined;
    const figure = this.context.services.locale.text.format.percent(Math.floor((100 * good) / all));
    return { figure, label: this.words.accuracy, filled: good / all };
  }
}
