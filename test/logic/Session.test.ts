import { expect } from 'chai';
import fs from 'node:fs';
import * as v from 'valibot';
import { CoinChase, CoinChaseSchema } from '../../src/logic/maze/CoinChase';
import { DamagedSave, hasBegun, newSave, SaveSchema, Session } from '../../src/logic/Session';
import { Taquin, TaquinSchema } from '../../src/logic/taquin/Taquin';
import { Ticker } from '../../src/logic/Ticker';

const taquin = { schema: TaquinSchema, open: (state) => new Taquin(state), canUndo: () => true };
const deal = { mode: '3x3', seed: 'a', parameters: { board: '1,2,3,0,4,5,7,8,6' } };
const start = (ruleset = taquin) => new Session(ruleset, newSave(deal, Taquin.deal(deal), { given: false }));
const reloaded = (session) =>
  new Session(taquin, v.parse(SaveSchema, JSON.parse(JSON.stringify(session.save))));

describe('Session', () => {
  it('counts time only while the clock runs', () => {
    const session = start();
    session.advance(60);
    expect(hasBegun(session.save)).to.equal(false);
    session.play(4);
    session.advance(30);
    session.play(5);
    session.play(6);
    session.advance(60);
    expect([session.rules.outcome, session.save.ticks]).to.eql(['won', 30]);
  });

  it('a refused move does not begin a game, and leaves nothing to undo', () => {
    const session = start();
    expect(session.play(8)).to.have.property('refused');
    expect([hasBegun(session.save), session.canUndo]).to.eql([false, false]);
  });

  it('undo takes back a move but not its time, marks the game as helped, and survives a reload', () => {
    const played = start();
    played.play(4);
    played.advance(30);
    const session = reloaded(played);
    session.undo();
    expect(session.rules.board).to.eql(start().rules.board);
    expect(session.save).to.include({ ticks: 30, helped: true });
  });

  it('there is no undo after the end, nor in a game that has none', () => {
    const [finished, plain] = [start(), start({ ...taquin, canUndo: undefined })];
    for (const tile of [4, 5, 6]) finished.play(tile);
    plain.play(4);
    for (const session of [finished, plain]) session.undo();
    expect([finished.rules.score, plain.rules.score, finished.save.helped]).to.eql([3, 1, false]);
  });

  it('refuses a save whose state, or whose history, does not fit the game', () => {
    const { save } = start();
    expect(() => new Session(taquin, { ...save, state: { tiles: 'none' } })).to.throw(DamagedSave);
    expect(() => new Session(taquin, { ...save, history: [{}] })).to.throw(DamagedSave);
  });

  it('speed does not follow the display: the same inputs at 30, 60 and 144 Hz give the same state', () => {
    const board = fs.readFileSync('assets/maze/board.txt', 'utf8');
    const maze = { schema: CoinChaseSchema, open: (state) => new CoinChase(state) };
    const keys = [
      [0, 'left'],
      [310, 'up'],
      [777, 'left'],
      [1530, 'down'],
      [2404, 'right'],
      [4000, 'up'],
    ];
    const playAt = (hertz) => {
      const dealt = { mode: 'classic', seed: 'a', parameters: {} };
      const session = new Session(maze, newSave(dealt, CoinChase.deal(dealt, board), { given: false }));
      const ticker = new Ticker(0);
      const frames = Array.from({ length: hertz * 4 }, (_, frame) => [(frame * 1000) / hertz]);
      for (const [time, key] of [...keys, ...frames].sort((a, b) => a[0] - b[0])) {
        session.advance(ticker.take(time));
        if (key) session.play(key);
      }
      return session.save;
    };
    expect(playAt(60).ticks).to.be.above(200);
    expect(playAt(60).state.score).to.equal(10);
    for (const hertz of [30, 144]) expect(playAt(hertz)).to.eql(playAt(60));
  });
});

describe('Ticker', () => {
  it('gives each tick once, even if a frame’s time is earlier than the last key’s', () => {
    const ticker = new Ticker(1000);
    expect([1025, 1010, 1025, 2000].map((time) => ticker.take(time))).to.eql([1, 0, 0, 59]);
    ticker.take(2025);
    expect(ticker.fraction).to.be.closeTo(0.5, 1e-9);
  });
});
