import { expect } from 'chai';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { LANGUAGES } from '../../src/logic/core/languages';
import { PORTALS } from '../../tools/package/portals';
import { KITS } from '../kits';
import { allText } from '../text/allText';
import { BUILD } from './support/arcade';
import { SANDBOX } from './support/embedding';
import { GAMES, reachPlay } from './support/games';
import { rowOfMode } from './support/modes';
import { FOLDER, has, leave, make, packageOf, playClassic, textOf, useFrames } from './support/packages';

const TEXTS = LANGUAGES.map(allText);
const [en, mk] = ['en', 'mk'].map(allText);
const PORTAL_TITLES = { anagram: 'Letter Rabbit', maze: 'Firefly Maze' };
const IDS = Object.keys(GAMES);

describe('the release files', function () {
  // A test may wait for its package to be built.
  this.timeout(600_000);
  const { arcade, embed, addressOf, onPortal } = useFrames();

  describe('packaging', () => {
    it('fails with the reason, and leaves no zip, where a limit is passed', async () => {
      const folder = fs.mkdtempSync(path.join(FOLDER, 'tiny-'));
      const error = await make({
        folder,
        game: 'trigame',
        portals: [{ id: 'itch', name: 'Tiny', limits: { totalBytes: 1e5 } }],
      }).catch((thrown) => thrown);
      expect(error.message).to.match(/Tiny would refuse.*\n- the total size is .* the limit is 0.10 MB/);
      expect(fs.readdirSync(folder)).to.eql([]);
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
        const { files } = await packageOf('poki', game);
        const text = textOf(files);
        const contents = Object.values(files).map((content) => Buffer.from(content));
        for (const id of IDS) {
          const own = TEXTS.flatMap(({ games, ...shared }) => phrases([games[game], shared])).join();
          const said = TEXTS.flatMap(({ games }) => phrases(games[id])).filter(
            (words) => words.length > 16 && !own.includes(words),
          );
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

        const player = await onPortal('poki', { game });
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
      process.env.CHROMIUM = path.resolve('no-chromium');
      const { folder, said } = await make({
        game: 'taquin',
        portals: PORTALS.slice(0, 1),
        onePage: true,
        covers: true,
      }).finally(() => (CHROMIUM ? (process.env.CHROMIUM = CHROMIUM) : delete process.env.CHROMIUM));
      expect(said.join('\n')).to.match(/taquin-itch\.zip.*taquin\.html.*Chromium was not found/s);
      const player = await embed(addressOf(path.join(folder, 'pentarcade-taquin.html')), {
        attributes: SANDBOX,
      });
      expect(await player.sees('playing')).to.include({ game: 'taquin' });
    });
  });

  describe('pentarcade.html', () => {
    let onePage;
    before(async () => (onePage = path.join((await make({ onePage: true })).folder, 'pentarcade.html')));

    it('puts no SDK in the web build or the single page', () => {
      const scripts = fs
        .readdirSync(BUILD)
        .filter((name) => name.endsWith('.js'))
        .map((name) => path.join(BUILD, name));
      for (const file of [...scripts, onePage])
        expect(/PokiSDK|CrazyGames|YaGames/.test(fs.readFileSync(file, 'utf8')), file).to.equal(false);
    });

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
      await player.page.goto(String(pathToFileURL(onePage)));
      await playsEverything(player, player.page);
    });

    it('plays all five in a bare sandbox', async () => {
      const player = await embed(addressOf(onePage), { attributes: SANDBOX });
      await playsEverything(player, player.tab);
    });
  });
});
