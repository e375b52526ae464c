import type { GameDefinition } from '../core/GameDefinition';
import { problem } from '../core/Problem';
import type { Replay } from '../core/Replay';
import type { Rules } from '../core/Rules';
import { DamagedSave, type Save } from '../core/Save';
import { Session } from '../core/Session';

/** Someone's finished game, played again beside the player's. Its time only goes forward. */
export class Rival<Game extends Rules = Rules, Content = unknown> {
  private readonly session: Session<Game, Content>;
  private taken = 0;

  /** The replay has been through `finishedGame`. */
  constructor(
    private readonly definition: GameDefinition<Game, Content>,
    content: Content,
    readonly replay: Replay,
  ) {
    this.session = Session.startOf(definition, content, replay.deal);
  }

  /** As it stood after as long as the player has had. */
  at(player: Pick<Save, 'ticks' | 'elapsed'>): Game {
    const { session, replay } = this;
    while (!session.rules.outcome) {
      const entry = replay.log[this.taken];
      const wait = (entry?.[0] ?? replay.elapsed) - session.save.elapsed;
      const allowed = this.ticksAllowed(player);
      session.advance(Math.min(wait, allowed));
      if (wait > allowed || !entry) break;
      session.follow(entry[1]);
      this.taken++;
    }
    return session.rules;
  }

  private ticksAllowed(player: Pick<Save, 'ticks' | 'elapsed'>): number {
    const { save, rules } = this.session;
    if (!this.definition.rivalFollowsClock) return player.elapsed - save.elapsed;
    // Its own hesitations are passed over, since they cost it nothing.
    return rules.clockRuns ? player.ticks - save.ticks : Infinity;
  }
}

/** Works out a stranger's result from the moves. Throws a Problem unless they make one whole game. */
export function finishedGame<Game extends Rules, Content>(
  definition: GameDefinition<Game, Content>,
  content: Content,
  replay: Replay,
): Session<Game, Content> {
  try {
    const session = Session.replay(definition, content, replay);
    if (!session.rules.outcome) throw problem('raceUnfinished', {});
    return session;
  } catch (error) {
    throw error instanceof DamagedSave ? problem('raceNotAllowed', {}) : error;
  }
}
