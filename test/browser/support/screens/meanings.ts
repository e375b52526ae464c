import { words } from '../games';

export async function meaningsScreens({ player, open, dialog }) {
  await open('anagram?mode=relaxed&seed=meanings', 'playing');
  await player.page.keyboard.type(words().longestFamiliar((await player.snapshot()).board[0])[0]);
  await player.key('Enter');
  await dialog('meanings', '.buttons button', 0);
}
