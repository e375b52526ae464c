import { expect } from 'chai';
import { LANGUAGES } from '../../src/logic/core/languages';
import { allText } from './allText';

describe('the word on Anagram’s stars', () => {
  const spelled = LANGUAGES.map((language) => allText(language).games.anagram.stars);

  it('classic 9: is VALID in English', () => {
    expect(allText('en').games.anagram.stars).to.equal('VALID');
  });

  it('is five capitals, and each language’s own', () => {
    for (const word of spelled) expect(word).to.match(/^\p{Lu}{5}$/u);
    expect(new Set(spelled).size).to.equal(LANGUAGES.length);
  });
});
