import { expect } from 'chai';
import { layOut } from '../../src/objects/anagram/layout';
import { useArcade } from './support/arcade';
import { GAMES, installClock } from './support/games';
import { cellCentre, DESKTOP, PHONE } from './support/Player';
import { drawn, SPY_ON_PHASER } from './support/spies';

describe('Anagram Magic', () => {
  const arcade = useArcade();
  const spying = (context) => context.addInitScript(SPY_ON_PHASER);
  const picked = (player) => player.page.locator('.letters').textContent();

  it('Vowel and Consonant each add a letter until there are nine, and only then can Play be pressed', async () => {
    const player = await arcade.player();
    await player.open('anagram', 'setup');
    const play = player.page.getByRole('button', { name: 'Play', exact: true });
    for (const kind of 'VVVVCCCC') await player.press(kind === 'V' ? 'Vowel' : 'Consonant');
    expect(await play.isEnabled()).to.equal(false);
    await player.press('Consonant');
    const letters = await picked(player);
    expect(letters).to.match(/^[AEIOU]{4}[^AEIOU]{5}$/);
    await play.click();
    expect(await player.sees('playing')).to.deep.include({ board: [letters, ''], secondsLeft: 30 });
  });

  it('Back leaves the set-up for the menu', async () => {
    const player = await arcade.player();
    await player.open('anagram', 'setup');
    await player.press('Back');
    await player.sees('menu');
  });

  it('a click or a touch anywhere on the answer takes back its last letter', async () => {
    for (const device of [DESKTOP, PHONE]) {
      const player = await arcade.player(device);
      const { slots } = layOut((await player.open('anagram?letters=planetsig')).areas[0]);
      await player.page.keyboard.type('plane');
      await player.tap(cellCentre(slots[4], 1, 0));
      await player.tap(cellCentre(slots[0], 1, 0));
      expect((await player.snapshot()).board[1]).to.equal('PLA');
    }
  });

  it('a valid answer brings the Stars, an invalid one the Rabbit, and an empty one neither', async () => {
    const player = await arcade.player(DESKTOP, spying);
    const expected = { planet: ['star V', 'star A', 'star L', 'star I', 'star D'], ptn: ['rabbit'], '': [] };
    for (const [answer, pictures] of Object.entries(expected)) {
      await player.open('', 'menu');
      await player.open('anagram?letters=planetsig', 'playing');
      await player.page.keyboard.type(answer);
      await player.key('Enter');
      expect((await drawn(player)).filter((name) => /^(star|rabbit)/.test(name))).to.eql(pictures);
    }
  });

  it('Clear takes every letter back, and leaves a submitted answer alone', async () => {
    const player = await arcade.player();
    await player.open('anagram?mode=relaxed&seed=a&rack=planetsig', 'playing');
    await player.page.keyboard.type('plane');
    await player.press('Clear');
    expect((await player.snapshot()).board).to.eql(['PLANETSIG', '']);
    await player.page.keyboard.type('sing');
    await player.key('Enter');
    await player.page.getByRole('button', { name: 'Clear' }).click({ force: true });
    expect((await player.snapshot()).board[1]).to.equal('SING');
  });

  it('the Rabbit leaves its hat empty while it hops, and then comes back', async () => {
    const player = await arcade.player(DESKTOP, spying);
    await player.open('anagram?mode=relaxed&seed=a&rack=planetsig', 'playing');
    await player.page.keyboard.type('ptn');
    await player.key('Enter');
    expect(await drawn(player)).to.include.members(['rabbit', 'hat']);
    await player.until(async () => !(await drawn(player)).includes('hat'));
    const host = `(({ name, alpha }) => [name, alpha])(phaserGame.scene.getScene('game').mascot)`;
    expect(await player.page.evaluate(host)).to.eql(['host dismayed', 1]);
  });

  it('the clock running out submits, and the panel shows the name, points and longest word', async () => {
    const player = await arcade.player();
    await installClock(player);
    await player.open('anagram?seed=a&rack=planetsig');
    await player.page.keyboard.type('planets');
    await player.pass(31000);
    await player.until(({ score }) => score === 7);
    expect(await player.page.locator('.stats').innerText()).to.match(
      /Points\s+7\s+Name\s+Player\s+Longest word\s+PLANETS/,
    );
  });

  it('at the end, Best Players lists the longest word, Play Again locks the name and New Game does not', async () => {
    const player = await arcade.player();
    const name = player.page.getByLabel('Your name');
    await player.open('anagram', 'setup');
    await name.fill('Mila');
    for (const [way, editable] of [
      ['Play Again', false],
      ['New Game', true],
    ]) {
      await GAMES.anagram.setUp(player);
      await player.sees('playing');
      await GAMES.anagram.finish(player);
      await player.key('Enter');
      await player.sees('results');
      await player.press('Best Players');
      expect(await player.page.locator('dialog.rankings tr[aria-current]').innerText()).to.match(
        /Mila.*\d\d\s+[A-Z]{9}/s,
      );
      await player.press('Close');
      await player.press(way);
      await player.sees('setup');
      expect([await name.inputValue(), await name.isEditable()]).to.eql(['Mila', editable]);
    }
  });

  it('letters can be typed on AZERTY, QWERTZ and Cyrillic layouts', async () => {
    const player = await arcade.player();
    await player.open('anagram?letters=azywqdefg');
    for (const [key, code] of [
      ['a', 'KeyQ'],
      ['z', 'KeyY'],
      ['д', 'KeyD'],
      ['é', 'Digit0'],
    ])
      await player.keyAt(key, code);
    expect((await player.snapshot()).board[1]).to.equal('AZDE');
  });

  it('a hunt’s blank can be named on ЙЦУКЕН', async () => {
    const player = await arcade.player();
    await player.open('anagram?level=39&seed=a', 'playing');
    await player.page.keyboard.type('VIN');
    await player.page.locator('.board .cell', { hasText: '?' }).first().dispatchEvent('click');
    await player.key('Enter');
    await player.page.locator('.alphabet :focus').waitFor();
    await player.keyAt('у', 'KeyE');
    await player.page.locator('dialog.name-blank').waitFor({ state: 'detached' });
    await player.until(({ score }) => score > 0);
  });
});
