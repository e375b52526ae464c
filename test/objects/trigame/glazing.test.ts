import { expect } from 'chai';
import { glazingFor } from '../../../src/objects/trigame/glazing';

describe('the rose window', () => {
  it('gains a pane with every join, even as a half', () => {
    for (let score = 0; score <= 100; score += 2)
      expect(glazingFor(score, 50)).to.eql({ round: 0, lit: score / 2 });
  });

  it('is full only at a hundred', () => {
    expect(glazingFor(99, 50).lit).to.equal(49);
    expect(glazingFor(200, 100)).to.eql({ round: 1, lit: 100 });
  });

  it('begins again after each hundred', () => {
    expect(glazingFor(102, 100)).to.eql({ round: 1, lit: 2 });
    expect(glazingFor(1260, 50)).to.eql({ round: 12, lit: 30 });
  });
});
