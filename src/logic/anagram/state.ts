import * as v from 'valibot';
import { CountdownSchema } from '../core/Countdown';
import { RandomSchema } from '../core/Random';
import { Count } from '../core/schemas';

export const RACK_SIZE = 9;
export const ROUNDS = 5;

const NineLetters = v.pipe(v.string(), v.regex(/^[A-Z]{9}$/));
const TileIds = v.pipe(
  v.array(v.pipe(Count, v.maxValue(RACK_SIZE - 1))),
  v.check((ids) => new Set(ids).size === ids.length),
);

const RoundSchema = v.object({
  /** A tile's id is its index here. */
  letters: NineLetters,
  rack: v.pipe(TileIds, v.length(RACK_SIZE)),
  answer: TileIds,
  /** The scrambled word of round 5; otherwise null. */
  word: v.nullable(NineLetters),
  /** Null in `relaxed`. */
  countdown: v.nullable(CountdownSchema),
  shuffles: RandomSchema,
});
export type RoundState = v.InferOutput<typeof RoundSchema>;

const ScoreSchema = v.object({
  /** `tooShort` is a real word of fewer than nine letters in round 5. */
  verdict: v.picklist(['valid', 'invalid', 'empty', 'tooShort']),
  points: Count,
  /** The most that the rack could have scored. */
  best: Count,
});
export type RoundScore = v.InferOutput<typeof ScoreSchema>;
export type Verdict = RoundScore['verdict'];

export const AnagramSchema = v.pipe(
  v.object({
    seed: v.string(),
    rounds: v.picklist([1, ROUNDS]),
    /** Counted from 1. */
    round: v.pipe(Count, v.minValue(1)),
    current: RoundSchema,
    /** One for each round submitted. */
    scores: v.array(ScoreSchema),
    longestWord: v.pipe(v.string(), v.regex(/^[A-Z]{0,9}$/)),
  }),
  v.check(({ round, rounds, scores }) => round <= rounds && [round - 1, round].includes(scores.length)),
);
export type AnagramState = v.InferOutput<typeof AnagramSchema>;
