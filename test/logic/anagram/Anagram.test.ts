import { expect } from 'chai';
import * as v from 'valibot';
import { Anagram } from '../../../src/logic/anagram/Anagram';
import { AnagramSchema } from '../../../src/logic/anagram/state';
import { Problem } from '../../../src/logic/core/Problem';
import { sorted, words, wordsOf } from './dictionary';

function start({ mode = 'classic', seed = 'abc', dictionary = words, ...parameters } = {}) {
  return new Anagram(Anagram.deal({ mode, seed, parameters }, dictionary), dictionary);
}
const play = (game, type) => game.play({ type });
const type = (game, word) => [...word].map((letter) => game.play({ type: 'letter', letter })).at(-1);
const wait = (game, ticks) => Array.from({ length: ticks }, () => game.tick()).flat();

function answer(game, word) {
  type(game, word);
  play(game, 'submit');
  return game.result;
}

function skipTo(round, game) {
  while (game.round < round) {
    play(game, 'submit');
    play(game, 'next');
  }
  return game;
}

const racksOf = (game) => [1, 2, 3, 4, 5].map((round) => skipTo(round, game).board[0]);

/** Round 5, in a dictionary where it can only be EDUCATION. */
function onEducation(options = {}) {
  const dictionary = wordsOf({
    EDUCATION: 'finale',
    AUCTIONED: 'rare',
    CAUTIONED: 'familiar',
    ACTION: 'familiar',
  });
  return skipTo(5, start({ dictionary, ...options }));
}

