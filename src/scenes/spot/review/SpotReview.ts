import { TICKS_PER_SECOND } from '../../../logic/core/Countdown';
import { compareMoments, type Moment } from '../../../logic/replay/Moment';
import type { SpotContent } from '../../../logic/spot/definition';
import { judge, type Judgement } from '../../../logic/spot/review/judge';
import { allOf, storyOf, type Incident } from '../../../logic/spot/review/story';
import type { Spot } from '../../../logic/spot/Spot';
import type { Board } from '../../../objects/Board';
import { Annotations } from '../../../objects/spot/review/Annotations';
import { Loupe } from '../../../objects/spot/review/Loupe';
import { SpotBoard } from '../../../objects/spot/SpotBoard';
import type { InEachLanguage } from '../../../text/GameText';
import type { SpotWords } from '../../../text/spot/en';
import type { SpotReviewWords } from '../../../text/spot/review/en';
import type { Note, Report, ReviewMark } from '../../../ui/review/Report';
import type { Plate, Shelf } from '../../../ui/spot/review/Finds';
import type { Present, Review, ReviewContext } from '../../Reviewer';
import type { Pictures } from '../Pictures';
import { Crops } from './Crops';
import { noteOf, verdictOf } from './remarks';

type Now = Present<Spot, SpotContent>;

/** The finds, the wrong taps and what was missed: as crops in the panel, and under a magnifying glass on the board. */
export class SpotReview implements Review<Spot, SpotContent> {
  /** Nothing moves during a search. */
  readonly isLive = false;
  readonly steps: Moment[];
  private readonly story: Incident[];
  private readonly taps: Incident[];
  private readonly missed: Incident[];
  private readonly judgement: Judgement;
  private readonly crops: Crops;
  /** The last one pressed. All that was missed shares the last moment, so that cannot say which is meant. */
  private chosen: Incident | undefined;

  constructor(
    private readonly context: ReviewContext<Spot, SpotContent>,
    pictures: Pictures,
    private readonly allWords: InEachLanguage<SpotReviewWords>,
    private readonly show: (shelves: Shelf[]) => Report['content'],
  ) {
    this.story = storyOf(context.timeline);
    this.taps = this.story.filter(({ kind }) => kind !== 'missed');
    this.missed = allOf(this.story, 'missed');
    this.steps = this.taps.map(({ at }) => at);
    this.judgement = judge(this.story);
    this.crops = new Crops(this.story, pictures, context.signal);
  }

  private get words(): SpotReviewWords {
    return this.context.wordsOf(this.allWords);
  }

  report(now: Now): Report {
    const { words, taps, missed } = this;
    const current = this.current(now);
    return {
      verdict: verdictOf(this.judgement, now.session.rules.countdown !== undefined, words),
      marks: [
        ...taps.map(({ at, kind }): ReviewMark => ({ at, grade: kind === 'find' ? 'good' : 'bad' })),
        ...missed.map((each): ReviewMark => ({
          at: each.at,
          grade: 'bad',
          isCurrent: each === current,
          choose: () => this.choose(each),
        })),
      ],
      nextMark: words.next,
      content: this.show(this.shelves(current)),
    };
  }

  note(now: Now): Note {
    const { found, total } = now.session.rules;
    const current = this.current(now);
    const [, move] = this.context.timeline.log[now.moment.entries - 1] ?? [];
    if (typeof move === 'object' && move.type === 'hint' && !now.session.rules.outcome)
      return { grade: 'plain', title: this.words.hint, line: this.words.searching(total - found) };
    if (!current) return { grade: 'plain', title: this.words.searching(total - found) };
    return noteOf(current, this.missed.length, this.words);
  }

  draw(board: Board, now: Now): { destroy(): void }[] {
    if (!(board instanceof SpotBoard)) return [];
    const current = this.current(now);
    const annotations = new Annotations(board, this.reached(now));
    const isStill = !now.isPlaying && current && compareMoments(current.at, now.moment) === 0;
    // A win's last moment belongs to its rosette, until the player asks for the last find.
    const isWanted = now.session.rules.outcome !== 'won' || current === this.chosen;
    if (!isStill || !isWanted || current.kind === 'wrong') return [annotations];
    return [annotations, new Loupe(board, current)];
  }

  /** What has happened so far on the picture that is up. */
  private reached({ moment, session }: Now): Incident[] {
    const { picture } = session.rules.state;
    return this.story.filter((each) => each.picture === picture && compareMoments(each.at, moment) <= 0);
  }

  private current(now: Now): Incident | undefined {
    // Once the replay has moved on, a return to the end starts with the first that was missed.
    if (this.chosen && compareMoments(this.chosen.at, now.moment) !== 0) this.chosen = undefined;
    if (this.chosen) return this.chosen;
    const reached = this.reached(now);
    return reached.find(({ kind }) => kind === 'missed') ?? reached.at(-1);
  }

  private choose(incident: Incident): void {
    this.context.seek(incident.at);
    this.chosen = incident;
    this.context.refresh();
  }

  private shelves(current: Incident | undefined): Shelf[] {
    const { words, taps, missed, context } = this;
    const names: Record<string, string> = (context.services.locale.words as SpotWords).pictures;
    const shelf = (title: string, incidents: Incident[]): Shelf => ({
      title,
      plates: incidents.map((incident) => this.plateOf(incident, incident === current)),
    });
    const stages = context.timeline.final.content.tour?.map(({ id }, stage) =>
      shelf(
        `${stage + 1}. ${names[id]}`,
        taps.filter(({ picture }) => picture === id),
      ),
    );
    return [shelf(words.missedTitle, missed), ...(stages ?? [shelf(words.findsTitle, taps)])].filter(
      ({ plates }) => plates.length > 0,
    );
  }

  private plateOf(incident: Incident, isCurrent: boolean): Plate {
    const { words, context } = this;
    const time = context.services.locale.text.format.clock(Math.floor(incident.at.time / TICKS_PER_SECOND));
    const caption = incident.kind === 'missed' ? words.kinds[incident.change.kind] : time;
    const choose = (): void => this.choose(incident);
    const label = `${caption}. ${noteOf(incident, this.missed.length, words).title}`;
    return { incident, crops: this.crops.of(incident), caption, label, isCurrent, choose };
  }
}
