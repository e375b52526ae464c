import { Listeners } from '../../logic/helpers/Listeners';
import { onAbort } from '../../logic/helpers/signals';
import type { Moment } from '../../logic/replay/Moment';
import type { Timeline } from '../../logic/replay/Timeline';
import type { Review, Reviewer } from '../../scenes/Reviewer';
import type { ReviewWords } from '../../text/review/en';
import type { Note, Report } from '../../ui/review/Report';
import type { ReviewViews } from '../../ui/review/views';
import type { Services } from '../Services';
import { Playback } from './Playback';

/** A replay, the place in it and what its game makes of it: all that outlasts a Try from here. */
export class ReviewState {
  /** The Review has more to show. */
  readonly onRefresh = new Listeners();
  readonly review: Review;
  readonly playback: Playback;

  constructor(
    private readonly services: Services,
    readonly views: ReviewViews,
    readonly timeline: Timeline,
    reviewer: Reviewer | undefined,
    signal: AbortSignal,
  ) {
    this.review =
      reviewer?.review({
        timeline,
        services,
        signal,
        wordsOf: (words) => words[services.locale.language],
        labelOf: (kind) => this.words[kind],
        refresh: () => this.onRefresh.tell(),
        seek: (moment) => this.playback.seek(moment),
      }) ?? {};
    this.playback = new Playback(services.clock, timeline, this.review);
    onAbort(signal, () => this.playback.pause());
  }

  get words(): ReviewWords {
    return this.views.words[this.services.locale.language];
  }

  get report(): Report {
    return this.review.report?.(this.playback) ?? {};
  }

  /** Help leaves no trace on the board, so it is noted where the game has nothing to say. */
  get note(): Note | undefined {
    const { playback, words } = this;
    const [, move] = this.timeline.log[playback.moment.entries - 1] ?? [];
    const help = move === 'undo' || move === 'hint' ? words.help[move] : undefined;
    return this.review.note?.(playback) ?? (help ? { grade: 'plain', title: help } : undefined);
  }

  get canTry(): boolean {
    return this.review.canTry === true && !this.playback.session.rules.outcome;
  }

  nameOf(moment: Moment): string {
    const { words, playback, services } = this;
    const own = this.review.nameOf?.(moment);
    if (own !== undefined) return own;
    if (playback.axis.unit === 'time') return services.locale.text.format.duration(moment.time);
    return moment.entries > 0 ? words.move(moment.entries) : words.start;
  }

  /** Past the last mark it goes round to the first. */
  toMark(side: 1 | -1): void {
    const { playback } = this;
    const { marks = [] } = this.report;
    // Marks that share a moment are told apart by choosing them.
    const beside = marks.find((_, index) => marks[index - side]?.isCurrent);
    if (beside?.choose) {
      beside.choose();
      return;
    }
    const stops = marks.map(({ at }) => at);
    const goal = playback.axis.beyond(playback.moment, side, stops) ?? stops.at(side > 0 ? 0 : -1);
    if (goal) playback.seek(goal);
  }
}
