import * as v from 'valibot';
import type { Deal } from './Deal';

/** What a player can do in any game, besides its own moves. */
export type Help = 'undo' | 'hint';

/** The time is in unpaused ticks since the deal, which pass even while the game's own clock stands still. */
export type LogEntry<Move = unknown> = [time: number, move: Move | Help];

/** A whole game: `Session.replay` turns it into the same state. */
export interface Replay<Move = unknown> {
  deal: Deal;
  log: LogEntry<Move>[];
  /** The time that it has reached, since a clock or a chaser can end a game after its last move. */
  elapsed: number;
}

/** The ticks since the entry before, in base 36, and then its move's index, in base 26 with A for 0. */
const ENTRY = /([\da-z]{1,10})([A-Z]{1,4})/g;
const [DIGITS, CAPITALS] = ['0123456789abcdefghijklmnop', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

const respelled = (word: string, from: string, to: string): string =>
  word.replace(/./g, (character) => to.charAt(from.indexOf(character)));

const stepsIn = (entries: string): [wait: number, index: number][] =>
  Array.from(entries.matchAll(ENTRY), ([, wait = '', index = '']) => [
    parseInt(wait, 36),
    parseInt(respelled(index, CAPITALS, DIGITS), 26),
  ]);

/** A log as it is stored, in about three bytes an entry, because a save is written at every move. */
export const PackedLogSchema = v.pipe(
  v.object({
    /** Each different move, once. */
    moves: v.array(v.unknown()),
    /** Such as `3cA2iB`: the first move after 120 ticks, and the second 90 ticks later. */
    entries: v.string(),
  }),
  v.check(
    ({ moves, entries }) =>
      entries.replace(ENTRY, '') === '' && stepsIn(entries).every(([, index]) => index < moves.length),
  ),
);
type PackedLog = v.InferOutput<typeof PackedLogSchema>;

/** Reads and extends a packed log, which it changes in place. */
export class MoveLog {
  private readonly indexOf: Map<string, number>;
  /** Worked out when it is first needed, since that reads the whole log. */
  private lastTime: number | undefined;

  constructor(private readonly packed: PackedLog) {
    this.indexOf = new Map(packed.moves.map((move, index) => [JSON.stringify(move), index]));
  }

  static empty(): PackedLog {
    return { moves: [], entries: '' };
  }

  get entries(): LogEntry[] {
    const { moves, entries } = this.packed;
    let time = 0;
    return stepsIn(entries).map(([wait, index]) => [(time += wait), moves[index]]);
  }

  add(time: number, move: unknown): void {
    this.lastTime ??= this.entries.at(-1)?.[0] ?? 0;
    const text = JSON.stringify(move);
    const index = this.indexOf.get(text) ?? this.packed.moves.push(JSON.parse(text)) - 1;
    this.indexOf.set(text, index);
    this.packed.entries +=
      Math.max(0, time - this.lastTime).toString(36) + respelled(index.toString(26), DIGITS, CAPITALS);
    this.lastTime = time;
  }
}
