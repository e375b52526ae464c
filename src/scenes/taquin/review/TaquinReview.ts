import { TICKS_PER_SECOND } from '../../../logic/core/Countdown';
import type { Moment } from '../../../logic/replay/Moment';
import { analyse, type Analysis } from '../../../logic/taquin/review/analyse';
import { judge } from '../../../logic/taquin/review/judge';
import { trailOf, type Trail, type Walk } from '../../../logic/taquin/review/Trail';
import type { Taquin } from '../../../logic/taquin/Taquin';
import type { Board } from '../../../objects/Board';
import { MoveBadge, type Badge } from '../../../objects/review/MoveBadge';
import { Spotlight } from '../../../objects/taquin/Spotlight';
import { TaquinBoard } from '../../../objects/taquin/TaquinBoard';
import { WorkerClient } from '../../../platform/worker/WorkerClient';
import type { InEachLanguage } from '../../../text/GameText';
import type { ReviewWords } from '../../../text/taquin/review/en';
import type { Note, Report } from '../../../ui/review/Report';
import type { Present, Review, ReviewContext } from '../../Reviewer';
import type { Content } from '../content';
import { lessonAt, type Lesson, type Shown } from './lesson';
import { reportOf } from './report';
import type { Findings } from './Findings';

const startWorker = (): Worker =>
  new Worker(/* webpackChunkName: "taquin-review-worker" */ new URL('./worker.ts', import.meta.url));

/** The distance to solved after each move, and each slip beside the best move. */
export class TaquinReview implements Review<Taquin, Content> {
  readonly canTry = true;
  private readonly trail: Trail;
  private findings: Findings | undefined;
  /** Kept, since it is asked for at every step and changes only with the findings or the language. */
  private made: { words: ReviewWords; report: Report } | undefined;

  constructor(
    private readonly context: ReviewContext<Taquin, Content>,
    private readonly allWords: InEachLanguage<ReviewWords>,
  ) {
    const { timeline, signal, refresh } = context;
    const trail = (this.trail = trailOf(timeline));
    // A worker of its own, which ends with the signal, so that no hint ever waits behind it.
    new WorkerClient<Walk, Analysis>(startWorker, analyse, signal).ask('review', trail.walk, (analysis) => {
      this.findings = { timeline, ...trail, ...analysis, ...judge(trail, analysis.distances) };
      this.made = undefined;
      refresh();
    });
  }

  private get words(): ReviewWords {
    return this.context.wordsOf(this.allWords);
  }

  report(): Report {
    const { findings, words } = this;
    if (!findings)
      return { verdict: { title: words.studying, line: '' }, progress: 0, nextMark: words.nextSlip };
    if (this.made?.words !== words)
      this.made = { words, report: reportOf(findings, words, this.context.services.locale.text.format) };
    return this.made.report;
  }

  /** By the game's own counter, in which a row slide is several moves and a hint is none. */
  nameOf({ entries }: Moment): string {
    const { words, context } = this;
    const { score = 0, ticks = 0 } = this.trail.turns[entries - 1] ?? {};
    if (score === 0) return words.start;
    if (context.timeline.final.save.ticks === 0) return words.move(score);
    return `${words.move(score)} · ${context.services.locale.text.format.clock(Math.floor(ticks / TICKS_PER_SECOND))}`;
  }

  note(present: Present<Taquin, Content>): Note | undefined {
    return this.lesson(present)?.note;
  }

  draw(board: Board, present: Present<Taquin, Content>): { destroy(): void }[] {
    const { played, best, isExact } = this.lesson(present) ?? {};
    // At the pace of play they would only flicker.
    if (present.isPlaying || !(board instanceof TaquinBoard)) return [];
    const { labelOf } = this.context;
    // Only a picture's tile has its number in a corner. In one line, two labels on frames would run into each other.
    const isLabelOnFrame = !board.design.picture && played?.direction !== best?.direction;
    const badge = (kind: Badge['kind'], label: string, { cell, direction }: Shown): MoveBadge =>
      new MoveBadge(board, { kind, label, direction, isLabelOnFrame, area: board.tray.tileArea(cell) });
    return [
      played && new Spotlight(board, [played.cell, best?.cell ?? played.cell]),
      played && badge('played', labelOf('played'), played),
      best && badge('best', isExact ? labelOf('best') : this.words.likelyBest, best),
    ].filter((part) => part !== undefined);
  }

  private lesson({ moment, session }: Present<Taquin, Content>): Lesson | undefined {
    return this.findings && lessonAt(this.findings, moment.entries, session.rules, this.words);
  }
}
