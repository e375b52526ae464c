import { askedIn } from '../hunts';

export async function huntScreens({ player, open, click, look }) {
  const enter = async (word) => {
    await player.page.keyboard.type(word);
    await player.key('Enter');
  };
  await open('anagram?level=39&seed=a', 'playing');
  await look('a hunt with every kind of tile');
  await player.page.keyboard.type('VIN');
  await player.page.locator('.board .cell', { hasText: '?' }).first().dispatchEvent('click');
  await player.key('Enter');
  await player.page.locator('dialog.name-blank').waitFor();
  await look('naming the blank');
  await click('.alphabet button', 4);

  await open('anagram?mode=hunt&seed=a', 'playing');
  await enter(askedIn(await player.snapshot()).at(-1));
  await click('.buttons button', 4);
  await look('the timed hunt, between racks');
  await click('.buttons .main');
  await look('the timed hunt');
}
