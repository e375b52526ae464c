import { expect } from 'chai';
import { OPPOSITE } from '../../../src/logic/geometry/direction';
import { duel, only, open, put, run, runUntil, xy } from './play';

describe('Coin Chase 5: tokens', () => {
  function frightened(...names) {
    const game = only(open(), ...names);
    game.play('left');
    eatToken(game, 1, 20);
    return game;
  }
  function eatToken(game, x, y) {
    put(game, game.state.hero, x, y, 'down');
    runUntil(game, 'token', 1);
  }
  const states = (game) => game.ghosts.map(({ state }) => state);

  it('fright lasts 7.5 s and blinks for the last two', () => {
    const game = frightened('clyde');
    run(game, 329);
    expect(game.fright.blinking).to.equal(false);
    run(game, 1);
    expect(game.fright.blinking).to.equal(true);
    run(game, 119);
    expect(states(game)).to.eql(['frightened']);
    run(game, 1);
    expect(states(game)).to.eql(['chase']);
    expect(game.fright).to.eql({ ticksLeft: 0, blinking: false });
  });

  it('a second token with 1 s left gives a full 7.5 s again, and eyes stay eyes', () => {
    const game = frightened('inky', 'clyde');
    run(game, 390);
    put(game, game.state.ghosts[0], 1, 1, 'right');
    game.state.ghosts[0].state = 'eaten';
    eatToken(game, 17, 20);
    expect(states(game)).to.eql(['eaten', 'frightened']);
    run(game, 449);
    expect(states(game)[1]).to.equal('frightened');
    run(game, 1);
    expect(states(game)[1]).to.equal('chase');
  });

  it('an eaten ghost is 10 points; its harmless eyes run home by the shortest way and revive', () => {
    for (const facing of ['left', 'right']) {
      const game = frightened('blinky');
      put(game, game.state.hero, 5, 9, 'up');
      put(game, game.state.ghosts[0], 5, 9, facing);
      expect(run(game, 1)).to.eql([
        { type: 'ghostEaten', ghost: 'blinky', cell: { x: 5, y: 9 }, points: 10 },
      ]);
      // Home is eight cells from there, and the ghost has gone one tick towards it or away.
      expect(run(game, facing === 'right' ? 70 : 72)).to.eql([]);
      expect(states(game)).to.eql(['eaten']);
      run(game, 1);
      expect(game.ghosts[0]).to.include({ x: 9, y: 9, state: 'chase' });
    }
  });

  it('in a maze without a house, eyes do not revive on top of the hero', () => {
    const game = duel(['BBBBBBBB', 'BGTPCCCB', 'BBBBBBBB']);
    game.play('left');
    runUntil(game, 'ghostEaten');
    expect(run(game, 300)).to.eql([]);
  });

  it('fright does not survive a death to a revived ghost', () => {
    const game = frightened('blinky', 'pinky', 'inky', 'clyde');
    put(game, game.state.ghosts[0], 2, 20, 'left');
    game.state.ghosts[0].state = 'chase';
    runUntil(game, 'death', 9);
    run(game, 60);
    expect(states(game)).to.eql(Array(4).fill('chase'));
    expect(game.fright.ticksLeft).to.equal(0);
  });
});

