import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { resize, SIZES, spyOnCanvasText } from './support/boards';
import { faintText, HIDE_TEXT, measureContrast } from './support/contrast';
import { CALM } from './support/Player';
import { everyScreen } from './support/screens';

describe('contrast, against the rendered pixels', () => {
  const arcade = useArcade();
  const playerWithoutText = () =>
    arcade.player({ ...CALM, hasTouch: true }, async (context) => {
      await spyOnCanvasText(context);
      await context.addInitScript(HIDE_TEXT);
    });

  // Macedonian's words reach the furthest across a backdrop.
  it('all text meets AA on every screen, and over a backdrop at every size', async function () {
    this.timeout(600_000);
    const player = await playerWithoutText();
    const faults = [];
    await everyScreen(player, 'mk', async (screen) => {
      // A dialog brings its own ground.
      const isDialog = (await player.page.locator('dialog').count()) > 0;
      for (const size of isDialog ? ['1280x720'] : SIZES) {
        await resize(player, size);
        for (const fault of await faintText(player.page)) faults.push(`${screen}, ${size}: ${fault}`);
      }
    });
    expect(faults.join('\n')).to.equal('');
  });

  it('the check itself reads the canvas, and notices text that is lost in a backdrop', async () => {
    const player = await playerWithoutText();
    await player.open('taquin?mode=4x4', 'playing');
    await resize(player, '1280x720');
    expect((await measureContrast(player.page)).map(({ words }) => words)).to.include.members(['15', 'Hint']);
    await player.page.evaluate(`document.querySelector('.hud h1').style.color = '#d9a060'`);
    expect((await faintText(player.page)).join()).to.match(/^faint, at 1\.\d+: Taquin$/);
  });
});
