import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { hideText } from './support/contrast';
import { layoutAndContrast, zoomAndLargeFont } from './support/inspections';
import { CALM } from './support/Player';
import { faultsOnEveryScreen } from './support/screens';

describe('every screen, in mk, whose words are the widest,', function () {
  this.timeout(900_000);
  const arcade = useArcade();

  it('fits at every size, and its text meets AA against the rendered pixels', async () => {
    const player = await arcade.player({ ...CALM, hasTouch: true }, hideText);
    expect(await faultsOnEveryScreen(player, 'mk', [layoutAndContrast])).to.equal('');
  });

  it('has larger text and clips nothing at 400% zoom, and with the browser’s font doubled', async () => {
    expect(await faultsOnEveryScreen(await arcade.player(), 'mk', [zoomAndLargeFont])).to.equal('');
  });
});
