import type { Player, SDK } from 'ysdk';
import { Listeners } from '../../../logic/helpers/Listeners';

/** Yandex allows 20 calls for the player in five minutes. */
const RETRY_MILLISECONDS = 20_000;

/** The player, a guest or signed in. The saves and the leaderboards share one call for it. */
export class Account {
  readonly onPlayerChange = new Listeners();
  private known: Promise<Player> | undefined;
  private retryAt = Infinity;

  constructor(private readonly sdk: SDK) {}

  player(): Promise<Player> {
    if (this.known && Date.now() < this.retryAt) return this.known;
    this.retryAt = Infinity;
    this.known = this.sdk.getPlayer();
    this.known.catch(() => (this.retryAt = Date.now() + RETRY_MILLISECONDS));
    return this.known;
  }

  /** Only for a press of the player's own. Rejects if they decline. */
  async signIn(): Promise<void> {
    await this.sdk.auth.openAuthDialog();
    this.change();
  }

  /** The player may now be another. */
  change(): void {
    this.known = undefined;
    this.onPlayerChange.tell();
  }
}
