import { expect } from 'chai';
import { Listeners } from '../../src/logic/helpers/Listeners';
import { en } from '../../src/text/en';
import { copy, KITS } from '../kits';
import { exportFrom, importInto } from '../logic/records/sample';
import { fixture } from '../releases/play';
import { FINALE_MILLISECONDS, openTab } from './arcade';
import { begin, end, finish, keysOf } from './playing';
import { challengeRoute } from './raceScreens';

describe('the flow: playing', () => {
  for (const { id, modes } of Object.values(KITS)) {
    for (const { id: mode, order } of modes) {
      it(`${id}, ${mode}: is dealt, resumed, finished and filed, and leaves nothing behind`, async () => {
        const first = await openTab({ hash: `#/${id}?mode=${mode}` });
        const { seed, board, outcome } = await begin(first);
        // A shuffle can leave Taquin one move from solved.
        const tab = outcome ? first : await first.reload();
        if (tab.now.screen === 'paused') await tab.closeDialog();
        expect(tab.now).to.deep.include({ screen: 'playing', mode, seed, board });
        const { standing, result } = await finish(tab);
        expect(tab.now.screen).to.equal('results');
        expect(order ? standing.results : standing).to.eql(order ? [copy(result)] : 'mode');
        await tab.goOn('Menu');
        expect([Object.keys(tab.shown), tab.dialogs.stack, tab.scenesRunning]).to.eql([['menu'], [], 0]);
        expect([...keysOf(tab, 'save/'), ...keysOf(tab, 'ending/')]).to.eql([]);
      });
    }
  }

  it('a plain route opens the mode last used, which a link does not change', async () => {
    const tab = await openTab({ hash: '#/taquin?mode=4x4' });
    await finish(tab);
    await tab.open('taquin?mode=3x3&seed=a');
    await tab.open('');
    expect(await tab.open('taquin')).to.include({ screen: 'playing', mode: '4x4' });
  });

  it('whatever would discard an unfinished game asks first', async () => {
    const tab = await openTab({ hash: '#/trigame?mode=endless' });
    const { seed, board } = await begin(tab);
    for (const way of [
      () => tab.press('New Game'),
      () => tab.open('trigame?seed=other'),
      () => tab.open('trigame?mode=hard'),
    ]) {
      expect(await way()).to.include({ screen: 'paused' });
      expect(await tab.answer('Keep playing')).to.deep.include({ screen: 'playing', seed, board });
    }
    await tab.send({ type: 'pause' });
    await tab.do(() => tab.dialog('pause').newGame('medium'));
    const now = await tab.answer('Start new');
    expect(now).to.include({ screen: 'playing', mode: 'medium' }).and.not.include({ seed });
    expect([tab.router.hash, tab.dialogs.stack, tab.scenesRunning]).to.eql(['#/trigame?mode=medium', [], 1]);
  });

  it('that holds for a picture that was only looked at, though not for passing over the one in view', async () => {
    const tab = await openTab({ hash: '#/spot?category=nature' });
    await tab.wait(2000);
    const { seed } = await tab.press('New Game');
    await tab.wait(2000);
    await tab.open('');
    await tab.open('spot?mode=expert');
    expect(await tab.answer('Keep playing')).to.include({ seed, secondsLeft: 78 });
  });

  it('one link follows another without a question until a move is made', async () => {
    const tab = await openTab({ hash: '#/spot?seed=a' });
    await tab.wait(2000);
    expect(await tab.open('spot?seed=b')).to.include({ screen: 'playing', seed: 'b' });
    await begin(tab);
    await tab.open('spot?seed=c');
    tab.dialog('ask');
  });

  it('the answer that loses nothing is the main one', async () => {
    const tab = await openTab({ hash: '#/trigame' });
    await begin(tab);
    await tab.press('New Game');
    expect(tab.dialog('ask')).to.include({ no: 'Keep playing', risky: true });
  });

  for (const route of ['taquin?mode=custom', 'maze?mode=custom', 'maze?mode=practice'])
    it(`${route}: an untouched game survives a reload, but does not stand in the way of the set-up`, async () => {
      const first = await openTab({ hash: `#/${route}` });
      const { seed } = await first.do(first.shown.setUp.start);
      const tab = await first.reload();
      expect(tab.now).to.include({ seed });
      await tab.open('');
      expect(await tab.open(route)).to.include({ screen: 'setup' });
    });

  it('a set-up gets the choices that it kept the last time, which a backup holds too', async () => {
    const [tab, elsewhere] = [await openTab(), await openTab()];
    await tab.storage.records.keepChoice(KITS.maze, 'maze', '#####');
    await tab.storage.records.keepChoice(KITS.maze, 'speed', '50');
    await importInto(elsewhere.storage, await exportFrom(tab.storage));
    for (const each of [await tab.reload(), elsewhere]) {
      await each.open('maze?mode=custom');
      expect(each.shown.setUp.remembered).to.eql({ maze: '#####', speed: '50' });
    }
  });

  it('a penalty that jumps past ten seconds is spoken, and nothing spoken outlasts its screen', async () => {
    const tab = await openTab({ hash: '#/spot?seed=a' });
    await tab.wait(67_000);
    await tab.move({ type: 'pick', x: 0, y: 0 });
    expect(tab.spoken).to.eql(['30 seconds left', '8 seconds left']);
    await tab.open('');
    expect(tab.spoken).to.eql([]);
  });

  it('a double click on New Game deals one game', async () => {
    const tab = await openTab({ hash: '#/trigame' });
    const { run } = tab.shown.hud.buttons.at(-1);
    await tab.do(() => [run(), run()]);
    expect(tab.heard.map(({ type }) => type)).to.eql(['ready', 'start', 'start']);
  });

  it('while slow storage holds up New Game, the board takes no move that would be lost with it', async () => {
    const tab = await openTab({ hash: '#/taquin?mode=4x4' });
    const { records } = tab.services;
    const slowly = async () => {
      const held = new Listeners();
      records.filing = held.next(new AbortController().signal);
      const [{ actions }, before] = [tab.session, tab.now];
      expect(await tab.press('New Game')).to.eql({ ...before, screen: 'loading' });
      for (let tile = 1; tile < 16; tile++) await tab.move(tile);
      expect(tab.session.actions).to.equal(actions);
      return tab.do(() => held.tell());
    };
    const { seed } = tab.now;
    expect(await slowly())
      .to.include({ screen: 'playing', score: 0 })
      .and.not.include({ seed });

    const { board } = await begin(tab);
    await slowly();
    expect(await tab.answer('Keep playing')).to.deep.include({ screen: 'playing', board });
    expect((await begin(tab)).board).to.not.eql(board);
  });

  it('a first-time player gets one prompt on the board, and then no more', async () => {
    const tab = await openTab({ hash: '#/trigame?board=TL,BR,.,.,.,.,.,.,.' });
    expect(tab.shown.hud.prompt).to.equal('Swipe or use the arrows');
    await tab.move('left');
    expect([tab.shown.hud.prompt, (await tab.reload()).shown.hud.prompt]).to.eql([undefined, undefined]);
  });

  it('the clock starts on the first move, and a time-out ends the game', async () => {
    const tab = await openTab({ hash: '#/trigame?mode=hard&board=TL,.,.,.,.,.,.,.,.' });
    expect(await tab.wait(90_000)).to.include({ secondsLeft: 60 });
    await tab.move('right');
    await tab.wait(61_000);
    expect(await tab.wait(FINALE_MILLISECONDS)).to.include({
      screen: 'results',
      outcome: 'lost',
      secondsLeft: 0,
    });
  });

  it('the log has the time spent thinking, and none of a pause', async () => {
    const tab = await openTab({ hash: '#/trigame?mode=endless&board=TL,.,.,.,.,.,.,.,.' });
    await tab.wait(2000);
    await tab.move('right');
    await tab.wait(1000);
    await tab.send({ type: 'pause' });
    await tab.wait(60_000);
    const next = await tab.reload();
    await next.wait(500);
    await next.press('Undo');
    expect(next.session.replay.log).to.eql([
      [120, 'right'],
      [210, 'undo'],
    ]);
  });

  it('a lost focus stops a running clock behind the pause dialog, and hides the board', async () => {
    const tab = await openTab({ hash: '#/spot?seed=a' });
    await tab.do(() => tab.pause.set('hidden', true));
    await tab.do(() => tab.pause.set('hidden', false));
    expect(await tab.wait(20_000))
      .to.include({ screen: 'paused', secondsLeft: 80 })
      .and.not.have.property('board');
    await tab.press('Hint');
    await tab.closeDialog();
    expect(await tab.wait(20_000)).to.include({ screen: 'playing', secondsLeft: 60 });
    expect(tab.session.save.helped).to.equal(false);
  });

  it('a TriGame of 1,000 moves writes under 10 kB a move, and can still be undone after a reload', async () => {
    const tab = await openTab({ hash: '#/trigame?mode=endless&seed=a' });
    const { session } = tab;
    const earlier = [];
    let [written, most] = [0, 0];
    tab.storage.trouble = (call, _, record) =>
      void (call === 'setItem' && (written += JSON.stringify(record).length));
    for (let moves = 0, turn = 0; moves < 1000; turn++) {
      const { board, grid } = session.rules;
      written = 0;
      await tab.wait(10_000);
      // The board fills long before that, so most moves are taken back, which nearly doubles the log.
      if (grid.emptyCells.length < 3) await tab.press('Undo').then(() => earlier.pop());
      else {
        await tab.move(['left', 'down', 'right', 'up'][turn % 4]);
        if (String(session.rules.board) === String(board)) continue;
        earlier.push(board);
        moves++;
      }
      most = Math.max(most, written);
    }
    expect(session.replay.log).to.have.length.above(1900);
    expect(most).to.be.within(5000, 10_000);
    const next = await tab.reload();
    for (const board of earlier.toReversed()) expect((await next.press('Undo')).board).to.eql(board);
    expect([earlier.length > 20, next.session.canUndo]).to.eql([true, false]);
  });
});

