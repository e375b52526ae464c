import { expect } from 'chai';
import fc from 'fast-check';
import { mock as nodeMock } from 'node:test';
import collection from '../../../src/games/collection';
import { boardsOf } from '../../../src/logic/leaderboards/boards';
import { Account } from '../../../src/platform/host/yandex/Account';
import { yandexLeaderboards } from '../../../src/platform/host/yandex/leaderboards';
import { Clock } from '../../../src/platform/time/Clock';
import { openTab } from '../../app/arcade';
import { begin, finish } from '../../app/playing';
import { referee } from './mocks/referee.js';
import { yandexSdk } from './mocks/yandex.js';

const [anagram, , trigame, maze, taquin] = collection;
const MODES = collection.flatMap((game) => boardsOf(game).map(({ mode, name }) => ({ game, mode, name })));
const MINUTE = 60_000;
const points = (score) => ({ outcome: 'lost', score, ticks: 600 });
const mine = (score) => ({ id: 'player', name: 'Vera P.', score });
const crowd = (count) =>
  Array.from({ length: count }, (_, index) => ({
    id: `p${index}`,
    name: `P${index}`,
    score: 1000 - index * 10,
  }));

/** In steps, so that what one timer starts can set the next. */
async function pass(milliseconds, step = 100) {
  for (let left = milliseconds; left >= 0; left -= step) {
    await new Promise(setImmediate);
    nodeMock.timers.tick(Math.min(left, step));
  }
}

async function after(milliseconds, promise) {
  await pass(milliseconds);
  return Promise.race([promise, Promise.resolve('still waiting')]);
}

