import { expect } from 'chai';
import { migrate } from '../../src/logic/records/migrations';
import { slots } from '../../src/logic/records/slots';
import { KITS, resumed } from '../kits';
import { BACKUP, exportFrom, importInto, RECORDS } from '../logic/records/sample';
import { fakeBrowser, noonOf, TROUBLE, wrapped } from '../platform/storage/fakeBrowser';
import { fixture } from './play';

const DATE = '2026-12-25';
const statusOn = ({ records }, date) => records.daily.status(noonOf(date));

/** The origin, the score and the first row of the board, as they stood when the fixtures were captured. */
const SAVES = [
  ['anagram', { kind: 'free' }, 0, 'ISIRPIELD'],
  ['spot', { kind: 'link' }, 100, 'forest-pond'],
  ['trigame', { kind: 'free' }, 0, '. . BR TR TR'],
  ['trigame', { kind: 'daily', date: DATE }, 0, '. BL BR BL BL'],
  ['maze', { kind: 'free' }, 3, 'BBBBBBBBBBBBBBBBBBB'],
  ['taquin', { kind: 'free' }, 1, '10 1 3 15'],
];
const slotOf = (id, { date }) =>
  date ? slots.dailySave({ date, game: KITS[id] }) : slots.save({ game: KITS[id] });

for (const source of ['stored records', 'a backup']) {
  describe(`format version 1, as ${source}`, () => {
    let tab;
    beforeEach(async () => {
      tab = await fakeBrowser(source === 'a backup' ? {} : RECORDS).visit();
      if (source === 'a backup') await importInto(tab, BACKUP);
    });
    afterEach(() => expect(tab.faults).to.eql([]));

    it('opens the settings, rankings, daily log and notes whole', async () => {
      const { preferences, records } = tab;
      expect(preferences.now).to.deep.include(RECORDS.settings.data);
      expect(await statusOn(tab, DATE)).to.eql({
        date: DATE,
        results: RECORDS.daily.data[DATE],
        streak: 1,
      });
      expect(await records.daily.unfinished()).to.eql([{ date: DATE, game: 'trigame' }]);
      expect(await records.notes(KITS.spot)).to.eql(['farm', 'forest-pond']);
      for (const [id, mode] of [
        ['anagram', 'relaxed'],
        ['spot', 'classic'],
        ['taquin', 'classic'],
      ])
        expect((await records.rankings(KITS[id], mode)).results).to.eql(
          RECORDS[`rankings/${id}/${mode}`].data,
        );
    });

    for (const [id, origin, score, firstRow] of SAVES) {
      it(`resumes ${id}, whose origin is ${origin.kind}`, async () => {
        const slot = slotOf(id, origin);
        const session = resumed(id, await tab.records.loadSave(slot));
        const { state, history, ticks, moved, helped } = RECORDS[slot.key].data;
        expect(session.save).to.deep.include({ origin, state, history, ticks, moved, helped });
        expect([session.rules.score, session.rules.board[0]]).to.eql([score, firstRow]);
        session.advance(10);
        while (session.canUndo) session.undo();
        expect(session.rules.outcome).to.equal(undefined);
      });
    }

    it('finds Spot’s saved changes still in the picture, at the same places', async () => {
      const { deal, state } = await tab.records.loadSave(slotOf('spot', {}));
      const { changes } = KITS.spot.contentFor(deal);
      for (const { change, x, y, radius } of state.differences) {
        const now = changes.find(({ id }) => id === change);
        expect(Math.hypot(now.x - x, now.y - y), change).to.be.below(radius / 2);
      }
    });
  });
}

describe('format version 1’s saves', () => {
  it('get ids that differ between games, even for one day’s challenges, which share a seed', () => {
    const { data } = RECORDS[`daily-save/${DATE}/trigame`];
    const ids = ['spot', 'maze'].map((game) => migrate(1, `daily-save/${DATE}/${game}`, data).id);
    expect(new Set(ids).size).to.equal(2);
  });
});

describe('format version 1, as a killed tab left it', () => {
  const { records: stored, localStorage } = fixture('v1/killedTab');
  const days = stored.daily.data;
  const journalled = Object.values(localStorage).map((entry) => JSON.parse(entry).data);
  const browserWith = (local) => {
    const browser = fakeBrowser(stored);
    Object.assign(browser.local, local);
    return browser;
  };
  const expectEveryDay = async (tab) => {
    for (const [date, results] of Object.entries(days))
      expect(await tab.records.daily.results(date)).to.deep.include(results);
    expect(await statusOn(tab, '2026-12-03')).to.include({ streak: 4 });
  };

  it('files the results in its journal, removes their saves, and keeps the unfinished game', async () => {
    const browser = browserWith(localStorage);
    const tab = await browser.visit();
    const { result: ranked } = journalled.find(({ order }) => order);
    const {
      result: { outcome, score, ticks, endedAt },
    } = journalled.find(({ result, daily }) => result && daily);
    expect((await tab.records.rankings(KITS.taquin, '3x3')).results).to.eql([ranked]);
    expect((await tab.records.daily.results('2026-12-02')).spot).to.eql({
      outcome,
      score,
      ticks,
      endedAt,
      offset: 0,
      helped: false,
    });
    expect(await tab.records.loadSave(slotOf('trigame', {}))).to.deep.include({
      state: journalled.find(({ deal }) => deal?.mode === 'endless').state,
    });
    await expectEveryDay(tab);
    expect(browser.stored).to.have.keys(
      'runs',
      'daily/2026-10',
      'daily/2026-11',
      'daily/2026-12',
      'notes/spot',
      'rankings/taquin/3x3',
      'save/trigame',
      'settings',
    );
    expect([Object.keys(browser.local), tab.faults]).to.eql([[], []]);
  });

  it('loses no day if the tab is killed at any step of moving them', async () => {
    let calls = 0;
    for (let died = true; died; calls++) {
      const browser = browserWith({});
      died = await new Promise((resolve) => {
        browser
          .tab(TROUBLE.killedAfter(calls, () => resolve(true)))
          .records.finishPendingWork()
          .then(() => resolve(false));
      });
      await expectEveryDay(await browser.visit());
      expect(browser.stored).to.not.have.property('daily');
    }
    expect(calls).to.be.above(8);
  });

  it('keeps the old record while storage is full, and still shows and exports its days', async () => {
    const browser = browserWith({});
    const tab = await browser.visit(TROUBLE.full);
    await expectEveryDay(tab);
    expect(browser.stored.daily).to.eql(stored.daily);
    const elsewhere = await fakeBrowser().visit();
    await importInto(elsewhere, await exportFrom(tab));
    await expectEveryDay(elsewhere);
  });

  it('takes in a day that a tab of release 1 has written since', async () => {
    const browser = browserWith({});
    await browser.visit();
    browser.stored.daily = wrapped({ '2026-12-02': { maze: days['2026-12-02'].taquin } }, 1);
    const tab = await browser.visit();
    expect(await tab.records.daily.results('2026-12-02')).to.have.keys('taquin', 'maze');
  });
});
