import { expect } from 'chai';
import { Problem } from '../../../src/logic/core/Problem';
import { Random } from '../../../src/logic/core/Random';
import { farthestInLine, Plan } from '../../../src/logic/taquin/Plan';
import { quickSolve, solve, solveInSlices } from '../../../src/logic/taquin/solver';
import { solvesOptimally } from '../../../src/logic/taquin/tiles';
import { Taquin } from '../../../src/logic/taquin/Taquin';
import {
  isSolvable,
  neighbourTable,
  shuffledByMoves,
  shuffledFully,
  SIDES,
  slide,
  solvedTiles,
} from '../../../src/logic/taquin/tiles';
import { manhattanIdaStar } from '../../../tools/bench/taquinBaseline';

const SIZES = SIDES.flatMap((columns) => SIDES.map((rows) => [columns, rows]));
const open = (tiles, columns) =>
  new Taquin({ columns, tiles: [...tiles], start: tiles, moves: 0, rowSlides: false });

function wins(tiles, columns, solution) {
  const game = open(tiles, columns);
  return solution.every((tile) => !('refused' in game.play(tile))) && game.outcome === 'won';
}

/** Every position that moves can reach, with its true distance, by breadth-first search. */
function everyPosition(columns, rows) {
  const neighbours = neighbourTable(columns, columns * rows);
  const positions = [{ tiles: solvedTiles(columns * rows), moves: 0 }];
  const seen = new Set([positions[0].tiles.join()]);
  for (const { tiles, moves } of positions) {
    for (const cell of neighbours[tiles.indexOf(0)]) {
      const next = [...tiles];
      slide(next, tiles[cell]);
      if (seen.size < seen.add(next.join()).size) positions.push({ tiles: next, moves: moves + 1 });
    }
  }
  return positions;
}

describe('the Taquin solver', () => {
  it('reproduces the 8-puzzle: 181,440 positions, at most 31 moves, exactly two at 31', () => {
    const positions = everyPosition(3, 3);
    expect(positions).to.have.length(181_440);
    expect(positions.at(-1).moves).to.equal(31);
    const hardest = positions.filter(({ moves }) => moves === 31).map(({ tiles }) => tiles.join(''));
    expect(hardest).to.have.members(['867254301', '647850321']);
    for (const { tiles, moves } of positions.filter(({ moves }, index) => moves >= 30 || index % 100 === 0)) {
      expect(solve(tiles, 3)).to.have.length(moves);
    }
  });

  it('finds the true distance on the smallest boards, where the gap is most often walled in', () => {
    for (const [columns, rows, stride] of [
      [2, 2, 1],
      [3, 2, 1],
      [2, 3, 1],
      [4, 2, 10],
    ]) {
      const sample = everyPosition(columns, rows).filter((_, index) => index % stride === 0);
      expect(sample.filter(({ tiles, moves }) => solve(tiles, columns).length !== moves)).to.eql([]);
    }
  });

  it('calls solvable exactly the positions that moves can reach', () => {
    for (const columns of [2, 3]) {
      for (const { tiles } of everyPosition(columns, 6 / columns)) {
        expect(isSolvable(tiles, columns)).to.equal(true);
        const swapped = tiles.map((tile) => [0, 2, 1][tile] ?? tile);
        expect(isSolvable(swapped, columns)).to.equal(false);
      }
    }
  });

  it('is optimal at every size but 3×5 and larger', () => {
    expect(SIZES.filter(([columns, rows]) => !solvesOptimally(columns, rows)).join(' ')).to.equal(
      '3,5 4,5 5,3 5,4 5,5',
    );
  });

  for (const [columns, rows] of SIZES) {
    const random = () => Random.stream('solver', `${columns}×${rows}`);

    it(`the quick method wins on ${columns}×${rows}, never undoing a move`, () => {
      const deals = random();
      for (let count = 0; count < 8; count++) {
        const tiles = Object.freeze(shuffledFully(columns, rows, deals));
        const solution = quickSolve(tiles, columns);
        expect(wins(tiles, columns, solution), tiles.join()).to.equal(true);
        expect(solution.filter((tile, index) => tile === solution[index + 1])).to.eql([]);
        expect(solution.length).to.be.at.most(10 * tiles.length);
      }
    });

    it(`solve wins on ${columns}×${rows}, and matches a plain search where it is optimal`, () => {
      const deals = random();
      for (let count = 0; count < 10; count++) {
        const tiles = Object.freeze(shuffledByMoves(columns, rows, 36, deals));
        const solution = solve(tiles, columns);
        expect(wins(tiles, columns, solution), tiles.join()).to.equal(true);
        if (solvesOptimally(columns, rows))
          expect(solution).to.have.length(manhattanIdaStar(tiles, columns, Infinity));
      }
      expect(solve(solvedTiles(columns * rows), columns)).to.eql([]);
    });
  }

  it('the quick method takes the short way from a lightly shuffled 5×5', () => {
    const random = Random.stream('solver', 'light');
    for (let count = 0; count < 20; count++) {
      expect(quickSolve(shuffledByMoves(5, 5, 15, random), 5).length).to.be.at.most(15);
    }
  });

  it('a search dropped while its tables are built leaves them to the next', async () => {
    // A copy of the module has no tables yet.
    const fresh = await import('../../../src/logic/taquin/solver.ts?fresh');
    const tiles = shuffledFully(3, 4, Random.stream('solver', 'dropped'));
    const dropped = fresh.solveInSlices(tiles, 3);
    expect([dropped.next().done, dropped.next().done]).to.eql([false, false]);
    dropped.return([]);
    const other = await import('../../../src/logic/taquin/solver.ts?other');
    expect([...fresh.solveInSlices(tiles, 3)].length).to.equal([...other.solveInSlices(tiles, 3)].length - 2);
    expect(fresh.solve(tiles, 3)).to.eql(solve(tiles, 3));
  });

  it('a long search yields, and is not disturbed by another in between', () => {
    const tiles = shuffledFully(4, 4, Random.stream('solver', 'a'));
    const solution = solve(tiles, 4);
    const slices = solveInSlices(tiles, 4);
    let slice = slices.next();
    expect(slice.done).to.equal(false);
    solve(shuffledByMoves(4, 4, 20, Random.stream('solver', 'other')), 4);
    while (!slice.done) slice = slices.next();
    expect(slice.value).to.eql(solution);
  });

  for (const [kind, tiles, columns] of [
    ['boardUnsolvable', [2, 1, 3, 0], 2],
    ['boardSize', [1, 2, 3, 4, 0], 2],
    ['boardSize', [], 0],
    ['boardSize', solvedTiles(36), 6],
    ['boardCell', [1, 2, 2.5, 0], 2],
    ['boardCell', [1, 2, 3, 4], 2],
    ['boardRepeats', [1, 0, 3, 0], 2],
  ]) {
    it(`refuses ${tiles.length} tiles in ${columns} columns as ${kind}`, () => {
      for (const method of [solve, quickSolve]) {
        expect(() => method(tiles, columns))
          .to.throw(Problem)
          .with.property('kind', kind);
      }
    });
  }
});

