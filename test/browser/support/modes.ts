import { KITS } from '../../kits';

/** A mode's button in the open Modes sheet, which may have to be fetched from under More. */
export async function rowOfMode(player, mode) {
  const sheet = player.page.locator('dialog.modes');
  await sheet.waitFor();
  const row = sheet.locator(`[data-mode="${mode}"]`);
  if ((await row.count()) === 0) await player.click(sheet.locator('.more'));
  return row;
}

/** From the menu into a game's first mode. A new player's arch leads to the Journey, where there is one. */
export async function openClassic(player, id) {
  const { about, hasJourney, modes } = KITS[id];
  if (!hasJourney) return player.press(`Play: ${about.en.title}`);
  await player.press(`Modes: ${about.en.title}`);
  return player.click(await rowOfMode(player, modes[0].id));
}
