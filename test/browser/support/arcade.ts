import { expect } from 'chai';
import { chromium } from 'playwright-core';
import { chromiumOptions } from '../../../tools/chromium';
import { CALM, Player } from './Player';
import { serve } from './server';

/** The folder of the production build under test. */
export const BUILD = process.env.PENTARCADE_BUILD ?? 'dist';

/** Call in a `describe`: serves the production build, and fails any test that leaves a fault on a page. */
export function useArcade(folder = BUILD) {
  const arcade = {
    players: [],
    /** A player with a browser profile of their own. `prepare(context)` runs before the page opens. */
    async player(device = CALM, prepare = undefined) {
      const context = await arcade.browser.newContext({
        serviceWorkers: 'block',
        locale: 'en-GB',
        ...device,
      });
      await prepare?.(context);
      return arcade.playerIn(context, device);
    },
    /** Another tab. */
    async playerIn(context, device = CALM) {
      const player = new Player(await context.newPage(), arcade.server.address, device.hasTouch);
      arcade.players.push(player);
      return player;
    },
  };
  before(async () => {
    arcade.server = await serve(folder);
    arcade.browser = await chromium.launch(chromiumOptions());
  });
  afterEach(async () => {
    const players = arcade.players.splice(0);
    const faults = players.flatMap((player) => player.faults);
    for (const { page } of players) await page.context().close();
    expect(faults).to.eql([]);
  });
  after(async () => {
    await arcade.browser?.close();
    arcade.server?.close();
  });
  return arcade;
}