describe('Anagram Magic', () => {
  it('classic 1: the letters from set-up are round 1, and the seed deals the rest', () => {
    expect(racksOf(start({ rack: 'dogsplaye' }))).to.eql(['DOGSPLAYE', ...racksOf(start()).slice(1)]);
  });

  it('classic 2: five rounds of 30 seconds, won as the last is submitted', () => {
    const game = start();
    for (let round = 1; round <= 5; round++) {
      expect([game.round, game.rounds, game.secondsLeft]).to.eql([round, 5, 30]);
      wait(game, 30 * 60 - 1);
      expect([game.submitted, game.secondsLeft, game.outcome]).to.eql([false, 1, undefined]);
      wait(game, 1);
      expect([game.submitted, game.countdown.fractionLeft]).to.eql([true, 0]);
      if (round < 5) play(game, 'next');
    }
    expect(game.outcome).to.equal('won');
  });

  it('classic 2 and 3: rounds up to 4 are dealt automatically, with four or five vowels', () => {
    for (let seed = 0; seed < 30; seed++) {
      const racks = racksOf(start({ seed: `${seed}` })).slice(0, 4);
      expect(new Set(racks).size).to.equal(4);
      for (const rack of racks) expect(rack.match(/[AEIOU]/g).length).to.be.oneOf([4, 5]);
    }
  });

  it('classic 4: letters are picked by typing or by tile, and each tile once', () => {
    const game = start({ letters: 'BANANAXYZ' });
    expect(game.play({ type: 'pick', tile: 0 })).to.eql([{ type: 'picked', tile: 0 }]);
    expect(game.play({ type: 'pick', tile: 0 })).to.eql({ refused: 'tileUsed' });
    type(game, 'anANa');
    expect(type(game, 'A')).to.eql({ refused: 'tileUsed' });
    expect(type(game, 'Q')).to.eql({ refused: 'noSuchTile' });
    expect(game.play({ type: 'pick', tile: 9 })).to.eql({ refused: 'noSuchTile' });
    expect(game.board).to.eql(['BANANAXYZ', 'BANANA']);
    expect(game.rack.filter(({ used }) => !used).map(({ letter }) => letter)).to.eql(['X', 'Y', 'Z']);
  });

  it('classic 4: only the last letter is taken back', () => {
    const game = start({ letters: 'EDUCATION' });
    expect(play(game, 'takeBack')).to.eql({ refused: 'answerEmpty' });
    type(game, 'CAT');
    expect(play(game, 'takeBack')).to.eql([{ type: 'takenBack', tile: 5 }]);
    type(game, 'NT');
    expect(game.board[1]).to.equal('CANT');
  });

  it('classic 5: Shuffle rearranges the same tiles and keeps the answer', () => {
    const game = start({ letters: 'EDUCATION' });
    type(game, 'CAT');
    const before = game.rack;
    play(game, 'shuffle');
    expect(game.rack).to.have.deep.members(before).and.not.eql(before);
    expect(game.board[1]).to.equal('CAT');
  });

  it('Shuffle copes with letters that have only one order', () => {
    const game = start({ letters: 'AAAAAAAAA' });
    play(game, 'shuffle');
    expect(game.board[0]).to.equal('AAAAAAAAA');
  });

  it('Shuffle does not change later rounds', () => {
    const game = start();
    play(game, 'shuffle');
    expect(racksOf(game).slice(1)).to.eql(racksOf(start()).slice(1));
  });

  it('Shuffle never spells an offensive word', () => {
    const game = start({ letters: 'SSSTTHIAA' });
    for (let count = 0; count < 500; count++) {
      play(game, 'shuffle');
      expect(game.board[0]).to.not.match(/SHIT|ASS|TIT/);
    }
  });

  it('classic 5: the clock running out submits the answer', () => {
    const game = start({ rack: 'EDUCATION' });
    type(game, 'CAT');
    expect(wait(game, 40 * 60)).to.eql([{ type: 'submitted', result: game.result }]);
    expect(game.score).to.equal(3);
  });

  it('classic 5: a submitted round stands still until Next Round', () => {
    const game = start({ rack: 'EDUCATION' });
    expect(play(game, 'next')).to.eql({ refused: 'notSubmitted' });
    answer(game, 'CAT');
    wait(game, 120);
    expect([game.clockRuns, game.secondsLeft]).to.eql([false, 30]);
    for (const move of ['submit', 'shuffle', 'takeBack'])
      expect(play(game, move)).to.eql({ refused: 'submitted' });
    expect(play(game, 'next')).to.eql([{ type: 'dealt' }]);
    expect([game.round, game.answer, game.result, game.clockRuns]).to.eql([2, [], undefined, true]);
  });

  it('classic 6: a valid word of any length scores a point a letter', () => {
    for (const word of ['A', 'AT', 'ACTION', 'EDUCATION'])
      expect(answer(start({ letters: 'EDUCATION' }), word)).to.include({
        verdict: 'valid',
        points: word.length,
      });
  });

  it('classic 6: round 5 is a common nine-letter word, scrambled, and revealed once submitted', () => {
    for (let seed = 0; seed < 50; seed++) {
      const game = skipTo(5, start({ seed: `${seed}` }));
      expect([game.isFinale, game.result, words.has(game.board[0])]).to.eql([true, undefined, false]);
      const { word, best, bestWords } = answer(game, '');
      expect(word).to.be.oneOf(words.finaleWords).and.oneOf(bestWords);
      expect([sorted(word), best]).to.eql([sorted(game.board[0]), 9]);
    }
  });

  it('classic 6: round 5 is never in a solved order, dealt or shuffled', () => {
    // These letters have only nine orders, so chance would soon solve them.
    const dictionary = wordsOf({ AAAAAAAAB: 'finale', BAAAAAAAA: 'rare' });
    for (let seed = 0; seed < 30; seed++) {
      const game = skipTo(5, start({ seed: `${seed}`, dictionary }));
      for (let count = 0; count < 5; count++) {
        expect(game.board[0]).to.match(/^A+BA+$/);
        play(game, 'shuffle');
      }
    }
  });

  it('classic 6: in round 5 any nine-letter word scores, not only the stored one, and nothing shorter', () => {
    const onRealWords = () => new Anagram(onEducation().state, words);
    expect(answer(onRealWords(), 'AUCTIONED')).to.include({ verdict: 'valid', points: 9, word: 'EDUCATION' });
    const game = onRealWords();
    expect(answer(game, 'ACTION')).to.include({ verdict: 'tooShort', points: 0 });
    expect([game.score, game.longestWord]).to.eql([0, '']);
  });

  it('classic 8: points add up, and the longest word stays', () => {
    const game = start({ rack: 'EDUCATION' });
    answer(game, 'AUCTIONED');
    play(game, 'next');
    const { points } = answer(game, words.longestFamiliar(game.board[0])[0]);
    expect(points).to.be.above(0);
    expect([game.score, game.longestWord]).to.eql([9 + points, 'AUCTIONED']);
  });

  it('classic 8: against the clock, validity shows only once submitted', () => {
    const game = start({ rack: 'EDUCATION' });
    type(game, 'CAT');
    expect(game.verdict).to.equal(undefined);
    play(game, 'submit');
    expect(game.verdict).to.equal('valid');
  });

  it('classic 9: an invalid answer and an empty one score 0, with different verdicts', () => {
    expect(answer(start({ rack: 'EDUCATION' }), 'TCA')).to.include({ verdict: 'invalid', points: 0 });
    expect(answer(start({ rack: 'EDUCATION' }), '')).to.include({ verdict: 'empty', points: 0 });
  });

  it('after a round come the best possible score and the longest familiar words', () => {
    const bestWords = ['AUCTIONED', 'CAUTIONED', 'EDUCATION'];
    expect(answer(start({ rack: 'NOITACUDE' }), 'CAT')).to.eql({
      verdict: 'valid',
      points: 3,
      best: 9,
      bestWords,
      word: null,
    });
  });

  it('relaxed has no clock, and judges the answer as it is typed', () => {
    const game = start({ mode: 'relaxed', rack: 'EDUCATION' });
    expect(wait(game, 40 * 60)).to.eql([]);
    const verdicts = ['', 'C', 'AT'].map((letters) => (type(game, letters), game.verdict));
    expect(verdicts).to.eql(['empty', 'invalid', 'valid']);
    skipTo(2, game);
    expect([game.clockRuns, game.secondsLeft, game.countdown]).to.eql([false, undefined, undefined]);
  });

  it('`letters` deals one round, in either case', () => {
    const game = start({ letters: 'eduCATion' });
    answer(game, 'ACTION');
    expect([game.board, game.rounds, game.score, game.outcome]).to.eql([
      ['EDUCATION', 'ACTION'],
      1,
      6,
      'won',
    ]);
  });

  it('anything but nine plain letters is a problem, and so is an unknown mode', () => {
    for (const parameter of ['letters', 'rack']) {
      for (const value of [
        '',
        'ABCDEFGH',
        'ABCDEFGHIJ',
        'ABCDEFGH1',
        'ÉDUCATION',
        'ABCDEFGß',
        'ABCDEFGHı',
        'EDUCATION\n',
      ])
        expect(() => start({ [parameter]: value }))
          .to.throw(Problem)
          .deep.include({ kind: 'badLetters', details: { value } });
    }
    expect(() => start({ mode: 'hard' })).to.throw(Problem, 'badChoice');
  });

  it('a save that contradicts itself is not opened', () => {
    const { state } = start();
    const damaged = [{ answer: [1, 1] }, { answer: [9] }, { rack: [0, 1] }, { letters: 'ABC' }].map(
      (change) => ({ ...state, current: { ...state.current, ...change } }),
    );
    for (const save of [...damaged, { ...state, round: 3 }])
      expect(v.is(AnagramSchema, save)).to.equal(false);
  });

  it('the seed "abc" always deals the same game', () => {
    expect(racksOf(start())).to.eql(['OCELEODLO', 'OEUNENSMO', 'UDIITETDM', 'NMIPDAEOR', 'FTAONOENR']);
  });
});
