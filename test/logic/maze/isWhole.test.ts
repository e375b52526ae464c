import { expect } from 'chai';
import { isWhole } from '../../../src/logic/maze/isWhole';
import { BOARD } from './play';

describe('a downloaded board.txt', () => {
  it('is noticed wherever it is cut', () => {
    const { length } = BOARD.trimEnd();
    const lengths = Array.from({ length: length + 1 }, (_, kept) => kept);
    expect(lengths.filter((kept) => isWhole(BOARD.slice(0, kept)))).to.eql([length]);
  });

  it("may be a host's own, with a tunnel from top to bottom, and saved on Windows", () => {
    expect(isWhole('\uFEFFBB BB\r\nBPCGB\r\nBB BB\r\n\r\n')).to.equal(true);
  });
});