describe('a Plan', () => {
  it('leads to a win hint by hint, also after the player strays', () => {
    const random = Random.stream('plan', 'player');
    for (const [columns, rows] of SIZES) {
      const game = open(shuffledFully(columns, rows, random), columns);
      const { tiles } = game.state;
      let plan = new Plan(tiles, quickSolve(tiles, columns));
      for (let turn = 0; turn < 400 && !game.outcome; turn++) {
        if (turn === 10) for (let stray = 0; stray < 20; stray++) game.play(random.pick(tiles));
        if (!plan.rest(tiles)) plan = new Plan(tiles, quickSolve(tiles, columns));
        if (!game.outcome) expect(game.play(plan.nextTile(tiles))).to.have.length(1);
      }
      expect(game.outcome).to.equal('won');
    }
  });

  it('knows every position on its way, and none other', () => {
    const plan = new Plan([0, 1, 3, 2], [1, 2]);
    expect(plan.rest([0, 1, 3, 2])).to.eql([1, 2]);
    expect(plan.nextTile([1, 0, 3, 2])).to.equal(2);
    expect(plan.nextTile([3, 1, 0, 2])).to.equal(undefined);
    expect(plan.nextTile([1, 2, 3, 0])).to.equal(undefined);
  });

  it('leads to its later positions, and to no earlier or strange one', () => {
    const plan = new Plan([0, 1, 3, 2], [1, 2]);
    expect(plan.leadsTo([0, 1, 3, 2], [1, 0, 3, 2])).to.equal(true);
    expect(plan.leadsTo([1, 0, 3, 2], [0, 1, 3, 2])).to.equal(false);
    expect(plan.leadsTo([0, 1, 3, 2], [3, 1, 0, 2])).to.equal(false);
    expect(plan.leadsTo([3, 1, 0, 2], [1, 0, 3, 2])).to.equal(false);
  });

  it('has one tap for the first moves that are in line', () => {
    expect(farthestInLine([0, 1, 2, 4, 5, 3], [1, 2, 3])).to.equal(2);
    expect(farthestInLine([0, 1, 2, 4, 5, 3], [1, 5, 3])).to.equal(1);
    expect(farthestInLine([1, 2, 3, 0, 4, 5], [4, 5])).to.equal(5);
    expect(farthestInLine([1, 2, 3, 4, 5, 0], [])).to.equal(undefined);
  });

  it('cuts out a loop instead of going round it for ever', () => {
    expect(new Plan([0, 1, 3, 2], [3, 3, 1, 2]).rest([0, 1, 3, 2])).to.eql([1, 2]);
  });
});