describe('Yandex’s leaderboards', () => {
  let mock, sdk, boards, warnings;
  async function open(fields = {}) {
    mock = Object.assign(referee('works'), { signedIn: true }, fields);
    sdk = await yandexSdk(mock).init();
    boards = yandexLeaderboards(sdk, new Account(sdk), Object.assign(new Clock(), { now: () => Date.now() }));
  }
  const scoreOn = (name) => mock.boards[name]?.find(({ id }) => id === 'player')?.score;
  const callsOf = (method) => mock.boardCalls.filter((call) => call.startsWith(method));
  const send = (score) => after(1200, boards.send(maze, 'classic', points(score)));
  const read = () => after(0, boards.read(maze, 'classic'));

  beforeEach(() => {
    nodeMock.timers.enable({ apis: ['setTimeout', 'Date'] });
    warnings = nodeMock.method(console, 'warn', () => {}).mock;
  });
  afterEach(() => {
    nodeMock.reset();
    expect(mock.faults).to.eql([]);
  });

  describe('are judged by a mock that notices', () => {
    const allow = () =>
      ['setScore', 'getPlayerEntry'].map((each) => sdk.isAvailableMethod(`leaderboards.${each}`));
    const times = (count, call) => Array.from({ length: count }, call);
    const MISUSES = {
      'setScore over 1 times': (lb) => [
        allow(),
        lb.setScore('a', 1),
        nodeMock.timers.tick(1000),
        lb.setScore('b', 1),
      ],
      'getEntries over 20 times': (lb) => times(21, () => lb.getEntries('a')),
      'getPlayerEntry over 60 times': (lb) => [allow(), ...times(61, () => lb.getPlayerEntry('a'))],
      'setScore for a guest': (lb) => [allow(), (mock.signedIn = false), lb.setScore('a', 1)],
      'setScore without isAvailableMethod': (lb) => [lb.setScore('a', 1)],
      'a bad score, -1': (lb) => [allow(), lb.setScore('a', -1)],
      'a bad score, 1.5': (lb) => [allow(), lb.setScore('a', 1.5)],
      'a bad quantityTop, 21': (lb) => [lb.getEntries('a', { quantityTop: 21 })],
      'a bad quantityTop, 0': (lb) => [lb.getEntries('a', { quantityTop: 0 })],
      'a bad quantityAround, 11': (lb) => [lb.getEntries('a', { quantityAround: 11 })],
      'includeUser for a guest': (lb) => [(mock.signedIn = false), lb.getEntries('a', { includeUser: true })],
      'a bad name, maze-rush': (lb) => [lb.getEntries('maze-rush')],
      'getLeaderboards is deprecated': () => [sdk.getLeaderboards()],
      'openAuthDialog without a press': () => [sdk.auth.openAuthDialog()],
    };
    for (const [fault, misuse] of Object.entries(MISUSES))
      it(fault, async () => {
        await open();
        await Promise.allSettled(misuse(sdk.leaderboards));
        expect(mock.faults.splice(0).map((each) => each.slice(0, fault.length))).to.eql([fault]);
      });
  });

  describe('are sent', () => {
    it('points, or whole milliseconds, a second apart', async () => {
      await open();
      void boards.send(anagram, 'hunt', points(34));
      void boards.send(taquin, '3x3', { outcome: 'won', score: 40, ticks: 1165 });
      void boards.send(trigame, 'hard', points(120));
      void boards.send(taquin, 'custom', points(1));
      await pass(4000);
      expect(Object.keys(mock.boards).map(scoreOn)).to.eql([34, 19_417, 3_599_880]);
    });

    it('nothing that is worse than another device’s score, even one that came a moment ago', async () => {
      await open({ boards: { mazeClassic: [mine(50)], taquin3x3: [mine(9000)] } });
      await send(40);
      await boards.send(taquin, '3x3', { outcome: 'won', score: 1, ticks: 600 });
      mock.boards.mazeClassic = [mine(70)];
      await send(60);
      expect(callsOf('setScore')).to.eql([]);
      await send(80);
      expect(scoreOn('mazeClassic')).to.equal(80);
    });

    it('a best only once, however often it is offered', async () => {
      await open();
      for (const score of [50, 50, 20]) await send(score);
      expect(mock.boardCalls).to.eql(['getPlayerEntry mazeClassic', 'setScore mazeClassic']);
    });

    it('nothing for a guest, until they sign in', async () => {
      await open({ signedIn: false, declines: true });
      expect(await mock.press(boards.signIn)).to.equal(false);
      await send(50);
      expect(mock.boardCalls).to.eql(['openAuthDialog']);
      mock.declines = false;
      expect(await mock.press(boards.signIn)).to.equal(true);
      await send(50);
      expect(scoreOn('mazeClassic')).to.equal(50);
    });

    for (const trouble of [
      { unavailable: true },
      { boardTrouble: { getPlayerEntry: 'rejects' } },
      { boardTrouble: { getPlayerEntry: 'hangs' } },
      { boardTrouble: { setScore: 'rejects' } },
    ])
      it(`a best again, after ${JSON.stringify(trouble)}`, async () => {
        await open(trouble);
        expect(await after(10_000, boards.send(maze, 'classic', points(50)))).to.equal(undefined);
        expect(mock.boards).to.eql({});
        Object.assign(mock, { unavailable: false, boardTrouble: {} });
        await send(50);
        expect(scoreOn('mazeClassic')).to.equal(50);
      });

    it('no score that one still on its way could land on top of', async () => {
      await open({ boardTrouble: { setScore: 'hangs' } });
      await after(10_000, boards.send(maze, 'classic', points(50)));
      mock.boardTrouble = {};
      await send(90);
      await after(1200, boards.send(maze, 'rush', points(7)));
      expect(['mazeClassic', 'mazeRush'].map(scoreOn)).to.eql([undefined, 7]);
      await after(0, mock.answerLate());
      await send(90);
      expect(scoreOn('mazeClassic')).to.equal(90);
    });

    it('a ranked game’s mode’s best, and no game that is unranked, helped or from a link', async () => {
      await open();
      const tab = await openTab({ hash: '#/taquin?mode=3x3' });
      await begin(tab);
      await tab.wait(5000);
      const { result } = await finish(tab);
      tab.host.leaderboards = Promise.resolve(boards);
      const standings = [];
      for (const route of ['mode=custom', 'mode=3x3&seed=a', 'level=1', 'daily=2027-01-05', 'mode=3x3']) {
        await tab.open(`taquin?${route}`);
        if (tab.shown.setUp) await tab.do(tab.shown.setUp.start);
        if (route === 'mode=3x3') await begin(tab).then(() => tab.press('Hint'));
        standings.push((await finish(tab)).standing);
      }
      expect(standings).to.eql(['mode', 'link', 'mode', 'daily', 'helped']);
      expect(mock.boardCalls).to.eql([]);

      await tab.goOn('Play Again');
      await begin(tab);
      await tab.wait(9000);
      expect((await finish(tab)).result.ticks).to.be.above(result.ticks);
      expect(scoreOn('taquin3x3')).to.equal(Math.round(result.ticks / 0.06));
    });
  });

  describe('are read', () => {
    const placesOf = ({ entries }) =>
      entries.map(({ place, isPlayer }) => place + (isPlayer ? '*' : '')).join(' ');

    it('as the top and the player’s neighbours, each once', async () => {
      await open({ boards: { mazeClassic: [...crowd(40), mine(705)] } });
      expect(placesOf(await read())).to.equal('1 2 3 4 5 6 7 8 9 10 29 30 31* 32 33');
      await send(925);
      const standings = await read();
      expect(placesOf(standings)).to.equal('1 2 3 4 5 6 7 8 9* 10 11');
      expect(standings.entries[8]).to.include({ name: 'Vera P.', score: 925 });
    });

    it('by a guest too, and afresh once they have signed in', async () => {
      await open({ signedIn: false, boards: { mazeClassic: [{ id: 'hidden', score: 9 }, mine(5)] } });
      expect(await read()).to.nested.include({ isGuest: true, 'entries[0].name': '' });
      await mock.press(boards.signIn);
      expect(placesOf(await read())).to.equal('1 2*');
    });

    it('as missing where the console lacks one, with a warning that names it', async () => {
      await open({ boards: { mazeClassic: null } });
      for (const score of [1, 2]) await send(score);
      expect([await read(), await read()]).to.eql(['missing', 'missing']);
      expect(mock.boardCalls).to.eql(['getPlayerEntry mazeClassic', 'getEntries mazeClassic']);
      expect(warnings.calls[0].arguments[0]).to.contain('mazeClassic');
    });

    for (const getEntries of ['rejects', 'hangs'])
      it(`as failed, or as they last were, where the call ${getEntries}`, async () => {
        await open({ boardTrouble: { getEntries }, boards: { mazeClassic: crowd(2) } });
        const readPatiently = () => after(8500, boards.read(maze, 'classic'));
        expect(await readPatiently()).to.equal('failed');
        mock.boardTrouble = {};
        const good = await read();
        expect(good).to.include({ isOld: false });
        mock.boardTrouble = { getEntries };
        await pass(6 * MINUTE, MINUTE);
        expect(await readPatiently()).to.eql({ ...good, isOld: true });
      });

    it('in every mode, twice over, within one allowance', async () => {
      await open();
      for (const { game, mode } of [...MODES, ...MODES])
        expect(await after(1000, boards.read(game, mode))).to.include({ isOld: false });
      expect(callsOf('getEntries')).to.have.length(MODES.length);
    });

    it('as busy once the allowance is spent, and again five minutes later', async () => {
      await open({ boardTrouble: { getEntries: 'rejects' } });
      for (let count = 0; count < 20; count++) await read();
      mock.boardTrouble = {};
      expect(await read()).to.equal('busy');
      await pass(5.5 * MINUTE, MINUTE);
      expect(await read()).to.eql({ entries: [], isGuest: false, isOld: false });
    });
  });

  it('stay within every limit and lose no best, whatever the player and the network do', () => {
    const step = fc.record({
      board: fc.constantFrom(...MODES.filter(({ game }) => game !== taquin && game !== trigame)),
      score: fc.nat(1000),
      wait: fc.constantFrom(0, 0, 300, 1200, 9000),
      failing: fc.constantFrom('getEntries', 'getPlayerEntry', 'setScore', 'none', 'none'),
    });
    const property = fc.asyncProperty(fc.array(step, { minLength: 150, maxLength: 200 }), async (steps) => {
      await open();
      const bests = new Map();
      for (const { board, score, wait, failing } of steps) {
        const before = scoreOn(board.name) ?? 0;
        mock.boardTrouble = { [failing]: 'rejects' };
        bests.set(board, Math.max(score, bests.get(board) ?? 0));
        void boards.send(board.game, board.mode, points(score));
        void boards.read(board.game, board.mode);
        await pass(wait, 1200);
        expect(scoreOn(board.name) ?? 0).to.be.at.least(before);
      }
      mock.boardTrouble = {};
      await pass(10 * MINUTE, 2000);
      for (const [{ game, mode, name }, best] of bests) {
        await after(1200, boards.send(game, mode, points(best)));
        expect(scoreOn(name)).to.equal(best);
      }
      expect(mock.faults).to.eql([]);
    });
    return fc.assert(property, { seed: 1, numRuns: 10, endOnFailure: true });
  });
});
