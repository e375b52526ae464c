import { expect } from 'chai';
import { hasHalvesBackToBack } from '../../../../src/logic/trigame/puzzle/backToBack';
import { puzzle } from './puzzles';

describe('halves back to back', () => {
  const found = (rows) => hasHalvesBackToBack(puzzle(rows).grid);

  it('are partners that touch by their short edges, in a row or a column', () => {
    for (const rows of ['BR TL .', 'TR BL .', 'BR . . / TL . .', 'BL . . / TR . .'])
      expect(found(rows), rows).to.equal(true);
  });

  it('are not partners that face each other, strangers, squares, or pieces that do not touch', () => {
    for (const rows of ['TL BR .', 'TR . . / BL . .', 'BR BL .', 'Y Y .', 'BR . TL', '. . BR / TL . .'])
      expect(found(rows), rows).to.equal(false);
  });
});
