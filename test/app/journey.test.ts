import { expect } from 'chai';
import { problem } from '../../src/logic/core/Problem';
import { readJourney } from '../../src/platform/storage/readJourney';
import { en } from '../../src/text/en';
import { TESTED } from '../kits';
import { exportFrom, importInto } from '../logic/records/sample';
import { FINALE_MILLISECONDS, openTab } from './arcade';
import { begin, finish, keysOf } from './playing';

const labels = (results) => results.nextSteps(en).map(({ label }) => label);

for (const game of TESTED.filter(({ hasJourney }) => hasJourney)) {
  const { id } = game;
  const [own] = Object.keys(game.parameters);
  const progress = (tab) => tab.browser.stored[`journey/${id}`]?.data;
  const open = (level, options) => openTab({ hash: `#/${id}?level=${level}`, ...options });
  const solution = (tab) => game.solutionOf(tab.session.content.level, tab.session.rules);

  async function win(tab) {
    for (const move of solution(tab)) await (move.wait ? tab.wait(move.wait) : tab.move(move));
    await tab.wait(FINALE_MILLISECONDS);
    return tab.dialog('results');
  }

  /** A level whose clock runs comes back paused, with its board hidden. */
  async function resumed(tab, arriving) {
    const now = await arriving;
    return now.screen === 'paused' ? tab.closeDialog() : now;
  }

  async function giveUp(tab) {
    await tab.move(solution(tab)[0]);
    return tab.press('New Game');
  }

  describe(`the flow: ${id}’s Journey`, () => {
    it('a win files its stars, tells the host, and leads to the next level', async () => {
      const tab = await open(5);
      expect(tab.now)
        .to.include({ screen: 'playing', mode: 'journey', level: 5 })
        .and.not.have.property('stars');
      const results = await win(tab);
      expect(tab.now).to.include({ screen: 'results', outcome: 'won', stars: 3 });
      expect(progress(tab)).to.eql({ 5: { stars: 3 } });
      expect(tab.heard.at(-2)).to.include({ type: 'start', mode: 'journey', level: 5 });
      expect(tab.heard.at(-1)).to.include({ type: 'end', level: 5, stars: 3, ranked: false });
      expect(labels(results)).to.eql(['Next level', 'Play again', 'Map', 'Menu']);
      expect(await tab.goOn('Next level')).to.include({ screen: 'playing', level: 6 });
      expect((await tab.reload()).now).to.include({ level: 6 });
      expect(keysOf(tab, 'rankings')).to.eql([]);
    });

    it('undo is free, a hint caps a try at two stars through a reload, and the best is kept', async () => {
      const first = await open(5);
      await first.press('Hint');
      await first.move(solution(first)[0]);
      const tab = await first.reload();
      if (tab.dialogs.top) await tab.closeDialog();
      await tab.press('Undo');
      expect((await win(tab)).level.stars).to.equal(2);
      await tab.goOn('Play again');
      await tab.move(solution(tab)[0]);
      await tab.press('Undo');
      expect((await win(tab)).level.stars).to.equal(3);
      await tab.goOn('Play again');
      await tab.press('Hint');
      expect((await win(tab)).level.stars).to.equal(2);
      expect(progress(tab)).to.eql({ 5: { stars: 3 } });
    });

    it('Restart asks nothing, and after three tries that had a move the level can be skipped', async () => {
      const tab = await open(12);
      const level = () => tab.shown.scene.controls.level;
      await tab.press('New Game');
      await giveUp(tab);
      await giveUp(tab);
      expect(level().skip).to.equal(undefined);
      expect(await giveUp(tab)).to.include({ screen: 'playing', level: 12, score: 0 });
      expect(await tab.do(level().skip)).to.include({ screen: 'playing', level: 13 });
      expect(progress(tab)).to.eql({ 12: { stars: 0, skipped: true } });
    });

    it('the end of a chapter, and of the Journey, leads to the map', async () => {
      for (const [level, label] of [
        [8, 'Next chapter'],
        [40, 'Map'],
      ]) {
        const tab = await open(level);
        expect(labels(await win(tab))[0]).to.equal(label);
        expect(await tab.goOn(label)).to.eql({ screen: 'setup', game: id, mode: 'journey' });
      }
    });

    it('a level and a free game each keep their own save, and the card leads to the one last played', async () => {
      const tab = await openTab();
      const card = () => readJourney(tab.services, game);
      expect(await card()).to.include({ leads: true, level: 1, isBegun: false });
      expect(await tab.open(id)).to.include({ mode: game.modes[0].id });
      const free = await begin(tab);
      expect(await card()).to.include({ leads: false });
      await tab.open(`${id}?level=12`);
      const { board } = await tab.move(solution(tab)[0]);
      expect(await card()).to.include({ leads: true, level: 12, isBegun: true });
      expect(await tab.open(id)).to.include({ seed: free.seed, score: free.score });
      expect(await resumed(tab, tab.open(`${id}?level=12`))).to.deep.include({ board });
    });

    it('a package of one game opens a new player in level 1, and anyone else where they were', async () => {
      const tab = await openTab({ only: id, hash: '#/?lang=fr' });
      expect(tab.now).to.include({ screen: 'playing', level: 1 });
      expect(tab.services.locale.language).to.equal('fr');
      await tab.open(id);
      expect((await openTab({ only: id, browser: tab.browser })).now).to.include({ mode: game.modes[0].id });
    });

    it('a backup carries the stars and the unfinished level to another device, where the best of both stay', async () => {
      const [first, second] = [await open(5), await open(5)];
      await first.press('Hint');
      await win(first);
      await first.goOn('Next level');
      await win(first);
      await first.goOn('Next level');
      const { board } = await first.move(solution(first)[0]);
      await win(second);
      await second.open('');
      const report = await importInto(second.storage, await exportFrom(first.storage));
      expect(report).to.include({ results: 1, saves: 1, unknown: 0 });
      expect(progress(second)).to.eql({ 5: { stars: 3 }, 6: { stars: 3 } });
      expect(await resumed(second, second.open(`${id}?level=7`))).to.deep.include({ board });
    });

    it('a link’s seed stays through Restart', async () => {
      const tab = await open('12&seed=abc');
      expect(await giveUp(tab)).to.include({ level: 12, seed: 'abc', score: 0 });
    });

    it('a bad link names its cause, and costs neither stars nor the saved level', async () => {
      const tab = await open(5);
      await win(tab);
      await tab.goOn('Next level');
      const { board } = await tab.move(solution(tab)[0]);
      for (const [query, cause] of [
        ...['0', '41', '1.5', '-3', 'six', ''].map((level) => [`level=${level}`, 'from 1 to 40']),
        [`level=2&mode=${game.modes[0].id}`, 'needs mode=journey'],
        [`level=2&${own}=1`, `takes no “${own}”`],
        ['levle=2', 'unknown parameter'],
      ]) {
        expect(await tab.open(`${id}?${query}`), query).to.include({ screen: 'menu' });
        expect(tab.dialog('ask').message).to.contain(cause);
      }
      expect(await resumed(tab, tab.open(`${id}?Level=06.&mode=Journey`))).to.deep.include({
        level: 6,
        board,
      });
      expect(progress(tab)).to.eql({ 5: { stars: 3 } });
    });

    it('a damaged file of levels says so, and the saved level opens once it is mended', async () => {
      const tab = await open(12);
      const { board } = await tab.move(solution(tab)[0]);
      await tab.open('');
      tab.before.content = () => Promise.reject(problem('levelDamaged', { level: 12, place: 'par' }));
      await tab.open(`${id}?level=12`);
      expect(tab.dialog('ask').message).to.contain('Level 12 is damaged').and.contain('“par”');
      delete tab.before.content;
      expect(await resumed(tab, tab.answer('Try again'))).to.deep.include({ level: 12, board });
    });
  });
}

describe('the flow: averages', () => {
  it('follow the ranked games of a numbered Taquin, and no other', async () => {
    const tab = await openTab({ hash: '#/taquin?mode=3x3' });
    const counts = [];
    for (let game = 0; game < 6; game++) {
      if (game === 2) await tab.press('Hint');
      counts.push((await finish(tab)).averages.map(({ of }) => of).join());
      await tab.goOn('Play Again');
    }
    expect(counts).to.eql(['', '', '', '', '', '5']);
    await tab.open('taquin?mode=classic');
    await finish(tab);
    expect(keysOf(tab, 'times')).to.eql(['times/taquin/3x3']);
  });
});
