import type { SDK } from 'ysdk';
import { beats, type Board } from '../../../logic/leaderboards/boards';
import type { Clock } from '../../time/Clock';
import type { Account } from './Account';
import { ask, signedInId } from './boardCalls';
import { RateLimit } from './RateLimit';

/** The SDK refuses a second score until more than a second has passed. */
const REST = 1100;

/** Puts a signed-in player's bests on the boards, one at a time. */
export class ScoreSender {
  private readonly lookUps: RateLimit;
  /** By player and board: a number that is there, or has been bettered since. */
  private readonly known = new Map<string, number>();
  /** Boards that were never made, or whose last score is still on its way and could land on top of a newer one. */
  private readonly closed = new Set<string>();
  /** The player for whom the SDK has said that its methods are available. */
  private allowed: string | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  /** `onNews` is told of a board on which the player's entry has changed. */
  constructor(
    private readonly sdk: SDK,
    private readonly account: Account,
    private readonly clock: Clock,
    private readonly onNews: (board: Board) => void,
  ) {
    this.lookUps = new RateLimit(60, clock);
  }

  async send(board: Board, number: number): Promise<void> {
    const sending = this.queue.then(() => this.sendIfBetter(board, number));
    this.queue = sending.then(async (wasSent) => wasSent && this.clock.wait(REST));
    await sending;
  }

  /** Resolves to whether `setScore` was called. */
  private async sendIfBetter(board: Board, number: number): Promise<boolean> {
    const { sdk, known, closed } = this;
    const { name } = board;
    const id = await signedInId(this.account);
    const key = `${id} ${name}`;
    if (id === undefined || closed.has(name) || !beats(board, number, known.get(key))) return false;
    if (!(await this.isAllowed(id)) || !this.lookUps.take()) return false;

    // Yandex does not promise to keep the better of two scores, and another device may have sent one just now.
    const entry = await ask(async () => (await sdk.leaderboards.getPlayerEntry(name)).score);
    if ('value' in entry) known.set(key, entry.value);
    else if (entry.fault === 'missing') closed.add(name);
    if ('value' in entry ? !beats(board, number, entry.value) : entry.fault !== 'notPresent') return false;

    closed.add(name);
    await ask(async () => {
      try {
        await sdk.leaderboards.setScore(name, number);
        known.set(key, number);
        this.onNews(board);
      } finally {
        closed.delete(name);
      }
    });
    return true;
  }

  private async isAllowed(id: string): Promise<boolean> {
    if (this.allowed === id) return true;
    const answer = await ask(() =>
      Promise.all(
        ['leaderboards.getPlayerEntry', 'leaderboards.setScore'].map((method) =>
          this.sdk.isAvailableMethod(method),
        ),
      ),
    );
    if ('value' in answer && answer.value.every(Boolean)) this.allowed = id;
    return this.allowed === id;
  }
}
