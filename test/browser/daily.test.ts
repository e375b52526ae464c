import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { GAMES, installClock, reachPlay } from './support/games';
import { CALM } from './support/Player';

const NO_CLIPBOARD = `navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'))`;

async function finish(player, id) {
  await GAMES[id].finish(player);
  await player.until(({ outcome }) => outcome);
  await player.page.clock.fastForward(3000);
  return player.sees('results');
}

describe('Daily Five and challenge links', () => {
  const arcade = useArcade();

  it('Play next leads through the challenges that are left, and the text to share spoils nothing', async () => {
    const player = await arcade.player({
      ...CALM,
      timezoneId: 'Europe/Skopje',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await installClock(player, '2027-03-27T23:30:00Z');
    await player.open();
    const lost = { outcome: 'lost', score: 7, ticks: 60, endedAt: 1806190200000, offset: 60, helped: false };
    const data = { '2027-03-28': { spot: lost, trigame: lost, maze: lost } };
    await player.store({ 'daily/2027-03': { version: 2, data } });
    await player.press('Play next');
    await player.until((now) => now.game === 'anagram' && now.screen === 'paused');
    await player.press(/^Play$/);
    expect(await player.sees('playing')).to.include({ seed: 'daily-2027-03-28' });
    await finish(player, 'anagram');
    await player.press('Play next');
    await reachPlay(player, 'taquin');
    await finish(player, 'taquin');
    await player.press('Share');
    await player.page.getByText('Copied').waitFor();
    const shared = await player.page.evaluate('navigator.clipboard.readText()');
    expect(shared).to.match(
      /March 28, 2027\n✅ Anagram Magic: \d+ points\n.*Taquin: 0:\d\d\.\d\n🔥 1-day streak\nhttp/s,
    );
    expect(shared).to.not.match(/[A-Z]{4}/);
    await player.press('Menu');
    await player.page.getByText('1-day streak').waitFor();
  });

  it('a challenge offers no other deal, and giving it up asks first', async () => {
    const player = await arcade.player({ ...CALM, timezoneId: 'UTC' });
    await installClock(player, '2027-01-05T12:00:00Z');
    await player.open('spot?daily=2027-01-05', 'paused');
    await player.press(/^Play$/);
    expect(await player.page.getByRole('button', { name: 'Next image' }).count()).to.equal(0);
    await player.key('Escape');
    expect(await player.page.getByRole('button', { name: 'Change category' }).count()).to.equal(0);
    await player.press('Resume');
    await player.press('Give up');
    await player.press('Keep looking');
    expect(await player.sees('playing')).to.not.have.property('outcome');
    await player.press('Give up');
    await player.press('Give up');
    await player.until(({ outcome }) => outcome === 'lost');
  });

  it('a link is shown where the clipboard is denied, and deals a friend the same differences', async () => {
    const player = await arcade.player(CALM, (context) => context.addInitScript(NO_CLIPBOARD));
    await installClock(player);
    await player.open('spot?mode=expert');
    const { board, seed, mode } = await reachPlay(player, 'spot');
    await GAMES.spot.begin(player);
    const { seen } = player;
    await finish(player, 'spot');
    await player.press('Challenge');
    await player.page.locator('dialog.challenge').waitFor();
    await player.press('Copy the link');
    const link = await player.page.getByRole('textbox', { name: 'Copy this text' }).inputValue();

    const friend = await arcade.player();
    await friend.page.goto(link);
    await friend.sees('setup');
    await friend.press('Start the race');
    expect(await friend.sees('playing')).to.deep.include({ board, seed, mode });
    await GAMES.spot.finish(Object.assign(friend, { seen }));
    expect(await friend.snapshot()).to.include({ outcome: 'won' });
  });
});
