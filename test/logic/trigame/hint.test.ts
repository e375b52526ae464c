import { expect } from 'chai';
import { DIRECTIONS } from '../../../src/logic/geometry/direction';
import { Random } from '../../../src/logic/core/Random';
import { Grid, GRID_SIDES } from '../../../src/logic/trigame/Grid';
import { hint } from '../../../src/logic/trigame/hint';
import { boardOf, Lookahead, UNCHANGED } from '../../../src/logic/trigame/Lookahead';
import { SHAPES } from '../../../src/logic/trigame/shapes';
import { TriGame } from '../../../src/logic/trigame/TriGame';
import { deal, open } from './boards';

describe('the TriGame hint', () => {
  it('looks ahead with the same moves as the grid', () => {
    const random = Random.stream('lookahead', 'boards');
    for (let count = 0; count < 2000; count++) {
      const side = random.pick(GRID_SIDES);
      const choices = [
        ...SHAPES,
        ...Array(random.below(9)).fill('R'),
        ...Array(random.below(5)).fill(undefined),
      ];
      const grid = new Grid(
        Grid.of(Array.from({ length: side * side }, () => choices[random.below(choices.length)])),
      );
      const [direction, endless] = [random.below(4), random.below(2) === 1];
      const after = new Uint8Array(side * side).fill(1);
      const points = new Lookahead(side, endless).move(boardOf(grid.cells), direction, after);
      const events = grid.slide(DIRECTIONS[direction]);
      if (endless && events.length > 0) events.push(...grid.clearBlocks());
      expect(points).to.equal(
        events.length ? events.reduce((sum, event) => sum + (event.points ?? 0), 0) : UNCHANGED,
      );
      expect(after).to.eql(boardOf(grid.cells));
    }
  });

  it('takes a win', () => {
    expect(hint(open('. TL . BR .', 'easy', { score: 98 }))).to.be.oneOf(['left', 'right']);
  });

  it('uses the shape of the next triangle', () => {
    // Either move frees one cell, and only one of the two puts the next triangle by its partner.
    const facing = (next) => hint(open('Y Y R / BR R BL / R R R', 'easy', { next }));
    expect([facing('TL'), facing('TR')]).to.eql(['right', 'left']);
  });

  it('goes for a block of reds in endless', () => {
    expect(hint(open('R R TL / R . R / BL . .', 'endless'))).to.equal('left');
  });

  it('is blind to where the next triangle will land, and changes nothing', () => {
    const game = new TriGame(deal('easy'));
    for (let move = 0; move < 10; move++) {
      const before = structuredClone(game.state);
      const direction = hint(game);
      expect(game.state).to.eql(before);
      expect(hint(new TriGame({ ...before, random: Random.stream('other', 'luck').state }))).to.equal(
        direction,
      );
      game.play(direction);
    }
  });

  it('gives a legal move to the very end, and then none', () => {
    for (const game of [open('TL . .'), open('TL . .', 'endless'), open('TL . . .')]) {
      while (!game.outcome) expect(game.play(hint(game))).to.be.an('array');
      expect(hint(game)).to.equal(undefined);
    }
  });
});
