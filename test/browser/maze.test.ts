import { expect } from 'chai';
import fs from 'node:fs';
import { CoinChase } from '../../src/logic/maze/CoinChase';
import { chooseDirection } from '../../tools/bench/mazeBot';
import { useArcade } from './support/arcade';
import { installClock } from './support/games';
import { DESKTOP, PHONE } from './support/Player';
import { drawn, SPY_ON_PHASER } from './support/spies';

const BOARD = fs.readFileSync('assets/maze/board.txt', 'utf8');

/** The bot's keys, each with the ticks that pass after it, until the game ends or reaches `lastLevel`. */
function botGame(mode, seed, lastLevel = Infinity) {
  const game = new CoinChase(CoinChase.deal({ mode, seed, parameters: {} }, BOARD));
  const keys = [];
  while (!game.outcome && game.state.level < lastLevel) {
    const direction = chooseDirection(game);
    const matters =
      game.phase === 'ready' || (game.phase === 'playing' && direction !== keys.at(-1).direction);
    if (matters) keys.push({ direction, ticks: 0, answer: game.play(direction) });
    for (let tick = 0; tick < 3; tick++) game.tick();
    keys.at(-1).ticks += 3;
  }
  return { game, keys };
}

describe('Coin Chase', () => {
  const arcade = useArcade();

  async function replay(mode, seed, lastLevel) {
    const { game, keys } = botGame(mode, seed, lastLevel);
    const player = await arcade.player(DESKTOP);
    await installClock(player, 0);
    await player.open(`maze?mode=${mode}&seed=${seed}`);
    await player.page.clock.pauseAt(600_000);
    for (const { direction, ticks } of keys) {
      await player.key(direction);
      await player.pass((ticks / 3) * 50);
    }
    await player.page.clock.runFor(100);
    expect(await player.snapshot()).to.deep.include({ board: game.board, score: game.score });
    await player.page.clock.resume();
    return player;
  }

  it('all 150 coins win, with real keys', async () => {
    const player = await replay('classic', 'a');
    expect(await player.sees('results')).to.include({ outcome: 'won' });
  });

  it('arcade goes on to a new maze', async () => {
    const player = await replay('arcade', 'a', 2);
    expect(await player.page.locator('.stats').innerText()).to.match(/Level\s+2/);
  });

  it('a key still held from the last life does not start the next', async () => {
    const player = await arcade.player(DESKTOP);
    await installClock(player);
    const { board } = await player.open('maze?seed=a');
    await player.page.keyboard.down('ArrowLeft');
    for (let repeat = 0; repeat < 12; repeat++) {
      await player.pass(2700);
      await player.page.keyboard.down('ArrowLeft');
    }
    const place = (rows) => rows.join('').indexOf('P');
    expect(place((await player.snapshot()).board)).to.equal(place(board));
    expect(await player.page.locator('.stats .heart.filled').count()).to.equal(2);
    expect(await player.page.locator('.stats .heart:not(.filled)').count()).to.equal(1);
  });

  it('the on-screen pad steers', async () => {
    const player = await arcade.player(PHONE);
    const column = ({ board }) => board.find((row) => row.includes('P')).indexOf('P');
    const start = column(await player.open('maze'));
    await player.press('Right');
    await player.until((now) => column(now) > start);
  });

  it('practice draws where the ghosts are heading, and the lantern look replaces the classic one', async () => {
    const player = await arcade.player(DESKTOP, (context) => context.addInitScript(SPY_ON_PHASER));
    await player.open('maze?mode=practice&speed=50');
    expect(await drawn(player)).to.include.members(['target #ff5468', 'step #ff5468']);
    const floor = () =>
      player.page.evaluate(
        `String(document.querySelector('.backcloth').getContext('2d').getImageData(40, 40, 20, 20).data)`,
      );
    const classic = await floor();
    await player.press('Pause');
    await player.press('Settings');
    await player.press('Lantern');
    await player.until(async () => (await floor()) !== classic);
  });

  it('a level is in the garden whatever the look, and strikes out the mark that a catch has cost', async () => {
    const player = await arcade.player(DESKTOP, (context) => context.addInitScript(SPY_ON_PHASER));
    const look = () => player.page.evaluate('document.body.dataset.look');
    await installClock(player);
    await player.open('maze?level=2', 'playing');
    expect(await look()).to.equal('lantern');
    expect(await drawn(player)).to.include.members(['hand', 'arrow', 'target #ff5468']);
    expect(await player.page.locator('.marks b:visible').allTextContents()).to.eql([
      'Clear the maze',
      'Lose no life',
      'Within 0:30',
    ]);
    await player.key('left');
    const missed = player.page.locator('.marks .missed');
    await player.until(async () => (await player.pass(900), (await missed.count()) > 0));
    expect(await missed.textContent()).to.contain('Lose no life, missed');
    await player.open('maze?mode=classic', 'playing');
    await player.until(async () => (await look()) === 'classic');
  });

  it('each quarter of the pad steers, beyond its button', async () => {
    const player = await arcade.player(PHONE);
    const column = ({ board }) => board.find((row) => row.includes('P')).indexOf('P');
    const start = column(await player.open('maze'));
    const { x, y, width, height } = await player.page.locator('.pad').boundingBox();
    await player.page.touchscreen.tap(x + width * 0.12, y + height * 0.25);
    await player.until((now) => column(now) < start);
  });

  for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    it(`the prompt hides none of the maze, and only the shown look's backdrop is fetched, on a ${size}`, async () => {
      const player = await arcade.player(device);
      const fetched = [];
      player.page.on('request', (request) => fetched.push(...(/cabinet|garden/.exec(request.url()) ?? [])));
      const [maze] = (await player.open('maze')).areas;
      const prompt = await player.page.locator('.prompt').boundingBox();
      const apart = (start, length) =>
        prompt[start] >= maze[start] + maze[length] || maze[start] >= prompt[start] + prompt[length];
      expect(apart('x', 'width') || apart('y', 'height')).to.equal(true);
      await player.until(() => fetched.length > 0);
      expect(fetched).to.eql(['cabinet']);
    });
  }
});
