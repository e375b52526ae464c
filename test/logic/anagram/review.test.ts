import { expect } from 'chai';
import { definition } from '../../../src/logic/anagram/definition';
import { lacking } from '../../../src/logic/anagram/duel/rack';
import { reviewRacks } from '../../../src/logic/anagram/review/reviewRacks';
import { Random } from '../../../src/logic/core/Random';
import { dailyDeal } from '../../../src/logic/daily/day';
import { compareMoments } from '../../../src/logic/replay/Moment';
import { Timeline } from '../../../src/logic/replay/Timeline';
import { familiarList } from '../../../tools/words/meanings/committed';
import { dealt } from '../../kits';
import { anyMove } from './kit';

const level = (number) => ({ mode: 'journey', seed: 'a', parameters: { level: String(number) } });

function enter(session, word, type = 'submit') {
  session.advance(90);
  for (const letter of word) session.play({ type: 'letter', letter });
  session.play({ type });
}

function reviewOf(session) {
  const timeline = new Timeline(definition, session.content, session.replay);
  return { ...reviewRacks(timeline), at: (moment) => timeline.sessionAt(moment).rules };
}

const told = ({ words }) => words.map(({ role, word, points }) => `${role} ${word} ${points}`);

describe('Anagram’s Review', () => {
  const single = () => dealt('anagram', { mode: 'classic', seed: 'a', parameters: { letters: 'GARDENXQZ' } });

  it('sets the player’s word beside the longest familiar ones', () => {
    const session = single();
    enter(session, 'READ');
    const { racks, at } = reviewOf(session);
    const longest = familiarList()
      .filter((word) => lacking(word, 'GARDENXQZ') === 0)
      .sort((one, other) => other.length - one.length || (one < other ? -1 : 1));
    expect(told(racks[0])).to.eql([
      'own READ 4',
      ...longest.slice(0, 3).map((word) => `best ${word} ${word.length}`),
    ]);
    expect(racks[0]).to.include({ scored: 4, familiar: 6, possible: session.rules.scores[0].best });
    expect(at(racks[0].last)).to.include({ submitted: false });
    expect([racks[0].last, racks[0].bare].map((moment) => at(moment).board[1])).to.eql(['READ', '']);
  });

  it('names an answer that was no word when the clock ended the round', () => {
    const session = single();
    enter(session, 'XQZ', 'shuffle');
    session.advance(30 * 60);
    const { racks, at } = reviewOf(session);
    expect(told(racks[0])[0]).to.equal('wrong XQZ 0');
    expect(at(racks[0].last)).to.include({ submitted: false, secondsLeft: 1 });
  });

  it('lists a hunt’s words as they were found, and then the missed ones from the longest', () => {
    const session = dealt('anagram', level(5));
    const asked = session.rules.rack.words;
    for (const word of [asked[2], asked[0], asked[2]]) enter(session, word);
    session.play({ type: 'finish' });
    const { racks, at } = reviewOf(session);
    const [first, second, ...missed] = racks[0].words;
    expect([first, second].map((found) => at(found.at).answer)).to.eql([asked[2], asked[0]]);
    expect(missed.map(({ word }) => word)).to.have.members(session.rules.missing);
    expect(missed[0].word).to.have.length(session.rules.rack.letters.length);
    expect(racks[0]).to.include({ scored: 2, possible: asked.length });
  });

  it('has the rival’s word in a duel, and offers only words that the round allowed', () => {
    const session = dealt('anagram', level(40));
    while (!session.rules.outcome)
      for (const move of [{ type: 'next' }, { type: 'pick', tile: 0 }, { type: 'done' }]) session.play(move);
    const { racks, at } = reviewOf(session);
    expect(racks).to.have.length(session.rules.state.results.length);
    session.rules.state.results.forEach(({ rival, best }, index) => {
      const { words, last } = racks[index];
      expect(words[1]).to.eql({ ...rival, role: 'rival' });
      expect(words.slice(1, 3).map(({ word }) => word)).to.include(best.word);
      const { required = '', letters } = at(last).state.current.rack;
      for (const { word } of words.slice(2))
        expect(
          word.includes(required) && lacking(word, letters) <= Number(letters.includes('?')),
          word,
        ).to.equal(true);
    });
  });

  it('adds up to the score, with its steps in order, in random games of every kind', () => {
    const modes = ['classic', 'relaxed', 'hunt'].map((mode) => ({ mode, seed: 'a' }));
    for (const deal of [...modes, level(25), level(40), dailyDeal('2027-01-03')]) {
      const [session, random] = [dealt('anagram', deal), Random.stream('review', deal.mode)];
      while (!session.rules.outcome) {
        session.play(anyMove(session.rules, random));
        session.advance(random.below(400));
      }
      const { racks, steps, at } = reviewOf(session);
      const own = racks
        .flatMap(({ words }) => words)
        .filter(({ role }) => ['own', 'found', 'bonus'].includes(role));
      const timeBonuses = racks.map(
        ({ last }) => at(steps.find((step) => compareMoments(step, last) > 0)).timeBonus ?? 0,
      );
      const total = [...own.map(({ points }) => points), ...timeBonuses].reduce(
        (sum, points) => sum + points,
        0,
      );
      expect(total, deal.mode).to.equal(session.rules.score);
      expect(steps.slice(1).every((step, index) => compareMoments(steps[index], step) < 0)).to.equal(true);
      for (const { scored, possible } of racks) expect(scored).to.be.at.most(possible);
    }
  });
});
