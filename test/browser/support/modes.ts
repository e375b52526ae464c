/** A mode's button in the open Modes sheet, which may have to be fetched from under More. */
export async function rowOfMode(player, mode) {
  const sheet = player.page.locator('dialog.modes');
  await sheet.waitFor();
  const row = sheet.locator(`[data-mode="${mode}"]`);
  if ((await row.count()) === 0) await player.click(sheet.locator('.more'));
  return row;
}
