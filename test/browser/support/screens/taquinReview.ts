import { keptGame, WATCH } from '../taquinReplays';

/** An estimate has the longest heading and note. Two moves of a 5×5 are the quickest way to one. */
export async function taquinReviewScreens({ player, open, look }) {
  await open('', 'menu');
  const thereAndBack = (rules) => Array(2).fill(rules.tileThatSlides('up') ?? rules.tileThatSlides('down'));
  await player.store(keptGame({ mode: '5x5' }, thereAndBack));
  await player.reload('menu');
  await open(WATCH, 'review');
  await player.page.locator('.review:has(.estimate):not(:has(progress)) .track i').first().waitFor();
  await player.key('down');
  await look('an estimated slip at Taquin');
}
