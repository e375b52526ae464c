import { Random } from '../../src/logic/core/Random';
import { quickSolve } from '../../src/logic/taquin/solver';
import { KITS } from '../kits';
import { FINALE_MILLISECONDS } from './arcade';

/** Any but a hint, which would cost the ranking. */
function nextMove(tab, random) {
  const { anyMove, definition } = KITS[tab.now.game];
  const move = anyMove(tab.session.rules, random);
  return definition.isHelp?.(move) ? nextMove(tab, random) : move;
}

/** Passes any set-up, and makes one move that counts. */
export async function begin(tab) {
  if (tab.shown.setUp) await tab.do(tab.shown.setUp.start);
  const random = Random.stream('begin', 'moves');
  if (tab.session.rules.awaitsShuffle) await tab.move('shuffle');
  const logged = () => tab.session.replay.log.length;
  for (const before = logged(); logged() === before;) await tab.move(nextMove(tab, random));
  return tab.now;
}

/** Plays on until the game is over and its finale has begun. */
export async function end(tab) {
  const random = Random.stream('end', 'moves');
  const { session } = tab;
  if (session.rules.awaitsShuffle) await tab.move('shuffle');
  // Random moves would never solve a large Taquin.
  const { tiles, columns } = session.rules.state;
  for (const tile of tiles ? quickSolve(tiles, columns) : []) await tab.move(tile);
  while (!session.rules.outcome) {
    await tab.move(nextMove(tab, random));
    if (!session.rules.outcome) await tab.wait(500);
  }
  return tab.now;
}

/** Plays on to the results, and gives their model. */
export async function finish(tab) {
  await end(tab);
  await tab.wait(FINALE_MILLISECONDS);
  return tab.dialog('results');
}

export const keysOf = (tab, prefix) =>
  Object.keys(tab.browser.stored).filter((key) => key.startsWith(prefix));
