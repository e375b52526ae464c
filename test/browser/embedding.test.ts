import { expect } from 'chai';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { en } from '../../src/text/en';
import { BUILD } from './support/arcade';
import { SANDBOX } from './support/embedding';
import { GAMES } from './support/games';
import { contextMenus, has, playCard, playClassic, useFrames, winTaquin } from './support/packages';

const IDS = Object.keys(GAMES);
const V1 = { protocol: 'pentarcade', version: 1 };

describe('the ordinary build, in another site’s frame', () => {
  const { arcade, embed } = useFrames();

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

  it('opens no context menu, but in a text field', async () => {
    const player = await embed(arcade.server.address);
    expect(await contextMenus(player)).to.eql({ onMenu: false, inField: true });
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
