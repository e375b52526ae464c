import { expect } from 'chai';
import { cuss } from 'cuss';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { LetterDraw } from '../../../src/logic/anagram/LetterDraw';
import { STANDING_SIGNS } from '../../../src/logic/anagram/wordFile';
import { Words } from '../../../src/logic/anagram/Words';
import { Random } from '../../../src/logic/core/Random';
import { neverShown, ownList } from '../../../tools/words/lists';
import { fingerprint } from '../../../tools/words/pack';
import { readRecent, readUsage } from '../../../tools/words/subtitles';
import { sorted, text, words, wordsOf } from './dictionary';

const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');

/** The file as a plain list, decoded without the trie. */
function unpack() {
  const kinds = new Map();
  const kindOf = Object.fromEntries(Object.entries(STANDING_SIGNS).map(([kind, sign]) => [sign, kind]));
  let word = '';
  for (const [, dropped, ending, sign] of text.split('\n')[1].matchAll(/(\d)([A-Z]+)([+-]?)/g)) {
    word = word.slice(0, word.length - Number(dropped)) + ending;
    kinds.set(word, kindOf[sign]);
  }
  return kinds;
}

describe('The dictionary', () => {
  const kinds = unpack();
  const listed = (...wanted) => [...kinds.keys()].filter((word) => wanted.includes(kinds.get(word)));
  const valid = listed('familiar', 'unshown');
  const shown = listed('familiar');
  const refusedAmong = (list) => list.filter((word) => !words.has(word));

  it('packing loses no word: the file matches the source list, and the trie finds all of it', () => {
    expect(fingerprint(kinds)).to.eql(JSON.parse(read('tools/words/fingerprint.json')));
    expect(valid.length).to.be.above(143_000);
    expect(refusedAmong(valid)).to.eql([]);
    expect(words.finaleWords).to.eql(ownList('frozen/finale'));
  });

  it('classic 7: a trie built from a file holds its words and no others', () => {
    const word = fc.stringMatching(/^[ABZ]{1,5}$/);
    const property = fc.property(fc.array(word), fc.array(word), (list, others) => {
      const small = wordsOf(Object.fromEntries(list.map((entry) => [entry, 'rare'])));
      return ['', ...list, ...others].every((entry) => small.has(entry) === list.includes(entry));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('inflections and both spellings are valid', () => {
    expect(refusedAmong(['DOGS', 'PLAYED', 'COLOR', 'COLOUR', 'ORGANISE', 'ORGANIZE', 'CAFE'])).to.eql([]);
  });

  it('modern words, A and I are valid', () => {
    const modern = ['APP', 'APPS', 'WIFI', 'OK', 'VLOG', 'CHATBOTS', 'SUDOKU'];
    expect(refusedAmong(['A', 'I', ...modern, ...ownList('added')])).to.eql([]);
  });

  it('junk, names and slurs are refused', () => {
    const unwanted = ['CS', 'KB', 'DKL', 'B', 'LONDON', ...ownList('junk'), ...ownList('refused')];
    expect(unwanted.filter((word) => words.has(word))).to.eql([]);
  });

  it('a word that is only hidden still scores', () => {
    expect(refusedAmong(['BUTT', 'GENOCIDE', 'SLAVERY'])).to.eql([]);
  });

  it('no word that the game can show is on a block list, unless it is listed as harmless', () => {
    const harmless = ownList('harmless');
    const blocked = neverShown();
    expect(['GENOCIDE', 'SLAVERY', 'MURDERED', 'ORGIES'].filter((word) => !blocked.has(word))).to.eql([]);
    const rated = (word) => cuss[word.toLowerCase()] > 0 && !harmless.includes(word);
    expect(shown.filter((word) => blocked.has(word) || rated(word))).to.eql([]);
  });

  it('every familiar word occurs in subtitles, but for three that round 5 has always dealt', () => {
    const [usage, recent] = [readUsage(), readRecent()];
    expect(shown.filter((word) => !usage.has(word) && !recent.has(word))).to.eql([
      'BACKSPACE',
      'SUBSIDISE',
      'TIMESCALE',
    ]);
  });

  it('classic 6: no valid anagram of a round-5 word can be dealt as its rack', () => {
    const racks = new Set(words.finaleWords.map(sorted));
    const answers = valid.filter((word) => word.length === 9 && racks.has(sorted(word)));
    expect(answers.length).to.be.above(racks.size);
    expect(answers.filter((word) => !words.solvesFinale(word) && !words.spellsOffence(word))).to.eql([]);
  });

  it('offers the longest familiar words, though a rare or offensive one sets the best score', () => {
    const small = wordsOf({
      AT: 'familiar',
      CAT: 'familiar',
      ACT: 'familiar',
      TACT: 'familiar',
      CATS: 'offensive',
      CASTE: 'rare',
      CASTED: 'refused',
    });
    expect(small.longestFamiliar('CATSEDXXX')).to.eql(['ACT', 'CAT']);
    expect(['CATSEDXXX', 'CATSXXXXX', 'XXXXXXXXX'].map((rack) => small.bestScore(rack))).to.eql([5, 4, 0]);
    expect(small.longestFamiliar('XXXXXXXXX')).to.eql([]);
  });

  it('the search of a rack agrees with a scan of the whole list', () => {
    const draw = new LetterDraw(Random.stream('scan', 'test'), words);
    const keys = valid.map(sorted);
    const isShown = new Set(shown);
    for (let count = 0; count < 20; count++) {
      draw.automatic();
      const fits = new RegExp(`^${sorted(draw.letters).replace(/./g, '$&?')}$`);
      const held = valid.filter((_, index) => fits.test(keys[index]));
      const familiar = held.filter((word) => isShown.has(word));
      const most = (list) => Math.max(...list.map((word) => word.length));
      expect(words.bestScore(draw.letters)).to.equal(most(held));
      expect(words.longestFamiliar(draw.letters)).to.eql(
        familiar.filter((word) => word.length === most(familiar)),
      );
    }
  });

  it('sees an offensive word anywhere in a row of letters', () => {
    expect(['SHITEAOUN', 'EOSHITAUN', 'EOAUNTKKK'].map((row) => words.spellsOffence(row))).to.eql([
      true,
      true,
      true,
    ]);
    expect(words.spellsOffence('EDUCATION')).to.equal(false);
  });

  it('builds in many steps, with rising progress', () => {
    const progress = [...Words.read(text)];
    expect(progress.length).to.be.above(50);
    expect(progress).to.eql([...new Set(progress)].sort((a, b) => a - b));
    expect(progress.at(-1)).to.be.within(0.95, 1);
  });

  it('refuses a download that is cut short, or is some other file', () => {
    expect(() => Words.readAll(text.slice(0, 9000))).to.throw(/breaks off/);
    expect(() => Words.readAll('<!doctype html>')).to.throw(/Not a dictionary/);
  });

  it('is at most 200 kB with gzip', () => {
    expect(gzipSync(text).length).to.be.at.most(200_000);
  });
});
