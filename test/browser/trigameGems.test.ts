import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { cellCentre, DESKTOP, PHONE } from './support/Player';
import { FAKE_GAMEPAD } from './support/spies';

/** A move to the left makes an emerald, and leaves a triangle at the start of the second row. */
const NEAR_A_GEM = 'trigame?mode=gems&seed=a&board=R,R,.,TL,.,.,.,.,.';
const shapeAt = ({ board }, cell) => board.join(' ').split(' ')[cell];

describe('TriGame’s gems', () => {
  const arcade = useArcade();

  it('earns a rescue with a new gem, which touch can try, cancel and keep', async () => {
    const player = await arcade.player(PHONE);
    const { areas } = await player.open(NEAR_A_GEM, 'playing');
    await player.swipe('left');
    for (const last of ['Cancel', 'Keep']) {
      await player.press('Rescue ×1');
      for (let taps = 0; taps < 2; taps++) await player.tap(cellCentre(areas[0], 3, 3));
      expect(shapeAt(await player.snapshot(), 3)).to.equal('TL');
      await player.press(last);
    }
    expect(await player.until((now) => shapeAt(now, 3) === 'BR')).to.include({ score: 20 });
    await player.page.getByRole('button', { name: 'Rescue ×0', disabled: true }).waitFor();
  });

  it('takes a rescue from keys, a gamepad and the text copy', async () => {
    const player = await arcade.player(DESKTOP, (context) => context.addInitScript(FAKE_GAMEPAD));
    const keys = async (...names) => {
      for (const name of names) await player.key(name);
    };
    const pad = async (...buttons) => {
      for (const button of buttons) await player.page.evaluate(`padPress(${button})`);
    };
    const turned = async () => {
      const { board } = await player.until((now) => now.board.join() !== before.board.join());
      await player.press('Undo');
      await player.until((now) => now.board.join() === before.board.join());
      return board;
    };
    await player.open(NEAR_A_GEM, 'playing');
    await keys('left');
    const before = await player.snapshot();

    await keys('r', 'Enter', 'Escape', 'r', 'Enter', 'right', 'Enter');
    const byKeys = await turned();
    await pad(2, 0, 1, 0, 15, 0);
    expect(await turned()).to.eql(byKeys);
    await keys('r');
    for (let picks = 0; picks < 2; picks++)
      await player.page.locator('button.cell').first().dispatchEvent('click');
    await player.press('Keep');
    expect(await turned()).to.eql(byKeys);
  });

  it('asks before help unranks a game with a gem, and ranks one with its best gem', async () => {
    const player = await arcade.player({ ...DESKTOP, reducedMotion: 'reduce' });
    let now = await player.open('trigame?mode=gems', 'playing');
    let asked = false;
    for (let move = 0; !now.outcome; move++, now = await player.snapshot()) {
      await player.key(['left', 'down', 'right', 'down', 'up', 'e'][move % 6]);
      if (asked || !(await player.snapshot()).board.join().includes('G3')) continue;
      await player.key('h');
      await player.press('Cancel');
      asked = true;
    }
    await player.sees('results');
    const rungs = now.board
      .join(' ')
      .split(' ')
      .map((shape) => ({ Y: 1, R: 2 })[shape] ?? (Number(shape.slice(1)) || 0));
    const table = await player.page.locator('dialog table').innerText();
    expect(table)
      .to.contain('Best gem')
      .and.contain(`◆ ${Math.max(...rungs)}`);
  });
});
