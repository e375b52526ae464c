import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { GAMES, installClock } from './support/games';
import { isSteered, winLevel, WITH_JOURNEY, wonUpTo } from './support/levels';
import { expectLinkToReplay } from './support/links';
import { CALM, PHONE } from './support/Player';

describe('a Journey', () => {
  const arcade = useArcade();
  const stop = (player, name) => player.page.locator('.land').getByRole('button', { name });

  for (const { id, about } of WITH_JOURNEY) {
    const { title } = about.en;
    it(`${title}: one tap leads a new player to level 1, and the stars show on the map and at home`, async () => {
      const player = await arcade.player(PHONE);
      if (id === 'maze') await installClock(player);
      await player.open();
      await player.press(`Play: ${title}`);
      expect(await winLevel(player)).to.include({
        mode: 'journey',
        level: 1,
        stars: 3,
        ...(isSteered(id) && { par: 1 }),
      });
      await expectLinkToReplay(player);
      await player.press('Map');
      await player.sees('setup');
      await stop(player, 'Level 1, 3 of 3 stars').waitFor();
      await stop(player, 'Level 3, not open yet').tap({ force: true });
      await player.page.getByText('Finish level 2 first.').first().waitFor();
      await player.press('Menu');
      await player.sees('menu');
      expect(await player.page.locator(`[data-game=${id}] .best`).innerText()).to.match(/^Level 2\s+3$/);
      await player.press(`Play: ${title}`);
      expect(await player.sees('playing')).to.include({ level: 2 });
    });
  }

  it('the map and the rankings lead to the kept replays, to watch and to race', async () => {
    const player = await arcade.player(CALM);
    await player.open('taquin?mode=3x3', 'playing');
    await GAMES.taquin.finish(player);
    const { seed } = await player.sees('results');
    await player.open('taquin?level=2');
    await winLevel(player);
    await player.press('Map');
    await player.press('Replays');
    await player.press('Watch: Level 2');
    expect(await player.sees('review')).to.include({ level: 2 });
    await player.key('Escape');
    await player.sees('setup');
    await player.press('Modes');
    await player.press('Rankings');
    await player.press('Race your best');
    await player.press('Start the race');
    expect(await player.sees('playing'))
      .to.include({ mode: '3x3', seed })
      .and.have.property('rival');
  });

  it('the map opens at the next level, and a drag or the wheel moves it', async () => {
    const player = await arcade.player(CALM);
    const { page } = player;
    await player.open('', 'menu');
    await player.store({ 'journey/taquin': { version: 2, data: wonUpTo(19) } });
    await player.open('taquin?mode=journey', 'setup');
    const middle = async () => {
      const { x, width } = await stop(player, /^Level 20$/).boundingBox();
      return Math.round(x + width / 2);
    };
    expect(await middle()).to.be.closeTo(640, 2);
    await page.mouse.move(400, 200);
    await page.mouse.down();
    await page.mouse.move(600, 200, { steps: 4 });
    await page.mouse.up();
    expect(await middle()).to.be.closeTo(840, 2);
    await page.mouse.wheel(0, 300);
    await player.until(async () => (await middle()) < 600);
    await player.click(stop(player, /^Level 19/));
    expect(await player.sees('playing')).to.include({ level: 19 });
  });

  it('a damaged file of levels is named, and Try again fetches it afresh', async () => {
    const player = await arcade.player();
    const damage = async (route) =>
      route.fulfill({ body: (await (await route.fetch()).text()).replace(/"par": 1,/, '"par": "one",') });
    await player.page.route(/levels.*json/, damage, { times: 1 });
    await player.page.goto(`${player.address}#/trigame?level=1`);
    await player.page.getByText('Level 1 is damaged in the file of levels, at “par”').waitFor();
    await player.press('Try again');
    expect(await player.sees('playing')).to.include({ level: 1 });
  });
});
