import { expect } from 'chai';
import { useArcade } from './support/arcade';

describe('the browser’s Back', () => {
  const arcade = useArcade();
  const back = (player) => player.page.evaluate('history.back()');
  const dialogs = (player, count) =>
    player.until(async () => (await player.page.locator('dialog').count()) === count);
  async function leaves(player) {
    await Promise.all([player.page.waitForURL('about:blank'), player.page.goBack({ waitUntil: 'commit' })]);
  }

  it('closes one dialog at a time, then leads from the game to the menu, and then leaves', async () => {
    const player = await arcade.player();
    await player.open();
    await player.press('Play: TriGame');
    const { seed } = await player.sees('playing');
    await player.press('Pause');
    await player.press('Settings');
    for (const left of [1, 0]) {
      await back(player);
      await dialogs(player, left);
    }
    expect(await player.reload('playing')).to.include({ seed });
    await back(player);
    await player.sees('menu');
    await leaves(player);
  });

  it('leaves at once after Quit, or after a dialog has been closed, and entries do not pile up', async () => {
    const player = await arcade.player();
    await player.open();
    for (let visit = 0; visit < 3; visit++) {
      await player.press('Play: TriGame');
      await player.sees('playing');
      await player.press('Pause');
      await player.press('Quit');
      await player.sees('menu');
    }
    expect(await player.page.evaluate('history.length')).to.equal(4);
    await leaves(player);
  });

  it('keeps the language that was chosen over a link’s, and Forward opens the game again', async () => {
    const player = await arcade.player();
    await player.open('?lang=cs');
    await player.click(player.page.locator('[data-game=trigame] .main'));
    await player.sees('playing');
    await player.key('Escape');
    await player.press('Nastavení');
    await player.press('Français');
    await player.page.waitForSelector('html[lang=fr]');
    for (const left of [1, 0]) {
      await back(player);
      await dialogs(player, left);
    }
    await back(player);
    await player.sees('menu');
    await player.reload('menu');
    await player.page.waitForSelector('html[lang=fr]');
    await player.page.evaluate('history.forward()');
    expect(await player.sees('playing')).to.include({ game: 'trigame' });
    await player.page.waitForSelector('html[lang=fr]');
  });
});
