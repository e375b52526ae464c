/** A place in a replay. Moves can share a tick, so its time alone does not say which have been made. */
export interface Moment {
  /** In unpaused ticks since the deal, as in the log. */
  readonly time: number;
  /** How many of the log's entries have been taken. So `log[entries]` is the one to come. */
  readonly entries: number;
}

/** Negative if the first is the earlier, and 0 if they are the same. */
export const compareMoments = (one: Moment, other: Moment): number =>
  one.time - other.time || one.entries - other.entries;
