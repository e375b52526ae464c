import { Anagram } from '../../../logic/anagram/Anagram';
import type { AnagramContent, AnyAnagram } from '../../../logic/anagram/definition';
import { Hunt } from '../../../logic/anagram/hunt/Hunt';
import type { Meaning } from '../../../logic/anagram/meanings';
import type { RackReview, ReviewedWord } from '../../../logic/anagram/review/RackReview';
import { reviewRacks } from '../../../logic/anagram/review/reviewRacks';
import { compareMoments, type Moment } from '../../../logic/replay/Moment';
import { showOnShelf } from '../../../objects/anagram/showOnShelf';
import type { Board } from '../../../objects/Board';
import type { AnagramWords } from '../../../text/anagram/en';
import type { ReviewWords } from '../../../text/anagram/review/en';
import type { InEachLanguage } from '../../../text/GameText';
import type { RackRow } from '../../../ui/anagram/review/RackList';
import type { Note, Report } from '../../../ui/review/Report';
import type { Present, Review, ReviewContext } from '../../Reviewer';
import { gradeOf, ReviewText } from './ReviewText';

interface Parts {
  words: InEachLanguage<ReviewWords>;
  lookUp: (word: string) => Promise<Meaning | undefined>;
  listOf: (title: string, rows: RackRow[]) => Report['content'];
}

const isUnplayed = ({ role }: Pick<ReviewedWord, 'role'>): boolean =>
  ['best', 'rival', 'missed'].includes(role);

/** Each rack with its words. One word at a time is chosen, and the note gives its meaning. */
export class RacksReview implements Review<AnyAnagram, AnagramContent> {
  readonly axis = 'time';
  readonly isLive = false;
  readonly steps: Moment[];
  private readonly racks: RackReview[];
  private readonly meanings = new Map<string, Meaning | 'loading' | 'none' | 'failed'>();
  /** It stays chosen until the replay moves. */
  private choice: { word: ReviewedWord; at: Moment } | undefined;

  constructor(
    private readonly context: ReviewContext<AnyAnagram, AnagramContent>,
    private readonly parts: Parts,
  ) {
    ({ racks: this.racks, steps: this.steps } = reviewRacks(context.timeline));
  }

  /** A bill needs time to be read. */
  lingers(rules: AnyAnagram): boolean {
    if (rules instanceof Anagram) return rules.submitted;
    return rules instanceof Hunt ? rules.round.isClosed : !rules.clockRuns;
  }

  report({ moment }: Present): Report {
    const { racks, reviewText } = this;
    const [current, chosen] = [this.rackAt(moment), this.wordAt(moment)];
    const rows = racks.map((rack, index): RackRow => ({
      ...reviewText.heading(rack, index),
      isCurrent: rack === current,
      seek: () => this.context.seek(rack.last),
      chips: rack.words.map((word) => ({
        ...word,
        caption: reviewText.caption(word, rack),
        isChosen: word === chosen,
        choose: word.word && word.role !== 'wrong' ? () => this.choose(word, rack) : undefined,
      })),
    }));
    const finds = racks.length === 1 ? racks.flatMap(({ words }) => words.flatMap(({ at }) => at ?? [])) : [];
    return {
      verdict: reviewText.verdict(racks),
      marks:
        finds.length > 0
          ? finds.map((at) => ({ at, grade: 'good' }))
          : racks.map((rack) => ({ at: rack.last, grade: gradeOf(rack) })),
      nextMark: finds.length > 0 ? reviewText.own.nextWord : reviewText.own.nextRack,
      content: this.parts.listOf(reviewText.own.title, rows),
    };
  }

  note({ moment }: Present): Note | undefined {
    const [rack, word] = [this.rackAt(moment), this.wordAt(moment)];
    if (!rack || !word) return undefined;
    const meaning = this.meaningOf(word.word);
    const line =
      typeof meaning === 'object'
        ? this.reviewText.explain(word.word, meaning)
        : this.words.meanings[meaning];
    return { ...this.reviewText.remark(word, rack), line };
  }

  draw(board: Board, { moment, isPlaying }: Present): { destroy(): void }[] {
    const [rack, word] = [this.rackAt(moment), this.wordAt(moment)];
    if (isPlaying || !rack || !word || !isUnplayed(word) || compareMoments(moment, rack.bare) !== 0)
      return [];
    return showOnShelf(board, word.word);
  }

  private get words(): AnagramWords {
    return this.context.services.locale.words as AnagramWords;
  }

  private get reviewText(): ReviewText {
    const { timeline, services, wordsOf } = this.context;
    return new ReviewText(timeline.final.rules, wordsOf(this.parts.words), this.words, services.locale.text);
  }

  private rackAt(moment: Moment): RackReview | undefined {
    return this.racks.findLast(({ dealt }) => compareMoments(dealt, moment) <= 0) ?? this.racks[0];
  }

  /** The player's choice. Without one: a hunt's latest find, or else the best word that got away. */
  private wordAt(moment: Moment): ReviewedWord | undefined {
    if (this.choice && compareMoments(this.choice.at, moment) === 0) return this.choice.word;
    const rack = this.rackAt(moment);
    if (!rack) return undefined;
    const { words, last, scored, familiar } = rack;
    const latest = words.findLast(({ at }) => at && compareMoments(at, moment) <= 0);
    const better = words.find(
      ({ role, points }) =>
        role === 'missed' || (isUnplayed({ role }) && points > scored && points === familiar),
    );
    const own = words.find(({ word, role }) => word && role !== 'wrong' && role !== 'rival');
    const isHunting = own?.at !== undefined && compareMoments(moment, last) < 0;
    return (isHunting ? latest : (better ?? latest)) ?? own;
  }

  private choose(word: ReviewedWord, rack: RackReview): void {
    const at = word.at ?? (isUnplayed(word) ? rack.bare : rack.last);
    this.choice = { word, at };
    if (this.meanings.get(word.word) === 'failed') this.meanings.delete(word.word);
    this.context.seek(at);
    this.context.refresh();
  }

  private meaningOf(word: string): Meaning | 'loading' | 'none' | 'failed' {
    const known = this.meanings.get(word);
    if (known) return known;
    this.meanings.set(word, 'loading');
    void this.parts
      .lookUp(word)
      .then(
        (meaning) => meaning ?? ('none' as const),
        () => 'failed' as const,
      )
      .then((meaning) => {
        this.meanings.set(word, meaning);
        if (!this.context.signal.aborted) this.context.refresh();
      });
    return 'loading';
  }
}
