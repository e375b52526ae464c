import { expect } from 'chai';
import { useFrames } from './support/packages';

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

describe('what a portal’s reviewer sees', function () {
  // The first to want a package builds it.
  this.timeout(600_000);
  const { onPortal } = useFrames();

  it('yandex: a Russian newcomer is led to a game without words, and the credits name no repository', async () => {
    const player = await onPortal('yandex', { language: 'ru', device: phone(390, 664) });
    await player.sees('menu');
    expect(await player.page.locator('.featured').getAttribute('data-game')).to.equal('spot');
    await player.press('Настройки');
    await player.press('Об игре');
    const authors = player.page.locator('dialog.credits li');
    await authors.first().waitFor();
    expect(await authors.allTextContents())
      .to.have.length(5)
      .and.to.include('petitPapillon');
    expect(await authors.getByText('/').count()).to.equal(0);
  });

  it('poki: a world gives up the room that the portal’s button takes, either way up', async () => {
    const player = await onPortal('poki', { device: phone(375, 620) });
    const boxOf = (selector) => player.page.locator(selector).first().boundingBox();
    const open = async (game, query) => {
      await player.page.evaluate(`location.hash = '#/${game}?${query}'`);
      return player.until((now) => now.game === game && now.screen === 'playing');
    };
    await player.sees('menu');
    await open('anagram', 'letters=triangles');
    const [title, watch] = [await boxOf('.hud h1'), await boxOf('[data-part=pie]')];
    expect(watch.y).to.be.at.least(title.y + title.height);

    await player.tab.setViewportSize({ width: 740, height: 360 });
    await open('maze', 'level=1');
    expect((await boxOf('.hud .marks')).height, 'the marks, on one line').to.be.below(24);
  });
});
