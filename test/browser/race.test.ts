import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { CALM, PHONE } from './support/Player';

const HOSTILE = '\u202e<img src=x>$&';
const SHOWN = '<img src=x>$&';

/** A share sheet that is cancelled the first time. */
const SHARE_SHEET = `window.shared = [];
navigator.share = async (data) => {
  if (shared.push(data) === 1) throw new DOMException('Cancelled', 'AbortError');
};`;

describe('a challenge', () => {
  const arcade = useArcade();

  it('is raced in a second profile, where a hostile name stays text', async () => {
    const sender = await arcade.player(CALM, (context) => context.addInitScript(SHARE_SHEET));
    await sender.open('taquin?board=1,2,3,4,5,6,0,7,8', 'playing');
    for (const direction of ['left', 'right', 'left', 'left']) await sender.key(direction);
    await sender.sees('results');
    await sender.press('Challenge');
    const name = sender.page.locator('dialog.challenge input');
    await name.waitFor();
    await sender.press('Share the link');
    await name.fill(HOSTILE);
    await sender.press('Share the link');
    const [nameless, { url }] = await sender.page.evaluate('shared');
    expect(nameless.url).not.to.equal(url);
    expect(await sender.page.locator('.toast, dialog.share').count()).to.equal(0);

    const friend = await arcade.player({ ...PHONE, reducedMotion: 'reduce' });
    const { page } = friend;
    const textOf = async (selector) =>
      (await page.locator(selector).innerText()).replace(/[\u2068\u2069]/g, '');
    await page.goto(url);
    await friend.sees('setup');
    expect(await textOf('.race-card h2')).to.equal(`${SHOWN} challenges you!`);
    await friend.press('Start the race');
    await friend.until(({ rival }) => rival?.score === 8);
    await page.locator('.race-marker .remark').waitFor();
    // Of the rival's game, the page holds nothing more than this.
    expect(await page.locator('.race-marker .lane').allTextContents()).to.eql([
      'You 6/8',
      `${SHOWN} finished 8/8`,
    ]);

    await friend.swipe('left');
    await friend.swipe('left');
    await friend.sees('results');
    expect(await textOf('.runner:last-child bdi')).to.equal(SHOWN);
    expect(await textOf('.runner:last-child .figures')).to.contain('4 moves');
    await friend.press('Watch theirs');
    await friend.sees('review');
    expect(await textOf('h1')).to.contain(SHOWN);
    expect(await page.locator('img[src=x]').count()).to.equal(0);
  });
});
