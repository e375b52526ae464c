import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import games from '../../src/games/collection';
import { useArcade } from './support/arcade';
import { SIZES, viewportOf } from './support/boards';
import { rowOfMode } from './support/modes';

const LIST_FAULTS = readFileSync('test/browser/support/layoutFaults.js', 'utf8');

const idsOf = ({ page }, selector) =>
  page.locator(selector).evaluateAll((cards) => cards.map((card) => card.dataset.game));

describe('the home screen', () => {
  const arcade = useArcade();

  it('features the game last played, after a reload too, with the one wide button and in the same order', async () => {
    const player = await arcade.player();
    await player.open('taquin?mode=3x3&seed=a', 'playing');
    await player.press('Quit');
    await player.sees('menu');
    expect(await idsOf(player, '.featured')).to.eql(['taquin']);
    await player.reload('menu');
    expect(await idsOf(player, '.featured')).to.eql(['taquin']);
    expect(await idsOf(player, '.card:has(.button)')).to.eql(['taquin']);
    expect(await idsOf(player, '.card')).to.eql(games.map(({ id }) => id));
  });

  it('plays at a tap on a plinth', async () => {
    const player = await arcade.player();
    await player.open();
    const { x, y, height } = await player.page.locator('[data-game=taquin] h2').boundingBox();
    await player.tap({ x: x + 10, y: y + height / 2 });
    expect(await player.sees('playing')).to.include({ game: 'taquin' });
  });

  it('opens More where the mode last used is under it', async () => {
    const player = await arcade.player();
    await player.open();
    await player.press('Modes: Taquin');
    await player.click(await rowOfMode(player, '5x5'));
    await player.sees('playing');
    await player.press('Quit');
    await player.press('Modes: Taquin');
    await player.page.locator('[data-mode="5x5"]:focus').waitFor();
  });

  it('moves as it arrives, and is then still', async () => {
    const player = await arcade.player({ reducedMotion: 'no-preference' });
    await player.open();
    const moving = await player.page.evaluate(
      `getComputedStyle(document.querySelector('.card')).animationName`,
    );
    expect(moving).to.not.equal('none');
    await player.until(() => player.page.evaluate('document.getAnimations().length === 0'));
  });

  it('has room for a sixth game at every size', async () => {
    const player = await arcade.player();
    await player.open('?lang=mk');
    await player.page.evaluate(`{
      const arches = document.querySelector('.arches');
      arches.append(arches.querySelector('[data-game=spot]').cloneNode(true));
    }`);
    const faults = [];
    for (const size of SIZES) {
      await player.page.setViewportSize(viewportOf(size));
      faults.push(...(await player.page.evaluate(LIST_FAULTS)).map((fault) => `${size}: ${fault}`));
    }
    expect(faults).to.eql([]);
  });

  for (const name of ['Modes', 'Rankings'])
    it(`does not open ${name} over a game that has begun while storage was slow`, async () => {
      const player = await arcade.player();
      await player.open('', 'menu');
      await player.page.evaluate(`{
        const { get } = IDBObjectStore.prototype;
        const released = new Promise((resolve) => (window.release = resolve));
        IDBObjectStore.prototype.get = function (key) {
          const request = get.call(this, key);
          if (location.hash.includes('taquin')) return request;
          return Object.defineProperty(request, 'onsuccess', {
            set: (handler) => request.addEventListener('success', () => released.then(handler)),
          });
        };
      }`);
      await player.press(name);
      await player.page.evaluate(`location.hash = '#/taquin?seed=a'`);
      await player.until(({ game }) => game === 'taquin');
      await player.page.evaluate('release()');
      await player.until(({ board }) => board);
      await player.page.waitForTimeout(500);
      expect(await player.page.locator('dialog').count()).to.equal(0);
    });
});
