import { expect } from 'chai';
import { problem } from '../../src/logic/core/Problem';
import { dailyDeal } from '../../src/logic/daily/day';
import { decodeChallenge } from '../../src/logic/race/code';
import { en } from '../../src/text/en';
import { marginOf, titleOf } from '../../src/ui/race/wording';
import { dealt, KITS, TESTED } from '../kits';
import { ONE_SLIDE, playedOut, raceAgainst, routeOf } from '../races';
import { FINALE_MILLISECONDS, openTab } from './arcade';
import { begin, finish, keysOf } from './playing';
import { challengeRoute } from './raceScreens';

const TODAY = '2027-01-05';
const EIGHT = { mode: '3x3' };
const level = (number) => ({ mode: 'journey', parameters: { level: String(number) } });
const taquinRace = (deal, wait, name) => raceAgainst('taquin', playedOut('taquin', deal, wait), name);

/** Past the opening card. */
async function start(route, options) {
  const tab = await openTab({ hash: `#/${route}`, ...options });
  await tab.do(tab.shown.setUp.start);
  return tab;
}

const headToHead = (tab) => tab.dialog('results').View;
const headline = (tab) => {
  const [{ locale }, { opponent, verdict }] = [tab.services, headToHead(tab)];
  return `${titleOf(locale, opponent, verdict)} ${marginOf(locale, verdict)}`.replace(/[\u2068\u2069]/g, '');
};

