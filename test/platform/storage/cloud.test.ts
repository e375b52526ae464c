import { expect } from 'chai';
import fc from 'fast-check';
import fs from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { addDays, monthOf } from '../../../src/logic/records/dates';
import { FORMAT_VERSION } from '../../../src/logic/records/migrations';
import { ENDED_KEPT } from '../../../src/logic/records/portals/EndedGames';
import { pack } from '../../../src/logic/records/portals/packing';
import { isNewer } from '../../../src/platform/storage/Envelope';
import { yandexPlayer } from '../host/mocks/yandexPlayer.js';
import { PORTALS, settle, settled } from '../host/openPortal';
import { fakeBrowser, game, noonOf, result, save, TROUBLE, wrapped } from './fakeBrowser';
import {
  allOf,
  end,
  gameOf,
  pass,
  play,
  starsOf,
  underPortalRules,
  visitYandex,
  win,
  yandexServer,
} from './portalVisits';

const offline = () => Promise.reject(new Error('offline'));
const never = () => new Promise(() => {});
const holding = (text) => yandexServer({ player: { pentarcade: text } });
const documentOf = (records) => JSON.stringify({ version: 1, records });
const recordsIn = (server) => JSON.parse(server.accounts.player.pentarcade).records;
const PACKED = pack('x'.repeat(2000));
/** A packed record that holds any text at all. */
const packedText = (text) => ({ ...PACKED, packed: deflateRawSync(text).toString('base64') });
const NESTED = `{"version":2,"data":${'['.repeat(20_000)}${']'.repeat(20_000)}}`;
const twoDevices = async (server = yandexServer()) => [
  await visitYandex(server),
  await visitYandex(server),
  server,
];
const syncInTurn = async (...tabs) => {
  for (const tab of tabs) await tab.syncNow();
};

