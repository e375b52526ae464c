import { expect } from 'chai';
import { solve } from '../../src/logic/taquin/solver';
import { useArcade } from './support/arcade';
import { GAMES, tilesOf } from './support/games';
import { CALM, cellCentre, DESKTOP } from './support/Player';
import { drawn, SPY_ON_AUDIO, SPY_ON_PHASER } from './support/spies';

describe('Taquin', () => {
  const arcade = useArcade();
  const spying = (context) => context.addInitScript(SPY_ON_PHASER + SPY_ON_AUDIO);
  const toast = (player) => player.page.locator('[role=status] > .toast').textContent();

  it('opens solved, shuffles on a tap anywhere with a toast, and after a win a tap starts again', async () => {
    const player = await arcade.player(DESKTOP);
    expect((await player.open('taquin')).board).to.eql(['1 2 3', '4 5 6', '7 8 0']);
    await player.tap({ x: 60, y: 650 });
    const shuffled = await player.snapshot();
    expect(solve(tilesOf(shuffled), 3).length).to.be.within(1, 9);
    expect(await toast(player)).to.contain('Shuffled');
    await GAMES.taquin.finish(player);
    await player.page.getByRole('heading', { name: 'Congratulations' }).waitFor();
    await player.tap({ x: 60, y: 650 });
    await player.until(({ screen, seed }) => screen === 'playing' && seed !== shuffled.seed);
  });

  it('shapes keep their proportions on any screen', async () => {
    const player = await arcade.player({ viewport: { width: 1500, height: 330 } });
    const [{ width, height }] = (await player.open('taquin?seed=a')).areas;
    expect(width).to.equal(height);
  });

  it('a hundred quick illegal taps make one blink, one toast and no pile of sounds', async () => {
    const player = await arcade.player(DESKTOP, spying);
    await player.open();
    await player.press('Settings');
    await player.page.getByRole('switch', { name: 'Music' }).click();
    const { areas, board } = await player.open('taquin?board=1,2,3,4,5,6,7,0,8', 'playing');
    const corner = cellCentre(areas[0], 3, 0);
    await player.until(async () => {
      await player.tap(corner);
      return player.page.evaluate('audio.started > 6 && audio.playing.size === 1');
    });
    for (let tap = 0; tap < 100; tap++) await player.tap(corner);
    const { tweens, sounds } = await player.page.evaluate(`({
      tweens: phaserGame.scene.getScene('game').tweens.getTweens()
        .filter((tween) => tween.isActive())
        .map((tween) => tween.targets[0].name),
      sounds: audio.playing.size,
    })`);
    // The blink is two layers, behind the tiles and over them. The Cat has a gesture and a pose to hold.
    expect(tweens.filter((name) => !name.startsWith('host'))).to.have.length.at.most(2);
    expect(tweens.filter((name) => name.startsWith('host'))).to.have.length.at.most(2);
    expect(sounds).to.be.at.most(1);
    expect((await drawn(player)).filter((name) => name === 'tray #ffa35c')).to.have.length(2);
    expect(await player.page.locator('.toast').allTextContents()).to.eql(['That move is impossible']);
    expect(await player.snapshot()).to.deep.include({ board, score: 0 });
  });

  it('shows par, slides a whole row, and undoes it even after a reload', async () => {
    const player = await arcade.player(DESKTOP);
    const { areas, board } = await player.open('taquin?mode=4x4&board=1,2,3,4,5,6,7,8,0,9,10,11,13,14,15,12');
    await player.page.locator('.stats div', { hasText: 'Par' }).getByText('4').waitFor();
    await player.tap(cellCentre(areas[0], 4, 11));
    expect(await player.snapshot()).to.include({ score: 3 });
    await player.reload('paused');
    await player.press('Resume');
    await player.key('u');
    expect(await player.snapshot()).to.deep.include({ score: 0, board });
  });

  it('following the hints ends in a win, on a board too large for the best solution too', async () => {
    const player = await arcade.player(DESKTOP);
    await player.open('taquin?mode=custom&rows=5&columns=5&shuffle=12&seed=a', 'playing');
    const spoken = player.page.locator('[aria-live]');
    while (!(await player.snapshot()).outcome) {
      await player.key('h');
      const tile = Number(/\d+/.exec(await spoken.getByText(/^Slide tile/).textContent())[0]);
      const now = await player.snapshot();
      await player.tap(cellCentre(now.areas[0], 5, tilesOf(now).indexOf(tile)));
    }
  });

  it('where the best solution is too far off, the quick one comes from the worker too', async () => {
    const player = await arcade.player(CALM, (context) =>
      context.addInitScript(`window.Worker = class extends Worker {
        constructor(...source) {
          super(...source);
          if (String(source[0]).includes('taquin')) this.addEventListener('message', ({ data }) => (window.fromWorker = data.answer));
        }
      }`),
    );
    // Eighty moves from solved, which is as far as a 4×4 board gets.
    await player.open('taquin?mode=4x4&board=0,12,9,13,15,11,10,14,3,7,2,5,4,8,6,1', 'playing');
    await player.key('h');
    const hint = await player.page
      .locator('[aria-live]')
      .getByText(/^Slide tile/)
      .textContent();
    expect(await player.page.evaluate('window.fromWorker?.[0]')).to.equal(Number(/\d+/.exec(hint)[0]));
  });

  it('Solution plays the fewest moves, and any move of the player’s stops it', async () => {
    const player = await arcade.player(DESKTOP);
    const fewest = solve(tilesOf(await player.open('taquin?seed=b')), 3).length;
    await player.press('Solution');
    await player.until(({ score }) => score >= 1);
    await player.tap({ x: 60, y: 650 });
    await player.press('Solution');
    expect(await player.sees('results')).to.include({ score: fewest });
  });

  const TWO_AWAY = 'taquin?board=1,2,3,4,5,6,0,7,8';
  const results = (player) => player.page.getByRole('dialog').textContent();
  const hasStar = async (player) => (await drawn(player)).some((name) => name.startsWith('mark'));

  it('a shown solution is not the player’s win', async () => {
    const player = await arcade.player(DESKTOP, spying);
    await player.open(TWO_AWAY, 'playing');
    await player.press('Solution');
    await player.until(({ outcome }) => outcome);
    expect(await drawn(player)).to.not.include('thrown marks');
    await player.sees('results');
    expect(await results(player))
      .to.contain('That is the solution')
      .and.not.match(/perfect|Congratulations/);
    expect(await drawn(player)).to.include('host lost');
    expect(await hasStar(player)).to.equal(false);
  });

  for (const [how, keys, line] of [
    ['alone is a perfect game', [], '2 moves: a perfect game'],
    ['with help is a win, but no perfect game', ['h'], '2 moves; par is 2'],
  ])
    it(`par reached ${how}`, async () => {
      const player = await arcade.player(DESKTOP, spying);
      await player.open(TWO_AWAY, 'playing');
      await player.page.locator('[data-part=par]').getByText('2').waitFor();
      for (const key of [...keys, 'ArrowLeft', 'ArrowLeft']) await player.key(key);
      await player.sees('results');
      expect(await results(player))
        .to.contain('Congratulations')
        .and.contain(line);
      expect(await drawn(player)).to.include('host won');
      expect(await hasStar(player)).to.equal(true);
    });

  it('the Cat is pleased at a finished row, dismayed at a broken one or a refusal, and sleeps again', async () => {
    const player = await arcade.player(DESKTOP, spying);
    await player.open('taquin?board=1,2,0,4,5,3,7,8,6', 'playing');
    // A pose is brief, so the page notes each as it is drawn.
    await player.page.evaluate(`window.poses = [];
      phaserGame.events.on('postrender', () => {
        const { name } = phaserGame.scene.getScene('game').mascot;
        if (poses.at(-1) !== name) poses.push(name);
      })`);
    for (const [key, pose] of [
      ['ArrowUp', 'pleased'],
      ['ArrowDown', 'dismayed'],
      ['ArrowDown', 'dismayed'],
    ]) {
      await player.page.evaluate('poses.length = 0');
      await player.key(key);
      await player.until(() => player.page.evaluate(`poses.join().endsWith('host ${pose},host rest')`));
    }
  });

  it('a tile shows when it is at home', async () => {
    const player = await arcade.player(DESKTOP, spying);
    await player.open(TWO_AWAY, 'playing');
    await player.key('ArrowLeft');
    expect(await drawn(player)).to.include.members(['tile 7 home', 'tile 8 away']);
  });
});
