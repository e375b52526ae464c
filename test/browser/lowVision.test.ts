import { expect } from 'chai';
import fs from 'node:fs';
import { useArcade } from './support/arcade';
import { resize, viewportOf } from './support/boards';
import { GAMES, reachPlay } from './support/games';
import { CALM } from './support/Player';
import { everyScreen } from './support/screens';

const LIST_FAULTS = fs.readFileSync(new URL('support/layoutFaults.js', import.meta.url), 'utf8');
const FORCED_COLOURS = fs.readFileSync(new URL('support/forcedColours.js', import.meta.url), 'utf8');

/** A window of 1280×1024 at 400%. */
const ZOOMED = '320x256';
const SIZES_WITH_LARGE_FONT = ['360x640', '844x390', '1920x1080', '1280x720'];

/** The words and the font size of all the text in view. */
const FONT_SIZES = `[...document.querySelectorAll('main *, dialog *')]
  .filter((each) => !each.closest('.unseen'))
  .filter((each) => each.matches('input[type=text], textarea') || [...each.childNodes].some((node) => node.data?.trim()))
  .map((each) => [each, parseFloat(getComputedStyle(each).fontSize)])`;

describe('low vision', () => {
  const arcade = useArcade();

  // Macedonian has the widest words.
  it('at 400% zoom, and with the browser’s font doubled, every screen has larger text and clips nothing', async function () {
    this.timeout(600_000);
    const player = await arcade.player();
    const { page } = player;
    const devtools = await page.context().newCDPSession(page);
    const setFont = (standard) => devtools.send('Page.setFontSizes', { fontSizes: { standard } });
    const faults = new Set();
    await everyScreen(player, 'mk', async (screen) => {
      const note = async (when, list) => {
        for (const fault of await page.evaluate(list)) faults.add(`${screen}, ${when}: ${fault}`);
      };
      await page.evaluate('document.documentElement.style.opacity = 0');
      await resize(player, ZOOMED);
      await note('zoomed', LIST_FAULTS);
      await resize(player, '1280x720');
      await page.evaluate(`void (window.before = ${FONT_SIZES})`);
      await setFont(32);
      for (const size of SIZES_WITH_LARGE_FONT) {
        await resize(player, size);
        await note(size, LIST_FAULTS);
      }
      // A world's one big figure is larger than any font to begin with, and has only to stay above the one asked for.
      await note(
        'large font',
        `before.filter(([each, size]) => each.checkVisibility() && parseFloat(getComputedStyle(each).fontSize) < Math.min(size * 1.15, 32))
          .map(([each]) => 'no larger: ' + each.localName + '.' + each.className)`,
      );
      await setFont(16);
    });
    expect([...faults].join('\n')).to.equal('');
  });

  it('at 400% zoom, every game’s board takes half of the window', async () => {
    const viewport = viewportOf(ZOOMED);
    const player = await arcade.player({ ...CALM, viewport });
    const small = [];
    for (const id of Object.keys(GAMES)) {
      await player.open(id);
      const { areas } = await reachPlay(player, id);
      const covered = areas.reduce((sum, { width, height }) => sum + width * height, 0);
      if (covered < viewport.width * viewport.height * 0.5)
        small.push(`${id}: ${areas[0].width}×${areas[0].height}`);
    }
    expect(small).to.eql([]);
  });

  it('the wheel reaches a button that the HUD has no room for', async () => {
    const player = await arcade.player({ ...CALM, viewport: { width: 320, height: 180 } });
    await player.open('taquin?mode=4x4', 'playing');
    const buttons = player.page.locator('.buttons button');
    const lastIsInView = async () => {
      const { y, height } = await buttons.last().boundingBox();
      return y + height <= 180;
    };
    expect(await lastIsInView()).to.equal(false);
    await buttons.first().hover();
    await player.page.mouse.wheel(0, 200);
    await player.until(lastIsInView);
  });

  it('in forced colours, light and dark, every shape on every screen shows, with its state', async function () {
    this.timeout(600_000);
    const player = await arcade.player();
    const { page } = player;
    const faults = new Set();
    await everyScreen(player, 'en', async (screen) => {
      // Forced colours show no world, so its scenery is not among the shapes.
      await page.evaluate(`delete document.body.dataset.world;\n${FORCED_COLOURS}`);
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ forcedColors: 'active', colorScheme });
        for (const fault of await page.evaluate('listForcedFaults()'))
          faults.add(`${screen}, ${colorScheme}: ${fault}`);
      }
      await page.emulateMedia({ forcedColors: 'none' });
    });
    expect([...faults].join('\n')).to.equal('');
  });

  it('in forced colours, the focus, a switch and a slider look different when they change', async () => {
    const player = await arcade.player({ ...CALM, forcedColors: 'active' });
    await player.open();
    await player.press('Settings');
    for (const [role, key] of [
      ['slider', 'Home'],
      ['switch', 'Space'],
    ]) {
      const control = player.page.getByRole(role).first();
      const { x, y, width, height } = await control.boundingBox();
      const clip = { x: x - 6, y: y - 6, width: width + 12, height: height + 12 };
      const picture = async () => (await player.page.screenshot({ clip })).toString('base64');
      const atRest = await picture();
      await player.key('Shift');
      await control.focus();
      const focused = await picture();
      await player.key(key);
      expect(focused === atRest, `the ${role} with the focus`).to.equal(false);
      await player.until(async () => (await picture()) !== focused);
    }
  });
});
