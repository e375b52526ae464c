import { expect } from 'chai';
import { cleanName, limitName } from '../../../src/logic/records/names';

describe('names', () => {
  it('have up to 15 characters, counted as a person counts them', () => {
    for (const character of ['a', 'Ж', '😀', '👩‍👩‍👧‍👦', '🇲🇰', 'e\u0301']) {
      expect(cleanName(character.repeat(16))).to.equal(character.repeat(15));
    }
  });

  it('lose surrounding blanks and control codes, but keep a space that is still being typed', () => {
    expect([cleanName(' \t '), cleanName(' Ana\nM '), limitName('Ana ')]).to.eql(['', 'Ana M', 'Ana ']);
  });

  it('cannot grow without end by stacking marks on one letter', () => {
    expect(cleanName(`a${'\u0301'.repeat(100_000)}`).length).to.be.at.most(300);
  });
});
