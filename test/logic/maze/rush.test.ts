import { expect } from 'chai';
import * as v from 'valibot';
import { Random } from '../../../src/logic/core/Random';
import { definition } from '../../../src/logic/maze/definition';
import { Grid } from '../../../src/logic/maze/Grid';
import { bareMaze, CROSSINGS, growHalf, sideOf, SIDES, trailEnds } from '../../../src/logic/maze/rush/halves';
import { Rush } from '../../../src/logic/maze/rush/Rush';
import { playRush, SKILLS } from '../../../tools/bench/rushPlayers';

const deal = (seed = 'a') => definition.open(definition.deal({ mode: 'rush', seed, parameters: {} }, {}));
const pass = (game, ticks) => Array.from({ length: ticks }, () => game.tick()).flat();
const place = (figure, cell, facing) => Object.assign(figure, { cell, facing, wanted: facing, progress: 0 });
const cellAt = (x, y) => y * 15 + x;
const half = (cells, side) => [...cells].filter((_, cell) => sideOf(cell) === side).join('');

/** Started, with the hero at rest against the house and nobody after him. */
function atRest(heat = 0) {
  const game = deal();
  game.state.ghosts.shift();
  game.state.rush.streak.heat = heat;
  game.play('up');
  return game;
}

describe('Rush', () => {
  it('waits with three minutes on the clock until any direction starts it', () => {
    const game = deal();
    pass(game, 99);
    expect(game).to.be.instanceOf(Rush).and.include({ secondsLeft: 180, clockRuns: false });
    const resting = atRest();
    pass(resting, 180 * 60 - 1);
    expect(resting).to.include({ secondsLeft: 1, phase: 'playing' });
    pass(resting, 61);
    expect(resting.outcome).to.equal('won');
  });

  it('lays one unbroken trail between any two crossings, in a half with no dead end', () => {
    for (let seed = 0; seed < 240; seed++) {
      const random = Random.stream(String(seed), 'test');
      const [from, to] = random.shuffled(CROSSINGS);
      const cells = SIDES.reduce(
        (all, side) => growHalf(all, { side, from, to, hasToken: true, keptOpen: [] }, random),
        bareMaze(),
      );
      const grid = new Grid(cells.match(/.{15}/g));
      const open = grid.cellsWith(' ', 'C', 'T', 'P', 'G');
      expect(grid.stepsFrom(cellAt(7, 11)).size).to.equal(open.length);
      expect(open.filter((cell) => grid.ways(cell).length < 2)).to.eql([cellAt(7, 9)]);
      expect(trailEnds(cells, 'left')).to.have.members([from, to]);
      const trail = grid.stepsFrom(cellAt(6, from), grid.cellsWith(' ', 'P'));
      const coins = half(cells, 'left').match(/[CT]/g).length;
      expect(trail.get(cellAt(6, to)) + 1)
        .to.equal(coins)
        .and.be.within(21, 29);
    }
  });

  it('multiplies by one more for each 15 coins, and drains after a second without one', () => {
    const game = atRest(14);
    game.play('left');
    const paid = pass(game, 30).map(({ points }) => points);
    expect(paid.slice(0, 2)).to.eql([1, 2]);

    const resting = atRest(45);
    pass(resting, 60);
    expect(resting.multiplier.value).to.equal(4);
    pass(resting, 150);
    expect(resting.multiplier.value).to.equal(2);
  });

  it('pays 10, 20, 40 and 80 for chasers on one token, times the multiplier', () => {
    for (const [heat, times] of [
      [0, 1],
      [30, 3],
    ]) {
      const game = deal();
      game.play('up');
      game.state.rush.streak.heat = heat;
      game.state.frightLeft = 99;
      for (const ghost of game.state.ghosts) place(ghost, game.state.hero.cell, 'left').state = 'frightened';
      expect(game.tick().map(({ points }) => points / times)).to.eql([10, 20, 40, 80]);
    }
  });

  it('lets the chasers out by halves cleared, however many coins are eaten', () => {
    const outAfter = (halves) => {
      const game = atRest();
      Object.assign(game.state, { coinsEaten: 99, level: halves + 1 });
      pass(game, 110);
      return game.state.ghosts.filter(({ cell }) => !game.maze.isIndoors(cell)).map(({ name }) => name);
    };
    expect([1, 2, 6, 12].map(outAfter)).to.eql([
      [],
      ['pinky'],
      ['pinky', 'inky'],
      ['pinky', 'inky', 'clyde'],
    ]);
  });

  it('a catch costs ten seconds and the multiplier, and no life', () => {
    const game = atRest(100);
    place(game.state.ghosts[0], game.state.hero.cell, 'left');
    pass(game, 200);
    expect(game).to.include({ secondsLeft: 170, phase: 'ready' });
    expect([game.multiplier.value, game.state.lives]).to.eql([1, 3]);
  });

  it('a catch in the last ten seconds is a loss', () => {
    const game = atRest();
    game.state.rush.clock.left = 500;
    place(game.state.ghosts[0], game.state.hero.cell, 'left');
    pass(game, 61);
    expect(game.outcome).to.equal('lost');
  });

  it('a cleared half grows back only once the hero has left it, and sweeps its chasers home', () => {
    const game = deal();
    const { state, maze } = game;
    state.cells = state.cells.replace(/[CT]/g, (mark, cell) => (sideOf(cell) === 'left' ? ' ' : mark));
    place(state.hero, cellAt(5, 11), 'right');
    place(state.ghosts[0], cellAt(1, 1), 'right');
    game.play('right');
    pass(game, 14);
    expect(game.maze).to.equal(maze);
    pass(game, 3);
    expect(half(game.maze.cells, 'left')).not.to.equal(half(maze.cells, 'left'));
    expect(half(game.maze.cells, 'right')).to.equal(half(maze.cells, 'right'));
    expect([game.halvesCleared, game.isClear('left'), state.ghosts[0].state]).to.eql([1, false, 'eaten']);
    expect(game.pace.hero).to.be.above(deal().pace.hero);
  });

  it('never walls anyone in, and can be saved at each regrowth; and skill pays', () => {
    let regrowths = 0;
    const scores = ['never late', 'ignores the chasers', 'random keys'].map((skill) => {
      let maze;
      const watch = (game) => {
        if (maze === (maze = game.maze)) return;
        regrowths++;
        // The schema checks that everyone is on the floor, and each chaser heading for it.
        const saved = v.parse(definition.state, JSON.parse(JSON.stringify(game.state)));
        expect(definition.open(saved).board).to.eql(game.board);
      };
      return playRush('a', SKILLS[skill], watch).game.score;
    });
    expect(regrowths).to.be.above(25);
    expect(scores[0]).to.be.above(2 * scores[1]);
    expect(scores[1]).to.be.above(2 * scores[2]);
  });

  it('a save is refused if its mode and its clock do not go together', () => {
    const { state } = deal();
    expect(v.is(definition.state, state)).to.equal(true);
    expect(v.is(definition.state, { ...state, rush: undefined })).to.equal(false);
    expect(v.is(definition.state, { ...state, mode: 'classic' })).to.equal(false);
  });
});
