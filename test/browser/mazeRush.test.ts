import { expect } from 'chai';
import { Rush } from '../../src/logic/maze/rush/Rush';
import { chooseWay } from '../../tools/bench/rushBot';
import { useArcade } from './support/arcade';
import { installClock } from './support/games';
import { DESKTOP } from './support/Player';
import { drawn, SPY_ON_PHASER } from './support/spies';

/** For each half of the maze's picture, a sum of its pixels. */
const HALVES = `{
  const canvas = document.querySelector('.backcloth');
  const width = Math.floor(canvas.width * 0.4);
  [0, canvas.width - width].map((x) =>
    canvas.getContext('2d').getImageData(x, 0, width, canvas.height).data.reduce((sum, value) => sum + value));
}`;

describe('Rush', () => {
  const arcade = useArcade();

  it('a half that is cleared with real keys grows back in a wave, and the other stays as it was', async () => {
    const player = await arcade.player(DESKTOP, (context) => context.addInitScript(SPY_ON_PHASER));
    await installClock(player, 0);
    await player.open('maze?mode=rush&seed=c');
    await player.page.clock.pauseAt(600_000);
    const [left, right] = await player.page.evaluate(HALVES);

    const game = new Rush(Rush.deal({ mode: 'rush', seed: 'c', parameters: {} }));
    while (game.state.level === 1) {
      const { hero, ghosts } = game.state;
      const way = chooseWay(game, { ghosts, age: 0, side: game.isClear('left') ? 'right' : 'left' });
      if (!game.hero.moving || (hero.progress > 300 && way !== hero.wanted)) {
        game.play(way);
        await player.key(way);
      }
      for (let tick = 0; tick < 3; tick++) game.tick();
      await player.pass(50);
    }
    expect(await player.snapshot()).to.deep.include({ board: game.board, score: game.score });
    expect(await drawn(player)).to.include('regrowth');
    expect(await player.page.locator('.stats').innerText()).to.match(/Halves\s+1/);
    const clip = (part) =>
      player.page.locator(`[data-part="${part}"]`).evaluate((stat) => getComputedStyle(stat).clipPath);
    expect([await clip('time'), await clip('best')], 'the only clock seen is the maze’s').to.eql([
      'inset(50%)',
      'none',
    ]);
    const after = await player.page.evaluate(HALVES);
    expect([after[0] === left, after[1] === right]).to.eql([false, true]);
  });
});
