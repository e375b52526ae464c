import * as v from 'valibot';
import { Count } from '../../core/schemas';

export const ENDED_KEPT = 200;

export const EndedSchema = v.record(v.string(), Count);
type Numbered = v.InferOutput<typeof EndedSchema>;

function latestOf(entries: [id: string, number: number][]): Numbered {
  const inTurn = entries.sort(([a, one], [b, other]) => one - other || (a < b ? -1 : 1));
  return Object.fromEntries(inTurn.slice(-ENDED_KEPT));
}

/**
 * The ids of the games that were finished or given up lately, on any device, so that no other brings one back.
 * They are numbered in turn, because devices' clocks can be far apart.
 */
export class EndedGames {
  /** Whether some have come and gone from the cloud's list since this device last saw it. */
  readonly hasGap: boolean;
  private readonly numbers: Map<string, number>;

  constructor(mine: Numbered, theirs: Numbered) {
    // A damaged list could be of any length.
    const listed = latestOf(Object.entries(theirs));
    const numbers = Object.values(listed);
    this.hasGap = numbers.length >= ENDED_KEPT && Math.min(...numbers) > Math.max(0, ...Object.values(mine));
    this.numbers = new Map([...Object.entries(mine), ...Object.entries(listed)]);
  }

  has(id: string): boolean {
    return this.numbers.has(id);
  }

  add(id: string): void {
    if (!this.has(id)) this.numbers.set(id, Math.max(0, ...this.numbers.values()) + 1);
  }

  get latest(): Numbered {
    return latestOf([...this.numbers]);
  }
}