describe('Coin Chase 6: how ghosts move', () => {
  const CROSS = ['BBBBBBB', 'BPCCCCB', 'BCBCBCB', 'BCCGCCB', 'BCBCBCB', 'BCCCCCB', 'BBBBBBB'];

  /** The way that Blinky takes at the middle crossing. */
  function turnAtCrossing(from, facing, hero, state = 'chase', seed = 'test') {
    const game = duel(CROSS, seed);
    game.state.phase = 'playing';
    put(game, game.state.hero, ...hero, hero[1] === 1 ? 'up' : 'down');
    put(game, game.state.ghosts[0], ...from, facing);
    game.state.ghosts[0].state = state;
    run(game, 9);
    return game.ghosts[0].facing;
  }

  it('a ghost steps to the neighbour nearest its target; ties go up, left, down, right', () => {
    expect(turnAtCrossing([3, 4], 'up', [5, 5])).to.equal('right');
    expect(turnAtCrossing([3, 4], 'up', [1, 1])).to.equal('up');
    expect(turnAtCrossing([3, 2], 'down', [1, 5])).to.equal('left');
    expect(turnAtCrossing([3, 2], 'down', [5, 5])).to.equal('down');
  });

  it('frightened ghosts move at random', () => {
    const turns = [...'abcdefghijklmnop'].map((seed) =>
      turnAtCrossing([3, 4], 'up', [1, 1], 'frightened', seed),
    );
    expect([...new Set(turns)]).to.have.members(['up', 'left', 'right']);
  });

  it('a ghost never turns back while its state stays the same', () => {
    for (const coinsEaten of [0, 20]) {
      const game = open();
      game.state.coinsEaten = coinsEaten;
      for (let tick = 0; tick < 2000; tick++) {
        game.state.lives = 3;
        game.play('left');
        const before = game.ghosts;
        game.tick();
        if (game.phase !== 'playing') continue;
        game.ghosts.forEach(({ facing }, index) =>
          expect(facing).not.to.equal(OPPOSITE[before[index].facing]),
        );
      }
    }
  });

  it('a ghost turns back when frightened, and in a dead end', () => {
    const game = duel(['BBBBBBBBBB', 'BGCCCCCPTB', 'BBBBBBBBBB']);
    game.play('right');
    runUntil(game, 'token');
    expect(game.ghosts[0].facing).to.equal('left');
    run(game, 9);
    expect(game.ghosts[0].facing).to.equal('right');
  });
});

describe('Coin Chase 7: the four ghosts', () => {
  function targetOf(name, facing, ghostColumn = 2) {
    const game = only(open(), name);
    game.state.coinsEaten = 20;
    put(game, game.state.hero, 12, 20, facing);
    put(game, game.state.ghosts[0], ghostColumn - 1, 20, 'right');
    const { target } = game.ghostPlans[0];
    return target && xy(target).join();
  }

  it('Blinky targets the hero’s cell', () => {
    expect(targetOf('blinky', 'left')).to.equal('12,20');
  });

  it('Pinky targets four cells ahead; when the hero faces up, four up and four left', () => {
    const targets = ['left', 'right', 'down', 'up'].map((facing) => targetOf('pinky', facing));
    expect(targets).to.eql(['8,20', '16,20', '12,24', '8,16']);
  });

  it('Inky targets the hero’s cell, but moves at random when nearer than 8 cells', () => {
    expect([4, 5].map((column) => targetOf('inky', 'left', column))).to.eql(['12,20', undefined]);
  });

  it('Clyde always moves at random', () => {
    expect([2, 10].map((column) => targetOf('clyde', 'left', column))).to.eql([undefined, undefined]);
  });

  it('ghosts that wait in the house never walk through each other', () => {
    const game = only(open(), 'pinky', 'inky', 'clyde');
    game.play('left');
    game.state.hero.facing = game.state.hero.wanted = 'down';
    for (let tick = 0; tick < 300; tick++) {
      game.tick();
      const gaps = game.ghosts.flatMap((one, index, all) =>
        all.slice(0, index).map(({ x, y }) => Math.hypot(one.x - x, one.y - y)),
      );
      expect(Math.min(...gaps)).to.be.above(0.7);
    }
  });

  for (const [name, coins] of Object.entries({ blinky: 0, pinky: 10, inky: 15, clyde: 20 })) {
    it(`${name} loiters round the house until ${coins} coins are eaten`, () => {
      const game = only(open(), name);
      const visited = (ticks) =>
        Array.from({ length: ticks }, () => (game.tick(), game.state.ghosts[0].cell));
      game.play('left');
      game.state.hero.facing = game.state.hero.wanted = 'down';
      if (coins > 0) {
        game.state.coinsEaten = coins - 1;
        const cells = [...new Set(visited(300))];
        expect(game.maze.house.room).to.include.members(cells);
        expect(cells.length).to.be.above(3);
      }
      game.state.coinsEaten = coins;
      expect(game.maze.house.room).not.to.include(visited(72).at(-1));
    });
  }
});
