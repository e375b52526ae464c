import { expect } from 'chai';
import { averagesOf, mergeTimes } from '../../../src/logic/records/averages';

const times = (...all) => all.map((ticks, index) => ({ id: `t${index}`, ticks, endedAt: index }));

describe('averages', () => {
  it('there is none before five times', () => {
    expect(averagesOf(times(1, 2, 3, 4))).to.eql([]);
  });

  it('each takes the latest times, and drops one best and one worst', () => {
    expect(averagesOf(times(9999, 10, 10, 20, 60, 900))).to.eql([{ of: 5, ticks: 30 }]);
    expect(averagesOf(times(1, 500, 100, 100, 100, 100, 100, 70, 70, 70, 70, 70))).to.eql([
      { of: 5, ticks: 70 },
      { of: 12, ticks: 85 },
    ]);
  });

  it('two devices’ times merge into the latest twelve, once each', () => {
    const all = times(...Array(15).keys());
    const [mine, theirs] = [0, 1].map((side) => all.filter((_, index) => index % 2 === side));
    const merged = mergeTimes(mine, theirs);
    expect(merged).to.eql(all.slice(3));
    expect(mergeTimes(merged, theirs)).to.eql(merged);
  });
});
