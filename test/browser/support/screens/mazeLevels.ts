import { dealt } from '../../../kits';

/** The record of a level's save, in which one life is lost and the last coin lies to the hero's left. */
function nearlyWon(level) {
  const { save, rules } = dealt('maze', { mode: 'journey', seed: 'a', parameters: { level: String(level) } });
  const cells = [...rules.state.cells.replaceAll('C', ' ')].with(rules.maze.start - 1, 'C').join('');
  const state = { ...rules.state, cells, coinsEaten: rules.maze.coins - 1, lives: 2 };
  const data = { ...save, origin: { kind: 'level' }, state, log: undefined };
  return { 'level-save/maze': { version: 2, data } };
}

export async function mazeLevelScreens({ player, open, look }) {
  await open('maze?level=5', 'playing');
  await look('maze, a wide level with a long lesson');
  await open('', 'menu');
  await player.store({ 'journey/maze': { version: 2, data: { 31: { stars: 0, tries: ['a', 'b', 'c'] } } } });
  await player.reload('menu');
  await open('maze?level=31', 'playing');
  await look('maze, a tall level that can be skipped');
  await open('', 'menu');
  await player.store(nearlyWon(6));
  await open('maze?level=6', 'playing');
  await player.key('left');
  await player.sees('results');
  await look('results of a level of the maze');
  await player.key('Escape');
  await look('the final board of the maze');
}
