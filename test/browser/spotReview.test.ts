import fs from 'node:fs';
import { expect } from 'chai';
import { codeOf } from '../../src/logic/race/code';
import { diffsFor } from '../../src/logic/spot/definition';
import { categoryOf } from '../../src/logic/spot/gallery';
import { KITS } from '../kits';
import { GALLERY } from '../logic/spot/kit';
import { finds, scripted } from '../logic/spot/scripted';
import { useArcade } from './support/arcade';
import { CALM, PHONE } from './support/Player';
import { drawn, SPY_ON_PHASER } from './support/spies';
import { onCopy } from './support/spotByEye';
import { watchSpot } from './support/spotReplays';

describe('Spot the Difference’s Review and races', () => {
  const arcade = useArcade();
  const spy = (context) => context.addInitScript(SPY_ON_PHASER);
  const shows = (player, name, wanted = true) =>
    player.until(async () => (await drawn(player)).includes(name) === wanted);
  const collected = async (player) =>
    Object.entries(await player.stored()).filter(([key]) => /^(album|notes)/.test(key));

  it('shows a missed change both ways, and seeks to a find', async () => {
    const player = await arcade.player({ ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce' }, spy);
    const { areas } = await player.open('spot?mode=classic&seed=a', 'playing');
    const [{ x, y }] = scripted([]).rules.state.differences;
    const scale = areas[0].width / 900;
    await player.tap(onCopy(areas[0], { x: x * scale, y: y * scale }));
    await player.press('Give up');
    await player.sees('results');
    await player.press('Review');
    await player.sees('review');
    const [pick] = (await player.stored())['replays/spot'].data[0].game.log.moves;
    expect([pick.x, pick.y, pick.reach, pick.pen].every(Number.isInteger)).to.equal(true);

    const pairs = `[...document.querySelectorAll('.spot-finds .missed')].map((plate) =>
      new Set([...plate.querySelectorAll('canvas')].map((crop) => crop.toDataURL())).size).join()`;
    await player.until(async () => (await player.page.evaluate(pairs)) === '2,2,2,2');
    await player.click(player.page.getByRole('button', { name: /Missed: 2 of 4/ }));
    await player.page.locator('.note').getByText('Missed: 2 of 4').waitFor();
    await player.press('Next tap');
    await player.page.locator('.note').getByText('Missed: 3 of 4').waitFor();
    expect(await player.snapshot()).to.include({ outcome: 'lost' });
    await player.press(/Find 1 took/);
    expect(await player.snapshot())
      .to.include({ score: 100 })
      .and.not.to.have.property('outcome');
    await shows(player, 'loupe');
  });

  it('waits for a marathon’s picture under a cloth, lights a dark level, and adds nothing to the album', async () => {
    const player = await arcade.player(CALM, spy);
    const run = scripted([...finds(3, 5), 'next', ...finds(3, 5), 'next', 5, 'giveUp'], { mode: 'marathon' });
    await player.open('', 'menu');
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const { id } = run.content.tour[2];
    const last = fs.readFileSync(`assets/pictures/${categoryOf(GALLERY, id)}/${id}/picture.avif`);
    await player.page.route(/picture[^/]*\.avif/, async (route) => {
      const response = await route.fetch();
      if (last.equals(await response.body())) await held;
      await route.fulfill({ response });
    });
    await watchSpot(player, run);
    await player.click(player.page.locator('.spot-finds .missed').first());
    await shows(player, 'cloth');
    expect((await player.snapshot()).board).to.eql([id, '0/4']);
    release();
    await shows(player, 'cloth', false);

    await player.open('', 'menu');
    const { areas } = await watchSpot(
      player,
      scripted(finds(4, 0.1), { mode: 'journey', parameters: { level: '39' } }),
    );
    expect(areas).to.have.length(2);
    expect(await drawn(player))
      .to.include('rings')
      .and.not.to.include('darkness');
    await player.open('', 'menu');
    await watchSpot(player, scripted(finds(5, 0.1)));
    await player.until(({ outcome }) => outcome === 'won');
    expect(await collected(player)).to.eql([]);
  });

  it('a friend gets the sender’s changes, whatever either album holds', async () => {
    const player = await arcade.player();
    await player.open('', 'menu');
    const { content, save, rules } = scripted([], { mode: 'marathon' });
    const albumOf = ({ state }) => ({
      [state.picture]: { found: [], recent: [state.differences.map(({ change }) => change)] },
    });
    const diffs = diffsFor(save.deal, content, albumOf(rules));
    const sent = scripted(['find', 9, 'giveUp'], { mode: 'marathon', parameters: { diffs } });
    expect(diffs).not.to.equal(rules.run.plan);
    await player.store({ 'album/spot': { version: 2, writtenAt: 1, data: albumOf(sent.rules) } });
    await player.open(
      `spot?race=${codeOf(KITS.spot, { name: '', deal: sent.save.deal, replay: sent.replay })}`,
    );
    await player.press('Start');
    await player.until(async () => (await player.stored())['race-save/spot']?.data.state.run.plan === diffs);
  });
});
