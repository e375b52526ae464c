import { bestWordFor } from '../duels';

export async function duelScreens({ player, open, click, look }) {
  const goOn = () => click('.buttons .main');
  await open('anagram?level=36&seed=a', 'playing');
  await look('a rival’s poster');
  await goOn();
  for (let round = 1; round <= 3; round++) {
    if (round === 1) await look('picking a rack');
    for (let pick = 0; pick < 3; pick++) await player.key((await player.snapshot()).board[0][0]);
    await player.page.keyboard.type(bestWordFor(await player.snapshot()));
    await goOn();
    // A word of every tile has ended the round by itself.
    if (await player.page.locator('.buttons .main .lucide-flag').count()) await goOn();
    if (round === 1) await look('a duel’s reveal');
    if (round < 3) await goOn();
  }
  await player.sees('results');
  await look('a duel’s results');

  // Last, because its clock runs while it is looked at.
  await open('anagram?level=28&seed=a', 'playing');
  await goOn();
  await look('a duel’s rack');
}
