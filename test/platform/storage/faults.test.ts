import { expect } from 'chai';
import { FORMAT_VERSION, migrate } from '../../../src/logic/records/migrations';
import { slots } from '../../../src/logic/records/slots';
import { underLock } from '../../../src/platform/storage/underLock';
import { fakeBrowser, game, result, save, saveOf, TROUBLE, wrapped } from './fakeBrowser';

const RANKINGS = 'rankings/spot/classic';
const HELD = { [RANKINGS]: wrapped([result('old', 9)]), 'save/spot': wrapped(save('old')) };
const attempt = { outcome: 'won', score: 1, ticks: 60, endedAt: 1000, offset: 0, helped: false };

const finish = ({ records }, id, score = 1) =>
  records.finish({ id, saveKey: 'save/spot', records: { [RANKINGS]: [result(id, score)] } });
const ranked = async ({ records }) =>
  (await records.rankings(game('spot'), 'classic')).results.map(({ id }) => id);

/** Starts something in a tab, and kills the tab after so many calls to storage. True if it died first. */
const kill = (tab, calls, action) =>
  new Promise((resolve) => {
    tab.trouble = TROUBLE.killedAfter(calls, () => resolve(true));
    action().then(() => resolve(false));
  });

/** A trouble that holds every call until `open` is called. */
function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { trouble: () => opened, open };
}

describe('storage that fails', () => {
  for (const [name, fault, seen] of [
    ['denied', 'unavailable', ['new']],
    ['hanging', 'unavailable', ['new']],
    ['full', 'full', ['old', 'new']],
  ]) {
    it(`${name}: plays on from memory, says so once, and keeps what it had`, async () => {
      const browser = fakeBrowser(HELD);
      const tab = await browser.visit(TROUBLE[name], name === 'hanging' && 10);
      await finish(tab, 'new');
      await tab.records.keepSave(saveOf('maze'), save('a'));
      expect(await ranked(tab)).to.eql(seen);
      expect(await tab.records.loadSave(saveOf('maze'))).to.eql(save('a'));
      expect(tab.faults).to.eql([fault]);
      expect(browser.stored).to.eql(HELD);
    });
  }

  for (const name of ['full', 'hanging']) {
    it(`${name}: a result is filed on the next visit that works`, async () => {
      const browser = fakeBrowser(HELD);
      await finish(await browser.visit(TROUBLE[name], name === 'hanging' && 10), 'new');
      expect(await ranked(await browser.visit())).to.eql(['old', 'new']);
      expect(browser.stored).to.have.keys(Object.keys(HELD));
      expect(Object.keys(browser.local)).to.eql([]);
    });
  }

  it('waits for one hanging call, not for each, and is used again once it answers', async () => {
    const browser = fakeBrowser(HELD);
    const { trouble, open } = gate();
    const tab = await browser.visit(undefined, 50);
    Object.assign(tab, { trouble, calls: 0 });
    await finish(tab, 'during', 5);
    expect(tab.calls).to.equal(1);
    open();
    await new Promise(setImmediate);
    await finish(tab, 'after');
    expect(browser.stored[RANKINGS].data.map(({ id }) => id)).to.eql(['old', 'during', 'after']);
  });

  it('never replaces a saved game that the player could not be shown', async () => {
    const browser = fakeBrowser(HELD);
    const tab = await browser.visit();
    tab.trouble = () => Promise.reject(new Error('lost connection'));
    expect(await tab.records.loadSave(saveOf('spot'))).to.equal(undefined);
    tab.trouble = undefined;
    await tab.records.keepSave(saveOf('spot'), save('new'), true);
    expect(await tab.records.loadSave(saveOf('spot'))).to.eql(save('new'));
    await tab.records.keepSave(saveOf('spot'), save('new', 2), true);
    expect(await (await browser.visit()).records.loadSave(saveOf('spot'))).to.eql(save('old'));
  });

  it('adds unsaved changes to what another tab has stored since', async () => {
    const browser = fakeBrowser(HELD);
    const tab = await browser.visit(TROUBLE.full);
    await tab.store.merge(slots.rankings({ game: game('spot'), mode: 'classic' }), [result('unsaved', 5)]);
    await finish(await browser.visit(), 'other', 3);
    tab.trouble = undefined;
    await finish(tab, 'later');
    expect(await ranked(await browser.visit())).to.eql(['old', 'unsaved', 'other', 'later']);
  });
});

