import { expect } from 'chai';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { useArcade } from './support/arcade';
import { CALM, cellCentre, PHONE } from './support/Player';
import { drawn, SPY_ON_PHASER } from './support/spies';

const LEVELS = JSON.parse(fs.readFileSync('assets/taquin/levels.json', 'utf8'));
const WAYS = { U: 'up', L: 'left', D: 'down', R: 'right' };

describe('Taquin’s levels and pictures', () => {
  const arcade = useArcade();
  const spying = (context) => context.addInitScript(SPY_ON_PHASER);
  const cellsOf = ({ board }) => board.flatMap((row) => row.split(' '));
  const centreOf = ({ areas, board }, cell) =>
    cellCentre(areas[0], board[0].split(' ').length, cell, board.length);
  const placeOf = (player, name) =>
    player.page.evaluate(`(({ x, y }) => ({ x, y }))(
      phaserGame.scene.getScene('game').board.list.find((part) => part.name === '${name}' && part.visible))`);

  it('the hand leads to a win even after a wrong move, and the whole picture stays through a tap', async () => {
    const player = await arcade.player(CALM, spying);
    const { board } = await player.open('taquin?level=3', 'playing');
    for (const initial of 'ULDR'.replace(LEVELS[2].solution[0], ''))
      if ((await player.snapshot()).score === 0) await player.key(WAYS[initial]);
    expect((await player.snapshot()).board).to.not.eql(board);
    await player.until(
      async ({ outcome }) => outcome ?? void (await player.tap(await placeOf(player, 'hand'))),
    );
    const won = await player.sees('results');
    expect(won).to.include({ score: LEVELS[2].par + 2, stars: 2 });
    await player.tap(centreOf(won, 0));
    await sleep(300);
    expect(await player.snapshot()).to.include({ outcome: 'won', score: won.score });
    expect(await drawn(player)).to.include('whole picture');
  });

  it('a pinned tile says why it stays, and a level resumes with no clock and no pause', async () => {
    const player = await arcade.player(CALM);
    const opened = await player.open('taquin?level=17', 'playing');
    await player.tap(centreOf(opened, cellsOf(opened).indexOf('#')));
    expect(await player.page.locator('.toast').allTextContents()).to.eql([
      'This tile is pinned. Go round it.',
    ]);
    await player.key(WAYS[LEVELS[16].solution[0]]);
    await player.until(async () => JSON.stringify(await player.stored()).includes('"moves":1'));
    expect(await player.reload('playing')).to.include({ score: 1, par: LEVELS[16].par });
    expect(await player.page.locator('[data-part=time], dialog').count()).to.equal(0);
  });

  it('a mosaic can be solved from its hints as they are spoken, for two stars', async () => {
    const player = await arcade.player(CALM);
    await player.open('taquin?level=25', 'playing');
    await player.page
      .getByRole('button', { name: /in the place of: / })
      .first()
      .waitFor({ state: 'attached' });
    while (!(await player.snapshot()).outcome) {
      await player.key('h');
      const hint = await player.page
        .locator('[aria-live]')
        .getByText(/^Slide the tile/)
        .last()
        .textContent();
      await player.key(/(\w+)\.\s*$/.exec(hint)[1]);
    }
    expect(await player.snapshot()).to.include({ score: LEVELS[24].par, stars: 2 });
  });

  const ROUND_A_CORNER = [8, 7, 6, 3];

  it('a finger drags through tiles, but in Classic it only swipes', async () => {
    for (const [mode, board] of [
      ['3x3', ['2 3 1', '0 5 6', '4 7 8']],
      ['classic', ['2 3 1', '4 5 6', '7 8 0']],
    ]) {
      const player = await arcade.player(PHONE);
      const opened = await player.open(`taquin?mode=${mode}&board=2,3,1,4,5,6,7,8,0`, 'playing');
      await player.fingers(ROUND_A_CORNER.map((cell) => centreOf(opened, cell)));
      expect((await player.snapshot()).board).to.eql(board);
    }
  });

  it('with its switch on, the mouse slides tiles without a click', async () => {
    const player = await arcade.player(CALM);
    const opened = await player.open('taquin?mode=3x3&board=2,3,1,4,5,6,7,8,0', 'playing');
    const hover = async () => {
      for (const cell of ROUND_A_CORNER) {
        const { x, y } = centreOf(opened, cell);
        await player.page.mouse.move(x, y);
        if (cell === 8) await sleep(400);
      }
      return (await player.snapshot()).score;
    };
    expect(await hover()).to.equal(0);
    await player.key('Escape');
    await player.press('Settings');
    await player.page.getByRole('switch', { name: 'Slide by hovering' }).click();
    await player.key('Escape');
    await player.press('Resume');
    await player.sees('playing');
    expect(await hover()).to.equal(3);
  });
});
