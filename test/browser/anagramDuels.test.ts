import { expect } from 'chai';
import { layOut } from '../../src/objects/anagram/layout';
import { meaningOf } from '../../tools/words/meanings/committed';
import { useArcade } from './support/arcade';
import { idleFrames } from './support/counts';
import { bestWordFor } from './support/duels';
import { CALM, cellCentre, DESKTOP, PHONE } from './support/Player';
import { drawn, FAKE_GAMEPAD, SPY_ON_PHASER } from './support/spies';

const withSpy = (context) => context.addInitScript(SPY_ON_PHASER);
const figure = ({ page }, part) => page.locator(`[data-part=${part}] dd`).innerText();

describe('Anagram’s duels', () => {
  const arcade = useArcade();

  it('are won by keyboard, and each round is awarded after its reveal', async () => {
    const player = await arcade.player(DESKTOP, withSpy);
    const { rival } = await player.open('anagram?level=4&seed=a', 'playing');
    expect(rival).to.eql({ name: 'Toad', score: 0 });
    for (let round = 1; round <= 3; round++) {
      await player.key('Enter');
      const before = await player.snapshot();
      await player.page.keyboard.type(bestWordFor(before));
      // Looked at in the very task of the press, before any frame of the reveal.
      await player.page.evaluate(
        `addEventListener('keydown', () => (window.atOnce = pentarcade.snapshot()))`,
      );
      await player.key('Enter');
      const atOnce = await player.page.evaluate('atOnce');
      expect(atOnce.score).to.equal(7 * round);
      expect(atOnce.rival).to.eql(before.rival);
      const awarded = await player.until((now) => now.rival.score > before.rival.score);
      expect(await figure(player, 'them')).to.equal(String(awarded.rival.score));
      expect(await figure(player, 'you')).to.equal(String(7 * round));
    }
    expect(await player.sees('results')).to.include({ outcome: 'won', stars: 3, score: 21 });
    await player.until(async () => (await drawn(player)).includes('portrait lost'));
  });

  it('by touch: a slide is told to tap, a tapped blank finds its letter, a reload keeps the word, and a tap explains it', async () => {
    const player = await arcade.player({ ...PHONE, reducedMotion: 'reduce' });
    await player.open('anagram?level=28&seed=a', 'playing');
    await player.press('Begin');
    const now = await player.snapshot();
    const [first, second] = layOut(now.areas[0], 7).sockets.map((socket) => cellCentre(socket, 1, 0));
    await player.fingers([first, second]);
    await player.page.getByText('Tap the letters one at a time').waitFor({ state: 'attached' });
    expect((await player.snapshot()).board[1]).to.equal(now.board[0][0]);
    await player.press('Clear');
    const free = [...now.board[0]];
    for (const letter of bestWordFor(now)) {
      const place = free.includes(letter) ? free.indexOf(letter) : free.indexOf('?');
      free[place] = '';
      await player.tap(cellCentre(layOut(now.areas[0], 7).sockets[place], 1, 0));
    }
    expect((await player.snapshot()).board[1]).to.match(/^(?=.*\?).{7}$/);
    await player.reload('paused');
    await player.key('Escape');
    await player.press('Bank');
    expect((await player.snapshot()).score).to.equal(7);
    await player.tap(cellCentre(now.areas[0], 1, 1, 5));
    const word = await player.page.locator('dialog dt b').first().innerText();
    expect(word).to.have.length(7);
    await player.page
      .locator('dd', { hasText: meaningOf(word).text })
      .first()
      .waitFor();
  });

  it('by gamepad: picks a rack, is refused a non-word, loses to the clock, and then draws no frames', async () => {
    const player = await arcade.player(CALM, async (context) => {
      await withSpy(context);
      await context.addInitScript(FAKE_GAMEPAD);
      await context.clock.install();
    });
    const press = async (...buttons) => {
      for (const button of buttons) {
        await player.pass(550);
        await player.page.evaluate(`padPress(${button})`);
      }
    };
    await player.open('anagram?level=36&seed=a', 'playing');
    expect(await idleFrames(player)).to.equal(0);
    await player.page.evaluate('dispatchEvent(new Event("gamepadconnected"))');
    await press(0, 15, 0, 0, 0);
    expect((await player.snapshot()).board[0]).to.have.length(9);
    await press(0, 3);
    await player.page.getByText('Three letters or more').waitFor({ state: 'attached' });
    await player.pass(41_000);
    expect(await player.until((now) => now.rival.score > 0)).to.include({ score: 0, secondsLeft: 0 });
    expect(await drawn(player)).to.include.members(['rival anxious', 'crown']);
    expect(await idleFrames(player)).to.equal(0);
  });

  it('a vocabulary that is cut short is named, and Try again opens the duel', async () => {
    const player = await arcade.player();
    await player.page.route(/rivals\./, (route) => route.fulfill({ body: 'ABLE ABOUT' }));
    await player.page.goto(`${player.address}#/anagram?level=4`);
    await player.page.locator('dialog.ask', { hasText: 'rivals' }).waitFor();
    await player.page.unrouteAll();
    await player.press('Try again');
    expect(await player.sees('playing')).to.include({ level: 4 });
  });
});
