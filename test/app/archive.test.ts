import { expect } from 'chai';
import { problem } from '../../src/logic/core/Problem';
import { exportFrom, importInto, RECORDS } from '../logic/records/sample';
import { openTab } from './arcade';
import { begin, finish, keysOf } from './playing';

/** Plays one day's Taquin at noon on another. */
async function play(tab, date, on = date) {
  tab.date = `${on}T12:00:00+00:00`;
  await tab.open(`taquin?daily=${date}`);
  return finish(tab);
}

describe('the flow: the archive', () => {
  it('a past day deals what it did, is stored as late, and leads on through that day', async () => {
    const { board } = (
      await openTab({ hash: '#/taquin?daily=2026-11-30', date: '2026-11-30T12:00:00+00:00' })
    ).now;
    const tab = await openTab({ hash: '#/taquin?daily=2026-11-30' });
    expect([tab.now.board, tab.shown.hud.subtitle]).to.eql([board, 'Archive']);
    await begin(tab);
    const again = await tab.reload();
    if (again.dialogs.top) await again.closeDialog();
    const { standing, day } = await finish(again);
    expect([standing, day.streak, day.results.taquin.late]).to.eql(['dailyLate', 0, true]);
    expect(await again.goOn('Play next')).to.include({ game: 'anagram', seed: '2026-11-30' });
  });

  it('mends no streak: not across months, after a reload, or through a backup', async () => {
    const tab = await openTab();
    for (const date of ['2026-12-29', '2026-12-30', '2027-01-01', '2027-01-02']) await play(tab, date);
    expect(tab.browser.stored).to.have.property('runs');
    expect((await play(tab, '2026-12-31', '2027-01-02')).day.streak).to.equal(2);
    const elsewhere = await openTab({ date: tab.date });
    await importInto(elsewhere.storage, await exportFrom(tab.storage));
    for (const { services } of [await tab.reload(), elsewhere]) {
      const { streak, results } = await services.records.daily.status(services.calendar, '2026-12-31');
      expect([streak, results.taquin.late]).to.eql([2, true]);
    }
  });

  it('a backup that has the day as it was played on time gives the streak back', async () => {
    const [phone, laptop] = [await openTab(), await openTab()];
    await play(phone, '2027-01-04');
    await play(laptop, '2027-01-04', '2027-01-05');
    expect((await play(laptop, '2027-01-05')).day.streak).to.equal(1);
    await importInto(laptop.storage, await exportFrom(phone.storage));
    expect(await laptop.storage.records.daily.status(laptop.services.calendar)).to.include({ streak: 2 });
  });

  it('today is open on a clock that is set before day 1', async () => {
    expect((await play(await openTab(), '2020-02-29')).day.streak).to.equal(1);
  });

  it('release 1’s unfinished daily resumes and files without stars, and its streak runs on', async () => {
    const tab = await openTab({ records: RECORDS, date: '2026-12-26T12:00:00+00:00' });
    expect(await tab.open('trigame?daily=2026-12-25')).to.include({ mode: 'easy', seed: 'daily-2026-12-25' });
    if (tab.dialogs.top) await tab.closeDialog();
    const { standing, day } = await finish(tab);
    expect([standing, day.streak, keysOf(tab, 'daily-save/')]).to.eql(['daily', 1, []]);
    expect(day.results).to.deep.include(RECORDS.daily.data['2026-12-25']);
    expect(day.results.trigame).to.include.keys('score').but.not.any.keys('stars', 'late');
    expect((await play(tab, '2026-12-26')).day.streak).to.equal(2);
  });

  it('a failed download of the day’s screens offers another try, or stays on the menu', async () => {
    const tab = await openTab();
    await play(tab, '2027-01-05');
    const { screens } = tab.services;
    const { showDay } = screens;
    screens.showDay = () => Promise.reject(problem('download', { file: 'daily.js' }));
    await tab.open('taquin?daily=2027-01-05');
    expect([await tab.answer('Menu'), tab.dialogs.top, tab.shown.loading]).to.eql([
      { screen: 'menu' },
      undefined,
      undefined,
    ]);
    await tab.open('taquin?daily=2027-01-05');
    screens.showDay = showDay;
    await tab.answer('Try again');
    expect([tab.dialog('daily'), tab.shown.loading]).to.eql(['2027-01-05', undefined]);
  });
});
