import * as v from 'valibot';
import { isSame } from '../helpers/isSame';
import { MOST_STARS, STARS_WITH_HINT } from '../journey/stars';
import type { GameDefinition } from './GameDefinition';
import { Problem } from './Problem';
import { MoveLog, type Help, type Replay } from './Replay';
import type { EventOf, MoveOf, Refusal, Rules } from './Rules';
import { DamagedSave, type Save } from './Save';

const UNDO_DEPTH = 200;
const NOT_ALLOWED = 'The rules do not allow this log';

/** One game from deal to end. The log, undo, resume and the time used are written here, once, for every game. */
export class Session<Game extends Rules = Rules, Content = unknown> {
  rules: Game;
  /** The player's moves, undos and hints since it was dealt or resumed. */
  actions = 0;
  private readonly log: MoveLog | undefined;

  private constructor(
    private readonly definition: GameDefinition<Game, Content>,
    readonly content: Content,
    private readonly record: Save,
    private history: Game['state'][] = [],
  ) {
    this.rules = definition.open(record.state, content);
    this.log = record.log && new MoveLog(record.log);
  }

  /** Throws a Problem for a bad parameter. */
  static deal<Game extends Rules, Content>(
    definition: GameDefinition<Game, Content>,
    content: Content,
    { id, origin, deal }: Pick<Save, 'id' | 'origin' | 'deal'>,
  ): Session<Game, Content> {
    const start = { state: definition.deal(deal, content), log: MoveLog.empty(), ticks: 0, elapsed: 0 };
    return new Session(definition, content, { id, origin, deal, ...start, moved: false, helped: false });
  }

  /** The start of a game that is only followed or looked at, and never saved. */
  static startOf<Game extends Rules, Content>(
    definition: GameDefinition<Game, Content>,
    content: Content,
    deal: Save['deal'],
  ): Session<Game, Content> {
    return Session.deal(definition, content, { id: '', origin: { kind: 'link' }, deal });
  }

  /** Plays a log from its deal. Throws a Problem for a bad deal, and `DamagedSave` for a log that no game could give. */
  static replay<Game extends Rules, Content>(
    definition: GameDefinition<Game, Content>,
    content: Content,
    { deal, log, elapsed }: Replay,
  ): Session<Game, Content> {
    const session = Session.startOf(definition, content, deal);
    for (const [time, move] of log) {
      session.reach(time);
      session.follow(move);
    }
    session.reach(elapsed);
    return session;
  }

  /**
   * Opens the saved state, which unlike the log outlives a change to a speed or a word list.
   * Throws `DamagedSave` if it does not fit the game.
   */
  static resume<Game extends Rules, Content>(
    definition: GameDefinition<Game, Content>,
    content: Content,
    save: Save,
  ): Session<Game, Content> {
    const state = checked(definition.state, save.state);
    const open = (log: Save['log'], history: Game['state'][]): Session<Game, Content> =>
      new Session(definition, content, { ...save, state, log: structuredClone(log) }, history);
    if (!save.log) return open(undefined, checked(v.array(definition.state), save.history ?? []));
    if (!definition.canUndo) return open(save.log, []);

    // The states for undo are not stored, but made again. A log that leads elsewhere costs only itself.
    try {
      const replayed = Session.replay(definition, content, { ...save, log: new MoveLog(save.log).entries });
      if (isSame(replayed.rules.state, state)) return open(save.log, replayed.history);
    } catch (error) {
      if (!(error instanceof Problem || error instanceof DamagedSave)) throw error;
    }
    return open(undefined, []);
  }

  /** A live view: copy it before keeping it. */
  get save(): Readonly<Save> {
    return { ...this.record, state: this.rules.state, history: this.log ? undefined : this.history };
  }

  /** Undefined for a game whose save had no log. */
  get replay(): Replay | undefined {
    const { deal, elapsed } = this.record;
    return this.log && { deal, log: this.log.entries, elapsed };
  }

  get canUndo(): boolean {
    return this.history.length > 0 && !this.rules.outcome;
  }

