import { expect } from 'chai';
import { Random } from '../../../src/logic/core/Random';

const draws = (random, count = 8) => Array.from({ length: count }, () => random.below(1000));

describe('Random', () => {
  it('a saved state goes on where it left off', () => {
    const random = Random.stream('a', 'test');
    draws(random);
    expect(draws(new Random(JSON.parse(JSON.stringify(random.state))))).to.eql(draws(random));
  });

  it('similar seeds and purposes give unrelated streams, evenly spread', () => {
    const tenths = Array(10).fill(0);
    for (let seed = 0; seed < 5000; seed++)
      for (const purpose of 'ab') tenths[Random.stream(String(seed), purpose).below(10)]++;
    for (const count of tenths) expect(count).to.be.within(900, 1100);
    expect(draws(Random.stream('a', 'one'))).to.not.eql(draws(Random.stream('a', 'two')));
  });
});
