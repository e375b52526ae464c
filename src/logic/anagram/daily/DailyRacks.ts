import * as v from 'valibot';
import { Countdown } from '../../core/Countdown';
import { Random } from '../../core/Random';
import type { Outcome } from '../../core/Rules';
import { between, Count } from '../../core/schemas';
import { at } from '../../helpers/at';
import { BankingGame } from '../duel/BankingGame';
import {
  BankedResultSchema,
  BankingRoundSchema,
  hasItsTiles,
  type BankedResult,
  type BankingRound,
} from '../duel/state';
import { laidOut } from '../duel/tiles';
import { MarksSchema } from '../hunt/level';

const Letters = v.pipe(v.string(), v.regex(/^[A-Z]{7,9}$/));

const ProgrammeSchema = v.object({
  /** Each is its key word, scrambled. */
  racks: v.array(v.object({ letters: Letters, word: Letters })),
  /** For each rack. */
  seconds: between(10, 120),
  /** The points for one, two and three stars. */
  marks: MarksSchema,
});
/** What a date deals. */
export type Programme = v.InferOutput<typeof ProgrammeSchema>;

export const DailyRacksSchema = v.pipe(
  v.object({
    kind: v.literal('daily'),
    seed: v.string(),
    programme: ProgrammeSchema,
    /** False while the racks lie face down. */
    begun: v.boolean(),
    /** Counted from 1. */
    round: v.pipe(Count, v.minValue(1)),
    current: v.pipe(BankingRoundSchema, v.check(hasItsTiles)),
    /** One for each round that has ended. */
    results: v.array(BankedResultSchema),
  }),
  v.check(
    ({ round, programme, results }) =>
      round <= programme.racks.length && [round - 1, round].includes(results.length),
  ),
);
type DailyState = v.InferOutput<typeof DailyRacksSchema>;

function roundAt({ seed, programme, round }: Pick<DailyState, 'seed' | 'programme' | 'round'>): BankingRound {
  const { letters, word } = at(programme.racks, round - 1);
  const shuffles = Random.stream(seed, `daily shuffles ${round}`);
  return laidOut({ letters }, word, Countdown.of(programme.seconds), shuffles);
}

/** The daily: a few racks, each with a word that uses every tile. Each letter of a banked word is a point. */
export class DailyRacks extends BankingGame<DailyState> {
  static deal(seed: string, programme: Programme): DailyState {
    const place = { seed, programme, round: 1 };
    return { kind: 'daily', ...place, begun: false, current: roundAt(place), results: [] };
  }

  /** The score for using every tile. */
  get most(): number {
    return this.tilesFrom(0);
  }

  /** Counts each rack to come as if every tile were used. */
  get stars(): number {
    const { programme, results } = this.state;
    return programme.marks.filter((mark) => this.score + this.tilesFrom(results.length) >= mark).length;
  }

  get outcome(): Outcome | undefined {
    const { programme, results } = this.state;
    if (results.length < programme.racks.length) return undefined;
    return this.stars > 0 ? 'won' : 'lost';
  }

  protected dealRound(): BankingRound {
    return roundAt(this.state);
  }

  protected resultOf(own: BankedResult): BankedResult {
    return own;
  }

  private tilesFrom(rack: number): number {
    return this.state.programme.racks.slice(rack).reduce((sum, { letters }) => sum + letters.length, 0);
  }
}
