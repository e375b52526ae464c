import { expect } from 'chai';
import fc from 'fast-check';
import { DIRECTIONS } from '../../../../src/logic/geometry/direction';
import { inRows } from '../../../../src/logic/helpers/inRows';
import { advise } from '../../../../src/logic/trigame/puzzle/advise';
import { Positions } from '../../../../src/logic/trigame/puzzle/Positions';
import { TRIANGLES } from '../../../../src/logic/trigame/shapes';
import { fewestMoves, puzzle } from './puzzles';

const PIECES = [...TRIANGLES, 'Y', 'R'];
const CELLS = ['X', 'X', '@', '@', ...PIECES.flatMap((piece) => [piece, piece, `*${piece}`, `@${piece}`])];
const anyCell = fc.oneof(fc.constant('.'), fc.constantFrom(...CELLS));
const anyPuzzle = fc.integer({ min: 3, max: 6 }).chain((side) =>
  fc.record({
    side: fc.constant(side),
    cells: fc.array(anyCell, { minLength: side ** 2, maxLength: side ** 2 }),
    entry: fc.nat(side ** 2 - 1),
    queue: fc.array(fc.constantFrom(...TRIANGLES), { maxLength: 4 }),
  }),
);

describe("TriGame's advice", () => {
  it('plays by the same rules as the puzzle, on any board', () => {
    const anyMoves = fc.array(fc.nat(3), { minLength: 12, maxLength: 12 });
    const agrees = ({ side, cells, entry, queue }, moves) => {
      const rows = inRows(cells.with(entry, '+'), side).map((row) => row.join(' '));
      const game = puzzle(rows.join(' / '), { queue });
      const positions = new Positions(game.state);
      let position = positions.start;
      for (const move of moves) {
        expect(positions.isWon(position)).to.equal(game.outcome === 'won');
        if (game.outcome) return;
        const next = positions.after(position, move);
        expect(next === undefined).to.equal('refused' in game.play(DIRECTIONS[move]));
        position = next ?? position;
        expect(position).to.equal(new Positions(game.state).start);
      }
    };
    fc.assert(fc.property(anyPuzzle, anyMoves, agrees), { seed: 1, numRuns: 300 });
  });

  it('is the first move of a shortest win', () => {
    const game = puzzle('TL . X BR / . . . . / . X . . / BL . . TR');
    const fewest = fewestMoves(game, Infinity);
    while (!game.outcome) expect(game.play(advise(game.state))).to.be.an('array');
    expect(game.score).to.equal(fewest).and.be.above(3);
  });

  it('is to undo where triangles are back to back for good', () => {
    expect(advise(puzzle('BR TL .').state)).to.equal('undo');
  });

  it('is nothing once the puzzle is won', () => expect(advise(puzzle('Y . R').state)).to.equal(undefined));
});
