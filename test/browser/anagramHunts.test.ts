import { expect } from 'chai';
import { layOutBill } from '../../src/objects/anagram/hunt/layout';
import { useArcade } from './support/arcade';
import { askedIn, enterWords, seatsOf } from './support/hunts';
import { CALM, cellCentre, PHONE } from './support/Player';
import { drawn, FAKE_GAMEPAD, SPY_ON_PHASER } from './support/spies';

describe('Anagram Magic’s hunts', () => {
  const arcade = useArcade();
  const says = (player, line) => player.page.locator('.prompt', { hasText: line }).waitFor();

  it('bring the tutorial’s hand back for Hint, at no cost in stars', async () => {
    const player = await arcade.player(CALM, (context) => context.addInitScript(SPY_ON_PHASER));
    const hasHand = async () => (await drawn(player)).includes('hand');
    const [first, second, ...rest] = askedIn(await player.open('anagram?level=2', 'playing'));
    await player.until(hasHand);
    await enterWords(player, [first]);
    await player.until(async () => !(await hasHand()));
    await player.press('Hint');
    await player.until(hasHand);
    await says(player, second);
    await enterWords(player, [second, ...rest]);
    expect(await player.sees('results')).to.include({ stars: 3 });
  });

  it('ask what a slid blank stands for, finish early, and explain a missed word', async () => {
    const player = await arcade.player({ ...PHONE, reducedMotion: 'reduce' });
    const words = askedIn(await player.open('anagram?level=25', 'playing'));
    for (const [word, letter] of Object.entries({ BOOM: 'B', MOOD: 'D', MOON: 'N' })) {
      await enterWords(player, [word]);
      await player.press(new RegExp(`^${letter}$`));
    }
    await player.press('Finish');
    const { areas, stars } = await player.sees('results');
    expect(stars).to.equal(1);
    await player.page
      .getByText(/^MOON: \w+/)
      .first()
      .waitFor();
    await player.tap(cellCentre(layOutBill(areas[0], { words }, true).words[words.indexOf('ZOOM')], 1, 0));
    await player.page.locator('dialog.meanings dt', { hasText: 'ZOOM' }).waitFor();
  });

  it('say in the results that a hint took the third star', async () => {
    const player = await arcade.player(CALM);
    const asked = askedIn(await player.open('anagram?level=7', 'playing'));
    await player.press('Hint');
    await enterWords(player, asked);
    expect(await player.sees('results')).to.include({ stars: 2 });
    expect(await player.page.locator('.level-score').innerText()).to.include('A hint costs the third star');
  });

  it('take taps on the tiles, and a second tap takes the last one back', async () => {
    const player = await arcade.player(CALM);
    const now = await player.open('anagram?level=5', 'playing');
    const [h, e, r, o] = seatsOf(now, 'HERO');
    for (const seat of [h, e, r, o, o]) await player.tap(seat);
    await player.press('Enter');
    await player.until(({ score }) => score === 1);
  });

  it('can be played with a gamepad, which also reaches a found word’s meaning', async () => {
    const player = await arcade.player(CALM, (context) => context.addInitScript(FAKE_GAMEPAD));
    const [A, Y, UP, RIGHT] = [0, 3, 12, 15];
    const pad = (button) => player.page.evaluate(`padPress(${button})`);
    const [ring] = (await player.open('anagram?level=5', 'playing')).board;
    let seat = -1;
    for (const letter of 'SHE') {
      do await pad(RIGHT);
      while (ring[++seat % ring.length] !== letter);
      await pad(A);
    }
    for (const button of [Y, UP]) await pad(button);
    await says(player, /^SHE: \w+/);
    await pad(A);
    await player.page.locator('dialog.meanings dt', { hasText: 'SHE' }).waitFor();
  });
});
