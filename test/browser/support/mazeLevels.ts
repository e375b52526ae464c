import { dealt } from '../../kits';
import { timedSolution } from '../../logic/maze/solve';

const dealtLevel = (level) =>
  dealt('maze', { mode: 'journey', seed: 'a', parameters: { level: String(level) } });

/** From its start, with three stars. The page's clock must be installed: it is held between the keys. */
export async function winMazeLevel(player) {
  const { clock } = player.page;
  const steps = timedSolution(dealtLevel((await player.snapshot()).level).rules.state);
  await clock.pauseAt((await player.page.evaluate('Date.now()')) + 60_000);
  for (const step of steps) await (step.wait ? player.pass(step.wait) : player.steer(step));
  await clock.resume();
}

/** The record of a level's save, in which one life is lost and the last coin lies to the hero's left. */
export function nearlyWon(level) {
  const { save, rules } = dealtLevel(level);
  const cells = [...rules.state.cells.replaceAll('C', ' ')].with(rules.maze.start - 1, 'C').join('');
  const state = { ...rules.state, cells, coinsEaten: rules.maze.coins - 1, lives: 2 };
  const data = { ...save, origin: { kind: 'level' }, state, log: undefined };
  return { 'level-save/maze': { version: 2, data } };
}
