import { TICKS_PER_SECOND } from '../../core/Countdown';
import { allOf, type Find, type Incident } from './story';

/** A find is quick within this, on average. */
const QUICK_TICKS = 6 * TICKS_PER_SECOND;
/** A shorter search is not worth a word, even if it took half of all the time. */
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
  /** Where something was missed: the ticks of the last search, if it was long. */
  drought: number | undefined;
  /** The pictures on which all was found. */
  cleared: number;
}

export function judge(story: readonly Incident[]): Judgement {
  const finds = allOf(story, 'find');
  const [found, wrong, missed] = [finds.length, allOf(story, 'wrong').length, allOf(story, 'missed').length];
  const hints = finds.filter(({ wasHinted }) => wasHinted).length;
  const total = finds.reduce((sum, { search }) => sum + search, 0);
  const pace = total / Math.max(1, found);
  const [slowest] = finds.toSorted((a, b) => b.search - a.search);
  const last = story.at(-1);
  const stage = last?.stage ?? 0;
  const drought = last?.kind === 'missed' && last.search >= LONG_TICKS ? last.search : undefined;
  const themes: [Judgement['theme'], boolean][] = [
    ['hasty', wrong >= Math.max(MANY_WRONG, found / 2)],
    ['blank', found === 0],
    ['run', stage > 0],
    ['oneShort', missed === 1],
    ['unfinished', missed > 1],
    ['helped', hints > 0],
    ['stuck', (slowest?.search ?? 0) >= Math.max(LONG_TICKS, total / 2)],
    ['quick', pace <= QUICK_TICKS],
  ];
  const [theme = 'steady'] = themes.find(([, fits]) => fits) ?? [];
  return {
    theme,
    found,
    wrong,
    missed,
    hints,
    pace,
    slowest,
    drought,
    cleared: stage + Number(missed === 0),
  };
}
