import type { LeaderboardEntry, SDK } from 'ysdk';
import { figuresOf, type Board } from '../../../logic/leaderboards/boards';
import { publicName } from '../../../logic/leaderboards/publicName';
import type { Clock } from '../../time/Clock';
import type { Entry, NoStandings, Standings } from '../Leaderboards';
import type { Account } from './Account';
import { ask, signedInId } from './boardCalls';
import { RateLimit, PERIOD } from './RateLimit';

const QUANTITIES = { quantityTop: 10, quantityAround: 2 };

type Reading = Entry[] | NoStandings;

function entriesOf(board: Board, given: LeaderboardEntry[], id: string | undefined): Entry[] {
  // A player near the top is in both of the ranges that were asked for.
  const distinct = new Map(given.map((entry) => [`${entry.rank} ${entry.player.uniqueID}`, entry]));
  return [...distinct.values()]
    .map(({ rank, score, player }) => ({
      ...figuresOf(board, score),
      place: rank,
      name: publicName(player.publicName || ''),
      isPlayer: id !== undefined && player.uniqueID === id,
    }))
    .sort((a, b) => a.place - b.place);
}

/** Reads a board once in each of Yandex's periods, so that its allowance covers a look at every mode. */
export class BoardReader {
  private readonly reads: RateLimit;
  /** By board: the reading that is under way or still fresh, and the player whom it is for. */
  private readonly fresh = new Map<
    string,
    { id: string | undefined; time: number; reading: Promise<Reading> }
  >();
  /** By board: the last good reading, however old. */
  private readonly last = new Map<string, Entry[]>();

  constructor(
    private readonly sdk: SDK,
    private readonly account: Account,
    private readonly clock: Clock,
  ) {
    this.reads = new RateLimit(20, clock);
  }

  async read(board: Board): Promise<Standings | NoStandings> {
    const id = await signedInId(this.account);
    const reading = await this.freshReading(board, id);
    const isGuest = id === undefined;
    if (typeof reading !== 'string') return { entries: reading, isGuest, isOld: false };
    const entries = this.last.get(board.name);
    return entries?.length ? { entries, isGuest, isOld: true } : reading;
  }

  forget({ name }: Board): void {
    this.fresh.delete(name);
  }

  private async freshReading(board: Board, id: string | undefined): Promise<Reading> {
    const time = this.clock.now();
    const kept = this.fresh.get(board.name);
    if (kept && kept.id === id && time - kept.time < PERIOD) return kept.reading;
    if (!this.reads.take()) return 'busy';
    const reading = this.fetch(board, id);
    this.fresh.set(board.name, { id, time, reading });
    if ((await reading) === 'failed') this.forget(board);
    return reading;
  }

  private async fetch(board: Board, id: string | undefined): Promise<Reading> {
    const answer = await ask(async () => {
      // With `includeUser`, the SDK wants a player who has signed in.
      const options = { ...QUANTITIES, includeUser: id !== undefined };
      return entriesOf(board, (await this.sdk.leaderboards.getEntries(board.name, options)).entries, id);
    });
    if ('value' in answer) {
      this.last.set(board.name, answer.value);
      return answer.value;
    }
    if (answer.fault !== 'missing') return 'failed';
    console.warn(`Yandex's console has no leaderboard with the technical name ${board.name}.`);
    return 'missing';
  }
}
