import { expect } from 'chai';
import fs from 'node:fs';
import { Session } from '../../src/logic/core/Session';
import { slotAt } from '../../src/logic/records/slots';
import { KITS, resumed } from '../kits';
import { importInto } from '../logic/records/sample';
import { fakeBrowser } from '../platform/storage/fakeBrowser';
import { fixture } from './play';

const { records: stored, localStorage, positions } = fixture('v2/browser');
const DATE = '2026-12-25';

function resumesEach(positions, tabNow) {
  for (const [key, position] of Object.entries(positions)) {
    it(`resumes ${key}, whose log, made in a browser, replays here to the same position`, async () => {
      const id = key.split('/').at(-1);
      const session = resumed(id, await tabNow().records.loadSave(slotAt(key, Object.values(KITS))));
      const { rules } = Session.replay(KITS[id].definition, session.content, session.replay);
      expect(session.rules).to.deep.include(position);
      expect(rules.state).to.eql(session.rules.state);
    });
  }
}

for (const source of ['stored records', 'a backup']) {
  describe(`format version 2, as ${source}`, () => {
    let tab;
    beforeEach(async () => {
      tab = await fakeBrowser(source === 'a backup' ? {} : stored).visit();
      if (source === 'a backup')
        await importInto(tab, fs.readFileSync('test/fixtures/v2/backup.json', 'utf8'));
    });
    afterEach(() => expect(tab.faults).to.eql([]));

    it('opens the settings, rankings, daily log and notes whole', async () => {
      const { preferences, records } = tab;
      expect(preferences.now).to.deep.include(stored.settings.data);
      expect((await records.rankings(KITS.spot, 'classic')).results).to.eql(
        stored['rankings/spot/classic'].data,
      );
      expect(await records.daily.results(DATE)).to.eql(stored['daily/2026-12'].data[DATE]);
      expect(await records.notes(KITS.spot)).to.eql(stored['notes/spot'].data);
    });

    resumesEach(positions, () => tab);
  });
}

describe('format version 2, with Journeys, times, a picture and gems', () => {
  const { records: kept, positions: reached } = fixture('v2/journeys');
  let tab;
  beforeEach(async () => (tab = await fakeBrowser(kept).visit()));
  afterEach(() => expect(tab.faults).to.eql([]));

  it('opens the stars and the times whole', async () => {
    for (const game of [KITS.taquin, KITS.trigame]) {
      const journey = await tab.records.journey(game);
      expect([1, 2, 3, 6].map((level) => journey.starsOf(level))).to.eql([3, 3, 0, 2]);
    }
    for (const key of ['journey/taquin', 'journey/trigame', 'times/taquin/3x3'])
      expect(await tab.store.read(slotAt(key, Object.values(KITS)))).to.eql(kept[key].data);
  });

  resumesEach(reached, () => tab);
});

describe('format version 2, with replays, days with stars and a race', () => {
  const { records: kept, positions: reached } = fixture('v2/replays');
  let tab;
  beforeEach(async () => (tab = await fakeBrowser(kept).visit()));
  afterEach(() => expect(tab.faults).to.eql([]));

  it('opens each record whole', async () => {
    for (const [key, { data }] of Object.entries(kept))
      expect(await tab.store.read(slotAt(key, Object.values(KITS))), key).to.eql(data);
  });

  it('plays each kept replay to its end', async () => {
    for (const game of Object.values(KITS))
      for (const { id } of kept[`replays/${game.id}`].data) {
        const replay = (await tab.records.keptReplays(game)).replayOf(id);
        expect(Session.replay(game.definition, game.contentFor(replay.deal), replay).rules.outcome).to.be.a(
          'string',
        );
      }
  });

  resumesEach(reached, () => tab);
});

describe('format version 2, with an album', () => {
  it('opens it whole, and an import of it changes nothing', async () => {
    const kept = fixture('v2/album');
    const { store, faults } = await fakeBrowser(kept).visit();
    const slot = slotAt('album/spot', Object.values(KITS));
    const { data } = kept[slot.key];
    expect([await store.read(slot), await store.merge(slot, data), faults]).to.eql([data, data, []]);
  });
});

describe('format version 2, as a killed tab left it', () => {
  it('files the result in its journal', async () => {
    const browser = fakeBrowser(stored);
    Object.assign(browser.local, localStorage);
    const { records } = await browser.visit();
    expect(await records.daily.results(DATE)).to.have.keys('taquin', 'spot');
    expect(browser.stored).to.have.keys(Object.keys(stored));
  });
});
