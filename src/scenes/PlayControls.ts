import type { Replay } from '../logic/core/Replay';
import type { MoveOf, Rules } from '../logic/core/Rules';
import type { Session } from '../logic/core/Session';
import type { About } from '../text/GameText';
import type { Question } from '../ui/dialogs/Ask';

export interface LevelControls {
  readonly number: number;
  /** A hand shows each move, and there is no way to lose. */
  readonly isTutorial: boolean;
  /** Present after three tries without a win. */
  readonly skip: (() => void) | undefined;
}

/** The other player in a race. */
export interface RivalControls<Game extends Rules = Rules> {
  /** Their game at the player's present time, to be read and never changed. */
  readonly rules: Game;
  readonly replay: Replay;
  /** As the marker shows it. A stranger wrote it. */
  readonly name: string;
}

/** What a scene can ask of the game in play. Saving, pausing and the results follow by themselves. */
export interface PlayControls<Game extends Rules = Rules, Content = unknown> {
  /** In a replay it is another one after each seek, so a scene never keeps it. */
  readonly session: Session<Game, Content>;
  /** Set in a replay: moves come from its log, and the scene stores nothing and offers no help. */
  readonly isWatched?: true;
  /** Set in a Try from here, which earns no stars. */
  readonly isTrial?: true;
  /** In the replay of a race's rival: their name. */
  readonly watchedName?: string | undefined;
  /** Aborts when this play is over. */
  readonly signal: AbortSignal;
  readonly about: About;
  readonly look: string;
  /** Undefined outside a Journey. */
  readonly level: LevelControls | undefined;
  readonly isRace?: boolean;
  /** Only in a race whose link holds the moves. */
  readonly rival?: RivalControls<Game> | undefined;
  readonly paused: boolean;
  /** Whether the game is over, and its finale too. */
  readonly resultsShown: boolean;
  /** Whether the results have shown it to be the best so far. */
  readonly isRecord: boolean;
  /** Whether this game can still enter the rankings. */
  readonly ranked: boolean;
  /** Whether there is only this one deal, and one go at it. */
  readonly isOnlyAttempt: boolean;
  /** Whether the player has yet to score in this game, ever. */
  readonly isNewcomer: boolean;
  /** The best score so far in this mode. */
  readonly best: number | undefined;
  /** How far time has gone into the next tick, from 0 to 1. */
  readonly tickFraction: number;
  /** One of the manifest's `switches`. */
  isOn(name: string): boolean;
  play(move: MoveOf<Game>): void;
  undo(): void;
  /** Notes the help. Giving the hint is up to the scene. */
  takeHint(): void;
  confirm(question: Question): Promise<boolean>;
  playAgain(): void;
  /** For a change that is not a move, such as a hint arriving. */
  refresh(): void;
}
