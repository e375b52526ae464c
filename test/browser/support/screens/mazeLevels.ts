import { nearlyWon } from '../mazeLevels';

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
