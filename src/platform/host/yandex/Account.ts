import type { Player, SDK } from 'ysdk';
import { Listeners } from '../../../logic/helpers/Listeners';

/** The player, a guest or signed in. Yandex limits the calls for it, so the saves and the leaderboards share one. */
export class Account {
  readonly onPlayerChange = new Listeners();
  private known: Promise<Player> | undefined;

  constructor(private readonly sdk: SDK) {}

  player(): Promise<Player> {
    return (this.known ??= this.sdk.getPlayer());
  }

  /** Only for a press of the player's own. Rejects if they decline. */
  async signIn(): Promise<void> {
    await this.sdk.auth.openAuthDialog();
    this.known = undefined;
    this.onPlayerChange.tell();
  }
}
