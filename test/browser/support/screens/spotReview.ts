import { finds, scripted } from '../../../logic/spot/scripted';
import { watchSpot } from '../spotReplays';

export async function spotReviewScreens({ player, open, click, look }) {
  await open('', 'menu');
  await watchSpot(
    player,
    scripted([...finds(3, 9), 'next', 9, 'wrong', 9, 'find', 9, 'giveUp'], { mode: 'marathon' }),
  );
  await click('.spot-finds button', 0);
  // Or the cloth could come down between the reading of its words and the screenshot.
  await player.page.evaluate(
    'new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))',
  );
  await player.until(() =>
    player.page.evaluate('!window.canvasText?.().some(({ words }) => words.endsWith("…"))'),
  );
  await look('spot, the review of a marathon');
}
