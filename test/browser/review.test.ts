import { expect } from 'chai';
import { playedOut } from '../races';
import { useArcade } from './support/arcade';
import { idleFrames, spyOnCounts } from './support/counts';
import { winLevel } from './support/levels';
import { CALM, cellCentre, PHONE } from './support/Player';
import { FAKE_GAMEPAD } from './support/spies';

describe('a replay', () => {
  const arcade = useArcade();
  const slider = ({ page }) => page.getByRole('slider');
  const seesPlace = (player, place) =>
    player.until(async () => (await slider(player).inputValue()) === `${place}`);

  it('opens from the results, goes by keys and a gamepad, rests, and leaves by the browser’s Back', async () => {
    const player = await arcade.player(CALM, (context) =>
      Promise.all([spyOnCounts(context), context.addInitScript(FAKE_GAMEPAD)]),
    );
    const { page } = player;
    await page.clock.install();
    const { board: dealt } = await player.open('taquin?level=2', 'playing');
    const { board: solved } = await winLevel(player);
    await player.press('Review');
    expect((await player.sees('review')).board).to.eql(dealt);
    await player.key('right');
    await seesPlace(player, 1);
    await page.evaluate('padPress(15)');
    await seesPlace(player, 2);
    await slider(player).focus();
    await page.evaluate('padPress(14)');
    await seesPlace(player, 1);
    await player.key('End');
    expect((await player.snapshot()).board).to.eql(solved);
    await player.key('Home');
    await page.locator('progress').waitFor({ state: 'detached' });
    expect(await idleFrames(player)).to.equal(0);

    await page.goBack();
    expect((await player.sees('results')).board).to.eql(solved);
    await player.press('Review');
    await player.sees('review');
    await slider(player).focus();
    await player.key('Escape');
    await player.sees('results');
  });

  it('follows a finger along the scrubber, and is tried from there', async () => {
    const player = await arcade.player({ ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce' });
    const { deal, log, elapsed } = playedOut('maze', { mode: 'classic' }).save;
    const kept = { id: 'kept', endedAt: 1, standing: [], game: { deal, log, elapsed } };
    await player.open('', 'menu');
    await player.store({ 'replays/maze': { version: 2, data: [kept] } });
    await player.reload('menu');
    await player.open('maze?watch=kept', 'review');
    const track = await slider(player).boundingBox();
    await player.fingers([1, 4, 7].map((cell) => cellCentre(track, 10, cell, 1)));
    expect(Number(await slider(player).inputValue()) / elapsed).to.be.within(0.7, 0.85);
    const { board } = await player.snapshot();
    await player.press('Try from here');
    expect((await player.sees('playing')).board).to.eql(board);
    await player.press('Back to Review');
    expect((await player.sees('review')).board).to.eql(board);
  });
});
