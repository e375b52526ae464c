import { playedOut, raceAgainst, routeOf } from '../../../races';

export async function raceScreens({ player, open, click, look }) {
  // A level has stars too, which makes each of these as full as it gets.
  const theirs = playedOut('taquin', { mode: 'journey', parameters: { level: '1' } }, 1);
  await open(raceAgainst('taquin', theirs, 'Tomáš'), 'setup');
  await look('a race’s card');
  await click('.race-card .main');
  await player.sees('playing');
  await player.page.locator('.race-marker .remark').waitFor();
  await look('a race');
  for (const [, direction] of theirs.replay.log) await player.key(direction);
  await player.sees('results');
  await look('results of a race');
  await click('.results .next .main');
  await player.page.locator('dialog.challenge').waitFor();
  await look('a challenge to send');
  await player.key('Escape');
  const { replay } = theirs;
  const answered = { outcome: 'won', score: 12, ticks: 600, stars: 1, helped: true };
  await open(routeOf('taquin', { name: 'Tomáš', deal: replay.deal, replay, answered }), 'setup');
  await look('a challenge sent back');
}
