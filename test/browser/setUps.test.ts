import { expect } from 'chai';
import { en } from '../../src/text/en';
import { useArcade } from './support/arcade';
import { rowOfMode } from './support/modes';

const MAZE = '#######\n#P....#\n#.###.#\n#....G#\n#######';

describe('what a screen remembers and shows', () => {
  const arcade = useArcade();

  it('the maze editor holds the last maze as it was typed, after a game, Quit or a reload', async () => {
    const player = await arcade.player();
    const editor = player.page.getByRole('textbox');
    await player.open('maze?mode=custom', 'setup');
    const typed = async () => (await player.press('Text'), editor.inputValue());
    await player.press('Text');
    await editor.fill(MAZE);
    await player.press(/^Play$/);
    await player.sees('playing');
    await player.key('Escape');
    await player.press('Editor');
    expect(await typed()).to.equal(MAZE);
    await player.press('Quit');
    await player.press('Modes: Coin Chase');
    await player.click(await rowOfMode(player, 'custom'));
    expect(await typed()).to.equal(MAZE);
    await player.reload('setup');
    expect(await typed()).to.equal(MAZE);
  });

  it('the sliders and the category are as they were left', async () => {
    const player = await arcade.player();
    for (const [route, name, value] of [
      ['taquin?mode=custom', 'Rows', '5'],
      ['maze?mode=practice', 'Speed', '125'],
    ]) {
      const slider = player.page.getByRole('slider', { name });
      await player.open(route, 'setup');
      await slider.fill(value);
      await player.open('', 'menu');
      await player.open(route, 'setup');
      expect(await slider.inputValue()).to.equal(value);
    }
    await player.open('spot');
    await player.press('Animals');
    await player.sees('playing');
    await player.press('Pause');
    await player.press('Change category');
    await player.page.locator('.category:focus', { hasText: 'Animals' }).waitFor();
  });

  it('Settings says that the sound is off, and turns it on', async () => {
    const player = await arcade.player();
    await player.open();
    await player.press('Turn sound off');
    await player.press('Settings');
    await player.page.getByText(en.settings.muted).waitFor();
    await player.press('Turn sound on');
    await player.page.getByText(en.settings.muted).waitFor({ state: 'detached' });
  });

  it('an announcement does not stay on in another language or on another screen', async () => {
    const player = await arcade.player();
    const spoken = () => player.page.locator('[aria-live]').textContent();
    await player.open('anagram?seed=a&mode=relaxed');
    await player.key('Escape');
    await player.press('Settings');
    expect(await spoken()).to.contain('Round 1');
    await player.press('Français');
    await player.page.waitForSelector('html[lang=fr]');
    expect(await spoken()).to.equal('');
    await player.open('anagram?seed=b&mode=relaxed');
    await player.until(spoken);
    await player.open('', 'menu');
    expect(await spoken()).to.equal('');
  });
});
