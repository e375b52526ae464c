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

  it('the tutorial has a wrong move undone and leads to three stars, and the whole picture stays through a tap', async () => {
    const player = await arcade.player(CALM, spying);
    const { board } = await player.open('taquin?level=3', 'playing');
    await player.key('up');
    expect((await player.snapshot()).board).to.not.eql(board);
    expect(await player.page.locator('.prompt').textContent()).to.equal(
      'That was the wrong way. Undo is free.',
    );
    await player.click(player.page.locator('.urged'));
    await player.until(
      async ({ outcome }) => outcome ?? void (await player.tap(await placeOf(player, 'hand'))),
    );
    const won = await player.sees('results');
    expect(won).to.include({ score: LEVELS[2].par, stars: 3 });
    await player.tap(centreOf(won, 0));
    await sleep(300);
    expect(await player.snapshot()).to.include({ outcome: 'won', score: won.score });
    expect(await drawn(player)).to.include('whole picture');
  });

  it('the hand is painted whole, down to its cuff, and points at the far end of a row', async () => {
    const player = await arcade.player(CALM, spying);
    await player.open('taquin?level=2', 'playing');
    const cuff = await player.page.evaluate(`(({ canvas }) =>
      [...canvas.getContext('2d').getImageData(canvas.width * 0.62, canvas.height * 0.9, 1, 1).data])(
      phaserGame.scene.getScene('game').board.list.find((part) => part.name === 'hand'))`);
    expect(cuff).to.eql([0xff, 0xd2, 0x3f, 0xff]);
    await player.tap(await placeOf(player, 'hand'));
    expect(await player.snapshot()).to.include({ score: 2 });
  });

  it('a hint that would only slide back says to undo, and costs no star', async () => {
    const player = await arcade.player(CALM);
    await player.open('taquin?level=4', 'playing');
    await player.key('right');
    await player.key('h');
    await player.click(player.page.locator('.urged'));
    for (const initial of LEVELS[3].solution) await player.key(WAYS[initial]);
    expect(await player.snapshot()).to.include({ score: LEVELS[3].par, stars: 3 });
  });

  it('a tap on the Goal shows it large, and the press that closes it moves no tile', async () => {
    const player = await arcade.player(CALM, spying);
    const opened = await player.open('taquin?level=5', 'playing');
    const goals = async () => (await drawn(player)).filter((name) => name === 'goal').length;
    await player.tap(cellCentre(await player.page.locator('[data-part=goal] .room').boundingBox(), 1, 0));
    expect(await goals()).to.equal(2);
    await player.tap(centreOf(opened, 7));
    expect([await goals(), (await player.snapshot()).score]).to.eql([1, 0]);
    await player.tap(centreOf(opened, 7));
    expect(await player.snapshot()).to.include({ score: 1 });
  });

  it('Escape clears the large Goal from the canvas, and in Classic a tap on the Goal shuffles', async () => {
    const player = await arcade.player(CALM);
    const tapGoal = async () =>
      player.tap(cellCentre(await player.page.locator('[data-part=goal] .room').boundingBox(), 1, 0));
    const canvas = () => player.page.evaluate('document.querySelector("canvas").toDataURL()');
    await player.open('taquin?level=7', 'playing');
    const before = await canvas();
    await tapGoal();
    await player.until(async () => (await canvas()) !== before);
    await player.key('Escape');
    await player.until(async () => (await canvas()) === before);

    await player.open('', 'menu');
    const { board } = await player.open('taquin?mode=classic', 'playing');
    await tapGoal();
    expect((await player.snapshot()).board).to.not.eql(board);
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
