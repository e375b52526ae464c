import { expect } from 'chai';
import { dailyDeal } from '../../../src/logic/daily/day';
import { compareKeys } from '../../../src/logic/helpers/compareKeys';
import { standingOf } from '../../../src/logic/race/standing';
import { dealt, KITS } from '../../kits';
import { definition, solutionOf } from './kit';

const level = (number) => dealt('taquin', { mode: 'journey', seed: 'a', parameters: { level: `${number}` } });

describe('A race at Taquin', () => {
  it('shows the tiles in place, and does not count a classic board that waits for its shuffle as done', () => {
    const parameters = { board: '1,2,3,4,5,6,0,7,8' };
    const session = dealt('taquin', { mode: 'classic', seed: 'a', parameters, atOnce: false });
    const counts = [definition.progress(session.rules)];
    for (const move of ['shuffle', 7, 8]) {
      session.play(move);
      counts.push(definition.progress(session.rules));
    }
    expect(counts).to.eql([6, 6, 7, 8].map((count) => ({ count, of: 8 })));
  });

  it('leaves pins out, and is full only at the win of any level', () => {
    for (let number = 1; number <= 40; number++) {
      const session = level(number);
      const movable = session.rules.board.join(' ').match(/[1-9A-Z]\d?/g).length;
      for (const move of solutionOf(session.content.level)) {
        expect(definition.progress(session.rules).count).to.be.within(0, movable - 1);
        session.play(move);
      }
      expect(definition.progress(session.rules)).to.eql({ count: movable, of: movable });
    }
  });

  it('goes to the faster where there is a clock, and to the fewer moves where there is none', () => {
    const order = (deal, outcome = 'won') => {
      const [fast, frugal] = [
        { score: 30, ticks: 600 },
        { score: 28, ticks: 900 },
      ].map((tally) => standingOf(KITS.taquin, deal, { outcome, ...tally }));
      return ['fast', 'draw', 'frugal'][Math.sign(compareKeys(fast, frugal)) + 1];
    };
    for (const { id } of KITS.taquin.modes) expect(order({ mode: id }), id).to.equal('fast');
    expect(order({ mode: 'journey' })).to.equal('frugal');
    expect(order(dailyDeal('2027-01-01'))).to.equal('frugal');
    expect(order(dailyDeal('2027-01-01'), 'lost')).to.equal('draw');
  });
});
