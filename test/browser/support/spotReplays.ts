/** Opens a finished game as a kept replay, which starts to play. The page must have been opened before. */
export async function watchSpot(player, { save: { deal, log, elapsed } }) {
  const id = `${deal.mode}${elapsed}`;
  const data = [{ id, endedAt: 1, standing: [], game: { deal, log, elapsed } }];
  await player.store({ 'replays/spot': { version: 2, writtenAt: 1, data } });
  const language = await player.page.evaluate('document.documentElement.lang');
  await player.page.goto(`${player.address}#/spot?watch=${id}&lang=${language}`);
  return player.sees('review');
}
