import { expect } from 'chai';
import fc from 'fast-check';
import { writeBackup } from '../../src/logic/records/backup/backupFile';
import { RANKINGS_KEPT } from '../../src/logic/records/Rankings';
import { readMenu } from '../../src/ui/menu/readMenu';
import { KITS } from '../kits';
import { importInto } from '../logic/records/sample';
import { fakeBrowser, noonOf, result, TROUBLE, wrapped } from '../platform/storage/fakeBrowser';
import { openTab } from './arcade';
import { finish } from './playing';

const DAY = 86_400_000;
const dateOf = (time) => new Date(time).toISOString().slice(0, 10);
const attempt = (endedAt) => ({ outcome: 'won', score: 30, ticks: 900, endedAt, offset: 0, helped: false });
const monthKey = (date) => `daily/${date.slice(0, 7)}`;

/** All five challenges, and a ranked result in each game, on each of so many days before today. */
function history(days, today) {
  const records = {};
  for (let back = days; back > 0; back--) {
    const time = Date.parse(`${today}T12:00Z`) - back * DAY;
    (records[monthKey(dateOf(time))] ??= wrapped({})).data[dateOf(time)] = Object.fromEntries(
      Object.keys(KITS).map((id) => [id, attempt(time)]),
    );
  }
  for (const { id, modes } of Object.values(KITS)) {
    const results = Array.from({ length: Math.min(days, RANKINGS_KEPT) }, (_, place) =>
      result(`day ${place}`, 300 - place),
    );
    records[`rankings/${id}/${modes[0].id}`] = wrapped(results);
  }
  return records;
}

/** What a day's first visit costs: starting and opening the menu, and then filing a challenge. */
async function costs(days, today) {
  const browser = fakeBrowser(history(days, today));
  // The first visit after a migration or an import reads the whole streak and rankings, once.
  const yesterday = dateOf(Date.parse(today) - DAY);
  await readMenu({ ...(await browser.visit()), games: Object.values(KITS), calendar: noonOf(yesterday) });

  let cost = { calls: 0, read: 0, written: 0 };
  const size = (value) => JSON.stringify(value ?? null).length;
  const meter = (call, key, record) => {
    cost.calls++;
    if (call === 'setItem') cost.written += size(record);
    else cost.read += size(call === 'keys' ? Object.keys(browser.stored) : browser.stored[key]);
  };
  const metered = { ...browser, tab: () => browser.tab(meter) };
  const tab = await openTab({ browser: metered, date: `${today}T12:00:00+00:00` });
  expect((await readMenu(tab.services)).daily.streak).to.equal(days);
  const menu = { ...cost };

  await tab.open(`spot?daily=${today}`);
  await tab.answer('Play');
  cost = { calls: 0, read: 0, written: 0 };
  await tab.move({ type: 'giveUp' });
  expect((await finish(tab)).day.streak).to.equal(days + 1);
  return { menu, filing: cost };
}

describe('years of results', () => {
  for (const today of ['2077-03-01', '2077-03-02', '2077-03-31'])
    it(`on ${today}, five years and fifty cost no more than twice what a month does`, async () => {
      const month = await costs(31, today);
      for (const years of [5, 50])
        for (const [job, cost] of Object.entries(await costs(years * 365, today)))
          for (const [measure, amount] of Object.entries(cost))
            expect(amount, `${years} years, ${job}, ${measure}`).to.be.at.most(2 * month[job][measure]);
    });

  it('a card shows a new best, whether it was played or imported', async () => {
    const tab = await fakeBrowser(history(300, '2077-03-01')).visit();
    const best = async () => (await tab.records.best(KITS.spot, 'classic')).score;
    const scoring = (score) => ({ 'rankings/spot/classic': [result(String(score), score)] });
    expect(await best()).to.equal(300);
    await tab.records.finish({ id: '400', saveKey: 'save/spot', records: scoring(400) });
    expect(await best()).to.equal(400);
    await importInto(tab, writeBackup(scoring(500)));
    expect(await best()).to.equal(500);
  });

  it('a result is not lost, at whichever step its tab is killed, although visits no longer list the keys', async () => {
    for (const hasJournal of [true, false])
      for (let calls = 0, died = true; died; calls++) {
        const browser = fakeBrowser(history(1500, '2077-03-01'));
        const tab = await browser.visit();
        const ending = { id: 'a', saveKey: 'save/spot', records: { 'rankings/spot/expert': [result('a')] } };
        died = await new Promise((resolve) => {
          tab.trouble = TROUBLE.killedAfter(calls, () => resolve(true));
          tab.records.finish(ending).then(() => resolve(false));
        });
        if (!hasJournal) for (const key of Object.keys(browser.local)) delete browser.local[key];
        const isWritten = hasJournal || !died || 'ending/a' in browser.stored;
        await browser.visit();
        if (isWritten) expect(browser.stored['rankings/spot/expert'].data).to.have.length(1);
        expect([browser.stored.pending.data, browser.stored['ending/a']]).to.eql([[], undefined]);
      }
  });

  it('the streak is right whatever order days arrive in, by play or import, and wherever the clock has been', async () => {
    const FIRST = Date.parse('2027-01-01T12:00Z');
    const step = fc.record({
      from: fc.nat(110),
      length: fc.nat(45),
      imported: fc.boolean(),
      today: fc.nat(150),
    });
    const isRight = async (steps) => {
      const tab = await fakeBrowser().visit();
      const played = new Set();
      for (const { from, length, imported, today } of steps) {
        const records = {};
        for (let day = from; day <= from + length; day++) {
          const date = dateOf(FIRST + day * DAY);
          (records[monthKey(date)] ??= {})[date] = { spot: attempt(FIRST + day * DAY) };
          played.add(day);
        }
        await (imported
          ? importInto(tab, writeBackup(records))
          : tab.records.finish({ id: 'a', saveKey: 'save/spot', records }));
        let expected = 0;
        for (let day = played.has(today) ? today : today - 1; played.has(day); day--) expected++;
        const { streak } = await tab.records.daily.status(noonOf(dateOf(FIRST + today * DAY)));
        expect(streak).to.equal(expected);
      }
    };
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 8 }), isRight), {
      seed: 1,
      numRuns: 60,
    });
  });
});
