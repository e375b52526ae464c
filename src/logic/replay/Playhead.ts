import type { Help } from '../core/Replay';
import type { EventOf, MoveOf, Rules } from '../core/Rules';
import type { Session } from '../core/Session';
import { compareMoments, type Moment } from './Moment';
import type { Timeline } from './Timeline';

/** One entry of the log or, without a `move`, one tick in which something happened. */
export interface Happening<Game extends Rules = Rules> {
  move?: MoveOf<Game> | Help;
  events: EventOf<Game>[];
}

/** A game that follows a Timeline: forward with its events, or by a jump to anywhere. */
export class Playhead<Game extends Rules = Rules, Content = unknown> {
  /** Another one after each `seek`. */
  session: Session<Game, Content>;

  constructor(
    private readonly timeline: Timeline<Game, Content>,
    public moment: Moment = timeline.start,
  ) {
    this.session = timeline.sessionAt(moment);
  }

  seek(moment: Moment): void {
    this.session = this.timeline.sessionAt(moment);
    this.moment = moment;
  }

  /** Does nothing for an earlier moment. While `hear` is called, `session` and `moment` are just after that happening. */
  playTo(goal: Moment, hear?: (happening: Happening<Game>) => void): void {
    if (compareMoments(goal, this.moment) <= 0) return;
    for (const [time, move] of this.timeline.log.slice(this.moment.entries, goal.entries)) {
      this.waitUntil(time, hear);
      const events = this.session.follow(move);
      this.moment = { time, entries: this.moment.entries + 1 };
      hear?.({ move, events });
    }
    this.waitUntil(goal.time, hear);
  }

  private waitUntil(goal: number, hear?: (happening: Happening<Game>) => void): void {
    const { session } = this;
    while (this.moment.time < goal) {
      const time = hear && session.rules.tick && session.rules.clockRuns ? this.moment.time + 1 : goal;
      const events = session.reach(time);
      this.moment = { time, entries: this.moment.entries };
      if (events.length > 0) hear?.({ events });
    }
  }
}
