import { storeDays } from '../days';

/** A challenge's card and results, the finale and the calendar. The menu's walk has the day's list. */
export async function dailyScreens({ player, open, click, dialog, look }) {
  const { page } = player;
  await open('spot?daily=2026-12-01', 'paused');
  await look('a daily’s card');
  await open('taquin?daily=2026-12-01', 'playing');
  await click('.buttons button', -1);
  await click('.ask .actions button', 1);
  await player.key('Enter');
  await player.sees('results');
  await look('results of a daily');

  await open('', 'menu');
  const today = await page.evaluate('new Date().toLocaleDateString("sv")');
  const key = `daily/${today.slice(0, 7)}`;
  const before = (await player.stored())[key] ?? { version: 2, data: {} };
  await storeDays(player, { [today]: { anagram: 3, spot: 2, trigame: 0, maze: 3, taquin: 3 } });
  await dialog('daily finale', '.daily-bar .knob', 0, () => dialog('calendar', '.daily .knob', 0));
  await player.store({ [key]: before });
}
