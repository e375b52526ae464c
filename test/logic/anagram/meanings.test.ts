import { expect } from 'chai';
import { isRude } from '../../../tools/words/meanings/choose';
import { familiarList, meaningOf } from '../../../tools/words/meanings/committed';

describe('the meanings of words', () => {
  const familiar = familiarList();

  it('cover 98% of the words that the game can show', () => {
    expect(familiar.length).to.be.above(30_000);
    expect(familiar.filter(meaningOf).length / familiar.length).to.be.at.least(0.98);
  });

  it('hold no offensive word or sense, and no example', () => {
    expect(isRude('a vulgar term for something')).to.equal(true);
    const texts = new Set(familiar.map((word) => meaningOf(word)?.text ?? ''));
    expect([...texts].filter((text) => isRude(text) || text.includes('"'))).to.eql([]);
  });

  it('explain an inflection by its base form, in the part of speech that its ending and its use suggest', () => {
    const told = (word) => `${meaningOf(word).part} ${meaningOf(word).base}`;
    expect(['WENT', 'MICE', 'STARED', 'BABIES', 'NEWS', 'ARE', 'HIS', 'SWANS', 'SELFIES'].map(told)).to.eql([
      'v go',
      'n mouse',
      'v stare',
      'n baby',
      'n news',
      'v be',
      'o his',
      'n swan',
      'n selfie',
    ]);
  });
});
