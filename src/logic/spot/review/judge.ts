import { TICKS_PER_SECOND } from '../../core/Countdown';
import { allOf, type Find, type Incident } from './story';

/** A find is quick within this, on average. */
const QUICK_TICKS = 6 * TICKS_PER_SECOND;
/** One search that takes half of all the time is worth a word only if it was also long. */
const LONG_TICKS = 15 * TICKS_PER_SECOND;
/** From so many on, wrong taps are what went wrong. */
const MANY_WRONG = 3;

export interface Judgement {
  /** What most marked the game. */
  theme: 'blank' | 'hasty' | 'oneShort' | 'unfinished' | 'run' | 'helped' | 'stuck' | 'quick' | 'steady';
  found: number;
  wrong: number;
  missed: number;
  hints: number;
  /** The mean ticks of a search. */
  pace: number;
  slowest: Find | undefined;
}

export function judge(story: readonly Incident[]): Judgement {
  const finds = allOf(story, 'find');
  const [found, wrong, missed] = [finds.length, allOf(story, 'wrong').length, allOf(story, 'missed').length];
  const hints = finds.filter(({ wasHinted }) => wasHinted).length;
  const total = finds.reduce((sum, { search }) => sum + search, 0);
  const pace = total / Math.max(1, found);
  const [slowest] = finds.toSorted((a, b) => b.search - a.search);
  const themes: [Judgement['theme'], boolean][] = [
    ['hasty', wrong >= Math.max(MANY_WRONG, found / 2)],
    ['blank', found === 0],
    ['run', story.some(({ stage }) => stage > 0)],
    ['oneShort', missed === 1],
    ['unfinished', missed > 1],
    ['helped', hints > 0],
    ['stuck', (slowest?.search ?? 0) >= Math.max(LONG_TICKS, total / 2)],
    ['quick', pace <= QUICK_TICKS],
  ];
  const [theme = 'steady'] = themes.find(([, fits]) => fits) ?? [];
  return { theme, found, wrong, missed, hints, pace, slowest };
}
