import { expect } from 'chai';
import fs from 'node:fs';
import { LANGUAGES } from '../../src/logic/core/languages';
import { PORTALS } from '../../tools/package/portals';
import { KITS } from '../kits';
import { allText } from '../text/allText';
import { GAMES } from './support/games';
import {
  has,
  leave,
  packageOf,
  playCard,
  playClassic,
  textOf,
  useFrames,
  winTaquin,
} from './support/packages';

const TEXTS = LANGUAGES.map(allText);
const MAZE_ON_PORTALS = [
  'Firefly Maze',
  'Лавиринт на светулката',
  'Světluščino bludiště',
  'Le labyrinthe de la luciole',
];
const SDK_NAMES = { poki: 'PokiSDK', crazygames: 'CrazyGames', yandex: 'YaGames' };
const IDS = Object.keys(GAMES);

const calls = (player) => player.page.evaluate('mock.calls.filter((call) => call !== "loading").join(" ")');

describe('on a portal, in a cross-origin frame', () => {
  const { onPortal } = useFrames();

  it('gives each portal its own SDK and no other, and no trace of the classic look', async function () {
    this.timeout(600_000);
    for (const { id } of PORTALS) {
      const { files } = await packageOf(id);
      const text = textOf(files);
      expect(Object.keys(SDK_NAMES).filter((sdk) => text.includes(SDK_NAMES[sdk]))).to.eql(
        id === 'itch' ? [] : [id],
      );
      expect(Object.keys(files).join()).not.to.match(/service-worker|webmanifest/);
      for (const picture of ['card', 'help'])
        expect(text.includes(fs.readFileSync(`assets/maze/${picture}.svg`, 'utf8')), picture).to.equal(false);
      for (const {
        games: { maze, anagram },
      } of TEXTS) {
        expect([maze.title, maze.tagline, anagram.title].filter((words) => text.includes(words))).to.eql([]);
      }
      for (const title of MAZE_ON_PORTALS) expect(text.includes(title), title).to.equal(true);
    }
  });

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
      expect([await has(player, 'Challenge'), await player.page.locator('a').count()]).to.eql([
        portal !== 'itch',
        0,
      ]);
      if (portal !== 'itch') expect(await calls(player)).to.equal(`init loaded${' start stop'.repeat(5)}`);
    });
  }

  for (const portal of Object.keys(SDK_NAMES)) {
    it(`${portal}: a pause stops gameplay, and an advert before the next game holds sound and input`, async () => {
      const player = await onPortal(portal);
      await playCard(player, 'taquin');
      await player.sees('playing');
      await player.key('Shift');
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
