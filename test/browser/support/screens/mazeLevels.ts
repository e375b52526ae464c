import { nearlyWon } from '../mazeLevels';

export async function mazeLevelScreens({ player, open, look }) {
  await open('maze?level=5', 'playing');
  await look('maze, a wide level with a long lesson');
  await open('maze?level=31', 'playing');
  await look('maze, a tall level');
  await open('', 'menu');
  await player.store(nearlyWon(6));
  await open('maze?level=6', 'playing');
  await player.key('left');
  await player.sees('results');
  await look('results of a level of the maze');
}
