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

    for (const [key, position] of Object.entries(positions)) {
      it(`resumes ${key}, whose log, made in a browser, replays here to the same position`, async () => {
        const id = key.split('/').at(-1);
        const session = resumed(id, await tab.records.loadSave(slotAt(key, Object.values(KITS))));
        const { rules } = Session.replay(KITS[id].definition, session.content, session.replay);
        expect(session.rules).to.deep.include(position);
        expect(rules.state).to.eql(session.rules.state);
      });
    }
  });
}

describe('format version 2, as a killed tab left it', () => {
  it('files the result in its journal', async () => {
    const browser = fakeBrowser(stored);
    Object.assign(browser.local, localStorage);
    const { records } = await browser.visit();
    expect(await records.daily.results(DATE)).to.have.keys('taquin', 'spot');
    expect(browser.stored).to.have.keys(Object.keys(stored));
  });
});