describe('a damaged record', () => {
  for (const record of ['{"vers', 7, [], { data: save('a') }, wrapped(save('a'), 0), wrapped({ deal: 1 })]) {
    it(`is set aside and costs no other: ${JSON.stringify(record).slice(0, 30)}`, async () => {
      const browser = fakeBrowser({ ...HELD, 'save/maze': record });
      const tab = await browser.visit();
      expect(await tab.records.loadSave(saveOf('maze'))).to.equal(undefined);
      await tab.records.keepSave(saveOf('maze'), save('new'));
      expect(tab.faults).to.eql(['damaged']);
      expect(browser.setAside()).to.eql([record]);
      expect(browser.stored).to.deep.include(HELD);
      const next = await browser.visit();
      expect(await next.records.loadSave(saveOf('maze'))).to.eql(save('new'));
      expect(next.faults).to.eql([]);
    });
  }

  it('is set aside when only the game can tell', async () => {
    const browser = fakeBrowser(HELD);
    const tab = await browser.visit();
    await tab.records.setSaveAside(saveOf('spot'));
    expect(await tab.records.loadSave(saveOf('spot'))).to.equal(undefined);
    expect(browser.setAside()).to.eql([HELD['save/spot']]);
    expect(tab.faults).to.eql(['damaged']);
  });

  it('is set aside if it is an ending that would spoil the rankings', async () => {
    const ending = wrapped({ id: 'a', saveKey: 'save/spot', records: { [RANKINGS]: [{ id: 'a' }] } });
    const browser = fakeBrowser({ ...HELD, 'ending/a': ending });
    expect(await ranked(await browser.visit())).to.eql(['old']);
    expect(browser.setAside()).to.eql([ending]);
  });

  it('stays where it is if there is no room for its copy', async () => {
    const records = { 'save/spot': wrapped({ deal: 1 }), 'save/maze': wrapped(save('bad state')) };
    const browser = fakeBrowser(records);
    const tab = await browser.visit((call, key) => key?.startsWith('damaged/') && TROUBLE.full(call));
    await tab.records.setSaveAside(saveOf('maze'));
    for (const id of ['spot', 'maze']) {
      expect(await tab.records.loadSave(saveOf(id))).to.equal(undefined);
      await tab.records.keepSave(saveOf(id), save('new'));
    }
    expect(browser.stored).to.eql(records);
  });

  it('loses only the damaged entries of rankings, the daily log and settings', async () => {
    const records = {
      settings: wrapped({ name: 'Ana', musicVolume: 7, modes: { maze: 3 } }),
      [RANKINGS]: wrapped([result('a', 3), null, { ...result('b'), score: 'x', ticks: -1 }, result('c')]),
      'daily/2025-01': wrapped({
        '2025-01-01': { spot: attempt, maze: {} },
        '2025-01-02': 5,
        '2025-02-01': { spot: attempt },
        never: { spot: attempt },
      }),
    };
    const browser = fakeBrowser(records);
    for (const faults of [['damaged'], []]) {
      const tab = await browser.visit();
      expect(await ranked(tab)).to.eql(['a', 'c']);
      expect(await tab.store.read(slots.dailyLog({ month: '2025-01' }))).to.eql({
        '2025-01-01': { spot: attempt },
      });
      expect(tab.preferences.now).to.include({ name: 'Ana', musicVolume: 0.5 });
      expect(tab.faults).to.eql(faults);
    }
    expect(browser.setAside()).to.eql(Object.values(records));
  });
});

