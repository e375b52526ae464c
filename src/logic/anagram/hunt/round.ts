// The state of one rack's play.
import * as v from 'valibot';
import { Random, RandomSchema } from '../../core/Random';
import { Count } from '../../core/schemas';
import { spell } from '../rounds';
import type { Words } from '../Words';
import { Letter } from '../letters';
import { isFair, RackFields, Word, type Rack } from './rack';

/** Bounded because a small rack may have no better order. */
const SHUFFLE_ATTEMPTS = 100;

const areDistinct = (items: unknown[]): boolean => new Set(items).size === items.length;

export const RoundSchema = v.pipe(
  v.object({
    rack: v.pipe(RackFields, v.check(isFair)),
    /** The tiles, clockwise from the top of the wheel. */
    order: v.array(Count),
    answer: v.array(Count),
    /** What the blank in the answer stands for. */
    named: v.nullable(Letter),
    found: v.array(Word),
    bonus: v.array(Word),
    /** A missing word is here once for each of its letters that shows. */
    hints: v.array(Word),
    /** Whether the hunt on this rack has ended, and its missed words show. */
    isClosed: v.boolean(),
    shuffles: RandomSchema,
  }),
  v.check(
    ({ rack, order, answer, found, bonus, hints }) =>
      order.length === rack.letters.length &&
      [...order, ...answer].every((tile) => tile < order.length) &&
      [order, answer, [...found, ...bonus]].every(areDistinct) &&
      [...found, ...hints].every((word) => rack.words.includes(word)),
  ),
);
export type RoundState = v.InferOutput<typeof RoundSchema>;

/** A new order that, read clockwise from any tile, gives away no longest word and spells nothing offensive. */
export function reordered(
  { rack, order, shuffles }: Pick<RoundState, 'rack' | 'order' | 'shuffles'>,
  words: Words,
): number[] {
  const random = new Random(shuffles);
  const longest = rack.words.filter((word) => word.length === order.length);
  for (let attempt = 0; attempt < SHUFFLE_ATTEMPTS; attempt++) {
    const next = random.shuffled(order);
    const twiceRound = spell(rack.letters, next).repeat(2);
    const telling = [...longest, spell(rack.letters, order)].some((word) => twiceRound.includes(word));
    if (!telling && !words.spellsOffence(twiceRound)) return next;
  }
  return random.shuffled(order);
}

export function roundOf(rack: Rack, { state: shuffles }: Random, words: Words): RoundState {
  const order = reordered({ rack, order: Array.from(rack.letters, (_, tile) => tile), shuffles }, words);
  return { rack, order, answer: [], named: null, found: [], bonus: [], hints: [], isClosed: false, shuffles };
}
