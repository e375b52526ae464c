import { expect } from 'chai';
import fs from 'node:fs';
import { useArcade } from './support/arcade';
import { BOARDS, boardWidth, resize, SIZES } from './support/boards';
import { findOneAndGiveUp } from './support/games';
import { LIST_FAULTS } from './support/inspections';
import { CALM } from './support/Player';

const RELEASE_1 = JSON.parse(
  fs.readFileSync(new URL('support/release1Boards.json', import.meta.url), 'utf8'),
);
/** With the pad, which a mouse does not get. */
const TOUCH = { ...CALM, hasTouch: true };

describe('the layout', () => {
  const arcade = useArcade();

  it('no board is smaller than in release 1, at any size', async () => {
    const smaller = [];
    for (const route of BOARDS) {
      const player = await arcade.player(TOUCH);
      await player.open(route, 'playing');
      for (const size of SIZES) {
        await resize(player, size);
        const [now, before] = [boardWidth(await player.snapshot()), RELEASE_1[route][size]];
        if (now < before) smaller.push(`${route}, ${size}: ${now} px, from ${before}`);
      }
      await player.page.close();
    }
    expect(smaller.join('\n')).to.equal('');
  });

  it('the board makes way for the results in the very frame of a resize', async () => {
    const player = await arcade.player();
    await player.open('spot?category=nature', 'playing');
    await findOneAndGiveUp(player);
    await player.page.evaluate(`addEventListener('resize', () => requestAnimationFrame(() => {
      const room = parseFloat(document.body.style.getPropertyValue('--sheet-height'));
      window.overlap = document.querySelector('.results .sheet').offsetHeight - room;
    }))`);
    await resize(player, '768x1024');
    expect(await player.page.evaluate('overlap')).to.equal(0);
  });

  it('the check itself notices clipped and overlapping text', async () => {
    const player = await arcade.player();
    await player.open();
    await player.page.evaluate(
      `Object.assign(document.querySelector('.card h2').style, { whiteSpace: 'nowrap', letterSpacing: '1em' })`,
    );
    expect(await player.page.evaluate(LIST_FAULTS)).to.include.members([
      'clipped: Anagram Magic',
      'overlap: Spot the Difference / Anagram Magic',
    ]);
  });

  it('the language follows the browser’s, and can be changed in mid-game', async () => {
    const player = await arcade.player({ ...CALM, locale: 'cs-CZ' });
    const language = () => player.page.locator('html').getAttribute('lang');
    await player.open('trigame?seed=a');
    expect(await language()).to.equal('cs');
    await player.key('left');
    await player.key('down');
    const { board } = await player.snapshot();
    await player.key('Escape');
    await player.press('Nastavení');
    await player.press('Français');
    await player.page.getByRole('heading', { name: 'Langue' }).waitFor();
    await player.key('Escape');
    await player.key('Escape');
    expect((await player.sees('playing')).board).to.eql(board);
    await player.reload('paused');
    expect(await language()).to.equal('fr');
  });

  it('an on-screen keyboard leaves the name field in view', async () => {
    const player = await arcade.player({
      viewport: { width: 360, height: 640 },
      hasTouch: true,
      isMobile: true,
    });
    for (const route of ['anagram', 'spot?category=nature']) {
      await player.page.setViewportSize({ width: 360, height: 640 });
      await player.open(route);
      if (route !== 'anagram') {
        await player.sees('playing');
        await findOneAndGiveUp(player);
      }
      const field = player.page.getByLabel('Your name');
      await field.tap();
      // As a phone does for its keyboard, given the page's viewport setting.
      await player.page.setViewportSize({ width: 360, height: 260 });
      const isInView = (input) => {
        const { x, y, width, height } = input.getBoundingClientRect();
        return (
          y >= 0 && y + height <= 260 && document.elementFromPoint(x + width / 2, y + height / 2) === input
        );
      };
      await player.until(() => field.evaluate(isInView));
    }
  });
});
