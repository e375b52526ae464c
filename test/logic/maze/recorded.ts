import { Random } from '../../../src/logic/core/Random';
import { mazePlayer } from '../../../tools/bench/mazePlayer';
import { dealt } from '../../kits';

/** A session played by the fallible player, who waits half a second before each life. */
export function recorded(deal, seconds = 240, seed = 'recorded') {
  const session = dealt('maze', deal);
  const player = mazePlayer(Random.stream(seed, deal.seed), { errs: true });
  while (!session.rules.outcome && session.save.ticks < seconds * 60) {
    if (session.rules.phase === 'ready') {
      session.advance(30);
      session.play('left');
    }
    const key = player(session.rules);
    if (key) session.play(key);
    session.advance(1);
  }
  return session;
}

/** Flies left to a wall, and waits there to be caught. */
export function idle(deal) {
  const session = dealt('maze', deal);
  while (!session.rules.outcome) {
    session.play('left');
    session.advance(100);
  }
  return session;
}
