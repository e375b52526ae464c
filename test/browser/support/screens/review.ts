import { solutionOf, winLevel } from '../levels';

export async function reviewScreens({ player, open, click, look }) {
  await open('taquin?level=1', 'playing');
  const [first, ...rest] = solutionOf(await player.snapshot());
  // A slip, so that there is a mark and a note.
  await player.key(first);
  await player.key({ up: 'down', down: 'up', left: 'right', right: 'left' }[first]);
  await winLevel(player);
  await click('.results .knob:has(.lucide-chart-line)');
  await player.sees('review');
  await player.page.locator('.review .track i').waitFor();
  await player.key('down');
  await look('a Review');
  await click('.review .main');
  await player.sees('playing');
  for (const direction of rest) await player.key(direction);
  await player.sees('results');
  await look('results of a try');
  await player.key('Escape');
}
