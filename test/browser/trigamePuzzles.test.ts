import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { STEP } from '../../src/logic/geometry/direction';
import { useArcade } from './support/arcade';
import { CALM, cellCentre, PHONE } from './support/Player';
import { drawn, SPY_ON_PHASER } from './support/spies';

const LEVELS = JSON.parse(readFileSync('assets/trigame/levels.json', 'utf8'));

/** Joining the two free yellows leaves none for those in ice. */
const TRAP = { point: '', rows: ['*Y . Y', '. . .', '*Y . Y'], par: 1, solution: ['left'] };

describe('TriGame’s puzzles', () => {
  const arcade = useArcade();
  const spying = (context) => context.addInitScript(SPY_ON_PHASER);
  const shows = (player, name) => player.until(async () => (await drawn(player)).includes(name));

  it('show the hand again after each move of the tutorial, where a flick is one move', async () => {
    const player = await arcade.player(PHONE, spying);
    await player.open('trigame?level=3', 'playing');
    for (const [made, move] of LEVELS[2].solution.entries()) {
      await shows(player, 'hand');
      await player.swipe(move);
      expect((await player.snapshot()).score).to.equal(made + 1);
    }
    expect(await player.sees('results')).to.include({ stars: 3, par: LEVELS[2].par });
  });

  it('light the joins of a drag, and make no move if it returns', async () => {
    const player = await arcade.player(CALM, spying);
    const { mouse } = player.page;
    const { areas, board } = await player.open('trigame?level=1', 'playing');
    const { x, y } = cellCentre(areas[0], 1, 0);
    const step = STEP[LEVELS[0].solution[0]];
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x + step.x * 120, y + step.y * 120);
    await shows(player, 'joins');
    await mouse.move(x, y);
    await mouse.up();
    expect(await drawn(player)).not.to.include('joins');
    expect(await player.snapshot()).to.deep.include({ board, score: 0 });
  });

  it('tell of a dead end until it is undone, at no cost in stars', async () => {
    const player = await arcade.player(CALM, spying);
    const warning = player.page.locator('.prompt', { hasText: 'no way to win' });
    await player.page.route(/levels.*\.json/, (route) => route.fulfill({ json: LEVELS.map(() => TRAP) }));
    await player.open('trigame?level=26', 'playing');
    await player.key('up');
    await warning.waitFor();
    await shows(player, 'host dismayed');
    await player.key('h');
    await player.click(player.page.locator('.urged', { hasText: 'Undo' }));
    await warning.waitFor({ state: 'detached' });
    await player.key('left');
    expect(await player.sees('results')).to.include({ stars: 3 });
  });

  it('say why a move fell short, in the levels that teach', async () => {
    const player = await arcade.player(CALM);
    const says = (hasText) => player.page.locator('.prompt', { hasText }).waitFor();
    await player.open('trigame?level=25', 'playing');
    await player.key('down');
    await says('Back to back');
    await player.open('trigame?level=33');
    await says('green corners');
    await player.key('up');
    await says('the next triangle waits');
    await player.key('u');
    await says('green corners');
  });

  it('name their fixtures to a screen reader, and can be won by hints for two stars', async () => {
    const player = await arcade.player(CALM);
    for (const [level, fixture] of [
      [9, 'rock'],
      [17, 'turntable'],
      [25, 'in ice'],
      [33, 'entry'],
    ]) {
      await player.open(`trigame?level=${level}`);
      await player.page.getByRole('cell', { name: fixture }).first().waitFor({ state: 'attached' });
    }
    for (let move = 0; move < LEVELS[32].par; move++) {
      await player.key('h');
      await player.key((await player.page.getByText(/^Hint: /).textContent()).slice(6).toLowerCase());
    }
    expect(await player.sees('results')).to.include({ level: 33, stars: 2 });
  });
});
