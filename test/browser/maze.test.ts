import { expect } from 'chai';
import fs from 'node:fs';
import sharp from 'sharp';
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

  it('a custom maze can be opened, dropped or pasted, and a wrong one is refused with its place', async () => {
    const player = await arcade.player(DESKTOP);
    const { page } = player;
    await player.open('maze?mode=custom', 'setup');
    const verdict = (words) => page.locator('.verdict', { hasText: words }).waitFor();
    const open = (buffer) =>
      page.locator('input[type=file]').setInputFiles({ name: 'board.txt', mimeType: 'text/plain', buffer });

    // The limit counts a file's bytes, not its characters.
    await open(Buffer.from(`\ufeff${BOARD.padEnd(40000)}`, 'utf16le'));
    await verdict('The limit is 64 kB');
    await open(Buffer.from(`\ufeff\r\n${BOARD.toLowerCase().replace(/ *\n/g, '\r\n')}`, 'utf16le'));
    await verdict('19 × 22, with 150 coins');
    await page.getByLabel('Your maze').fill('BBBB\nBC?B\nBBBB');
    await verdict('Line 2, column 3');
    expect(await page.locator('.sketch svg').count()).to.equal(0);
    expect(await page.getByRole('button', { name: 'Play', exact: true }).isEnabled()).to.equal(false);
    const dataTransfer = await page.evaluateHandle(`{
      const transfer = new DataTransfer();
      transfer.items.add(new File(['BBBBBBBBBBBBB\\nBCCP       GB\\nBBBBBBBBBBBBB'], 'board.txt'));
      transfer;
    }`);
    await page.locator('.form').dispatchEvent('drop', { dataTransfer });
    await verdict('13 × 3, with 2 coins');
    expect(await page.locator('.sketch svg').getAttribute('viewBox')).to.equal('-1 -1 14 4');
    await player.press(/^Play$/);
    await player.sees('playing');
    await player.key('left');
    expect(await player.sees('results')).to.include({ outcome: 'won', score: 2 });
  });

  for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    it(`the editor says how it read a maze, and shows where a fault is, on a ${size}`, async () => {
      const player = await arcade.player(device);
      const { page } = player;
      await player.open('maze?mode=custom', 'setup');
      const open = (text) =>
        page
          .locator('input[type=file]')
          .setInputFiles({ name: 'mine.lay', mimeType: 'text/plain', buffer: Buffer.from(text) });
      const verdict = (words) => page.locator('.verdict', { hasText: words }).waitFor();
      /** How many of the text box's pixels have the mark's colour. */
      const marked = async () => {
        const pixels = await sharp(await page.getByLabel('Your maze').screenshot())
          .removeAlpha()
          .raw()
          .toBuffer();
        const isMark = (_, at) => at % 3 === 0 && pixels.readUIntBE(at, 3) === 0xd81b3c;
        return pixels.filter(isMark).length;
      };

      await open('%%%%%\n%P.o%\n%%%%%');
      await verdict(/Read as: %.+wall, \..+coin, o.+token/);
      expect(await marked()).to.equal(0);
      // Far out of view, until the editor scrolls to it.
      await open(`${`${'.'.repeat(60)}\r\n`.repeat(57)}${'.'.repeat(55)}?....`);
      await verdict('Line 58, column 56');
      expect(await marked()).to.be.above(100);
    });
  }
});
