import { expect } from 'chai';
import { alone, BOARD, duel, flaws, mirrored, only, open, put, run, runUntil, xy } from './play';

const CORRIDOR = ['BBBBBBBBBBBB', 'BGCCCCPCCCCB', 'BBBBBBBBBBBB'];
const JUNCTION = ['BBBBBBBBB', 'BGCBCBBBB', 'BBCBCBBBB', 'BBCCCCPCB', 'BBBBBBBBB'];

describe('Coin Chase 1: the maze', () => {
  const rows = BOARD.trimEnd().split('\n');

  it('is 19×22 and symmetric, with exactly 150 coins', () => {
    expect(rows.map((row) => row.length)).to.eql(Array(22).fill(19));
    expect(mirrored(rows)).to.eql(rows);
    expect(BOARD.match(/C/g)).to.have.length(150);
  });

  it('has four tokens in the corners, a ghost house, a side tunnel and no dead ends', () => {
    const { maze } = open();
    expect(maze.cellsWith('T').map((cell) => xy(maze.point(cell)).join())).to.eql([
      '1,1',
      '17,1',
      '1,20',
      '17,20',
    ]);
    expect(maze.house.room).to.have.length(7);
    expect(maze.neighbours(9 * 19)).to.include(9 * 19 + 18);
    expect(flaws(rows)).to.eql([]);
  });

  it('shows as the rows of board.txt, with P and 1 to 4', () => {
    const { board } = open();
    expect(board.slice(7, 11).map((row) => row.slice(6, 13))).to.eql([
      '   1   ',
      ' BB BB ',
      ' B32 B ',
      ' B 4 B ',
    ]);
    expect(board.map((row) => row.replace(/\d/g, ' '))).to.eql(rows.map((row) => row.replace('G', ' ')));
  });
});

describe('Coin Chase 2: steering', () => {
  it('play starts on Left or Right, and until then nothing moves', () => {
    for (const key of ['left', 'right']) {
      const game = open();
      expect(game.play('up')).to.eql({ refused: 'notStarted' });
      run(game, 60);
      expect(game.state).to.eql(open().state);
      expect(game.clockRuns).to.equal(false);
      game.play(key);
      expect(game.clockRuns).to.equal(true);
      run(game, 9);
      expect(xy(game.hero)).to.eql([key === 'left' ? 8 : 10, 16]);
    }
  });

  it('a blocked direction is remembered: Up two cells before a junction turns there', () => {
    const game = alone(JUNCTION);
    game.play('left');
    game.play('up');
    run(game, 18);
    expect(xy(game.hero)).to.eql([4, 3]);
    run(game, 9);
    expect(xy(game.hero)).to.eql([4, 2]);
  });

  it('a turn up to 50 ms late is still made, and a later one waits for the next corner', () => {
    for (const [late, column] of [
      [3, 4],
      [4, 2],
    ]) {
      const game = alone(JUNCTION);
      game.play('left');
      run(game, 18 + late);
      game.play('up');
      run(game, 60);
      expect(xy(game.hero)).to.eql([column, 1]);
    }
  });

  it('reversal is immediate and does not move the hero', () => {
    const game = alone(CORRIDOR);
    game.play('left');
    run(game, 4);
    const { x } = game.hero;
    game.play('right');
    expect(game.hero).to.include({ x, facing: 'right' });
    run(game, 4);
    expect(game.hero.x).to.equal(6);
  });

  it('the hero stops at a wall, and at the door of the house', () => {
    const game = only(open());
    game.play('left');
    run(game, 60);
    expect(game.hero).to.include({ x: 6, y: 16, moving: false });
    put(game, game.state.hero, 9, 7, 'down');
    run(game, 20);
    expect(xy(game.hero)).to.eql([9, 7]);
  });

  it('the tunnel leads to the other side', () => {
    const game = only(open());
    put(game, game.state.hero, 0, 9, 'left');
    game.play('left');
    run(game, 4);
    expect(game.hero.x).to.be.closeTo(-4 / 9, 1e-9);
    run(game, 1);
    expect(game.hero.x).to.be.closeTo(19 - 5 / 9, 1e-9);
  });
});

