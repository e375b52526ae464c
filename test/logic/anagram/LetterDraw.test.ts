import { expect } from 'chai';
import { LetterDraw } from '../../../src/logic/anagram/LetterDraw';
import { Random } from '../../../src/logic/core/Random';
import { words, wordsOf } from './dictionary';

const drawFor = (seed, dictionary = words) => new LetterDraw(Random.stream(`${seed}`, 'test'), dictionary);
const countOf = (letters, pattern) => letters.match(new RegExp(pattern, 'g'))?.length ?? 0;

function automaticRacks(count, dictionary) {
  return Array.from({ length: count }, (_, seed) => {
    const draw = drawFor(seed, dictionary);
    draw.automatic();
    return draw.letters;
  });
}

describe('Drawing letters', () => {
  it('classic 1: Vowel and Consonant each add one letter until there are nine', () => {
    const draw = drawFor('a');
    for (let pair = 0; pair < 4; pair++) {
      draw.vowel();
      draw.consonant();
    }
    expect(draw.full).to.equal(false);
    draw.consonant();
    draw.vowel();
    expect(draw.letters).to.match(/^([AEIOU][^AEIOU]){4}[^AEIOU]$/);
    expect(draw.full).to.equal(true);
  });

  it('classic 1: 9 Random Letters replaces what was drawn', () => {
    const draw = drawFor('a');
    for (let count = 0; count < 9; count++) draw.vowel();
    draw.automatic();
    expect(draw.letters).to.have.length(9);
    expect(countOf(draw.letters, '[AEIOU]')).to.be.oneOf([4, 5]);
  });

  it('classic 3: an automatic deal has four or five vowels', () => {
    const counts = automaticRacks(300, words).map((rack) => countOf(rack, '[AEIOU]'));
    expect([...new Set(counts)]).to.have.members([4, 5]);
  });

  it('classic 3: letters come from the weighted piles, without replacement', () => {
    const racks = automaticRacks(4000, wordsOf({}));
    const all = racks.join('');
    const piles = ['A15 E21 I13 O13 U5', 'B2 C3 D6 F2 G3 H2 J1 K1 L5 M4 N8 P4 Q1 R9 S9 T9 V1 W1 X1 Y1 Z1'];
    for (const pile of piles) {
      const weights = pile.split(' ').map((entry) => [entry[0], Number(entry.slice(1))]);
      const size = weights.reduce((sum, [, weight]) => sum + weight, 0);
      const drawn = countOf(all, `[${pile.replace(/[^A-Z]/g, '')}]`);
      for (const [letter, weight] of weights) {
        const expected = (drawn * weight) / size;
        expect(countOf(all, letter), letter).to.be.closeTo(expected, 4 * Math.sqrt(expected));
        expect(Math.max(...racks.map((rack) => countOf(rack, letter))), letter).to.be.at.most(weight);
      }
    }
  });

  it('a full rack with no vowel, or with one consonant at most, says what it lacks', () => {
    const lacks = (vowels, consonants) => {
      const draw = drawFor('a');
      for (let count = 0; count < vowels; count++) draw.vowel();
      for (let count = 0; count < consonants; count++) draw.consonant();
      return draw.shortage;
    };
    expect([lacks(0, 9), lacks(8, 1), lacks(9, 0)]).to.eql(['vowels', 'consonants', 'consonants']);
    for (let vowels = 1; vowels <= 7; vowels++) expect(lacks(vowels, 9 - vowels)).to.equal(undefined);
    expect([lacks(0, 0), lacks(0, 8), lacks(8, 0)]).to.eql([undefined, undefined, undefined]);
  });

  it('no rack spells an offensive word, as some would by chance', () => {
    const offending = (dictionary) =>
      automaticRacks(1000, dictionary).filter((rack) => words.spellsOffence(rack));
    expect(offending(wordsOf({}))).to.not.be.empty;
    expect(offending(words)).to.eql([]);
  });
});
