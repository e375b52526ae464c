import { expect } from 'chai';
import { problem } from '../../src/logic/core/Problem';
import { copy, KITS, TESTED } from '../kits';
import { playedOut, raceAgainst } from '../races';
import { FINALE_MILLISECONDS, openTab } from './arcade';
import { begin, end, finish } from './playing';

const ESCAPE = { type: 'pause' };
const SPACE = { type: 'confirm' };
const TRY = { type: 'shortcut', button: 'T' };
const arrow = (direction) => ({ type: 'direction', direction, repeat: false });
const reviewStateIn = (tab) => tab.shown.hud.review.reviewState;
const playbackIn = (tab) => reviewStateIn(tab).playback;
const stateOf = (tab) => copy(tab.session.rules.state);

/** The Review of a game just finished, with this as what its reviewer makes of it. */
async function reviewing(route, review = undefined, options = {}) {
  const before = { reviewer: () => review && { review } };
  const tab = await openTab({ hash: `#/${route}`, before, ...options });
  await begin(tab);
  const results = await finish(tab);
  const past = { results, final: stateOf(tab), heard: copy(tab.heard), stored: copy(tab.browser.stored) };
  await tab.do(results.review);
  return { tab, ...past };
}

/** A tab at the `watch` route of this game, kept with any changes. */
async function watching(id, session, changes = {}) {
  const tab = await openTab();
  const { deal, log, elapsed } = copy(session.save);
  const game = { deal, log, elapsed, ...changes };
  await tab.services.records.keepReplay(KITS[id], { id: 'kept', endedAt: 1, standing: [], game });
  await tab.open(`${id}?watch=kept`);
  return tab;
}

const level = (number, wait) =>
  playedOut('taquin', { mode: 'journey', parameters: { level: `${number}` } }, wait);

