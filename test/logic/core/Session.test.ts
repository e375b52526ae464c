import { expect } from 'chai';
import * as v from 'valibot';
import { DamagedSave, hasBegun, SaveSchema } from '../../../src/logic/core/Save';
import { Session } from '../../../src/logic/core/Session';
import { Ticker } from '../../../src/logic/core/Ticker';
import { copy, dealt, KITS, resumed } from '../../kits';

const start = () => dealt('taquin', { mode: '3x3', seed: 'a', parameters: { board: '1,2,3,0,4,5,7,8,6' } });
const reloaded = (session, changes = {}) => resumed('taquin', { ...session.save, ...changes });

describe('Session', () => {
  it('counts its ticks only while the clock runs, and elapsed time until the end', () => {
    const session = start();
    session.advance(60);
    expect(hasBegun(session.save)).to.equal(false);
    session.play(4);
    session.advance(30);
    session.play(5);
    session.play(6);
    session.advance(60);
    expect([session.rules.outcome, session.save.ticks, session.save.elapsed]).to.eql(['won', 30, 90]);
  });

  it('logs each move, undo and hint at its time, even where no clock runs', () => {
    const session = dealt('trigame', {
      mode: 'endless',
      seed: 'a',
      parameters: { board: 'TL,.,.,.,.,.,.,.,.' },
    });
    for (const act of [
      () => session.play('left'),
      () => session.play('right'),
      () => session.takeHint(),
      () => session.undo(),
    ]) {
      session.advance(10);
      act();
    }
    expect(session.save.ticks).to.equal(0);
    expect(session.replay.log).to.eql([
      [20, 'right'],
      [30, 'hint'],
      [40, 'undo'],
    ]);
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
    const [finished, plain] = [start(), dealt('maze', { mode: 'classic', seed: 'a' })];
    for (const tile of [4, 5, 6]) finished.play(tile);
    plain.play('left');
    for (const session of [finished, plain]) session.undo();
    expect([finished.rules.score, plain.rules.phase, finished.save.helped]).to.eql([3, 'playing', false]);
  });

  it('refuses a save whose state, or whose history, does not fit the game', () => {
    expect(() => reloaded(start(), { state: { tiles: 'none' } })).to.throw(DamagedSave);
    expect(() => reloaded(start(), { log: undefined, history: [{}] })).to.throw(DamagedSave);
  });

  it('a log that does not lead to the saved state costs the replay and earlier undo, but not the game', () => {
    const played = start();
    played.play(4);
    const { log, deal } = copy(played.save);
    for (const damage of [
      { log: { ...log, moves: [1] } },
      { log: { ...log, moves: [{}] } },
      { deal: { ...deal, parameters: { board: '1' } } },
    ]) {
      const session = reloaded(played, damage);
      expect([session.rules.board, session.replay, session.canUndo]).to.eql([
        played.rules.board,
        undefined,
        false,
      ]);
      session.play(5);
      expect(reloaded(session).canUndo).to.equal(true);
    }
  });

  it('a log that cannot even be read is dropped, and the game kept', () => {
    const save = { ...copy(start().save), log: { moves: [4], entries: '0A!' } };
    const session = resumed('taquin', v.parse(SaveSchema, save));
    expect([session.rules.board, session.replay]).to.eql([start().rules.board, undefined]);
  });

  it('refuses to replay a refused move, an undo of nothing, time that runs back, or time after the end', () => {
    const replay = (log, elapsed) => () =>
      Session.replay(KITS.taquin.definition, {}, { deal: start().save.deal, log, elapsed });
    const win = [
      [1, 4],
      [2, 5],
      [3, 6],
    ];
    expect(replay(win, 3)().rules.outcome).to.equal('won');
    for (const wrong of [
      replay([[0, 8]], 0),
      replay([[0, 'undo']], 0),
      replay(
        [
          [5, 4],
          [4, 5],
        ],
        5,
      ),
      replay(win, 4),
    ])
      expect(wrong).to.throw(DamagedSave);
  });

  it('a hint that is one of the game’s own moves counts as help', () => {
    const session = dealt('spot', { mode: 'classic', seed: 'a' });
    session.play({ type: 'hint' });
    expect(session.save.helped).to.equal(true);
  });

  it('replays a wait of any length at once where the rules have no tick', () => {
    const elapsed = Number.MAX_SAFE_INTEGER;
    const replay = { deal: start().save.deal, log: [[0, 4]], elapsed };
    expect(Session.replay(KITS.taquin.definition, {}, replay).save.ticks).to.equal(elapsed);
  });

  it('speed does not follow the display: the same inputs at 30, 60 and 144 Hz give the same state', () => {
    const keys = [
      [0, 'left'],
      [310, 'up'],
      [777, 'left'],
      [1530, 'down'],
      [2404, 'right'],
      [4000, 'up'],
    ];
    const playAt = (hertz) => {
      const session = dealt('maze', { mode: 'classic', seed: 'a' });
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
