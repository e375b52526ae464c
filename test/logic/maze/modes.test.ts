import { expect } from 'chai';
import * as v from 'valibot';
import { DIRECTIONS } from '../../../src/logic/geometry/direction';
import { CoinChaseSchema } from '../../../src/logic/maze/state';
import { arcadeMaze, pace } from '../../../src/logic/maze/levels';
import { Problem } from '../../../src/logic/core/Problem';
import { Random } from '../../../src/logic/core/Random';
import { chooseDirection } from '../../../tools/bench/mazeBot';
import { deal, flaws, mirrored, only, open, put, run, runUntil, xy } from './play';

const SMALL = 'BBBB.BBBB-BTCCCCCCB-BCBBCBBCB-.CCCCCCC.-BCBBCBBCB-BCCCCCCTB-BBBB.BBBB';

function botPlays(game, until) {
  const events = [];
  for (let tick = 0; tick < 20000 && !until(); tick++) {
    if (tick % 3 === 0) game.play(chooseDirection(game));
    events.push(...game.tick());
  }
  return events;
}

describe('Coin Chase arcade', () => {
  it('1,000 seeds give different mazes, all connected, symmetric and free of dead ends', () => {
    const seen = new Set();
    for (let seed = 0; seed < 1000; seed++) {
      const maze = arcadeMaze(String(seed), 1 + (seed % 7));
      expect(flaws(maze.rows), `seed ${seed}`).to.eql([]);
      expect(mirrored(maze.rows)).to.eql(maze.rows);
      expect(maze.house.room).to.have.length(7);
      expect(maze.cellsWith('T')).to.have.length(4);
      expect(maze.rows.filter((row) => row.startsWith(' '))).to.have.length(1);
      seen.add(maze.cells);
    }
    expect(seen.size).to.equal(1000);
  });

  it('a seed always deals the same game', () => {
    const game = open('arcade', {}, 'pinned');
    game.state.coinsEaten = 20;
    game.play('left');
    run(game, 100);
    expect(game.board).to.eql([
      'BBBBBBBBBBBBBBBBBBB',
      'BTCCBBCCCCCCCBBCCTB',
      'BCBCBBCBBBBBCBBCBCB',
      'BCBCCCCCCBCCCCCCBCB',
      'BCBBBBBBCBCBBBBBBCB',
      'BCCCCCCCCBCCCCCCCCB',
      'BCBCBBBBCBCBBBBCBCB',
      'BCBC4C       CCCBCB',
      'BCBBBB2BB BB BBBBCB',
      '   C3C B   B CCC   ',
      'BCBBBB B   B BBBBCB',
      'BCBBBB BBBBB BBBBCB',
      'BCCCBB       BBCCCB',
      'BCBCBBCBBBBBCBBCBCB',
      'BCBCCC1CCBCCCCCCBCB',
      'BCBCBBBBCBCBBBBCBCB',
      'BCCCCCCBP CBCCCCCCB',
      'BCBCBBCBCBCBCBBCBCB',
      'BCBCBBCCCBCCCBBCBCB',
      'BCBCBBCBCBCBCBBCBCB',
      'BTCCCCCBCCCBCCCCCTB',
      'BBBBBBBBBBBBBBBBBBB',
    ]);
  });

  it('a cleared level leads to a new maze that waits for Left or Right', () => {
    const game = only(open('arcade'));
    const first = game.maze;
    const events = botPlays(game, () => game.phase === 'cleared');
    expect(events.at(-1).type).to.equal('levelCleared');
    expect(game.score).to.equal(events.reduce((sum, { points }) => sum + points, 0));
    run(game, 60);
    expect(game).to.include({ phase: 'ready', outcome: undefined, coinsLeft: game.maze.coins });
    expect(game.state).to.include({ level: 2, lives: 3 });
    expect(game.maze.rows).to.eql(arcadeMaze('test', 2).rows).and.not.eql(first.rows);
  });

  it('each level is a little faster, and the ghosts gain', () => {
    const paces = [1, 2, 15, 99].map((level) => Object.values(pace({ ...deal('arcade'), level })).join());
    expect(paces).to.eql(['100,90,450', '103,96,426', '142,174,114', '142,174,114']);
  });

  it('half the coins bring a bonus to the start for ten seconds', () => {
    for (const [wait, points] of [
      [598, [25]],
      [599, []],
    ]) {
      const game = only(open('arcade'));
      game.state.coinsEaten = Math.floor(game.maze.coins / 2) - 1;
      game.play('left');
      expect(xy(runUntil(game, 'bonusShown').cell)).to.eql([9, 16]);
      run(game, wait);
      put(game, game.state.hero, 9, 16, 'left');
      expect(run(game, 1).map((event) => event.points)).to.eql(points);
      expect(game.bonus).to.equal(undefined);
    }
  });
});

describe('Coin Chase practice', () => {
  it('runs at the chosen speed, usually 75%', () => {
    for (const [speed, x] of [
      ['25', 8.5],
      [undefined, 7.5],
      ['150', 6],
    ]) {
      const game = open('practice', { speed });
      game.play('left');
      run(game, 18);
      expect(game.hero.x).to.equal(x);
    }
  });

  it('refuses a speed outside 25 to 150', () => {
    for (const speed of ['24', '151', 'fast'])
      expect(() => deal('practice', { speed })).to.throw(Problem, 'badNumber');
  });

  it('shows the path that a ghost then takes', () => {
    const game = only(open('practice', { speed: '100' }), 'blinky');
    game.play('left');
    put(game, game.state.hero, 9, 16, 'down');
    const [{ target, path }] = game.ghostPlans;
    expect(target).to.eql({ x: 9, y: 16 });
    expect(path).to.have.length(12);
    expect(path.map(() => (run(game, 9), xy(game.ghosts[0])))).to.eql(path.map(xy));
  });
});

describe('Coin Chase in every mode', () => {
  it('custom plays the maze of its parameter, and without one the classic board', () => {
    expect(open('custom', { maze: SMALL }).maze).to.include({ width: 9, height: 7, coins: 25 });
    expect(open('custom').board).to.eql(open().board);
  });

  it('an unknown mode is refused', () => {
    expect(() => deal('turbo')).to.throw(Problem, 'badChoice');
  });

  it('a save that does not fit its maze is refused', () => {
    const state = deal();
    for (const damage of [{ maze: '?' }, { cells: 'C' }, { hero: { ...state.hero, cell: 0 } }])
      expect(v.is(CoinChaseSchema, { ...state, ...damage })).to.equal(false);
  });

  it('the classic game can be won', () => {
    const game = open();
    botPlays(game, () => game.outcome);
    expect(game.outcome).to.equal('won');
  });

  it('nobody ever jumps, at any speed', () => {
    const random = Random.stream('smooth', 'player');
    for (const speed of [25, 77, 100, 150]) {
      const game = open('custom', { maze: SMALL });
      game.state.speed = speed;
      const figures = () => [game.hero, ...game.ghosts];
      const gap = (from, to, size) => Math.min(Math.abs(from - to), size - Math.abs(from - to));
      game.state.lives = 100;
      for (let tick = 0; tick < 5000 && !game.outcome; tick++) {
        const before = figures();
        if (random.below(8) === 0) game.play(random.pick(DIRECTIONS));
        game.tick();
        if (game.phase === 'ready') continue;
        const steps = figures().map(
          ({ x, y }, index) => gap(x, before[index].x, 9) + gap(y, before[index].y, 7),
        );
        expect(Math.max(...steps)).to.be.at.most(speed / 900 + 1e-9);
      }
    }
  });
});