describe('a race', () => {
  for (const { id, modes } of TESTED) {
    const deals = [{ mode: modes[0].id }, level(8), level(12), dailyDeal('2026-12-20')];
    for (const deal of deals)
      it(`${id} ${deal.parameters?.level ?? deal.mode}: shows only a count of the rival’s game, and leaves the player’s alone`, async () => {
        const theirs = playedOut(id, deal, 3);
        const tab = await start(raceAgainst(id, theirs));
        const alone = dealt(id, theirs.save.deal);
        const wait = Math.min(4000, Math.ceil(theirs.save.elapsed / 60) * 1000 + 500);
        await tab.wait(wait);
        alone.advance(tab.session.save.elapsed);
        expect(tab.session.rules.state).to.eql(alone.rules.state);
        expect(tab.now.board).to.eql(alone.rules.board);

        // All that the marker, the snapshot and a screen reader are given of the rival's game.
        const { mine, theirs: count, scale, hasFinished, opponent, ...rest } = tab.shown.hud.marker;
        expect(rest).to.eql({});
        expect(
          [...Object.values({ ...mine }), ...Object.values(count), scale].every(Number.isInteger),
        ).to.equal(true);
        expect(opponent).to.include({ name: 'Mila', score: theirs.rules.score });
        expect(tab.now.rival).to.eql({ name: 'Mila', score: count.count });
        expect(tab.spoken.filter((said) => said.includes('Mila'))).to.eql(
          hasFinished ? ['Mila has finished.'] : [],
        );
        expect(tab.dialogs.isOpen('results')).to.equal(false);
      });

    it(`${id}: ends head to head, files no ranking, and can be sent back`, async () => {
      const theirs = playedOut(id, deals[0]);
      const tab = await start(raceAgainst(id, theirs));
      await finish(tab);
      const { mine, opponent } = headToHead(tab);
      expect([mine.score, opponent.score]).to.eql([tab.session.rules.score, theirs.rules.score]);
      expect([...keysOf(tab, 'rankings/'), ...keysOf(tab, 'race-save/')]).to.eql([]);

      const back = await openTab({ hash: await challengeRoute(tab, 'Tomáš') });
      expect(back.card.deal).to.eql(theirs.save.deal);
      expect(back.card.opponent).to.deep.include({ name: 'Tomáš', ...mine });
    });
  }

  it('anagram: a rival’s word scores on the marker only once the player has had that rack', async () => {
    const theirs = playedOut('anagram', { mode: 'classic' }, 1);
    expect(theirs.rules.score).to.be.above(0);
    const tab = await start(raceAgainst('anagram', theirs));
    await tab.wait((theirs.save.elapsed / 60) * 1000 + 1000);
    expect([tab.shown.hud.marker.hasFinished, tab.now.rival.score]).to.eql([true, 0]);
  });

  it('moves on while the player thinks, stands still in a pause, and wakes no frame', async () => {
    const theirs = playedOut('taquin', EIGHT, 60);
    const tab = await start(raceAgainst('taquin', theirs));
    tab.services.stage.wake = () => expect.fail('The canvas was woken');
    const rival = () => tab.shown.scene.controls.rival.rules;
    await tab.wait(3500);
    expect([tab.session.rules.clockRuns, rival().score]).to.eql([false, 3]);
    await tab.send({ type: 'pause' });
    await tab.wait(60000);
    await tab.closeDialog();
    expect(rival().score).to.equal(3);
    await tab.wait(theirs.rules.score * 1000);
    expect(tab.shown.hud.marker).to.deep.include({ hasFinished: true, theirs: { count: 8, of: 8 } });
  });

  it('keeps a maze’s rival at the start until the player sets off', async () => {
    const tab = await start(raceAgainst('maze', playedOut('maze', level(2))));
    await tab.wait(5000);
    expect(tab.now.rival.score).to.equal(0);
    await begin(tab);
    await tab.wait(2000);
    expect(tab.now.rival.score).to.be.above(0);
  });

  it('survives a reload, with the rival where it was, and displaces no other game', async () => {
    const tab = await openTab({ hash: '#/taquin?mode=4x4' });
    await begin(tab);
    const saved = tab.browser.stored['save/taquin'].data.id;
    await tab.open(`${taquinRace(EIGHT, 60)}&mode=5x5&level=3&lang=cs`);
    await tab.do(tab.shown.setUp.start);
    await tab.wait(4500);
    const { board, rival } = await begin(tab);
    const again = await tab.reload();
    await again.closeDialog();
    expect(again.now).to.deep.include({ screen: 'playing', mode: '3x3', board, rival });
    expect([again.shown.scene.controls.rival.rules.score, again.services.locale.language]).to.eql([4, 'cs']);
    expect(tab.browser.stored['save/taquin'].data.id).to.equal(saved);
  });

  it('asks before it takes the place of an unfinished race', async () => {
    const [first, second] = [taquinRace(EIGHT, 60, 'First'), taquinRace(ONE_SLIDE, 60, 'Second')];
    const tab = await start(first);
    await begin(tab);
    await tab.open(second);
    expect((await tab.answer('Finish that one')).rival.name).to.equal('First');
    expect(tab.router.hash).to.equal(`#/${first}`);
    await tab.open(second);
    await tab.answer('Start this one');
    expect((await tab.do(tab.shown.setUp.start)).rival.name).to.equal('Second');
  });

  describe('is refused, at no cost to a saved race, for', () => {
    const { replay } = playedOut('taquin', EIGHT);
    const sent = (changes) => routeOf('taquin', { deal: replay.deal, replay: { ...replay, ...changes } });
    const claimed = { outcome: 'won', score: 1, ticks: 1 };
    const badDeal = { ...replay.deal, parameters: { board: '1,2,3' } };
    const cases = {
      'an unfinished game': [sent({ log: replay.log.slice(0, -1) }), 'never finished'],
      'a move against the rules': [sent({ log: [[0, 99], ...replay.log] }), 'do not allow'],
      'a move of no game': [sent({ log: [[0, { evil: true }]] }), 'do not allow'],
      'a move after the end': [sent({ log: [...replay.log, [replay.elapsed, 'undo']] }), 'do not allow'],
      'a bad deal': [routeOf('taquin', { deal: badDeal, claimed }), 'must be a square'],
      'a cut code': [sent({}).slice(0, -9), 'cut short'],
      'a daily two days ahead': [
        routeOf('taquin', { deal: dailyDeal('2027-01-07'), claimed }),
        '2027-01-07 is not',
      ],
      'a best that is no longer kept': ['taquin?race=best-gone', 'no longer kept'],
    };
    for (const [name, [route, cause]] of Object.entries(cases))
      it(name, async () => {
        const tab = await start(taquinRace(EIGHT));
        await begin(tab);
        const { id } = tab.session.save;
        expect(await tab.open(route)).to.eql({ screen: 'menu' });
        expect(tab.dialog('ask').message).to.match(new RegExp(cause));
        expect(tab.browser.stored['race-save/taquin'].data.id).to.equal(id);
      });
  });

  it('says who won and by how much, shows help, and can be tried again', async () => {
    const tab = await start(taquinRace({ mode: '3x3', parameters: { board: '1,2,3,4,5,6,0,7,8' } }, 120));
    const play = async (wait, ...moves) => {
      for (const move of moves) await (move === 'Hint' || move === 'Undo' ? tab.press(move) : tab.move(move));
      await tab.wait(wait);
      await tab.move(8);
      await tab.wait(FINALE_MILLISECONDS);
      const said = [headline(tab), headToHead(tab).mine.help, tab.dialog('results').celebrates];
      await tab.goOn('Try again');
      return said;
    };
    expect(await play(500, 7, 'Undo', 7)).to.eql(['You win! By 1.5 seconds', { hints: 0, undos: 1 }, true]);
    expect(await play(3000, 7)).to.eql(['Mila wins By 1 second', { hints: 0, undos: 0 }, false]);
    expect((await play(2000, 7))[0]).to.equal('A dead heat! Nothing between the two games');
    expect(await play(500, 'Hint', 7)).to.eql(['Mila wins Won without hints', { hints: 1, undos: 0 }, false]);
  });

  it('sends a game that is too long as an unchecked result, with no rival to watch', async () => {
    const sender = await openTab({ hash: '#/taquin?board=1,2,0,3' });
    await sender.stall(2 * 3600 * 1000);
    await finish(sender);
    const tab = await start((await challengeRoute(sender)).slice(2));
    expect([tab.shown.hud.marker.theirs, tab.shown.scene.controls.rival]).to.eql([undefined, undefined]);
    await finish(tab);
    expect(headToHead(tab).opponent).to.include({ replay: undefined, score: 1 });
    expect(headToHead(tab).watchTheirs).to.equal(undefined);
  });

  it('sends a game on the player’s photo on a stock picture', async () => {
    const tab = await openTab({ hash: '#/taquin?mode=picture&picture=Photo&seed=a' });
    const { board } = tab.now;
    await finish(tab);
    const friend = await start((await challengeRoute(tab)).slice(2));
    expect([friend.session.save.deal.parameters.picture, friend.now.board]).to.eql(['savanna', board]);
  });

  it('opens the race that a portal’s link brings, whether its SDK starts before the menu or after', async () => {
    const route = `#/${raceAgainst('taquin', playedOut('taquin', { mode: 'classic' }))}`;
    const [early, late] = [await openTab({ hostState: { route } }), await openTab()];
    await late.do(() => late.host.onChange.tell({ route }));
    for (const { card, router } of [early, late])
      expect([card.opponent.name, router.hash]).to.eql(['Mila', route]);
  });

  it('keeps the game that a portal’s late link interrupts, and closes its dialog', async () => {
    const route = `#/${raceAgainst('taquin', playedOut('taquin', { mode: 'classic' }))}`;
    const tab = await openTab({ only: 'taquin' });
    expect(tab.now).to.include({ screen: 'playing', level: 1 });
    await tab.press('Hint');
    await tab.send({ type: 'pause' });
    tab.dialog('pause');
    await tab.do(() => tab.host.onChange.tell({ route }));
    expect([tab.card.opponent.name, tab.dialogs.isOpen('pause')]).to.eql(['Mila', false]);
    expect(tab.browser.stored['level-save/taquin'].data.helped).to.equal(true);
  });

  it('offers no challenge where the game has no address', async () => {
    const tab = await openTab({ hash: '#/taquin?board=1,2,0,3', only: 'taquin' });
    expect((await finish(tab)).challenge).to.equal(undefined);
  });

  it('goes on with the results when the challenge’s code cannot be loaded', async () => {
    const tab = await openTab({ hash: '#/taquin?board=1,2,0,3' });
    const { challenge } = await finish(tab);
    tab.before.raceCode = () => Promise.reject(problem('download', { file: 'race.js' }));
    await tab.do(challenge);
    expect(await tab.answer(en.carryOn)).to.include({ screen: 'results' });
    delete tab.before.raceCode;
    expect(decodeChallenge(KITS.taquin, (await challengeRoute(tab)).split('=')[1]).name).to.equal('Mila');
  });

  it('earns a level’s stars, and leaves the unfinished level alone', async () => {
    const tab = await openTab({ hash: '#/taquin?level=5' });
    await begin(tab);
    await tab.open(taquinRace(level(4)));
    expect(await tab.do(tab.shown.setUp.start)).to.include({ level: 4 });
    for (const move of KITS.taquin.solutionOf(tab.session.content.level)) await tab.move(move);
    await tab.wait(FINALE_MILLISECONDS);
    expect(tab.browser.stored['journey/taquin'].data).to.eql({ 4: { stars: 3 } });
    expect(keysOf(tab, 'level-save/')).to.have.length(1);
  });

  it('is the attempt at today’s daily, through a reload after midnight, and only once', async () => {
    const route = taquinRace(dailyDeal(TODAY));
    const first = await start(route);
    expect(first.card.isDailyAttempt).to.equal(true);
    await begin(first);
    first.date = '2027-01-06T00:01:00+00:00';
    const tab = await first.reload();
    if (tab.dialogs.top) await tab.closeDialog();
    await finish(tab);
    const filed = () => tab.browser.stored['daily/2027-01'].data[TODAY].taquin;
    const attempt = filed();
    expect(attempt)
      .to.include({ score: headToHead(tab).mine.score })
      .and.not.have.property('late');

    await tab.open(route);
    await tab.do(tab.shown.setUp.start);
    expect([tab.card.isDailyAttempt, (await finish(tab)).standing, filed()]).to.eql([false, 'link', attempt]);
  });

  for (const [which, date, late] of [
    ['tomorrow’s daily, which a friend further east may have played', '2027-01-06', undefined],
    ['a daily in the archive, and mends no streak', '2027-01-04', true],
  ])
    it(`is the attempt at ${which}`, async () => {
      const tab = await start(taquinRace(dailyDeal(date)));
      expect(tab.card.isDailyAttempt).to.equal(true);
      await finish(tab);
      const { results, streak } = await tab.services.records.daily.status(tab.services.calendar, date);
      expect([results.taquin.late, streak]).to.eql([late, 0]);
      tab.date = '2027-01-06T12:00:00+00:00';
      expect(await tab.open(`taquin?daily=${date}`)).to.eql({ screen: 'menu' });
    });

  it('files nothing for a date before the archive begins', async () => {
    const tab = await start(taquinRace(dailyDeal('2026-11-29')));
    await finish(tab);
    expect(keysOf(tab, 'daily')).to.eql([]);
  });

  it('goes on with an attempt that another tab has begun behind its card', async () => {
    const tab = await openTab({ hash: `#/${taquinRace(dailyDeal(TODAY))}` });
    const other = await openTab({ browser: tab.browser, hash: `#/taquin?daily=${TODAY}` });
    await begin(other);
    await tab.do(tab.shown.setUp.start);
    expect(tab.dialogs.isOpen('ask')).to.equal(false);
    expect(tab.session.save.id).to.equal(other.session.save.id);
  });

  it('keeps its address when it goes on with what another tab has begun', async () => {
    const tab = await openTab({ hash: `#/${taquinRace(EIGHT)}` });
    await begin(await tab.reload());
    await tab.do(tab.shown.setUp.start);
    await tab.answer(en.discard.no);
    expect(tab.router.hash).to.equal(`#/${taquinRace(EIGHT)}`);
  });

  it('is ready for its host while it asks about an unfinished race', async () => {
    const first = await start(taquinRace(EIGHT));
    await begin(first);
    const tab = await openTab({ browser: first.browser, hash: `#/${taquinRace(ONE_SLIDE)}` });
    tab.dialog('ask');
    expect([tab.now.screen, tab.heard.map(({ type }) => type)]).to.eql(['paused', ['ready']]);
  });

  it('opens no challenge over a Review that was asked for while its code loaded', async () => {
    const tab = await openTab({ hash: '#/taquin?board=1,2,0,3' });
    const { challenge, review } = await finish(tab);
    let arrive;
    tab.before.raceCode = () => new Promise((resolve) => (arrive = resolve));
    await tab.do(challenge);
    await tab.do(review);
    await tab.do(arrive);
    expect([tab.now.screen, tab.dialogs.top?.kind]).to.eql(['review', undefined]);
  });

  it('that is sent back tells the first player who won, as a first challenge does not', async () => {
    const friend = await start(taquinRace(ONE_SLIDE, 300));
    expect(friend.card.lastRace).to.equal(undefined);
    await friend.wait(2000);
    await finish(friend);
    const { verdict, opponent } = headToHead(friend);
    expect(verdict).to.include({ winner: 'mine', by: 'time' });
    await friend.do(friend.dialog('results').challenge);
    expect(friend.dialog('challenge').reply).to.equal('mine');
    await friend.closeDialog();

    const { lastRace } = (await openTab({ hash: await challengeRoute(friend, 'Ben') })).card;
    expect(lastRace.verdict).to.eql({ ...verdict, winner: 'theirs' });
    expect(lastRace.mine).to.include({ score: opponent.score, ticks: opponent.ticks });
  });

  it('against the player’s own best is worded as such', async () => {
    const tab = await openTab({ hash: '#/taquin?mode=3x3' });
    await begin(tab);
    await tab.wait(5000);
    const { result } = await finish(tab);
    await tab.open(`taquin?race=best-${result.id}`);
    expect((await tab.do(tab.shown.setUp.start)).rival.name).to.equal('Your best');
    await finish(tab);
    expect(headline(tab)).to.equal('You beat your best! By 5 seconds');
    expect((await openTab({ hash: await challengeRoute(tab) })).card.lastRace).to.equal(undefined);
  });

  it('shows a name without what could reorder the text round it, and a default for none', async () => {
    const shown = async (name) => (await start(taquinRace(ONE_SLIDE, 60, name))).now.rival.name;
    expect(await shown('\u202e<b>$&\u2069👩‍👩‍👧')).to.equal('<b>$&👩‍👩‍👧');
    expect(await shown('W'.repeat(500))).to.have.length(15);
    for (const blank of ['', ' \u200b\u3164\u0301 ']) expect(await shown(blank)).to.equal('A friend');
  });
});
