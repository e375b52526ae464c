import { expect } from 'chai';
import { centredIn, contains } from '../../../src/logic/geometry/Area';

describe('Area', () => {
  const area = { x: 10, y: 20, width: 101, height: 50 };

  it('holds its top and left edges but not the others, so that neighbours never share a point', () => {
    const points = [
      [10, 20],
      [110.9, 69.9],
      [111, 30],
      [50, 70],
    ];
    expect(points.map(([x, y]) => contains(area, { x, y }))).to.eql([true, true, false, false]);
  });

  it('centres on whole pixels', () => {
    expect(centredIn(area, 40, 10)).to.eql({ x: 41, y: 40, width: 40, height: 10 });
  });
});
