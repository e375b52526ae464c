// A finished game as the code of a `race` link. docs/races.md has the format.
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { GameSpec } from '../catalogue/GameSpec';
import { TICKS_PER_SECOND } from '../core/Countdown';
import type { Deal } from '../core/Deal';
import { problem } from '../core/Problem';
import type { LogEntry, Replay } from '../core/Replay';
import { OUTCOMES } from '../core/Rules';
import { between, Count } from '../core/schemas';
import { at } from '../helpers/at';
import { inflateAtMost } from '../helpers/inflateAtMost';
import { MOST_STARS } from '../journey/stars';
import { cleanName } from '../records/names';
import { isDealOf } from './isDealOf';
import { seal, unseal } from './envelope';
import { readVarints, writeVarints } from './varints';

/** Leaves a hundred characters for the address, within a link of 2,000. */
const LONGEST_WITH_MOVES = 1900;
/** These bound the time and the memory that checking a stranger's code can take. */
export const LIMITS = { minutes: 60, moves: 3000, bytes: 32_768 };

const ClaimSchema = v.object({
  outcome: v.picklist(OUTCOMES),
  score: Count,
  ticks: Count,
  stars: v.optional(between(0, MOST_STARS)),
  helped: v.optional(v.boolean()),
});

export type Claim = v.InferOutput<typeof ClaimSchema>;

/** It has either a `replay`, whose result has yet to be worked out, or a result that is only `claimed`. */
export interface Challenge {
  /** Blank where the sender gave none. */
  name: string;
  deal: Deal;
  replay?: Replay | undefined;
  claimed?: Claim;
  /** In a link that is sent back: the result that its sender raced against. */
  answered?: Claim | undefined;
}

/** The name, the deal's four parts, either each different move once or the claim, and any result that it answers. */
const HeadingSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.strictTuple([
    v.string(),
    v.string(),
    v.string(),
    v.record(v.string(), v.string()),
    v.picklist([0, 1]),
    v.union([v.array(v.unknown()), ClaimSchema]),
    v.optional(ClaimSchema),
  ]),
);
/** No JSON text holds this byte. */
const END_OF_HEADING = 0;

const isWithinLimits = (moves: number, elapsed: number): boolean =>
  moves <= LIMITS.moves && elapsed <= LIMITS.minutes * 60 * TICKS_PER_SECOND;

/** Like numbers go together, which deflates best: every wait, the last one to the end, and then every move's index. */
function packed({ log, elapsed }: Replay): { moves: unknown[]; numbers: number[] } {
  const written = log.map(([, move]) => JSON.stringify(move));
  const different = [...new Set(written)].sort();
  const times = [...log.map(([time]) => time), elapsed];
  const waits = times.map((time, index) => time - (times[index - 1] ?? 0));
  return {
    moves: different.map((move): unknown => JSON.parse(move)),
    numbers: [...waits, ...written.map((move) => different.indexOf(move))],
  };
}

function unpacked(deal: Deal, moves: unknown[], numbers: number[]): Replay {
  const count = (numbers.length - 1) / 2;
  const [waits, indices] = [numbers.slice(0, count + 1), numbers.slice(count + 1)];
  const elapsed = waits.reduce((sum, wait) => sum + wait, 0);
  if (!isWithinLimits(count, elapsed)) throw problem('raceHuge', LIMITS);
  if (!Number.isInteger(count) || !indices.every((index) => index < moves.length))
    throw problem('raceAltered', {});
  let time = 0;
  return {
    deal,
    elapsed,
    log: indices.map((move, index): LogEntry => [(time += at(waits, index)), moves[move]]),
  };
}

function bytesOf({ name, deal, replay, claimed, answered }: Challenge): Uint8Array {
  const { moves, numbers = [] } = replay ? packed(replay) : {};
  const heading = [
    cleanName(name),
    deal.mode,
    deal.seed,
    deal.parameters,
    Number(deal.atOnce),
    moves ?? claimed,
    ...(answered ? [answered] : []),
  ];
  return Uint8Array.from([...strToU8(JSON.stringify(heading)), END_OF_HEADING, ...writeVarints(numbers)]);
}

/** Whatever it is given, with no regard to the limits. */
export const codeOf = (game: GameSpec, challenge: Challenge): string =>
  seal(game.id, deflateSync(bytesOf(challenge), { level: 9 }));

/** A game that has no log, or too long a one, sends what is `claimed` in its place. */
export function encodeChallenge(
  game: GameSpec,
  { claimed, ...whole }: Challenge & Required<Pick<Challenge, 'claimed'>>,
): { code: string; hasMoves: boolean } {
  const { name, deal, replay, answered } = whole;
  const fits =
    replay && isWithinLimits(replay.log.length, replay.elapsed) && bytesOf(whole).length <= LIMITS.bytes;
  const code = fits && codeOf(game, whole);
  if (code && code.length <= LONGEST_WITH_MOVES) return { code, hasMoves: true };
  return { code: codeOf(game, { name, deal, claimed, answered }), hasMoves: false };
}

function inflated(bytes: Uint8Array): Uint8Array {
  let whole: Uint8Array | undefined;
  try {
    whole = inflateAtMost(LIMITS.bytes, bytes);
  } catch {
    throw problem('raceAltered', {});
  }
  if (!whole) throw problem('raceHuge', LIMITS);
  return whole;
}

/** Throws a Problem that names the cause. Whether the rules allow the moves is for `Session.replay` to say. */
export function decodeChallenge(game: GameSpec, code: string): Challenge {
  const bytes = inflated(unseal(game.id, code));
  const end = bytes.indexOf(END_OF_HEADING);
  const heading = v.safeParse(HeadingSchema, strFromU8(bytes.subarray(0, Math.max(0, end))));
  if (!heading.success) throw problem('raceAltered', {});
  const [name, mode, seed, parameters, atOnce, last, answered] = heading.output;
  const deal = { mode, seed, parameters, atOnce: atOnce === 1 };
  if (!isDealOf(game, deal)) throw problem('raceNewer', {});
  const rest = Array.isArray(last)
    ? { replay: unpacked(deal, last, readVarints(bytes.subarray(end + 1))) }
    : { claimed: last };
  return { name: cleanName(name), deal, ...rest, ...(answered && { answered }) };
}
