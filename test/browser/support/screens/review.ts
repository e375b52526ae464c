export async function reviewScreens({ player, open, click, look }) {
  await open('taquin?mode=3x3&board=1,2,3,4,5,6,0,7,8', 'playing');
  // With a slip, so that there is a mark and a note.
  for (const direction of ['left', 'right', 'left', 'left']) await player.key(direction);
  await player.sees('results');
  await click('.results .knob:has(.lucide-chart-line)');
  await player.sees('review');
  await player.page.locator('.review .track i').waitFor();
  await player.key('down');
  await look('a Review');
  await click('.review .main');
  await player.sees('playing');
  await player.key('left');
  await player.sees('results');
  await look('results of a try');
  await player.key('Escape');
}
