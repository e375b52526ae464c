import { expect } from 'chai';
import fc from 'fast-check';
import { mock as nodeMock } from 'node:test';
import { CrazyGamesHost } from '../../../src/platform/host/CrazyGamesHost';
import { PokiHost } from '../../../src/platform/host/PokiHost';
import { crazyGamesSdk, pokiSdk, referee } from './mockSdks.js';

const READY = { type: 'ready', games: [] };
const settle = () => new Promise(setImmediate);
const settled = (promise) => Promise.race([promise.then(() => true), settle().then(() => false)]);
const pass = (milliseconds) => nodeMock.timers.tick(milliseconds);
const script = (sdk, manner) =>
  manner === 'missing' ? Promise.reject(new Error('blocked')) : Promise.resolve(sdk);

const PORTALS = {
  Poki(manner = 'works', hadInput = true) {
    const [mock, page] = [referee(manner), new EventTarget()];
    const host = new PokiHost(page, script(pokiSdk(mock, 'fr'), manner));
    if (hadInput) page.dispatchEvent(new Event('pointerdown'));
    return { mock, host, page };
  },
  CrazyGames(manner = 'works', changes = {}) {
    const mock = referee(manner);
    return { mock, host: new CrazyGamesHost(script({ ...crazyGamesSdk(mock, 'fr'), ...changes }, manner)) };
  },
};

async function ready(portal) {
  await settle();
  portal.host.tell(READY);
  return portal;
}

describe('portal adapters', () => {
  beforeEach(() => nodeMock.timers.enable({ apis: ['setTimeout'] }));
  afterEach(() => nodeMock.timers.reset());

  it('are judged by a mock that notices a call out of order', async () => {
    const mock = referee('works');
    const sdk = pokiSdk(mock);
    await sdk.init();
    sdk.gameplayStart();
    sdk.gameLoadingFinished();
    sdk.gameplayStart();
    void sdk.commercialBreak(() => {});
    sdk.gameplayStop();
    expect(mock.faults.map((fault) => fault.split(' ')[0])).to.eql(['start', 'start', 'advert', 'stop']);
  });

  for (const [name, open] of Object.entries(PORTALS)) {
    describe(name, () => {
      it('keeps the calls in order, whatever happens and whenever the SDK starts', () => {
        const steps = ['init', 'ready', 'playing', 'away', 'stopped', 'break', 'begin', 'end', 'fail'];
        const property = fc.asyncProperty(
          fc.array(fc.constantFrom(...steps), { minLength: 30 }),
          async (run) => {
            const { mock, host } = open('hangs');
            await settle();
            for (const step of [...run, 'init', 'ready', 'end', 'playing']) {
              if (step === 'init') mock.finishInit();
              else if (step === 'ready') host.tell(READY);
              else if (step === 'break') void host.takeBreak();
              else if (['begin', 'end', 'fail'].includes(step)) mock.advert?.[step]();
              else host.setActivity(step);
              await settle();
            }
            expect(mock.faults).to.eql([]);
            expect(mock.playing).to.equal(true);
          },
        );
        return fc.assert(property, { seed: 1, numRuns: 150 });
      });

      it('passes on the language', async () => {
        expect((await ready(open())).host.state.language).to.equal('fr');
      });

      for (const ending of ['end', 'fail']) {
        it(`holds the game from the request until the advert's ${ending}`, async () => {
          const { mock, host } = await ready(open());
          const rest = host.takeBreak();
          expect(host.state.advert).to.equal('requested');
          mock.advert.begin();
          pass(60_000);
          expect([host.state.advert, await settled(rest)]).to.eql(['showing', false]);
          mock.advert[ending]();
          await rest;
          expect(host.state.advert).to.equal(undefined);
        });
      }

      it('waits only once for an advert that does not begin, and holds the game if it begins late', async () => {
        const { mock, host } = await ready(open());
        const rest = host.takeBreak();
        pass(5000);
        expect([await settled(rest), await settled(host.takeBreak())]).to.eql([true, true]);
        expect(host.state.advert).to.equal(undefined);
        mock.advert.begin();
        expect(host.state.advert).to.equal('showing');
        pass(120_000);
        expect(host.state.advert).to.equal(undefined);
      });

      for (const manner of ['missing', 'rejects', 'hangs', 'throws']) {
        it(`neither throws nor waits when the SDK ${manner === 'missing' ? 'is missing' : manner}`, async () => {
          const { mock, host } = await ready(open(manner));
          host.setActivity('playing');
          host.setActivity('stopped');
          expect(await settled(host.takeBreak())).to.equal(true);
          expect([host.state.advert, mock.faults]).to.eql([undefined, []]);
        });
      }
    });
  }

  it('starts gameplay on Poki only with the first input, and stops it when the focus goes', async () => {
    const { mock, host, page } = await ready(PORTALS.Poki('works', false));
    host.setActivity('playing');
    expect(mock.playing).to.equal(false);
    page.dispatchEvent(new Event('keydown'));
    host.setActivity('away');
    expect(mock.calls).to.eql(['init', 'loaded', 'start', 'stop']);
  });

  it('tells CrazyGames nothing of a lost focus, and follows its mute', async () => {
    const { mock, host } = await ready(PORTALS.CrazyGames());
    for (const activity of ['playing', 'away', 'playing']) host.setActivity(activity);
    expect(mock.calls).to.eql(['init', 'loading', 'loaded', 'start']);
    mock.mute(true);
    expect(host.state.muted).to.equal(true);
  });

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

    it('refuses a write past the limit in bytes, or a file, and keeps what it had', async () => {
      const { mock, host } = PORTALS.CrazyGames();
      const driver = await host.storage;
      await driver.setItem('big', 'ж'.repeat(500_000));
      await driver.setItem('small', 'old');
      const refusal = (value) => driver.setItem('small', value).catch(({ name }) => name);
      expect(await refusal('"'.repeat(15_000))).to.equal('QuotaExceededError');
      expect(await refusal(new Blob(['song']))).to.equal('TypeError');
      expect([await driver.getItem('small'), mock.faults]).to.eql(['old', []]);
      mock.dataError = 'dataLimitExcedeed';
      expect(await refusal('new')).to.equal('QuotaExceededError');
    });

    it('gives way to the browser’s storage where it is off, disabled, blocked or silent for ten seconds', async () => {
      const off = PORTALS.CrazyGames();
      off.mock.dataError = 'dataModuleDisabled';
      const disabled = await ready(PORTALS.CrazyGames('works', { environment: 'disabled' }));
      for (const { host } of [off, disabled, PORTALS.CrazyGames('missing'), PORTALS.CrazyGames('rejects')])
        expect(await host.storage).to.equal(undefined);
      expect(disabled.mock.calls).to.eql(['init']);

      const { host } = PORTALS.CrazyGames('hangs');
      expect(await settled(host.storage)).to.equal(false);
      pass(10_000);
      expect(await host.storage).to.equal(undefined);
    });
  });
});
