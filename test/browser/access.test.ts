import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { GAMES, installClock, slidesFor, tilesOf, words } from './support/games';
import { winLevel, wonUpTo } from './support/levels';
import { cellCentre, CALM } from './support/Player';
import { FAKE_GAMEPAD } from './support/spies';

const PAD = { a: 0, b: 1, x: 2, y: 3, previous: 4, next: 5, start: 9, up: 12, down: 13, left: 14, right: 15 };

describe('any input, and screen readers', () => {
  const arcade = useArcade();
  const focused = ({ page }) =>
    page.evaluate(
      'document.activeElement.ariaLabel ?? document.activeElement.closest("button, label")?.innerText ?? ""',
    );

  async function gamepadPlayer() {
    const player = await arcade.player(CALM, (context) => context.addInitScript(FAKE_GAMEPAD));
    const pad = async (...buttons) => {
      for (const button of buttons) {
        const kind = 'axy'.includes(button) ? button : 'steering';
        await player.deliberately({ kind }, () => player.page.evaluate(`padPress(${PAD[button]})`));
      }
    };
    return Object.assign(player, { pad, key: pad });
  }

  /** Steps the focus on until it reaches the control, and presses it. */
  async function reach(player, name, [step, press] = player.pad ? ['next', 'a'] : ['Tab', 'Enter']) {
    for (let steps = 0; !name.test(await focused(player)); steps++) {
      if (steps > 40) throw new Error(`The focus never reached ${name}`);
      await player.key(step);
    }
    const opensModes = /^Modes/.test(await focused(player));
    await player.key(press);
    // That sheet reads storage first.
    if (opensModes) await player.page.locator('dialog.modes').waitFor();
  }

  it('a gamepad alone goes from the menu to a named result in Taquin', async () => {
    const player = await gamepadPlayer();
    await player.open();
    await reach(player, /Modes: Taquin/);
    await player.pad('down', 'a');
    expect(await player.sees('playing')).to.include({ game: 'taquin', mode: 'classic' });
    await player.pad('a', 'start');
    await player.sees('paused');
    await player.pad('b');
    await GAMES.taquin.finish(player);
    await player.sees('results');
    await reach(player, /Your name/);
    await player.pad('right', 'up', 'right', 'a');
    expect(await player.page.getByLabel('Your name').inputValue()).to.equal('BA');
    await reach(player, /Menu/);
    await player.sees('menu');
  });

  it('a gamepad, or the keyboard, goes along a map, into a level, and on to the next', async () => {
    for (const player of [await gamepadPlayer(), await arcade.player()]) {
      const confirm = player.pad ? 'a' : 'Enter';
      await player.open('', 'menu');
      await player.store({ 'journey/trigame': { version: 2, data: wonUpTo(4) } });
      await player.open('trigame?mode=journey', 'setup');
      expect(await focused(player)).to.match(/Play level 5/);
      await reach(player, /^Level 4, 3 of 3 stars$/);
      expect(await winLevel(player)).to.include({ level: 4, stars: 3 });
      await player.key(confirm);
      await player.until(({ level, screen }) => level === 5 && screen === 'playing');
    }
  });

  it('a gamepad alone plays the other four, and works the settings', async () => {
    const player = await gamepadPlayer();
    await installClock(player);
    await player.open();
    await reach(player, /Settings/);
    await reach(player, /Music volume/, ['next', 'right']);
    await player.until(async () => (await player.stored()).settings?.data.musicVolume === 0.55);
    await player.pad('b');

    const endings = {
      anagram: async () => {
        await reach(player, /^Classic/);
        await player.sees('setup');
        await player.pad('a', 'a');
        const [rack] = (await player.sees('playing')).board;
        await player.pad('a', 'a', 'right', 'a', 'right', 'a', 'b');
        expect((await player.snapshot()).board[1]).to.equal(rack.slice(0, 2));
        await player.until(({ outcome }) => outcome ?? player.pad('y'));
      },
      spot: async () => {
        await reach(player, /^Classic/);
        await player.sees('setup');
        await player.pad('right', 'a');
        const { secondsLeft } = await player.sees('playing');
        await player.pad('left', 'a');
        await player.until((now) => now.score === 100 || now.secondsLeft <= secondsLeft - 5);
        await reach(player, /Give up/);
      },
      trigame: () => winLevel(player),
      maze: async () => {
        await reach(player, /^Classic/);
        await player.sees('playing');
        await GAMES.maze.finish(player);
      },
    };
    for (const [id, play] of Object.entries(endings)) {
      await reach(player, new RegExp(`${id === 'trigame' ? 'Play' : 'Modes'}: ${GAMES[id].title}`));
      await play();
      await player.page.clock.fastForward(3000);
      if ((await player.sees('results')).level) {
        await reach(player, /Map/);
        await player.sees('setup');
      }
      await reach(player, /Menu/, ['previous', 'a']);
      await player.sees('menu');
    }
  });

  it('the keyboard alone reaches a mode, the HUD’s buttons and the dialogs, with WASD by position', async () => {
    const player = await arcade.player();
    await player.open();
    await reach(player, /Modes: Taquin/);
    await reach(player, /^More/);
    await reach(player, /4 × 4/);
    const [{ direction }] = slidesFor(tilesOf(await player.sees('playing')), 4);
    const devtools = await player.page.context().newCDPSession(player.page);
    const [key, code] = { up: ['z', 'KeyW'], left: ['q', 'KeyA'], down: ['s', 'KeyS'], right: ['d', 'KeyD'] }[
      direction
    ];
    await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
    expect(await player.snapshot()).to.include({ score: 1 });
    await reach(player, /Undo/);
    expect(await player.snapshot()).to.include({ score: 0 });
    await player.key('Escape');
    await reach(player, /Quit/);
    await player.sees('menu');
  });

  it('the mouse alone plays TriGame, by dragging', async () => {
    const player = await arcade.player();
    const { mouse } = player.page;
    const { x, y } = cellCentre((await player.open('trigame?board=TL,.,BR,.,.,.,.,.,.')).areas[0], 1, 0);
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x - 90, y, { steps: 3 });
    await mouse.up();
    expect(await player.snapshot()).to.include({ score: 2 });
  });

  /** The board as the accessibility tree gives it. */
  async function readBoard({ page }) {
    const tree = await page.getByRole('table', { name: 'Board' }).ariaSnapshot();
    return [...tree.matchAll(/- cell "(.*?)"/g)].map(([, name]) => name);
  }
  /** As assistive technology does it, with no pointer. */
  const activate = ({ page }, name) =>
    page.getByRole('button', { name, exact: true }).first().dispatchEvent('click');
  const heard = ({ page }, words) =>
    page.locator('[aria-live]').getByText(words).waitFor({ state: 'attached' });

  it('Taquin can be finished from the accessibility tree alone', async () => {
    const player = await arcade.player();
    await player.open();
    await activate(player, 'Modes: Taquin');
    await player.page.getByRole('button', { name: /^Classic/ }).dispatchEvent('click');
    await player.sees('playing');
    await player.page.getByText('Tap anywhere to shuffle').waitFor();
    await activate(player, '1');
    const tiles = (await readBoard(player)).map((name) => Number(name) || 0);
    for (const { tile } of slidesFor(tiles, 3)) {
      await activate(player, String(tile));
      await heard(player, new RegExp(`Slid ${tile}\\. The gap is in row|Congratulations`));
    }
    await player.page.getByRole('dialog', { name: 'Congratulations!' }).waitFor();
  });

  it('Anagram and TriGame can be played to the end from announcements and the text copy', async () => {
    const player = await arcade.player();
    await player.open('anagram?mode=relaxed&seed=a');
    for (let round = 1; round <= 5; round++) {
      await heard(player, `Round ${round}.`);
      const [word] = words().longestFamiliar((await readBoard(player)).slice(0, 9).join(''));
      for (const letter of word) await activate(player, letter);
      await activate(player, 'I am done');
      if (round === 5) break;
      await heard(player, `Valid. ${word.length} points`);
      await activate(player, 'Next Round');
    }
    await player.page.getByRole('dialog').waitFor();

    await player.open('trigame?board=Y,Y,R,R,R,R,R,R,R', 'playing');
    expect((await readBoard(player)).slice(0, 3)).to.eql(['yellow square', 'yellow square', 'red square']);
    await activate(player, 'Up');
    await heard(player, 'Nothing moves');
    await activate(player, 'Left');
    await player.page.getByRole('dialog', { name: 'No moves left' }).waitFor();
  });
});