describe('a record from a newer version', () => {
  const newer = { version: FORMAT_VERSION + 1, body: 'unknown' };

  it('is left as it is, while play goes on from memory', async () => {
    const records = { [RANKINGS]: newer, 'save/spot': newer, settings: newer };
    const browser = fakeBrowser(records);
    const tab = await browser.visit();
    tab.preferences.change({ muted: true });
    await tab.records.setSaveAside(saveOf('spot'));
    await tab.records.keepSave(saveOf('spot'), save('new'), true);
    await finish(tab, 'new');
    expect(await ranked(tab)).to.eql(['new']);
    expect(tab.faults).to.eql(['newer']);
    await browser.visit();
    expect(browser.stored).to.deep.include(records);
  });

  it('is safe from a write, a removal or a replay that has not read it', async () => {
    const browser = fakeBrowser(HELD);
    const tab = await browser.visit();
    await tab.records.loadSave(saveOf('spot'));
    browser.stored['save/spot'] = newer;
    await tab.records.discardSave(saveOf('spot'));
    await tab.records.keepSave(saveOf('spot'), save('new'), true);
    await browser.visit();
    expect(browser.stored['save/spot']).to.eql(newer);
  });

  it('waits in the journal for that version', async () => {
    const browser = fakeBrowser();
    browser.local['pentarcade-journal/save/spot'] = JSON.stringify(wrapped(save('a'), FORMAT_VERSION + 1));
    await browser.visit();
    expect(browser.stored).to.eql({});
    expect(Object.keys(browser.local)).to.have.length(1);
  });
});

describe('a record from an older version', () => {
  it('loses only the damaged entries of the one daily log', async () => {
    const daily = wrapped({ '2025-01-01': { spot: attempt, maze: {} }, never: { spot: attempt } }, 1);
    const browser = fakeBrowser({ daily });
    const tab = await browser.visit();
    expect(await tab.records.daily.results('2025-01-01')).to.eql({ spot: attempt });
    expect([tab.faults, browser.setAside()]).to.eql([['damaged'], [daily]]);
  });

  it('passes through each later migration in turn', () => {
    const steps = [(key, data) => `${data.trim()} ${key}`, (_, data) => `${data}!`];
    expect([1, 2, 3].map((version) => migrate(version, 'k', 'a', steps))).to.eql(['a k!', 'a!', 'a']);
    expect(migrate(1, 'k', null, steps)).to.equal(undefined);
  });
});

describe('a tab that is killed', () => {
  const tick = () => new Promise((resolve) => setTimeout(resolve, 5));

  it('loses no result, at whichever step of storing it', async () => {
    let calls = 0;
    for (let died = true; died; calls++) {
      const browser = fakeBrowser({ ...HELD, 'save/spot': wrapped(save('new')) });
      const tab = await browser.visit();
      died = await kill(tab, calls, () => finish(tab, 'new'));
      expect(await ranked(await browser.visit()), `after ${calls} calls`).to.eql(['old', 'new']);
      expect(browser.stored).to.have.keys(RANKINGS);
      expect(Object.keys(browser.local)).to.eql([]);
    }
    expect(calls).to.be.above(5);
  });

  it('has its result filed by a tab that was open all along, with or without a list of pending endings', async () => {
    for (const list of [{}, { pending: wrapped([]) }])
      for (let calls = 0, died = true; died; calls++) {
        const browser = fakeBrowser({ ...HELD, ...list });
        const [tab, open] = [await browser.visit(), await browser.visit()];
        died = await kill(tab, calls, () => finish(tab, 'new'));
        await open.records.catchUp();
        expect(await ranked(open), `after ${calls} calls`).to.eql(['old', 'new']);
        expect(Object.keys(browser.local)).to.eql([]);
      }
  });

  it('keeps an urgent save, although an earlier write finished after it was made', async () => {
    const browser = fakeBrowser();
    const tab = await browser.visit((call, _, record) => record?.data.ticks === 2 && TROUBLE.hanging());
    const earlier = tab.records.keepSave(saveOf('spot'), save('a', 1));
    tab.records.keepSave(saveOf('spot'), save('a', 2), true);
    await earlier;
    expect(await (await browser.visit()).records.loadSave(saveOf('spot'))).to.eql(save('a', 2));
  });

  for (const [name, act, expected] of [
    ['a later save', ({ records }) => records.keepSave(saveOf('spot'), save('later')), save('later')],
    ['a removal', ({ records }) => records.discardSave(saveOf('spot')), undefined],
  ]) {
    it(`does not undo ${name} by another tab`, async () => {
      const browser = fakeBrowser(HELD);
      const [killed, other] = [await browser.visit(), await browser.visit()];
      await kill(killed, 0, () => killed.records.keepSave(saveOf('spot'), save('earlier'), true));
      await tick();
      await act(other);
      expect(await (await browser.visit()).records.loadSave(saveOf('spot'))).to.eql(expected);
    });
  }

  it('does not replay an entry that is older than the stored record', async () => {
    const browser = fakeBrowser({ 'save/spot': { ...wrapped(save('later')), writtenAt: 2 } });
    browser.local['pentarcade-journal/save/spot'] = JSON.stringify({ ...wrapped(save('a')), writtenAt: 1 });
    expect(await (await browser.visit()).records.loadSave(saveOf('spot'))).to.eql(save('later'));
    expect(Object.keys(browser.local)).to.eql([]);
  });
});

