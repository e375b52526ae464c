import type { Replay } from '../../logic/core/Replay';

/** A replay to show, and how. */
export interface WatchRequest {
  replay: Replay;
  /** Whose it is, if not the player's own. A Review speaks to the player, so this one then has none. */
  name?: string;
  /** Without it, a replay that has a Review waits for that to be read. */
  autoplay?: true;
  /** The browser's Back then leaves only the replay, as it would close a dialog. */
  isOverResults?: true;
}
