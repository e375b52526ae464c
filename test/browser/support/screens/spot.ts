import { winLevel } from '../levels';

export async function spotScreens({ player, open, click, dialog, look }) {
  await open('spot?level=23', 'playing');
  await look('spot, a level');
  await winLevel(player);
  await look('results of a level of spot');
  await open('spot?mode=journey', 'setup');
  await look('spot, the map with its album');
  await open('spot?level=33', 'playing');
  await look('spot, a turning picture');
  await open('spot?mode=marathon&seed=picture', 'playing');
  await look('spot, marathon');
  // Ended, so that nothing is left to resume in the set-up's place.
  await click('.buttons button', 2);
  await open('spot?mode=classic', 'setup');
  await dialog('album', '.pick-category .actions button', 0);
}
