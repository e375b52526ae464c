import type { CoinChase } from '../../../logic/maze/CoinChase';
import type { Chronicle } from '../../../logic/maze/review/chronicle';
import type { Lesson } from '../../../logic/maze/review/Findings';
import type { Timeline } from '../../../logic/replay/Timeline';
import type { ChartPoint } from '../../../ui/review/Report';

const SAMPLES = 120;

/** A level's coins, or any other game's score. The stretch from each turning point to its catch is a slip. */
export function gains(
  timeline: Timeline<CoinChase>,
  { tallies }: Chronicle,
  lessons: Lesson[],
): ChartPoint[] {
  const kind = timeline.final.rules.state.journey ? 'coins' : 'score';
  const even = Array.from({ length: SAMPLES + 1 }, (_, index) =>
    Math.round((timeline.end.time * index) / SAMPLES),
  );
  const times = new Set([
    ...even,
    ...lessons.flatMap(({ turningPoint, caught }) => [turningPoint, caught.time]),
  ]);
  return [...times]
    .sort((one, other) => one - other)
    .map((time) => ({
      at: timeline.atTime(time),
      value: tallies.findLast((tally) => tally.time <= time)?.[kind] ?? 0,
      isBad: lessons.some(({ turningPoint, caught }) => time > turningPoint && time <= caught.time),
    }));
}

/** In a level: the even pace that clears it just in time. It waits whenever the level's clock does. */
export function paceToBeat(timeline: Timeline<CoinChase>, { lives }: Chronicle): ChartPoint[] | undefined {
  const { state, maze } = timeline.final.rules;
  if (!state.journey) return undefined;
  const { mark } = state.journey;
  const points: ChartPoint[] = [];
  let played = 0;
  for (const { from, to } of lives) {
    const counted = Math.min(to - from, mark - played);
    if (counted === 0) break;
    points.push({ at: timeline.atTime(from), value: (maze.coins * played) / mark });
    played += counted;
    points.push({ at: timeline.atTime(from + counted), value: (maze.coins * played) / mark });
  }
  return points;
}