describe('the flow: a replay', () => {
  for (const { id, modes } of TESTED)
    it(`of ${id} plays to its end with no reviewer, and leads back to the results with nothing filed or told`, async () => {
      const { tab, results, final, heard, stored } = await reviewing(`${id}?mode=${modes[0].id}`);
      expect(tab.now).to.include({ screen: 'review', game: id }).and.not.to.have.property('outcome');
      expect(tab.shown.hud.buttons).to.eql([]);
      while (playbackIn(tab).isPlaying) await tab.wait(5000);
      expect(stateOf(tab)).to.eql(final);

      await tab.send(ESCAPE);
      expect(tab.now.screen).to.equal('results');
      expect(tab.dialog('results')).to.equal(results);
      expect([tab.heard, tab.browser.stored, tab.scenesRunning]).to.eql([heard, stored, 1]);
      await tab.do(results.nextSteps(tab.services.locale.text)[0].run);
      expect(tab.now.screen).to.be.oneOf(['playing', 'setup']);
    });

  it('is no gameplay to a portal, and takes no move', async () => {
    const { tab } = await reviewing('taquin?mode=3x3', () => ({ report: () => ({}) }));
    const activities = [];
    tab.host.setActivity = (activity) => activities.push(activity);
    const dealt = stateOf(tab);
    for (const move of ['up', 'left', 'down', 'right']) tab.shown.scene.controls.play(move);
    expect(stateOf(tab)).to.eql(dealt);
    for (const holds of [true, false]) tab.pause.set('hidden', holds);
    expect(activities).to.eql(['stopped', 'stopped']);
  });

  it('steps by entries both ways, through an undo and a hint, and says where it is', async () => {
    const tab = await openTab({ hash: '#/taquin?level=12' });
    const states = [stateOf(tab)];
    const solution = KITS.taquin.solutionOf(tab.session.content.level);
    for (const act of [() => tab.move(solution[0]), () => tab.press('Hint'), () => tab.press('Undo')]) {
      await act();
      await tab.wait(500);
      states.push(stateOf(tab));
    }
    for (const move of solution) await tab.move(move);
    await tab.wait(FINALE_MILLISECONDS);
    await tab.do(tab.dialog('results').review);
    for (const state of states.slice(1)) {
      await tab.send(arrow('right'));
      expect(stateOf(tab)).to.eql(state);
    }
    expect(tab.spoken.at(-1)).to.equal('Move 3. A move was undone');
    for (const state of states.slice(0, -1).reverse()) {
      await tab.send(arrow('left'));
      expect(stateOf(tab)).to.eql(state);
    }
  });

  it('goes from mark to mark and round again, draws afresh at each, and stops its search on leaving', async () => {
    const drawn = new Set();
    let searching;
    const { tab } = await reviewing('taquin?mode=3x3', ({ timeline, signal }) => {
      searching = signal;
      const marks = [2, 5].map((entries) => ({ at: timeline.after(entries), grade: 'bad' }));
      const draw = (_, { moment }) => (
        drawn.add(moment.entries),
        [{ destroy: drawn.delete.bind(drawn, moment.entries) }]
      );
      return { report: () => ({ marks }), draw };
    });
    expect(playbackIn(tab).isPlaying).to.equal(false);
    for (const [direction, entries] of [
      ['down', 2],
      ['down', 5],
      ['down', 2],
      ['up', 5],
    ]) {
      await tab.send(arrow(direction));
      expect([...drawn]).to.eql([entries]);
    }
    expect(searching.aborted).to.equal(false);
    await tab.send(ESCAPE);
    expect(searching.aborted).to.equal(true);
  });

  it('shortens a long think, and keeps a quick one', async () => {
    for (const [wait, entries] of [
      [30, 10],
      [36000, 2],
    ]) {
      const tab = await watching('taquin', level(12, wait));
      await tab.wait(5000);
      expect(playbackIn(tab).moment.entries).to.equal(entries);
    }
  });

  it('does not shorten the end of a wait that the Review lingers on', async () => {
    const tab = await watching('taquin', level(12, 180));
    tab.before.reviewer = () => ({ review: () => ({ lingers: () => true }) });
    await tab.open('taquin?watch=kept');
    await tab.wait(6000);
    expect(playbackIn(tab).moment).to.eql({ time: 360, entries: 2 });
  });

  it('runs a maze at its true pace times the speed, until the tab is hidden or the host pauses', async () => {
    const tab = await watching('maze', playedOut('maze', { mode: 'classic' }));
    await tab.do(() => playbackIn(tab).seek(reviewStateIn(tab).timeline.after(1)));
    const ticksIn = async (milliseconds) => {
      const { time } = playbackIn(tab).moment;
      await tab.wait(milliseconds);
      return playbackIn(tab).moment.time - time;
    };
    await tab.send(SPACE);
    expect(await ticksIn(500)).to.equal(30);
    await tab.send({ type: 'zoom', factor: 1.25 });
    expect(await ticksIn(500)).to.equal(60);
    for (const holds of [true, false]) tab.pause.set('hidden', holds);
    expect(await ticksIn(500)).to.equal(0);
    tab.pause.set('host', true);
    await tab.send(SPACE);
    expect(await ticksIn(500)).to.equal(0);
  });

  it('that is kept leads back to the map for a level, and else to the menu', async () => {
    const ofLevel = await watching('taquin', level(2));
    expect(ofLevel.now).to.include({ screen: 'review', level: 2 });
    expect(await ofLevel.send(ESCAPE)).to.include({ screen: 'setup', mode: 'journey' });
    const free = await watching('taquin', playedOut('taquin', { mode: '3x3' }));
    expect(await free.send(ESCAPE)).to.eql({ screen: 'menu' });
    expect([...ofLevel.heard, ...free.heard].map(({ type }) => type)).to.eql(['ready', 'ready']);
  });

  it('has the par in its snapshot, and at the end the stars', async () => {
    const session = level(12);
    const tab = await watching('taquin', session);
    tab.shown.scene.par = session.rules.par;
    expect(tab.now).to.include({ par: session.rules.par }).and.not.to.have.property('stars');
    while (playbackIn(tab).isPlaying) await tab.wait(5000);
    expect(tab.now).to.include({ screen: 'review', outcome: 'won', stars: 3 });
  });

  it('says when it is gone, or when the rules no longer allow it', async () => {
    const tab = await watching('taquin', level(2), { deal: level(30).save.deal });
    expect(tab.dialog('ask').message).to.contain('played under other rules');
    await tab.open('taquin?watch=gone');
    expect(tab.dialog('ask').message).to.contain('not kept here');
  });

  it('of a friend has their name and no Review', async () => {
    const before = { reviewer: () => expect.fail('It was loaded') };
    const tab = await openTab({ hash: `#/${raceAgainst('taquin', level(1, 99), 'Mila')}`, before });
    await tab.do(tab.shown.setUp.start);
    for (const [, move] of level(1).replay.log) await tab.move(move);
    await tab.wait(FINALE_MILLISECONDS);
    await tab.do(tab.dialog('results').View.watchTheirs);
    expect(tab.shown.hud.review.name).to.equal('Mila');
    expect(reviewStateIn(tab).timeline.log[0][0]).to.equal(99);
    expect((await tab.send(ESCAPE)).screen).to.equal('results');
  });

  it('is not offered for a save without a log', async () => {
    const first = await openTab({ hash: '#/taquin?mode=3x3' });
    await begin(first);
    delete first.browser.stored['save/taquin'].data.log;
    const tab = await first.reload();
    await tab.closeDialog();
    expect((await finish(tab)).review).to.equal(undefined);
  });

  it('offers to try a failed download again', async () => {
    let failures = 1;
    const reviewer = () =>
      failures-- > 0 ? Promise.reject(problem('download', { file: 'review.js' })) : undefined;
    const { tab } = await reviewing('taquin?mode=3x3', undefined, { before: { reviewer } });
    expect((await tab.answer('Try again')).screen).to.equal('review');
  });

  it('gives way to a new game that slow storage has held up', async () => {
    const tab = await openTab({ hash: '#/taquin?mode=3x3' });
    await begin(tab);
    const results = await finish(tab);
    let answer;
    const answered = new Promise((resolve) => (answer = resolve));
    tab.storage.trouble = () => answered;
    await tab.goOn(results.nextSteps(tab.services.locale.text)[0].label);
    await tab.do(results.review);
    expect(await tab.do(answer)).to.include({ screen: 'playing', game: 'taquin', score: 0 });
    expect([tab.dialogs.top, tab.scenesRunning]).to.eql([undefined, 1]);
  });

  it('leaves nothing behind on a change of route', async () => {
    const { tab } = await reviewing('taquin?mode=3x3');
    const playback = playbackIn(tab);
    await tab.open('');
    expect([tab.now.screen, tab.scenesRunning, tab.shown.hud, playback.isPlaying]).to.eql([
      'menu',
      0,
      undefined,
      false,
    ]);
  });
});

