import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { definition, judgesWord, startsWithoutRare } from '../../../src/logic/anagram/definition';
import { ENTRY } from '../../../src/logic/anagram/wordFile';
import { Words } from '../../../src/logic/anagram/Words';
import { Random } from '../../../src/logic/core/Random';
import { Session } from '../../../src/logic/core/Session';
import { dailyDeal } from '../../../src/logic/daily/day';
import { text, words } from './dictionary';
import { anyMove, contentFor } from './kit';

const commonText = readFileSync('assets/anagram/common-words.txt', 'utf8');
const readCommon = () => Object.assign(Words.readAll(commonText), { lacksRare: true });

/** Each word that has a sign, with its signs. */
function signed(file) {
  let word = '';
  return [...file.split('\n')[1].matchAll(new RegExp(ENTRY, 'g'))].flatMap(
    ([, dropped, ending, standing, role]) => {
      word = word.slice(0, word.length - Number(dropped)) + ending;
      return standing || role ? [word + standing + role] : [];
    },
  );
}

describe('The common words', () => {
  it('are all of the dictionary that is familiar or has a role', () => {
    expect(signed(commonText).join()).to.equal(signed(text).join());
  });

  it('judge nothing until the rare ones have come, and then as the whole dictionary does', () => {
    const common = readCommon();
    expect(() => common.has('CAUL')).to.throw(/before the rare words/);
    expect(() => common.bestScore('CAUL')).to.throw(/before the rare words/);
    common.complete(words);
    expect([common.has('CAUL'), common.has('CAULX')]).to.eql([true, false]);
  });

  it('are enough for every deal that starts on them, and for every move that judges no word', () => {
    const common = readCommon();
    const deals = [
      ...['classic', 'hunt', 'relaxed'].flatMap((mode) => [...'abc'].map((seed) => ({ mode, seed }))),
      ...Array.from({ length: 40 }, (_, index) => ({
        mode: 'journey',
        parameters: { level: `${index + 1}` },
      })),
      dailyDeal('2027-01-05'),
    ].map((deal) => ({ seed: 'a', parameters: {}, atOnce: true, ...deal }));
    for (const deal of deals.filter(startsWithoutRare)) {
      const content = contentFor(deal);
      const [whole, early] = [words, common].map((each) =>
        Session.startOf(definition, { ...content, words: each }, deal),
      );
      const random = Random.stream('common', 'moves');
      for (let count = 0; count < 30; count++) {
        const move = anyMove(whole.rules, random);
        if (!judgesWord(move)) expect(early.play(move)).to.eql(whole.play(move));
        expect(early.rules.verdict).to.equal(whole.rules.verdict);
      }
      expect(early.rules.state).to.eql(whole.rules.state);
    }
  });
});
