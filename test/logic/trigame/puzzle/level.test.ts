import { expect } from 'chai';
import { LEVELS, readLevel } from '../../../../src/logic/journey/levels';
import { LevelSchema } from '../../../../src/logic/trigame/puzzle/level';

const SOUND = { point: '', rows: ['TL  .  .', '.  X  @', '+  .  BR'], par: 2, solution: ['up', 'left'] };
const read = (level) => readLevel(JSON.stringify(Array(LEVELS).fill(level)), 1, LevelSchema);

describe('a TriGame level', () => {
  it('is read with any spacing between its cells', () => expect(read(SOUND)).to.eql(SOUND));

  for (const [damage, change, place] of [
    ['an unknown cell', { rows: ['TL . .', '. Q .', '. . BR'] }, 'rows.1'],
    ['empty ice', { rows: ['TL . .', '. * .', '. . BR'] }, 'rows.1'],
    ['a short row', { rows: ['TL . .', '. .', '. . BR'] }, 'rows'],
    ['a board too small', { rows: ['TL .', '. BR'] }, 'rows'],
    ['two entries', { rows: ['TL . .', '. + .', '+ . BR'] }, 'rows'],
    ['a queue with no entry', { rows: ['TL . .', '. . .', '. . BR'], queue: ['TL'] }, 'rows'],
    ['a square in the queue', { queue: ['Y'] }, 'queue.0'],
    ['a changed triangle', { rows: ['TR . .', '. X @', '+ . BR'] }, 'solution'],
    ['a changed par', { par: 3 }, 'solution'],
    ['a refused move in its solution', { solution: ['up', 'up', 'left'] }, 'solution'],
  ])
    it(`is refused for ${damage}`, () => {
      expect(() => read({ ...SOUND, ...change }))
        .to.throw()
        .that.deep.includes({ kind: 'levelDamaged', details: { level: 1, place } });
    });
});
