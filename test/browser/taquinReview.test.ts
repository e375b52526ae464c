import { expect } from 'chai';
import { dailyDeal } from '../../src/logic/daily/day';
import { quickSolve } from '../../src/logic/taquin/solver';
import { dealt } from '../kits';
import { useArcade } from './support/arcade';
import { winLevel } from './support/levels';
import { CALM } from './support/Player';
import { keptGame, WATCH } from './support/taquinReplays';

const solved = ({ state }) => quickSolve(state.start, state.columns);

describe('Taquin’s replays and daily', () => {
  const arcade = useArcade();

  async function watching(deal, moves) {
    const player = await arcade.player();
    await player.open('', 'menu');
    await player.store(keptGame(deal, moves));
    await player.reload('menu');
    await player.open(WATCH, 'review');
    return player;
  }

  it('plays a game on a photo that is gone, and scrubs back from its end', async () => {
    const parameters = { picture: 'photo', board: '1,2,3,4,5,6,0,7,8' };
    const player = await watching({ mode: 'picture', parameters }, () => [7, 'undo', 'hint', 8]);
    await player.page.getByRole('alert').getByText('one of our pictures stands in').waitFor();
    await player.until(({ outcome }) => outcome === 'won');
    await player.page.getByText('Solved in 2 moves').first().waitFor();
    await player.key('left');
    expect(await player.snapshot()).to.deep.include({ score: 0, board: ['1 2 3', '4 5 6', '0 7 8'] });
  });

  it('warns that a hint costs a star in a level, but not in a try at it', async () => {
    const player = await arcade.player(CALM);
    const warning = player.page.getByText('A hint costs the third star');
    await player.open('taquin?level=6', 'playing');
    expect(await warning.count()).to.equal(1);
    await winLevel(player);
    await player.press('Review');
    await player.sees('review');
    await player.press('Try from here');
    await player.sees('playing');
    expect(await warning.count()).to.equal(0);
  });

  it('reviews a 4×4 in a worker that ends with the screen, and the next game has its hint', async () => {
    const player = await watching({ mode: '4x4' }, solved);
    const { page } = player;
    await page.locator('.review .ring').waitFor();
    const [worker, ...others] = page.workers().filter((each) => !each.url().includes('sound'));
    expect([worker.url().includes('review'), others]).to.eql([true, []]);
    await Promise.all([new Promise((resolve) => worker.once('close', resolve)), player.key('Escape')]);
    await player.open('taquin?mode=4x4&seed=next', 'playing');
    await player.key('h');
    await page.getByText(/^Slide tile \d+/).waitFor({ state: 'attached' });
  });

  it('deals a day as Node does, and asks before it is given up', async () => {
    const player = await arcade.player(undefined, (context) =>
      context.clock.setFixedTime('2027-01-01T12:00'),
    );
    const { rules } = dealt('taquin', dailyDeal('2027-01-01'));
    expect(await player.open('taquin?daily=2027-01-01', 'playing')).to.deep.include({
      board: rules.board,
      par: rules.par,
    });
    await player.press('Give up');
    await player.press('Keep sliding');
    await player.sees('playing');
    await player.press('Give up');
    await player.sees('paused');
    await player.press('Give up');
    expect(await player.sees('results')).to.include({ outcome: 'lost', stars: 0 });
  });
});
