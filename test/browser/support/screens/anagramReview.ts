export async function anagramReviewScreens({ player, open, click, look }) {
  await open('anagram?mode=relaxed&letters=NDRAEGXSI', 'playing');
  await player.page.keyboard.type('read');
  await player.key('Enter');
  await player.sees('results');
  await click('.results .knob:has(.lucide-chart-line)');
  await player.sees('review');
  await click('.racks [data-role=best]');
  await look('Anagram’s Review');
}
