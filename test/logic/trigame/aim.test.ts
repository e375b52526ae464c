import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { joinsLeft, targets } from '../../../src/logic/trigame/puzzle/aim';
import { startOf } from '../../../src/logic/trigame/puzzle/level';
import { Puzzle } from '../../../src/logic/trigame/puzzle/Puzzle';

describe('A puzzle’s aim', () => {
  it('is the reds to make and the odd yellow, which is ticked only at the end', () => {
    const level = { rows: ['Y Y R', 'TL . BR', '. . .'], par: 1 };
    const puzzle = new Puzzle(startOf(level));
    const shown = () => targets(puzzle.state).map(({ shape, isMade }) => `${shape} ${isMade}`);
    expect(shown()).to.deep.equal(['R true', 'R false', 'Y false']);
    puzzle.play('left');
    expect(shown()).to.deep.equal(['R true', 'R true', 'Y true']);
  });

  it('counts down by each join, and is met just when a level is won', () => {
    for (const level of JSON.parse(readFileSync('assets/trigame/levels.json', 'utf8'))) {
      const puzzle = new Puzzle(startOf(level));
      for (const move of level.solution) {
        const before = joinsLeft(puzzle.state);
        const joins = puzzle.play(move).filter(({ type }) => type === 'joined');
        const isMet = targets(puzzle.state).every(({ isMade }) => isMade);
        expect(joinsLeft(puzzle.state), level.point).to.equal(before - joins.length);
        expect(isMet, level.point).to.equal(puzzle.outcome === 'won');
      }
    }
  });
});
