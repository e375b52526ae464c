export const OUTCOMES = ['won', 'lost'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** The answer to a move that is not allowed. The state is then exactly as it was. */
export interface Refusal<Reason extends string = string> {
  refused: Reason;
}

/** A game's rules, over one plain JSON state that they change in place. */
export interface Rules<State = unknown, Move = unknown, Event = unknown> {
  readonly state: State;
  /** Whether time passes now. `Session` counts the time used while it does. */
  readonly clockRuns: boolean;
  /** Undefined until the game is over. After that, moves are refused and ticks do nothing. */
  readonly outcome: Outcome | undefined;
  readonly score: number;
  /** Rounded up. Undefined where there is no countdown. */
  readonly secondsLeft?: number | undefined;
  /** The time that it is judged by, where that leaves out some of its own clock's ticks. */
  readonly ticksUsed?: number;
  /** In a level: the stars that a win would earn as things stand, before any hint is counted. */
  readonly stars?: number | undefined;
  /** What the player can see, as `snapshot().board` gives it. */
  readonly board: string[];
  play(move: Move): Event[] | Refusal;
  /** One sixtieth of a second. */
  tick?(): Event[];
}

export type MoveOf<Game extends Rules> = Parameters<Game['play']>[0];
export type EventOf<Game extends Rules> = Extract<ReturnType<Game['play']>, unknown[]>[number];
