import type { Direction } from '../../../logic/geometry/direction';
import type { TriGameContent } from '../../../logic/trigame/definition';
import type { Level } from '../../../logic/trigame/puzzle/level';
import type { Analysis, Step } from '../../../logic/trigame/review/Analysis';
import { slipsOf, standing, type Slip } from '../../../logic/trigame/review/slips';
import type { InEachLanguage } from '../../../text/GameText';
import type { ReviewWords } from '../../../text/trigame/review/en';
import type { Chart, Note, Report, Verdict } from '../../../ui/review/Report';
import { TriGameReview, type Context, type Shown } from './TriGameReview';

const ARROWS: Record<Direction, string> = { up: '↑', left: '←', down: '↓', right: '→' };
const inArrows = (way: Direction[]): string => way.map((direction) => ARROWS[direction]).join('\u00a0');

/** A level or a daily puzzle, where the moves left are known exactly. */
export class PuzzleReview extends TriGameReview {
  constructor(
    context: Context,
    analysis: Analysis<TriGameContent>,
    languages: InEachLanguage<ReviewWords>,
    private readonly level: Level,
  ) {
    super(context, analysis, languages);
  }

  private get slips(): Slip[] {
    return slipsOf(this.analysis.steps, this.level.par);
  }

  report(): Report {
    const { slips, analysis, context } = this;
    // Undo is free, so what was only tried must not bury the moves that decided the result.
    const decisive = slips.filter(({ stands, cost }) => stands || cost === Infinity);
    return {
      verdict: analysis.progress === undefined ? this.verdict(slips) : undefined,
      progress: analysis.progress,
      marks: (decisive.length > 0 ? decisive : slips).map(({ index }) => ({
        at: context.timeline.after(index),
        grade: 'bad',
      })),
      nextMark: this.words.nextSlip,
      chart: this.chart(slips),
    };
  }

  protected noteOn({ entry, slide, way }: Step, index: number): Note {
    const { puzzle, ways, undo, hint } = this.words;
    const slip = this.slips.find((each) => each.index === index);
    const [best] = way ?? [];
    if (way && !best) return { grade: 'good', title: puzzle.solved };
    const line = way && best ? puzzle.winsIn(ways[best], way.length) : puzzle.deadEnd;
    if (slip && slide) {
      const { cost, lostPar, stands } = slip;
      const price = lostPar ? puzzle.lostPar : puzzle.cost(cost);
      const title = cost === Infinity ? puzzle.lostGame : stands ? price : puzzle.takenBack;
      const played = (stands ? this.words.played : puzzle.tried)(ways[slide]);
      return { grade: 'bad', title, line: `${played} ${line}` };
    }
    if (slide && way)
      return { grade: 'good', title: puzzle.best, line: puzzle.winsIn(ways[slide], way.length) };
    if (slide) return { grade: 'plain', title: puzzle.tooLate, line };
    if (entry === 'undo' || entry === 'hint') return { grade: 'plain', title: { undo, hint }[entry], line };
    return { grade: 'plain', title: puzzle.gaveUp, line: way ? puzzle.wayLeft(inArrows(way)) : line };
  }

  protected shownAt({ slide, way }: Step, index: number): Shown {
    const isBest = way && !this.slips.some((slip) => slip.index === index);
    const direction = (isBest && slide) || way?.[0];
    return {
      played: isBest ? undefined : slide,
      best: direction && { direction, label: this.context.labelOf('best') },
    };
  }

  private verdict(slips: Slip[]): Verdict {
    const { steps } = this.analysis;
    const { puzzle } = this.words;
    const [made, stood] = [standing(steps), slips.filter(({ stands }) => stands)];
    const good = made.filter((index) => steps[index]?.way).length - stood.length;
    const numberOf = ({ index }: Slip): number => made.indexOf(index) + 1;
    const [first, fatal] = [stood[0], stood.find(({ cost }) => cost === Infinity)];
    const isWon = this.context.timeline.final.rules.outcome === 'won';
    const lostPar = first ? puzzle.parLostAt(numberOf(first)) : puzzle.perfect;
    return {
      ring: this.ring(good, made.length),
      title: fatal ? puzzle.gameLostAt(numberOf(fatal)) : isWon ? lostPar : puzzle.winnable,
      line: made.length > 0 ? puzzle.closer(good, made.length) : puzzle.noMove,
      detail: puzzle.parIs(this.level.par, inArrows(this.level.solution)),
    };
  }

  /** A dead end has no distance, so the line passes over it as a slip. */
  private chart(slips: Slip[]): Chart {
    const { timeline } = this.context;
    const { steps } = this.analysis;
    const { par } = this.level;
    const bad = new Set(slips.map(({ index }) => index + 1));
    const points = steps.flatMap(({ way }, index) => {
      const isBad = bad.has(index) || (index > 0 && !steps[index - 1]?.way);
      return way ? { at: timeline.after(index), value: way.length, isBad } : [];
    });
    const ends = [0, Math.min(par, timeline.log.length)];
    const ideal = { points: ends.map((moves) => ({ at: timeline.after(moves), value: par - moves })) };
    return { title: this.words.puzzle.chart, points, ideal };
  }
}
