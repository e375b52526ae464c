import { Random } from '../core/Random';
import { MOST_STARS } from '../journey/stars';
import { freshChanges } from './freshChanges';
import type { Level } from './level';
import { namedChanges } from './namedChanges';
import type { Change } from './picture';
import { opening, Spot, type SpotAnswer } from './Spot';
import type { SpotMove, SpotState } from './state';

/** What three stars ask for, and two: the share of the clock that is left, and the most misses. */
export const MARKS = [
  { stars: MOST_STARS, share: 1 / 2, misses: 1 },
  { stars: 2, share: 1 / 4, misses: 3 },
] as const;

export function dealLevel(
  seed: string,
  level: Level,
  changes: readonly Change[],
  diffs: string | undefined,
): SpotState {
  const random = Random.stream(seed, `differences ${level.picture}`);
  const chosen =
    diffs === undefined
      ? freshChanges(changes, level, random)
      : namedChanges(diffs, changes, level.differences);
  return { ...opening(level.picture, chosen, random, level.seconds), misses: 0 };
}

/** A mirror, a torch or a turning picture changes only what the player sees, so the rules know nothing of them. */
export class SpotLevel extends Spot {
  get misses(): number {
    return this.state.misses ?? 0;
  }

  get stars(): number {
    const left = this.countdown?.fractionLeft ?? 1;
    return MARKS.find(({ share, misses }) => left >= share && this.misses <= misses)?.stars ?? 1;
  }

  /** Restart takes the place of giving up, so that a level without a clock cannot be lost. */
  override play(move: SpotMove): SpotAnswer {
    return move.type === 'giveUp' ? { refused: 'notNow' } : super.play(move);
  }

  protected override punishMiss(): void {
    super.punishMiss();
    this.state.misses = this.misses + 1;
  }
}
