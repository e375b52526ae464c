import { expect } from 'chai';
import { Playhead } from '../../src/logic/replay/Playhead';
import { Timeline } from '../../src/logic/replay/Timeline';
import { definition } from '../logic/maze/kit';
import { idle, recorded } from '../logic/maze/recorded';
import { raceAgainst } from '../races';
import { useArcade } from './support/arcade';
import { installClock } from './support/games';
import { scrubTo, watchMaze } from './support/mazeReplays';
import { SMALL } from './support/Player';
import { drawn, SPY_ON_PHASER } from './support/spies';

/** How many pixels of the walls and coins plainly change when the scene draws them from scratch. */
const STALE_PIXELS = `new Promise((resolve) => {
  const pixels = () => {
    const canvas = document.querySelector('.backcloth');
    return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
  };
  const before = pixels();
  phaserGame.scene.getScene('game').redraw();
  resolve(pixels().filter((value, index) => Math.abs(value - before[index]) > 24).length);
})`;

const RIVAL = `{
  const { board } = phaserGame.scene.getScene('game');
  const { x, y } = board.list.find(({ name }) => name.startsWith('rival hero'));
  ({ x: (x - board.area.x) / board.cell - 0.5, y: (y - board.area.y) / board.cell - 0.5 });
}`;

describe('Coin Chase’s replays', () => {
  const arcade = useArcade();
  const spying = () => arcade.player(SMALL, (context) => context.addInitScript(SPY_ON_PHASER));

  it('scrubbing leaves nothing of a later maze, a regrown half or eaten coins', async () => {
    const player = await spying();
    await player.open('', 'menu');
    for (const [mode, seed] of [
      ['arcade', 'f'],
      ['rush', 'a'],
    ]) {
      const session = recorded({ mode, seed }, 60);
      expect(session.rules.state.level, 'mazes').to.be.above(1);
      await watchMaze(player, session);
      for (const [from, to] of [
        [session.save.elapsed, 200],
        [240, 100],
      ]) {
        await scrubTo(player, from);
        await scrubTo(player, to);
        expect(await player.page.evaluate(STALE_PIXELS), `${mode} from ${from}`).to.equal(0);
      }
    }
  });

  it('a catch names its chaser and a way out, and a try from there waits for the player', async () => {
    const player = await spying();
    await player.open('', 'menu');
    await watchMaze(player, idle({ mode: 'classic', seed: 'a' }));
    await player.key('down');
    expect(await player.page.locator('.review').innerText()).to.match(
      /Catch 1 of 3: red Blinky\s+.+ was a way out/,
    );
    const { board } = await player.snapshot();
    await player.key('t');
    await player.sees('playing');
    await player.page.waitForTimeout(400);
    expect((await player.snapshot()).board).to.eql(board);
    await player.key('right');
    await player.until((now) => `${now.board}` !== `${board}`);
  });

  it('a race’s pale hero sets off with the player, and flies the sender’s route', async () => {
    const sent = recorded({ mode: 'classic', seed: 'a' });
    const player = await spying();
    await installClock(player, 0);
    await player.open(raceAgainst('maze', sent), 'setup');
    await player.key('Enter');
    await player.sees('playing');
    await player.page.clock.pauseAt(600_000);
    await player.key('right');
    await player.pass(900);
    await player.page.clock.runFor(100);
    expect(await drawn(player)).to.include('rival tag');

    const timeline = new Timeline(definition, sent.content, sent.replay);
    const { hero } = new Playhead(timeline, timeline.atTime(timeline.log[0][0] + 60)).session.rules;
    const { x, y } = await player.page.evaluate(RIVAL);
    expect(Math.hypot(x - hero.x, y - hero.y)).to.be.below(0.4);
  });
});
