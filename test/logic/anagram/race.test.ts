import { expect } from 'chai';
import { definition } from '../../../src/logic/anagram/definition';
import { picksIn } from '../../../src/logic/anagram/race';
import { Random } from '../../../src/logic/core/Random';
import { dailyDeal } from '../../../src/logic/daily/day';
import { movesOf, SHARP } from '../../../tools/bench/duelPlayers';
import { dealt } from '../../kits';
import { words } from './dictionary';
import { vocabulary } from './duel/duels';

const level = (number) => ({ mode: 'journey', seed: 'a', parameters: { level: String(number) } });
const type = (session, word) => [...word].forEach((letter) => session.play({ type: 'letter', letter }));

describe('Anagram in a race', () => {
  for (const [name, deal, end] of [
    ['Classic', { mode: 'classic', seed: 'a' }, 'submit'],
    ['a duel', level(4), 'done'],
    ['the daily', dailyDeal('2027-01-01'), 'done'],
  ])
    it(`${name}: the marker shows the rival’s points only for racks that the player has finished`, () => {
      const [rival, player] = [dealt('anagram', deal), dealt('anagram', deal)];
      const lengths = [0, 1].map(() => {
        rival.play({ type: 'next' });
        const [word] = words.longestFamiliar(rival.rules.board[0]);
        type(rival, word);
        rival.play({ type: end });
        return word.length;
      });
      const shown = () => definition.progress(rival.rules, player.rules);
      player.play({ type: 'next' });
      expect(shown()).to.eql({ count: 0 });
      player.play({ type: end });
      player.play({ type: 'next' });
      expect(shown()).to.eql({ count: lengths[0] });
      player.play({ type: end });
      expect(shown()).to.eql({ count: lengths[0] + lengths[1] });
    });

  it('a hunt’s marker counts the words found', () => {
    const [rival, player] = [dealt('anagram', level(5)), dealt('anagram', level(5))];
    type(rival, rival.rules.missing[0]);
    rival.play({ type: 'submit' });
    expect(definition.progress(rival.rules, player.rules)).to.eql({
      count: 1,
      of: rival.rules.rack.words.length,
    });
  });

  it('the sender’s picks give the same racks in every round', () => {
    for (const number of [36, 40]) {
      const [sender, player] = [dealt('anagram', level(number)), dealt('anagram', level(number))];
      const [random, racks] = [Random.stream('a', 'sender'), []];
      while (!sender.rules.outcome) {
        if (sender.rules.clockRuns) racks.push(sender.rules.board[0]);
        for (const move of movesOf(sender.rules, SHARP, random, vocabulary)) sender.play(move);
      }
      const raced = racks.map((_, index) => {
        player.play({ type: 'next' });
        if (player.rules.phase === 'picking')
          for (const move of picksIn(sender.replay, index + 1)) player.play(move);
        player.play({ type: 'done' });
        return player.rules.board[0];
      });
      expect(raced).to.eql(racks);
    }
  });
});