describe('Yandex’s cloud saves', () => {
  underPortalRules();

  it('are judged by a mock that notices a call over a rate or the size, and a write without a reading', async () => {
    const { mock } = PORTALS.Yandex();
    await settle();
    const getPlayer = yandexPlayer(mock);
    const player = await getPlayer();
    const save = (size) => player.getData().then(() => player.setData({ a: 'ж'.repeat(size) }));
    for (let count = 0; count < 100; count++) await save(count ? 1 : 99_996);
    for (let count = 1; count < 20; count++) await getPlayer();
    expect(mock.faults).to.eql([]);
    await Promise.all([getPlayer(), save(1)]);
    await pass(300);
    await save(99_997).catch(() => undefined);
    await player.setData({});
    expect(mock.faults).to.eql([
      'getPlayer over 20 times in 300000 ms',
      'getData over 100 times in 300000 ms',
      'setData over 100 times in 300000 ms',
      'setData over 200 KB',
      'setData without getData',
    ]);
  });

  it('bring a new device its stars and its name before its first screen', async () => {
    const server = yandexServer();
    const phone = await visitYandex(server);
    phone.preferences.change({ name: 'Ана' });
    await win(phone, 1);
    await pass(10);
    const laptop = await visitYandex(server, { network: (isWrite) => isWrite && never() });
    expect(await settled(laptop.sync.firstRead)).to.equal(true);
    expect((await laptop.records.journey(game('spot'))).nextLevel).to.equal(2);
    expect(laptop.preferences.now.name).to.equal('Ана');
  });

  it('converge and lose nothing, in whatever order three devices play, fail and overwrite each other', async () => {
    const FIRST = '2027-01-27';
    const step = fc.record({
      device: fc.nat(2),
      act: fc.constantFrom('level', 'daily', 'daily', 'rank', 'sync', 'sync', 'fail', 'stall', 'release'),
      number: fc.nat(7),
      stars: fc.integer({ min: 1, max: 3 }),
    });
    const converges = async (steps) => {
      const server = yandexServer();
      const tabs = [await visitYandex(server), await visitYandex(server), await visitYandex(server)];
      const [levels, days, ranked, stalled] = [{}, {}, [], []];
      for (const [index, { device, act, number, stars }] of steps.entries()) {
        const tab = tabs[device];
        const file = (records) => tab.records.finish({ id: `game ${index}`, saveKey: 'save/spot', records });
        const date = addDays(FIRST, number);
        if (act === 'level') {
          await win(tab, number + 1, stars);
          levels[number + 1] = Math.max(levels[number + 1] ?? 0, stars);
        } else if (act === 'daily' && !(await tab.records.daily.results(date)).spot) {
          const endedAt = Date.parse(`${date}T12:00Z`) + index;
          const spot = { outcome: 'won', score: index, ticks: 60, endedAt, offset: 0, helped: false, stars };
          await file({ [`daily/${monthOf(date)}`]: { [date]: { spot } } });
          days[date] = Math.max(days[date] ?? 0, stars);
        } else if (act === 'rank') {
          await file({ 'rankings/spot/classic': [result(`game ${index}`, index)] });
          ranked.unshift(`game ${index}`);
        } else if (act === 'release') stalled.shift()?.();
        else if (act !== 'daily') {
          // A stalled write lands later, on top of whatever the others have written meanwhile.
          const stall = (isWrite) => isWrite && new Promise((land) => stalled.push(land));
          tab.network = { fail: (isWrite) => isWrite === stars > 1 && offline(), stall }[act];
          await tab.syncNow();
        }
        // It keeps a summary of the streak so far, which an arrival must not leave standing.
        await tab.records.daily.status(noonOf(addDays(FIRST, 7)));
      }
      for (const tab of tabs) tab.network = undefined;
      for (const land of stalled) land();
      await syncInTurn(...tabs, ...tabs);

      let streak = 0;
      for (let day = days[addDays(FIRST, 7)] ? 7 : 6; days[addDays(FIRST, day)]; day--) streak++;
      const all = await allOf(await visitYandex(server));
      for (const tab of tabs) {
        expect(await allOf(tab)).to.eql(all);
        expect(await starsOf(tab)).to.eql(levels);
        expect((await tab.records.daily.status(noonOf(addDays(FIRST, 7)))).streak).to.equal(streak);
      }
      for (const [date, stars] of Object.entries(days))
        expect(all[`daily/${monthOf(date)}`][date].spot.stars).to.equal(stars);
      expect((all['rankings/spot/classic'] ?? []).map(({ id }) => id)).to.eql(ranked);
    };
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 40 }), converges), {
      seed: 1,
      numRuns: 25,
    });
  });

  it('mend a gap in a streak, even while the menu is counting it', async () => {
    const months = (isPlayed) => {
      const records = {};
      for (let day = 0, date = '2024-01-01'; date <= '2027-02-01'; date = addDays('2024-01-01', ++day)) {
        const spot = {
          outcome: 'won',
          score: 1,
          ticks: 1,
          endedAt: Date.parse(date),
          offset: 0,
          helped: false,
        };
        if (isPlayed(date)) (records[`daily/${monthOf(date)}`] ??= wrapped({})).data[date] = { spot };
      }
      return records;
    };
    const server = yandexServer();
    const phone = await visitYandex(server, {
      browser: fakeBrowser(months((date) => date !== '2027-01-20')),
    });
    await visitYandex(server, { browser: fakeBrowser(months((date) => date === '2027-01-20')) });
    const streak = async () => (await phone.records.daily.status(noonOf('2027-02-01'))).streak;
    expect((await Promise.all([streak(), phone.syncNow()]))[0]).to.equal(12);
    expect(await streak()).to.equal(1128);
  });

  it('gather a game’s moves into a write each half minute, and send what waits when the page hides', async () => {
    const [phone, laptop, server] = await twoDevices();
    const before = server.writes;
    for (let second = 0; second < 100; second++) await Promise.all([play(phone, 'a'), pass(1)]);
    expect(server.writes - before).to.equal(3);
    await phone.sync.flush();
    await laptop.syncNow();
    expect(await gameOf(laptop)).to.eql(await gameOf(phone));
    await pass(60);
    const calls = [server.reads, server.writes];
    await Promise.all([phone.sync.flush(), pass(300)]);
    expect([server.reads, server.writes]).to.eql(calls);
  });

  it('keep within the rates, though a result comes and the page hides every second', async () => {
    const server = yandexServer();
    const phone = await visitYandex(server);
    for (let second = 0; second < 400; second++) {
      await phone.records.finish({
        id: 'a',
        saveKey: 'save/spot',
        records: { 'rankings/spot/classic': [result(String(second), second)] },
      });
      await Promise.all([phone.sync.flush(), pass(1)]);
    }
    await pass(300);
    expect((await allOf(await visitYandex(server)))['rankings/spot/classic'][0].score).to.equal(399);
  });

  for (const [name, network] of Object.entries({ fails: offline, hangs: never }))
    it(`write nothing while reading ${name}, and merge once it works`, async () => {
      const [phone, , server] = await twoDevices();
      await win(phone, 1);
      await phone.sync.flush();
      const { writes } = server;
      const laptop = await visitYandex(server, { network: (isWrite) => isWrite || network() });
      await win(laptop, 2, 1);
      await pass(120);
      expect([server.writes, await starsOf(laptop), laptop.arrivals]).to.eql([writes, { 2: 1 }, 0]);
      laptop.network = undefined;
      await pass(60);
      await phone.syncNow();
      expect([await starsOf(laptop), await starsOf(phone)]).to.eql(Array(2).fill({ 1: 3, 2: 1 }));
      expect([laptop.arrivals, laptop.faults]).to.eql([1, []]);
    });

  it('try a failed write again', async () => {
    const [phone, laptop] = await twoDevices();
    phone.network = (isWrite) => isWrite && offline();
    await win(phone, 1);
    await pass(15);
    phone.network = undefined;
    await pass(30);
    await laptop.syncNow();
    expect(await starsOf(laptop)).to.eql({ 1: 3 });
  });

  it('never write over a newer document', async () => {
    const server = holding('{"version":2,"shelves":[]}');
    const phone = await visitYandex(server);
    await win(phone, 1);
    await pass(60);
    expect([server.writes, phone.faults, await starsOf(phone)]).to.eql([0, ['newer'], { 1: 3 }]);
  });

  for (const content of ['{"version":1,"reco', '[]', '{"version":1}', { not: 'text' }])
    it(`keep a damaged document, ${JSON.stringify(content)}, inside the next`, async () => {
      const [phone, laptop, server] = await twoDevices(holding(content));
      await win(phone, 1);
      await syncInTurn(phone, laptop);
      expect(Object.values(recordsIn(server))).to.deep.include(content);
      expect([phone.faults, await starsOf(laptop)]).to.eql([['damaged'], { 1: 3 }]);
    });

  it('carry on a record that is newer, unknown or damaged, and merge the rest', async () => {
    const strange = {
      'journey/maze': wrapped({ moons: 3 }, 9),
      'journey/chess': wrapped({ 1: { stars: 3 } }),
    };
    const server = holding(
      documentOf({
        ...strange,
        'journey/spot': wrapped({ 1: { stars: 2 }, 2: { stars: 'many' } }),
        'journey/taquin': { ...PACKED, packed: 'cut sho' },
      }),
    );
    const phone = await visitYandex(server, {
      browser: fakeBrowser({ 'journey/maze': wrapped({ 1: { stars: 1 } }) }),
    });
    expect(recordsIn(server)).to.deep.include(strange);
    expect(server.accounts.player.pentarcade).to.include('many').and.include('cut sho');
    expect([await starsOf(phone), phone.faults]).to.eql([{ 1: 2 }, ['newer', 'damaged']]);
  });

  const hostile = {
    'nested without end': () => `{"version":1,"records":{"notes/spot":${NESTED}}}`,
    'with a packed record that is nested without end': () => documentOf({ 'notes/spot': packedText(NESTED) }),
    'with a record that unpacks to 20 MB': () =>
      documentOf({ 'notes/spot': packedText(JSON.stringify(wrapped(['x'.repeat(20_000_000)]))) }),
  };
  for (const [name, text] of Object.entries(hostile))
    it(`give a notice for a document ${name}, and go on syncing`, async () => {
      const [phone, laptop] = await twoDevices(holding(text()));
      await win(phone, 1);
      await syncInTurn(phone, laptop);
      expect([phone.faults, await starsOf(laptop)]).to.eql([['damaged'], { 1: 3 }]);
      expect(Object.keys(phone.browser.stored)).not.to.include('notes/spot');
    });

  it('pack a record under a version that older releases leave alone, and that no format will reach', () => {
    expect(isNewer(PACKED)).to.equal(true);
    expect(PACKED.version).to.be.above(FORMAT_VERSION + 100);
  });

  it('open the first format’s document', async () => {
    const { document, records } = JSON.parse(fs.readFileSync('test/fixtures/cloud1/document.json', 'utf8'));
    const phone = await visitYandex(holding(document));
    expect([await allOf(phone), phone.faults]).to.eql([records, []]);
  });

  it('open the first format’s note of a device’s last sync, and so know which game has ended since', async () => {
    const { document, lastSync } = JSON.parse(fs.readFileSync('test/fixtures/cloud1/document.json', 'utf8'));
    const phone = await visitYandex(holding(document), { browser: fakeBrowser({ cloud: lastSync }) });
    const saves = ['save/anagram', 'save/taquin', 'save/trigame'];
    expect([(await phone.store.keys('save/')).sort(), phone.faults]).to.eql([saves, []]);
  });

  it('do not undo a setting that is put back to its default, or a note that is taken off its list', async () => {
    const [phone] = await twoDevices();
    for (const isOn of [true, false]) {
      phone.preferences.change({ muted: isOn });
      await phone.records.changeNotes(game('spot'), () => (isOn ? ['farm', 'zoo'] : ['zoo']));
      await phone.syncNow();
    }
    expect([phone.preferences.now.muted, await phone.records.notes(game('spot'))]).to.eql([false, ['zoo']]);
  });

  it('carry a guest’s progress to the account, even if the player signs in between a reading and its write', async () => {
    const [laptop, , server] = await twoDevices();
    await win(laptop, 1);
    await laptop.syncNow();
    const phone = await visitYandex(server, { signedIn: false });
    await Promise.all([win(phone, 2), play(phone, 'a')]);
    const guests = server.accounts.guest;
    phone.network = async () => {
      phone.network = undefined;
      await phone.mock.press((await phone.host.leaderboards).signIn);
    };
    await syncInTurn(phone, laptop);
    expect([await starsOf(phone), await starsOf(laptop)]).to.eql(Array(2).fill({ 1: 3, 2: 3 }));
    expect([(await gameOf(laptop)).id, server.accounts.guest]).to.eql(['a', guests]);
  });

  it('are the only store where the browser’s is denied', async () => {
    const server = yandexServer();
    const visit = () => visitYandex(server, { trouble: TROUBLE.denied });
    const first = await visit();
    await Promise.all([win(first, 1), play(first, 'a')]);
    await first.sync.flush();
    const second = await visit();
    expect([await starsOf(second), (await gameOf(second))?.id]).to.eql([{ 1: 3 }, 'a']);
    await end(second, 'a');
    await second.sync.flush();
    expect(await gameOf(await visit())).to.equal(undefined);
  });

  describe('an unfinished game', () => {
    const shared = async () => {
      const [phone, laptop, server] = await twoDevices();
      await play(phone, 'a', 1);
      await syncInTurn(phone, laptop);
      return [phone, laptop, server];
    };

    const endManyElsewhere = (server) => {
      const ended = Array.from({ length: ENDED_KEPT }, (_, index) => [`game ${index}`, index + 2]);
      const records = { ...recordsIn(server), ended: wrapped(Object.fromEntries(ended)) };
      server.accounts.player.pentarcade = documentOf(records);
    };

    it('follows the player there and back, at its latest position', async () => {
      const [phone, laptop] = await shared();
      await play(laptop, 'a', 2);
      await syncInTurn(phone, laptop, phone);
      expect([(await gameOf(phone)).revision, (await gameOf(laptop)).revision]).to.eql([2, 2]);
    });

    it('goes from every device once it is finished, even in a visit without the SDK', async () => {
      const [phone, laptop, server] = await shared();
      await end(await laptop.browser.visit(), 'a');
      await phone.syncNow();
      const later = await visitYandex(server, { browser: laptop.browser });
      await syncInTurn(phone, later);
      for (const tab of [phone, later, await visitYandex(server)])
        expect(await gameOf(tab)).to.equal(undefined);
    });

    it('gives its place to the next, whatever the devices’ clocks say', async () => {
      const [phone, laptop] = await twoDevices();
      await play(phone, 'a', 9_000_000);
      await syncInTurn(phone, laptop);
      await end(laptop, 'a');
      await play(laptop, 'b', 5);
      await syncInTurn(laptop, phone);
      expect((await gameOf(phone)).id).to.equal('b');
    });

    it('does not come back from a device that was away for longer than the list of ended games', async () => {
      const [phone, laptop, server] = await shared();
      await end(laptop, 'a');
      await laptop.syncNow();
      endManyElsewhere(server);
      await phone.syncNow();
      expect([await gameOf(phone), recordsIn(server)['save/spot']]).to.eql([undefined, undefined]);
    });

    it('still follows the player where the cloud lists far too many ended games', async () => {
      const ended = Object.fromEntries(Array.from({ length: 160_000 }, (_, index) => [index, 1]));
      const [phone, laptop] = await twoDevices(holding(documentOf({ ended: pack(wrapped(ended)) })));
      await play(phone, 'a', 1);
      await syncInTurn(phone, laptop);
      expect((await gameOf(laptop))?.id).to.equal('a');
    });

    it('stays on its device where each has begun its own, and follows once the other is over', async () => {
      const [phone, laptop] = await twoDevices();
      await Promise.all([play(phone, 'a', 1), play(laptop, 'b', 2)]);
      await syncInTurn(phone, laptop, phone);
      expect([(await gameOf(phone)).id, (await gameOf(laptop)).id]).to.eql(['a', 'b']);
      await end(laptop, 'b');
      await syncInTurn(laptop, phone, laptop);
      expect((await gameOf(laptop)).id).to.equal('a');
    });

    it('waits while that game is on the screen, and then takes the place of a deal that was not touched', async () => {
      const [phone, laptop] = await twoDevices();
      await play(phone, 'a', 1);
      laptop.open = 'spot';
      await laptop.store.write('save/spot', { ...save('b', 0), moved: false, revision: 2 });
      await syncInTurn(phone, laptop);
      expect((await gameOf(laptop)).id).to.equal('b');
      laptop.open = undefined;
      laptop.sync.hurry();
      await pass(10);
      expect((await gameOf(laptop)).id).to.equal('a');
    });

    it('is not taken for finished by a visit that cannot read it', async () => {
      const [phone, laptop] = await shared();
      laptop.trouble = (_, key) => key === 'save/spot' && TROUBLE.denied();
      await syncInTurn(laptop, phone);
      expect((await gameOf(phone)).id).to.equal('a');
    });

    it('is not taken for finished by a browser that had no room for it', async () => {
      const [phone, laptop, server] = await twoDevices();
      laptop.trouble = (call, key) => key === 'save/spot' && TROUBLE.full(call);
      await play(phone, 'a', 1);
      await syncInTurn(phone, laptop);
      const later = await visitYandex(server, { browser: laptop.browser });
      await phone.syncNow();
      expect([(await gameOf(phone))?.id, (await gameOf(later))?.id]).to.eql(['a', 'a']);
    });

    it('is not taken for finished after long, if it was too long for any other device to have had it', async () => {
      const [phone, , server] = await twoDevices();
      await phone.store.write('save/spot', { ...save('a'), state: 'x'.repeat(60_000) });
      await phone.syncNow();
      endManyElsewhere(server);
      await phone.syncNow();
      expect((await gameOf(phone))?.id).to.equal('a');
    });

    it('stays behind if it is too long, and is not lost', async () => {
      const [phone, laptop] = await twoDevices();
      await phone.store.write('save/spot', { ...save('a'), state: 'x'.repeat(60_000) });
      await syncInTurn(phone, laptop, phone);
      expect([(await gameOf(phone)).id, await gameOf(laptop)]).to.eql(['a', undefined]);
    });
  });
});
