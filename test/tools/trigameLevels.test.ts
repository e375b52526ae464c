import { expect } from 'chai';
import { Random } from '../../src/logic/core/Random';
import { startOf } from '../../src/logic/trigame/puzzle/level';
import { Puzzle } from '../../src/logic/trigame/puzzle/Puzzle';
import { measure } from '../../tools/levels/trigame/measure';
import { propose } from '../../tools/levels/trigame/propose';
import { fewestMoves, puzzle } from '../logic/trigame/puzzle/puzzles';

describe("the tool for TriGame's levels", () => {
  it('measures a board that is small enough to count through', () => {
    // Left and right win. Up and down lead to two more positions, and the wins leave a yellow in six cells.
    expect(measure(puzzle('. . . / TL . BR').state, 10)).to.deep.include({
      par: 1,
      solutions: 2,
      positions: 9,
      dead: 0,
      random: 0.5,
      cycles: 12,
      wins: 1,
    });
  });

  it('tells a rock that is needed from one that is idle', () => {
    expect(measure(puzzle('BR . TL / X . .').state, 1).needs).to.eql(['rocks']);
    expect(measure(puzzle('TL . BR / X . .').state, 1)).to.deep.include({ needs: [], idle: 1 });
  });

  it('has no measures for a board that cannot be won', () => {
    expect(measure(puzzle('BR TL .').state, 1)).to.equal(undefined);
  });

  it('proposes boards that have the par and the piece asked for', () => {
    const wish = { side: 3, cells: ['T', 'T', '@', 'X'], queue: 0, par: { least: 4, most: 6 }, wins: 1 };
    const candidates = propose(wish, 200, Random.stream('test', 'boards'));
    expect(candidates).to.not.eql([]);
    for (const { rows, measures } of candidates) {
      expect(fewestMoves(new Puzzle(startOf({ rows, par: 0 })), 6))
        .to.equal(measures.par)
        .and.be.at.least(4);
      expect(measures.needs).to.include('turntables');
    }
  });
});
