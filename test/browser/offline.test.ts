import { expect } from 'chai';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { BUILD, useArcade } from './support/arcade';
import { SMALL } from './support/Player';
import { upload, uploadNext } from './support/releases';

describe('The web build', () => {
  const host = path.join(os.tmpdir(), `pentarcade-host-${process.pid}`);
  const arcade = useArcade(host);
  beforeEach(() => upload(BUILD, host));
  after(() => fs.rmSync(host, { recursive: true, force: true }));

  /** The clock runs as usual, and can also be wound on. */
  const visitor = () =>
    arcade.player({ ...SMALL, serviceWorkers: 'allow' }, (context) => context.clock.install());
  async function wind({ page }, seconds) {
    for (let second = 0; second < seconds; second++) await page.clock.fastForward(1000);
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
  const version = ({ page }) => page.evaluate(`document.scripts[0].src.includes('-next') ? 'next' : 'first'`);
  async function play(player, game, language = 'en') {
    await player.page.goto(`${player.address}#/${game}?seed=offline&lang=${language}`);
    await player.until((now) => now.game === game && now.screen === 'playing');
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
    // Until then, the sounds that the old version had yet to fetch were gone from the host.
    player.faults = player.faults.filter((fault) => !/^404 .*\.[0-9a-f]{8}\.js$/.test(fault));
    await play(player, 'trigame');
    expect(await version(player)).to.equal('next');
  });

  it("does not cache one version's page with another's files", async () => {
    uploadNext(BUILD, host);
    fs.cpSync(BUILD, host, { recursive: true, filter: (file) => !file.endsWith('service-worker.js') });
    const player = await visitor();
    await player.open('', 'menu');
    const fate = await player.page.evaluate(`navigator.serviceWorker.register('service-worker.js').then(
      ({ installing }) => new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state))))`);
    expect(fate).to.equal('redundant');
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
    const sounds = fs.readdirSync(path.join(BUILD, 'assets')).filter((name) => name.endsWith('.mp3'));
    await player.page.locator('input[accept="audio/*"]').setInputFiles(path.join(BUILD, 'assets', sounds[0]));
    await player.page.getByText('My song').waitFor();
  });
});
