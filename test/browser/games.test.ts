import { expect } from 'chai';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../../tools/chromium';
import { useArcade } from './support/arcade';
import { GAMES, installClock, reachPlay } from './support/games';
import { expectLinkToReplay } from './support/links';
import { openClassic, rowOfMode } from './support/modes';
import { DESKTOP, PHONE, SMALL } from './support/Player';

const position = ({ game, mode, seed, score, board }) => ({ game, mode, seed, score, board });

/** Reloads in mid-game and expects the same position. */
async function survivesReload(player) {
  // The maze moves by itself, so it has to stand still to be compared.
  if ((await player.snapshot()).game === 'maze') {
    await player.press('Pause');
    await player.sees('paused');
  }
  const before = await player.snapshot();
  await player.page.reload();
  const reopened = await player.until(({ screen }) => screen !== 'loading');
  if (before.secondsLeft !== undefined) {
    expect(reopened.screen).to.equal('paused');
    expect(reopened.secondsLeft).to.be.within(before.secondsLeft - 5, before.secondsLeft);
  }
  if (reopened.screen === 'paused') await player.press('Resume');
  const resumed = await player.sees('playing');
  expect(position(before.game === 'maze' ? reopened : resumed)).to.eql(position(before));
}

async function playThrough(player, id) {
  await reachPlay(player, id);
  await GAMES[id].begin(player);
  await survivesReload(player);
  await GAMES[id].finish(player);
  await player.until(({ outcome }) => outcome);
  if (player.hasClock) await player.page.clock.fastForward(3000);
  await expectLinkToReplay(player);
  return player.sees('results');
}

describe('the five games', () => {
  const arcade = useArcade();

  it('each plays to its results on a desktop, and its ranking is there after the browser restarts', async () => {
    const profile = fs.mkdtempSync(path.join(os.tmpdir(), 'pentarcade-'));
    const launch = () =>
      chromium.launchPersistentContext(profile, {
        ...chromiumOptions(),
        ...DESKTOP,
        serviceWorkers: 'block',
      });
    let player = await arcade.playerIn(await launch());
    await installClock(player);
    await player.open();
    for (const id of Object.keys(GAMES)) {
      await openClassic(player, id);
      await playThrough(player, id);
      await player.page.getByLabel('Your name').fill(`Ada ${id}`);
      await player.press('Menu');
      await player.sees('menu');
    }
    await player.page.context().close();

    player = await arcade.playerIn(await launch());
    await player.open();
    await player.press('Rankings');
    await player.page.locator('dialog').waitFor();
    for (const [id, { title }] of Object.entries(GAMES)) {
      await player.press(title);
      await player.page.getByRole('cell', { name: `Ada ${id}` }).waitFor();
      expect(await player.page.locator('dialog tbody tr').count()).to.equal(1);
    }
    await player.page.context().close();
    fs.rmSync(profile, { recursive: true });
  });

  for (const [id, { title, modes }] of Object.entries(GAMES)) {
    it(`${title} plays to its results by touch alone`, async () => {
      const player = await arcade.player(PHONE);
      await installClock(player);
      await player.open();
      await openClassic(player, id);
      const { score } = await playThrough(player, id);
      expect(score).to.be.above(0);
    });

    for (const mode of modes.slice(1)) {
      it(`${title}, ${mode}: reached from its card, explained, resumed, played to its end and sent as a link`, async () => {
        const player = await arcade.player(SMALL);
        await installClock(player);
        await player.open();
        await player.press(`Modes: ${title}`);
        const row = await rowOfMode(player, mode);
        const about = (await row.locator('small').textContent()).trim();
        await player.press('How to play');
        await player.page.locator('dialog.help').getByText(about, { exact: true }).waitFor();
        await player.press('Close');
        await row.click();
        expect(await playThrough(player, id)).to.include({ mode });
      });
    }
  }
});