  /** The state that an undo would bring back. */
  get earlier(): Readonly<Game['state']> | undefined {
    return this.history.at(-1);
  }

  /** In a level: the stars earned or, before its end, those still in reach. */
  get stars(): number | undefined {
    const { stars, outcome } = this.rules;
    if (stars === undefined) return undefined;
    return outcome === 'lost' ? 0 : Math.min(stars, this.record.hinted ? STARS_WITH_HINT : MOST_STARS);
  }

  get isForfeit(): boolean {
    return this.definition.isForfeit?.(this.rules) ?? false;
  }

  play(move: MoveOf<Game>): EventOf<Game>[] | Refusal {
    const before = this.definition.canUndo?.(this.rules) ? structuredClone(this.rules.state) : undefined;
    const answer = this.rules.play(move);
    if ('refused' in answer) return answer;
    this.actions++;
    this.record.moved = true;
    if (this.definition.isHelp?.(move)) this.noteHelp('hint');
    this.log?.add(this.record.elapsed, move);
    if (before) this.history = [...this.history, before].slice(-UNDO_DEPTH);
    return answer;
  }

  /** Takes an entry of a log. Throws `DamagedSave` if the rules do not allow it. */
  follow(move: unknown): EventOf<Game>[] {
    const { definition } = this;
    if (move === 'undo' || move === 'hint') {
      if (move === 'undo' ? this.undo() : this.takeHint()) return [];
    } else {
      const answer = this.play(checked(definition.moveOf?.(this.rules) ?? definition.move, move));
      if (!('refused' in answer)) return answer;
    }
    throw new DamagedSave(NOT_ALLOWED);
  }

  /** Lets time pass up to that of a log's entry. Throws `DamagedSave` if the game is past it, or ends before. */
  reach(time: number): EventOf<Game>[] {
    const events = this.advance(time - this.record.elapsed);
    if (this.record.elapsed !== time) throw new DamagedSave(NOT_ALLOWED);
    return events;
  }

  /** The same game so far, to go on by itself. */
  fork(): Session<Game, Content> {
    const record = structuredClone({ ...this.record, state: this.rules.state });
    const fork = new Session(this.definition, this.content, record, [...this.history]);
    fork.actions = this.actions;
    return fork;
  }

  /** Lets unpaused time pass. The rules hear of it only while their clock runs, and none passes after the end. */
  advance(ticks: number): EventOf<Game>[] {
    const { rules, record } = this;
    const events: unknown[] = [];
    // Time cannot change rules that have no `tick`, so for them it passes in one step.
    let counted = !rules.tick && rules.clockRuns ? Math.max(0, ticks) : 0;
    for (; counted < ticks && rules.clockRuns; counted++) events.push(...(rules.tick?.() ?? []));
    record.ticks += counted;
    record.elapsed += rules.outcome ? counted : Math.max(0, ticks);
    return events;
  }

  /** Takes back a move, but not the time spent on it. Returns whether there was one. */
  undo(): boolean {
    if (!this.canUndo) return false;
    // A copy, because a fork shares the earlier states.
    this.rules = this.definition.open(structuredClone(this.history.pop()), this.content);
    return this.logHelp('undo');
  }

  /** Notes a hint that is no move, such as a solver's. Returns false once the game is over. */
  takeHint(): boolean {
    return !this.rules.outcome && this.logHelp('hint');
  }

  private logHelp(help: Help): true {
    this.actions++;
    this.noteHelp(help);
    this.log?.add(this.record.elapsed, help);
    return true;
  }

  private noteHelp(help: Help): void {
    this.record.helped = true;
    if (help === 'hint' && this.rules.stars !== undefined) this.record.hinted = true;
  }
}

function checked<Value>(schema: v.GenericSchema<unknown, Value>, data: unknown): Value {
  const parsed = v.safeParse(schema, data);
  if (!parsed.success) throw new DamagedSave(parsed.issues[0].message);
  return parsed.output;
}
