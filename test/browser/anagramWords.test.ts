import { expect } from 'chai';
import { LANGUAGES } from '../../src/logic/core/languages';
import { allText } from '../text/allText';
import { useArcade } from './support/arcade';
import { CALM } from './support/Player';
import { SPY_ON_PHASER } from './support/spies';

/** Notes any lettering that is drawn before the game's font has its letters. */
const SPY_ON_LETTERING = `window.withoutFont = [];
const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (words, ...place) {
  if (!document.fonts.check('900 16px Nunito', words)) withoutFont.push(words);
  fillText.call(this, words, ...place);
};`;

/** Each star's letter, and the share of its texture that is dark ink. */
const STARS = `phaserGame.scene.getScene('game').board.list
  .flatMap((child) => child.list ?? child)
  .filter(({ name }) => name.startsWith('star '))
  .map(({ name, canvas }) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const dark = data.filter((red, index) => index % 4 === 0 && red < 60 && data[index + 3] === 255);
    return { letter: name.slice(5), ink: (dark.length * 4) / data.length };
  })`;

describe('what Anagram Magic says', () => {
  const arcade = useArcade();

  it('the stars spell each language’s own word, in the game’s font', async () => {
    for (const language of LANGUAGES) {
      const player = await arcade.player(CALM, (context) =>
        context.addInitScript(SPY_ON_PHASER + SPY_ON_LETTERING),
      );
      await player.open(`anagram?letters=planetsig&lang=${language}`, 'playing');
      await player.page.keyboard.type('planet');
      await player.key('Enter');
      const stars = await player.page.evaluate(STARS);
      expect(stars.map(({ letter }) => letter).join('')).to.equal(allText(language).games.anagram.stars);
      for (const { letter, ink } of stars) expect(ink, letter).to.be.above(0.005);
      expect(await player.page.evaluate('withoutFont')).to.eql([]);
    }
  });

  it('nine consonants bring a warning, but can still be played', async () => {
    const player = await arcade.player();
    await player.open('anagram', 'setup');
    const warning = player.page.locator('.set-up').getByRole('status');
    for (let count = 0; count < 9; count++) await player.press('Consonant');
    await warning.getByText('No vowels').waitFor();
    expect(await player.page.getByRole('button', { name: 'Play', exact: true }).isEnabled()).to.equal(true);
    await player.press('9 Random Letters');
    await warning.getByText('No vowels').waitFor({ state: 'detached' });
  });
});
