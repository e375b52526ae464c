import { expect } from 'chai';
import fs from 'node:fs';
import { crazyGamesSdk } from '../host/mocks/crazyGames.js';
import { referee } from '../host/mocks/referee.js';
import { RECORDS } from '../../logic/records/sample';
import { fakeBrowser, result, save, TROUBLE, wrapped } from './fakeBrowser';
import {
  allOf,
  end,
  gameOf,
  pass,
  play,
  starsOf,
  underPortalRules,
  visitCrazyGames,
  win,
} from './portalVisits';

/** The module as earlier releases left it. */
const unpacked = (records) => ({
  'pentarcade-keys': JSON.stringify(Object.keys(records)),
  ...Object.fromEntries(
    Object.entries(records).map(([key, record]) => [`pentarcade/${key}`, JSON.stringify(record)]),
  ),
});
const withStars = () => unpacked({ 'journey/spot': wrapped({ 1: { stars: 3 } }) });

describe('saves on CrazyGames', () => {
  underPortalRules();

  it('are judged by a mock that notices a byte over the limit', async () => {
    const mock = referee('works');
    const sdk = crazyGamesSdk(mock);
    await sdk.init();
    sdk.data.setItem('a', 'x'.repeat(1_048_568));
    expect(mock.faults).to.eql([]);
    sdk.data.setItem('a', 'x'.repeat(1_048_569));
    expect(mock.faults).to.eql(['over the limit']);
  });

  it('go to the data module alone, with no warning where the browser’s storage is denied', async () => {
    for (const trouble of [undefined, TROUBLE.denied]) {
      const data = {};
      const tab = await visitCrazyGames(data, { trouble });
      await win(tab, 1);
      expect([tab.browser.stored, tab.faults]).to.eql([{}, []]);
      expect(await starsOf(await visitCrazyGames(data))).to.eql({ 1: 3 });
    }
  });

  it('open whole, whether release 1 left them in the module or in the browser', async () => {
    const whole = await allOf(await fakeBrowser(RECORDS).visit());
    expect(await allOf(await visitCrazyGames(unpacked(RECORDS)))).to.eql(whole);
    const data = {};
    await visitCrazyGames(data, { browser: fakeBrowser(RECORDS) });
    expect(await allOf(await visitCrazyGames(data))).to.eql(whole);
  });

  it('open as they were first packed', async () => {
    const { dataModule, records } = JSON.parse(fs.readFileSync('test/fixtures/cloud1/document.json', 'utf8'));
    expect(await allOf(await visitCrazyGames(dataModule))).to.eql(records);
  });

  for (const manner of ['missing', 'rejects', 'hangs'])
    it(`stay in the browser while the SDK ${manner === 'missing' ? 'is missing' : manner}, and join the module’s on the next visit`, async () => {
      const [data, browser] = [withStars(), fakeBrowser()];
      const blocked = await visitCrazyGames(data, { browser, manner });
      await Promise.all([win(blocked, 2), play(blocked, 'a')]);
      expect([await starsOf(await visitCrazyGames(data, { browser, manner })), blocked.faults]).to.eql([
        { 2: 3 },
        [],
      ]);
      await visitCrazyGames(data, { browser });
      const elsewhere = await visitCrazyGames(data);
      expect([await starsOf(elsewhere), (await gameOf(elsewhere)).id]).to.eql([{ 1: 3, 2: 3 }, 'a']);
    });

  for (const [name, trouble] of Object.entries({ works: undefined, 'is denied': TROUBLE.denied }))
    it(`of this visit reach an SDK that starts late, where the browser’s storage ${name}`, async () => {
      const data = withStars();
      const tab = await visitCrazyGames(data, { manner: 'hangs', trouble });
      await Promise.all([win(tab, 2), play(tab, 'a'), pass(60)]);
      // A result that is being filed at that very moment.
      await Promise.all([win(tab, 3), tab.mock.finishInit(), pass(1)]);
      await win(tab, 4);
      const elsewhere = await visitCrazyGames(data);
      expect(await starsOf(elsewhere)).to.eql({ 1: 3, 2: 3, 3: 3, 4: 3 });
      expect([(await gameOf(elsewhere)).id, tab.arrivals]).to.eql(['a', 1]);
    });

  it('leave the browser only once a later visit has found them in the module', async () => {
    const browser = fakeBrowser({ 'journey/spot': wrapped({ 2: { stars: 1 } }) });
    // The module's delayed write is lost with this tab.
    await visitCrazyGames(withStars(), { browser });
    const data = withStars();
    expect(await starsOf(await visitCrazyGames(data, { browser }))).to.eql({ 1: 3, 2: 1 });
    await visitCrazyGames(data, { browser });
    expect(browser.stored).to.eql({});
  });

  it('do not bring back a finished game or an old setting', async () => {
    const data = unpacked({ 'rankings/maze/classic': wrapped([result('ranked')]) });
    const browser = fakeBrowser({
      settings: wrapped({ muted: true }),
      'save/spot': wrapped(save('a')),
      'save/maze': wrapped(save('ranked')),
    });
    const tab = await visitCrazyGames(data, { browser });
    expect(tab.preferences.now.muted).to.equal(true);
    tab.preferences.change({ muted: false });
    await end(tab, 'a');
    const next = await visitCrazyGames(data, { browser });
    expect([await next.store.keys('save/'), next.preferences.now.muted]).to.eql([[], false]);
  });

  it('keep both of two unfinished games where the browser has no room for the one that would wait', async () => {
    const data = unpacked({ 'save/spot': wrapped({ ...save('earlier'), revision: 1 }) });
    const browser = fakeBrowser({ 'save/spot': wrapped({ ...save('later'), revision: 2 }) });
    const tab = await visitCrazyGames(data, { browser, trouble: TROUBLE.full });
    expect([(await gameOf(tab)).id, browser.stored['save/spot'].data.id]).to.have.members([
      'earlier',
      'later',
    ]);
  });

  it('give a notice for a record that is nested without end', async () => {
    const data = unpacked({ 'journey/spot': 0 });
    data['pentarcade/journey/spot'] = `{"version":2,"data":{"1":${'['.repeat(20_000)}${']'.repeat(20_000)}}}`;
    const tab = await visitCrazyGames(data);
    await win(tab, 1);
    expect([tab.faults, await starsOf(await visitCrazyGames(data))]).to.eql([['damaged'], { 1: 3 }]);
  });

  it('keep both of two unfinished games: the later first, and the other when its place is free', async () => {
    const data = unpacked({ 'save/spot': wrapped({ ...save('earlier'), revision: 1 }) });
    const browser = fakeBrowser({ 'save/spot': wrapped({ ...save('later'), revision: 2 }) });
    for (const id of ['later', 'earlier']) {
      await visitCrazyGames(data, { browser });
      const tab = await visitCrazyGames(data, { browser });
      expect((await gameOf(tab)).id).to.equal(id);
      await end(tab, id);
    }
    expect(await gameOf(await visitCrazyGames(data, { browser }))).to.equal(undefined);
  });
});
