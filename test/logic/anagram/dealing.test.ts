import { expect } from 'chai';
import { createHash } from 'node:crypto';
import { Anagram } from '../../../src/logic/anagram/Anagram';
import { Words } from '../../../src/logic/anagram/Words';
import { frozenRoles } from '../../../tools/words/lists';
import { pack } from '../../../tools/words/pack';
import { text, words } from './dictionary';

const sha256 = (list) => createHash('sha256').update(list.join()).digest('hex');

/** Each round's rack as dealt and once shuffled, for 200 seeds. */
function racksFrom(dictionary) {
  const racks = [];
  for (let seed = 0; seed < 200; seed++) {
    const deal = { mode: seed % 2 ? 'classic' : 'relaxed', seed: `${seed}`, parameters: {} };
    const game = new Anagram(Anagram.deal(deal, dictionary), dictionary);
    for (let round = 1; round <= 5; round++) {
      racks.push(game.board[0]);
      game.play({ type: 'shuffle' });
      racks.push(game.board[0]);
      game.play({ type: 'submit' });
      game.play({ type: 'next' });
    }
  }
  return racks;
}

describe('Dealing is frozen', () => {
  it('seeds deal and shuffle as they did in release 1', () => {
    expect(sha256(racksFrom(words))).to.equal(
      '034217176b31e6f6d656c72a439b720ea945679246412a026d9e4ee1153f6998',
    );
  });

  it('they would still, if the dictionary lost every word and learnt each of those racks', () => {
    const racks = racksFrom(words);
    const other = Words.readAll(pack(new Map(racks.map((rack) => [rack, 'familiar'])), frozenRoles()));
    expect(racksFrom(other)).to.eql(racks);
  });

  it('the words that have a role in the file are those of release 1', () => {
    const withRoles = [];
    let word = '';
    for (const [, dropped, ending, role] of text.matchAll(/(\d)([A-Z]+)[+-]?([*=!]?)/g)) {
      word = word.slice(0, word.length - Number(dropped)) + ending;
      if (role) withRoles.push(word + role);
    }
    expect(sha256(withRoles)).to.equal('aba9de11ef9037684cd2966ff8dec54940873ec5eadc7a0254a7ece9ad94f579');
  });
});
