import { expect } from 'chai';
import { createHash } from 'node:crypto';
import { dealRack } from '../../../../src/logic/anagram/duel/dealRack';
import { GOLDEN_WORD, LONG_WORD, RIVALS } from '../../../../src/logic/anagram/duel/level';
import { lacking } from '../../../../src/logic/anagram/duel/rack';
import { Vocabulary } from '../../../../src/logic/anagram/duel/Vocabulary';
import { Random } from '../../../../src/logic/core/Random';
import { chapterOf, endsChapter } from '../../../../src/logic/journey/levels';
import { FALLIBLE, mash, playOut } from '../../../../tools/bench/duelPlayers';
import { familiarList, meaningOf } from '../../../../tools/words/meanings/committed';
import { words } from '../dictionary';
import { dealDuel, DUELS, levelAt, lexicon, vocabulary, vocabularyText, winningMoves } from './duels';

const seeds = (count) => Array.from({ length: count }, (_, index) => `seed ${index}`);
const bands = vocabularyText
  .trim()
  .split('\n')
  .map((line) => line.split(' '));

describe('the duels', function () {
  this.timeout(60000);

  for (const number of DUELS)
    it(`level ${number} deals fair racks, and everyday words alone earn its three stars`, () => {
      const level = levelAt(number);
      expect(level.rival).to.equal(RIVALS[chapterOf(number)]);
      expect(level.rounds).to.have.length(endsChapter(number) ? 5 : 3);
      const sure = level.rounds.map(({ twists }) =>
        twists.includes('golden') ? 2 * GOLDEN_WORD : LONG_WORD,
      );
      expect(level.marks.three).to.be.within(
        level.marks.two + 1,
        sure.reduce((sum, points) => sum + points),
      );
      const known = new Set(bands.slice(0, chapterOf(number) + 1).flat());
      const racks = new Set();
      for (const seed of seeds(25)) {
        const duel = dealDuel(number, seed);
        for (const move of winningMoves(duel)) {
          expect(duel.play(move)).to.be.an('array');
          if (move.type !== 'done') continue;
          const { letters, required = '', golden } = duel.state.current.rack;
          const { tiles, twists } = duel.plan;
          const { rival, best } = duel.result;
          const has = { required, golden, blank: letters.includes('?'), picked: twists.includes('picked') };
          expect(Object.keys(has).filter((twist) => has[twist])).to.have.members(twists);
          expect(letters).to.have.length(tiles);
          const fits = (word) => word.includes(required) && lacking(word, letters) <= Number(has.blank);
          expect(vocabulary.longWords.some(fits), letters).to.equal(true);
          expect(words.spellsOffence(letters), letters).to.equal(false);
          expect(known.has(rival.word) && fits(rival.word), `${letters} ${rival.word}`).to.equal(true);
          expect(best.points).to.be.at.least(rival.points);
          racks.add(letters);
        }
        expect([duel.outcome, duel.stars], seed).to.eql(['won', 3]);
      }
      expect(racks.size).to.equal(25 * level.rounds.length);
    });

  it('the smallest rack can be dealt with every twist at once', () => {
    const plan = { tiles: LONG_WORD, twists: ['required', 'golden', 'blank'] };
    for (const seed of seeds(10)) {
      const { letters, required, golden } = dealRack(plan, Random.stream(seed, 'rack'), lexicon);
      expect([...letters])
        .to.have.length(7)
        .and.include.members([required, golden, '?']);
      expect(required).to.not.equal(golden);
    }
  });

  it('each rival beats a fixed player more often than the last, and the first seldom', () => {
    const wins = RIVALS.map(() => 0);
    for (const number of DUELS)
      for (const seed of seeds(60)) {
        const duel = playOut(dealDuel(number, seed), FALLIBLE, Random.stream(seed, 'player'), vocabulary);
        if (duel.outcome === 'lost') wins[chapterOf(number)] += 1 / 120;
      }
    expect(wins).to.eql([...new Set(wins)].sort((one, other) => one - other));
    expect(wins[0]).to.be.below(0.1);
    expect(wins[4]).to.be.above(0.35);
  });

  it('random taps bank some words, and earn no third star', () => {
    const duels = DUELS.flatMap((number) =>
      seeds(4).map((seed) => mash(dealDuel(number, seed), Random.stream(seed, 'taps'))),
    );
    expect(duels.filter(({ score }) => score > 0)).to.have.length.above(30);
    expect(duels.filter(({ stars }) => stars === 3)).to.eql([]);
  });

  it('random taps seldom beat even the first rival', () => {
    const duels = seeds(60).map((seed) => mash(dealDuel(4, seed), Random.stream(seed, 'taps')));
    expect(duels.filter(({ outcome }) => outcome === 'won')).to.have.length.below(6);
  });

  it('a seed deals what it always has', () => {
    const games = DUELS.map((number) => {
      const duel = dealDuel(number, 'released');
      return winningMoves(duel).map(
        (move) => duel.play(move) && [duel.board[0], duel.state.current.rivalWord],
      );
    });
    const digest = createHash('sha256')
      .update(vocabularyText + JSON.stringify(games))
      .digest('hex');
    expect(digest.slice(0, 16)).to.equal('3925e46cb47da1d8');
  });
});

describe('the rivals’ vocabulary', () => {
  it('has only words that the game may show, each with a meaning', () => {
    const familiar = new Set(familiarList());
    expect(bands.flat().filter((word) => !familiar.has(word) || !meaningOf(word))).to.eql([]);
  });

  it('is refused when it is cut short, or is another file', () => {
    for (const text of [vocabularyText.slice(0, -9), '', '<html>\n\n\n\n\n'])
      expect(() => new Vocabulary(text)).to.throw('Not a vocabulary file');
  });
});
