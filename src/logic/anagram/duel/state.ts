import * as v from 'valibot';
import { CountdownSchema } from '../../core/Countdown';
import { RandomSchema } from '../../core/Random';
import { Count } from '../../core/schemas';
import { DuelLevelSchema } from './level';
import { Letter } from '../letters';
import { RackSchema } from './rack';

const Word = v.pipe(v.string(), v.regex(/^[A-Z]{0,9}$/));

/** A round in which a word is banked and bettered: a duel's or a daily's. */
export const BankingRoundSchema = v.object({
  rack: RackSchema,
  /** The tiles' ids, as they lie on the table and on the shelf. */
  order: v.array(Count),
  answer: v.array(Count),
  /** The letter that was typed for the blank in the answer. A blank that was tapped has none. */
  blankAs: v.nullable(Letter),
  banked: Word,
  /** How many non-words have been tried. */
  misses: v.optional(Count, 0),
  /** How many letters of the best word a hint has shown. */
  hinted: Count,
  /** The best common word. It is settled as soon as the rack is full. */
  best: Word,
  countdown: CountdownSchema,
  shuffles: RandomSchema,
});
export type BankingRound = v.InferOutput<typeof BankingRoundSchema>;

export function hasItsTiles({ rack: { letters }, order, answer }: BankingRound): boolean {
  const areTiles = (ids: number[]): boolean =>
    new Set(ids).size === ids.length && ids.every((id) => id < letters.length);
  return areTiles(order) && areTiles(answer) && order.length === letters.length;
}

const RoundSchema = v.pipe(
  v.object({
    ...BankingRoundSchema.entries,
    /** The letters to pick from, until the rack is full. */
    offer: Word,
    rivalWord: Word,
    /** The ticks left on the clock when the rival lays its word face down. */
    rivalAt: Count,
  }),
  v.check((round) => hasItsTiles(round)),
);
export type Round = v.InferOutput<typeof RoundSchema>;

const PlayedSchema = v.object({ word: Word, points: Count });
export type Played = v.InferOutput<typeof PlayedSchema>;

export const BankedResultSchema = v.object({ player: PlayedSchema, best: PlayedSchema });
export type BankedResult = v.InferOutput<typeof BankedResultSchema>;

const ResultSchema = v.object({ ...BankedResultSchema.entries, rival: PlayedSchema });
export type RoundResult = v.InferOutput<typeof ResultSchema>;

export const DuelSchema = v.pipe(
  v.object({
    kind: v.literal('duel'),
    seed: v.string(),
    level: DuelLevelSchema,
    /** False while the rival is being introduced. */
    begun: v.boolean(),
    /** Counted from 1. */
    round: v.pipe(Count, v.minValue(1)),
    current: RoundSchema,
    /** One for each round that has ended. */
    results: v.array(ResultSchema),
  }),
  v.check(
    ({ round, level, results }) =>
      round <= level.rounds.length && [round - 1, round].includes(results.length),
  ),
);
export type DuelState = v.InferOutput<typeof DuelSchema>;