describe('two tabs', () => {
  const original = Object.getOwnPropertyDescriptor(globalThis, 'navigator');
  const useLocks = (request) =>
    Object.defineProperty(globalThis, 'navigator', { value: { locks: { request } }, configurable: true });
  afterEach(() =>
    original ? Object.defineProperty(globalThis, 'navigator', original) : delete globalThis.navigator,
  );

  it('keep every result and setting when they finish at once', async () => {
    let held = Promise.resolve();
    useLocks((_name, _options, task) => (held = held.then(task)));
    const browser = fakeBrowser();
    const tabs = [await browser.visit(), await browser.visit()];
    tabs[0].preferences.change({ name: 'Ana' });
    tabs[1].preferences.change({ muted: true });
    const ids = [...'abcdefghij'];
    await Promise.all(ids.map((id, index) => finish(tabs[index % 2], id, 20 - index)));
    const next = await browser.visit();
    expect(await ranked(next)).to.eql(ids);
    expect(next.preferences.now).to.include({ name: 'Ana', muted: true });
  });

  it('keep both choices when each chooses for another game', async () => {
    const browser = fakeBrowser({ settings: wrapped({}) });
    for (const [tab, id] of [
      [await browser.visit(), 'maze'],
      [await browser.visit(), 'spot'],
    ]) {
      tab.preferences.change({ modes: { [id]: 'a' }, looks: { [id]: 'b' }, learned: [id] });
      await tab.store.keys('');
    }
    expect((await browser.visit()).preferences.now).to.deep.include({
      modes: { maze: 'a', spot: 'a' },
      looks: { maze: 'b', spot: 'b' },
      learned: ['maze', 'spot'],
    });
  });

  it('leave each other’s saved game alone on finishing', async () => {
    const browser = fakeBrowser(HELD);
    await finish(await browser.visit(), 'another game');
    expect(browser.stored['save/spot']).to.eql(HELD['save/spot']);
  });

  for (const [name, request] of Object.entries({
    'locks are refused': async () => TROUBLE.denied(),
    'a frozen tab holds the lock': async (_, { steal }, task) => (steal ? task() : TROUBLE.denied()),
    'the lock is taken away': async (_name, _options, task) => (task(), TROUBLE.denied()),
  })) {
    it(`run a task exactly once when ${name}`, async () => {
      useLocks(request);
      let runs = 0;
      expect([await underLock(async () => ++runs), runs]).to.eql([1, 1]);
    });
  }
});