describe('the flow: the end of a game', () => {
  it('the result is filed before the finale, in which the buttons are off, and Enter cuts that short', async () => {
    const tab = await openTab({ hash: '#/taquin?mode=3x3' });
    expect(await end(tab)).to.include({ screen: 'playing', outcome: 'won' });
    expect(keysOf(tab, 'rankings/')).to.eql(['rankings/taquin/3x3']);
    expect(tab.shown.hud.buttons.map(({ disabled }) => disabled)).to.eql([true, true, true]);
    expect(await tab.send({ type: 'confirm' })).to.include({ screen: 'results' });
    await tab.closeDialog();
    await tab.wait(FINALE_MILLISECONDS);
    expect(tab.dialogs.stack).to.eql([]);
    await tab.press('Results');
    tab.dialog('results');
  });

  it('the board stands aside while the results are open, in the light of a win or the dusk of a loss', async () => {
    const tab = await openTab();
    for (const [route, ending] of [
      ['taquin?mode=3x3', 'won'],
      ['trigame?mode=endless', 'lost'],
    ]) {
      await tab.open(route);
      const won = ending === 'won';
      expect(await finish(tab)).to.include({ celebrates: won, invitesRetry: !won, isRecord: false });
      expect([tab.shown.world, tab.shown.hud.ending]).to.eql([tab.now.game, ending]);
      await tab.closeDialog();
      expect(tab.shown.hud.ending).to.equal(undefined);
    }
  });

  it('a result is stored at once under the last name, and editing the name renames that entry', async () => {
    const tab = await openTab({ hash: '#/taquin?mode=3x3' });
    const names = () => tab.browser.stored['rankings/taquin/3x3'].data.map(({ name }) => name);
    const first = await finish(tab);
    expect(names()).to.eql(['']);
    await tab.do(() => first.rename('Ada was here 👩‍👩‍👧 and more'));
    expect(names()).to.eql(['Ada was here 👩‍👩‍👧']);
    await tab.goOn('Play Again');
    const { standing, result } = await finish(tab);
    expect(names()).to.eql(['Ada was here 👩‍👩‍👧', 'Ada was here 👩‍👩‍👧']);
    expect(standing.placeOf(result.id)).to.be.oneOf([1, 2]);
  });

  it('a hint, an undo, a seed or a position from a link keeps a game out of the rankings', async () => {
    const tab = await openTab();
    for (const [route, help, reason] of [
      ['taquin?mode=3x3', () => tab.press('Hint'), 'with help'],
      ['taquin?mode=4x4', () => begin(tab).then(() => tab.press('Undo')), 'with help'],
      ['taquin?seed=x', () => undefined, 'from a link'],
      ['taquin?board=1,2,0,3', () => undefined, 'from a link'],
    ]) {
      await tab.open(route);
      await help();
      expect(en.results.unranked[(await finish(tab)).standing]).to.contain(reason);
      expect(tab.heard.at(-1)).to.include({ type: 'end', ranked: false });
    }
    expect(keysOf(tab, 'rankings/')).to.eql([]);
  });

  it('so does giving up with nothing found', async () => {
    const tab = await openTab({ hash: '#/spot?category=nature' });
    await tab.move({ type: 'giveUp' });
    expect([(await finish(tab)).standing, keysOf(tab, 'rankings/')]).to.eql(['forfeit', []]);
    expect(tab.heard.at(-1)).to.include({ type: 'end', ranked: false });
  });

  it('a game without undo does not blame one', async () => {
    const tab = await openTab({ hash: '#/spot?category=nature' });
    await tab.move({ type: 'hint' });
    expect(en.results.unranked[(await finish(tab)).standing]).to.match(/^Not ranked(?!.*undo)/);
  });

  it('a game finished in two tabs is ranked once, and the second says so', async () => {
    const { record } = fixture('v1/saves').find(({ mode }) => mode === '3x3');
    for (const records of [{}, { 'save/taquin': record }]) {
      const first = await openTab({ records, hash: '#/taquin?mode=3x3' });
      const second = Object.assign(await first.reload(), { date: '2027-01-05T13:00:00+00:00' });
      for (const tab of [first, second]) if (tab.dialogs.top) await tab.closeDialog();
      const { result } = await finish(first);
      expect(await finish(second)).to.include({ standing: 'twice', isRecord: false });
      expect(first.browser.stored['rankings/taquin/3x3'].data).to.eql([copy(result)]);
    }
  });

  it('a backup does not bring back a game that has been ranked since', async () => {
    const tab = await openTab({ hash: '#/taquin?mode=4x4' });
    await begin(tab);
    const backup = await exportFrom(tab.storage);
    await finish(tab);
    expect(await importInto(tab.storage, backup)).to.include({ saves: 0 });
    expect(keysOf(tab, 'save/')).to.eql([]);
  });

  it('a result is filed even if the route changes in the same instant', async () => {
    const tab = await openTab({ hash: '#/spot?category=nature' });
    await tab.move({ ...tab.session.rules.state.differences[0], type: 'pick' });
    await tab.do(() => [tab.shown.input({ type: 'move', move: { type: 'giveUp' } }), tab.router.go({})]);
    expect([keysOf(tab, 'rankings/'), keysOf(tab, 'save/')]).to.eql([['rankings/spot/classic'], []]);
    expect(tab.heard.at(-1)).to.include({ type: 'end' });
  });

  it('Play again keeps the choices and waits for the host’s break, and New game asks for them again', async () => {
    const tab = await openTab({ hash: '#/spot' });
    await begin(tab);
    let endBreak;
    tab.before.advert = () => new Promise((resolve) => (endBreak = resolve));
    await finish(tab);
    expect(await tab.goOn('Next image')).to.eql({ screen: 'loading', game: 'spot' });
    expect(await tab.do(endBreak)).to.include({ screen: 'playing' });
    expect(tab.session.save.deal.parameters).to.eql({ category: 'nature' });
    tab.before.advert = undefined;
    await finish(tab);
    expect(await tab.goOn('Change category')).to.eql({
      screen: 'setup',
      game: 'spot',
      mode: 'classic',
    });
  });

  it('Taquin’s classic opens solved, except after Play again, from a link or on a portal', async () => {
    const tab = await openTab({ hash: '#/taquin' });
    const waits = ({ session }) => session.rules.awaitsShuffle;
    expect(waits(tab)).to.equal(true);
    await finish(tab);
    await tab.goOn('Play Again');
    const others = [
      await openTab({ hash: '#/taquin?seed=a' }),
      await openTab({ hash: '#/taquin', opensDealt: true }),
    ];
    expect([tab, ...others].map(waits)).to.eql([false, false, false]);
  });

  for (const route of ['anagram', 'spot?mode=expert', 'taquin?mode=custom', 'trigame', 'maze?mode=arcade']) {
    it(`a link from the results of ${route} deals a friend the same game`, async () => {
      const tab = await openTab({ hash: `#/${route}` });
      if (tab.shown.setUp) await tab.do(tab.shown.setUp.start);
      const [{ board, seed, mode }, state] = [tab.now, structuredClone(tab.session.rules.state)];
      await finish(tab);
      const friend = await openTab({ hash: await challengeRoute(tab) });
      await friend.do(friend.shown.setUp.start);
      expect(friend.now).to.deep.include({ screen: 'playing', board, seed, mode });
      expect(friend.session.rules.state).to.eql(state);
    });
  }
});
