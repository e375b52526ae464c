import type { RankOrder } from '../records/Rankings';

interface Mode {
  id: string;
  /** Absent where games cannot be compared, and so are never ranked. */
  order?: RankOrder;
  /** Whether its results show the averages of the latest times. */
  hasAverages?: true;
  /** Parameters that it refuses, so that a link with one of them and no mode opens the default mode. */
  refuses?: readonly string[];
}

/** What routes and records need to know of a game, without its code. */
export interface GameSpec {
  id: string;
  /** What else a route may call it: its English title, where that is not its id. */
  alias?: string;
  /** The first is the default. */
  modes: readonly [Mode, ...Mode[]];
  hasJourney?: true;
  /** A `choice` is kept by Play again. A `position` is not, and a game that a route gives one is unranked. */
  parameters: Readonly<Record<string, 'choice' | 'position'>>;
}

export function orderOf(game: GameSpec, mode: string): RankOrder | undefined {
  return game.modes.find(({ id }) => id === mode)?.order;
}
