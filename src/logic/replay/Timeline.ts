import { TICKS_PER_SECOND } from '../core/Countdown';
import type { GameDefinition } from '../core/GameDefinition';
import type { LogEntry, Replay } from '../core/Replay';
import type { MoveOf, Rules } from '../core/Rules';
import { Session } from '../core/Session';
import { at } from '../helpers/at';
import { compareMoments, type Moment } from './Moment';

/** The most that a seek has to play from a checkpoint: so many entries, and so many of the rules' own ticks. */
const ENTRIES_APART = 32;
const TICKS_APART = 5 * TICKS_PER_SECOND;

/** A replay with checkpoints, which gives the game at any moment at once. It never changes: a `Playhead` moves along it. */
export class Timeline<Game extends Rules = Rules, Content = unknown> {
  readonly log: readonly LogEntry<MoveOf<Game>>[];
  readonly start: Moment = { time: 0, entries: 0 };
  readonly end: Moment;
  /** The game as it ended. It is shared, so only read it. */
  readonly final: Session<Game, Content>;
  private readonly checkpoints: (Moment & { session: Session<Game, Content> })[] = [];

  /** Plays the whole log once, and throws as `Session.replay` does. */
  constructor(
    definition: GameDefinition<Game, Content>,
    content: Content,
    readonly replay: Replay,
  ) {
    const { deal, log, elapsed } = replay;
    const session = Session.startOf(definition, content, deal);
    let [entries, ticksKept] = [0, 0];
    const keep = (): void => {
      this.checkpoints.push({ time: session.save.elapsed, entries, session: session.fork() });
      ticksKept = session.save.ticks;
    };
    const reach = (time: number): void => {
      while (session.rules.tick && session.rules.clockRuns) {
        const due = session.save.elapsed + Math.max(0, TICKS_APART - (session.save.ticks - ticksKept));
        if (due >= time) break;
        session.reach(due);
        keep();
      }
      session.reach(time);
    };
    keep();
    for (const [time, move] of log) {
      reach(time);
      session.follow(move);
      if (++entries % ENTRIES_APART === 0) keep();
    }
    reach(elapsed);
    this.log = log;
    this.end = { time: elapsed, entries };
    this.final = session;
  }

  /** Just after so many entries. */
  after(entries: number): Moment {
    return entries > 0 ? { time: at(this.log, entries - 1)[0], entries } : this.start;
  }

  /** The last instant before the entry with this index, or the end if there is none. */
  before(index: number): Moment {
    const entry = this.log[index];
    return entry ? { time: entry[0], entries: index } : this.end;
  }

  /** With every entry of that tick taken. A time outside the replay gives its nearer end. */
  atTime(ticks: number): Moment {
    const time = Math.max(0, Math.min(Math.floor(ticks), this.end.time));
    return { time, entries: this.log.findLastIndex(([made]) => made <= time) + 1 };
  }

  /** A new Session, which the caller may play on. */
  sessionAt(moment: Moment): Session<Game, Content> {
    const index = this.checkpoints.findLastIndex((each) => compareMoments(each, moment) <= 0);
    const checkpoint = at(this.checkpoints, index);
    const session = checkpoint.session.fork();
    for (const [time, move] of this.log.slice(checkpoint.entries, moment.entries)) {
      session.reach(time);
      session.follow(move);
    }
    session.reach(moment.time);
    return session;
  }
}
