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

  it('five challenges follow one another, and make a text to share that spoils nothing', async () => {
    const player = await arcade.player({
      ...CALM,
      timezoneId: 'Europe/Skopje',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    await installClock(player, '2027-03-27T23:30:00Z');
    await player.open();
    const modes = [];
    for (const id of Object.keys(GAMES)) {
      await player.press('Play next');
      // Where a clock runs from the start, the challenge waits to be begun.
      if (id === 'anagram' || id === 'spot') {
        await player.until((now) => now.game === id && now.screen === 'paused');
        await player.press(/^Play$/);
      }
      const { seed, mode } = await reachPlay(player, id);
      expect(seed).to.equal('daily-2027-03-28');
      modes.push(mode);
      await finish(player, id);
    }
    expect(modes).to.eql(['classic', 'classic', 'easy', 'classic', '3x3']);
    await player.press('Share');
    await player.page.getByText('Copied').waitFor();
    const shared = await player.page.evaluate('navigator.clipboard.readText()');
    expect(shared).to.match(
      /March 28, 2027\n✅ Anagram Magic: \d+ points\n.*Taquin: 0:\d\d\.\d\n🔥 1-day streak\nhttp/s,
    );
    expect(shared).to.not.match(/[A-Z]{4}/);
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

  it('midnight breaks neither a game in progress nor the streak, and only the first attempt counts', async () => {
    const player = await arcade.player({ ...CALM, timezoneId: 'America/New_York' });
    await installClock(player, '2027-03-13T23:58:00-05:00');
    await player.open('taquin?mode=4x4');
    await GAMES.taquin.begin(player);
    await player.open('taquin?daily=2027-03-13');
    await player.until(({ seed }) => seed === 'daily-2027-03-13');
    await GAMES.taquin.begin(player);
    // The night on which the clocks go forward.
    await player.page.clock.setSystemTime('2027-03-14T03:30:00-04:00');
    expect(await player.reload('paused')).to.include({ seed: 'daily-2027-03-13', score: 1 });
    await player.press('Resume');
    await finish(player, 'taquin');

    await player.open('taquin?daily=2027-03-14', 'playing');
    const { score } = await finish(player, 'taquin');
    await player.press('Menu');
    await player.page.getByText('2-day streak').waitFor();
    await player.open('taquin?daily=2027-03-14');
    await player.press('Keep playing');
    expect(await player.sees('paused')).to.include({ mode: '4x4', score: 1 });
    expect((await player.stored()).daily.data['2027-03-14'].taquin).to.include({ score });
  });

  for (const [id, route] of [
    ['anagram', 'anagram'],
    ['spot', 'spot?mode=expert'],
    ['taquin', 'taquin?mode=custom'],
    ['trigame', 'trigame'],
  ]) {
    it(`a link from ${id}’s results deals a friend the same game, and is shown where the clipboard is denied`, async () => {
      const player = await arcade.player(CALM, (context) => context.addInitScript(NO_CLIPBOARD));
      await installClock(player);
      await player.open(route);
      const { board, seed, mode } = await reachPlay(player, id);
      if (id === 'spot') await GAMES.spot.begin(player);
      const { seen } = player;
      await finish(player, id);
      await player.press('Copy link');
      const link = await player.page.getByRole('textbox', { name: 'Copy this text' }).inputValue();

      const friend = await arcade.player();
      await friend.page.goto(link);
      expect(await friend.sees('playing')).to.deep.include({ board, seed, mode });
      if (id !== 'spot') return;
      await GAMES.spot.finish(Object.assign(friend, { seen }));
      expect(await friend.snapshot()).to.include({ outcome: 'won' });
    });
  }
});
