import { TICKS_PER_SECOND } from '../../../logic/core/Countdown';
import type { CoinChase } from '../../../logic/maze/CoinChase';
import type { Chronicle } from '../../../logic/maze/review/chronicle';
import { Findings } from '../../../logic/maze/review/Findings';
import type { Board } from '../../../objects/Board';
import { MazeBoard } from '../../../objects/maze/MazeBoard';
import type { MazeLook } from '../../../objects/maze/MazeLook';
import { ROUTE_SECONDS, Tracks } from '../../../objects/maze/review/Tracks';
import { nextTask } from '../../../platform/time/nextTask';
import type { ReviewWords } from '../../../text/maze/review/en';
import type { ChartPoint, Note, Report, Verdict } from '../../../ui/review/Report';
import type { Present, Review, ReviewContext } from '../../Reviewer';
import { gains, paceToBeat } from './chart';

/** The route, and what led to each catch. */
export class MazeReview implements Review<CoinChase> {
  readonly canTry = true;
  private readonly findings = new Findings();
  private points: ChartPoint[] = [];
  private look: MazeLook['id'] = 'lantern';

  constructor(
    private readonly context: ReviewContext<CoinChase>,
    private readonly words: () => ReviewWords,
  ) {
    void this.study();
  }

  report(): Report {
    const { story, lessons, progress } = this.findings;
    const { timeline } = this.context;
    if (!story) return { progress };
    const words = this.words();
    const pace = paceToBeat(timeline, story);
    return {
      progress,
      verdict: this.verdict(story),
      marks: lessons.map(({ turningPoint }) => ({ at: timeline.atTime(turningPoint), grade: 'bad' })),
      nextMark: words.nextCatch,
      chart: {
        title: pace ? words.gathered : words.score,
        points: this.points,
        ideal: pace && { points: pace, label: words.pace },
      },
    };
  }

  note({ moment, session }: Present<CoinChase>): Note {
    const words = this.words();
    const lesson = this.findings.lessonAt(moment.time);
    if (session.rules.phase === 'ready')
      return { grade: 'plain', title: words.route, line: words.routeToCome };
    if (!lesson) return { grade: 'plain', title: words.route, line: words.routeLine(ROUTE_SECONDS) };
    const { number, caught, escape } = lesson;
    const title = words.catchBy(number, this.findings.lessons.length, words.chasers[this.look][caught.by]);
    const isHunted = session.rules.ghosts.some(({ state }) => state === 'chase');
    if (!escape || moment.time < lesson.turningPoint)
      return { grade: 'bad', title, line: isHunted ? words.plans : undefined };
    if (escape === 'none') return { grade: 'bad', title, line: words.noEscape };
    const seconds = Math.round((10 * (caught.time - escape.time)) / TICKS_PER_SECOND) / 10;
    const { format } = this.context.services.locale.text;
    return {
      grade: 'bad',
      title,
      line: words.escape(escape.isBack ? 'back' : escape.way, format.number(seconds)),
    };
  }

  draw(board: Board, present: Present<CoinChase>): Tracks[] {
    if (!(board instanceof MazeBoard)) return [];
    if (this.look !== (this.look = board.look.id)) queueMicrotask(this.context.refresh);
    const now = (): { time: number; game: CoinChase } => ({
      time: present.moment.time,
      game: present.session.rules,
    });
    return [new Tracks(board, this.findings, now, this.words())];
  }

  /** On the page, between frames: its slices are short, and a worker would need a second copy of the rules. */
  private async study(): Promise<void> {
    const { findings } = this;
    const { timeline, signal, refresh } = this.context;
    const slices = findings.study(timeline, () => {
      if (findings.story) this.points = gains(timeline, findings.story, findings.lessons);
      refresh();
    });
    do await nextTask();
    while (!signal.aborted && !slices.next().done);
  }

  private verdict({ meals, steps, catches }: Chronicle): Verdict {
    const words = this.words();
    const { format, points } = this.context.services.locale.text;
    const { state, outcome } = this.context.timeline.final.rules;
    const { journey, score } = state;
    const filled = meals / Math.max(1, steps);
    return {
      ring: { figure: format.percent(Math.round(filled * 100)), label: words.efficiency, filled },
      title: words.caught(catches.length),
      line: words.steps(meals, steps),
      detail:
        journey && outcome === 'won'
          ? words.time(format.duration(journey.ticks), format.clock(journey.mark / TICKS_PER_SECOND))
          : points(score),
    };
  }
}
