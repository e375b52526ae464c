/** Opens a game as a kept replay, and pauses it once its Review is complete. The page must have been opened before. */
export async function watchMaze(player, { save: { deal, log, elapsed } }) {
  const { page } = player;
  const data = [{ id: deal.mode, endedAt: 1, standing: [], game: { deal, log, elapsed } }];
  await player.store({ 'replays/maze': { version: 2, data } });
  const language = await page.evaluate('document.documentElement.lang');
  await page.goto(`${player.address}#/maze?watch=${deal.mode}&lang=${language}`);
  await player.sees('review');
  await page.locator('.review progress').waitFor({ state: 'detached' });
  await scrubTo(player, 0);
}

/** Resolves once that moment has been drawn. */
export const scrubTo = ({ page }, ticks) =>
  page.evaluate(`new Promise((resolve) => {
    const slider = document.querySelector('.review input');
    slider.value = ${ticks};
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    requestAnimationFrame(() => requestAnimationFrame(resolve));
  })`);
