import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { viewportOf } from './support/boards';
import { GAMES, reachPlay } from './support/games';
import { ZOOMED } from './support/inspections';
import { CALM } from './support/Player';

describe('low vision', () => {
  const arcade = useArcade();

  it('at 400% zoom, every game’s board takes half of the window', async () => {
    const viewport = viewportOf(ZOOMED);
    const player = await arcade.player({ ...CALM, viewport });
    const small = [];
    for (const id of Object.keys(GAMES)) {
      await player.open(id);
      const { areas } = await reachPlay(player, id);
      const covered = areas.reduce((sum, { width, height }) => sum + width * height, 0);
      if (covered < viewport.width * viewport.height * 0.5)
        small.push(`${id}: ${areas[0].width}×${areas[0].height}`);
    }
    expect(small).to.eql([]);
  });

  it('the wheel reaches a button that the HUD has no room for', async () => {
    const player = await arcade.player({ ...CALM, viewport: { width: 320, height: 180 } });
    await player.open('taquin?mode=4x4', 'playing');
    const buttons = player.page.locator('.buttons button');
    const lastIsInView = async () => {
      const { y, height } = await buttons.last().boundingBox();
      return y + height <= 180;
    };
    expect(await lastIsInView()).to.equal(false);
    await buttons.first().hover();
    await player.page.mouse.wheel(0, 200);
    await player.until(lastIsInView);
  });

  it('in forced colours, the focus, a switch and a slider look different when they change', async () => {
    const player = await arcade.player({ ...CALM, forcedColors: 'active' });
    await player.open();
    await player.press('Settings');
    for (const [role, key] of [
      ['slider', 'Home'],
      ['switch', 'Space'],
    ]) {
      const control = player.page.getByRole(role).first();
      const { x, y, width, height } = await control.boundingBox();
      const clip = { x: x - 6, y: y - 6, width: width + 12, height: height + 12 };
      const picture = async () => (await player.page.screenshot({ clip })).toString('base64');
      const atRest = await picture();
      await player.key('Shift');
      await control.focus();
      const focused = await picture();
      await player.key(key);
      expect(focused === atRest, `the ${role} with the focus`).to.equal(false);
      await player.until(async () => (await picture()) !== focused);
    }
  });
});
