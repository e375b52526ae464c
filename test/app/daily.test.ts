import { expect } from 'chai';
import { KITS } from '../kits';
import { wrapped } from '../platform/storage/fakeBrowser';
import { openTab } from './arcade';
import { begin, finish, keysOf } from './playing';

describe('the flow: Daily Five', () => {
  it('five challenges follow one another, and one whose clock runs from the start waits to be begun', async () => {
    const tab = await openTab({ hash: '#/anagram?daily=2027-03-28', date: '2027-03-28T00:30:00+01:00' });
    const [games, modes] = [Object.values(KITS), []];
    for (const [index, { id }] of games.entries()) {
      expect(tab.now).to.include({
        game: id,
        screen: tab.session.rules.clockRuns ? 'paused' : 'playing',
      });
      if (tab.now.screen === 'paused') await tab.answer('Play');
      expect([tab.now.seed, tab.shown.hud.subtitle]).to.eql(['daily-2027-03-28', 'Daily Five']);
      modes.push(tab.now.mode);
      const { standing } = await finish(tab);
      await tab.goOn('Share');
      expect([standing, tab.shared.streak, Object.keys(tab.shared.results).length]).to.eql([
        'daily',
        1,
        index + 1,
      ]);
      if (games[index + 1]) await tab.goOn('Play next');
    }
    expect(modes).to.eql(games.map(({ dailyMode }) => dailyMode));
    expect(modes.slice(0, 5)).to.eql(['classic', 'classic', 'easy', 'classic', '3x3']);
    expect(tab.browser.stored).to.have.keys('daily/2027-03', 'settings');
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
    expect(tab.now).to.include({ screen: 'paused', seed: 'daily-2027-03-13', score });
    await tab.closeDialog();
    await finish(tab);

    await tab.open('taquin?daily=2027-03-14');
    const { result } = await finish(tab);
    await tab.goOn('Share');
    expect(tab.shared.streak).to.equal(2);
    await tab.open('taquin?daily=2027-03-14');
    expect(await tab.answer('Keep playing')).to.include({
      screen: 'paused',
      mode: '4x4',
      score: other.score,
    });
    await tab.open('taquin?daily=2027-03-14');
    await tab.answer('Start new');
    expect(tab.router.hash).to.equal('#/taquin?mode=3x3&seed=daily-2027-03-14');
    await tab.press('Hint');
    expect(await finish(tab)).to.include({ standing: 'link' });
    expect(tab.browser.stored['daily/2027-03'].data['2027-03-14'].taquin).to.include({
      score: result.score,
      helped: false,
    });
  });

  it('Play again after a challenge asks about an unfinished game first, and a no changes nothing', async () => {
    const tab = await openTab({
      hash: '#/taquin?mode=4x4',
      before: { advert: () => expect.fail('an advert') },
    });
    await begin(tab);
    await tab.open('taquin?daily=2027-01-05');
    await finish(tab);
    await tab.closeDialog();
    await tab.press('Play Again');
    expect(await tab.answer('Keep playing')).to.include({ screen: 'results', seed: 'daily-2027-01-05' });
    expect(keysOf(tab, 'save/')).to.eql(['save/taquin']);
  });

  it('a result writes only its own month, and the streak reads no further back than it reaches', async () => {
    const day = { taquin: { outcome: 'won', score: 1, ticks: 1, endedAt: 1, offset: 0, helped: false } };
    const dates = ['2026-10-31', '2026-11-30', '2026-12-31', '2027-01-01'];
    const at = (date) => ({ taquin: { ...day.taquin, endedAt: Date.parse(date) } });
    const records = Object.fromEntries(
      dates.map((date) => [`daily/${date.slice(0, 7)}`, wrapped({ [date]: at(date) })]),
    );
    const tab = await openTab({
      records,
      hash: '#/taquin?daily=2027-01-02',
      date: '2027-01-02T12:00:00+00:00',
    });
    const touched = new Set();
    tab.storage.trouble = (call, key) => void (key?.startsWith('daily/') && touched.add(`${call} ${key}`));
    await finish(tab);
    await tab.goOn('Share');
    expect(tab.shared.streak).to.equal(3);
    expect([...touched]).to.have.members([
      'setItem daily/2027-01',
      'getItem daily/2027-01',
      'getItem daily/2026-12',
      'getItem daily/2026-11',
    ]);
    expect(keysOf(tab, 'daily-save/')).to.eql([]);
  });
});
