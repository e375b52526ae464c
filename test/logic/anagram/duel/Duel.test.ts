import { expect } from 'chai';
import * as v from 'valibot';
import { DuelSchema } from '../../../../src/logic/anagram/duel/state';
import { dealt } from '../../../kits';
import { dealDuel, winningMoves } from './duels';

/** The first round of level 4, under way with this rack and this word for the rival. */
function withRack(rack, rivalWord = 'TEA') {
  const duel = dealDuel(4);
  duel.play({ type: 'next' });
  const order = [...rack.letters].map((_, id) => id);
  Object.assign(duel.state.current, { rack, order, rivalWord, best: 'TRIANGLES' });
  return duel;
}
const TRIANGLES = { letters: 'SELGNAIRT' };

const type = (duel, word) => [...word].map((letter) => duel.play({ type: 'letter', letter })).at(-1);
const tap = (duel, ...tiles) => tiles.forEach((tile) => duel.play({ type: 'pick', tile }));
function bank(duel, word = '') {
  type(duel, word);
  return duel.play({ type: 'bank' })[0];
}
function runOut(duel) {
  const events = [];
  while (duel.clockRuns) events.push(...duel.tick().map(({ type }) => type));
  return events;
}

describe('a duel', () => {
  it('shows no letter and runs no clock until the player begins', () => {
    const duel = dealDuel(4);
    expect([duel.board, duel.clockRuns, duel.tick()]).to.eql([['', ''], false, []]);
    expect(duel.play({ type: 'pick', tile: 0 })).to.eql({ refused: 'notNow' });
    duel.play({ type: 'next' });
    expect(duel.board[0]).to.match(/^[A-Z]{7}$/);
    expect(duel).to.include({ clockRuns: true, secondsLeft: 40 });
  });

  it('banks a word, takes only a better one, and says why not', () => {
    const duel = withRack(TRIANGLES);
    expect(bank(duel, 'angle')).to.eql({ type: 'banked', word: 'ANGLE', points: 5 });
    const faults = ['AT', 'GLRT', 'TRAIN', 'TEA'].map((word) => bank(duel, word).fault);
    expect(faults).to.eql(['tooShort', 'notAWord', 'noBetter', 'noBetter']);
    expect([duel.banked.word, duel.board[1], duel.score]).to.eql(['ANGLE', '', 0]);
    expect(bank(duel, 'TANGLES').points).to.equal(7);
    duel.play({ type: 'done' });
    expect(duel.result).to.eql({
      player: { word: 'TANGLES', points: 7 },
      rival: { word: 'TEA', points: 3 },
      best: { word: 'TRIANGLES', points: 9 },
    });
  });

  it('ends the round on a word of every tile', () => {
    const duel = withRack(TRIANGLES);
    expect(bank(duel, 'TRIANGLES')).to.eql({ type: 'revealed' });
    expect(duel).to.include({ score: 9, clockRuns: false });
  });

  it('takes five seconds for each non-word after a round’s second, and none for other faults', () => {
    const duel = withRack(TRIANGLES);
    const tries = ['GLRT', 'AT', 'GLRT', 'GLRT', 'AT', 'GLRT'];
    expect(tries.map((word) => `${bank(duel, word).fault} ${duel.secondsLeft}`)).to.eql([
      'notAWord 40',
      'tooShort 40',
      'notAWord 40',
      'guessing 35',
      'tooShort 35',
      'guessing 30',
    ]);
    while (duel.secondsLeft > 0) bank(duel, 'GLRT');
    expect(duel.tick()).to.eql([{ type: 'revealed' }]);
  });

  it('counts a better word left on the shelf when time ends, and keeps the banked one against a worse', () => {
    for (const [left, scored] of [
      ['TANGLES', 'TANGLES'],
      ['TANGLR', 'ANGLE'],
      ['TAN', 'ANGLE'],
    ]) {
      const duel = withRack(TRIANGLES);
      bank(duel, 'ANGLE');
      type(duel, left);
      expect(runOut(duel)).to.eql(['rivalReady', 'revealed']);
      expect(duel.result.player.word).to.equal(scored);
    }
  });

  it('needs the required letter, and doubles a word with the golden one for either side', () => {
    const duel = withRack({ ...TRIANGLES, required: 'L', golden: 'G' }, 'LEG');
    expect(bank(duel, 'TRAINS').fault).to.equal('lacksLetter');
    expect(bank(duel, 'RETAILS').points).to.equal(7);
    expect(bank(duel, 'LEGS').points).to.equal(8);
    duel.play({ type: 'done' });
    expect([duel.score, duel.rivalScore]).to.eql([8, 6]);
  });

  it('gives the blank a typed letter that is not free, once, and frees it again', () => {
    const duel = withRack({ letters: 'ANGLE?T' });
    type(duel, 'MANGLE');
    expect(duel.board[1]).to.equal('MANGLE');
    expect(type(duel, 'D')).to.eql({ refused: 'noSuchTile' });
    duel.play({ type: 'clear' });
    for (const letter of ['?', '', 'AN', 'é'])
      expect(duel.play({ type: 'letter', letter })).to.have.property('refused');
    expect(bank(duel, 'XANGLE').fault).to.equal('notAWord');
    bank(duel, 'TANGLED');
    expect(duel.banked.word).to.equal('TANGLED');
  });

  it('makes a tapped blank whichever letter gives a word, a common one first and never an offence', () => {
    const duel = withRack({ letters: 'ANGLE?T' });
    tap(duel, 6, 0, 1, 2, 3, 4, 5);
    expect(duel.board[1]).to.equal('TANGLE?');
    bank(duel);
    expect(duel.banked.word).to.equal('TANGLED');
    const rude = withRack({ letters: 'BSTARD?' });
    tap(rude, 0, 6, 1, 2, 3, 4, 5);
    bank(rude);
    expect(rude.banked.word).to.equal('BUSTARD');
  });

  it('tells only the length of the rival’s word, and only once it is laid down', () => {
    const duel = withRack(TRIANGLES, 'TRAIN');
    expect(duel.rivalLetters).to.equal(undefined);
    while (duel.tick().length === 0);
    expect([duel.rivalLetters, duel.rivalScore, duel.clockRuns]).to.eql([5, 0, true]);
  });

  it('gives the rival the same words whatever the player does', () => {
    const [idle, keen] = [dealDuel(32), dealDuel(32)];
    for (const move of winningMoves(keen)) keen.play({ type: 'shuffle' }) && keen.play(move);
    while (!idle.outcome) idle.play({ type: 'next' }) && runOut(idle);
    expect([idle.outcome, keen.outcome]).to.eql(['lost', 'won']);
    expect(idle.state.results.map(({ rival }) => rival)).to.eql(keen.state.results.map(({ rival }) => rival));
  });

  it('hints two letters at a time, never the last two, and nothing once the best is banked', () => {
    const duel = withRack(TRIANGLES);
    const hints = [];
    while (!duel.play({ type: 'hint' }).refused) hints.push(duel.hint);
    expect(hints).to.eql(['TR_______', 'TRIA_____', 'TRIANG___']);
    const done = withRack(TRIANGLES);
    done.state.current.best = 'TANGLES';
    bank(done, 'TANGLES');
    expect(done.play({ type: 'hint' })).to.eql({ refused: 'noMoreHints' });
  });

  it('is capped at two stars by a hint', () => {
    const session = dealt('anagram', { mode: 'journey', seed: 'a', parameters: { level: '4' } });
    const [begin, ...rest] = winningMoves(session.rules);
    for (const move of [begin, { type: 'hint' }, ...rest]) session.play(move);
    expect([session.rules.stars, session.stars]).to.eql([3, 2]);
  });

  it('gives a tie to the player, and stars by the marks', () => {
    const ending = (player, rival) => {
      const duel = dealDuel(4);
      const round = (mine, theirs) => ({ player: { points: mine }, rival: { points: theirs } });
      duel.state.results = [round(player, rival), round(0, 0), round(0, 0)];
      return `${duel.outcome} ${duel.stars}`;
    };
    expect([ending(13, 13), ending(14, 9), ending(16, 9), ending(17, 9), ending(17, 18)]).to.eql([
      'won 1',
      'won 2',
      'won 2',
      'won 3',
      'lost 3',
    ]);
  });

  it('lets the player and the rival pick a rack in turn, off the clock', () => {
    const duel = dealDuel(36);
    duel.play({ type: 'next' });
    for (const length of [3, 5, 7]) {
      const [offer, letters] = duel.board;
      expect([letters.length, duel.clockRuns]).to.eql([length, false]);
      expect(duel.play({ type: 'pick', tile: 3 })).to.eql({ refused: 'noSuchTile' });
      const [{ player, rival }] = type(duel, offer[0].toLowerCase());
      expect(duel.state.current.rack.letters).to.equal(letters + offer[0] + rival);
      expect(player).to.equal(offer[0]);
    }
    expect(duel).to.include({ phase: 'playing', secondsLeft: 40 });
  });

  it('refuses a save whose tiles or rounds do not fit', () => {
    const { state } = dealDuel(4);
    expect(v.is(DuelSchema, state)).to.equal(true);
    for (const fault of [{ answer: [7] }, { answer: [1, 1] }, { order: [0, 1] }])
      expect(v.is(DuelSchema, { ...state, current: { ...state.current, ...fault } })).to.equal(false);
    expect(v.is(DuelSchema, { ...state, round: 4 })).to.equal(false);
  });
});
