import { idle } from '../../../logic/maze/recorded';
import { watchMaze } from '../mazeReplays';

export async function mazeReviewScreens({ player, open, look }) {
  await open('', 'menu');
  await watchMaze(player, idle({ mode: 'journey', seed: 'a', parameters: { level: '8' } }));
  await player.key('down');
  await look('maze, the review of a catch');
}
