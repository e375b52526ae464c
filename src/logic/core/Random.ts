import * as v from 'valibot';
import { at } from '../helpers/at';

const Word = v.pipe(v.number(), v.integer());
export const RandomSchema = v.strictTuple([Word, Word, Word, Word]);
export type RandomState = v.InferOutput<typeof RandomSchema>;

/**
 * The sfc32 generator, in 32-bit integers only so that every browser agrees.
 * It advances its state in place, so a game that holds the state saves the generator with it.
 */
export class Random {
  constructor(readonly state: RandomState) {}

  /** An independent stream for each purpose, so that drawing from one never changes another. */
  static stream(seed: string, purpose: string): Random {
    const random = new Random([0x243f6a88, 0x13198a2e, 0x299f31d0, 1]);
    const key = `${purpose}:${seed}`;
    for (let index = 0; index < key.length; index++) {
      random.state[0] ^= Math.imul(key.charCodeAt(index) + 1, 0x9e3779b1);
      random.nextWord();
    }
    for (let round = 0; round < 12; round++) random.nextWord();
    return random;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return this.nextWord() / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }

  pick<Item>(items: ArrayLike<Item>): Item {
    return at(items, this.below(items.length));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [at(result, other), at(result, last)];
    }
    return result;
  }

  private nextWord(): number {
    const [a, b, c, counter] = this.state;
    const word = (a + b + counter) | 0;
    this.state[0] = b ^ (b >>> 9);
    this.state[1] = (c + (c << 3)) | 0;
    this.state[2] = (((c << 21) | (c >>> 11)) + word) | 0;
    this.state[3] = (counter + 1) | 0;
    return word >>> 0;
  }
}
