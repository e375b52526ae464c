import type { Deal } from './Deal';
import type { MoveOf, Outcome, Rules } from './Rules';
import type { Schema } from './schemas';

/** With `of` it is shown as 4/8. Without, it is a score, and the higher one leads. */
export interface Progress {
  count: number;
  of?: number;
}

/** The higher score as `points`, the lower score as `moves`, or the shorter `time`. */
export type Measure = 'points' | 'moves' | 'time';

/**
 * A whole game without a screen: enough for a test, a bot or a replay to play it.
 * `Content` is what has to be loaded for a deal, such as a dictionary, a picture's changes or a map.
 */
export interface GameDefinition<Game extends Rules = Rules, Content = unknown> {
  readonly state: Schema<Game['state']>;
  readonly move: Schema<MoveOf<Game>>;
  /** Where its rules differ in their moves: the part of `move` that these know. */
  moveOf?(rules: Game): Schema<MoveOf<Game>>;
  /** Throws a Problem for a bad parameter. */
  deal(deal: Deal, content: Content): Game['state'];
  open(state: Game['state'], content: Content): Game;
  /** Whether a move of the game's own is a hint, and so counts as help. */
  isHelp?(move: MoveOf<Game>): boolean;
  /** Whether the player has ended the game without playing it, so that there is nothing to rank. */
  isForfeit?(rules: Game): boolean;
  /** Whether a move from here can be taken back. Without it there is no undo. */
  canUndo?(rules: Game): boolean;
  /** What a race's marker shows of either game, which must give the `player` no answer. Without it, the score. */
  progress?(rules: Game, player: Game): Progress;
  /** What decides between two games with this outcome and the same stars, where the mode's order does not suit. */
  decidedBy?(deal: Deal, outcome: Outcome): readonly Measure[] | undefined;
  /** For a deal on a photo of the player's own: the one to send in its place. */
  withoutPhoto?(deal: Deal): Deal | undefined;
  /** Whether a rival keeps step with the game's own clock, and so waits whenever that does. */
  readonly rivalFollowsClock?: true;
}
