import { expect } from 'chai';
import { PORTALS, ready } from './openPortal';

describe('CrazyGames’ data module', () => {
  it('stores, lists and removes JSON values', async () => {
    const driver = await PORTALS.CrazyGames().host.storage;
    await driver.setItem('a', { name: 'Ана' });
    await driver.setItem('b', 2);
    await driver.setItem('a', { name: 'Tomáš' });
    await driver.removeItem('b');
    expect([await driver.keys(), await driver.getItem('a'), await driver.getItem('b')]).to.eql([
      ['a'],
      { name: 'Tomáš' },
      null,
    ]);
  });

  it('refuses a write past the limit in bytes, and keeps what it had', async () => {
    const { mock, host } = PORTALS.CrazyGames();
    const driver = await host.storage;
    await driver.setItem('big', 'ж'.repeat(500_000));
    await driver.setItem('small', 'old');
    const refusal = (value) => driver.setItem('small', value).catch(({ name }) => name);
    expect(await refusal('"'.repeat(15_000))).to.equal('QuotaExceededError');
    expect([await driver.getItem('small'), mock.faults]).to.eql(['old', []]);
    mock.dataError = 'dataLimitExcedeed';
    expect(await refusal('new')).to.equal('QuotaExceededError');
  });

  it('gives way to the browser’s storage where it is off, disabled or blocked', async () => {
    const off = PORTALS.CrazyGames();
    off.mock.dataError = 'dataModuleDisabled';
    const disabled = await ready(PORTALS.CrazyGames('works', { environment: 'disabled' }));
    for (const { host } of [off, disabled, PORTALS.CrazyGames('missing'), PORTALS.CrazyGames('rejects')])
      expect(await host.storage).to.equal(undefined);
    expect(disabled.mock.calls).to.eql(['init']);
  });
});
