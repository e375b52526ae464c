import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { resize } from './support/boards';
import { faintText, hideText, measureContrast } from './support/contrast';
import { CALM } from './support/Player';

describe('contrast, against the rendered pixels', () => {
  const arcade = useArcade();

  it('the check itself reads the canvas, and notices text that is lost in a backdrop', async () => {
    const player = await arcade.player({ ...CALM, hasTouch: true }, hideText);
    await player.open('taquin?mode=4x4', 'playing');
    await resize(player, '1280x720');
    expect((await measureContrast(player.page)).map(({ words }) => words)).to.include.members(['15', 'Hint']);
    await player.page.evaluate(`document.querySelector('.hud h1').style.color = '#d9a060'`);
    expect((await faintText(player.page)).join()).to.match(/^faint, at 1\.\d+: Taquin$/);
  });
});
