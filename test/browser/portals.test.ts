import { expect } from 'chai';
import fs from 'node:fs';
import { LANGUAGES } from '../../src/logic/core/languages';
import { PORTALS } from '../../tools/package/portals';
import { KITS } from '../kits';
import { allText } from '../text/allText';
import { GAMES } from './support/games';
import {
  contextMenus,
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

/** With no clipboard, as in a portal's frame, the link is in a box to copy from. Yandex copies it itself. */
async function linkFrom(player, button) {
  await player.page.evaluate('void (navigator.clipboard.writeText = () => Promise.reject())');
  await player.press(button);
  await player.press('Copy the link');
  const copied = 'mock.copied ?? document.querySelector("dialog.share textarea")?.value';
  await player.holds(copied);
  return player.page.evaluate(copied);
}

/** The boxes of every button, heading and board in view. */
const BOXES = `[
  ...[...document.querySelectorAll('button, h1, h2')]
    .filter((each) => each.checkVisibility() && !each.closest('.unseen, .land'))
    .map((each) => each.getBoundingClientRect().toJSON()),
  ...(pentarcade.snapshot().areas ?? []),
]`;

/** Resolves to the boxes on the menu, in a level, on its pause screen and on its results. */
async function boxesOnTheWay(player) {
  const boxes = [];
  const look = async (screen) => {
    await player.sees(screen);
    boxes.push(...(await player.page.evaluate(BOXES)));
  };
  await look('menu');
  await playCard(player, 'taquin');
  await look('playing');
  await player.press('Pause');
  await look('paused');
  await player.press('Resume');
  await winTaquin(player);
  await look('results');
  return boxes;
}

describe('on a portal, in a cross-origin frame', function () {
  // A test may wait for its package to be built.
  this.timeout(600_000);
  const { onPortal } = useFrames();

  it('gives each portal its own SDK and no other, and no trace of the classic look', async () => {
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
      await leave(player);
      await player.sees('menu');
      expect(await calls(player)).to.equal('init loaded start stop start stop advert start stop');
    });

    it(`${portal}: a challenge travels by the portal’s own link, and is raced and sent back`, async () => {
      const sender = await onPortal(portal);
      await playClassic(sender, 'taquin');
      await winTaquin(sender);
      const { seed, score } = await sender.snapshot();
      const cameBy = await linkFrom(sender, 'Challenge');
      expect(new URL(cameBy).hostname).to.contain(portal);

      const friend = await onPortal(portal, { cameBy });
      await friend.sees('setup');
      await friend.press('Start the race');
      await winTaquin(friend);
      expect(await friend.snapshot()).to.deep.include({ seed, rival: { name: 'A friend', score } });
      expect(await linkFrom(friend, 'Send back')).not.to.equal(cameBy);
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

  it('poki: on a phone, either way up, its button covers nothing', async () => {
    for (const viewport of [
      { width: 360, height: 640 },
      { width: 740, height: 360 },
    ]) {
      const player = await onPortal('poki', { device: { viewport, hasTouch: true, isMobile: true } });
      const boxes = await boxesOnTheWay(player);
      const { percent, pixels } = await player.page.evaluate('mock.pill');
      const top = (viewport.height * percent) / 100 + pixels;
      expect(boxes.filter(({ x, y, height }) => x < 62 && y < top + 46 && y + height > top)).to.eql([]);
    }
  });

  it('yandex: keeps a wide desktop’s play area within two to one', async () => {
    const player = await onPortal('yandex', { device: { viewport: { width: 1500, height: 500 } } });
    const boxes = await boxesOnTheWay(player);
    expect(boxes.filter(({ x, width }) => x < 250 || x + width > 1250)).to.eql([]);
  });

  it('yandex: freezes and falls silent for the platform’s pause, and has no context menu or song file', async () => {
    const player = await onPortal('yandex');
    await playClassic(player, 'trigame');
    const { board } = await player.sees('playing');
    await player.holds('audio.context.state === "running"');
    await player.page.evaluate('mock.pause()');
    await player.holds('audio.context.state === "suspended"');
    await GAMES.trigame.begin(player);
    await player.page.evaluate('mock.resume()');
    expect((await player.sees('playing')).board).to.eql(board);
    await player.holds('audio.context.state === "running" && mock.playing');

    await player.press('Quit');
    await player.press('Settings');
    await player.page.locator('dialog.settings').waitFor();
    expect(await player.page.locator('[accept^=audio]').count()).to.equal(0);
    await player.key('Escape');
    expect(await contextMenus(player)).to.eql({ onMenu: false, inField: false });
  });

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
