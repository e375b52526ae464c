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
