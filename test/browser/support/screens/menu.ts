/** The menu, its dialogs, and the set-ups.  */
export async function menuScreens({ player, open, click, dialog, look }) {
  const { page } = player;
  await look('menu');
  await dialog('rankings', '.menu .tools button', 0);
  await dialog('settings', '.menu .tools button', 2, async () => {
    await dialog('backup', '.settings .actions button', 0);
    await dialog('credits', '.settings .actions button', 1);
  });
  await dialog('help', '.menu .tools button', 3);
  await dialog('daily', '.daily-bar .summary');
  await dialog('modes of TriGame', '[data-game=trigame] .knob');
  await dialog('modes of Taquin', '[data-game=taquin] .knob');
  await dialog('modes of the maze', '[data-game=maze] .knob', 0, async () => {
    await click('.more');
    await look('all modes of the maze');
  });
  await open('taquin?board=2,1,3,0', 'menu');
  await page.locator('dialog.ask').waitFor();
  await look('a bad link');
  await player.key('Escape');

  for (const route of [
    'maze?mode=practice',
    'maze?mode=custom',
    'taquin?mode=custom',
    'taquin?mode=picture',
    'spot',
  ]) {
    await open(route, 'setup');
    await look(`set-up of ${route}`);
  }
  await open('anagram', 'setup');
  await click('.first');
  await look('set-up of anagram');
}
