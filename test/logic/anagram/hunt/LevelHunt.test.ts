import { expect } from 'chai';
import * as v from 'valibot';
import { HuntLevelSchema } from '../../../../src/logic/anagram/hunt/level';
import { LevelHuntSchema } from '../../../../src/logic/anagram/hunt/LevelHunt';
import { words } from '../dictionary';
import { levelWith, say, TIGER, type } from './hunts';

const MOON = { letters: 'MOO?', shortest: 4, words: 'BOOM MOOD MOON', marks: [1, 2, 3] };

function starsFor(spoken, changes = {}) {
  const session = levelWith(changes);
  say(session, spoken);
  session.play({ type: 'finish' });
  return [session.rules.outcome, session.stars];
}

describe('a hunt', () => {
  it('takes each asked word once, any other valid word as a bonus, and says what is wrong with the rest', () => {
    const session = levelWith();
    expect(say(session, 'tire')).to.eql([{ type: 'found', word: 'TIRE', points: 1 }]);
    expect(say(session, 'IRE')).to.eql([{ type: 'bonus', word: 'IRE', points: 0 }]);
    for (const [word, why] of Object.entries({
      TIRE: 'repeated',
      IRE: 'repeated',
      IT: 'tooShort',
      TRG: 'invalid',
    }))
      expect(say(session, word)).to.eql([{ type: 'missed', word, why }]);
    expect(session.rules).to.include({ score: 1, answer: '' });
  });

  it('uses each tile once', () => {
    const session = levelWith();
    type(session, 'TTXI');
    expect(session.play({ type: 'pick', tile: 0 })).to.eql({ refused: 'noSuchTile' });
    expect(session.rules.answer).to.equal('TI');
  });

  it('gives stars at its marks, the third only with a longest word, and is lost with none', () => {
    expect(starsFor('GET')).to.eql(['lost', 0]);
    expect(starsFor('GET RIG')).to.eql(['won', 1]);
    expect(starsFor('GET RIG TIE TIGER')).to.eql(['won', 2]);
    expect(starsFor('GET RIG TIE GRIT RITE TIER TIRE')).to.eql(['won', 2]);
    expect(starsFor('GET RIG TIE GRIT RITE TIGER')).to.eql(['won', 3]);
  });

  it('ends by itself with the last word', () => {
    const session = levelWith();
    expect(say(session, TIGER.words).at(-1)).to.eql({ type: 'closed' });
    expect(session.rules.outcome).to.equal('won');
  });

  it('counts a golden word double', () => {
    expect(starsFor('TIE RITE', { golden: 'G' })).to.eql(['won', 1]);
    expect(starsFor('GET GRIT', { golden: 'G' })).to.eql(['won', 2]);
  });

  it('refuses a word without the required letter, even as a bonus', () => {
    const session = levelWith({ required: 'G', words: 'GET RIG GRIT TIGER', marks: [1, 2, 3] });
    expect(say(session, 'TIRE')).to.eql([{ type: 'missed', word: 'TIRE', why: 'lacksLetter' }]);
  });

  it('gives the blank to one typed letter that no free tile has', () => {
    const session = levelWith(MOON);
    type(session, 'BXOO');
    expect(session.rules.answer).to.equal('BOO');
    expect(say(session, 'M')[0]).to.include({ type: 'found', word: 'BOOM' });
    expect(say(session, 'MOB')[0]).to.include({ why: 'tooShort' });
  });

  it('never guesses what a picked blank stands for, and forgets it once it is taken back', () => {
    const session = levelWith(MOON);
    for (const tile of [0, 1, 2, 3]) session.play({ type: 'pick', tile });
    expect(session.play({ type: 'submit' })).to.eql({ refused: 'unnamed' });
    session.play({ type: 'name', letter: 'D' });
    expect(session.rules.answer).to.equal('MOOD');
    session.play({ type: 'takeBack' });
    session.play({ type: 'pick', tile: 3 });
    expect(session.rules.answer).to.equal('MOO?');
  });

  it('hints first letters, the longest word’s first, never a whole word, and at the cost of the third star', () => {
    const session = levelWith();
    const hinted = Array.from({ length: 8 }, () => session.play({ type: 'hint' })[0].word);
    expect(hinted[0]).to.equal('TIGER');
    expect(hinted).to.have.members(TIGER.words.split(' '));
    while (!('refused' in session.play({ type: 'hint' })));
    expect(['GET', 'TIGER'].map((word) => session.rules.lettersShown(word))).to.eql([2, 4]);
    say(session, TIGER.words);
    expect(session.stars).to.equal(2);
  });

  it('gives a letter for every third bonus word, which is no hint', () => {
    const session = levelWith();
    expect(say(session, 'IRE ERG')).to.have.length(1);
    expect(say(session, 'GIRT')[1]).to.eql({ type: 'gifted', word: 'TIGER' });
    say(session, TIGER.words);
    expect(session.stars).to.equal(3);
  });

  it('shuffles to a ring that is new, and spells neither the longest word nor an offence', () => {
    const session = levelWith();
    for (let shuffle = 0; shuffle < 200; shuffle++) {
      const [before] = session.rules.board;
      session.play({ type: 'shuffle' });
      const ring = session.rules.board[0].repeat(2);
      expect(ring).to.not.contain('TIGER').and.not.contain(before);
      expect(words.spellsOffence(ring)).to.equal(false);
    }
  });

  it('names the damaged field of a level', () => {
    const placeOf = (changes) =>
      v.getDotPath(v.safeParse(HuntLevelSchema, { ...TIGER, ...changes }).issues[0]);
    for (const list of ['GOT TIGER', 'GET GET TIGER', 'TIGER GET', 'GET RIG TIRE'])
      expect(placeOf({ words: list, marks: [1, 2, 3] }), list).to.equal('words');
    expect(placeOf({ required: 'G' })).to.equal('words');
    expect(placeOf({ letters: 'TI??R' })).to.equal('letters');
    for (const marks of [
      [2, 4, 9],
      [4, 2, 6],
    ])
      expect(placeOf({ marks })).to.equal('marks');
  });

  it('refuses a saved state that could not be drawn', () => {
    const { state } = levelWith().rules;
    expect(v.is(LevelHuntSchema, state)).to.equal(true);
    for (const damage of [
      { answer: [5] },
      { answer: [1, 1] },
      { order: [0, 1] },
      { found: ['CAT'] },
      { hints: ['CAT'] },
    ])
      expect(v.is(LevelHuntSchema, { ...state, hunt: { ...state.hunt, ...damage } })).to.equal(false);
  });
});
