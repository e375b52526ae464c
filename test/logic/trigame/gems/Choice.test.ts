import { expect } from 'chai';
import { Random } from '../../../../src/logic/core/Random';
import { DIRECTIONS } from '../../../../src/logic/geometry/direction';
import { Choice } from '../../../../src/logic/trigame/gems/Choice';
import { open } from './boards';

const choiceIn = (rows) => new Choice(open(rows, { rescues: 1 }).turns, 3);

describe('choosing a rescue', () => {
  it('turns a triangle clockwise at each pick, and passes over the shape that it has', () => {
    const choice = choiceIn('TR Y TL');
    const picks = [0, 0, 0, 0, 2].map((cell) => choice.pick(cell) && choice.turn.to);
    expect(picks).to.eql(['BR', 'BL', 'TL', 'BR', 'TR']);
    expect(choice.pick(1)).to.equal(false);
    expect(choice.turn).to.eql({ cell: 2, to: 'TR' });
  });

  it('moves the cursor with the arrows, and turns a picked triangle either way', () => {
    const choice = choiceIn('TR Y TL / . . . / . BL .');
    const cursors = ['left', 'right', 'down'].map((direction) => (choice.steer(direction), choice.cursor));
    expect(cursors).to.eql([0, 2, 7]);
    choice.pick(7);
    const shapes = ['right', 'left', 'up'].map((direction) => (choice.steer(direction), choice.turn.to));
    expect(shapes).to.eql(['TR', 'TL', 'BR']);
  });

  it('lets the arrows reach every triangle', () => {
    const random = Random.stream('cursor', 'boards');
    for (let boards = 0; boards < 1000; boards++) {
      const cells = random.shuffled([...Array(25).keys()]).slice(0, 1 + random.below(14));
      const choice = new Choice(
        cells.map((cell) => ({ cell, to: 'TL' })),
        5,
      );
      const reached = new Set([choice.cursor]);
      for (const from of reached)
        for (const direction of DIRECTIONS) {
          choice.cursor = from;
          choice.steer(direction);
          reached.add(choice.cursor);
        }
      expect([...reached]).to.have.members(cells);
    }
  });
});
