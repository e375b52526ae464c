import * as v from 'valibot';
import { TICKS_PER_SECOND } from '../core/Countdown';
import { Count } from '../core/schemas';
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

/** Chance is seeded by the level alone, so that it plays the same each time and can be learnt. */
export function startOf(
  { rows, speed, chaserSpeed, seconds, plans }: Level,
  number: number,
): CoinChaseState & { journey: LevelState } {
  const journey = {
    chaserSpeed,
    plans,
    mark: seconds * TICKS_PER_SECOND,
    ticks: 0,
    keepsLastLife: isTutorial(number),
  };
  const start = levelStart(parseMaze(rows.join('\n')), JOURNEY, number);
  return { mode: JOURNEY, seed: JOURNEY, speed, lives: LIVES, score: 0, journey, ...start };
}
