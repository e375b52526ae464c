import { winLevel } from '../levels';

/** The ways to kept replays, on the map and in the rankings. */
export async function keptScreens({ player, open, click, dialog }) {
  await open('taquin?level=1', 'playing');
  await winLevel(player);
  await player.until(async () => (await player.stored())['replays/taquin']);
  await open('taquin?mode=journey', 'setup');
  await dialog('best-games of the levels', '.map .tools button', 0);
  await click('.map > .actions .knob');
  await dialog('rankings with a replay', '.modes .actions .knob', 1);
  await player.key('Escape');
}
