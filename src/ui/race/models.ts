// What a race's screens are given. The flow knows only these types.
import type { Deal } from '../../logic/core/Deal';
import type { Measure, Progress } from '../../logic/core/GameDefinition';
import type { Replay } from '../../logic/core/Replay';
import type { Side, Verdict } from '../../logic/race/verdict';
import type { GameInfo } from '../core/GameInfo';

export interface Runner extends Side {
  /** The figures that its result is told by, the weightiest first. */
  measures: readonly Measure[];
}

export interface Opponent extends Runner {
  /** Blank where none was sent. */
  name: string;
  /** It is the player's own best game. */
  isSelf: boolean;
  /** Absent where the link holds only a result, which is then unchecked. */
  replay: Replay | undefined;
}

/** The player's game, and how it compares with the opponent's. */
export interface Comparison {
  mine: Runner;
  verdict: Verdict | undefined;
}

export interface CardModel {
  deal: Deal;
  opponent: Opponent;
  /** For a link that was sent back. */
  lastRace: Comparison | undefined;
  /** It is also the player's one attempt at a daily challenge. */
  isDailyAttempt: boolean;
}

export interface MarkerModel {
  opponent: Opponent;
  mine: Progress;
  /** Undefined for an unchecked result. */
  theirs: Progress | undefined;
  /** What fills a bar, where progress has no end of its own. */
  scale: number;
  hasFinished: boolean;
}

export interface HeadToHeadModel extends Comparison {
  opponent: Opponent;
  isDailyAttempt: boolean;
  watchTheirs: (() => void) | undefined;
}

export interface ChallengeModel {
  game: GameInfo;
  deal: Deal;
  mine: Runner;
  /** For a link that is sent back: who won the race. */
  reply: Verdict['winner'] | 'draw' | undefined;
  /** The deal that is sent has a stock picture in place of the player's own. */
  hidesPhoto: boolean;
  encode: (name: string) => { code: string; hasMoves: boolean };
}
