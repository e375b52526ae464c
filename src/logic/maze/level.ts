import * as v from 'valibot';
import { TICKS_PER_SECOND } from '../core/Countdown';
import { Count } from '../core/schemas';
import { DAILY } from '../daily/day';
import { isTutorial, JOURNEY } from '../journey/levels';
import { levelStart } from './levels';
import { parseMaze } from './parseMaze';
import { LIVES, Speed, type CoinChaseState, type LevelState } from './state';

function isMaze(rows: string[]): boolean {
  try {
    return parseMaze(rows.join('\n')).coins > 0;
  } catch {
    return false;
  }
}

export const LevelSchema = v.object({
  rows: v.pipe(v.array(v.string()), v.check(isMaze)),
  /** In percent of the classic speed. */
  speed: Speed,
  chaserSpeed: Speed,
  /** The time to beat. */
  seconds: v.pipe(Count, v.minValue(1)),
  /** Whether the chasers' plans are drawn. */
  plans: v.optional(v.boolean(), false),
});
export type Level = v.InferOutput<typeof LevelSchema>;

/** Chance is seeded by the level's number or the daily's date alone, so that it plays the same each time. */
export function startOf(
  { rows, speed, chaserSpeed, seconds, plans }: Level,
  numberOrDate: number | string,
): CoinChaseState & { journey: LevelState } {
  const [mode, seed, number] =
    typeof numberOrDate === 'number'
      ? ([JOURNEY, JOURNEY, numberOrDate] as const)
      : ([DAILY, numberOrDate, 1] as const);
  const journey = {
    chaserSpeed,
    plans,
    mark: seconds * TICKS_PER_SECOND,
    ticks: 0,
    keepsLastLife: mode === JOURNEY && isTutorial(number),
  };
  const start = levelStart(parseMaze(rows.join('\n')), seed, number);
  return { mode, seed, speed, lives: LIVES, score: 0, journey, ...start };
}