describe('the flow: Try from here', () => {
  const tryable = () => ({ canTry: true, report: () => ({}) });

  it('plays on from the moment, stores nothing beside another saved game, and leads to another try or back', async () => {
    const tab = await openTab({
      hash: '#/taquin?mode=3x3',
      before: { reviewer: () => ({ review: tryable }) },
    });
    await begin(tab);
    const { result } = await finish(tab);
    await tab.goOn('Play Again');
    await begin(tab);
    await tab.open(`taquin?watch=${result.id}`);
    for (const direction of ['right', 'right']) await tab.send(arrow(direction));
    const [there, stored] = [stateOf(tab), copy(tab.browser.stored)];
    expect(stored).to.have.property('save/taquin');

    await tab.send(TRY);
    for (const leave of ['again', 'back']) {
      expect([tab.now.screen, stateOf(tab)]).to.eql(['playing', there]);
      await end(tab);
      expect((await tab.wait(FINALE_MILLISECONDS)).screen).to.equal('results');
      expect(tab.heard.at(-1)).to.include({ type: 'end', ranked: false });
      await tab.do(tab.dialog('results')[leave]);
    }
    expect([tab.now.screen, stateOf(tab), tab.browser.stored]).to.eql(['review', there, stored]);
  });

  it('in a level earns no stars, counts no try, and shows no tutorial', async () => {
    const tab = await watching('taquin', level(1));
    tab.before.reviewer = () => ({ review: tryable });
    await tab.open('taquin?watch=kept');
    await tab.send(TRY);
    expect(tab.shown.scene.controls.level).to.include({ number: 1, isTutorial: false });
    await tab.move(level(1).replay.log[0][1]);
    await tab.press('New Game');
    for (const [, move] of level(1).replay.log) await tab.move(move);
    expect(tab.now.outcome).to.equal('won');
    expect(tab.browser.stored).not.to.have.any.keys('journey/taquin', 'level-save/taquin');
  });

  it('in a level says nothing of stars, and its pause leads back to the Review', async () => {
    const tab = await watching('taquin', level(3));
    tab.before.reviewer = () => ({ review: tryable });
    await tab.open('taquin?level=3');
    expect(tab.shown.hud.prompt).to.contain('three stars');
    await tab.open('taquin?watch=kept');
    await tab.send(TRY);
    expect(tab.shown.hud.prompt).to.equal(undefined);
    await tab.send(ESCAPE);
    const { label, run } = tab.dialog('pause').back;
    expect([label, (await tab.do(run)).screen]).to.eql(['Back to Review', 'review']);
  });

  it('holds a running clock until the first move, and is not offered at the end', async () => {
    const { tab } = await reviewing('maze?mode=classic', tryable);
    const { timeline, playback } = reviewStateIn(tab);
    await tab.do(() => playback.seek(timeline.end));
    expect((await tab.send(TRY)).screen).to.equal('review');
    await tab.do(() => playback.seek(timeline.atTime(timeline.after(1).time + 20)));
    await tab.send(TRY);
    const { ticks } = tab.session.save;
    await tab.wait(2000);
    expect([tab.now.screen, tab.session.save.ticks]).to.eql(['playing', ticks]);
    expect(tab.shown.hud.prompt).to.contain('Ready?');
    await tab.move('left');
    await tab.wait(500);
    expect(tab.session.save.ticks).to.equal(ticks + 30);
    expect((await tab.do(tab.shown.hud.back.run)).screen).to.equal('review');
  });
});
