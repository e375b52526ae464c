import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { storeDays } from './support/days';
import { GAMES, installClock, reachPlay } from './support/games';
import { expectLinkToReplay } from './support/links';
import { CALM, SMALL } from './support/Player';
import { FAKE_GAMEPAD } from './support/spies';

const NO_CLIPBOARD = `navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'))`;

async function results(player) {
  await player.until(({ outcome }) => outcome);
  await player.page.clock.fastForward(3000);
  return player.sees('results');
}

async function finish(player, id) {
  await GAMES[id].finish(player);
  return results(player);
}

describe('Daily Five and challenge links', () => {
  const arcade = useArcade();

  it('the bar leads through the games that are left to a finale, which shares and outlasts midnight', async () => {
    const player = await arcade.player({
      ...CALM,
      timezoneId: 'Europe/Skopje',
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const { page } = player;
    // Half past midnight, on a day of 23 hours.
    await installClock(player, '2027-03-27T23:30:00Z');
    await player.open();
    await storeDays(player, { '2027-03-28': { anagram: 3, spot: 0, maze: 1 } });
    await page.getByRole('img', { name: '4 of 15 stars' }).waitFor();
    await player.press('Play next');
    await reachPlay(player, 'trigame');
    await player.press('Give up');
    await player.press('Keep trying');
    expect(await player.sees('playing')).to.not.have.property('outcome');
    await player.press('Give up');
    await player.press('Give up');
    await results(player);
    await expectLinkToReplay(player);
    await page.getByRole('img', { name: '4 of 5 done' }).waitFor();
    await player.press('Play next');
    await reachPlay(player, 'taquin');
    const { stars } = await finish(player, 'taquin');
    await player.press('See your day');
    expect(await page.getByRole('timer').textContent()).to.match(/^Next five in 22:2\d:\d\d$/);

    await page.clock.fastForward('22:30:00');
    await page.getByRole('button', { name: 'Today', exact: true }).waitFor();
    await player.press('Share');
    await page.getByText('Copied').waitFor();
    const shared = await page.evaluate('navigator.clipboard.readText()');
    expect(shared)
      .to.contain(`No. 119 · ${4 + stars}/15\n⭐⭐⭐ Anagram Magic\n`)
      .and.contain('1-day streak\nhttp');
    await player.press('Today');
    await page.getByRole('dialog', { name: 'Daily Five No. 120' }).waitFor();
  });

  it('the links of Taquin’s, Coin Chase’s and Spot’s dailies give the same results in Node', async () => {
    const player = await arcade.player({ ...SMALL, reducedMotion: 'reduce' });
    await installClock(player, '2027-01-04T12:00:00Z');
    const endings = {
      taquin: () => GAMES.taquin.finish(player),
      maze: () => GAMES.maze.finish(player),
      async spot() {
        await player.press(/^Play$/);
        await GAMES.spot.finish(player);
      },
    };
    for (const [id, end] of Object.entries(endings)) {
      await player.open(`${id}?daily=2027-01-04`);
      await player.until(({ game, screen }) => game === id && screen !== 'loading');
      await end();
      await results(player);
      await expectLinkToReplay(player);
    }
  });

  it('the calendar shows the days played, and keys and a gamepad lead through it to a day of the archive', async () => {
    const player = await arcade.player({ ...CALM, timezoneId: 'UTC' }, (context) =>
      context.addInitScript(FAKE_GAMEPAD),
    );
    const { page } = player;
    await installClock(player, '2027-01-02T12:00:00Z');
    await player.open();
    await storeDays(player, { '2026-12-31': { spot: 2, maze: 3 }, '2026-12-24': { spot: undefined } });
    await player.press(/Daily Five/);
    await page.locator('dialog.daily').waitFor();
    await player.press('Calendar');
    await page.locator('dialog.calendar').waitFor();
    for (const [key, name] of [
      ['right', 'January 3, 2027'],
      ['Enter', 'January 3, 2027'],
      ['left', 'January 2, 2027, Not played'],
      ['left', 'January 1, 2027, Not played'],
      ['left', 'December 31, 2026, Played on the day, 2 of 5 done, 5 of 15 stars'],
      ['up', 'December 24, 2026, Played on the day, 1 of 5 done'],
    ]) {
      await player.key(key);
      await page.locator(`:focus[aria-label="${name}"]`).waitFor();
    }
    await page.evaluate('dispatchEvent(new Event("gamepadconnected")), padPress(14)');
    await page.locator(':focus[aria-label^="December 23"]').waitFor();
    await page.evaluate('padPress(0)');
    await page.getByRole('dialog', { name: 'Daily Five No. 24' }).waitFor();
    await player.press('Taquin');
    expect(await player.sees('playing')).to.include({ game: 'taquin', mode: 'daily', seed: '2026-12-23' });
  });

  it('a challenge’s card says what earns stars, it offers no other deal, and it has its own world', async () => {
    const player = await arcade.player({ ...CALM, timezoneId: 'UTC' });
    await installClock(player, '2027-01-05T12:00:00Z');
    await player.open('spot?daily=2027-01-05', 'paused');
    expect(await player.page.locator('.ask .marks').textContent()).to.contain('3 stars');
    await player.press(/^Play$/);
    expect(await player.page.getByRole('button', { name: 'Next image' }).count()).to.equal(0);
    await player.key('Escape');
    expect(await player.page.getByRole('button', { name: 'Change category' }).count()).to.equal(0);
    await player.open('maze?daily=2027-01-05');
    await player.page.locator('body[data-look=lantern]').waitFor();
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
    // The rival's marker leaves the friend's pictures less room.
    const { areas } = await friend.snapshot();
    const scale = areas[0].width / seen.areas[0].width;
    const places = seen.places.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
    await GAMES.spot.finish(Object.assign(friend, { seen: { areas, places } }));
    expect(await friend.snapshot()).to.include({ outcome: 'won' });
  });
});
