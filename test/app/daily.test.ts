import { expect } from 'chai';
import { KITS } from '../kits';
import { exportFrom, importInto } from '../logic/records/sample';
import { save, wrapped } from '../platform/storage/fakeBrowser';
import { openTab } from './arcade';
import { begin, finish, keysOf } from './playing';

describe('the flow: Daily Five', () => {
  it('a hint before the first move still costs its star after a reload', async () => {
    const tab = await openTab({ hash: '#/taquin?daily=2027-01-05' });
    await tab.press('Hint');
    expect((await tab.reload()).session.stars).to.equal(2);
  });

  it('five challenges follow one another to the finale, and one whose clock runs from the start waits to be begun', async () => {
    const tab = await openTab({ hash: '#/anagram?daily=2027-03-28', date: '2027-03-28T00:30:00+01:00' });
    const games = Object.values(KITS);
    for (const [index, { id }] of games.entries()) {
      expect(tab.now).to.include({
        game: id,
        screen: tab.session.rules.clockRuns ? 'paused' : 'playing',
      });
      if (tab.now.screen === 'paused') await tab.answer('Play');
      expect([tab.now.mode, tab.now.seed, tab.shown.hud.subtitle]).to.eql([
        'daily',
        '2027-03-28',
        'Daily Five',
      ]);
      const { standing, day, daily } = await finish(tab);
      expect([standing, day.streak, Object.keys(day.results).length]).to.eql(['daily', 1, index + 1]);
      expect(daily.stars).to.be.within(0, 3).and.equal(tab.now.stars).and.equal(day.results[id].stars);
      await tab.goOn(games[index + 1] ? 'Play next' : 'See your day');
    }
    expect([tab.now.screen, tab.dialog('daily')]).to.eql(['menu', '2027-03-28']);
    expect(keysOf(tab, 'daily')).to.eql(['daily/2027-03']);
  });

  it('practice deals the same game, is never saved, and leaves the first attempt as it was', async () => {
    const tab = await openTab({ hash: '#/taquin?daily=2027-01-05' });
    const { board } = tab.now;
    await tab.press('Hint');
    const { day } = await finish(tab);
    expect(day.results.taquin.stars).to.be.below(3);
    tab.date = '2027-01-05T13:00:00+00:00';
    expect(await tab.goOn('Practice')).to.deep.include({ screen: 'playing', board });
    await begin(tab);
    expect([tab.shown.hud.subtitle, keysOf(tab, 'daily-save/')]).to.eql(['Practice', []]);
    expect(await finish(tab)).to.deep.include({ standing: 'dailyAgain', day });
  });

  it('a challenge offers no other deal', async () => {
    const tab = await openTab({ hash: '#/taquin?daily=2027-01-05' });
    await tab.send({ type: 'pause' });
    expect([tab.shown.scene.controls.isOnlyAttempt, tab.dialog('pause').newGame]).to.eql([true, undefined]);
  });

  it('midnight breaks neither a game in progress nor the streak, and only the first attempt counts', async () => {
    const evening = await openTab({ hash: '#/taquin?mode=4x4', date: '2027-03-13T23:58:00-05:00' });
    const other = await begin(evening);
    await evening.open('taquin?daily=2027-03-13');
    const { score } = await begin(evening);
    // The night on which the clocks go forward.
    evening.date = '2027-03-14T03:30:00-04:00';
    const tab = await evening.reload();
    expect(tab.now).to.include({ screen: 'playing', seed: '2027-03-13', score });
    await finish(tab);

    await tab.open('taquin?daily=2027-03-14');
    const { result, day } = await finish(tab);
    expect(day.streak).to.equal(2);
    await tab.open('taquin?mode=3x3&seed=daily-2027-03-14');
    expect(await tab.answer('Keep playing')).to.include({
      screen: 'paused',
      mode: '4x4',
      score: other.score,
    });
    await tab.open('taquin?mode=3x3&seed=daily-2027-03-14');
    await tab.answer('Start new');
    await tab.press('Hint');
    expect(await finish(tab)).to.include({ standing: 'link' });
    expect(tab.browser.stored['daily/2027-03'].data['2027-03-14'].taquin).to.include({
      score: result.score,
      helped: false,
    });
  });

  it('behind the results, the HUD leads to the next challenge too', async () => {
    const tab = await openTab({ hash: '#/taquin?daily=2027-01-05' });
    await finish(tab);
    await tab.closeDialog();
    expect(await tab.press('Play next')).to.include({ game: 'anagram', seed: '2027-01-05' });
  });

  it('a link with release 1’s daily seed deals that game, and is no attempt', async () => {
    const tab = await openTab({ hash: '#/taquin?mode=3x3&seed=daily-2027-01-05' });
    expect(tab.now).to.include({ mode: '3x3', seed: 'daily-2027-01-05' });
    expect([(await finish(tab)).standing, keysOf(tab, 'daily')]).to.eql(['link', []]);
  });

  it('after midnight, the results have the day that was played, and lead to the new one', async () => {
    const tab = await openTab({ hash: '#/taquin?daily=2027-01-31', date: '2027-01-31T23:58:00+00:00' });
    tab.date = '2027-02-01T00:01:00+00:00';
    const { day } = await finish(tab);
    expect([day.date, Object.keys(day.results), day.streak]).to.eql(['2027-01-31', ['taquin'], 1]);
    expect(await tab.goOn('Play today’s')).to.include({ game: 'anagram', seed: '2027-02-01' });
  });

  it('reloading its results gives that day’s results, on that day or the next', async () => {
    const tab = await openTab({ hash: '#/taquin?mode=4x4' });
    await begin(tab);
    await tab.open('taquin?daily=2027-01-05');
    await finish(tab);
    for (tab.date of ['2027-01-05T13:00:00+00:00', '2027-01-06T13:00:00+00:00']) {
      const again = await tab.reload();
      expect([again.now.screen, again.dialog('daily')]).to.eql(['menu', '2027-01-05']);
    }
  });

  it('one that another tab or an import has filed meanwhile is not said to be saved', async () => {
    const other = await openTab({ hash: '#/taquin?daily=2027-01-05', date: '2027-01-05T09:00:00+00:00' });
    const sameBrowser = Object.assign(await other.reload(), { date: '2027-01-05T10:00:00+00:00' });
    const elsewhere = await openTab({ hash: '#/taquin?daily=2027-01-05' });
    expect(await finish(other)).to.include({ standing: 'daily' });
    await importInto(elsewhere.storage, await exportFrom(other.storage));
    for (const tab of [sameBrowser, elsewhere])
      expect(await finish(tab)).to.include({ standing: 'dailyTwice' });
  });

  it('one that is opened and left has no save, and those that format 1 kept go', async () => {
    const left = (date, ticks) =>
      wrapped({ ...save('a', ticks), moved: false, origin: { kind: 'daily', date } });
    const tab = await openTab({
      records: {
        'daily-save/2027-01-01/spot': left('2027-01-01', 0),
        'daily-save/2027-01-02/spot': left('2027-01-02', 9),
      },
    });
    for (const { id } of Object.values(KITS)) await tab.open(`${id}?daily=2027-01-05`);
    await tab.open('');
    expect(keysOf(tab, 'daily-save/')).to.eql(['daily-save/2027-01-02/spot']);
  });
});
