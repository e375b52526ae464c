import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { spyOnCanvasText } from './support/boards';
import { axe, forcedColours, layout } from './support/inspections';
import { CALM } from './support/Player';
import { faultsOnEveryScreen } from './support/screens';

describe('every screen', function () {
  this.timeout(900_000);
  const arcade = useArcade();

  // Czech is no wider than English, and is left out. Russian is as wide as Macedonian, but in other places.
  for (const [language, device] of [
    ['ru', { ...CALM, hasTouch: true }],
    ['fr', CALM],
  ])
    it(`in ${language}, at every size, has nothing that is clipped, overlaps or scrolls, and the board in view`, async () => {
      const player = await arcade.player(device, spyOnCanvasText);
      expect(await faultsOnEveryScreen(player, language, [layout])).to.equal('');
    });

  it('in en, fits likewise, meets WCAG 2.2 AA as axe checks it, and shows every shape in forced colours', async () => {
    const player = await arcade.player({ ...CALM, hasTouch: true }, spyOnCanvasText);
    expect(await faultsOnEveryScreen(player, 'en', [layout, axe, forcedColours])).to.equal('');
  });
});
