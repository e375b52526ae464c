import { expect } from 'chai';
import { Rankings, ranksByTime } from '../../../src/logic/records/Rankings';

let clock = 0;
const result = (id, score, ticks, outcome = 'won') => ({
  id,
  name: '',
  score,
  ticks,
  outcome,
  endedAt: clock++,
});
const order = (kind, ...results) =>
  new Rankings(kind)
    .with(results.toReversed())
    .results.map(({ id }) => id)
    .join('');

describe('Rankings', () => {
  it('most games rank by score, then time', () => {
    expect(order('score', result('c', 5, 1), result('b', 9, 20), result('a', 9, 10))).to.equal('abc');
  });

  it('Taquin ranks by time, then moves', () => {
    expect(order('time', result('c', 1, 30), result('b', 9, 20), result('a', 8, 20))).to.equal('abc');
  });

  it('in TriGame wins rank first, by time used; then losses, by score', () => {
    const losses = [result('d', 40, 1, 'lost'), result('c', 90, 999, 'lost')];
    expect(order('race', ...losses, result('b', 108, 500), result('a', 100, 400))).to.equal('abcd');
    expect([ranksByTime('race', losses[0]), ranksByTime('race', result('a', 100, 1))]).to.eql([false, true]);
  });

  it('ties go to the earlier result', () => {
    for (const kind of ['score', 'time', 'race'])
      expect(order(kind, result('a', 5, 5), result('b', 5, 5))).to.equal('ab');
  });

  it('a record has to beat an earlier result, so a first game is none', () => {
    const [first, better, worse] = [result('a', 5, 1), result('b', 9, 1, 'lost'), result('c', 2, 1)];
    expect(new Rankings('score').with([first]).isRecord(first)).to.equal(false);
    const rankings = new Rankings('score').with([first, better, worse]);
    expect([better, worse].map((each) => rankings.isRecord(each))).to.eql([true, false]);
  });

  it('keeps the best 200', () => {
    const rankings = new Rankings('score').with(
      Array.from({ length: 201 }, (_, score) => result(`r${score}`, score, 1)),
    );
    expect(['r200', 'r1', 'r0'].map((id) => rankings.placeOf(id))).to.eql([1, 200, undefined]);
  });

  it('a result is stored once, and keeps the name that it was given since', () => {
    const [mine, other] = [result('a', 2, 1), result('b', 1, 1)];
    const { results } = new Rankings('score').with([{ ...mine, name: 'Ana' }, other]).with([mine]);
    expect(results.map(({ name }) => name)).to.eql(['Ana', '']);
  });
});
