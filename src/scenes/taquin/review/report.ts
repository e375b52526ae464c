import { at } from '../../../logic/helpers/at';
import type { Slip } from '../../../logic/taquin/review/judge';
import type { Strings } from '../../../text/en';
import type { ReviewWords } from '../../../text/taquin/review/en';
import type { Chart, ChartPoint, Report, Verdict } from '../../../ui/review/Report';
import type { Findings } from './Findings';

/** The least accuracy for each title. Any win has over 50%, and the row-by-row method about 70%. */
const TITLES = [
  [100, 'perfect'],
  [82, 'sharp'],
  [66, 'steady'],
] as const;

/** More slips than `most` would bury the scrubber, so only the `costliest` get marks. The rest keep their notes. */
const MARKS = { most: 20, costliest: 12 };

export function reportOf(findings: Findings, words: ReviewWords, format: Strings['format']): Report {
  const { timeline, distances, slips, progress } = findings;
  const marked = slipsToMark(slips);
  return {
    verdict: verdictOf(findings, words, format),
    progress,
    isEstimate: distances.some(({ isExact }) => !isExact),
    marks: marked.map(({ entry }) => ({ at: timeline.after(entry), grade: 'bad' })),
    nextMark: marked.length < slips.length ? words.nextBigSlip : words.nextSlip,
    chart: chartOf(findings, marked, words),
  };
}

function slipsToMark(slips: Slip[]): Slip[] {
  if (slips.length <= MARKS.most) return slips;
  const costliest = slips.toSorted((one, other) => other.cost - one.cost).slice(0, MARKS.costliest);
  // The last few would be whichever came first of the many that cost a single wrong move.
  const big = costliest.filter(({ cost }) => cost > 2);
  return slips.filter((slip) => (big.length > 0 ? big : costliest).includes(slip));
}

function verdictOf(
  { timeline, distances, moves, closer }: Findings,
  words: ReviewWords,
  format: Strings['format'],
): Verdict {
  const { rules } = timeline.final;
  const { distance, isExact } = at(distances, 0);
  const detail = (isExact ? words.fewest : words.fewestEstimate)(distance);
  if (moves === 0) return { title: words.titles.unsolved, line: words.noMoves, detail };
  // Rounded down, so that only a perfect game has 100.
  const accuracy = Math.floor((100 * closer) / moves);
  const [, earned = 'scenic'] = TITLES.find(([least]) => accuracy >= least) ?? [];
  const wasHelped = timeline.log.some(([, move]) => move === 'hint');
  return {
    ring: { figure: format.percent(accuracy), label: words.accuracy, filled: closer / moves },
    title: words.titles[rules.outcome !== 'won' ? 'unsolved' : wasHelped ? 'helped' : earned],
    line: (moves === rules.score ? words.closer : words.withUndone)(closer, moves),
    detail,
  };
}

function chartOf(
  { timeline, turns, distances, faults, slips }: Findings,
  marked: Slip[],
  words: ReviewWords,
): Chart {
  const start: ChartPoint = { at: timeline.start, value: at(distances, 0).distance };
  const [points, ideal] = [[start], [start]];
  let left = start.value;
  for (const [entry, { from, to, kind }] of turns.entries()) {
    const moment = timeline.after(entry + 1);
    const fault = faults.get(entry);
    const isBad = fault !== undefined && marked.includes(at(slips, fault.slip));
    points.push({ at: moment, value: at(distances, to).distance, isBad });
    if (left === 0) continue;
    // Perfect play slides as many tiles in each turn, and waits while the player tries what is later undone.
    if (kind === 'slide') left = Math.max(0, left - (to - from));
    ideal.push({ at: moment, value: left });
  }
  return { title: words.chart, points, ideal: { points: ideal } };
}
