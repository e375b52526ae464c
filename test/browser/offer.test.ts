import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { CALM } from './support/Player';

const NARROW = { viewport: { width: 320, height: 568 }, hasTouch: true, reducedMotion: 'reduce' };
const FIREFOX = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';

/** Headless Chromium offers no installing, so the event is a stand-in. `asked` lists what would have been shown. */
const SPIES = `window.asked = [];
  navigator.storage.persist = async () => Boolean(asked.push('persist'));
  window.invite = () => dispatchEvent(
    Object.assign(new Event('beforeinstallprompt', { cancelable: true }), { prompt: async () => asked.push('install') }));`;

describe('The offer to install', () => {
  const arcade = useArcade();
  const button = ({ page }) => page.locator('.offer-room button');
  const asked = ({ page }) => page.evaluate('asked');
  const layout = ({ page }) =>
    page.evaluate(`[...document.querySelectorAll('.logo, .tools button, .card, .daily-bar')]
      .map((part) => [part.offsetLeft, part.offsetTop, part.offsetWidth, part.offsetHeight])`);

  /** Has opened a game on a first visit, and is back on the menu. */
  async function newcomer(device, script = '') {
    const player = await arcade.player(device, (context) => context.addInitScript(SPIES + script));
    await player.open('trigame?mode=endless', 'playing');
    await player.open('', 'menu');
    await player.until(async () =>
      JSON.stringify((await player.stored()).settings ?? '').includes('trigame'),
    );
    return player;
  }
  async function comeBack(player, hours) {
    await player.page.evaluate(`localStorage['pentarcade-first-visit'] = Date.now() - ${hours * 3_600_000}`);
    await player.reload('menu');
    return player;
  }

  it('waits for another day, moves nothing, and leaves the menu once it is declined', async () => {
    arcade.server.sent.length = 0;
    const player = await comeBack(await newcomer(NARROW), 23);
    const { page } = player;
    expect(await page.evaluate('invite()'), 'the browser’s own banner').to.equal(false);
    await page.waitForLoadState('networkidle');
    expect(arcade.server.sent.filter(({ name }) => name.startsWith('offer'))).to.eql([]);
    expect(await asked(player)).to.eql([]);

    await comeBack(player, 25);
    await player.until(async () => (await asked(player)).length > 0);
    const before = await layout(player);
    await page.evaluate('invite()');
    await button(player).waitFor();
    expect(await layout(player)).to.eql(before);
    await player.press('Install');
    await player.press('No, thanks');

    await player.reload('menu');
    await page.evaluate('invite()');
    await player.press('Settings');
    await player.press('Install');
    expect(await button(player).count()).to.equal(0);
    await player.press('Install');
    expect(await asked(player)).to.eql(['persist', 'install']);
  });

  it('leads to Backup on an iPhone, and is not made in the installed app', async () => {
    const script = `navigator.standalone = 'installed' in localStorage;`;
    const player = await comeBack(await newcomer(NARROW, script), 25);
    const { page } = player;
    await player.press('Install');
    await page.getByText('the game starts empty there').waitFor();
    await player.press('Backup');
    await page.getByRole('button', { name: 'Export everything' }).waitFor();

    await page.evaluate(`localStorage.installed = 1; delete localStorage['pentarcade-offer-seen']`);
    await player.reload('menu');
    await player.until(async () => (await asked(player)).length > 0);
    await player.press('Settings');
    expect(await page.getByRole('button', { name: 'Install', includeHidden: true }).count()).to.equal(0);
  });

  it('has Firefox ask about storage only after a press', async () => {
    const player = await comeBack(await newcomer({ ...CALM, userAgent: FIREFOX }), 25);
    await player.press('Keep progress');
    expect(await asked(player)).to.eql([]);
    await player.press('Keep progress');
    await player.page.locator('.toast', { hasText: 'will keep your progress' }).waitFor();
    expect(await asked(player)).to.eql(['persist']);
  });

  it('is not made in a frame', async () => {
    const player = await comeBack(await newcomer(CALM), 25);
    const { page } = player;
    await page.route('**/site.html', (route) =>
      route.fulfill({
        contentType: 'text/html',
        body: '<link rel="icon" href="data:,"><iframe src="./"></iframe>',
      }),
    );
    await page.goto(`${player.address}site.html`, { waitUntil: 'networkidle' });
    const [, frame] = page.frames();
    await frame.locator('main.menu').waitFor();
    expect(await frame.evaluate('[invite(), asked]')).to.eql([true, []]);
  });
});
