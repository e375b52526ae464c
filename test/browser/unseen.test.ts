import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { FramedPlayer } from './support/embedding';
import { GAMES, installClock } from './support/games';
import { CALM } from './support/Player';
import { lookAtPair } from './support/spotByEye';

describe('play that nobody sees', () => {
  const arcade = useArcade();

  /** The game in a frame, under a field in which the host's visitor is typing. */
  async function framed(route) {
    const host = await arcade.player();
    const address = `${host.address}host.html`;
    const body = `<input autofocus><iframe src="./#/${route}" width="900" height="600"></iframe>`;
    await host.page.route(address, (request) => request.fulfill({ contentType: 'text/html', body }));
    await installClock(host);
    const player = await new FramedPlayer(host.page, host.address).enter(address);
    return { host, player };
  }

  it('a lost canvas pauses play, and comes back with the whole board', async () => {
    const player = await arcade.player();
    await player.open('spot?seed=a');
    const { places } = await lookAtPair(player);
    // What a crash of the graphics process does, which a browser without one does not always do.
    await player.page.evaluate(`{
      const canvas = document.querySelector('canvas');
      canvas.dispatchEvent(new Event('contextlost'));
      canvas.getContext('2d').reset();
    }`);
    await player.page.locator('dialog.pause').waitFor();
    await player.page.evaluate(
      `document.querySelector('canvas').dispatchEvent(new Event('contextrestored'))`,
    );
    await player.press('Resume');
    expect((await lookAtPair(player)).places).to.eql(places);
  });

  it('in a frame the clock waits for the first press, and stops when the host hides the frame', async () => {
    const { host, player } = await framed('spot?seed=a');
    await player.sees('playing');
    await host.pass(3000);
    expect(await player.snapshot()).to.include({ secondsLeft: 80 });
    await player.tap({ x: 3, y: 3 });
    await player.until(({ secondsLeft }) => secondsLeft < 80);
    for (const [display, isReady] of [
      ['none', ({ screen }) => screen === 'paused'],
      ['', () => player.page.locator('dialog.pause').isVisible()],
    ]) {
      await host.page.evaluate(`document.querySelector('iframe').style.display = '${display}'`);
      await player.until(isReady);
    }
  });

  it('a frame that pauses or resumes a game leaves the keyboard with its host', async () => {
    const { host, player } = await framed('taquin?mode=4x4');
    await player.sees('playing');
    await player.tap({ x: 3, y: 3 });
    await GAMES.taquin.begin(player);
    await host.page.locator('input').click();
    await player.page.locator('dialog.pause').waitFor();
    await host.page.keyboard.type('one');
    const reloaded = host.page.waitForEvent('framenavigated');
    await host.page.evaluate('frames[0].location.reload()');
    await reloaded;
    await player.page.locator('dialog.pause').waitFor();
    await host.page.keyboard.type(' two');
    expect(await host.page.locator('input').inputValue()).to.equal('one two');
  });

  it('the menu turns to the new day at midnight', async () => {
    const player = await arcade.player({ ...CALM, timezoneId: 'UTC' });
    await installClock(player, '2027-01-05T23:58:00Z');
    await player.open();
    const won = { outcome: 'won', score: 7, ticks: 60, endedAt: 1, offset: 0, helped: false };
    await player.store({ 'daily/2027-01': { version: 2, data: { '2027-01-05': { spot: won } } } });
    await player.reload('menu');
    await player.page.getByRole('img', { name: '1 of 5 done' }).waitFor();
    await player.page.clock.fastForward(120_000);
    await player.page.getByRole('img', { name: '0 of 5 done' }).waitFor();
  });
});
