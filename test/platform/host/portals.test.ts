import { expect } from 'chai';
import fc from 'fast-check';
import { mock as nodeMock } from 'node:test';
import { formatRoute } from '../../../src/logic/catalogue/route';
import { Pause } from '../../../src/logic/core/Pause';
import { HostLink } from '../../../src/platform/host/HostLink';
import { Account } from '../../../src/platform/host/yandex/Account';
import { pokiSdk } from './mocks/poki.js';
import { referee } from './mocks/referee.js';
import { PORTALS, READY, ready, settle, settled } from './openPortal';

const pass = (milliseconds) => nodeMock.timers.tick(milliseconds);

/** The player is at a board, and has pressed something. */
function play(host) {
  host.setActivity('playing');
  host.notePress?.();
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

  it('are judged by a mock that notices a call over its limit, within any span of that length', () => {
    nodeMock.timers.reset();
    nodeMock.timers.enable({ apis: ['Date'] });
    const mock = referee('works');
    const faultsAfter = (wait) => (pass(wait), mock.limit('read', 2, 1000), mock.faults.length);
    expect([0, 600, 400, 500].map(faultsAfter)).to.eql([0, 0, 0, 1]);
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
              else if (step === 'playing') play(host);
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
        pass(name === 'CrazyGames' ? 120_000 : 5000);
        expect([await settled(rest), await settled(host.takeBreak())]).to.eql([true, true]);
        expect(host.state.advert).to.equal(undefined);
        mock.advert.begin();
        expect(host.state.advert).to.equal('showing');
        pass(120_000);
        expect(host.state.advert).to.equal(undefined);
      });

      it('makes a link that brings any route to a friend, unchanged', () => {
        const property = fc.asyncProperty(fc.string({ unit: 'grapheme' }), async (seed) => {
          const route = formatRoute({ game: { id: 'maze' }, seed, race: 'A-z_0' });
          const { host } = await ready(open());
          const link = await host.state.linkTo(route);
          const friend = open();
          friend.mock.cameBy = link;
          expect(new URL(link).search).to.match(/^\?\w+=[\w.-]+$/);
          expect((await ready(friend)).host.state.route).to.equal(route);
        });
        return fc.assert(property, { seed: 1, numRuns: 30 });
      });

      it('links to the game itself with no parameter, which brings no route', async () => {
        const { host } = await ready(open());
        expect([new URL(await host.state.linkTo('')).search, host.state.route]).to.eql(['', undefined]);
      });

      it('offers no link without its SDK', async () => {
        for (const manner of ['missing', 'hangs'])
          expect((await ready(open(manner))).host.state.linkTo).to.equal(undefined);
      });

      for (const manner of ['missing', 'rejects', 'hangs', 'throws']) {
        it(`neither throws nor waits when the SDK ${manner === 'missing' ? 'is missing' : manner}`, async () => {
          const { mock, host } = await ready(open(manner));
          play(host);
          host.setActivity('stopped');
          expect(await settled(host.takeBreak())).to.equal(true);
          expect([host.state.advert, mock.faults]).to.eql([undefined, []]);
        });
      }
    });
  }

  it('starts gameplay on Poki only with the first input in play, and stops it when the focus goes', async () => {
    const { mock, host, page } = await ready(PORTALS.Poki());
    page.dispatchEvent(new Event('pointerdown'));
    host.setActivity('playing');
    expect(mock.playing).to.equal(false);
    page.dispatchEvent(new Event('keydown'));
    host.setActivity('away');
    expect(mock.calls).to.eql(['init', 'loaded', 'start', 'stop']);
  });

  it('tells Poki of loading and gameplay after a rejected start, and asks for no advert', async () => {
    const { mock, host } = await ready(PORTALS.Poki('rejects'));
    play(host);
    host.setActivity('stopped');
    await host.takeBreak();
    expect([mock.calls, mock.faults]).to.eql([['init', 'loaded', 'start', 'stop'], []]);
  });

  it('leaves no rejection of an SDK’s unhandled, which the game would take for its own crash', async () => {
    let handled = 0;
    const rejection = () => ({ then: (_, reject) => (handled++, reject(new Error('no'))) });
    const calls = ['movePill', 'gameLoadingFinished', 'gameplayStart', 'gameplayStop'];
    const { host } = await ready(
      PORTALS.Poki('works', Object.fromEntries(calls.map((call) => [call, rejection]))),
    );
    play(host);
    host.setActivity('stopped');
    await settle();
    expect(handled).to.equal(calls.length);
  });

  it('gives up on a link that Poki refuses or never makes', async () => {
    for (const shareableURL of [() => Promise.reject(new Error('no')), () => new Promise(() => {})]) {
      const { host } = await ready(PORTALS.Poki('works', { shareableURL }));
      const link = host.state.linkTo('#/maze');
      pass(4000);
      expect(await link).to.equal(undefined);
    }
  });

  it('tells CrazyGames nothing of a lost focus, and follows its mute', async () => {
    const { mock, host } = await ready(PORTALS.CrazyGames());
    for (const activity of ['playing', 'away', 'playing']) host.setActivity(activity);
    expect(mock.calls).to.eql(['init', 'loading', 'loaded', 'start']);
    mock.mute(true);
    expect(host.state.muted).to.equal(true);
  });

  it('holds input on CrazyGames until its answer, however slowly the advert begins', async () => {
    const { mock, host } = await ready(PORTALS.CrazyGames());
    const rest = host.takeBreak();
    pass(119_000);
    expect([host.state.advert, await settled(rest)]).to.eql(['requested', false]);
    mock.advert.fail();
    await rest;
    expect(host.state.advert).to.equal(undefined);
  });

  describe('on Yandex', () => {
    it('offers Russian to the speakers for whom Yandex advises it', async () => {
      const languages = ['ru', 'be', 'kk', 'uk', 'uz', 'tr', 'cs'];
      const portals = await Promise.all(
        languages.map((language) => ready(PORTALS.Yandex('works', { language }))),
      );
      expect(portals.map(({ host }) => host.state.language).join(' ')).to.equal('ru ru ru ru ru tr cs');
    });

    const failures = {
      rejects: () => Promise.reject(new Error('offline')),
      hangs: () => new Promise(() => {}),
      throws() {
        throw new Error('offline');
      },
    };
    for (const [manner, fail] of Object.entries(failures))
      it(`asks again for the player while that call ${manner}, within the limit, and no more once it answers`, async () => {
        nodeMock.timers.reset();
        nodeMock.timers.enable({ apis: ['Date'] });
        const mock = referee('works');
        let [second, answers, player] = [0, 0, undefined];
        const account = new Account({
          getPlayer() {
            mock.limit('getPlayer', 20, 300_000);
            return second < 500 ? fail() : Promise.resolve(`Mila ${++answers}`);
          },
        });
        const ask = async () => (player = await account.player());
        for (; second < 600; second++, pass(1000)) await settled(ask().catch(() => undefined));
        expect([player, mock.faults.slice(0, 1)]).to.eql(['Mila 1', []]);
      });

    it('lifts the pause of an advert that never ends', async () => {
      const { mock, host } = await ready(PORTALS.Yandex());
      const pause = new Pause();
      new HostLink(host, pause, []);
      void host.takeBreak();
      mock.advert.begin();
      pass(119_000);
      expect(pause.hasAny('host')).to.equal(true);
      pass(1000);
      expect(pause.active).to.equal(false);
    });

    it('saves to the account that the player has chosen on Yandex’s own page', async () => {
      const { mock, host } = await ready(PORTALS.Yandex());
      const cloud = await host.cloud;
      const owners = [(await cloud.open()).owner];
      cloud.onPlayerChange.add(async () => owners.push((await cloud.open()).owner));
      mock.chooseAccount();
      await settle();
      expect(owners).to.eql(['guest', 'player']);
    });

    it('goes on when there is no connection for an advert', async () => {
      const { mock, host } = await ready(PORTALS.Yandex());
      const rest = host.takeBreak();
      mock.offline = true;
      mock.advert.fail();
      expect(await settled(rest)).to.equal(true);
    });

    it('pauses with the platform, and leaves it knowing whether play has gone on', () => {
      const steps = fc.array(fc.constantFrom('pause', 'resume', 'hidden', 'player'), { minLength: 20 });
      const property = fc.asyncProperty(steps, async (run) => {
        const { mock, host } = await ready(PORTALS.Yandex());
        const pause = new Pause();
        new HostLink(host, pause, []).tell({ type: 'start' });
        let paused = false;
        for (const step of run) {
          if (step in mock) {
            mock[step]();
            paused = step === 'pause';
          } else pause.set(step, !pause.hasAny(step));
          await settle();
          expect([pause.hasAny('host'), mock.playing, mock.faults]).to.eql([paused, !pause.active, []]);
        }
      });
      return fc.assert(property, { seed: 1, numRuns: 100 });
    });
  });
});
