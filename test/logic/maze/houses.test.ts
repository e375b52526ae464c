import { expect } from 'chai';
import { mazeFromParameter } from '../../../src/logic/maze/parseMaze';
import { alone, open, put, run } from './play';

const WIDE = 'BBBBBBBBBBBB-BCCCCCCCCCCB-BCBBB..BBBCB-BCB..G...BCB-BCBBBBBBBBCB-BCCCCPCCCCCB-BBBBBBBBBBBB';
const ring = (...rows) =>
  ['BBBBBBBBBBB', 'BCCCCCCCCCB', ...rows.map((row) => `BC${row}CB`), 'BCCCCPCCCCB', 'BBBBBBBBBBB'].join('-');

/** Each with the number of its cells, doors included. */
const HOUSES = {
  'a wide door': [WIDE, 8],
  'a wide door and no mark': [WIDE.replace('G', '.'), 8],
  'a wide door, marked in an alcove': [ring('BBBB..B', 'BG....B', 'BBBBBBB'), 7],
  'a wide door, marked in the doorway': [ring('BB.G.BB', 'B.....B', 'BBBBBBB'), 8],
  'doors above and below': [ring('BBB.BBB', 'B..G..B', 'B.....B', 'BBB.BBB'), 12],
  'two doors in one wall': [ring('BB.B.BB', 'B..G..B', 'BBBBBBB'), 7],
  'a door on each side': [ring('BBBBBBB', 'B.....B', '...G...', 'B.....B', 'BBBBBBB'), 17],
};

describe('a house', () => {
  for (const [kind, [maze, size]] of Object.entries(HOUSES)) {
    it(`with ${kind} keeps waiting ghosts in, lets them out, and takes their eyes back`, () => {
      const game = open('custom', { maze });
      const { state } = game;
      expect(game.maze.house.room).to.have.length(size);
      state.ghosts.shift();
      game.play('left');
      state.hero.facing = state.hero.wanted = 'down';
      const seen = (ghost, ticks, look) =>
        Array.from({ length: ticks }, () => {
          state.ghosts = [ghost];
          // Out of the ghost's way, so that no life ends.
          Object.assign(state, { phase: 'playing', freezeLeft: 0 });
          game.tick();
          return look();
        });
      for (const ghost of [...state.ghosts]) {
        const isIndoors = () => game.maze.isIndoors(ghost.cell);
        state.coinsEaten = 0;
        expect(seen(ghost, 300, isIndoors)).not.to.include(false);
        state.coinsEaten = 20;
        expect(seen(ghost, 150, isIndoors)).to.include(false);
        expect(seen(ghost, 300, isIndoors)).not.to.include(true);
        ghost.state = 'eaten';
        expect(seen(ghost, 300, () => ghost.state)).to.include('chase');
      }
    });
  }

  it('is closed to the hero at every door', () => {
    const game = alone(WIDE.split('-'));
    for (const x of [5, 6]) expect(game.maze.leadsOn(12 + x, 'down')).to.equal(false);
  });

  it('lets out a hero whom a save of release 1 left inside it', () => {
    const game = alone(WIDE.split('-'));
    game.play('left');
    put(game, game.state.hero, 5, 3, 'up');
    run(game, 30);
    expect(game.hero).to.include({ x: 5, y: 1 });
  });

  for (const [kind, maze] of Object.entries({
    'a corridor': ring('BBBBBBB', '...G...', 'BBBBBBB'),
    'a corridor that bends': ring('B.BBB.B', 'B..G..B', 'BBBBBBB'),
    'a dead end off a corridor': ring('BBBBBBB', 'BBB.BBB', 'BBB.BBB', '...G...', 'BBBBBBB'),
    'a square with an open corner': ring('BB..BBB', 'B..G..B', 'B......', 'BBBBBB.'),
    'a room with a coin': ring('BB..BBB', 'B..G.CB', 'BBBBBBB'),
    'the only way to some coins': 'BBBBBBB-BCCPCCB-BBB.BBB-BB.G.BB-BBB.BBB-BCCCCCB-BBBBBBB',
  })) {
    it(`is not ${kind}`, () => expect(mazeFromParameter(maze).house.room).to.eql([]));
  }
});
