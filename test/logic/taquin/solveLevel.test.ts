import { expect } from 'chai';
import { Random } from '../../../src/logic/core/Random';
import { ALL_LEVELS } from '../../../src/logic/journey/levels';
import { beamSearch } from '../../../src/logic/taquin/beamSearch';
import { openingOf, routeOf } from '../../../src/logic/taquin/level';
import { Plan } from '../../../src/logic/taquin/Plan';
import { Puzzle } from '../../../src/logic/taquin/Puzzle';
import { solveLevel } from '../../../src/logic/taquin/solveLevel';
import { solve } from '../../../src/logic/taquin/solver';
import { wandered } from '../../../tools/levels/taquin/candidates';
import { gameOf } from '../../../tools/levels/taquin/players';
import { levelAt } from './kit';

function strayed(number, moves, seed = 'a') {
  const level = levelAt(number);
  const game = gameOf(level);
  game.state.tiles = wandered(openingOf(level), moves, Random.stream(seed, String(number)));
  return { level, game };
}

describe('a hint in a Taquin level', () => {
  it('is the best move all along the level’s solution', () => {
    for (const level of ALL_LEVELS.map(levelAt)) {
      const game = gameOf(level);
      for (const cell of routeOf(level)) {
        const rest = solveLevel(level, game.state.tiles);
        expect([rest[0], rest.length]).to.eql([game.state.tiles[cell], level.par - game.score]);
        game.play(rest[0]);
      }
    }
  }).timeout(20_000);

  it('leads to a win, hint after hint, from far off the solution of every level', () => {
    for (const number of ALL_LEVELS) {
      const { level, game } = strayed(number, 301);
      if (game.awaitsShuffle) continue;
      const solution = solveLevel(level, game.state.tiles);
      const plan = new Plan(game.state.tiles, solution);
      for (let hints = 0; hints < solution.length && !game.outcome; hints++)
        expect(game.play(plan.nextTile(game.state.tiles))).to.have.length(1);
      expect(game.outcome, number).to.equal('won');
    }
  }).timeout(20_000);

  it('after a slip, costs no more than taking it back', () => {
    for (const number of [16, 24, 32, 38, 40]) {
      const { level, game } = strayed(number, 3);
      expect(solveLevel(level, game.state.tiles).length).to.be.at.most(level.par + 3);
    }
  });

  it('is the shortest way on a small board', () => {
    for (const seed of ['a', 'b', 'c', 'd']) {
      const { level, game } = strayed(4, 41, seed);
      expect(solveLevel(level, game.state.tiles)).to.have.length(solve(game.state.tiles, 3).length);
    }
  });

  it('finds a way past a pin that defeats the beam', () => {
    const { level, game } = strayed(36, 1001);
    const puzzle = new Puzzle(openingOf(level));
    expect(beamSearch(puzzle, puzzle.boardOf(game.state.tiles))).to.equal(undefined);
    for (const tile of solveLevel(level, game.state.tiles)) game.play(tile);
    expect(game.outcome).to.equal('won');
  });

  it('gives up on a position that no play could reach', () => {
    const level = levelAt(34);
    const [first, second, ...others] = openingOf(level).tiles;
    expect(solveLevel(level, [second, first, ...others])).to.equal(undefined);
  });
});
