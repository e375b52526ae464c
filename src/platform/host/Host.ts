import type { Listeners } from '../../logic/helpers/Listeners';
import type { Outcome } from '../../logic/core/Rules';
import type { Leaderboards } from './Leaderboards';

/** `away` is a game in play whose window has lost the focus. */
export type Activity = 'playing' | 'away' | 'stopped';

/** docs/embedding.md promises these shapes to other sites. None may carry a player's name. */
export type HostNews =
  | { type: 'ready'; games: string[] }
  | { type: 'start'; game: string; mode: string; resumed: boolean; level?: number }
  | {
      type: 'end';
      game: string;
      mode: string;
      outcome: Outcome;
      score: number;
      seconds: number;
      ranked: boolean;
      level?: number;
      stars?: number;
    };

/** What the host wants of the game just now, and what it offers. */
export interface HostState {
  muted?: boolean;
  paused?: boolean;
  /** A language tag, such as `fr-CA`. */
  language?: string | undefined;
  advert?: 'requested' | 'showing' | undefined;
  /** The hash that a portal's link has brought. */
  route?: string;
  /** Makes a link to a hash, or with `''` to the game. Resolves to nothing if a portal fails to. */
  linkTo?: (hash: string) => Promise<string | undefined>;
  /** The host's own way to the clipboard. */
  copy?: (text: string) => void | Promise<void>;
}

/** Whatever is round the game: a portal, another site's page, or nothing. No call may throw or wait for ever. */
export interface Host {
  readonly state: Readonly<HostState>;
  /** Told the fields of `state` that have changed. */
  readonly onChange: Listeners<HostState>;
  readonly leaderboards?: Promise<Leaderboards | undefined>;
  tell(news: HostNews): void;
  setActivity?(activity: Activity): void;
  /** For a gamepad, whose presses raise no event. */
  notePress?(): void;
  /** A natural break, which the host may fill with an advert. */
  takeBreak?(): Promise<void>;
}
