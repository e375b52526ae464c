import { expect } from 'chai';
import { layOut } from '../../../src/objects/spot/layout';

const roomOf = (width, height) => ({ x: 2.5, y: 60.25, width, height });

describe('hanging Spot’s pictures', () => {
  it('keeps the frame within the room, and both copies on whole pixels', () => {
    for (let width = 120; width < 2000; width += 97) {
      for (let height = 120; height < 1200; height += 89) {
        const { copies, opening, moulding } = layOut(roomOf(width, height), false);
        expect(copies).to.have.length(2);
        expect(copies.flatMap(Object.values).every(Number.isInteger)).to.equal(true);
        expect(opening.width + 2 * moulding).to.be.at.most(width);
        expect(opening.height + 2 * moulding).to.be.at.most(height);
      }
    }
  });

  it('shows one copy where one will do and two would be small', () => {
    expect(layOut(roomOf(280, 170), true).copies).to.have.length(1);
    expect(layOut(roomOf(600, 680), true).copies).to.have.length(2);
  });
});
