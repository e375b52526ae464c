import type { Step } from '../../../logic/trigame/review/Analysis';
import { accuracyOf, isFault } from '../../../logic/trigame/review/grade';
import type { Note, Report, Verdict } from '../../../ui/review/Report';
import { TriGameReview, type Shown } from './TriGameReview';

/** A game of gems can have thousands of moves, and a hundred slips. */
const MOST_MARKS = 8;
const MOST_POINTS = 150;
/** The shares of good moves that earn each title. */
const [SHARP, SOLID] = [0.9, 0.7];

/** A game in which chance brings the triangles, so that every grade is the coach's estimate. */
export class CoachReview extends TriGameReview {
  report(): Report {
    const { timeline } = this.context;
    const { steps, progress } = this.analysis;
    const worst = steps
      .flatMap(({ grade }, index) => (grade && isFault(grade) ? { index, loss: grade.loss } : []))
      .sort((one, other) => other.loss - one.loss)
      .slice(0, MOST_MARKS)
      .map(({ index }) => index)
      .sort((one, other) => one - other);
    const stride = Math.ceil((timeline.log.length + 1) / MOST_POINTS);
    const points = steps.flatMap(({ room, entry }, index) => {
      const isBad = worst.includes(index - 1);
      const isKept = index % stride === 0 || isBad || worst.includes(index) || !entry;
      return isKept ? { at: timeline.after(index), value: room, isBad } : [];
    });
    // The first few moves would give a verdict that the rest overturn.
    const verdict = progress === undefined ? this.verdict() : undefined;
    return {
      verdict,
      progress,
      isEstimate: verdict !== undefined,
      marks: worst.map((index) => ({ at: timeline.after(index), grade: 'bad' })),
      nextMark: this.words.nextSlip,
      chart: { title: this.words.coach.chart, points },
    };
  }

  protected noteOn({ entry, slide, grade, room }: Step): Note {
    const { coach, ways, played, undo, hint, rescue } = this.words;
    if (typeof entry === 'object') return { grade: 'plain', ...rescue };
    if (entry === 'end') return { grade: 'plain', ...coach.ended };
    if (!slide || !grade) {
      const title = entry === 'undo' ? undo : entry === 'hint' ? hint : coach.over;
      return { grade: 'plain', title, line: coach.room(room) };
    }
    const reason = isFault(grade) ? coach.prefers(ways[grade.better]) : coach.because[grade.kind];
    return {
      grade: isFault(grade) ? 'bad' : grade.kind === 'good' ? 'good' : 'plain',
      title: coach.grades[grade.kind],
      line: `${played(ways[slide])} ${reason}`,
    };
  }

  protected shownAt({ slide, grade }: Step): Shown {
    if (grade && isFault(grade))
      return { played: slide, best: { direction: grade.better, label: this.words.coach.better } };
    return { best: slide && { direction: slide, label: this.context.labelOf('played') } };
  }

  private verdict(): Verdict {
    const { coach } = this.words;
    const grades = this.analysis.steps.flatMap(({ grade }) => grade ?? []);
    const { good, mattered } = accuracyOf(grades);
    const mistakes = grades.filter(({ kind }) => kind === 'mistake').length;
    if (mattered === 0) return coach.noChoice;
    return {
      ring: this.ring(good, mattered),
      title: good >= SHARP * mattered ? coach.sharp : good >= SOLID * mattered ? coach.solid : coach.loose,
      line: coach.good(good, mattered),
      detail: coach.faults(mistakes, mattered - good - mistakes),
    };
  }
}
