import { expect } from 'chai';
import { dailyDeal } from '../../../src/logic/daily/day';
import { standingOf } from '../../../src/logic/race/standing';
import { dealt, KITS } from '../../kits';
import { definition } from './kit';

describe('a race in TriGame', () => {
  it('shows a puzzle as the joins made, from none to all', () => {
    const { rules, content } = dealt('trigame', dailyDeal('2027-01-01'));
    expect(definition.progress(rules)).to.eql({ count: 0, of: 4 });
    for (const move of content.level.solution) rules.play(move);
    expect(definition.progress(rules)).to.eql({ count: 4, of: 4 });
  });

  it('shows Classic out of a hundred, and the long games by their scores', () => {
    const progress = (mode) => {
      const { rules } = dealt('trigame', { mode, seed: 'a' });
      rules.state.score = 106;
      return definition.progress(rules);
    };
    expect(['hard', 'gems', 'endless'].map(progress)).to.eql([
      { count: 100, of: 100 },
      { count: 106 },
      { count: 106 },
    ]);
  });

  const sign = (mode, outcome, one, other) => {
    const [first, second] = [one, other].map(([score, ticks]) =>
      standingOf(KITS.trigame, { mode }, { outcome, score, ticks }),
    );
    return Math.sign(first.map((cost, index) => cost - second[index]).find(Boolean) ?? 0);
  };

  it('goes to the fewer moves and then the quicker in a puzzle, and is drawn if both gave up', () => {
    for (const mode of ['daily', 'journey']) {
      expect(sign(mode, 'won', [6, 900], [7, 60])).to.equal(-1);
      expect(sign(mode, 'won', [6, 900], [6, 60])).to.equal(1);
    }
    expect(sign('daily', 'lost', [1, 60], [9, 900])).to.equal(0);
  });

  it('goes to the quicker hundred in Classic, and otherwise to the higher score', () => {
    expect(sign('hard', 'won', [100, 600], [106, 900])).to.equal(-1);
    for (const mode of ['hard', 'gems', 'endless'])
      expect(sign(mode, 'lost', [80, 900], [60, 60])).to.equal(-1);
  });
});
