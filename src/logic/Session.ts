import * as v from 'valibot';
import type { Deal, EventOf, MoveOf, Refusal, Rules } from './Rules';
import { Count } from './schemas';

const UNDO_DEPTH = 200;

export const SaveSchema = v.object({
  deal: v.object({ mode: v.string(), seed: v.string(), parameters: v.record(v.string(), v.string()) }),
  /** The game's own schema checks these two, once its code has loaded. */
  state: v.unknown(),
  history: v.array(v.unknown()),
  ticks: Count,
  moved: v.boolean(),
  /** Dealt from a seed or a position that the player could have known. */
  given: v.boolean(),
  /** A hint or an undo was used. */
  helped: v.boolean(),
  /** The date, if this is a daily challenge. */
  daily: v.optional(v.string()),
});
export type Save = v.InferOutput<typeof SaveSchema>;

export const hasBegun = (save: Save): boolean => save.moved || save.ticks > 0;

export function newSave(deal: Deal, state: unknown, origin: Pick<Save, 'given' | 'daily'>): Save {
  return { deal, state, history: [], ticks: 0, moved: false, helped: false, ...origin };
}

/** A save that this release cannot play. */
export class DamagedSave extends Error {}

/** How a kind of game comes back from JSON. */
export interface Ruleset<Game extends Rules> {
  readonly schema: v.GenericSchema<unknown, Game['state']>;
  open(state: Game['state']): Game;
  canUndo?(rules: Game): boolean;
}

/** One game from deal to end. Resume, undo and the time used are written here, once, for every game. */
export class Session<Game extends Rules = Rules> {
  rules: Game;
  private readonly record: Save;

  /** Throws `DamagedSave` if the save does not fit the game's schema. */
  constructor(
    private readonly ruleset: Ruleset<Game>,
    save: Save,
  ) {
    const states = v.safeParse(v.array(ruleset.schema), [...save.history, save.state]);
    if (!states.success) throw new DamagedSave(states.issues[0].message);
    this.rules = ruleset.open(states.output.pop());
    this.record = { ...save, history: states.output };
  }

  /** A live view: copy it before keeping it. */
  get save(): Readonly<Save> {
    return { ...this.record, state: this.rules.state };
  }

  get canUndo(): boolean {
    return this.record.history.length > 0 && !this.rules.outcome;
  }

  play(move: MoveOf<Game>): EventOf<Game>[] | Refusal {
    const before = this.ruleset.canUndo?.(this.rules) ? structuredClone(this.rules.state) : undefined;
    const answer = this.rules.play(move);
    if ('refused' in answer) return answer;
    this.record.moved = true;
    if (before) this.record.history = [...this.record.history, before].slice(-UNDO_DEPTH);
    return answer;
  }

  /** Stops early if the clock does. */
  advance(ticks: number): EventOf<Game>[] {
    const events: unknown[] = [];
    for (let tick = 0; tick < ticks && this.rules.clockRuns; tick++) {
      this.record.ticks++;
      events.push(...(this.rules.tick?.() ?? []));
    }
    return events;
  }

  /** Takes back a move, but not the time spent on it. */
  undo(): void {
    if (!this.canUndo) return;
    this.rules = this.ruleset.open(this.record.history.pop());
    this.markHelped();
  }

  markHelped(): void {
    this.record.helped = true;
  }
}
