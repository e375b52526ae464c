import type { Figures } from '../../logic/leaderboards/boards';
import type { GameSpec } from '../../logic/catalogue/GameSpec';

export interface Entry extends Figures {
  /** From 1. */
  place: number;
  /** Blank for a player who keeps it hidden. */
  name: string;
  isPlayer: boolean;
}

export interface Standings {
  /** The top, and then the player with their neighbours. */
  entries: Entry[];
  isGuest: boolean;
  /** They are from an earlier reading, because a new one could not be had. */
  isOld: boolean;
}

/** `missing` is a board that was never made, and `busy` a host that allows no more reading for now. */
export type NoStandings = 'missing' | 'busy' | 'failed';

/** A host's rankings of all its players, one for each ranked mode. No call rejects. */
export interface Leaderboards {
  /** Offers the player's best. It does no harm to offer it again, which is how a lost one is made good. */
  send(game: GameSpec, mode: string, best: Figures | undefined): Promise<void>;
  read(game: GameSpec, mode: string): Promise<Standings | NoStandings>;
  /** Only for a press of the player's own. Resolves to whether they did. */
  signIn(): Promise<boolean>;
}
