import * as v from 'valibot';
import { Count } from '../core/schemas';
import { ALL_LEVELS } from './levels';
import { MOST_STARS } from './stars';

const TRIES_TO_SKIP = 3;

const LevelProgressSchema = v.object({
  stars: v.pipe(Count, v.maxValue(MOST_STARS)),
  /** The ids of games that were not won. A count could not be merged twice. */
  tries: v.optional(v.array(v.string())),
  skipped: v.optional(v.literal(true)),
});
type LevelProgress = v.InferOutput<typeof LevelProgressSchema>;

/** By level. */
export const ProgressSchema = v.record(v.picklist(ALL_LEVELS.map(String)), LevelProgressSchema);
export type Progress = v.InferOutput<typeof ProgressSchema>;

function mergeLevel(mine: LevelProgress = { stars: 0 }, theirs: LevelProgress): LevelProgress {
  const stars = Math.max(mine.stars, theirs.stars);
  if (stars > 0) return { stars };
  if (mine.skipped || theirs.skipped) return { stars, skipped: true };
  const tries = new Set([...(mine.tries ?? []), ...(theirs.tries ?? [])]);
  return { stars, tries: [...tries].sort().slice(0, TRIES_TO_SKIP) };
}

/** The best of both, level by level. */
export function mergeProgress(mine: Progress = {}, theirs: Progress): Progress {
  const merged = { ...mine };
  for (const [level, entry] of Object.entries(theirs)) merged[level] = mergeLevel(mine[level], entry);
  return merged;
}

/** How far a player has come in one game's Journey. */
export class Journey {
  constructor(private readonly progress: Progress = {}) {}

  /** The first level that has not been passed, or else the first that lacks a star. None once every star is earned. */
  get nextLevel(): number | undefined {
    return (
      ALL_LEVELS.find((level) => !this.isPassed(level)) ??
      ALL_LEVELS.find((level) => this.starsOf(level) < MOST_STARS)
    );
  }

  get passed(): number {
    return ALL_LEVELS.filter((level) => this.isPassed(level)).length;
  }

  starsOf(level: number): number {
    return this.progress[level]?.stars ?? 0;
  }

  starsIn(levels: readonly number[] = ALL_LEVELS): number {
    return levels.reduce((sum, level) => sum + this.starsOf(level), 0);
  }

  isSkipped(level: number): boolean {
    return this.progress[level]?.skipped === true;
  }

  isPassed(level: number): boolean {
    return this.starsOf(level) > 0 || this.isSkipped(level);
  }

  /** A link can lead to any level, so a passed one may follow a closed one. */
  isOpen(level: number): boolean {
    return level === 1 || this.isPassed(level) || this.isPassed(level - 1);
  }

  /** The last level leads nowhere, so there is nothing to skip to. */
  canSkip(level: number): boolean {
    return level < ALL_LEVELS.length && (this.progress[level]?.tries?.length ?? 0) >= TRIES_TO_SKIP;
  }
}
