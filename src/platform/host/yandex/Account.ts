import type { Player, SDK } from 'ysdk';
import { Listeners } from '../../../logic/helpers/Listeners';

/** Yandex allows 20 calls for the player in five minutes. */
const RETRY_MILLISECONDS = 20_000;

/** The player, a guest or signed in. The saves and the leaderboards share one call for it. */
export class Account {
  readonly onPlayerChange = new Listeners();
  private request: { answer: Promise<Player>; retryAt: number } | undefined;

  constructor(private readonly sdk: SDK) {}

  /** A call that has failed, or has not answered, is made again after a while. */
  player(): Promise<Player> {
    if (this.request && Date.now() < this.request.retryAt) return this.request.answer;
    const answer = new Promise<Player>((resolve) => resolve(this.sdk.getPlayer()));
    const request = (this.request = { answer, retryAt: Date.now() + RETRY_MILLISECONDS });
    answer.then(
      () => (request.retryAt = Infinity),
      () => undefined,
    );
    return answer;
  }

  /** Only for a press of the player's own. Rejects if they decline. */
  async signIn(): Promise<void> {
    await this.sdk.auth.openAuthDialog();
    this.change();
  }

  /** The player may now be another. */
  change(): void {
    this.request = undefined;
    this.onPlayerChange.tell();
  }
}
