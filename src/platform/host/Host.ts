import type { Listeners } from '../../logic/Listeners';
import type { Outcome } from '../../logic/Rules';

/** `away` is a game in play whose window has lost the focus. */
export type Activity = 'playing' | 'away' | 'stopped';

/** docs/embedding.md promises these shapes to other sites. None may carry a player's name. */
export type HostNews =
  | { type: 'ready'; games: string[] }
  | { type: 'start'; game: string; mode: string; resumed: boolean }
  | {
      type: 'end';
      game: string;
      mode: string;
      outcome: Outcome;
      score: number;
      seconds: number;
      ranked: boolean;
    };

/** What the host wants of the game just now. */
export interface Wishes {
  muted?: boolean;
  paused?: boolean;
  /** A language tag, such as `fr-CA`. */
  language?: string | undefined;
  advert?: 'requested' | 'showing' | undefined;
}

/** Whatever is round the game: a portal, another site's page, or nothing. No call may throw or wait for ever. */
export interface Host {
  readonly wishes: Readonly<Wishes>;
  /** Told which wishes have changed. */
  readonly onWish: Listeners<Wishes>;
  /** The host's own place for saves. Resolves to nothing where the browser's storage must do. */
  readonly storage?: Promise<LocalForageDriver | undefined>;
  tell(news: HostNews): void;
  setActivity?(activity: Activity): void;
  /** A natural break, which the host may fill with an advert. */
  takeBreak?(): Promise<void>;
}
