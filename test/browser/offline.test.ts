import { expect } from 'chai';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { BUILD, useArcade } from './support/arcade';
import { GAMES } from './support/games';
import { SMALL } from './support/Player';
import { upload, uploadNext } from './support/releases';
import { songFile } from './support/songFile';

describe('The web build', () => {
  const host = path.join(os.tmpdir(), `pentarcade-host-${process.pid}`);
  const arcade = useArcade(host);
  beforeEach(() => upload(BUILD, host));
  afterEach(() => arcade.server.mishaps.clear());
  after(() => fs.rmSync(host, { recursive: true, force: true }));

  /** The clock runs as usual, and can also be wound on. */
  const visitor = () =>
    arcade.player({ ...SMALL, serviceWorkers: 'allow' }, (context) => context.clock.install());
  async function wind(player, seconds) {
    for (let second = 0; second < seconds; second++) await player.windSecond();
  }
  const ask = ({ page }, question) =>
    page.evaluate(`navigator.serviceWorker.getRegistration().then((registration) => ${question})`);
  async function waitFor(player, question) {
    await player.until(async () => {
      await wind(player, 1);
      return ask(player, question);
    }, 60000);
  }
  const cached = (player) => waitFor(player, `navigator.serviceWorker.controller?.state === 'activated'`);
  const version = ({ page }) =>
    page.evaluate(`document.querySelector('script[src]').src.includes('-next') ? 'next' : 'first'`);
  async function play(player, game, language = 'en') {
    await player.page.goto(`${player.address}#/${game}?seed=offline&lang=${language}`);
    await player.until((now) => now.game === game && now.screen === 'playing');
  }
  /** Resolves to the state that follows the worker's attempt to cache the site. */
  const install = ({ page }) =>
    page.evaluate(`navigator.serviceWorker.register('service-worker.js').then(
      ({ installing }) => new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state))))`);
  const onHost = (pattern) => fs.readdirSync(host, { recursive: true }).find((name) => pattern.test(name));
  /** The browser reports a missing worker's script as a failed request too. */
  function forgiveOldFiles(player) {
    const isOld = (fault) => /^(404 .*|failed .*worker)\.[0-9a-f]{8}\.(js|css)$/.test(fault);
    player.faults = player.faults.filter((fault) => !isOld(fault));
  }
  async function forgetHttpCache({ page }) {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Network.clearBrowserCache');
  }

  it('plays all five games with no network, in every language, from the first visit on', async () => {
    const player = await visitor();
    const { page } = player;
    const workers = [];
    page.on('worker', (worker) => workers.push(worker));
    await player.open('', 'menu');
    await cached(player);
    await forgetHttpCache(player);
    fs.rmSync(host, { recursive: true });
    await page.context().setOffline(true);

    const languages = { anagram: 'mk', spot: 'cs', maze: 'fr', trigame: 'en', taquin: 'en' };
    for (const [game, language] of Object.entries(languages)) {
      await play(player, game, language);
      expect(await page.getAttribute('html', 'lang')).to.equal(language);
      if (language === 'en') {
        await player.key('h');
        await player.until(() => workers.some((worker) => worker.url().includes(`${game}-worker`)));
      }
    }
    await page.goto(`${player.address}?from=a-link#/`);
    await player.sees('menu');
  });

  it('can be installed, and has a maskable icon', async () => {
    const player = await arcade.player();
    await player.open('', 'menu');
    const devtools = await player.page.context().newCDPSession(player.page);
    const { errors, data } = await devtools.send('Page.getAppManifest');
    expect(errors).to.eql([]);
    const { icons, display } = JSON.parse(data);
    expect(display).to.equal('standalone');
    expect(icons.map(({ purpose }) => purpose)).to.include('maskable');
    for (const { src, sizes } of icons) {
      const png = fs.readFileSync(path.join(host, src));
      expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).to.equal(sizes);
    }
  });

  it('caches nothing while a game is loading, nor in a frame', async () => {
    const player = await visitor();
    const { page, address } = player;
    await page.addInitScript(`navigator.serviceWorker.register = async () => { top.registered = true; }`);
    const held = new Promise((resolve) => page.route('**/maze.*.js', resolve, { times: 1 }));
    await page.goto(`${address}#/maze?seed=a`, { waitUntil: 'commit' });
    const download = await held;
    await wind(player, 8);
    expect(await page.evaluate('window.registered')).to.equal(undefined);
    await download.continue();
    await waitFor(player, 'window.registered');

    fs.writeFileSync(
      path.join(host, 'site.html'),
      '<link rel="icon" href="data:,"><iframe src="./"></iframe>',
    );
    await page.goto(`${address}site.html`);
    await page.frameLocator('iframe').locator('main.menu').waitFor();
    await wind(player, 8);
    expect(await page.evaluate('window.registered')).to.equal(undefined);
  });

  it('keeps every tab on its version through an update, which starts once they have all closed', async () => {
    const player = await visitor();
    await player.open('', 'menu');
    await cached(player);
    await play(player, 'taquin');
    await player.page.evaluate('window.undisturbed = true');
    uploadNext(BUILD, host);
    await forgetHttpCache(player);
    await ask(player, 'void registration.update()');
    await player.until(() => ask(player, '!!registration.waiting'), 60000);
    expect(await player.snapshot()).to.include({ game: 'taquin', screen: 'playing' });
    await play(player, 'trigame');
    expect(await player.page.evaluate('window.undisturbed')).to.equal(true);

    const second = await arcade.playerIn(player.page.context());
    await second.open('', 'menu');
    expect(await version(second)).to.equal('first');

    const [, next] = player.page.context().serviceWorkers();
    await player.page.close();
    await second.page.goto('about:blank');
    await second.until(() => next.evaluate('serviceWorker.state === "activated"'));
    await play(second, 'trigame');
    expect(await version(second)).to.equal('next');
  });

  it('moves a tab that is older than the first cache to the cached version, but only on the menu', async () => {
    const player = await visitor();
    await player.page.addInitScript(`const { serviceWorker } = navigator;
      const released = new Promise((resolve) => (window.release = resolve));
      const register = serviceWorker.register.bind(serviceWorker);
      serviceWorker.register = (address) => released.then(() => register(address));`);
    await play(player, 'taquin');
    const { board } = await player.snapshot();
    uploadNext(BUILD, host);
    await player.page.evaluate('release()');
    await cached(player);
    await wind(player, 3);
    expect(await version(player)).to.equal('first');
    expect(await player.snapshot()).to.deep.include({ screen: 'playing', board });

    const reloaded = player.page.waitForEvent('load');
    await player.page.evaluate(`location.hash = '#/'`);
    await reloaded;
    // Until then, the songs, workers and games that the old version had yet to fetch were gone from the host.
    forgiveOldFiles(player);
    await play(player, 'trigame');
    expect(await version(player)).to.equal('next');
  });

  it("does not cache one version's page with another's files", async () => {
    uploadNext(BUILD, host);
    fs.cpSync(BUILD, host, { recursive: true, filter: (file) => !file.endsWith('service-worker.js') });
    const player = await visitor();
    await player.open('', 'menu');
    expect(await install(player)).to.equal('redundant');
  });

  it('caches no wrong answer, and caches the right one once the host has it', async () => {
    const { mishaps } = arcade.server;
    mishaps.set(/board\./, 'answered with the page');
    const player = await visitor();
    // A page that registers nothing by itself.
    await player.page.goto(`${player.address}icon-192.png`);
    expect(await install(player)).to.equal('redundant');
    for (const mishap of ['answered with the page', 'cut short']) {
      mishaps.clear();
      mishaps.set(/^spot\..*js/, mishap);
      expect(await install(player), mishap).to.equal('redundant');
    }
    mishaps.clear();
    expect(await install(player)).to.equal('installed');
    player.faults = player.faults.filter((fault) => !fault.includes('favicon'));
  });

  it('drops a wrong file that the first release has cached', async () => {
    const player = await visitor();
    const { page } = player;
    await player.open('', 'menu');
    const file = onHost(/^trigame\..*js/);
    await page.evaluate(`caches.open('pentarcade-precache-v2-${player.address}')
      .then((cache) => cache.put('${file}', new Response('<!doctype html>')))`);
    await cached(player);
    await play(player, 'trigame');
    expect(await page.evaluate(`caches.match('${file}').then(Boolean)`)).to.equal(false);
  });

  it("plays the host's own board.txt, offline too, though the first copy to be cached was cut short", async () => {
    const rows = ['BBBBBBBBB', 'BPCCCCCCB', 'BCBBBBBCB', 'BCCCCCCGB', 'BBBBBBBBB'];
    fs.writeFileSync(path.join(host, onHost(/board\./)), rows.join('\n'));
    arcade.server.mishaps.set(/board\./, 'cut short');
    const player = await visitor();
    await player.open('', 'menu');
    await cached(player);
    arcade.server.mishaps.clear();
    await player.page.goto(`${player.address}#/maze?seed=a`);
    // Nothing is asked if the home screen, fetching ahead, has already met the bad copy.
    const again = player.page.getByRole('button', { name: 'Try again' });
    await player.until(async ({ screen }) => screen === 'playing' || again.isVisible());
    if (await again.isVisible()) await player.press('Try again');
    await player.sees('playing');
    await forgetHttpCache(player);
    fs.rmSync(host, { recursive: true });
    const { board } = await player.reload('playing');
    expect(board.map((row) => row.length)).to.eql([9, 9, 9, 9, 9]);
  });

  it('fills its cache again after it was cleared, and opens even if a new version was uploaded meanwhile', async () => {
    const player = await visitor();
    const withCache = (use) => player.page.evaluate(`caches.keys().then(([name]) => ${use})`);
    const count = () =>
      withCache('caches.open(name).then((cache) => cache.keys()).then((all) => all.length)');
    await player.open('', 'menu');
    await cached(player);
    const files = await count();
    await withCache('caches.delete(name)');
    await player.reload('menu');
    await player.until(async () => (await count()) === files);

    await withCache('caches.delete(name)');
    uploadNext(BUILD, host);
    await player.reload('menu');
    expect(await version(player)).to.equal('next');
  });

  it('offers a waiting version on the menu, and changes to it with the saved game', async () => {
    const player = await visitor();
    const { page } = player;
    const offer = page.getByRole('button', { name: 'New version' });
    await player.open('trigame?mode=endless', 'playing');
    await GAMES.trigame.begin(player);
    const { board } = await player.snapshot();
    await player.press('Quit');
    await cached(player);
    expect(await offer.count()).to.equal(0);
    uploadNext(BUILD, host);
    await player.reload('menu');
    await ask(player, 'void registration.update()');
    await offer.waitFor();
    expect(await version(player)).to.equal('first');
    await Promise.all([page.waitForEvent('load'), offer.click()]);
    await player.sees('menu');
    expect([await version(player), await offer.count()]).to.eql(['next', 0]);
    await player.press('Continue: TriGame');
    expect((await player.until((now) => now.board)).board).to.eql(board);
  });

  it('reloads a frame that a new upload has left behind, with the saved game', async () => {
    const frame = '<iframe src="./#/trigame?mode=endless" width="600" height="340"></iframe>';
    const player = await arcade.player();
    const { page } = player;
    await page.route('**/site.html', (route) =>
      route.fulfill({ contentType: 'text/html', body: `<link rel="icon" href="data:,">${frame}` }),
    );
    await page.goto(`${player.address}site.html`);
    const [, inner] = page.frames();
    // Between the two pages there is none to ask.
    player.snapshot = () => inner.evaluate('window.pentarcade?.snapshot() ?? {}').catch(() => ({}));
    await player.sees('playing');
    await inner.locator('body').click();
    await GAMES.trigame.begin(player);
    const { board } = await player.snapshot();
    uploadNext(BUILD, host);
    await inner.evaluate(`location.hash = '#/taquin?seed=a'`);
    await player.until((now) => now.game === 'taquin' && now.screen === 'playing');
    expect(await version({ page: inner })).to.equal('next');
    await inner.evaluate(`location.hash = '#/trigame'`);
    expect((await player.until((now) => now.game === 'trigame' && now.board)).board).to.eql(board);
    forgiveOldFiles(player);
  });

  it('refuses inline code and styles, eval, and addresses other than its own', async () => {
    // The browser's own tools may eval, so the attempts come from a script that the page is allowed to load.
    fs.writeFileSync(
      path.join(host, 'attempts.js'),
      `window.refused = [];
      addEventListener('securitypolicyviolation', (event) => refused.push(event.effectiveDirective));
      document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
      document.body.append(Object.assign(document.createElement('style'), { textContent: 'p { color: red }' }));
      try { eval('window.ran = true'); } catch {}
      fetch('data:,outside').catch(() => {});`,
    );
    const player = await arcade.player();
    await player.open('', 'menu');
    expect(player.faults).to.eql([]);
    await player.page.evaluate(
      `void document.body.append(Object.assign(document.createElement('script'), { src: 'attempts.js' }))`,
    );
    await player.until(() => player.page.evaluate('window.refused?.length === 4'));
    expect(await player.page.evaluate('refused')).to.have.members([
      'script-src-elem',
      'style-src-elem',
      'script-src',
      'connect-src',
    ]);
    expect(await player.page.evaluate('window.ran')).to.equal(undefined);
    player.faults = player.faults.filter((fault) => !/Content Security Policy|data:,outside/.test(fault));
  });

  it("allows its loading style and the player's own song", async () => {
    const player = await arcade.player();
    await player.open('', 'menu');
    expect(
      await player.page.evaluate(`getComputedStyle(document.getElementById('loading')).zIndex`),
    ).to.equal('5');
    await player.press('Settings');
    await player.page.locator('input[accept="audio/*"]').setInputFiles(songFile());
    await player.page.getByText('My song').waitFor();
  });
});
