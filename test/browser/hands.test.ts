// Double presses, held keys and two thumbs. The rule itself is tested without a browser, in `Presses.test.ts`.
import { expect } from 'chai';
import { layOut } from '../../src/objects/anagram/layout';
import { useArcade } from './support/arcade';
import { findOneAndGiveUp, GAMES, installClock } from './support/games';
import { CALM, cellCentre, PHONE } from './support/Player';
import { lookAtPair, onCopy } from './support/spotByEye';

const CALM_PHONE = { ...PHONE, reducedMotion: 'reduce' };
const hud = (player) => player.page.locator('.hud').innerText();
const middleOf = async (player, name) =>
  cellCentre(await player.page.getByRole('button', { name }).last().boundingBox(), 1, 0);

describe('ordinary hands', () => {
  const arcade = useArcade();

  /** The clock is held, so that the time between two presses is exact however busy the machine is. */
  async function playing(route, device = CALM) {
    const player = await arcade.player(device);
    await installClock(player, 0);
    await player.open(route, 'playing');
    await hold(player);
    return player;
  }
  async function hold({ page }) {
    const isPlaying = () => page.evaluate('!document.querySelector("dialog.pause")');
    await page.clock.pauseAt((await page.evaluate('Date.now()')) + 2500);
    if (!(await isPlaying())) await page.keyboard.press('Escape');
  }
  async function twice(player, press, milliseconds) {
    await press();
    await player.pass(milliseconds);
    await press();
  }
  const touches = async (player, steps) => {
    const devtools = await player.page.context().newCDPSession(player.page);
    for (const [type, id, place] of steps)
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ ...place, id }] });
  };

  it('Anagram: two Enters, taps or clicks neither skip a verdict nor throw a round away', async () => {
    const player = await playing('anagram?seed=a', CALM_PHONE);
    const { keyboard, touchscreen, mouse } = player.page;
    const { x, y } = await middleOf(player, 'I am done');
    const presses = [() => keyboard.press('Enter'), () => touchscreen.tap(x, y), () => mouse.click(x, y)];
    for (const [round, press] of presses.entries()) {
      for (const shown of [`${round + 1}/5.*Next Round`, `${round + 2}/5.*I am done`]) {
        await twice(player, press, 200);
        expect(await hud(player)).to.match(new RegExp(shown, 's'));
        await player.pass(600);
      }
    }
  });

  it('Anagram: a press that began before time ran out, or just after, leaves the verdict', async () => {
    const player = await playing('anagram?seed=a');
    const { x, y } = await middleOf(player, 'I am done');
    await player.page.mouse.move(x, y);
    await player.page.mouse.down();
    while ((await player.snapshot()).secondsLeft > 1) await player.pass(900);
    while ((await player.snapshot()).secondsLeft > 0) await player.pass(50);
    await player.page.mouse.up();
    await player.pass(400);
    await player.page.keyboard.press('Enter');
    await player.page.mouse.click(x, y);
    expect(await hud(player)).to.match(/1\/5.*Next Round/s);
  });

  it('Taquin: a double tap on the winning tile, or a tap too many, still brings the results', async () => {
    const player = await playing('taquin?board=1,2,3,4,5,6,7,0,8', CALM_PHONE);
    const { areas, seed } = await player.snapshot();
    await twice(player, () => player.tap(cellCentre(areas[0], 3, 8)), 200);
    await player.tap(cellCentre(areas[0], 3, 0));
    await player.page.clock.resume();
    expect(await player.sees('results')).to.include({ seed });
  });

  it('Spot: a double tap on Next image is no miss on the next picture', async () => {
    const player = await arcade.player(CALM);
    await installClock(player);
    const { areas } = await player.open('spot?category=nature', 'playing');
    await findOneAndGiveUp(player);
    const button = await player.page.locator('dialog .main').boundingBox();
    const place = { x: button.x + button.width / 2, y: button.y + 8 };
    expect(place.y, 'the button lies over a picture').to.be.within(areas[1].y, areas[1].y + areas[1].height);
    await hold(player);
    await player.tap(place);
    await player.sees('playing');
    await player.pass(300);
    await player.tap(place);
    expect(await player.snapshot()).to.include({ secondsLeft: 80, score: 0 });
  });

  it('Enter held on New Game leaves the question waiting, with the safe answer in focus', async () => {
    const player = await arcade.player();
    await player.open('trigame?mode=endless');
    await GAMES.trigame.begin(player);
    await player.key('Escape');
    await player.page.locator('dialog').getByRole('button', { name: 'New Game' }).focus();
    await player.page.keyboard.down('Enter');
    await player.page.locator('dialog.ask').waitFor();
    for (let repeat = 0; repeat < 5; repeat++) await player.page.keyboard.down('Enter');
    expect(await player.page.locator('dialog.ask :focus').innerText()).to.equal('Keep playing');
  });

  it('two thumbs lose no letter, and can press a button too', async () => {
    const player = await arcade.player(CALM_PHONE);
    const { areas, board } = await player.open('anagram?letters=CATERINGS');
    const [C, A, T] = [...'CAT'].map((letter) =>
      cellCentre(layOut(areas[0]).sockets[board[0].indexOf(letter)], 1, 0),
    );
    const done = await middleOf(player, 'I am done');
    await touches(player, [
      ['touchStart', 0, C],
      ['touchStart', 1, A],
      ['touchEnd', 0, C],
      ['touchStart', 0, T],
      ['touchEnd', 1, A],
      ['touchStart', 1, done],
      ['touchEnd', 1, done],
      ['touchEnd', 0, T],
    ]);
    expect((await player.until(({ outcome }) => outcome)).board[1]).to.equal('CAT');
  });

  it('on the maze’s pad, the thumb that landed last steers, whichever lifts last', async () => {
    const player = await arcade.player(CALM_PHONE);
    await player.open('maze?seed=a');
    const [left, right] = [await middleOf(player, 'Left'), await middleOf(player, 'Right')];
    await touches(player, [
      ['touchStart', 0, left],
      ['touchStart', 1, right],
      ['touchEnd', 1, right],
      ['touchEnd', 0, left],
    ]);
    await player.key('Escape');
    await player.reload('paused');
    const { log } = (await player.stored())['save/maze'].data;
    expect([log.moves, log.entries.replace(/[^A-Z]/g, '')]).to.eql([['left', 'right'], 'AB']);
  });

  it('after a button was pressed from the keyboard, typing gives Enter back to the board', async () => {
    const player = await arcade.player();
    await player.open('anagram?letters=CATERINGS');
    await player.page.getByRole('button', { name: 'Shuffle' }).focus();
    for (const key of ['Enter', ...'cat', 'Enter']) await player.key(key);
    expect(await player.snapshot()).to.include({ score: 3 });
  });

  it('on BÉPO, the key in S’s place moves a tile although it types U', async () => {
    const player = await arcade.player();
    await player.open('taquin?board=1,2,3,4,5,6,0,7,8');
    await player.key('left');
    const devtools = await player.page.context().newCDPSession(player.page);
    for (const type of ['keyDown', 'keyUp'])
      await devtools.send('Input.dispatchKeyEvent', { type, key: 'u', code: 'KeyS' });
    expect(await player.snapshot()).to.include({ score: 2 });
  });

  it('Spot: a click on a found difference’s ring is no miss', async () => {
    const player = await arcade.player();
    await player.open('spot?seed=a');
    const { areas, places } = await lookAtPair(player);
    await player.tap(onCopy(areas[0], places[0]));
    const save = async () => (await player.stored())['save/spot']?.data;
    await player.until(async () => (await save())?.moved);
    const { x, y, radius } = (await save()).state.differences.find(({ found }) => found);
    const scale = areas[0].width / 900;
    await player.tap(
      onCopy(areas[0], { x: (x + (Math.max(26, radius) + 4) * Math.sign(450 - x)) * scale, y: y * scale }),
    );
    await player.key('Escape');
    await player.reload('paused');
    expect((await save()).log.moves).to.have.length(1);
  });

  it('Ctrl and the wheel are left to zoom the page, but a trackpad’s pinch zooms a picture', async () => {
    const player = await arcade.player();
    const isTaken = (deltaY) =>
      player.page.evaluate(`!document.querySelector('.board').dispatchEvent(
        new WheelEvent('wheel', { deltaY: ${deltaY}, ctrlKey: true, bubbles: true, cancelable: true }))`);
    await player.open('taquin?seed=a');
    expect([await isTaken(-100), await isTaken(-3)]).to.eql([false, false]);
    await player.open('spot?seed=a');
    await player.until(({ game, screen }) => game === 'spot' && screen === 'playing');
    expect([await isTaken(-100), await isTaken(-3)]).to.eql([false, true]);
  });
});
