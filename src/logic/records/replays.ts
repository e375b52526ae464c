import * as v from 'valibot';
import { DealSchema } from '../core/Deal';
import { MoveLog, PackedLogSchema, type Replay } from '../core/Replay';
import { Count } from '../core/schemas';
import { compareKeys } from '../helpers/compareKeys';

/** Of JSON, for each game's moves. */
export const REPLAY_CHARACTERS = 100_000;

const KeptSchema = v.object({
  /** Its result's. */
  id: v.string(),
  endedAt: Count,
  /** The mode or the level whose best it may be, and its standing there: smaller is better, compared in order. */
  contest: v.optional(v.string()),
  standing: v.array(v.number()),
  /** Absent once it has given way to newer ones. The entry stays, so that a worse game never passes for the best. */
  game: v.optional(v.object({ deal: DealSchema, log: PackedLogSchema, elapsed: Count })),
});
export type Kept = v.InferOutput<typeof KeptSchema>;
export const ReplaysSchema = v.array(KeptSchema);

/** In a route's `race`, it goes before the id of a kept replay. No code begins so. */
export const OWN_BEST = 'best-';

export const levelContest = (level: number): string => `level-${level}`;

const newestFirst = (a: Kept, b: Kept): number => b.endedAt - a.endedAt || (a.id < b.id ? -1 : 1);

/** Of equals, the earlier, as in the rankings. */
const bestFirst = (a: Kept, b: Kept): number => compareKeys(a.standing, b.standing) || newestFirst(b, a);

const bestOf = (all: Kept[], contest: string): Kept | undefined =>
  all.filter((kept) => kept.contest === contest).sort(bestFirst)[0];

/** The last game and the best of each contest, newest first. Where they outgrow their room, the oldest give way. */
export function mergeReplays(mine: Kept[] = [], theirs: Kept[]): Kept[] {
  const both = [...theirs, ...mine];
  const givenWay = both.filter(({ game }) => !game);
  const all = [...new Map([...both, ...givenWay].map((kept) => [kept.id, kept])).values()].sort(newestFirst);
  const isWanted = (kept: Kept, index: number): boolean =>
    index === 0 || (kept.contest !== undefined && bestOf(all, kept.contest) === kept);
  return withinRoom(all.filter(isWanted), REPLAY_CHARACTERS);
}

/** The first keep their games, for as long as those fit in so many characters. */
export function withinRoom(replays: Kept[], room: number): Kept[] {
  return replays.map(({ game, ...entry }) => {
    const size = game ? JSON.stringify(game).length : Infinity;
    if (size > room) return entry;
    room -= size;
    return { ...entry, game };
  });
}

/** One game's replays, as far as they can still be watched. */
export class KeptReplays {
  constructor(private readonly all: Kept[] = []) {}

  get last(): Kept | undefined {
    return this.watchable(this.all.toSorted(newestFirst)[0]);
  }

  bestOf(contest: string): Kept | undefined {
    return this.watchable(bestOf(this.all, contest));
  }

  has(id: string): boolean {
    return this.all.some((kept) => kept.id === id && kept.game);
  }

  replayOf(id: string): Replay | undefined {
    const game = this.all.find((kept) => kept.id === id)?.game;
    return game && { ...game, log: new MoveLog(game.log).entries };
  }

  private watchable(kept: Kept | undefined): Kept | undefined {
    return kept?.game && kept;
  }
}
