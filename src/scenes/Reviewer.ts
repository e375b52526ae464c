import type { Rules } from '../logic/core/Rules';
import type { Session } from '../logic/core/Session';
import type { Moment } from '../logic/replay/Moment';
import type { Timeline } from '../logic/replay/Timeline';
import type { Board } from '../objects/Board';
import type { InEachLanguage } from '../text/GameText';
import type { Note, Report } from '../ui/review/Report';
import type { SceneServices } from './GameScene';

/** The moment on the screen, and the game as it then stood. */
export interface Present<Game extends Rules = Rules, Content = unknown> {
  readonly moment: Moment;
  readonly session: Session<Game, Content>;
  readonly isPlaying: boolean;
}

export interface ReviewContext<Game extends Rules = Rules, Content = unknown> {
  readonly timeline: Timeline<Game, Content>;
  readonly services: SceneServices;
  /** Aborts when the player leaves the Review. It lasts through a Try from here. */
  readonly signal: AbortSignal;
  /** Those of the present language, so call it each time. */
  readonly wordsOf: <Words>(words: InEachLanguage<Words>) => Words;
  /** "Played" and "Best", for a `MoveBadge`. */
  readonly labelOf: (kind: 'played' | 'best') => string;
  /** Has the report, the note and the drawing asked for again, as when a search has found more. */
  readonly refresh: () => void;
  /** Pauses the replay there. */
  readonly seek: (moment: Moment) => void;
}

/** What a game adds to one replay. Every part is optional, and the methods are called often, so they only look up. */
export interface Review<Game extends Rules = Rules, Content = unknown> {
  /** What the scrubber and the chart run by: the log's entries, or time. It is time for rules that have a `tick`. */
  readonly axis?: 'moves' | 'time';
  /** Whether a wait plays at its true length while the clock runs. It does for rules that have a `tick`. */
  readonly isLive?: boolean;
  /** Where Rewind and Forward stop, in order, besides the two ends. Without them, after each entry of the log. */
  readonly steps?: Moment[];
  /** Offers Try from here, at any moment before the game is over. */
  readonly canTry?: boolean;
  /** Whether the game is showing something that takes time to see. The end of such a wait is not shortened. */
  lingers?(rules: Game): boolean;
  report?(present: Present<Game, Content>): Report;
  note?(present: Present<Game, Content>): Note | undefined;
  /** In place of "Move 16" or "1:05", on the scrubber. */
  nameOf?(moment: Moment): string;
  /**
   * Draws on the scene's board, and returns the parts, which are destroyed before the next call. It is called after
   * each seek, entry, pause, `refresh` and new board, but not each tick: a `LiveDrawing` can read `present`, which is live.
   */
  draw?(board: Board, present: Present<Game, Content>): { destroy(): void }[];
}

/** Called once as a replay opens. It starts any search and returns at once, with nothing for a mode that it cannot judge. */
export interface Reviewer<Game extends Rules = Rules, Content = unknown> {
  review(context: ReviewContext<Game, Content>): Review<Game, Content> | undefined;
}
