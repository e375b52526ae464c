import { expect } from 'chai';
import { unzipSync } from 'fflate';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import sharp from 'sharp';
import { PORTALS } from '../../tools/package/portals';
import { release } from '../../tools/package/release';
import { allText } from '../text/allText';
import { BUILD, useArcade } from './support/arcade';
import { FramedPlayer, hostPage, mockSdk } from './support/embedding';
import { GAMES, reachPlay } from './support/games';
import { KITS } from '../kits';
import { openClassic, rowOfMode } from './support/modes';
import { serve } from './support/server';
import { SPY_ON_AUDIO } from './support/spies';

const [en, mk, cs, fr] = ['en', 'mk', 'cs', 'fr'].map(allText);
const PORTAL_TITLES = { anagram: 'Letter Rabbit', maze: 'Firefly Maze' };
const MAZE_ON_PORTALS = [
  'Firefly Maze',
  'Лавиринт на светулката',
  'Světluščino bludiště',
  'Le labyrinthe de la luciole',
];
const IDS = Object.keys(GAMES);
const V1 = { protocol: 'pentarcade', version: 1 };
const SANDBOX = 'sandbox="allow-scripts"';

describe('the release files', () => {
  const arcade = useArcade();
  const framed = [];
  let folder, games, host;

  const filesOf = (name) => unzipSync(fs.readFileSync(path.join(folder, `pentarcade-${name}.zip`)));
  const textOf = (files) =>
    Object.entries(files)
      .flatMap(([name, content]) =>
        /\.(js|css|html|svg)$/.test(name) ? Buffer.from(content).toString() : [],
      )
      .join('');
  const make = async (order) => {
    const said = [];
    await release({ folder, portals: PORTALS, onePage: false, covers: false, ...order }, (line) =>
      said.push(line),
    );
    return said;
  };
  /** Returns the address that it is then served from. */
  function unzip(name) {
    for (const [file, content] of Object.entries(filesOf(name))) {
      const target = path.join(folder, name, file);
      fs.mkdirSync(path.dirname(target), { recursive: true });
      fs.writeFileSync(target, content);
    }
    return `${games.address}${name}/index.html`;
  }
  async function embed(address, { portal, attributes, ...sdk } = {}) {
    const context = await arcade.browser.newContext({
      locale: 'en-GB',
      reducedMotion: 'reduce',
      viewport: { width: 1000, height: 800 },
    });
    await context.addInitScript(SPY_ON_AUDIO);
    await context.route(
      ({ protocol, hostname }) => protocol.startsWith('http') && hostname !== '127.0.0.1',
      (route) => route.abort(),
    );
    if (portal) await mockSdk(context, portal, sdk);
    const name = `host-${fs.readdirSync(folder).length}.html`;
    fs.writeFileSync(path.join(folder, name), hostPage(address, attributes));
    const player = new FramedPlayer(await context.newPage(), address, host.address, portal);
    framed.push(player);
    return player.enter(host.address + name);
  }
  const onPortal = (portal, sdk = {}, name = portal) =>
    embed(unzip(name), { portal: portal === 'itch' ? undefined : portal, ...sdk });
  const calls = (player) => player.page.evaluate('mock.calls.filter((call) => call !== "loading").join(" ")');
  const has = async (player, name) => (await player.page.getByRole('button', { name }).count()) > 0;
  async function playCard(player, id) {
    await player.sees('menu');
    await player.page.locator(`[data-game=${id}] .main`).click();
  }
  async function playClassic(player, id) {
    await player.sees('menu');
    await openClassic(player, id);
  }
  /** A level has the way to its map in the place of Quit. */
  async function leave(player) {
    const { level } = await player.snapshot();
    await player.press(level ? 'Map' : 'Quit');
    if (level) await player.sees('setup').then(() => player.press('Menu'));
  }
  async function winTaquin(player) {
    await player.sees('playing');
    await GAMES.taquin.finish(player);
    await player.sees('results');
  }

  before(async function () {
    this.timeout(600_000);
    folder = fs.mkdtempSync(path.join(os.tmpdir(), 'pentarcade-release-'));
    [games, host] = [await serve(folder), await serve(folder)];
    await make({ onePage: true, covers: true });
  });
  afterEach(async () => {
    const faults = [];
    for (const player of framed.splice(0)) {
      faults.push(...player.unexpectedFaults, ...(await player.page.evaluate('window.mock?.faults ?? []')));
      await player.tab.context().close();
    }
    expect(faults).to.eql([]);
  });
  after(() => {
    games?.close();
    host?.close();
    fs.rmSync(folder, { recursive: true, force: true });
  });

  describe('packaging', () => {
    it('writes covers at each portal’s sizes', async () => {
      for (const { id, covers } of PORTALS) {
        for (const [width, height] of covers) {
          const cover = sharp(path.join(folder, `pentarcade-${id}-cover-${width}x${height}.png`));
          expect(await cover.metadata()).to.include({ width, height });
        }
      }
    });

    it('gives each portal its own SDK and no other, and no trace of the classic look', () => {
      for (const { id } of PORTALS) {
        const files = filesOf(id);
        const text = textOf(files);
        expect(['poki', 'crazygames'].filter((sdk) => text.includes(`.${sdk}.com`))).to.eql(
          id === 'itch' ? [] : [id],
        );
        expect(Object.keys(files).join()).not.to.match(/service-worker|webmanifest/);
        for (const picture of ['card', 'help'])
          expect(text.includes(fs.readFileSync(`assets/maze/${picture}.svg`, 'utf8')), picture).to.equal(
            false,
          );
        for (const {
          games: { maze, anagram },
        } of [en, mk, cs, fr]) {
          expect([maze.title, maze.tagline, anagram.title].filter((words) => text.includes(words))).to.eql(
            [],
          );
        }
        for (const title of MAZE_ON_PORTALS) expect(text.includes(title), title).to.equal(true);
      }
    });

    it('puts no SDK in the web build or the single page', () => {
      const scripts = fs
        .readdirSync(BUILD)
        .filter((name) => name.endsWith('.js'))
        .map((name) => path.join(BUILD, name));
      for (const file of [...scripts, path.join(folder, 'pentarcade.html')])
        expect(/PokiSDK|CrazyGames/.test(fs.readFileSync(file, 'utf8')), file).to.equal(false);
    });

    it('fails with the reason, and leaves no zip, where a limit is passed', async () => {
      const error = await make({
        portals: [{ id: 'tiny', name: 'Tiny', limits: { totalBytes: 1e6 } }],
      }).catch((thrown) => thrown);
      expect(error.message).to.match(/Tiny would refuse.*\n- the total size is .* the limit is 1.00 MB/);
      expect(fs.existsSync(path.join(folder, 'pentarcade-tiny.zip'))).to.equal(false);
    });

    it('names the choices for a bad flag', () => {
      const { status, stderr } = spawnSync(process.execPath, [
        '--import=tsx',
        'tools/package/main.ts',
        '--game',
        'chess',
      ]);
      expect([status, String(stderr).trim()]).to.eql([
        1,
        `There is no game called "chess". Use one of: ${IDS.join(', ')}.`,
      ]);
    });
  });

  describe('on a portal, in a cross-origin frame', () => {
    for (const { id: portal } of PORTALS) {
      it(`${portal}: every game is one click away, with no link and no fullscreen button`, async () => {
        const player = await onPortal(portal);
        await player.sees('menu');
        expect(await player.page.locator('.card h2').allTextContents()).to.include.members([
          'Letter Rabbit',
          'Firefly Maze',
        ]);
        expect(await has(player, 'Full screen')).to.equal(false);
        for (const id of IDS.slice(0, -1)) {
          await playCard(player, id);
          expect((await player.sees('playing')).level).to.equal(KITS[id].hasJourney ? 1 : undefined);
          await leave(player);
        }
        await playClassic(player, 'taquin');
        await winTaquin(player);
        expect(await player.page.locator('dialog [aria-current]').count(), 'ranked').to.equal(1);
        expect([await has(player, 'Challenge'), await player.page.locator('a').count()]).to.eql([false, 0]);
        if (portal !== 'itch') expect(await calls(player)).to.equal(`init loaded${' start stop'.repeat(5)}`);
      });
    }

    for (const portal of ['poki', 'crazygames']) {
      it(`${portal}: a pause stops gameplay, and an advert before the next game holds sound and input`, async () => {
        const player = await onPortal(portal);
        await playCard(player, 'taquin');
        await player.sees('playing');
        await player.key('Escape');
        await player.sees('paused');
        expect(await has(player, 'Full screen')).to.equal(false);
        await player.press('Resume');
        await winTaquin(player);
        await player.holds('audio.context.state === "running"');
        await player.press('Play Again');
        await player.holds('mock.advert');
        await player.page.evaluate('mock.advert.begin()');
        await player.holds('audio.context.state === "suspended"');
        for (const key of ['Escape', 'Enter', 'left']) await player.key(key);
        expect([(await player.snapshot()).screen, await player.page.locator('dialog').count()]).to.eql([
          'loading',
          0,
        ]);
        await player.page.evaluate('mock.advert.end()');
        await player.sees('playing');
        await player.holds('audio.context.state === "running"');
        await winTaquin(player);
        await player.press('Menu');
        await player.sees('menu');
        expect(await calls(player)).to.equal('init loaded start stop start stop advert start stop');
      });

      it(`${portal}: speaks the portal’s language`, async () => {
        const player = await onPortal(portal, { language: 'fr-FR' });
        await player.page.getByRole('heading', { name: MAZE_ON_PORTALS[3] }).waitFor();
      });

      for (const manner of ['missing', 'silent', 'rejects', 'hangs', 'throws']) {
        it(`${portal}: plays, and plays again, with an SDK that is "${manner}"`, async () => {
          const player = await onPortal(portal, { manner });
          await playCard(player, 'taquin');
          await winTaquin(player);
          await player.press('Play Again');
          await player.sees('playing');
        });
      }
    }

    it('crazygames: saves only to the data module, and mutes without touching the player’s switch', async () => {
      const player = await onPortal('crazygames');
      await playClassic(player, 'trigame');
      await player.sees('playing');
      await player.holds('audio.context.state === "running"');
      await player.page.evaluate('mock.mute(true)');
      await player.holds('audio.context.state === "suspended"');
      await GAMES.trigame.begin(player);
      const { board } = await player.snapshot();
      await player.press('Quit');
      await player.sees('menu');
      const data = await player.page.evaluate('mock.data');
      expect(JSON.parse(data['pentarcade/settings']).data.muted).to.equal(false);
      expect(
        await player.page.evaluate('indexedDB.databases().then((all) => [all, localStorage.length])'),
      ).to.eql([[], 0]);
      await player.page.evaluate('mock.mute(false)');
      await player.holds('audio.context.state === "running"');

      const elsewhere = await onPortal('crazygames', { data });
      await playCard(elsewhere, 'trigame');
      await elsewhere.sees('paused');
      await elsewhere.press('Resume');
      expect((await elsewhere.sees('playing')).board).to.eql(board);
    });
  });

  describe('a single game', () => {
    const phrases = (words) =>
      typeof words === 'string'
        ? [words]
        : typeof words === 'object'
          ? Object.values(words).flatMap(phrases)
          : [];
    /** For each game, something that only its code holds. */
    const CODE = {
      anagram: 'finaleWords',
      spot: 'patches.avif',
      trigame: 'trigame-worker',
      maze: 'frightened',
      taquin: 'rowSlides',
    };
    /** What each game needs of the shared pictures. */
    const RENDITIONS = { spot: ['picture', 'thumbnail'], taquin: ['square', 'thumbnail'] };

    for (const game of IDS) {
      it(`${game}: holds nothing of the others, opens in play, and has a home with its modes`, async () => {
        await make({ game, portals: PORTALS.slice(1, 2) });
        const files = filesOf(`${game}-poki`);
        const text = textOf(files);
        const contents = Object.values(files).map((content) => Buffer.from(content));
        for (const id of IDS) {
          const own = [en, mk, cs, fr]
            .flatMap(({ games, ...shared }) => phrases([games[game], shared]))
            .join();
          const said = [en, mk, cs, fr]
            .flatMap(({ games }) => phrases(games[id]))
            .filter((words) => words.length > 16 && !own.includes(words));
          const art = fs
            .readdirSync(`assets/${id}`, { recursive: true })
            .filter((name) => /\.(svg|avif|json)$|(words|board)\.txt/.test(name));
          const shipped = art.filter((name) => {
            const source = fs.readFileSync(`assets/${id}/${name}`);
            return contents.some((content) => content.equals(source));
          });
          expect(said.filter((words) => text.includes(words))).to.eql([]);
          expect([text.includes(CODE[id]), shipped.length > 0], id).to.eql([id === game, id === game]);
        }
        const renditions = Object.keys(files).flatMap(
          (name) => /(picture|square|thumbnail)\.\w+\.avif$/.exec(name)?.[1] ?? [],
        );
        expect([...new Set(renditions)]).to.have.members(RENDITIONS[game] ?? []);
        expect(text.includes(en.games.maze.problems.mazeEmpty())).to.equal(game === 'maze');

        const player = await onPortal('poki', {}, `${game}-poki`);
        const opened = await player.sees('playing');
        expect([opened.game, opened.level]).to.eql([game, KITS[game].hasJourney ? 1 : undefined]);
        expect(await player.page.title()).to.equal(PORTAL_TITLES[game] ?? en.games[game].title);
        await leave(player);
        await player.sees('menu');
        expect([await player.page.locator('.card').count(), await has(player, /Daily/)]).to.eql([1, false]);
        await player.press(/^Modes/);
        await (await rowOfMode(player, GAMES[game].modes[1])).click();
        expect(await player.sees('playing')).to.include({ mode: GAMES[game].modes[1] });
      });
    }

    it('is still packaged where Chromium is missing, and as one page', async () => {
      const { CHROMIUM } = process.env;
      process.env.CHROMIUM = path.join(folder, 'no-chromium');
      const said = await make({
        game: 'taquin',
        portals: PORTALS.slice(0, 1),
        onePage: true,
        covers: true,
      }).finally(() => (CHROMIUM ? (process.env.CHROMIUM = CHROMIUM) : delete process.env.CHROMIUM));
      expect(said.join('\n')).to.match(
        /taquin-itch\.zip.*\n.*taquin\.html.*\nNo cover images were made. Chromium was not found/,
      );
      const player = await embed(`${games.address}pentarcade-taquin.html`, { attributes: SANDBOX });
      expect(await player.sees('playing')).to.include({ game: 'taquin' });
    });
  });

  describe('pentarcade.html', () => {
    async function playsEverything(player, tab) {
      const [fetched, workers] = [[], []];
      await player.sees('menu');
      tab.on('request', (request) => /^(data|blob):/.test(request.url()) || fetched.push(request.url()));
      tab.on('worker', (worker) => workers.push(worker));
      const loaded = await player.page.evaluate(
        '[...document.querySelectorAll(".art img")].map((art) => art.naturalWidth > 0)',
      );
      expect(loaded).to.eql(IDS.map(() => true));
      for (const id of IDS) {
        await playClassic(player, id);
        await reachPlay(player, id);
        if (id === 'spot') await player.press('Give up');
        else await GAMES[id].begin(player);
        if (id === 'taquin') {
          await player.press(/^Hint/);
          await player.page.getByText(/^Slide tile \d/).waitFor({ state: 'attached' });
          expect(await workers.at(-1).evaluate('location.protocol')).to.equal('blob:');
        }
        await player.press('Quit');
      }
      await player.press('Settings');
      await player.press('Credits');
      await player.page.getByText('=== Phaser').waitFor();
      await player.key('Escape');
      await player.press('Македонски');
      await player.page.getByRole('heading', { name: mk.settings.title }).waitFor();
      expect(fetched).to.eql([]);
    }

    it('plays all five from file://', async () => {
      const player = await arcade.player();
      await player.page.goto(String(pathToFileURL(path.join(folder, 'pentarcade.html'))));
      await playsEverything(player, player.page);
    });

    it('plays all five in a bare sandbox', async () => {
      const player = await embed(`${games.address}pentarcade.html`, { attributes: SANDBOX });
      await playsEverything(player, player.tab);
    });
  });

  describe('the ordinary build', () => {
    it('says why it cannot load in a bare sandbox or from file://', async () => {
      const [sandboxed, local] = [
        await embed(arcade.server.address, { attributes: SANDBOX }),
        await arcade.player(),
      ];
      await local.page.goto(String(pathToFileURL(path.resolve(BUILD, 'index.html'))));
      for (const player of [sandboxed, local]) {
        await player.page.getByText(en.cannotLoadHere).waitFor();
        await player.page.goto('about:blank');
        player.faults = player.faults.filter(
          (fault) => !/CORS|^failed |^Fetch API cannot load file:/.test(fault),
        );
      }
    });

    it('tells the example host of ready, start and end, and never a name', async () => {
      const player = await embed(arcade.server.address);
      for (const round of [1, 2]) {
        await playClassic(player, 'taquin');
        await player.sees('playing');
        await GAMES.taquin.begin(player);
        await winTaquin(player);
        await player.page.getByLabel('Your name').fill(`Mila ${round}`);
        await player.press('Menu');
      }
      await player.until(async () => (await player.heard()).length === 5);
      const [ready, , , start, { score, seconds, ...end }] = await player.heard();
      expect([ready, start, end]).to.eql([
        { ...V1, type: 'ready', games: IDS },
        { ...V1, type: 'start', game: 'taquin', mode: 'classic', resumed: false },
        { ...V1, type: 'end', game: 'taquin', mode: 'classic', outcome: 'won', ranked: true },
      ]);
      expect([score > 0, seconds >= 0]).to.eql([true, true]);
    });

    it('takes the keyboard only on a click, and obeys pause, resume and mute', async () => {
      const player = await embed(`${arcade.server.address}#/trigame?mode=endless&seed=a`);
      const { board } = await player.sees('playing');
      expect(await player.tab.evaluate('document.activeElement.tagName')).to.equal('BODY');
      await player.tap({ x: 480, y: 300 });
      await GAMES.trigame.begin(player);
      const moved = (await player.snapshot()).board;
      expect(moved).not.to.eql(board);
      await player.tab.evaluate('send({ type: "pause" })');
      await player.sees('paused');
      await GAMES.trigame.begin(player);
      await player.press('Hint');
      await player.tab.evaluate('send({ type: "resume" })');
      expect((await player.sees('playing')).board).to.eql(moved);
      // A hint that was not given has not cost the ranking.
      expect((await player.stored())['save/trigame'].data.helped).to.equal(false);
      for (const muted of [true, false]) {
        await player.tab.evaluate(`send({ type: "mute", muted: ${muted} })`);
        await player.holds(`audio.context.state === "${muted ? 'suspended' : 'running'}"`);
        await player.page.getByRole('button', { name: muted ? 'Turn sound on' : 'Turn sound off' }).waitFor();
      }
    });

    it('Settings says when the host has muted the game', async () => {
      const player = await embed(arcade.server.address);
      await player.press('Settings');
      await player.tab.evaluate('send({ type: "mute", muted: true })');
      await player.page.getByText(en.settings.mutedByHost).waitFor();
    });

    it('never scrolls the host with a key or the wheel, yet scrolls its own dialogs', async () => {
      const player = await embed(arcade.server.address);
      const { tab, page } = player;
      await player.sees('menu');
      // Not every browser honours this in a frame, so the listeners must do without it.
      await page.evaluate(
        'document.querySelectorAll("html, body").forEach(({ style }) => (style.overscrollBehavior = "auto"))',
      );
      await tab.evaluate('addEventListener("scroll", () => (window.scrolled = true))');
      const tryToScroll = async () => {
        await page.evaluate('document.activeElement.blur()');
        for (const key of [' ', 'PageDown', 'End', 'down', 'right']) await player.key(key);
        await tab.mouse.move(40, 400);
        await tab.mouse.wheel(0, 300);
        await tab.mouse.wheel(300, 0);
      };
      await player.tap({ x: 4, y: 4 });
      await tryToScroll();
      // The keys would win level 1.
      await playClassic(player, 'trigame');
      await player.sees('playing');
      await tryToScroll();
      await player.press('Pause');
      await tryToScroll();
      await player.press('Settings');
      await player.press('Credits');
      await page.getByText('=== Phaser').waitFor();
      await tab.mouse.move(500, 400);
      await tab.mouse.wheel(0, 300);
      await player.holds('document.querySelector(".credits .body").scrollTop > 0');
      expect(await tab.evaluate('window.scrolled')).to.equal(undefined);
    });

    it('offers full screen only where the frame allows it', async () => {
      const denied = await embed(arcade.server.address, { attributes: '' });
      await denied.sees('menu');
      expect(await has(denied, 'Full screen')).to.equal(false);

      const player = await embed(arcade.server.address);
      await player.press('Full screen');
      await player.holds('document.fullscreenElement !== null');
      await playCard(player, 'trigame');
      await player.sees('playing');
      await player.press('Pause');
      await player.press('Leave full screen');
      await player.holds('document.fullscreenElement === null');
    });
  });
});