describe('Coin Chase 3: speed and points', () => {
  it('everyone moves one cell per 150 ms, a ninth of it each tick', () => {
    for (const state of ['chase', 'frightened', 'eaten']) {
      const game = duel(CORRIDOR);
      put(game, game.state.ghosts[0], 2, 1, 'right');
      game.state.ghosts[0].state = state;
      game.play('right');
      for (let tick = 1; tick <= 18; tick++) {
        game.tick();
        expect(game.hero.x).to.be.closeTo(6 + tick / 9, 1e-9);
        expect(game.ghosts[0].x).to.be.closeTo(2 + tick / 9, 1e-9);
      }
    }
  });

  it('a coin is 1 point and a token none', () => {
    const game = alone(['BBBBBBB', 'BCGPCTB', 'BBBBBBB']);
    game.play('right');
    expect(run(game, 30)).to.eql([
      { type: 'coin', cell: { x: 4, y: 1 }, points: 1 },
      { type: 'token', cell: { x: 5, y: 1 }, points: 0 },
    ]);
    expect(game.score).to.equal(1);
    expect(game.board[1]).to.equal('BC   PB');
  });

  it('all 150 coins win, after a second of freeze', () => {
    const game = only(open());
    game.play('left');
    for (const cell of game.maze.cellsWith('C')) {
      expect(game.phase).to.equal('playing');
      put(game, game.state.hero, ...xy(game.maze.point(cell)), 'up');
      game.tick();
    }
    expect(game).to.include({ score: 150, phase: 'cleared', outcome: undefined });
    run(game, 60);
    expect(game.outcome).to.equal('won');
  });
});

describe('Coin Chase 4: lives', () => {
  it('a touch freezes everyone, costs a life and puts everyone back; coins stay eaten', () => {
    const game = duel(CORRIDOR);
    game.play('left');
    expect(runUntil(game, 'death')).to.include({ ghost: 'blinky' });
    const places = () => [game.hero, ...game.ghosts].map(xy);
    const where = places();
    run(game, 30);
    expect(places()).to.eql(where);
    expect(game).to.include({ phase: 'dying', phaseProgress: 0.5 });
    expect(game.play('right')).to.eql({ refused: 'frozen' });
    run(game, 30);
    expect(game).to.include({ phase: 'ready', clockRuns: false });
    expect(game.state.lives).to.equal(2);
    expect(game.board[1]).to.equal('B1CC  PCCCCB');
  });

  it('the third touch loses', () => {
    const game = duel(CORRIDOR);
    const outcomes = [1, 2, 3].map(() => {
      game.play('left');
      run(game, 200);
      return game.outcome;
    });
    expect(outcomes).to.eql([undefined, undefined, 'lost']);
  });

  for (const gap of [1, 2, 3]) {
    it(`head-on from ${gap} cells, even in the tunnel, is one life lost, or +10 if frightened`, () => {
      for (const [x, speed] of [
        [5, 100],
        [0, 100],
        [5, 150],
        [0, 25],
      ]) {
        for (const state of ['chase', 'frightened']) {
          const game = duel(['BBBBBBBBBBBB', '     P   GC ', 'BBBBBBBBBBBB']);
          game.state.speed = speed;
          game.state.cells = game.state.cells.replace('C', ' ');
          put(game, game.state.hero, x, 1, 'left');
          put(game, game.state.ghosts[0], (x - gap + 12) % 12, 1, 'right');
          game.state.ghosts[0].state = state;
          game.play('left');
          run(game, (gap * 900) / speed);
          expect([game.state.lives, game.score]).to.eql(state === 'chase' ? [2, 0] : [3, 10]);
        }
      }
    });
  }

  it('a touch happens when the two visibly meet', () => {
    const game = duel(CORRIDOR);
    game.play('left');
    runUntil(game, 'death');
    expect(game.hero.x - game.ghosts[0].x).to.be.within(0.35, 0.6);
  });
});
