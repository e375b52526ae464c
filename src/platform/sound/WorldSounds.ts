import type { Effects } from './CueBank';
import type { Score } from './score';

/** How a game sounds. It loads with the game. */
export interface WorldSounds {
  /** Plays unless the player has chosen a song. */
  music: Score;
  /** Its own versions of cues, best in the music's key. Any others are the plain ones. */
  effects: Effects;
}
