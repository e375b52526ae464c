import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { Monkey } from './support/monkey/Monkey';
import { pageScript } from './support/monkey/page';
import { SMALL } from './support/Player';

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 400);
const SEED = process.env.MONKEY_SEED ?? 'monkey';
/** In a shorter run, chance may keep it out of one. */
const ENOUGH_FOR_EVERY_PART = 3000;

describe('a seeded monkey', () => {
  const arcade = useArcade();

  it(`meets no page error, stuck screen or lost result in ${ACTIONS} actions from the seed "${SEED}"`, async function () {
    this.timeout(60_000 + ACTIONS * 300);
    const device = { ...SMALL, hasTouch: true, acceptDownloads: false };
    const player = await arcade.player(device, (context) => context.addInitScript(pageScript(SEED)));
    const monkey = new Monkey(player, SEED, () => arcade.playerIn(player.page.context(), device));
    try {
      await monkey.run(ACTIONS);
    } catch (error) {
      console.log(`      The last actions:\n        ${monkey.trail.join('\n        ')}`);
      throw error;
    } finally {
      console.log(monkey.coverage.replaceAll(/^/gm, '      '));
    }
    expect(monkey.ledger.confirmed, 'ranked results found in storage').to.be.above(0);
    if (ACTIONS >= ENOUGH_FOR_EVERY_PART)
      for (const [part, actions] of Object.entries(monkey.tallies.parts))
        expect(actions, part).to.be.above(0);
  });
});
